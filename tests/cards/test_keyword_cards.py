"""The rest of the text of the cards that are in the pool for a keyword or a card type."""

import pytest
from support.actions import FIRST_OPTION, MY_LANE, NO, SECOND_OPTION, THEIR_LANE, YES
from support.cards import (
    BLACK,
    BLUE,
    CALIBURN,
    DRAW_TWO,
    FILLER,
    FLAMBER,
    JETTING_KNOWLEDGE,
    KUKRI,
    RED,
    SERVANT,
    TAMA_0,
    TAMA_1,
    TAMA_2,
    TAMA_3,
    TAMA_4,
    WHITE,
)
from support.scenario import Scenario, get_prompt
from support.setups import (
    attack_with,
    grow_center,
    start_attack_phase,
    summon_signi,
    use_arts,
    use_life_burst,
)
from support.sides import make_ener, make_field, make_signi

from wixoss_env.engine.vocabulary import Prompt

THIRD = SECOND_OPTION + 1
RED_0, BLUE_0, WHITE_0, BLACK_0 = "WXDi-D01-005", "WXDi-D01-008", "WXDi-D03-005", "WXDi-D07-005"
RED_AND_BLUE = {"assists": [RED_0, BLUE_0]}
VALOR, VIRTUAL, PLANT, BACTERIA = "WXDi-D01-013", "WXDi-D02-26", "WX04-090", "WXDi-D09-P18"
MIKOMIKO_3, TOKO_3, TAMAGO_3, UMR_3 = "WX25-P3-023", "WXDi-CP01-007", "WXDi-P15-011", "WXDi-P05-016"


@pytest.mark.parametrize("card", ["WD19-013", "WDK17-017", "WX07-041", "WX15-066"])
def test_a_burst_draws_one(card):
    assert use_life_burst(card).get_cards(0, "hand") == [FILLER]


@pytest.mark.parametrize("card", ["WX15-085", "WXK09-061"])
def test_a_burst_charges_one(card):
    assert use_life_burst(card).get_cards(0, "ener") == [FILLER, card]


@pytest.mark.parametrize("sets", [True, False])
def test_whoopees_burst_draws_and_may_set_any_card_of_the_hand(sets):
    game = use_life_burst("WX19-059", {"hand": [KUKRI]})
    game.choose(*([FILLER, MY_LANE[2]] if sets else [NO]))
    assert (game.get_lane(0, 2), game.count_cards(0, "hand")) == (
        ({"trap": FILLER}, 1) if sets else ({}, 2)
    )


def test_aya_may_leave_the_card_that_she_sees_on_the_deck():
    game = grow_center("WX16-015", {"lrig": ["PR-340"], "coins": 2, "deck": [KUKRI, FILLER]})
    game.choose(YES, NO)
    assert (game.position(0)["players"][0]["deck"], game.get_cards(0, "coins")) == (
        [KUKRI, None],
        1,
    )


def test_odanobu_vanishes_a_signi_of_at_most_its_power():
    game = summon_signi(
        "WX15-032", {"lrig": ["WX21-008"], "signi": [VALOR]}, make_field(12001, 12000)
    )
    assert game.get_powers(1) == [12001, None, None]


def test_odanobus_burst_vanishes_up_to_10000_or_finds_a_valor_signi():
    game = use_life_burst("WX15-032", {"deck": [KUKRI, VALOR]}, make_field(10001, 10000))
    (searching := game.clone()).choose(SECOND_OPTION)
    game.choose(FIRST_OPTION)
    assert not searching.is_offered(KUKRI)
    searching.choose(VALOR)
    assert (game.get_powers(1), searching.get_cards(0, "hand")) == ([10001, None, None], [VALOR])


