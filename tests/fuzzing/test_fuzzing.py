"""The fuzzer reports no failure, detects injected faults and is deterministic."""

import json
import os
import re
import subprocess
import sys

import numpy as np
import pytest
from typer.testing import CliRunner

from wixoss_app.cli import app
from wixoss_env import BUNDLED_DECKS
from wixoss_env.cards.registry import get_card_registry
from wixoss_env.engine.vocabulary import AbilityKind, CardType, Zone
from wixoss_env.fuzzing import fuzz, replay
from wixoss_env.fuzzing.compiled.policies import PlayStyle
from wixoss_env.fuzzing.game_batches import GAMES_PER_BATCH, FuzzBatch, PlayerSetup
from wixoss_env.positions.state_export import export_position

KNOWN_OVERFLOW = re.compile("game 9734, .*buffers overflowed")
"""An Action uses NOISY, which uses further copies: more frames than `MAX_DEPTH`."""


def run_python(code, **environment):
    """Run `code` in a new interpreter and return its output, parsed as JSON."""
    process = subprocess.run(
        [sys.executable, "-c", code], env=os.environ | environment, capture_output=True, check=False
    )
    assert process.returncode == 0, process.stderr.decode()
    return json.loads(process.stdout)


@pytest.fixture(scope="module")
def report():
    return fuzz(4 * GAMES_PER_BATCH, seed=0)


@pytest.mark.slow
def test_a_seeded_batch_has_no_failure_but_the_known_overflow(report):
    failures = [f"{failure}: {failure.command}" for failure in report.failures]
    assert [failure for failure in failures if not KNOWN_OVERFLOW.match(failure)] == []
    assert report.counts["games"] == 4 * GAMES_PER_BATCH
    assert report.counts["decisions"] > 100 * report.counts["games"]


@pytest.mark.slow
def test_every_pair_of_bundled_decks_meets_in_two_batches():
    assert len(fuzz(2 * GAMES_PER_BATCH, seed=1).pairs) == len(BUNDLED_DECKS) ** 2
    assert len(fuzz(1, seed=1).pairs) == 1


@pytest.mark.slow
def test_every_kind_of_ability_is_seen_to_fire(report):
    kinds = {
        get_card_registry().find_card(card).list_abilities()[index].kind
        for card, index in report.fired
    }
    assert kinds == set(AbilityKind)
    assert {get_card_registry().find_card(card).type for card, _ in report.fired} == set(CardType)


@pytest.mark.slow
def test_abilities_that_never_fired_are_listed(report):
    after_one_game = fuzz(1, seed=0).never_fired()
    assert set(report.never_fired()) < set(after_one_game)


@pytest.mark.slow
def test_the_report_does_not_depend_on_the_threads():
    games = GAMES_PER_BATCH + 100
    assert fuzz(games, seed=3, threads=1) == fuzz(games, seed=3, threads=2)


@pytest.mark.slow
def test_long_game_style_reaches_late_turns():
    trials = FuzzBatch(0, 0).play_games(range(600))
    turns = {style: np.median(trials["turns"][trials["style"] == style]) for style in PlayStyle}
    assert turns[PlayStyle.LONG_GAME] >= 24 > turns[PlayStyle.UNIFORM]


@pytest.mark.slow
def test_a_failure_prints_a_command_that_replays_it(monkeypatch):
    build_valid_record = PlayerSetup.build_record

    def build_record_without_a_card(setup):
        players = build_valid_record(setup).copy()
        players[0].zones[Zone.LRIG_DECK] &= players[0].zones[Zone.LRIG_DECK] - 1
        return players

    monkeypatch.setattr(PlayerSetup, "build_record", build_record_without_a_card)
    run = CliRunner().invoke(app, ["fuzz", "--games", "5", "--seed", "9", "--json"])
    output = json.loads(run.stdout)
    assert (run.exit_code, output["games"], output["failures"]) == (1, 5, 5)
    last = output["reproductions"][-1]
    replay_result = CliRunner().invoke(app, last["command"].split()[1:])
    assert replay_result.exit_code == 1
    assert replay_result.stdout.splitlines()[-1] == f"Failure in {last['problem']}"


