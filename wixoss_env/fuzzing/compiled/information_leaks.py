"""The information leak check: resampling hidden cards must not change the observation."""

from typing import Annotated

from ...engine.card_tables import CardPool
from ...engine.determinization import resample_state
from ...engine.encoding.observation import Observation, encode_observation
from ...engine.jit.bitset import iterate_bits
from ...engine.jit.decorators import kernel
from ...engine.jit.records import Byte, Record, get_dtype, view_as_record
from ...engine.state import PlayerState, State
from ...engine.types import PlayerId, Seed
from ...engine.vocabulary import Zone
from .faults import Fault
from .invariants import check_state

_OBSERVATION_BYTES = get_dtype(Observation).itemsize


class ObservationPair(Record):
    """Two observation buffers, as bytes for comparison."""

    actual: Annotated[list[Byte], _OBSERVATION_BYTES]
    resampled: Annotated[list[Byte], _OBSERVATION_BYTES]


@kernel
def _is_knowledge_preserved(player: PlayerState, resampled: PlayerState, viewer: PlayerId) -> bool:
    for slot in iterate_bits(player.known[viewer]):
        zone = player.zone[slot]
        if resampled.zone[slot] != zone or (
            zone > Zone.HAND and resampled.spot[slot] != player.spot[slot]
        ):
            return False
    return True


@kernel
def check_information_leak(
    game: State,
    pool: CardPool,
    scratch: State,
    buffers: ObservationPair,
    viewer: PlayerId,
    seed: Seed,
) -> int:
    resample_state(scratch, game, pool, viewer, seed)
    if check_state(scratch, pool):
        return Fault.RESAMPLE
    for owner in range(2):
        if not _is_knowledge_preserved(game.players[owner], scratch.players[owner], viewer):
            return Fault.RESAMPLE
    encode_observation(game, pool, viewer, view_as_record(buffers.actual, Observation))
    encode_observation(scratch, pool, viewer, view_as_record(buffers.resampled, Observation))
    for index in range(_OBSERVATION_BYTES):
        if buffers.actual[index] != buffers.resampled[index]:
            return Fault.LEAK
    return Fault.NONE
