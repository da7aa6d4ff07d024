"""Positions with assists, Keys, counters and face-down cards, and the moves that they allow."""

import json

import pytest
from support.cards import FILLER
from support.full_board import (
    CHIME,
    CRAFT,
    DEUS,
    DEUS_DRIVE,
    EX,
    EX_ONE,
    KEY,
    TEAM,
    WHOLE_BOARD,
)
from support.scenario import Scenario

from wixoss_env import Game, PositionError


def test_a_full_board_round_trips():
    position = {"turn": 6, "turn_player": 0, "step": "main", "players": [WHOLE_BOARD] * 2}
    exported = json.loads(json.dumps(Game.from_position(position).position()))
    assert {key: exported[key] for key in position} == position
    assert Game.from_position(exported).position() == exported


@pytest.mark.parametrize("assist", [DEUS, [DEUS], {"lrig": [DEUS]}])
def test_an_assist_is_a_string_a_list_or_a_mapping(assist):
    stated = Scenario.create({"assists": [{}, assist]}).get_side(0)["assists"]
    assert stated == [{}, {"lrig": [DEUS], "down": False, "frozen": False}]


def test_only_the_owner_sees_a_trap_or_a_seed():
    game = Scenario.create({"signi": [{"trap": "WX15-085", "seed": FILLER}]})
    seen = [game.position(viewer)["players"][0]["signi"][0] for viewer in (0, 1)]
    assert seen == [{"trap": "WX15-085", "seed": FILLER}, {"trap": None, "seed": None}]


def test_a_deck_list_supplies_face_down_cards_and_puppets_but_no_craft():
    mine = {"deck": "white-hope", "lrig": ["WD01-001"]}
    mine["signi"] = [{"card": "WD02-013", "puppet": True, "charm": "?"}, CRAFT, {"trap": None}]
    game = Scenario.from_position({"players": [mine, {"deck": "red-ambition"}]}, 0)
    assert [len(game.get_side(player)["deck"]) for player in (0, 1)] == [38, 39]
    assert game.get_side(0)["signi"][2]["trap"]
    assert game.get_side(0)["signi"][0]["charm"]


def test_a_puppet_leaves_to_its_owners_trash_and_a_craft_to_no_zone():
    game = Scenario.create({"signi": [{"card": "WD02-013", "puppet": True}, CRAFT]})
    game.make_move("remove", zones=[0, 1])
    assert [game.get_side(player)["trash"] for player in (0, 1)] == [[], ["WD02-013"]]


def test_a_spent_ability_is_not_offered():
    def actions(**given):
        game = Scenario.create(TEAM | {"lrig": [EX[0], EX_ONE, *EX[1:]]} | given)
        return {move["ability"] for move in game.legal_moves() if move["do"] == "activate"}

    assert actions() - actions(spent=[EX[-1]]) == {1}


def test_an_assist_grows_and_pieces_and_keys_are_used():
    game = Scenario.create(TEAM | {"lrig_deck": [DEUS_DRIVE, CHIME, KEY], "coins": 1})
    game.make_move("grow", DEUS_DRIVE)
    game.make_move("use", KEY)
    assert {"do": "use", "card": CHIME} in game.legal_moves()
    me = game.get_side(0)
    assert (me["assists"][0]["lrig"], me["key"], "coins" in me) == ([DEUS, DEUS_DRIVE], KEY, False)


def test_a_keys_action_is_identified_by_its_card():
    game = Scenario.create({"key": KEY}, {"signi": [FILLER]}, step="pre_attack")
    game.make_move("activate", KEY, ability=0)
    assert game.get_side(0)["lrig_trash"] == [KEY]


def test_the_cheer_girl_attacks_is_removed_and_is_charged():
    game = Scenario.create({"cheer": FILLER}, {"signi": ["WD01-013"] * 3}, step="signi_attack")
    game.make_move("attack", zone="cheer", target=1)
    assert game.get_lane_cards(1) == ["WD01-013", None, "WD01-013"]
    for step, do, zone in (("main", "remove", "trash"), ("ener", "charge", "ener")):
        game = Scenario.create({"cheer": FILLER}, step=step)
        game.make_move(do, zone="cheer")
        assert game.get_side(0)[zone] == [FILLER]


@pytest.mark.parametrize(
    ("given", "message"),
    [
        ({"lrig": [DEUS_DRIVE]}, "is an assist; it belongs in 'assists'"),
        ({"assists": [EX_ONE]}, "is a center LRIG; it belongs in 'lrig'"),
        ({"assists": [[DEUS_DRIVE, DEUS]]}, r"assists\[0\]: .*bottom to top"),
        ({"assists": [DEUS] * 3}, "assists: .* at most 2"),
        ({"assists": [{"down": True}]}, "'lrig' is empty"),
        ({"assists": [DEUS], "lrig": []}, "'lrig' is empty"),
        ({"key": CHIME}, "cannot be a Key"),
        ({"coins": 6}, "coins: .* not 6"),
        ({"subscribers": 40}, "subscribers: .* multiple of 10000"),
        ({"hand": [CRAFT]}, "is a Craft"),
        ({"spent": [EX[-1]]}, "is 'spent', but is in no zone"),
        ({"cheer": {"trap": FILLER}}, "unknown key 'trap'"),
        ({"signi": [{"soul": EX_ONE}]}, "'soul' needs a 'card'"),
        ({"signi": [{"card": FILLER, "soul": FILLER}]}, "cannot be a Soul"),
        ({"signi": [{"card": CRAFT, "puppet": True}]}, "no puppet"),
        ({"signi": [{"card": FILLER, "statuses": ["awoke"]}]}, "did you mean 'awake'"),
        ({"signi": [{"markers": ["virs"]}]}, "did you mean 'virus'"),
        ({"signi": [{"trap": "?"}]}, "no list to deal them from"),
    ],
)
def test_an_invalid_position_raises_an_error_that_names_the_cause(given, message):
    with pytest.raises(PositionError, match=message):
        Scenario.create(given)
