"""Compiles the operands of one ability's instructions: selectors, amounts, conditions and costs."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

from ...engine import bytecode
from ...engine.bytecode import (
    HISTORY_DEPENDENCY,
    MEASURED_BOUND,
    PHASE_DEPENDENCY,
    STATUS_DEPENDENCY,
    Attribute,
    CardSetRegister,
    Measure,
    Relation,
)
from ...engine.vocabulary import UNBOUNDED, Counter, Keyword, Symbol, Zone
from ..bitmasks import make_bitmask
from ..errors import CardError
from ..language.static_abilities import STAYS_IN_LRIG_DECK
from ..model.ener import Ener
from ..model.expressions import (
    CANDIDATE,
    Amount,
    Bounds,
    CardChoice,
    CardSelector,
    Condition,
    GroupConstraint,
    Number,
    Summand,
    to_amount,
)
from ..model.predicates import CardPredicate
from ..text.noun_phrases import describe_selector
from .filter_conditions import split_filter_condition
from .registers import RegisterAllocator
from .table_writer import TableWriter

_MEASURE_DEPENDENCIES = {
    Measure.IN_STEPS: PHASE_DEPENDENCY,
    Measure.EVENT_COUNT: HISTORY_DEPENDENCY,
    Measure.ATTACKS_THIS_TURN: STATUS_DEPENDENCY,
    Measure.ATTACKS: STATUS_DEPENDENCY,
    Measure.CRUSHES_THIS_TURN: Zone.LIFE,
}
"""The dependency bit that the engine checks whenever each measure may have changed."""
_COUNTED_ZONES = {Counter.DISCARDS_THIS_TURN: Zone.TRASH, Counter.CHARGES_THIS_TURN: Zone.ENER}
_CAN_LEAVE_LRIG_DECK = CardPredicate(
    "", lambda card: STAYS_IN_LRIG_DECK not in getattr(card, "abilities", ())
)
_TRANSIENT_MEASURES = (
    Measure.ATTACK_DEALT_DAMAGE,
    Measure.IS_GUARD_STEP,
    Measure.LAST_POWER,
    Measure.LAST_LEVEL,
)


def write_cost(cost: bytecode.Cost, ener: Ener) -> None:
    """Write the symbol counts of `ener` to the zeroed record `cost`."""
    for colors in ener.symbols:
        if len(colors) > 1:
            if cost.either not in (0, make_bitmask(colors)):
                raise CardError(f"a cost can hold only one kind of either-or symbol: {ener}")
            cost.either = make_bitmask(colors)
        cost.symbols[Symbol.EITHER if len(colors) > 1 else next(iter(colors), Symbol.ANY)] += 1
    cost.total = len(ener.symbols)


def _encode_bounds(bounds: Bounds) -> tuple[int, int]:
    """Return `bounds` as integers. A MEASURE instruction must supply a variable bound."""

    def encode_bound(value: Number | None, default: int) -> int:
        if isinstance(value, int) and abs(value) > UNBOUNDED:
            raise CardError(f"a bound must be at most {UNBOUNDED} in size, got {value}")
        return default if value is None else MEASURED_BOUND if isinstance(value, Amount) else value

    return encode_bound(bounds[0], -UNBOUNDED), encode_bound(bounds[1], UNBOUNDED)


def _link_condition(
    rows: Sequence[bytecode.AmountTerm],
    node: Amount | Condition,
    start: int,
    if_true: int,
    if_false: int,
) -> None:
    """Set the skips of `node`, whose terms begin at `rows[start]`, to reach the given indices."""
    if isinstance(node, Amount):
        stop = start + len(node.terms)
        last = rows[stop - 1]
        last.ends_sum, last.skip_if_true, last.skip_if_false = True, if_true - stop, if_false - stop
        return
    if node.operator == "not":
        if_true, if_false = if_false, if_true
    for count, operand in enumerate(node.operands, 1):
        sums = operand.sums if isinstance(operand, Condition) else (operand,)
        stop = start + sum(len(amount.terms) for amount in sums)
        if count == len(node.operands):
            _link_condition(rows, operand, start, if_true, if_false)
        elif node.operator == "or":
            _link_condition(rows, operand, start, if_true, stop)
        else:
            _link_condition(rows, operand, start, stop, if_false)
        start = stop


class OperandCompiler:
    """Compiles the operands of one ability, and records which game state they depend on."""

    def __init__(self, builder: TableWriter) -> None:
        self.builder = builder
        self.registers = RegisterAllocator()
        self.dependency_mask = 0
        self.reads_transient_value = False
        self.uses_affected_cards = False
        self.reads_stored_value = False
        self.has_stored_value = False
        """Whether an earlier step has stored the value that `NOTED` reads."""
        self._is_in_filter = False
        """Whether the terms being written belong to a selector's condition."""

    def write_amount(self, span: bytecode.Span, amount: Number, is_per_card: bool = False) -> None:
        """Append the terms of `amount` to `span`. Only one that `is_per_card` reads CANDIDATE."""
        self._is_in_filter = is_per_card
        self._write_terms(span, to_amount(amount).terms if amount else ())
        self._is_in_filter = False

    def write_constraint(self, row: bytecode.Constraint, constraint: GroupConstraint) -> None:
        if not constraint.group:
            return
        if any(split_filter_condition(kind)[1].sums for kind in constraint.kinds):
            raise CardError("a kind of one_each() cannot use where() or a variable bound")
        row.group = constraint.group
        row.min_total, row.max_total = _encode_bounds(constraint.total_bounds)
        self._write_terms(row.kinds, [Summand(Measure.COUNT, kind) for kind in constraint.kinds])

    def write_condition(self, span: bytecode.Span, condition: Condition) -> None:
        """Append the sums of `condition`, and store their range in `span`."""
        rows = self._write_terms(span, [term for sum_ in condition.sums for term in sum_.terms])
        _link_condition(rows, condition, 0, len(rows), len(rows) + 1)

    def _write_terms(
        self, span: bytecode.Span, terms: Sequence[Summand]
    ) -> list[bytecode.AmountTerm]:
        """Write `terms` to consecutive rows, whose range goes to `span`. Return the rows."""
        span.start = self.builder.lengths["terms"]
        rows: list[bytecode.AmountTerm] = [self.builder.allocate_row("terms") for _ in terms]
        span.stop = self.builder.lengths["terms"]
        for row, term in zip(rows, terms, strict=True):
            if abs(term.factor) > UNBOUNDED:
                raise CardError(f"a number must be at most {UNBOUNDED} in size, got {term.factor}")
            row.measure, row.factor, row.mode = term.measure, term.factor, term.mode
            self._require_stored_value(term.measure == Measure.STORED_VALUE)
            row.event_players, row.causes = term.event_players, term.causes
            row.qualifiers, row.operator, row.who = term.qualifiers, term.operator, term.who
            if any(isinstance(bound, Amount) for bound in term.constraint.total_bounds):
                raise CardError("the total of a cost's cards must have constant bounds")
            row.last_period = term.last_period
            row.phases, row.needs_play_cost = term.phases, term.needs_play_cost
            self.write_constraint(row.constraint, term.constraint)
            self.reads_transient_value |= term.measure in _TRANSIENT_MEASURES
            if term.measure in _MEASURE_DEPENDENCIES:
                self.dependency_mask |= 1 << _MEASURE_DEPENDENCIES[term.measure]
            if term.measure == Measure.COUNTER and term.mode in _COUNTED_ZONES:
                self.dependency_mask |= 1 << _COUNTED_ZONES[Counter(term.mode)]
            write_cost(row.cost, term.cost)
            self.write_selector(row.cards, term.cards)
        return rows

    def _require_stored_value(self, is_read: bool) -> None:
        self.reads_stored_value |= is_read
        if is_read and not self.has_stored_value:
            raise CardError("NOTED is read before note() or a declaration in the same ability")

    def get_register_mask(self, card_sets: Sequence[CardSetRegister | CardChoice]) -> int:
        """Return the bitmask of the registers that hold `card_sets`."""
        self.uses_affected_cards |= CardSetRegister.AFFECTED in card_sets
        return make_bitmask(
            [
                self.registers.get_register(card_set)
                if isinstance(card_set, CardChoice)
                else card_set
                for card_set in card_sets
            ]
        )

    def _write_attribute_tests(
        self, row: bytecode.Selector, predicates: tuple[CardPredicate, ...]
    ) -> None:
        """Write `predicates` as the tests that the engine runs on a changed card."""
        builder = self.builder
        fixed = tuple(predicate for predicate in predicates if predicate.attribute is None)
        row.fixed_predicate = builder.get_predicate_id(fixed)
        row.attribute_tests.start = builder.lengths["terms"]
        for predicate in predicates:
            if predicate.attribute is None:
                continue
            is_name = predicate.attribute == Attribute.NAME
            for value in predicate.values or (builder.get_predicate_id((predicate,) * is_name),):
                test: bytecode.AmountTerm = builder.allocate_row("terms")
                test.measure, test.factor = predicate.attribute, -1 if predicate.is_negated else 1
                test.mode = builder.get_lrig_type_id(value) if isinstance(value, str) else value
            test.ends_sum = True
        row.attribute_tests.stop = builder.lengths["terms"]

    def write_selector(
        self, row: bytecode.Selector, cards: CardSelector | None, is_measured: bool = False
    ) -> None:
        """Write `cards` to `row`. With `is_measured`, a MEASURE supplies its variable bound."""
        if cards is None:
            return
        original, (cards, condition) = cards, split_filter_condition(cards, is_measured)
        if condition.sums and self._is_in_filter:
            raise CardError(
                "a selector within where() or a bound cannot itself use where(), a variable bound "
                f"or sharing() with a selector, got {describe_selector(original)}"
            )
        card_sets = (*cards.card_sets, *cards.excluded_sets, *cards.reference_sets)
        if CardSetRegister.CANDIDATE in card_sets and not self._is_in_filter:
            raise CardError("the card of a where() can be used only within its condition")
        is_candidate = cards.card_sets == CANDIDATE.card_sets and cards.zones == CANDIDATE.zones
        self.dependency_mask |= make_bitmask(() if is_candidate else cards.zones) | (
            1 << STATUS_DEPENDENCY | 1 << Zone.ATTACHED
        ) * bool(cards.statuses)
        row.owners, row.zones, row.types = (
            make_bitmask(cards.owners),
            make_bitmask(cards.zones),
            make_bitmask(cards.types),
        )
        row.registers, row.relation = self.get_register_mask(cards.card_sets), cards.relation
        row.excluded_registers, row.colors = (
            self.get_register_mask(cards.excluded_sets),
            make_bitmask(cards.colors),
        )
        if cards.is_cost and Zone.LRIG_DECK in cards.zones:
            cards = replace(cards, predicates=(*cards.predicates, _CAN_LEAVE_LRIG_DECK))
        row.has_filters, row.is_cost = original.has_filters or cards.is_cost, cards.is_cost
        self.reads_transient_value |= cards.relation == Relation.LAST_UNDER
        row.second_colors = make_bitmask(cards.second_colors)
        row.excluded_colors = make_bitmask(cards.excluded_colors)
        row.predicate, row.statuses = (
            self.builder.get_predicate_id(cards.predicates),
            make_bitmask(cards.statuses),
        )
        self._write_attribute_tests(row, cards.predicates)
        row.multi_ener = Keyword.MULTI_ENER in cards.keywords
        row.keywords = make_bitmask(cards.keywords) & ~(1 << Keyword.MULTI_ENER)
        row.face_down_kind = cards.face_down_kind
        row.has_filters |= bool(cards.face_down_kind)
        row.life_burst = {True: 1, None: 0, False: -1}[cards.life_burst]
        row.likeness, row.reference_registers = (
            cards.likeness,
            self.get_register_mask(cards.reference_sets),
        )
        self._require_stored_value(cards.likeness.name.startswith("NOTED"))
        if cards.has_clauses:
            clauses = [Summand(Measure.COUNT, operand) for operand in cards.alternatives]
            clauses += [Summand(Measure.COUNT, operand, -1) for operand in cards.exclusions]
            clauses += [term for events in cards.event_counts for term in events.terms]
            self._write_terms(row.clauses, clauses)
        row.min_level, row.max_level = _encode_bounds(cards.level_bounds)
        row.min_power, row.max_power = _encode_bounds(cards.power_bounds)
        if condition.sums:
            self._is_in_filter = True
            self.write_condition(row.condition, condition)
            self._is_in_filter = False
