"""The ARTS, PIECES and spells of a random sample of Diva-era cards."""

import pytest
from support.actions import FIRST_OPTION, NO, SECOND_OPTION, THEIR_LANE, THEIR_LRIG, YES
from support.cards import (
    AVON,
    BLACK,
    BLUE,
    CALIBURN,
    CALL_OUT,
    FILLER,
    FLAMBER,
    HANAYO_4,
    KUKRI,
    RED,
    SERVANT,
    TAMA_0,
    TAMA_1,
    TAMA_2,
    TAMA_3,
    TAMA_4,
    TRETT,
    WHITE,
)
from support.diva_sample import (
    STUDENT,
    advance_to,
    get_attack_zones,
    get_keywords,
    make_row,
    resolve_with,
)
from support.setups import (
    can_use_piece,
    defend_with,
    use_arts,
    use_spell,
)
from support.sides import make_ener, make_field, make_lrigs, make_signi, make_used_arts

from wixoss_env import Action

THIRD_OPTION = Action.OPTION + 2
FIVE_CARDS = [KUKRI, RED, BLUE, BLACK, CALL_OUT]
STACK = [TAMA_0, TAMA_1, TAMA_2, TAMA_3, TAMA_4]


def test_flame_moon_grants_assassin_and_replaces_the_hand():
    game = use_arts("WX24-P1-003", make_ener(2) | {"signi": [KUKRI], "hand": [RED, BLUE]})
    resolve_with(game, FIRST_OPTION, SECOND_OPTION).assert_zones(0, hand=[FILLER] * 4)
    assert get_keywords(game) == ["assassin"]


@pytest.mark.parametrize(("hand", "life"), [(3, 0), (2, 1)])
def test_flame_moon_crushes_without_a_burst(hand, life):
    game = use_arts("WX24-P1-003", make_ener(2) | {"hand": [RED] * hand}, {"life": [TRETT]})
    resolve_with(game, THIRD_OPTION, NO)
    assert (game.count_life(1), game.get_cards(1, "hand")) == (life, [])


def test_full_sprint_charges_plays_and_boosts():
    game = use_arts("WX24-P1-007", make_ener(2) | {"deck": [KUKRI] * 10})
    assert resolve_with(game, FIRST_OPTION, SECOND_OPTION).get_powers(0) == [8000] * 3
    assert advance_to(game, "lrig_attack", 5).get_powers(0) == [8000] * 3
    assert advance_to(game, "ener", 6).get_powers(0) == [3000] * 3


def test_full_sprint_grants_s_lancer_in_the_next_attack_phase():
    game = resolve_with(
        use_arts("WX24-P1-007", make_ener(2) | {"signi": [KUKRI]}), THIRD_OPTION, NO
    )
    assert get_keywords(game) == []
    assert get_keywords(advance_to(game, "pre_attack")) == ["s_lancer"]
    assert get_keywords(advance_to(game, "pre_attack", 6)) == []


def test_smoke_stop_stops_a_lrig():
    assert not get_attack_zones(advance_to(defend_with("WX24-P1-033"), "lrig_attack"))


@pytest.mark.parametrize(("signi", "zones"), [(STUDENT, [1, 2]), (KUKRI, [0, 1, 2])])
def test_sanctum_tower_needs_a_student(signi, zones):
    game = defend_with("WX25-CP1-036", {"signi": [signi]}, make_row())
    assert game.is_offered(THEIR_LRIG) == (signi == STUDENT)
    assert get_attack_zones(advance_to(game, "signi_attack")) == zones


@pytest.mark.parametrize(
    ("hand", "vanished"),
    [
        ([RED, BLUE], 1),
        ([RED, RED], 0),
        ([RED, SERVANT], 0),
        ([BLUE, WHITE], 0),
        (["WX24-P4-050", RED], 1),
        (["WX24-P4-050", SERVANT], 0),
        (["WX24-P4-050"], 0),
    ],
)
def test_fire_staff_vanishes_after_a_red_and_another_color(hand, vanished):
    game = resolve_with(use_arts("WX24-P4-028", {"hand": hand}, make_field(11000, 10000)))
    assert (game.count_cards(0, "hand"), game.count_cards(1, "ener"), game.get_powers(1)[0]) == (
        4,
        vanished,
        11000,
    )


@pytest.mark.parametrize(
    ("ability", "exceed", "zones"),
    [
        (0, 1, {"trash": [RED, BLUE]}),
        (1, 1, {"field": [KUKRI], "ener": [RED, RED, BLUE, FLAMBER]}),
        (2, 2, {"life": [FILLER] * 2}),
    ],
)
def test_flame_sword_dance_grants_three_actions(ability, exceed, zones):
    me = make_used_arts(4) | {"lrig": STACK[1:], "ener": [RED]}
    opponent = {"ener": [RED, RED, BLUE], "signi": [make_signi(13000), make_signi(12000, FLAMBER)]}
    game = use_arts("WX25-P1-003", me, opponent)
    game.play(game.get_moves("activate")[ability])
    resolve_with(game).assert_zones(1, **zones)
    assert game.count_cards(0, "lrig") == 4 - exceed


def test_flame_sword_dance_needs_four_arts():
    assert not use_arts(
        "WX25-P1-003", make_used_arts(3) | {"lrig": STACK, "ener": [RED]}
    ).get_moves("activate")


def test_ancient_blade_weakens_and_searches():
    weapon = "WX04-100"
    game = use_arts(
        "WX25-P1-043", {"deck": [RED, weapon, weapon, weapon, BLUE, FLAMBER]}, make_field(9000)
    )
    resolve_with(game, RED).assert_zones(0, trash=[RED], hand=[weapon] * 2)
    assert (game.get_powers(1)[0], game.get_cards(0, "deck")[0]) == (1000, FLAMBER)


