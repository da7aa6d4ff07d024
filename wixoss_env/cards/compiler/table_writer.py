"""The interface through which the ability compiler writes to the card tables."""

from collections.abc import Sequence
from typing import Any, Protocol

from ..card import Card
from ..model.abilities import Ability
from ..model.predicates import CardPredicate


class TableWriter(Protocol):
    """Implemented by `TableBuilder`, which in turn calls the compiler for each nested ability."""

    array: Any
    lengths: dict[str, int]

    def allocate_row(self, table: str, /) -> Any: ...

    def add_labels(self, abilities: Sequence[Ability], card: int, /) -> int: ...

    def add_abilities(self, abilities: Sequence[Ability], card: int, /) -> int: ...

    def get_predicate_id(self, predicates: tuple[CardPredicate, ...], /) -> int: ...

    def get_lrig_type_id(self, name: str, /) -> int: ...

    def get_index(self, card: Card, /) -> int: ...
