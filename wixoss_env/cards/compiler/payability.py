"""The conditions under which costs other than ener can be paid."""

import functools
import operator
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from typing import cast

from ...engine.bytecode import (
    CardSetRegister,
    Change,
    Group,
    InstructionFlag,
    Measure,
    Op,
    PickMode,
    RelativePlayer,
)
from ...engine.vocabulary import FIRST_PUBLIC_ZONE, Counter, Marker, Status, Verb, Zone
from ..errors import CardError
from ..language.arithmetic import make_group_condition
from ..language.counters import your
from ..language.expressions import could_pay, count, marked_lanes, power_of
from ..language.selectors import THIS_WAY, PlayerReference
from ..model.abilities import (
    EffectStep,
    ModalEffect,
    Operation,
    OptionalEffect,
    iterate_operations,
)
from ..model.ener import FREE, Ener
from ..model.expressions import (
    ALWAYS,
    Amount,
    CardChoice,
    CardOperand,
    CardSelector,
    Condition,
    GroupConstraint,
    Number,
    Summand,
    get_selector,
    iterate_choices,
)
from ..text.noun_phrases import format_subject

_CONSUMING_OPS = (Op.MOVE, Op.VANISH, Op.DOWN, Op.ARRANGE)
"""The opcodes that cannot act on a card that another part of the cost has used."""


def filter_eligible(cards: CardSelector, operation: Operation) -> CardSelector:
    """Return the `cards` that `operation` would change: only an up card can be downed."""
    return cards.that_are(*{Op.DOWN: (Status.UP,), Op.UP: (Status.DOWN,)}.get(operation.op, ()))


def _get_candidates(choice: CardChoice) -> CardSelector:
    """Return the selector of `choice`, without the exclusion of cards of earlier choices."""
    registers = tuple(
        card_set for card_set in choice.cards.excluded_sets if isinstance(card_set, CardSetRegister)
    )
    return replace(choice.cards, excluded_sets=registers)


def _require_count(cards: CardSelector, number: Number, constraint: GroupConstraint) -> Condition:
    """Return the condition that `number` of `cards` exist that can satisfy `constraint`."""
    if constraint.group in (Group.ANY, Group.PAID_COLORS):
        return count(cards) >= number
    if not isinstance(number, int):
        raise CardError(f"a cost with a constraint takes a constant count, got {number}")
    return make_group_condition(cards, number, constraint)


