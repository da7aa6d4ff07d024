"""Expression nodes: card selectors, choices, amounts and conditions.

The types are mutually recursive: an amount measures a selector, whose bounds can be amounts.
"""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from typing import Literal, NamedTuple

from ...engine.bytecode import (
    Attribute,
    CardSetRegister,
    FaceDownKind,
    Group,
    Likeness,
    Measure,
    Operator,
    Period,
    PickMode,
    Relation,
    RelativePlayer,
)
from ...engine.vocabulary import CardType, Color, Keyword, Status, Zone
from ..errors import CardError
from ..formatting import format_enum_name, join_words
from .ener import FREE, Ener
from .predicates import CardPredicate
from .printed_filters import PrintedFilters
from .printed_values import SIGNI_TYPES
from .signi_classes import SPELL_CLASSES, SigniClass

MAX_KINDS = 7
"""The engine packs a mask of kinds for each picked card into one integer."""

type Number = int | Amount
type Bounds = tuple[Number | None, Number | None]
type CardOperand = CardSelector | CardChoice
type ChoiceMethod = Literal["target", "choose", "search", "random", "top", "bottom", "until", "all"]


@dataclass(frozen=True, eq=False)
class CardSelector(PrintedFilters):
    """A card selector. Its methods add filters: `OPPONENT.signi.power(at_most=7000)`."""

    owners: tuple[RelativePlayer, ...]
    zones: tuple[Zone, ...]
    types: tuple[CardType, ...] = ()
    card_sets: tuple[CardSetRegister | CardChoice, ...] = ()
    """The card sets that the selected cards have `relation` to; empty for no filter."""
    relation: Relation = Relation.SAME
    excluded_sets: tuple[CardSetRegister | CardChoice, ...] = ()
    colors: tuple[Color, ...] = ()
    second_colors: tuple[Color, ...] = ()
    """Colors of which a card must have one, besides one of `colors`."""
    excluded_colors: tuple[Color, ...] = ()
    predicates: tuple[CardPredicate, ...] = ()
    statuses: tuple[Status, ...] = ()
    keywords: tuple[Keyword, ...] = ()
    life_burst: bool | None = None
    face_down_kind: FaceDownKind = FaceDownKind.ANY
    likeness: Likeness = Likeness.NONE
    reference_sets: tuple[CardSetRegister | CardChoice, ...] = ()
    """The card sets that `likeness` compares with."""
    level_bounds: Bounds = (None, None)
    power_bounds: Bounds = (None, None)
    is_cost: bool = False
    """Whether the cards are to be trashed as a cost, which an effect can forbid."""
    alternatives: tuple[CardSelector, ...] = ()
    """Selectors of which a card must match at least one; empty for no filter."""
    exclusions: tuple[CardSelector, ...] = ()
    """Selectors that a card must not match."""
    event_counts: tuple[Amount, ...] = ()
    """Counts of this turn's events, each of which must include an event on the card."""
    comparisons: tuple[tuple[Likeness, CardOperand], ...] = ()
    """The uses of `sharing` that `likeness` and `reference_sets` cannot hold."""
    conditions: tuple[Condition, ...] = ()
    """Conditions on `CANDIDATE`. The text of each is a phrase that follows the noun."""

    def __or__(self, other: CardSelector) -> CardSelector:
        operands = [
            alternative
            for cards in (self, other)
            for alternative in (cards.alternatives if cards.is_plain_union else (cards,))
        ]
        owners = sorted({owner for cards in operands for owner in cards.owners})
        zones = dict.fromkeys(zone for cards in operands for zone in cards.zones)
        return CardSelector(tuple(owners), tuple(zones), alternatives=tuple(operands))

    def excluding(self, cards: CardSelector) -> CardSelector:
        """Not matching the selector `cards`. `first | second` selects the cards of either."""
        operands = cards.alternatives if cards.is_plain_union else (cards,)
        return replace(self, exclusions=self.exclusions + operands)

    def _restrict_types(self, *types: CardType) -> CardSelector:
        shared = tuple(item for item in types if not self.types or item in self.types)
        if not shared:
            raise CardError(f"no card has both of the types {self.types[0]!r} and {types[0]!r}")
        return replace(self, types=shared)

    @property
    def other(self) -> CardSelector:
        """Excluding this card."""
        return replace(self, excluded_sets=(*self.excluded_sets, CardSetRegister.THIS))

    def but(self, cards: CardOperand) -> CardSelector:
        """Excluding `cards`: `THIS`, `THAT` or a choice."""
        card_sets = get_card_sets(cards)
        if isinstance(cards, CardSelector) and not cards.is_plain_reference:
            return self.excluding(cards)
        return replace(self, excluded_sets=self.excluded_sets + card_sets)

    def where(self, test: Callable[[CardSelector], Condition]) -> CardSelector:
        """For which `test(card)` is true: `.where(lambda card: power_of(card) > NOTED)`."""
        condition = test(CANDIDATE)
        if not (isinstance(condition, Condition) and condition.sums):
            raise CardError(f"where() takes a function that returns a condition, got {condition!r}")
        return self.add_condition(condition, f"(such that {condition})")

    def add_condition(self, condition: Condition, text: str) -> CardSelector:
        return replace(self, conditions=(*self.conditions, replace(condition, text=text)))

    def _test_measure(
        self, measure: Measure, test: Callable[[Amount], Condition], text: str
    ) -> CardSelector:
        signi = replace(self, types=self.types or SIGNI_TYPES)
        return signi.add_condition(test(Amount((Summand(measure, CANDIDATE),), "")), text)

    @property
    def odd_level(self) -> CardSelector:
        """Whose level is odd."""
        return self._test_measure(Measure.LEVEL, lambda level: level % 2 > 0, "with an odd level")

    @property
    def even_level(self) -> CardSelector:
        """Whose level is even."""
        return self._test_measure(Measure.LEVEL, lambda level: level % 2 < 1, "with an even level")

    @property
    def in_left_lane(self) -> CardSelector:
        """SIGNI in their owner's left lane, which is lane 0."""
        return self._test_measure(Measure.SPOT, lambda lane: lane.equals(1), "in the left lane")

    @property
    def in_right_lane(self) -> CardSelector:
        """SIGNI in their owner's right lane, which is lane 2."""
        return self._test_measure(Measure.SPOT, lambda lane: lane.equals(3), "in the right lane")

    def _add_predicate(self, predicate: CardPredicate) -> CardSelector:
        return replace(self, predicates=(*self.predicates, predicate))

    def of(self, *kinds: Color | SigniClass) -> CardSelector:
        """With one of the colors in `kinds`, and one of the classes in `kinds`."""
        if invalid := [kind for kind in kinds if not isinstance(kind, Color | SigniClass)]:
            raise CardError(f"of() takes colors and SIGNI classes, got {invalid[0]!r}")
        colors = tuple(kind for kind in kinds if isinstance(kind, Color))
        classes = tuple(kind for kind in kinds if isinstance(kind, SigniClass))
        selector = replace(self, colors=self.colors or colors)
        if colors and self.second_colors:
            raise CardError("a selector takes of() with colors at most twice")
        if colors and self.colors:
            selector = replace(selector, second_colors=colors)
        if not classes:
            return selector
        has_class = CardPredicate(
            join_words([f"<{format_enum_name(kind)}>" for kind in classes], "or"),
            lambda card: any(kind in card.classes for kind in classes),
            "adjective",
            classes=classes,
            attribute=Attribute.CLASS,
            values=tuple(kind.index for kind in classes),
        )
        implied_types = SIGNI_TYPES if SPELL_CLASSES.isdisjoint(classes) else ()
        return replace(selector, types=self.types or implied_types)._add_predicate(has_class)

    def of_either(self, color: Color, kind: SigniClass) -> CardSelector:
        """With `color` or with the class `kind`."""
        counts = [Summand(Measure.COUNT, CANDIDATE.of(attribute)) for attribute in (color, kind)]
        text = f"(each {color.name.lower()} or <{format_enum_name(kind)}>)"
        return self.add_condition(Amount(tuple(counts), "") >= 1, text)

    def not_of(self, kind: Color | SigniClass) -> CardSelector:
        """Without the color or class `kind`. `not_of(COLORLESS)` requires a color."""
        if isinstance(kind, Color):
            return replace(self, excluded_colors=(*self.excluded_colors, kind))
        text = f"non-<{format_enum_name(kind)}>"
        return self._add_predicate(
            CardPredicate(
                text,
                lambda card: kind not in card.classes,
                "adjective",
                attribute=Attribute.CLASS,
                values=(kind.index,),
                is_negated=True,
            )
        )

    def that_are(self, *statuses: Status) -> CardSelector:
        """On the field with all of `statuses`, such as `UP`. `WITHOUT_ABILITIES` works anywhere."""
        if statuses == (Status.WITHOUT_ABILITIES,) and Zone.FIELD not in self.zones:
            predicate = CardPredicate("with no abilities", lambda card: not card.has_abilities)
            return self._add_predicate(predicate)
        return replace(self, statuses=self.statuses + statuses)

    def having(self, keyword: Keyword) -> CardSelector:
        """With `keyword`: `MULTI_ENER` in the ener zone, any other on the field."""
        return replace(self, keywords=(*self.keywords, keyword))

    def with_life_burst(self, has_one: bool = True) -> CardSelector:
        """With a Life Burst, or without one if `has_one` is false."""
        return replace(self, life_burst=has_one)

    def sharing(self, likeness: Likeness, cards: CardOperand | None = None) -> CardSelector:
        """Matching any of `cards` by `likeness`; for `NO_COLOR` and `NO_CLASS`, all of them."""
        if likeness.name.startswith("NOTED") != (cards is None):
            raise CardError(f"sharing({likeness.name}) takes cards unless it is a NOTED likeness")
        if self.likeness or (cards and not _is_register_operand(cards)):
            if likeness in (Likeness.CLASS_OF_THREE, Likeness.CROSS_PARTNER, Likeness.LIMITING):
                raise CardError(f"{likeness.name} takes a choice, and must be the first sharing()")
            return replace(self, comparisons=(*self.comparisons, (likeness, cards or CANDIDATE)))
        return replace(
            self, likeness=likeness, reference_sets=get_card_sets(cards) if cards else ()
        )

    def level(
        self,
        exactly: Number | None = None,
        *,
        at_least: Number | None = None,
        at_most: Number | None = None,
    ) -> CardSelector:
        """Whose level is `exactly`, or else between `at_least` and `at_most` inclusive."""
        bounds = (at_least, at_most) if exactly is None else (exactly, exactly)
        bounds = _merge_bounds("level", self.level_bounds, bounds)
        return replace(self, level_bounds=bounds, types=self.types or SIGNI_TYPES)

    def power(
        self, *, at_least: Number | None = None, at_most: Number | None = None
    ) -> CardSelector:
        """Whose power is between `at_least` and `at_most` inclusive."""
        bounds = _merge_bounds("power", self.power_bounds, (at_least, at_most))
        return replace(self, power_bounds=bounds, types=self.types or SIGNI_TYPES)

    def or_in(self, zone: Zone) -> CardSelector:
        """Also in `zone`."""
        return replace(self, zones=(*self.zones, zone))

    def not_in(self, zone: Zone) -> CardSelector:
        """In its zones other than `zone`: `ANY_CARD.not_in(Zone.ENER)`."""
        return replace(self, zones=tuple(item for item in self.zones if item != zone))

    def now_in(self, zone: Zone) -> CardSelector:
        """Only in `zone`: `THIS.now_in(Zone.TRASH)`."""
        return replace(self, zones=(zone,))

    @property
    def has_filters(self) -> bool:
        """Whether it filters on more than a card's location, type and color."""
        is_bounded = any(bound is not None for bound in (*self.level_bounds, *self.power_bounds))
        filters = self.predicates or self.statuses or self.keywords or self.likeness
        has_filter = bool(filters or self.second_colors or self.excluded_colors)
        return has_filter or is_bounded or self.life_burst is not None or self.has_clauses

    @property
    def has_clauses(self) -> bool:
        """Whether it contains other selectors."""
        clauses = self.alternatives or self.exclusions or self.event_counts
        return bool(clauses or self.comparisons or self.conditions)

    @property
    def has_variable_bounds(self) -> bool:
        """Whether a bound on the level or power is an amount."""
        return any(isinstance(bound, Amount) for bound in (*self.level_bounds, *self.power_bounds))

    @property
    def is_plain_union(self) -> bool:
        """Whether it is the result of `|` with no further filter."""
        base = replace(self, alternatives=())
        zones = {zone for cards in self.alternatives for zone in cards.zones}
        has_references = base.card_sets or base.excluded_sets
        is_filtered = base.types or base.colors or has_references or base.has_filters
        return zones == set(self.zones) and not is_filtered

    @property
    def is_plain_reference(self) -> bool:
        """Whether it selects `card_sets` with no further filter."""
        is_filtered = self.types or self.colors or self.excluded_sets or self.has_filters
        return bool(self.card_sets) and self.relation == Relation.SAME and not is_filtered

    @property
    def is_single_reference(self) -> bool:
        """Whether it refers to one known card, such as `THIS`, with or without filters."""
        if len(self.card_sets) != 1 or self.relation != Relation.SAME:
            return False
        (card_set,) = self.card_sets
        return (
            card_set.is_single
            if isinstance(card_set, CardChoice)
            else card_set != CardSetRegister.AFFECTED
        )


