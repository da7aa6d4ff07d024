"""The optional reference data."""

import functools
import json
from pathlib import Path

import pytest

SHARED = Path(__file__).parents[3] / "shared"
needs_shared = pytest.mark.skipif(
    not SHARED.is_dir(), reason="needs the reference directory ../shared"
)


@functools.cache
def load_reference_cards():
    """Return the reference data of every card by its main number."""
    lines = (SHARED / "cards" / "cards.jsonl").read_text("utf-8").splitlines()
    return {card["number"]: card for card in map(json.loads, lines)}
