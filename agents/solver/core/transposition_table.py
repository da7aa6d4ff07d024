"""The transposition table, and the state abstraction behind its keys.

Off the field, cards are equivalent if they match in Life Burst, Guard and use as ener. When an
effect distinguishes such cards or sets one in a lane, the search restarts with only copies of the
same card equivalent.
"""

import functools
import math
from typing import Any, cast

import numba
import numpy as np
from numba.extending import lower_builtin, type_callable

from wixoss_env.engine.bytecode import CardSetRegister
from wixoss_env.engine.card_tables import CardPool
from wixoss_env.engine.jit.bitset import count_bits, find_lowest_bit, has_bit, iterate_bits
from wixoss_env.engine.jit.decorators import kernel
from wixoss_env.engine.jit.records import allocate_records, clear_record, copy_record
from wixoss_env.engine.state import (
    MAX_CARDS,
    MAX_DEPTH,
    MAX_TIMED_EFFECTS,
    MAX_TRIGGERS,
    PlayerState,
    State,
    get_copies_from,
)
from wixoss_env.engine.types import CardMask, PlayerId, Slot
from wixoss_env.engine.vocabulary import NO_CARD, SIGNI_SPOTS, CardType, Timing, Zone

from .search_records import (
    HASH_TABLE_SIZE,
    MAX_ENTRIES,
    STATE_WORDS,
    EquivalenceClasses,
    NodeValue,
    SolverConstants,
    SolverWorkspace,
)

NOT_FOUND = -1
_FIRST_DEPTH_COLUMN = len(Zone)
# Cards in these zones have no zone key, so these columns of `card_keys` are reused.
_UNSEEN_COLUMN, _ZONE_SIZE_COLUMN = int(Zone.FIELD), int(Zone.CHECK)
_LANE_COLUMN, _FACE_DOWN_COLUMN = int(Zone.TRAP), int(Zone.ATTACHED)
_MERGED_ZONES = tuple(map(int, (Zone.DECK, Zone.LIFE, Zone.HAND, Zone.ENER, Zone.TRASH)))
_HASH_MULTIPLIER = 0x2545F4914F6CDD1D


def _build_hash_masks() -> Any:
    """Return a State, viewed as 64-bit words, with the directly hashed bits set."""
    games = allocate_records(State)
    games.view(np.uint8)[:] = 0xFF
    for name in (
        "iteration_count",
        "repetitions",
        "generator",
        "scratch",
        "script",
        "log",
        "log_count",
    ):
        games[name] = 0
    games["decision"]["cards"] = games["decision"]["actions"] = 0
    for name in ("known", "tracked", "card_index", "definition_ids", "zone", "spot", "piles"):
        games["players"][name] = 0
    games["players"]["zones"][..., _MERGED_ZONES] = 0
    return games.view(np.int64)


@functools.cache
def get_solver_constants() -> Any:
    record, masks = allocate_records(SolverConstants), _build_hash_masks()
    generator = np.random.default_rng(0)
    counts = range(MAX_CARDS + 1)
    words = masks.nonzero()[0]
    record["binomials"] = [[math.comb(total, count) for count in counts] for total in counts]
    record["card_keys"] = generator.integers(2**63, size=record["card_keys"].shape)
    record["factors"] = generator.integers(2**63, size=STATE_WORDS) | 1
    record["word_count"], record["masks"] = len(words), masks
    record["words"][0, : len(words)] = words
    return record


def _read_word(game: State, index: int) -> int:
    return cast(int, np.frombuffer(cast(np.record, game).data, np.int64)[index])


type_callable(_read_word)(lambda _: lambda game, index: numba.int64)


@lower_builtin(_read_word, numba.types.Record, numba.types.Integer)
def _lower_read_word(context: Any, builder: Any, _signature: Any, arguments: Any) -> Any:
    game, index = arguments
    words = builder.bitcast(game, context.get_value_type(numba.int64).as_pointer())
    return builder.load(builder.gep(words, [index]))


@kernel
def _are_equivalent(player: PlayerState, pool: CardPool, slot: Slot, other_slot: Slot) -> bool:
    card_index, both = player.card_index, 1 << slot | 1 << other_slot
    card = pool.cards[player.definition_ids[slot]]
    other_card = pool.cards[player.definition_ids[other_slot]]
    usable = card_index.timings[Timing.ATTACK_PHASE] | card_index.timings[Timing.SPELL_CUT_IN]
    inert = (card_index.types[CardType.SIGNI] | card_index.types[CardType.SPELL]) & ~usable
    return (
        both & inert & ~card_index.off_field == both
        and card.burst == other_card.burst
        and card.colors == other_card.colors
        and card.ener_colors == other_card.ener_colors
        and count_bits(both & card_index.guards) != 1
        and (card.level == other_card.level or not both & card_index.guards)
        and count_bits(both & card_index.multi_ener) != 1
    )


