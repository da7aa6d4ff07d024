"""Every kind of user file has a nesting limit that does not depend on the interpreter's stack."""

import json
import tomllib

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from starlette.testclient import TestClient

from wixoss_agents.network.model_files import read_metadata
from wixoss_agents.saved_games import load_game
from wixoss_app.table.lobby import Lobby
from wixoss_app.table.routes import create_table_app
from wixoss_env import Game, load_deck
from wixoss_env.utils.input_files import MAX_DEPTH, TOML_NON_BRACKETS, check_nesting, parse_json


def nest_arrays(depth, content=""):
    return "[" * depth + content + "]" * depth


def nest_objects(depth):
    return '{"a":' * depth + "1" + "}" * depth


def nest_elements(depth):
    return "<cockatrice_deck>" + "<a>" * (depth - 1) + "</a>" * (depth - 1) + "</cockatrice_deck>"


@pytest.mark.parametrize(
    ("load", "make_text", "limit"),
    [
        pytest.param(load_deck, nest_arrays, 8, id="deck-arrays"),
        pytest.param(load_deck, nest_objects, 8, id="deck-objects"),
        pytest.param(load_deck, nest_elements, 8, id="deck-xml"),
        pytest.param(Game.from_position, nest_objects, 8, id="position-json"),
        pytest.param(Game.from_position, lambda n: f"a = {nest_arrays(n)}", 8, id="toml-arrays"),
        pytest.param(
            Game.from_position, lambda n: "a=" + "{a=" * n + "1" + "}" * n, 8, id="toml-tables"
        ),
        pytest.param(load_game, nest_arrays, 16, id="saved-game"),
    ],
)
def test_a_file_is_refused_for_nesting_only_past_its_limit(load, make_text, limit, tmp_path):
    path = tmp_path / "file"
    for depth in (limit + 1, 9000):
        path.write_text(make_text(depth))
        with pytest.raises(ValueError, match=f"nested more than {limit} levels"):
            load(path)
    path.write_text(make_text(limit))
    with pytest.raises(ValueError, match=r"\A(?!(?s:.*)nested more than)"):
        load(path)


def test_a_deeply_nested_model_description_is_refused(tmp_path):
    (tmp_path / "model.json").write_text(f'{{"training": {nest_objects(9000)}}}')
    with pytest.raises(ValueError, match="recursion limit"):
        read_metadata(tmp_path)


@pytest.mark.parametrize(
    ("path", "body", "message"),
    [
        ("/api/decks?name=mine", nest_arrays(9000), "nested more than 8"),
        ("/api/decks?name=mine", nest_elements(9000), "nested more than 8"),
        ("/api/start", nest_objects(9000), "recursion limit"),
        ("/api/coach", nest_objects(9000), "recursion limit"),
    ],
    ids=["json-deck", "xml-deck", "start", "coach"],
)
def test_the_table_refuses_a_deeply_nested_request(path, body, message):
    response = TestClient(create_table_app(Lobby()), "http://127.0.0.1:8730").post(
        path, content=body
    )
    assert response.status_code == 400
    assert message in response.json()["error"]


@settings(derandomize=True, deadline=None)
@given(st.text('[]{}"\\a\n'))
def test_brackets_in_json_strings_do_not_count(content):
    quoted = json.dumps(content)
    text = nest_arrays(MAX_DEPTH, quoted)
    assert parse_json(text) == json.loads(text)
    with pytest.raises(ValueError, match="nested"):
        parse_json(f"[{quoted}, {text}]")


@pytest.mark.parametrize(
    "value",
    [
        r'"[[ \" [[ \\"',
        r"'[[ \'",
        '"""[[ " "" \\""" \n[[""""',
        "'''[[ ' '' \n[[''''",
        '"]] # \'"',
        '""',
        "1 # [[ \" '",
    ],
)
def test_brackets_in_toml_strings_and_comments_do_not_count(value):
    line = f"a = {value}\n"
    assert "a" in tomllib.loads(line)
    check_nesting(f"{line}b = {nest_arrays(MAX_DEPTH)}", TOML_NON_BRACKETS)
    with pytest.raises(ValueError, match="nested"):
        check_nesting(f"{line}b = {nest_arrays(MAX_DEPTH + 1)}", TOML_NON_BRACKETS)
