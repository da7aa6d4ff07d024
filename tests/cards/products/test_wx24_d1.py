"""WX24-D1, the white deck, and the two colorless ARTS of all five."""

import pytest
from support.actions import FIRST_OPTION, MY_LANE, SECOND_OPTION, THEIR_LANE, THEIR_LRIG
from support.cards import CALIBURN, FILLER, FLAMBER, GET_BIBLE, IRON, KUKRI, SERVANT, TAMA_2
from support.scenario import Scenario
from support.setups import defend_with, use_arts, use_spell
from support.sides import make_ener, make_field, make_used_arts

TAMA = "WX24-D1-04"


def test_tama_discards_a_white_signi_to_return_any_signi_once_a_turn():
    me = make_ener(2) | {"lrig": [TAMA], "hand": [KUKRI, KUKRI, IRON, GET_BIBLE]}
    game = Scenario.create(me, make_field(30000))
    game.make_move("activate", TAMA, ability=0)
    assert (game.get_cards(1, "hand"), game.get_cards(0, "trash")) == ([KUKRI], [KUKRI, SERVANT])
    assert game.get_usable_abilities(TAMA) == {1}


def test_tama_cannot_pay_with_a_red_signi_or_a_white_spell():
    game = Scenario.create(
        make_ener(1) | {"lrig": [TAMA], "hand": [IRON, GET_BIBLE]}, make_field(3000)
    )
    assert game.get_usable_abilities(TAMA) == {1}


def test_tama_takes_any_two_of_five_unrevealed_once_a_game():
    game = Scenario.create({"lrig": [TAMA], "deck": [KUKRI] * 3 + [IRON, GET_BIBLE] + [FILLER] * 5})
    game.make_move("activate", TAMA, ability=1)
    game.choose(IRON, GET_BIBLE)
    assert game.get_cards(0, "hand") == [GET_BIBLE, IRON]
    assert game.position(viewer=1)["players"][0]["hand"] == [None, None]
    assert game.get_cards(0, "deck") == [FILLER] * 5 + [KUKRI] * 3
    game.pass_until_turn(6, "main")
    assert game.get_usable_abilities(TAMA) == set()


def test_arc_light_aura_lets_the_lrig_attack_twice_and_no_more():
    game = use_arts("WX24-D1-05")
    game.pass_until("lrig_attack")
    game.make_move("attack")
    game.make_move("attack")
    assert (game.count_life(1), game.get_moves("attack")) == (1, [])


def test_arc_light_aura_removes_the_lrigs_own_abilities_for_the_turn():
    game = use_arts("WX24-D1-05", {"signi": ["WD01-009", KUKRI]})
    game.pass_until("lrig_attack")
    assert game.get_powers(0)[1] == 5000
    game.make_move("attack")
    assert game.get_powers(0)[1] == 3000
    game.pass_until_turn(6, "main")
    assert game.get_powers(0)[1] == 5000


def test_arc_light_aura_makes_each_guard_of_this_turn_cost_an_ener():
    game = use_arts("WX24-D1-05", opponent={"hand": [SERVANT] * 2, "ener": [IRON]})
    game.pass_until("lrig_attack")
    game.make_move("attack")
    game.choose(SERVANT)
    assert (game.count_life(1), game.get_cards(1, "ener")) == (3, [])
    game.make_move("attack")
    assert (game.count_life(1), game.get_cards(1, "hand")) == (2, [SERVANT])


def test_neo_baroque_defense_stops_two_among_the_lrig_and_signi():
    game = defend_with("WX24-D1-08", make_ener(4), make_field(30000, 3000))
    game.choose(THEIR_LANE[0], THEIR_LRIG)
    game.pass_until("signi_attack")
    assert game.get_moves("attack") == [{"do": "attack", "zone": 1}]
    game.pass_until("lrig_attack")
    assert game.get_moves("attack") == []
    game.pass_until_turn(6, "signi_attack")
    assert len(game.get_moves("attack")) == 2


@pytest.mark.parametrize(
    ("lrig", "field", "fitting"),
    [
        (TAMA, [CALIBURN, CALIBURN], {KUKRI, FLAMBER}),
        (TAMA_2, [FLAMBER, FLAMBER], {KUKRI}),
    ],
)
def test_draw_enhance_draws_two_and_adds_2_to_the_limit_from_level_3(lrig, field, fitting):
    game = use_arts("WX24-D1-09", {"lrig": [lrig], "signi": field, "hand": [KUKRI, FLAMBER]})
    assert (game.count_cards(0, "hand"), game.get_playable_cards("summon")) == (4, fitting)


