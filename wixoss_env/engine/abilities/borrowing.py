"""The changes by which a unit has the abilities, names, LRIG types or colors of other cards."""

from ..bytecode import Change, Instruction
from ..card_tables import MAX_LRIG_TYPES, CardPool
from ..evaluation.identity import get_current_definition
from ..evaluation.selectors import get_colors, read_registers
from ..jit.bitset import has_bit, iterate_bits
from ..jit.decorators import kernel
from ..state import SLOTS, State, get_card_record, get_owner, get_slot, get_spot
from ..types import Bitmask, CardId
from ..vocabulary import Zone
from .changes import change_card
from .unit_reset import add_ability


@kernel
def _copy_abilities(
    game: State, pool: CardPool, borrower: CardId, lender: CardId, kinds: Bitmask
) -> None:
    """Give the unit of `borrower` the printed abilities of `lender` whose kind is in `kinds`."""
    abilities = get_card_record(game, pool, lender).abilities
    player, spot = game.players[get_owner(borrower)], get_spot(game, borrower)
    player.modified_spots |= 1 << spot
    for ability in range(abilities.start, abilities.stop):
        record = pool.abilities[ability]
        if has_bit(kinds, record.kind) and not record.is_soul_ability:
            add_ability(game, pool, player, spot, ability)
            game.layers |= 0 if record.zones else record.layers


@kernel
def _copy_attribute(
    game: State, pool: CardPool, change: int, borrower: CardId, lender: CardId
) -> None:
    definition_id = get_current_definition(game, lender)
    if change == Change.BORROW_NAMES:
        change_card(game, pool, borrower, Change.ADD_NAME, definition_id, 0)
    elif change == Change.BORROW_COLORS:
        for color in iterate_bits(get_colors(game.players[get_owner(lender)], get_slot(lender))):
            change_card(game, pool, borrower, Change.ADD_COLOR, color, 0)
    else:
        for index in range(MAX_LRIG_TYPES):
            lrig_type = pool.cards[definition_id].lrig_types[index]
            if lrig_type:
                change_card(game, pool, borrower, Change.ADD_LRIG_TYPE, lrig_type, 0)


@kernel
def borrow_from(
    game: State, pool: CardPool, instruction: Instruction, lender: CardId, value: int
) -> None:
    """Apply the change of `instruction` to the units in the registers of its `operand`."""
    for owner in range(2):
        borrowers = read_registers(game, game.scratch, instruction.operand, owner)
        for card in iterate_bits(borrowers & game.players[owner].zones[Zone.FIELD], owner * SLOTS):
            if instruction.mode == Change.BORROW_ABILITIES:
                _copy_abilities(game, pool, card, lender, value)
            else:
                _copy_attribute(game, pool, instruction.mode, card, lender)
