"""Ratings of cards, alone and within a deck, in log-odds of winning a game."""

import functools
import random
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

from ...cards import Card
from ...cards.model.expressions import CardSelector
from ..formats import Format
from .features import extract_features
from .requirements import list_requirements, matches_printed_values
from .resources import list_needed_resources, list_produced_resources

WEIGHTS_PATH = Path(__file__).with_name("weights.tsv")
"""The weight of each feature, which scripts/fit_deck_weights.py writes."""

_SUFFICIENT_COPIES = 12
"""With this many matching cards in the main deck, a requirement is met reliably."""
_UNSUPPORTED_PENALTY = 0.5
_SYNERGY_BONUS = 0.1
_LRIG_DEMAND = 4
"""A requirement of a card in the LRIG deck counts as this many of the main deck's."""
_NOISE_SCALE = 0.05

type Requirement = CardSelector | str
"""Cards that match a selector, or that produce a resource."""


@functools.cache
def _list_all_requirements(card: Card) -> tuple[Requirement, ...]:
    return *list_requirements(card), *list_needed_resources(card)


class _MatchCache(dict[Card, bool]):
    """Whether each card meets one requirement."""

    def __init__(self, requirement: Requirement) -> None:
        self._requirement = requirement

    def __missing__(self, card: Card) -> bool:
        if isinstance(self._requirement, str):
            self[card] = self._requirement in list_produced_resources(card)
        else:
            self[card] = matches_printed_values(self._requirement, card)
        return self[card]


_get_matches = functools.cache(_MatchCache)


class RatingModel:
    """A linear model of `extract_features`. A main deck card is rated as four copies."""

    def __init__(self, weights: Mapping[str, float]) -> None:
        self._weights = weights
        self.rate_features = functools.cache(self._rate_features)

    def _rate_features(self, card: Card) -> tuple[float, ...]:
        """Return the weighted sum of each part of the `CardFeatures` of `card`."""
        return tuple(
            sum(self._weights.get(name, 0) * value for name, value in features.items())
            for features in extract_features(card)
        )


@functools.cache
def load_rating_model() -> RatingModel:
    rows = map(str.split, WEIGHTS_PATH.read_text("utf-8").splitlines())
    return RatingModel({name: float(weight) for name, weight in rows})


class DeckSynergy:
    """What the cards chosen so far supply to a further card, and what they require of it."""

    def __init__(self, cards: Iterable[Card]) -> None:
        self._copies = Counter(cards)
        self._supports: dict[Requirement, float] = {}
        demands: Counter[Requirement] = Counter()
        for card in self._copies:
            for requirement in _list_all_requirements(card):
                demands[requirement] += 1 if card.in_main_deck else _LRIG_DEMAND
        self._demands = [(_get_matches(item), count) for item, count in demands.items()]

    def _compute_support(self, requirement: Requirement) -> float:
        copies = 0
        for card in filter(_get_matches(requirement).__getitem__, self._copies):
            copies += self._copies[card] if card.in_main_deck else _SUFFICIENT_COPIES
        return min(1, copies / _SUFFICIENT_COPIES)

    def get_support(self, card: Card) -> float:
        """Return from 0 to 1 how reliably the deck meets every requirement of `card`."""
        support = 1.0
        for requirement in _list_all_requirements(card):
            if requirement not in self._supports:
                self._supports[requirement] = self._compute_support(requirement)
            support = min(support, self._supports[requirement])
        return support

    def count_demands(self, card: Card) -> int:
        """Return the weighted number of the deck's requirements that `card` meets."""
        return sum([count for matches, count in self._demands if matches[card]])


class CardSampler(NamedTuple):
    """The random generator, the format and the ratings with which one deck is built."""

    rng: random.Random
    format: Format
    model: RatingModel

    def sample_cards(self, cards: Sequence[Card], max_count: int) -> list[Card]:
        return self.rng.sample(cards, min(len(cards), max_count))

    def rank_cards(self, cards: Iterable[Card], deck: Iterable[Card]) -> list[Card]:
        """Return `cards` in descending order of their ratings within `deck`, plus noise."""
        synergy = DeckSynergy(deck)

        def sample_rating(card: Card) -> float:
            (printed, effects), support = self.model.rate_features(card), synergy.get_support(card)
            rating = printed + effects * support - _UNSUPPORTED_PENALTY * (1 - support) ** 2
            rating += _SYNERGY_BONUS * synergy.count_demands(card) ** 0.5
            return self.rng.gauss(rating, _NOISE_SCALE)

        return sorted(cards, key=sample_rating, reverse=True)
