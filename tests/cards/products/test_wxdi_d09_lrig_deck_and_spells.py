"""The LRIG, assists, PIECEs and spells of WXDi-D09."""

import pytest
from support.actions import FIRST_OPTION, NO, THEIR_LANE, YES
from support.cards import (
    BLUE,
    CALIBURN,
    CALL_OUT,
    FILLER,
    FLAMBER,
    IRON,
    KUKRI,
    RED,
    ROMAIL,
    SERVANT,
    TAMA_0,
    TAMA_1,
    TAMA_2,
    TAMA_3,
    TAMA_4,
    TRETT,
)
from support.scenario import Scenario, get_prompt
from support.setups import grow_assist, start_attack_phase, use_spell
from support.sides import make_lanes

from wixoss_env import Action
from wixoss_env.engine.vocabulary import Prompt, Spot

DONA_0 = "WDA-F04-06"
MADOKA = ["WXDi-D06-005", "WXDi-D06-006", "WXDi-D06-007"]  # Blue, from level 0.
REI = ["WXDi-D03-008", "WXDi-D03-009"]  # Blue.
TAWIL_0 = "WXDi-D01-005"  # Red.
PIRULUK_2 = "WD03-003"

LOUD_VOICE = "WXDi-D09-H06"
AURA = "WXDi-D09-H07"
SUPREMACY = "WXDi-D09-H11"
SCYTHE = "WXDi-D09-H29"
XI = "WXDi-D09-P04"
CHEER_ME_ON = "WXDi-D09-P06"
GO_GO = "WXDi-D09-P07"
CLAP = "WXDi-D09-P10"
BLUES = "WXDi-D09-P11"
RECOVERY = "WXDi-D09-P26"

SEVEN_UNDER = {"lrig": [TAMA_0, TAMA_1, TAMA_2, TAMA_3, TAMA_4], "assists": [MADOKA, REI]}
THREE_COLORS = {"lrig": [TAMA_3], "assists": [TAWIL_0, REI[0]], "lrig_deck": [SUPREMACY]}
TOKIYUKI = "WXDi-P05-044"  # 3000, and by its Const 8000 in the opponent's turn.


def use_spell_with_exceed(spell, opponent):
    game = use_spell(spell, SEVEN_UNDER, opponent).choose(YES)
    while len(game.get_cards(0, "lrig_trash")) < 7:
        game.choose(game.legal_actions()[0])
    return game


def attack_with_lrig(game):
    game.pass_until("lrig_attack")
    return game.make_move("attack")


def test_loud_voice_returns_10000():
    game = grow_assist(LOUD_VOICE, TAMA_0, opponent={"signi": make_lanes(10000, 11000, 1000)})
    assert game.get_target_lanes() == [0, 2]
    assert game.choose(THEIR_LANE[0]).get_cards(1, "hand") == [CALIBURN]


def test_aura_lets_a_lrig_attack_twice():
    game = grow_assist(AURA, [TAMA_0, LOUD_VOICE]).choose(Action.MY_SPOT + Spot.LRIG)
    attack_with_lrig(game).make_move("attack")
    assert (game.count_life(1), game.get_moves("attack")) == (1, [])


def test_aura_removes_the_abilities_of_the_lrig_as_it_attacks():
    me = {"signi": [ROMAIL]}  # With it, the Const of the center strengthens its side.
    game = grow_assist(AURA, [TAMA_0, LOUD_VOICE], me).choose(Action.MY_SPOT + Spot.LRIG)
    assert game.get_powers(0)[0] == 14000
    assert attack_with_lrig(game).get_powers(0)[0] == 12000


def test_aura_removes_an_attack_cost_that_the_lrig_was_given():
    game = grow_assist(AURA, [TAMA_0, LOUD_VOICE], {"ener": [RED] * 2}, {"signi": ["WXDi-P03-036"]})
    game.choose(Action.MY_SPOT + Spot.LRIG).make_move("pass")
    attack_with_lrig(game.choose(Action.THEIR_SPOT + Spot.LRIG))
    assert (game.get_cards(0, "ener"), game.make_move("attack").count_life(1)) == ([], 1)


