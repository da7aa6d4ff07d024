"""Handler of DECLARE for lanes, which `Likeness.NOTED_LANE` then reads."""

from ..bytecode import Instruction, InstructionFlag, PickMode, RelativePlayer
from ..card_tables import CardPool
from ..evaluation.expressions import evaluate_amount
from ..evaluation.selectors import resolve_player
from ..jit.bitset import has_bit, iterate_bits
from ..jit.decorators import kernel
from ..primitives.decisions import (
    is_answered,
    offer_action,
    offer_range,
    open_decision,
    take_answer,
)
from ..primitives.event_log import log_detail
from ..state import Frame, State
from ..vocabulary import ALL_LANES, LANES, NO_CARD, NO_MARKER, Action, Event, Marker, Prompt


@kernel
def declare_lanes(game: State, pool: CardPool, frame: Frame, instruction: Instruction) -> bool:
    """Have the controller pick `terms` lanes of the owners of `cards`; if `operand`, empty ones.

    The stored value gets bit `LANES * RelativePlayer + lane` for each. `group` is the `PickMode`.
    With REMOVING, each lane loses its markers.
    """
    if not frame.in_progress:
        frame.stored_value = 0
        frame.remaining_picks = min(evaluate_amount(game, pool, frame, instruction.terms), LANES)
    elif is_answered(game):
        choice = take_answer(game)
        if choice == Action.PASS:
            return True
        who, lane = divmod(choice - Action.MY_SPOT, Action.THEIR_SPOT - Action.MY_SPOT)
        frame.stored_value |= 1 << LANES * who + lane
        frame.remaining_picks -= 1
        if has_bit(instruction.flag_mask, InstructionFlag.REMOVING):
            game.players[resolve_player(frame, who)].markers[lane] &= 1 << Marker.MAGIC_BOX
            game.stale = True
        log_detail(game, Event.LANE_IS_MARKED, resolve_player(frame, who), NO_CARD, NO_MARKER, lane)
    if frame.remaining_picks <= 0:
        return True
    open_decision(game, frame.origin.controller, Prompt.ZONE, frame.origin.source)
    game.decision.verb, game.decision.remaining_count = instruction.verb, frame.remaining_picks
    for who in iterate_bits(instruction.cards.owners):
        lanes = ALL_LANES & ~(frame.stored_value >> LANES * who)
        lanes &= ~game.players[resolve_player(frame, who)].occupied if instruction.operand else -1
        offer_range(game, Action.MY_SPOT if who == RelativePlayer.YOU else Action.THEIR_SPOT, lanes)
    if game.decision.actions and instruction.group == PickMode.UP_TO:
        offer_action(game, Action.PASS)
    return not game.decision.actions
