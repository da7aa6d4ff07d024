"""The Gymnasium environment and its vector environment."""

import copy
import pickle
import warnings

import gymnasium as gym
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env, data_equivalence
from gymnasium.vector import AutoresetMode
from support.actions import NO
from support.cards import KUKRI
from support.scenario import Scenario

from wixoss_env import (
    STARTER_DECKS,
    Action,
    IllegalActionError,
    IllegalActionWarning,
    decode,
    load_agent,
)
from wixoss_env.batch import MIN_GAMES_PER_THREAD, Batch
from wixoss_env.engine.state import TURN_LIMIT
from wixoss_env.engine.vocabulary import Step
from wixoss_env.sb3 import WixossVecEnv
from wixoss_env.spaces import ACTIONS

ANY_DECKS = {"deck": STARTER_DECKS, "opponent_deck": STARTER_DECKS}
ILLEGAL = Action.YES
"""Never legal in the mulligan."""

pytestmark = pytest.mark.filterwarnings("ignore::wixoss_env.IllegalActionWarning")


def create_env(**options):
    return gym.make("wixoss_env:Wixoss-v0", **options)


def create_vector_env(num_envs, **options):
    return gym.make_vec("wixoss_env:Wixoss-v0", num_envs, **options)


def choose_actions(observations, masks):
    """Return a legal action per game that depends only on its observation."""
    ranks = observations.sum(-1, dtype=int) % masks.sum(-1, dtype=int)
    return (masks.cumsum(-1) > ranks[..., np.newaxis]).argmax(-1)


class PassingAgent:
    """An agent that passes whenever it may."""

    def act(self, decisions):
        return decisions.masks.argmax(1)


class WrappedAgent:
    """An agent that the environment cannot recognise as a compiled bot."""

    def __init__(self, name):
        self.act = load_agent(name).act


def test_gymnasiums_checker_passes():
    with warnings.catch_warnings(action="error", category=IllegalActionWarning):
        check_env(create_env().unwrapped)


def test_a_game_has_one_reward_at_its_end_and_only_real_choices():
    env = create_env(opponent="random")
    for seed in range(5):
        observation, info = env.reset(seed=seed)
        terminated = False
        while not terminated:
            assert info["action_mask"].sum() > 1
            assert (env.get_wrapper_attr("action_masks")() == info["action_mask"]).all()
            action = env.action_space.sample(info["action_mask"])
            observation, reward, terminated, truncated, info = env.step(action)
            assert (type(reward), type(terminated), truncated) == (float, bool, False)
            assert observation in env.observation_space
            assert terminated or reward == 0
        assert reward == (1 if env.unwrapped.game.winner == info["seat"] else -1)


def test_seats_and_decks_are_drawn_for_each_game_unless_given():
    envs = create_vector_env(100, **ANY_DECKS)
    _, info = envs.reset(seed=0)
    assert 30 < info["seat"].sum() < 70
    assert len({envs.game(index).position()["players"][0]["lrig"][0] for index in range(100)}) == 5
    for seat in range(2):
        assert (create_vector_env(20, seat=seat).reset(seed=0)[1]["seat"] == seat).all()


def test_a_seeded_reset_decides_the_unseeded_ones_after_it():
    env, series = create_env(), []
    for _ in range(2):
        env.reset(seed=3)
        series.append([env.reset()[0].tobytes() for _ in range(3)])
    assert series[0] == series[1]
    assert len(set(series[0])) == 3


def test_a_game_can_start_from_a_position():
    env = create_env()
    position = Scenario.create({"signi": [KUKRI]}, {"life": []}, step="signi_attack").position()
    env.reset(options={"position": position})
    assert env.step(Action.ATTACK)[1:4] == (1, True, False)


def test_the_turn_limit_is_a_truncation():
    env = create_env(opponent=PassingAgent())
    _, info = env.reset(seed=0)
    terminated = truncated = False
    while not (terminated or truncated):
        observation, reward, terminated, truncated, info = env.step(info["action_mask"].argmax())
    assert (reward, terminated, decode(observation).turn) == (0, False, TURN_LIMIT)


def test_shaped_rewards_add_up_to_the_result():
    env = create_env(life_reward=0.25)
    observation, info = env.reset(seed=0)
    rewards, terminated = [], False
    while not terminated:
        action = choose_actions(observation, info["action_mask"])
        observation, reward, terminated, _, info = env.step(action)
        rewards.append(reward)
    assert any(rewards[:-1])
    assert sum(rewards) == (1 if info["is_success"] else -1)


