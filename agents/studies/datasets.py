"""Sharded execution of a study, and the columns common to all studies."""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from wixoss_env import Deck, load_deck
from wixoss_env.attack_phases import PlayedPositions
from wixoss_env.decks import DeckLike
from wixoss_env.engine.vocabulary import Zone
from wixoss_env.serialization.player_records import SEED_COUNT, build_deck_record, normalize_seed
from wixoss_env.shards import run_shards, split_range

type Columns = dict[str, NDArray[Any]]
"""A table as a mapping of columns, which `pandas.DataFrame` accepts directly."""

GAMES_PER_SHARD = 500


class StudyShard(NamedTuple):
    decks: list[Deck]
    games: range
    seed: int
    """The seed of its first game."""


def run_study(
    measure_shard: Callable[[StudyShard], Columns],
    games: int,
    decks: Sequence[DeckLike],
    seed: int,
    ray: str | None,
) -> Columns:
    """Concatenate the tables of `games` games. Game `i` samples both decks with `seed + i`."""
    if games < 1:
        raise ValueError(f"games must be at least 1, got {games}")
    if not decks or isinstance(decks, str):
        raise ValueError(f"decks must be a list of at least one deck, got {decks!r}")
    loaded_decks, first_seed = [load_deck(deck) for deck in decks], normalize_seed(seed)
    shards = [
        StudyShard(loaded_decks, chunk, (first_seed + chunk.start) % SEED_COUNT)
        for chunk in split_range(games, GAMES_PER_SHARD)
    ]
    tables = run_shards(measure_shard, shards, ray=ray, progress="Studying")
    return {name: np.concatenate([table[name] for table in tables]) for name in tables[0]}


def get_mover_and_opponent(records: Any) -> tuple[Any, Any]:
    """Return the `Player` records of the player to move in each game, and of the opponent."""
    players, movers = records["players"].reshape(-1), records["decision"]["player"]
    offsets = 2 * np.arange(len(records))
    return players.take(offsets + movers), players.take(offsets + 1 - movers)


def build_context_columns(shard: StudyShard, positions: PlayedPositions) -> Columns:
    """Return the columns common to all studies: game, turn, decks and zone sizes."""
    columns = {
        "game": shard.games.start + positions.games,
        "turn": positions.records["turn"].astype(int),
    }
    names = np.array([deck.name for deck in shard.decks])
    deck_lists = np.concatenate([build_deck_record(deck)["definition_ids"] for deck in shard.decks])
    for prefix, players in zip(
        ("", "opponent_"), get_mover_and_opponent(positions.records), strict=True
    ):
        matches_deck = (players["definition_ids"][:, np.newaxis] == deck_lists).all(axis=2)
        columns[prefix + "deck"] = names[matches_deck.argmax(axis=1)]
        for zone in (Zone.LIFE, Zone.HAND, Zone.ENER):
            sizes = np.bitwise_count(players["zones"][:, zone]).astype(int)
            columns[prefix + zone.name.lower()] = sizes
    return columns
