"""Bundled decks, deck file loading and deck construction rules."""

import os
import re
import reprlib
import warnings
from collections.abc import Mapping, Sequence
from pathlib import Path

from ..utils.input_files import format_suggestion, read_text
from .bundled import BUNDLED_DECKS, STARTER_DECKS, load_bundled_deck
from .deck import Deck, DeckError
from .file_parsers import parse_deck_file, parse_deck_mapping
from .formats import Format
from .generation import generate_deck
from .validation import DeckDiagnostic, DeckReport, check_entries

DeckLike = Deck | str | os.PathLike[str] | Mapping[str, Sequence[str]]

__all__ = [
    "BUNDLED_DECKS",
    "STARTER_DECKS",
    "Deck",
    "DeckError",
    "DeckLike",
    "DeckReport",
    "Format",
    "check_deck",
    "generate_deck",
    "load_deck",
]


def _resolve_source(deck: object, directory: str | os.PathLike[str]) -> Deck | Path:
    if isinstance(deck, Deck):
        return deck
    if not isinstance(deck, str | os.PathLike):
        raise DeckError(
            "a deck is a bundled deck's name, a file's path or a mapping with 'main' and 'lrig', "
            f"not {reprlib.repr(deck)}"
        )
    name = re.sub(r"[\s_]+", "-", str(deck).strip().casefold())
    if isinstance(deck, str) and name in BUNDLED_DECKS:
        return load_bundled_deck(name)
    path = Path(directory, deck)
    if not deck or not os.path.exists(path):  # noqa: PTH110 (Path raises for a long name)
        hint = format_suggestion(name, BUNDLED_DECKS)
        raise DeckError(f"no deck is called {str(deck)!r} and there is no such file; {hint}")
    return path


def check_deck(
    deck: DeckLike, directory: str | os.PathLike[str] = ".", *, format: str = Format.ALL_STAR
) -> DeckReport:
    """Read `deck` and report all of its problems. An unknown deck or `format` raises."""
    format = Format.from_name(format)
    source = deck if isinstance(deck, Mapping) else _resolve_source(deck, directory)
    if isinstance(source, Deck):
        return DeckReport(source, [DeckDiagnostic(problem) for problem in source.problems(format)])
    name = source.name if isinstance(source, Path) else "deck"
    try:
        if isinstance(source, Path):
            return check_entries(parse_deck_file(read_text(source)), name, format)
        return check_entries(parse_deck_mapping(source), name, format)
    except ValueError as error:
        return DeckReport(Deck((), (), name), [DeckDiagnostic(str(error))])


def load_deck(
    deck: DeckLike, directory: str | os.PathLike[str] = ".", *, format: str = Format.ALL_STAR
) -> Deck:
    """Load a legal deck from a bundled name, a file or `{"main": [...], "lrig": [...]}`.

    A relative path is resolved against `directory`. A `DeckError` lists all problems.
    """
    report = check_deck(deck, directory, format=format)
    if not report.legal:
        raise DeckError(report.error_message)
    for mismatch in report.mismatches:
        warnings.warn(f"{report.deck.name}: {mismatch}", stacklevel=2)
    return report.deck
