"""The SIGNI of WXDi-D09."""

import pytest
from support.actions import FIRST_OPTION, MY_LANE, NO, SECOND_OPTION, THEIR_LANE, YES
from support.cards import (
    BLACK,
    BLUE,
    CALIBURN,
    CALL_OUT,
    DEVIL,
    FILLER,
    FIRE_PILLAR,
    FLAMBER,
    IRON,
    JETTING_KNOWLEDGE,
    KUKRI,
    PIRULUK_4,
    RED,
    SERVANT,
    TAMA_0,
    WAFFLE_ICE,
    WHITE,
)
from support.scenario import Scenario
from support.setups import (
    declare_attack,
    grow_assist,
    start_attack_phase,
    summon_signi,
    use_life_burst,
    use_spell,
)
from support.sides import make_downed, make_lanes

from wixoss_env import Action

NOBUNAGA = "WXDi-D09-H13"
DIABRIDE = "WXDi-D09-H14"
HANAYO = "WXDi-D09-H15"
HALBERD = "WXDi-D09-H16"
FLATHRO = "WXDi-D09-H17"
ERESHKIGAL = "WXDi-D09-H18"
HERA = "WXDi-D09-H19"
FORNAX = "WXDi-D09-H20"
YUZUKI = "WXDi-D09-H21"
SAMIDARE = "WXDi-D09-H24"
EXIA = "WXDi-D09-P13"
YUKIME = "WXDi-D09-P14"
OROCHIMARU = "WXDi-D09-P15"
SQUID = "WXDi-D09-P16"
BRYNHILDR = "WXDi-D09-P17"
MIKOMIKO = "WXDi-D09-P18"
AUDOMULA = "WXDi-D09-P19"
BRUNO = "WXDi-D09-P20"
HEQET = "WXDi-D09-P21"
MANOMIN = "WXDi-D09-P23"

BLUE_GEM = "WXDi-P02-041"
RECOVERY = "WXDi-D09-P26"  # A free spell: draw 2, discard 2.


def test_nobunaga_rises_only_on_a_red_signi():
    game = Scenario.create({"signi": [WHITE, make_downed(RED)], "hand": [NOBUNAGA]})
    assert [one["zone"] for one in game.get_moves("summon")] == [1]
    game.make_move("summon", NOBUNAGA, zone=1)
    assert (game.get_lane(0, 1)["under"], game.find_lanes(0, "down")) == ([RED], [])


def test_nobunaga_vanishes_8000_for_a_red():
    opponent = {"signi": make_lanes(8000, 9000, 1000)}
    game = summon_signi(NOBUNAGA, {"signi": [RED], "ener": [RED]}, opponent).choose(YES)
    assert game.get_target_lanes() == [0, 2]
    assert (game.choose(THEIR_LANE[0]).get_cards(1, "ener"), game.get_cards(0, "ener")) == (
        [CALIBURN],
        [],
    )


def test_nobunaga_pays_for_double_crush_for_two_red():
    assert not Scenario.create({"signi": [NOBUNAGA], "ener": [RED, WHITE]}).get_moves("activate")
    game = Scenario.create({"signi": [NOBUNAGA], "ener": [RED] * 2})
    game.make_move("activate", NOBUNAGA, zone=0, ability=0).pass_until("signi_attack")
    assert game.make_move("attack", zone=0).count_life(1) == 1


@pytest.mark.parametrize(("chosen", "lost"), [([0, 1], 1), ([2, None], 0)])
def test_diabride_costs_an_ener_once_a_turn_to_target_a_red_signi(chosen, lost):
    game = summon_signi(WAFFLE_ICE, {"ener": [IRON] * 2}, {"signi": [DIABRIDE, RED, WHITE]})
    game.choose(*(NO if index is None else THEIR_LANE[index] for index in chosen))
    assert game.get_cards(0, "trash") == [IRON] * lost


def test_diabride_discards_to_keep_one_of_two():
    game = summon_signi(DIABRIDE, {"hand": [KUKRI], "deck": [IRON, BLUE, BLACK]}).choose(YES)
    assert NO not in game.legal_actions()
    game.choose(BLUE)
    assert (game.get_cards(0, "hand"), game.get_cards(0, "trash")) == ([BLUE], [KUKRI, IRON])
    assert game.get_visible_cards(1, 0, "hand") == [None]


