"""WXDi-D03, the deck of No Limit."""

import pytest
from support.actions import FIRST_OPTION, MY_LANE, NO, SECOND_OPTION, THEIR_LANE, YES
from support.cards import (
    BLACK,
    BLUE,
    CALIBURN,
    FILLER,
    FIRE_PILLAR,
    FLAMBER,
    GET_BIBLE,
    IRON,
    KUKRI,
    SERVANT,
)
from support.scenario import Scenario, get_prompt
from support.setups import (
    attack_with,
    can_use_piece,
    grow_assist,
    grow_center,
    summon_signi,
    use_arts,
    use_life_burst,
    use_spell,
)
from support.sides import make_ener, make_field, make_lrigs, make_signi

from wixoss_env.engine.vocabulary import Prompt

HIRANA_2, HIRANA_3 = "WXDi-D03-003", "WXDi-D03-004"
AKINO_0, AKINO_1, AKINO_2 = "WXDi-D03-005", "WXDi-D03-006", "WXDi-D03-007"
REI_0, REI_1, REI_2 = "WXDi-D03-008", "WXDi-D03-009", "WXDi-D03-010"
GLORY_GROW, KAGUTSUCHI, ADAMANTHIA = "WXDi-D03-011", "WXDi-D03-015", "WXDi-D03-017"
TEAM = make_lrigs(HIRANA_3, AKINO_2, REI_2)
MIXED_TEAM = make_lrigs(HIRANA_3, AKINO_2, "WXDi-D01-010")


@pytest.mark.parametrize(
    ("lrigs", "blocker", "remaining"),
    [(TEAM, 5000, None), (TEAM, 6000, 6000), (MIXED_TEAM, 4000, 4000)],
)
def test_with_the_team_hirana_gives_a_signi_2000_power_while_it_attacks(lrigs, blocker, remaining):
    game = attack_with(KUKRI, lrigs | {"signi": [KUKRI, KUKRI]}, make_field(blocker))
    assert (game.get_powers(1)[0], game.get_powers(0)) == (remaining, [3000, 3000, None])


def test_hirana_enters_to_draw_then_charge():
    game = grow_center(HIRANA_3, make_ener(2) | {"lrig": [HIRANA_2], "deck": [IRON, BLACK, FILLER]})
    assert (game.get_cards(0, "hand"), game.get_cards(0, "ener")) == ([IRON], [BLACK])


def attack_with_hirana(lrigs, opponent):
    game = Scenario.create(lrigs, opponent)
    game.make_move("activate", HIRANA_3, ability=0)
    game.pass_until("lrig_attack")
    game.make_move("attack")
    return game


def test_once_a_game_hirana_may_down_two_level_2_lrigs_for_damage_before_her_own():
    game = attack_with_hirana(MIXED_TEAM, {"hand": [IRON]})
    game.choose(YES)
    game.resolve_choices()
    assert (game.count_life(1), [assist["down"] for assist in game.get_cards(0, "assists")]) == (
        1,
        [True] * 2,
    )
    game.pass_until_turn(6, "main")
    assert game.get_usable_abilities(HIRANA_3) == set()


@pytest.mark.parametrize(
    ("choices", "cloth", "retained"),
    [([YES], 2, []), ([NO, SERVANT], 2, []), ([NO, NO], 1, [SERVANT])],
)
def test_discarding_a_guard_stops_hiranas_extra_damage_but_not_her_attack(choices, cloth, retained):
    game = attack_with_hirana(TEAM, {"hand": [SERVANT]})
    game.choose(YES, AKINO_2, *choices)
    assert (game.count_life(1), game.get_cards(1, "hand")) == (cloth, retained)


def test_hiranas_extra_damage_wins_before_any_guard():
    game = attack_with_hirana(TEAM, {"life": [], "hand": [SERVANT]})
    game.choose(YES, AKINO_2)
    game.step(NO)
    assert game.winner == 0


@pytest.mark.parametrize("right", [REI_1, {"lrig": [REI_2], "down": True}])
def test_hirana_needs_two_up_lrigs_of_level_2(right):
    game = attack_with_hirana(make_lrigs(HIRANA_3, AKINO_2, right), None)
    assert (game.count_life(1), game.get_cards(0, "assists")[0]["down"]) == (2, False)


def test_akino_returns_a_signi_up_to_12000_and_stops_another():
    game = grow_assist(AKINO_2, AKINO_1, make_ener(5), make_field(12000, 13000, 30000), "defense")
    game.choose(FIRST_OPTION, THEIR_LANE[2])
    game.pass_until("signi_attack")
    assert (game.get_cards(1, "hand"), game.get_moves("attack")) == (
        [KUKRI],
        [{"do": "attack", "zone": 1}],
    )


def test_rei_draws_two():
    assert grow_assist(REI_1, REI_0).count_cards(0, "hand") == 2


@pytest.mark.parametrize(("hand", "discarded"), [([KUKRI, IRON, BLACK], 2), ([KUKRI], 1)])
def test_rei_draws_two_and_discards_two_at_random(hand, discarded):
    game = grow_assist(REI_2, REI_1, make_ener(1), {"hand": hand})
    assert (game.count_cards(0, "hand"), game.count_cards(1, "trash")) == (2, discarded)


@pytest.mark.parametrize(
    ("lrigs", "is_usable"),
    [(TEAM, True), (MIXED_TEAM, False), (make_lrigs(HIRANA_3, AKINO_0, REI_1), False)],
)
def test_glory_grow_needs_the_team_at_level_1_or_more(lrigs, is_usable):
    assert can_use_piece(GLORY_GROW, lrigs) == is_usable


