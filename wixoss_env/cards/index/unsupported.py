"""Why the cards without a definition are not playable."""

import functools
from pathlib import Path

from .entry import IndexEntry


@functools.cache
def get_missing_mechanisms() -> dict[str, str]:
    """Return, by card number, what the card's text needs and the engine lacks."""
    lines = Path(__file__).with_name("unsupported.tsv").read_text("utf-8").splitlines()
    return dict(line.split("\t") for line in lines)


def explain_refusal(entry: IndexEntry) -> str:
    """Return the message that refuses `entry`, which has no definition."""
    label = f"{entry.number} {entry.name}"
    if entry.type == "TOKEN":
        return f"{label} is a marker that effects give, and is not playable as a card"
    return f"{label} is not playable yet. Missing: {get_missing_mechanisms()[entry.number]}"