CANDIDATE = CardSelector(tuple(RelativePlayer), tuple(Zone), card_sets=(CardSetRegister.CANDIDATE,))
"""The card that a selector's condition is testing."""


def _is_register_operand(cards: CardOperand) -> bool:
    """Return whether `cards` means all the cards of some card sets."""
    return isinstance(cards, CardChoice) or cards.is_plain_reference


def _merge_bounds(name: str, earlier: Bounds, later: Bounds) -> Bounds:
    """Return the bounds that both `earlier` and `later` allow."""

    def merge(first: Number | None, second: Number | None, sign: int) -> Number | None:
        if first is None or second is None:
            return second if first is None else first
        if isinstance(first, Amount) or isinstance(second, Amount):
            raise CardError(f"{name}() cannot combine the bounds {first} and {second}")
        return sign * max(sign * first, sign * second)

    return merge(earlier[0], later[0], 1), merge(earlier[1], later[1], -1)


class GroupConstraint(NamedTuple):
    """A constraint on several cards together."""

    group: Group = Group.ANY
    total_bounds: Bounds = (None, None)
    kinds: tuple[CardSelector, ...] = ()

    @classmethod
    def from_group(cls, group: Group) -> GroupConstraint:
        if not isinstance(group, Group) or group.name.startswith(("TOTAL", "ONE_EACH")):
            raise CardError(f"expected a Group of attributes, got {group!r}")
        return cls(group)