@pytest.mark.parametrize(("ener", "values"), [([], (3, 12000)), ([RED], (2, 5000))])
def test_hanayo_grows_without_ener_through_the_opponents_turn(ener, values):
    game = (
        start_attack_phase({"signi": [HANAYO], "ener": ener})
        .choose(FIRST_OPTION)
        .pass_to_next_turn()
    )
    assert (game.get_lane(0, 0)["level"], game.get_powers(0)[0]) == values
    assert (game.pass_to_next_turn().get_lane(0, 0)["level"], game.get_powers(0)[0]) == (2, 5000)


@pytest.mark.parametrize(("order", "reach"), [(FIRST_OPTION, [0, 1, 2]), (SECOND_OPTION, [0, 1])])
def test_hanayo_vanishes_up_to_its_current_level_for_two_red_cards_or_gems(order, reach):
    me = {"signi": [HANAYO], "hand": [FIRE_PILLAR, BLUE_GEM, KUKRI]}
    game = start_attack_phase(me, {"signi": [KUKRI, FLAMBER, CALIBURN]}).choose(order)
    assert game.get_target_lanes() == reach
    game.choose(THEIR_LANE[1], YES, BLUE_GEM)
    assert (game.get_cards(1, "ener"), game.get_cards(0, "hand")) == ([FLAMBER], [KUKRI])


def test_halberd_crushes_when_a_life_burst_targets_an_up_signi():
    opponent = {"signi": [HALBERD], "ener": [RED] * 3 + [WHITE]}
    game = use_life_burst("WXDi-P11-068", opponent=opponent).choose(YES)
    assert (game.count_life(0), game.get_cards(1, "ener")) == (0, [])


def test_halberd_crushes_when_an_assist_targets_an_up_signi():
    opponent = {"signi": [HALBERD, KUKRI], "ener": [RED] * 4}
    assert grow_assist("WXDi-D09-H06", TAMA_0, opponent=opponent).choose(YES).count_life(0) == 2


def test_halberd_ignores_a_downed_target_and_other_sources():
    ener = {"ener": [RED] * 4}
    assert use_life_burst(
        "WXDi-P11-068", opponent={"signi": [make_downed(HALBERD)]} | ener
    ).is_resolved()
    assert (
        summon_signi(WAFFLE_ICE, opponent={"signi": [HALBERD]} | ener)
        .choose(THEIR_LANE[0])
        .is_resolved()
    )


def test_halberd_draws_two_for_a_red_and_a_discard():
    game = summon_signi(HALBERD, {"hand": [KUKRI], "ener": [RED]}).choose(YES)
    assert (game.get_cards(0, "hand"), game.get_cards(0, "trash")) == ([FILLER] * 2, [KUKRI, RED])


@pytest.mark.parametrize(
    ("in_hand", "response", "retained", "remaining"),
    [(6, YES, 0, 2), (5, YES, 0, 3), (6, NO, 6, 3)],
)
def test_flathro_crushes_for_a_hand_of_six(in_hand, response, retained, remaining):
    game = start_attack_phase({"signi": [FLATHRO], "hand": [KUKRI] * in_hand}).choose(response)
    assert (len(game.get_cards(0, "hand")), game.count_life(1)) == (retained, remaining)


@pytest.mark.parametrize(("hand", "responses", "remaining"), [([], [YES], 2), ([KUKRI], [], 3)])
def test_flathro_pays_for_assassin_with_an_empty_hand(hand, responses, remaining):
    game = declare_attack({"signi": [FLATHRO], "hand": hand, "ener": [RED] * 2}, {"signi": [EXIA]})
    assert (game.choose(*responses).count_life(1), len(game.get_cards(0, "ener"))) == (
        remaining,
        2 * len(hand),
    )


@pytest.mark.parametrize(("cloth", "remaining", "trashed"), [(3, 1, 2), (2, 0, 2), (1, 0, 0)])
def test_ereshkigal_trashes_two_life_cloth_and_then_every_opposing_signi(cloth, remaining, trashed):
    game = summon_signi(ERESHKIGAL, {"life": [DEVIL] * cloth}, {"signi": [KUKRI] * 2})
    assert (game.count_life(0), game.get_cards(0, "trash")) == (
        remaining,
        [DEVIL] * (cloth - remaining),
    )
    assert (game.get_cards(1, "trash"), game.is_resolved()) == ([KUKRI] * trashed, True)