def test_supremacy_needs_three_lrigs_of_three_colors():
    me = THREE_COLORS | {"ener": [RED]}
    assert Scenario.create(me).get_playable_cards("use") == {SUPREMACY}
    assert not Scenario.create(me | {"assists": [MADOKA[0], REI[0]]}).get_moves("use")


@pytest.mark.parametrize(("center", "remaining"), [(TAMA_3, 1), (TAMA_4, 2), (TAMA_2, 2)])
def test_supremacy_gives_a_level_three_lrig_a_crush_as_it_attacks(center, remaining):
    game = Scenario.create(THREE_COLORS | {"lrig": [center], "ener": [RED]}).make_move(
        "use", SUPREMACY
    )
    assert attack_with_lrig(game).count_life(1) == remaining


@pytest.mark.parametrize(("response", "drawn", "ener"), [(YES, 1, 2), (NO, 2, 4)])
def test_supremacy_may_pay_two_to_stop_only_the_burst_that_it_crushed(response, drawn, ener):
    game = Scenario.create(THREE_COLORS | {"ener": [RED] * 5}, {"life": [TRETT] * 3})
    attack_with_lrig(game.make_move("use", SUPREMACY)).choose(YES)
    assert game.to_move == 0
    game.choose(response)
    game.choose(*[NO] * (get_prompt(game) == Prompt.GUARD), YES)
    assert (game.is_resolved(), game.get_cards(1, "ener")) == (True, [TRETT] * 2)
    assert (len(game.get_cards(1, "hand")), len(game.get_cards(0, "ener"))) == (drawn, ener)


def test_scythe_vanishes_2000():
    game = use_spell(SCYTHE, SEVEN_UNDER, {"signi": make_lanes(2000, 3000, 1000)}).choose(NO)
    assert game.get_target_lanes() == [0, 2]
    assert game.choose(THEIR_LANE[0]).get_cards(1, "ener") == [CALIBURN]


def test_scythe_vanishes_12000_instead_for_exceed_seven():
    game = use_spell_with_exceed(SCYTHE, {"signi": make_lanes(12000, 13000, 1000)})
    assert game.get_target_lanes() == [0, 2]
    assert (game.choose(THEIR_LANE[0]).get_cards(1, "ener"), game.is_resolved()) == (
        [CALIBURN],
        True,
    )


@pytest.mark.parametrize("spell", [SCYTHE, CALL_OUT])
def test_six_cards_under_the_lrigs_do_not_pay_exceed_seven(spell):
    assert use_spell(spell, SEVEN_UNDER | {"assists": [MADOKA]}).is_resolved()


def test_call_out_removes_the_abilities_of_one_signi():
    game = use_spell(CALL_OUT, opponent={"signi": [TOKIYUKI] * 2}).choose(THEIR_LANE[0])
    assert (game.get_powers(1), game.get_cards(0, "hand")) == ([3000, 8000, None], [])


def test_call_out_draws_and_removes_them_from_all_untargeted_for_exceed_seven():
    game = use_spell_with_exceed(CALL_OUT, {"signi": [TOKIYUKI, "WXDi-D09-P13", TOKIYUKI]})
    assert (game.get_powers(1), game.get_cards(0, "hand")) == ([3000, 12000, 3000], [FILLER])
    assert game.is_resolved()


@pytest.mark.parametrize(("bet", "retained"), [(YES, 1), (NO, 0)])
def test_recovery_draws_one_more_for_a_coin_and_discards_two(bet, retained):
    game = use_spell(RECOVERY, {"coins": 1}).choose(bet)
    assert (game.get_cards(0, "hand"), game.get_cards(0, "trash")) == (
        [FILLER] * retained,
        [FILLER] * 2 + [RECOVERY],
    )
    assert game.get_side(0).get("coins", 0) == 1 - retained


def test_recovery_forbids_spells_for_the_turn():
    game = use_spell(RECOVERY, {"hand": [CALL_OUT]}).choose(FILLER, FILLER)
    assert not game.get_moves("use")
    game.pass_to_next_turn().pass_to_next_turn().pass_until("main")
    assert game.get_playable_cards("use") == {CALL_OUT}