NO_CONSTRAINT = GroupConstraint()


@dataclass(frozen=True, eq=False)
class CardChoice:
    """A selection from `cards`, made at its first use in an effect and stored for later uses."""

    cards: CardSelector
    count: Number | None
    """None for any number."""
    pick_mode: PickMode
    method: ChoiceMethod
    chooser: RelativePlayer = RelativePlayer.YOU
    constraint: GroupConstraint = NO_CONSTRAINT

    @property
    def group(self) -> Group:
        return self.constraint.group

    def _constrain(self, constraint: GroupConstraint) -> CardChoice:
        if self.group or self.method not in ("target", "choose", "search"):
            raise CardError("only a choice by a player takes a constraint, and only one")
        return replace(self, constraint=constraint)

    def _bound_total(self, group: Group, exactly: Number | None, bounds: Bounds) -> CardChoice:
        bounds = bounds if exactly is None else (exactly, exactly)
        if bounds == (None, None):
            raise CardError("a total needs exactly, at_least or at_most")
        return self._constrain(GroupConstraint(group, bounds))

    def together(self, group: Group) -> CardChoice:
        """Jointly satisfying `group`: `DIFFERENT_NAMES`, `SAME_CLASS` or another `Group`."""
        return self._constrain(GroupConstraint.from_group(group))

    @property
    def or_fewer(self) -> CardChoice:
        """Targets that are as many as possible, if there are fewer than their count."""
        if self.pick_mode != PickMode.ALL_OR_NONE:
            raise CardError("or_fewer applies to target() with a count")
        return replace(self, pick_mode=PickMode.AS_MANY_AS_POSSIBLE)

    def one_each(self, *kinds: CardSelector) -> CardChoice:
        """Each matching a different one of `kinds`, even a card that matches several."""
        if not 2 <= len(kinds) <= MAX_KINDS:
            raise CardError(f"one_each() takes 2 to {MAX_KINDS} selectors, got {len(kinds)}")
        return self._constrain(GroupConstraint(Group.ONE_EACH, kinds=kinds))

    def total_level(
        self,
        exactly: Number | None = None,
        *,
        at_least: Number | None = None,
        at_most: Number | None = None,
    ) -> CardChoice:
        """Whose levels total `exactly`, or else between `at_least` and `at_most` inclusive."""
        return self._bound_total(Group.TOTAL_LEVEL, exactly, (at_least, at_most))

    def total_power(
        self,
        exactly: Number | None = None,
        *,
        at_least: Number | None = None,
        at_most: Number | None = None,
    ) -> CardChoice:
        """Whose powers total `exactly`, or else between `at_least` and `at_most` inclusive."""
        return self._bound_total(Group.TOTAL_POWER, exactly, (at_least, at_most))

    def total_cost(
        self,
        exactly: Number | None = None,
        *,
        at_least: Number | None = None,
        at_most: Number | None = None,
    ) -> CardChoice:
        """Whose ener costs total `exactly`, or else between `at_least` and `at_most`."""
        return self._bound_total(Group.TOTAL_COST, exactly, (at_least, at_most))

    @property
    def picked(self) -> CardSelector:
        """The selected cards that have not moved; targets must also still match `cards`."""
        if self.method == "target":
            return replace(self.cards, card_sets=(self,), relation=Relation.SAME)
        return CardSelector(self.cards.owners, self.cards.zones, card_sets=(self,))

    @property
    def is_single(self) -> bool:
        return isinstance(self.count, int) and self.count == 1


