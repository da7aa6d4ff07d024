"""Wisdom conditions, and the changes that make them easier to meet."""

from dataclasses import replace

from ...engine.bytecode import Change, Measure, Op
from ...engine.vocabulary import Verb
from ..bitmasks import make_bitmask
from ..errors import CardError
from ..model.abilities import Operation
from ..model.expressions import Amount, CardSelector, Condition, Summand
from ..model.signi_classes import SigniClass
from .expressions import level_of
from .selectors import YOU

__all__ = ["wisdom", "wisdom_levels"]

_MAX_TOTAL = 30
_MAX_LEVEL = 14
"""The highest bit of a mask that fits `Override.value`."""


def wisdom(total: int) -> Condition:
    """The levels of your Wisdom SIGNI total exactly `total`, or `Rule.WISDOM_IS_ACTIVE` holds."""
    if total not in range(1, _MAX_TOTAL + 1):
        raise CardError(f"total must be from 1 to {_MAX_TOTAL}, got {total!r}")
    cards = YOU.signi.of(SigniClass.WISDOM)
    has_total = Amount((Summand(Measure.HAS_LEVEL_SUM, cards, mode=total),), "") >= 1
    return replace(has_total, text=level_of(cards).equals(total).text)


def wisdom_levels(cards: CardSelector, lowest: int, highest: int) -> Operation:
    """In a Const: `wisdom` reads each of `cards` as any level from `lowest` to `highest`."""
    if not 0 <= lowest <= highest <= _MAX_LEVEL:
        raise CardError(f"levels must be from 0 to {_MAX_LEVEL}, got {lowest} and {highest}")
    text = f"your <Wisdom> conditions read {{}} as any level from {lowest} to {highest}"
    levels = make_bitmask(range(lowest, highest + 1))
    return Operation(Op.CHANGE, Verb.CHANGE_RULES, text, cards, levels, mode=Change.WISDOM_LEVELS)
