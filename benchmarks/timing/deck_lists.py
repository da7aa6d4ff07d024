"""The deck sets that the benchmarks sample from."""

import functools

from wixoss_env import STARTER_DECKS, Deck, load_deck
from wixoss_env.decks.bundled import CLASSIC_DECKS, MODERN_DECKS
from wixoss_env.fuzzing import random_deck

BUNDLED_DECK_SETS = {"starter": STARTER_DECKS, "classic": CLASSIC_DECKS, "modern": MODERN_DECKS}
RANDOM_DECK_COUNT = 100


@functools.cache
def load_deck_set(deck_set: str) -> list[Deck]:
    """Load `deck_set`: a key of `BUNDLED_DECK_SETS`, `random-classic` or `random-modern`."""
    if deck_set in BUNDLED_DECK_SETS:
        return list(map(load_deck, BUNDLED_DECK_SETS[deck_set]))
    return [
        random_deck(seed, era=deck_set.removeprefix("random-")) for seed in range(RANDOM_DECK_COUNT)
    ]


def get_deck_kwargs(deck_set: str) -> dict[str, list[Deck]]:
    return {"deck": load_deck_set(deck_set), "opponent_deck": load_deck_set(deck_set)}


def list_matchups(deck_set: str, count: int) -> list[tuple[Deck, Deck]]:
    """Return `count` deck pairs by diagonals of the pair matrix, which balances the decks."""
    loaded = load_deck_set(deck_set)
    coordinates = (divmod(index, len(loaded)) for index in range(count))
    return [
        (loaded[row], loaded[(row + diagonal + 1) % len(loaded)]) for diagonal, row in coordinates
    ]
