"""The variants of Rise and Cross, two-sided cards, and Crafts that the opponent does not see."""

from support.actions import SECOND_OPTION
from support.cards import FILLER, IRON, KUKRI
from support.scenario import Scenario
from support.sides import make_ener, make_team

from wixoss_env import Game

RED_LEVEL_2, RIL = "WD02-012", "WX15-001"


def can_summon(card, me):
    return card in Scenario.create(me | {"hand": [card], "lrig": [RIL]}).get_playable_cards(
        "summon"
    )


def test_a_rise_needs_signi_of_different_levels():
    assert can_summon("WXK03-021", {"signi": [IRON, RED_LEVEL_2]})
    assert not can_summon("WXK03-021", {"signi": [IRON, IRON]})


def test_a_rise_takes_cards_from_the_ener_zone_and_the_trash():
    me = {"signi": [KUKRI], "ener": [FILLER], "trash": ["WD01-012"]}
    assert not can_summon("WXK05-035", me | {"trash": []})
    game = Scenario.create(me | {"hand": ["WXK05-035"], "lrig": [RIL]}, {"signi": [KUKRI]})
    game.make_move("summon", "WXK05-035", zone=0)
    assert sorted(game.get_lane(0, 0)["under"]) == [FILLER, "WD01-012", KUKRI]
    assert game.get_cards(1, "field") == []


def test_a_rise_on_a_trash_card_takes_an_empty_lane():
    rise = "WXDi-P15-048"
    assert not can_summon(rise, {})
    game = Scenario.create({"signi": [KUKRI], "trash": [rise], "hand": [rise]})
    assert [move["zone"] for move in game.get_moves("summon")] == [1, 2]
    assert game.make_move("summon", rise, zone=1).get_lane(0, 1)["under"] == [rise]


def test_a_piece_turns_over_into_a_lrig():
    game = Scenario.create(make_team("D07") | {"lrig_deck": ["WXDi-P16-001A"]})
    game.make_move("use", "WXDi-P16-001A").resolve_choices()
    assert game.get_cards(0, "lrig")[-1] == "WXDi-P16-001B"
    assert Game.from_position(game.position()).position() == game.position()


def test_the_opponent_does_not_see_which_craft_is_added():
    me = {"lrig": ["WD11-004"], "lrig_deck": ["WXDi-P11-025"]} | make_ener(2)
    game = Scenario.create(me, step="grow")
    game.make_move("grow", "WXDi-P11-025").choose(SECOND_OPTION)
    assert game.get_cards(0, "lrig_deck") == ["WXDi-P11-TK06"]
    assert "WXDi-P11-TK06" not in str(game.position(1))
