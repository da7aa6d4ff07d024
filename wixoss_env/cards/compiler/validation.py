"""Checks that reject a definition which the engine would not run as its text says."""

from dataclasses import replace

from ...engine.bytecode import (
    ANY_ZONE_CHANGES,
    Change,
    InstructionFlag,
    Op,
    RelativePlayer,
    is_color_change,
)
from ...engine.vocabulary import (
    FIRST_PUBLIC_ZONE,
    HIDDEN_ZONES,
    LANES,
    MAX_COUNT,
    MAX_UNIT_LEVEL,
    CardType,
    Zone,
)
from ..bitmasks import make_bitmask
from ..errors import CardError
from ..model.abilities import Operation
from ..model.expressions import Amount, CardChoice, CardSelector, get_card_sets, get_selector
from ..model.printed_values import MAX_POWER, UNLIMITED
from ..text.noun_phrases import describe_selector, format_possessive

_VALUE_RANGES = {
    Change.BASE_LEVEL: range(MAX_UNIT_LEVEL + 1),
    Change.LEVEL: range(-MAX_UNIT_LEVEL, MAX_UNIT_LEVEL + 1),
    Change.LIMIT: range(-MAX_COUNT, MAX_COUNT + 1),
    Change.HAND_LIMIT: range(-MAX_COUNT, MAX_COUNT + 1),
    Change.MAX_SIGNI: range(LANES + 1),
    Change.ATTACKS_ALLOWED: range(-MAX_COUNT, MAX_COUNT + 1),
    Change.ATTACK_TAX: range(MAX_COUNT + 1),
    Change.BASE_LIMIT: range(UNLIMITED + 1),
    Change.ARTS_PER_TURN: range(MAX_COUNT + 1),
    Change.GUARD_TAX: range(MAX_COUNT + 1),
}
"""The values that fit the state field which each change writes."""
_OWN_CARD_OPS = (Op.PUT_ON_FIELD, Op.SET_FACE_DOWN, Op.EXCHANGE)
_FIELD_OPS = (
    Op.VANISH,
    Op.DOWN,
    Op.UP,
    Op.FREEZE,
    Op.CHANGE,
    Op.MOVE_LANE,
    Op.RELOCATE,
    Op.TURN_FACE_DOWN,
)
_OFF_FIELD_CHANGES = (
    *range(Change.BORROW_ABILITIES, Change.BASE_LIMIT),
    Change.RESTRICT_COST,
    Change.SET_COST,
    Change.ADD_COST,
    Change.UNCOUNTERABLE,
    Change.WILDCARD,
)
_USABLE_TYPES = (CardType.SPELL, CardType.ARTS, CardType.LRIG, CardType.KEY)


def _check_values(operation: Operation) -> None:
    allowed = None
    if operation.op == Op.CHANGE:
        allowed = _VALUE_RANGES.get(Change(operation.mode))
    elif operation.op == Op.DECLARE and isinstance(operation.amount, int):
        allowed = range(MAX_POWER + 1)
    is_clamped = operation.op == Op.CHANGE and operation.mode <= Change.LIMIT
    if is_clamped and isinstance(operation.amount, Amount):
        return
    if allowed and operation.amount not in allowed:
        raise CardError(
            f"'{_format_operation(operation)}' takes a whole number from {allowed[0]} to "
            f"{allowed[-1]}, got {operation.amount}"
        )


def _check_host(operation: Operation) -> None:
    host_sets = get_card_sets(operation.host) if operation.host else ()
    has_several = any(isinstance(item, CardChoice) and not item.is_single for item in host_sets)
    if has_several or len(host_sets) > 1:
        raise CardError(f"'{_format_operation(operation)}' takes one host, got several")
    if isinstance(operation.host, CardSelector) and not operation.host.is_plain_reference:
        raise CardError(
            f"'{_format_operation(operation)}' takes THIS, THAT, YOUR_LRIG or a choice as its "
            f"host, got {describe_selector(operation.host)}"
        )


def _format_operation(operation: Operation) -> str:
    return operation.text.replace("{}", "...").replace("{host}", "...")


def check_change_zones(operation: Operation, is_const: bool) -> Operation:
    """Raise `CardError` if the change `operation` would depend on where hidden cards are.

    Returns it, with IN_HIDDEN_ZONES if the engine must look its result up by zone.
    """
    if operation.cards is None or not ANY_ZONE_CHANGES >> operation.mode & 1:
        return operation
    cards, text = get_selector(operation.cards), _format_operation(operation)
    hidden = make_bitmask(cards.zones) & HIDDEN_ZONES
    if operation.mode == Change.GUARD and Zone.HAND not in cards.zones:
        raise CardError(f"Guard changes only in the hand, got {describe_selector(cards)}")
    if not hidden or (not is_const and cards.card_sets and not is_color_change(operation.mode)):
        return operation
    is_printed = not (cards.statuses or cards.keywords or cards.has_clauses or cards.relation)
    if not (is_const and is_printed):
        raise CardError(
            f"'{text}' needs cards in a public zone, or else a Const and filters on printed "
            f"values, got {describe_selector(cards)}"
        )
    if not is_color_change(operation.mode):
        return replace(operation, flags=(*operation.flags, InstructionFlag.IN_HIDDEN_ZONES))
    if hidden != HIDDEN_ZONES:
        raise CardError(
            f"'{text}' needs public zones or all hidden ones, got {describe_selector(cards)}"
        )
    return operation


def check_operation(operation: Operation) -> None:
    """Raise `CardError` if `operation` cannot act on its cards, which the engine does not check."""
    _check_values(operation)
    _check_host(operation)
    if operation.cards is None:
        return
    cards = get_selector(operation.cards)
    zones, types = set(cards.zones), set(cards.types)
    is_change = operation.op == Op.CHANGE
    works_in_any_zone = is_change and (
        ANY_ZONE_CHANGES >> operation.mode & 1 or operation.mode in _OFF_FIELD_CHANGES
    )
    if operation.op in _FIELD_OPS and Zone.FIELD not in zones and not works_in_any_zone:
        raise CardError(
            f"'{_format_operation(operation)}' needs cards on the field, "
            f"got {describe_selector(cards)}"
        )
    is_assist_returning = CardType.ASSIST in types and operation.mode == Zone.LRIG_DECK
    is_lrig = Zone.FIELD in zones and CardType.LRIG in types
    if operation.op == Op.MOVE and is_lrig and not is_assist_returning:
        raise CardError("an effect cannot move a LRIG off the field")
    is_in_place = operation.op == Op.ARRANGE and not operation.flags
    if is_in_place and zones not in ({Zone.DECK}, {Zone.LIFE}):
        raise CardError(
            "only cards in a deck or in the Life Cloth have an order, "
            f"not {describe_selector(cards)}"
        )
    if operation.op in _OWN_CARD_OPS and operation.who not in cards.owners:
        raise CardError(
            f"'{_format_operation(operation)}' works on {format_possessive(operation.who)} "
            f"own cards, not {describe_selector(cards)}"
        )
    if operation.op == Op.CREATE and (
        RelativePlayer.OPPONENT not in cards.owners
        or zones & {Zone.FIELD, *range(FIRST_PUBLIC_ZONE)}
    ):
        raise CardError(
            "puppet() takes your opponent's cards in a public zone off the field, "
            f"got {describe_selector(cards)}"
        )
    if operation.op == Op.USE and not types & set(_USABLE_TYPES) and not cards.card_sets:
        raise CardError(
            f"only spells, ARTS, Keys and LRIGs can be used, not {describe_selector(cards)}"
        )
