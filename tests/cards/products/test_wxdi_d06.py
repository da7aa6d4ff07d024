"""The cards of WXDi-D06, each as its Japanese text has it."""

import pytest
from support.actions import FIRST_OPTION, MY_LANE, NO, SECOND_OPTION, THEIR_LANE, YES
from support.cards import (
    BLACK,
    BLUE,
    CALIBURN,
    FILLER,
    FLAMBER,
    GET_BIBLE,
    GREEN,
    IRON,
    KUKRI,
    OTHER_TEAM_ASSIST,
    RED,
    SERVANT,
    WHITE,
)
from support.scenario import Scenario
from support.setups import (
    attack_with,
    grow_center,
    grow_in_team,
    summon_signi,
    use_arts,
    use_life_burst,
    use_spell,
)
from support.sides import make_field, make_mixed_team, make_signi, make_team

MUZICA, FLOAT, DUB = "WXDi-D06-004", "WXDi-D06-006", "WXDi-D06-007"
AERIAL, SHAKE, SALVAGE = "WXDi-D06-009", "WXDi-D06-010", "WXDi-D06-011"
NOBORIBETSU, HELIUM, GAAP = "WXDi-D06-012", "WXDi-D06-013", "WXDi-D06-014"
GERMANIUM, ACONIS, ANNA = "WXDi-D06-015", "WXDi-D06-016", "WXDi-D06-017"
GREEN_GAS, MELODY = "WXDi-D06-018", "WXDi-D06-021"


@pytest.mark.parametrize(
    ("lrigs", "turn_player", "power"),
    [(make_team("D06"), 0, 1000), (make_team("D06"), 1, 3000), (make_mixed_team("D06"), 0, 3000)],
)
def test_muzicas_team_weakens_the_opposing_center_lane_in_your_turn(lrigs, turn_player, power):
    signi = {"signi": [KUKRI] * 3}
    game = Scenario.create(lrigs | signi, signi, turn_player=turn_player)
    assert (game.get_powers(0), game.get_powers(1)) == ([3000] * 3, [3000, power, 3000])


def test_muzica_recovers_any_signi_even_without_her_team():
    me = make_mixed_team("D06", center=2) | {"ener": [BLACK] * 2, "trash": [SERVANT, GET_BIBLE]}
    game = grow_center(MUZICA, me)
    assert game.filter_offered(SERVANT, GET_BIBLE, BLACK) == [SERVANT, BLACK]
    game.choose(SERVANT)
    game.assert_zones(0, hand=[SERVANT])


def test_once_a_game_muzica_takes_back_a_level_1_assist_to_grow_again():
    game = Scenario.create(make_team("D06", right=2) | {"hand": [KUKRI]})
    game.make_move("activate", MUZICA, ability=0)
    assert (game.get_side(0)["lrig_deck"], game.get_moves("activate")) == ([FLOAT], [])
    game.make_move("grow", FLOAT)
    game.choose(YES)
    game.assert_zones(0, hand=[FILLER] * 3, lrig_deck=[])


def test_muzica_cannot_take_back_an_assist_of_another_team():
    game = Scenario.create(make_team("D06") | {"assists": [["WXDi-D06-005"], OTHER_TEAM_ASSIST]})
    game.make_move("activate", MUZICA, ability=0)
    game.assert_zones(0, lrig_deck=[])


@pytest.mark.parametrize(("response", "hand"), [(YES, [FILLER] * 3), (NO, [KUKRI])])
def test_float_may_discard_one_to_draw_three(response, hand):
    game = grow_in_team(FLOAT, {"hand": [KUKRI]})
    game.choose(response)
    game.assert_zones(0, hand=hand)


def test_float_draws_nothing_for_an_empty_hand():
    game = grow_in_team(FLOAT)
    assert (game.is_resolved(), game.get_side(0)["hand"]) == (True, [])


def test_dub_downs_and_draws_and_picks_a_discard_at_random_for_one_blue():
    game = grow_in_team(
        DUB, {"ener": [BLUE]}, {"signi": [FLAMBER], "hand": [KUKRI, IRON]}, "defense"
    )
    game.choose(FIRST_OPTION, YES)
    assert (game.get_down_flags(1)[0], len(game.get_side(1)["hand"])) == (True, 1)
    game.assert_zones(0, hand=[FILLER], ener=[])


def test_aerial_gives_lancer_to_a_signi_of_level_2_or_less():
    game = grow_in_team(AERIAL, {"signi": [FLAMBER, CALIBURN]}, {"signi": [KUKRI, KUKRI]})
    game.pass_until("signi_attack")
    game.make_move("attack", zone=1)
    assert game.count_life(1) == 3
    game.make_move("attack", zone=0)
    assert game.count_life(1) == 2


