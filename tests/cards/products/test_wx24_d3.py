"""WX24-D3, the blue deck."""

import pytest
from support.actions import FIRST_OPTION, NO, SECOND_OPTION, THEIR_LANE, THEIR_LRIG, YES
from support.cards import BLACK, BLUE, FILLER, IRON, KUKRI, TOO_BAD
from support.scenario import Scenario
from support.setups import (
    defend_with,
    start_attack_phase,
    summon_signi,
    use_arts,
    use_life_burst,
    use_spell,
)
from support.sides import make_ener, make_field, make_used_arts

PIRULUK, RMINE, TOO_BADLY = "WX24-D3-04", "WX24-D3-20", "WX24-D3-25"
THREE_CARDS = {"hand": [KUKRI, IRON, BLACK]}


def test_piruluk_exchanges_blue_signi_for_random_discards_twice_a_turn():
    game = Scenario.create({"lrig": [PIRULUK], "hand": [BLUE] * 3}, THREE_CARDS)
    game.make_move("activate", PIRULUK, ability=0)
    game.make_move("activate", PIRULUK, ability=0)
    assert (game.get_cards(0, "trash"), game.count_cards(1, "trash")) == ([BLUE] * 2, 2)
    assert game.get_usable_abilities(PIRULUK) == {1}


def test_piruluk_cannot_pay_with_a_red_signi_or_a_blue_spell():
    game = Scenario.create({"lrig": [PIRULUK], "hand": [IRON, TOO_BAD]}, THREE_CARDS)
    assert game.get_usable_abilities(PIRULUK) == {1}


def test_piruluk_freezes_a_lrig_and_a_signi_once_a_game():
    opponent = {"lrig_down": True, "signi": [{"card": KUKRI, "down": True}] * 2}
    game = Scenario.create({"lrig": [PIRULUK]}, opponent)
    game.make_move("activate", PIRULUK, ability=1)
    game.choose(THEIR_LANE[1])
    game.pass_until_turn(5, "main")
    assert (game.get_cards(1, "lrig_down"), game.get_down_flags(1)) == (True, [False, True, None])
    game.pass_until_turn(6, "main")
    assert game.get_usable_abilities(PIRULUK) == set()


def test_piruluk_freezes_the_lrig_although_there_is_no_signi():
    game = Scenario.create({"lrig": [PIRULUK]})
    game.make_move("activate", PIRULUK, ability=1)
    assert (game.get_cards(1, "lrig_frozen"), game.get_cards(1, "lrig_down")) == (True, False)


@pytest.mark.parametrize(("field", "bottom"), [(make_field(30000), KUKRI), ({}, FILLER)])
def test_cool_slap_bottom_decks_a_signi_and_discards_at_random_with_or_without_one(field, bottom):
    game = use_arts("WX24-D3-05", make_ener(1), field | THREE_CARDS)
    assert (game.get_lane_cards(1)[0], game.get_cards(1, "deck")[-1]) == (None, bottom)
    assert (game.count_cards(1, "hand"), game.count_cards(1, "trash")) == (2, 1)


def test_dont_move_on_downs_two_among_the_lrig_and_signi():
    game = defend_with("WX24-D3-08", make_ener(4), make_field(30000, 3000))
    game.choose(THEIR_LANE[0], THEIR_LRIG)
    assert (game.get_down_flags(1), game.get_cards(1, "lrig_down")) == ([True, False, None], True)


@pytest.mark.parametrize(("hand", "remaining"), [(3, 7000), (2, 5000)])
def test_juvenile_discards_a_blue_card_to_weaken_and_more_against_a_small_hand(hand, remaining):
    opponent = make_field(10000) | {"hand": [FILLER] * hand}
    game = summon_signi("WX24-D3-15", {"hand": [TOO_BAD, IRON]}, opponent)
    game.choose(YES)
    assert (game.get_powers(1)[0], game.get_cards(0, "trash")) == (remaining, [TOO_BAD])


