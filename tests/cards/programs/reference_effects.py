"""Reference semantics of effects, costs, control flow and abilities.

Each public function has the signature of the card language's word of that name, and its meaning in
docs/card-reference.md. A step has two phases: `choose_targets`, before the enclosing effect starts,
and `resolve`. A cost also has `is_payable`.
"""

from collections.abc import Callable
from dataclasses import dataclass, field, replace

from wixoss_env.cards import BLUE, RED, WHITE

from .board import COIN_LIMIT, PASS, YES, Board, OutOfScopeError, PowerChange
from .reference_expressions import (
    UNBOUNDED,
    YOU,
    YOUR_TURN,
    Choice,
    Selector,
    choose,
    evaluate,
    top,
)

MAX_BLOCKS = 500
ALWAYS = YOUR_TURN | ~YOUR_TURN


@dataclass
class Run:
    """The state of one resolving ability."""

    board: Board
    choices: dict = field(default_factory=dict)
    modes: dict = field(default_factory=dict)
    noted: int | None = None
    affected_cards: list | None = None
    payer: int = 0
    block_count: int = 0


@dataclass(eq=False)
class Step:
    resolve: Callable
    choose_targets: Callable = lambda run: None
    is_payable: Callable | None = None


def flatten(effect):
    is_nested = isinstance(effect, list | tuple)
    return [step for part in effect for step in flatten(part)] if is_nested else [effect]


def choose_targets(run, effects):
    for step in flatten(effects):
        step.choose_targets(run)


def resolve_steps(run, effects):
    for step in flatten(effects):
        step.resolve(run)


def resolve_block(run, effects):
    """Target and resolve `effects`. Choices first made in the block do not outlive it."""
    run.block_count += 1
    if run.block_count > MAX_BLOCKS:
        raise OutOfScopeError("too many iterations")
    outer_choices = dict(run.choices)
    choose_targets(run, effects)
    resolve_steps(run, effects)
    run.choices = outer_choices


# Operations on cards


@dataclass(eq=False)
class Operation:
    """Calls `apply(run, card, value)` on each of `cards` that `is_eligible`, simultaneously."""

    cards: Selector | Choice
    apply: Callable
    is_eligible: Callable = lambda card: True
    get_value: Callable = lambda run, card: None

    def choose_targets(self, run):
        if isinstance(self.cards, Choice):
            self.cards.choose_targets(run)

    def resolve(self, run):
        cards = list(filter(self.is_eligible, self.cards.select(run)))
        for card, value in [(card, self.get_value(run, card)) for card in cards]:
            self.apply(run, card, value)
        run.affected_cards = cards

    def is_payable(self, run):
        if isinstance(self.cards, Choice):
            cards, count = self.cards.cards.select(run), evaluate(self.cards.count, run)
        else:
            cards, count = self.cards.select(run), 1
        return len(list(filter(self.is_eligible, cards))) >= count


def _move_to(zone):
    return lambda cards: Operation(cards, lambda run, card, _: run.board.move_card(card, zone))


to_hand, trash, to_ener, exclude = map(_move_to, ("hand", "trash", "ener", "excluded"))
vanish = to_ener  # They differ only in triggers and replacement effects.


def draw(number=1, player=YOU):
    return to_hand(top(player.deck, number))


def ener_charge(number=1, player=YOU):
    return to_ener(top(player.deck, number))


def mill(number, player=YOU):
    return trash(top(player.deck, number))


def discard(number=1, player=YOU):
    return trash(choose(player.hand, number, by=player))


def reveal(cards):
    return Operation(cards, lambda run, card, _: None)


def down(cards):
    return Operation(cards, lambda run, card, _: setattr(card, "down", True), lambda c: not c.down)


def up(cards):
    return Operation(cards, lambda run, card, _: setattr(card, "down", False), lambda c: c.down)


def freeze(cards):
    return Operation(cards, lambda run, card, _: setattr(card, "frozen", True))


def _change_power(cards, get_value, is_base=False):
    return Operation(
        cards,
        lambda run, card, change: run.board.add_power_change(card, change),
        get_value=lambda run, card: PowerChange(get_value(run, card), is_base, run.board.turn),
    )


def power(cards, change):
    return _change_power(cards, lambda run, card: evaluate(change, run))


def base_power(cards, value):
    return _change_power(cards, lambda run, card: evaluate(value, run), is_base=True)


def double_power(cards):
    return _change_power(cards, lambda run, card: run.board.get_power(card))


def through_opponents_turn(change):
    def get_value(run, card):
        return change.get_value(run, card)._replace(last_turn=run.board.turn + 1)

    return replace(change, get_value=get_value)


# Numbers, coins and ener


def _store_number(get_number):
    def resolve(run):
        run.noted, run.affected_cards = get_number(run), None

    return Step(resolve)


def note(number):
    return _store_number(lambda run: evaluate(number, run))


def declare_number(at_most):
    return _store_number(lambda run: int(run.board.decide(0, list(map(str, range(at_most + 1))))))


def gain(counter, number=1, player=YOU):
    def resolve(run):
        run.board.coins[player.index] = min(COIN_LIMIT, run.board.coins[player.index] + number)
        run.affected_cards = None

    return Step(resolve)


def coins(number):
    def resolve(run):
        run.board.coins[run.payer] -= number
        run.affected_cards = None

    return Step(resolve, is_payable=lambda run: run.board.coins[run.payer] >= number)