def test_glory_grow_has_a_level_3_lrig_crush_two_unguarded_for_a_turn():
    game = use_arts(GLORY_GROW, TEAM, {"hand": [SERVANT]})
    game.pass_until("lrig_attack")
    game.make_move("attack")
    assert game.count_life(1) == 1
    game.pass_until_turn(6, "lrig_attack")
    game.make_move("attack")
    assert get_prompt(game) == Prompt.GUARD
    assert game.is_offered(SERVANT)


@pytest.mark.parametrize(("response", "cloth"), [(YES, 3), (NO, 2)])
def test_glory_grow_neither_doubles_hiranas_extra_damage_nor_forbids_the_discard(response, cloth):
    game = use_arts(GLORY_GROW, TEAM, {"hand": [SERVANT], "life": [FILLER] * 5})
    game.make_move("activate", HIRANA_3, ability=0)
    game.pass_until("lrig_attack")
    game.make_move("attack")
    game.choose(YES, AKINO_2, response)
    assert game.count_life(1) == cloth


def test_glory_grow_does_nothing_for_a_level_2_lrig():
    game = use_arts(GLORY_GROW, make_lrigs(HIRANA_2, AKINO_1, REI_1), {"hand": [SERVANT]})
    game.pass_until("lrig_attack")
    game.make_move("attack")
    game.choose(NO)
    assert game.count_life(1) == 2


@pytest.mark.parametrize(("card", "bound"), [("WXDi-D03-012", 3000), ("WXDi-D03-013", 5000)])
def test_the_small_signi_pay_one_to_vanish_a_small_signi(card, bound):
    game = summon_signi(card, {"ener": [BLUE]}, make_field(bound, bound + 1000))
    game.choose(YES)
    assert (game.get_powers(1), game.get_cards(1, "ener")) == ([None, bound + 1000, None], [KUKRI])
    assert game.get_cards(0, "ener") == []


def test_volcanics_life_burst_vanishes_up_to_8000():
    game = use_life_burst(
        "WXDi-D03-014", opponent={"signi": [make_signi(8000, down=True), make_signi(9000)]}
    )
    assert (game.get_powers(1), game.get_cards(1, "ener")) == ([None, 9000, None], [KUKRI])


@pytest.mark.parametrize(("turn_player", "gain"), [(0, 2000), (1, 0)])
def test_kagutsuchi_buffs_your_signi_in_your_turn(turn_player, gain):
    game = Scenario.create(
        {"signi": [KAGUTSUCHI, KUKRI]}, {"signi": [KUKRI]}, turn_player=turn_player
    )
    assert (game.get_powers(0), game.get_powers(1)[0]) == ([10000 + gain, 3000 + gain, None], 3000)


def test_kagutsuchi_discards_two_to_place_a_level_3_which_may_be_one_of_them():
    game = summon_signi(KAGUTSUCHI, {"hand": [CALIBURN, FLAMBER], "trash": ["WD01-009"]})
    game.choose(YES)
    game.resolve_choices()
    assert (game.get_lane_cards(0), game.get_cards(0, "hand")) == ([KAGUTSUCHI, CALIBURN, None], [])


@pytest.mark.parametrize(
    ("choices", "hand", "placed"),
    [([FIRST_OPTION], [IRON], None), ([SECOND_OPTION, MY_LANE[0]], [], IRON)],
)
def test_kagutsuchis_life_burst_recovers_or_places_a_signi_without_guard(choices, hand, placed):
    game = use_life_burst(KAGUTSUCHI, {"trash": [SERVANT, IRON, GET_BIBLE]})
    game.choose(*choices)
    assert (game.get_cards(0, "hand"), game.get_lane_cards(0)[0]) == (hand, placed)


def test_letti_pays_two_to_recover_a_red_level_1():
    game = summon_signi(
        "WXDi-D03-016", make_ener(2) | {"trash": [IRON, KUKRI, "WXDi-D03-014", FIRE_PILLAR]}
    )
    game.choose(YES)
    assert (game.get_cards(0, "hand"), game.get_cards(0, "ener")) == ([IRON], [])


@pytest.mark.parametrize(
    ("top", "responses", "cloth", "retained"),
    [(CALIBURN, [YES], 2, 0), (CALIBURN, [NO], 3, 2), (FLAMBER, [], 3, 2), ("WD01-009", [], 3, 2)],
)
def test_adamanthia_may_pay_two_for_assassin_on_revealing_a_level_3(
    top, responses, cloth, retained
):
    game = attack_with(ADAMANTHIA, {"ener": [IRON] * 2, "deck": [top, FILLER]}, make_field(3000))
    game.choose(*responses)
    assert (game.count_life(1), game.count_cards(0, "ener"), game.count_cards(1, "ener")) == (
        cloth,
        retained,
        1,
    )
    assert game.position(viewer=1)["players"][0]["deck"] == [top, None]


@pytest.mark.parametrize(
    ("lrigs", "bound"), [(MIXED_TEAM, 8000), (make_lrigs(HIRANA_2, AKINO_0, REI_0), 10000)]
)
def test_deafening_inferno_has_a_higher_bound_with_the_team(lrigs, bound):
    game = use_spell("WXDi-D03-021", lrigs | make_ener(1), make_field(bound, bound + 1000))
    assert (game.get_powers(1), game.get_cards(1, "ener")) == ([None, bound + 1000, None], [KUKRI])
