"""Predicates on the printed values of a card."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Literal

from ...engine.bytecode import Attribute
from .printed_values import PrintedValues
from .signi_classes import SigniClass


@dataclass(frozen=True)
class CardPredicate:
    """A predicate on printed values, identified by its `text` and its `origin`."""

    text: str
    evaluate: Callable[[PrintedValues], bool] = field(compare=False)
    part_of_speech: Literal["adjective", "noun", "clause"] = "clause"
    """The position of `text` in a noun phrase."""
    card_names: tuple[str, ...] = ()
    """The card names that it refers to, which must exist."""
    classes: tuple[SigniClass, ...] = ()
    attribute: Attribute | None = None
    """What it tests, if an effect can change that."""
    values: tuple[int | str, ...] = ()
    """For a class or a LRIG type: the class indices or type names of which it needs one."""
    is_negated: bool = False
    origin: str = field(init=False)
    """The qualified name of `evaluate`, which separates predicates that have the same `text`."""

    def __post_init__(self) -> None:
        object.__setattr__(self, "origin", self.evaluate.__qualname__)
