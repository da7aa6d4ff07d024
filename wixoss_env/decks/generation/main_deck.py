"""Selection of the main deck: Guards, a level curve and spells that support each other."""

import functools
import itertools
import random
from collections.abc import Sequence
from typing import NamedTuple

from ...cards import Card
from ...engine.vocabulary import CardType, Color, Keyword
from ..deck import MAX_LIFE_BURSTS
from ..formats import Format
from .lrigs import LrigSelection, is_modern
from .ratings import CardSampler
from .requirements import is_payable, is_usable, list_pool

_SPELL, _GUARD = 0, -1
_CURVES = {
    3: [(_GUARD, 4), (3, 4), (3, 4), (2, 4), (1, 4), (1, 4), (2, 4), (3, 4), (1, 3), (2, 3),
        (_SPELL, 2)],
    4: [(_GUARD, 4), (_GUARD, 4), (4, 4), (4, 4), (3, 4), (2, 4), (1, 4), (3, 3), (4, 3), (2, 2),
        (1, 2), (_SPELL, 2)],
}  # fmt: skip
"""By the center's top level: the kind and the copies of each entry. A positive kind is a level."""
_MAX_GUARD_LEVEL = 2
_ASSIST_COLOR_ENTRY_COUNTS = (0, 2, 3)
"""The possible numbers of entries in the color of an assist."""
_MAX_CANDIDATES = 28
"""An entry is chosen among this many cards, which keeps decks varied and generation quick."""
_ROUNDS = 2
"""Each entry is chosen again once the others are known, so unsupported cards drop out."""


class _Entry(NamedTuple):
    """The constraints on one card of a deck list."""

    kind: int
    copies: int
    color: Color
    has_burst: bool


def _get_kind(card: Card) -> int:
    return _GUARD if Keyword.GUARD in card.keywords else card.level


def _plan_entries(rng: random.Random, lrigs: LrigSelection) -> list[_Entry]:
    """Assign colors and as many Life Bursts as are allowed to the curve for `lrigs`."""
    curve = _CURVES[min(lrigs.center.level, max(_CURVES))]
    center_colors = lrigs.colors or [rng.choice(list(Color)[: Color.COLORLESS])]
    assist_colors = []
    if lrigs.assists:
        color = rng.choice(lrigs.assists)[-1].colors[0]
        count = rng.choice(_ASSIST_COLOR_ENTRY_COUNTS)
        assist_colors = [] if color == Color.COLORLESS else [color] * count
    colors = itertools.chain(assist_colors, itertools.cycle(center_colors))
    entries, burst_count = [], 0
    for kind, copies in sorted(rng.sample(curve, len(curve)), key=lambda row: row[0] != _GUARD):
        has_burst = burst_count + copies <= MAX_LIFE_BURSTS
        burst_count += copies * has_burst
        entries.append(_Entry(kind, copies, Color.COLORLESS, has_burst))
    for index in rng.sample(range(len(entries)), len(entries)):
        if entries[index].kind != _GUARD:
            entries[index] = entries[index]._replace(color=next(colors))
    return sorted(entries, key=lambda entry: -entry.kind)


@functools.cache
def _group_cards(
    format: Format, colors: frozenset[Color], is_modern_deck: bool
) -> dict[tuple[int, Color, bool], list[Card]]:
    """Return the cards that ener of `colors` pays for, by kind, color and Life Burst."""
    groups: dict[tuple[int, Color, bool], list[Card]] = {}
    for card in list_pool(format, CardType.SIGNI, CardType.SPELL):
        kind = _get_kind(card)
        if (is_modern_deck and not is_modern(card)) or (
            kind == _GUARD and card.level > _MAX_GUARD_LEVEL
        ):
            continue
        if {*card.colors} <= {*colors, Color.COLORLESS} and is_payable(card, colors):
            for color in card.colors:
                groups.setdefault((kind, color, bool(card.burst)), []).append(card)
    return groups


def _expand_entries(entries: Sequence[_Entry], cards: dict[int, Card]) -> list[Card]:
    return [card for index, card in cards.items() for _ in range(entries[index].copies)]


def build_main_deck(sampler: CardSampler, lrigs: LrigSelection) -> list[Card]:
    """Return `MAIN_DECK_SIZE` cards for `lrigs`, sorted by level."""
    entries, field = _plan_entries(sampler.rng, lrigs), lrigs.final_field
    colors = frozenset(entry.color for entry in entries) - {Color.COLORLESS}
    groups = _group_cards(sampler.format, colors, is_modern(lrigs.center))

    @functools.cache
    def list_usable_cards(kind: int, color: Color, has_burst: bool) -> list[Card]:
        return [card for card in groups.get((kind, color, has_burst), ()) if is_usable(card, field)]

    chosen: dict[int, Card] = {}
    for index, (kind, _, color, has_burst) in list(enumerate(entries)) * _ROUNDS:
        previous = [chosen.pop(index)] if index in chosen else []
        taken = {*previous, *chosen.values()}
        unused = [card for card in list_usable_cards(kind, color, has_burst) if card not in taken]
        candidates = [*previous, *sampler.sample_cards(unused, _MAX_CANDIDATES)]
        deck = [*lrigs.cards, *_expand_entries(entries, chosen)]
        chosen[index] = sampler.rank_cards(candidates, deck)[0]
    main = _expand_entries(entries, chosen)
    return sorted(main, key=lambda card: (card.type == CardType.SPELL, card.level, card.number))
