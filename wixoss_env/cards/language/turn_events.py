"""The events of the turn's sequence, of attacks and of lanes."""

from dataclasses import replace

from ...engine.bytecode import Measure
from ...engine.vocabulary import LANES, AttackVariant, Counter, Event, Marker, Step
from ..errors import CardError
from ..formatting import format_enum_name, join_words
from ..model.expressions import Amount, CardSelector, Condition, Summand
from ..model.triggers import EventFilter
from ..text.noun_phrases import format_possessive
from .arithmetic import is_odd
from .expressions import NOTED, there_is
from .selectors import THIS, PlayerReference
from .triggers import format_card, make_player_event

__all__ = [
    "AN_EXTRA_TURN",
    "NOT_A_GUARD_STEP",
    "attack_ends",
    "attack_phase_ends",
    "attacks_another_lane",
    "gains_counter",
    "in_step",
    "is_guarded",
    "magic_box_opens",
    "marker_is_placed",
    "marker_is_removed",
    "pays_for_refresh",
    "places_signi",
    "places_signi_in_center",
    "places_signi_in_declared_lanes",
    "refreshes",
    "shuffles",
    "step_starts",
    "turn_ends",
    "turn_starts",
]

_ANNOUNCED_STEPS = (*map(Step, range(Step.ENER, Step.PRE_ATTACK)), Step.DEFENSE)
_ANNOUNCED_STEPS += (Step.SIGNI_ATTACK, Step.LRIG_ATTACK)

NOT_A_GUARD_STEP = replace(
    Amount((Summand(Measure.IS_GUARD_STEP),), "") <= 0, text="it is not a Guard step"
)
AN_EXTRA_TURN = replace(
    Amount((Summand(Measure.IS_EXTRA_TURN),), "") >= 1, text="this is an extra turn"
)


def format_step(step: Step) -> str:
    if step == Step.PRE_ATTACK:
        return "attack phase"
    return f"{format_enum_name(step)} {'phase' if step <= Step.MAIN else 'step'}"


def in_step(step: Step) -> Condition:
    """It is `step` of either player's turn, such as `Step.SIGNI_ATTACK`."""
    if step not in _ANNOUNCED_STEPS:
        raise CardError(f"step must be one that step_starts() takes, got {step!r}")
    is_current = Amount((Summand(Measure.IN_STEPS, mode=1 << step),), "") >= 1
    return replace(is_current, text=f"it is the {format_step(step)}")


def _make_turn_event(
    event: Event, moment: str, player: PlayerReference, period: str
) -> EventFilter:
    text = f"at the {moment} of {format_possessive(player.who)} {period}"
    return EventFilter(event, text, event_players=(player.who,))


def turn_starts(player: PlayerReference) -> EventFilter:
    """The turn of `player` starts. The ability resolves after the up phase, and before the draw."""
    return _make_turn_event(Event.TURN_STARTS, "start", player, "turn")


def turn_ends(player: PlayerReference) -> EventFilter:
    """The turn of `player` ends."""
    return _make_turn_event(Event.TURN_ENDS, "end", player, "turn")


def step_starts(player: PlayerReference, step: Step) -> EventFilter:
    """`step` of the turn of `player` starts, such as `Step.MAIN`."""
    if step not in _ANNOUNCED_STEPS:
        names = join_words([item.name for item in _ANNOUNCED_STEPS], "or")
        raise CardError(f"step must be {names}, got {step!r}")
    occasion = _make_turn_event(Event.STEP_STARTS, "start", player, format_step(step))
    return replace(occasion, qualifiers=(step,))


def attack_phase_ends(player: PlayerReference) -> EventFilter:
    """The attack phase of `player` ends."""
    return _make_turn_event(Event.ATTACK_PHASE_ENDS, "end", player, "attack phase")


def attack_ends(cards: CardSelector = THIS) -> EventFilter:
    """The attack of one of `cards` ends: after any Life Burst, or when the attacker leaves."""
    return EventFilter(Event.ATTACK_ENDS, f"when the attack of {format_card(cards)} ends", cards)


def attacks_another_lane(cards: CardSelector) -> EventFilter:
    """One of `cards` attacks a lane that it does not face."""
    text = f"when {format_card(cards)} attacks a lane that it does not face"
    variants = (AttackVariant.ADJACENT_LANE, AttackVariant.FAR_LANE)
    return EventFilter(Event.ATTACKS, text, cards, qualifiers=variants)


