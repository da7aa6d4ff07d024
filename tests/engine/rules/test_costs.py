"""Paying costs: ener of each color, coins, Exceed and Charms."""

import pytest
from support.actions import MY_LANE, NO, YES
from support.cards import (
    BLUE,
    BURNING_STONE,
    CALIBURN,
    DRAW_TWO,
    FILLER,
    FIRE_PILLAR,
    IRON,
    JETTING_KNOWLEDGE,
    KUKRI,
    RED,
    SERVANT,
    TAMA_0,
    TAMA_1,
    WHITE,
)
from support.scenario import Scenario
from support.setups import use_arts, use_spell
from support.sides import make_ener

from wixoss_env.cards.registry import get_card_registry
from wixoss_env.decks import Deck, load_deck

AT = ["WXDi-D01-001", "WXDi-D01-002", "WXDi-D01-003", "WXDi-D01-004"]
TAWIL = ["WXDi-D01-005", "WXDi-D01-006", "WXDi-D01-007"]
UMR = ["WXDi-D01-008", "WXDi-D01-009", "WXDi-D01-010"]
"""The three LRIGs of Ancient Surprise, by level."""
ASSISTS = {"assists": [TAWIL[0], UMR[0]]}
AFTER_SCHOOL, MOON_NIGHT, CURIOSITY = "WXDi-CP01-001", "WXDi-CP01-002", "WXDi-D08-012"
RED_AND_BLUE, RED_AND_GREEN = "WXDi-D03-018", "WXDi-D01-019"


@pytest.mark.parametrize(
    ("ener", "pays"),
    [
        ([BLUE, RED], True),
        ([BLUE, BLUE], True),
        ([BLUE, JETTING_KNOWLEDGE], True),
        ([SERVANT, RED], True),
        ([BLUE], False),
        ([SERVANT], False),
        ([RED, WHITE], False),
        ([JETTING_KNOWLEDGE] * 2, False),
    ],
)
def test_a_blue_and_a_colorless_symbol_need_a_blue_ener_and_any_other(ener, pays):
    assert Scenario.create({"lrig_deck": [DRAW_TWO], "ener": ener}).get_playable_cards("use") == (
        {DRAW_TWO} if pays else set()
    )


def test_the_player_picks_which_ener_to_pay_and_pays_exactly():
    game = Scenario.create({"lrig_deck": [DRAW_TWO], "ener": [BLUE, SERVANT, RED, RED]})
    game.make_move("use", DRAW_TWO)
    assert len(game.legal_actions()) == 2
    game.choose(SERVANT, RED)
    assert (game.get_side(0)["trash"], game.get_side(0)["ener"]) == ([RED, SERVANT], [RED, BLUE])


def test_a_card_just_paid_can_be_targeted_in_the_trash():
    recalled_blessing = "WD05-018"
    game = Scenario.create({"hand": [recalled_blessing], "ener": [KUKRI, KUKRI]})
    game.make_move("use", recalled_blessing)
    assert game.get_side(0)["hand"] == [KUKRI]


def test_three_charms_pay_an_ability_cost():
    ulith_of_suffering = "WX04-021"
    me = {"lrig": [ulith_of_suffering], "signi": [{"card": KUKRI, "charm": IRON}] * 3}
    game = Scenario.create(me, {"signi": [CALIBURN]})
    game.make_move("activate", ulith_of_suffering, ability=2)
    game.choose(MY_LANE[0], MY_LANE[1])
    assert (game.get_side(0)["trash"], game.get_side(1)["ener"]) == ([IRON] * 3, [CALIBURN])


def assists(game, player=0):
    return [assist["lrig"] for assist in game.get_cards(player, "assists")]


def keep_both_hands(game):
    game.step(NO)
    game.step(NO)


@pytest.mark.parametrize(
    ("lrigs", "coins"), [(["PR-340"], 4), ([TAMA_0, TAMA_1, "PR-340", "WD19-005"], None)]
)
def test_a_game_starts_with_the_coins_of_the_center_alone(lrigs, coins):
    deck = Deck(load_deck("white-hope").main, tuple(map(get_card_registry().find_card, lrigs)))
    game = Scenario(deck, seed=0)
    keep_both_hands(game)
    assert game.get_side(0).get("coins") == coins


