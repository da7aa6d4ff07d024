"""Fuzzed games are numbered from 0 per seed, and run in batches that share a set of decks."""

import functools
import itertools
import random
from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np

from ..cards import Card
from ..cards.registry import cache_registry_query, get_card_registry
from ..decks import BUNDLED_DECKS, Deck, load_deck
from ..decks.deck import have_common_type
from ..engine.jit.records import allocate_records
from ..engine.state import PlayerState
from ..engine.vocabulary import MAX_COINS, CardType, Counter, Zone
from ..serialization.player_records import (
    SEED_COUNT,
    Placement,
    build_deck_record,
    build_player_record,
    get_initial_placements,
)
from .card_synergy import list_creators
from .compiled.faults import Fault
from .compiled.playout_loop import FuzzTrial, FuzzWorkspace, run_trials
from .random_decks import random_deck

GAMES_PER_BATCH = 4096
_RANDOM_DECK_COUNT = 48
_BUNDLED_INTERVAL = 4
"""One game per interval is between bundled decks, cycling through their pairs."""
_GROWN_START_PROBABILITY = 0.2


class PlayerSetup(NamedTuple):
    deck: Deck
    stack: Sequence[Card] = ()
    """The LRIGs that start already grown, bottom first."""
    coins: int = 0

    def build_record(self) -> Any:
        if not self.stack:
            return build_deck_record(self.deck)
        others = [
            placement
            for placement in get_initial_placements(self.deck)
            if placement.card not in self.stack
        ]
        under = [Placement(card, Zone.UNDER) for card in self.stack[:-1]]
        players = build_player_record([*others, *under, Placement(self.stack[-1], Zone.FIELD)])
        players[0].counters[Counter.COINS] = self.coins
        return players


def sample_setup(rng: random.Random, deck: Deck) -> PlayerSetup:
    """Start `deck` above any level that its LRIGs cannot grow past, and sometimes higher."""
    in_line = [
        card.type == CardType.LRIG and card.level == index for index, card in enumerate(deck.lrig)
    ]
    line = deck.lrig[: sum(itertools.takewhile(bool, in_line))]
    steps = itertools.pairwise(line)
    level = max((high.level for low, high in steps if not have_common_type(low, high)), default=0)
    if rng.random() < _GROWN_START_PROBABILITY:
        level = rng.randrange(level, len(line))
    return (
        PlayerSetup(deck, line[: level + 1], rng.randint(0, MAX_COINS))
        if level
        else PlayerSetup(deck)
    )


@cache_registry_query
def _list_featured_cards(seed: int) -> list[Card]:
    """Return the pool in random order, with the cards that have no ability last."""
    cards = [card for card in get_card_registry() if not card.is_craft or list_creators(card)]
    random.Random(seed).shuffle(cards)
    return sorted(cards, key=lambda card: not card.list_abilities())


def play_trials(workspaces: Any, decks: Any, trials: Any, deal_only: bool) -> None:
    """Call `run_trials`, and record an `IndexError` as the fault of the trial that raised it."""
    while len(remaining := trials[np.count_nonzero(trials["is_done"]) :]):
        try:
            return run_trials(workspaces, get_card_registry().array, decks, remaining, deal_only)
        except IndexError:  # Only with bounds checks on, or in plain Python.
            failed = trials[np.count_nonzero(trials["is_done"])]
            failed.fault, failed.is_done = Fault.OUT_OF_BOUNDS, True
    return None


class FuzzBatch:
    """The decks of one batch. Successive batches cycle through the pool for featured cards."""

    def __init__(self, seed: int, game: int) -> None:
        """Build the batch that contains game number `game`."""
        batch_index, cards = game // GAMES_PER_BATCH, _list_featured_cards(seed)
        rng = random.Random(f"{seed} {batch_index}")
        self._first_seed = rng.randrange(SEED_COUNT // 2)
        self.setups = [_load_bundled_setup(name) for name in BUNDLED_DECKS]
        for deck_index in range(
            batch_index * _RANDOM_DECK_COUNT, (batch_index + 1) * _RANDOM_DECK_COUNT
        ):
            deck = random_deck(rng.randrange(SEED_COUNT), cards[deck_index % len(cards)])
            self.setups.append(sample_setup(rng, deck))
        self._decks = allocate_records(PlayerState, len(self.setups))
        for index, setup in enumerate(self.setups):
            self._decks[index : index + 1] = setup.build_record()
        pairs = np.reshape(rng.choices(range(len(self.setups)), k=2 * GAMES_PER_BATCH), (-1, 2))
        pair_indices = np.arange(GAMES_PER_BATCH // _BUNDLED_INTERVAL)
        pair_indices = (pair_indices + batch_index * len(pair_indices)) % len(BUNDLED_DECKS) ** 2
        pairs[::_BUNDLED_INTERVAL] = np.column_stack(np.divmod(pair_indices, len(BUNDLED_DECKS)))
        self._pairs = pairs
        self.workspaces = allocate_records(FuzzWorkspace)

    def play_games(self, games: range, deal_only: bool = False) -> Any:
        """Play `games` and return their `FuzzTrial`s. The last game stays in `workspaces`."""
        trials = allocate_records(FuzzTrial, len(games))
        indices = np.array(games) % GAMES_PER_BATCH
        trials["seed"], trials["decks"] = self._first_seed + indices, self._pairs[indices]
        play_trials(self.workspaces, self._decks, trials, deal_only)
        return trials


@functools.cache
def _load_bundled_setup(name: str) -> PlayerSetup:
    return PlayerSetup(load_deck(name))
