"""Handlers of the instructions that exchange cards or turn them over. None opens a decision."""

from ..bytecode import CardSetRegister, Instruction, InstructionFlag, Op
from ..card_tables import CardPool
from ..jit.bitset import count_bits, has_bit, iterate_bits
from ..jit.decorators import kernel
from ..primitives.frames import store_cards
from ..primitives.visibility import reveal_card
from ..rules.face_down import turn_face_down, turn_face_up
from ..rules.field import enter_field, filter_allowed_lanes, filter_enterable, get_replacing_signi
from ..rules.zones import can_leave, move_card
from ..state import SLOTS, Frame, State, get_card_bit, get_first_card, get_owner, get_spot, get_zone
from ..types import CardId
from ..vocabulary import LANES, Zone
from .card_ops import select_affected
from .lane_ops import swap_spots


@kernel
def _swap_with_signi(
    game: State, pool: CardPool, instruction: Instruction, signi: CardId, card: CardId
) -> bool:
    """Exchange `signi` with `card`, which is off the field, if that can enter its lane."""
    owner, lane = get_owner(signi), get_spot(game, signi)
    player = game.players[owner]
    if lane >= LANES or not filter_allowed_lanes(game, pool, card, 1 << lane):
        return False
    cards = get_card_bit(card) & ~player.card_index.rise_cards
    if not filter_enterable(game, pool, owner, cards & get_replacing_signi(player, 1 << lane)):
        return False
    if not move_card(game, pool, signi, get_zone(game, card)):
        return False
    reveal_card(game, card)
    has_enter = not has_bit(instruction.flag_mask, InstructionFlag.WITHOUT_ENTER)
    enter_field(game, pool, card, lane, has_enter)
    return True


@kernel
def _swap_cards(
    game: State, pool: CardPool, instruction: Instruction, first: CardId, second: CardId
) -> bool:
    first_zone, second_zone = get_zone(game, first) + 0, get_zone(game, second) + 0
    if first_zone == Zone.FIELD and second_zone == Zone.FIELD:
        if max(get_spot(game, first), get_spot(game, second)) >= LANES:
            return False
        swap_spots(game, pool, get_owner(first), get_spot(game, first), get_spot(game, second))
        return True
    if first_zone == Zone.FIELD:
        return _swap_with_signi(game, pool, instruction, first, second)
    if second_zone == Zone.FIELD:
        return _swap_with_signi(game, pool, instruction, second, first)
    return (
        can_leave(game, pool, second, first_zone)
        and move_card(game, pool, first, second_zone)
        and move_card(game, pool, second, first_zone)
    )


@kernel
def execute_swap(game: State, pool: CardPool, frame: Frame, instruction: Instruction) -> bool:
    """Exchange two selected cards of one player. AFFECTED holds both, or else is empty."""
    cards_0 = select_affected(game, pool, frame, instruction, 0)
    cards_1 = select_affected(game, pool, frame, instruction, 1)
    owner, cards = int(cards_1 != 0), cards_0 | cards_1
    store_cards(frame, CardSetRegister.AFFECTED, 0, 0)
    if count_bits(cards) == 2 and not (cards_0 and cards_1):
        first, second = get_first_card(cards, owner), get_first_card(cards & cards - 1, owner)
        if _swap_cards(game, pool, instruction, first, second):
            store_cards(frame, CardSetRegister.AFFECTED, cards_0, cards_1)
    return True


@kernel
def execute_turn_over(game: State, pool: CardPool, frame: Frame, instruction: Instruction) -> bool:
    """Turn the selected cards face down or face up. AFFECTED holds those that were turned."""
    affected = frame.registers[CardSetRegister.AFFECTED]
    cards_0 = select_affected(game, pool, frame, instruction, 0)
    affected[0], affected[1] = cards_0, select_affected(game, pool, frame, instruction, 1)
    for owner in range(2):
        for card in iterate_bits(affected[owner], owner * SLOTS):
            if instruction.op == Op.TURN_FACE_DOWN:
                turn_face_down(game, pool, card, instruction.mode)
                is_turned = get_zone(game, card) == instruction.mode
            else:
                is_turned = not has_bit(game.players[owner].occupied, get_spot(game, card))
                if is_turned:
                    turn_face_up(game, pool, card)
            if not is_turned:
                affected[owner] ^= get_card_bit(card)
    return True