@pytest.mark.parametrize(("arts", "hand", "life"), [(0, 0, 2), (4, 1, 3)])
def test_dancing_sword_replaces_signi_damage_with_discards(arts, hand, life):
    game = defend_with(
        "WX25-P2-006", make_ener(5) | make_used_arts(arts) | {"hand": [RED]}, make_row()
    )
    resolve_with(advance_to(game, "signi_attack").make_move("attack", zone=0))
    assert (game.count_cards(0, "hand"), game.count_life(0)) == (hand, 3)
    assert resolve_with(game.make_move("attack", zone=1)).count_life(0) == life
    assert (
        resolve_with(advance_to(game, "lrig_attack").make_move("attack")).count_life(0) == life - 1
    )


def test_dancing_sword_costs_three_less_for_an_arts():
    game = defend_with("WX25-P2-006", make_ener(2) | {"lrig_deck": ["WX25-P2-006", AVON]})
    resolve_with(game).assert_zones(0, ener=[], lrig_trash=["WX25-P2-006", AVON])


def test_high_speed_glide_negates_an_attack_and_recovers_ener():
    game = resolve_with(defend_with("WX25-P2-042", make_ener(5), make_row()))
    assert (game.count_cards(0, "hand"), game.count_cards(0, "ener")) == (3, 1)
    assert advance_to(game, "signi_attack").make_move("attack", zone=0).count_life(0) == 3
    assert game.make_move("attack", zone=1).count_life(0) == 2


@pytest.mark.parametrize(("signi", "ener"), [([RED], 0), ([BLUE, BLUE, RED], 2)])
def test_witch_hat_costs_less_for_each_blue_signi(signi, ener):
    game = resolve_with(
        defend_with("WX25-P3-043", make_ener(5) | {"signi": signi}, {"signi": [KUKRI]})
    )
    assert (game.count_cards(0, "ener"), game.get_cards(1, "deck")[-1]) == (ener, KUKRI)


def test_ancient_echo_needs_three_colors():
    me = make_lrigs(HANAYO_4, "WXDi-P02-025", "WXDi-P12-040") | make_ener(2) | {"signi": [KUKRI]}
    assert not can_use_piece("WXDi-P00-003", me | {"lrig": [TAMA_4]})
    game = resolve_with(use_arts("WXDi-P00-003", me, make_field(11000, 10000)))
    assert (game.get_powers(1), game.get_powers(0)[0], game.count_cards(0, "hand")) == (
        [11000, None, None],
        6000,
        2,
    )


def test_devil_summon_plays_two_different_levels():
    game = use_spell(
        "WX24-P1-085", {"ener": [SERVANT] * 2, "trash": [BLACK, BLACK, "WD05-012", CALIBURN]}
    )
    resolve_with(game, BLACK).assert_zones(0, field=[BLACK, "WD05-012"])


@pytest.mark.parametrize(("lrig", "power"), [(TAMA_4, 1000), (TAMA_3, 3000)])
def test_dark_penetrate_weakens_again_at_level_four(lrig, power):
    assert (
        resolve_with(
            use_spell("WX24-P4-089", {"lrig": [lrig], "ener": [BLACK]}, {"signi": [CALIBURN]})
        ).get_powers(1)[0]
        == power
    )


@pytest.mark.parametrize(
    ("signi", "power", "down"), [("WD09-008", 13000, [1]), ("WD09-014", 8000, [])]
)
def test_resonance_hoop_protects_a_resona_once(signi, power, down):
    lrig = {"lrig": ["WX13-007"], "signi": [KUKRI, signi]}
    game = use_spell(
        "WX25-P2-071", lrig, make_ener(10) | {"hand": ["WXDi-P00-066"] * 2, "signi": []}
    )
    assert game.get_powers(0)[:2] == [3000, power]
    resolve_with(advance_to(game, "main", 5).make_move("use", "WXDi-P00-066"), THEIR_LANE[1])
    assert (game.find_lanes(0, "down"), game.count_cards(0, "field")) == (down, 1 + len(down))
    resolve_with(game.make_move("use", "WXDi-P00-066"), *game.filter_offered(THEIR_LANE[1]))
    assert signi not in game.get_cards(0, "field")


def test_blue_opener_puts_level_two_under_the_deck():
    game = resolve_with(use_spell("WXDi-P00-066", make_ener(5), {"signi": [CALIBURN, FLAMBER]}))
    assert game.get_cards(1, "deck")[-1] == FLAMBER


@pytest.mark.parametrize(("response", "hand", "stack"), [(YES, 2, 1), (NO, 1, 5)])
def test_miracle_draw_takes_two_after_exceed(response, hand, stack):
    game = use_spell(
        "WXDi-P03-054", {"lrig": STACK, "ener": [WHITE], "deck": [*FIVE_CARDS, FLAMBER]}
    )
    resolve_with(game, response)
    assert (
        game.count_cards(0, "hand"),
        game.count_cards(0, "lrig"),
        game.get_cards(0, "deck")[0],
    ) == (hand, stack, FLAMBER)


@pytest.mark.parametrize(
    ("lane", "power", "charged"),
    [
        (RED, 3000, 1),
        ("WXDi-P05-034", 10000, 1),
        ({"card": RED, "under": [KUKRI]}, 3000, 0),
        (BLUE, 3000, 0),
    ],
)
def test_wild_ride_goes_under_a_red_signi(lane, power, charged):
    game = advance_to(use_spell("WXDi-P05-060", {"signi": [lane]}), "pre_attack")
    assert (game.get_powers(0)[0], game.count_cards(0, "ener"), game.count_cards(0, "trash")) == (
        power,
        charged,
        1 - charged,
    )
