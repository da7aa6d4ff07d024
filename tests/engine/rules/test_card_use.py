"""Using spells and ARTS, and cut-ins."""

from support.actions import NO
from support.cards import (
    ANTI_SPELL,
    AVON,
    BLUE,
    CALIBURN,
    DONT_MOVE,
    DRAW_TWO,
    FIRE_PILLAR,
    JETTING_KNOWLEDGE,
    KUKRI,
    RED,
    SASHE,
    SERVANT,
)
from support.scenario import Scenario, get_prompt

from wixoss_env.engine.vocabulary import Prompt


def test_a_spell_is_paid_for_then_targets_then_resolves_and_is_trashed():
    game = Scenario.create(
        {"hand": [FIRE_PILLAR], "ener": [RED]}, {"signi": [KUKRI, BLUE, CALIBURN]}
    )
    game.make_move("use", FIRE_PILLAR)
    assert (game.get_side(0)["check"], game.get_side(0)["trash"]) == ([FIRE_PILLAR], [RED])
    assert len(game.legal_actions()) == 2
    game.choose(BLUE)
    assert (game.get_lane_cards(1), game.get_side(1)["ener"]) == ([KUKRI, None, CALIBURN], [BLUE])
    assert game.get_side(0)["trash"] == [RED, FIRE_PILLAR]


def use_spell_against_cut_in():
    opponent = {"signi": [KUKRI, BLUE], "lrig_deck": [ANTI_SPELL], "ener": [BLUE, BLUE]}
    game = Scenario.create({"hand": [FIRE_PILLAR], "ener": [RED]}, opponent)
    game.make_move("use", FIRE_PILLAR)
    assert game.to_move == 0
    game.choose(KUKRI)
    assert (game.to_move, get_prompt(game)) == (1, Prompt.CUT_IN)
    return game


def test_a_cut_in_counters_a_spell_that_has_been_paid_for_and_has_its_target():
    game = use_spell_against_cut_in()
    game.choose(ANTI_SPELL)
    assert (game.get_lane_cards(1), game.get_side(1)["lrig_trash"]) == (
        [KUKRI, BLUE, None],
        [ANTI_SPELL],
    )
    assert (game.get_side(0)["trash"], game.get_side(1)["ener"]) == ([RED, FIRE_PILLAR], [])
    assert (game.to_move, get_prompt(game)) == (0, Prompt.MOVE)


def test_a_spell_resolves_if_nobody_cuts_in():
    game = use_spell_against_cut_in()
    game.choose(NO)
    assert (game.get_lane_cards(1), game.get_side(1)["lrig_deck"]) == (
        [None, BLUE, None],
        [ANTI_SPELL],
    )


def test_a_countered_spell_closes_the_window():
    opponent = {"lrig_deck": [ANTI_SPELL] * 2, "ener": [BLUE] * 4}
    game = Scenario.create({"hand": [JETTING_KNOWLEDGE]}, opponent)
    game.make_move("use", JETTING_KNOWLEDGE)
    game.choose(ANTI_SPELL)
    assert (game.to_move, game.get_side(0)["hand"]) == (0, [])


def test_arts_are_used_once_at_their_own_timing():
    game = Scenario.create({"lrig_deck": [DRAW_TWO, DONT_MOVE, ANTI_SPELL], "ener": [BLUE] * 8})
    assert game.get_playable_cards("use") == {DRAW_TWO}
    game.make_move("use", DRAW_TWO)
    assert (game.get_side(0)["lrig_trash"], game.get_playable_cards("use")) == ([DRAW_TWO], set())
    game.make_move("pass")
    assert game.get_playable_cards("use") == {DONT_MOVE}


def test_a_rule_can_cap_the_arts_used_in_a_turn():
    game = Scenario.create(
        {"lrig_deck": [DRAW_TWO, AVON], "ener": [SERVANT] * 8}, {"lrig": [SASHE]}
    )
    game.make_move("use", DRAW_TWO)
    assert not game.get_moves("use")