@pytest.mark.parametrize(("had", "has"), [(0, 2), (3, 5), (4, 5)])
def test_growing_gains_the_printed_coins_up_to_five(had, has):
    game = Scenario.create(
        {"lrig": ["WXK04-007"], "lrig_deck": ["WDK07-Y01"], "coins": had}, step="grow"
    )
    game.make_move("grow", "WDK07-Y01")
    assert game.get_cards(0, "coins") == has


@pytest.mark.parametrize(("coins", "usable"), [(1, set()), (2, {0})])
def test_coins_are_paid_in_full(coins, usable):
    assert (
        Scenario.create({"signi": ["WXDi-P07-044"], "coins": coins}).get_usable_abilities(
            "WXDi-P07-044"
        )
        == usable
    )


def test_exceed_takes_cards_from_under_any_of_the_lrigs():
    me = {"lrig": AT[:3], "assists": [TAWIL, UMR[:2]]} | make_ener(1)
    game = use_arts(CURIOSITY, me, {"signi": [KUKRI]})
    game.choose(YES, AT[0], TAWIL[0], TAWIL[1], UMR[0])
    assert [game.get_cards(0, "lrig"), *assists(game)] == [AT[1:3], TAWIL[2:], UMR[1:2]]
    assert (game.count_cards(0, "lrig_trash"), game.get_cards(1, "excluded")) == (4, [KUKRI])


def test_exceed_counts_neither_top_cards_nor_those_under_a_signi():
    me = {"lrig": AT, "signi": [{"card": KUKRI, "under": [RED], "soul": TAMA_0}]}
    game = use_arts(CURIOSITY, me | ASSISTS | make_ener(1), {"signi": [KUKRI]})
    assert (game.get_cards(0, "lrig"), game.get_cards(1, "ener")) == (AT, [KUKRI])


@pytest.mark.parametrize(
    ("ener_zone", "usable"),
    [
        ([RED_AND_BLUE], {FIRE_PILLAR}),
        ([RED_AND_GREEN, WHITE], {FIRE_PILLAR, BURNING_STONE}),
        ([RED_AND_BLUE, WHITE], {FIRE_PILLAR, BURNING_STONE, DRAW_TWO}),
    ],
)
def test_a_card_of_two_colors_pays_one_symbol_of_either(ener_zone, usable):
    game = Scenario.create(
        {"hand": [FIRE_PILLAR], "lrig_deck": [BURNING_STONE, DRAW_TWO], "ener": ener_zone}
    )
    assert game.get_playable_cards("use") == usable


def test_a_card_of_two_colors_is_kept_for_the_symbol_that_only_it_can_pay():
    red_and_black = "WXDi-D07-020"
    game = use_spell("WXDi-D07-022", {"ener": [red_and_black, RED, BLUE]})
    assert game.get_cards(0, "ener") == [BLUE]


def test_a_card_of_two_colors_counts_as_each():
    me = {"assists": [TAWIL[:2], UMR[0]], "lrig_deck": [TAWIL[2]], "signi": [RED_AND_BLUE]}
    game = Scenario.create(me | make_ener(1), {"signi": [KUKRI]})
    game.make_move("grow", TAWIL[2])
    assert (
        game.get_lane_cards(1)[0],
        game.count_cards(0, "hand"),
        game.count_cards(0, "ener"),
    ) == (None, 2, 0)


def test_a_two_color_signi_is_found_by_either_color_of_the_ener_paid():
    green_and_black, black = "WXDi-D06-018", "WD05-013"
    me = {"hand": ["WX04-063"], "ener": [FILLER, FILLER, black], "deck": [green_and_black] * 3}
    game = Scenario.create(me)
    game.make_move("use", "WX04-063")
    game.choose(green_and_black)
    assert game.get_side(0)["hand"] == [green_and_black]