@pytest.mark.parametrize("action", [ILLEGAL, -1, ACTIONS, 2**40, 2**80, np.uint64(2**64 - 1)])
def test_an_illegal_action_loses_or_if_strict_raises_and_changes_nothing(action):
    env = create_env()
    env.reset(seed=0)
    _, reward, terminated, _, info = env.step(action)
    assert (reward, terminated, info["illegal_action"]) == (-1, True, True)
    env = create_env(strict=True)
    env.reset(seed=0)
    before = env.unwrapped.game.record.tobytes()
    with pytest.raises(IllegalActionError):
        env.step(action)
    assert env.unwrapped.game.record.tobytes() == before


def test_stepping_before_a_reset_or_after_the_end_is_refused():
    env = create_env().unwrapped
    with pytest.raises(gym.error.ResetNeeded):
        env.step(0)
    env.reset(seed=0)
    env.step(ILLEGAL)
    with pytest.raises(gym.error.ResetNeeded):
        env.step(0)
    envs = create_vector_env(2)
    for early in (lambda: envs.step([0, 0]), envs.action_masks, lambda: envs.game(0)):
        with pytest.raises(RuntimeError, match="reset"):
            early()


@pytest.mark.parametrize(
    "options",
    [
        {"seat": 2},
        {"max_episode_steps": 0},
        {"life_reward": np.nan},
        {"deck": []},
        {"deck": "no-such-deck"},
        {"threads": 0},
        {"render_mode": "vr"},
    ],
)
def test_a_bad_argument_is_refused(options):
    with pytest.raises((ValueError, OSError)):
        create_vector_env(2, **options)


@pytest.mark.parametrize(
    "actions",
    [0, [0], [0] * 4, [[0]] * 3, [0.0] * 3, [True] * 3, ["0"] * 3, [None] * 3, [2**80] * 3],
)
def test_actions_of_the_wrong_type_or_shape_are_refused_and_change_nothing(actions):
    envs = create_vector_env(3)
    envs.reset(seed=0)
    before = envs.game(0).record.tobytes()
    with pytest.raises((TypeError, ValueError)):
        envs.step(actions)
    assert envs.game(0).record.tobytes() == before


@pytest.mark.parametrize("dtype", ["i1", "u1", "i4", "u8", ">i8"])
def test_actions_may_be_any_integer_array(dtype):
    envs = create_vector_env(3)
    envs.reset(seed=0)
    actions = np.array([0, 9, ILLEGAL, 9, 0, 9], dtype)[::2]
    actions.flags.writeable = False
    assert envs.step(actions)[4]["illegal_action"].tolist() == [False, True, False]


@pytest.mark.parametrize("env_indices", [[3], [-4], [1, 1], [2, 0], [0.5], [True, False]])
def test_a_batch_refuses_invalid_or_repeated_indices(env_indices):
    batch = Batch(3)
    batch.reset(0)
    with pytest.raises((IndexError, ValueError, TypeError)):
        batch.step([0] * len(env_indices), env_indices)


@pytest.mark.parametrize("mask", [[True], [True] * 3, [0, 1]])
def test_a_reset_mask_is_a_boolean_for_each_game(mask):
    envs = create_vector_env(2)
    envs.reset(seed=0)
    with pytest.raises((IndexError, ValueError, TypeError)):
        envs.reset(options={"reset_mask": np.array(mask)})


def end_first_of_two_games(mode):
    envs = create_vector_env(2, autoreset_mode=mode)
    assert envs.metadata["autoreset_mode"] is mode
    envs.reset(seed=0)
    observations, rewards, terminated, _, info = envs.step([ILLEGAL, NO])
    assert (rewards.tolist(), terminated.tolist()) == ([-1, 0], [True, False])
    assert {f"_{key}" for key in info if key[0] != "_"} == {key for key in info if key[0] == "_"}
    return envs, observations, info


def test_next_step_autoreset_shows_the_end_and_then_ignores_one_action():
    envs, observations, info = end_first_of_two_games(AutoresetMode.NEXT_STEP)
    assert decode(observations).step[0] == Step.OVER
    observations, rewards, terminated, _, info = envs.step([-5, info["action_mask"][1].argmax()])
    assert (rewards[0], terminated[0], info["illegal_action"][0]) == (0, False, False)
    assert decode(observations).step[0] == Step.MULLIGAN


