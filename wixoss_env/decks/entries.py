"""Parsing of one deck list entry, such as `4x Kukri, Small Sword (alt)`, into a card and count."""

import html
import re
import unicodedata
from typing import NamedTuple

from ..cards import Card, CardError
from ..cards.index.entry import IndexEntry
from ..cards.names import normalize_card_name
from ..cards.registry import cache_registry_query, format_choices, get_card_registry
from .card_numbers import (
    CARD_NUMBER_PATTERN,
    PRODUCT_TAG_PATTERN,
    find_in_product,
    resolve_card_number,
)

MAX_COUNT = 99
MAX_LENGTH = 300

_COUNT = r"(?P<count>[0-9]+)(?:\.0+)?"
_TIMES = "[x×✕✖*]"
_SEPARATOR = r"[\s,;:|\"]"
_TRAILING_COUNT_PATTERNS = [
    rf"(?P<name>.*?)[(\[]?{_TIMES} ?{_COUNT} ?枚?[)\]]?",
    rf"(?P<name>.*?)(?<![0-9.])[(\[]?{_COUNT} ?(?:枚|{_TIMES})[)\]]?",
]
_COUNT_PATTERNS = [
    re.compile(form, re.IGNORECASE)
    for form in (
        rf"{_COUNT} ?(?:{_TIMES}|枚)(?![a-z])(?P<name>.*)",
        rf"{_TIMES}?{_COUNT}(?![0-9.])(?P<name>.*)",
        rf"{_COUNT}x(?P<name>.*)",
        *_TRAILING_COUNT_PATTERNS,
        rf"(?P<name>.*)(?:{_SEPARATOR}|[(\[》」]){_COUNT}[)\]]?",
    )
]
"""The possible positions of a count, most likely first."""
_ATTACHED_COUNT = re.compile(r"(?P<name>.*\S)(?P<count>[1-9])")
"""As in "Kukri4". It applies only if no other reading names a card."""
_COUNT_CELL = re.compile(
    rf"(?P<prefix>{_TIMES} ?)?(?P<count>[0-9]{{1,2}})(?:\.0+)?(?P<suffix> ?(?:枚|{_TIMES}))?", re.I
)
_SECOND_COUNT = re.compile(rf"(?:^|(?<![a-z]){_TIMES} ?)[0-9]+$", re.IGNORECASE)
_BULLET = re.compile(r"^(?:[-*+]\s|[•・★☆●○◆◇■□]\s?|\*(?![0-9]))+")
_TRAILING_MARK = re.compile(r"(?<=[》」0-9枚]) ?[*○〇●◎]$")
"""A Life Burst mark. After a letter, an asterisk may be part of the name."""
_STRIP_CHARACTERS = ' ,;:|"★☆'
# "(Lostorage)" is no tag: it is all that tells two English names from those of older cards.
_ANNOTATION = re.compile(r"(?i)\((?!lostorage)[^()]*\)")
_COMMENT = re.compile(r"\s(?:#|//)\s.*|※.*")
_TAG = re.compile(rf"{_ANNOTATION.pattern}|\[[^\[\]]*\]|【[^【】]*】")
_BRACKETED_NAME = re.compile(r"(?i)[\[【](?:center|assist|センター|アシスト)[\]】]")
"""In these LRIG names, the bracketed word is part of the name and not a tag."""
_HYPHENS = str.maketrans(dict.fromkeys("‐‑‒–—−", "-"))


class ParsedEntry(NamedTuple):
    """`message` is the error if `card` is None, otherwise an optional note."""

    copies: int
    card: Card | None
    message: str = ""


class _ParseCandidate(NamedTuple):
    copies: int
    name: str


def normalize_text(text: str) -> str:
    """Apply NFKC, unescape HTML entities, and normalize whitespace and hyphens."""
    text = unicodedata.normalize("NFKC", html.unescape(text)).translate(_HYPHENS)
    return " ".join(text.split())


