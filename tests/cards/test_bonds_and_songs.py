"""Bonds, Song Fragments, and effects that resolve another card's Life Burst."""

from support.actions import YES
from support.cards import FILLER, KUKRI, SERVANT, TRETT
from support.scenario import Scenario

from wixoss_env import Game

BOND_ARTS, MOMIJI, HOSHINO = "WX25-CP1-034", "WX25-CP1-076", "WXDi-CP02-058"


def start_with_bond(name):
    me = {"signi": [MOMIJI], "hand": [HOSHINO], "lrig_deck": [BOND_ARTS], "ener": [SERVANT] * 3}
    game = Scenario.create(me, {"signi": [FILLER]})
    return game.make_move("use", BOND_ARTS).choose(name)


def test_a_bond_enables_only_the_declared_name_for_the_rest_of_the_game():
    assert start_with_bond(HOSHINO).get_powers(0)[0] == 3000
    game = start_with_bond(MOMIJI).pass_until_turn(6, "main")
    assert game.get_powers(0)[0] == 7000
    assert Game.from_position(game.position()).position() == game.position()


def test_a_bond_enter_triggers_only_with_the_bond():
    assert start_with_bond(MOMIJI).make_move("summon", HOSHINO, zone=1).is_resolved()
    game = start_with_bond(HOSHINO).make_move("summon", HOSHINO, zone=1).choose(YES)
    assert game.get_cards(1, "field") == []


def test_a_lrig_uses_the_song_of_the_card_that_it_trashed():
    game = Scenario.create({"lrig": ["SPDi47-02"], "ener": ["WX26-CP1-078", KUKRI]})
    game.make_move("activate", "SPDi47-02", ability=0)
    game.assert_zones(0, hand=[FILLER] * 2, trash=["WX26-CP1-078"], ener=[KUKRI])


def test_an_effect_activates_a_life_burst_from_the_check_zone():
    me = {"lrig": ["WX05-010"], "signi": ["WX13-032"], "deck": [TRETT, KUKRI, FILLER]}
    game = Scenario.create(me, step="signi_attack")
    game.make_move("attack", zone=0).resolve_choices()
    game.assert_zones(0, hand=[KUKRI], ener=[TRETT])