def test_same_step_autoreset_moves_the_end_into_the_info():
    envs, observations, info = end_first_of_two_games(AutoresetMode.SAME_STEP)
    assert decode(observations).step[0] == Step.MULLIGAN
    assert (info["action_mask"] == envs.action_masks()).all()
    assert (decode(info["final_obs"][0]).step, info["final_obs"][1]) == (Step.OVER, None)
    assert info["_final_obs"].tolist() == info["final_info"]["illegal_action"].tolist() == [1, 0]


def test_without_autoreset_the_caller_resets_the_games_that_ended():
    envs, before, _ = end_first_of_two_games(AutoresetMode.DISABLED)
    with pytest.raises(gym.error.ResetNeeded):
        envs.step([NO, NO])
    after, info = envs.reset(options={"reset_mask": np.array([True, False])})
    assert decode(after).step[0] == Step.MULLIGAN
    assert (after[1] == before[1]).all()
    assert not envs.step(choose_actions(after, info["action_mask"]))[2].any()


def test_each_vector_env_has_its_own_metadata():
    first, second = create_vector_env(1), create_vector_env(1, autoreset_mode="SameStep")
    assert first.metadata["autoreset_mode"] != second.metadata["autoreset_mode"]


def test_returned_arrays_are_not_modified_later():
    envs = create_vector_env(4, autoreset_mode="SameStep")
    kept = [envs.reset(seed=0)]
    copies = copy.deepcopy(kept)
    for _ in range(60):
        kept.append(envs.step(choose_actions(kept[-1][0], kept[-1][-1]["action_mask"])))
        copies.append(copy.deepcopy(kept[-1]))
    assert data_equivalence(tuple(kept), tuple(copies), exact=True)


def test_with_both_seats_each_observation_is_the_movers_and_the_reward_the_actors():
    envs = create_vector_env(8, opponent=None)
    observations, info = envs.reset(seed=0)
    movers, endings = set(), 0
    for _ in range(300):
        actors = info["to_move"]
        observations, rewards, ended, _, info = envs.step(
            choose_actions(observations, info["action_mask"])
        )
        game = envs.game(0)
        assert (observations[0] == game.observe(info["to_move"][0])).all()
        assert game.over or game.to_move == info["to_move"][0]
        for index in np.flatnonzero(ended):
            assert rewards[index] == (1 if envs.game(index).winner == actors[index] else -1)
        movers, endings = movers | {*actors}, endings + ended.sum()
    assert (movers, endings > 4) == ({0, 1}, True)


STEPS, SEED = 250, 5000
"""Enough steps for several games, one after another."""


def run_single_env(opponent):
    env, seen = create_env(opponent=opponent, **ANY_DECKS), []
    observation, info = env.reset(seed=SEED)
    for _ in range(STEPS):
        observation, reward, ended, _, info = env.step(
            choose_actions(observation, info["action_mask"])
        )
        if ended:
            observation, info = env.reset()
        seen.append((observation.tobytes(), reward))
    return seen


def run_vector_env(opponent, size, threads):
    envs = create_vector_env(
        size, opponent=opponent, threads=threads, autoreset_mode="SameStep", **ANY_DECKS
    )
    observations, info = envs.reset(seed=SEED - size + 1)
    seen = []
    for _ in range(STEPS):
        observations, rewards, _, _, info = envs.step(
            choose_actions(observations, info["action_mask"])
        )
        seen.append((observations[-1].tobytes(), rewards[-1]))
    return seen


def run_sb3_env(opponent):
    envs, seen = WixossVecEnv(3, opponent=opponent, **ANY_DECKS), []
    envs.seed(SEED - 2)
    observations = envs.reset()
    for _ in range(STEPS):
        observations, rewards, _, _ = envs.step(choose_actions(observations, envs.action_masks()))
        seen.append((observations[-1].tobytes(), rewards[-1]))
    return seen


@pytest.mark.slow
@pytest.mark.parametrize("bot", ["random", "heuristic"])
def test_a_seed_gives_the_same_games_through_every_interface(bot):
    expected = run_single_env(bot)
    assert any(reward for _, reward in expected)
    assert run_vector_env(bot, size=1, threads=1) == expected
    assert run_vector_env(bot, size=2 * MIN_GAMES_PER_THREAD, threads=2) == expected
    assert run_vector_env(WrappedAgent(bot), size=5, threads=1) == expected
    assert run_sb3_env(bot) == expected


