"""Rewrites the filters that a selector row cannot hold as a condition on each candidate card."""

import functools
import operator
from dataclasses import replace

from ...engine.bytecode import CardSetRegister, Likeness
from ..language.expressions import count, level_of, power_of
from ..model.expressions import (
    ALWAYS,
    CANDIDATE,
    Amount,
    Bounds,
    CardChoice,
    CardOperand,
    CardSelector,
    Condition,
)

_NEGATED_LIKENESSES = {Likeness.NO_COLOR: Likeness.COLOR, Likeness.NO_CLASS: Likeness.CLASS}


def _split_bounds(value: Amount, bounds: Bounds) -> tuple[Bounds, Condition]:
    """Return the constant `bounds`, and the condition that `value` is within the variable ones."""
    (minimum, maximum), condition = bounds, ALWAYS
    if isinstance(minimum, Amount):
        condition, minimum = value >= minimum, None
    if isinstance(maximum, Amount):
        condition, maximum = condition & (value <= maximum), None
    return (minimum, maximum), condition


def _make_membership_condition(cards: CardSelector) -> Condition:
    """Return the condition that the candidate matches `cards`."""
    cards, condition = split_filter_condition(cards)
    if cards.card_sets:
        return (count(cards.but(CANDIDATE)) < count(cards)) & condition
    return (count(replace(cards, card_sets=(CardSetRegister.CANDIDATE,))) >= 1) & condition


def _make_comparison_condition(likeness: Likeness, references: CardOperand) -> Condition:
    """Return the condition that the candidate matches `references` by `likeness`."""
    if references is CANDIDATE and likeness.name.startswith("NOTED"):
        return count(CANDIDATE.sharing(likeness)) >= 1
    if isinstance(references, CardChoice) or references.is_plain_reference:
        return count(CANDIDATE.sharing(likeness, references)) >= 1
    matches = count(references.sharing(_NEGATED_LIKENESSES.get(likeness, likeness), CANDIDATE))
    return matches <= 0 if likeness in _NEGATED_LIKENESSES else matches >= 1


def _fits_clause(cards: CardSelector) -> bool:
    return not (cards.has_clauses or cards.has_variable_bounds)


def split_filter_condition(
    cards: CardSelector, keeps_bounds: bool = False
) -> tuple[CardSelector, Condition]:
    """Return the part of `cards` that one row holds, and the condition for the rest.

    Variable bounds move to the condition unless `keeps_bounds`.
    """
    if _fits_clause(cards):
        return cards, ALWAYS
    comparisons = (_make_comparison_condition(*comparison) for comparison in cards.comparisons)
    condition = functools.reduce(operator.and_, (*cards.conditions, *comparisons), ALWAYS)
    cards = replace(cards, conditions=(), comparisons=())
    if cards.has_variable_bounds and not keeps_bounds:
        levels, level_condition = _split_bounds(level_of(CANDIDATE), cards.level_bounds)
        powers, power_condition = _split_bounds(power_of(CANDIDATE), cards.power_bounds)
        cards = replace(cards, level_bounds=levels, power_bounds=powers)
        condition &= level_condition & power_condition
    if not all(map(_fits_clause, cards.alternatives)):
        memberships = map(_make_membership_condition, cards.alternatives)
        condition &= functools.reduce(operator.or_, memberships)
        cards = replace(cards, alternatives=())
    for excluded in [item for item in cards.exclusions if not _fits_clause(item)]:
        condition &= ~_make_membership_condition(excluded)
        cards = replace(cards, exclusions=tuple(filter(_fits_clause, cards.exclusions)))
    return cards, condition
