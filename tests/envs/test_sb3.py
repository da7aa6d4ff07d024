"""What Stable-Baselines3 and MaskablePPO rely on, some of it silently."""

import copy
import warnings

import gymnasium as gym
import numpy as np
import pytest
from gymnasium.utils.env_checker import data_equivalence
from gymnasium.wrappers import DtypeObservation
from sb3_contrib import MaskablePPO
from sb3_contrib.common.maskable.evaluation import evaluate_policy
from sb3_contrib.common.maskable.utils import get_action_masks, is_masking_supported
from stable_baselines3 import PPO
from stable_baselines3.common.callbacks import EvalCallback
from stable_baselines3.common.env_checker import check_env
from stable_baselines3.common.env_util import make_vec_env
from stable_baselines3.common.vec_env import VecMonitor, VecNormalize
from support.cards import KUKRI
from support.scenario import Scenario

from wixoss_env import Action, IllegalActionWarning, decode
from wixoss_env.engine.vocabulary import Step
from wixoss_env.sb3 import WixossAttackVecEnv, WixossVecEnv


@pytest.mark.filterwarnings("error::wixoss_env.IllegalActionWarning")
def test_the_checker_passes():
    check_env(gym.make("wixoss_env:Wixoss-v0").unwrapped)


def test_make_vec_env_takes_the_single_env():
    envs = make_vec_env("wixoss_env:Wixoss-v0", n_envs=2, seed=0)
    envs.reset()
    assert get_action_masks(envs).any(axis=1).all()


def test_a_finished_game_is_reported_and_replaced_in_the_same_step():
    envs = WixossVecEnv(2)
    winning = Scenario.create({"signi": [KUKRI]}, {"life": []}, step="signi_attack")
    envs.set_options([{"position": winning.position()}, {}])
    envs.reset()
    observations, rewards, dones, infos = envs.step(np.array([Action.ATTACK, Action.PASS]))
    assert (rewards.tolist(), dones.tolist(), infos[1]) == ([1, 0], [True, False], {})
    assert (rewards.flags.writeable, rewards.dtype.kind) == (True, "f")
    assert decode(infos[0].pop("terminal_observation")).step == Step.OVER
    assert infos[0]["episode"].pop("t") >= 0
    assert infos[0] == {
        "TimeLimit.truncated": False,
        "illegal_action": False,
        "is_success": True,
        "episode": {"r": 1, "l": 1},
    }
    assert decode(observations).step[0] == Step.MULLIGAN
    assert (
        get_action_masks(envs)[0].nonzero()[0].tolist() == envs.batch.copy_game(0).legal_actions()
    )


def test_a_truncation_is_marked_so_that_ppo_bootstraps():
    envs = WixossVecEnv(1)
    envs.set_options({"position": Scenario.create(step="lrig_attack").position()})
    envs.reset()
    envs.batch.records["turn_limit"] = envs.batch.records["turn"]
    _, rewards, _, infos = envs.step(np.array([Action.PASS]))
    assert (rewards[0], infos[0]["TimeLimit.truncated"], infos[0]["is_success"]) == (0, True, False)


def test_a_seed_and_options_hold_for_one_reset():
    envs = WixossVecEnv(2)
    envs.seed(0)
    seeded = envs.reset()
    assert (envs.reset() != seeded).any()
    envs.seed(0)
    assert (envs.reset() == seeded).all()
    envs.set_options({"position": Scenario.create({"hand": [KUKRI]}).position()})
    assert decode(envs.reset()).step.tolist() == [Step.MAIN] * 2
    assert decode(envs.reset()).step.tolist() == [Step.MULLIGAN] * 2


def test_nothing_that_ppo_stores_is_changed_by_a_later_step():
    envs, kept, copies = WixossVecEnv(4), [], []
    envs.seed(0)
    envs.reset()
    for _ in range(80):
        masks = envs.action_masks()
        assert masks.any(axis=1).all()
        observations, rewards, dones, infos = envs.step(masks.argmax(axis=1))
        kept.append((masks, observations, rewards, dones, tuple(infos)))
        copies.append(copy.deepcopy(kept[-1]))
    assert any(step[3].any() for step in kept)
    assert data_equivalence(tuple(kept), tuple(copies), exact=True)


@pytest.mark.filterwarnings("ignore:The environment is already wrapped")
def test_attributes_and_methods_behave_as_wrappers_expect():
    envs = WixossVecEnv(3)
    assert envs.get_attr("render_mode") == [None] * 3
    assert envs.env_is_wrapped(gym.Wrapper) == [False] * 3
    assert not envs.has_attr("no_such_thing")
    assert is_masking_supported(envs)
    envs.reset()
    assert (get_action_masks(VecMonitor(envs)) == envs.action_masks()).all()
    assert (envs.env_method("action_masks", indices=[2])[0] == envs.action_masks()[2]).all()


