"""The `champion` agent's rollouts and solver pruning."""

import numpy as np
import pytest
from support.cards import FILLER
from support.scenario import Scenario

from wixoss_agents.search.champion import ChampionAgent, prune_actions
from wixoss_agents.search.lookahead import estimate_action_values
from wixoss_env import Action
from wixoss_env.agent import choose_action
from wixoss_env.batch import Batch


class PassivePolicy:
    """A policy that passes whenever it can, and values every position as `value` for its viewer."""

    def __init__(self, value=0.0):
        self.value = value

    def evaluate(self, _observations, masks):
        weights = masks * np.where(np.arange(masks.shape[1]) == Action.PASS, 9, 1)
        return weights / weights.sum(axis=1, keepdims=True), np.full(len(masks), self.value)


def get_decisions(game):
    batch = Batch(1, opponent=None)
    return batch.get_decisions(batch.reset(seed=0, position=game))


@pytest.mark.parametrize("player", [0, 1])
def test_rollout_values_are_relative_to_mover(player):
    sides = [{"hand": [FILLER]}, {"life": [], "hand": [FILLER]}]
    game = Scenario.create(*sides[:: 1 - 2 * player], step="lrig_attack", turn_player=player)
    seeds, actions = np.zeros(2, np.int64), np.array(game.legal_actions())
    values = estimate_action_values(PassivePolicy(0.25), game.record.repeat(2), seeds, actions)
    assert values.tolist() == [0.25, 1]


def test_rollouts_override_policy():
    game = Scenario.create(opponent={"life": [], "hand": [FILLER]}, step="lrig_attack")
    champion = ChampionAgent(PassivePolicy(), solver_max_life=-1)
    assert choose_action(champion, game, seed=0) != Action.PASS


def test_pruning_removes_actions_that_miss_lethal():
    me = {"signi": ["WD01-009", None, None]}
    opponent = {"life": [], "hand": ["WD01-016"], "deck": ["WD01-016"]}
    masks = prune_actions(
        get_decisions(Scenario.create(me, opponent, step="signi_attack")), max_life=0
    )
    assert np.flatnonzero(masks).tolist() == [Action.ATTACK]


def test_pruning_removes_declining_a_required_guard():
    game = Scenario.create(opponent={"life": [], "hand": ["WD01-016"]}, step="lrig_attack")
    game.play({"do": "attack"})
    (action,) = np.flatnonzero(prune_actions(get_decisions(game), max_life=0))
    assert game.find_actions("WD01-016") == [action]
