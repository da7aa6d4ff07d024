"""Positions as files and mappings: what loads, what is dealt, and the error messages."""

import copy
import gzip
import json
import random
from collections import Counter

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from support.recorded_games import get_board
from support.reference_data import SHARED, needs_shared
from support.scenario import Scenario

from wixoss_env import Game, PositionError, load_deck
from wixoss_env.decks import BUNDLED_DECKS

FUZZ = settings(derandomize=True, deadline=None, database=None, max_examples=200)
TOML = """
turn = 8
step = "signi_attack"

[[players]]
lrig = ["WD01-001"]
signi = [{ card = "Kukri, Small Sword", power = 5000 }, "WD01-009", {}]
deck = ["WD01-010", "WD01-010"]

[[players]]
lrig = ["WD02-001"]
life = ["WD02-009"]
deck = ["WD02-010", "WD02-010"]
"""
DEFENDER = {
    "lrig": ["WD02-001"],
    "signi": ["WD02-009"],
    "trash": ["WD02-010"],
    "life": 2,
    "hand": 4,
}


def create_position(defender, **fields):
    return {"players": [{"lrig": ["WD01-001"], "deck": ["WD01-010"]}, defender], **fields}


def load_defender(defender, seed=0):
    return Game.from_position(create_position(defender), seed).position()["players"][1]


@pytest.fixture(scope="module")
def write_file(tmp_path_factory):
    directory = tmp_path_factory.mktemp("positions")

    def write_file(text, name="position.toml", encoding="utf-8"):
        (directory / name).write_bytes(text.encode(encoding))
        return directory / name

    return write_file


def test_a_file_reads_the_same_however_it_was_saved(write_file):
    expected = Game.from_position(write_file(TOML)).position()
    assert [lane.get("power") for lane in expected["players"][0]["signi"]] == [5000, 14000, None]
    wide = TOML.replace("WD01-009", "ｗｄ０１－００９").replace("signi_attack", "SIGNI Attack")
    for text, name, encoding in (
        (TOML.replace("\n", "\r\n"), "a.toml", "utf-8-sig"),
        (wide.replace("lrig", "LRIG"), "b.txt", "utf-16"),
        (json.dumps(expected), "c.JSON", "utf-8-sig"),
        (json.dumps(expected).replace("5000", "5000.0"), "d", "utf-8"),
    ):
        assert Game.from_position(write_file(text, name, encoding)).position() == expected


def test_numpy_values_and_tuples_are_accepted_and_the_mapping_is_left_alone():
    position = create_position({"deck": "red-ambition", "hand": np.int64(2), "ener": ("WD02-009",)})
    before = copy.deepcopy(position)
    assert len(Game.from_position(position).position()["players"][1]["hand"]) == 2
    assert position == before


@pytest.mark.parametrize(
    "named", [{"deck": "Red-Ambition"}, {"deck_list": "red-ambition", "deck": 32}]
)
def test_counted_zones_are_dealt_from_the_rest_of_the_list(named):
    rest = Counter(card.number for card in load_deck("red-ambition").main)
    rest -= Counter(["WD02-009", "WD02-010"])
    deals = [load_defender(DEFENDER | named, seed) for seed in (0, 0, 1)]
    for side in deals:
        assert [len(side[zone]) for zone in ("hand", "life", "deck", "lrig_deck")] == [4, 2, 32, 0]
        assert Counter(side["hand"] + side["life"] + side["deck"]) == rest
    assert deals[0] == deals[1] != deals[2]


def test_dealt_cards_are_hidden_but_for_the_owners_hand():
    games = [
        Game.from_position(create_position(DEFENDER | {"deck": "red-ambition"}), s) for s in (0, 1)
    ]
    assert (games[0].observe(0) == games[1].observe(0)).all()
    theirs = games[0].position(1)["players"][1]
    assert None not in theirs["hand"]
    assert set(theirs["life"] + theirs["deck"]) == {None}


def test_named_and_unknown_cards_mix_and_the_lrig_deck_may_be_the_rest():
    given = {"deck": "red-ambition", "life": ["?", "Servant O", None], "lrig_deck": "rest"}
    side = load_defender(DEFENDER | given)
    assert side["life"][1] == "WD01-017"
    assert side["lrig_deck"] == [f"WD02-00{number}" for number in range(2, 9)]


def test_a_deck_path_is_relative_to_the_position_file(write_file):
    deck = load_deck("red-ambition")
    write_file("\n".join(card.number for card in deck.lrig + deck.main), "theirs.txt")
    game = Game.from_position(write_file(TOML.replace('["WD02-010", "WD02-010"]', '"theirs.txt"')))
    assert len(game.position()["players"][1]["deck"]) == 39


