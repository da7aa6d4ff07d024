"""Whole-game win rates of solver lines, from paired rollouts."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from wixoss_env import Agent, Game, IllegalActionError, load_agent
from wixoss_env.agent import AgentLike
from wixoss_env.batch import Batch, EnvIndices
from wixoss_env.engine.jit.records import allocate_records, view_as_bytes
from wixoss_env.engine.state import State
from wixoss_env.engine.vocabulary import NOBODY, Step
from wixoss_env.positions import PositionLike
from wixoss_env.serialization.player_records import SEED_COUNT, normalize_seed
from wixoss_env.shards import run_shards, split_range
from wixoss_env.spaces import Bytes
from wixoss_env.utils.cancellation import raise_if_cancelled

from ..statistics import Interval, compute_binomial_interval, compute_mean_interval
from .batch_solver import load_position, solve_many
from .lines import Line

DEFAULT_ROLLOUTS = 1000
MAX_ROLLOUTS = 1_000_000
DEFAULT_SHARD_SIZE = 1024
"""Rollouts per shard, unless the agent sets its own `games_at_once`."""
PLAN_BUDGET = 50_000
PLAN_SAMPLES = 100
"""The search limits of each later attack decision, which may differ in every rollout."""


class WinRate(NamedTuple):
    """The attacker's win rate. A truncated game counts as half a win."""

    rate: float
    interval: Interval
    lead: float
    """The paired difference from the first line's win rate."""
    lead_interval: Interval


@dataclass(frozen=True)
class _RolloutRunner:
    game: Game
    lines: Sequence[Line]
    agent: Agent
    order: Sequence[int] | None
    lrig: bool

    def _solve_actions(
        self, games: Any, env_indices: EnvIndices, observations: Bytes
    ) -> NDArray[np.int64]:
        """Return the solver's actions, solving once per distinct attacker observation."""
        keys = observations.view(f"V{observations.shape[1]}")[:, 0]
        _, first_indices, groups = np.unique(keys, return_index=True, return_inverse=True)
        solved = solve_many(
            games.take(env_indices[first_indices]),
            self.order,
            lrig=self.lrig,
            budget=PLAN_BUDGET,
            samples=PLAN_SAMPLES,
            threads=1,
        )
        return solved.positions["action"][groups]

    def _play_to_end(self, batch: Batch) -> NDArray[np.float64]:
        games, start = batch.records, self.game.record[0]
        while len(active := np.flatnonzero(games["step"] != Step.OVER)):
            raise_if_cancelled()
            results, actions = batch.observe(active), np.zeros(len(active), np.int64)
            is_attacking = (games["turn"] == start.turn) & (games["step"] <= Step.LRIG_ATTACK)
            uses_solver = is_attacking[active] & (results.outcomes["to_move"] == start.turn_player)
            if uses_solver.any():
                actions[uses_solver] = self._solve_actions(
                    games, active[uses_solver], results.observations[uses_solver]
                )
            if not uses_solver.all():
                actions[~uses_solver] = self.agent.act(
                    batch.get_decisions(results, active)[~uses_solver]
                )
            if batch.step(actions, active).outcomes["illegal_action"].any():
                raise IllegalActionError(f"the agent {self.agent!r} chose an illegal action")
        return np.where(games["winner"] == NOBODY, 0.5, games["winner"] == start.turn_player)

    def play_shard(self, seeds: list[int]) -> NDArray[np.float64]:
        """Return the attacker's scores, of shape (lines, seeds)."""
        start = self.game.record[0]
        viewer = self.game.to_move if start.decision.secret else start.turn_player
        determinizations = [self.game.resample(viewer, seed) for seed in seeds]
        batch = Batch(len(seeds), opponent=None, threads=1)
        records = allocate_records(State, len(seeds))
        scores = []
        for line in self.lines:
            for index, game in enumerate(map(Game.clone, determinizations)):
                for action in line.actions:
                    game.step(action)
                view_as_bytes(records)[index] = view_as_bytes(game.record)[0]
            batch.reset(seeds, position=records)
            scores.append(self._play_to_end(batch))
        return np.array(scores)


def win_rates(
    position: Game | PositionLike,
    lines: Sequence[Line],
    agent: AgentLike = "heuristic",
    rollouts: int = DEFAULT_ROLLOUTS,
    *,
    order: Sequence[int] | None = None,
    lrig: bool = True,
    seed: int = 0,
    progress: str | None = None,
) -> list[WinRate]:
    """Return a win rate for each of `lines`, from the same `rollouts` determinizations.

    The attacker follows the solver for the rest of this turn, under `order` and `lrig` as in
    `solve`. `agent` defends, then plays both seats. `progress` labels a progress bar on stderr.
    """
    if not 2 <= rollouts <= MAX_ROLLOUTS:
        raise ValueError(f"rollouts must be from 2 to {MAX_ROLLOUTS}, got {rollouts}")
    loaded_agent = load_agent(agent)
    seeds = np.random.default_rng(normalize_seed(seed)).integers(SEED_COUNT, size=rollouts).tolist()
    chunks = split_range(rollouts, getattr(loaded_agent, "games_at_once", DEFAULT_SHARD_SIZE))
    shards = run_shards(
        _RolloutRunner(load_position(position), lines, loaded_agent, order, lrig).play_shard,
        [seeds[chunk.start : chunk.stop] for chunk in chunks],
        workers=1 if isinstance(agent, Agent) else None,
        progress=progress,
    )
    scores, rates = np.hstack(shards), []
    for index, line_scores in enumerate(scores):
        rate, leads = float(line_scores.mean()), line_scores - scores[0]
        lead, mean_square = float(leads.mean()), float(np.square(leads).mean())
        lead_interval = (
            compute_mean_interval(lead, mean_square, rollouts) if index else Interval(0.0, 0.0)
        )
        rates.append(WinRate(rate, compute_binomial_interval(rate, rollouts), lead, lead_interval))
    return rates
