"""Loading users' own cards into the table rows that the bundled cards leave free.

A game record holds row numbers, so a card must have the same rows in every process that shares its
games. The rows come from a hash of the definition, with linear probing. They therefore do not
depend on the order of definition except after a collision, and an export names them for that case.
"""

import hashlib
import pickle
from collections.abc import Container, Iterable, Sequence
from typing import NamedTuple

import cloudpickle

from ..engine.card_tables import MAX_POOL_LRIG_TYPES, MAX_POOL_PREDICATES
from .card import Card
from .compiler.table_builder import TableBuilder, compile_standalone, list_crafts
from .errors import CardError
from .model.predicates import CardPredicate

_FREE_ROW, _BUNDLED_ROW, _OWN_ROW = b".", b"B", b"O"
_COMPILED_FIELDS = ("abilities", "play", "burst", "trap", "song", "rise")


class AddressConflictError(CardError):
    """The rows that an exported card needs hold another card in this process."""


class Address(NamedTuple):
    """A card's first row in each table that a game record can refer to."""

    cards: int
    abilities: int
    code: int


class CardExport(NamedTuple):
    """An own card in a form that another process can load."""

    digest: bytes
    address: Address
    pickled_fields: bytes


class Inspection(NamedTuple):
    """The result of compiling one card into empty tables."""

    card: Card
    digest: bytes
    """Equal for equal definitions, in any process."""
    row_counts: dict[str, int]
    predicates: list[tuple[CardPredicate, ...]]
    referenced_names: set[str]


def inspect_card(card: Card) -> Inspection:
    builder = compile_standalone(card)
    description = (
        [value for name, value in vars(card).items() if name not in _COMPILED_FIELDS],
        card.text,
        [
            [(predicate.text, predicate.part_of_speech) for predicate in predicates]
            for predicates in builder.predicate_ids
        ],
        [inspect_card(craft).digest for craft in list_crafts(card)],
    )
    digest = hashlib.sha256(builder.to_bytes() + repr(description).encode()).digest()
    row_counts = builder.lengths | {"cards": 1}
    return Inspection(
        card, digest, row_counts, list(builder.predicate_ids), builder.get_referenced_names()
    )


def inspect_cards(cards: Sequence[Card], loaded: Container[Card]) -> dict[Card, Inspection]:
    """Inspect `cards`, whose Crafts must be among them or `loaded`. An error names its card."""
    inspections, listed = {}, set(cards)
    for card in cards:
        try:
            inspections[card] = inspect_card(card)
            for craft in list_crafts(card):
                if craft not in listed and craft not in loaded:
                    raise CardError(
                        f"{craft.number} {craft.name} is not in the pool: pass it to define()"
                    )
        except CardError as error:
            raise CardError(f"{card.number} {card.name}: {error}") from None
    return inspections


def _allocate_rows(
    occupancy: dict[str, bytearray], inspection: Inspection, required: Address | None
) -> Address:
    """Mark and return free rows for a card: those at `required`, or the first from its hash on."""
    starts = []
    for table in Address._fields:
        occupied, row_count = occupancy[table], inspection.row_counts[table]
        free_run = _FREE_ROW * row_count
        if required is None:
            first_own = occupied.rfind(_BUNDLED_ROW) + 1
            offset = int.from_bytes(inspection.digest) % max(1, len(occupied) - first_own)
            start = occupied.find(free_run, first_own + offset)
            start = occupied.find(free_run) if start < 0 else start
            if start < 0:
                raise _create_capacity_error(len(occupied), table)
        elif not occupied.startswith(free_run, start := getattr(required, table)):
            card = inspection.card
            raise AddressConflictError(
                f"{card.number} {card.name} comes from another process, and its rows in the "
                f"{table} table hold a different own card here: define the same own cards in the "
                "same order in both processes, or send a position instead of a game"
            )
        occupied[start : start + row_count] = _OWN_ROW * row_count
        starts.append(start)
    return Address(*starts)


def _create_capacity_error(capacity: int, table: str) -> CardError:
    return CardError(
        f"the card pool is full: {capacity} {table} at most, including those of replaced "
        "definitions, which last until the process ends"
    )


