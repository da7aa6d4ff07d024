"""Writing of saved games, and validated reading of untrusted ones."""

import functools
import json
import os
import reprlib
from collections.abc import Iterator
from pathlib import Path

from pydantic import TypeAdapter, ValidationError

from wixoss_env.utils.atomic_write import write_atomically
from wixoss_env.utils.input_files import parse_json

from .schema import FORMAT_NAME, FORMAT_VERSION, SavedGame

MAX_SAVED_GAME_BYTES = 32 * 2**20
MAX_DEPTH = 16


class SavedGameError(ValueError):
    """A file is not a valid saved game, or has an unsupported format version."""


def serialize_game(saved: SavedGame) -> str:
    return json.dumps(saved, ensure_ascii=False, separators=(",", ":"))


def save_game(saved: SavedGame, path: str | os.PathLike[str]) -> None:
    with write_atomically(path) as temporary_path:
        temporary_path.write_text(serialize_game(saved) + "\n", "utf-8")


@functools.cache
def _get_validator() -> TypeAdapter[SavedGame]:
    return TypeAdapter(SavedGame)


def _find_inconsistencies(saved: SavedGame) -> Iterator[str]:
    if saved["seats"] not in ([0], [1], [0, 1]):
        yield f"seats: expected [0], [1] or [0, 1], got {saved['seats']}"
    for index, moment in enumerate(saved["moments"]):
        if (view_count := len(moment["views"])) != len(saved["seats"]):
            yield f"moments.{index}.views: expected one per entry of 'seats', got {view_count}"
        if question := moment.get("question"):
            for choice_index in (question.get("chosen", 0), question.get("better", 0)):
                if not 0 <= choice_index < len(question["choices"]):
                    yield f"moments.{index}.question: choice index {choice_index} is out of range"


def _parse_saved_game(data: bytes) -> SavedGame:
    if len(data) > MAX_SAVED_GAME_BYTES:
        raise ValueError(f"it is larger than {MAX_SAVED_GAME_BYTES // 2**20} MiB")
    try:
        document = parse_json(data.decode(json.detect_encoding(data)), MAX_DEPTH)
    except UnicodeDecodeError:
        raise ValueError("it is not text") from None
    if not isinstance(document, dict) or document.get("format") != FORMAT_NAME:
        raise ValueError("it is not a saved game")
    if (version := document.get("format_version")) != FORMAT_VERSION:
        raise ValueError(
            f"its format version is {reprlib.repr(version)}, "
            f"and this release of wixoss-env reads {FORMAT_VERSION}"
        )
    try:
        saved = _get_validator().validate_python(document)
    except ValidationError as error:
        first_error = error.errors(include_input=False)[0]
        raise ValueError(
            f"{'.'.join(map(str, first_error['loc']))!r:.200}: {first_error['msg']}"
        ) from None
    if inconsistency := next(_find_inconsistencies(saved), None):
        raise ValueError(inconsistency)
    return saved


def load_game(path: str | os.PathLike[str]) -> SavedGame:
    """Read and validate the saved game at `path`, and return it as plain data."""
    with Path(path).open("rb") as file:
        data = file.read(MAX_SAVED_GAME_BYTES + 1)
    try:
        return _parse_saved_game(data)
    except ValueError as error:
        raise SavedGameError(f"cannot open {path}: {error}") from None
