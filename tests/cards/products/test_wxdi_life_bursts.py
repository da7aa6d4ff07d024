"""The Life Bursts of WXDi-D09 and of WXDi-P00 to WXDi-P14, many of which are alike."""

import pytest
from support.actions import FIRST_OPTION, MY_LANE, NO, SECOND_OPTION, THEIR_LANE, YES
from support.cards import (
    BIG_SERVANT,
    BLACK,
    BLUE,
    CALIBURN,
    FILLER,
    FLAMBER,
    HOLE_DARK,
    IRON,
    JETTING_KNOWLEDGE,
    KUKRI,
    SERVANT,
)
from support.setups import declare_attack, use_life_burst
from support.sides import make_downed, make_lanes

from wixoss_env import Action
from wixoss_env.engine.vocabulary import Spot

TWO_UP = {"signi": [KUKRI, make_downed(FLAMBER), CALIBURN]}


@pytest.mark.parametrize(
    ("card", "mode", "destination"),
    [
        ("WXDi-D09-H14", [FIRST_OPTION], "ener"),
        ("WXDi-D09-H29", [], "ener"),
        ("WXDi-D09-P13", [FIRST_OPTION], "hand"),
        ("WXDi-D09-P14", [], "trash"),
        ("WXDi-D09-P25", [], "hand"),
        ("WXDi-P03-036", [SECOND_OPTION], "hand"),
        ("WXDi-P04-035", [FIRST_OPTION], "ener"),
        ("WXDi-P06-031", [FIRST_OPTION], "hand"),
        ("WXDi-P06-033", [], "trash"),
        ("WXDi-P09-043", [FIRST_OPTION], "ener"),
    ],
)
def test_a_burst_removes_an_up_signi(card, mode, destination):
    game = use_life_burst(card, opponent=TWO_UP).choose(*mode)
    assert game.get_target_lanes() == [0, 2]
    game.choose(THEIR_LANE[2])
    assert game.get_lane_cards(1) == [KUKRI, FLAMBER, None]
    assert (game.get_cards(1, destination), game.get_cards(0, "hand")) == ([CALIBURN], [])


@pytest.mark.parametrize(
    ("card", "mode", "destination"),
    [
        ("WXDi-D09-H14", SECOND_OPTION, "hand"),
        ("WXDi-D09-P13", SECOND_OPTION, "hand"),
        ("WXDi-P03-036", FIRST_OPTION, "hand"),
        ("WXDi-P04-035", SECOND_OPTION, "hand"),
        ("WXDi-P06-031", SECOND_OPTION, "hand"),
        ("WXDi-P09-043", SECOND_OPTION, "ener"),
    ],
)
def test_a_burst_takes_the_top_card_as_its_other_mode(card, mode, destination):
    game = use_life_burst(card, opponent=TWO_UP).choose(mode)
    assert game.get_cards(0, destination).count(FILLER) == 1
    assert game.get_lane_cards(1) == [KUKRI, FLAMBER, CALIBURN]


@pytest.mark.parametrize(
    ("card", "inside", "outside"),
    [("WXDi-D09-H21", 8000, 9000), ("WXDi-P07-062", 8000, 9000), ("WXDi-P04-073", 7000, 6000)],
)
def test_a_burst_vanishes_by_power(card, inside, outside):
    game = use_life_burst(card, opponent={"signi": make_lanes(inside, outside, inside)})
    assert game.get_target_lanes() == [0, 2]
    game.choose(THEIR_LANE[0])
    assert (game.get_lane_cards(1)[0], game.get_cards(1, "ener")) == (None, [CALIBURN])


def test_tama_memoria_vanishes_level_two_or_less():
    game = use_life_burst("WXDi-P06-040", opponent=TWO_UP)
    assert game.get_target_lanes() == [0, 1]
    assert game.choose(THEIR_LANE[1]).get_cards(1, "ener") == [FLAMBER]


@pytest.mark.parametrize("card", ["WXDi-D09-H20", "WXDi-D09-H24", "WXDi-P08-059"])
@pytest.mark.parametrize(("response", "hand", "ener"), [(YES, [], [CALIBURN]), (NO, [KUKRI], [])])
def test_a_burst_vanishes_12000_for_a_discard(card, response, hand, ener):
    game = use_life_burst(card, {"hand": [KUKRI]}, {"signi": make_lanes(12000, 13000, 3000)})
    assert game.get_target_lanes() == [0, 2]
    game.choose(THEIR_LANE[0], response)
    assert (game.get_cards(0, "hand"), game.get_cards(1, "ener")) == (hand, ener)