def test_utulls_chain_returns_a_signi_of_up_to_level_3_or_weakens_any():
    game = use_arts("WX10-022", make_ener(3), {"signi": ["WX01-053", CALIBURN]})
    (weakening := game.clone()).choose(SECOND_OPTION, THEIR_LANE[0])
    game.choose(FIRST_OPTION)
    assert (game.get_cards(1, "hand"), weakening.get_powers(1)[0]) == ([CALIBURN], 3000)


def test_utulls_chain_recovers_up_to_two_white_or_black_signi():
    game = use_arts("WX10-022", make_ener(3) | {"trash": [WHITE, BLACK, FLAMBER, RED, "WD01-015"]})
    game.choose(THIRD)
    assert len(game.legal_actions()) == 4
    game.choose(WHITE, BLACK)
    assert (game.get_cards(0, "hand"), get_prompt(game)) == ([WHITE, BLACK], Prompt.MOVE)


def test_yuki_discards_a_plant_to_charge_two_once_a_turn():
    assert (
        Scenario.create({"lrig": ["WDK07-Y01"], "hand": [KUKRI]}).get_usable_abilities("WDK07-Y01")
        == set()
    )
    game = Scenario.create({"lrig": ["WDK07-Y01"], "hand": [PLANT, PLANT]})
    game.make_move("activate", "WDK07-Y01", ability=0)
    assert (game.count_cards(0, "ener"), game.get_cards(0, "hand")) == (2, [PLANT])
    assert game.get_usable_abilities("WDK07-Y01") == set()


def test_yuki_need_not_set_a_seed():
    game = grow_center(
        "WXK04-007", make_ener(2) | {"lrig": ["WX04-023"], "deck": [*[KUKRI] * 4, RED]}
    )
    game.choose(NO)
    assert (game.get_cards(0, "signi"), game.get_cards(0, "deck")) == (
        [{}] * 3,
        [RED, *[KUKRI] * 4],
    )


@pytest.mark.parametrize(
    ("below", "card", "zone"),
    [("WDK08-L05", "WXK04-013", "hand"), ("WDK16-07", "WXK08-009", "ener")],
)
def test_a_level_1_lrig_exchanges_a_discard_for_the_top_card(below, card, zone):
    game = grow_center(card, {"lrig": [below], "hand": [KUKRI]})
    game.resolve_choices()
    assert (game.get_cards(0, "trash"), game.get_cards(0, zone)) == ([KUKRI], [FILLER])
    assert game.get_side(0).get("subscribers") == (100000 if card == "WXK08-009" else None)


@pytest.mark.parametrize(
    ("had", "first", "drawn"),
    [(400000, FIRST_OPTION, 1), (400000, SECOND_OPTION, 0), (390000, FIRST_OPTION, 0)],
)
def test_mito_draws_if_she_has_half_a_million_subscribers_by_then(had, first, drawn):
    game = grow_center("WXK08-008", make_ener(1) | {"lrig": ["WXK08-009"], "subscribers": had})
    game.choose(first)
    assert (game.get_cards(0, "subscribers"), game.count_cards(0, "hand")) == (had + 100000, drawn)


def test_taubez_makes_no_puppet_in_the_opponents_turn():
    me = {"lrig": ["WXDi-P11-021"], "trash": ["WDK17-017"]}
    game = use_life_burst("WXDi-D03-015", me, {"trash": [KUKRI]})
    game.choose(SECOND_OPTION, MY_LANE[0])
    assert (game.get_lane_cards(0), game.get_cards(1, "trash")) == (
        ["WDK17-017", None, None],
        [KUKRI],
    )


@pytest.mark.parametrize(("puppet", "power"), [(True, 7000), (False, 10000)])
def test_rapunz_weakens_only_beside_a_puppet(puppet, power):
    me = {"signi": [None, {"card": KUKRI, "puppet": puppet}]}
    assert summon_signi("WXK09-061", me, {"signi": [CALIBURN]}).get_powers(1)[0] == power


