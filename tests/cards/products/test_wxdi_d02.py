"""WXDi-D02, the deck of Sanbaka."""

import pytest
from support.actions import FIRST_OPTION, MY_LANE, NO, SECOND_OPTION, THEIR_LANE, YES
from support.cards import BLACK, CALIBURN, FILLER, FLAMBER, HOLE_DARK, IRON, KUKRI, SERVANT
from support.scenario import Scenario
from support.setups import (
    attack_with,
    can_use_piece,
    grow_assist,
    grow_center,
    summon_signi,
    use_arts,
    use_life_burst,
    use_spell,
)
from support.sides import make_ener, make_field, make_lrigs, make_signi

LIZE_2, LIZE_3 = "WXDi-D02-03L", "WXDi-D02-04L"
ANGE_0, ANGE_1, ANGE_2 = "WXDi-D02-05LAT", "WXDi-D02-06LT", "WXDi-D02-07LT"
TOKO_0, TOKO_1, TOKO_2 = "WXDi-D02-08LAT", "WXDi-D02-09LA", "WXDi-D02-10LA"
SAMBA, KAZAKI, ERA = "WXDi-D02-19LAT", "WXDi-D02-22", "WXDi-D02-23"
KAEDE, RIN, WONDERLAND = "WXDi-D02-24", "WXDi-D02-25", "WXDi-D02-29"
SARA, MAO = "WXDi-D02-26", "WXDi-D02-27"
TEAM = make_lrigs(LIZE_3, ANGE_1, TOKO_1)
MIXED_TEAM = make_lrigs(LIZE_3, ANGE_1, "WXDi-D03-009")


def test_lize_buffs_a_virtual_through_the_opponents_turn_once_a_turn():
    game = Scenario.create(TEAM | {"signi": [SARA, KUKRI]})
    game.make_move("activate", LIZE_3, ability=0)
    assert game.get_usable_abilities(LIZE_3) == set()
    game.pass_until_turn(5, "lrig_attack")
    assert game.get_powers(0) == [7000, 3000, None]
    game.pass_until_turn(6, "main")
    assert game.get_powers(0) == [5000, 3000, None]


def test_lizes_action_needs_the_team():
    assert Scenario.create(MIXED_TEAM | {"signi": [SARA]}).get_usable_abilities(LIZE_3) == set()


@pytest.mark.parametrize(
    ("top", "choices", "hand", "bottom"),
    [
        ([SARA] * 3, [SARA] * 3, [SARA] * 3, []),
        ([SARA, SARA, IRON], [SARA, NO, IRON], [SARA], [IRON, SARA]),
    ],
)
def test_lize_enters_to_take_any_number_of_virtuals_from_three(top, choices, hand, bottom):
    game = grow_center(LIZE_3, make_ener(2) | {"lrig": [LIZE_2], "deck": [*top, MAO]})
    assert len(game.legal_actions()) == 2
    game.choose(*choices)
    assert game.position(viewer=1)["players"][0]["hand"] == hand
    assert game.get_cards(0, "deck") == [MAO, *bottom]


@pytest.mark.parametrize(("card", "below"), [(ANGE_1, ANGE_0), ("WXDi-D03-006", "WXDi-D03-005")])
def test_the_white_level_1_assists_return_a_signi_up_to_level_2(card, below):
    game = grow_assist(card, below, opponent={"signi": [FLAMBER, CALIBURN]})
    assert (game.get_lane_cards(1), game.get_cards(1, "hand")) == (
        [None, CALIBURN, None],
        [FLAMBER],
    )


def test_ange_targets_both_signi_then_trashes_one_up_to_level_2_and_returns_the_other():
    game = grow_assist(ANGE_2, ANGE_1, make_ener(2), {"signi": [FLAMBER, CALIBURN, CALIBURN]})
    assert game.get_lane_cards(1) == [FLAMBER, CALIBURN, CALIBURN]
    game.choose(THEIR_LANE[2])
    assert (game.get_cards(1, "trash"), game.get_cards(1, "hand")) == ([FLAMBER], [CALIBURN])


def test_ange_returns_a_signi_although_there_is_none_to_trash():
    game = grow_assist(ANGE_2, ANGE_1, make_ener(2), {"signi": [CALIBURN]})
    assert (game.get_cards(1, "trash"), game.get_cards(1, "hand")) == ([], [CALIBURN])


def test_toko_mills_three_then_recovers_up_to_two_virtuals():
    game = grow_assist(TOKO_1, TOKO_0, {"deck": [SARA, IRON, SARA, FILLER], "trash": [MAO]})
    assert len(game.legal_actions()) == 3
    game.choose(SARA, MAO)
    assert (game.get_cards(0, "hand"), game.get_cards(0, "trash")) == ([SARA, MAO], [IRON, SARA])


