"""Completion of the LRIG deck with ARTS, Keys, Resonas or PIECEs."""

import functools
from collections.abc import Sequence

from ...cards import Card
from ...engine.vocabulary import CardType, Color, Timing
from ..deck import MAX_LRIG_DECK_SIZE, MAX_PIECES
from ..formats import Format
from .lrigs import LrigSelection, is_modern
from .ratings import CardSampler
from .requirements import is_payable, is_usable, list_pool

_MAX_PER_TYPE = {CardType.KEY: 1, CardType.RESONA: 2, CardType.PIECE: MAX_PIECES}
_MAX_MAIN_PHASE_ARTS = 3
"""The other ARTS must be usable in the attack phase, where they defend."""
_MAX_CANDIDATES = 28
"""Only this many cards of each type and timing are rated, which keeps decks varied."""


def _is_main_phase_arts(card: Card) -> bool:
    return card.type == CardType.ARTS and Timing.ATTACK_PHASE not in card.timings


def _has_room(chosen: Sequence[Card], card: Card) -> bool:
    same_type = [other for other in chosen if other.type == card.type]
    if len(same_type) == _MAX_PER_TYPE.get(card.type):
        return False
    if card.type == CardType.PIECE:
        return not (card.is_team_piece and any(other.is_team_piece for other in same_type))
    if _is_main_phase_arts(card) and sum(map(_is_main_phase_arts, chosen)) == _MAX_MAIN_PHASE_ARTS:
        return False
    free_count = MAX_LRIG_DECK_SIZE - sum(other.type != CardType.PIECE for other in chosen)
    can_defend = any(Timing.ATTACK_PHASE in other.timings for other in (*chosen, card))
    return free_count > (0 if can_defend else 1)


@functools.cache
def _list_payable_cards(
    format: Format, card_type: CardType, colors: frozenset[Color], is_modern_deck: bool
) -> list[Card]:
    return [
        card
        for card in list_pool(format, card_type)
        if is_payable(card, colors) and (is_modern(card) or not is_modern_deck)
    ]


def build_lrig_deck(sampler: CardSampler, lrigs: LrigSelection, main: Sequence[Card]) -> list[Card]:
    """Return the cards of `lrigs`, and the best others that `main` can pay for."""
    types = [CardType.PIECE] if lrigs.assists else [CardType.ARTS, CardType.RESONA]
    if not lrigs.assists and any(card.coins for card in lrigs.line):
        types.append(CardType.KEY)
    colors, field = frozenset(color for card in main for color in card.colors), lrigs.final_field
    candidates = []
    for card_type in types:
        payable = _list_payable_cards(sampler.format, card_type, colors, is_modern(lrigs.center))
        usable = [card for card in payable if is_usable(card, field)]
        for is_main_phase in (False, True):
            group = [card for card in usable if _is_main_phase_arts(card) == is_main_phase]
            candidates += sampler.sample_cards(group, _MAX_CANDIDATES)
    chosen = lrigs.cards
    for card in sampler.rank_cards(candidates, [*chosen, *main]):
        if _has_room(chosen, card):
            chosen.append(card)
    return chosen