@pytest.mark.parametrize(
    ("defender", "message"),
    [
        ({"hnad": []}, r"players\[1\]: unknown key 'hnad'; did you mean 'hand'"),
        ({"signi": [{"card": "WD01-009", "pwer": 1}]}, r"signi\[0\]: .* did you mean 'power'"),
        ({"hand": [], "Hand": []}, "'hand' is given twice"),
        ({"hand": "WD01-009"}, "hand: expected a list of cards or a count"),
        ({"hand": -1}, "hand: .* not -1"),
        ({"hand": True}, "hand: .* not True"),
        ({"ener": 3}, "ener: .* list, not 3"),
        ({"lrig_down": "no"}, "lrig_down: .* not 'no'"),
        ({"hand": ["Kukry, Small Sword"]}, r"hand\[0\]: .* did you mean WD01-013"),
        ({"hand": ["Avon"]}, "Avon .* cannot be"),
        ({"lrig_deck": ["WD01-009"]}, "WD01-009 .* cannot be"),
        ({"lrig": ["WD01-009"]}, "cannot be in the LRIG zone"),
        ({"lrig": ["WD01-001", "WD01-005"]}, "bottom to top"),
        ({"lrig_frozen": True}, "'lrig' is empty"),
        ({"signi": ["Get Bible"]}, "cannot be in a SIGNI zone"),
        ({"signi": [{}] * 4}, "signi: .* at most 3"),
        ({"signi": [{"down": True}]}, "'down' needs a 'card'"),
        ({"signi": [{"card": "WD01-009", "keywords": ["lanser"]}]}, "did you mean 'lancer'"),
        ({"check": ["WD01-009"]}, "while an effect or a rule was resolving"),
        ({"deck": ["WD01-009"] * 63}, "63 cards; a player has at most 62"),
        ({"deck": ["WD01-009"] * 10**6}, "a player has at most 62"),
        ({"life": 2}, "no list to deal them from"),
        ({"deck": "red-ambiton"}, "did you mean 'red-ambition'"),
        ({"deck": "red-ambition", "deck_list": "red-ambition"}, "keep one"),
        ({"deck": "red-ambition", "hand": 41}, "needs 41 cards .* has 40 left"),
        ({"deck": "red-ambition", "ener": ["WD02-009"] * 5}, "WD02-009 .* holds 4"),
        ({"deck_list": "red-ambition", "deck": 10}, "30 cards of red-ambition are in no zone"),
    ],
)
def test_an_invalid_player_field_is_named(defender, message):
    with pytest.raises(PositionError, match=message):
        Game.from_position(create_position(defender))


@pytest.mark.parametrize(
    ("fields", "message"),
    [
        ({"turnplayer": 0}, "did you mean 'turn_player'"),
        ({"turn_player": 2}, "turn_player: .* not 2"),
        ({"turn": 0}, "turn: .* not 0"),
        ({"turn": 1, "step": "signi_attack"}, "turn 1 has no attack phase"),
        ({"turn": 3, "step": "mulligan"}, "the mulligan is on turn 1"),
        ({"step": "signi_atack"}, "did you mean 'signi_attack'"),
        ({"step": "discard"}, "while an effect or a rule was resolving"),
        ({"winner": 0}, "'winner' needs the step 'over', got 'main'"),
        ({"step": "over", "winner": 2}, "winner: .* not 2"),
        ({"format_version": 3}, "format_version"),
        ({"players": [{}]}, "players: .* at least 2"),
    ],
)
def test_an_invalid_top_level_field_is_named(fields, message):
    with pytest.raises(PositionError, match=message):
        Game.from_position(create_position({}, **fields))


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("turn = 1\nturn = 2", "not valid TOML: .* line 2.*turn = 2"),
        ('{"turn": 1, "turn": 2}', "'turn' is given twice"),
        ('{"turn": }', "not valid JSON"),
        ('{"a": ' + "[" * 50_000, "nested"),
        ("a = " + "[" * 50_000, "nested"),
        ("a." * 30_000 + "a = 1", "nested"),
        ("#" * 70_000, "larger than 64 KiB"),
    ],
    ids=lambda value: value[:24],
)
def test_a_broken_file_is_refused_by_name(write_file, text, message):
    with pytest.raises(PositionError, match=f"position.toml: .*{message}"):
        Game.from_position(write_file(text))


def test_a_mapping_that_holds_itself_is_refused():
    players = []
    players.append(players)
    with pytest.raises(PositionError, match="nested"):
        Game.from_position({"players": players})


def test_more_changes_than_a_game_holds_are_refused():
    keywords = ["lancer", "assassin", "double_crush", "cannot_attack"]
    lane = {"card": "WD01-010", "level": 1, "power": 1, "keywords": keywords}
    side = {"lrig": ["WD01-001"], "lrig_keywords": keywords, "signi": [lane] * 3}
    with pytest.raises(PositionError, match="powers, levels and keywords are changed"):
        Game.from_position({"players": [side, side]})