class OwnCardLoader:
    """Adds own cards to `builder`, which holds the bundled cards, and their rows to `indices`."""

    def __init__(self, builder: TableBuilder, indices: dict[Card, int], first_row: int) -> None:
        """`first_row` is the first row of the card table that no bundled card can take."""
        self._builder, self._indices = builder, indices
        row_counts = builder.lengths | {"cards": first_row}
        self._occupancy = {
            table: bytearray(_BUNDLED_ROW * row_counts[table]).ljust(
                builder.get_capacity(table), _FREE_ROW
            )
            for table in Address._fields
        }
        self._rows_by_digest: dict[bytes, int] = {}
        self._loaded: dict[int, tuple[bytes, Address]] = {}
        self._exports: dict[int, CardExport] = {}
        self.revision = 0

    @property
    def rows(self) -> Iterable[int]:
        """The rows of the loaded cards, replaced ones included."""
        return self._loaded.keys()

    def has_digest(self, digest: bytes) -> bool:
        return digest in self._rows_by_digest

    def add_cards(self, inspections: Sequence[Inspection]) -> None:
        """Load all of the cards or none. One equal to a loaded card shares its rows."""
        duplicates = {
            inspection.card: self._rows_by_digest[inspection.digest]
            for inspection in inspections
            if self.has_digest(inspection.digest) and inspection.card not in self._indices
        }
        new_cards = [
            inspection for inspection in inspections if not self.has_digest(inspection.digest)
        ]
        addresses = self._reserve_rows(new_cards, None)
        self._indices |= duplicates
        self._write_cards(new_cards, addresses)
        for card in (inspection.card for inspection in inspections):
            if self._builder.cards[self._indices[card]] is not card:
                self._builder.bind_card(self._indices[card], card)

    def _reserve_rows(
        self, inspections: Sequence[Inspection], required: Address | None
    ) -> list[Address]:
        """Reserve room in every table for all of the cards, or raise and reserve nothing."""
        self._check_capacities(inspections)
        occupancy = {table: rows.copy() for table, rows in self._occupancy.items()}
        addresses = [_allocate_rows(occupancy, inspection, required) for inspection in inspections]
        self._occupancy = occupancy
        return addresses

    def _write_cards(self, inspections: Sequence[Inspection], addresses: Sequence[Address]) -> None:
        assignments = list(zip(inspections, addresses, strict=True))
        self._indices |= {entry.card: address.cards for entry, address in assignments}
        for inspection, address in assignments:
            self._builder.lengths |= {"abilities": address.abilities, "code": address.code}
            self._builder.add_card(inspection.card)
            self._rows_by_digest.setdefault(inspection.digest, address.cards)
            self._loaded[address.cards] = inspection.digest, address
            self.revision += 1

    def _check_capacities(self, inspections: Sequence[Inspection]) -> None:
        """Check the tables that are filled in sequence, since no game record refers to them."""
        builder = self._builder
        predicates = {
            predicates
            for inspection in inspections
            for predicates in inspection.predicates
            if predicates not in builder.predicate_ids
        }
        types = [
            name
            for inspection in inspections
            for name in (*inspection.card.lrig_types, *inspection.card.limiting)
        ]
        new_types = {name for name in types if name not in builder.lrig_type_ids}
        demands = {
            "predicates": (
                len(builder.predicate_ids) + len(predicates),
                MAX_POOL_PREDICATES,
            ),
            "LRIG types": (len(builder.lrig_type_ids) + len(new_types), MAX_POOL_LRIG_TYPES),
        }
        for table in builder.lengths.keys() - Address._fields:
            row_count = builder.lengths[table] + sum(
                inspection.row_counts[table] for inspection in inspections
            )
            demands[table] = row_count, builder.get_capacity(table)
        for table, (row_count, capacity) in demands.items():
            if row_count > capacity:
                raise _create_capacity_error(capacity, table)

    def export_cards(self, indices: Iterable[int]) -> list[CardExport]:
        """Return the own cards in the rows `indices`, each after the Crafts that it creates."""
        exports: list[CardExport] = []
        for index in filter(self._loaded.__contains__, indices):
            card = self._builder.cards[index]
            exports += self.export_cards(self._indices[craft] for craft in list_crafts(card))
            if index not in self._exports:
                # Predicates are closures, which the standard pickler refuses.
                self._exports[index] = CardExport(
                    *self._loaded[index], cloudpickle.dumps(vars(card))
                )
            exports.append(self._exports[index])
        return exports

    def import_card(self, export: CardExport, address: Address | None) -> Card:
        """Return the exported card, loaded at `address`, or anywhere if that is None."""
        if address and self._loaded.get(address.cards) == (export.digest, address):
            return self._builder.cards[address.cards]
        if not address and self.has_digest(export.digest):
            return self._builder.cards[self._rows_by_digest[export.digest]]
        card = Card(**pickle.loads(export.pickled_fields))
        inspections = [inspect_card(card)]
        self._write_cards(inspections, self._reserve_rows(inspections, address))
        return card
