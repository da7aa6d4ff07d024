"""Conversion between cards or decks and the engine's player records."""

import functools
import operator
import secrets
from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np

from ..cards import Card
from ..cards.registry import get_card_registry
from ..decks import BUNDLED_DECKS, Deck, DeckLike, load_deck
from ..engine.entry_points.single_game import index_player
from ..engine.jit.bitset import iterate_bits
from ..engine.jit.records import allocate_records, get_dtype
from ..engine.state import SLOTS, PlayerState, State
from ..engine.vocabulary import LRIG_SPOTS, Spot, Zone

SEED_COUNT = 2**63


class Placement(NamedTuple):
    """A card's initial location. The cards of a pile are listed top first."""

    card: Card
    zone: Zone
    spot: Spot = Spot.LRIG
    is_puppet: bool = False
    creation_index: int = 0
    """Orders the slots of Crafts and puppets."""
    copy_index: int = 0
    """Orders the slots of equal cards."""

    @property
    def is_extra(self) -> bool:
        """Whether the card comes from outside its player's deck list."""
        return self.is_puppet or self.card.is_craft


def normalize_seed(seed: int | None) -> int:
    """Reduce `seed` to the engine's range, or draw a random one if it is None."""
    if seed is None:
        return secrets.randbelow(SEED_COUNT)
    if operator.index(seed) < 0:
        raise ValueError(f"seed must be at least 0, got {seed}")
    return int(seed) % SEED_COUNT


def build_player_record(placements: Sequence[Placement]) -> Any:
    """Return an array of one indexed `PlayerState`, within `MAX_CARDS` and `MAX_LRIGS`."""

    def get_sort_key(index: int) -> tuple[bool, int, bool, int, int, str, int]:
        placement, card = placements[index], placements[index].card
        printed = card.in_main_deck, card.type, card.level, card.number
        return placement.is_extra, placement.creation_index, *printed, placement.copy_index

    players = allocate_records(PlayerState)
    player: PlayerState = players[0]
    slots = {
        index: slot for slot, index in enumerate(sorted(range(len(placements)), key=get_sort_key))
    }
    definition_ids, zone, spot = player.definition_ids, player.zone, player.spot
    for index, slot in slots.items():
        definition_ids[slot] = get_card_registry().get_definition_id(placements[index].card)
        zone[slot], spot[slot] = placements[index].zone, placements[index].spot
    stack = [
        slots[index]
        for index, placement in enumerate(placements)
        if placement.zone == Zone.UNDER and LRIG_SPOTS >> placement.spot & 1
    ]
    players["stack_heights"][0, stack] = range(len(stack))
    for pile in (Zone.DECK, Zone.LIFE):
        top_first = [
            slots[index] for index, placement in enumerate(placements) if placement.zone == pile
        ]
        player.piles[pile][: len(top_first)] = top_first[::-1]
    index_player(players, get_card_registry().array, len(placements))
    return players


def get_initial_placements(deck: Deck) -> list[Placement]:
    """Lay out the legal `deck` before shuffling. List order affects only `starting_lrigs`."""
    main = [Placement(card, Zone.DECK) for card in sorted(deck.main, key=lambda card: card.number)]
    spots = dict(zip(deck.starting_lrigs, map(Spot, iterate_bits(LRIG_SPOTS)), strict=False))
    lrig = [
        Placement(card, Zone.FIELD, spots[card])
        if card in spots
        else Placement(card, Zone.LRIG_DECK)
        for card in deck.lrig
    ]
    return main + lrig


@functools.lru_cache(maxsize=1024)
def build_deck_record(deck: Deck | str) -> Any:
    """Validate `deck`, a `Deck` or a bundled name, and return its shared `PlayerState` array."""
    return build_player_record(get_initial_placements(load_deck(deck)))


def get_card_definition(game: State, card: int) -> Card:
    """Return the `Card` definition of the card id `card`."""
    return get_card_registry()[game.players[card // SLOTS].definition_ids[card % SLOTS]]


def get_card_definitions(player: PlayerState, slots: int) -> list[Card]:
    definition_ids = player.definition_ids
    return [get_card_registry()[definition_ids[slot]] for slot in iterate_bits(int(slots))]


type Decks = DeckLike | Sequence[DeckLike]


class DefaultDeckName(str):
    """A bundled name that is an argument's default, as opposed to one that the caller passed."""


DEFAULT_DECK = DefaultDeckName("white-hope")
DEFAULT_OPPONENT_DECK = DefaultDeckName("red-ambition")


def to_deck_list(decks: Decks) -> Sequence[DeckLike]:
    if isinstance(decks, str) or not isinstance(decks, Sequence):
        return [decks]
    if not decks:
        raise ValueError(f"a list of decks needs at least one deck, got {decks!r}")
    return decks


def load_deck_records(*decks: DeckLike) -> Any:
    """Return an indexed `PlayerState` per deck. Mutable sources, such as files, are read again."""
    cache_keys: list[Any] = [
        deck if isinstance(deck, Deck) or deck in BUNDLED_DECKS else load_deck(deck)
        for deck in decks
    ]
    buffer = bytearray().join([build_deck_record(key).tobytes() for key in cache_keys])
    return np.frombuffer(buffer, get_dtype(PlayerState))