def _strip_tags(text: str) -> str:
    stripped = (_ANNOTATION if _BRACKETED_NAME.search(text) else _TAG).sub("", text)
    return text if stripped == text else _strip_tags(stripped)


def _list_candidates(text: str, count: int | None) -> list[_ParseCandidate]:
    """Return every split of `text` into a count and a name, which may hold digits and brackets."""
    # The "#" of "Servant # (alt)" starts no comment.
    variants = text, _strip_tags(text), _strip_tags(_COMMENT.sub("", text))
    texts = [_TRAILING_MARK.sub("", variant.strip(_STRIP_CHARACTERS)) for variant in variants]
    if count is not None:
        return [_ParseCandidate(count, variant) for variant in texts]
    matches = [
        match for form in _COUNT_PATTERNS for variant in texts if (match := form.fullmatch(variant))
    ]
    counted = [
        _ParseCandidate(int(match["count"]), match["name"].strip(_STRIP_CHARACTERS))
        for match in matches
    ]
    if matches and matches[0].re is _COUNT_PATTERNS[-1]:
        # "Kukri (2)" is two copies, not a tag.
        texts = [variant for variant in texts if variant == texts[0] or variant[-1:].isdigit()]
    return counted + [_ParseCandidate(1, variant) for variant in texts]


def _is_reserved(card: Card | IndexEntry) -> bool:
    """Whether version 0.1 could have known `card`: it was playable, or is a user's own."""
    entry = get_card_registry().index.get_entry(card.number)
    return entry is None or entry.is_reserved


def _is_literal_name(name: str, text: str) -> bool:
    """Whether the whole entry `text` is `name`, spelled as a card spells it."""
    cards = get_card_registry().find_candidates(name) if name == text else []
    return any(normalize_text(card.name).casefold() == name.casefold() for card in cards)


def _filter_known(candidates: list[_ParseCandidate]) -> list[_ParseCandidate]:
    return [one for one in candidates if get_card_registry().find_candidates(one.name)]


def _split_attached_counts(candidates: list[_ParseCandidate]) -> list[_ParseCandidate]:
    matches = (_ATTACHED_COUNT.fullmatch(name) for copies, name in candidates if copies == 1)
    return [_ParseCandidate(int(match["count"]), match["name"]) for match in matches if match]


def _resolve_by_name(text: str, candidates: list[_ParseCandidate], product: str) -> ParsedEntry:
    """`product` selects among the cards of one name, if it has exactly one of them."""
    registry = get_card_registry()
    matching = _filter_known(candidates)
    # The end of "Aya! 0" or of "DJ LOVIT - SCRATCHx2" is part of the name, not a count.
    matching = [candidate for candidate in matching if candidate.copies] or matching
    if literal := [candidate for candidate in matching if _is_literal_name(candidate.name, text)]:
        matching = literal
    count, name = (matching or candidates)[0]
    if not matching:
        name = _strip_tags(_COMMENT.sub("", name)).strip() or name
    elif product and len(printings := find_in_product(name, product)) == 1:
        name = printings[0].number
    try:
        card = registry.find_card(name)
    except CardError as error:
        return ParsedEntry(count, None, str(error))
    for other in matching:
        # "Servant O 2" could be two of Servant O, or Servant O2.
        other_card = registry.find_candidates(other.name)[0]
        # The Servant O4 that version 0.1 lacked does not change what "Servant O 4" meant in it.
        is_outranked = _is_reserved(card) and not _is_reserved(other_card)
        if other.copies != count and other_card is not card and not is_outranked:
            choices = (
                f"{count}x {card.number} {card.name} or "
                f"{other.copies}x {other_card.number} {other_card.name}"
            )
            return ParsedEntry(count, None, f"the entry is ambiguous: write {choices}")
    return ParsedEntry(count, card)


