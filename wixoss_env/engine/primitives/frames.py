"""The stack of resolving abilities."""

from ..card_tables import CardPool
from ..jit.bitset import has_bit
from ..jit.decorators import kernel
from ..jit.records import clear_record
from ..state import MAX_DEPTH, Frame, State, get_zone
from ..types import AbilityId, CardId, CardMask, PlayerId
from ..vocabulary import NO_CARD, Zone


@kernel
def has_free_frame(game: State) -> bool:
    """Return whether another ability can start. If not, set `game.overflowed`."""
    if game.depth == MAX_DEPTH:
        game.overflowed = True
    return game.depth < MAX_DEPTH


@kernel
def push_frame(
    game: State, pool: CardPool, ability: AbilityId, controller: PlayerId, source: CardId
) -> Frame:
    """Begin resolving an ability, before whatever is resolving now. Skipped at `MAX_DEPTH`."""
    if not has_free_frame(game):
        return game.scratch
    frame = game.frames[game.depth]
    game.depth += 1
    clear_record(frame)
    frame.origin.ability = ability
    frame.origin.controller = controller
    frame.origin.source = source
    frame.origin.subject = frame.origin.other = frame.card = NO_CARD
    frame.instruction = pool.abilities[ability].code.start
    return frame


@kernel
def store_cards(frame: Frame, register: int, cards_0: CardMask, cards_1: CardMask) -> None:
    """Write to `register` the cards `cards_0` of player 0 and `cards_1` of player 1."""
    frame.registers[register][0], frame.registers[register][1] = cards_0, cards_1


@kernel
def is_source_on_field(game: State, frame: Frame) -> bool:
    """Return whether the source of `frame` is on the field, and has not left it and returned."""
    origin = frame.origin
    return get_zone(game, origin.source) == Zone.FIELD and not has_bit(origin.moved_mask, 0)
