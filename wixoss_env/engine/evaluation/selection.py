"""Evaluation of whole selectors, including the condition on each candidate card."""

from ..bytecode import Measure, Selector, Span
from ..card_tables import CardPool
from ..jit.bitset import iterate_bits
from ..jit.decorators import kernel
from ..state import SLOTS, Frame, State, get_card_bit, get_owner
from ..types import CardId, CardMask, PlayerId
from ..vocabulary import NO_CARD
from .clauses import match_cards
from .measures import apply_operator, get_skip_count, measure_cards, measure_state


@kernel
def _test_candidate(game: State, pool: CardPool, frame: Frame, condition: Span) -> bool:
    """Like `evaluate_condition`, without nested conditions, since kernels cannot recurse."""
    index, total = condition.start + 0, 0
    while index < condition.stop:
        term = pool.terms[index]
        if term.measure < Measure.COUNT:
            value = measure_state(game, pool, frame, index)
        else:
            cards_0 = match_cards(game, pool, frame, term.cards, 0, -1)
            cards_1 = match_cards(game, pool, frame, term.cards, 1, -1)
            value = measure_cards(game, pool, frame, term, cards_0, cards_1)
        total = apply_operator(term.operator, total, term.factor * value)
        index += 1 + get_skip_count(term, total)
        total = 0 if term.ends_sum else total
    return index == condition.stop


@kernel
def _apply_condition(
    game: State, pool: CardPool, frame: Frame, selector: Selector, owner: PlayerId, cards: CardMask
) -> CardMask:
    for card in iterate_bits(cards, owner * SLOTS):
        frame.candidate = card
        if not _test_candidate(game, pool, frame, selector.condition):
            cards ^= get_card_bit(card)
    frame.candidate = 0
    return cards


@kernel
def _select_among(
    game: State, pool: CardPool, frame: Frame, selector: Selector, owner: PlayerId, cards: CardMask
) -> CardMask:
    cards = match_cards(game, pool, frame, selector, owner, cards)
    if cards and selector.condition.stop:
        return _apply_condition(game, pool, frame, selector, owner, cards)
    return cards


@kernel
def select(
    game: State, pool: CardPool, frame: Frame, selector: Selector, owner: PlayerId
) -> CardMask:
    """Return the cards of `owner` that match `selector`."""
    return _select_among(game, pool, frame, selector, owner, -1)


@kernel
def matches_selector(
    game: State, pool: CardPool, frame: Frame, selector: Selector, card: CardId
) -> bool:
    if card == NO_CARD:
        return False
    return _select_among(game, pool, frame, selector, get_owner(card), get_card_bit(card)) != 0