def test_a_stated_power_includes_what_const_abilities_give():
    def load_powers(power):
        lanes = [{"card": "WD01-009"}, {"card": "WD01-012"}, {"card": "WD01-013", "power": power}]
        game = Game.from_position(create_position({"lrig": ["WD01-001"], "signi": lanes}))
        return [lane["power"] for lane in game.position()["players"][1]["signi"]]

    *others, implied = load_powers(None)
    assert implied > 3000
    assert load_powers(implied) == [*others, implied]
    assert load_powers(3000) == [*others, 3000]


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(len(BUNDLED_DECKS) // 2 + 1))
def test_exported_positions_round_trip(seed):
    names = list(BUNDLED_DECKS)
    game, rng = Game(names[seed], names[-1 - seed], seed), random.Random(seed)
    while True:
        position = game.position()
        if game.legal_moves() or game.over or position["step"] == "mulligan":
            restored = Game.from_position(position)
            assert (restored.position(), restored.over, restored.winner) == (
                position,
                game.over,
                game.winner,
            )
        else:
            assert position["pending_choice"] is True
            with pytest.raises(PositionError, match="taken during a nested choice"):
                Game.from_position(position)
        if game.over:
            break
        game.step(rng.choice(game.legal_actions()))


def test_a_position_taken_at_a_guard_decision_is_refused(write_file):
    game = Scenario.create(opponent={"hand": ["Servant O"]}, step="lrig_attack")
    assert "pending_choice" not in game.position()
    game.make_move("attack")
    assert [game.position(viewer)["pending_choice"] for viewer in (None, 0, 1)] == [True] * 3
    with pytest.raises(PositionError, match=r"guard\.json: 'pending_choice' is set"):
        Game.from_position(write_file(json.dumps(game.position()), "guard.json"))


@pytest.mark.parametrize("winner", [0, 1, None])
@pytest.mark.parametrize("life", [[], ["WD02-009"]])
def test_a_stated_winner_round_trips_whatever_the_life_cloth(winner, life):
    game = Game.from_position(create_position({"life": life}, step="over", winner=winner))
    assert game.over
    assert game.winner == winner
    assert Game.from_position(game.position()).winner == winner


@pytest.mark.parametrize(
    ("life_counts", "expected"), [((0, 0), 0), ((1, 0), 0), ((0, 1), 1), ((1, 1), None)]
)
def test_an_omitted_winner_is_inferred_from_life_cloth(life_counts, expected):
    players = [{"life": ["WD02-009"] * count} for count in life_counts]
    assert Game.from_position({"step": "over", "players": players}).winner == expected


@pytest.mark.slow
@needs_shared
def test_recorded_positions_round_trip():
    with gzip.open(SHARED / "recorded-games" / "starters.jsonl.gz", "rt") as file:
        games = [json.loads(next(file)) for _ in range(3)]
    for game in games:
        for record in game["moves"]:
            restored = Game.from_position(record["after"])
            assert get_board(restored) == record["after"]
        assert restored.winner == game["winner"]


WORDS = st.sampled_from(["card", "deck", "rest", "?", "over", "red-ambition", "WD01-009", "Avon"])
VALUES = st.recursive(
    st.none() | st.booleans() | st.integers(-1, 70) | st.integers() | st.floats() | WORDS,
    lambda inner: st.lists(inner, max_size=4) | st.dictionaries(WORDS, inner, max_size=2),
    max_leaves=5,
)


def iterate_entries(value):
    for key in value if isinstance(value, dict) else range(len(value)):
        yield value, key
        if isinstance(value[key], dict | list):
            yield from iterate_entries(value[key])


def is_playable_or_refused(position):
    try:
        game = Game.from_position(position, 0)
    except PositionError:
        return True
    for _ in range(20):
        if not game.over:
            game.step(game.legal_actions()[-1])
    return game.over or bool(game.legal_actions())


@pytest.mark.slow
@FUZZ
@given(st.data())
def test_a_corrupted_mapping_plays_or_is_refused(data):
    lane = {"card": "WD02-009", "down": True, "power": 1, "level": 2, "under": ["WD02-011"]}
    defender = DEFENDER | {"signi": [lane], "deck": "red-ambition", "lrig_deck": "rest"}
    position = copy.deepcopy(create_position(defender, turn=5, turn_player=0, step="main"))
    for _ in range(data.draw(st.integers(1, 2))):
        entries = list(iterate_entries(position))
        container, key = entries[data.draw(st.integers(0, len(entries) - 1))]
        container[key] = data.draw(VALUES)
    assert is_playable_or_refused(position)


@pytest.mark.slow
@FUZZ
@given(st.integers(0, len(TOML)), st.integers(0, 9), st.text(max_size=3) | WORDS)
def test_a_corrupted_file_plays_or_is_refused(write_file, start, cut, text):
    assert is_playable_or_refused(write_file(TOML[:start] + text + TOML[start + cut :]))
