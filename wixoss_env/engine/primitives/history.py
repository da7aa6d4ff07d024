"""Recording this turn's events and last-known values, in games whose cards query them."""

from ..bytecode import HISTORY_DEPENDENCY, Period, Phase, Tracking
from ..jit.bitset import count_bits, has_bit
from ..jit.decorators import kernel
from ..jit.records import clear_record, copy_record
from ..state import (
    MAX_CARDS,
    MAX_DEPARTURES,
    MAX_HISTORY_ENTRIES,
    OUTDATED_SOURCE,
    OUTDATED_SUBJECTS,
    PERIOD_MASK,
    PHASE_SHIFT,
    PLAY_COST,
    HistoryEntry,
    State,
    get_card_bit,
    get_owner,
    get_subject_owner,
    get_unit,
    get_zone,
)
from ..types import CardId, PlayerId
from ..vocabulary import FIRST_PUBLIC_ZONE, NO_CARD, Event, Step, Zone


@kernel
def _has_same_key(first: HistoryEntry, second: HistoryEntry) -> bool:
    return (
        first.event == second.event
        and first.player == second.player
        and first.qualifier == second.qualifier
        and first.cause == second.cause
        and first.source == second.source
        and first.owner_and_repeats == second.owner_and_repeats
        and first.zone == second.zone
        and first.flags == second.flags
    )


@kernel
def _commit_entry(game: State) -> None:
    """Merge the one-card entry after the history's end into an earlier entry, or else keep it.

    The last element of `game.history` is never kept, so there is always room to stage an entry.
    """
    staged = game.history[game.history_length]
    for index in range(game.history_length):
        entry = game.history[index]
        bit = staged.cards if staged.zone >= FIRST_PUBLIC_ZONE else entry.cards + 1
        if _has_same_key(entry, staged) and not entry.cards & bit and bit >> MAX_CARDS == 0:
            entry.cards |= bit
            clear_record(staged)
            return
    if game.history_length == MAX_HISTORY_ENTRIES - 1:
        game.overflowed = True
        clear_record(staged)
    else:
        game.history_length += 1


@kernel
def _get_phase(step: int) -> int:
    if step <= Step.PRE_ATTACK:
        return max(0, step - Step.DRAW)
    return Phase.ATTACK if step < Step.END else Phase.END


@kernel
def record_event(
    game: State,
    event: int,
    player: PlayerId,
    subject: CardId,
    other: CardId,
    qualifier: int,
    is_play_cost: bool,
) -> None:
    """Add `event` to the history. A subject in a hidden zone is only counted."""
    masks, zone = game.tracking, Zone.DECK + 0 if subject == NO_CARD else get_zone(game, subject)
    if event == Event.MOVES and not (
        has_bit(masks.origins, qualifier) and has_bit(masks.destinations, zone)
    ):
        return
    entry = game.history[game.history_length]
    entry.event, entry.player, entry.qualifier, entry.zone = event, player, qualifier, zone
    entry.cause, entry.source = game.cause_code + PLAY_COST * is_play_cost, NO_CARD
    if has_bit(masks.extras, Tracking.EVENT_PHASES):
        entry.flags = _get_phase(game.step) << PHASE_SHIFT
    if has_bit(masks.sourced_events, event):
        entry.source = game.cause_source if other == NO_CARD else other
    entry.owner_and_repeats = 0 if subject == NO_CARD else get_owner(subject)
    entry.cards = get_card_bit(subject) if zone >= FIRST_PUBLIC_ZONE else 1
    _commit_entry(game)
    game.stale |= has_bit(game.dependency_mask, HISTORY_DEPENDENCY)


@kernel
def outdate_history(game: State, card: CardId) -> None:
    """Detach the recorded events from `card`, which enters the field as a new object."""
    for index in range(game.history_length):
        entry = game.history[index]
        entry.flags |= OUTDATED_SOURCE if entry.source == card and entry.cause < PLAY_COST else 0
        is_current = entry.zone >= FIRST_PUBLIC_ZONE and not entry.flags & OUTDATED_SUBJECTS
        is_owned = get_subject_owner(entry) == get_owner(card)
        if not (is_current and is_owned and entry.cards & get_card_bit(card)):
            continue
        if entry.cards == get_card_bit(card):
            entry.flags |= OUTDATED_SUBJECTS
            continue
        entry.cards ^= get_card_bit(card)
        staged = game.history[game.history_length]
        copy_record(staged, entry)
        staged.cards, staged.flags = get_card_bit(card), entry.flags | OUTDATED_SUBJECTS
        _commit_entry(game)


@kernel
def _age_entry(game: State, entry: HistoryEntry) -> bool:
    """Move `entry` to the next `Period`, and return whether a query can still count it.

    Events before the previous turn are kept only if they have no subject in a public zone.
    """
    period = entry.flags & PERIOD_MASK
    entry.flags += int(period != Period.EARLIER)
    is_retained = has_bit(game.tracking.retained_events, entry.event)
    return is_retained and (period == Period.THIS_TURN or entry.zone < FIRST_PUBLIC_ZONE)


@kernel
def _absorb_entry(game: State, later: HistoryEntry) -> bool:
    """Add the count of `later` to an equal entry of the history. Returns whether there was one."""
    for index in range(game.history_length if later.zone < FIRST_PUBLIC_ZONE else 0):
        entry = game.history[index]
        if _has_same_key(entry, later):
            count = count_bits(entry.cards) + count_bits(later.cards)
            entry.cards = (1 << min(count, MAX_CARDS)) - 1
            return True
    return False


@kernel
def clear_history(game: State) -> None:
    """Start a new turn's history, keeping the events that a card counts in earlier turns."""
    length, game.history_length = game.history_length + 0, 0
    for index in range(length):
        entry = game.history[index]
        if _age_entry(game, entry) and not _absorb_entry(game, entry):
            copy_record(game.history[game.history_length], entry)
            game.history_length += 1
    for index in range(game.history_length, length):
        clear_record(game.history[index])


@kernel
def close_attack_phase_history(game: State) -> None:
    """Relabel the events of an earlier attack phase of this turn, as another one starts."""
    for index in range(game.history_length):
        entry = game.history[index]
        if entry.flags >> PHASE_SHIFT == Phase.ATTACK:
            entry.flags += Phase.EARLIER_ATTACK - Phase.ATTACK << PHASE_SHIFT


@kernel
def find_departure(game: State, card: CardId) -> int:
    """Return the index of `card` in `game.departures`, or `game.departure_count`."""
    for index in range(game.departure_count):
        if game.departures[index].card == card:
            return index
    return game.departure_count


@kernel
def record_departure(game: State, card: CardId) -> None:
    """Store the values of `card`, which is about to leave the field, if any card reads them."""
    for index in range(game.history_length):  # Its play condition was paid before it entered.
        entry = game.history[index]
        entry.flags |= OUTDATED_SOURCE if entry.source == card and entry.cause >= PLAY_COST else 0
    if not has_bit(game.tracking.extras, Tracking.LAST_VALUES):
        return
    index = find_departure(game, card)
    if index == MAX_DEPARTURES:
        game.overflowed = True
        return
    game.departure_count = max(game.departure_count, index + 1)
    departure, unit = game.departures[index], get_unit(game, card)
    departure.card, departure.level, departure.power = card, unit.level, unit.power
    departure.under = unit.under & game.players[get_owner(card)].zones[Zone.UNDER]


@kernel
def clear_departures(game: State) -> None:
    for index in range(game.departure_count):
        clear_record(game.departures[index])
    game.departure_count = 0
