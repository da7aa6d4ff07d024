"""Rulings from the official FAQs of cards printed up to 2017."""

import pytest
from support.actions import FIRST_OPTION, MY_LANE, NO, SECOND_OPTION, THEIR_LANE, YES
from support.cards import (
    BIG_SERVANT,
    CALIBURN,
    FILLER,
    GREEN,
    IRON,
    KUKRI,
    TRETT,
)
from support.own_cards import start_with_action
from support.scenario import Scenario, get_prompt
from support.setups import attack_with, defend_with, summon_signi, use_arts, use_spell
from support.sides import make_ener, make_signi

from wixoss_env import cards as c
from wixoss_env.engine.vocabulary import Prompt

AYA, DONNA, MAMA, MEL, RIL = (
    {"lrig": [number]} for number in ("WX22-009", "WX22-007", "WX22-012", "WX21-013", "WX21-008")
)
LEVEL_5 = {"lrig": ["WX10-001"]}
GABRIELT = "WX12-018"  # Level 5. No opposing effect but an ARTS affects it.
GOKU = "WD17-009"  # A Rise SIGNI.
KARATEN = "WX16-024"  # Its Layer: draw 2 on leaving the field by an opposing effect.
TANGENT = "WD20-010"  # Wisdom, level 3, no text.


def test_a_signi_gains_assassin_after_louvre_took_its_abilities():
    opponent = {"lrig": ["WDK07-Y01"], "signi": ["WX05-019"]}
    game = use_arts("WX07-011", {"signi": [KUKRI]} | make_ener(2), opponent)
    assert game.pass_until("signi_attack").make_move("attack", zone=0).count_life(1) == 2


def test_freeze_through_grants_nothing_to_a_signi_that_enters_later():
    opponent = {"signi": [{"card": CALIBURN, "frozen": True}] * 2}
    game = use_spell("WX07-065", {"signi": [KUKRI], "hand": [IRON]} | make_ener(3), opponent)
    game.make_move("summon", IRON, zone=1).pass_until("signi_attack")
    assert game.make_move("attack", zone=1).count_life(1) == 3
    assert game.make_move("attack", zone=0).count_life(1) == 2


@pytest.mark.parametrize(
    ("green_count", "white_count", "is_usable"), [(6, 2, True), (6, 1, False), (5, 3, False)]
)
def test_retribution_costs_6_green_and_2_colorless_at_level_5(green_count, white_count, is_usable):
    ener = [GREEN] * green_count + [KUKRI] * white_count
    game = Scenario.create(LEVEL_5 | {"lrig_deck": ["WX11-020"], "ener": ener})
    assert bool(game.get_moves("use")) == is_usable


def test_berserk_forces_an_immune_signi_to_attack():
    game = Scenario.create({"lrig": ["WX15-003"], "coins": 3}, LEVEL_5 | {"signi": [GABRIELT]})
    game.make_move("activate", "WX15-003", ability=0).pass_until_turn(5, "signi_attack")
    assert game.legal_moves() == [{"do": "attack", "zone": 0}]


@pytest.mark.parametrize(
    ("milled", "life_count"), [([TRETT, KUKRI], 3), ([KUKRI, TRETT], 3), ([KUKRI, KUKRI], 2)]
)
def test_either_of_two_slip_knots_negates_an_attack(milled, life_count):
    me = AYA | {"lrig_deck": ["WX15-016"] * 2, "deck": [*milled, FILLER]}
    game = defend_with("WX15-016", me, {"signi": [KUKRI]}).make_move("use", "WX15-016")
    game.pass_until("signi_attack").make_move("attack", zone=0).resolve_choices()
    game.assert_zones(0, trash=milled, life=[FILLER] * life_count)


@pytest.mark.parametrize("has_cut_in", [True, False])
def test_the_ark_keeps_its_discount_but_tests_its_condition_on_resolution(has_cut_in):
    me = RIL | {"signi": [make_signi(15000, GOKU)]} | make_ener(2)
    opponent = {"signi": [KUKRI, IRON], "lrig_deck": ["WX02-020"]} | make_ener(2)
    game = use_spell("WX15-034", me, opponent).choose(SECOND_OPTION, NO, THEIR_LANE[0])
    game.choose(*(["WX02-020", MY_LANE[1]] if has_cut_in else [NO]))
    game.assert_zones(1, field=[KUKRI if has_cut_in else IRON])
    assert game.count_cards(0, "ener") == (3 if has_cut_in else 2)


