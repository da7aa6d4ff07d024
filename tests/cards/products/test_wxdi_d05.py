"""The cards of WXDi-D05, each as its Japanese text has it."""

import pytest
from support.actions import FIRST_OPTION, MY_LANE, NO, SECOND_OPTION, THEIR_LANE, YES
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
    TAMA_4,
    WHITE,
)
from support.scenario import Scenario
from support.setups import (
    attack_with,
    grow_center,
    grow_in_team,
    summon_signi,
    use_arts,
    use_life_burst,
    use_spell,
)
from support.sides import make_field, make_mixed_team, make_signi, make_team

TAMAGO, DIRTY, CHOPPER = "WXDi-D05-004", "WXDi-D05-006", "WXDi-D05-007"
CRESCENDO, REPEAT, DESTRUCTION = "WXDi-D05-009", "WXDi-D05-010", "WXDi-D05-011"
SHARKSPEARE, CURSON, CARMILLA = "WXDi-D05-012", "WXDi-D05-013", "WXDi-D05-014"
HOOK, SHIMPACHI, GIACOBINIDS = "WXDi-D05-015", "WXDi-D05-016", "WXDi-D05-017"
RANDOM_DRAIN = "WXDi-D05-021"

BAPHOMET = "WXDi-D07-014"  # 3000, or 7000 by a Const with 5 cards in the trash.
CALAMITY = "WXDi-D07-022"  # Red and black: vanishes up to 12000, and mills either deck.
TWO_CARDS = {"hand": [KUKRI, IRON]}


def test_tamago_draws_and_has_the_opponent_choose_a_discard():
    game = grow_center(TAMAGO, make_team("D05", center=2) | {"ener": [BLUE] * 2}, TWO_CARDS)
    assert game.to_move == 1
    game.choose(IRON)
    assert (game.get_side(0)["hand"], game.get_side(1)["hand"]) == ([FILLER], [KUKRI])


def test_tamago_does_neither_without_her_team():
    game = grow_center(TAMAGO, make_mixed_team("D05", center=2) | {"ener": [BLUE] * 2}, TWO_CARDS)
    assert (game.is_resolved(), game.get_side(0)["hand"]) == (True, [])


@pytest.mark.parametrize(
    ("left", "right", "drawn", "discarded"),
    [(1, 0, 0, 0), (1, 1, 1, 0), (2, 1, 1, 0), (2, 2, 1, 1)],
)
def test_tamago_accumulates_cards_to_draw_at_five_and_force_a_discard_at_seven(
    left, right, drawn, discarded
):
    game = Scenario.create(make_team("D05", left=left, right=right), {"hand": [KUKRI]})
    game.make_move("activate", TAMAGO, ability=0)
    assert (len(game.get_side(0)["lrig"]), game.get_moves("activate")) == (4 + left + right, [])
    game.pass_until("lrig_attack")
    game.make_move("attack")
    assert (len(game.get_side(0)["hand"]), len(game.get_side(1)["trash"])) == (drawn, discarded)


def test_dirty_reveals_a_white_and_a_blue_signi_of_the_top_seven():
    deck = [KUKRI, GET_BIBLE, IRON, IRON, IRON, FLAMBER, BLUE, CALIBURN]
    game = grow_in_team(DIRTY, {"deck": deck})
    assert game.filter_offered(*deck) == [KUKRI, FLAMBER]
    game.choose(FLAMBER, BLUE)
    assert game.position(1)["players"][0]["hand"] == [FLAMBER, BLUE]
    assert game.get_side(0)["deck"][0] == CALIBURN


def test_dirty_takes_two_white_and_blue_signi_as_one_of_each():
    procyon, sirius = "WXDi-D05-018", "WXDi-D05-019"
    game = grow_in_team(DIRTY, {"deck": [procyon, sirius, IRON]})
    game.choose(procyon, sirius)
    game.assert_zones(0, hand=[procyon, sirius])


def test_chopper_places_a_signi_of_the_top_five_without_its_enter_ability():
    deck = [GET_BIBLE] * 4 + [CARMILLA, IRON]
    game = grow_in_team(CHOPPER, {"deck": deck}, {"signi": [KUKRI]}, step="defense")
    assert game.filter_offered(*deck) == [CARMILLA]
    game.choose(CARMILLA, MY_LANE[1])
    assert (game.get_lane_cards(0)[1], game.get_lane(1, 0)["frozen"]) == (CARMILLA, False)
    assert game.get_side(0)["deck"] == [IRON] + [GET_BIBLE] * 4


@pytest.mark.parametrize("card", [CRESCENDO, "WXDi-D08-009"])
def test_a_green_assist_charges_two(card):
    grow_in_team(card).assert_zones(0, ener=[FILLER] * 2)


def test_repeat_takes_a_signi_from_the_ener_and_vanishes_one_of_10000_or_more():
    game = grow_in_team(
        REPEAT, {"ener": [RED, FLAMBER, GET_BIBLE]}, make_field(10000, 9000), "defense"
    )
    game.choose(RED, FIRST_OPTION)
    game.assert_zones(0, hand=[FLAMBER], ener=[GET_BIBLE])
    assert game.get_powers(1) == [None, 9000, None]


