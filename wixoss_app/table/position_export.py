"""Export of the current game as a position file, from one seat's view."""

from collections.abc import Sequence
from typing import Any

from wixoss_env import BUNDLED_DECKS, Deck, Game, load_deck
from wixoss_env.positions import state_export


def _serialize_deck(deck: Deck) -> str | dict[str, list[str]]:
    if deck.name in BUNDLED_DECKS and load_deck(deck.name) == deck:
        return deck.name
    return {
        "main": [card.number for card in deck.main],
        "lrig": [card.number for card in deck.lrig],
    }


def export_position(game: Game, seat: int, decks: Sequence[Deck]) -> dict[str, Any]:
    """Return `game` as a position. Cards hidden from `seat` are left to be dealt from `decks`."""
    exported = state_export.export_position(game.record[0], seat, knows_deck_lists=True)
    for side, deck in zip(exported["players"], decks, strict=True):
        side["deck_list"] = _serialize_deck(deck)
    return exported
