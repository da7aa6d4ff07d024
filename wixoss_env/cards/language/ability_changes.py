"""Continuous changes that take or copy abilities, and the events that limit changes."""

from dataclasses import replace

from ...engine.bytecode import Change, Duration, Op, Role
from ...engine.vocabulary import MAX_COUNT, AbilityKind, Event, Keyword, PowerVariant, Verb, Zone
from ..bitmasks import make_bitmask
from ..errors import CardError
from ..formatting import format_enum_name, join_words
from ..model.abilities import Ability, Effect, Operation, flatten_effects
from ..model.expressions import ALWAYS, CardOperand, CardSelector, Condition, get_selector
from ..model.triggers import EventFilter
from ..text.ability_text import describe_ability
from ..text.noun_phrases import describe_selector, format_noun_phrase
from .selectors import THIS

__all__ = [
    "borrow_abilities",
    "borrow_actions",
    "gain_guard",
    "gains_abilities",
    "grant_burst",
    "lose_abilities",
    "lose_abilities_of_kind",
    "lose_gained_abilities",
    "lose_keywords",
    "lose_this_ability",
    "loses_abilities",
    "multiply",
    "power_is_changed",
    "power_is_lowered",
    "power_is_raised",
]

_PRINTED_KINDS = (AbilityKind.CONST, AbilityKind.AUTO, AbilityKind.ACTION)
_OFF_FIELD_KEYWORDS = {
    Keyword.GUARD: (Zone.HAND, Change.GUARD),
    Keyword.MULTI_ENER: (Zone.ENER, Change.LOSE_MULTI_ENER),
}
"""By keyword: the zone in which it matters, and the change that removes it."""


def _make_loss(change: Change, cards: CardOperand, value: int = 0, text: str = "") -> Operation:
    return Operation(Op.CHANGE, Verb.SILENCE, text, cards, value, mode=change)


def lose_abilities(cards: CardOperand, *, regain: bool = True) -> Effect:
    """Remove all abilities and keywords from `cards`. They gain later ones only if `regain`."""
    text = "take all abilities from {}" + ("" if regain else " and prevent new ones")
    losses = [_make_loss(Change.LOSE_ABILITIES, cards, int(not regain), text)]
    selector = get_selector(cards)
    for zone, change in _OFF_FIELD_KEYWORDS.values():
        if zone in selector.zones and not selector.card_sets:
            operand = cards.now_in(zone) if isinstance(cards, CardSelector) else cards
            losses.append(_make_loss(change, operand))
    return losses if losses[1:] else losses[0]


def lose_keywords(cards: CardOperand, *keywords: Keyword) -> Effect:
    """`cards` lose `keywords` and cannot gain them: `GUARD` in the hand, `MULTI_ENER` as ener."""
    losses = []
    for keyword in keywords:
        if keyword in _OFF_FIELD_KEYWORDS:
            losses.append(_make_loss(_OFF_FIELD_KEYWORDS[keyword][1], cards))
        else:
            losses.append(_make_loss(Change.LOSE_KEYWORD, cards, keyword))
    if not losses:
        raise CardError("lose_keywords() takes at least one keyword")
    names = join_words([f"[{format_enum_name(keyword)}]" for keyword in keywords], "and")
    return [replace(losses[0], text=f"keep {{}} from having {names}"), *losses[1:]]


def gain_guard(cards: CardSelector) -> Operation:
    """In a Const: `cards`, in the hand, have the Guard icon."""
    return Operation(Op.CHANGE, Verb.GRANT, "give {} [Guard]", cards, 1, mode=Change.GUARD)


def grant_burst(cards: CardSelector, *effects: Effect) -> Operation:
    """In a Const: `cards`, in the Life Cloth and check zone, have `effects` as a Life Burst too."""
    if not {Zone.LIFE, Zone.CHECK} <= set(cards.zones):
        raise CardError(f"cards must include both zones, got {describe_selector(cards)}")
    burst = Ability(AbilityKind.BURST, flatten_effects(*effects))
    text = f'give {{}} "{describe_ability(burst)}"'
    return Operation(Op.CHANGE, Verb.CHANGE_RULES, text, cards, burst, mode=Change.BURST)


def _format_kinds(kinds: tuple[AbilityKind, ...]) -> str:
    if not kinds or not set(kinds) <= set(_PRINTED_KINDS):
        raise CardError(f"expected AbilityKind.CONST, AUTO or ACTION, got {kinds!r}")
    return join_words(list(map(format_enum_name, kinds)), "and")


