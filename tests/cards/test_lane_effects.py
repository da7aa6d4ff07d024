"""Effects within lanes: moves, exchanges, face-down SIGNI and Magic Boxes."""

import pytest
from support.actions import MY_LANE, SECOND_OPTION, THEIR_LANE, YES
from support.cards import BIG_SERVANT, FILLER, IRON, KUKRI, NEEDLEFISH, TAMA_3, TRETT
from support.own_cards import start_with_action
from support.scenario import Scenario
from support.sides import make_ener

from wixoss_env import Game
from wixoss_env import cards as c

pytestmark = pytest.mark.usefixtures("forget_own_cards")


def assert_round_trip(game):
    assert Game.from_position(game.position()).position() == game.position()


def test_a_signi_moves_only_to_an_empty_lane():
    game = Scenario.create({"signi": [KUKRI], "hand": ["WXDi-P00-068"]})
    game.make_move("summon", "WXDi-P00-068", zone=1).choose(MY_LANE[0], YES)
    assert game.get_lane_cards(0) == [None, "WXDi-P00-068", KUKRI]
    assert game.get_powers(0)[2] == 6000


@pytest.mark.parametrize(("ener", "expected"), [(NEEDLEFISH, NEEDLEFISH), (BIG_SERVANT, IRON)])
def test_an_exchange_needs_a_signi_that_can_enter(ener, expected):
    effect = c.swap(c.target(c.OPPONENT.signi), c.target(c.OPPONENT.ener.signi), enter=False)
    opponent = {"lrig": [TAMA_3], "signi": [None, IRON], "ener": [ener]}
    game = start_with_action(effect, opponent=opponent)
    assert game.is_resolved()
    assert game.get_lane_cards(1) == [None, expected, None]


def test_two_signi_exchange_lanes():
    effect = c.swap(c.target(c.OPPONENT.signi, 2))
    game = start_with_action(effect, opponent={"signi": [KUKRI, IRON, FILLER]})
    game.choose(THEIR_LANE[0], THEIR_LANE[2])
    assert game.get_lane_cards(1) == [FILLER, IRON, KUKRI]


def test_a_face_down_signi_opens_its_lane_and_returns_when_the_turn_ends():
    effects = c.turn_face_down(c.target(c.OPPONENT.signi))
    restore = c.at_end_of_turn(c.turn_face_up(c.THAT.now_in(c.Zone.FACE_DOWN)), about=c.THIS_WAY)
    game = start_with_action(effects, restore, opponent={"signi": [None, IRON]})
    assert game.get_lane(1, 1) == {"face_down": [IRON]}
    assert_round_trip(game)
    assert game.pass_to_next_turn().get_lane_cards(1) == [None, IRON, None]


def test_a_magic_box_is_hidden_and_pays_for_the_signi_in_its_lane():
    me = {"signi": ["WX24-P3-066"], "hand": ["WX24-P3-072"], "deck": [TRETT, *[FILLER] * 5]}
    game = Scenario.create(me, {"signi": [KUKRI]})
    game.make_move("use", "WX24-P3-072").choose(TRETT, MY_LANE[0])
    assert game.position(1)["players"][0]["signi"][0]["seed"] is None
    assert_round_trip(game)
    game.pass_until("signi_attack").make_move("attack", zone=0).choose(SECOND_OPTION, YES)
    assert game.get_cards(1, "field") == []
    assert TRETT in game.get_cards(0, "trash")
    assert "markers" not in game.get_lane(0, 0)


def test_a_seed_is_not_a_magic_box():
    me = {"signi": [{"card": "WX24-P3-066", "seed": TRETT}]}
    game = Scenario.create(me, {"signi": [KUKRI]}, step="signi_attack")
    assert game.make_move("attack", zone=0).is_resolved()


@pytest.mark.parametrize(("center", "expected"), [(None, "WXDi-P03-087"), (KUKRI, KUKRI)])
def test_a_signi_enters_only_the_stated_lane(center, expected):
    me = {"signi": [None, center], "trash": ["WXDi-P03-087"], "hand": [FILLER] * 2}
    game = Scenario.create(me)
    game.play(game.get_moves("activate")[0])
    assert game.resolve_choices().get_lane_cards(0) == [None, expected, None]


def test_a_signi_put_onto_the_field_without_abilities_has_no_enter():
    effect = c.put_on_field(c.target(c.YOU.trash), abilities=False)
    me = {"trash": [NEEDLEFISH]} | make_ener(1)
    game = start_with_action(effect, me=me, opponent={"signi": [KUKRI]})
    assert game.choose(MY_LANE[1]).is_resolved()


def test_a_craft_under_a_signi_leaves_the_game_with_it():
    game = Scenario.create({"signi": ["WXDi-CP02-061"], "hand": ["WX25-CP1-076"] * 2})
    game.make_move("activate", "WXDi-CP02-061", ability=0, zone=0)
    assert game.get_lane(0, 0)["under"] == ["WXDi-CP02-TK03A"]
    assert_round_trip(game)
    game.make_move("remove", zones=[0])
    game.assert_zones(0, trash=["WXDi-CP02-061", *["WX25-CP1-076"] * 2])