def _resolve_by_number(
    numbers: list[re.Match[str]], candidates: list[_ParseCandidate]
) -> ParsedEntry:
    registry = get_card_registry()
    count, name = candidates[0]
    try:
        card, *others = dict.fromkeys(map(resolve_card_number, numbers))
    except CardError as error:
        suggestions = format_choices(registry.find_matches(name))
        return ParsedEntry(
            count, None, f"{error}; did you mean {suggestions}?" if suggestions else str(error)
        )
    if others:
        return ParsedEntry(count, None, "the entry has several cards' numbers; give one a line")
    for candidate in candidates:
        if not normalize_card_name(candidate.name) or card in registry.find_matches(candidate.name):
            return ParsedEntry(candidate.copies, card)
    if _SECOND_COUNT.search(name):
        return ParsedEntry(count, None, f"{card.number} {card.name} is given two counts")
    note = f"{card.number} is {card.name}, not {name!r}; the number decides"
    return ParsedEntry(count, card, note if registry.find_candidates(name) else "")


def _parse_label(text: str, count: int | None) -> ParsedEntry:
    """Parse an entry that is not divided into cells."""
    text = _BULLET.sub("", text)
    tag = PRODUCT_TAG_PATTERN.search(text)
    text = PRODUCT_TAG_PATTERN.sub("", text).strip() or text
    numbers = list(CARD_NUMBER_PATTERN.finditer(text))
    candidates = _list_candidates(normalize_text(CARD_NUMBER_PATTERN.sub(" ", text)), count)
    if numbers:
        return _resolve_by_number(numbers, candidates)
    if count is None and not _filter_known(candidates):
        has_count = any(candidate.copies != 1 for candidate in candidates)
        attached = [] if has_count else _filter_known(_split_attached_counts(candidates))
        candidates = attached or candidates
    return _resolve_by_name(text, candidates, tag["product"] if tag else "")


def _is_card_label(cell: str) -> bool:
    candidates = _list_candidates(_BULLET.sub("", cell), None)
    return bool(CARD_NUMBER_PATTERN.search(cell) or _filter_known(candidates))


def _parse_table_row(cells: list[str]) -> ParsedEntry:
    """Parse a row with a card's name or number, its count, and any other columns."""
    matches = [match for cell in cells if (match := _COUNT_CELL.fullmatch(cell))]
    others = [cell for cell in cells if not _COUNT_CELL.fullmatch(cell)]
    labels = [cell for cell in others if _is_card_label(cell)]
    # Without a card number, the other cells that are names are notes, or a LRIG type.
    if not any(map(CARD_NUMBER_PATTERN.search, labels)):
        labels = (labels or [max(others, key=len, default="")])[:1]
    label = " ".join(labels)
    if not matches:
        return _parse_label(label, None)
    marked = [match for match in matches if match["prefix"] or match["suffix"]]
    counts = [int(match["count"]) for match in marked or matches]
    parsed = _parse_label(label, counts[-1])
    if parsed.card and len(counts) > 1 and parsed.card.level in counts:
        counts.remove(parsed.card.level)
    if parsed.card and len(set(counts)) > 1:
        return ParsedEntry(counts[-1], None, f"{label!r} is given two counts; add a header row")
    return parsed._replace(copies=counts[-1])


def split_cells(line: str) -> list[str]:
    """Return the normalized cells of `line`, which tabs or pipes separate."""
    return [normalize_text(cell) for cell in re.split("[\t|｜]", line)]


@cache_registry_query
def parse_entry(text: str, count: int | None = None) -> ParsedEntry:
    """Parse the entry `text`. If `count` is None, it is read from `text` and defaults to 1."""
    if len(text) > MAX_LENGTH:
        return ParsedEntry(count or 1, None, f"the entry is longer than {MAX_LENGTH} characters")
    cells, text = list(filter(None, split_cells(text))), normalize_text(text)
    is_row = count is None and len(cells) > 1
    parsed = _parse_table_row(cells) if is_row else _parse_label(text, count)
    if not 1 <= parsed.copies <= MAX_COUNT:
        return ParsedEntry(0, None, f"{text!r} needs a count from 1 to {MAX_COUNT}")
    return parsed
