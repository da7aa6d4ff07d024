"""Abilities of the cards of WX01 to WX05 that no recorded game reaches."""

import pytest
from support.actions import MY_LANE, NO
from support.cards import (
    BIG_SERVANT,
    BLACK,
    BLUE,
    CALIBURN,
    FILLER,
    GREEN,
    HANAYO_4,
    IRON,
    JETTING_KNOWLEDGE,
    KUKRI,
    MIDORIKO_4,
    RED,
    ROCOCO_BOUNDARY,
    SERVANT,
    ULITH_4,
    WHITE,
)
from support.scenario import Scenario, get_prompt

from wixoss_env.engine.vocabulary import Prompt

END_THE_TURN = "WX05-016"


def test_without_all_five_colors_the_turn_continues():
    opponent = {"lrig_deck": [END_THE_TURN], "ener": [WHITE, WHITE, BLUE, GREEN, BLACK]}
    game = Scenario.create({"hand": [JETTING_KNOWLEDGE]}, opponent | {"lrig": [ULITH_4]})
    game.make_move("use", JETTING_KNOWLEDGE)
    game.choose(END_THE_TURN)
    assert (game.get_step(), game.get_side(0)["hand"]) == ("main", [FILLER])


def test_discard_three_does_nothing_with_two_cards():
    me = {"lrig": [HANAYO_4], "lrig_deck": ["WD02-007"], "ener": [RED] * 2, "hand": [KUKRI, IRON]}
    game = Scenario.create(me, {"signi": [KUKRI]})
    game.make_move("use", "WD02-007")
    assert (game.get_side(0)["hand"], game.get_lane_cards(1)[0]) == ([KUKRI, IRON], KUKRI)


def test_three_charms_pay_for_a_vanish():
    charmed = {"card": KUKRI, "charm": IRON}
    game = Scenario.create({"lrig": ["WX04-021"], "signi": [charmed] * 3}, {"signi": [CALIBURN]})
    game.make_move("activate", "WX04-021", ability=2)
    game.choose(MY_LANE[0], MY_LANE[1])
    assert (game.get_side(0)["trash"], game.get_side(1)["ener"]) == ([IRON] * 3, [CALIBURN])


def test_an_ore_signi_that_an_opposing_arts_affects_deals_damage():
    me = {"lrig_deck": [ROCOCO_BOUNDARY], "ener": [WHITE] * 5}
    game = Scenario.create(me, {"lrig": ["WX05-002"], "signi": ["WX05-020", IRON]})
    game.make_move("use", ROCOCO_BOUNDARY)
    game.choose(IRON, NO)
    assert game.count_life(0) == 2


def test_a_signi_downed_by_an_effect_charges_ener_but_one_that_attacks_does_not():
    me = {"lrig": [MIDORIKO_4], "signi": ["WX05-040", KUKRI], "hand": ["WD04-018"], "ener": [GREEN]}
    game = Scenario.create(me)
    game.make_move("use", "WD04-018")
    game.choose(KUKRI)
    assert game.get_side(0)["ener"] == [FILLER]
    game.pass_until("signi_attack")
    game.make_move("attack", zone=0)
    assert game.get_side(0)["ener"] == [FILLER]


def test_an_ancient_weapon_from_the_trash_recovers_a_card_once_a_turn():
    me = {"lrig": ["WX05-001"], "signi": ["WX05-026"], "trash": ["WX02-069"] * 2}
    game = Scenario.create(me | {"ener": [BLACK] * 4})
    game.make_move("activate", "WX02-069", ability=0)
    game.choose(MY_LANE[1], BLACK)
    game.make_move("activate", "WX02-069", ability=0)
    assert (get_prompt(game), game.get_side(0)["hand"]) == (Prompt.MOVE, [BLACK])


@pytest.mark.parametrize("downs_before_the_spell", [0, 2])
def test_the_third_plant_downed_in_a_main_phase_triggers_the_effect(downs_before_the_spell):
    me = {"lrig": [MIDORIKO_4], "signi": ["WX02-024", "WX02-065", "WX02-065"]}
    game = Scenario.create(
        me | {"hand": ["WX05-042"], "ener": [SERVANT] * 3}, {"signi": [BIG_SERVANT]}
    )
    for down in range(3):
        if down == downs_before_the_spell:
            game.make_move("use", "WX05-042")
        while get_prompt(game) != Prompt.MOVE:
            game.choose(game.legal_actions()[0])
        assert game.get_lane_cards(1)[0] == BIG_SERVANT
        game.make_move("activate", "WX02-024", zone=0, ability=0)
        while get_prompt(game) != Prompt.MOVE:
            game.choose(game.legal_actions()[0])
    assert game.get_lane_cards(1)[0] is None
    assert len(game.get_side(0)["hand"]) == 2


def test_an_extra_turn_follows_this_one():
    stack = ["WX01-008", "WD01-005", "WD01-004", "WD01-003", "WD01-002", "WX05-001"]
    game = Scenario.create({"lrig": stack})
    game.make_move("activate", "WX05-001", ability=1)
    while get_prompt(game) != Prompt.MOVE:
        game.choose(game.legal_actions()[0])
    game.pass_until("ener")
    assert (game.position()["turn"], game.position()["turn_player"]) == (5, 0)
