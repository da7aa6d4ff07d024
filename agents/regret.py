"""An agent's regret in attack phases, measured against the solver."""

from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from wixoss_env.agent import AgentLike
from wixoss_env.attack_phases import PlayedPositions, collect_positions
from wixoss_env.batch import EnvIndices
from wixoss_env.engine.vocabulary import Step
from wixoss_env.envs.attack_batch import AttackBatch, PositionSources, load_phase_records

from .solver import solve_many
from .statistics import Estimate, mean_of, share_of

TOLERANCE = 1e-9
"""Regrets up to this value count as 0."""


@dataclass(frozen=True)
class Regret:
    """An agent's mean regret per attack phase, with 95% confidence intervals."""

    lethal: Estimate
    """Regret in the probability of winning this turn."""
    crushed: Estimate
    """Regret in the expected number of Life Cloth crushed."""
    mistakes: Estimate
    """The fraction of phases with positive regret in either."""
    exact: float
    """The fraction of decisions that the solver evaluated without sampling."""

    def __str__(self) -> str:
        return (
            f"lethal given up: {self.lethal:.2%}\n"
            f"Life Cloth given up: {self.crushed:.4f}\n"
            f"phases with a mistake: {self.mistakes:.1%}"
        )


def _is_attacking(records: Any, env_indices: EnvIndices) -> NDArray[np.bool_]:
    steps: NDArray[np.int8] = records["step"][env_indices]
    return steps <= Step.LRIG_ATTACK


def regret(
    agent: AgentLike,
    positions: PositionSources,
    opponent: AgentLike = "heuristic",
    *,
    seed: int = 0,
) -> Regret:
    """Play each of `positions` once with `agent`, as in `WixossAttack-v0`, and measure regret.

    A decision's regret is the solver's value of the best action minus that of the action taken; a
    phase's is the sum. Chance affects only which decisions arise against `opponent`.
    """
    records = load_phase_records(positions)
    position_count = len(records)
    game_ids = (
        positions.games if isinstance(positions, PlayedPositions) else np.arange(position_count)
    )
    batch = AttackBatch(max(1, position_count), opponent=opponent, positions=records)
    played = collect_positions(batch, batch.reset(seed, position=records), agent, _is_attacking)
    solutions = solve_many(played.records, seed=seed, progress="Solving")
    lines = solutions.lines
    chosen_lines = lines[lines["action"] == played.actions[lines["position"]]]
    lethal, crushed = (
        np.bincount(
            played.games, solutions.positions[metric] - chosen_lines[metric], position_count
        )
        for metric in ("lethal", "crushed")
    )
    return Regret(
        mean_of(lethal, game_ids),
        mean_of(crushed, game_ids),
        share_of(np.maximum(lethal, crushed) > TOLERANCE, game_ids),
        exact=1 - np.count_nonzero(~solutions.positions["exact"]) / max(1, len(played)),
    )