@pytest.mark.parametrize(
    ("center", "modes"),
    [
        (TAMA_2, [FIRST_OPTION, FIRST_OPTION]),
        (TAMA_4, [SECOND_OPTION, FIRST_OPTION, SECOND_OPTION, SECOND_OPTION]),
    ],
)
def test_destruction_draws_or_forces_a_discard_for_each_level_of_the_opposing_center(center, modes):
    opponent = {"lrig": [center], "hand": [KUKRI, IRON, BLUE, BLACK]}
    game = use_arts(DESTRUCTION, make_team("D05"), opponent)
    game.pass_until("lrig_attack")
    game.make_move("attack")
    game.choose(SECOND_OPTION, *modes)
    assert (game.is_resolved(), game.count_life(1)) == (True, 2)
    assert len(game.get_side(0)["hand"]) == modes.count(FIRST_OPTION)
    assert len(game.get_side(1)["trash"]) == modes.count(SECOND_OPTION)


def mill_with_sharkspeare(trashed):
    me = {"signi": [SHARKSPEARE], "trash": [KUKRI] * trashed, "ener": [BLACK, RED]}
    game = Scenario.create(me | {"deck": [IRON, IRON, CURSON, FILLER]})
    game.make_move("activate", SHARKSPEARE, zone=0, ability=0)
    assert (game.get_down_flags(0)[0], game.get_side(0)["deck"]) == (True, [FILLER])
    return game


def test_at_twenty_cards_sharkspeare_recovers_a_devil_even_one_just_milled_or_paid():
    game = mill_with_sharkspeare(17)
    game.choose(YES)
    assert game.filter_offered(KUKRI, CURSON, BLACK) == [CURSON, BLACK]
    game.choose(CURSON)
    game.assert_zones(0, hand=[CURSON], ener=[])


def test_at_nineteen_cards_sharkspeare_only_mills():
    assert mill_with_sharkspeare(16).is_resolved()


SILENCEABLE = {"signi": [BAPHOMET, BAPHOMET], "trash": [KUKRI] * 5}


def test_curson_removes_the_abilities_of_all_opposing_signi_for_the_turn_when_you_mill():
    game = summon_signi(BAPHOMET, {"signi": [None, CURSON], "trash": [KUKRI] * 5}, SILENCEABLE)
    assert (game.get_powers(0)[0], game.get_powers(1)) == (7000, [3000, 3000, None])
    game.pass_until("ener")
    assert game.get_powers(1) == [7000, 7000, None]


def test_two_cursons_trigger_on_fourteen_milled_cards_once_each():
    me = {"lrig": ["WD05-001"], "signi": [None, CURSON, CURSON]}
    game = summon_signi("WD05-009", me, SILENCEABLE)
    game.choose(FIRST_OPTION)
    assert (game.over, game.is_resolved(), game.get_powers(1)) == (False, True, [3000, 3000, None])


def test_curson_also_triggers_on_your_milling_the_opponents_deck():
    game = use_spell(CALAMITY, {"signi": [CURSON], "ener": [RED, BLACK]}, SILENCEABLE)
    game.choose(THEIR_LANE[0], SECOND_OPTION)
    assert game.get_powers(1) == [None, 3000, None]


def test_curson_ignores_other_cards_reaching_the_trash():
    game = Scenario.create({"signi": [CURSON, KUKRI]}, SILENCEABLE)
    game.make_move("remove", zones=[1])
    assert game.get_powers(1) == [7000, 7000, None]


def test_curson_ignores_your_milling_in_the_opponents_turn():
    game = use_life_burst(CALAMITY, {"signi": [CURSON]}, SILENCEABLE)
    game.choose(SECOND_OPTION, FIRST_OPTION)
    assert (len(game.get_side(0)["trash"]), game.get_powers(1)) == (4, [7000, 7000, None])


def test_the_burst_of_curson_stops_an_attacker_and_draws():
    game = Scenario.create(
        {"signi": [KUKRI, IRON, FLAMBER]}, {"life": [CURSON]}, step="signi_attack"
    )
    game.make_move("attack", zone=0)
    game.choose(YES, IRON)
    assert (game.get_moves("attack"), game.get_side(1)["hand"]) == (
        [{"do": "attack", "zone": 2}],
        [FILLER],
    )


def test_carmilla_freezes_a_signi_without_downing_it_and_mills_two():
    game = summon_signi(CARMILLA, opponent={"signi": [KUKRI]})
    assert (game.get_lane(1, 0)["frozen"], game.get_down_flags(1)[0]) == (True, False)
    game.assert_zones(0, trash=[FILLER] * 2)


def test_carmilla_mills_with_nothing_to_freeze():
    summon_signi(CARMILLA).assert_zones(0, trash=[FILLER] * 2)


