"""Parsers for deck file formats. Each returns a list of entries or raises `ValueError`."""

import functools
import io
import re
import reprlib
from collections.abc import Iterator, Mapping
from typing import Any, NamedTuple
from xml.sax import ContentHandler, SAXParseException

from defusedxml import DefusedXmlException, sax

from ..cards import Card
from ..cards.index.card_index import get_card_index
from ..cards.names import normalize_card_name
from ..utils.input_files import (
    MAX_DEPTH,
    NESTING_ERROR,
    build_unique_dict,
    format_suggestion,
    parse_json,
)
from .card_numbers import CARD_NUMBER_PATTERN
from .entries import normalize_text, split_cells
from .headings import DeckSection, find_card_columns, get_heading_section, is_heading

DECK_SECTIONS: tuple[DeckSection, ...] = ("main", "lrig")


class DeckEntry(NamedTuple):
    """The raw text of one deck list entry, with the metadata that its file provides."""

    text: str
    line: int | None = None
    section: DeckSection | None = None
    copies: int | None = None
    may_be_title: bool = False
    """The entry has no count or card number, and no heading precedes it."""


_METADATA_LINE = re.compile(r"(?:deck ?name|title|author|format|source|デッキ名) ?:", re.I)
_CARD_LIKE = re.compile(r"^\W*x?[0-9]{1,2}(?![0-9])|[x×] ?[0-9]|[0-9]枚|《", re.I)
_COMMENT = re.compile(r"#(?!N/A|[A-Z/0]+[!?]|[\w-]+#)|//|※|```|sep=")
"""Neither a spreadsheet's #VALUE! nor a name like "#Cobra#, Phantom Dragon" is a comment."""
_SIDEBOARD = re.compile("SB ?:", re.IGNORECASE)
_CSV_ROWS: dict[str, DeckSection] = {
    "ldeck": "lrig",
    "pdeck": "lrig",
    "adeck": "lrig",
    "sdeck": "main",
}
_CELL = re.compile(r'[^\s,;、"]+')
_JSON = re.compile(r'\s*(?:\{|\[\s*["0-9\[\]{])')
_COCKATRICE_ZONES: dict[str, DeckSection] = {"main": "main", "side": "lrig"}
_REPORT_KEYS = ("legal", "format", "starting_lrigs", "problems", "notes")
_WEBXOSS_KEYS = {"maindeck": "main", "lrigdeck": "lrig"}


def _drop_partial_sections(entries: list[DeckEntry]) -> list[DeckEntry]:
    """Clear the sections unless both occur: one heading does not show where its section ends."""
    if {entry.section for entry in entries} >= set(DECK_SECTIONS):
        return entries
    return [entry._replace(section=None) for entry in entries]


def _parse_text_lines(text: str) -> Iterator[DeckEntry]:
    section: DeckSection | None = None
    has_heading = False
    card_columns: list[int] = []
    for line_number, raw in enumerate(io.StringIO(text, newline=None), start=1):
        line = normalize_text(raw)
        cells = _CELL.findall(line)
        if is_heading(line):
            section, has_heading = get_heading_section(line), True
        elif (columns := find_card_columns(split_cells(raw))) is not None:
            card_columns, has_heading = columns, True
        elif not normalize_card_name(line) or _COMMENT.match(line) or _METADATA_LINE.match(line):
            continue
        elif sideboard := _SIDEBOARD.match(line):
            yield DeckEntry(line[sideboard.end() :], line_number, "lrig")
        elif row_section := _CSV_ROWS.get(cells[0].lower()):
            yield from (DeckEntry(cell, line_number, row_section, 1) for cell in cells[1:])
        elif all(map(CARD_NUMBER_PATTERN.fullmatch, cells)):
            yield from (DeckEntry(cell, line_number, section, 1) for cell in cells)
        else:
            is_plain = not (
                has_heading or CARD_NUMBER_PATTERN.search(line) or _CARD_LIKE.search(line)
            )
            row = split_cells(raw)
            if card_columns and len(row) > 1:
                row = [cell for index, cell in enumerate(row) if index in card_columns]
            yield DeckEntry(" | ".join(filter(None, row)), line_number, section, None, is_plain)


def _parse_text(text: str) -> list[DeckEntry]:
    entries = list(_parse_text_lines(text))
    if any(_SIDEBOARD.match(line) for line in map(normalize_text, text.splitlines())):
        entries = [
            entry._replace(section=entry.section or "main", may_be_title=False) for entry in entries
        ]
    return _drop_partial_sections(entries)