def test_agni_returns_to_the_field_a_red_level_2_devil():
    trash = ["WXK08-073", "WXK08-046", "WXDi-D06-019", "WD02-012"]
    game = Scenario.create({"lrig": ["WX06-008"], "signi": ["WXK08-046"], "trash": trash})
    game.make_move("activate", "WXK08-046", zone=0, ability=0)
    game.choose(MY_LANE[0])
    assert (game.get_lane_cards(0)[0], game.get_powers(0)[0]) == ("WXK08-073", 10000)


@pytest.mark.parametrize(("turn_player", "power"), [(0, 2000), (1, 3000)])
def test_monochrome_buffs_its_class_in_the_opponents_turn(turn_player, power):
    me = {"lrig": ["WX04-018"], "signi": ["WXEX1-56", "WXK09-061", KUKRI]}
    assert Scenario.create(me, turn_player=turn_player).get_powers(0) == [power, power, 3000]


@pytest.mark.parametrize(("beside", "returned"), [(KUKRI, []), ("WXDi-D08-013", [FLAMBER])])
def test_krishna_returns_a_signi_of_a_level_up_to_the_number_of_angels(beside, returned):
    me = {"cheer": "WXEX2-55", "signi": [beside]}
    game = Scenario.create(me, {"signi": [FLAMBER, CALIBURN]}, "signi_attack")
    game.make_move("attack", zone="cheer", target=2)
    assert game.get_cards(1, "hand") == returned


def test_mikomiko_triggers_on_two_attacks_a_turn_while_she_has_a_bacteria():
    me = {"lrig": [MIKOMIKO_3], "signi": [KUKRI, KUKRI, BACTERIA]}
    game = Scenario.create(me, {"hand": [KUKRI] * 3}, "signi_attack")
    for zone in range(3):
        game.make_move("attack", zone=zone)
        game.resolve_choices()
    assert game.count_cards(1, "hand") == 1
    assert get_prompt(attack_with(KUKRI, {"lrig": [MIKOMIKO_3]}, {"hand": [KUKRI]})) == Prompt.MOVE


def activate_mikomiko(opponent):
    game = Scenario.create({"lrig": [MIKOMIKO_3], "signi": [KUKRI]}, opponent)
    game.make_move("activate", MIKOMIKO_3, ability=0)
    assert game.get_cards(0, "spent") == [MIKOMIKO_3]
    return game


@pytest.mark.parametrize(("turn", "discarded"), [(5, 1), (7, 0)])
def test_mikomikos_action_takes_one_card_for_each_effect_until_the_next_turn_ends(turn, discarded):
    game = activate_mikomiko({"lrig_deck": [DRAW_TWO], "ener": [BLUE, BLUE]})
    game.pass_until_turn(turn, "main")
    game.make_move("use", DRAW_TWO)
    assert game.get_cards(1, "trash").count(FILLER) == discarded


def test_mikomikos_action_works_in_her_own_turn_too():
    game = activate_mikomiko({"life": ["WD01-011"]})
    game.pass_until("signi_attack")
    game.make_move("attack", zone=0)
    game.choose(YES)
    assert (game.get_cards(1, "hand"), game.get_cards(1, "trash")) == ([], [FILLER])


def test_mikomikos_action_excludes_the_grow_phase():
    game = activate_mikomiko(
        {"lrig": ["WXDi-D03-003"], "lrig_deck": ["WXDi-D03-004"]} | make_ener(2)
    )
    game.pass_until_turn(5, "grow")
    game.make_move("grow", "WXDi-D03-004")
    assert game.count_cards(1, "hand") == 3


def test_tokos_second_action_weakens_and_then_vanishes_two():
    game = Scenario.create(
        {"lrig": [TOKO_3]},
        {"signi": [make_signi(13000, CALIBURN), make_signi(9000), make_signi(9000, FLAMBER)]},
    )
    game.make_move("activate", TOKO_3, ability=1)
    game.choose(THEIR_LANE[0])
    assert (game.get_lane_cards(1), game.get_usable_abilities(TOKO_3)) == (
        [None, None, FLAMBER],
        set(),
    )


