"""Solving of many positions in one call."""

from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from wixoss_env import Game
from wixoss_env.engine.encoding.actions import ACTIONS
from wixoss_env.envs.attack_batch import PositionSources, load_phase_records
from wixoss_env.positions import PositionLike
from wixoss_env.shards import run_shards, split_range

from .core.search_records import MAX_CHOICES, SolverTask
from .search_driver import (
    DEFAULT_BUDGET,
    DEFAULT_SAMPLES,
    ROUNDING_DIGITS,
    SearchLimits,
    build_attack_orders,
    run_solver,
)

SHARD_SIZE = 256
_METRICS = ("lethal", "crushed", "ener")
_COMMON_FIELDS = [(name, np.float64) for name in _METRICS] + [
    ("exact", np.bool_),
    ("action", np.int64),
]
POSITION_DTYPE = np.dtype([*_COMMON_FIELDS, ("nodes", np.int64)])
LINE_DTYPE = np.dtype([*_COMMON_FIELDS, ("position", np.int64)])


@dataclass(frozen=True)
class Solutions:
    """Two NumPy record arrays, which `pandas.DataFrame` accepts directly."""

    positions: np.recarray
    """One row per position: lethal, crushed, ener, exact, best action and nodes searched."""
    lines: np.recarray
    """One row per root action: lethal, crushed, ener, exact, action, and its position's index."""

    def by_action(self, name: str) -> NDArray[np.float64]:
        """Return `"lethal"`, `"crushed"` or `"ener"` by position and action, NaN if illegal."""
        values = np.full((len(self.positions), ACTIONS), np.nan)
        values[self.lines["position"], self.lines["action"]] = self.lines[name]
        return values


def load_position(position: Game | PositionLike) -> Game:
    return position if isinstance(position, Game) else Game.from_position(position, 0)


def _build_result_tables(results: Any, first_index: int) -> tuple[Any, Any]:
    rows, columns = np.nonzero(np.arange(MAX_CHOICES) < results["count"][:, np.newaxis])
    root_lines = results["lines"][rows, columns]
    positions, lines = np.empty(len(results), POSITION_DTYPE), np.empty(len(root_lines), LINE_DTYPE)
    for name in _METRICS:
        positions[name] = results["mean"][name].round(ROUNDING_DIGITS)
        lines[name] = root_lines["mean"][name].round(ROUNDING_DIGITS)
    lines["action"], lines["exact"] = root_lines["action"], root_lines["samples"] == 0
    lines["position"] = first_index + rows
    positions["action"] = results["lines"]["action"][np.arange(len(results)), results["best"]]
    positions["exact"] = np.bincount(rows, ~lines["exact"], len(results)) == 0
    positions["nodes"] = results["nodes"]
    return positions, lines


def solve_many(
    positions: PositionSources,
    orders: ArrayLike | None = None,
    *,
    lrig: bool = True,
    own_hand: bool = False,
    play_out: bool = False,
    budget: int = DEFAULT_BUDGET,
    samples: int = DEFAULT_SAMPLES,
    seed: int = 0,
    threads: int | None = None,
    progress: str | None = None,
) -> Solutions:
    """Run `solve` on each of `positions`: games, positions, `State` records or `attack_phases`.

    `orders` is one order for all, or one row of lanes per position, padded with -1. `progress`
    labels a progress bar on stderr. `threads` does not affect the results. With `play_out`, exact
    lines are also evaluated by rollouts on sampled determinizations, as a check.
    """
    games, limits = load_phase_records(positions), SearchLimits(budget, samples, seed)
    attack_orders = build_attack_orders(orders, lrig, len(games))
    if own_hand and play_out:
        raise ValueError("play_out=True resamples the defender's hand, so own_hand must be False")
    task = SolverTask.SOLVE_FOR_MOVER if own_hand else SolverTask.SOLVE
    if play_out:
        task = SolverTask.PLAY_OUT

    def solve_shard(shard: range) -> tuple[Any, Any]:
        rows = slice(shard.start, shard.stop)
        return _build_result_tables(
            run_solver(task, games[rows], attack_orders[rows], limits), shard.start
        )

    shards = split_range(len(games), SHARD_SIZE)
    if len(shards) <= 1:
        shard_tables = [solve_shard(range(len(games)))]
    else:
        shard_tables = run_shards(solve_shard, shards, workers=threads, progress=progress)
    return Solutions(
        *(np.concatenate(tables).view(np.recarray) for tables in zip(*shard_tables, strict=True))
    )
