"""Incremental construction of the engine's card tables."""

import json
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from typing import Any, cast

import numpy as np

from wixoss_env.engine import card_tables
from wixoss_env.engine.card_tables import MAX_POOL_PREDICATES, PREDICATES_PER_WORD, CardPool
from wixoss_env.engine.jit.records import allocate_records
from wixoss_env.engine.vocabulary import NO_ABILITY, NO_CARD, CardType, Color

from ..bitmasks import make_bitmask
from ..card import Card
from ..errors import CardError
from ..language.rise import count_bases, make_rise_condition
from ..language.selectors import ANY_CARD
from ..model.abilities import Ability, iterate_operations
from ..model.expressions import Amount
from ..model.predicates import CardPredicate
from ..model.printed_values import Icon
from .ability_compiler import AbilityCompiler
from .features import write_ability_features, write_card_features
from .operands import OperandCompiler
from .rule_abilities import RULE_DEFINITIONS, SHORTHAND_DEFINITIONS
from .table_writer import TableWriter
from .tracking import write_tracking


class TableBuilder(TableWriter):
    """A `CardPool` record and the compiler's symbol tables. Each card's rows are contiguous."""

    def __init__(self, indices: Mapping[Card, int], *, with_rule_abilities: bool = True) -> None:
        """`indices` maps every card that may be added to its row."""
        self._indices = indices
        self.array = allocate_records(CardPool)
        self.abilities: dict[int, Ability] = {}
        self.cards: dict[int, Card] = {}
        self._card_row_count = 0
        self.predicate_ids: dict[tuple[CardPredicate, ...], int] = {(): 0}
        self._tables = {name: self.array[0][name] for name in self.array.dtype.names}
        self.lengths = {name: 0 for name in self._tables if name != "cards"}
        """By table: the row that `allocate_row` returns next."""
        self.lrig_type_ids: dict[str, int] = {}
        self._predicate_sources: list[int] = []
        """The rows of the cards that were the first to use some predicate."""
        self._rows_by_name: dict[str, list[int]] = defaultdict(list)
        self._predicates_by_name: dict[str | None, list[tuple[CardPredicate, ...]]] = defaultdict(
            list
        )
        self._predicates_by_name[None].append(())
        if with_rule_abilities:
            self.add_abilities(
                [*RULE_DEFINITIONS.values(), *SHORTHAND_DEFINITIONS.values()], NO_CARD
            )

    def get_capacity(self, table: str) -> int:
        return len(self._tables[table])

    def _get_bytes(self, table: str) -> Any:
        """Return a writable `uint8` view of `table` from row 0 to the last row in use."""
        row_count = self._card_row_count if table == "cards" else self.lengths[table]
        return self._tables[table][:row_count].view(np.uint8)

    def to_bytes(self) -> bytes:
        """Serialize as one line of JSON followed by the rows in use of each table."""
        fields = [self.lengths, self.lrig_type_ids, self._predicate_sources, self._card_row_count]
        header = json.dumps(fields).encode()
        return b"".join([header, b"\n", *map(self._get_bytes, self._tables)])

    def load_bytes(self, serialized: bytes) -> None:
        """Load the result of `to_bytes`. Call `restore_symbols` before adding another card."""
        offset = serialized.index(b"\n") + 1
        fields = json.loads(serialized[:offset])
        self.lengths, self.lrig_type_ids, self._predicate_sources, self._card_row_count = fields
        for destination in map(self._get_bytes, self._tables):
            destination[:] = np.frombuffer(serialized, np.uint8, len(destination), offset)
            offset += len(destination)

    def list_card_rows(self) -> list[int]:
        """Return the rows of the card table that hold a card."""
        card_types = self._tables["cards"][: self._card_row_count]["features"]["type"]
        return np.flatnonzero(card_types).tolist()

    def restore_symbols(self, cards: Iterable[Card]) -> None:
        """Recover what `to_bytes` omits: the loaded `cards`, and their predicates' functions."""
        for card in cards:
            self._register_card(self.get_index(card), card)
        for index in self._predicate_sources:
            for predicates in compile_standalone(self.cards[index]).predicate_ids:
                if predicates not in self.predicate_ids:
                    self._register_predicates(predicates)

    def bind_card(self, index: int, card: Card) -> None:
        """Point `cards` and `abilities` at the objects of `card`, compiled at row `index`."""
        first_row = int(self._tables["cards"][index].abilities.start)
        abilities = compile_standalone(card).abilities
        self.abilities |= {first_row + offset: ability for offset, ability in abilities.items()}
        self.cards[index] = card

    def allocate_row(self, table: str) -> Any:
        """Return the next unused record of `table`. Raise `CardError` if it is full."""
        if self.lengths[table] == len(self._tables[table]):
            raise CardError(f"the card pool is full: {self.lengths[table]} {table} at most")
        self.lengths[table] += 1
        return self._tables[table][self.lengths[table] - 1]

    def add_labels(self, abilities: Sequence[Ability], card: int) -> int:
        """Write the features of `abilities`, but no code, to consecutive rows. Return the first."""
        first_row = self.lengths["abilities"]
        for index, ability in enumerate(abilities, first_row):
            row: card_tables.AbilityRecord = self.allocate_row("abilities")
            row.kind, row.card = ability.kind, card
            write_ability_features(row.features, ability)
            self.abilities[index] = ability
        return first_row

    def add_abilities(self, abilities: Sequence[Ability], card: int, is_spell: bool = False) -> int:
        """Compile `abilities` into consecutive rows, and return the first row."""
        first_row = self.add_labels(abilities, card)
        for index, ability in enumerate(abilities, first_row):
            AbilityCompiler(self, ability, card).write_ability(
                self._tables["abilities"][index], is_spell
            )
        return first_row

    def get_predicate_id(self, predicates: tuple[CardPredicate, ...]) -> int:
        """Return the bit, allocated on first use, that is set on cards that pass `predicates`."""
        if predicates not in self.predicate_ids:
            if len(self.predicate_ids) == MAX_POOL_PREDICATES:
                raise CardError(f"the card pool is full: {MAX_POOL_PREDICATES} predicates at most")
            self._register_predicates(predicates)
            name = _get_required_name(predicates)
            for index in self.cards if name is None else self._rows_by_name[name]:
                self._write_predicate_bit(index, predicates)
        return self.predicate_ids[predicates]

    def _register_predicates(self, predicates: tuple[CardPredicate, ...]) -> None:
        self.predicate_ids[predicates] = len(self.predicate_ids)
        self._predicates_by_name[_get_required_name(predicates)].append(predicates)

    def _register_card(self, index: int, card: Card) -> None:
        self.cards[index] = card
        self._card_row_count = max(self._card_row_count, index + 1)
        for name in card.names:
            self._rows_by_name[name].append(index)

    def get_referenced_names(self) -> set[str]:
        """Return the card names that the compiled predicates refer to."""
        return {
            name
            for predicates in self.predicate_ids
            for predicate in predicates
            for name in predicate.card_names
        }

    def _write_predicate_bit(self, index: int, predicates: tuple[CardPredicate, ...]) -> None:
        if all(predicate.evaluate(self.cards[index]) for predicate in predicates):
            word, bit = divmod(self.predicate_ids[predicates], PREDICATES_PER_WORD)
            self._tables["cards"][index].predicate_bits.view(np.uint64)[word] |= 1 << bit

    def get_lrig_type_id(self, name: str) -> int:
        """Return the id, from 1 and allocated on first use, of the LRIG type `name`."""
        return self.lrig_type_ids.setdefault(name, len(self.lrig_type_ids) + 1)

    def get_index(self, card: Card) -> int:
        """Return the row that `indices` gives to `card`."""
        if card not in self._indices:
            raise CardError(f"{card.number} {card.name} is not in the pool: pass it to define()")
        return self._indices[card]

    def add_card(self, card: Card) -> None:
        """Compile `card`, but not the Crafts that it creates."""
        index, predicate_count = self.get_index(card), len(self.predicate_ids)
        self._write_card(index, card)
        if len(self.predicate_ids) > predicate_count:
            self._predicate_sources.append(index)

    def _write_card(self, index: int, card: Card) -> None:
        row: card_tables.CardRecord = self._tables["cards"][index]
        row.abilities.start = self.add_abilities(card.abilities, index)
        row.abilities.stop = row.abilities.start + len(card.abilities)
        is_team_piece = card.type == CardType.PIECE and card.has_icon(Icon.TEAM)
        has_cut_in = card.type == CardType.SPELL or is_team_piece
        row.play = self.add_abilities([card.play], index, has_cut_in) if card.play else NO_ABILITY
        row.burst = self.add_abilities([card.burst], index) if card.burst else NO_ABILITY
        row.trap = self.add_abilities([card.trap], index) if card.trap else NO_ABILITY
        row.song = self.add_abilities([card.song], index) if card.song else NO_ABILITY
        if card.rise:
            OperandCompiler(self).write_condition(row.rise, make_rise_condition(card.rise))
        row.rise_count, row.needs_one_partner = count_bases(card.rise), card.needs_one_partner
        for side, names in enumerate((card.right_of, card.left_of)):
            row.partners[side] = (
                self.get_predicate_id(ANY_CARD.named(*names).predicates) if names else 0
            )
        row.coins, row.max_accessories = card.coins, card.max_accessories
        row.ener_colors = make_bitmask([*card.colors, *card.converts]) & ~(1 << Color.COLORLESS)
        row.type, row.level, row.limit, row.power = card.type, card.level, card.limit, card.power
        row.colors, row.keywords = make_bitmask(card.colors), make_bitmask(card.keywords)
        row.classes[int(card.has_diva_classes)] = make_bitmask(
            [signi_class.index for signi_class in card.classes]
        )
        for names, type_ids in ((card.lrig_types, row.lrig_types), (card.limiting, row.limiting)):
            for name_index, name in enumerate(sorted(names)):
                type_ids[name_index] = self.get_lrig_type_id(name)
        if card.team:  # Teams share the id space of LRIG types.
            row.team = self.lrig_type_ids.setdefault(f"<{card.team}>", len(self.lrig_type_ids) + 1)
        write_card_features(row.features, card)
        queries = Amount(tuple(write_tracking(row.tracking, card)), "")
        OperandCompiler(self).write_amount(row.queries, queries)
        self._register_card(index, card)
        for required_name in (None, *card.names):
            for predicates in self._predicates_by_name[required_name]:
                self._write_predicate_bit(index, predicates)


def _get_required_name(predicates: tuple[CardPredicate, ...]) -> str | None:
    """Return the name that a card must have to pass `predicates`, if they require one."""
    return next(
        (
            predicate.card_names[0]
            for predicate in predicates
            if predicate.part_of_speech == "noun" and len(predicate.card_names) == 1
        ),
        None,
    )


def list_crafts(card: Card) -> list[Card]:
    """Return the Crafts that the abilities of `card` create."""
    steps = (
        step for ability in card.list_abilities() for step in (*ability.other_costs, *ability.steps)
    )
    return list(
        dict.fromkeys(
            cast(Card, craft)
            for operation in iterate_operations(steps)
            for craft in operation.crafts
        )
    )


def compile_standalone(card: Card) -> TableBuilder:
    """Compile `card` into empty tables, so that its rows in each start at 0."""
    indices = {member: index for index, member in enumerate([card, *list_crafts(card)])}
    standalone = TableBuilder(indices, with_rule_abilities=False)
    standalone.add_card(card)
    return standalone
