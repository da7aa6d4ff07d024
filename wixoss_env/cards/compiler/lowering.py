"""Splits an operation that the engine runs as several instructions."""

from dataclasses import replace

from ...engine.bytecode import InstructionFlag, Op, RelativePlayer
from ...engine.vocabulary import Verb, Zone
from ..language.selectors import THIS_WAY
from ..model.abilities import Operation
from ..model.expressions import CardChoice, get_selector

_DECK_ENDS = (InstructionFlag.ON_TOP, InstructionFlag.AT_THE_BOTTOM)


def lower_operation(operation: Operation) -> list[Operation]:
    """Return `operation` as operations of one instruction each.

    An ARRANGE handles one owner's cards off the field. Other cards that go to an end of the deck
    are moved first, and then ordered there. Its operand is 1 if `who` orders all of them, and 0 if
    their owners do.
    """
    if operation.op != Op.ARRANGE or operation.cards is None:
        return [operation]
    cards, selector = operation.cards, get_selector(operation.cards)

    def assign_owner(arrangement: Operation, owner: RelativePlayer) -> Operation:
        return replace(
            arrangement, operand=owner, who=operation.who if operation.operand else owner
        )

    ends = tuple(flag for flag in operation.flags if flag in _DECK_ENDS)
    is_direct = len(selector.owners) == 1 and Zone.FIELD not in selector.zones
    if not ends or (is_direct and InstructionFlag.ON_TOP not in ends):
        return [assign_owner(operation, owner) for owner in selector.owners]
    move = replace(operation, op=Op.MOVE, mode=Zone.DECK, operand=0, flags=ends)
    if cards.is_single if isinstance(cards, CardChoice) else cards.is_single_reference:
        return [move]
    flags = tuple(flag for flag in operation.flags if flag not in _DECK_ENDS)
    in_place = Operation(Op.ARRANGE, Verb.ARRANGE, "", THIS_WAY.now_in(Zone.DECK), flags=flags)
    return [move, *(assign_owner(in_place, owner) for owner in selector.owners)]
