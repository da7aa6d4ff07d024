"""The attack-order study: every fixed order against the solver, on sampled attack phases."""

import functools
import itertools
from collections.abc import Sequence

import numpy as np

from wixoss_env import STARTER_DECKS
from wixoss_env.agent import AgentLike
from wixoss_env.attack_phases import attack_phases
from wixoss_env.decks import DeckLike
from wixoss_env.engine.vocabulary import LANES

from ..solver import solve_many
from ..solver.search_driver import NO_LANE
from .datasets import Columns, StudyShard, build_context_columns, run_study
from .lanes import Lane, classify_lanes, get_lane_powers

ORDERS = np.array(list(itertools.permutations(range(LANES))))
_METRICS = ("lethal", "crushed")
_solve_positions = functools.partial(solve_many, samples=10, threads=1)
"""Few samples, since a study of small differences can use only exact rows."""


def _measure_shard(shard: StudyShard, agent: AgentLike) -> Columns:
    decks = (shard.decks, shard.decks)
    phases = attack_phases(
        len(shard.games), *decks, agent, agent, start="signi_attack", seed=shard.seed
    )
    kinds = classify_lanes(phases.records)
    # Orders that differ only in lanes that cannot attack are one order, and are scored once.
    cannot_attack = kinds[:, ORDERS] == Lane.NO_ATTACK
    orders = np.where(cannot_attack, NO_LANE, ORDERS)
    orders = np.take_along_axis(orders, np.argsort(cannot_attack, kind="stable"), -1)
    rows = np.repeat(np.arange(len(phases)), len(ORDERS))
    queries = np.column_stack([rows, orders.reshape(-1, LANES)])
    distinct, inverse = np.unique(queries, axis=0, return_inverse=True)
    scored = _solve_positions(phases.records.take(distinct[:, 0]), distinct[:, 1:]).positions
    fixed = scored[inverse.reshape(-1, len(ORDERS))]
    best = _solve_positions(phases.records).positions
    return (
        build_context_columns(shard, phases)
        | {"lanes": kinds, "powers": get_lane_powers(phases.records)}
        | {"exact": best["exact"] & fixed["exact"].all(axis=1)}
        | {metric: best[metric] for metric in _METRICS}
        | {f"{metric}_by_order": fixed[metric] for metric in _METRICS}
    )


def order_study(
    games: int,
    decks: Sequence[DeckLike] = STARTER_DECKS,
    agent: AgentLike = "heuristic",
    *,
    seed: int = 0,
    ray: str | None = None,
) -> Columns:
    """Return one row per attack phase of one player, taken after both players' ARTS.

    `agent` plays both seats of `games` games, each between two of `decks`. Besides the context
    columns, `lanes` and `powers` describe the three attackers, `lethal` and `crushed` are the
    solver's optimum, and `lethal_by_order` and `crushed_by_order` have one column per entry of
    `ORDERS`, in which every SIGNI that can attack does, and then the LRIG. The few rows that are
    not `exact` hold only rough estimates.
    """
    return run_study(functools.partial(_measure_shard, agent=agent), games, decks, seed, ray)