def test_a_pickled_env_continues_identically():
    envs = create_vector_env(4, opponent="random", **ANY_DECKS)
    observations, info = envs.reset(seed=0)
    restored = pickle.loads(pickle.dumps(envs))
    for _ in range(100):
        actions = choose_actions(observations, info["action_mask"])
        observations, *_, info = result = envs.step(actions)
        assert data_equivalence(restored.step(actions), result, exact=True)


@pytest.mark.parametrize("answer", [ILLEGAL, 10**6, 0.0])
def test_an_opponent_that_breaks_the_rules_is_an_error_and_not_a_win(answer):
    class Cheat:
        def act(self, decisions):
            return [answer] * len(decisions)

    with pytest.raises((IllegalActionError, TypeError)):
        create_env(opponent=Cheat(), seat=1).reset(seed=0)


def test_the_heuristic_beats_random_play_98_times_in_100():
    envs, heuristic = Batch(1000, STARTER_DECKS, STARTER_DECKS, "random"), load_agent("heuristic")
    results, playing, wins = envs.reset(0), np.arange(1000), 0
    while len(playing):
        outcomes = envs.step(heuristic.act(envs.get_decisions(results, playing)), playing).outcomes
        wins += np.count_nonzero(outcomes["reward"] > 0)
        playing = playing[~(outcomes["terminated"] | outcomes["truncated"])]
        results = envs.observe(playing)
    assert wins >= 980


@pytest.mark.parametrize(
    ("env_factory", "action"), [(create_env, ILLEGAL), (lambda: create_vector_env(1), [ILLEGAL])]
)
def test_only_the_first_forfeit_warns(env_factory, action):
    env = env_factory()
    with warnings.catch_warnings(record=True, action="always") as caught:
        for _ in range(3):
            env.reset(seed=0)
            env.step(action)
    assert [one.category for one in caught] == [IllegalActionWarning]


@pytest.mark.slow
@pytest.mark.parametrize("mode", AutoresetMode)
@pytest.mark.parametrize(("env_id", "limit"), [("Wixoss-v0", 50), ("WixossAttack-v0", 2)])
def test_max_episode_steps_and_is_success_match_the_sync_vector_env(env_id, limit, mode):
    arguments = {"num_envs": 3, "max_episode_steps": limit}
    native = gym.make_vec(env_id, autoreset_mode=mode, **arguments)
    sync = gym.make_vec(
        env_id, vectorization_mode="sync", vector_kwargs={"autoreset_mode": mode}, **arguments
    )
    observations, info = native.reset(seed=0)
    sync.reset(seed=0)
    truncation_count = termination_count = 0
    for _ in range(300):
        actions = choose_actions(observations, info["action_mask"])
        *actual, info = native.step(actions)
        *expected, sync_info = sync.step(actions)
        assert all(map(np.allclose, actual, expected))
        observations, _, terminated, truncated = actual
        truncation_count += truncated.sum()
        termination_count += terminated.sum()
        if not (ended := terminated | truncated).any():
            assert not info["_is_success"].any()
            continue
        final_info, sync_info = (one.get("final_info", one) for one in (info, sync_info))
        assert np.array_equal(final_info["_is_success"], ended)
        assert (final_info["is_success"] == sync_info.get("is_success", False)).all()
        if mode is AutoresetMode.DISABLED:
            observations, info = native.reset(options={"reset_mask": ended})
            sync.reset(options={"reset_mask": ended})
    assert truncation_count > 0
    assert termination_count > 0


@pytest.mark.parametrize("mode", AutoresetMode)
def test_is_success_marks_the_won_games(mode):
    envs = create_vector_env(3, autoreset_mode=mode)
    position = Scenario.create({"signi": [KUKRI]}, {"life": []}, step="signi_attack")
    envs.reset(seed=0, options={"position": position})
    info = envs.step([Action.ATTACK, ILLEGAL, Action.PASS])[4]
    info = info["final_info"] if mode is AutoresetMode.SAME_STEP else info
    assert info["is_success"].tolist() == [True, False, False]
    assert info["_is_success"].tolist() == [True, True, False]


@pytest.mark.parametrize(
    "env_factory",
    [
        lambda: gym.wrappers.NormalizeObservation(create_env()),
        lambda: gym.wrappers.vector.NormalizeObservation(create_vector_env(2)),
    ],
)
def test_normalize_observation_keeps_negative_values(env_factory):
    env = env_factory()
    env.reset(seed=0)
    observation, _ = env.reset(seed=5)
    assert observation.dtype == env.observation_space.dtype == np.float32
    assert observation.min() < 0
