"""The cards of WXDi-D08, each as its Japanese text has it."""

import pytest
from support.actions import FIRST_OPTION, MY_LANE, NO, SECOND_OPTION, YES
from support.cards import (
    BLACK,
    BLUE,
    CALIBURN,
    FILLER,
    FLAMBER,
    GET_BIBLE,
    IRON,
    KUKRI,
    RED,
    SERVANT,
    TAMA_2,
    TAMA_3,
    WHITE,
)
from support.scenario import Scenario, get_prompt
from support.setups import (
    attack_with,
    grow_center,
    grow_in_team,
    summon_signi,
    use_arts,
    use_life_burst,
    use_spell,
)
from support.sides import make_field, make_team

from wixoss_env.engine.vocabulary import Prompt

TAMA, CAMELLIA, ORCHID = "WXDi-D08-004", "WXDi-D08-006", "WXDi-D08-007"
REINFORCEMENT, GO_TO_THE_TOP, CURIOSITY = "WXDi-D08-010", "WXDi-D08-011", "WXDi-D08-012"
AGLAEA, HANIEL, BOW = "WXDi-D08-013", "WXDi-D08-014", "WXDi-D08-017"
ARC_ATHENA, BIG_BIBLE, ARCGWYN = "WXDi-D08-019", "WXDi-D08-022", "WXDi-D08-023"

DOWN = {"card": KUKRI, "down": True}


def test_tama_takes_any_two_of_the_top_four_unseen_and_orders_the_rest_at_the_bottom():
    deck = [FLAMBER, GET_BIBLE, IRON, BLACK, BLUE]
    game = grow_center(TAMA, {"lrig": [TAMA_2], "ener": [WHITE] * 2, "deck": deck})
    assert game.filter_offered(*deck) == deck[:4]
    game.choose(GET_BIBLE, IRON, BLACK)
    assert (game.get_side(0)["hand"], game.get_side(0)["deck"]) == (
        [GET_BIBLE, IRON],
        [BLUE, BLACK, FLAMBER],
    )
    assert game.position(1)["players"][0]["hand"] == [None] * 2


def attack_with_tama(signi, ener):
    game = Scenario.create({"lrig": [TAMA], "signi": signi, "ener": ener}, step="lrig_attack")
    game.make_move("attack")
    return game


def test_tama_downs_two_signi_and_pays_to_attack_a_second_time():
    game = attack_with_tama([KUKRI, IRON, BLUE], [WHITE] * 4)
    game.choose(YES, KUKRI, BLUE)
    assert (game.get_down_flags(0), game.get_side(0)["ener"]) == ([True, False, True], [WHITE] * 2)
    game.make_move("attack")
    assert (game.count_life(1), game.get_moves("attack")) == (1, [])


@pytest.mark.parametrize(
    ("signi", "ener"),
    [([KUKRI, DOWN], [WHITE] * 2), ([KUKRI] * 2, [RED] * 2), ([KUKRI] * 2, [WHITE])],
)
def test_tama_needs_all_of_her_cost(signi, ener):
    game = attack_with_tama(signi, ener)
    assert (game.is_resolved(), game.get_moves("attack")) == (True, [])


def test_once_a_game_tama_ups_all_her_signi_as_she_attacks_in_time_to_down_two():
    game = Scenario.create(
        {"lrig": [TAMA], "signi": [DOWN] * 3, "ener": [WHITE] * 2}, {"signi": [DOWN]}
    )
    game.make_move("activate", TAMA, ability=0)
    assert not game.get_moves("activate")
    game.pass_until("lrig_attack")
    game.make_move("attack")
    assert get_prompt(game) == Prompt.TRIGGER_ORDER
    game.choose(SECOND_OPTION, YES, MY_LANE[0], MY_LANE[1])
    game.make_move("attack")
    assert (game.count_life(1), game.get_down_flags(0), game.get_down_flags(1)[0]) == (
        1,
        [True, True, False],
        True,
    )


