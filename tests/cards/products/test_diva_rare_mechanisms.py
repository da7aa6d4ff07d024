"""Diva-era cards whose mechanism few or no other cards share."""

import pytest
from support.actions import FIRST_OPTION, NO, SECOND_OPTION, THEIR_LANE, YES
from support.cards import (
    AVON,
    BLUE,
    CALIBURN,
    DEUS_0,
    DEUS_1,
    DXM,
    FILLER,
    FIRE_PILLAR,
    FLAMBER,
    GREEN,
    KUKRI,
    MACHINA_0,
    MACHINA_1,
    RED,
    SERVANT,
    SHIELD,
    WHITE,
)
from support.scenario import Scenario
from support.setups import grow_center, summon_signi, use_arts

from wixoss_env import Action
from wixoss_env.cards.registry import get_card_registry
from wixoss_env.engine.vocabulary import Spot

RECOLLECT_4 = {"lrig_trash": [AVON] * 4}
FIRE_TORCH = "WX24-P3-066"
HARMONY_SIGNI = "WXDi-P03-035"


def find_previous_lrig(number):
    """Return the number of a LRIG that can grow into the card `number`."""
    registry = get_card_registry()
    lrig = registry.find_card(number)
    return next(
        card.number
        for card in registry
        if (card.type, card.lrig_types, card.level) == (lrig.type, lrig.lrig_types, lrig.level - 1)
    )


@pytest.mark.parametrize(
    ("lrig", "resona"), [("WXDi-P11-013", "WXDi-P11-TK02"), ("WXDi-P11-019", "WXDi-P11-TK04")]
)
def test_a_craft_lrig_adds_one_of_two_resonas_secretly(lrig, resona):
    me = {"lrig": [find_previous_lrig(lrig)], "ener": [WHITE if lrig[-1] == "3" else GREEN]}
    game = grow_center(lrig, me).choose(SECOND_OPTION)
    assert game.get_cards(0, "lrig_deck") == [resona]
    assert game.get_visible_cards(1, 0, "lrig_deck") == [None]


def test_mel_cheers_attaches_one_of_her_crafts_as_an_accessory():
    mel = "WXDi-P09-007"
    me = {"lrig": [find_previous_lrig(mel)], "ener": [GREEN] * 3, "signi": [KUKRI]}
    game = grow_center(mel, me).resolve_choices()
    game.make_move("activate", mel, ability=0).choose("WXDi-P09-TK01A")
    assert game.get_powers(0)[0] == 13000
    game.assert_zones(0, lrig_deck=["WXDi-P09-TK02A", "WXDi-P09-TK03A"])


def test_anne_fourth_returns_one_card_of_each_color():
    anne, opponent = "WX24-P4-022", {"signi": [KUKRI], "ener": [FLAMBER, RED, BLUE]}
    game = Scenario.create({"lrig": [anne]} | RECOLLECT_4, opponent)
    game.make_move("activate", anne, ability=0).choose(THEIR_LANE[0])
    assert game.filter_offered(FLAMBER, RED, BLUE) == [RED, BLUE]
    game.choose(RED, BLUE).assert_zones(1, hand=[KUKRI, RED, BLUE], ener=[FLAMBER])


def test_chiyori_rewards_an_opened_magic_box_and_keeps_the_attack():
    chiyori = "WX24-P4-016"
    lane = {"card": "WX24-P3-069", "seed": FILLER, "markers": ["magic_box"]}
    me = {"lrig": [chiyori], "ener": [RED] * 2, "signi": [lane]} | RECOLLECT_4
    game = Scenario.create(me, {"signi": [CALIBURN]}).make_move("activate", chiyori, ability=0)
    game.pass_until("signi_attack").make_move("attack", zone=0).choose(FILLER, FIRST_OPTION)
    assert game.count_life(1) == 2


def test_carnival_memoria_copies_a_signi_without_harmony():
    carnival = "WXDi-P07-041"
    me = {"signi": [{"card": carnival, "under": [RED]}]}
    game = Scenario.create(me, {"signi": [FLAMBER, HARMONY_SIGNI]})
    game.make_move("activate", carnival, ability=0, zone=0)
    assert game.get_target_lanes() == [0]
    assert game.choose(THEIR_LANE[0]).get_powers(0)[0] == 7000
    game.assert_zones(0, trash=[RED])


def test_milulun_memoria_lets_any_ener_pay_one_symbol_of_the_next_spell():
    me = {"hand": [FIRE_PILLAR, FIRE_PILLAR], "ener": [BLUE, WHITE]}
    game = summon_signi("WXDi-P06-066", me, {"signi": [KUKRI]})
    game.make_move("use", FIRE_PILLAR).choose(BLUE).resolve_choices()
    game.assert_zones(0, ener=[WHITE], trash=[BLUE, FIRE_PILLAR])
    assert FIRE_PILLAR not in game.get_playable_cards("use")


def test_myu_fesonne_closes_the_center_lane_to_level_3():
    game = Scenario.create({"hand": [CALIBURN, FLAMBER]}, {"signi": ["WXDi-P14-068"]})
    cards = [move["card"] for move in game.get_moves("summon") if move["zone"] == 1]
    assert cards == [FLAMBER]
    game.make_move("summon", CALIBURN, zone=0)
    assert game.get_lane_cards(0) == [CALIBURN, None, None]


@pytest.mark.parametrize(("answer", "field"), [(YES, []), (NO, [SERVANT])])
def test_yukayuka_taxes_an_opposing_auto(answer, field):
    yukayuka = "SPDi43-01"
    lane = {"card": FIRE_TORCH, "seed": FILLER, "markers": ["magic_box"]}
    opponent = {"signi": [lane], "ener": [RED] * 3}
    game = Scenario.create({"lrig": [yukayuka], "signi": [{}, SERVANT]}, opponent)
    game.make_move("activate", yukayuka, ability=0).pass_until("lrig_attack")
    game.make_move("pass").choose(YES).resolve_choices()
    game.pass_until_turn(5, "signi_attack").make_move("attack", zone=0).choose(answer)
    assert game.resolve_choices().get_cards(0, "field") == field
    assert game.count_cards(1, "ener") == len(field)


def test_kaleidoscope_lets_either_assist_grow_once_for_one_ener_less():
    piece = "WX24-P2-043"
    me = DXM | {"lrig_deck": [piece, SHIELD, "WXDi-D03-010"], "ener": [RED] * 3}
    game = use_arts(piece, me)
    assert game.get_playable_cards("grow") == {SHIELD, "WXDi-D03-010"}
    game.make_move("grow", SHIELD).choose(Action.MY_SPOT + Spot.RIGHT_ASSIST)
    stacks = [assist["lrig"] for assist in game.get_side(0)["assists"]]
    assert stacks == [[DEUS_0, DEUS_1], [MACHINA_0, MACHINA_1, SHIELD]]
    game.assert_zones(0, ener=[RED])
    assert game.get_playable_cards("grow") == set()


def test_myu_fesonne_also_closes_the_center_lane_to_a_rise():
    me = {"hand": ["WXDi-P05-033"], "signi": [KUKRI] * 2}
    game = Scenario.create(me, {"signi": ["WXDi-P14-068"]})
    assert [move["zone"] for move in game.get_moves("summon")] == [0]
