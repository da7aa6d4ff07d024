"""Rulings from the official FAQs of Diva-era cards."""

import pytest
from support.actions import FIRST_OPTION, MY_LANE, NO, SECOND_OPTION, THEIR_LANE, YES
from support.cards import (
    BLACK,
    BLUE,
    CALIBURN,
    DXM,
    EX,
    FILLER,
    FLAMBER,
    GET_BIBLE,
    GREEN,
    IRON,
    JETTING_KNOWLEDGE,
    KUKRI,
    SERVANT,
    TAMA_2,
    TRETT,
    TRIGGER_OF_VICTORY,
)
from support.own_cards import start_with_action
from support.scenario import Scenario, get_prompt
from support.setups import declare_attack, defend_with, grow_assist, summon_signi
from support.sides import make_ener, make_lrigs, make_team

from wixoss_env import cards as c
from wixoss_env.engine.vocabulary import Prompt

KYURUKYURUN = make_lrigs("WXDi-P05-014", "WXDi-P05-020", "WXDi-P05-026")
YUKAYUKA_1 = "WXDi-P05-021"
ROBIN_HOOD, LITTLE_JOHN = "WXDi-P01-040", "WXDi-P05-069"


def list_attack_lanes(game):
    return [move["zone"] for move in game.get_moves("attack")]


@pytest.mark.parametrize(("step", "order"), [("main", (0, 1)), ("defense", (1, 0))])
def test_big_bang_has_both_players_commit_and_then_place_in_turn_order(step, order):
    me, opponent = {"ener": [KUKRI] * 7, "deck": [KUKRI] * 9}, {"deck": [KUKRI] * 9}
    game = grow_assist("WXDi-P01-026", "WXDi-P01-024", me, opponent, step)
    for player in order:
        assert (game.to_move, get_prompt(game)) == (player, Prompt.PICK)
        game.step(game.find_actions(KUKRI)[0])
        game.choose(NO)
    for player in order:
        assert (game.to_move, game.count_cards(0, "trash")) == (player, 0)
        game.choose(MY_LANE[player])
    game.assert_zones(1, field=[KUKRI], trash=[KUKRI] * 6)


def test_libra_shuffles_the_deck_with_no_target():
    deck = [KUKRI, IRON, BLUE, BLACK, GREEN, FLAMBER, CALIBURN, SERVANT, TRETT]
    game = summon_signi("WXDi-P01-034", {"deck": deck, "trash": [KUKRI]}).choose(NO)
    game.assert_zones(0, deck=deck, trash=[KUKRI])
    assert game.get_cards(0, "deck") != deck


def test_a_cost_of_no_ener_is_payable_after_hirana_stamp():
    opponent = {"hand": [JETTING_KNOWLEDGE, GET_BIBLE]} | make_ener(3)
    game = grow_assist("WXDi-P03-012", "WXDi-P02-010", make_ener(6), opponent, "defense")
    main_phase = Scenario.from_position(game.resolve_choices().position() | {"step": "main"})
    assert main_phase.get_playable_cards("use") == {JETTING_KNOWLEDGE}


@pytest.mark.parametrize(("payment", "life_count"), [(FIRST_OPTION, 3), (SECOND_OPTION, 2)])
def test_guardian_dragon_does_not_count_a_discard_from_an_empty_hand(payment, life_count):
    game = defend_with("WXDi-P05-003", DXM | make_ener(3)).choose(FIRST_OPTION, *[payment] * 3)
    game.pass_until("lrig_attack").make_move("attack")
    assert game.count_life(0) == life_count


@pytest.mark.parametrize(("mode", "is_countered"), [(FIRST_OPTION, True), (SECOND_OPTION, False)])
def test_either_mode_of_kyurukyurun_cuts_in_and_no_cost_is_refunded(mode, is_countered):
    me = make_team("D07") | make_ener(1) | {"lrig_deck": [TRIGGER_OF_VICTORY]}
    game = Scenario.create(me, KYURUKYURUN | {"lrig_deck": ["WXDi-P05-006"]})
    game.make_move("use", TRIGGER_OF_VICTORY).choose("WXDi-P05-006", mode)
    game.assert_zones(0, excluded=[TRIGGER_OF_VICTORY], ener=[])
    assert game.count_life(1) == (3 if is_countered else 2)
    assert game.get_cards(1, "hand") == ([] if is_countered else [FILLER])


def test_each_enter_of_booboo_targets_and_is_paid_for_as_it_resolves():
    opponent = {"signi": [KUKRI, IRON], "hand": [BLUE] * 3} | make_ener(3)
    game = grow_assist("WXDi-P05-023", YUKAYUKA_1, make_ener(3), opponent, "defense")
    game.choose(FIRST_OPTION, THEIR_LANE[0], YES).assert_zones(1, hand=[])
    game.choose(FIRST_OPTION, THEIR_LANE[0], NO).pass_until("signi_attack")
    assert list_attack_lanes(game) == [1]


def test_the_draw_limits_of_two_honeyto_ices_do_not_add_up():
    me = KYURUKYURUN | {"signi": ["WXDi-P05-039"] * 2}
    game = Scenario.create(me, {"hand": [KUKRI] * 2}, "lrig_attack").make_move("pass")
    assert game.resolve_choices().get_step() == "ener"
    assert game.count_cards(1, "hand") == 3


@pytest.mark.parametrize("has_attacker_left", [False, True])
def test_little_john_turns_face_up_after_the_ability_that_it_granted_is_gone(has_attacker_left):
    opponent = {"life": ["WX05-045", FILLER]}  # Its Life Burst vanishes all SIGNI.
    game = Scenario.create({"signi": [ROBIN_HOOD, LITTLE_JOHN, KUKRI]}, opponent, "signi_attack")
    game.make_move("attack", zone=0).choose(MY_LANE[1], NO, YES if has_attacker_left else NO)
    assert game.get_lane(0, 1) == {"face_down": [LITTLE_JOHN]}
    lanes = game.pass_to_next_turn().get_lane_cards(0)
    assert lanes[:2] == [None if has_attacker_left else ROBIN_HOOD, LITTLE_JOHN]