def test_tama_loses_her_abilities_before_either_attack_deals_damage():
    me = {"lrig": [TAMA], "lrig_keywords": ["double_crush"], "signi": [KUKRI] * 2}
    game = Scenario.create(me | {"ener": [WHITE] * 2}, step="lrig_attack")
    game.make_move("attack")
    game.choose(YES)
    game.resolve_choices()
    game.make_move("attack")
    assert game.count_life(1) == 1


def test_camellia_vanishes_up_to_8000_then_draws_and_discards():
    game = grow_in_team(CAMELLIA, {"hand": [IRON]}, make_field(8000, 9000))
    game.choose(IRON)
    assert game.get_powers(1) == [None, 9000, None]
    game.assert_zones(0, hand=[FILLER], trash=[IRON])


def test_camellia_draws_and_discards_with_nothing_to_vanish():
    grow_in_team(CAMELLIA).assert_zones(0, hand=[], trash=[FILLER])


def test_orchid_vanishes_any_signi_and_pays_to_trash_ener_of_no_color_of_their_center():
    ener = [WHITE, "WXDi-D05-018", BLUE, SERVANT]
    game = grow_in_team(ORCHID, {"ener": [RED] * 3}, {"signi": [CALIBURN], "ener": ener}, "defense")
    game.choose(FIRST_OPTION, YES)
    assert game.filter_offered(*ener) == [BLUE, SERVANT]
    game.choose(SERVANT)
    game.assert_zones(1, ener=[*ener[:3], CALIBURN], trash=[SERVANT])
    game.assert_zones(0, ener=[])


def test_reinforcement_prevents_the_whole_of_the_next_damage_only():
    attackers = {"signi": [{"card": KUKRI, "keywords": ["double_crush"]}, KUKRI]}
    game = grow_in_team(REINFORCEMENT, {"ener": [RED]}, attackers, "defense")
    game.choose(FIRST_OPTION)
    game.pass_until("signi_attack")
    for attacker, life_left in enumerate([3, 2]):
        game.make_move("attack", zone=attacker)
        assert game.count_life(0) == life_left


def test_reinforcement_pays_two_to_give_5000_to_the_signi_that_you_have_now():
    me = {"ener": [RED] * 3, "signi": [KUKRI, FLAMBER], "hand": [KUKRI]}
    game = grow_in_team(REINFORCEMENT, me, {"signi": [KUKRI]})
    game.choose(FIRST_OPTION, YES)
    game.make_move("summon", KUKRI, zone=2)
    assert (game.get_powers(0), game.get_powers(1)[0]) == ([8000, 12000, 3000], 3000)
    game.assert_zones(0, ener=[])


@pytest.mark.parametrize(
    ("deck", "is_usable"), [("D08", True), ("D04", True), ("D05", False), ("D07", False)]
)
def test_go_to_the_top_needs_a_white_and_a_red_lrig(deck, is_usable):
    game = Scenario.create(make_team(deck) | {"lrig_deck": [GO_TO_THE_TOP], "ener": [BLUE] * 3})
    assert (GO_TO_THE_TOP in game.get_playable_cards("use")) == is_usable


def use_go_to_the_top(center, ener):
    me = make_team("D08") | {"ener": [BLUE] * 3, "deck": [GET_BIBLE, FILLER, IRON]}
    game = use_arts(GO_TO_THE_TOP, me, {"lrig": [center], "ener": ener})
    assert game.filter_offered(GET_BIBLE, IRON) == [IRON]
    game.choose(IRON)
    assert game.position(1)["players"][0]["hand"] == [IRON]
    return game


def test_go_to_the_top_searches_and_has_a_level_3_opponent_choose_three_ener_to_trash():
    game = use_go_to_the_top(TAMA_3, [WHITE, RED, BLUE, BLACK])
    assert game.to_move == 1
    game.choose(WHITE, RED, BLACK)
    game.assert_zones(1, ener=[BLUE])


@pytest.mark.parametrize(("center", "remaining"), [(TAMA_3, []), (TAMA_2, [WHITE] * 2)])
def test_go_to_the_top_trashes_all_of_two_ener_but_none_below_level_3(center, remaining):
    use_go_to_the_top(center, [WHITE] * 2).assert_zones(1, ener=remaining)


