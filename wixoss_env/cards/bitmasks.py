"""Conversion of a collection of enum members to the bitmask that the engine stores."""

from collections.abc import Iterable


def make_bitmask(members: Iterable[int]) -> int:
    """Return the bitmask that has the bit at each index in `members` set."""
    return sum(1 << member for member in set(members))
