"""The static feature table that the card ids of the compact observation index."""

import dataclasses
import enum
import functools
import zlib
from collections.abc import Iterator

import numpy as np
from numpy.typing import NDArray

from ..engine.card_tables import MAX_POOL_CARDS
from ..engine.jit import cache
from ..engine.vocabulary import CardType, Color, Timing
from .card import Card
from .model.abilities import Ability, Operation
from .model.expressions import Summand
from .model.predicates import CardPredicate
from .registry import cache_registry_query, get_card_registry, get_pool_digest

PRINTED_COLUMNS = (
    *(f"type {card_type.name}" for card_type in CardType),
    *(f"color {color.name}" for color in Color),
    *(f"cost {color.name}" for color in Color),
    *(f"timing {timing.name}" for timing in Timing),
    *("level", "limit", "power", "coins", "burst"),
)
"""The first columns. Power is in thousands, and a cost is a number of symbols."""
FEATURE_COUNT = 1024
_MAX_VALUE = 30
_IGNORED_FIELDS = frozenset(
    ("number", "name", "name_ja", "aliases", "reprints", "text", "prior_choices")
)


def _iterate_fields(node: object) -> Iterator[tuple[str, object]]:
    """Yield the name and value of each field of `node` that differs from its default."""
    if isinstance(node, Summand):
        defaults, values = node._field_defaults, node._asdict()
    else:
        defaults = {field.name: field.default for field in dataclasses.fields(node)}  # type: ignore[arg-type]
        values = {name: getattr(node, name) for name in defaults}
    for name, value in values.items():
        if name not in _IGNORED_FIELDS and value is not defaults.get(name):
            yield name, value


def _iterate_facts(node: object, scope: str, path: str) -> Iterator[str]:
    """Yield a fact per value under `node`, such as "VANISH cards.cards.power_bounds.1=3000".

    A fact names the path from the nearest operation or ability, which is its `scope`.
    """
    if isinstance(node, Ability):
        yield f"{scope} {path}={node.kind.name}"
        scope, path = node.kind.name, ""
    elif isinstance(node, Operation):
        yield f"{scope} {path}={node.op.name} {node.verb.name}"
        scope, path = node.verb.name, ""
    if isinstance(node, CardPredicate):
        yield from (f"{scope} {path}={node.text}", node.text)
    elif isinstance(node, Summand) or dataclasses.is_dataclass(node):
        for name, value in _iterate_fields(node):
            yield from _iterate_facts(value, scope, f"{path}.{name}")
    elif isinstance(node, tuple):
        for index, item in enumerate(node):
            yield from _iterate_facts(item, scope, f"{path}.{index}" if "bounds" in path else path)
    elif isinstance(node, enum.Enum):
        yield f"{scope} {path}={node.name}"
    elif isinstance(node, int | str):
        yield from (f"{scope} {path}={node}", f"{scope} {path}")


def _compute_row(card: Card) -> NDArray[np.uint8]:
    symbols = [symbol or (Color.COLORLESS,) for symbol in card.cost.symbols]
    printed = [
        *(card.type == card_type for card_type in CardType),
        *(color in card.colors for color in Color),
        *(sum(color in symbol for symbol in symbols) for color in Color),
        *(timing in card.timings for timing in Timing),
        *(card.level, card.limit, card.power // 1000, card.coins, bool(card.burst)),
    ]
    # A set of facts loses their order and grouping, which each ability's whole text restores.
    lines = (f"{copy} {line}" for line in card.text.splitlines() for copy in range(2))
    facts = {*_iterate_facts(card, "", ""), *lines}
    hashes = [zlib.crc32(fact.encode()) % (FEATURE_COUNT - len(printed)) for fact in facts]
    counts = np.bincount(hashes, minlength=FEATURE_COUNT - len(printed))
    return np.concatenate([printed, counts]).clip(0, _MAX_VALUE).astype(np.uint8)


def _serialize_bundled_rows() -> bytes:
    registry = get_card_registry()
    table = np.zeros((registry.bundled_count, FEATURE_COUNT), np.uint8)
    for row in filter(registry.has_row, range(len(table))):
        table[row] = _compute_row(registry[row])
    return zlib.compress(table.tobytes())


@functools.cache
def _load_bundled_rows() -> NDArray[np.uint8]:
    name = f"{cache.make_cache_key(get_pool_digest())}.features"
    serialized = zlib.decompress(cache.load_or_create(name, _serialize_bundled_rows))
    return np.frombuffer(serialized, np.uint8).reshape(-1, FEATURE_COUNT)


@cache_registry_query
def get_card_features() -> NDArray[np.uint8]:
    """Return the read-only table of `FEATURE_COUNT` bytes per card id. Row 0, no card, is zero.

    It includes your own cards, so call it after `define`.
    """
    registry, bundled = get_card_registry(), _load_bundled_rows()
    table = np.zeros((1 + MAX_POOL_CARDS, FEATURE_COUNT), np.uint8)
    table[1 : 1 + len(bundled)] = bundled
    for row in filter(registry.has_row, range(len(bundled), MAX_POOL_CARDS)):
        table[1 + row] = _compute_row(registry[row])
    table.flags.writeable = False
    return table