@pytest.mark.parametrize(
    ("card", "zone_name"), [("WXDi-D09-H22", "ener"), ("WXDi-P05-048", "hand")]
)
def test_a_burst_removes_any_signi_for_one_ener(card, zone_name):
    opponent = {"signi": [make_downed(BIG_SERVANT)]}
    game = use_life_burst(card, {"ener": [BLUE]}, opponent).choose(YES)
    assert (game.get_cards(0, "trash"), game.get_cards(1, zone_name)) == ([BLUE], [BIG_SERVANT])
    assert use_life_burst(card, opponent=opponent).get_lane_cards(1)[0] == BIG_SERVANT


def test_buckler_reduces_power_by_15000_for_one_ener():
    game = use_life_burst("WXDi-P05-083", {"ener": [BLUE]}, {"signi": make_lanes(16000)})
    game.choose(YES)
    assert (game.get_powers(1)[0], game.get_cards(0, "trash")) == (1000, [BLUE])


def test_ereshkigal_reduces_power_by_10000_for_the_turn():
    game = use_life_burst("WXDi-D09-H18", opponent={"signi": ["WXDi-P10-037"]})
    assert game.get_powers(1)[0] == 2000
    assert game.pass_to_next_turn().get_powers(1)[0] == 12000


def test_agares_recovers_a_black_signi_and_reduces_power_by_3000():
    game = use_life_burst(
        "WXDi-P02-086", {"trash": [BLACK, KUKRI, HOLE_DARK]}, {"signi": [CALIBURN]}
    )
    assert (game.get_cards(0, "hand"), game.get_powers(1)[0]) == ([BLACK], 7000)


def test_agares_reduces_power_with_nothing_to_recover():
    assert use_life_burst("WXDi-P02-086", opponent={"signi": [CALIBURN]}).get_powers(1)[0] == 7000


def test_recovery_puts_an_up_signi_under_the_deck_for_a_discard():
    game = use_life_burst("WXDi-D09-P26", {"hand": [IRON]}, TWO_UP)
    assert game.get_target_lanes() == [0, 2]
    game.choose(THEIR_LANE[0], YES)
    assert (game.get_cards(1, "deck")[-1], game.get_cards(0, "trash")) == (KUKRI, [IRON])


@pytest.mark.parametrize(("in_hand", "responses", "ener"), [(2, [YES], [CALIBURN]), (1, [], [])])
def test_brynhildr_vanishes_for_two_discards(in_hand, responses, ener):
    game = use_life_burst(
        "WXDi-D09-P17", {"hand": [IRON] * in_hand}, {"signi": [make_downed(CALIBURN)]}
    )
    game.choose(FIRST_OPTION, *responses)
    assert (game.get_cards(1, "ener"), len(game.get_cards(0, "hand"))) == (ener, in_hand % 2)


def test_brynhildr_discards_at_random_as_its_other_mode():
    game = use_life_burst("WXDi-D09-P17", opponent={"hand": [IRON, KUKRI]}).choose(SECOND_OPTION)
    assert game.is_resolved()
    assert (len(game.get_cards(1, "trash")), game.get_visible_cards(0, 1, "hand")) == (1, [None])


@pytest.mark.parametrize(("chosen", "down"), [(THEIR_LANE[:2], [0, 1]), ([NO], [])])
def test_focalor_downs_up_to_two_and_draws(chosen, down):
    game = use_life_burst("WXDi-D09-P22", opponent={"signi": [KUKRI] * 3}).choose(*chosen)
    assert (game.find_lanes(1, "down"), game.get_cards(0, "hand")) == (down, [FILLER])


@pytest.mark.parametrize("card", ["WXDi-P03-040", "WXDi-P11-068"])
def test_a_burst_downs_and_freezes_and_draws(card):
    game = use_life_burst(card, opponent={"signi": [KUKRI] * 2}).choose(THEIR_LANE[1])
    assert game.find_lanes(1, "down") == game.find_lanes(1, "frozen") == [1]
    assert game.get_cards(0, "hand") == use_life_burst(card).get_cards(0, "hand") == [FILLER]