def make_payable_condition(
    costs: Iterable[EffectStep], are_costs: bool = True, payer: RelativePlayer = RelativePlayer.YOU
) -> Condition:
    """Return the condition that the mandatory `costs` other than ener can be paid in full."""
    costs = list(costs)
    mandatory = [cost for cost in costs if not isinstance(cost, OptionalEffect | ModalEffect)]
    condition = ALWAYS
    for modes in (cost for cost in costs if isinstance(cost, ModalEffect)):
        if modes.count != 1 or modes.is_up_to:
            raise CardError("a cost can offer only one of several alternatives: use either()")
        if get_resources([modes]) & get_resources([cost for cost in costs if cost is not modes]):
            raise CardError(
                "either() and another part of its cost cannot consume the same zone or counter; "
                "put the whole cost into each alternative"
            )
        alternatives = (make_full_condition(option, are_costs, payer) for option in modes.options)
        condition &= functools.reduce(operator.or_, alternatives)
    consumed: dict[object, dict[object, tuple[CardSelector, int]]] = defaultdict(dict)
    counters: dict[Counter, Number] = defaultdict(int)
    markers: dict[tuple[RelativePlayer, int], int] = defaultdict(int)
    for operation in iterate_operations(mandatory):
        for operand, number, group in _list_requirements(operation):
            cards = _get_candidates(operand) if isinstance(operand, CardChoice) else operand
            is_down = operation.op == Op.DOWN
            eligible = filter_eligible(cards, operation)
            eligible = replace(eligible, is_cost=are_costs and operation.verb == Verb.TRASH)
            condition &= _require_count(eligible, number, group)
            is_consumed = operand is operation.cards and operation.op in _CONSUMING_OPS
            if is_consumed and isinstance(number, int):
                consumed[is_down, cards.zones][operand] = eligible, number
        is_spending = operation.op == Op.ADD_COUNTERS and operation.verb == Verb.SPEND
        if (is_spending or operation.op == Op.PAY) and payer != operation.who:
            raise CardError(
                f"only {format_subject(operation.who)} can pay the cost '{operation.text}'"
            )
        if is_spending and isinstance(operation.amount, int | Amount):
            counters[Counter(operation.mode)] -= operation.amount
        if operation.op == Op.PAY and isinstance(operation.amount, int | Amount):
            if Zone.ENER in get_resources([cost for cost in mandatory if cost is not operation]):
                raise CardError(f"'{operation.text}' must be the only part that consumes ener")
            ener = PlayerReference(payer).ener
            times = Summand(Measure.PAYABLE_TIMES, ener, cost=operation.ener)
            condition &= Amount((times,), "") >= operation.amount
        is_power_change = operation.op == Op.CHANGE and operation.mode == Change.POWER
        if is_power_change and operation.cards and isinstance(operation.amount, int | Amount):
            if not (
                isinstance(operation.cards, CardSelector) and operation.cards.is_single_reference
            ):
                raise CardError(f"the cost '{operation.text}' takes THIS or THAT")
            condition &= power_of(operation.cards) + operation.amount >= 0
        if operation.op == Op.CRUSH and isinstance(operation.amount, int | Amount):
            condition &= count(PlayerReference(operation.who).life) >= operation.amount
        if operation.op == Op.MARK_LANE and operation.host:
            raise CardError(f"'{operation.text}' cannot be a cost")
        if operation.op == Op.MARK_LANE and InstructionFlag.REMOVING in operation.flags:
            markers[operation.who, operation.mode] += 1
    ener_count = sum(len(cost.symbols) for cost in mandatory if isinstance(cost, Ener))
    if ener_count and (parts := consumed.get((False, (Zone.ENER,)))):
        parts[Ener] = PlayerReference(payer).ener, ener_count
    for parts in consumed.values():
        condition &= _require_disjoint(list(parts.values()))
    for counter, total in counters.items():
        # The qualifier makes the count 0 for a card that coins cannot be paid for.
        term = Summand(Measure.COUNTER, mode=counter, qualifiers=counter == Counter.COINS)
        condition &= replace(your(counter), terms=(term,)) >= total
    for (owner, marker), total in markers.items():
        condition &= marked_lanes(PlayerReference(owner), Marker(marker)) >= total
    return condition


def make_full_condition(
    costs: Sequence[EffectStep], are_costs: bool = True, payer: RelativePlayer = RelativePlayer.YOU
) -> Condition:
    """Like `make_payable_condition`, but including the unmodified ener of `costs`."""
    condition = make_payable_condition(costs, are_costs, payer)
    ener = sum((cost for cost in costs if isinstance(cost, Ener)), FREE)
    return condition if ener == FREE else condition & could_pay(PlayerReference(payer).ener, ener)


def reserve_cards(
    cards: CardSelector, payment: Operation, later_parts: Sequence[EffectStep]
) -> CardSelector:
    """Restrict `cards`, the candidates of `payment`, to those that `later_parts` can spare."""
    needs: list[tuple[CardSelector, int]] = []
    for later in (part for part in later_parts if isinstance(part, Operation)):
        is_conflicting = later.op == Op.DOWN or (
            later.op in _CONSUMING_OPS and payment.op != Op.DOWN
        )
        for operand, number, _ in _list_requirements(later) if is_conflicting else ():
            needed = _get_candidates(operand) if isinstance(operand, CardChoice) else operand
            is_independent = not any(iterate_choices(needed)) and not (
                needed.conditions or needed.has_variable_bounds
            )
            if isinstance(number, int) and is_independent and {*needed.zones} & {*cards.zones}:
                needs.append((filter_eligible(needed, later), number))
    if not (needs and payment.op in _CONSUMING_OPS and isinstance(payment.cards, CardChoice)):
        return cards
    spent = (payment.cards, CardSetRegister.CANDIDATE)
    needs = [(replace(item, excluded_sets=(*item.excluded_sets, *spent)), n) for item, n in needs]
    conditions = [count(needed) >= number for needed, number in needs]
    return cards.where(
        lambda _: functools.reduce(operator.and_, conditions) & _require_disjoint(needs)
    )


