"""Recording which abilities have fired."""

from typing import Annotated

from ...engine.card_tables import MAX_POOL_ABILITIES
from ...engine.jit.decorators import kernel
from ...engine.jit.records import Byte, Record
from ...engine.primitives.event_log import TRACE_EVENT
from ...engine.state import MAX_LOG_ENTRIES, State


class Coverage(Record):
    fired: Annotated[list[Byte], MAX_POOL_ABILITIES, "by ability id"]


@kernel
def record_traced_abilities(game: State, coverage: Coverage) -> None:
    """Mark the abilities that the engine has traced in the event log."""
    for index in range(min(game.log_count, MAX_LOG_ENTRIES)):
        if game.log[index].event == TRACE_EVENT:
            coverage.fired[game.log[index].amount] = True
