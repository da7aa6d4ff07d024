"""Complete games between compiled bots, with no Python in the loop."""

import functools
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from .agent import BOTS
from .cards.registry import get_card_registry
from .decks import DeckLike
from .engine.entry_points.batch import play_games
from .engine.jit.records import allocate_records
from .engine.rng import RngState
from .engine.state import State
from .serialization.player_records import SEED_COUNT, load_deck_records, normalize_seed
from .utils.cancellation import raise_if_cancelled
from .utils.thread_pool import resolve_thread_count, run_in_threads

GAMES_PER_CALL = 2000
"""The games in one compiled call, which Ctrl-C cannot interrupt."""


class Playouts(NamedTuple):
    winners: NDArray[np.int8]
    """Per game: 0, 1, or -1 if it was truncated."""
    decisions: int
    """The number of decisions with more than one legal action."""


def playouts(
    games: int,
    decks: tuple[DeckLike, DeckLike] = ("white-hope", "red-ambition"),
    bots: tuple[str, str] = ("random", "random"),
    seed: int | None = None,
    threads: int | None = None,
) -> Playouts:
    """Play `games` games. The first deck and bot go first."""
    if unknown := set(bots) - set(BOTS):
        raise ValueError(f"bots must each be {' or '.join(BOTS)}, got {unknown.pop()!r}")
    (first_deck, second_deck), (first_bot, second_bot) = decks, bots
    records = load_deck_records(first_deck, second_deck)
    players = np.array([BOTS[first_bot], BOTS[second_bot]], np.int64)
    seeds = (normalize_seed(seed) + np.arange(games)) & SEED_COUNT - 1
    winners = np.empty(games, np.int8)

    def play_chunk(block: slice, chunk: slice) -> int:
        scratch = (allocate_records(State), allocate_records(RngState))
        return play_games(
            *scratch, pools, records, players, seeds[block][chunk], winners[block][chunk]
        )

    pools, threads, decisions = get_card_registry().array, resolve_thread_count(threads), 0
    block_size = GAMES_PER_CALL * threads
    for start in range(0, games, block_size):
        raise_if_cancelled()
        block = slice(start, start + block_size)
        decisions += sum(
            run_in_threads(functools.partial(play_chunk, block), len(seeds[block]), threads)
        )
    return Playouts(winners, decisions)
