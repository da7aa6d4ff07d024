"""Evaluate a model against the heuristic bot on random decks held out from training.

python benchmarks/training_unseen_decks.py [AGENT]
"""

from typing import Annotated

import typer

from wixoss_agents.arena import match
from wixoss_agents.training.league import RANDOM_DECK_COUNT
from wixoss_env.fuzzing import random_deck


def main(agent: Annotated[str, typer.Argument()] = "policy") -> None:
    decks = [random_deck(RANDOM_DECK_COUNT + seed) for seed in range(200)]
    result = match(agent, "heuristic", 4000, decks, seed=100)
    print("{:.1%} ({:.1%} to {:.1%})".format(result.win_rate, *result.interval))


if __name__ == "__main__":
    typer.run(main)
