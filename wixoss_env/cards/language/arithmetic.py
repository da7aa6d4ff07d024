"""Amounts and conditions that compare or combine other amounts, and the values of single cards."""

import functools
from dataclasses import replace

from ...engine.bytecode import Group, Measure, Operator
from ...engine.vocabulary import Counter
from ..errors import CardError
from ..model.expressions import (
    Amount,
    CardOperand,
    CardSelector,
    Condition,
    GroupConstraint,
    Number,
    Summand,
    combine_amounts,
    to_amount,
)
from ..text.noun_phrases import describe_group, format_noun_phrase, format_possessive
from .counters import your
from .expressions import count, make_amount
from .selectors import OPPONENT, PlayerReference

__all__ = [
    "all_together",
    "amount_if",
    "attacks_by",
    "cost_of",
    "difference",
    "highest_level",
    "highest_power",
    "is_even",
    "is_odd",
    "limit_of",
    "lowest_level",
    "lowest_power",
    "lrig_types_of",
    "maximum",
    "minimum",
    "opponents",
    "printed_level_of",
    "printed_power_of",
    "there_are",
]


def _fold_numbers(operator: Operator, name: str, numbers: tuple[Number, ...]) -> Amount:
    if len(numbers) < 2:
        raise CardError(f"expected at least 2 numbers, got {len(numbers)}")
    fold = functools.partial(combine_amounts, operator, text="")
    result = functools.reduce(fold, map(to_amount, numbers))
    return replace(result, text=f"the {name} of ({'; '.join(map(str, numbers))})")


def maximum(*numbers: Number) -> Amount:
    """The largest of `numbers`."""
    return _fold_numbers(Operator.MAXIMUM, "largest", numbers)


def minimum(*numbers: Number) -> Amount:
    """The smallest of `numbers`."""
    return _fold_numbers(Operator.MINIMUM, "smallest", numbers)


def difference(first: Number, second: Number) -> Amount:
    """The absolute difference between `first` and `second`."""
    text = f"the difference between {first} and {second}"
    return combine_amounts(Operator.ABSOLUTE, to_amount(first) - second, to_amount(0), text)


def _measure_margin(node: Amount | Condition) -> Amount:
    """Return an amount that is at least 0 exactly if `node` is true."""
    if isinstance(node, Amount):
        return node
    operator = Operator.MAXIMUM if node.operator == "or" else Operator.MINIMUM
    fold = functools.partial(combine_amounts, operator, text=node.text)
    margin = functools.reduce(fold, map(_measure_margin, node.operands))
    return -1 - margin if node.operator == "not" else margin


def amount_if(condition: Condition, value: int, otherwise: int = 0) -> Amount:
    """`value` if `condition` is true, and else `otherwise`."""
    if not (isinstance(value, int) and isinstance(otherwise, int) and condition.sums):
        raise CardError(f"expected a condition and two integers, got {value} and {otherwise}")
    indicator = minimum(maximum(_measure_margin(condition) + 1, 0), 1)
    text = f"{otherwise} (or {value} if {condition})"
    return replace((value - otherwise) * indicator + otherwise, text=text)


def is_odd(amount: Amount) -> Condition:
    """`amount` is odd."""
    return replace(amount % 2 >= 1, text=f"{amount} is odd")


def is_even(amount: Amount) -> Condition:
    """`amount` is even, as 0 is."""
    return replace(amount % 2 <= 0, text=f"{amount} is even")


def highest_power(cards: CardOperand) -> Amount:
    """The highest power among `cards`, or 0 if there are none."""
    return make_amount(Measure.POWER, "the highest power among {}", cards, Operator.MAXIMUM)


def lowest_power(cards: CardOperand) -> Amount:
    """The lowest power among `cards`, or 0 if there are none."""
    return make_amount(Measure.POWER, "the lowest power among {}", cards, Operator.MINIMUM)


def highest_level(cards: CardOperand) -> Amount:
    """The highest level among `cards`, or 0 if there are none."""
    return make_amount(Measure.LEVEL, "the highest level among {}", cards, Operator.MAXIMUM)


def lowest_level(cards: CardOperand) -> Amount:
    """The lowest level among `cards`, or 0 if there are none."""
    return make_amount(Measure.LEVEL, "the lowest level among {}", cards, Operator.MINIMUM)


def printed_power_of(cards: CardOperand) -> Amount:
    """The total printed power of `cards`."""
    return make_amount(Measure.PRINTED_POWER, "the printed power of {}", cards)


def printed_level_of(cards: CardOperand) -> Amount:
    """The total printed level of `cards`."""
    return make_amount(Measure.PRINTED_LEVEL, "the printed level of {}", cards)


def cost_of(cards: CardOperand) -> Amount:
    """The total printed ener cost of `cards`."""
    return make_amount(Measure.COST, "the total cost of {}", cards)


def lrig_types_of(cards: CardOperand) -> Amount:
    """The total number of LRIG types of `cards`."""
    return make_amount(Measure.LRIG_TYPES, "the number of LRIG types of {}", cards)


def attacks_by(cards: CardOperand) -> Amount:
    """The number of attacks that `cards` on the field have declared this turn."""
    return make_amount(Measure.ATTACKS, "the number of attacks this turn by {}", cards)


def limit_of(player: PlayerReference) -> Amount:
    """The limit of the center LRIG of `player`."""
    text = f"the limit of {format_possessive(player.who)} center LRIG"
    return Amount((Summand(Measure.LIMIT, who=player.who),), text)


def opponents(counter: Counter) -> Amount:
    """Your opponent's value of `counter`."""
    own = your(counter)
    terms = tuple(term._replace(who=OPPONENT.who) for term in own.terms)
    return replace(own, terms=terms, text=own.text.replace("your", "your opponent's", 1))


def make_group_condition(cards: CardSelector, size: int, constraint: GroupConstraint) -> Condition:
    """Return the condition that `size` of `cards`, or any number if 0, satisfy `constraint`."""
    if not constraint.group:
        return count(cards) >= size
    return Amount((Summand(Measure.HAS_GROUP, cards, mode=size, constraint=constraint),), "") >= 1


def there_are(size: int, cards: CardSelector, group: Group) -> Condition:
    """Some `size` of one player's `cards` jointly satisfy `group`, such as `SAME_COLOR`."""
    constraint = GroupConstraint.from_group(group)
    if not (isinstance(size, int) and size >= 1) or group == Group.PAID_COLORS:
        raise CardError(f"expected a size of at least 1 and a Group, got {size}, {group!r}")
    phrase = format_noun_phrase(
        cards, str(size), plural=True, constraint=describe_group(constraint)
    )
    return replace(make_group_condition(cards, size, constraint), text=f"there are {phrase}")


def all_together(cards: CardOperand, group: Group) -> Condition:
    """All of one player's `cards` jointly satisfy `group`; true if there are none."""
    constraint = GroupConstraint.from_group(group)
    if group in (Group.ANY, Group.PAID_COLORS):
        raise CardError(f"expected a Group of attributes such as SAME_COLOR, got {group!r}")
    amount = make_amount(Measure.HAS_GROUP, "{}", cards, mode=-1)
    has_group = replace(amount, terms=(amount.terms[0]._replace(constraint=constraint),)) >= 1
    text = f"{amount.text.replace('them', 'they')} form a set {describe_group(constraint)}"
    return replace(has_group | (count(cards) <= 0), text=text)
