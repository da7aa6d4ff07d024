"""The abilities of the cards of WXDi-P00 to WXDi-P05."""

import pytest
from support.actions import FIRST_OPTION, MY_LANE, NO, SECOND_OPTION, THEIR_LANE, YES
from support.cards import (
    BIG_SERVANT,
    BLACK,
    BLUE,
    CALIBURN,
    CALL_OUT,
    DEVIL,
    FILLER,
    FLAMBER,
    GREEN,
    HANAYO_4,
    IRON,
    JETTING_KNOWLEDGE,
    KUKRI,
    NEEDLEFISH,
    RED,
    WAFFLE_ICE,
    WHITE,
)
from support.scenario import Scenario
from support.setups import (
    declare_attack,
    start_attack_phase,
    summon_signi,
    use_life_burst,
    use_spell,
)
from support.sides import make_downed, make_lanes

AMINO_ACID = "WXDi-P00-039"
OSAGITSUNE = "WXDi-P01-042"
ZHAO_YUN = "WXDi-P01-046"
ROYAL_BLUE = "WXDi-P02-041"
AGARES = "WXDi-P02-086"
P_NLIGHT = "WXDi-P03-036"
ISHIKIRIMARU = "WXDi-P03-050"
ALEXANDRITE = "WXDi-P04-035"
DRAGON_MAID = "WXDi-P04-043"
FIRE_ANT = "WXDi-P04-083"
GAE_BOLG = "WXDi-P05-032"
MALPHAS = "WXDi-P05-079"


def test_amino_acid_gains_what_an_opposing_effect_would_subtract():
    game = summon_signi(NEEDLEFISH, {"ener": [BLUE]}, {"signi": [AMINO_ACID]}).choose(YES)
    assert game.get_powers(1)[0] == 14000


def test_amino_acid_gains_what_an_opposing_const_would_subtract():
    assert Scenario.create({"signi": [FIRE_ANT]}, {"signi": [AMINO_ACID]}).get_powers(1)[0] == 15000


@pytest.mark.parametrize(("turn_player", "power"), [(0, 8000), (1, 3000)])
def test_amino_acid_buffs_the_others_in_its_own_turn(turn_player, power):
    game = Scenario.create(
        {"signi": [AMINO_ACID, KUKRI]}, {"signi": [KUKRI]}, turn_player=turn_player
    )
    assert (game.get_powers(0), game.get_powers(1)[0]) == ([12000, power, None], 3000)


def test_osagitsune_buffs_two_other_signi_of_either_player():
    game = summon_signi(OSAGITSUNE, {"signi": [None, KUKRI, KUKRI]}, {"signi": [KUKRI]})
    assert MY_LANE[0] not in game.legal_actions()
    game.choose(MY_LANE[1], THEIR_LANE[0])
    assert (game.get_powers(0), game.get_powers(1)[0]) == ([12000, 8000, 3000], 8000)


def test_osagitsune_vanishes_12000_or_more_after_a_charge_from_the_deck():
    me = {"signi": ["WXDi-P14-063", OSAGITSUNE], "ener": [GREEN]}
    game = declare_attack(me, {"signi": make_lanes(12000, 13000, 11000)})
    game.make_move("attack", zone=1)
    assert game.get_target_lanes() == [0, 1]
    game.choose(THEIR_LANE[1], YES)
    assert (game.get_lane_cards(1)[1], game.get_cards(0, "ener"), game.count_life(1)) == (
        None,
        [],
        2,
    )


def test_a_charge_from_the_hand_does_nothing_for_osagitsune():
    me = {"signi": [OSAGITSUNE], "hand": [KUKRI], "ener": [GREEN]}
    game = Scenario.create(me, {"signi": make_lanes(13000)}, step="ener").make_move("charge", KUKRI)
    game.pass_until("signi_attack")
    assert game.make_move("attack", zone=0).is_resolved()