@pytest.mark.parametrize(("hand", "bound"), [(3, 8000), (2, 10000)])
def test_dress_downs_to_sink_a_signi_and_has_a_higher_bound_against_a_small_hand(hand, bound):
    opponent = make_field(bound, bound + 1000) | {"hand": [FILLER] * hand}
    game = Scenario.create(make_ener(2) | {"signi": ["WX24-D3-19"]}, opponent)
    game.make_move("activate", "WX24-D3-19", zone=0, ability=0)
    assert (game.get_powers(1), game.get_cards(1, "deck")[-1]) == (
        [None, bound + 1000, None],
        KUKRI,
    )
    assert (game.get_down_flags(0)[0], game.get_cards(0, "ener")) == (True, [])


def test_rmine_has_the_opponent_choose_a_discard_in_your_attack_phase_only():
    game = start_attack_phase(make_used_arts(4) | {"signi": [RMINE]}, THREE_CARDS)
    assert game.to_move == 1
    game.choose(IRON)
    game.pass_until_turn(5, "signi_attack")
    assert (game.get_cards(1, "trash"), game.get_cards(0, "trash")) == ([IRON], [])


def test_after_five_arts_rmine_discards_at_random():
    game = start_attack_phase(make_used_arts(5) | {"signi": [RMINE]}, THREE_CARDS)
    assert (game.to_move, game.count_cards(1, "hand"), game.count_cards(1, "trash")) == (0, 2, 1)


@pytest.mark.parametrize(
    ("choices", "downed", "drawn"),
    [
        ([FIRST_OPTION, THEIR_LANE[0], THEIR_LANE[2]], [True, False, True], 0),
        ([FIRST_OPTION, THEIR_LANE[1], NO], [False, True, False], 0),
        ([SECOND_OPTION], [False] * 3, 1),
    ],
)
def test_rmines_life_burst_downs_up_to_two_or_draws(choices, downed, drawn):
    game = use_life_burst(RMINE, opponent=make_field(3000, 3000, 3000))
    game.choose(*choices)
    assert (game.get_down_flags(1), game.count_cards(0, "hand")) == (downed, drawn)


def test_too_badly_draws_and_has_the_opponent_choose_a_discard():
    game = use_spell(TOO_BADLY, make_ener(1) | make_used_arts(4), THREE_CARDS)
    assert game.to_move == 1
    game.choose(IRON)
    assert (game.get_cards(0, "hand"), game.get_cards(1, "trash")) == ([FILLER], [IRON])


def test_after_five_arts_too_badly_draws_one_and_discards_at_random():
    game = use_spell(TOO_BADLY, make_ener(1) | make_used_arts(5), THREE_CARDS)
    assert (game.to_move, game.get_cards(0, "hand"), game.count_cards(1, "trash")) == (
        0,
        [FILLER],
        1,
    )


def attack_after_too_badly_bursts(hand, marked):
    me = {"life": [TOO_BADLY, FILLER, FILLER]}
    game = Scenario.create(
        me, make_field(3000, 3000) | {"hand": [IRON] * hand}, "signi_attack", turn_player=1
    )
    game.make_move("attack", zone=0)
    game.choose(YES, marked)
    game.make_move("attack", zone=1)
    return game


@pytest.mark.parametrize(
    ("hand", "responses", "cloth", "retained"), [(4, [YES], 1, 1), (3, [NO], 2, 3), (2, [], 2, 2)]
)
def test_too_badlys_life_burst_negates_an_attack_unless_three_are_discarded(
    hand, responses, cloth, retained
):
    game = attack_after_too_badly_bursts(hand, THEIR_LANE[1])
    game.choose(*responses)
    assert (game.count_life(0), game.count_cards(1, "hand")) == (cloth, retained)


def test_too_badlys_life_burst_on_the_lrig_stops_only_the_lrig():
    game = attack_after_too_badly_bursts(0, THEIR_LRIG)
    assert game.count_life(0) == 1
    game.pass_until("lrig_attack")
    game.make_move("attack")
    assert game.count_life(0) == 1