@pytest.mark.slow
def test_a_replay_is_the_fuzzed_game_played_through_game():
    number = GAMES_PER_BATCH + 7
    batch = FuzzBatch(5, number)
    batch.play_games(range(GAMES_PER_BATCH, number + 1))
    replayed = replay(5, number)
    for action in replayed.actions:
        replayed.start.step(action)
    assert replayed.start.over
    assert replayed.start.position() == export_position(batch.workspaces[0].game)


@pytest.mark.slow
def test_the_command_reports_counts_and_replays_a_game():
    summary = CliRunner().invoke(app, ["fuzz", "--games", "20"])
    assert summary.exit_code == 0
    assert "20 games" in summary.stdout
    assert "0 failures" in summary.stdout
    transcript = CliRunner().invoke(app, ["fuzz", "--replay", "3"]).stdout
    assert "\n1. Player 0: " in transcript
    assert transcript.endswith("No failure.\n")


@pytest.mark.parametrize("games", [0, -1, 10**12])
def test_an_out_of_range_game_count_is_refused(games):
    with pytest.raises(ValueError, match="games must be from 1"):
        fuzz(games)


WITH_BOUNDS_CHECKS = """
import json
from wixoss_env.fuzzing import fuzz
from wixoss_env.fuzzing.game_batches import GAMES_PER_BATCH, PlayerSetup

report = fuzz(2 * GAMES_PER_BATCH, seed=0)
build_valid_record = PlayerSetup.build_record

def build_record_with_invalid_zones(setup):
    players = build_valid_record(setup).copy()
    players[0].zone[:] = len(players[0].zones)
    return players

PlayerSetup.build_record = build_record_with_invalid_zones
print(json.dumps({
    "failures": [failure.command for failure in report.failures],
    "injected": fuzz(1, seed=0).failures[0].fault.name,
}))
"""


@pytest.mark.slow
def test_no_index_is_out_of_bounds():
    """The injected fault shows that the checks reach the kernels, deep inside the records."""
    output = run_python(WITH_BOUNDS_CHECKS, NUMBA_BOUNDSCHECK="1")
    assert output == {"failures": [], "injected": "OUT_OF_BOUNDS"}


WITH_A_LEAK = """
import json
from wixoss_env.fuzzing import fuzz
from wixoss_env.fuzzing.compiled import information_leaks

encode_valid_observation = information_leaks.encode_observation

def encode_with_bottom_card(game, pool, viewer, observation):
    encode_valid_observation(game, pool, viewer, observation)
    observation.players[0].tops[0][0] = game.players[viewer].piles[0][0]

information_leaks.encode_observation = encode_with_bottom_card
print(json.dumps(fuzz(1, seed=0).failures[0].fault.name))
"""


@pytest.mark.slow
def test_an_observation_that_shows_a_hidden_card_is_caught():
    assert run_python(WITH_A_LEAK, NUMBA_DISABLE_JIT="1") == "LEAK"


PLAYED_GAMES = """
import json
from wixoss_env.fuzzing.game_batches import FuzzBatch
from wixoss_env.positions.state_export import export_position

batch, games = FuzzBatch(1, 0), []
workspace = batch.workspaces[0]
for number in range(6):
    trial = batch.play_games(range(number, number + 1))[0]
    games.append({
        "style": int(trial.style),
        "fault": int(trial.fault),
        "actions": workspace.actions[: trial.decisions].tolist(),
        "position": export_position(workspace.game),
        "observation": workspace.observation.tobytes().hex(),
    })
print(json.dumps(games))
"""


@pytest.mark.slow
def test_plain_python_plays_the_same_games_as_compiled_code():
    compiled = run_python(PLAYED_GAMES, NUMBA_DISABLE_JIT="0")
    assert all(game["position"]["step"] == "over" for game in compiled)
    assert {game["style"] for game in compiled} == set(PlayStyle)
    assert run_python(PLAYED_GAMES, NUMBA_DISABLE_JIT="1") == compiled
