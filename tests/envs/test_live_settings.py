"""Each setting, reset option and constructor argument takes effect or is refused."""

import copy
import pickle

import gymnasium as gym
import numpy as np
import pytest
from stable_baselines3.common.env_util import make_vec_env
from stable_baselines3.common.vec_env import SubprocVecEnv, VecNormalize
from support.cards import FILLER, KUKRI
from support.scenario import Scenario

from wixoss_env import Action, DeckError, IllegalActionError, decode, pettingzoo
from wixoss_env.sb3 import WixossAttackVecEnv, WixossVecEnv

ENV_ID, ATTACK_ENV_ID = "wixoss_env:Wixoss-v0", "wixoss_env:WixossAttack-v0"
SETTINGS = {
    "deck": ["blue-appli", "red-ambition"],
    "opponent_deck": "white-hope",
    "opponent": "random",
    "seat": 1,
    "life_reward": 0.25,
}


def create_attack_position(life_count):
    return Scenario.create({"signi": [KUKRI]}, {"life": [FILLER] * life_count}, step="signi_attack")


def choose_last_actions(masks):
    return masks.shape[-1] - 1 - np.asarray(masks)[..., ::-1].argmax(axis=-1)


def record_trajectory(env, step_count=40):
    """Return the observations and rewards of one game with seed 0, through any interface."""
    is_sb3 = hasattr(env, "env_method")
    if is_sb3:
        env.seed(0)
        env.reset()
    else:
        _, info = env.reset(seed=0)
    trajectory = []
    for _ in range(step_count):
        masks = np.stack(env.env_method("action_masks")) if is_sb3 else info["action_mask"]
        observation, reward, done, *_, info = env.step(choose_last_actions(masks))
        if np.any(done):
            break
        trajectory.append((observation.tobytes(), np.asarray(reward).item()))
    return trajectory


def assign_unwrapped(env, name, value):
    setattr(env.unwrapped, name, value)


def call_set_attr(envs, name, value):
    envs.set_attr(name, value)


def call_set_attr_per_env(envs, name, value):
    envs.set_attr(name, [value])


def call_env_method(envs, name, value):
    envs.env_method("set_wrapper_attr", name, value)


def create_wrapped_env():
    return gym.make(ENV_ID, max_episode_steps=1000)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("create_env", "assign"),
    [
        (lambda: gym.make(ENV_ID), setattr),
        (create_wrapped_env, setattr),
        (create_wrapped_env, assign_unwrapped),
        (create_wrapped_env, gym.Wrapper.set_wrapper_attr),
        (lambda: gym.make_vec(ENV_ID), setattr),
        (lambda: gym.make_vec(ENV_ID), call_set_attr_per_env),
        (lambda: gym.wrappers.vector.RecordEpisodeStatistics(gym.make_vec(ENV_ID)), setattr),
        (lambda: gym.make_vec(ENV_ID, 1, "sync"), call_set_attr_per_env),
        (lambda: gym.make_vec(ENV_ID, 1, "async"), call_set_attr_per_env),
        (WixossVecEnv, call_set_attr),
        (WixossVecEnv, call_env_method),
        (lambda: VecNormalize(WixossVecEnv(), norm_obs=False, norm_reward=False), setattr),
        (lambda: make_vec_env(ENV_ID), call_set_attr),
        (lambda: make_vec_env(ENV_ID), call_env_method),
        (lambda: make_vec_env(ENV_ID, vec_env_cls=SubprocVecEnv), call_set_attr),
    ],
)
def test_assigned_settings_equal_constructor_arguments(create_env, assign):
    expected = record_trajectory(gym.make(ENV_ID, **SETTINGS))
    env = create_env()
    try:
        assert record_trajectory(env) != expected
        for name, value in SETTINGS.items():
            assign(env, name, value)
        assert record_trajectory(env) == expected
        if hasattr(env, "env_method"):
            assert env.get_attr("opponent") == ["random"]
            with pytest.raises(ValueError, match="norm_obs"):
                VecNormalize(env)
    finally:
        env.close()