def test_hera_vanishes_5000_for_a_red_if_all_its_side_is_red():
    opponent = {"signi": make_lanes(5000, 6000, 1000)}
    game = declare_attack({"signi": [HERA, RED], "ener": [RED]}, opponent)
    assert game.get_target_lanes() == [0, 2]
    assert (game.choose(THEIR_LANE[0], YES).count_life(1), game.get_cards(0, "ener")) == (2, [])
    assert declare_attack({"signi": [HERA, WHITE], "ener": [RED]}, opponent).is_resolved()


@pytest.mark.parametrize("odd", [RED, SERVANT])
def test_fornax_discards_a_level_one_to_trash_ener_unlike_the_center(odd):
    game = start_attack_phase({"signi": [FORNAX], "hand": [KUKRI, FLAMBER]}, {"ener": [WHITE, odd]})
    assert (game.choose(YES).get_cards(1, "ener"), game.get_cards(0, "hand")) == (
        [WHITE],
        [FLAMBER],
    )


def test_yuzuki_pays_three_to_make_an_opponent_with_four_ener_trash_two():
    me = {"signi": [YUZUKI], "ener": [RED, WHITE, WHITE]}
    game = start_attack_phase(me, {"ener": [KUKRI, KUKRI, IRON, BLUE]}).choose(YES)
    assert (game.to_move, game.get_cards(0, "ener")) == (1, [])
    assert game.choose(IRON, BLUE).get_cards(1, "ener") == [KUKRI] * 2
    assert start_attack_phase(me, {"ener": [KUKRI] * 3}).is_resolved()


def test_samidare_recovers_a_weapon_even_the_one_that_it_discards():
    game = summon_signi(SAMIDARE, {"hand": [FLATHRO], "ener": [RED], "trash": [KUKRI]}).choose(YES)
    assert (game.get_cards(0, "hand"), game.get_cards(0, "trash")) == ([FLATHRO], [KUKRI, RED])


def test_exia_forbids_attacks_from_one_lane_for_the_turn_even_by_a_later_signi():
    me = {"signi": [None, KUKRI], "hand": [KUKRI]}
    game = summon_signi(WAFFLE_ICE, me, {"signi": [EXIA, KUKRI]}).choose(
        THEIR_LANE[1], THEIR_LANE[0]
    )
    assert game.to_move == 1
    game.choose(THEIR_LANE[2]).make_move("summon", KUKRI, zone=2)
    game.pass_until("signi_attack")
    assert [one["zone"] for one in game.get_moves("attack")] == [0, 1]
    game.pass_to_next_turn().pass_to_next_turn().pass_until("signi_attack")
    assert [one["zone"] for one in game.get_moves("attack")] == [0, 1, 2]


def test_exia_ups_its_side_as_its_own_turn_ends():
    me = {"signi": [make_downed(EXIA), make_downed(KUKRI)]}
    assert Scenario.create(me).pass_to_next_turn().find_lanes(0, "down") == []


def test_what_yukime_faces_is_vanished_to_the_trash_only_in_an_attack_phase():
    assert declare_attack({"signi": [YUKIME]}, {"signi": [KUKRI]}).get_cards(1, "trash") == [KUKRI]
    game = use_spell("WXDi-D09-H29", {"signi": [YUKIME]}, {"signi": make_lanes(2000)})
    assert game.get_cards(1, "ener") == [CALIBURN]


@pytest.mark.parametrize(
    ("top", "number", "drawn"), [(FLAMBER, 2, 1), (FLAMBER, 1, 0), (CALL_OUT, 0, 0)]
)
def test_yukime_draws_for_naming_the_level_of_the_opponents_top_card(top, number, drawn):
    game = start_attack_phase({"signi": [YUKIME]}, {"deck": [top, KUKRI]}).choose(
        Action.OPTION + number
    )
    assert (game.get_cards(0, "hand"), game.get_visible_cards(0, 1, "deck")) == (
        [FILLER] * drawn,
        [top, None],
    )


def test_yukime_spends_a_coin_to_see_the_top_card_and_the_hand():
    game = Scenario.create({"signi": [YUKIME], "coins": 1}, {"deck": [IRON, KUKRI], "hand": [BLUE]})
    game.make_move("activate", YUKIME, zone=0, ability=0)
    assert (game.get_visible_cards(0, 1, "deck"), game.get_visible_cards(0, 1, "hand")) == (
        [IRON, None],
        [BLUE],
    )
    assert not game.get_moves("activate")