def test_zhao_yun_has_shadow_against_signi_of_level_two_or_less_only():
    opponent = {"signi": [ZHAO_YUN, KUKRI, KUKRI]}
    assert summon_signi(NEEDLEFISH, {"ener": [BLUE]}, opponent).choose(YES).get_target_lanes() == [
        1,
        2,
    ]
    assert summon_signi(WAFFLE_ICE, opponent=opponent).get_target_lanes() == [0, 1, 2]
    assert use_spell(CALL_OUT, opponent=opponent).get_target_lanes() == [0, 1, 2]


def test_zhao_yun_has_no_shadow_in_its_own_turn():
    assert use_life_burst(DEVIL, opponent={"signi": [ZHAO_YUN, KUKRI]}).get_target_lanes() == [0, 1]


def test_coelacanth_draws_when_it_attacks_and_not_when_another_does():
    game = declare_attack({"signi": [KUKRI, "WXDi-P01-067"]})
    assert game.get_cards(0, "hand") == []
    assert game.make_move("attack", zone=1).get_cards(0, "hand") == [FILLER]


@pytest.mark.parametrize(
    ("ener", "responses", "remaining"), [(2, [YES], KUKRI), (2, [NO], None), (1, [], None)]
)
def test_royal_blue_makes_a_frozen_signi_cost_two_ener_to_keep(ener, responses, remaining):
    opponent = {"signi": [FLAMBER, {"card": KUKRI, "frozen": True}], "ener": [RED] * ener}
    game = Scenario.create({"signi": [ROYAL_BLUE]}, opponent).make_move(
        "activate", ROYAL_BLUE, zone=0, ability=0
    )
    assert not game.get_moves("activate")
    game.make_move("pass").choose(*responses)
    assert game.get_lane_cards(1) == [FLAMBER, remaining, None]
    assert game.get_cards(1, "ener") == ([] if remaining else [KUKRI] + [RED] * ener)


def test_agares_mills_two_for_2000_power_once_a_turn():
    game = Scenario.create({"signi": [AGARES]}).make_move("activate", AGARES, zone=0, ability=0)
    assert (game.get_powers(0)[0], game.get_cards(0, "trash")) == (10000, [FILLER] * 2)
    assert not game.get_moves("activate")


def test_agares_cannot_pay_with_one_card_in_the_deck():
    assert not Scenario.create({"signi": [AGARES], "deck": [KUKRI]}).get_moves("activate")


@pytest.mark.parametrize("ener", [1, 2])
def test_p_nlight_makes_a_lrig_pay_two_to_attack(ener):
    game = start_attack_phase({"ener": [RED] * ener}, {"signi": [P_NLIGHT]})
    game.pass_until("lrig_attack")
    assert bool(game.get_moves("attack")) == (ener == 2)
    if ener == 2:
        assert (game.make_move("attack").get_cards(0, "ener"), game.count_life(1)) == ([], 2)


@pytest.mark.parametrize(("spells", "open_lanes"), [([JETTING_KNOWLEDGE], [1]), ([], [0, 1])])
def test_p_nlight_has_shadow_against_signi_after_a_spell(spells, open_lanes):
    game = Scenario.create(
        {"signi": [P_NLIGHT, KUKRI], "hand": spells}, {"hand": [WAFFLE_ICE, CALL_OUT]}
    )
    for spell in spells:
        game.make_move("use", spell)
    game.pass_until("main")
    assert game.clone().make_move("use", CALL_OUT).get_target_lanes() == [0, 1]
    assert game.make_move("summon", WAFFLE_ICE, zone=0).get_target_lanes() == open_lanes


def test_waffle_ice_freezes_up_to_two():
    game = summon_signi(WAFFLE_ICE, opponent={"signi": [KUKRI] * 3}).choose(
        THEIR_LANE[0], THEIR_LANE[2]
    )
    assert (game.find_lanes(1, "frozen"), game.find_lanes(1, "down")) == ([0, 2], [])


@pytest.mark.parametrize(("frozen", "under"), [(True, [FILLER]), (False, None)])
def test_waffle_ice_keeps_a_card_when_a_frozen_signi_leaves(frozen, under):
    game = declare_attack({"signi": [WAFFLE_ICE]}, {"signi": [{"card": KUKRI, "frozen": frozen}]})
    assert game.get_lane(0, 0).get("under") == under