def test_madcow_ends_the_reduction_for_a_virus_before_it_tests_the_power():
    opponent = {"signi": [{"card": "WX24-P1-069", "markers": ["virus"]}]}
    game = Scenario.create({"lrig": ["WX15-004"], "signi": ["WX15-064"]}, opponent)
    assert game.get_powers(1)[0] == 7000
    game.make_move("activate", "WX15-064", ability=0, zone=0)
    assert game.get_powers(1)[0] == 1000
    game.assert_zones(0, hand=[])


def test_a_trap_that_downs_the_attacker_does_not_stop_its_attack():
    game = attack_with(KUKRI, opponent={"signi": [{"trap": "WX15-081"}]})
    game.choose(YES, THEIR_LANE[0]).assert_zones(1, trash=["WX15-081"], life=[FILLER] * 2)


@pytest.mark.usefixtures("forget_own_cards")
def test_one_of_two_karatens_has_the_auto_of_both_layers():
    opponent = DONNA | {"signi": [KARATEN] * 2}
    game = start_with_action(c.vanish(c.target(c.OPPONENT.signi)), opponent=opponent)
    game.resolve_choices().assert_zones(1, field=[KARATEN], hand=[FILLER] * 4)


@pytest.mark.parametrize(("choice", "life_count"), [(YES, 3), (NO, 2)])
def test_lupinne_prevents_the_damage_of_an_immune_attacker(choice, life_count):
    opponent = AYA | {"signi": [{"trap": "WX16-029"}], "hand": ["WX15-081"]}
    game = attack_with(GABRIELT, LEVEL_5, opponent).choose(YES, choice)
    assert game.count_life(1) == life_count


def test_a_trigger_waits_for_the_last_repetition_of_unlucky():
    me = {"hand": [BIG_SERVANT, KUKRI]} | make_ener(1)
    game = use_spell("WX16-042", me, DONNA | {"signi": [KARATEN, KUKRI]}).choose(BIG_SERVANT)
    game.assert_zones(1, field=[KUKRI], hand=[])
    game.resolve_choices().assert_zones(1, field=[], hand=[FILLER] * 2)


def test_goku_is_upped_by_vanishing_its_blocker_and_still_deals_damage():
    game = Scenario.create(
        {"lrig": ["WD17-001"], "signi": [GOKU]} | make_ener(4), {"signi": [IRON]}
    )
    game.make_move("activate", "WD17-001", ability=0).make_move("activate", GOKU, ability=0, zone=0)
    game.pass_until("signi_attack")
    assert game.make_move("attack", zone=0).count_life(1) == 2
    assert game.make_move("attack", zone=0).count_life(1) == 1


@pytest.mark.parametrize("has_accessory", [True, False])
def test_hambur_can_target_its_own_accessory(has_accessory):
    card = "WD18-013"
    lane = make_signi(3000, "WD18-009", accessory=card if has_accessory else None)
    opponent = MEL | {"signi": [lane], "trash": [] if has_accessory else [card]}
    game = attack_with(KUKRI, opponent=opponent)
    game.assert_zones(1, ener=["WD18-009", card] if has_accessory else ["WD18-009"])


def test_omniscience_needs_two_target_signi_but_discards_a_single_card():
    game = use_arts("WD20-006", MAMA | make_ener(8), {"signi": [KUKRI], "hand": [IRON]})
    game.assert_zones(1, field=[KUKRI], hand=[], trash=[IRON])


@pytest.mark.parametrize(("blocker", "life_count"), [(IRON, 3), (None, 2)])
def test_compass_battles_in_two_lanes_and_deals_damage_only_in_its_own(blocker, life_count):
    me = MAMA | {"signi": [TANGENT, "WD20-009", TANGENT]}
    game = Scenario.create(me, {"signi": [KUKRI, blocker, CALIBURN]}, "signi_attack")
    game.make_move("attack", zone=1).choose(THEIR_LANE[0])
    game.assert_zones(1, field=[CALIBURN], life=[FILLER] * life_count)


def test_ukaro_protects_its_allies_from_the_effect_that_vanishes_it():
    opponent = {"life": ["WX05-045", FILLER]}  # Its Life Burst vanishes all SIGNI.
    game = summon_signi("PR-360", {"signi": [None, TANGENT]}, opponent).choose(FIRST_OPTION + 2)
    game.pass_until("signi_attack").make_move("attack", zone=0)
    assert get_prompt(game) == Prompt.LIFE_BURST
    game.choose(YES).assert_zones(0, field=[TANGENT], ener=["PR-360"])