def lose_abilities_of_kind(cards: CardOperand, kind: AbilityKind) -> Operation:
    """Remove the abilities of `kind` from `cards`. A keyword is a Const ability."""
    text = f"take the {_format_kinds((kind,))} abilities from {{}}"
    return _make_loss(Change.LOSE_KIND, cards, kind, text)


def lose_gained_abilities(cards: CardOperand) -> Operation:
    """Remove from `cards` the abilities and keywords that effects have given them so far."""
    return _make_loss(Change.LOSE_GAINED, cards, text="take all gained abilities from {}")


def lose_this_ability(*, until_end_of_turn: bool = True) -> Operation:
    """This card loses the resolving ability: `until_end_of_turn`, or else for good."""
    loss = _make_loss(Change.LOSE_ABILITY, THIS, text="take this ability from {}")
    duration = Duration.THIS_TURN if until_end_of_turn else Duration.THIS_GAME
    return replace(loss, verb=Verb.NONE, operand=duration)


def borrow_abilities(cards: CardSelector, *kinds: AbilityKind) -> Operation:
    """In a Const: this card has the printed abilities of `kinds` of `cards`."""
    text = f"this card has the {_format_kinds(kinds)} abilities of {{}}"
    mask = make_bitmask(kinds)
    return Operation(
        Op.CHANGE, Verb.GRANT, text, cards, mask, mode=Change.BORROW_ABILITIES, host=THIS
    )


def borrow_actions(cards: CardSelector) -> Operation:
    """In a Const: this card has the Action abilities of `cards`."""
    return borrow_abilities(cards, AbilityKind.ACTION)


def _make_query(event: Event, cards: CardSelector, template: str, *qualifiers: int) -> EventFilter:
    """Return `event` on `cards`. `template` has a placeholder for them and the word "cannot"."""
    subject = describe_selector(cards) if cards.is_single_reference else format_noun_phrase(cards)
    negation = template.format(subject)
    text = "if " + negation.replace(" cannot ", " would ")
    return EventFilter(event, text, cards, qualifiers=qualifiers, negation=negation)


def gains_abilities(cards: CardSelector = THIS) -> EventFilter:
    """For `cannot`: an effect gives one of `cards` a new ability or keyword."""
    return _make_query(Event.GAINS_ABILITY, cards, "{} cannot gain abilities")


def loses_abilities(cards: CardSelector = THIS) -> EventFilter:
    """For `cannot`: an effect takes abilities from one of `cards`."""
    return _make_query(Event.LOSES_ABILITY, cards, "{} cannot lose abilities")


def power_is_lowered(cards: CardSelector = THIS) -> EventFilter:
    """For `cannot` and `multiply`: an effect subtracts from the power of one of `cards`."""
    return _make_query(
        Event.CHANGES_POWER,
        cards,
        "the power of {} cannot be lowered",
        PowerVariant.LOWERED,
        PowerVariant.LOWERED_BY_A_CONST,
    )


def power_is_raised(cards: CardSelector = THIS, *, by_a_const: bool = False) -> EventFilter:
    """For `cannot` and `multiply`: an effect, or one `by_a_const`, adds to the power of `cards`."""
    template = "the power of {} cannot be raised" + " in a [Const] ability" * by_a_const
    variants = (PowerVariant.RAISED, PowerVariant.RAISED_BY_A_CONST)[by_a_const:]
    return _make_query(Event.CHANGES_POWER, cards, template, *variants)


def power_is_changed(cards: CardSelector = THIS) -> EventFilter:
    """For `cannot` and `multiply`: `power_is_lowered` or `power_is_raised`."""
    return _make_query(Event.CHANGES_POWER, cards, "the power of {} cannot be raised or lowered")


def multiply(occasion: EventFilter, factor: int, *, when: Condition = ALWAYS) -> Ability:
    """Scale a power change by `factor`: `multiply(caused_by(power_is_lowered(THAT), YOU), 2)`."""
    if not (isinstance(occasion, EventFilter) and occasion.event == Event.CHANGES_POWER):
        raise CardError(
            "multiply() takes power_is_lowered(), power_is_raised() or power_is_changed()"
        )
    if not (isinstance(factor, int) and 0 < abs(factor) <= MAX_COUNT):
        raise CardError(f"factor must be a nonzero integer up to {MAX_COUNT}, got {factor!r}")
    trigger = replace(occasion, text=f"{occasion.text}, that change is multiplied by {factor}")
    return Ability(AbilityKind.CONST, (), None, when, trigger, role=Role.SCALING, factor=factor)
