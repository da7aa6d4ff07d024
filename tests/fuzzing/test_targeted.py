"""Targeted fuzzing reaches abilities, counts only those that take effect, and can be replayed."""

import json
import random

import pytest
from typer.testing import CliRunner

from wixoss_app.cli import app
from wixoss_env import BUNDLED_DECKS, load_deck
from wixoss_env.cards.registry import get_card_registry
from wixoss_env.engine.jit.records import allocate_records
from wixoss_env.fuzzing import fuzz_abilities, replay
from wixoss_env.fuzzing.compiled.playout_loop import FuzzWorkspace
from wixoss_env.fuzzing.targeted import setups
from wixoss_env.fuzzing.targeted.runner import TargetedGames
from wixoss_env.positions.state_export import export_position

pytestmark = pytest.mark.slow


def test_every_ability_of_the_bundled_decks_fires_without_a_failure():
    decks = map(load_deck, BUNDLED_DECKS)
    report = fuzz_abilities([card for deck in decks for card in (*deck.main, *deck.lrig)], seed=0)
    assert [failure.command for failure in report.failures] == []
    assert report.never_fired() == []


def test_the_report_does_not_depend_on_the_threads():
    cards = random.Random(0).sample(list(get_card_registry()), 200)
    reports = [fuzz_abilities(cards, seed=3, setups=2, threads=threads) for threads in (1, 2)]
    assert reports[0] == reports[1]


def test_a_replay_is_the_targeted_game_played_through_game():
    card = get_card_registry().find_card("WXDi-D07-010")
    games = TargetedGames(5, card, 1, allocate_records(FuzzWorkspace))
    trials = games.play_setup(3, range(4, 16))
    replayed = replay(5, games.get_game_number(3, 3 + len(trials)), card)
    for action in replayed.actions:
        replayed.start.step(action)
    assert replayed.start.position() == export_position(games.workspaces[0].game)


def test_a_failure_prints_a_command_that_replays_it(monkeypatch):
    build_valid_record = setups.build_player_record

    def build_record_with_two_centers(placements):
        center = next(item for item in placements if item.zone.name == "FIELD")
        return build_valid_record([center, *placements])

    monkeypatch.setattr(setups, "build_player_record", build_record_with_two_centers)
    run = CliRunner().invoke(app, ["fuzz", "--card", "WXDi-D07-010", "--setups", "2", "--json"])
    assert run.exit_code == 1
    last = json.loads(run.stdout)["reproductions"][-1]
    replay_result = CliRunner().invoke(app, last["command"].split()[1:])
    assert replay_result.exit_code == 1
    assert replay_result.stdout.splitlines()[-1] == f"Failure in {last['problem']}"


def test_the_command_reports_only_the_requested_cards():
    run = CliRunner().invoke(app, ["fuzz", "--targeted", "--card", "WXDi-D07-010"])
    assert run.exit_code == 0
    assert run.stdout.startswith("Abilities that never fired: 0 of 3\n")


@pytest.mark.parametrize(
    ("options", "message"),
    [
        (["--targeted", "--games", "5"], "--games does not apply"),
        (["--targeted", "--replay", "0"], "needs exactly one --card"),
        (["--card", "WXDi-D07-010", "--replay", "50"], "ability 50"),
        (["--setups", "0"], "setups must be at least 1"),
    ],
)
def test_invalid_options_are_refused(options, message):
    run = CliRunner().invoke(app, ["fuzz", *options])
    assert run.exit_code != 0
    assert message in run.output + str(run.exception)
