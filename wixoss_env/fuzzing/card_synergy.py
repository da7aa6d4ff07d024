"""Card synergies, read from card definitions."""

from collections.abc import Callable, Iterator
from typing import Any

from ..cards import Card
from ..cards.compiler.table_builder import list_crafts
from ..cards.model.abilities import Ability, Operation, OptionalEffect
from ..cards.model.expressions import CardSelector, Summand
from ..cards.model.predicates import CardPredicate
from ..cards.model.traversal import iterate_nodes
from ..cards.registry import cache_registry_query
from ..decks.formats import Format
from ..decks.generation.requirements import list_requirements
from ..engine.bytecode import Measure, Op
from ..engine.vocabulary import PER_TURN_COUNTERS, CardType, Counter, Marker, Status, Zone
from .card_masks import get_column, list_cards, match_any, match_types

type Theme = Counter | Marker | Status | Zone | str

_THEME_ZONES = {Zone.TRAP, Zone.SEED, Zone.ATTACHED, Zone.ACCESSORY, Zone.SOUL, Zone.BEAT}
_STATUS_THEMES: dict[Status, Theme] = {
    Status.CHARMED: Zone.ATTACHED,
    Status.WITH_AN_ACCESSORY: Zone.ACCESSORY,
    Status.WITHOUT_A_SOUL: Zone.SOUL,
    Status.INFECTED: Marker.VIRUS,
    Status.AT_A_GATE: Marker.GATE,
    Status.AT_HASTALYK: Marker.HASTALYK,
    **{status: status for status in Status if status >= Status.AWAKE},
}
_MODE_ENUMS: dict[Op, Callable[[int], Theme]] = {
    Op.ADD_COUNTERS: Counter,
    Op.MARK_LANE: Marker,
    Op.GIVE_STATUS: Status,
    Op.SET_FACE_DOWN: Zone,
}


def is_modern(card: Card) -> bool:
    return Format.DIVA_SELECTION.allows(card)


def match_deck_cards() -> Any:
    return ~get_column("is_craft")


def match_lrigs(level: int) -> Any:
    return match_types(CardType.LRIG) & (get_column("level") == level) & match_deck_cards()


def match_same_type(lrig: Card) -> Any:
    return match_any("lrig_types", lrig.lrig_types)


@cache_registry_query
def list_assists(starter: Card) -> tuple[list[Card], ...]:
    """Return the Assist cards that share a LRIG type with `starter`, grouped by level."""
    cards = list_cards(match_types(CardType.ASSIST) & match_same_type(starter))
    levels = sorted({card.level for card in cards})
    return tuple([card for card in cards if card.level == level] for level in levels)


@cache_registry_query
def list_assist_starters() -> tuple[Card, ...]:
    return tuple(filter(list_assists, list_cards(match_lrigs(0))))


@cache_registry_query
def list_named_cards(card: Card) -> tuple[Card, ...]:
    """Return the other cards whose names the definition of `card` refers to."""
    names = [*card.right_of, *card.left_of]
    for node in iterate_nodes(card):
        names += node.card_names if isinstance(node, CardPredicate) else ()
    return tuple(other for other in list_cards(match_any("names", names)) if other is not card)


def list_creators(craft: Card) -> list[Card]:
    """Return the cards of a deck that create `craft`, directly or through other Crafts."""
    return list_cards(match_any(_list_created_cards, [craft]) & match_deck_cards())


def _list_created_cards(card: Card) -> list[Card]:
    return [other for craft in list_crafts(card) for other in (craft, *_list_created_cards(craft))]


def match_class_relatives(card: Card) -> Any:
    """Return the mask of the cards of the classes that `card` needs, or else of its own."""
    predicates = (predicate for cards in list_requirements(card) for predicate in cards.predicates)
    classes = {signi_class for predicate in predicates for signi_class in predicate.classes}
    return match_any("classes", classes or card.classes)


def iterate_themes(node: object) -> Iterator[Theme]:
    """Yield the counters, markers, statuses, zones and keywords that `node` itself uses."""
    if isinstance(node, CardSelector):
        yield from (_STATUS_THEMES[status] for status in node.statuses if status in _STATUS_THEMES)
        yield from _THEME_ZONES.intersection(node.zones) if len(node.zones) == 1 else ()
    elif isinstance(node, Operation) and node.op in _MODE_ENUMS:
        yield _MODE_ENUMS[node.op](node.mode)
    elif isinstance(node, Operation) and node.op == Op.MOVE and node.mode in _THEME_ZONES:
        yield Zone(node.mode)
    elif isinstance(node, Summand) and node.measure == Measure.COUNTER:
        yield from [] if node.mode in PER_TURN_COUNTERS else [Counter(node.mode)]
    elif isinstance(node, Summand) and node.measure == Measure.MARKED_LANES:
        yield Marker(node.mode)
    elif isinstance(node, Ability | OptionalEffect) and node.keyword:
        yield node.keyword


@cache_registry_query
def get_themes(card: Card) -> frozenset[str]:
    """Return the names of the team of `card` and of the mechanics that it uses, such as Traps."""
    printed: list[tuple[Theme, object]] = [
        (card.team, card.team),
        (Counter.COINS, card.coins),
        (Counter.RELAY_PIECES_USED, card.is_relay),
        (Zone.TRAP, card.trap),
        (Status.CROSSED, card.right_of or card.left_of),
    ]
    themes = [theme for theme, is_present in printed if is_present]
    # As strings, since members of different integer enums compare equal.
    used = (theme for node in iterate_nodes(card) for theme in iterate_themes(node))
    return frozenset(map(repr, (*themes, *used)))


@cache_registry_query
def match_themed_lrigs(theme: str) -> Any:
    """Return the mask of the LRIGs whose type has `theme` on a LRIG or a card limited to it."""
    cards = list_cards(match_any(get_themes, [theme]))
    lrig_types = {name for card in cards for name in (*card.lrig_types, *card.limiting)}
    return match_any("lrig_types", lrig_types)