@pytest.mark.parametrize(("mode", "hand", "charged"), [(FIRST_OPTION, 3, 0), (SECOND_OPTION, 0, 3)])
def test_miracle_charging_draws_or_charges_three(mode, hand, charged):
    game = defend_with("WX24-D1-10")
    game.choose(mode)
    assert (game.count_cards(0, "hand"), game.count_cards(0, "ener")) == (hand, charged)


def test_kukri_buffs_a_white_signi_through_the_opponents_turn_after_a_white_arts():
    game = use_arts("WX24-D1-05", {"signi": ["WX24-D1-11", KUKRI, IRON]})
    game.pass_until("lrig_attack")
    game.make_move("pass")
    assert len(game.legal_actions()) == 2
    game.choose(MY_LANE[1])
    game.pass_until_turn(5, "lrig_attack")
    assert game.get_powers(0) == [3000, 7000, 3000]
    game.pass_until_turn(6, "main")
    assert game.get_powers(0) == [3000] * 3
    game.pass_until_turn(7, "main")
    assert game.get_powers(0) == [3000] * 3


def test_kukri_ignores_a_colorless_arts_and_a_white_spell():
    game = use_arts("WX24-D1-09", make_ener(1) | {"signi": ["WX24-D1-11"], "hand": [GET_BIBLE]})
    game.make_move("use", GET_BIBLE)
    game.resolve_choices()
    game.pass_until_turn(5, "main")
    assert game.get_powers(0)[0] == 3000


def test_flamber_buffs_your_white_signi_itself_too():
    game = Scenario.create({"signi": ["WX24-D1-15", KUKRI, IRON]}, {"signi": [KUKRI]})
    assert (game.get_powers(0), game.get_powers(1)[0]) == ([10000, 5000, 3000], 3000)


@pytest.mark.parametrize(("cloth", "bound"), [(3, 8000), (2, 10000)])
def test_caliburn_downs_to_return_a_signi_and_has_a_higher_bound_at_two_life(cloth, bound):
    me = make_ener(1) | {"signi": ["WX24-D1-19"], "life": [FILLER] * cloth}
    game = Scenario.create(me, make_field(bound, bound + 1000))
    game.make_move("activate", "WX24-D1-19", zone=0, ability=0)
    assert (game.get_powers(1), game.get_cards(1, "hand")) == ([None, bound + 1000, None], [KUKRI])
    assert (game.get_down_flags(0)[0], game.get_cards(0, "ener")) == (True, [])


@pytest.mark.parametrize(("turn_player", "arts", "gain"), [(0, 5, 0), (1, 4, 3000), (1, 5, 5000)])
def test_romail_buffs_your_signi_in_the_opponents_turn(turn_player, arts, gain):
    me = make_used_arts(arts) | {"signi": ["WX24-D1-20", IRON]}
    game = Scenario.create(me, {"signi": [KUKRI]}, turn_player=turn_player)
    assert (game.get_powers(0), game.get_powers(1)[0]) == ([12000 + gain, 3000 + gain, None], 3000)


BIBLE_DECK = [CALIBURN, GET_BIBLE, FLAMBER, IRON, IRON, KUKRI]


def test_reget_bible_takes_two_signi_up_to_level_2_from_five():
    game = use_spell("WX24-D1-25", make_ener(1) | make_used_arts(4) | {"deck": BIBLE_DECK})
    assert len(game.legal_actions()) == 3
    game.choose(FLAMBER, IRON, IRON, GET_BIBLE)
    assert game.position(viewer=1)["players"][0]["hand"] == [FLAMBER, IRON]
    assert game.get_cards(0, "deck") == [KUKRI, IRON, GET_BIBLE, CALIBURN]


def test_after_five_arts_reget_bible_takes_signi_of_any_level():
    game = use_spell("WX24-D1-25", make_ener(1) | make_used_arts(5) | {"deck": BIBLE_DECK})
    assert len(game.legal_actions()) == 4
    game.choose(CALIBURN, FLAMBER, GET_BIBLE)
    assert game.get_cards(0, "hand") == [CALIBURN, FLAMBER]
    assert game.get_cards(0, "deck") == [KUKRI, GET_BIBLE, IRON, IRON]
