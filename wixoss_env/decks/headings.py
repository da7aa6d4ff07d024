"""Recognition of the headings and table headers in a typed deck list."""

import re
from typing import Literal

from ..cards.names import normalize_card_name
from .card_numbers import CARD_NUMBER_PATTERN

type DeckSection = Literal["main", "lrig"]


def _join_words(*lists: str) -> str:
    """Return a pattern that matches any of the comma-separated words in `lists`, normalized."""
    words = {normalize_card_name(word) for text in lists for word in text.split(",")}
    return "|".join(sorted(words, key=lambda word: (-len(word), word)))


_MAIN_WORDS = "main deck, mainboard, main, メインデッキ, メイン"
_LRIG_WORDS = "LRIG deck, sideboard, side deck, side, ルリグデッキ"
_GROUP_WORDS = (
    "deck, list, total, デッキ, レシピ, リスト, 合計, 計",
    "LRIG, LRIGs, center, assist, ARTS, Resona, Resonas, key, keys, PIECE, PIECEs",
    "SIGNI, SIGNIs, spell, spells, level, lv, and",
    "ルリグ, センター, アシスト, アーツ, レゾナ, キー, ピース, シグニ, スペル, レベル",
    "Life Burst, Life Bursts, burst, bursts, LB, no, non, with, without",
    "ライフバースト, バースト, あり, なし, 有り, 無し, 有, 無, 非",
)
"""Words that group cards by a property of the cards, and so carry no information."""
_HEADING = re.compile(f"(?>{_join_words(_MAIN_WORDS, _LRIG_WORDS, *_GROUP_WORDS)})++")
_HEADING_COUNT = re.compile(r"#|x?[0-9]+(?:cards?)?|cards?$|枚")
_SECTION_PATTERNS: dict[DeckSection, re.Pattern[str]] = {
    "main": re.compile(_join_words(_MAIN_WORDS)),
    "lrig": re.compile(_join_words(_LRIG_WORDS)),
}
_CARD_COLUMN = re.compile(
    "(?:{})+".format(
        _join_words(
            "count, quantity, qty, copies, amount, card, cards, name, number, code",
            "カード, 名, 名前, 名称, 番号, 型番, 採用, 枚数, 数",
        )
    )
)
_OTHER_COLUMN = re.compile(
    _join_words("level, lv, limit, power, cost, no, id, レベル, リミット, パワー, コスト") + "|#"
)
"""Columns whose numbers are not counts."""
_CSV_HEADER = re.compile(r"(?:\W*(?:count|quantity|qty|copies|card|name|number)\b){2}\D*", re.I)


def is_heading(line: str) -> bool:
    """Whether `line` consists of heading words and counts, as `【メインデッキ:LB有】` does."""
    return bool(_HEADING.fullmatch(_HEADING_COUNT.sub("", normalize_card_name(line))))


def get_heading_section(heading: str) -> DeckSection | None:
    """Return the deck that `heading` names, if it names exactly one."""
    key = normalize_card_name(heading)
    sections = [section for section, pattern in _SECTION_PATTERNS.items() if pattern.search(key)]
    return sections[0] if len(sections) == 1 else None


def find_card_columns(cells: list[str]) -> list[int] | None:
    """If `cells` are a header row, return the indices of the columns that may hold a card or count.

    The list is empty if the header is not divided into cells.
    """
    if any(map(CARD_NUMBER_PATTERN.search, cells)):
        return None
    if len(list(filter(None, cells))) <= 1:
        return [] if _CSV_HEADER.fullmatch("".join(cells)) else None
    keys = list(map(normalize_card_name, cells))
    if not any(map(_CARD_COLUMN.fullmatch, keys)):
        return None
    return [index for index, key in enumerate(keys) if not _OTHER_COLUMN.fullmatch(key)]
