"""The node that says which events trigger an ability."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass, replace

from ...engine.bytecode import RelativePlayer
from ...engine.vocabulary import Cause, Event
from ..bitmasks import make_bitmask
from .expressions import ALWAYS, CardSelector, Condition


@dataclass(frozen=True, eq=False)
class EventFilter:
    """An `event` type, with filters on its cards, its player and its variant."""

    event: Event
    text: str
    subject: CardSelector | None = None
    """The cards that the event must happen to."""
    other: CardSelector | None = None
    """The filter on the event's second card, such as the SIGNI battled."""
    condition: Condition = ALWAYS
    event_players: tuple[RelativePlayer, ...] = ()
    """The players whose event, or whose effect, it must be; empty for no filter."""
    qualifiers: tuple[int, ...] = ()
    """The accepted variants of the event, such as the origin zones of a move; empty for all."""
    causes: tuple[tuple[Cause, RelativePlayer], ...] = ()
    """The accepted causes, each with the causing player; empty for all."""
    source: CardSelector | None = None
    """The filter on the card whose effect, cost or attack is the cause."""
    negation: str = ""
    """The event as a sentence with "cannot"; empty if the engine cannot prohibit it."""
    cause_details: tuple[int, ...] = ()
    """The accepted `AbilityKind` or `CauseDetail` values of the cause; empty for all."""
    selects_other: bool = False
    """Whether `other` selects the second card when the ability triggers, and is no filter."""
    alternatives: tuple[EventFilter, ...] = ()
    """Further filters, any of which may match instead. `text` describes all of them."""

    def __or__(self, other: EventFilter) -> EventFilter:
        first, *others = (*self.variants, *other.variants)
        return replace(first, text=f"{self.text} or {other.text}", alternatives=tuple(others))

    @property
    def variants(self) -> tuple[EventFilter, ...]:
        """The filters that it consists of, each without alternatives."""
        return (replace(self, alternatives=()), *self.alternatives)

    def transform(self, function: Callable[[EventFilter], EventFilter]) -> EventFilter:
        """Return it with `function` applied to each of `variants`."""
        first, *others = map(function, self.variants)
        return replace(first, alternatives=tuple(others))

    @property
    def cause_mask(self) -> int:
        """`causes` as the bitmask that the engine tests."""
        return make_bitmask(2 * cause + player for cause, player in self.causes)