class _CockatriceHandler(ContentHandler):
    def __init__(self) -> None:
        super().__init__()
        self.entries: list[DeckEntry] = []
        self._zone = ""
        self._depth = 0

    def startElement(self, name: str, attrs: Any) -> None:  # noqa: N802 (the SAX interface)
        line = self._locator.getLineNumber()  # type: ignore[attr-defined]
        self._depth += 1
        if self._depth > MAX_DEPTH:
            raise ValueError(NESTING_ERROR)
        if self._depth == 1 and name != "cockatrice_deck":
            raise ValueError(f"it is XML, but a <{name}> and not a <cockatrice_deck>")
        if name == "zone":
            self._zone = attrs.get("name", "")
        elif name == "card":
            section = _COCKATRICE_ZONES.get(normalize_card_name(self._zone))
            count = attrs.get("number", "").strip()
            if not section:
                raise ValueError(f"line {line}: zone {self._zone!r} is neither 'main' nor 'side'")
            if not re.fullmatch(r"\d{1,9}", count):
                raise ValueError(f"line {line}: a card's 'number' is its count, not {count!r}")
            self.entries.append(DeckEntry(attrs.get("name", ""), line, section, int(count)))

    def endElement(self, name: str) -> None:  # noqa: N802 (the SAX interface)
        self._depth -= 1


def _parse_cockatrice(text: str) -> list[DeckEntry]:
    handler = _CockatriceHandler()
    try:
        sax.parse(io.StringIO(text), handler, forbid_dtd=True)
    except SAXParseException as error:
        location = f"line {error.getLineNumber()}"
        raise ValueError(f"it is not valid XML: {location}: {error.getMessage()}") from None
    except DefusedXmlException:
        raise ValueError("it has a DOCTYPE, which a Cockatrice deck never has") from None
    return _drop_partial_sections(handler.entries)


@functools.cache
def _get_numbers_by_webxoss_id() -> dict[int, str]:
    return {int(id_): entry.number for entry in get_card_index() for id_ in entry.webxoss_ids}


def _get_label(card: object) -> str:
    """Return the entry text for an item of a JSON or Python list."""
    if type(card) is int:
        if card not in _get_numbers_by_webxoss_id():
            raise ValueError(f"no card has the WEBXOSS id {reprlib.repr(card)}")
        return _get_numbers_by_webxoss_id()[card]
    if not isinstance(card, str | Card):
        raise ValueError(f"expected a card's number or name, not {reprlib.repr(card)}")
    return card.number if isinstance(card, Card) else card


def _parse_card_list(cards: object, section: DeckSection | None = None) -> list[DeckEntry]:
    if not isinstance(cards, list | tuple):
        raise ValueError(f"{section!r} must be a list of cards, not {reprlib.repr(cards)}")
    return [DeckEntry(_get_label(card), None, section) for card in cards]


def parse_deck_mapping(deck: Mapping[Any, Any]) -> list[DeckEntry]:
    """Parse `{"main": [...], "lrig": [...]}`, a WEBXOSS deck, or a legal `deck check` report."""
    if deck.get("format") == "WEBXOSS Deck" and isinstance(deck.get("content"), Mapping):
        deck = deck["content"]
    keys = (str(key).casefold() for key in deck)
    fields = build_unique_dict(
        (_WEBXOSS_KEYS.get(key, key), value) for key, value in zip(keys, deck.values(), strict=True)
    )
    if fields.get("legal") is False:
        raise ValueError("it is the report on an illegal deck, and may lack some of its cards")
    for key in fields:
        if key not in (*DECK_SECTIONS, "name", *_REPORT_KEYS):
            raise ValueError(f"unknown key {key!r}; {format_suggestion(key, DECK_SECTIONS)}")
    return [
        entry
        for section in DECK_SECTIONS
        for entry in _parse_card_list(fields.get(section, []), section)
    ]


def parse_deck_file(text: str) -> list[DeckEntry]:
    """Parse a deck file, detecting its format from the content `text`, not the file name."""
    if text.lstrip().startswith("<"):
        return _parse_cockatrice(text)
    if not _JSON.match(text):
        return _parse_text(text)
    data = parse_json(text)
    return parse_deck_mapping(data) if isinstance(data, dict) else _parse_card_list(data)