@pytest.mark.parametrize(
    ("hand", "mode", "zone_name"),
    [([KUKRI] * 3, FIRST_OPTION, "hand"), ([KUKRI, KUKRI, SERVANT], SECOND_OPTION, "excluded")],
)
def test_orochimaru_removes_12000_for_three_cards(hand, mode, zone_name):
    game = start_attack_phase(
        {"signi": [OROCHIMARU], "hand": hand}, {"signi": make_lanes(12000, 13000, 1000)}
    )
    assert game.get_target_lanes() == [0, 2]
    game.choose(THEIR_LANE[0], mode, YES)
    assert (game.get_cards(1, zone_name), game.get_cards(0, "hand")) == ([CALIBURN], [])


@pytest.mark.parametrize("hand", [[KUKRI] * 3, [KUKRI, SERVANT]])
def test_orochimaru_excludes_nothing_without_a_guard_and_two_more(hand):
    game = start_attack_phase({"signi": [OROCHIMARU], "hand": hand}, {"signi": [KUKRI]}).choose(
        SECOND_OPTION
    )
    assert (game.is_resolved(), game.get_cards(0, "hand")) == (True, hand)


def test_orochimaru_recovers_a_guard_for_two_ener():
    game = summon_signi(OROCHIMARU, {"ener": [WHITE, RED], "trash": [SERVANT]}).choose(YES)
    assert (game.get_cards(0, "hand"), game.get_cards(0, "ener")) == ([SERVANT], [])


@pytest.mark.parametrize(("response", "down"), [(YES, []), (NO, [0])])
def test_firefly_squid_is_downed_unless_a_white_lrig_is(response, down):
    game = summon_signi(SQUID).choose(response)
    assert (game.find_lanes(0, "down"), game.get_side(0)["lrig_down"]) == (down, not down)
    assert summon_signi(SQUID, {"lrig": [PIRULUK_4]}).find_lanes(0, "down") == [0]


def test_firefly_squid_harmonizes_with_an_assist():
    game = summon_signi(SQUID, {"lrig": [PIRULUK_4], "assists": [TAMA_0]}).choose(YES)
    assert (game.find_lanes(0, "down"), game.get_side(0)["assists"][0]["down"]) == ([], True)


def test_firefly_squid_draws_as_its_attack_phase_starts():
    assert start_attack_phase({"signi": [SQUID]}).get_cards(0, "hand") == [FILLER]
    assert start_attack_phase({"signi": [SQUID]}, turn_player=1).get_cards(0, "hand") == []


def test_firefly_squid_triggers_on_its_own_sides_discards_once_a_turn():
    assert use_spell(RECOVERY, {"signi": [SQUID]}, {"hand": [IRON] * 3}).get_cards(1, "trash") == [
        IRON
    ]


def test_an_optional_discard_within_an_effect_triggers_firefly_squid():
    game = start_attack_phase({"signi": [SQUID, MANOMIN]}, {"hand": [IRON] * 3})
    assert game.choose(FIRST_OPTION, YES).get_cards(1, "trash") == [IRON] * 2


def test_firefly_squid_ignores_costs_and_the_opponents_effects():
    me = {"signi": [None, SQUID], "hand": [KUKRI], "ener": [RED]}
    assert summon_signi(HALBERD, me, {"hand": [IRON]}).choose(YES).get_cards(1, "hand") == [IRON]
    game = start_attack_phase(
        {"signi": [MIKOMIKO], "hand": [IRON]}, {"signi": [SQUID], "hand": [KUKRI]}
    )
    assert game.get_cards(0, "hand") == [IRON]


def test_brynhildr_may_draw_and_discard_for_two_angels_a_turn():
    game = summon_signi(BRYNHILDR, {"hand": [EXIA, EXIA, KUKRI]}).choose(YES, KUKRI)
    assert (game.get_cards(0, "hand"), game.get_cards(0, "trash")) == (
        [FILLER, EXIA, EXIA],
        [KUKRI],
    )
    game.make_move("summon", EXIA, zone=1).choose(NO)
    assert game.make_move("summon", EXIA, zone=2).is_resolved()
    assert summon_signi(KUKRI, {"signi": [None, BRYNHILDR]}).is_resolved()


