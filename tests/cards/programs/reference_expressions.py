"""Reference semantics of selectors, choices, amounts and conditions.

Each public name has the signature of the card language's word of that name, and its meaning in
docs/card-reference.md. A `run` is a `reference_effects.Run`.
"""

import operator
from dataclasses import dataclass, replace

from wixoss_env.cards import BLACK, BLUE, GREEN, RED, WHITE

from .board import OutOfScopeError

UNBOUNDED = 1000
COLORS = {WHITE, RED, BLUE, GREEN, BLACK}


def evaluate(value, run):
    return value if isinstance(value, int) else value.function(run)


def _lift_operator(function, result_type=None):
    """Return a method that applies `function` to the values of two expressions."""
    return lambda left, right: (result_type or type(left))(
        lambda run: function(evaluate(left, run), evaluate(right, run))
    )


class Condition:
    def __init__(self, function):
        self.function = function

    __and__ = _lift_operator(operator.and_)
    __or__ = _lift_operator(operator.or_)

    def __invert__(self):
        return Condition(lambda run: not self.function(run))


class Amount:
    def __init__(self, function):
        self.function = function

    __add__ = __radd__ = _lift_operator(operator.add)
    __sub__ = _lift_operator(operator.sub)
    __rsub__ = _lift_operator(lambda right, left: left - right)
    __rmul__ = _lift_operator(operator.mul)
    __ge__ = _lift_operator(operator.ge, Condition)
    __le__ = _lift_operator(operator.le, Condition)
    equals = _lift_operator(operator.eq, Condition)


class Selector:
    """`select` is a function from a run to a list of cards. Every filter narrows that list."""

    def __init__(self, select):
        self.select = self.list_measured_cards = select

    def _filter(self, predicate):
        return Selector(lambda run: [card for card in self.select(run) if predicate(run, card)])

    def _filter_range(self, get_value, at_least, at_most):
        return self._filter(
            lambda run, card: (
                (at_least is None or get_value(run, card) >= evaluate(at_least, run))
                and (at_most is None or get_value(run, card) <= evaluate(at_most, run))
            )
        )

    @property
    def other(self):
        return self._filter(lambda run, card: card is not run.board.source)

    def but(self, cards):
        return self._filter(lambda run, card: card not in cards.list_measured_cards(run))

    def of(self, *kinds):
        groups = [group for group in ({*kinds} & COLORS, {*kinds} - COLORS) if group]
        return self._filter(lambda run, card: all(card.traits & group for group in groups))

    def not_of(self, kind):
        return self._filter(lambda run, card: kind not in card.traits)

    def that_are(self, status):
        return self._filter(lambda run, card: card.zone == "field" and status(card))

    def level(self, exactly=None, *, at_least=None, at_most=None):
        bounds = (at_least, at_most) if exactly is None else (exactly, exactly)
        return self._filter_range(lambda run, card: card.level, *bounds)

    def power(self, *, at_least=None, at_most=None):
        return self._filter_range(lambda run, card: run.board.get_power(card), at_least, at_most)


def select_zone(zone, *owners):
    return Selector(
        lambda run: [card for owner in owners for card in run.board.get_cards(owner, zone)]
    )


class Player:
    def __init__(self, index):
        self.index, self.signi = index, select_zone("field", index)
        self.hand, self.ener, self.trash, self.deck = (
            select_zone(zone, index) for zone in ("hand", "ener", "trash", "deck")
        )


def _get_affected_cards(run):
    if run.affected_cards is None:
        raise OutOfScopeError("THIS_WAY follows no operation on cards")
    return run.affected_cards


YOU, OPPONENT = Player(0), Player(1)
ALL_SIGNI = select_zone("field", 0, 1)
THIS = Selector(lambda run: [card for card in ALL_SIGNI.select(run) if card is run.board.source])
THIS_WAY = Selector(_get_affected_cards)
UP, DOWN, FROZEN = (lambda card: not card.down), (lambda card: card.down), lambda card: card.frozen
NOTED = Amount(lambda run: run.noted)
YOUR_TURN = Condition(lambda run: run.board.turn % 2 == 0)
OPPONENTS_TURN = ~YOUR_TURN


@dataclass(eq=False)
class Choice:
    """A selection that is made once. `run.choices` maps it to {card: (zone, move_count)}."""

    cards: Selector
    count: int | Amount
    is_optional: bool = False
    chooser: Player | None = YOU  # None takes the first `count` cards.
    is_target: bool = False

    def choose_targets(self, run):
        if self.is_target:
            self.make_choice(run)

    def resolve(self, run):
        self.select(run)

    def make_choice(self, run, is_all_or_none=False, is_eligible=None):
        if self in run.choices:
            return
        cards = list(filter(is_eligible, self.cards.select(run)))
        count = max(0, evaluate(self.count, run))
        if (self.is_target or is_all_or_none) and not self.is_optional and len(cards) < count:
            cards = []
        if self.chooser:
            cards = run.board.pick_cards(self.chooser.index, cards, count, self.is_optional)
        run.choices[self] = {card: (card.zone, card.move_count) for card in cards[:count]}

    def list_measured_cards(self, run):
        return list(run.choices[self])

    def list_unmoved_cards(self, run):
        chosen = run.choices[self].items()
        return [card for card, (_, move_count) in chosen if card.move_count == move_count]

    def select(self, run):
        """Return the chosen cards that have not moved. A target must also still match."""
        if self.is_target:
            if self not in run.choices:
                run.choices[self] = {}
            return [card for card in self.list_unmoved_cards(run) if card in self.cards.select(run)]
        self.make_choice(run)
        return self.list_unmoved_cards(run)


def choose(cards, count=1, *, up_to=None, by=YOU):
    return Choice(cards, count if up_to is None else up_to, up_to is not None, by)


def target(cards, count=1, *, up_to=None, by=YOU):
    return replace(choose(cards, count, up_to=up_to, by=by), is_target=True)


def any_number(cards):
    return choose(cards, up_to=UNBOUNDED)


def any_targets(cards):
    return target(cards, up_to=UNBOUNDED)


def top(pile, count=1):
    return Choice(pile, count, chooser=None)


def remember(cards):
    return top(cards, UNBOUNDED)


def among(choice):
    return Selector(choice.list_unmoved_cards)


def _measure(function):
    return lambda cards: Amount(lambda run: function(run, cards.list_measured_cards(run)))


def _count_distinct(get_values):
    def count_values(run, cards):
        return len({value for card in cards for value in get_values(card)})

    return _measure(count_values)


count = _measure(lambda run, cards: len(cards))
power_of = _measure(lambda run, cards: sum(map(run.board.get_power, cards)))
level_of = _measure(lambda run, cards: sum(card.level for card in cards))
levels_among = _count_distinct(lambda card: {card.level})
colors_among = _count_distinct(lambda card: card.traits & COLORS)
classes_among = _count_distinct(lambda card: card.traits - COLORS)


def your(counter):
    return Amount(lambda run: run.board.coins[0])


def there_is(cards):
    return count(cards) >= 1


def there_is_no(cards):
    return ~there_is(cards)


def all_are(cards, color):
    return Condition(lambda run: all(color in card.traits for card in cards.select(run)))
