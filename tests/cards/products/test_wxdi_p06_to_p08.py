"""The abilities of the cards of WXDi-P06 to WXDi-P08."""

import pytest
from support.actions import FIRST_OPTION, MY_LANE, NO, SECOND_OPTION, THEIR_LANE, YES
from support.cards import (
    BIG_SERVANT,
    BLACK,
    BLUE,
    CALIBURN,
    CALL_OUT,
    DEVIL,
    FILLER,
    FLAMBER,
    IRON,
    JETTING_KNOWLEDGE,
    KUKRI,
    NEEDLEFISH,
    RED,
    SERVANT,
    WAFFLE_ICE,
    WHITE,
)
from support.scenario import Scenario
from support.setups import (
    declare_attack,
    start_attack_phase,
    summon_signi,
    use_life_burst,
    use_spell,
)
from support.sides import make_downed, make_lanes

REMEMBER = "WXDi-P06-031"
COELA = "WXDi-P06-033"
TAMA = "WXDi-P06-040"
CHELYDRIDAE = "WXDi-P06-076"
ALLOS = "WXDi-P07-044"
RURIRU = "WXDi-P07-062"
BARDICHE = "WXDi-P07-063"
BERENICES = "WXDi-P07-087"
URITH = "WXDi-P08-047"
FLASH_CARDS = "WXDi-P08-052"
GARNET = "WXDi-P08-059"
UMR = "WXDi-P08-062"
PIRULUK = "WXDi-P08-063"


@pytest.mark.parametrize("copies", [1, 2])
def test_each_remember_adds_one_ener_to_the_actions_of_signi_and_the_center(copies):
    me = {"lrig": ["WXDi-D09-P04"], "signi": [GARNET]}
    opponent = {"signi": [REMEMBER] * copies}
    assert not Scenario.create(me | {"ener": [RED] * (copies - 1)}, opponent).get_moves("activate")
    game = Scenario.create(me | {"ener": [RED] * copies}, opponent)
    assert game.get_playable_cards("activate") == {"WXDi-D09-P04", GARNET}
    assert game.make_move("activate", GARNET, zone=0, ability=0).get_cards(0, "ener") == []


def test_remember_downs_itself_to_look_at_the_top_life_cloth():
    game = Scenario.create({"signi": [REMEMBER], "life": [IRON, KUKRI]})
    assert game.get_powers(0)[0] == 12000
    game.make_move("activate", REMEMBER, zone=0, ability=0)
    assert (game.get_visible_cards(0, 0, "life"), game.get_visible_cards(1, 0, "life")) == (
        [IRON, None],
        [None, None],
    )
    assert (game.find_lanes(0, "down"), game.get_powers(0)[0]) == ([0], 15000)


@pytest.mark.parametrize(
    ("signi", "ener"),
    [([REMEMBER], 2), ([make_downed(REMEMBER)], 1), ([make_downed(REMEMBER)] * 2, 0)],
)
def test_each_downed_remember_adds_one_ener_to_a_guard(signi, ener):
    game = Scenario.create(
        {"signi": signi}, {"hand": [SERVANT], "ener": [RED] * 2}, step="lrig_attack"
    )
    game.make_move("attack").choose(SERVANT)
    assert (game.count_life(1), game.get_cards(1, "ener")) == (3, [RED] * ener)


def test_nobody_guards_against_a_downed_remember_without_ener():
    game = Scenario.create(
        {"signi": [make_downed(REMEMBER)]}, {"hand": [SERVANT]}, step="lrig_attack"
    )
    assert game.make_move("attack").count_life(1) == 2


@pytest.mark.parametrize(("cloth", "drawn"), [(2, 0), (3, 1), (4, 0)])
def test_coela_draws_on_equal_life(cloth, drawn):
    game = start_attack_phase({"signi": [COELA], "life": [KUKRI] * cloth})
    assert game.get_cards(0, "hand") == [FILLER] * drawn


def test_coela_removes_the_abilities_of_one_signi_when_the_opponent_attacks():
    opponent = {"signi": [KUKRI, "WXDi-P01-067"]}
    game = declare_attack({"signi": [COELA]}, opponent, turn_player=1).choose(THEIR_LANE[1])
    assert game.make_move("attack", zone=1).is_resolved()
    assert game.get_cards(1, "hand") == []


