"""Paired matches and their reports."""

import csv
import json
from collections import Counter

import pytest

from wixoss_agents.arena import Entrant, match, reports, round_robin
from wixoss_env import Action, IllegalActionError, load_agent


class WrappedBot:
    """A bot wrapped as a generic agent, so that it is not dispatched inside the engine."""

    def __init__(self, name, games_at_once=512):
        self.act, self.games_at_once = load_agent(name).act, games_at_once


class ScriptedAgent:
    def __init__(self, act):
        self.act = act


def test_pair_shares_seed_and_swaps_seats_and_decks():
    played = match("heuristic", "heuristic", 100).played
    first, second = played[::2], played[1::2]
    assert (first["seed"] == second["seed"]).all()
    assert len(set(first["seed"])) == 50
    assert (first["seat"] + second["seat"] == 1).all()
    assert (first["deck"] == second["opponent_deck"]).all()
    assert (first["score"] + second["score"] == 1).all()
    matchups = Counter(played[["seat", "deck", "opponent_deck"]].tolist())
    assert list(matchups.values()) == [2] * (2 * 5 * 5)


def test_opponent_decks_are_not_swapped():
    white = match("heuristic", "heuristic", 200, ["white-hope"], ["green-wanna"])
    green = match("heuristic", "heuristic", 200, ["green-wanna"], ["white-hope"])
    assert white.interval.low > 0.5 > green.interval.high


@pytest.mark.slow
def test_results_are_independent_of_shards_threads_and_bot_dispatch():
    expected = match("random", "ismcts:1", 21, seed=3, workers=1).played
    assert len(expected) == 21
    assert (match("random", "ismcts:1", 21, seed=3, workers=3).played == expected).all()
    in_engine = match("random", "random", 40, ["blue-appli"], ["black-desire"]).played
    sides = WrappedBot("random", games_at_once=7), WrappedBot("random")
    assert (match(*sides, 40, ["blue-appli"], ["black-desire"]).played == in_engine).all()


def test_different_seeds_share_no_game():
    one, other = (match("heuristic", "random", 50, seed=seed).played["seed"] for seed in (0, 1))
    assert not set(one) & set(other)


def test_truncated_game_counts_as_half_win():
    passer = ScriptedAgent(lambda decisions: decisions.masks.argmax(axis=1))
    result = match(passer, passer, 2, ["white-hope"])
    assert result.count_outcomes() == {"wins": 0, "losses": 0, "truncated": 2}
    assert result.win_rate == 0.5


@pytest.mark.parametrize("action", [Action.ATTACK, -1, 10**6])
def test_illegal_action_raises(action):
    with pytest.raises(IllegalActionError, match=f"illegal action {action}"):
        match("random", ScriptedAgent(lambda decisions: [action] * len(decisions)), 2)


def test_wrong_action_shape_raises():
    with pytest.raises(ValueError, match="must return 2 integers"):
        match(ScriptedAgent(lambda _: 0), "random", 2)


def test_names_are_escaped_in_csv_and_heat_map(tmp_path):
    names = ["=1+1", r'$\nope$, "quoted"']
    standings = round_robin([Entrant("random", name=name) for name in names], 4)
    reports.save_csv(standings, tmp_path / "arena.csv")
    reports.save_heat_map(standings, tmp_path / "arena.svg")
    rows = csv.DictReader((tmp_path / "arena.csv").read_text().splitlines())
    assert [row["player"] for row in rows] == ["'=1+1", names[1]]
    assert r"$\nope$" in (tmp_path / "arena.svg").read_text()


def test_smallest_round_robin_gives_valid_json():
    entrants = [Entrant(agent, ["white-hope"]) for agent in ("heuristic", "random")]
    summary = reports.summarize_standings(round_robin(entrants, 2, seed=0))
    assert json.loads(json.dumps(summary, allow_nan=False)) == summary
