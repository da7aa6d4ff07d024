"""Selection of the center's grow line and of the assists."""

import functools
from collections.abc import Sequence
from typing import NamedTuple

from ...cards import Card
from ...cards.language.keywords import TEAM_SIZE
from ...cards.names import normalize_card_name
from ...cards.registry import get_card_registry
from ...engine.vocabulary import CardType, Color, Timing
from ..deck import MAX_LRIG_DECK_SIZE, have_common_type
from ..formats import Format
from .ratings import CardSampler
from .requirements import is_payable, is_usable, list_pool

_TOP_LEVELS = {True: 3, False: 4}
"""The usual highest level of a center LRIG, by whether it is of the Diva era."""
_MIN_TOP_LEVEL = min(_TOP_LEVELS.values())
_TEAM_PRODUCT_PREFIXES = ("WXDi-", "PR-Di")
"""The LRIGs of these products are made for play with two assists; the others for ARTS."""
_LINE_TYPES = (CardType.LRIG, CardType.ASSIST)
_ASSIST_TOP_LEVEL = 2
_CANDIDATE_TOPS = 2
_CANDIDATE_ASSIST_TYPES = 6
_TEAMMATE_PROBABILITY = 0.5


class LrigSelection(NamedTuple):
    line: list[Card]
    """The center's cards, from level 0 up."""
    assists: list[list[Card]]
    """Each assist's cards, from level 0 up."""

    @property
    def center(self) -> Card:
        return self.line[-1]

    @property
    def cards(self) -> list[Card]:
        return [card for line in (self.line, *self.assists) for card in line]

    @property
    def final_field(self) -> list[Card]:
        """The center and the assists once each has grown as far as it can."""
        return [line[-1] for line in (self.line, *self.assists)]

    @property
    def colors(self) -> list[Color]:
        """The colors that the center has, or that growing it costs."""
        symbols = (symbol for card in self.line for symbol in card.cost.symbols)
        colors = {*self.center.colors, *(symbol[0] for symbol in symbols if symbol)}
        return sorted(colors - {Color.COLORLESS})


@functools.cache
def is_modern(card: Card) -> bool:
    return Format.DIVA_SELECTION.allows(card)


@functools.cache
def _list_predecessors(format: Format, card: Card) -> tuple[Card, ...]:
    """Return the cards one level lower that can grow into `card`, and have a line of their own."""
    card_type = card.type if card.level > 1 else CardType.LRIG
    return tuple(
        other
        for other in list_pool(format, card_type)
        if other.level == card.level - 1 and have_common_type(card, other)
        if is_usable(card, [other]) or card.type == CardType.ASSIST
        if _has_line(format, other)
    )


def _has_line(format: Format, card: Card) -> bool:
    return not card.level or bool(_list_predecessors(format, card))


@functools.cache
def _can_grow_from(format: Format, card: Card, ancestor: Card) -> bool:
    """Return whether a grow line that ends in `card` can contain `ancestor`."""
    if card.level <= ancestor.level:
        return card is ancestor
    return any(
        _can_grow_from(format, other, ancestor) for other in _list_predecessors(format, card)
    )


def _get_top_level(card: Card) -> int:
    return _ASSIST_TOP_LEVEL if card.type == CardType.ASSIST else _TOP_LEVELS[is_modern(card)]


@functools.cache
def _group_top_cards(format: Format, card_type: CardType) -> dict[str, list[Card]]:
    """Return, by LRIG type, the cards of `card_type` in which a grow line usually ends.

    A type that has no LRIG of the usual level ends at `_MIN_TOP_LEVEL` instead.
    """
    groups: dict[str, list[Card]] = {}
    short_groups: dict[str, list[Card]] = {}
    for card in list_pool(format, card_type):
        is_usual = card.level == _get_top_level(card)
        if (is_usual or card.level == _MIN_TOP_LEVEL) and _has_line(format, card):
            for lrig_type in card.lrig_types:
                (groups if is_usual else short_groups).setdefault(lrig_type, []).append(card)
    return short_groups | groups


def _get_mismatches(card: Card, other: Card) -> tuple[bool, ...]:
    """Return a sort key that is lowest if `card` has the colors and the era of `other`."""
    return (
        set(card.colors).isdisjoint(other.colors),
        set(card.colors) != set(other.colors),
        not is_payable(card, other.colors),
        is_modern(card) != is_modern(other),
    )


def _build_line(sampler: CardSampler, top: Card, required: Card) -> list[Card]:
    """Return a grow line through `required` to `top`, of the colors and era of `top` if it can."""
    line = [top]
    while line[0].level:
        cards = [
            card
            for card in _list_predecessors(sampler.format, line[0])
            if card.level < required.level or _can_grow_from(sampler.format, card, required)
        ]
        ranked = sampler.rank_cards(cards, line)
        line.insert(0, min(ranked, key=lambda card: _get_mismatches(card, top)))
    return line