def test_brynhildr_takes_a_card_at_random_when_the_first_angel_attacks():
    game = declare_attack({"signi": [KUKRI, EXIA, BRYNHILDR]}, {"hand": [IRON, BLUE]})
    assert len(game.get_cards(1, "hand")) == 2
    assert len(game.make_move("attack", zone=1).get_cards(1, "hand")) == 1
    assert len(game.make_move("attack", zone=2).get_cards(1, "hand")) == 1


@pytest.mark.parametrize(("in_hand", "power"), [(0, 13000), (1, 13000), (2, 10000)])
def test_mikomiko_forces_a_discard_and_awakens_if_the_hand_is_then_empty(in_hand, power):
    game = start_attack_phase({"signi": [MIKOMIKO]}, {"hand": [IRON] * in_hand})
    assert (game.get_cards(1, "hand"), game.get_powers(0)[0]) == ([IRON] * (in_hand - 1), power)


@pytest.mark.parametrize(
    ("statuses", "responses", "power"),
    [(["awake"], [NO, MY_LANE[0]], 10000), (["awake"], [YES], None), ([], [], None)],
)
def test_an_awake_mikomiko_returns_unawakened_unless_the_opponent_discards(
    statuses, responses, power
):
    me = {"signi": [{"card": MIKOMIKO, "statuses": statuses}]}
    game = declare_attack(me, {"signi": make_lanes(13000), "hand": [IRON]}, turn_player=1)
    assert game.choose(*responses).is_resolved()
    assert (game.get_powers(0)[0], game.find_lanes(0, "down")) == (power, [0] if power else [])
    assert game.get_cards(1, "trash") == [IRON] * (YES in responses)


def test_audomula_buffs_its_side_for_two_draws_a_turn():
    me = {"signi": [None, AUDOMULA], "hand": [KUKRI, JETTING_KNOWLEDGE], "ener": [RED]}
    game = summon_signi(HALBERD, me).choose(YES, KUKRI)
    assert game.get_powers(0) == [14000, 5000, None]
    assert game.make_move("use", JETTING_KNOWLEDGE).get_powers(0) == [14000, 5000, None]


def test_audomula_ignores_the_draw_phase():
    assert (
        Scenario.create({"signi": [AUDOMULA]}, turn_player=1).pass_to_next_turn().get_powers(0)[0]
        == 3000
    )


def test_audomula_exchanges_an_angel_for_a_card():
    game = start_attack_phase({"signi": [AUDOMULA], "hand": [EXIA, KUKRI]}).choose(YES)
    assert (game.get_cards(0, "hand"), game.get_powers(0)[0]) == ([FILLER, KUKRI], 4000)


@pytest.mark.parametrize(("mode", "hands"), [(FIRST_OPTION, (1, 1)), (SECOND_OPTION, (0, 0))])
def test_bruno_draws_or_forces_a_discard_only_from_the_center_lane(mode, hands):
    game = declare_attack({"signi": [BRUNO, BRUNO]}, {"hand": [IRON]})
    game.make_move("attack", zone=1).choose(mode)
    assert (len(game.get_cards(0, "hand")), len(game.get_cards(1, "hand"))) == hands


@pytest.mark.parametrize(
    ("choices", "deck"),
    [
        ([NO, BLACK, IRON], [BLACK, IRON, BLUE, KUKRI]),
        ([IRON, BLUE, NO, BLUE], [BLACK, KUKRI, BLUE, IRON]),
    ],
)
def test_heqet_sorts_three_cards_to_the_top_and_the_bottom(choices, deck):
    game = summon_signi(HEQET, {"deck": [IRON, BLUE, BLACK, KUKRI]}).choose(*choices)
    assert (game.get_cards(0, "deck"), game.get_visible_cards(1, 0, "deck")) == (deck, [None] * 4)


def test_manomin_exchanges_a_discard_for_one_of_the_opponents_choice():
    game = start_attack_phase({"signi": [MANOMIN], "hand": [KUKRI]}, {"hand": [IRON, BLUE]}).choose(
        YES
    )
    assert (game.to_move, game.get_cards(0, "hand")) == (1, [])
    assert game.choose(BLUE).get_cards(1, "hand") == [IRON]
