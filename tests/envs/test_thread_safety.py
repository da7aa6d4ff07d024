"""Games and envs that several threads share."""

import contextlib
import copy
import pickle
import sys
from concurrent.futures import ThreadPoolExecutor

import gymnasium as gym
import numpy as np
import pytest

from wixoss_env import Game, IllegalActionError, pettingzoo
from wixoss_env.sb3 import WixossVecEnv


def run_in_two_threads(function):
    """Return `function(0)` and `function(1)`, run concurrently with frequent thread switches."""
    switch_interval = sys.getswitchinterval()
    sys.setswitchinterval(1e-6)
    try:
        with ThreadPoolExecutor(2) as executor:
            return list(executor.map(function, range(2)))
    finally:
        sys.setswitchinterval(switch_interval)


def test_concurrent_observe_calls_return_the_requested_seat():
    game = Game(seed=0)
    expected = [{game.observe(seat).tobytes()} for seat in range(2)]
    assert (
        run_in_two_threads(lambda seat: {game.observe(seat).tobytes() for _ in range(20_000)})
        == expected
    )


def step_game(game):
    # The actions do not depend on the state, so any serialization has the same result.
    with contextlib.suppress(IllegalActionError):
        game.step(0)
    game.clone()


class FirstActionAgent:
    def act(self, decisions):
        return decisions.masks.argmax(axis=1)


def step_single_env(env):
    with contextlib.suppress(gym.error.ResetNeeded):
        env.step(0)
    env.action_masks()


def step_aec_env(env):
    with contextlib.suppress(ValueError):  # Raised once the game has ended.
        env.step(0)


def step_vector_env(envs):
    envs.step(np.zeros(envs.num_envs, int))


def reset_with_seed(env):
    if isinstance(env, WixossVecEnv):
        env.seed(0)
        env.reset()
    else:
        env.reset(seed=0)
    return env


def get_record_bytes(subject):
    return (subject.record if isinstance(subject, Game) else subject.batch.records).tobytes()


@pytest.mark.slow
@pytest.mark.filterwarnings("ignore::wixoss_env.IllegalActionWarning")
@pytest.mark.parametrize(
    ("create_subject", "step"),
    [
        (lambda: Game(seed=0), step_game),
        (
            lambda: reset_with_seed(gym.make("Wixoss-v0", opponent=FirstActionAgent())),
            step_single_env,
        ),
        (lambda: reset_with_seed(pettingzoo.env().unwrapped), step_aec_env),
        (lambda: reset_with_seed(gym.make_vec("Wixoss-v0", 512, threads=2)), step_vector_env),
        (lambda: reset_with_seed(gym.make_vec("WixossAttack-v0", 64)), step_vector_env),
        (lambda: reset_with_seed(WixossVecEnv(64)), step_vector_env),
    ],
    ids=["game", "env", "pettingzoo", "vector", "attack", "sb3"],
)
def test_concurrent_steps_equal_sequential_steps(create_subject, step):
    concurrent, sequential = create_subject(), create_subject()
    run_in_two_threads(lambda _: [step(concurrent) for _ in range(100)])
    for _ in range(200):
        step(sequential)
    assert get_record_bytes(concurrent) == get_record_bytes(sequential)


@pytest.mark.parametrize("copy_env", [copy.deepcopy, lambda env: pickle.loads(pickle.dumps(env))])
def test_a_copy_of_a_locked_env_is_unlocked(copy_env):
    env = reset_with_seed(gym.make("Wixoss-v0"))
    with env.batch.lock:
        duplicate = copy_env(env)
        assert any(run_in_two_threads(lambda _: duplicate.batch.lock.acquire(blocking=False)))
