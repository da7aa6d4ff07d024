"""WX24-D2, the red deck."""

import pytest
from support.actions import NO, THEIR_LANE, YES
from support.cards import BLACK, FILLER, KUKRI, TRETT
from support.scenario import Scenario
from support.setups import attack_with, defend_with, summon_signi, use_arts, use_spell
from support.sides import make_ener, make_field, make_used_arts

HANAYO = "WX24-D2-04"
BRONDA, SILVAN, VOLCANO = "WX24-D2-15", "WX24-D2-19", "WX24-D2-20"


def test_hanayo_vanishes_up_to_10000_once_a_turn():
    game = Scenario.create(make_ener(2) | {"lrig": [HANAYO]}, make_field(10000, 11000))
    game.make_move("activate", HANAYO, ability=0)
    assert (game.get_powers(1), game.get_cards(1, "ener")) == ([None, 11000, None], [KUKRI])
    assert (game.count_cards(0, "ener"), game.get_usable_abilities(HANAYO)) == (1, {1})


def test_hanayo_gives_assassin_for_a_turn_once_a_game():
    game = Scenario.create({"lrig": [HANAYO], "signi": [KUKRI]}, {"signi": [FILLER]})
    game.make_move("activate", HANAYO, ability=1)
    game.pass_until("signi_attack")
    game.make_move("attack", zone=0)
    assert game.count_life(1) == 2
    game.pass_until_turn(6, "main")
    assert game.get_usable_abilities(HANAYO) == set()
    game.pass_until("signi_attack")
    game.make_move("attack", zone=0)
    assert game.count_life(1) == 2


def test_the_crushing_arts_triggers_a_life_burst():
    game = use_arts("WX24-D2-05", make_ener(1), {"life": [TRETT, FILLER]})
    game.choose(YES)
    assert (game.count_life(1), game.get_cards(1, "ener"), game.get_cards(1, "hand")) == (
        1,
        [TRETT],
        [FILLER],
    )


def test_the_crushing_arts_does_not_win():
    assert not use_arts("WX24-D2-05", make_ener(1), {"life": []}).over


def test_the_fire_shield_stops_two_signi_up_to_20000():
    game = defend_with("WX24-D2-08", make_ener(3), make_field(20000, 21000, 3000))
    assert len(game.legal_actions()) == 3
    game.choose(THEIR_LANE[0], THEIR_LANE[2])
    game.pass_until("signi_attack")
    assert game.get_moves("attack") == [{"do": "attack", "zone": 1}]


@pytest.mark.parametrize(("arts", "remaining"), [("WX24-D2-05", None), ("WX24-D1-05", 2000)])
def test_iron_vanishes_up_to_2000_on_attack_after_a_red_arts(arts, remaining):
    game = use_arts(arts, make_ener(1) | {"signi": ["WX24-D2-11"]}, make_field(3000, 2000))
    game.pass_until("signi_attack")
    game.make_move("attack", zone=0)
    assert game.get_powers(1) == [3000, remaining, None]


@pytest.mark.parametrize("keywords", [[], ["double_crush"]])
def test_bronda_charges_once_when_its_damage_crushes(keywords):
    game = attack_with({"card": BRONDA, "keywords": keywords})
    assert (game.count_life(1), game.count_cards(0, "ener")) == (2 - len(keywords), 1)


@pytest.mark.parametrize("keywords", [[], ["lancer"]])
def test_bronda_charges_after_a_battle_only_if_its_lancer_crushes(keywords):
    game = attack_with({"card": BRONDA, "keywords": keywords}, opponent=make_field(3000))
    assert game.count_cards(0, "ener") == len(keywords)


def test_bronda_ignores_another_cards_crush():
    game = attack_with(KUKRI, {"signi": [KUKRI, BRONDA]})
    assert (game.count_life(1), game.count_cards(0, "ener")) == (2, 0)


def test_silvan_charges_for_the_first_opposing_vanish_of_a_turn():
    game = attack_with(KUKRI, {"signi": [KUKRI, SILVAN]}, make_field(3000, 3000))
    assert game.count_cards(0, "ener") == 1
    game.make_move("attack", zone=1)
    assert (game.count_cards(1, "ener"), game.count_cards(0, "ener")) == (2, 1)


def test_silvan_ignores_a_vanish_on_its_own_side():
    game = attack_with(KUKRI, opponent={"signi": [BLACK, SILVAN]})
    assert game.get_cards(1, "ener") == [BLACK]


def test_volcano_may_pay_two_to_vanish_up_to_12000():
    game = summon_signi(VOLCANO, make_ener(2) | make_used_arts(4), make_field(12000, 13000))
    declined = game.clone()
    game.choose(YES)
    declined.choose(NO)
    assert (game.get_powers(1), game.count_cards(0, "ener")) == ([None, 13000, None], 0)
    assert (declined.get_powers(1), declined.count_cards(0, "ener")) == ([12000, 13000, None], 2)


def test_after_five_arts_volcano_vanishes_any_one_signi():
    game = summon_signi(VOLCANO, make_ener(2) | make_used_arts(5), make_field(12000, 30000))
    game.choose(YES, THEIR_LANE[1])
    assert (game.get_powers(1), game.get_cards(1, "ener")) == ([12000, None, None], [KUKRI])


@pytest.mark.parametrize(("arts", "bound"), [(4, 8000), (5, 10000)])
def test_the_fire_pillar_has_a_higher_bound_after_five_arts(arts, bound):
    game = use_spell(
        "WX24-D2-25", make_ener(1) | make_used_arts(arts), make_field(bound, bound + 1000)
    )
    assert (game.get_powers(1), game.get_cards(1, "ener")) == ([None, bound + 1000, None], [KUKRI])
