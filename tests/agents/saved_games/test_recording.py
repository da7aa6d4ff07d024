"""Recording of games: directly, by the wrapper and by the arena."""

import json
from pathlib import Path

import gymnasium as gym
import numpy as np
import pytest
from support.full_board import WHOLE_BOARD
from support.scenario import Scenario

from wixoss_agents.arena import match
from wixoss_agents.saved_games import Recording, SaveGames, load_game
from wixoss_agents.saved_games.views import ViewSerializer
from wixoss_env import BUNDLED_DECKS, Action, Deck, Game, load_deck

VERSION_1 = Path(__file__).parents[2] / "saved_games" / "version-1.json"
POSITIONS = Path(__file__).parents[3] / "examples" / "positions"
KUKRI, VOLCANO = "Kukri, Small Sword", "Volcano, Natural Stone"


def record_random_game(deck, seed=0):
    recording, rng = Recording(Game(deck, "red-ambition", seed=seed)), np.random.default_rng(seed)
    while not recording.game.over:
        recording.step(rng.choice(recording.game.legal_actions()))
    return recording


def build_final_view(saved, seat):
    view = {"spots": {}, "zones": {}, "notes": {}}
    for moment in saved["moments"]:
        for part, locations in view.items():
            locations.update(moment["views"][seat][part])
    return view


def drop_empty_locations(view):
    return {
        part: {key: value for key, value in locations.items() if value}
        for part, locations in view.items()
    }


def get_questions(saved):
    return [moment["question"] for moment in saved["moments"] if "question" in moment]


def run_episode(env, seed):
    rng, steps = np.random.default_rng(seed), []
    _, info = env.reset(seed=seed)
    while "is_success" not in info:
        observation, reward, _, _, info = env.step(rng.choice(np.flatnonzero(info["action_mask"])))
        steps.append((observation.tobytes(), reward))
    return steps, info


@pytest.mark.parametrize("deck", BUNDLED_DECKS[::6])
@pytest.mark.slow
def test_view_updates_accumulate_to_final_board(deck, tmp_path):
    recording = record_random_game(deck)
    recording.save(tmp_path / "game.json", solver=False)
    saved = load_game(tmp_path / "game.json")
    assert saved["result"]["winner"] == recording.game.winner
    for seat in (0, 1):
        assert drop_empty_locations(build_final_view(saved, seat)) == drop_empty_locations(
            ViewSerializer().serialize_view(recording.game, seat)
        )
    assert all("chosen" in question for question in get_questions(saved))


def test_full_board_matches_version_1_file():
    """The stored file is never rewritten. New fields and cards' texts may differ from it."""
    stored = load_game(VERSION_1.with_name("version-1-modern.json"))["moments"][0]["views"]
    saved = Recording(Scenario.create(WHOLE_BOARD)).to_saved_game()["moments"][0]["views"]
    for expected, actual in zip(stored, saved, strict=True):
        assert actual["zones"] == expected["zones"]
        assert actual["spots"].keys() == expected["spots"].keys()
        assert actual["notes"].keys() == expected["notes"].keys()
    assert [view["zones"]["0.lane_2_trap"] for view in saved] == [["WX15-085"], [None]]
    assert {"kind": "Soul", "card": "WXDi-D07-002"} in saved[1]["spots"]["0.lane_0"]["attached"]


def test_single_seat_game_is_independent_of_hidden_cards():
    def record_game(hand, lrig_deck):
        recording = Recording(
            Scenario.create({"hand": [KUKRI]}, {"hand": hand, "lrig_deck": lrig_deck})
        )
        while recording.game.record[0].turn < 6:
            recording.step(Action.PASS)
        return recording.to_saved_game(0, solver=False)

    with_choices = record_game(["Servant O", VOLCANO], ["Baroque Defense"])
    assert with_choices == record_game([KUKRI, KUKRI], ["WD01-002"])
    assert {question["seat"] for question in get_questions(with_choices)} == {0}