def test_robin_hood_triggers_after_little_john_has_turned_its_allies_face_down():
    me = {"signi": [ROBIN_HOOD, LITTLE_JOHN, KUKRI]} | make_ener(2)
    game = Scenario.create(me, {"signi": [CALIBURN, IRON]}, "signi_attack")
    game.make_move("attack", zone=0).choose(MY_LANE[1], MY_LANE[2], YES)
    game.assert_zones(1, field=[], life=[FILLER] * 2)


def test_dojaan_uncovers_an_assist_without_its_enter_and_the_limit_falls():
    me = {"lrig": [EX], "signi": [CALIBURN] * 2, "hand": [KUKRI]}
    game = grow_assist("WXDi-P06-023", YUKAYUKA_1, me).resolve_choices()
    game.make_move("summon", KUKRI, zone=2).pass_until("lrig_attack").make_move("pass")
    assert get_prompt(game) == Prompt.OVER_LIMIT
    assert game.choose(MY_LANE[2]).is_resolved()
    assert game.get_cards(0, "assists")[0]["lrig"] == [YUKAYUKA_1]
    game.assert_zones(0, lrig_deck=["WXDi-P06-023"], trash=[KUKRI], hand=[])


def test_at_memoria_exhausts_the_deck_and_the_refresh_follows_its_effect():
    game = Scenario.create({"signi": ["WXDi-P08-046"], "deck": [KUKRI]})
    game.make_move("remove", zone=0).choose(NO, YES)
    assert game.is_resolved()
    game.assert_zones(0, field=[], deck=["WXDi-P08-046", KUKRI], life=[FILLER] * 2)


@pytest.mark.usefixtures("forget_own_cards")
@pytest.mark.parametrize(("ener", "downed_lanes"), [(GREEN, []), (SERVANT, [1])])
def test_midoriko_memoria_does_not_count_multi_ener_as_green(ener, downed_lanes):
    opponent = {"signi": [None, "WXDi-P11-046"], "ener": [GREEN, GREEN, ener]}
    game = start_with_action(c.down(c.OPPONENT.signi), opponent=opponent)
    assert game.find_lanes(1, "down") == downed_lanes


@pytest.mark.parametrize(("burst", "counts"), [(FIRST_OPTION, [2, 2]), (SECOND_OPTION, [1, 3])])
def test_burst_rush_doubles_only_the_first_of_two_life_bursts(burst, counts):
    me = {"lrig": ["WX02-002"], "life": [TRETT]}  # The LRIG grants an Ener Charge as a burst.
    game = grow_assist("WXDi-P12-035", "WXDi-P12-033", me).choose(FIRST_OPTION, YES)
    assert game.get_cards(0, "life") == [FILLER]  # The Enter has resolved before either burst.
    game.choose(burst, YES, YES)
    assert [game.count_cards(0, zone) for zone in ("hand", "ener")] == counts


@pytest.mark.parametrize(
    ("lrig", "card", "is_exchanged"),
    [(EX, CALIBURN, True), (TAMA_2, CALIBURN, False), (EX, "WXDi-P05-033", False)],
)
def test_aiyai_exchanges_nothing_for_a_card_that_cannot_enter(lrig, card, is_exchanged):
    opponent = {"lrig": [lrig], "signi": [KUKRI], "ener": [card]}
    game = grow_assist("WXDi-P12-043", "WXDi-P12-039", make_ener(4), opponent).resolve_choices()
    field, ener = ([card], [KUKRI]) if is_exchanged else ([KUKRI], [card])
    game.assert_zones(1, field=field, ener=ener)


def force_attack_of_lane_1(taxed_lane):
    """Have Tamamozen tax the attack of `taxed_lane`, and Iona Full Moon force that of lane 1."""
    me = {"signi": [None, None, "WXDi-P05-033"], "ener": [KUKRI], "lrig_deck": ["WXDi-P13-035"]}
    me["assists"] = ["WXDi-P13-033", {}]
    game = Scenario.create(me, {"signi": [KUKRI] * 3, "ener": [IRON]}, turn_player=1)
    game.make_move("pass").choose(THEIR_LANE[taxed_lane]).pass_until("defense")
    game.make_move("grow", "WXDi-P13-035").choose(FIRST_OPTION, THEIR_LANE[2], YES, THEIR_LANE[1])
    return game.pass_until("signi_attack")


def test_a_forced_attack_that_costs_ener_may_be_skipped_or_postponed():
    game = force_attack_of_lane_1(taxed_lane=1)
    assert game.get_moves("pass")
    game.make_move("attack", zone=0).make_move("attack", zone=1).assert_zones(1, ener=[])
    assert game.count_life(0) == 1


def test_a_forced_attack_precedes_the_other_attacks():
    game = force_attack_of_lane_1(taxed_lane=0)
    assert game.legal_moves() == [{"do": "attack", "zone": 1}]
    assert list_attack_lanes(game.make_move("attack", zone=1)) == [0, 2]


def test_milulun_does_not_raise_the_cost_of_a_spells_life_burst():
    spell = "WX24-P4-089"  # Its Life Burst gives an up SIGNI -15000 power.
    opponent = {"life": [spell, FILLER], "ener": [KUKRI]}
    game = declare_attack({"signi": [IRON, "WXDi-P13-072"]}, opponent).choose(YES)
    game.assert_zones(0, field=[IRON])
    game.assert_zones(1, ener=[KUKRI, spell])