class Summand(NamedTuple):
    """One summand of an amount: `factor` times the `measure` of `cards`."""

    measure: Measure
    cards: CardSelector | None = None
    factor: int = 1
    mode: int = 0
    cost: Ener = FREE
    event_players: int = 0
    """This and the next two are the bitmasks that filter the events of an EVENT_COUNT."""
    causes: int = 0
    qualifiers: int = 0
    operator: Operator = Operator.ADD
    """How it is combined with the result of the summands before it."""
    phases: int = 0
    needs_play_cost: bool = False
    last_period: Period = Period.THIS_TURN
    who: RelativePlayer = RelativePlayer.YOU
    constraint: GroupConstraint = NO_CONSTRAINT


@dataclass(frozen=True, eq=False)
class Amount:
    """An integer expression. It supports `+ - * // %`, `< <= >= >` and `equals`."""

    terms: tuple[Summand, ...]
    text: str
    unit: int = 1
    """The factor by which card text scales the value."""

    @property
    def is_sum(self) -> bool:
        """Whether its terms are only added, so that they can follow those of another amount."""
        return not any(term.operator for term in self.terms)

    def __rmul__(self, factor: int) -> Amount:
        text = f"{factor} times {self._format_factor()}"
        if not self.is_sum:
            return combine_amounts(Operator.MULTIPLY, self, to_amount(factor), text)
        return Amount(
            tuple(term._replace(factor=term.factor * factor) for term in self.terms), text
        )

    def __mul__(self, other: Number) -> Amount:
        if not isinstance(other, Amount):
            return self.__rmul__(other)
        text = f"{self._format_factor()} times {other._format_factor()}"
        return combine_amounts(Operator.MULTIPLY, self, other, text)

    def __neg__(self) -> Amount:
        return replace(-1 * self, text=f"minus {self._format_factor()}")

    def __floordiv__(self, divisor: int) -> Amount:
        text = f"{self._format_factor()} divided by {divisor} (rounded down)"
        return self._divide(Operator.DIVIDE, divisor, text)

    def __mod__(self, divisor: int) -> Amount:
        return self._divide(Operator.MODULO, divisor, f"{self._format_factor()} modulo {divisor}")

    def _divide(self, operator: Operator, divisor: int, text: str) -> Amount:
        if not (isinstance(divisor, int) and divisor >= 1):
            raise CardError(f"a divisor must be a positive integer, got {divisor}")
        return combine_amounts(operator, self, to_amount(divisor), text)

    def _format_factor(self) -> str:
        return f"({self})" if len(self.terms) > 1 else str(self)

    def __add__(self, other: Number) -> Amount:
        return combine_amounts(Operator.ADD, self, to_amount(other), f"{self} plus {other}")

    def __radd__(self, other: int) -> Amount:
        return self + other

    def __sub__(self, other: Number) -> Amount:
        subtrahend = to_amount(other)
        text = f"{self} minus {subtrahend._format_factor()}"
        return combine_amounts(Operator.ADD, self, -subtrahend, text)

    def __rsub__(self, other: int) -> Amount:
        return to_amount(other) - self

    def __ge__(self, other: Number) -> Condition:
        return Condition((self - other,), f"{self} is at least {self._format_operand(other)}")

    def __le__(self, other: Number) -> Condition:
        text = f"{self} is at most {self._format_operand(other)}"
        text = re.sub("^the number of (.*) is at most 0$", r"there are no \1", text)
        return Condition((other - self,), text)

    def __gt__(self, other: Number) -> Condition:
        return Condition((self - other - 1,), f"{self} is more than {self._format_operand(other)}")

    def __lt__(self, other: Number) -> Condition:
        return Condition((other - self - 1,), f"{self} is less than {self._format_operand(other)}")

    def equals(self, other: Number) -> Condition:
        text = f"{self} is {self._format_operand(other)}"
        text = re.sub(r"^its (\w+) is its \1$", r"they have the same \1", text)
        return replace((self >= other) & (self <= other), text=text)

    def _format_operand(self, other: Number) -> str:
        return f"{other * self.unit:,}" if isinstance(other, int) and self.unit > 1 else str(other)

    def __str__(self) -> str:
        return self.text


