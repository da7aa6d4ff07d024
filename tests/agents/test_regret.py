"""Regret against the solver."""

import pytest
from support.cards import FILLER
from support.scenario import Scenario

from wixoss_agents.regret import regret
from wixoss_agents.solver import best_action
from wixoss_env.attack_phases import attack_phases

KUKRI = "Kukri, Small Sword"
DECKS = ["white-hope", "red-ambition"]


class PassingAgent:
    def act(self, decisions):
        return decisions.masks.argmax(axis=1)


class SolverAgent:
    def act(self, decisions):
        games = [decisions.sample(index, seed=0) for index in range(len(decisions))]
        return [
            game.legal_actions()[0] if game.position()["step"] == "discard" else best_action(game)
            for game in games
        ]


def test_regret_of_one_position_has_no_interval():
    result = regret("heuristic", Scenario.create({"signi": [FILLER]}, step="signi_attack"))
    assert str(result).splitlines() == [
        "lethal given up: 0.00%",
        "Life Cloth given up: 0.0000",
        "phases with a mistake: 0.0%",
    ]


def test_regret_of_passing_equals_attack_value():
    lethal = Scenario.create({"signi": [KUKRI]}, {"life": [FILLER]}, step="signi_attack")
    early = Scenario.create({"signi": [KUKRI, KUKRI]}, {"life": [FILLER] * 5}, step="signi_attack")
    result = regret(PassingAgent(), [lethal, early])
    assert (result.lethal.mean, result.crushed.mean) == pytest.approx((1 / 2, (1 + 3) / 2))
    assert (result.mistakes.mean, result.exact) == (1, 1)


@pytest.mark.slow
def test_solver_has_zero_regret_and_random_has_positive():
    phases = attack_phases(6, *DECKS, seed=0)
    assert regret(SolverAgent(), phases).mistakes.mean == 0
    assert regret("random", phases).crushed.low > 0.1