def _sample_line(sampler: CardSampler, tops: Sequence[Card]) -> list[Card]:
    top = sampler.rank_cards(sampler.sample_cards(tops, _CANDIDATE_TOPS), ())[0]
    return _build_line(sampler, top, top)


def _build_line_through(sampler: CardSampler, card: Card) -> list[Card]:
    """Return a full grow line through `card`: a center's if there is one, else an assist's."""
    format = sampler.format
    if card in list_pool(format, card.type) and _has_line(format, card):
        if card.level >= _get_top_level(card):
            return _build_line(sampler, card, card)
        for card_type in _LINE_TYPES:
            groups = _group_top_cards(format, card_type).values()
            if tops := [
                top for group in groups for top in group if _can_grow_from(format, top, card)
            ]:
                sampler.rng.shuffle(tops)
                top = min(tops, key=lambda top: _get_mismatches(top, card))
                return _build_line(sampler, top, card)
    raise ValueError(f"{format.label} has no full grow line through {card.number} {card.name}")


def _build_requested_line(sampler: CardSampler, lrig: str) -> list[Card]:
    """Return a grow line of the LRIG type, or through the card, that `lrig` names."""
    key, format = normalize_card_name(lrig), sampler.format
    for card_type in _LINE_TYPES:
        for lrig_type, tops in _group_top_cards(format, card_type).items():
            if normalize_card_name(lrig_type) == key:
                return _sample_line(sampler, tops)
    if key in map(normalize_card_name, list_lrig_types()):
        raise ValueError(f"{format.label} has no full grow line of the LRIG type {lrig!r}")
    card = get_card_registry().find_card(lrig)
    if not card.lrig_types:
        raise ValueError(f"lrig must be a LRIG or a LRIG type, got {card.number} {card.name}")
    return _build_line_through(sampler, card)


@functools.cache
def list_lrig_types() -> tuple[str, ...]:
    """Return the LRIG types of the playable cards, in alphabetical order."""
    cards = list_pool(Format.ALL_STAR, *_LINE_TYPES)
    return tuple(sorted({name for card in cards for name in card.lrig_types}))


def _sample_center_line(sampler: CardSampler, assist: Sequence[Card]) -> list[Card]:
    """Return a line of a uniformly sampled LRIG type, which can start beside the line `assist`."""
    taken = {name for card in assist for name in card.lrig_types}
    groups = (
        [top for top in tops if not assist or (is_modern(top) and taken.isdisjoint(top.lrig_types))]
        for tops in _group_top_cards(sampler.format, CardType.LRIG).values()
    )
    return _sample_line(sampler, sampler.rng.choice(list(filter(None, groups))))


def _add_assists(sampler: CardSampler, lrigs: LrigSelection) -> None:
    """Add assists up to a full team: often teammates, or else the best of a few types."""
    groups, colors = _group_top_cards(sampler.format, CardType.ASSIST), {*lrigs.colors}
    team = lrigs.center.team if sampler.rng.random() < _TEAMMATE_PROBABILITY else ""
    while len(lrigs.assists) < TEAM_SIZE - 1:
        taken = {name for card in lrigs.cards for name in card.lrig_types}
        types = [name for name in groups if name not in taken]
        teammates = [name for name in types if team and groups[name][0].team == team]
        cards = [
            card
            for name in teammates or sampler.rng.sample(types, _CANDIDATE_ASSIST_TYPES)
            for card in groups[name]
            if taken.isdisjoint(card.lrig_types)
        ]
        needs_defense = all(Timing.ATTACK_PHASE not in line[-1].timings for line in lrigs.assists)
        top = min(
            sampler.rank_cards(cards, lrigs.cards),
            key=lambda card: (
                any(symbol and colors.isdisjoint(symbol) for symbol in card.cost.symbols),
                needs_defense and Timing.ATTACK_PHASE not in card.timings,
            ),
        )
        lrigs.assists.append(_build_line(sampler, top, top))


def select_lrigs(sampler: CardSampler, lrig: str | None) -> LrigSelection:
    """Select the LRIG cards of a deck. `lrig` is that of `generate_deck`."""
    line = [] if lrig is None else _build_requested_line(sampler, lrig)
    if line and line[-1].type == CardType.LRIG:
        lrigs = LrigSelection(line, [])
    else:
        lrigs = LrigSelection(_sample_center_line(sampler, line), [line] if line else [])
    if lrigs.assists or lrigs.center.number.startswith(_TEAM_PRODUCT_PREFIXES):
        _add_assists(sampler, lrigs)
        if len(lrigs.cards) > MAX_LRIG_DECK_SIZE:  # A longer line displaces an assist's last card.
            lrigs.assists[-1].pop()
    return lrigs