def make_complete_condition(operation: Operation) -> Condition:
    """Return the condition that an all-or-none `operation` can act on all of its several cards."""
    choice, number = operation.cards, operation.amount
    if not operation.is_all_or_none:
        return ALWAYS
    if operation.op == Op.MOVE_TOP and isinstance(number, int) and number > 1:
        return (
            count(CardSelector((operation.who,), (Zone(cast(int, operation.operand)),))) >= number
        )
    is_fixed = isinstance(choice, CardChoice) and choice.method not in ("all", "until")
    if (
        not (isinstance(choice, CardChoice) and is_fixed)
        or choice.is_single
        or choice.pick_mode == PickMode.UP_TO
    ):
        return ALWAYS
    return count(filter_eligible(choice.picked, operation)) >= (choice.count or 0)


def check_is_countable(costs: Sequence[EffectStep]) -> None:
    """Raise `CardError` unless the condition of `costs` is: the remaining payments minus 1."""
    sums = make_full_condition(costs).sums
    factors = [term.factor for amount in sums for term in amount.terms]
    if factors != [1, -1] or any(isinstance(cost, Ener) for cost in costs):
        raise CardError("a repeated cost that changes the price must be 1 card, marker or counter")


def depends_on_hidden_cards(condition: Condition) -> bool:
    """Return whether `condition` reads more about hidden cards than their number."""
    return any(
        min(cards.zones) < FIRST_PUBLIC_ZONE
        and (term.measure != Measure.COUNT or cards.types or cards.colors or cards.has_filters)
        for amount in condition.sums
        for term in amount.terms
        if (cards := term.cards)
    )


def make_paid_condition(part: EffectStep) -> Condition:
    """Return the condition that `part`, just resolved as an effect, was not prohibited."""
    if isinstance(part, Operation) and part.op in (Op.MOVE, Op.DOWN):
        for operand, number, _ in _list_requirements(part):
            if operand is part.cards and isinstance(number, int) and number:
                return count(THIS_WAY) >= number
    return ALWAYS


def get_resources(costs: Sequence[EffectStep]) -> set[Zone | tuple[Op, int]]:
    """Return the zones, counters and markers that the mandatory `costs` can consume."""
    resources: set[Zone | tuple[Op, int]] = set()
    for cost in costs:
        if isinstance(cost, ModalEffect):
            resources.update(*map(get_resources, cost.options))
        elif (isinstance(cost, Ener) and cost != FREE) or getattr(cost, "op", None) == Op.PAY:
            resources.add(Zone.ENER)
        elif isinstance(cost, Operation) and cost.op in (Op.ADD_COUNTERS, Op.MARK_LANE):
            resources.add((cost.op, cost.mode))
        elif isinstance(cost, Operation) and cost.op in _CONSUMING_OPS and cost.cards:
            resources.update(get_selector(cost.cards).zones)
    return resources


def check_distinct_resources(costs: Sequence[EffectStep], description: str) -> None:
    """Raise `CardError` if two parts of `costs` share a resource. All ener is one part."""
    consumed = get_resources([cost for cost in costs if isinstance(cost, Ener)])
    for cost in (cost for cost in costs if not isinstance(cost, Ener)):
        for option in cost.options if isinstance(cost, ModalEffect) else ():
            check_distinct_resources(option, description)
        if consumed & (resources := get_resources([cost])):
            raise CardError(f"two parts of {description} cannot consume the same zone or counter")
        consumed |= resources


def needs_minimum_total(choice: CardChoice) -> bool:
    """Return whether `choice`, as a cost, must pick however many cards reach its minimum total."""
    return choice.count is None and choice.constraint.total_bounds[0] is not None


def _list_requirements(
    operation: Operation,
) -> Iterator[tuple[CardOperand, Number, GroupConstraint]]:
    """Yield the operands that `operation` needs in full, each with its number of cards."""
    for choice in dict.fromkeys(operation.choices):
        if choice.method == "all":
            yield choice, 1, choice.constraint
        elif choice.pick_mode != PickMode.UP_TO or needs_minimum_total(choice):
            yield choice, choice.count or 0, choice.constraint
    if isinstance(operation.cards, CardSelector) and not operation.choices:
        yield operation.cards, 1, GroupConstraint()


def _require_disjoint(parts: Sequence[tuple[CardSelector, int]]) -> Condition:
    """Return the condition that there are enough cards for all `parts` of one cost together."""
    if len(parts) < 2:
        return ALWAYS
    selectors = [cards for cards, _ in parts]
    return count(functools.reduce(operator.or_, selectors)) >= sum(number for _, number in parts)
