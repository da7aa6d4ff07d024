"""Normalization of card names and numbers for lookup."""

import functools
import re
import unicodedata

_HOMOGLYPHS = str.maketrans({"♯": "#", "æ": "ae", "∑": "σ", "×": "x"})
_SUFFIX_NAMES = str.maketrans(
    dict.fromkeys("'’′`\u0301", "prime")
    | {"”": "primeprime", "+": "plus", "/": "slash", "!": "bang"}
)
_SUFFIX_PATTERN = re.compile(
    r"(?:(?<=[iv0-9])[\s+/'’′`”\u0301]+|(?<=st|nd|rd|th)\++|(?<=[ぁ-ん])!)(?=\W*$)"
)
# The two voicing marks are the only combining characters that tell Japanese names apart.
_SIGNIFICANT_MARKS = "#†∞≡§\u3099\u309a"


@functools.lru_cache(maxsize=2**14)
def normalize_card_name(text: str) -> str:
    """Return a lookup key for `text` that ignores width, case, accents, spaces and punctuation."""
    normalized = unicodedata.normalize("NFKD", text).casefold().translate(_HOMOGLYPHS)
    # Only their last marks tell Mark III from Mark III' and Mark III+, or Level 2' from Level 2''.
    normalized = _SUFFIX_PATTERN.sub(lambda match: match[0].translate(_SUFFIX_NAMES), normalized)
    return "".join(
        character
        for character in normalized
        if character.isalnum() or character in _SIGNIFICANT_MARKS
    )