@pytest.mark.parametrize(("last", "vanished"), [(THEIR_LANE[1], 2), (NO, 1)])
def test_toko_vanishes_up_to_two(last, vanished):
    game = grow_assist(TOKO_2, TOKO_1, make_ener(2), make_field(30000, 3000, 3000))
    game.choose(THEIR_LANE[0], last)
    assert game.get_cards(1, "ener") == [KUKRI] * vanished


@pytest.mark.parametrize(
    ("lrigs", "is_usable"),
    [(TEAM, True), (MIXED_TEAM, False), (make_lrigs(LIZE_3, ANGE_0, TOKO_1), False)],
)
def test_samba_carnival_needs_the_team_at_level_1_or_more(lrigs, is_usable):
    assert can_use_piece(SAMBA, lrigs) == is_usable


def test_samba_carnival_targets_first_then_trashes_returns_and_recovers_a_virtual():
    game = use_arts(
        SAMBA, TEAM | make_ener(5) | {"trash": [SARA]}, {"signi": [CALIBURN, IRON, BLACK]}
    )
    game.choose(THEIR_LANE[0])
    assert game.get_lane_cards(1) == [CALIBURN, IRON, BLACK]
    game.choose(THEIR_LANE[1])
    assert (game.get_cards(1, "trash"), game.get_cards(1, "hand")) == ([CALIBURN], [IRON])
    assert game.get_cards(0, "hand") == [SARA]


@pytest.mark.parametrize(("third", "power"), [(MAO, 8000), (KUKRI, 3000)])
def test_chihiro_gains_power_among_three_virtuals(third, power):
    game = Scenario.create({"signi": ["WXDi-D02-20", SARA, third]}, {"signi": [SARA]})
    assert game.get_powers(0)[0] == power


@pytest.mark.parametrize(
    ("top", "hand", "deck"), [(SARA, [SARA], [None]), (IRON, [], [IRON, None])]
)
def test_ichigo_reveals_the_top_card_on_attack_and_draws_it_if_it_is_a_virtual(top, hand, deck):
    game = attack_with("WXDi-D02-21", {"deck": [top, FILLER]})
    seen = game.position(viewer=1)["players"][0]
    assert (game.get_cards(0, "hand"), seen["deck"]) == (hand, deck)


def test_kazaki_pays_black_and_white_to_place_era_from_the_trash():
    game = summon_signi(KAZAKI, {"ener": [BLACK, KUKRI], "trash": [ERA, SARA]})
    game.choose(YES, MY_LANE[2])
    game.resolve_choices()
    assert (game.get_lane_cards(0), game.get_cards(0, "ener")) == ([KAZAKI, None, ERA], [])


@pytest.mark.parametrize(("response", "remaining", "paid"), [(YES, 1000, 2), (NO, 13000, 0)])
def test_kazakis_life_burst_targets_then_may_pay_to_weaken_by_12000(response, remaining, paid):
    me = {"life": [KAZAKI, FILLER], "ener": [BLACK, IRON]}
    game = Scenario.create(me, make_field(3000, 13000, 3000), "signi_attack", turn_player=1)
    game.make_move("attack", zone=0)
    game.choose(YES, THEIR_LANE[1], response)
    assert (game.get_powers(1)[1], game.count_cards(0, "trash")) == (remaining, paid)


@pytest.mark.parametrize(("partner", "hand"), [(KAZAKI, [SERVANT]), (MAO, [])])
def test_era_pays_two_to_recover_a_guard_beside_kazaki(partner, hand):
    game = summon_signi(ERA, {"signi": [None, partner], "ener": [IRON] * 2, "trash": [SERVANT]})
    game.choose(FIRST_OPTION, YES)
    assert (game.get_cards(0, "hand"), game.get_cards(0, "ener")) == (hand, [])


@pytest.mark.parametrize(("third", "returned"), [(MAO, [KUKRI]), (IRON, [])])
def test_era_pays_three_to_return_any_signi_among_three_virtuals(third, returned):
    game = summon_signi(
        ERA, {"signi": [None, SARA, third], "ener": [KUKRI, KUKRI, IRON]}, make_field(30000)
    )
    game.choose(SECOND_OPTION, YES)
    assert (game.get_cards(1, "hand"), game.get_cards(0, "ener")) == (returned, [])


