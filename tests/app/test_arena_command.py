"""`wixoss arena`."""

import json

import pytest
from PIL import Image
from support.command_line import run_command


def test_json_reports_first_agent_win_rate(capsys):
    code, out, _ = run_command(
        capsys, "arena", "random", "heuristic", "--games", 50, "--deck", "blue-appli", "--json"
    )
    result = json.loads(out)
    assert (code, result["games"]) == (0, 50)
    assert result["interval"][0] <= result["win_rate"] < result["interval"][1] < 0.2


@pytest.mark.slow
def test_by_deck_rates_each_agent_and_deck(capsys, tmp_path):
    decks = "--deck", "white-hope", "--deck", "green-wanna", "--by-deck"
    files = "--csv", tmp_path / "arena.csv", "--heat-map", tmp_path / "arena.png"
    code, out, _ = run_command(
        capsys, "arena", "random", "heuristic", "--games", 40, *decks, *files
    )
    assert code == 0
    assert out.splitlines()[1].startswith("heuristic, white-hope")
    assert len((tmp_path / "arena.csv").read_text().splitlines()) == 1 + 4 * 3
    with Image.open(tmp_path / "arena.png") as image:
        assert image.width > 400


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["random", "herustic"], "nor one of random, heuristic"),
        (["random", "ismcts:many"], "ismcts:PLAYOUTS"),
        (["random", "ismcts:0"], "playouts must be from 1 to 10000000, got 0"),
        (["random", "random", "--games", 0], "games must be from 1"),
        (["random", "random", "--seed", -1], "at least 0"),
        (["random", "random", "--deck", "white-hop"], "white-hope"),
        (["random", "--deck", "white-hope"], "2 to 64 entrants"),
        (["random", "--csv", "missing/arena.csv"], "not a writable directory"),
        (["random", "--heat-map", "arena.txt"], "must end in .png"),
    ],
)
def test_invalid_input_prints_one_error(capsys, arguments, message):
    code, out, error = run_command(capsys, "arena", *arguments)
    assert (code, out) == (2, "")
    assert message in error
    assert error.count("\n") == 1
