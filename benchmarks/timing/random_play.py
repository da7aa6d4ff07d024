"""Uniform random play through each standard API, shared by this package and the baselines.

A first pass samples the actions. Only their replay is timed, including every observation, mask
and reset.
"""

import random
from collections.abc import Callable
from typing import Any

import numpy as np

Workload = Callable[[], int]

DECISION_COUNT = 20_000
"""Decisions per round in a non-batched environment."""


def get_step_count(batch_size: int) -> int:
    """Return enough steps for every game to end, and for a small batch to be measurable."""
    return min(DECISION_COUNT, max(200, 400_000 // batch_size))


def sample_legal_actions(masks: Any, generator: np.random.Generator) -> Any:
    env_indices, actions = np.divmod(np.flatnonzero(masks.view(bool)), masks.shape[1])
    counts = np.bincount(env_indices)
    return actions[counts.cumsum() - 1 - generator.integers(counts)]


def prepare_gymnasium_replay(env: Any) -> Workload:
    env.action_space.seed(0)
    (_, info), actions = env.reset(seed=0), []
    for _ in range(DECISION_COUNT):
        actions.append(int(env.action_space.sample(info.get("action_mask"))))
        _, _, terminated, truncated, info = env.step(actions[-1])
        if terminated or truncated:
            _, info = env.reset()

    def replay() -> int:
        env.reset(seed=0)
        for action in actions:
            _, _, terminated, truncated, _ = env.step(action)
            if terminated or truncated:
                env.reset()
        return len(actions)

    return replay


def prepare_pettingzoo_replay(env: Any) -> Workload:
    choose, actions = random.Random(0).choice, []
    env.reset(seed=0)
    while len(actions) < DECISION_COUNT // 4:
        observation, _, terminated, truncated, _ = env.last()
        legal = (
            [None]
            if terminated or truncated
            else np.flatnonzero(observation["action_mask"]).tolist()
        )
        actions.append(choose(legal))
        env.step(actions[-1])
        if not env.agents:
            env.reset()

    def replay() -> int:
        env.reset(seed=0)
        for action in actions:
            env.last()
            env.step(action)
            if action is None and not env.agents:
                env.reset()
        return len(actions) - actions.count(None)

    return replay
