"""Derives what a game must record for a card: event history, time order and last-known values."""

import itertools

from ...engine.bytecode import Change, Measure, Op, Relation, Tracking, TrackingMasks
from ...engine.vocabulary import Event, Rule, Zone
from ..bitmasks import make_bitmask
from ..language.selectors import THIS
from ..model.abilities import Ability, Operation, iterate_operations
from ..model.card_definition import CardDefinition
from ..model.expressions import Amount, CardSelector, Summand, get_card_sets
from ..model.traversal import iterate_nodes
from .rule_abilities import SHORTHAND_DEFINITIONS

_ALL_ZONES = make_bitmask(Zone)
_ORDERED_CHANGES = (Change.BASE_POWER, Change.BASE_LEVEL, Change.SET_COLOR)


def _depends_on_time_order(ability: Ability) -> bool:
    """Return whether `ability` removes abilities, or sets a value that another effect may set."""
    for operation in iterate_operations([*ability.other_costs, *ability.steps]):
        if operation.op != Op.CHANGE:
            continue
        if operation.mode in (
            Change.LOSE_ABILITIES,
            Change.SET_COLOR,
            Change.LOSE_CLASSES,
            Change.LOSE_GAINED,
        ):
            return True
        # Without timestamps, a card's own Consts apply first and timed changes follow in order.
        cards = operation.cards
        is_on_itself = isinstance(cards, CardSelector) and cards.is_plain_reference
        is_on_itself = is_on_itself and get_card_sets(cards or THIS) == THIS.card_sets
        if ability.is_continuous and operation.mode in _ORDERED_CHANGES and not is_on_itself:
            return True
    return False


def _strip_selector(cards: CardSelector | None) -> CardSelector | None:
    return cards and CardSelector(cards.owners, cards.zones)


def write_tracking(masks: TrackingMasks, card: CardDefinition) -> list[Summand]:
    """Write to `masks` what `card`, the abilities that it grants and its Crafts need.

    Return the terms for `CardRecord.queries`.
    """
    queries: dict[object, tuple[Summand, Summand]] = {}
    shorthands = tuple(
        SHORTHAND_DEFINITIONS.get((Rule, node.amount))
        for node in iterate_nodes(card)
        if isinstance(node, Operation) and isinstance(node.amount, Rule)
    )
    for node in iterate_nodes((card, shorthands)):
        if isinstance(node, Ability) and _depends_on_time_order(node):
            masks.extras |= 1 << Tracking.TIME_ORDER
        if isinstance(node, CardSelector) and node.relation == Relation.LAST_UNDER:
            masks.extras |= 1 << Tracking.LAST_VALUES
        for term, source in itertools.pairwise(node.terms) if isinstance(node, Amount) else ():
            if term.measure == Measure.EVENT_COUNT:
                masks.sourced_events |= bool(source.cards) << term.mode
                masks.extras |= bool(term.phases) << Tracking.EVENT_PHASES
                queries[term._replace(factor=1), source.cards] = (
                    term._replace(cards=_strip_selector(term.cards)),
                    source._replace(cards=_strip_selector(source.cards)),
                )
        if not isinstance(node, Summand):
            continue
        if node.measure in (Measure.LAST_POWER, Measure.LAST_LEVEL):
            masks.extras |= 1 << Tracking.LAST_VALUES
        elif node.measure == Measure.EVENT_COUNT:
            masks.events |= 1 << node.mode
            masks.retained_events |= bool(node.last_period) << node.mode
            if node.mode == Event.MOVES:
                masks.origins |= node.qualifiers or _ALL_ZONES
                masks.destinations |= make_bitmask(node.cards.zones) if node.cards else _ALL_ZONES
    return [term for pair in queries.values() for term in pair]
