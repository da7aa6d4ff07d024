"""Bonds: abilities that work only after their card's name has been declared."""

from dataclasses import replace

from ...engine.bytecode import Duration, Likeness, Measure, Op
from ...engine.vocabulary import AbilityKind, Event, Prompt, Verb, Zone
from ..errors import CardError
from ..model.abilities import Ability, Effect, Operation
from ..model.card_definition import CardDefinition
from ..model.expressions import Amount, CardChoice, Summand
from ..model.predicates import CardPredicate
from ..model.printed_values import PrintedValues
from ..model.triggers import EventFilter
from .declarations import note_name
from .selectors import ANY_CARD, THIS, YOU

__all__ = ["bond", "gain_bond"]

_KEYWORD = "Bond"
_BOND_RECORD = Ability(
    AbilityKind.AUTO,
    (),
    trigger=EventFilter(
        Event.HAS_A_BOND,
        "a Bond with the declared name",
        ANY_CARD.sharing(Likeness.NOTED_NAME),
    ),
    is_timed=True,
)


def _has_bond_ability(card: PrintedValues) -> bool:
    abilities = card.abilities if isinstance(card, CardDefinition) else ()
    return any(ability.keyword == _KEYWORD for ability in abilities)


def bond(ability: Ability) -> Ability:
    """`ability` works only if you have a Bond with this card's name."""
    if not isinstance(ability, Ability) or ability.displayed_keywords:
        raise CardError("bond() takes a Const, Enter, Auto or Action; grant a keyword in a Const")
    can_be_off_field = ability.works_off_field or ability.trigger
    this = replace(THIS, zones=tuple(Zone)) if can_be_off_field else THIS
    is_bonded = Amount((Summand(Measure.BONDED, this),), "") >= 1
    condition = replace(is_bonded, text="you have a Bond with this card") & ability.condition
    return replace(ability, condition=condition, keyword=_KEYWORD)


def gain_bond(card: CardChoice | None = None) -> Effect:
    """Gain a Bond with the name of the chosen `card`, or else with a name that you declare."""
    predicate = CardPredicate("with a [Bond] ability", _has_bond_ability)
    names = replace(YOU.cards, predicates=(predicate,))
    declaration = Operation(Op.DECLARE, Verb.NONE, "declare a card name", names, mode=Prompt.NAME)
    return (
        note_name(card) if card else declaration,
        Operation(
            Op.ADD_TIMED_ABILITY,
            Verb.GAIN,
            "gain a [Bond] with that name",
            mode=Duration.THIS_GAME,
            operand=_BOND_RECORD,
        ),
    )
