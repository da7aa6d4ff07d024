"""Picking a face-down card that the player has not seen."""

from itertools import permutations

import pytest
from support.cards import FILLER
from support.scenario import Scenario

from wixoss_env import Action
from wixoss_env.agent import choose_action, load_agent

MYU_4 = "WX08-004"
PULLING, OTHER_TRAP, RESONA = "WX19-064", "WX16-028", "WX13-006A"


def start_picking_a_trap(first, second):
    opponent = {"signi": [{"trap": first}, None, {"trap": second}]}
    game = Scenario.create({"hand": [PULLING]}, opponent).make_move("use", PULLING)
    return game.choose(Action.OPTION + 1)


def test_an_opposing_trap_is_picked_by_its_lane():
    game = start_picking_a_trap(FILLER, OTHER_TRAP)
    assert game.legal_actions() == [Action.OPTION, Action.OPTION + 2]
    assert "a face-down card (the opponent's" in game.describe(Action.OPTION + 2)
    game.choose(Action.OPTION + 2).assert_zones(1, trash=[OTHER_TRAP])


@pytest.mark.parametrize("cards", [(OTHER_TRAP, FILLER), (FILLER, FILLER)])
def test_the_pick_does_not_depend_on_the_unseen_cards(cards):
    game, expected = start_picking_a_trap(*cards), start_picking_a_trap(FILLER, OTHER_TRAP)
    assert game.describe_actions() == expected.describe_actions()
    assert (game.observe(0) == expected.observe(0)).all()


def test_the_heuristic_picks_a_face_down_card_without_reading_it():
    games = [start_picking_a_trap(*cards) for cards in permutations((FILLER, OTHER_TRAP))]
    assert [choose_action(load_agent("heuristic"), game) for game in games] == [Action.OPTION] * 2


def test_the_picks_of_a_secret_choice_are_hidden_until_it_ends():
    insect = "WX18-071"
    game = Scenario.create(
        {"lrig": [MYU_4], "lrig_deck": [RESONA], "signi": [insect], "hand": [insect] * 2}
    )
    game.make_move("summon", RESONA, zone=1).choose(Action.MY_SPOT)
    assert (game.resample(1, seed=0).observe(1) == game.observe(1)).all()