@pytest.mark.parametrize(("trashed", "remaining"), [(20, HOOK), (19, None)])
def test_at_twenty_cards_hook_is_not_vanished_by_an_opposing_effect(trashed, remaining):
    game = use_spell(
        CALAMITY, {"ener": [RED, BLACK]}, {"signi": [HOOK], "trash": [KUKRI] * trashed}
    )
    game.choose(FIRST_OPTION)
    assert (game.get_lane_cards(1)[0], len(game.get_side(1)["trash"])) == (remaining, trashed)


def test_hook_is_still_vanished_at_zero_power():
    opponent = {"signi": [HOOK], "trash": [KUKRI] * 20}
    game = grow_in_team("WXDi-D07-010", {"ener": [RED]}, opponent)
    game.choose(FIRST_OPTION)
    game.assert_zones(1, ener=[HOOK])


def test_hook_vanished_in_battle_shuffles_five_signi_without_guard_into_the_deck():
    others = [SERVANT] * 5 + [GET_BIBLE] * 10
    game = attack_with(make_signi(12000), opponent={"signi": [HOOK], "trash": [KUKRI] * 5 + others})
    game.assert_zones(1, ener=[HOOK], trash=others, deck=[FILLER] * 10 + [KUKRI] * 5)
    assert game.position(1)["players"][1]["deck"] == [None] * 15


def test_hook_returns_none_of_four_signi():
    game = attack_with(
        make_signi(12000), opponent={"signi": [HOOK], "trash": [KUKRI] * 4 + [SERVANT]}
    )
    game.assert_zones(1, ener=[HOOK], deck=[FILLER] * 10)


def test_the_burst_of_hook_downs_freezes_and_draws():
    game = use_life_burst(HOOK, opponent={"signi": [KUKRI]})
    assert (game.get_down_flags(1)[0], game.get_lane(1, 0)["frozen"]) == (True, True)
    game.assert_zones(0, hand=[FILLER])


def test_shimpachi_draws_for_one_blue():
    game = summon_signi(SHIMPACHI, {"ener": [BLUE, WHITE]})
    game.choose(YES)
    game.assert_zones(0, hand=[FILLER], ener=[WHITE])


@pytest.mark.parametrize(("hand", "remaining"), [(6, None), (5, CALIBURN)])
def test_once_a_turn_shimpachi_vanishes_with_four_cards_more_in_hand(hand, remaining):
    me = {"signi": [SHIMPACHI], "ener": [BLUE] * 6, "hand": [KUKRI] * hand}
    game = Scenario.create(me, TWO_CARDS | {"signi": [CALIBURN]})
    game.make_move("activate", SHIMPACHI, zone=0, ability=0)
    assert (game.get_lane_cards(1)[0], game.get_moves("activate")) == (remaining, [])
    game.assert_zones(0, ener=[BLUE] * 3)


def test_the_burst_of_shimpachi_draws_and_has_the_opponent_choose_a_discard():
    game = use_life_burst(SHIMPACHI, opponent=TWO_CARDS)
    assert game.to_move == 1
    game.choose(IRON)
    assert (game.get_side(0)["hand"], game.get_side(1)["hand"]) == ([FILLER], [KUKRI])


def attack_with_giacobinids(*signi):
    game = Scenario.create({"signi": [GIACOBINIDS], "ener": [BLUE, BLUE, RED]}, {"signi": signi})
    game.make_move("pass")
    return game


@pytest.mark.parametrize(("response", "ener", "life_left"), [(YES, 0, 2), (NO, 3, 3)])
def test_giacobinids_may_pay_for_assassin_against_a_frozen_signi(response, ener, life_left):
    game = attack_with_giacobinids({"card": KUKRI, "frozen": True})
    game.choose(response)
    game.pass_until("signi_attack")
    game.make_move("attack", zone=0)
    assert (len(game.get_side(0)["ener"]), game.count_life(1)) == (ener, life_left)


def test_giacobinids_ignores_a_frozen_signi_in_another_lane():
    assert attack_with_giacobinids(KUKRI, {"card": KUKRI, "frozen": True}).is_resolved()


def test_random_drain_draws_and_has_the_opponent_choose_a_discard():
    game = use_spell(RANDOM_DRAIN, make_mixed_team("D05") | {"ener": [BLUE]}, TWO_CARDS)
    assert game.to_move == 1
    game.choose(IRON)
    assert (game.get_side(0)["hand"], game.get_side(1)["hand"]) == ([FILLER], [KUKRI])


def test_with_its_team_random_drain_picks_the_discard_at_random():
    game = use_spell(RANDOM_DRAIN, make_team("D05") | {"ener": [BLUE]}, TWO_CARDS)
    assert (game.is_resolved(), game.get_side(0)["hand"], len(game.get_side(1)["hand"])) == (
        True,
        [FILLER],
        1,
    )


def test_the_burst_of_random_drain_downs_freezes_and_has_the_opponent_discard():
    game = use_life_burst(RANDOM_DRAIN, opponent=TWO_CARDS | {"signi": [FLAMBER]})
    assert game.to_move == 1
    game.choose(IRON)
    assert (game.get_down_flags(1)[0], game.get_lane(1, 0)["frozen"]) == (True, True)
    game.assert_zones(1, hand=[KUKRI])
