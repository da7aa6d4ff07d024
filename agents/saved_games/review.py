"""Annotation of a saved game's attack decisions with solver values."""

from collections.abc import Sequence

import numpy as np

from wixoss_env import Game
from wixoss_env.engine.vocabulary import Prompt, Step

from ..solver import solve_many
from .schema import QuestionJson

ANNOTATION_NODE_BUDGET = 100_000
"""Search nodes per decision. A decision that needs more is not annotated."""
MIN_LETHAL_GAP, MIN_CRUSHED_GAP = 0.001, 0.01
"""Smaller differences are below the printed precision."""


def is_attack_choice(game: Game) -> bool:
    state = game.record[0]
    return bool(
        state.step in (Step.SIGNI_ATTACK, Step.LRIG_ATTACK)
        and state.decision.prompt == Prompt.MOVE
        and len(game.legal_actions()) > 1
    )


def annotate_attacks(attacks: Sequence[tuple[Game, QuestionJson]]) -> None:
    """Add the attacker's exact values to each question's choices, and mark a better choice."""
    if not attacks:
        return
    games = [game for game, _ in attacks]
    solutions = solve_many(games, budget=ANNOTATION_NODE_BUDGET, samples=2, threads=1)
    all_lethal, all_crushed = solutions.by_action("lethal"), solutions.by_action("crushed")
    for index in np.flatnonzero(solutions.positions["exact"]).tolist():
        game, question = attacks[index]
        actions = game.legal_actions()
        lethal, crushed = all_lethal[index, actions], all_crushed[index, actions]
        for choice, *values in zip(question["choices"], lethal, crushed, strict=True):
            choice["lethal"], choice["crushed"] = (round(float(value), 6) for value in values)
        best, chosen = actions.index(solutions.positions["action"][index]), question["chosen"]
        if (
            lethal[best] - lethal[chosen] >= MIN_LETHAL_GAP
            or crushed[best] - crushed[chosen] >= MIN_CRUSHED_GAP
        ):
            question["better"] = best
