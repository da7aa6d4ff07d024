"""Random play through each interface of this package."""

import random

import gymnasium as gym
import numpy as np

import wixoss_env
from wixoss_env.playouts import playouts
from wixoss_env.spaces import ACTIONS, OBSERVATION_SIZE

from .deck_lists import get_deck_kwargs, list_matchups
from .random_play import (
    Workload,
    get_step_count,
    prepare_gymnasium_replay,
    prepare_pettingzoo_replay,
    sample_legal_actions,
)

BATCH_SIZE = 1024
MATCHUP_COUNT = 100


def prepare_vector_env(
    deck_set: str, batch_size: int = BATCH_SIZE, opponent: str | None = None
) -> Workload:
    envs = gym.make_vec("Wixoss-v0", batch_size, opponent=opponent, **get_deck_kwargs(deck_set))
    _, info = envs.reset(seed=0)
    generator, actions = np.random.default_rng(0), []
    reset_count = ended_count = 0
    for _ in range(get_step_count(batch_size)):
        actions.append(sample_legal_actions(info["action_mask"], generator))
        _, _, terminated, truncated, info = envs.step(actions[-1])
        reset_count += ended_count
        ended_count = np.count_nonzero(terminated | truncated)

    def replay() -> int:
        _held = envs.reset(seed=0)  # A caller still holds each observation during the next step.
        for batch in actions:
            _held = envs.step(batch)
        return len(actions) * batch_size - reset_count  # An autoreset step is not a decision.

    return replay


def prepare_sb3_env(deck_set: str) -> Workload:
    envs, actions = wixoss_env.sb3.WixossVecEnv(BATCH_SIZE, **get_deck_kwargs(deck_set)), []
    envs.seed(0)
    envs.reset()
    for step in range(get_step_count(BATCH_SIZE)):
        actions.append(sample_legal_actions(envs.action_masks(), np.random.default_rng(step)))
        envs.step(actions[-1])

    def replay() -> int:
        envs.seed(0)
        _held = envs.reset()
        for batch in actions:
            _held = envs.step(batch)
        return len(actions) * BATCH_SIZE

    return replay


def prepare_single_env(deck_set: str) -> Workload:
    return prepare_gymnasium_replay(gym.make("Wixoss-v0", **get_deck_kwargs(deck_set)))


def prepare_pettingzoo_env(deck_set: str) -> Workload:
    return prepare_pettingzoo_replay(wixoss_env.pettingzoo.env(**get_deck_kwargs(deck_set)))


def prepare_game(deck_set: str) -> Workload:
    pairs = list_matchups(deck_set, MATCHUP_COUNT)

    def play() -> int:
        choose, decision_count = random.Random(0).choice, 0
        for seed, pair in enumerate(pairs):
            state = wixoss_env.Game(*pair, seed)
            while not state.over:
                state.observe(state.to_move)
                state.step(choose(state.legal_actions()))
                decision_count += 1
        return decision_count

    return play


def prepare_playouts(deck_set: str) -> Workload:
    pairs = list_matchups(deck_set, MATCHUP_COUNT // 2)
    return lambda: sum(playouts(400, pair, seed=0).decisions for pair in pairs)


def prepare_zero_fill() -> Workload:
    """Prepare a lower bound: writing a batch's observations and masks once, with no rules."""
    outputs = np.empty((2, BATCH_SIZE, OBSERVATION_SIZE + ACTIONS), np.uint8)

    def fill_zeros() -> int:
        for step in range(get_step_count(BATCH_SIZE)):
            outputs[step % len(outputs)].fill(0)
        return get_step_count(BATCH_SIZE) * BATCH_SIZE

    return fill_zeros
