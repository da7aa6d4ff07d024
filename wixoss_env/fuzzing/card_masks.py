"""Queries on the whole card pool. A mask is a boolean array with an element per playable card."""

from collections.abc import Callable, Iterable
from typing import Any

import numpy as np

from ..cards import Card
from ..cards.model.expressions import CardSelector
from ..cards.model.predicates import CardPredicate
from ..cards.registry import cache_registry_query, get_card_registry


@cache_registry_query
def get_card_array() -> Any:
    """Return the playable cards by number, as an array of objects."""
    return np.fromiter(get_card_registry(), object)


def list_cards(mask: Any) -> list[Card]:
    cards: list[Card] = get_card_array()[mask].tolist()
    return cards


@cache_registry_query
def evaluate_on_pool(function: Callable[[Card], Any]) -> Any:
    """Return the array of `function(card)`, which is cached by the identity of `function`."""
    return np.array([function(card) for card in get_card_array()])


@cache_registry_query
def get_column(attribute: str) -> Any:
    """Return the array of a scalar `attribute` of `Card`, such as "level"."""
    return np.array([getattr(card, attribute) for card in get_card_array()])


@cache_registry_query
def _build_inverted_index(key: str | Callable[[Card], Iterable[Any]]) -> dict[Any, list[int]]:
    indices: dict[Any, list[int]] = {}
    for index, card in enumerate(get_card_array()):
        for value in getattr(card, key) if isinstance(key, str) else key(card):
            indices.setdefault(value, []).append(index)
    return indices


@cache_registry_query
def _match_value(key: str | Callable[[Card], Iterable[Any]], value: Any) -> Any:
    mask = np.zeros(len(get_card_array()), bool)
    mask[_build_inverted_index(key).get(value, [])] = True
    return mask


def match_any(key: str | Callable[[Card], Iterable[Any]], values: Iterable[Any]) -> Any:
    """Return the mask of the cards whose attribute `key`, or `key(card)`, has one of `values`."""
    mask = np.zeros(len(get_card_array()), bool)
    for value in values:
        mask |= _match_value(key, value)
    return mask


def _list_types(card: Card) -> tuple[int]:
    return (card.type,)


def match_types(*types: int) -> Any:
    return match_any(_list_types, types)


@cache_registry_query
def _match_predicate(predicate: CardPredicate) -> Any:
    if predicate.part_of_speech == "noun" and predicate.card_names:
        return match_any("names", predicate.card_names)
    return np.fromiter(map(predicate.evaluate, get_card_array()), bool)


def _has_burst(card: Card) -> bool:
    return card.burst is not None


def match_selector(selector: CardSelector) -> Any:
    """Return the mask of the cards that pass those filters of `selector` that need no state."""
    mask = match_types(*selector.types) if selector.types else np.ones(len(get_card_array()), bool)
    for colors in filter(None, (selector.colors, selector.second_colors)):
        mask &= match_any("colors", colors)
    mask &= ~match_any("colors", selector.excluded_colors)
    for predicate in selector.predicates:
        mask &= _match_predicate(predicate)
    for attribute, bounds in (("level", selector.level_bounds), ("power", selector.power_bounds)):
        for compare, bound in zip((np.greater_equal, np.less_equal), bounds, strict=True):
            if isinstance(bound, int):
                mask &= compare(get_column(attribute), bound)
    if selector.life_burst is not None:
        mask &= evaluate_on_pool(_has_burst) == selector.life_burst
    if selector.alternatives:
        mask &= np.any([match_selector(other) for other in selector.alternatives], axis=0)
    return mask


def match_playable(lrig: Card) -> Any:
    """Return the mask of the cards whose limiting condition the center `lrig` meets."""
    return ~evaluate_on_pool(_is_limited) | match_any("limiting", lrig.lrig_types)


def _is_limited(card: Card) -> bool:
    return bool(card.limiting)
