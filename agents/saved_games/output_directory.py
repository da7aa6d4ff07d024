"""The output directory of saved games, with file names that never overwrite a game."""

import os
import time
import uuid
from pathlib import Path


def prepare_directory(directory: str | os.PathLike[str]) -> Path:
    """Create `directory` and check that it is writable, before any game is played."""
    path = Path(directory)
    path.mkdir(parents=True, exist_ok=True)
    if not os.access(path, os.W_OK):
        raise ValueError(f"cannot save games in {path}: it is not a writable directory")
    return path


def generate_file_prefix() -> str:
    """Return a file name prefix that is unique across runs and processes."""
    return f"{time.strftime('%Y%m%d-%H%M%S')}-{uuid.uuid4().hex[:6]}"


def format_file_name(prefix: str, game_number: int) -> str:
    return f"{prefix}-{game_number:06}.json"