def test_xi_draws_two_as_it_grows():
    game = Scenario.create(
        {"lrig": [PIRULUK_2], "lrig_deck": [XI], "ener": [BLUE] * 2}, step="grow"
    )
    assert game.make_move("grow", XI).get_cards(0, "hand") == [FILLER] * 2


@pytest.mark.parametrize(("lead", "power"), [(2, 10000), (3, 7000), (5, 7000), (6, 4000)])
def test_xi_reduces_power_by_the_difference_in_hand_size(lead, power):
    me = {"lrig": [XI], "hand": [KUKRI] * (lead + 1)}
    assert start_attack_phase(me, {"signi": [CALIBURN], "hand": [KUKRI]}).get_powers(1)[0] == power


def test_xi_names_a_level_once_a_game_and_takes_those_signi_without_guard():
    opponent = {"lrig": [TAMA_2], "hand": [KUKRI, IRON, SERVANT, FLAMBER, CALL_OUT]}
    game = Scenario.create({"lrig": [XI]}, opponent).make_move("activate", XI, ability=0)
    assert get_prompt(game) == Prompt.NUMBER
    assert game.legal_actions() == [Action.OPTION + level for level in range(3)]
    game.choose(Action.OPTION + 1)
    assert game.get_visible_cards(0, 1, "hand") == [FLAMBER, SERVANT, CALL_OUT]
    game.pass_to_next_turn().pass_to_next_turn().pass_until("main")
    assert not game.get_moves("activate")


@pytest.mark.parametrize(("coins", "after"), [(0, 2), (4, 5)])
def test_cheer_me_on_returns_a_level_one_and_gains_two_coins(coins, after):
    game = grow_assist(CHEER_ME_ON, DONA_0, {"coins": coins}, {"signi": [KUKRI, FLAMBER]}).choose(
        FIRST_OPTION
    )
    assert (game.get_cards(1, "hand"), game.get_side(0)["coins"]) == ([KUKRI], after)


def test_go_go_returns_8000_and_recovers_a_guard():
    me, opponent = {"trash": [KUKRI, SERVANT]}, {"signi": make_lanes(8000, 9000, 1000)}
    game = grow_assist(GO_GO, [DONA_0, CHEER_ME_ON], me, opponent).choose(FIRST_OPTION)
    assert game.get_target_lanes() == [0, 2]
    game.choose(THEIR_LANE[0])
    assert (game.get_cards(1, "hand"), game.get_cards(0, "hand")) == ([CALIBURN], [SERVANT])


@pytest.mark.parametrize(
    ("responses", "down", "hand", "ener"),
    [
        ([NO, NO], [0], 2, 3),
        ([YES, THEIR_LANE[1], NO], [0, 1], 0, 3),
        ([NO, YES, THEIR_LANE[2]], [0, 2], 2, 0),
    ],
)
def test_clap_downs_one_in_defense_and_one_more_for_each_cost(responses, down, hand, ener):
    me = {"hand": [KUKRI] * 2, "ener": [BLUE] * 5}
    game = grow_assist(CLAP, MADOKA[:2], me, {"signi": [KUKRI] * 3}, step="defense")
    game.choose(FIRST_OPTION, THEIR_LANE[0], FIRST_OPTION, *responses)
    assert game.find_lanes(1, "down") == down
    assert (len(game.get_cards(0, "hand")), len(game.get_cards(0, "ener"))) == (hand, ener)


def test_blues_needs_two_blue_lrigs_and_draws_before_it_bottom_decks_a_signi():
    me = {"assists": [MADOKA[0], REI[0]], "lrig_deck": [BLUES], "ener": [BLUE] * 2}
    assert not Scenario.create(me | {"assists": [TAWIL_0, REI[0]]}).get_moves("use")
    game = Scenario.create(me, {"signi": [KUKRI, IRON]}).make_move("use", BLUES)
    assert game.get_cards(0, "hand") == [FILLER] * 2
    assert game.choose(THEIR_LANE[1]).get_cards(1, "deck")[-1] == IRON
