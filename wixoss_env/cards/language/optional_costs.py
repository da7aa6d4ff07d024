"""Costs that can be paid several times, and payments within an effect that cannot be declined."""

from dataclasses import replace

from ...engine.bytecode import Measure
from ...engine.state import MAX_CARDS
from ..errors import CardError
from ..model.abilities import Effect, OptionalEffect
from ..model.expressions import Amount, Summand
from .control_flow import may_pay, optional

__all__ = ["MODES_CHOSEN", "TIMES_PAID", "must_pay", "optional_times"]

TIMES_PAID = Amount((Summand(Measure.PAID_EXTRA),), "the times that you paid the optional cost")
MODES_CHOSEN = Amount((Summand(Measure.PAID_EXTRA, mode=1),), "the number of modes that you chose")
"""For a `price` that rises with it. No more modes are offered than you can pay for."""


def optional_times(cost: Effect, *, up_to: int = MAX_CARDS) -> OptionalEffect:
    """In a card's cost: a part that you may pay `up_to` or any number of times: `TIMES_PAID`."""
    if up_to not in range(1, MAX_CARDS + 1):
        raise CardError(f"up_to must be from 1 to {MAX_CARDS}, got {up_to!r}")
    return replace(optional(cost), max_count=up_to)


def must_pay(cost: Effect, *effects: Effect, otherwise: Effect = ()) -> OptionalEffect:
    """Pay `cost` if it can be paid in full, and then resolve `effects`; else `otherwise`."""
    return replace(may_pay(cost, *effects, otherwise=otherwise), is_forced=True)
