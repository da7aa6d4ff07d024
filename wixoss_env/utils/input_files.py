"""Input helpers for the deck and position readers. Bad input raises `ValueError`."""

import difflib
import itertools
import json
import os
import re
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Any

MAX_FILE_BYTES = 64 * 1024
MAX_DEPTH = 8
_TOO_DEEP_TEMPLATE = "it is nested more than {} levels deep"
NESTING_ERROR = _TOO_DEEP_TEMPLATE.format(MAX_DEPTH)

# Each matches everything but the brackets that nest. An unterminated string matches too, so that
# no text is scanned twice; the parser reports it.
_STRING = r'"(?:[^"\\]++|\\.)*+"?'
_JSON_NON_BRACKETS = re.compile(rf'(?:{_STRING}|[^][{{}}"]++)++', re.DOTALL)
TOML_NON_BRACKETS = re.compile(
    r'"""(?:[^"\\]++|\\.|"(?!""))*+"{0,5}'
    r"|'''(?:[^']++|'(?!''))*+'{0,5}"
    rf"|{_STRING}|'[^']*+'?|#[^\n]*+|[^][{{}}\"'#]++",
    re.DOTALL,
)


def read_text(path: str | os.PathLike[str]) -> str:
    try:
        with Path(path).open("rb") as file:
            data = file.read(MAX_FILE_BYTES + 1)
    except OSError as error:
        raise ValueError(f"it cannot be read ({error.strerror})") from None
    if len(data) > MAX_FILE_BYTES:
        raise ValueError(f"it is larger than {MAX_FILE_BYTES // 1024} KiB")
    try:
        return data.decode(json.detect_encoding(data))
    except UnicodeDecodeError:
        raise ValueError("it is not UTF-8 text; save it as UTF-8") from None


def build_unique_dict(pairs: Iterable[tuple[str, Any]]) -> dict[str, Any]:
    mapping: dict[str, Any] = {}
    for key, value in pairs:
        if key in mapping:
            raise ValueError(f"the key {key!r} is given twice")
        mapping[key] = value
    return mapping


def check_nesting(text: str, non_brackets: re.Pattern[str], max_depth: int = MAX_DEPTH) -> None:
    """Raise ValueError if brackets nest deeper than `max_depth`, before a parser recurses."""
    steps = (1 if bracket in "[{" else -1 for bracket in non_brackets.sub("", text))
    if any(depth > max_depth for depth in itertools.accumulate(steps)):
        raise ValueError(_TOO_DEEP_TEMPLATE.format(max_depth))


def parse_json(text: str, max_depth: int = MAX_DEPTH) -> Any:
    check_nesting(text, _JSON_NON_BRACKETS, max_depth)
    try:
        return json.loads(text, object_pairs_hook=build_unique_dict)
    except json.JSONDecodeError as error:
        raise ValueError(f"it is not valid JSON: {error}") from None


def format_suggestion(word: str, choices: Iterable[str]) -> str:
    """Return the hint that ends an error message about a `word` that is not in `choices`."""
    choices = list(choices)
    matches = difflib.get_close_matches(word, choices, n=1)
    return f"did you mean {matches[0]!r}?" if matches else f"choose from {', '.join(choices)}"


def format_errors(subject: str, errors: Sequence[object]) -> str:
    """Join `errors` into one message under the heading `subject`."""
    separator = "\n  " if len(errors) > 1 else " "
    return separator.join([f"{subject}:", *map(str, errors)])