def test_bad_steps_are_refused():
    envs = WixossVecEnv(2)
    with pytest.raises(RuntimeError, match="reset"):
        envs.step(np.zeros(2, int))
    envs.reset()
    with pytest.raises(ValueError, match="expected 2 actions"):
        envs.step(np.zeros(3, int))
    with pytest.raises(TypeError, match="integers"):
        envs.step(np.zeros(2))


@pytest.mark.slow
@pytest.mark.filterwarnings("error:Evaluation environment is not wrapped")
def test_stock_maskable_ppo_trains_and_is_evaluated_with_no_wrapper():
    """`strict` would raise at the first action that a stale mask let through."""
    envs = WixossVecEnv(8, strict=True)
    model = MaskablePPO("MlpPolicy", envs, n_steps=64, batch_size=256, n_epochs=1, seed=0)
    model.learn(1024)
    assert model.ep_info_buffer
    assert len(model.ep_success_buffer) == len(model.ep_info_buffer)
    mean, _ = evaluate_policy(model, envs, n_eval_episodes=8)
    assert -1 <= mean <= 1


def test_reset_infos_and_episode_statistics_match_a_monitored_dummy_vec_env():
    native, dummy = WixossVecEnv(3), make_vec_env("wixoss_env:Wixoss-v0", 3)
    for envs in (native, dummy):
        envs.seed(0)
        envs.set_options([{}, {"position": Scenario.create({"hand": [KUKRI]}).position()}, {}])
    assert np.array_equal(native.reset(), dummy.reset())
    episode_count = 0
    for _ in range(80):
        assert data_equivalence(tuple(native.reset_infos), tuple(dummy.reset_infos), exact=True)
        actions = native.action_masks().argmax(axis=1)
        for actual, expected in zip(native.step(actions)[3], dummy.step(actions)[3], strict=True):
            if "episode" in expected:
                assert actual["episode"].keys() == expected["episode"].keys()
                assert actual["episode"]["r"] == expected["episode"]["r"]
                assert actual["episode"]["l"] == expected["episode"]["l"]
                episode_count += 1
    assert episode_count >= 3


@pytest.mark.parametrize(
    ("env_class", "arguments"),
    [
        (WixossVecEnv, {}),
        (
            WixossAttackVecEnv,
            {"positions": Scenario.create({"signi": [KUKRI]}, step="signi_attack")},
        ),
    ],
)
def test_max_episode_steps_truncates_and_autoresets(env_class, arguments):
    envs = env_class(2, max_episode_steps=1, **arguments)
    envs.seed(0)
    envs.reset()
    for _ in range(2):
        _, _, dones, infos = envs.step(np.full(2, Action.PASS))
        assert dones.all()
        assert infos[0]["TimeLimit.truncated"]
        assert infos[0]["episode"]["l"] == 1


def create_dummy_vec_env(env_count, **arguments):
    return make_vec_env("wixoss_env:Wixoss-v0", env_count, **arguments)


@pytest.mark.parametrize("create_envs", [WixossVecEnv, create_dummy_vec_env])
def test_vec_normalize_is_refused_for_observations_and_works_for_rewards(create_envs):
    with pytest.raises(ValueError, match="norm_obs=False"):
        VecNormalize(create_envs(2))
    envs = VecNormalize(create_envs(2), norm_obs=False)
    envs.reset()
    observations = envs.step(np.full(2, Action.PASS))[0]
    assert np.array_equal(observations, envs.get_original_obs())


def test_vec_normalize_keeps_negative_values_of_float_observations():
    wrapper = {"wrapper_class": DtypeObservation, "wrapper_kwargs": {"dtype": np.float32}}
    envs = VecNormalize(create_dummy_vec_env(2, **wrapper))
    model = MaskablePPO("MlpPolicy", envs, n_steps=4, batch_size=8, n_epochs=1, seed=0).learn(8)
    assert -10 <= model.rollout_buffer.observations.min() < 0


@pytest.mark.parametrize("create_envs", [WixossVecEnv, create_dummy_vec_env])
@pytest.mark.parametrize("algorithm", [PPO, MaskablePPO])
def test_ignoring_the_mask_in_training_or_evaluation_warns_once(algorithm, create_envs):
    model = algorithm("MlpPolicy", create_envs(2), n_steps=8, batch_size=16, n_epochs=1, seed=0)
    callback = EvalCallback(create_envs(1), eval_freq=8, verbose=0)
    with warnings.catch_warnings(record=True) as caught:
        warnings.simplefilter("default")
        model.learn(16, callback=callback if algorithm is MaskablePPO else None)
    [warning] = [one for one in caught if one.category is IllegalActionWarning]
    assert "action_mask" in str(warning.message)
