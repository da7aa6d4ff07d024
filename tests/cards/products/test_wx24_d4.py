"""WX24-D4, the green deck."""

import pytest
from support.actions import FIRST_OPTION, MY_LANE, NO, SECOND_OPTION, THEIR_LANE, THEIR_LRIG, YES
from support.cards import BLACK, BLUE, FILLER, GET_BIBLE, GREEN, IRON, KUKRI, SERVANT
from support.scenario import Scenario
from support.setups import (
    defend_with,
    start_attack_phase,
    summon_signi,
    use_arts,
    use_life_burst,
    use_spell,
)
from support.sides import make_ener, make_field, make_used_arts

MIDORIKO, BIGTATTO, SEIRYU, SPROUT = "WX24-D4-04", "WX24-D4-19", "WX24-D4-20", "WX24-D4-25"
GREEN_SIGNI = "WXDi-D01-019"


def attack_from_lane_0(game):
    game.pass_until("signi_attack")
    game.make_move("attack", zone=0)


def test_midoriko_discards_a_green_signi_for_3000_power_and_lancer_once_a_turn():
    me = make_ener(2) | {"lrig": [MIDORIKO], "signi": [KUKRI], "hand": [GREEN, GREEN, IRON, SPROUT]}
    game = Scenario.create(me, make_field(6000))
    game.make_move("activate", MIDORIKO, ability=0)
    assert (game.get_powers(0)[0], game.get_cards(0, "trash")) == (6000, [GREEN, SERVANT])
    assert game.get_usable_abilities(MIDORIKO) == {1}
    attack_from_lane_0(game)
    assert (game.get_lane_cards(1)[0], game.count_life(1)) == (None, 2)


def test_midoriko_charges_two_then_takes_up_to_two_ener_once_a_game():
    game = Scenario.create({"lrig": [MIDORIKO], "ener": [IRON], "deck": [GET_BIBLE] + [FILLER] * 9})
    game.make_move("activate", MIDORIKO, ability=1)
    game.choose(GET_BIBLE, IRON)
    assert (game.get_cards(0, "hand"), game.get_cards(0, "ener")) == ([GET_BIBLE, IRON], [FILLER])
    game.pass_until_turn(6, "main")
    assert game.get_usable_abilities(MIDORIKO) == set()


def test_again_and_again_vanishes_from_10000_and_takes_up_to_three_ener():
    game = use_arts("WX24-D4-05", {"ener": [GET_BIBLE, IRON, BLUE, BLACK]}, make_field(10000, 9000))
    game.choose(GET_BIBLE, IRON, BLUE)
    assert (game.get_powers(1), game.get_cards(1, "ener")) == ([None, 9000, None], [KUKRI])
    assert (game.get_cards(0, "hand"), game.get_cards(0, "ener")) == (
        [GET_BIBLE, IRON, BLUE],
        [BLACK],
    )


def test_shuhari_negates_the_next_attack_of_each_target():
    game = defend_with("WX24-D4-08", make_ener(3), make_field(3000, 3000, 3000))
    game.choose(THEIR_LANE[0], THEIR_LANE[2])
    attack_from_lane_0(game)
    game.make_move("attack", zone=2)
    assert (game.count_life(0), game.get_down_flags(1)) == (3, [True, False, True])
    game.make_move("attack", zone=1)
    assert game.count_life(0) == 2


def test_shuhari_lets_a_targets_second_attack_through():
    game = use_arts("WX24-D1-05", opponent=make_ener(3) | {"lrig_deck": ["WX24-D4-08"]})
    game.pass_until("defense")
    game.make_move("use", "WX24-D4-08")
    game.choose(THEIR_LRIG)
    game.pass_until("lrig_attack")
    game.make_move("attack")
    assert game.count_life(1) == 3
    game.make_move("attack")
    assert game.count_life(1) == 2


@pytest.mark.parametrize(
    ("response", "blocker", "cloth"), [(YES, 5000, 2), (YES, 6000, 3), (NO, 5000, 3)]
)
def test_misuzaku_may_pay_for_lancer_against_up_to_5000(response, blocker, cloth):
    game = summon_signi(
        "WX24-D4-15", make_ener(1) | {"signi": [None, "WXDi-D03-015"]}, make_field(blocker)
    )
    game.choose(response)
    attack_from_lane_0(game)
    assert (game.get_lane_cards(1)[0], game.count_life(1)) == (None, cloth)


def test_bigtatto_gives_a_signi_5000_power_for_the_turn():
    game = summon_signi(BIGTATTO, {"signi": [None, KUKRI]})
    game.choose(MY_LANE[1])
    assert game.get_powers(0) == [10000, 8000, None]
    game.pass_until_turn(5, "main")
    assert game.get_powers(0) == [10000, 3000, None]


def test_bigtatto_charges_as_your_attack_phase_starts_only():
    game = start_attack_phase({"signi": [BIGTATTO]})
    assert game.count_cards(0, "ener") == 1
    game.pass_until_turn(5, "signi_attack")
    assert game.count_cards(0, "ener") == 1


@pytest.mark.parametrize("arts", [4, 5])
def test_seiryu_may_pay_two_to_crush_after_a_battle(arts):
    game = summon_signi(SEIRYU, make_ener(2) | make_used_arts(arts), make_field(10000))
    game.choose(YES)
    attack_from_lane_0(game)
    assert (game.count_life(1), game.count_cards(0, "ener")) == (2, 0)


@pytest.mark.parametrize(("arts", "winner"), [(4, None), (5, 0)])
def test_after_five_arts_seiryus_lancer_can_win(arts, winner):
    game = summon_signi(
        SEIRYU, make_ener(2) | make_used_arts(arts), make_field(10000) | {"life": []}
    )
    game.choose(YES)
    attack_from_lane_0(game)
    assert game.winner == winner


SPROUT_DECK = {"deck": [GREEN_SIGNI, IRON, FILLER]}


def test_sprout_charges_two():
    game = use_spell(SPROUT, make_ener(1) | make_used_arts(4) | SPROUT_DECK)
    assert (game.get_cards(0, "ener"), game.legal_moves()) == (
        [IRON, GREEN_SIGNI],
        [{"do": "pass"}],
    )


def test_after_five_arts_sprout_may_place_a_green_signi_that_it_charged():
    game = use_spell(SPROUT, make_ener(1) | make_used_arts(5) | SPROUT_DECK)
    assert len(game.legal_actions()) == 2
    game.choose(GREEN_SIGNI, MY_LANE[1])
    assert (game.get_lane_cards(0), game.get_cards(0, "ener")) == (
        [None, GREEN_SIGNI, None],
        [IRON],
    )


@pytest.mark.parametrize(
    ("choices", "hand", "lane"),
    [
        ([IRON, FIRST_OPTION], [IRON], None),
        ([IRON, SECOND_OPTION, MY_LANE[0]], [], IRON),
        ([NO], [], None),
    ],
)
def test_sprouts_life_burst_charges_then_may_take_or_place_a_signi(choices, hand, lane):
    game = use_life_burst(SPROUT, {"ener": [GET_BIBLE], "deck": [IRON, FILLER]})
    assert len(game.legal_actions()) == 2
    game.choose(*choices)
    assert (game.get_cards(0, "hand"), game.get_lane_cards(0)[0], game.count_cards(0, "deck")) == (
        hand,
        lane,
        1,
    )