def test_coela_removes_no_abilities_in_its_own_turn():
    assert declare_attack({"signi": [COELA]}, {"signi": [KUKRI] * 2}).is_resolved()


def test_coela_takes_one_of_three_for_a_white():
    game = summon_signi(COELA, {"ener": [WHITE], "deck": [IRON, BLUE, JETTING_KNOWLEDGE, BLACK]})
    game.choose(YES, JETTING_KNOWLEDGE, BLUE)
    assert game.get_cards(0, "hand") == [JETTING_KNOWLEDGE]
    assert (game.get_cards(0, "deck"), game.get_cards(0, "ener")) == ([BLACK, BLUE, IRON], [])


@pytest.mark.parametrize(
    ("trash", "power", "open_lanes"), [(9, 10000, [0, 1, 2]), (10, 13000, [1, 2])]
)
def test_tama_memoria_grows_and_has_shadow_with_ten_cards_in_the_trash(trash, power, open_lanes):
    opponent = {"signi": [TAMA, KUKRI, KUKRI], "trash": [KUKRI] * trash}
    game = summon_signi(NEEDLEFISH, {"ener": [BLUE]}, opponent).choose(YES)
    assert (game.get_powers(1)[0], game.get_target_lanes()) == (power, open_lanes)
    assert summon_signi(WAFFLE_ICE, opponent=opponent).get_target_lanes() == [0, 1, 2]


@pytest.mark.parametrize(("ener", "pays"), [(WHITE, True), (CALL_OUT, False)])
def test_tama_memoria_makes_signi_in_the_ener_zone_black(ener, pays):
    me = {"signi": ["WXDi-P04-043", TAMA], "ener": [ener], "deck": [KUKRI] * 4}
    game = declare_attack(me, {"signi": make_lanes(21000)}).choose(FIRST_OPTION)
    assert (YES in game.legal_actions()) == pays


def test_tama_memoria_leaves_signi_their_own_colors():
    assert YES in summon_signi(COELA, {"signi": [None, TAMA], "ener": [WHITE]}).legal_actions()


def test_tama_memoria_mills_once_a_turn_when_a_signi_that_it_made_black_leaves():
    game = declare_attack({"signi": [KUKRI, KUKRI, TAMA]}, {"signi": [CALIBURN] * 2}, turn_player=1)
    assert game.get_cards(1, "trash") == [FILLER] * 2
    assert game.make_move("attack", zone=1).get_cards(1, "trash") == [FILLER] * 2


def test_tama_memoria_mills_when_it_leaves_itself():
    game = declare_attack({"signi": [TAMA]}, {"signi": [CALIBURN]}, turn_player=1)
    assert game.get_cards(1, "trash") == [FILLER] * 2


def test_tama_memoria_mills_in_its_own_turn_but_not_in_the_main_phase():
    me = {"signi": [TAMA, KUKRI]}
    assert Scenario.create(me).make_move("remove", zone=1).get_cards(1, "trash") == []
    assert (
        Scenario.create(me, step="ener").make_move("charge", zone=1).get_cards(1, "trash")
        == [FILLER] * 2
    )


@pytest.mark.parametrize(("choice", "ener"), [(KUKRI, [KUKRI]), (NO, [])])
def test_chelydridae_may_charge_from_the_hand_as_the_turn_ends(choice, ener):
    game = Scenario.create({"signi": [CHELYDRIDAE], "hand": [KUKRI] * 2}, step="lrig_attack")
    assert game.make_move("pass").choose(choice).get_cards(0, "ener") == ener


def test_chelydridae_draws_two_for_three_ener():
    game = summon_signi(CHELYDRIDAE, {"ener": [RED] * 4}).choose(YES)
    assert (game.get_cards(0, "hand"), game.get_cards(0, "ener")) == ([FILLER] * 2, [RED])


def test_allos_places_a_discarded_signi_and_so_freezes_and_weakens_once_a_turn():
    me = {"signi": [None, ALLOS], "hand": [KUKRI] * 2 + [RURIRU]}
    game = summon_signi(RURIRU, me, {"signi": [FLAMBER]}).choose(KUKRI)
    assert game.get_lane_cards(0) == [RURIRU, ALLOS, KUKRI]
    assert (game.find_lanes(1, "frozen"), game.get_powers(1)[0]) == ([0], 5000)
    game.make_move("remove", zones=[0, 2])
    assert game.make_move("summon", RURIRU, zone=0).get_lane_cards(0) == [RURIRU, ALLOS, None]


