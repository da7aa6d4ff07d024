"""What a card needs from the rest of its deck, read from its definition."""

import functools
from collections.abc import Collection, Iterable, Sequence

from ...cards import Card
from ...cards.model.abilities import OptionalEffect
from ...cards.model.ener import Ener
from ...cards.model.expressions import Amount, CardSelector, Condition, Summand
from ...cards.model.printed_values import LRIG_TYPES
from ...cards.model.traversal import iterate_nodes
from ...cards.registry import get_card_registry
from ...engine.bytecode import CardSetRegister, Measure, RelativePlayer
from ...engine.vocabulary import CardType, Color, Zone
from ..formats import Format


@functools.cache
def list_pool(format: Format, *types: CardType) -> tuple[Card, ...]:
    """Return the bundled cards of `types` that a deck of `format` may list, by number."""
    registry = get_card_registry()
    names = {card_type.name for card_type in types}
    cards = (
        registry[row]
        for row, entry in enumerate(registry.index)
        if entry.type in names and not entry.is_token and registry.has_row(row)
    )
    return tuple(filter(format.allows, cards))


def _is_within(value: int, bounds: Sequence[object]) -> bool:
    minimum, maximum = (bound if isinstance(bound, int) else value for bound in bounds)
    return minimum <= value <= maximum


def matches_printed_values(selector: CardSelector, card: Card) -> bool:
    """Whether `card` passes those filters of `selector` that need no game state."""
    return (
        (not selector.types or card.type in selector.types)
        and (not selector.colors or not set(card.colors).isdisjoint(selector.colors))
        and _is_within(card.level, selector.level_bounds)
        and all(predicate.evaluate(card) for predicate in selector.predicates)
        and (
            not selector.alternatives
            or any(matches_printed_values(other, card) for other in selector.alternatives)
        )
    )


_selectors_by_filters: dict[object, CardSelector] = {}


@functools.cache
def list_requirements(card: Card) -> tuple[CardSelector, ...]:
    """Return a selector for each class, color, name or icon that `card` needs among its own cards.

    Cards with the same requirement share one selector, so that its matches are cached once.
    """
    requirements = (
        _selectors_by_filters.setdefault((node.types, node.colors, node.predicates), bare)
        for node in iterate_nodes(card)
        if isinstance(node, CardSelector)
        and RelativePlayer.YOU in node.owners
        and (node.colors or node.predicates)
        and (len(node.owners) == 1 or node.card_sets)
        for bare in [
            CardSelector((), (), node.types, colors=node.colors, predicates=node.predicates)
        ]
    )
    return tuple(dict.fromkeys(requirements))


@functools.cache
def list_ener_symbols(card: Card) -> tuple[tuple[Color, ...], ...]:
    """Return the distinct colored symbols that are paid for `card` and its abilities."""
    nodes = list(iterate_nodes(card))
    paid_by_opponent = {
        id(step)
        for node in nodes
        if isinstance(node, OptionalEffect) and node.who != RelativePlayer.YOU
        for step in node.cost
    }
    costs = (node for node in nodes if isinstance(node, Ener) and id(node) not in paid_by_opponent)
    return tuple(dict.fromkeys(symbol for cost in costs for symbol in cost.symbols if symbol))


def is_payable(card: Card, colors: Collection[Color]) -> bool:
    return all(any(color in colors for color in symbol) for symbol in list_ener_symbols(card))


def _measure_lrigs(term: Summand, lrigs: Sequence[Card]) -> int | None:
    """Return the value of `term` for the `lrigs` on the field, or None if it needs more."""
    selector = term.cards
    if term.measure == Measure.ONE:
        return 1
    if not selector or selector.zones != (Zone.FIELD,) or selector.statuses:
        return None
    if selector.card_sets == (CardSetRegister.LRIG,):
        lrigs = lrigs[:1]
    elif (
        selector.owners != (RelativePlayer.YOU,)
        or not {*selector.types} <= {*LRIG_TYPES}
        or not selector.types
    ):
        return None
    selected = [lrig for lrig in lrigs if matches_printed_values(selector, lrig)]
    colors = {color for lrig in selected for color in lrig.colors} - {Color.COLORLESS}
    return {Measure.COUNT: len(selected), Measure.COLORS: len(colors)}.get(term.measure)


def evaluate_on_lrigs(condition: Condition | Amount, lrigs: Sequence[Card]) -> bool | None:
    """Return `condition` for the center and assists `lrigs`, or None if they do not decide it."""
    if isinstance(condition, Amount):
        values = [_measure_lrigs(term, lrigs) for term in condition.terms]
        if None in values or not condition.is_sum:
            return None
        pairs: Iterable[tuple[Summand, int]] = zip(condition.terms, values, strict=True)  # type: ignore[arg-type]
        return sum(term.factor * value for term, value in pairs) >= 0
    results = {evaluate_on_lrigs(operand, lrigs) for operand in condition.operands}
    deciding_value = condition.operator == "or"
    if deciding_value not in results and None in results:
        return None
    return (deciding_value in results) == deciding_value ^ (condition.operator == "not")


def is_usable(card: Card, lrigs: Sequence[Card]) -> bool:
    """Whether the limiting condition and the use condition of `card` can hold with `lrigs`."""
    if card.limiting and set(card.limiting).isdisjoint(lrigs[0].lrig_types):
        return False
    return not card.play or evaluate_on_lrigs(card.play.condition, lrigs) is not False
