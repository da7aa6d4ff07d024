"""Attack phases collected from games, and their subsets."""

import gymnasium as gym
import numpy as np
import pytest

from wixoss_env import STARTER_DECKS
from wixoss_env.attack_phases import attack_phases


@pytest.fixture(scope="module")
def phases():
    return attack_phases(4, seed=0)[:6]


@pytest.mark.parametrize(
    ("index", "expected_rows"),
    [
        (slice(2), [0, 1]),
        (slice(None, None, -2), [5, 3, 1]),
        ([4, 0, -2], [4, 0, 4]),
        (np.array([5]), [5]),
        (np.arange(6) % 3 == 0, [0, 3]),
        ([False, True, False, False, False, True], [1, 5]),
        ([], []),
    ],
)
def test_an_index_selects_a_subset(phases, index, expected_rows):
    subset = phases[index]
    expected = [phases[row].position() for row in expected_rows]
    assert [game.position() for game in subset] == expected
    assert subset.games.tolist() == [phases.games[row] for row in expected_rows]
    assert subset.actions.tolist() == [phases.actions[row] for row in expected_rows]


@pytest.mark.parametrize("index", [6, [6], [True, False], [[0]], [0.5]])
def test_an_invalid_index_is_refused(phases, index):
    with pytest.raises(IndexError):
        phases[index]


def test_an_env_plays_only_the_subset(phases):
    env = gym.make("wixoss_env:WixossAttack-v0", positions=phases[[2]]).unwrapped
    for seed in range(5):
        env.reset(seed=seed)
        expected = phases[2].position(env.game.to_move)
        expected["state"]["turn_limit"] = expected["turn"]  # An episode ends with its turn.
        assert env.game.position(env.game.to_move) == expected


@pytest.fixture(scope="module")
def starter_phases():
    return attack_phases(30, STARTER_DECKS, STARTER_DECKS, seed=0)


def test_sampled_phases_are_the_attackers_first_move_of_each_turn(starter_phases):
    turns = list(zip(starter_phases.games, starter_phases.records["turn"], strict=True))
    assert turns == sorted(set(turns))
    assert set(starter_phases.games) == set(range(30))
    for game, action in zip(starter_phases, starter_phases.actions, strict=True):
        assert game.to_move == game.position()["turn_player"]
        assert game.record[0].attack.count == 0
        assert len(game.legal_moves()) > 1
        assert action in game.legal_actions()


def test_a_game_gives_the_same_phases_whatever_is_sampled_with_it(starter_phases):
    alone = attack_phases(1, STARTER_DECKS, STARTER_DECKS, seed=7)
    together = [
        starter_phases[index].position() for index in np.flatnonzero(starter_phases.games == 7)
    ]
    assert [game.position() for game in alone] == together


def test_phases_can_start_after_both_players_arts():
    steps = {game.position()["step"] for game in attack_phases(30, start="signi_attack", seed=0)}
    assert "signi_attack" in steps
    assert steps <= {"signi_attack", "lrig_attack"}
