"""The less common forms of keywords."""

import pytest
from support.actions import MY_LANE, SECOND_OPTION, THEIR_LANE, YES
from support.cards import CALIBURN, FLAMBER, IRON, KUKRI, SERVANT, TAMA_0, TAMA_1, TAMA_2, TAMA_3
from support.own_cards import SCOUT, start_with_action
from support.scenario import Scenario
from support.sides import make_downed, make_ener

from wixoss_env import Action
from wixoss_env import cards as c
from wixoss_env.cards.registry import get_card_registry
from wixoss_env.engine.vocabulary import Spot

pytestmark = pytest.mark.usefixtures("forget_own_cards")

DOSLAF = "WX13-046"


def test_a_rise_on_two_signi_takes_the_chosen_ones():
    lanes = [IRON, "WD02-012", {"card": "WD02-010", "charm": KUKRI}]
    game = Scenario.create({"signi": lanes, "hand": ["WX20-037"]})
    game.make_move("summon", "WX20-037", zone=0).choose(MY_LANE[2]).resolve_choices()
    assert game.get_lane_cards(0) == ["WX20-037", "WD02-012", None]
    assert sorted(game.get_lane(0, 0)["under"]) == ["WD02-010", IRON]
    assert KUKRI in game.get_cards(0, "trash")


def test_a_rise_on_two_signi_needs_two_that_match():
    assert Scenario.create({"signi": [IRON, KUKRI], "hand": ["WX20-037"]}).get_moves("summon") == []


def test_crafts_are_added_to_the_lrig_deck_and_leave_the_game_when_used():
    me = {"lrig": [TAMA_0, TAMA_1, TAMA_2, TAMA_3, "WXDi-P14-009"]} | make_ener(3)
    game = Scenario.create(me, {"signi": [FLAMBER]})
    game.make_move("activate", "WXDi-P14-009", ability=0).choose(SECOND_OPTION, Action.OPTION + 2)
    game.resolve_choices().assert_zones(0, lrig_deck=["WXDi-P14-TK02", "WXDi-P14-TK03"])
    game = Scenario.from_position(game.position())
    game.make_move("use", "WXDi-P14-TK02").resolve_choices().assert_zones(1, ener=[FLAMBER])
    assert "WXDi-P14-TK02" not in str(game.position()["players"])


@pytest.mark.parametrize(
    ("craft", "zone", "count"),
    [
        ("WXDi-P14-TK01", "hand", 1),
        ("WXDi-P14-TK03", "trash", 3),
        ("WXDi-P14-TK04", "field", 1),
        ("WXDi-P14-TK05", "trash", 1),
    ],
)
def test_a_craft_spell_is_used_from_the_lrig_deck(craft, zone, count):
    me = {"lrig_deck": [craft], "trash": [SERVANT]}
    cost = len(get_card_registry().find_card(craft).cost.symbols)
    game = Scenario.create(me | make_ener(cost), {"signi": [FLAMBER]})
    game.make_move("use", craft).resolve_choices().assert_zones(0, lrig_deck=[])
    assert game.count_cards(0, zone) == count + cost * (zone == "trash")
    assert game.get_lane_cards(1)[0] == (None if craft == "WXDi-P14-TK05" else FLAMBER)


def test_an_effect_activates_a_trap():
    me = {"lrig": ["WX22-009"], "lrig_deck": ["WX15-017"], "signi": [{"trap": "WX15-085"}]}
    game = Scenario.create(me, {"signi": [KUKRI], "hand": [KUKRI]})
    before = game.get_side(1), game.count_cards(0, "hand")
    game.make_move("use", "WX15-017").resolve_choices()
    assert "WX15-085" in game.get_cards(0, "trash")
    assert (game.get_side(1), game.count_cards(0, "hand")) != before


def test_removing_a_virus_is_a_cost():
    me = {"lrig": ["WX22-015"], "signi": ["WX20-030"]}
    opponent = {"signi": [{"card": CALIBURN, "markers": ["virus"]}]}
    game = Scenario.create(me, opponent, "pre_attack")
    game.make_move("activate", "WX20-030", ability=0, zone=0)
    assert game.get_powers(1)[0] == 6000
    assert game.get_moves("activate") == []
    game.pass_to_next_turn().assert_zones(0, trash=["WX20-030"])


def test_a_virus_moves_to_another_lane():
    me = {"lrig": ["WX22-015"], "hand": ["WX21-069"]}
    game = Scenario.create(me, {"signi": [{"markers": ["virus"]}]})
    game.make_move("summon", "WX21-069", zone=0).choose(YES, THEIR_LANE[2])
    assert [game.get_lane(1, lane).get("markers") for lane in range(3)] == [None, None, ["virus"]]


def test_blooming_triggers_an_auto():
    me = {"lrig": ["WDK07-Y01"], "signi": [{"seed": "WDK07-Y14"}]}
    start_with_action(c.bloom(), me=me).choose(MY_LANE[1]).assert_zones(0, hand=[CALIBURN])


def test_riding_another_signi_ends_the_first_drive():
    lanes = ["SPK01-01", {"card": "SPK01-01", "statuses": ["in_drive"]}]
    game = Scenario.create({"lrig": ["WXK01-008"], "signi": lanes} | make_ener(1))
    game.make_move("activate", "SPK01-01", ability=0, zone=0).choose(MY_LANE[0])
    assert [game.get_lane(0, lane).get("statuses") for lane in range(2)] == [["in_drive"], None]


def test_rearranging_returns_a_cheer_girl_to_a_lane():
    game = start_with_action(c.rearrange(c.YOU), me={"cheer": {"card": KUKRI}})
    game.choose(Action.MY_SPOT + Spot.CHEER, MY_LANE[1])
    assert game.get_lane_cards(0) == [KUKRI, SCOUT, None]


@pytest.mark.parametrize(("third", "down_lanes"), [(DOSLAF, [0, 1]), (make_downed(DOSLAF), [])])
def test_heaven_of_three_partners_needs_all_of_them_down(third, down_lanes):
    lanes = ["WX13-045", make_downed("WX13-031"), third]
    game = Scenario.create({"signi": lanes}, {}, "signi_attack").make_move("attack", zone=0)
    assert game.resolve_choices().find_lanes(0, "down") == down_lanes


def test_a_partner_of_a_crossed_signi_is_crossed():
    lanes = ["WX13-045", "WX13-031", DOSLAF]
    game = Scenario.create({"signi": lanes}, {"signi": [KUKRI]}, "signi_attack")
    assert game.make_move("attack", zone=2).resolve_choices().get_powers(0)[2] == 12000


@pytest.mark.parametrize(("partner", "power"), [("WX11-059", 8000), (KUKRI, 5000)])
def test_a_cross_accepts_one_of_two_names(partner, power):
    assert Scenario.create({"signi": [partner, "WX11-055"]}).get_powers(0)[1] == power