def test_dr_tamago_freezes_any_one_lrig():
    game = grow_center(TAMAGO_3, make_ener(2) | {"lrig": ["WXDi-D05-003"]}, RED_AND_BLUE)
    assert len(game.legal_actions()) == 3
    game.choose(TAMA_4)
    assert game.get_cards(1, "lrig_frozen")


@pytest.mark.parametrize(("mode", "hands"), [(FIRST_OPTION, [1, 1]), (SECOND_OPTION, [0, 0])])
def test_dr_tamago_downs_a_defense_signi_for_a_draw_or_a_discard(mode, hands):
    me = {"lrig": [TAMAGO_3], "signi": [KUKRI, "WXDi-P15-080", "WXDi-P15-080"]}
    game = Scenario.create(me, {"hand": [KUKRI]})
    game.make_move("activate", TAMAGO_3, ability=0)
    assert not game.is_offered(MY_LANE[0])
    game.choose(MY_LANE[1], mode)
    assert [game.count_cards(player, "hand") for player in (0, 1)] == hands
    assert (game.get_down_flags(0), game.get_usable_abilities(TAMAGO_3)) == (
        [False, True, False],
        {1},
    )


def test_umr_bottom_decks_a_card_of_her_choice_from_the_opponents_hand():
    game = grow_center(UMR_3, make_ener(2) | {"lrig": ["WD08-003"]}, {"hand": [KUKRI, SERVANT]})
    assert game.to_move == 0
    game.choose(SERVANT)
    assert (game.get_cards(1, "hand"), game.get_cards(1, "deck")[-1]) == ([KUKRI], SERVANT)


def test_umr_may_swap_two_signi_as_the_attack_phase_starts():
    game = start_attack_phase({"lrig": [UMR_3], "signi": [KUKRI, None, FLAMBER]})
    game.choose(MY_LANE[0])
    (declined := game.clone()).choose(NO)
    game.choose(YES)
    assert (game.get_lane_cards(0), declined.get_lane_cards(0)) == (
        [FLAMBER, None, KUKRI],
        [KUKRI, None, FLAMBER],
    )
    assert get_prompt(start_attack_phase({"lrig": [UMR_3], "signi": [KUKRI]})) == Prompt.MOVE


def test_carnivals_burst_vanishes_up_to_8000():
    assert use_life_burst("WXDi-P13-062", opponent=make_field(8001, 8000)).get_powers(1) == [
        8001,
        None,
        None,
    ]


def test_splash_field_looks_at_the_deck_for_two_cards_and_a_signi_barrier():
    deck = [JETTING_KNOWLEDGE, RED, *[KUKRI] * 3, BLUE]
    game = use_arts("WXDi-P14-001", RED_AND_BLUE | make_ener(1) | {"deck": deck})
    game.choose(FIRST_OPTION, JETTING_KNOWLEDGE, RED)
    assert (game.get_cards(0, "hand"), game.get_cards(0, "signi_barriers")) == (
        [JETTING_KNOWLEDGE, RED],
        1,
    )
    assert (game.get_cards(0, "deck"), "lrig_barriers" in game.get_side(0)) == (
        [BLUE, *[KUKRI] * 3],
        False,
    )


@pytest.mark.parametrize("signi", [[CALIBURN], []])
def test_splash_field_trashes_a_signi_for_a_lrig_barrier(signi):
    game = use_arts("WXDi-P14-001", RED_AND_BLUE | make_ener(1), {"signi": signi})
    game.choose(SECOND_OPTION)
    assert (game.get_cards(1, "trash"), game.get_cards(0, "lrig_barriers")) == (signi, 1)


@pytest.mark.parametrize(
    ("assists", "paid"), [([RED_0, BLUE_0], 4), ([WHITE_0, RED_0], 2), ([WHITE_0, "WDK16-07"], 1)]
)
def test_the_white_wall_is_cheaper_for_each_white_lrig_from_the_second(assists, paid):
    game = use_arts("WXDi-P16-003", {"assists": assists} | make_ener(5))
    assert (game.count_cards(0, "trash"), game.get_cards(0, "lrig_barriers")) == (paid, 2)


