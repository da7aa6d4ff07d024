"""Abilities that resolve out of their usual order: by an effect, or before a spell."""

from dataclasses import replace

from ...engine.bytecode import Op
from ...engine.state import MAX_LRIGS
from ...engine.vocabulary import FIRST_PUBLIC_ZONE, AbilityKind, Verb
from ..errors import CardError
from ..model.abilities import Ability, Effect, Operation
from ..model.expressions import CardChoice, CardOperand, CardSelector
from ..model.predicates import CardPredicate
from .abilities import enter
from .expressions import there_is
from .selectors import ANY_CARD, THE_SPELL

__all__ = [
    "activate_burst",
    "activate_trap_of",
    "enter_before_spell",
    "use_exceed_ability",
    "use_song",
    "with_song",
]

_PUBLIC_ZONES = tuple(zone for zone in ANY_CARD.zones if zone >= FIRST_PUBLIC_ZONE)


def _activate(kind: AbilityKind, text: str, card: CardOperand) -> Operation:
    """Return the activation for `card`. A choice is followed into any public zone."""
    if not (card.is_single if isinstance(card, CardChoice) else card.is_single_reference):
        raise CardError(f"'{text.format('...')}' takes a choice of one card, THIS or THAT")
    card_sets = (card,) if isinstance(card, CardChoice) else card.card_sets
    public_card = replace(ANY_CARD, zones=_PUBLIC_ZONES, card_sets=card_sets)
    return Operation(Op.ACTIVATE, Verb.USE, text, public_card, mode=kind)


def with_song(cards: CardSelector) -> CardSelector:
    """Those of `cards` that have a Song Fragment."""
    predicate = CardPredicate("with a [Song]", lambda card: bool(getattr(card, "song", None)))
    return replace(cards, predicates=(*cards.predicates, predicate))


def use_song(card: CardOperand) -> Operation:
    """Resolve the Song Fragment of `card`, in a public zone, as this card's effect."""
    return _activate(AbilityKind.SONG, "use the [Song] of {}", card)


def activate_burst(card: CardOperand) -> Operation:
    """Resolve the printed Life Burst of `card`, in a public zone, as yours."""
    return _activate(AbilityKind.BURST, "activate the Life Burst of {}", card)


def activate_trap_of(card: CardOperand) -> Operation:
    """Resolve the Trap ability of `card`, in a public zone. From the check zone it is trashed."""
    return _activate(AbilityKind.TRAP, "activate the [Trap] ability of {}", card)


def enter_before_spell(*effects: Effect) -> Ability:
    """An Enter that, if your opponent is using a spell, resolves `effects` before that spell."""
    text = "your opponent has a spell in the check zone (this resolves before that spell)"
    ability = enter(*effects, when=replace(there_is(THE_SPELL), text=text))
    return replace(ability, precedes_spell=True)


def use_exceed_ability(at_most: int = MAX_LRIGS) -> Operation:
    """Use another Action of your center LRIG with an Exceed of `at_most`, at no cost."""
    size = "" if at_most == MAX_LRIGS else f" {at_most} or less"
    text = f"use an ability of your center LRIG with Exceed{size}, without paying its cost"
    return Operation(Op.USE_EXCEED, Verb.USE, text, amount=at_most)
