"""Queries on what has happened this turn, and on the values that a card last had on the field."""

from dataclasses import replace

from ...engine.bytecode import Measure, Period, Phase
from ...engine.vocabulary import FIRST_PUBLIC_ZONE, AbilityKind, Cause, Counter, Event, Step
from ..bitmasks import make_bitmask
from ..errors import CardError
from ..formatting import format_enum_name, join_words
from ..model.expressions import Amount, CardOperand, CardSelector, Condition, Summand, get_card_sets
from ..model.triggers import EventFilter
from ..text.noun_phrases import describe_selector, format_noun_phrase, format_reference
from .abilities import check_is_dispatched
from .counters import your
from .selectors import ANY_CARD, THIS_WAY, YOU
from .triggers import is_downed, you_use

__all__ = [
    "downs_this_main_phase",
    "gained_this_game",
    "happened_this_turn",
    "last_level_of",
    "last_power_of",
    "subjects_this_turn",
    "times_last_turn",
    "times_this_turn",
    "you_used_this_turn",
]

_UNRECORDED_EVENTS = (Event.BECOMES_TRUE, Event.POWER_FALLS)


def _check_recorded(cards: CardSelector | None) -> None:
    """Raise `CardError` if `cards` tests something that the history does not hold."""
    if cards is None:
        return
    is_bounded = cards.power_bounds != (None, None) or cards.has_variable_bounds
    if cards.statuses or cards.keywords or cards.has_clauses or cards.relation or is_bounded:
        raise CardError(
            "a past event can be filtered by owner, zone, type, color, class, name and level, "
            f"got {describe_selector(cards)}"
        )


def _format_event(occasion: EventFilter, phases: tuple[Phase, ...]) -> str:
    period = "this turn"
    if phases:
        names = join_words([format_enum_name(phase).lower() for phase in phases], "or")
        period = f"in this turn's {names} phase"
    return f"{period} {occasion.text.replace('when', 'that', 1)}"


def times_this_turn(occasion: EventFilter, *phases: Phase) -> Amount:
    """The number of times that the trigger `occasion` has happened this turn, or in `phases`."""
    check_is_dispatched(occasion)
    cards, source = occasion.subject, occasion.other or occasion.source
    is_play_cost = occasion.cause_details == (AbilityKind.PLAY,) and (
        {cause for cause, _ in occasion.causes} == {Cause.COST}
    )
    has_details = occasion.cause_details and not is_play_cost
    if occasion.alternatives or has_details or occasion.selects_other:
        raise CardError(f"the history cannot count '{occasion.text}'")
    has_two_sources = occasion.source and (occasion.other or occasion.event == Event.BATTLES)
    if occasion.condition.sums or occasion.event in _UNRECORDED_EVENTS or has_two_sources:
        raise CardError(f"the history cannot count '{occasion.text}'")
    _check_recorded(cards)
    _check_recorded(source)
    has_any_zone = occasion.event in (Event.MOVES, Event.ACTIVATES, Event.IS_REVEALED)
    is_hidden = cards and has_any_zone and min(cards.zones) < FIRST_PUBLIC_ZONE
    if cards and is_hidden and (cards.types or cards.colors or cards.has_filters):
        raise CardError(f"cards in a hidden zone cannot be filtered, got '{occasion.text}'")
    is_caused = occasion.causes and all(cause != Cause.RULE for cause, _ in occasion.causes)
    if is_caused and not occasion.other and source is ANY_CARD:  # Every such cause has a source.
        source = None
    count = Summand(
        Measure.EVENT_COUNT,
        cards,
        phases=make_bitmask(phases),
        needs_play_cost=is_play_cost,
        mode=occasion.event,
        event_players=make_bitmask(occasion.event_players),
        causes=occasion.cause_mask,
        qualifiers=make_bitmask(occasion.qualifiers),
    )
    text = f"the number of times {_format_event(occasion, phases)}"
    return Amount((count, Summand(Measure.ONE, source, factor=0)), text)


def times_last_turn(occasion: EventFilter) -> Amount:
    """The number of times that the trigger `occasion` happened in the turn before this one."""
    amount = times_this_turn(occasion)
    count, source = amount.terms
    text = amount.text.replace("this turn", "in the previous turn", 1)
    return Amount((count._replace(last_period=Period.PREVIOUS_TURN), source), text)


def gained_this_game(counter: Counter) -> Amount:
    """How many of `counter`, such as coins, you have gained since the game began."""
    count = Summand(
        Measure.EVENT_COUNT,
        mode=Event.COUNTER_CHANGES,
        event_players=1 << YOU.who,
        qualifiers=1 << counter,
        last_period=Period.EARLIER,
    )
    text = f"{your(counter)} gained in this game"
    return Amount((count, Summand(Measure.ONE, factor=0)), text, your(counter).unit)


def happened_this_turn(occasion: EventFilter, *phases: Phase) -> Condition:
    """The trigger `occasion` has happened this turn, or in its `phases`."""
    text = f"it has happened {_format_event(occasion, phases)}"
    return replace(times_this_turn(occasion, *phases) >= 1, text=text)


def subjects_this_turn(occasion: EventFilter) -> CardSelector:
    """The cards that `occasion` has happened to this turn, and that its selector still matches."""
    cards = occasion.subject
    if cards is None or min(cards.zones) < FIRST_PUBLIC_ZONE:
        raise CardError(f"expected an event on cards in a public zone, got '{occasion.text}'")
    text = f"for which it has happened this turn {occasion.text.replace('when', 'that', 1)}"
    return replace(cards, event_counts=(replace(times_this_turn(occasion), text=text),))


def downs_this_main_phase(cards: CardSelector) -> Amount:
    """The number of times that `cards` were downed in this turn's main phase."""
    downs = times_this_turn(replace(is_downed(cards), qualifiers=(Step.MAIN,)))
    text = f"the count of downs this phase of {format_noun_phrase(cards, '', plural=True)}"
    return replace(downs, text=text)


def you_used_this_turn(cards: CardSelector) -> Condition:
    """You used one of `cards` this turn: `ANY_CARD.arts.of(WHITE)`."""
    text = f"you have used {format_noun_phrase(cards)} this turn"
    return replace(times_this_turn(you_use(cards)) >= 1, text=text)


def _measure_last(measure: Measure, name: str, cards: CardOperand) -> Amount:
    card_sets = get_card_sets(cards)
    if isinstance(cards, CardSelector) and not cards.is_plain_reference:
        raise CardError(f"expected THIS, THAT or a choice, got {describe_selector(cards)}")
    text = f"the {name} of {format_reference(card_sets)} (as last on the field)"
    return Amount((Summand(measure, replace(THIS_WAY, card_sets=card_sets)),), text)


def last_power_of(cards: CardOperand) -> Amount:
    """The total power that `cards`, such as `THAT` or a choice, last had on the field."""
    return _measure_last(Measure.LAST_POWER, "power", cards)


def last_level_of(cards: CardOperand) -> Amount:
    """The total level that `cards`, such as `THAT` or a choice, last had on the field."""
    return _measure_last(Measure.LAST_LEVEL, "level", cards)