@dataclass
class Ener:
    """A cost of `count` ener of `color`, or of any color if that is None."""

    color: object
    count: int = 1

    def __rmul__(self, factor):
        return Ener(self.color, self.count * factor)

    def _list_matches(self, run):
        ener = run.board.get_cards(run.payer, "ener")
        return [card for card in ener if self.color is None or self.color in card.traits]

    def is_payable(self, run):
        return len(self._list_matches(run)) >= self.count

    def resolve(self, run):
        cards = self._list_matches(run)
        if len(run.board.get_cards(run.payer, "ener")) > self.count:
            cards = run.board.pick_cards(run.payer, cards, self.count)
        for card in cards:
            run.board.move_card(card, "trash")
        run.affected_cards = cards


FREE, ANY, W, R, U = Ener(None, 0), Ener(None), Ener(WHITE), Ener(RED), Ener(BLUE)


def is_payable(run, cost):
    """Whether `cost` can be paid in full. No two of its parts may draw on the same resource."""
    return all(part.is_payable(run) for part in flatten(cost))


# Control flow


def when(condition, *effects, otherwise=()):
    return Step(lambda run: resolve_block(run, effects if evaluate(condition, run) else otherwise))


def then(*effects):
    return when(ALWAYS, *effects)


def depending(condition, *effects, otherwise=()):
    def get_branch(run):
        return effects if evaluate(condition, run) else otherwise

    return Step(
        lambda run: resolve_steps(run, get_branch(run)),
        lambda run: choose_targets(run, get_branch(run)),
    )


def repeat(times, *effects):
    def resolve(run):
        for _ in range(evaluate(times, run)):
            resolve_block(run, effects)

    return Step(resolve)


def if_you_do(first, *effects, otherwise=()):
    def resolve(run):
        cards, count = first.cards, 1
        if isinstance(cards, Choice):
            count = evaluate(cards.count, run)
            if count < 1 or count == UNBOUNDED or cards.is_optional:
                raise OutOfScopeError("if_you_do() of no particular number of cards")
            if not cards.is_target:
                cards.make_choice(run, is_all_or_none=True, is_eligible=first.is_eligible)
        eligible_count = len(list(filter(first.is_eligible, cards.select(run))))
        is_possible = eligible_count >= count
        run.affected_cards = []
        if is_possible:
            first.resolve(run)
        resolve_block(run, effects if is_possible else otherwise)

    return Step(resolve, first.choose_targets)


def _offer_payment(payer, cost, if_paid, otherwise):
    def resolve(run):
        run.payer = payer.index
        is_paid = is_payable(run, cost) and run.board.decide(payer.index, [PASS, YES]) == YES
        resolve_steps(run, [cost, if_paid] if is_paid else otherwise)

    return Step(resolve, lambda run: choose_targets(run, [if_paid, otherwise]))


def may(*effects, by=YOU):
    return _offer_payment(by, (), effects, ())


def may_pay(cost, *effects, otherwise=()):
    return _offer_payment(YOU, cost, effects, otherwise)


def unless(payer, cost, *effects):
    return _offer_payment(payer, cost, (), effects)


@dataclass(eq=False)
class Modes:
    """Modes that are chosen on use are in `run.modes`. Any others are chosen when reached."""

    modes: tuple
    count: object
    is_optional: bool = False
    is_chosen_on_use: bool = True

    def pick_modes(self, run):
        options = list(map(str, range(len(self.modes))))
        picked = run.board.pick_options(0, options, evaluate(self.count, run), self.is_optional)
        return [self.modes[index] for index in sorted(map(int, picked))]

    def choose_targets(self, run):
        """Do nothing: `Ability.resolve` targets for the modes that are chosen on use."""

    def resolve(self, run):
        if self in run.modes:
            resolve_steps(run, run.modes[self])
        else:
            for mode in self.pick_modes(run):
                resolve_block(run, mode)


def some_of(*modes, count=1, up_to=None):
    return Modes(modes, count if up_to is None else up_to, up_to is not None)


def one_of(*modes):
    return some_of(*modes)


def any_of(*modes):
    return some_of(*modes, up_to=len(modes))


def either(*ways):
    return Modes(ways, 1, is_chosen_on_use=False)


# Abilities


@dataclass
class Ability:
    is_action: bool
    cost: object
    effects: tuple

    def is_usable(self, board):
        return is_payable(Run(board), self.cost)

    def resolve(self, board):
        """Choose modes, pay, choose the common targets and then those of the modes, and resolve."""
        run = Run(board)
        is_optional = bool(self.cost) and not self.is_action
        if not self.is_usable(board) or (is_optional and board.decide(0, [PASS, YES]) == PASS):
            return
        for step in flatten(self.effects):
            if isinstance(step, Modes) and step.is_chosen_on_use:
                run.modes[step] = step.pick_modes(run)
        resolve_steps(run, self.cost)
        choose_targets(run, [self.effects, *run.modes.values()])
        resolve_steps(run, self.effects)


def action(cost, *effects):
    return Ability(True, cost, effects)


def enter(*effects, cost=()):
    return Ability(False, cost, effects)


def const(change, when=ALWAYS):
    """Return a function from a board and a card to the power that `change` adds to that card."""

    def get_delta(board, card):
        run = Run(board)
        if (
            board.source.zone == "field"
            and evaluate(when, run)
            and card in change.cards.select(run)
        ):
            return change.get_value(run, card).value
        return 0

    return get_delta
