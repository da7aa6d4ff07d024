"""Validation of a parsed deck list, reporting every problem with its line numbers."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from ..cards import Card
from ..utils.input_files import format_errors
from .deck import Deck, UnresolvedCounts, find_violations
from .entries import ParsedEntry, parse_entry
from .file_parsers import DeckEntry
from .formats import Format
from .headings import DeckSection

MAX_ENTRIES = 200
_TITLE_HINT = " (if this is a title, start the line with #)"


class DeckDiagnostic(NamedTuple):
    """A problem or a note, with the line numbers that it refers to."""

    message: str
    lines: tuple[int, ...] = ()

    def __str__(self) -> str:
        lines = ", ".join(map(str, self.lines))
        return (
            f"line{'s' * (len(self.lines) > 1)} {lines}: {self.message}" if lines else self.message
        )


@dataclass(frozen=True)
class DeckReport:
    """`deck` holds the recognized cards. Each unrecognized entry is listed in `problems`."""

    deck: Deck
    problems: Sequence[DeckDiagnostic] = ()
    notes: Sequence[DeckDiagnostic] = ()
    mismatches: Sequence[DeckDiagnostic] = ()
    """The `notes` about an entry whose number and name belong to different cards."""

    @property
    def legal(self) -> bool:
        return not self.problems

    @property
    def error_message(self) -> str:
        return format_errors(f"{self.deck.name} cannot be played", self.problems)


def _get_line_numbers(entries: list[DeckEntry]) -> tuple[int, ...]:
    return tuple(sorted({entry.line for entry in entries if entry.line}))


def _infer_section(entry: DeckEntry, parsed: ParsedEntry) -> DeckSection | None:
    if entry.section or not (parsed.card or parsed.copies > 1):
        return entry.section
    return "lrig" if parsed.card and not parsed.card.in_main_deck else "main"


def check_entries(entries: list[DeckEntry], name: str, format: Format) -> DeckReport:
    if not entries:
        raise ValueError("it lists no cards")
    if len(entries) > MAX_ENTRIES:
        raise ValueError(f"it has {len(entries)} entries; a list has at most {MAX_ENTRIES}")
    cards: dict[DeckSection | None, list[Card]] = {"main": [], "lrig": []}
    unresolved: Counter[str] = Counter()
    sources: dict[Card, list[DeckEntry]] = {}
    failures: dict[str, list[DeckEntry]] = {}
    notes, mismatches = [], []
    has_sections = any(entry.section for entry in entries)
    for entry in entries:
        parsed = parse_entry(entry.text, entry.copies)
        section = _infer_section(entry, parsed)
        if parsed.card:
            cards[section] += [parsed.card] * parsed.copies
            sources.setdefault(parsed.card, []).append(entry)
            if parsed.message:
                mismatches.append(DeckDiagnostic(parsed.message, _get_line_numbers([entry])))
                notes.append(mismatches[-1])
        elif entry.may_be_title and has_sections:
            notes.append(
                DeckDiagnostic(f"{entry.text!r} is read as a title", _get_line_numbers([entry]))
            )
        else:
            hint = _TITLE_HINT if entry.may_be_title and entry is entries[0] else ""
            unresolved[section or "either"] += parsed.copies
            failures.setdefault(parsed.message + hint, []).append(entry)
    deck = Deck(tuple(cards["main"]), tuple(cards["lrig"]), name)
    problems = [
        DeckDiagnostic(message, _get_line_numbers(failed)) for message, failed in failures.items()
    ]
    for message, offending in find_violations(deck, format, UnresolvedCounts(**unresolved)):
        problems.append(
            DeckDiagnostic(
                message,
                _get_line_numbers([source for card in offending for source in sources[card]]),
            )
        )
    return DeckReport(deck, problems, notes, mismatches)
