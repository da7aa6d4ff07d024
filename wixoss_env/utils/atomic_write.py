"""Atomic file writes: an error or a kill leaves the previous file intact."""

import contextlib
import csv
import os
import uuid
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path

_FORMULA_PREFIXES = tuple("=+-@\t\r\n")


@contextlib.contextmanager
def write_atomically(path: str | os.PathLike[str]) -> Iterator[Path]:
    """Yield a temporary path with the directory and suffix of `path`, and rename it on success."""
    target = Path(path).resolve()
    if target.exists() and not target.is_file():
        raise ValueError(f"cannot write {path}: it is not an ordinary file")
    temp_path = target.with_name(f".{uuid.uuid4().hex}{target.suffix}")
    try:
        yield temp_path
        with temp_path.open("r+b") as file:
            os.fsync(file.fileno())
        temp_path.replace(target)
    finally:
        temp_path.unlink(missing_ok=True)


def write_csv(path: str | os.PathLike[str], rows: Sequence[Mapping[str, object]]) -> None:
    """Write `rows` to `path`, escaping text that a spreadsheet would evaluate as a formula."""

    def escape_formula(value: object) -> object:
        return (
            f"'{value}" if isinstance(value, str) and value.startswith(_FORMULA_PREFIXES) else value
        )

    with (
        write_atomically(path) as temp_path,
        temp_path.open("w", encoding="utf-8", newline="") as file,
    ):
        writer = csv.DictWriter(file, list(rows[0]))
        writer.writeheader()
        writer.writerows(
            {name: escape_formula(value) for name, value in row.items()} for row in rows
        )