@pytest.mark.parametrize("assign", [setattr, assign_unwrapped])
def test_pettingzoo_applies_assigned_settings(assign):
    settings = {name: SETTINGS[name] for name in ("deck", "opponent_deck", "seat")}
    actual, expected = pettingzoo.env(), pettingzoo.env(**settings)
    for name, value in settings.items():
        assign(actual, name, value)
    actual.reset(seed=0)
    expected.reset(seed=0)
    assert actual.game.position() == expected.game.position()


def test_a_user_wrapper_keeps_its_own_attributes():
    class SelfPlayWrapper(gym.Wrapper):
        def reset(self, **arguments):
            self.seat = 1
            return self.env.reset(**arguments)

    env = SelfPlayWrapper(gym.make(ENV_ID, seat=0))
    assert env.reset(seed=0)[1]["seat"] == 0
    assert env.seat == 1


class CountingAgent:
    decision_count = 0

    def act(self, decisions):
        self.decision_count += len(decisions)
        return decisions.masks.argmax(axis=1)


def test_a_game_in_progress_gets_the_new_opponent_and_keeps_its_decks_and_seat():
    envs, agent = gym.make_vec(ENV_ID, seat=0), CountingAgent()
    envs.reset(seed=0)
    position = envs.game(0).position()
    envs.deck, envs.seat, envs.opponent = "blue-appli", 1, agent
    assert envs.game(0).position() == position
    assert envs.step([Action.PASS])[4]["seat"] == [0]
    assert agent.decision_count > 0
    with pytest.warns(UserWarning, match="action mask"):
        envs.step([-1])
    assert envs.step([0])[4]["seat"] == [1]
    assert envs.game(0).position()["players"][1]["lrig"][0].startswith("WD03")


@pytest.mark.parametrize("seat", [0, 1])
@pytest.mark.parametrize("opponent", ["heuristic", CountingAgent()])
def test_shaping_sums_to_zero_when_life_reward_changes_during_a_game(seat, opponent):
    env = gym.make(ENV_ID, seat=seat, opponent=opponent, life_reward=0.5)
    _, info = env.reset(seed=0)
    rewards, terminated = [], False
    while not terminated:
        env.life_reward = 1
        env.life_reward = len(rewards) % 3 / 4
        _, reward, terminated, _, info = env.step(choose_last_actions(info["action_mask"]))
        rewards.append(reward)
    assert any(rewards[:-1])
    assert sum(rewards) == (1 if info["is_success"] else -1)


def test_strict_can_be_assigned():
    env = gym.make(ENV_ID)
    env.reset(seed=0)
    env.strict = True
    with pytest.raises(IllegalActionError):
        env.step(-1)


@pytest.mark.slow
def test_attack_settings_can_be_assigned():
    envs = WixossAttackVecEnv(1, positions=create_attack_position(5))
    envs.set_attr("positions", create_attack_position(3))
    envs.set_attr("crush_reward", 0.5)
    assert decode(envs.reset()).players.life[0, 1] == 3
    assert envs.step(np.array([Action.ATTACK]))[1] == [0.5]
    with pytest.raises(ValueError, match="unless positions is None"):
        envs.set_attr("deck", "blue-appli")
    envs.set_attr("positions", None)
    envs.set_attr("deck", "blue-appli")
    envs.seed(0)
    expected, _ = gym.make(ATTACK_ENV_ID, deck="blue-appli").reset(seed=0)
    assert np.array_equal(envs.reset()[0], expected)


@pytest.mark.parametrize("copy_env", [copy.deepcopy, lambda env: pickle.loads(pickle.dumps(env))])
@pytest.mark.parametrize("create_env", [lambda: gym.make(ENV_ID), WixossVecEnv])
def test_a_copy_keeps_assigned_settings(create_env, copy_env):
    env = create_env()
    env.deck, env.opponent = "blue-appli", "random"
    duplicate = copy_env(env)
    assert duplicate.deck == "blue-appli"
    assert record_trajectory(duplicate) == record_trajectory(env)


