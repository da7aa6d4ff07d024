"""The attack phase environment."""

import pickle

import gymnasium as gym
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env
from support.cards import FILLER
from support.scenario import Scenario

from wixoss_env import BUNDLED_DECKS, STARTER_DECKS, Action
from wixoss_env.attack_phases import attack_phases

KUKRI = "Kukri, Small Sword"
ATTACK, LRIG_ATTACK = Action.ATTACK, Action.ATTACK + 3


def create_attack_position(life, **defender):
    """Return a position in which two SIGNI attack open lanes."""
    side = {"life": [FILLER] * life} | defender
    return Scenario.create({"signi": [KUKRI, KUKRI]}, side, step="signi_attack")


@pytest.fixture(scope="module")
def phases():
    return attack_phases(30, STARTER_DECKS, STARTER_DECKS, seed=0)


def play_episode(env, actions, **reset):
    env.reset(**reset)
    return [env.step(action)[1:] for action in actions]


@pytest.mark.slow
def test_every_bundled_deck_plays_its_phases_to_the_end():
    decks = {"deck": BUNDLED_DECKS, "opponent_deck": BUNDLED_DECKS}
    envs = gym.make_vec("wixoss_env:WixossAttack-v0", num_envs=500, strict=True, **decks)
    (_, info), rng, ended = envs.reset(seed=0), np.random.default_rng(0), np.zeros(500, bool)
    for _ in range(60):
        actions = (rng.random(info["action_mask"].shape) * info["action_mask"]).argmax(axis=1)
        _, _, terminated, truncated, info = envs.step(actions)
        ended |= terminated
        assert not truncated.any()
    assert ended.all()


def test_each_crush_is_rewarded_and_the_turns_end_terminates():
    env = gym.make("WixossAttack-v0", positions=create_attack_position(life=5))
    steps = play_episode(env, [ATTACK, Action.PASS, LRIG_ATTACK], seed=0)
    assert [step[0] for step in steps] == pytest.approx([0.1, 0, 0.1])
    assert [step[1:3] for step in steps] == [(False, False), (False, False), (True, False)]
    assert not steps[-1][3]["is_success"]


def test_lethal_is_worth_one():
    env = gym.make("WixossAttack-v0", positions=create_attack_position(life=5), crush_reward=0.25)
    steps = play_episode(
        env, [ATTACK, ATTACK + 1], options={"position": create_attack_position(life=1).position()}
    )
    assert [step[:2] for step in steps] == [(0.25, False), (1.0, True)]
    assert steps[-1][3]["is_success"]


@pytest.mark.filterwarnings("ignore::wixoss_env.IllegalActionWarning")
def test_an_illegal_action_loses():
    env = gym.make("WixossAttack-v0", positions=create_attack_position(life=5))
    [(reward, terminated, _, info)] = play_episode(env, [ATTACK + 2])
    assert (reward, terminated, info["illegal_action"]) == (-1, True, True)


def test_the_defenders_hidden_cards_are_resampled():
    position = create_attack_position(life=0, hand=["Servant O"], deck=[FILLER] * 3)
    envs = gym.make_vec("WixossAttack-v0", num_envs=2000, positions=position)
    envs.reset(seed=0)
    envs.step(np.full(2000, Action.PASS))
    rewards = envs.step(np.full(2000, LRIG_ATTACK))[1]
    assert rewards.mean() == pytest.approx(3 / 4, abs=0.03)


def test_you_attack_even_from_a_position_in_which_the_defender_moves():
    position = Scenario.create(opponent={"signi": [KUKRI]}, step="defense", turn_player=1)
    _, info = gym.make("WixossAttack-v0", positions=position).reset(seed=0)
    assert info["seat"] == 1
    assert info["action_mask"][ATTACK]


def test_the_vector_env_plays_the_single_envs_episodes(phases):
    envs = gym.make_vec("WixossAttack-v0", num_envs=3, positions=phases)
    env = gym.make("WixossAttack-v0", positions=phases)
    observations, infos = envs.reset(seed=5)
    observation, _ = env.reset(seed=6)
    ended, episodes = False, 0
    for _ in range(100):
        assert np.array_equal(observation, observations[1])
        actions = np.array([np.flatnonzero(mask)[-1] for mask in infos["action_mask"]])
        observations, rewards, terminated, truncated, infos = envs.step(actions)
        if ended:
            (observation, _), reward, ended = env.reset(), 0, False
        else:
            observation, reward, ended, _, _ = env.step(actions[1])
        assert (reward, ended) == (rewards[1], terminated[1])
        assert not truncated.any()
        episodes += ended
    assert episodes > 10


def test_an_env_and_its_phases_survive_pickling(phases):
    env = gym.make("WixossAttack-v0", positions=pickle.loads(pickle.dumps(phases))).unwrapped
    env.reset(seed=1)
    restored = pickle.loads(pickle.dumps(env))
    assert np.array_equal(env.reset()[0], restored.reset()[0])


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ({"positions": []}, "at least one position"),
        (
            {"positions": [create_attack_position(life=1), Scenario.create()]},
            "position 1 is at main",
        ),
        ({"opponent": None}, "needs an opponent"),
    ],
)
def test_bad_arguments_are_named(arguments, message):
    with pytest.raises(ValueError, match=message):
        gym.make_vec("WixossAttack-v0", num_envs=2, **arguments)


@pytest.mark.parametrize("name", ["deck", "opponent_deck"])
@pytest.mark.parametrize("deck", ["white-hope", "red-ambition", ["blue-appli"]])
@pytest.mark.parametrize("create_env", [gym.make, gym.make_vec])
def test_a_deck_is_refused_together_with_positions(create_env, name, deck):
    with pytest.raises(ValueError, match=f"^{name} has no effect unless positions is None"):
        create_env("WixossAttack-v0", positions=create_attack_position(life=1), **{name: deck})


def test_an_env_with_positions_is_recreated_from_its_spec():
    env = gym.make("WixossAttack-v0", positions=create_attack_position(life=1))
    assert np.array_equal(gym.make(env.spec).reset(seed=0)[0], env.reset(seed=0)[0])


@pytest.mark.slow
def test_gymnasiums_checker_passes():
    check_env(gym.make("wixoss_env:WixossAttack-v0").unwrapped)


def test_stable_baselines3_takes_both_forms(phases):
    from stable_baselines3.common import env_checker  # noqa: PLC0415 (torch is slow to import)

    from wixoss_env.sb3 import WixossAttackVecEnv  # noqa: PLC0415

    env_checker.check_env(gym.make("WixossAttack-v0", positions=phases).unwrapped)
    envs = WixossAttackVecEnv(2, positions=create_attack_position(life=0))
    first = envs.reset()
    observations, rewards, dones, infos = envs.step(np.array([ATTACK, Action.PASS]))
    assert (rewards.tolist(), dones.tolist()) == ([1, 0], [True, False])
    assert infos[0]["is_success"]
    assert np.array_equal(observations[0], first[0])
    with pytest.raises(ValueError, match="deck has no effect"):
        WixossAttackVecEnv(2, "blue-appli", positions=phases)