@pytest.mark.parametrize("is_best", [True, False])
def test_attack_is_marked_only_if_solver_finds_better(is_best):
    recording = Recording(Game.from_position(POSITIONS / "weakest-first.toml", 0))
    values = {}
    for action in recording.game.legal_actions():
        recording.step(action)
        question = get_questions(recording.to_saved_game())[0]
        values[question["choices"][question["chosen"]]["lethal"]] = question
        recording.rewind(0)
    question = values[max(values) if is_best else sorted(values)[-2]]
    assert ("better" not in question) == is_best
    assert question["choices"][question.get("better", question["chosen"])]["lethal"] == max(values)


@pytest.mark.slow
@pytest.mark.parametrize("opponent", ["heuristic", "random"])
def test_wrapper_saves_game_without_altering_it(opponent, tmp_path):
    deck = load_deck("green-wanna")
    arguments = {"deck": Deck(deck.main, deck.lrig, "<b>mine</b>"), "opponent": opponent}
    env = SaveGames(gym.make("Wixoss-v0", **arguments), tmp_path, solver=False)
    for seed in range(3):
        steps, info = run_episode(env, seed)
        assert steps == run_episode(gym.make("Wixoss-v0", **arguments), seed)[0]
        saved, seat = load_game(info["saved_game"]), info["seat"]
        assert drop_empty_locations(build_final_view(saved, seat)) == drop_empty_locations(
            ViewSerializer().serialize_view(env.unwrapped.game, seat)
        )
        assert saved["players"][seat] == {"name": "the learner", "deck": "<b>mine</b>"}
        assert saved["players"][1 - seat] == {"name": opponent, "deck": "red-ambition"}


def test_wrapper_saves_every_nth_game_including_forfeited_and_interrupted(tmp_path):
    env = SaveGames(gym.make("Wixoss-v0", seat=0), tmp_path / "new", every=2)
    for _ in range(2):
        env.reset(seed=0)
        env.step(Action.ATTACK)
    env.reset(seed=0)
    env.step(Action.PASS)
    env.close()
    forfeited, interrupted = map(load_game, sorted((tmp_path / "new").iterdir()))
    assert forfeited["result"] == {"winner": 1, "text": "Heuristic wins by an illegal action"}
    assert interrupted["result"] is None


def test_wrapper_saves_attack_phases(tmp_path):
    env = gym.make("WixossAttack-v0", positions=POSITIONS / "weakest-first.toml")
    steps, info = run_episode(SaveGames(env, tmp_path), 1)
    saved = load_game(info["saved_game"])
    assert sum(question["seat"] == info["seat"] for question in get_questions(saved)) == len(steps)
    assert "lethal" in get_questions(saved)[0]["choices"][0]


@pytest.mark.slow
def test_arena_saves_games_without_overwriting(tmp_path):
    for _ in range(2):
        saving = match("random", "heuristic", 6, save=tmp_path, save_games=2)
    assert np.array_equal(saving.played, match("random", "heuristic", 6).played)
    paths = sorted(tmp_path.iterdir())
    assert len(paths) == 4
    for path, scheduled in zip(paths[:2], saving.played, strict=False):
        saved = load_game(path)
        player = {"name": "random", "deck": BUNDLED_DECKS[scheduled["deck"]]}
        assert saved["players"][scheduled["seat"]] == player
        assert (saved["result"]["winner"] == scheduled["seat"]) == scheduled["score"]


def test_wrapper_follows_reassigned_opponent(tmp_path):
    saving_env, plain_env = (
        SaveGames(gym.make("Wixoss-v0"), tmp_path, solver=False),
        gym.make("Wixoss-v0"),
    )
    for env in (saving_env, plain_env):
        env.unwrapped.opponent = "random"
        _, info = env.reset(seed=0)
        while "is_success" not in info:
            info = env.step(np.flatnonzero(info["action_mask"])[-1])[4]
            env.unwrapped.opponent = "heuristic"
    assert saving_env.unwrapped.game.position() == plain_env.unwrapped.game.position()
    [path] = tmp_path.glob("*.json")
    assert len(get_questions(json.loads(path.read_text("utf-8")))) > 20
