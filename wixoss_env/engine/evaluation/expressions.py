"""Evaluation of the card language's amounts and conditions."""

from ..bytecode import Measure, Span
from ..card_tables import CardPool
from ..jit.decorators import kernel
from ..state import Frame, State, clamp_magnitude
from ..vocabulary import UNBOUNDED
from .measures import apply_operator, get_skip_count, measure_cards, measure_state
from .selection import select


@kernel
def _apply_term(game: State, pool: CardPool, frame: Frame, term_index: int, total: int) -> int:
    """Return `total` combined with the value of the term at `term_index`."""
    term = pool.terms[term_index]
    if term.measure == Measure.ONE:
        value = 1
    elif term.measure < Measure.COUNT:
        value = measure_state(game, pool, frame, term_index)
    else:
        cards_0 = select(game, pool, frame, term.cards, 0)
        cards_1 = select(game, pool, frame, term.cards, 1)
        value = measure_cards(game, pool, frame, term, cards_0, cards_1)
    return apply_operator(term.operator, total, term.factor * value)


@kernel
def evaluate_amount(game: State, pool: CardPool, frame: Frame, terms: Span) -> int:
    """Return the result of `terms`, saturated at UNBOUNDED."""
    total = 0
    for index in range(terms.start, terms.stop):
        total = _apply_term(game, pool, frame, index, total)
    return clamp_magnitude(total, UNBOUNDED)


@kernel
def evaluate_condition(game: State, pool: CardPool, frame: Frame, condition: Span) -> bool:
    """Return the value of `condition`. Each sum's last term names the sum to evaluate next."""
    index, total = condition.start + 0, 0
    while index < condition.stop:
        term = pool.terms[index]
        total = _apply_term(game, pool, frame, index, total)
        index += 1
        if term.ends_sum:
            index += get_skip_count(term, total)
            total = 0
    return index == condition.stop
