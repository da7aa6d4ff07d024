"""`wixoss replay`, and its validation of saved-game files."""

import json
from pathlib import Path

import pytest
from support.command_line import run_command

from wixoss_agents.saved_games import SavedGameError, load_game
from wixoss_agents.saved_games.files import MAX_SAVED_GAME_BYTES

VERSION_1 = Path(__file__).parents[1] / "saved_games" / "version-1.json"


def write_edited_game(tmp_path, edit):
    saved = json.loads(VERSION_1.read_bytes())
    edit(saved)
    (tmp_path / "game.json").write_text(json.dumps(saved))
    return tmp_path / "game.json"


def test_replay_prints_games_saved_by_arena(tmp_path, capsys):
    assert (
        run_command(capsys, "arena", "random", "random", "--games", 1, "--save", tmp_path)[0] == 0
    )
    code, text, _ = run_command(capsys, "replay", *tmp_path.iterdir(), "--text")
    assert code == 0
    assert text.startswith("Player 0: random (player 0), with white-hope\n")
    assert text.endswith(" wins\n")


def test_version_1_file_opens(capsys):
    code, text, _ = run_command(capsys, "replay", VERSION_1, "--text")
    assert code == 0
    assert "  ! Better  Attack with" in text


def test_game_with_unknown_cards_opens(tmp_path):
    (tmp_path / "game.json").write_bytes(VERSION_1.read_bytes().replace(b"WD01-", b"ZZ99-"))
    assert any(number.startswith("ZZ99") for number in load_game(tmp_path / "game.json")["cards"])


def test_control_characters_in_names_are_replaced(tmp_path, capsys):
    path = write_edited_game(
        tmp_path, lambda saved: saved["players"][0].update(name="a\x1b]0;b\x07\rc")
    )
    assert "Player 0: a ]0;b  c," in run_command(capsys, "replay", path, "--text")[1]


@pytest.mark.parametrize(
    ("edit", "message"),
    [
        (lambda saved: saved.update(format_version=2), "format version is 2"),
        (lambda saved: saved.pop("format"), "not a saved game"),
        (lambda saved: saved.update(moments=[]), "moments"),
        (lambda saved: saved.update(seats=[1, 0]), "seats"),
        (lambda saved: saved["moments"][0].update(turn="3"), "moments.0.turn"),
        (lambda saved: saved["moments"][0]["views"].pop(), "moments.0.views"),
        (
            lambda saved: saved["moments"][0]["question"].update(chosen=-1),
            "choice index -1 is out of range",
        ),
        (lambda saved: saved["players"][0].update(name="x" * 5000), "players.0.name"),
        (lambda saved: saved["players"][0].update(name="\ud800"), "players.0.name"),
    ],
)
def test_invalid_file_raises_with_error_location(edit, message, tmp_path):
    with pytest.raises(SavedGameError, match=message):
        load_game(write_edited_game(tmp_path, edit))


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (b"", "not valid JSON"),
        (b"[" * 100_000, "nested"),
        (b"\x80\x04\x95pickle", "not text"),
        (b" " * (MAX_SAVED_GAME_BYTES + 1), "larger than 32 MiB"),
    ],
    ids=["empty", "deep", "binary", "large"],
)
def test_other_file_type_prints_one_error(data, message, tmp_path, capsys):
    (tmp_path / "game.json").write_bytes(data)
    code, _, error = run_command(capsys, "replay", tmp_path / "game.json")
    assert (code, error.count("\n")) == (2, 1)
    assert message in error
