"""The playing strength of the `ismcts` agent."""

import pytest
from support.cards import FILLER
from support.scenario import Scenario

from wixoss_agents.arena import match
from wixoss_env import Action, load_agent
from wixoss_env.agent import choose_action


def test_ismcts_finds_win_that_heuristic_misses():
    """The last Guard in hand must be summoned, to attack the open lane."""
    me = {"hand": ["WD01-016"], "life": [], "signi": [FILLER, FILLER, None]}
    opponent = {"life": [], "hand": ["WD01-016"], "signi": ["WD01-009", "WD01-009", None]}
    game = Scenario.create(me, opponent)
    assert choose_action(load_agent("heuristic"), game) == Action.PASS
    searcher = load_agent("ismcts:300")
    while not game.over:
        game.step(choose_action(searcher, game, seed=0))
    assert (game.winner, game.position()["turn"]) == (0, 4)


@pytest.mark.slow
def test_ismcts_beats_random():
    assert match("ismcts:20", "random", 10).win_rate >= 0.9
