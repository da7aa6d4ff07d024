"""The solver's evaluation of one first move."""

from dataclasses import dataclass
from typing import Any

from wixoss_env.serialization.move_dicts import Move

from ..statistics import Interval


@dataclass(frozen=True)
class Line:
    """A root move, and its values under optimal play by both players."""

    move: Move | None
    """As in `Game.legal_moves`; None at a nested choice."""
    actions: tuple[int, ...]
    text: str
    lethal: float
    """The probability of winning this turn."""
    crushed: float
    """The expected number of Life Cloth crushed."""
    ener: float
    """The expected number of cards that enter the defender's ener zone."""
    intervals: dict[str, Interval] | None
    """The 95% confidence intervals of `lethal`, `crushed` and `ener`; None if they are exact."""

    @property
    def exact(self) -> bool:
        return self.intervals is None

    def to_dict(self) -> dict[str, Any]:
        values = {name: getattr(self, name) for name in ("lethal", "crushed", "ener", "exact")}
        sampled = {"intervals": self.intervals} if self.intervals else {}
        return {"move": self.move, "text": self.text} | values | sampled
