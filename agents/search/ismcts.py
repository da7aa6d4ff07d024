"""The `ismcts` agent."""

import functools
from dataclasses import dataclass
from typing import ClassVar

import numpy as np
from numpy.typing import NDArray

from wixoss_env import Decisions
from wixoss_env.cards.registry import get_card_registry
from wixoss_env.engine.jit.records import allocate_records, get_dtype
from wixoss_env.engine.state import State
from wixoss_env.utils.cancellation import CancellationToken, run_interruptibly
from wixoss_env.utils.thread_pool import resolve_thread_count, run_in_threads

from .ismcts_tree import MctsWorkspace, search_games

MAX_PLAYOUTS = 10_000_000


@functools.cache
def _compile_search() -> None:
    """Compile on the calling thread, where Ctrl-C interrupts the compiler, with no games."""
    no_values = np.empty(0, np.int64)
    search_games(
        allocate_records(MctsWorkspace, 0),
        allocate_records(State, 0),
        get_card_registry().array,
        1,
        no_values,
        no_values,
    )


@dataclass(frozen=True)
class IsmctsAgent:
    """Information-set Monte Carlo tree search. A batch's decisions are split across threads."""

    playouts: int = 2000
    threads: int | None = None
    games_at_once: ClassVar[int] = 2

    def __post_init__(self) -> None:
        if not 1 <= self.playouts <= MAX_PLAYOUTS:
            raise ValueError(f"playouts must be from 1 to {MAX_PLAYOUTS}, got {self.playouts}")

    def act(self, decisions: Decisions) -> NDArray[np.int64]:
        # The search receives determinizations, so it cannot read the true hidden cards.
        states, seeds = decisions.worlds(decisions.seeds()), decisions.seeds()
        actions = np.empty(len(decisions), np.int64)

        pools = get_card_registry().array
        threads = min(resolve_thread_count(self.threads), len(decisions))

        def search_chunk(token: CancellationToken, chunk: slice) -> None:
            workspace, games = np.empty(1, get_dtype(MctsWorkspace)), states[chunk]
            with token.link_flag(workspace["cancelled"]):
                search_games(workspace, games, pools, self.playouts, seeds[chunk], actions[chunk])

        _compile_search()
        run_interruptibly(
            lambda token: run_in_threads(
                functools.partial(search_chunk, token), len(decisions), threads
            )
        )
        return actions