@dataclass(frozen=True, eq=False)
class Condition:
    """A Boolean expression. `&` is the conjunction, `|` the disjunction and `~` the negation."""

    operands: tuple[Amount | Condition, ...] = ()
    """An amount is true if it is at least 0."""
    text: str = ""
    operator: Literal["and", "or", "not"] = "and"
    """How `operands` combine. "not" negates their conjunction."""

    @property
    def sums(self) -> tuple[Amount, ...]:
        """The amounts that it tests, in evaluation order."""
        return tuple(
            amount
            for operand in self.operands
            for amount in (operand.sums if isinstance(operand, Condition) else (operand,))
        )

    def _format_operand(self, operator: str) -> str:
        is_compound = self.operator != operator and re.search(" (and|or) ", self.text)
        return f"({self})" if is_compound or self.operator == "not" else self.text

    def __and__(self, other: Condition) -> Condition:
        if not (self.operands and other.operands):
            return replace(self if self.operands else other)
        texts = (self._format_operand("and"), other._format_operand("and"))
        return Condition((self, other), " and ".join(filter(None, texts)))

    def __or__(self, other: Condition) -> Condition:
        if not (self.operands and other.operands):
            return ALWAYS
        text = f"{self._format_operand('or')} or {other._format_operand('or')}"
        return Condition((self, other), text, "or")

    def __invert__(self) -> Condition:
        if not self.operands:
            raise CardError("~ALWAYS is never true")
        return Condition((self,), f"it is not true that {self._format_operand('not')}", "not")

    def __bool__(self) -> bool:
        raise CardError("join conditions with &, | and ~, not with 'and', 'or' or 'not'")

    def __str__(self) -> str:
        return self.text


