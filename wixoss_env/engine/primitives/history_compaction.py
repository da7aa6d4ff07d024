"""Making room in the history, by dropping every distinction that no card in the game queries."""

from ..bytecode import AmountTerm
from ..card_tables import CardPool
from ..jit.bitset import count_bits, has_bit, iterate_bits
from ..jit.decorators import kernel
from ..jit.records import clear_record, copy_record
from ..state import (
    MAX_CARDS,
    MAX_HISTORY_ENTRIES,
    MAX_MULTIPLICITY,
    OUTDATED_SOURCE,
    PERIOD_MASK,
    PHASE_SHIFT,
    PLAY_COST,
    HistoryEntry,
    State,
    get_multiplicity,
    get_subject_owner,
)
from ..types import Bitmask, PlayerId
from ..vocabulary import FIRST_PUBLIC_ZONE, NO_CARD, NOBODY

COMPACTION_LENGTH = MAX_HISTORY_ENTRIES - 4
"""The length from which to compact. The rest is for entries that split without a new event."""
_IS_COUNTED, _NEEDS_SOURCE, _IS_DISTINCT = 1, 2, 4


@kernel
def passes_query(term: AmountTerm, entry: HistoryEntry, controller: PlayerId) -> bool:
    """Return whether `entry` passes the tests of an EVENT_COUNT, except on cards and turn."""
    players, cause = term.event_players, entry.cause % PLAY_COST ^ controller
    has_player = entry.player != NOBODY and has_bit(players, int(entry.player != controller))
    return (
        entry.event == term.mode
        and (not players or has_player)
        and (not term.causes or has_bit(term.causes, cause))
        and (not term.needs_play_cost or entry.cause >= PLAY_COST)
        and (not term.qualifiers or has_bit(term.qualifiers, entry.qualifier))
        and (not term.phases or has_bit(term.phases, entry.flags >> PHASE_SHIFT))
        and (not term.cards.owners or has_bit(term.cards.zones, entry.zone))
    )


@kernel
def _match_controllers(term: AmountTerm, entry: HistoryEntry) -> Bitmask:
    """Return a bit for each controller for whom `term` may count `entry`, now or later."""
    period, controllers = entry.flags & PERIOD_MASK, 0
    for controller in range(2 if period <= term.last_period else 0):
        controllers |= int(passes_query(term, entry, controller)) << controller
    return controllers


@kernel
def _compare_queries(
    game: State, pool: CardPool, entry: HistoryEntry, other: HistoryEntry
) -> Bitmask:
    """Return whether a query counts `entry`, needs its source, or tells it from `other`."""
    findings = 0
    for owner in range(2):
        player = game.players[owner]
        for slot in iterate_bits(player.card_index.first_copies):
            queries = pool.cards[player.definition_ids[slot]].queries
            for index in range(queries.start, queries.stop, 2):
                controllers = _match_controllers(pool.terms[index], entry)
                if controllers:
                    has_source = pool.terms[index + 1].cards.owners != 0
                    findings |= _IS_COUNTED | (_NEEDS_SOURCE if has_source else 0)
                if controllers != _match_controllers(pool.terms[index], other):
                    findings |= _IS_DISTINCT
    return findings


@kernel
def _merge_entry(game: State, pool: CardPool, later: HistoryEntry) -> None:
    """Move as many subjects of `later` as possible into equivalent entries of the history."""
    is_public = later.zone >= FIRST_PUBLIC_ZONE
    for index in range(game.history_length):
        entry = game.history[index]
        if (
            not (
                entry.event == later.event
                and get_subject_owner(entry) == get_subject_owner(later)
                and entry.source == later.source
                and (entry.zone >= FIRST_PUBLIC_ZONE) == is_public
                and not (entry.flags ^ later.flags) % (1 << PHASE_SHIFT)
            )
            or _compare_queries(game, pool, later, entry) & _IS_DISTINCT
        ):
            continue
        multiplicity = get_multiplicity(entry) + get_multiplicity(later)
        if is_public and entry.cards == later.cards and multiplicity <= MAX_MULTIPLICITY:
            entry.owner_and_repeats += 2 * get_multiplicity(later)
            later.cards = 0
            return
        if get_multiplicity(entry) != get_multiplicity(later):
            continue
        if is_public:
            entry.cards, later.cards = entry.cards | later.cards, entry.cards & later.cards
        else:
            count = count_bits(entry.cards) + count_bits(later.cards)
            entry.cards = (1 << min(count, MAX_CARDS)) - 1
            later.cards = (1 << max(0, count - MAX_CARDS)) - 1


@kernel
def compact_history(game: State, pool: CardPool) -> None:
    """Drop the entries that no query counts, and merge those that no query tells apart."""
    length, game.history_length = game.history_length + 0, 0
    for index in range(length):
        entry = game.history[index]
        findings = _compare_queries(game, pool, entry, entry)
        if not findings & _NEEDS_SOURCE:
            entry.source, entry.flags = NO_CARD, entry.flags & ~OUTDATED_SOURCE
        if findings:
            _merge_entry(game, pool, entry)
        if findings and entry.cards:
            copy_record(game.history[game.history_length], entry)
            game.history_length += 1
    for index in range(game.history_length, length):
        clear_record(game.history[index])
