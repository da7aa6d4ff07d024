"""Cards that wait outside the usual zones, PIECE cut-ins, and Exceed abilities used for free."""

import pytest
from support.actions import FIRST_OPTION, MY_LANE, SECOND_OPTION
from support.cards import BLUE, FILLER, IRON, KUKRI, TRIGGER_OF_VICTORY
from support.own_cards import start_with_action
from support.scenario import Scenario
from support.sides import make_ener, make_lrigs, make_team

from wixoss_env import Game
from wixoss_env import cards as c

pytestmark = pytest.mark.usefixtures("forget_own_cards")


def test_a_hand_set_aside_stays_hidden_and_returns_when_the_turn_ends():
    game = Scenario.create({"lrig": ["SPDi43-02"]}, {"hand": [IRON, BLUE]})
    game.make_move("activate", "SPDi43-02", ability=0)
    assert game.get_cards(1, "set_aside") == [IRON, BLUE]
    assert game.get_visible_cards(0, 1, "set_aside") == [None, None]
    assert Game.from_position(game.position()).position() == game.position()
    assert len(game.resample(0, seed=1).position()["players"][1]["set_aside"]) == 2
    game.make_move("pass").resolve_choices().pass_until("lrig_attack").make_move("pass")
    assert {IRON, BLUE} <= set(game.resolve_choices().get_cards(1, "hand"))


def test_a_card_stays_in_the_check_zone_until_the_turn_ends():
    game = start_with_action(c.to_check_zone(c.YOU.hand), me={"hand": [IRON]})
    assert game.get_cards(0, "checked") == [IRON]
    assert Game.from_position(game.position()).position() == game.position()
    game.pass_to_next_turn().assert_zones(0, trash=[IRON])


def test_a_piece_counters_a_team_piece():
    me = make_team("D07") | make_ener(3) | {"lrig_deck": [TRIGGER_OF_VICTORY]}
    opponent = make_lrigs("WXDi-P05-011", "WXDi-P05-020", "WXDi-P05-026") | {
        "lrig_deck": ["WXDi-P05-006"]
    }
    game = Scenario.create(me, opponent).make_move("use", TRIGGER_OF_VICTORY)
    game.choose("WXDi-P05-006", FIRST_OPTION)
    assert game.is_resolved()
    game.assert_zones(0, excluded=[TRIGGER_OF_VICTORY], hand=[])


def test_an_exceed_ability_is_used_without_its_cost():
    me = {"lrig": ["WX10-001"], "lrig_deck": ["PR-307"]} | make_ener(1)
    game = Scenario.create(me, {"signi": [KUKRI]}).make_move("use", "PR-307")
    game.choose(SECOND_OPTION).assert_zones(1, field=[], ener=[KUKRI])


def test_traps_are_rearranged():
    game = start_with_action(c.rearrange_traps(), me={"signi": [{"trap": IRON}]})
    game.choose(MY_LANE[1])
    assert [game.get_lane(0, lane).get("trap") for lane in range(3)] == [IRON, None, None]


def test_the_opponent_chooses_each_mode_once():
    modes = c.each_mode_once(c.TURN_ENDS, c.draw(1), c.mill(1), player=c.OPPONENT)
    game = start_with_action(modes).pass_until("lrig_attack").make_move("pass")
    assert game.to_move == 1
    game.choose(SECOND_OPTION).pass_until_turn(7, "ener").assert_zones(1, trash=[FILLER])
