"""Evaluation of a selector without its condition: its filters, unions, exclusions and history."""

from ..bytecode import Measure, Selector
from ..card_tables import CardPool
from ..jit.decorators import kernel
from ..state import Frame, State
from ..types import CardMask, PlayerId
from .history_queries import get_event_subjects
from .selectors import filter_cards, get_scope


@kernel
def _apply_clauses(
    game: State, pool: CardPool, frame: Frame, selector: Selector, owner: PlayerId, cards: CardMask
) -> CardMask:
    """Return the subset of `cards` that satisfies `selector.clauses`."""
    alternatives, has_alternatives = 0, False
    for index in range(selector.clauses.start, selector.clauses.stop):
        term = pool.terms[index]
        if term.measure == Measure.EVENT_COUNT:
            cards &= get_event_subjects(game, pool, frame, index, owner)
        elif term.measure == Measure.COUNT:
            scope = cards & get_scope(game, frame, term.cards, owner)
            matches = filter_cards(game, pool, frame, term.cards, owner, scope)
            if term.factor > 0:
                alternatives, has_alternatives = alternatives | matches, True
            else:
                cards &= ~matches
    return cards & alternatives if has_alternatives else cards


@kernel
def match_cards(
    game: State, pool: CardPool, frame: Frame, selector: Selector, owner: PlayerId, cards: CardMask
) -> CardMask:
    """Return the subset of `cards` that matches `selector`, ignoring `selector.condition`."""
    cards &= get_scope(game, frame, selector, owner)
    if not cards:
        return 0
    cards = filter_cards(game, pool, frame, selector, owner, cards)
    if cards and selector.clauses.stop:
        return _apply_clauses(game, pool, frame, selector, owner, cards)
    return cards