@pytest.mark.parametrize(
    ("field", "expected"),
    [
        ([KAEDE, SARA, SARA], [10000, 8000, 5000]),
        ([KAEDE, KUKRI, SARA], [10000, 3000, 5000]),
        ([SARA, KAEDE], [5000, 13000, None]),
    ],
)
def test_kaede_buffs_a_virtual_in_your_center_lane(field, expected):
    game = Scenario.create({"signi": field}, {"signi": [None, SARA]})
    assert (game.get_powers(0), game.get_powers(1)[1]) == (expected, 5000)


def test_a_vanished_kaede_buffs_your_virtuals_for_the_turn():
    game = attack_with(CALIBURN, opponent={"signi": [KAEDE, KUKRI, SARA]})
    assert game.get_powers(1) == [None, 3000, 8000]
    game.pass_until_turn(5, "main")
    assert game.get_powers(1) == [None, 3000, 5000]


def test_kaedes_life_burst_recovers_up_to_two_virtuals():
    game = use_life_burst(KAEDE, {"trash": [SARA, SARA, MAO, IRON]})
    assert len(game.legal_actions()) == 3
    game.choose(SARA, MAO)
    assert game.get_cards(0, "hand") == [SARA, MAO]


def test_rin_downs_to_mill_five():
    game = Scenario.create({"signi": [RIN]})
    game.make_move("activate", RIN, zone=0, ability=0)
    assert (
        game.count_cards(0, "trash"),
        game.get_down_flags(0)[0],
        game.get_usable_abilities(RIN),
    ) == (5, True, set())


def test_rin_ups_once_a_turn_when_another_of_your_signi_leaves():
    me = {"signi": [{"card": RIN, "down": True}, KUKRI], "hand": ["WD05-014"]}
    game = Scenario.create(
        me | {"lrig": ["WD05-001"], "deck": [FILLER] * 20},
        {"lrig": ["WD07-001"], "signi": [KUKRI, BLACK]},
    )
    game.make_move("remove", zone=1)
    assert game.get_down_flags(0)[0] is False
    game.make_move("activate", RIN, zone=0, ability=0)
    game.make_move("summon", "WD05-014", zone=1)
    game.resolve_choices()
    assert (game.get_lane_cards(0), game.get_down_flags(0)[0]) == ([RIN, None, None], True)


def test_rin_stays_down_when_an_opposing_signi_leaves():
    game = use_spell(
        "WX24-D2-25", make_ener(1) | {"signi": [{"card": RIN, "down": True}]}, make_field(3000)
    )
    assert (game.get_lane_cards(1)[0], game.get_down_flags(0)[0]) == (None, True)


@pytest.mark.parametrize(("step", "turn_player"), [("defense", 0), ("main", 1)])
def test_rin_stays_down_outside_your_main_phase(step, turn_player):
    arts = "WX24-D2-06" if turn_player else "WX24-D2-07"
    me = {"signi": [{"card": RIN, "down": True}, KUKRI]}
    game = Scenario.create(me, make_ener(1) | {"lrig_deck": [arts]}, step, turn_player=turn_player)
    game.make_move("use", arts)
    game.resolve_choices()
    assert (game.get_lane_cards(0), game.get_down_flags(0)[0]) == ([RIN, None, None], True)


@pytest.mark.parametrize(
    ("choices", "hand", "placed"),
    [([FIRST_OPTION], [MAO], None), ([SECOND_OPTION, MY_LANE[0]], [], MAO)],
)
def test_rins_life_burst_recovers_or_places_a_virtual(choices, hand, placed):
    game = use_life_burst(RIN, {"trash": [MAO, IRON]})
    game.choose(*choices)
    assert (game.get_cards(0, "hand"), game.get_lane_cards(0)[0]) == (hand, placed)


def use_wonderland(lrigs):
    return use_spell(WONDERLAND, lrigs | make_ener(2) | {"trash": [BLACK, KUKRI, IRON, HOLE_DARK]})


def test_wonderland_recovers_a_black_signi():
    assert use_wonderland(MIXED_TEAM).get_cards(0, "hand") == [BLACK]


def test_with_the_team_wonderland_recovers_a_white_or_black_signi():
    game = use_wonderland(make_lrigs(LIZE_2, ANGE_0, TOKO_0))
    assert len(game.legal_actions()) == 2
    game.choose(KUKRI)
    assert game.get_cards(0, "hand") == [KUKRI]


def test_wonderlands_life_burst_weakens_any_signi_by_8000():
    game = use_life_burst(WONDERLAND, opponent={"signi": [make_signi(9000, down=True)]})
    assert game.get_powers(1)[0] == 1000
