"""The solver's speed on attack phases sampled from play, and a Monte Carlo check of its values."""

import time
from typing import Annotated, Any, Literal

import numpy as np
import typer
from scipy import stats
from timing.deck_lists import BUNDLED_DECK_SETS

from wixoss_agents.solver import solve, solve_many
from wixoss_env import Game
from wixoss_env.attack_phases import attack_phases
from wixoss_env.fuzzing.random_decks import random_deck

MIN_PHASES_PER_GAME = 3
"""A lower bound: whole games are played, and surplus positions are discarded."""
RANDOM_DECK_COUNT = 200


def time_solve(records: Any) -> list[bool]:
    """Time `solve` on each of `records`, and return whether each solution was exact."""
    games = [Game.from_record(records[index : index + 1]) for index in range(len(records))]
    solve(games[0], budget=1)  # Loads the compiled code and SciPy.
    seconds, exact = [], []
    for game in games:
        start = time.process_time()
        exact.append(solve(game).exact)
        seconds.append(time.process_time() - start)
    median, p99, slowest = np.percentile(seconds, [50, 99, 100]) * 1000
    print(f"solve: median {median:.2f} ms, 99% {p99:.0f} ms, slowest {slowest:.0f} ms")
    print(f"exact: {np.mean(exact):.1%}")
    return exact


def time_solve_many(records: Any, threads: int) -> None:
    cpu_start, wall_start = time.process_time(), time.perf_counter()
    positions = solve_many(records, threads=threads).positions
    seconds, wall_seconds = time.process_time() - cpu_start, time.perf_counter() - wall_start
    print(
        f"solve_many on {threads} thread(s): {len(records) / seconds:.0f} positions and "
        f"{positions.nodes.sum() / seconds:,.0f} nodes per CPU second; "
        f"{wall_seconds:.2f} s wall time"
    )


def check_values(records: Any, sample_count: int) -> None:
    """Compare each exact line with `sample_count` rollouts, using the same seeds for all."""
    exact = solve_many(records).lines
    sampled = solve_many(records, play_out=True, samples=sample_count).lines
    wins = np.rint(sampled.lethal * sample_count)
    lower_tail = stats.binom.cdf(wins, sample_count, exact.lethal)
    upper_tail = stats.binom.sf(wins - 1, sample_count, exact.lethal)
    p_values = np.minimum(2 * np.minimum(lower_tail, upper_tail), 1)
    is_uncertain = (exact.lethal > 0) & (exact.lethal < 1)
    print(
        f"check: {len(exact)} lines on {sample_count} determinizations each; "
        f"of the {is_uncertain.sum()} whose lethal is uncertain, "
        f"{np.mean(p_values[is_uncertain] < 0.05):.1%} fall outside the 95% interval; "
        f"smallest p-value {p_values.min():.2g}; "
        f"largest error in Life Cloth crushed {np.abs(sampled.crushed - exact.crushed).max():.3f}"
    )


def main(
    positions: int = 1000,
    deck_set: Annotated[
        Literal["starter", "classic", "modern", "random"], typer.Option("--decks")
    ] = "starter",
    threads: Annotated[int, typer.Option(help="Also time solve_many on this many threads.")] = 0,
    sample_count: Annotated[
        int, typer.Option("--check", help="Also check each line on this many determinizations.")
    ] = 0,
) -> None:
    decks: Any = list(BUNDLED_DECK_SETS.get(deck_set) or map(random_deck, range(RANDOM_DECK_COUNT)))
    phases = attack_phases(positions // MIN_PHASES_PER_GAME + 1, decks, decks, seed=0)
    records = phases.records[:positions]
    exact = time_solve(records)
    if threads:
        time_solve_many(records, threads)
    if sample_count:
        check_values(records[exact], sample_count)


if __name__ == "__main__":
    typer.run(main)