def is_guarded(lrigs: CardSelector = THIS) -> EventFilter:
    """The attack of one of `lrigs`, which is `THE_OTHER`, is Guarded."""
    text = f"when the attack of {format_card(lrigs)} is Guarded"
    return EventFilter(Event.GUARDS, text, other=lrigs)


def refreshes(player: PlayerReference) -> EventFilter:
    """`player` refreshes."""
    occasion = make_player_event(Event.REFRESHES, player, "refresh")
    return replace(occasion, text=occasion.text.replace("refreshs", "refreshes"))


def shuffles(player: PlayerReference) -> EventFilter:
    """The deck of `player` is shuffled."""
    text = f"when {format_possessive(player.who)} deck is shuffled"
    return EventFilter(Event.SHUFFLES, text, event_players=(player.who,))


def gains_counter(player: PlayerReference, counter: Counter) -> EventFilter:
    """`player` gains one of `counter`, such as a coin. Several are simultaneous events."""
    suffix = f" 1 [{format_enum_name(counter).removesuffix('s')}]"
    occasion = make_player_event(Event.COUNTER_CHANGES, player, "gain", suffix)
    return replace(occasion, qualifiers=(counter,))


def pays_for_refresh(player: PlayerReference, *, without_life: bool = False) -> EventFilter:
    """For `cannot` and `instead`: a refresh moves a Life Cloth of `player` to the trash.

    With `without_life`, it also matches the refresh of a player who has no Life Cloth.
    """
    suffix = " a Life Cloth to a refresh" + (" (even with none)" if without_life else "")
    occasion = make_player_event(Event.WOULD_PAY_REFRESH, player, "lose", suffix)
    return occasion if without_life else replace(occasion, condition=there_is(player.life))


def _make_marker_event(
    event: Event, verb: str, player: PlayerReference, marker: Marker
) -> EventFilter:
    text = f"when a [{format_enum_name(marker)}] is {verb} {format_possessive(player.who)} field"
    return EventFilter(event, text, event_players=(player.who,), qualifiers=(marker,))


def marker_is_placed(player: PlayerReference, marker: Marker) -> EventFilter:
    """`marker`, such as a Virus, is put on a lane of `player`."""
    return _make_marker_event(Event.LANE_IS_MARKED, "put on", player, marker)


def marker_is_removed(player: PlayerReference, marker: Marker) -> EventFilter:
    """`marker` is removed from a lane of `player`."""
    return _make_marker_event(Event.MARKER_IS_REMOVED, "removed from", player, marker)


def magic_box_opens(player: PlayerReference) -> EventFilter:
    """An effect turns a Magic Box of `player` face up: to trash it, or to make it a SIGNI."""
    text = f"when an effect turns 1 of {format_possessive(player.who)} [Magic Boxes] face up"
    return EventFilter(
        Event.BLOOMS, text, event_players=(player.who,), qualifiers=(Marker.MAGIC_BOX,)
    )


def places_signi_in_center(cards: CardSelector) -> EventFilter:
    """For `cannot`: one of `cards`, such as `OPPONENT.cards.signi`, is put in the center lane."""
    negation = f"{format_card(cards)} cannot be put in the center lane"
    text = "if " + negation.replace(" cannot ", " would ")
    return EventFilter(Event.WOULD_ENTER_LANE, text, cards, qualifiers=(1,), negation=negation)


def places_signi_in_declared_lanes(player: PlayerReference) -> EventFilter:
    """For a timed `cannot`: `player` puts a SIGNI in one of their lanes of `declare_lanes`."""
    suffix = " SIGNI onto the field in a declared lane"
    occasion = make_player_event(Event.WOULD_ENTER_LANE, player, "put", suffix)
    first, *others = (
        replace(
            occasion,
            qualifiers=(lane,),
            condition=is_odd(NOTED // 2 ** (LANES * player.who + lane)),
        )
        for lane in range(LANES)
    )
    return replace(first, alternatives=tuple(others))


def places_signi(
    player: PlayerReference, marker: Marker | None = None, *, facing: CardSelector | None = None
) -> EventFilter:
    """For `cannot` and `must`: `player` puts a SIGNI at a `marker`, or `facing` a card."""
    suffix = " SIGNI onto the field"
    suffix += "" if marker is None else f" in a lane with a [{format_enum_name(marker)}]"
    suffix += f" in front of {format_card(facing)}" if facing else ""
    occasion = make_player_event(Event.WOULD_ENTER_LANE, player, "put", suffix)
    return replace(occasion, other=facing, qualifiers=() if marker is None else (LANES + marker,))
