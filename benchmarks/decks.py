"""Measure generated decks against random and starter decks, with one agent on both sides.

python benchmarks/decks.py [--agent AGENT] [--decks N] [--format F] [--first-seed SEED]
"""

import itertools
import time
from collections.abc import Sequence
from typing import Annotated

import typer

from wixoss_agents.arena import match
from wixoss_env.agent import Agent, load_agent
from wixoss_env.decks import Deck, DeckLike, Format, generate_deck
from wixoss_env.decks.bundled import CLASSIC_DECKS, MODERN_DECKS
from wixoss_env.decks.generation.lrigs import is_modern
from wixoss_env.fuzzing import random_deck


def has_modern_center(deck: Deck) -> bool:
    return is_modern(max(deck.lrig, key=lambda card: (bool(card.limit), card.level)))


def measure_win_rate(agent: Agent, decks: Sequence[Deck], opponents: Sequence[DeckLike]) -> str:
    """Play each deck against the opponent at its index, once in each seat."""
    # A match pairs each deck with the opponent at the next index.
    result = match(agent, agent, 2 * len(decks), decks, [opponents[-1], *opponents[:-1]], workers=1)
    return "{:.1%} ({:.1%} to {:.1%})".format(result.win_rate, *result.interval)


def main(
    agent: str = "heuristic",
    deck_count: Annotated[int, typer.Option("--decks", help="Per format.")] = 1000,
    formats: Annotated[list[Format] | None, typer.Option("--format")] = None,
    first_seed: int = 1_000_000,
) -> None:
    player, seeds = load_agent(agent), range(first_seed, first_seed + deck_count)
    starters = {True: itertools.cycle(MODERN_DECKS), False: itertools.cycle(CLASSIC_DECKS)}
    print("| Format | Against random decks | Against starter decks | Distinct cards | ms a deck |")
    print("|---|---|---|---|---|")
    for format in formats or reversed(Format):
        generate_deck(first_seed - 1, format)  # Loads the cards.
        start_time = time.process_time()
        decks = [generate_deck(seed, format) for seed in seeds]
        milliseconds = 1000 * (time.process_time() - start_time) / deck_count
        eras = list(map(has_modern_center, decks))
        random_decks = [
            random_deck(seed, era="modern" if is_modern_era else "classic")
            for seed, is_modern_era in zip(seeds, eras, strict=True)
        ]
        cells = [
            format.label,
            measure_win_rate(player, decks, random_decks),
            measure_win_rate(player, decks, [next(starters[era]) for era in eras]),
            f"{len({card for deck in decks for card in deck.main + deck.lrig}):,}",
            f"{milliseconds:.0f}",
        ]
        print(f"| {' | '.join(cells)} |", flush=True)


if __name__ == "__main__":
    typer.run(main)