@pytest.mark.parametrize("turn_player", [0, 1])
@pytest.mark.parametrize(("mode", "zone_name"), [(FIRST_OPTION, "hand"), (SECOND_OPTION, "ener")])
def test_waffle_ice_releases_one_card_in_each_attack_phase(turn_player, mode, zone_name):
    me = {"signi": [{"card": WAFFLE_ICE, "under": [IRON, KUKRI]}]}
    game = start_attack_phase(me, turn_player=turn_player).choose(IRON, mode)
    assert (game.get_cards(0, zone_name), game.get_lane(0, 0)["under"]) == ([IRON], [KUKRI])


@pytest.mark.parametrize(("turn_player", "power"), [(0, 8000), (1, 12000)])
def test_ishikirimaru_gains_power_in_the_opponents_turn(turn_player, power):
    assert (
        Scenario.create({"signi": [ISHIKIRIMARU]}, turn_player=turn_player).get_powers(0)[0]
        == power
    )


@pytest.mark.parametrize(("response", "deck"), [(YES, [BLUE, IRON]), (NO, [IRON, BLUE])])
def test_ishikirimaru_may_bottom_deck_the_top_card_when_another_enters_once_a_turn(response, deck):
    game = summon_signi(ISHIKIRIMARU, {"hand": [KUKRI] * 2, "deck": [IRON, BLUE]})
    game.make_move("summon", KUKRI, zone=1)
    assert (game.get_visible_cards(0, 0, "deck"), game.get_visible_cards(1, 0, "deck")) == (
        [IRON, None],
        [None, None],
    )
    assert game.choose(response).get_cards(0, "deck") == deck
    assert game.make_move("summon", KUKRI, zone=2).is_resolved()


def test_alexandrite_copies_double_crush():
    game = Scenario.create({"signi": [ALEXANDRITE, "WXDi-D09-H13"], "ener": [RED] * 4})
    game.make_move("activate", "WXDi-D09-H13", zone=1, ability=0).choose(YES)
    game.pass_until("signi_attack")
    assert (game.make_move("attack", zone=0).count_life(1), game.get_cards(0, "ener")) == (1, [])


def test_alexandrite_copies_assassin():
    me = {"signi": ["WXDi-D09-H17", ALEXANDRITE], "ener": [RED] * 4}
    game = declare_attack(me, {"signi": [KUKRI] * 2}).choose(YES, YES)
    assert (game.make_move("attack", zone=1).count_life(1), game.get_lane_cards(1)[1]) == (1, KUKRI)


@pytest.mark.parametrize(("response", "remaining"), [(YES, 2), (NO, 3)])
def test_alexandrite_copies_lancer(response, remaining):
    me = {"signi": [ALEXANDRITE, {"card": "WXDi-P11-047", "under": [KUKRI]}]}
    game = Scenario.create(me | {"ener": [GREEN, RED, RED]}, {"signi": [KUKRI]})
    game.make_move("activate", "WXDi-P11-047", zone=1, ability=1).choose(response)
    game.pass_until("signi_attack")
    assert game.make_move("attack", zone=0).count_life(1) == remaining


@pytest.mark.parametrize(("blocker", "remaining"), [(5000, 2), (6000, 3)])
def test_alexandrite_copies_a_narrow_lancer_with_its_bound(blocker, remaining):
    me = {"signi": [None, ALEXANDRITE], "ener": [GREEN, RED, RED]}
    game = summon_signi("WX24-D4-15", me, {"signi": make_lanes(1000, blocker)}).choose(YES, YES)
    game.pass_until("signi_attack")
    assert (game.make_move("attack", zone=1).count_life(1), game.get_lane_cards(1)[1]) == (
        remaining,
        None,
    )


