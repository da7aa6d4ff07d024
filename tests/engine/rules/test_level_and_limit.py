"""Limit Uppers, and the 2019 rule for a field over its level or limit: group A, B, then C."""

import pytest
from support.actions import MY_LANE
from support.cards import (
    CALIBURN,
    IRON,
    KUKRI,
    ROMAIL,
    SASHE,
    TAMA_2,
    TAMA_3,
    TAMA_4,
    TANSAR_ONE,
    TANSAR_TWO,
    THE_EARTH,
)
from support.scenario import Scenario, get_prompt
from support.setups import use_arts

from wixoss_env import Action
from wixoss_env.engine.entry_points.single_game import GameCommand
from wixoss_env.engine.vocabulary import Prompt
from wixoss_env.positions.state_builder import load_position_record

EARTHS_PLAYER = {"lrig": [SASHE], "lrig_deck": [THE_EARTH], "ener": [TANSAR_ONE] * 5}
TAWIL = ["WXDi-D01-005", "WXDi-D01-006", "WXDi-D01-007"]
UMR = ["WXDi-D01-008", "WXDi-D01-009", "WXDi-D01-010"]
"""The three LRIGs of Ancient Surprise, by level."""
ASSISTS = {"assists": [TAWIL[0], UMR[0]]}


def get_trashable_lanes(game):
    """The lanes that the player may choose among."""
    assert get_prompt(game) == Prompt.OVER_LIMIT
    return [action - Action.MY_SPOT for action in game.legal_actions()]


def summon_the_earth(game):
    game.pass_until("defense")
    game.make_move("summon", THE_EARTH, zone=0)


def test_a_field_at_its_level_and_limit_keeps_everything():
    game = Scenario.create({"signi": [ROMAIL, ROMAIL, TANSAR_ONE]})
    game.make_move("activate", TANSAR_ONE, zone=2, ability=0)
    assert [signi["level"] for signi in game.get_side(0)["signi"]] == [4, 4, 3]


def test_first_worked_example_only_tansar_two_can_be_trashed():
    game = Scenario.create({"signi": [ROMAIL, ROMAIL, TANSAR_TWO]})
    game.play({"do": "activate", "card": TANSAR_TWO, "zone": 2, "ability": 0})
    assert get_prompt(game) == Prompt.MOVE
    assert (game.get_lane_cards(0), game.get_side(0)["trash"]) == (
        [ROMAIL, ROMAIL, None],
        [TANSAR_TWO],
    )


def test_second_worked_example_any_of_the_three_can_be_trashed():
    game = Scenario.create({"signi": [KUKRI, IRON, TANSAR_TWO]}, EARTHS_PLAYER)
    game.make_move("activate", TANSAR_TWO, zone=2, ability=0)
    summon_the_earth(game)
    assert (game.to_move, get_trashable_lanes(game)) == (0, [0, 1, 2])
    for index, card in enumerate((KUKRI, IRON, TANSAR_TWO)):
        chosen = game.clone()
        chosen.choose(card)
        assert (get_prompt(chosen), chosen.get_side(0)["trash"]) == (Prompt.MOVE, [card])
        assert chosen.get_lane_cards(0)[index] is None


def test_a_signi_above_the_lrigs_level_is_trashed_even_within_the_limit():
    game = Scenario.create({"lrig": [TAMA_3], "signi": [KUKRI, TANSAR_TWO]})
    game.make_move("activate", TANSAR_TWO, zone=1, ability=0)
    assert (game.get_lane_cards(0), game.get_side(0)["trash"]) == (
        [KUKRI, None, None],
        [TANSAR_TWO],
    )


def create_with_changed_levels(lrig, levels, changed, opponent=None):
    """Rule processing, as it finds these levels and those in the lanes `changed` to be new.

    A position cannot say that a level is new, so this marks it in the record.
    """
    signi = [{"card": KUKRI, "level": level} for level in levels]
    players = [{"lrig": [lrig], "signi": signi}, opponent or {}]
    games = load_position_record({"players": players}, seed=0)
    for index in changed:
        games[0].players[0].units[index].checked_level = 1
    return Scenario.__new__(Scenario)._load_state(games, int(GameCommand.RESUME))


def test_group_a_comes_first_and_a_changed_signi_stays_if_that_was_enough():
    game = create_with_changed_levels(TAMA_3, [4, 3, 3], changed=[1])
    assert (get_prompt(game), game.get_lane_cards(0)) == (Prompt.MOVE, [None, KUKRI, KUKRI])


def test_the_groups_follow_one_another_until_the_field_fits():
    earth = {"lrig": [SASHE], "signi": [THE_EARTH]}
    game = create_with_changed_levels(TAMA_4, [4, 5, 2], changed=[2], opponent=earth)
    assert (get_prompt(game), game.get_lane_cards(0)) == (Prompt.MOVE, [KUKRI, None, None])
    game = create_with_changed_levels(TAMA_4, [4, 3, 2], changed=[2], opponent=earth)
    assert (game.get_lane_cards(0), get_trashable_lanes(game)) == ([KUKRI, KUKRI, None], [0, 1])


def test_the_player_chooses_within_group_a_and_then_the_other_is_trashed_too():
    game = create_with_changed_levels(TAMA_3, [4, 1, 4], changed=[])
    assert get_trashable_lanes(game) == [0, 2]
    game.choose(MY_LANE[2])
    assert game.get_lane_cards(0) == [None, KUKRI, None]


def test_the_player_chooses_within_group_b():
    game = create_with_changed_levels(TAMA_3, [3, 3, 3], changed=[0, 2])
    assert get_trashable_lanes(game) == [0, 2]
    game.choose(MY_LANE[0])
    assert game.get_lane_cards(0) == [None, KUKRI, KUKRI]


def test_the_field_is_checked_again_after_each_card():
    game = Scenario.create({"signi": [KUKRI, CALIBURN, ROMAIL]}, EARTHS_PLAYER)
    summon_the_earth(game)
    short = game.clone()
    short.choose(CALIBURN)
    assert (get_prompt(short), short.get_lane_cards(0)) == (Prompt.MOVE, [KUKRI, None, ROMAIL])
    game.choose(KUKRI)
    assert get_trashable_lanes(game) == [1, 2]
    game.choose(ROMAIL)
    assert (get_prompt(game), game.get_lane_cards(0)) == (Prompt.MOVE, [None, CALIBURN, None])


def get_limit(game):
    return game.record[0].players[0].limit


@pytest.mark.parametrize(
    ("me", "total"),
    [({"lrig": [TAMA_2]}, 5), ({"lrig": [TAMA_3]}, 10), ({"lrig": [TAMA_3]} | ASSISTS, 8)],
)
def test_a_limit_upper_adds_two_for_a_lone_lrig_of_level_3(me, total):
    assert get_limit(use_arts("WX24-D1-09", me)) == total


def test_a_second_limit_upper_is_not_gained():
    game = use_arts("WX24-D1-09", {"lrig": [TAMA_3], "limit_uppers": 1})
    assert (game.get_cards(0, "limit_uppers"), get_limit(game)) == (1, 10)