@pytest.mark.parametrize(
    ("name", "value", "error"),
    [
        ("deck", "no-such-deck", DeckError),
        ("opponent_deck", [], ValueError),
        ("opponent", None, ValueError),
        ("opponent", 3, TypeError),
        ("seat", 2, ValueError),
        ("life_reward", np.inf, ValueError),
        ("threads", 1, AttributeError),
        ("crush_reward", 1, AttributeError),
        ("oponent", "random", AttributeError),
    ],
)
def test_an_invalid_assignment_raises_and_changes_nothing(name, value, error):
    env = gym.make(ENV_ID)
    expected, previous_value = record_trajectory(env), getattr(env, name, None)
    with pytest.raises(error):
        setattr(env, name, value)
    assert getattr(env, name, None) == previous_value
    assert record_trajectory(env) == expected


@pytest.mark.parametrize(
    "assign",
    [
        lambda: WixossVecEnv().set_attr("difficulty", 1),
        lambda: gym.make_vec(ENV_ID).set_attr("difficulty", 1),
        lambda: gym.make_vec(ENV_ID).set_attr("max_episode_steps", 1),
        lambda: gym.make_vec(ENV_ID, 1, "sync").set_attr("difficulty", 1),
        lambda: create_wrapped_env().set_wrapper_attr("oponent", "random"),
        lambda: assign_unwrapped(pettingzoo.env(), "opponent", "random"),
        lambda: WixossAttackVecEnv(positions=create_attack_position(1)).set_attr("seat", 0),
    ],
)
def test_an_unsupported_attribute_is_refused_with_the_valid_names(assign):
    with pytest.raises(AttributeError, match=r"assignable settings are .*opponent_deck"):
        assign()


def test_native_vector_envs_refuse_different_values_per_game():
    with pytest.raises(ValueError, match="all games share 'seat'"):
        gym.make_vec(ENV_ID, 2).set_attr("seat", [0, 1])
    with pytest.raises(ValueError, match="all games share 'seat'"):
        WixossVecEnv(2).set_attr("seat", 0, indices=[1])


@pytest.mark.parametrize("name", ["postion", "deck"])
def test_an_unknown_reset_option_is_refused(name):
    options, message = {name: "blue-appli"}, rf"unknown reset options \['{name}'\]"
    for env in (gym.make(ENV_ID), gym.make_vec(ENV_ID)):
        with pytest.raises(ValueError, match=message):
            env.reset(options=options)
    for sb3_options in (options, [{}, options]):
        with pytest.raises(ValueError, match=message):
            WixossVecEnv(2).set_options(sb3_options)
    with pytest.warns(UserWarning, match=message):
        pettingzoo.env().reset(options=options)


def test_set_options_needs_one_dict_per_game():
    with pytest.raises(ValueError, match="expected 2 options dicts, got 1"):
        WixossVecEnv(2).set_options([{}])


@pytest.mark.parametrize(
    ("create_env", "class_name", "valid_name"),
    [
        (lambda **extra: gym.make(ENV_ID, **extra), "WixossEnv", "life_reward"),
        (lambda **extra: gym.make(ATTACK_ENV_ID, **extra), "WixossAttackEnv", "crush_reward"),
        (lambda **extra: gym.make_vec(ENV_ID, **extra), "WixossVectorEnv", "autoreset_mode"),
        (WixossVecEnv, "WixossVecEnv", "max_episode_steps"),
        (pettingzoo.env, "WixossAECEnv", "strict"),
    ],
)
def test_an_unknown_argument_names_the_env_and_its_arguments(create_env, class_name, valid_name):
    with pytest.raises(TypeError, match=rf"{class_name} .*'oponent'.* {valid_name}"):
        create_env(oponent="random")
