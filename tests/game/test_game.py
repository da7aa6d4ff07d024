"""`Game`: moves, positions, copies, and rejection of illegal input."""

import copy
import pickle
import random
import subprocess
import sys

import numpy as np
import pytest
from support.cards import GET_BIBLE, IRON, KUKRI, SERVANT, TAMA_0, TRETT
from support.game_pairs import create_random_game, sample_action
from support.scenario import Scenario, get_prompt

from wixoss_env import CardError, DeckError, Game, IllegalActionError, PositionError
from wixoss_env.engine.jit.records import get_dtype
from wixoss_env.engine.state import MAX_CARDS, State
from wixoss_env.engine.vocabulary import Prompt
from wixoss_env.playouts import playouts
from wixoss_env.spaces import ACTIONS


def iterate_decisions(seed):
    """One game, at each of its decisions."""
    rng, game = random.Random(seed), create_random_game(seed)
    while not game.over:
        yield game
        game.step(sample_action(rng, game.legal_actions()))


def play_to_end(game):
    rng = random.Random(0)
    while not game.over:
        game.step(sample_action(rng, game.legal_actions()))
    return game.position()


def test_a_game_is_under_6144_bytes_and_has_at_most_256_actions():
    assert get_dtype(State).itemsize < 6144
    assert ACTIONS <= 256


def test_a_seed_determines_the_game():
    assert play_to_end(Game(seed=1)) == play_to_end(Game(seed=1)) != play_to_end(Game(seed=2))
    assert Game().position() != Game().position()


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(4))
def test_moves_are_offered_only_at_the_top_level_and_each_can_be_played(seed):
    for number, game in enumerate(iterate_decisions(seed)):
        moves = game.legal_moves()
        assert bool(moves) == (get_prompt(game) == Prompt.MOVE)
        assert len(moves) == 0 or len(moves) >= len(game.legal_actions())
        for move in moves if number % 5 == 0 else ():
            clone = game.clone()
            clone.play(move)
            assert clone.record.tobytes() != game.record.tobytes()


@pytest.mark.parametrize("seed", range(4))
def test_every_legal_action_has_its_own_description(seed):
    for game in iterate_decisions(seed):
        described = [game.describe(action) for action in game.legal_actions()]
        assert all(described)
        assert len(set(described)) == len(described) or get_prompt(game) == Prompt.TRIGGER_ORDER


def test_a_move_may_name_its_card():
    game = Scenario.create({"hand": [KUKRI]})
    game.play({"do": "summon", "card": "Kukri, Small Sword", "zone": 2})
    assert game.get_lane_cards(0) == [None, None, KUKRI]


@pytest.mark.parametrize("seed", range(4))
def test_a_position_round_trips(seed):
    for number, game in enumerate(iterate_decisions(seed)):
        if get_prompt(game) == Prompt.MOVE and number % 7 == 0:
            position = game.position()
            assert Game.from_position(position).position() == position


@pytest.mark.parametrize(
    "duplicate",
    [Game.clone, copy.copy, copy.deepcopy, lambda game: pickle.loads(pickle.dumps(game))],
)
def test_a_copy_continues_identically_and_independently(duplicate):
    nested = (
        game for game in iterate_decisions(3) if game.record["depth"] and game.record["turn"] > 4
    )
    game = next(nested)
    before = game.record.tobytes()
    ending = play_to_end(duplicate(game))
    assert game.record.tobytes() == before
    assert play_to_end(game) == ending


FINISH_IN_SUBPROCESS = """
import pickle, sys
from wixoss_env import Game

Game("black-desire", "green-wanna")  # So that cards have other indices in this process's pool.
games = pickle.load(sys.stdin.buffer)
for game in games:
    while not game.over:
        game.step(game.legal_actions()[-1 if game.record["iteration_count"] < 200 else 0])
assert "torch" not in sys.modules
pickle.dump([game.position() for game in games], sys.stdout.buffer)
"""


@pytest.mark.slow
def test_games_pickled_during_effects_resume_in_a_process_without_torch():
    busy = ("depth", "trigger_count", "timed_effect_count")
    games = [
        game.clone()
        for seed in range(6)
        for game in iterate_decisions(seed)
        if any(game.record[field] for field in busy)
    ][::8]
    process = subprocess.run(
        [sys.executable, "-c", FINISH_IN_SUBPROCESS],
        input=pickle.dumps(games),
        stdout=subprocess.PIPE,
        check=True,
    )
    for game in games:
        while not game.over:
            game.step(game.legal_actions()[-1 if game.record["iteration_count"] < 200 else 0])
    assert pickle.loads(process.stdout) == [game.position() for game in games]


