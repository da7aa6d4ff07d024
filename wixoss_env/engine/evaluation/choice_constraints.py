"""Constraints on the cards of one choice together, such as SIGNI of different levels."""

from ..bytecode import CardSetRegister, Group, Instruction, PickMode
from ..card_tables import CardPool
from ..jit.bitset import count_bits, iterate_bits
from ..jit.decorators import kernel
from ..jit.records import clear_record
from ..state import SLOTS, Frame, PlayerState, State, get_card_bit
from ..types import Bitmask, CardMask, PlayerId
from ..vocabulary import Color
from .ener import add_symbols, can_cover_cost
from .groups import can_extend_group, can_join_group, reaches_min_total
from .selectors import get_cards_by_color


@kernel
def _can_match_colors(player: PlayerState, cards: CardMask, colors: Bitmask) -> bool:
    """Return whether each of `colors` can be matched to a distinct card of `cards` that has it."""
    subset = colors
    while subset and count_bits(cards & get_cards_by_color(player, subset)) >= count_bits(subset):
        subset = subset - 1 & colors
    return not subset


@kernel
def _matches_paid_colors(game: State, frame: Frame, owner: PlayerId, cards: CardMask) -> bool:
    """Return whether `cards` have distinct colors, each matched by a distinct paid ener card."""
    player, cost = game.players[owner], frame.remaining_cost
    for colors in range(1 << Color.COLORLESS):
        if count_bits(colors) == count_bits(cards) and _can_match_colors(player, cards, colors):
            clear_record(cost)
            for color in iterate_bits(colors):
                add_symbols(cost, color, 1)
            if can_cover_cost(player, frame.registers[CardSetRegister.AFFECTED][owner], cost):
                return True
    return False


@kernel
def count_max_picks(
    game: State,
    pool: CardPool,
    frame: Frame,
    instruction: Instruction,
    owner: PlayerId,
    cards: CardMask,
) -> int:
    """Return how many of the candidates `cards` can join the picks so far, at most."""
    constraint, count = instruction.constraint, min(count_bits(cards), frame.remaining_picks)
    if constraint.group and constraint.group != Group.PAID_COLORS:
        picked = frame.registers[instruction.output_register][owner]
        while count and not can_extend_group(
            game, pool, frame, constraint, owner, picked, cards, count, count
        ):
            count -= 1
    return count


@kernel
def filter_by_group(
    game: State,
    pool: CardPool,
    frame: Frame,
    instruction: Instruction,
    owner: PlayerId,
    cards: CardMask,
) -> CardMask:
    """Return the subset of `cards` after whose pick the choice can still be completed."""
    constraint = instruction.constraint
    if not (constraint.group and cards):
        return cards
    picked, allowed = frame.registers[instruction.output_register][owner], 0
    min_count, max_count = 0, frame.remaining_picks - 1
    if instruction.mode != PickMode.UP_TO:
        min_count = count_max_picks(game, pool, frame, instruction, owner, cards) - 1
    for card in iterate_bits(cards, owner * SLOTS):
        card_bit = get_card_bit(card)
        extended, others = picked | card_bit, cards ^ card_bit
        if constraint.group == Group.PAID_COLORS:
            allowed |= card_bit if _matches_paid_colors(game, frame, owner, extended) else 0
        elif can_join_group(game, pool, frame, constraint, picked, card) and can_extend_group(
            game, pool, frame, constraint, owner, extended, others, min_count, max_count
        ):
            allowed |= card_bit
    return allowed


@kernel
def can_stop_picking(game: State, pool: CardPool, frame: Frame, instruction: Instruction) -> bool:
    """Return whether the picks so far reach the minimum total, or are none and need not."""
    picked, constraint = frame.registers[instruction.output_register], instruction.constraint
    if not (picked[0] | picked[1] or constraint.is_required):
        return True
    owner = int(picked[1] != 0)
    return reaches_min_total(game, pool, frame, constraint, owner, picked[owner])
