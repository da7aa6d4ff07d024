"""Queries on this turn's history, and on the last-known values of cards."""

from ..bytecode import AmountTerm, Measure, Period, Selector
from ..card_tables import CardPool
from ..jit.bitset import count_bits, iterate_bits
from ..jit.decorators import kernel
from ..primitives.history import find_departure
from ..primitives.history_compaction import passes_query
from ..state import (
    OUTDATED_SOURCE,
    OUTDATED_SUBJECTS,
    PERIOD_MASK,
    SLOTS,
    Frame,
    HistoryEntry,
    State,
    get_card_bit,
    get_multiplicity,
    get_owner,
    get_subject_owner,
)
from ..types import CardMask, PlayerId
from ..vocabulary import FIRST_PUBLIC_ZONE, NO_CARD, Zone
from .selectors import (
    filter_cards,
    get_level,
    get_power,
    matches_player,
    read_references,
    read_registers,
)


@kernel
def _filter_recorded(
    game: State, pool: CardPool, frame: Frame, selector: Selector, owner: PlayerId, cards: CardMask
) -> CardMask:
    """Return the subset of `cards` that matches `selector`, in whichever zone they are now."""
    if not matches_player(frame, selector.owners, owner):
        return 0
    if selector.registers:
        cards &= read_registers(game, frame, selector.registers, owner)
    cards &= ~read_registers(game, frame, selector.excluded_registers, owner)
    return filter_cards(game, pool, frame, selector, owner, cards)


@kernel
def _match_entry(
    game: State, pool: CardPool, frame: Frame, term_index: int, entry: HistoryEntry
) -> CardMask:
    """Return the subjects of `entry` that match the EVENT_COUNT term at `term_index`."""
    term, sources = pool.terms[term_index], pool.terms[term_index + 1].cards
    is_in_period = (
        term.last_period == entry.flags & PERIOD_MASK or term.last_period == Period.EARLIER
    )
    if not (is_in_period and passes_query(term, entry, frame.origin.controller)):
        return 0
    source = entry.source
    if sources.owners and (
        source == NO_CARD
        or (sources.registers != 0 and entry.flags & OUTDATED_SOURCE != 0)
        or not _filter_recorded(game, pool, frame, sources, get_owner(source), get_card_bit(source))
    ):
        return 0
    subjects = term.cards
    if not subjects.owners:
        return entry.cards
    if subjects.registers and entry.flags & OUTDATED_SUBJECTS:
        return 0
    owner = get_subject_owner(entry)
    if entry.zone < FIRST_PUBLIC_ZONE:
        is_counted = matches_player(frame, subjects.owners, owner) and not subjects.registers
        return entry.cards if is_counted else 0
    return _filter_recorded(game, pool, frame, subjects, owner, entry.cards)


@kernel
def count_events(game: State, pool: CardPool, frame: Frame, term_index: int) -> int:
    """Return the number of this turn's events that match the term at `term_index`."""
    count = 0
    for index in range(game.history_length):
        entry = game.history[index]
        subjects = _match_entry(game, pool, frame, term_index, entry)
        count += count_bits(subjects) * get_multiplicity(entry)
    return count


@kernel
def get_event_subjects(
    game: State, pool: CardPool, frame: Frame, term_index: int, owner: PlayerId
) -> CardMask:
    """Return the cards of `owner` to which a matching event has happened this turn."""
    cards = 0
    for index in range(game.history_length):
        entry = game.history[index]
        is_current = entry.zone >= FIRST_PUBLIC_ZONE and not entry.flags & OUTDATED_SUBJECTS
        if get_subject_owner(entry) == owner and is_current:
            cards |= _match_entry(game, pool, frame, term_index, entry)
    return cards


@kernel
def sum_last_values(game: State, pool: CardPool, frame: Frame, term: AmountTerm) -> int:
    """Return the total power or level that the referenced cards had when last on the field."""
    total, is_power, registers = 0, term.measure == Measure.LAST_POWER, term.cards.registers
    for owner in range(2):
        on_field = read_registers(game, frame, registers, owner)
        on_field &= game.players[owner].zones[Zone.FIELD]
        for card in iterate_bits(read_references(game, frame, registers, owner), owner * SLOTS):
            index = find_departure(game, card)
            if index == game.departure_count or on_field & get_card_bit(card):
                total += get_power(game, pool, card) if is_power else get_level(game, pool, card)
            else:
                total += game.departures[index].power if is_power else game.departures[index].level
    return total
