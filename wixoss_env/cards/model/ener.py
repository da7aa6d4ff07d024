"""Ener costs."""

from __future__ import annotations

from collections import Counter
from dataclasses import dataclass

from ...engine.vocabulary import Color
from ..formatting import format_enum_name


@dataclass(frozen=True)
class Ener:
    """An ener cost. Each of `symbols` lists the colors that pay it; an empty one accepts any.

    `3 * W + 2 * ANY` is three white and two of any color, and `K | U` is one black or blue.
    """

    symbols: tuple[tuple[Color, ...], ...] = ()

    def __add__(self, other: Ener) -> Ener:
        return Ener(self.symbols + other.symbols)

    def __rmul__(self, count: int) -> Ener:
        return Ener(self.symbols * count)

    def __or__(self, other: Ener) -> Ener:
        (left_colors,), (right_colors,) = self.symbols, other.symbols
        return Ener((left_colors + right_colors,))

    def __str__(self) -> str:
        counts = Counter(
            "/".join(map(format_enum_name, symbol)) or "Any" for symbol in self.symbols
        )
        return " ".join(f"[{name} x{count}]" for name, count in counts.items()) or "[Free]"


FREE = Ener()
