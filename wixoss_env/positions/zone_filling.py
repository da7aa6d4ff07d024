"""Filling a position's unspecified cards from the player's deck list."""

import random
from collections import Counter
from collections.abc import Iterable, Iterator
from pathlib import Path

from ..cards import Card
from ..decks import Deck, load_deck
from ..engine.vocabulary import Zone
from .schema import LaneSchema, PlayerSchema, Position, SigniSchema


def _iterate_hidden_fields(side: PlayerSchema) -> Iterator[tuple[PlayerSchema | SigniSchema, str]]:
    """Yield each (model, field name) that may hold unspecified main deck cards."""
    for _, signi in side.list_signi_spots():
        keys = ("charm", "trap", "seed") if isinstance(signi, LaneSchema) else ("charm",)
        yield from ((signi, key) for key in keys)
    yield from ((side, key) for key in ("set_aside", "hand", "life", "deck"))


def _get_unplaced_cards(side: PlayerSchema, opponent: PlayerSchema, deck: Deck) -> list[Card]:
    listed = Counter(deck.main + deck.lrig)
    placed = Counter(
        placement.card for placement in side.iterate_placements(opponent) if not placement.is_extra
    )
    problems = [
        f"{card.number} {card.name} is placed {placed[card]} time(s), "
        f"but {deck.name} holds {listed[card]}"
        for card in placed - listed
    ]
    if problems:
        raise ValueError("\n".join(problems))
    return sorted((listed - placed).elements(), key=lambda card: card.number)


def _fill_zones(zones: Iterable[tuple[PlayerSchema | SigniSchema, str]], cards: list[Card]) -> None:
    """Pop `cards` into the None entries of `zones`. A zone that is None takes all that remain."""
    for model, zone in zones:
        entries = getattr(model, zone)
        entries = [None] * len(cards) if entries is None else entries
        if (required := entries.count(None)) > len(cards):
            raise ValueError(
                f"{zone!r} needs {required} cards from the deck list, which has {len(cards)} left"
            )
        setattr(model, zone, [card or cards.pop() for card in entries])


def _list_zone_entries(side: PlayerSchema, zone: Zone) -> list[tuple[list[Card | None], int]]:
    """Return a (list, index) pair for each entry of the hidden `zone`."""
    names = {Zone.ATTACHED: ["charm"], Zone.SEED: ["seed", "set_aside"]}.get(
        zone, [zone.name.lower()]
    )
    fields = (*_iterate_hidden_fields(side), (side, "lrig_deck"))
    lists = [getattr(model, key) or [] for model, key in fields if key in names]
    return [(cards, index) for cards in lists for index in range(len(cards))]


def place_known_cards(position: Position, seed: int) -> None:
    """Fill unspecified entries with the cards that a player knows to be in their zone."""
    rng = random.Random(seed)
    for player_state in position.state.players if position.state else ():
        for contents in player_state.known_contents:
            entries = _list_zone_entries(position.players[contents.player], contents.zone)
            missing: Counter[Card | None] = Counter(contents.cards)
            missing.update(
                reference.card
                for reference in player_state.tracked_cards
                if (reference.player, reference.zone) == (contents.player, contents.zone)
            )
            missing.subtract(cards[index] for cards, index in entries)
            unspecified = [(cards, index) for cards, index in entries if cards[index] is None]
            rng.shuffle(unspecified)
            for (cards, index), card in zip(unspecified, missing.elements(), strict=False):
                cards[index] = card


def fill_unknown_cards(
    side: PlayerSchema, opponent: PlayerSchema, directory: Path, seed: str
) -> None:
    """Fill every unspecified card of `side`. A deck file is resolved against `directory`."""
    if side.deck_list is None:
        for model, zone in (*_iterate_hidden_fields(side), (side, "lrig_deck")):
            if (entries := getattr(model, zone)) is None or None in entries:
                raise ValueError(
                    f"{zone!r} has cards that are not named, and no list to deal them from; "
                    'add one, as in deck_list = "red-ambition"'
                )
        return
    deck = load_deck(side.deck_list, directory)
    cards = _get_unplaced_cards(side, opponent, deck)
    random.Random(seed).shuffle(cards)
    main = [card for card in cards if card.in_main_deck]
    _fill_zones(_iterate_hidden_fields(side), main)
    _fill_zones([(side, "lrig_deck")], [card for card in cards if not card.in_main_deck])
    if main:
        # Dropping them would make the odds of every unseen card depend on the seed.
        raise ValueError(
            f"{len(main)} cards of {deck.name} are in no zone; "
            "list them in 'trash' or 'ener', or leave 'deck' out so that it holds the rest"
        )
