"""Validation of solver arguments, and the call into the compiled search."""

import functools
import threading
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from wixoss_env.cards.registry import get_card_registry
from wixoss_env.engine.jit.records import allocate_records
from wixoss_env.engine.state import State
from wixoss_env.engine.vocabulary import LANES, Spot
from wixoss_env.serialization.player_records import SEED_COUNT, normalize_seed
from wixoss_env.utils.cancellation import CancellationToken, run_interruptibly

from .core.entry_points import run_tasks
from .core.search_records import AttackOrder, SearchResult, SolverTask, SolverWorkspace
from .core.transposition_table import get_solver_constants

DEFAULT_BUDGET = 400_000
DEFAULT_SAMPLES = 500
MAX_BUDGET = 10**9
MAX_SAMPLES = 10**6
NO_LANE = -1
ROUNDING_DIGITS = 12
"""Values are rounded, so that they do not depend on floating-point summation order."""


class _ThreadWorkspace(threading.local):
    """About 70 MB of address space per thread. A search touches only the pages that it needs."""

    def __init__(self) -> None:
        self.searches = allocate_records(SolverWorkspace)
        self.searches["constants"] = get_solver_constants()


workspace = _ThreadWorkspace()


@dataclass(frozen=True)
class SearchLimits:
    budget: int = DEFAULT_BUDGET
    samples: int = DEFAULT_SAMPLES
    seed: int = 0

    def __post_init__(self) -> None:
        if not 1 <= self.budget <= MAX_BUDGET:
            raise ValueError(f"budget must be from 1 to {MAX_BUDGET} nodes, got {self.budget}")
        if not 2 <= self.samples <= MAX_SAMPLES:
            raise ValueError(f"samples must be from 2 to {MAX_SAMPLES}, got {self.samples}")


def build_attack_orders(orders: ArrayLike | None, lrig: bool, count: int) -> Any:
    """Return `count` `AttackOrder` records, from one row of lanes or one row per position."""
    records = allocate_records(AttackOrder, count)
    if orders is None:
        if not lrig:
            raise ValueError("lrig=False needs an order for the SIGNI, got order=None")
        return records
    lanes = np.atleast_2d(orders)
    if lanes.ndim > 2 or len(lanes) not in (1, count):
        raise ValueError(f"orders must have 1 or {count} rows, got shape {lanes.shape}")
    sorted_lanes = np.sort(lanes)
    if (
        lanes.shape[1] > LANES
        or not np.isin(lanes, range(NO_LANE, LANES)).all()
        or ((sorted_lanes[:, 1:] == sorted_lanes[:, :-1]) & (sorted_lanes[:, 1:] != NO_LANE)).any()
    ):
        raise ValueError(f"order must list lanes 0 to {LANES - 1}, each at most once, got {orders}")
    records["fixed"], records["spots"] = True, NO_LANE
    records["spots"][:, : lanes.shape[1]] = lanes
    records["spots"][:, Spot.LRIG] = Spot.LRIG if lrig else NO_LANE
    return records


@functools.cache
def _compile_search() -> None:
    """Compile on the calling thread, where Ctrl-C interrupts the compiler, by solving no games."""
    games, orders, results = (
        allocate_records(record, 0) for record in (State, AttackOrder, SearchResult)
    )
    run_tasks(
        workspace.searches, get_card_registry().array, int(SolverTask.SOLVE), games, orders, results
    )


def run_solver(task: SolverTask, games: Any, orders: Any, limits: SearchLimits) -> Any:
    """Return a `SearchResult` for each of `games`, using this thread's workspace."""
    searches, results = workspace.searches, allocate_records(SearchResult, len(games))
    searches["budget"], searches["samples"] = limits.budget, limits.samples
    searches["seed"] = normalize_seed(limits.seed) * MAX_SAMPLES % (SEED_COUNT - MAX_SAMPLES)
    pools = get_card_registry().array

    def run_search(token: CancellationToken) -> None:
        with token.link_flag(searches["cancelled"]):
            run_tasks(searches, pools, int(task), games, orders, results)

    _compile_search()
    run_interruptibly(run_search)
    return results
