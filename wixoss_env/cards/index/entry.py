"""One card of the index, and its encoding as a line of tab-separated values."""

from __future__ import annotations

from collections.abc import Callable
from typing import NamedTuple, get_type_hints

_LIST_SEPARATOR = "|"


class IndexEntry(NamedTuple):
    """A card's printed values. Zero, false and an empty list are all stored as an empty cell."""

    number: str
    name: str
    """The English name."""
    name_ja: str
    aliases: tuple[str, ...]
    type: str
    """The name of a `CardType`, or TOKEN for a marker that is printed as a card."""
    colors: tuple[str, ...]
    classes: tuple[str, ...]
    """The values of its `SigniClass` members."""
    lrig_types: tuple[str, ...]
    level: int
    limit: int
    power: int
    cost: tuple[str, ...]
    """The ener to use it or grow into it: for each, its colors joined by a slash, or COLORLESS."""
    coin_cost: int
    coins: int
    limiting: tuple[str, ...]
    timings: tuple[str, ...]
    team: str
    keywords: tuple[str, ...]
    """Guard, and Multi Ener if those keywords are its whole text."""
    has_text: bool
    """Whether it has rules text besides `keywords` and reminders of the general rules."""
    has_burst: bool
    icons: tuple[str, ...]
    """The names of the `Icon` members that its definition does not imply."""
    is_relay: bool
    is_token: bool
    """Whether no deck lists it: a Craft, a marker or the back face of a two-sided card."""
    formats: tuple[str, ...]
    """The Selections that allow it, `diva` and `key`; empty where the data does not say."""
    is_reserved: bool
    """Whether version 0.1 could play it. A user's own card may take any other's number or name."""
    reserved_names: tuple[str, ...]
    """Names that identify it although the data gives them to another card too, or to none."""
    webxoss_ids: tuple[str, ...]
    reprints: tuple[str, ...]
    is_name_model_labelled: bool
    """Whether `name` is a model's translation, because no source gives this card one."""

    @property
    def needs_definition(self) -> bool:
        """Whether its printed values alone are not enough to play it."""
        return self.has_text or self.has_burst or self.is_token


HEADER = "\t".join(IndexEntry._fields)
_PARSERS_BY_TYPE: dict[object, Callable[[str], object]] = {
    str: str,
    int: lambda cell: int(cell or 0),
    bool: bool,
    tuple[str, ...]: lambda cell: tuple(cell.split(_LIST_SEPARATOR)) if cell else (),
}
_PARSERS = [_PARSERS_BY_TYPE[field_type] for field_type in get_type_hints(IndexEntry).values()]


def parse_line(line: str) -> IndexEntry:
    cells = line.split("\t")
    return IndexEntry._make(parse(cell) for parse, cell in zip(_PARSERS, cells, strict=True))


def _format_cell(value: object) -> str:
    if isinstance(value, tuple):
        return _LIST_SEPARATOR.join(value)
    return str(int(value) or "") if isinstance(value, int) else str(value)


def format_line(entry: IndexEntry) -> str:
    """Return the line for `entry`. Raise `ValueError` if a value contains a separator."""
    line = "\t".join(map(_format_cell, entry))
    if "\n" in line or parse_line(line) != entry:
        raise ValueError(f"a value of {entry.number} contains a separator: {entry}")
    return line
