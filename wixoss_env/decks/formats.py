"""The tournament formats, and which cards each allows.

A card is allowed by a mark on any of its printings. Where the card index lists no formats for a
card, they are inferred from the products that its numbers name.
"""

import enum
import functools
import re
from collections.abc import Collection

from ..cards import Card
from ..cards.index.card_index import get_card_index
from ..cards.index.entry import IndexEntry
from ..cards.model.printed_values import DIVA_NUMBER_PATTERN
from ..cards.names import normalize_card_name
from ..engine.vocabulary import CardType
from ..utils.input_files import format_suggestion

_PROMO = re.compile("PR-|SP")
_MARKED_NUMBERS = {"diva": DIVA_NUMBER_PATTERN, "key": re.compile("WXK|WDK|SPK|PR-K")}


class Format(enum.StrEnum):
    ALL_STAR = "all-star"
    KEY_SELECTION = "key-selection"
    DIVA_SELECTION = "diva-selection"

    @classmethod
    def from_name(cls, name: str) -> "Format":
        """Look up `name`, ignoring case, punctuation and the suffix "Selection"."""
        for member in cls:
            if normalize_card_name(name) in (
                normalize_card_name(member),
                normalize_card_name(member.removesuffix("selection")),
            ):
                return member
        raise ValueError(f"no format is called {name!r}; {format_suggestion(name, map(str, cls))}")

    @property
    def label(self) -> str:
        return self.title().replace("-Selection", " Selection")

    def allows(self, card: Card) -> bool:
        if self == Format.ALL_STAR:
            return True
        entry = get_card_index().get_entry(card.number)
        if "diva" in (marks := _get_marks(entry or card)):
            return True
        if self == Format.KEY_SELECTION:
            return is_level_0(card) or "key" in marks
        colors = tuple(color.name for color in card.colors)
        return is_level_0(card) and (colors, card.lrig_types) in _get_diva_starters()


def is_level_0(card: Card) -> bool:
    return card.type == CardType.LRIG and card.level == 0


@functools.cache
def _get_diva_starters() -> set[tuple[tuple[str, ...], tuple[str, ...]]]:
    """Return the color names and types of each level 0 LRIG that has the Diva mark."""
    return {
        (entry.colors, entry.lrig_types)
        for entry in get_card_index()
        if (entry.type, entry.level) == (CardType.LRIG.name, 0) and "diva" in _get_marks(entry)
    }


def _get_marks(card: Card | IndexEntry) -> Collection[str]:
    """Return the Selections that `card` is marked for: "diva", "key", both or neither.

    Promos also reprint older cards, so they count only for a card with no other printing.
    """
    if isinstance(card, IndexEntry) and card.formats:
        return card.formats
    numbers = (card.number, *card.reprints)
    regular = [number for number in numbers if not _PROMO.match(number)] or numbers
    return [mark for mark, pattern in _MARKED_NUMBERS.items() if any(map(pattern.match, regular))]
