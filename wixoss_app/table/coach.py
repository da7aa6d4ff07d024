"""Policy and solver evaluations of a decision, using only the deciding player's information."""

import math
from typing import TYPE_CHECKING, Any

import numpy as np

from wixoss_agents.solver import solve_many
from wixoss_agents.solver.search_driver import DEFAULT_BUDGET, DEFAULT_SAMPLES
from wixoss_env import Game
from wixoss_env.engine.vocabulary import Step
from wixoss_env.spaces import ACTIONS

if TYPE_CHECKING:
    from wixoss_agents.policy_agent import PolicyAgent

DEFENDER_DETERMINIZATIONS = 8
"""The solver lets a defender see the attacker's hand, so results average over samples of it."""


def is_attack_phase(game: Game) -> bool:
    return bool(Step.PRE_ATTACK <= game.record[0].step <= Step.LRIG_ATTACK)


def _evaluate_with_solver(game: Game) -> dict[str, Any]:
    is_attacker = bool(game.to_move == game.record[0].turn_player)
    count = 1 if is_attacker else DEFENDER_DETERMINIZATIONS
    states = [game.resample(game.to_move, seed) for seed in range(count)]
    solutions = solve_many(
        states, own_hand=True, budget=DEFAULT_BUDGET // count, samples=DEFAULT_SAMPLES // count
    )
    values = {
        name: solutions.by_action(name)[:, game.legal_actions()].mean(axis=0).tolist()
        for name in ("lethal", "crushed")
    }
    is_exact = solutions.positions["exact"].all()
    # An upper bound on the half-width of a probability's 95% confidence interval.
    margin = 0 if is_exact else 1 / math.sqrt(DEFAULT_SAMPLES)
    return values | {"attacking": is_attacker, "margin": margin}


def evaluate_decision(game: Game, policy: "PolicyAgent") -> dict[str, Any]:
    """Return evaluations for the player to move, with one list entry per legal action."""
    actions, masks = game.legal_actions(), np.zeros((1, ACTIONS), np.bool_)
    masks[0, actions] = True
    probabilities, values = policy.evaluate(game.observe(game.to_move)[np.newaxis], masks)
    return {
        "preference": probabilities[0, actions].tolist(),
        "win_chance": (1 + values.item()) / 2,
        "solver": _evaluate_with_solver(game) if is_attack_phase(game) else None,
    }