ALWAYS = Condition()


def to_amount(value: Number) -> Amount:
    """Return `value` as an amount, wrapping an integer in a constant term."""
    if isinstance(value, Amount):
        return value
    if not isinstance(value, int):
        raise CardError(f"expected an integer or an amount, got {value!r}")
    return Amount((Summand(Measure.ONE, factor=value),), str(value))


def combine_amounts(operator: Operator, first: Amount, second: Amount, text: str) -> Amount:
    """Return `operator` applied to two amounts, as terms that update one running result."""
    orders = [(first, second)]
    if operator in (Operator.ADD, Operator.MULTIPLY, Operator.MAXIMUM, Operator.MINIMUM):
        orders.append((second, first))
    for left, right in (order for order in orders if order[1].is_sum):
        head, *tail = right.terms
        if operator == Operator.ADD or not any(term.factor for term in tail):
            return Amount((*left.terms, head._replace(operator=operator), *tail), text)
        if operator in (Operator.MAXIMUM, Operator.MINIMUM):
            excess = combine_amounts(operator, left - right, to_amount(0), "")
            return combine_amounts(Operator.ADD, excess, right, text)
    raise CardError(f"cannot compute '{text or first}' in one step: note() one operand first")


def get_selector(cards: CardOperand) -> CardSelector:
    """Return the selector that `cards` chooses from, or `cards` itself if it is a selector."""
    return cards.cards if isinstance(cards, CardChoice) else cards


def get_card_sets(cards: CardOperand) -> tuple[CardSetRegister | CardChoice, ...]:
    """Return the stored card sets that `cards` refers to. Raise `CardError` if it has none."""
    if isinstance(cards, CardChoice):
        return (cards,)
    if not isinstance(cards, CardSelector) or not cards.card_sets:
        actual = "a zone selector" if isinstance(cards, CardSelector) else repr(cards)
        raise CardError(f"expected THIS, THAT, YOUR_LRIG or a choice, got {actual}")
    return cards.card_sets


def iterate_choices(cards: CardOperand | None) -> Iterator[CardChoice]:
    """Yield the choices that `cards` depends on, innermost first, then `cards` if it is one."""
    if isinstance(cards, CardChoice):
        for selector in (cards.cards, *cards.constraint.kinds):
            yield from iterate_choices(selector)
        yield cards
    elif cards is not None:
        for card_set in (*cards.card_sets, *cards.excluded_sets, *cards.reference_sets):
            if isinstance(card_set, CardChoice):
                yield from iterate_choices(card_set)
        references = (reference for _, reference in cards.comparisons)
        for operand in (*cards.alternatives, *cards.exclusions, *references):
            yield from iterate_choices(operand)