@pytest.mark.parametrize("chosen", [KUKRI, IRON])
def test_allos_places_either_of_two_signi_discarded_together(chosen):
    me = {"signi": [ALLOS], "deck": [KUKRI, IRON, BLUE], "trash": [BLACK]}
    game = use_spell("WXDi-D09-P26", me).choose(KUKRI)
    assert len(game.legal_actions()) == len([KUKRI, IRON])
    assert game.choose(chosen, MY_LANE[1]).is_resolved()
    assert game.get_lane_cards(0) == [ALLOS, chosen, None]


def test_allos_spends_two_coins_for_a_discard_once_a_turn():
    game = Scenario.create({"signi": [ALLOS], "coins": 5}, {"hand": [IRON] * 2})
    game.make_move("activate", ALLOS, zone=0, ability=0)
    assert (game.get_side(0)["coins"], game.get_cards(1, "hand")) == (3, [IRON])
    assert not game.get_moves("activate")


def test_remember_adds_nothing_to_the_actions_of_its_own_side():
    game = Scenario.create({"signi": [REMEMBER, GARNET]})
    assert game.get_playable_cards("activate") == {REMEMBER, GARNET}


def test_allos_places_a_signi_discarded_as_a_cost():
    me = {"signi": [None, ALLOS], "hand": [KUKRI], "ener": [RED]}
    assert summon_signi("WXDi-D09-H16", me).choose(YES).get_lane_cards(0)[2] == KUKRI


def test_allos_ignores_a_discard_in_the_attack_phase():
    game = start_attack_phase({"signi": [ALLOS, "WXDi-D09-P23"], "hand": [KUKRI]}).choose(YES)
    assert game.get_cards(0, "trash") == [KUKRI]


def test_allos_freezes_nothing_for_a_signi_from_the_hand_or_in_the_opponents_turn():
    opponent = {"signi": [FLAMBER]}
    assert summon_signi(KUKRI, {"signi": [None, ALLOS]}, opponent).find_lanes(1, "frozen") == []
    game = use_life_burst(BERENICES, {"signi": [ALLOS], "trash": [KUKRI]}, opponent)
    assert game.choose(SECOND_OPTION, MY_LANE[1]).find_lanes(1, "frozen") == []


@pytest.mark.parametrize(("other", "hand"), [(RURIRU, [KUKRI]), (KUKRI, [])])
def test_ruriru_discards_without_another_gem(other, hand):
    assert (
        summon_signi(RURIRU, {"signi": [None, other], "hand": [KUKRI]}).get_cards(0, "hand") == hand
    )


def test_bardiche_pays_for_an_attack_that_vanishes_12000():
    me = {"signi": [BARDICHE, CALIBURN, CALIBURN], "ener": [RED] * 2}
    game = start_attack_phase(me, {"signi": make_lanes(12000, 13000, 3000)}).choose(YES)
    game.pass_until("signi_attack")
    assert game.make_move("attack", zone=0).get_target_lanes() == [0, 2]
    game.choose(THEIR_LANE[0])
    assert (game.get_cards(0, "ener"), game.get_lane_cards(1)[0], game.count_life(1)) == (
        [],
        None,
        2,
    )


def test_bardiche_needs_two_signi_of_level_three():
    assert start_attack_phase(
        {"signi": [BARDICHE, CALIBURN, BIG_SERVANT], "ener": [RED] * 2}
    ).is_resolved()


@pytest.mark.parametrize(("trash", "power"), [(9, 3000), (10, 7000)])
def test_berenices_gains_power_with_ten_cards_in_the_trash(trash, power):
    assert (
        Scenario.create({"signi": [BERENICES], "trash": [KUKRI] * trash}).get_powers(0)[0] == power
    )


@pytest.mark.parametrize(("mode", "player"), [(FIRST_OPTION, 0), (SECOND_OPTION, 1)])
def test_a_vanished_berenices_mills_two_of_either_deck(mode, player):
    game = declare_attack({"signi": [BERENICES]}, {"signi": [CALIBURN]}, turn_player=1).choose(mode)
    assert (game.get_cards(player, "trash"), game.get_cards(1 - player, "trash")) == (
        [FILLER] * 2,
        [],
    )


