"""Finds the choices that a step could refill with a card that has left its zone and returned."""

from collections.abc import Iterable, Sequence

from ...engine.bytecode import InstructionFlag, Op
from ...engine.vocabulary import Zone
from ..model.abilities import Operation
from ..model.expressions import CardChoice, CardSelector, get_selector
from ..model.traversal import iterate_nodes


def _get_destination(operation: Operation) -> int | None:
    if operation.op == Op.ARRANGE:
        ends = {InstructionFlag.AT_THE_BOTTOM, InstructionFlag.ON_TOP}
        return Zone.DECK if ends & set(operation.flags) else None
    destinations = {Op.MOVE: operation.mode, Op.VANISH: Zone.ENER, Op.PUT_ON_FIELD: Zone.FIELD}
    return destinations.get(operation.op)


def _get_origins(operation: Operation) -> set[Zone]:
    destination = _get_destination(operation)
    if destination is None or operation.cards is None:
        return set()
    return {zone for zone in get_selector(operation.cards).zones if zone != destination}


def can_return_card(operation: Operation, choice: CardChoice, earlier: Iterable[Operation]) -> bool:
    """Return whether `operation` can bring back a card of `choice` that `earlier` steps moved.

    An operation that mentions `choice` follows its cards, which then still count as chosen.
    """
    destination = _get_destination(operation)
    return (
        destination in choice.cards.zones
        and bool(_get_origins(operation))
        and choice not in operation.choices
        and any(destination in _get_origins(other) for other in earlier)
    )


def list_mentions(steps: Sequence[object], choice: CardChoice) -> set[bool]:
    """Return, for each mention of `choice` in `steps`, whether it follows it into other zones."""
    mentions = set()
    for node in iterate_nodes(tuple(steps)):
        if isinstance(node, CardSelector) and choice in node.card_sets:
            mentions.add(not node.relation and not set(node.zones) <= set(choice.cards.zones))
        if isinstance(node, CardSelector) and choice in node.reference_sets:
            mentions.add(True)
        if isinstance(node, Operation) and choice in (node.cards, node.host):
            mentions.add(False)
    return mentions
