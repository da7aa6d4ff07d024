"""Counting the uses of abilities that are limited per turn or per game."""

from ..card_tables import CardPool
from ..jit.decorators import kernel
from ..jit.records import clear_record, copy_record
from ..state import (
    MAX_USE_COUNTS,
    State,
    get_card_bit,
    get_card_record,
    get_owner,
    get_unit,
    get_zone,
)
from ..types import AbilityId, CardId
from ..vocabulary import MAX_COUNT, NO_CARD, Zone


@kernel
def _find_use_count(game: State, card: CardId, ability: AbilityId) -> int:
    """Return the index in `game.use_counts` of `ability` of `card`, or `use_count_length`."""
    for index in range(game.use_count_length):
        if game.use_counts[index].card == card and game.use_counts[index].ability == ability:
            return index
    return game.use_count_length


@kernel
def _is_first_per_game(game: State, pool: CardPool, card: CardId, ability: AbilityId) -> bool:
    """Return whether `ability` is the one that `PlayerState.spent` records for `card`."""
    abilities = get_card_record(game, pool, card).abilities
    for printed in range(abilities.start, abilities.stop):
        if pool.abilities[printed].per_game:
            return printed == ability
    return False


@kernel
def _count_instances(game: State, card: CardId, ability: AbilityId) -> int:
    """Return how many times the unit of `card` has `ability`, and at least 1."""
    count = 0
    if get_zone(game, card) == Zone.FIELD:
        unit = get_unit(game, card)
        for index in range(unit.ability_count):
            count += unit.abilities[index] == ability
    return max(count, 1)


@kernel
def has_uses_left(game: State, pool: CardPool, card: CardId, ability: AbilityId) -> bool:
    """Return whether `card` can use `ability` again. Each instance of it has its own uses."""
    record = pool.abilities[ability]
    if not (record.uses_per_turn or record.per_game):
        return True
    if record.per_game and _is_first_per_game(game, pool, card, ability):
        return not game.players[get_owner(card)].spent & get_card_bit(card)
    index = _find_use_count(game, card, ability)
    if index == game.use_count_length:
        game.overflowed |= index == MAX_USE_COUNTS
        return index < MAX_USE_COUNTS
    limit = 1 if record.per_game else record.uses_per_turn
    return game.use_counts[index].count < limit * _count_instances(game, card, ability)


@kernel
def record_use(game: State, pool: CardPool, card: CardId, ability: AbilityId) -> None:
    """Count a use of `ability` by `card`, which must pass `has_uses_left`."""
    record = pool.abilities[ability]
    if record.uses_per_turn and get_zone(game, card) == Zone.FIELD:
        get_unit(game, card).use_count = min(get_unit(game, card).use_count + 1, MAX_COUNT)
    if record.per_game and _is_first_per_game(game, pool, card, ability):
        game.players[get_owner(card)].spent |= get_card_bit(card)
    elif record.uses_per_turn or record.per_game:
        index = _find_use_count(game, card, ability)
        game.use_count_length = max(game.use_count_length, index + 1)
        entry = game.use_counts[index]
        entry.card, entry.ability, entry.count = card, ability, entry.count + 1


@kernel
def reset_turn_uses(game: State, pool: CardPool, card: CardId) -> None:
    """Delete the per-turn use counts of `card`, or with NO_CARD those of all cards."""
    kept_count = 0
    for index in range(game.use_count_length):
        entry = game.use_counts[index]
        if pool.abilities[entry.ability].per_game or (card != NO_CARD and card != entry.card):
            if kept_count < index:
                copy_record(game.use_counts[kept_count], entry)
            kept_count += 1
    for index in range(kept_count, game.use_count_length):
        clear_record(game.use_counts[index])
    game.use_count_length = kept_count