def test_the_white_wall_needs_a_white_lrig():
    me = {"lrig": ["WD05-001"], "lrig_deck": ["WXDi-P16-003"]} | RED_AND_BLUE | make_ener(4)
    assert Scenario.create(me).get_playable_cards("use") == set()


@pytest.mark.parametrize(("response", "charged"), [(YES, [BLUE]), (NO, [])])
def test_after_school_finds_two_virtual_signi_and_charges_for_exceed_4(response, charged):
    me = {
        "lrig": [TAMA_0, TAMA_1, TAMA_2, TAMA_3, TAMA_4],
        "deck": [*[VIRTUAL] * 3, RED, RED, BLUE],
    }
    game = use_arts("WXDi-CP01-001", me | RED_AND_BLUE)
    game.choose(response)
    game.resolve_choices()
    assert (game.get_cards(0, "hand"), game.get_cards(0, "ener")) == ([VIRTUAL] * 2, charged)
    assert game.count_cards(0, "lrig_trash") == 4 * len(charged)


@pytest.mark.parametrize(("center", "remaining"), [(TAMA_3, 2), (TAMA_2, 3)])
def test_moon_night_mills_the_entire_deck_from_level_3_and_so_costs_a_life_cloth(center, remaining):
    me = {"lrig": [center], "assists": [BLACK_0, RED_0], "relay_pieces_used": 1}
    assert use_arts("WXDi-CP01-002", me).count_life(1) == remaining


def test_lalarus_key_vanishes_one_signi_a_turn_for_two_ener():
    game = Scenario.create({"key": "WXK01-014", "ener": [RED] * 4}, {"signi": [CALIBURN]})
    game.make_move("activate", "WXK01-014", ability=0)
    assert (game.get_cards(1, "ener"), game.count_cards(0, "ener")) == ([CALIBURN], 2)
    assert game.get_usable_abilities("WXK01-014") == {1}


@pytest.mark.parametrize(("signi", "vanished"), [(2, 2), (1, 0)])
def test_lalarus_key_is_trashed_to_vanish_exactly_two(signi, vanished):
    game = Scenario.create({"key": "WXK01-014"}, {"signi": [KUKRI] * signi})
    game.make_move("activate", "WXK01-014", ability=1)
    game.resolve_choices()
    assert (game.count_cards(1, "ener"), game.get_cards(0, "lrig_trash")) == (
        vanished,
        ["WXK01-014"],
    )


def test_souis_key_is_trashed_to_down_a_signi_in_an_attack_phase_only():
    assert Scenario.create({"key": "WXK02-020"}).get_usable_abilities("WXK02-020") == set()
    game = Scenario.create({"key": "WXK02-020"}, {"signi": [KUKRI]}, "defense", turn_player=1)
    game.make_move("activate", "WXK02-020", ability=0)
    assert (game.get_down_flags(1)[0], game.get_cards(0, "lrig_trash")) == (True, ["WXK02-020"])


def test_the_churchs_key_gives_the_center_an_exceed_that_vanishes_all():
    me = {"key": "WXK05-013", "lrig": [TAMA_0, TAMA_1, TAMA_2, TAMA_3, TAMA_4], "signi": [KUKRI]}
    assert Scenario.create(me).get_powers(0)[0] == 4000
    game = Scenario.create(me, {"signi": [KUKRI, CALIBURN]}, "defense", turn_player=1)
    game.play({"do": "activate", "card": TAMA_4, "ability": 0, "from": "WXK05-013"})
    game.resolve_choices()
    assert (game.get_lane_cards(1), game.get_cards(0, "lrig")) == ([None] * 3, [TAMA_4])
    assert game.get_powers(0)[0] == 3000
