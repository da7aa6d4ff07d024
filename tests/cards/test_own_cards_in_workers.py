"""Worker processes play the games that their parent would."""

import functools

import gymnasium as gym
import numpy as np
import pytest
from own_decks import define_cards, get_deck_mapping, write_deck_file

from wixoss_env import load_deck
from wixoss_env.attack_phases import attack_phases
from wixoss_env.cards.registry import get_card_registry
from wixoss_env.shards import run_shards

pytestmark = [pytest.mark.slow, pytest.mark.usefixtures("forget_own_cards")]
START_METHODS = ["forkserver", "spawn"]
STEP_COUNT = 150


def record_observations(envs):
    rng = np.random.default_rng(0)
    observations, info = envs.reset(seed=0)
    history = [observations]
    for _ in range(STEP_COUNT):
        masks = info["action_mask"]
        observations, *_, info = envs.step((rng.random(masks.shape) * masks).argmax(axis=1))
        history.append(observations)
    envs.close()
    return np.array(history)


def test_raw_records_give_the_same_games_in_async_and_sync_envs():
    records = attack_phases(5, "dxm", "black-will", seed=0).records
    expected, actual = (
        record_observations(gym.make_vec("wixoss_env:WixossAttack-v0", 1, mode, positions=records))
        for mode in ("sync", "async")
    )
    assert np.array_equal(actual, expected)


@pytest.mark.parametrize("start_method", START_METHODS)
def test_async_envs_play_own_cards_in_every_form(start_method, tmp_path):
    define_cards()
    deck = load_deck(get_deck_mapping())
    records = attack_phases(5, deck, deck, seed=0).records
    factories = [
        functools.partial(gym.make, "wixoss_env:Wixoss-v0", deck=deck),
        functools.partial(gym.make, "wixoss_env:Wixoss-v0", deck=write_deck_file(tmp_path)),
        functools.partial(gym.make, "wixoss_env:WixossAttack-v0", positions=records),
    ]
    expected = record_observations(gym.vector.SyncVectorEnv(factories))
    actual = record_observations(gym.vector.AsyncVectorEnv(factories, context=start_method))
    assert np.array_equal(actual, expected)


@pytest.mark.parametrize("start_method", START_METHODS)
def test_subproc_vec_env_reads_a_file_that_names_own_cards(start_method, tmp_path):
    vec_env = pytest.importorskip("stable_baselines3.common.vec_env")
    define_cards()
    factory = functools.partial(gym.make, "wixoss_env:Wixoss-v0", deck=write_deck_file(tmp_path))
    local = factory().unwrapped
    local.reset(seed=3)
    envs = vec_env.SubprocVecEnv([factory], start_method)
    envs.seed(3)
    envs.reset()
    (game,) = envs.get_attr("game")
    envs.close()
    assert game.record.tobytes() == local.game.record.tobytes()


def test_process_shards_read_and_return_own_cards():
    scout = define_cards()
    decks = run_shards(load_deck, [get_deck_mapping()] * 2, workers=2, processes=True)
    assert [deck.main.count(scout) for deck in decks] == [4, 4]
    assert get_card_registry().find_card("Scout") is scout