@pytest.mark.parametrize("seed", range(2))
def test_every_other_action_is_rejected_and_changes_nothing(seed):
    strays = [-1, -(2**63), 2**63, 2**80, ACTIONS, 255, 256]
    for number, game in enumerate(iterate_decisions(seed)):
        before, legal = game.record.tobytes(), game.legal_actions()
        for action in {*range(ACTIONS), *strays} - set(legal) if number % 10 == 0 else ():
            with pytest.raises(IllegalActionError):
                game.step(action)
        assert (game.record.tobytes(), game.legal_actions()) == (before, legal)


@pytest.mark.parametrize("action", [0.0, "0", None, [0], np.array([0, 0]), np.float32(0)])
def test_an_action_must_be_an_integer(action):
    with pytest.raises(TypeError):
        Game(seed=0).step(action)


@pytest.mark.parametrize(
    "move",
    [
        {},
        {"do": "dance"},
        {"do": "attack", "zone": 0},
        {"do": "summon", "card": KUKRI, "zone": 0},
        {"do": "summon", "card": KUKRI, "zone": 7},
        {"do": "summon", "card": "no such card", "zone": 1},
        {"do": "remove", "zones": [0, 1]},
        {"do": "remove", "zones": []},
        {"do": "pass", "extra": 1},
    ],
)
def test_an_illegal_move_is_rejected_and_changes_nothing(move):
    game = Scenario.create({"hand": [KUKRI], "signi": [IRON]})
    before = game.record.tobytes()
    with pytest.raises((IllegalActionError, CardError)):
        game.play(move)
    assert game.record.tobytes() == before


def test_a_finished_game_can_be_read_and_copied_but_not_played():
    play_to_end(game := Game(seed=0))
    assert (game.legal_actions(), game.legal_moves()) == ([], [])
    assert game.clone().winner == game.resample(0, 0).winner == game.winner
    assert "You won" in game.render(game.winner)
    for refused in (
        lambda: game.step(0),
        lambda: game.play({"do": "pass"}),
        lambda: game.describe(0),
    ):
        with pytest.raises(IllegalActionError, match="the game is over"):
            refused()


@pytest.mark.parametrize("player", [-1, 2, "0", 0.5])
def test_a_player_is_0_or_1(player):
    game = Game(seed=0)
    for method in (game.observe, game.resample, game.render, game.position):
        with pytest.raises(ValueError, match="0 or 1"):
            method(player)


def test_a_seed_is_any_non_negative_integer():
    assert not Game(seed=2**200).over
    with pytest.raises(ValueError, match="at least 0"):
        Game(seed=-1)
    with pytest.raises(TypeError):
        Game(seed=1.5)


def test_a_deck_or_position_over_capacity_is_rejected():
    with pytest.raises(DeckError):
        Game({"main": [KUKRI] * 500, "lrig": [TAMA_0]})
    with pytest.raises(PositionError, match=str(MAX_CARDS)):
        Scenario.create({"hand": [KUKRI] * MAX_CARDS})
    with pytest.raises(PositionError):
        Scenario.create({"signi": [KUKRI] * 4})


@pytest.mark.parametrize("zone", ["hand", "ener", "trash", "life", "deck"])
def test_a_position_at_capacity_plays_to_its_end(zone):
    cards = ([GET_BIBLE, KUKRI, SERVANT, TRETT] * MAX_CARDS)[: MAX_CARDS - 1]
    full = {"life": [], "deck": []} | {zone: cards}
    for player in play_to_end(Scenario.create(full, full))["players"]:
        held = [player[name] for name in ("hand", "ener", "trash", "life", "deck")]
        assert sum(map(len, held)) + sum(map(bool, player["signi"])) == len(cards)


def test_playouts_do_not_depend_on_the_thread_count():
    one, two = (playouts(50, seed=0, threads=threads) for threads in (1, 2))
    assert (one.winners.tolist(), one.decisions) == (two.winners.tolist(), two.decisions)