@pytest.mark.parametrize(("response", "zone", "exceeded"), [(NO, "ener", 0), (YES, "excluded", 4)])
def test_burning_curiosity_vanishes_or_for_exceed_4_excludes(response, zone, exceeded):
    game = use_arts(CURIOSITY, make_team("D08", right=0) | {"ener": [RED]}, {"signi": [CALIBURN]})
    game.choose(response)
    game.resolve_choices()
    assert (game.get_side(1)[zone], len(game.get_side(0)["lrig_trash"])) == ([CALIBURN], exceeded)


def test_burning_curiosity_cannot_exceed_with_three_cards():
    me = make_team("D08", left=0, right=0) | {"ener": [RED]}
    use_arts(CURIOSITY, me, {"signi": [CALIBURN]}).assert_zones(1, ener=[CALIBURN])


def test_aglaea_attacks_and_may_discard_two_angels_to_draw_three():
    game = attack_with(AGLAEA, {"hand": [HANIEL, HANIEL, KUKRI]})
    game.choose(YES)
    game.assert_zones(0, hand=[KUKRI] + [FILLER] * 3, trash=[HANIEL] * 2)


def test_aglaea_cannot_pay_with_one_angel():
    assert attack_with(AGLAEA, {"hand": [HANIEL, KUKRI]}).is_resolved()


@pytest.mark.parametrize(
    ("card", "ener", "choice"), [(HANIEL, RED, [FLAMBER]), (ARCGWYN, WHITE, [FLAMBER, CALIBURN])]
)
def test_an_angel_pays_one_to_reveal_and_take_a_signi_of_the_top_three(card, ener, choice):
    deck = [FLAMBER, GET_BIBLE, CALIBURN, BLUE]
    game = summon_signi(card, {"ener": [ener], "deck": deck})
    game.choose(YES)
    assert game.filter_offered(*deck) == choice
    game.choose(FLAMBER, CALIBURN)
    assert game.position(1)["players"][0]["hand"] == [FLAMBER]
    assert (game.get_side(0)["deck"], game.get_side(0)["ener"]) == ([BLUE, CALIBURN, GET_BIBLE], [])


def test_the_burst_of_bow_returns_a_signi_of_up_to_8000():
    game = use_life_burst(BOW, opponent=make_field(8000, 9000))
    assert (game.get_powers(1), game.get_side(1)["hand"]) == ([None, 9000, None], [KUKRI])


@pytest.mark.parametrize(("ally", "stays_down"), [(BOW, False), (HANIEL, True)])
def test_arc_athena_downs_to_return_up_to_8000_and_ups_beside_an_arm(ally, stays_down):
    game = Scenario.create({"signi": [ARC_ATHENA, ally], "ener": [WHITE]}, make_field(8000, 9000))
    game.make_move("activate", ARC_ATHENA, zone=0, ability=0)
    assert (game.get_powers(1), game.get_side(1)["hand"]) == ([None, 9000, None], [KUKRI])
    assert (game.get_down_flags(0)[0], game.get_side(0)["ener"]) == (True, [])
    game.make_move("pass")
    assert game.get_down_flags(0)[0] == stays_down


def test_arc_athena_stays_down_in_the_opponents_attack_phase():
    game = Scenario.create({"signi": [{"card": ARC_ATHENA, "down": True}, BOW]}, turn_player=1)
    game.make_move("pass")
    assert game.get_down_flags(0)[0]


@pytest.mark.parametrize(("card", "mode"), [(BIG_BIBLE, []), (ARCGWYN, [FIRST_OPTION])])
def test_a_white_burst_returns_an_up_signi(card, mode):
    game = use_life_burst(card, opponent={"signi": [CALIBURN, DOWN]})
    game.choose(*mode)
    assert (game.get_lane_cards(1), game.get_side(1)["hand"]) == ([None, KUKRI, None], [CALIBURN])


def test_arcgwyn_has_shadow_in_the_opponents_turn_only():
    game = use_spell("WXDi-D06-021", {"ener": [BLACK]}, {"signi": [ARCGWYN]})
    assert game.get_powers(1)[0] == 12000
    assert use_life_burst(BIG_BIBLE, opponent={"signi": [ARCGWYN]}).get_lane_cards(1)[0] is None
