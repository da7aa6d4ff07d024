"""The AEC environment."""

import warnings

import numpy as np
import pettingzoo
import pytest
from support.cards import FILLER
from support.scenario import Scenario

from wixoss_env import Action, IllegalActionError, IllegalActionWarning, decode
from wixoss_env.pettingzoo import env

with warnings.catch_warnings():
    # pettingzoo.test imports PettingZoo's own example games through their deprecated modules.
    warnings.filterwarnings("ignore", "The old environment creation API", DeprecationWarning)
    from pettingzoo.test import api_test, seed_test

GUARD = "WD01-016"
ATTACK_PHASE_ARTS = "WD01-008"
LRIG_ATTACK = Action.ATTACK + 3


def create_env_at(game, **options):
    aec_env = env(**options)
    aec_env.reset(seed=0, options={"position": game})
    return aec_env


@pytest.mark.filterwarnings(
    "ignore:Observation (is not|space for each)"
)  # It is a Dict, with masks.
def test_passes_the_api_test():
    with pytest.warns(UserWarning, match="unknown reset options"):
        api_test(env(), num_cycles=400)


@pytest.mark.filterwarnings("error")
def test_the_registry_creates_the_same_env():
    registered, direct = pettingzoo.make("aec", "Wixoss-v0", deck="blue-appli"), env("blue-appli")
    registered.reset(seed=0)
    direct.reset(seed=0)
    assert registered.game.position() == direct.game.position()


def test_passes_the_seed_test():
    seed_test(env, num_cycles=200)


def test_each_agent_keeps_its_deck_in_either_seat():
    firsts = set()
    for seed in range(8):
        aec_env = env("white-hope", "red-ambition")
        aec_env.reset(seed=seed)
        seat = aec_env.infos["player_0"]["seat"]
        firsts.add(seat)
        assert aec_env.agent_selection == f"player_{seat}"
        assert aec_env.unwrapped.game.position()["players"][seat]["lrig"][0].startswith("WD01")
    assert firsts == {0, 1}


def test_both_agents_are_terminated_and_rewarded():
    aec_env = create_env_at(
        Scenario.create(opponent={"life": []}, step="lrig_attack", turn_player=0)
    )
    aec_env.step(LRIG_ATTACK)
    rewards = {}
    for agent in aec_env.agent_iter():
        _, rewards[agent], terminated, truncated, _ = aec_env.last()
        assert (terminated, truncated) == (True, False)
        aec_env.step(None)
    assert rewards == {"player_0": 1, "player_1": -1}


def test_the_waiting_agent_does_not_see_that_the_other_can_guard():
    aec_env = create_env_at(Scenario.create(opponent={"hand": [GUARD, FILLER]}, step="lrig_attack"))
    before = aec_env.observe("player_0")["observation"]
    aec_env.step(LRIG_ATTACK)
    assert aec_env.agent_selection == "player_1"
    assert decode(aec_env.observe("player_1")["observation"]).players.guards[0] == 1
    waiting = aec_env.observe("player_0")
    assert np.array_equal(waiting["observation"], before)
    assert not waiting["action_mask"].any()


def record_agent_order(aec_env, first_action):
    """Return the acting agents and the observations of `player_0` while both agents pass."""
    turns = []
    for action in [first_action] + [Action.PASS] * 8:
        aec_env.step(action)
        turns.append(
            (aec_env.agent_selection, aec_env.observe("player_0")["observation"].tobytes())
        )
    return turns


@pytest.mark.parametrize(
    ("step", "action", "zone", "usable", "useless"),
    [
        ("lrig_attack", LRIG_ATTACK, "hand", GUARD, FILLER),
        ("pre_attack", Action.PASS, "lrig_deck", ATTACK_PHASE_ARTS, "WD01-005"),
    ],
)
def test_the_order_of_turns_does_not_show_a_hidden_card(step, action, zone, usable, useless):
    games = [
        Scenario.create({"signi": [FILLER]}, {zone: [card], "ener": [FILLER] * 5}, step=step)
        for card in (usable, useless)
    ]
    one, other = (record_agent_order(create_env_at(game), action) for game in games)
    assert one == other
    one, other = (
        record_agent_order(create_env_at(game, skip_forced=True), action) for game in games
    )
    assert one != other


def test_an_illegal_action_loses_or_if_strict_raises():
    aec_env = create_env_at(Scenario.create(step="lrig_attack"))
    with pytest.warns(IllegalActionWarning, match="action_mask"):
        aec_env.step(Action.YES)
    assert aec_env.rewards == {"player_0": -1, "player_1": 1}
    assert aec_env.infos["player_0"]["illegal_action"]
    aec_env = create_env_at(Scenario.create(step="lrig_attack"), strict=True)
    with pytest.raises(IllegalActionError):
        aec_env.step(Action.YES)
    assert not any(aec_env.terminations.values())
