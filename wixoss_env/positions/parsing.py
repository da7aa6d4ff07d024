"""Parsing of a file or a mapping into a validated `Position`."""

import itertools
import os
import re
import reprlib
import tomllib
from collections.abc import Mapping
from pathlib import Path
from typing import Any

import numpy as np
from pydantic import ValidationError

from ..cards import Card
from ..engine.state import MAX_CARDS
from ..utils.input_files import (
    MAX_DEPTH,
    NESTING_ERROR,
    TOML_NON_BRACKETS,
    build_unique_dict,
    check_nesting,
    parse_json,
    read_text,
)
from . import PositionLike
from .field_types import normalize_key
from .schema import Position

MAX_VALUES = 4000
_MAX_DOTS_PER_LINE = 256
_QUOTE_LENGTH = 60


def _parse_file(path: Path) -> Any:
    text = read_text(path)
    if path.suffix.lower() == ".json" or text.lstrip().startswith("{"):
        return parse_json(text)
    check_nesting(text, TOML_NON_BRACKETS)
    # tomllib takes quadratic time and memory over the parts of a dotted key.
    lines = text.split("\n")
    if any(line.count(".") > _MAX_DOTS_PER_LINE for line in lines):
        raise ValueError(NESTING_ERROR)
    try:
        return tomllib.loads(text + "\n")
    except tomllib.TOMLDecodeError as error:
        # Its message has a line's number, but not the key that is repeated or malformed.
        line_match = re.search(r"at line (\d+)", str(error))
        quote = f": {lines[int(line_match[1]) - 1].strip()[:_QUOTE_LENGTH]!r}" if line_match else ""
        raise ValueError(f"it is not valid TOML: {error}{quote}") from None


def _normalize_data(data: object) -> Any:
    """Return a size-limited copy of `data` as dicts and lists, with normalized keys."""
    count = itertools.count(1)

    def copy_value(value: object, depth: int) -> Any:
        if next(count) > MAX_VALUES:
            raise ValueError(
                f"it has more than {MAX_VALUES} values; a player has at most {MAX_CARDS} cards"
            )
        if isinstance(value, np.generic | np.ndarray):
            value = value.tolist()
        if isinstance(value, str | int):
            return value
        if depth > MAX_DEPTH:
            raise ValueError(NESTING_ERROR)
        if isinstance(value, list | tuple):
            return [copy_value(item, depth + 1) for item in value]
        if isinstance(value, Mapping):
            return build_unique_dict(
                (normalize_key(str(key)), copy_value(value[key], depth + 1)) for key in value
            )
        if isinstance(value, float) and value.is_integer():
            return int(value)
        return value.number if isinstance(value, Card) else value

    return copy_value(data, 0)


def _format_validation_error(error: ValidationError) -> str:
    lines = []
    for detail in error.errors():
        path = "".join(f"[{key}]" if isinstance(key, int) else f".{key}" for key in detail["loc"])
        prefix = f"{path.lstrip('.')}: " if path else ""
        problems = str(detail.get("ctx", {}).get("error", detail["msg"]))
        if detail["type"] not in ("value_error", "missing", "too_short", "too_long"):
            problems += f", not {reprlib.repr(detail['input'])}"
        lines += [prefix + problem for problem in problems.split("\n")]
    return "\n".join(lines)


def parse_position(source: PositionLike) -> Position:
    """Parse and validate `source`. Raises `ValueError` with one line per problem."""
    data = _parse_file(Path(source)) if isinstance(source, str | os.PathLike) else source
    try:
        return Position.model_validate(_normalize_data(data))
    except ValidationError as error:
        raise ValueError(_format_validation_error(error)) from None