def test_shake_negates_the_first_two_attacks_only():
    game = grow_in_team(SHAKE, {"ener": [RED] * 2}, {"signi": [KUKRI] * 3}, "defense")
    game.pass_until("signi_attack")
    for attacker, life_left in enumerate([3, 3, 2]):
        game.make_move("attack", zone=attacker)
        assert game.count_life(0) == life_left


def test_shake_negates_a_lrigs_attack_too():
    game = grow_in_team(SHAKE, {"ener": [RED] * 2}, step="defense")
    game.pass_until("lrig_attack")
    game.make_move("attack")
    assert game.count_life(0) == 3


def test_shake_lets_your_own_attacks_through_and_ends_with_the_turn():
    game = grow_in_team(SHAKE, {"ener": [RED] * 2})
    for _ in range(2):
        game.pass_until("lrig_attack")
        game.make_move("attack")
    assert (game.count_life(0), game.count_life(1)) == (2, 2)


def attack_after_salvage(trash):
    game = use_arts(SALVAGE, make_team("D06") | {"trash": trash}, {"deck": [FILLER] * 16})
    game.pass_until("lrig_attack")
    game.make_move("attack")
    return game


def test_salvage_the_future_mills_fifteen():
    game = attack_after_salvage([])
    game.choose(FIRST_OPTION)
    game.assert_zones(1, deck=[FILLER], trash=[FILLER] * 15)


def test_salvage_the_future_recovers_up_to_three_signi_without_guard():
    game = attack_after_salvage([KUKRI, IRON, BLUE, BLACK, SERVANT, GET_BIBLE])
    game.choose(SECOND_OPTION)
    assert game.filter_offered(SERVANT, GET_BIBLE) == []
    game.choose(KUKRI, IRON, BLUE)
    game.assert_zones(0, hand=[KUKRI, IRON, BLUE])


@pytest.mark.parametrize(
    ("response", "life_left", "ener"), [(YES, 3, NOBORIBETSU), (NO, 2, FILLER)]
)
def test_noboribetsu_may_move_in_front_of_an_unblocked_attacker(response, life_left, ener):
    game = attack_with(KUKRI, opponent={"signi": [None, None, NOBORIBETSU]})
    game.choose(response)
    assert (game.count_life(1), game.get_side(1)["ener"]) == (life_left, [ener])


def test_noboribetsu_stays_when_the_attacker_is_blocked():
    game = attack_with(KUKRI, opponent={"signi": [CALIBURN, None, NOBORIBETSU]})
    assert (game.is_resolved(), game.get_lane_cards(1)) == (True, [CALIBURN, None, NOBORIBETSU])


def test_having_moved_noboribetsu_swaps_with_ener_whose_enter_ability_triggers():
    carmilla = "WXDi-D05-014"
    defender = {"signi": [None, NOBORIBETSU], "ener": [GET_BIBLE, GET_BIBLE, carmilla]}
    game = attack_with(KUKRI, opponent=defender)
    game.choose(YES, YES, GET_BIBLE, GET_BIBLE)
    assert (game.get_lane_cards(1), game.get_side(1)["ener"]) == (
        [carmilla, None, None],
        [NOBORIBETSU],
    )
    assert (game.get_lane(0, 0)["frozen"], game.count_life(1)) == (True, 3)


def test_helium_vanished_by_an_effect_downs_any_opposing_lrig():
    scratch = "WXDi-D04-006"
    game = grow_in_team(scratch, opponent={"signi": [HELIUM]})
    assert game.filter_offered("WXDi-D04-004", scratch) == ["WXDi-D04-004", scratch]
    game.choose("WXDi-D04-004")
    assert game.get_side(0)["lrig_down"]


def test_helium_vanished_at_zero_power_downs_a_lrig():
    game = use_spell(MELODY, {"ener": [BLACK]}, {"signi": [{"card": HELIUM, "power": 6000}]})
    assert (game.get_side(1)["ener"], game.get_side(0)["lrig_down"]) == ([HELIUM], True)


def test_helium_vanished_in_battle_downs_nothing():
    game = attack_with(CALIBURN, opponent={"signi": [HELIUM]})
    assert (game.get_side(1)["ener"], game.get_side(0)["lrig_down"]) == ([HELIUM], False)


def test_gaap_places_a_level_1_signi_that_has_a_color_other_than_black():
    trash = [WHITE, RED, BLUE, GREEN_GAS, BLACK, SERVANT, FLAMBER]
    game = summon_signi(GAAP, {"ener": [GET_BIBLE], "trash": trash})
    game.choose(YES)
    assert game.filter_offered(*trash) == trash[:4]
    game.choose(GREEN_GAS, MY_LANE[2])
    assert (game.get_lane_cards(0), game.get_side(0)["ener"]) == ([GAAP, None, GREEN_GAS], [])


