"""Baseline environments, each in its fastest known configuration."""

import random

import gymnasium as gym
import jax
import numpy as np
import pettingzoo
import pgx
import pyspiel
import rlcard
from open_spiel.python.observation import make_observation
from pgx.experimental import auto_reset

from .random_play import (
    DECISION_COUNT,
    Workload,
    get_step_count,
    prepare_gymnasium_replay,
    prepare_pettingzoo_replay,
    sample_legal_actions,
)


def prepare_pgx_leduc(batch_size: int) -> Workload:
    """Donated buffers and synchronous dispatch are no faster; JAX's other PRNGs are slower."""
    env, key = pgx.make("leduc_holdem"), jax.random.PRNGKey(0)
    initial_state = jax.jit(jax.vmap(env.init))(jax.random.split(key, batch_size))
    step = jax.jit(jax.vmap(auto_reset(env.step, env.init)))
    state, moves, generator = initial_state, [], np.random.default_rng(0)
    step_count = get_step_count(batch_size) // 4  # Its episodes are short.
    for keys in jax.random.split(key, (step_count, batch_size)):
        actions = sample_legal_actions(np.asarray(state.legal_action_mask), generator)
        moves.append((jax.numpy.asarray(actions), keys))
        state = step(state, *moves[-1])

    def replay() -> int:
        state = initial_state
        for actions, keys in moves:
            state = step(state, actions, keys)
            np.asarray(state.observation), np.asarray(state.legal_action_mask)
        return len(moves) * batch_size

    return replay


def prepare_open_spiel(name: str) -> Workload:
    """An observer that fills one array is twice as fast as `observation_tensor`."""
    game = pyspiel.load_game(name)
    observer = make_observation(game)

    def play() -> int:
        choose, decision_count = random.Random(0).choice, 0
        while decision_count < DECISION_COUNT:
            state = game.new_initial_state()
            while not state.is_terminal():
                if (player := state.current_player()) >= 0:
                    observer.set_from(state, player)
                    decision_count += 1
                state.apply_action(choose(state.legal_actions()))
        return decision_count

    return play


def prepare_rlcard_uno() -> Workload:
    env = rlcard.make("uno", {"seed": 0})

    def play() -> int:
        choose, decision_count = random.Random(0).choice, 0
        while decision_count < DECISION_COUNT:
            state, _ = env.reset()
            while not env.is_over():
                state, _ = env.step(choose(list(state["legal_actions"])))
                decision_count += 1
        return decision_count

    return play


def prepare_cart_pole() -> Workload:
    return prepare_gymnasium_replay(gym.make("CartPole-v1"))


def prepare_texas_holdem() -> Workload:
    return prepare_pettingzoo_replay(pettingzoo.make("aec", "classic/texas_holdem-v4"))