def test_urith_reduces_power_by_12000_for_two_devils():
    opponent = {"signi": make_lanes(13000)}
    game = start_attack_phase({"signi": [URITH], "hand": [DEVIL, DEVIL, KUKRI]}, opponent).choose(
        YES
    )
    assert (game.get_powers(1)[0], game.get_cards(0, "hand")) == (1000, [KUKRI])
    assert start_attack_phase({"signi": [URITH], "hand": [DEVIL, KUKRI]}, opponent).is_resolved()


def test_urith_recovers_a_devil_of_another_name():
    game = summon_signi(URITH, {"ener": [RED], "trash": [URITH, DEVIL, KUKRI]}).choose(YES)
    assert (game.get_cards(0, "hand"), game.get_cards(0, "ener")) == ([DEVIL], [])


def test_flash_cards_returns_3000_with_three_white_signi():
    opponent = {"signi": make_lanes(3000, 4000, 1000)}
    game = start_attack_phase({"signi": [FLASH_CARDS, WHITE, WHITE], "ener": [WHITE]}, opponent)
    assert game.get_target_lanes() == [0, 2]
    game.choose(THEIR_LANE[0], YES)
    assert (game.get_cards(1, "hand"), game.get_cards(0, "ener")) == ([CALIBURN], [])
    assert start_attack_phase(
        {"signi": [FLASH_CARDS, WHITE, RED], "ener": [WHITE]}, opponent
    ).is_resolved()


@pytest.mark.parametrize(("response", "ener"), [(YES, [FILLER, KUKRI]), (NO, [KUKRI])])
def test_garnet_trashes_an_ener_of_your_choice_which_the_opponent_may_replace(response, ener):
    game = Scenario.create({"signi": [GARNET]}, {"ener": [KUKRI, IRON]})
    assert game.get_powers(0)[0] == 8000
    assert game.make_move("activate", GARNET, zone=0, ability=0).to_move == 0
    assert game.choose(IRON).to_move == 1
    assert (game.choose(response).get_cards(1, "ener"), game.get_powers(0)[0]) == (ener, 12000)


def test_garnet_offers_no_charge_if_it_trashed_nothing():
    assert (
        Scenario.create({"signi": [GARNET]})
        .make_move("activate", GARNET, zone=0, ability=0)
        .is_resolved()
    )


@pytest.mark.parametrize(("response", "deck"), [(YES, [BLUE, IRON]), (NO, [IRON, BLUE])])
def test_umr_may_bottom_deck_the_top_card(response, deck):
    game = summon_signi(UMR, {"deck": [IRON, BLUE]})
    assert game.get_visible_cards(0, 0, "deck") == [IRON, None]
    assert game.choose(response).get_cards(0, "deck") == deck


@pytest.mark.parametrize(
    ("top", "responses", "placed"),
    [
        (IRON, [IRON, MY_LANE[0]], True),
        (IRON, [NO], False),
        (UMR, [], False),
        (CALL_OUT, [], False),
    ],
)
def test_umr_goes_under_the_deck_and_may_place_a_top_signi_of_another_name(top, responses, placed):
    game = Scenario.create({"signi": [UMR], "deck": [top, BLUE]}).make_move(
        "activate", UMR, zone=0, ability=0
    )
    assert game.get_visible_cards(1, 0, "deck")[0] == top
    assert game.choose(*responses).is_resolved()
    assert game.get_cards(0, "field") == [top] * placed
    assert game.get_cards(0, "deck") == [top] * (not placed) + [BLUE, UMR]


def test_piruluk_memoria_discards_a_spell_to_sort_three_and_draw():
    me = {"hand": [CALL_OUT, KUKRI], "deck": [IRON, BLUE, BLACK, FLAMBER]}
    game = summon_signi(PIRULUK, me).choose(YES, IRON, NO, BLACK)
    assert (game.get_cards(0, "hand"), game.get_cards(0, "deck")) == (
        [KUKRI, BLACK],
        [BLUE, FLAMBER, IRON],
    )
    assert summon_signi(PIRULUK, {"hand": [KUKRI]}).is_resolved()