def test_royal_blue_freezes_a_lrig_and_a_signi():
    game = use_life_burst("WXDi-P02-041", opponent={"signi": [KUKRI] * 2}).choose(THEIR_LANE[1])
    assert game.get_side(1)["lrig_frozen"]
    assert (game.find_lanes(1, "frozen"), game.find_lanes(1, "down")) == ([1], [])
    assert use_life_burst("WXDi-P02-041").get_side(1)["lrig_frozen"]


def test_tristan_takes_up_to_three_of_five_unseen():
    deck = [KUKRI, IRON, BLUE, BLACK, JETTING_KNOWLEDGE, FLAMBER]
    game = use_life_burst("WXDi-D09-H23", {"deck": deck}).choose(
        KUKRI, JETTING_KNOWLEDGE, BLUE, BLACK
    )
    assert game.get_cards(0, "hand") == sorted([KUKRI, JETTING_KNOWLEDGE, BLUE])
    assert game.get_cards(0, "deck") == [FLAMBER, BLACK, IRON]
    assert game.get_visible_cards(1, 0, "hand") == [None] * 3


@pytest.mark.parametrize("card", ["WXDi-P03-050", "WXDi-P08-062"])
@pytest.mark.parametrize(
    ("choices", "zone_name"), [([FIRST_OPTION], "hand"), ([SECOND_OPTION, MY_LANE[1]], "field")]
)
def test_a_burst_finds_a_signi_among_three(card, choices, zone_name):
    game = use_life_burst(card, {"deck": [JETTING_KNOWLEDGE, IRON, BLUE, FLAMBER]})
    assert len(game.legal_actions()) == len([IRON, BLUE, NO])
    game.choose(BLUE, *choices, IRON)
    assert (game.get_cards(0, zone_name), game.get_cards(0, "deck")) == (
        [BLUE],
        [FLAMBER, IRON, JETTING_KNOWLEDGE],
    )
    assert None not in game.get_visible_cards(1, 0, "hand")


@pytest.mark.parametrize(
    ("choices", "zone_name"), [([FIRST_OPTION], "hand"), ([SECOND_OPTION, MY_LANE[1]], "field")]
)
def test_berenices_returns_to_the_field_level_two_or_less_without_guard(choices, zone_name):
    game = use_life_burst(
        "WXDi-P07-087", {"trash": [FLAMBER, CALIBURN, SERVANT, JETTING_KNOWLEDGE]}
    )
    assert game.choose(*choices).get_cards(0, zone_name) == [FLAMBER]


@pytest.mark.parametrize("card", ["WXDi-P00-039", "WXDi-P06-076"])
def test_a_burst_charges_and_stops_the_next_damage_from_a_signi(card):
    game = declare_attack({"life": [card, KUKRI, KUKRI]}, {"signi": [KUKRI] * 3}, turn_player=1)
    assert game.choose(YES).get_cards(0, "ener") == [FILLER, card]
    assert game.make_move("attack", zone=1).count_life(0) == 2
    assert game.make_move("attack", zone=2).count_life(0) == 1


@pytest.mark.parametrize("card", ["WXDi-P00-039", "WXDi-P03-077", "WXDi-P06-076"])
def test_a_burst_against_signi_does_not_stop_a_lrig(card):
    opponent = {"lrig": ["WD01-002"], "signi": [KUKRI]}
    game = declare_attack({"life": [card, KUKRI]}, opponent, turn_player=1).choose(YES)
    game.make_move("pass")
    assert game.choose(Action.ATTACK + Spot.LRIG).count_life(0) == 0


@pytest.mark.parametrize(("last", "remaining"), [(CALIBURN, 2), (BIG_SERVANT, 1)])
def test_akufuku_charges_and_stops_all_damage_from_level_three_or_less(last, remaining):
    me = {"life": ["WXDi-P03-077", KUKRI, KUKRI]}
    game = declare_attack(me, {"signi": [KUKRI, CALIBURN, last]}, turn_player=1).choose(YES)
    assert game.get_cards(0, "ener") == [FILLER, "WXDi-P03-077"]
    game.make_move("attack", zone=1)
    assert game.make_move("attack", zone=2).count_life(0) == remaining
