"""Searching for a subset of cards that satisfies a `Constraint` as a group."""

from ..bytecode import Constraint, Group, Span
from ..card_tables import ERAS, CardPool
from ..jit.bitset import count_bits, has_bit, iterate_bits
from ..jit.decorators import kernel
from ..state import (
    SLOTS,
    Frame,
    State,
    get_card_bit,
    get_card_record,
    get_copies,
    get_owner,
    get_slot,
)
from ..types import Bitmask, CardId, CardMask, PlayerId
from ..vocabulary import NO_CARD, UNBOUNDED
from .clauses import match_cards
from .identity import get_classes
from .selectors import get_colors, get_level, get_power, resolve_bound

_CLASS_GROUPS = 1 << Group.SAME_CLASS | 1 << Group.DIFFERENT_CLASSES
_COLOR_GROUPS = 1 << Group.SAME_COLOR | 1 << Group.DIFFERENT_COLORS
_NAME_GROUPS = 1 << Group.SAME_NAME | 1 << Group.DIFFERENT_NAMES
_TOTAL_GROUPS = 1 << Group.TOTAL_POWER | 1 << Group.TOTAL_LEVEL
_TOTAL_GROUPS |= 1 << Group.TOTAL_COST | 1 << Group.TOTAL_COUNT
_SAME_GROUPS = 1 << Group.SAME_CLASS | 1 << Group.SAME_COLOR
_SAME_GROUPS |= 1 << Group.SAME_NAME | 1 << Group.SAME_LEVEL
_SAME_GROUPS |= 1 << Group.SAME_POWER
_VALUE_GROUPS = 1 << Group.SAME_POWER | 1 << Group.DIFFERENT_POWERS | 1 << Group.DIFFERENT_COSTS
"""The groups whose keys are shared only if they are equal."""
_ERA_MASK = (1 << ERAS) - 1


@kernel
def _match_kinds(game: State, pool: CardPool, frame: Frame, kinds: Span, card: CardId) -> Bitmask:
    """Return a bit for each of the selectors `kinds` that `card` matches."""
    matches = 0
    for index in range(kinds.start, kinds.stop):
        selector = pool.terms[index].cards
        cards = match_cards(game, pool, frame, selector, get_owner(card), get_card_bit(card))
        matches |= int(cards != 0) << index - kinds.start
    return matches


@kernel
def _can_assign_kinds(
    game: State, pool: CardPool, frame: Frame, kinds: Span, owner: PlayerId, cards: CardMask
) -> bool:
    """Return whether each of `cards` can have its own kind, by Hall's condition."""
    kind_count, packed_matches = kinds.stop - kinds.start, 0
    if count_bits(cards) > kind_count:
        return False
    for card in iterate_bits(cards, owner * SLOTS):
        packed_matches = packed_matches << kind_count | _match_kinds(game, pool, frame, kinds, card)
    for subset in range(1, 1 << count_bits(cards)):
        matches = 0
        for index in iterate_bits(subset):
            matches |= packed_matches >> index * kind_count
        if count_bits(matches & (1 << kind_count) - 1) < count_bits(subset):
            return False
    return True


@kernel
def _get_key(
    game: State, pool: CardPool, frame: Frame, constraint: Constraint, card: CardId
) -> int:
    """Return the attribute of `card` that `constraint` tests: a bitmask, or else a value.

    Cards with equal keys are interchangeable. A class mask has the era in its lowest bits.
    """
    record, group = get_card_record(game, pool, card), constraint.group
    if group == Group.ONE_EACH:
        return _match_kinds(game, pool, frame, constraint.kinds, card)
    if has_bit(_VALUE_GROUPS, group):
        is_cost = group == Group.DIFFERENT_COSTS
        return 1 + (record.features.cost if is_cost else max(0, get_power(game, pool, card)))
    if has_bit(_CLASS_GROUPS, group):
        key = 0
        for era in range(ERAS):
            classes = get_classes(game, pool, card, era)
            key |= classes << ERAS | int(classes != 0) << era
        return key
    if has_bit(_COLOR_GROUPS, group):
        return get_colors(game.players[get_owner(card)], get_slot(card))
    if has_bit(_NAME_GROUPS, group):
        return get_copies(game.players[get_owner(card)], get_slot(card))
    if group == Group.TOTAL_POWER:
        return max(0, get_power(game, pool, card))
    if group == Group.TOTAL_COUNT:
        return 1
    if group == Group.TOTAL_COST:
        return record.features.cost
    level = get_level(game, pool, card)
    return level if group == Group.TOTAL_LEVEL else 1 << level