def test_alexandrite_copies_a_lancer_that_a_const_gives():
    me = {"signi": [None, ALEXANDRITE], "ener": [GREEN, RED, RED]}
    game = summon_signi("WXDi-P11-071", me, {"signi": [KUKRI, FLAMBER]}).choose(YES, YES)
    game.pass_until("signi_attack")
    assert game.make_move("attack", zone=1).count_life(1) == 2


@pytest.mark.parametrize(("mode", "player"), [(FIRST_OPTION, 0), (SECOND_OPTION, 1)])
def test_dragon_maid_mills_four_of_either_deck(mode, player):
    game = declare_attack({"signi": [DRAGON_MAID]}).choose(mode)
    assert (game.get_cards(player, "trash"), game.get_cards(1 - player, "trash")) == (
        [FILLER] * 4,
        [],
    )


@pytest.mark.parametrize(("mode", "player"), [(FIRST_OPTION, 0), (SECOND_OPTION, 1)])
def test_dragon_maid_reduces_power_by_10000_when_either_player_refreshes(mode, player):
    sides = [{"signi": [DRAGON_MAID], "ener": [BLACK]}, {"signi": make_lanes(21000)}]
    sides[player]["deck"] = [KUKRI] * 4
    game = declare_attack(*sides).choose(mode, YES)
    assert (game.get_powers(1)[0], game.get_cards(0, "ener")) == (11000, [])


@pytest.mark.parametrize(
    ("turn_player", "foe", "power"), [(0, CALIBURN, 7000), (0, KUKRI, 2000), (1, KUKRI, 3000)]
)
def test_fire_ant_weakens_what_it_faces_by_level_in_its_own_turn(turn_player, foe, power):
    game = Scenario.create(
        {"signi": [FIRE_ANT]}, {"signi": [foe, FLAMBER]}, turn_player=turn_player
    )
    assert game.get_powers(1) == [power, 7000, None]


@pytest.mark.parametrize("copies", [1, 2])
def test_each_gae_bolg_lets_the_center_lrig_trash_a_signi(copies):
    game = Scenario.create(
        {"signi": [GAE_BOLG] * copies}, {"signi": [BIG_SERVANT] * 2}, step="lrig_attack"
    )
    game.make_move("attack").choose(THEIR_LANE[1])
    assert game.get_cards(1, "trash") == [BIG_SERVANT] * copies


def test_gae_bolg_downs_an_up_white_signi_to_draw():
    game = start_attack_phase({"signi": [GAE_BOLG, IRON, make_downed(WHITE)]}).choose(YES)
    assert (game.find_lanes(0, "down"), game.get_cards(0, "hand")) == ([0, 2], [FILLER])
    assert start_attack_phase({"signi": [make_downed(GAE_BOLG), IRON]}).is_resolved()


@pytest.mark.parametrize(
    ("turn_player", "lrig", "power"),
    [(1, "WD01-001", 8000), (0, "WD01-001", 3000), (1, HANAYO_4, 3000)],
)
def test_tokiyuki_gains_power_under_a_white_lrig_in_the_opponents_turn(turn_player, lrig, power):
    game = Scenario.create({"lrig": [lrig], "signi": ["WXDi-P05-044"]}, turn_player=turn_player)
    assert game.get_powers(0)[0] == power


def test_malphas_returns_downed_for_two_devils():
    me = {"signi": [MALPHAS], "hand": [DEVIL, DEVIL, KUKRI]}
    game = declare_attack(me, {"signi": [CALIBURN]}, turn_player=1).choose(YES, MY_LANE[2])
    assert (game.get_lane_cards(0), game.find_lanes(0, "down")) == ([None, None, MALPHAS], [2])
    assert (game.get_cards(0, "hand"), game.get_cards(0, "ener")) == ([KUKRI], [])


def test_malphas_stays_vanished_with_one_devil():
    me = {"signi": [MALPHAS], "hand": [DEVIL, KUKRI]}
    game = declare_attack(me, {"signi": [CALIBURN]}, turn_player=1)
    assert (game.is_resolved(), game.get_cards(0, "ener")) == (True, [MALPHAS])