@pytest.mark.parametrize("card", [GAAP, "WXDi-D07-016"])
@pytest.mark.parametrize(("response", "power", "ener"), [(YES, 1000, 1), (NO, 13000, 3)])
def test_a_black_burst_targets_and_then_may_pay_two_to_reduce_power_by_12000(
    card, response, power, ener
):
    game = use_life_burst(card, {"ener": [BLACK, RED]}, make_field(13000, 3000))
    game.choose(THEIR_LANE[0], response)
    assert (game.get_powers(1), len(game.get_side(0)["ener"])) == ([power, 3000, None], ener)


@pytest.mark.parametrize(
    ("ener", "remaining"),
    [
        ([WHITE, RED, BLUE], None),
        ([GREEN_GAS, RED, RED], None),
        ([GREEN, RED, RED], 12000),
        ([WHITE, RED, SERVANT], 12000),
    ],
)
def test_germanium_vanishes_12000_or_more_if_paid_for_in_three_colors(ener, remaining):
    game = summon_signi(GERMANIUM, {"ener": ener}, make_field(12000, 11000))
    game.choose(YES)
    assert (game.get_powers(1), game.get_side(0)["ener"]) == ([remaining, 11000, None], [])


@pytest.mark.parametrize(("response", "power"), [(YES, 2000), (NO, 12000)])
def test_aconis_vanished_may_pay_to_reduce_by_10000_the_power_of_the_signi_that_it_faced(
    response, power
):
    game = attack_with(make_signi(12000), opponent={"signi": [ACONIS], "ener": [RED]})
    game.choose(response)
    assert game.get_powers(0)[0] == power


def test_aconis_vanished_by_an_effect_weakens_no_signi_but_the_one_that_it_faced():
    me = {"signi": [make_signi(12000), make_signi(12000)]}
    game = grow_in_team("WXDi-D04-006", me, {"signi": [None, ACONIS], "ener": [RED]})
    game.choose(YES)
    assert game.get_powers(0) == [12000, 2000, None]


def test_aconis_cannot_target_a_signi_with_shadow():
    attacker = {"card": CALIBURN, "keywords": ["shadow"]}
    game = attack_with(attacker, opponent={"signi": [ACONIS], "ener": [RED]})
    game.choose(YES)
    assert game.get_powers(0)[0] == 10000


@pytest.mark.parametrize(
    ("allies", "power"), [([SERVANT, BLACK], 10000), ([KUKRI], 7000), ([GREEN_GAS, IRON], 4000)]
)
def test_aconis_reduces_power_by_3000_for_each_color_among_your_signi(allies, power):
    me = {"lrig": make_team("D06")["lrig"], "signi": [None, *allies], "ener": [BLACK]}
    game = summon_signi(ACONIS, me, make_field(13000))
    game.choose(YES)
    assert game.get_powers(1)[0] == power


def test_anna_mirage_rises_on_any_signi_and_reduces_power_by_8000_for_one_ener():
    assert not Scenario.create({"hand": [ANNA]}).get_playable_cards("summon")
    game = summon_signi(ANNA, {"signi": [KUKRI], "ener": [RED]}, make_field(9000))
    game.choose(YES)
    assert (game.get_lane(0, 0)["under"], game.get_powers(1)[0]) == ([KUKRI], 1000)


@pytest.mark.parametrize(
    ("choices", "hand", "placed"),
    [([FIRST_OPTION], [KUKRI], None), ([SECOND_OPTION, MY_LANE[0]], [], KUKRI)],
)
def test_the_burst_of_anna_mirage_recovers_or_places_a_signi_without_guard(choices, hand, placed):
    game = use_life_burst(ANNA, {"trash": [KUKRI, SERVANT, GET_BIBLE]})
    game.choose(*choices)
    assert (game.get_side(0)["hand"], game.get_lane_cards(0)[0]) == (hand, placed)


def test_anna_mirage_rises_from_the_trash_too():
    game = use_life_burst(ANNA, {"trash": [ANNA], "signi": [None, KUKRI]})
    game.choose(SECOND_OPTION)
    assert (game.get_lane_cards(0), game.get_lane(0, 1)["under"]) == ([None, ANNA, None], [KUKRI])


@pytest.mark.parametrize(
    ("lrigs", "power"), [(make_team("D06"), 2000), (make_mixed_team("D06"), 4000)]
)
def test_enervating_melody_reduces_power_by_6000_or_with_its_team_8000_for_the_turn(lrigs, power):
    game = use_spell(MELODY, lrigs | {"ener": [BLACK]}, {"signi": [CALIBURN]})
    assert game.get_powers(1)[0] == power
    game.pass_until("ener")
    assert game.get_powers(1)[0] == 10000


def test_the_burst_of_enervating_melody_reduces_by_15000_the_power_of_an_up_signi():
    signi = [{"card": KUKRI, "power": 16000}, {"card": KUKRI, "down": True}]
    assert use_life_burst(MELODY, opponent={"signi": signi}).get_powers(1) == [1000, 3000, None]