@kernel
def _is_shared(group: int, intersection: int) -> bool:
    """Return whether the `intersection` of several keys holds an attribute."""
    if has_bit(_CLASS_GROUPS, group):
        return intersection & _ERA_MASK != 0 and intersection > _ERA_MASK
    return intersection != 0


@kernel
def _sum_keys(
    game: State,
    pool: CardPool,
    frame: Frame,
    constraint: Constraint,
    owner: PlayerId,
    cards: CardMask,
) -> int:
    total = 0
    for card in iterate_bits(cards, owner * SLOTS):
        total += _get_key(game, pool, frame, constraint, card)
    return total


@kernel
def can_join_group(
    game: State, pool: CardPool, frame: Frame, constraint: Constraint, cards: CardMask, card: CardId
) -> bool:
    """Return whether `card` can be added to `cards`, ignoring a minimum total."""
    group, owner = constraint.group, get_owner(card)
    if group == Group.ONE_EACH:
        extended = cards | get_card_bit(card)
        return _can_assign_kinds(game, pool, frame, constraint.kinds, owner, extended)
    key = _get_key(game, pool, frame, constraint, card)
    if has_bit(_TOTAL_GROUPS, group):
        total = key + _sum_keys(game, pool, frame, constraint, owner, cards)
        return total <= resolve_bound(frame, constraint.max_total)
    is_same = has_bit(_SAME_GROUPS, group)
    for other in iterate_bits(cards, owner * SLOTS):
        other_key = _get_key(game, pool, frame, constraint, other)
        is_unequal = has_bit(_VALUE_GROUPS, group) and key != other_key
        intersection = 0 if is_unequal else key & other_key
        if is_same:
            key = intersection
        elif _is_shared(group, intersection):
            return False
    return not is_same or _is_shared(group, key)


@kernel
def reaches_min_total(
    game: State,
    pool: CardPool,
    frame: Frame,
    constraint: Constraint,
    owner: PlayerId,
    cards: CardMask,
) -> bool:
    if not has_bit(_TOTAL_GROUPS, constraint.group) or constraint.min_total == -UNBOUNDED:
        return True
    total = _sum_keys(game, pool, frame, constraint, owner, cards)
    return total >= resolve_bound(frame, constraint.min_total)


@kernel
def _find_by_key(
    game: State,
    pool: CardPool,
    frame: Frame,
    constraint: Constraint,
    owner: PlayerId,
    cards: CardMask,
    sign: int,
) -> CardId:
    """Return the card of `cards` with the smallest `sign * key`, or NO_CARD."""
    found, found_key = NO_CARD + 0, 0
    for card in iterate_bits(cards, owner * SLOTS):
        key = sign * _get_key(game, pool, frame, constraint, card)
        if found == NO_CARD or key < found_key:
            found, found_key = card, key
    return found


@kernel
def can_extend_group(
    game: State,
    pool: CardPool,
    frame: Frame,
    constraint: Constraint,
    owner: PlayerId,
    picked: CardMask,
    candidates: CardMask,
    min_count: int,
    max_count: int,
) -> bool:
    """Return whether `picked` and `min_count` to `max_count` `candidates` satisfy `constraint`.

    This is a depth-first search that adds cards in ascending key order, so `added` is its stack.
    """
    added, min_key = 0, 0
    while count_bits(added) < min_count or not reaches_min_total(
        game, pool, frame, constraint, owner, picked | added
    ):
        options = candidates & ~added if count_bits(added) < max_count else 0
        for card in iterate_bits(options, owner * SLOTS):
            if _get_key(game, pool, frame, constraint, card) < min_key or not can_join_group(
                game, pool, frame, constraint, picked | added, card
            ):
                options ^= get_card_bit(card)
        is_viable = options != 0 and count_bits(added | options) >= min_count
        if is_viable and reaches_min_total(
            game, pool, frame, constraint, owner, picked | added | options
        ):
            card = _find_by_key(game, pool, frame, constraint, owner, options, 1)
            min_key = _get_key(game, pool, frame, constraint, card)
        elif added:
            card = _find_by_key(game, pool, frame, constraint, owner, added, -1)
            min_key = _get_key(game, pool, frame, constraint, card) + 1
        else:
            return False
        added ^= get_card_bit(card)
    return True
