"""The printed values and abilities that continuous effects start from."""

from ..bytecode import Change, Role
from ..card_tables import CardPool, CardRecord
from ..evaluation.identity import get_current_definition
from ..jit.bitset import has_bit, iterate_bits
from ..jit.decorators import kernel
from ..state import (
    MAX_ABILITIES,
    PlayerState,
    State,
    Unit,
    get_slot,
)
from ..types import AbilityId, SpotId
from ..vocabulary import (
    ASSIST_SPOTS,
    HAND_LIMIT,
    LANES,
    LIMIT_UPPER_BONUS,
    LIMIT_UPPER_LEVEL,
    LRIG_SPOTS,
    MAX_COUNT,
    AbilityKind,
    Counter,
    Spot,
    Zone,
)
from .static_abilities import subscribe_shorthands
from .timed_effects import (
    subscribe_ability,
)

UNLIMITED_ARTS = 99


@kernel
def _is_idempotent(pool: CardPool, ability_id: AbilityId) -> bool:
    """Return whether `ability_id` has the same effect with any number of instances.

    That holds for an Action with no use limit, and a Const that only gives keywords or prohibits.
    """
    ability = pool.abilities[ability_id]
    if ability.kind == AbilityKind.ACTION:
        return not (ability.uses_per_turn or ability.per_game or ability.once)
    is_idempotent = ability.kind == AbilityKind.CONST and ability.role <= Role.PROHIBITION
    for address in range(ability.code.start, ability.code.stop):
        is_idempotent &= pool.code[address].mode == Change.KEYWORD
    return is_idempotent and not ability.once


@kernel
def _find_duplicate_ability(pool: CardPool, unit: Unit) -> int:
    """Return a late index in `unit.abilities` that repeats an earlier entry, or else 0.

    It prefers an idempotent ability.
    """
    duplicate = 0
    for index in range(unit.ability_count - 1, 0, -1):
        for earlier in range(index):
            if unit.abilities[earlier] == unit.abilities[index]:
                if _is_idempotent(pool, unit.abilities[index]):
                    return index
                duplicate = duplicate or index
    return duplicate


@kernel
def add_ability(
    game: State, pool: CardPool, player: PlayerState, spot: SpotId, ability: AbilityId
) -> None:
    """If the unit has `MAX_ABILITIES`, `ability` displaces a duplicate, or else is dropped."""
    unit = player.units[spot]
    if unit.ability_count == MAX_ABILITIES:
        duplicate = _find_duplicate_ability(pool, unit)
        game.overflowed |= not (duplicate and _is_idempotent(pool, unit.abilities[duplicate]))
        if not duplicate:
            return
        unit.ability_count -= 1
        unit.abilities[duplicate] = unit.abilities[unit.ability_count]
    unit.abilities[unit.ability_count] = ability
    unit.ability_count += 1
    unit.keywords |= pool.abilities[ability].keywords
    player.ability_spots[pool.abilities[ability].kind] |= 1 << spot
    subscribe_ability(game, pool, ability)


@kernel
def _add_printed_abilities(
    game: State,
    pool: CardPool,
    player: PlayerState,
    spot: SpotId,
    record: CardRecord,
    is_soul: bool,
) -> None:
    abilities = record.abilities
    for ability in range(abilities.start, abilities.stop):
        if pool.abilities[ability].is_soul_ability == is_soul:
            add_ability(game, pool, player, spot, ability)


@kernel
def get_limit_bonus(pool: CardPool, player: PlayerState) -> int:
    """Return what the assists, or without assists a Limit Upper, add to the center's limit."""
    bonus = 0
    for spot in iterate_bits(player.occupied & ASSIST_SPOTS):
        bonus += pool.cards[player.definition_ids[get_slot(player.units[spot].card)]].limit
    if player.occupied & ASSIST_SPOTS or player.units[Spot.LRIG].level < LIMIT_UPPER_LEVEL:
        return bonus
    return LIMIT_UPPER_BONUS * player.counters[Counter.LIMIT_UPPERS]


@kernel
def reset_unit(game: State, pool: CardPool, player: PlayerState, spot: SpotId) -> None:
    """Reset the unit in `spot` to the printed values and abilities of its card and its Soul."""
    unit = player.units[spot]
    record = pool.cards[get_current_definition(game, unit.card)]
    unit.level = record.level
    unit.power = record.power
    unit.keywords = record.keywords
    unit.ability_count = unit.attack_tax = unit.silenced_at = 0
    subscribe_shorthands(game, pool, record.keywords, 0)
    unit.attacks_allowed = MAX_COUNT
    player.silenced &= ~(1 << spot)
    _add_printed_abilities(game, pool, player, spot, record, False)
    for soul in iterate_bits(unit.under & player.zones[Zone.SOUL]):
        _add_printed_abilities(
            game, pool, player, spot, pool.cards[player.definition_ids[soul]], True
        )
    if has_bit(LRIG_SPOTS, spot) and has_bit(player.occupied, Spot.LRIG):
        center = pool.cards[player.definition_ids[get_slot(player.units[Spot.LRIG].card)]]
        player.limit = center.limit + get_limit_bonus(pool, player)


@kernel
def reset_rules(player: PlayerState) -> None:
    player.rules = player.guard_tax = 0
    player.max_signi, player.hand_limit = LANES, HAND_LIMIT
    player.arts_per_turn = UNLIMITED_ARTS
    player.guards = player.card_index.guards