@kernel
def build_equivalence_classes(
    classes: EquivalenceClasses, player: PlayerState, pool: CardPool, merge: bool
) -> None:
    representatives = classes.merged = 0
    for slot in iterate_bits(player.card_index.first_copies):
        representative = slot
        classes.members[slot] = 0
        for earlier in iterate_bits(representatives if merge else 0):
            if _are_equivalent(player, pool, earlier, slot):
                representative = earlier
        representatives |= 1 << representative
        classes.members[representative] |= get_copies_from(player, slot)
        if representative != slot:
            classes.merged |= classes.members[representative]
        for copy in iterate_bits(get_copies_from(player, slot)):
            classes.representative[copy] = representative


@kernel
def get_equivalent_cards(search: SolverWorkspace, owner: PlayerId, slot: Slot) -> CardMask:
    classes = search.classes[owner]
    return classes.members[classes.representative[slot]]


@kernel
def select_representatives(search: SolverWorkspace, owner: PlayerId, cards: CardMask) -> CardMask:
    selected = 0
    while cards:
        selected |= cards & -cards
        cards &= ~get_equivalent_cards(search, owner, find_lowest_bit(cards))
    return selected


@kernel
def _clear_stale_fields(game: State) -> None:
    for depth in range(game.depth, MAX_DEPTH):
        clear_record(game.frames[depth])
    for trigger_index in range(game.trigger_count, MAX_TRIGGERS):
        clear_record(game.triggers[trigger_index])
    for index in range(game.timed_effect_count, MAX_TIMED_EFFECTS):
        clear_record(game.timed_effects[index])
    if game.depth or game.trigger_count:
        return
    for owner in range(2):
        for spot in iterate_bits(SIGNI_SPOTS):
            unit = game.players[owner].units[spot]
            if unit.card == NO_CARD:
                clear_record(unit)
                unit.card = NO_CARD


@kernel
def _mix_bits(word: int) -> int:
    word = (word ^ word >> 31) * _HASH_MULTIPLIER
    return word ^ word >> 29


@kernel
def _hash_cards(search: SolverWorkspace, game: State, owner: PlayerId) -> int:
    player, representatives = game.players[owner], search.classes[owner].representative
    keys, offset = search.constants.card_keys, owner * MAX_CARDS
    known, tracked = player.known[search.attacker], player.tracked[search.attacker]
    referenced = 0
    in_lanes = player.zones[Zone.TRAP] | player.zones[Zone.SEED] | player.zones[Zone.FACE_DOWN]
    in_lanes |= player.zones[Zone.ATTACHED]
    key = (in_lanes & known) * keys[offset][_FACE_DOWN_COLUMN]
    for slot in iterate_bits(in_lanes):
        key += keys[offset + slot][_LANE_COLUMN] * player.spot[slot]
    for depth in range(game.depth):
        for register in range(CardSetRegister.THIS):
            referenced |= game.frames[depth].registers[register][owner]
    for zone in _MERGED_ZONES:
        cards = player.zones[zone]
        key += count_bits(cards) * keys[offset + zone][_ZONE_SIZE_COLUMN]
        for slot in iterate_bits(cards):
            key_slot = slot if has_bit(referenced, slot) else representatives[slot]
            key += keys[offset + key_slot][zone if has_bit(known, slot) else _UNSEEN_COLUMN]
        if zone <= Zone.LIFE and cards & tracked:
            for index in range(count_bits(cards)):
                slot = player.piles[zone][index]
                if has_bit(tracked, slot):
                    depth_key = keys[offset + representatives[slot]][_FIRST_DEPTH_COLUMN + index]
                    key += depth_key * (2 * zone + 1)
    return key


@kernel
def hash_information_state(search: SolverWorkspace, game: State) -> int:
    """Return a hash of the attacker's information state, limited to what affects the value."""
    _clear_stale_fields(game)
    constants = search.constants
    key = _hash_cards(search, game, 0) + _hash_cards(search, game, 1)
    for rank in range(constants.word_count):
        index = constants.words[rank]
        key += _mix_bits(
            (_read_word(game, index) & constants.masks[index]) * constants.factors[index]
        )
    return key


@kernel
def _find_bucket(search: SolverWorkspace, key: int) -> int:
    """Return the bucket that holds `key`, or the free bucket for it (linear probing)."""
    bucket = key >> 8 & HASH_TABLE_SIZE - 1
    while _is_occupied(search, bucket) and search.entries[search.buckets[bucket]].key != key:
        bucket = bucket + 1 & HASH_TABLE_SIZE - 1
    return bucket


@kernel
def _is_occupied(search: SolverWorkspace, bucket: int) -> bool:
    index = search.buckets[bucket]
    return index < search.entry_count and search.entries[index].bucket == bucket


@kernel
def find_entry(search: SolverWorkspace, key: int) -> int:
    """Return the index of the entry for `key`, or NOT_FOUND."""
    bucket = _find_bucket(search, key)
    return search.buckets[bucket] if _is_occupied(search, bucket) else NOT_FOUND


@kernel
def store_entry(search: SolverWorkspace, key: int, value: NodeValue) -> None:
    if search.entry_count < MAX_ENTRIES:
        entry = search.entries[search.entry_count]
        entry.bucket = _find_bucket(search, key)
        entry.key = key
        copy_record(entry.value, value)
        search.buckets[entry.bucket] = search.entry_count
        search.entry_count += 1
