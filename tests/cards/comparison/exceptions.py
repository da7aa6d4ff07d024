"""The accepted mismatches, which `exceptions.toml` lists under their reasons."""

import tomllib
from collections import defaultdict
from pathlib import Path


def load_exceptions():
    """Return the accepted differences by card number."""
    reasons = tomllib.loads(Path(__file__).with_suffix(".toml").read_text("utf-8"))
    differences = defaultdict(set)
    for group in reasons.values():
        for number, items in group["cards"].items():
            differences[number].update(items)
    return differences
