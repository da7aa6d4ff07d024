"""Conditionals, loops, optional effects and modes."""

from dataclasses import replace

from ...engine.bytecode import FIRST_CARD_OP, FIRST_PLAYER_OP, MAX_MODES, Op
from ...engine.vocabulary import Verb
from ..errors import CardError
from ..model.abilities import (
    Conditional,
    Effect,
    ModalEffect,
    Operation,
    OptionalEffect,
    flatten_effects,
)
from ..model.expressions import ALWAYS, Amount, CardChoice, Condition, Number
from .arithmetic import amount_if
from .expressions import count, get_local
from .selectors import THIS_WAY, YOU, PlayerReference

__all__ = [
    "AGAIN",
    "any_of",
    "depending",
    "either",
    "if_you_do",
    "may",
    "may_pay",
    "one_of",
    "one_or_more_of",
    "optional",
    "repeat",
    "repeatable",
    "repeated_modes",
    "some_of",
    "then",
    "unless",
    "when",
]

_REPORTING_OPS = (*range(FIRST_CARD_OP, FIRST_PLAYER_OP), Op.CRUSH, Op.VANISH, Op.ARRANGE)
"""The opcodes that store the cards which they have acted on in `THIS_WAY`."""
_REPORTING_OPS += (Op.PUT_ON_FIELD, Op.CREATE, Op.SET_FACE_DOWN, Op.RELOCATE)
_REPORTING_OPS += (Op.SWAP, Op.TURN_FACE_DOWN, Op.TURN_FACE_UP, Op.COUNTER_SPELL)


def when(condition: Condition, *effects: Effect, otherwise: Effect = ()) -> Conditional:
    """Test `condition` at this step, then target and resolve `effects`, or else `otherwise`."""
    if not isinstance(condition, Condition):
        raise CardError(f"when() takes a condition such as YOUR_TURN, got {condition!r}")
    return Conditional(condition, flatten_effects(*effects), flatten_effects(otherwise))


def depending(condition: Condition, *effects: Effect, otherwise: Effect = ()) -> Conditional:
    """Like `when`, but the selected branch's targets are chosen when the card is used."""
    return replace(when(condition, *effects, otherwise=otherwise), has_early_targets=True)


def repeat(times: Number, *effects: Effect) -> Effect:
    """Resolve `effects` `times` times, with new choices in each iteration."""
    count_text = f"{times} times" if isinstance(times, int) else f"as many times as {times}"
    has_iterations = replace(get_local(0) >= 1, text=count_text)
    return Conditional(has_iterations, flatten_effects(*effects), repeat_count=times)


def then(*effects: Effect) -> Conditional:
    """Resolve `effects`, choosing their targets only when this step is reached."""
    return when(ALWAYS, *effects)


def if_you_do(first: Operation, *effects: Effect, otherwise: Effect = ()) -> Effect:
    """Resolve `first` if it can be done in full, and then `effects`; else `otherwise`."""
    if not isinstance(first, Operation):
        raise CardError(
            f"first must be a single operation such as discard(1), got {type(first).__name__}"
        )
    number: Number | None = 1
    if first.op == Op.CRUSH and isinstance(first.amount, int | Amount):
        number = first.amount
    elif isinstance(first.cards, CardChoice) and first.cards.method not in ("all", "until"):
        number = first.cards.count
    if first.op not in _REPORTING_OPS or isinstance(number, Amount):
        raise CardError(f"first must act on a fixed number of cards, got '{first.text}'")
    is_complete = replace(count(THIS_WAY) >= (number or 1), text="you do")
    return replace(first, is_all_or_none=True), when(is_complete, *effects, otherwise=otherwise)


def may(*effects: Effect, by: PlayerReference = YOU) -> OptionalEffect:
    """Resolve `effects` unless the player `by` declines."""
    return OptionalEffect((), flatten_effects(*effects), who=by.who)


def may_pay(
    cost: Effect, *effects: Effect, otherwise: Effect = (), by: PlayerReference = YOU
) -> OptionalEffect:
    """The player `by` may pay `cost` in full to resolve `effects`. Targets are chosen first."""
    return OptionalEffect(
        flatten_effects(cost), flatten_effects(*effects), flatten_effects(otherwise), by.who
    )


def unless(payer: PlayerReference, cost: Effect, *effects: Effect) -> OptionalEffect:
    """Resolve `effects` unless `payer` pays `cost`."""
    return OptionalEffect(flatten_effects(cost), (), flatten_effects(*effects), payer.who)


def optional(cost: Effect) -> OptionalEffect:
    """In a card's cost: an optional part. `PAID_EXTRA` is true if you paid it."""
    return OptionalEffect(flatten_effects(cost), (), keyword="Optional cost")


def one_of(*modes: Effect) -> ModalEffect:
    """One of `modes`, chosen when the card or ability is used; if nested, when reached."""
    return some_of(*modes, count=1)


def some_of(*modes: Effect, count: Number = 1, up_to: Number | None = None) -> ModalEffect:
    """`count` or `up_to` different `modes`, chosen as in `one_of` and resolved in printed order."""
    if not 1 <= len(modes) <= MAX_MODES:
        raise CardError(f"an effect has at least 1 and at most {MAX_MODES} modes, got {len(modes)}")
    options, is_up_to = tuple(map(flatten_effects, modes)), up_to is not None
    return ModalEffect(options, count if up_to is None else up_to, is_up_to, is_chosen_early=True)


def any_of(*modes: Effect) -> ModalEffect:
    """Any number of `modes`, chosen as in `one_of`."""
    return some_of(*modes, up_to=len(modes))


def either(*ways: Effect, by: PlayerReference = YOU) -> ModalEffect:
    """One of `ways`, which `by` chooses when reached. As a cost: one that can be paid."""
    return replace(one_of(*ways), is_chosen_early=False, chooser=by.who)


def repeatable(*effects: Effect) -> Conditional:
    """Resolve `effects`. An `AGAIN` among them starts them over, with new choices."""
    return replace(then(*effects), is_repeatable=True)


AGAIN = Operation(Op.JUMP, Verb.NONE, "repeat this effect")


def repeated_modes(*modes: Effect, up_to: Number) -> Effect:
    """`up_to` times, resolve one of `modes` or none. A mode can be chosen again."""
    return repeat(up_to, some_of(*modes, up_to=1))


def one_or_more_of(*modes: Effect, up_to: int, when: Condition) -> ModalEffect:
    """One of `modes`, chosen as in `one_of`; but `up_to` of them instead if `when` is true."""
    return replace(
        some_of(*modes, up_to=amount_if(when, up_to, 1)),
        min_count=amount_if(when, 0, 1),
        quantity_text=f"one (or up to {up_to}, if {when})",
    )
