"""String formatting for enum names, lists and sentences."""

import enum
import re
from collections.abc import Sequence


def format_enum_name(member: enum.Enum) -> str:
    """Return the display name of `member`: "Double Crush" for `Keyword.DOUBLE_CRUSH`."""
    words = member.name.replace("_", " ").title().replace("Opponents", "Opponent's")
    return re.sub("Arts|Signi|Lrig", lambda match: match[0].upper(), words)


def join_words(words: Sequence[str], conjunction: str) -> str:
    """Join the non-empty sequence `words` with commas and `conjunction`: "a, b or c"."""
    *leading, last = words
    return f"{', '.join(leading)} {conjunction} {last}" if leading else last


def capitalize_first(text: str) -> str:
    """Return `text` with its first character in upper case and the others unchanged."""
    return text[:1].upper() + text[1:]
