"""The counters, markers and attachments that a card uses, and those that it produces."""

import functools
from collections.abc import Iterator

from ...cards import Card
from ...cards.model.abilities import Operation
from ...cards.model.expressions import CardSelector, Summand
from ...cards.model.traversal import iterate_nodes
from ...engine.bytecode import InstructionFlag, Measure, Op
from ...engine.vocabulary import PER_TURN_COUNTERS, Counter, Marker, Status, Verb, Zone

# A resource is the name of a member, because members of different integer enums compare equal.
_ZONES = (Zone.ATTACHED, Zone.ACCESSORY, Zone.SOUL, Zone.TRAP, Zone.SEED, Zone.BEAT)
_STATUS_RESOURCES = {
    Status.CHARMED: Zone.ATTACHED.name,
    Status.WITH_AN_ACCESSORY: Zone.ACCESSORY.name,
    Status.INFECTED: Marker.VIRUS.name,
    Status.AT_A_GATE: Marker.GATE.name,
} | {status: status.name for status in (Status.AWAKE, Status.BLOOD_CRYSTAL_ARMED, Status.IN_DRIVE)}


def _iterate_uses(node: object) -> Iterator[str]:
    if isinstance(node, CardSelector):
        yield from filter(None, map(_STATUS_RESOURCES.get, node.statuses))
        yield from (zone.name for zone in _ZONES if node.zones == (zone,))
    elif isinstance(node, Summand):
        if node.measure == Measure.COUNTER and node.mode not in PER_TURN_COUNTERS:
            yield Counter(node.mode).name
        elif node.measure == Measure.MARKED_LANES:
            yield Marker(node.mode).name
    elif isinstance(node, Operation) and node.op == Op.ADD_COUNTERS and node.verb == Verb.SPEND:
        yield Counter(node.mode).name


def _iterate_products(node: object) -> Iterator[str]:
    if not isinstance(node, Operation) or InstructionFlag.REMOVING in node.flags:
        return
    if node.op == Op.ADD_COUNTERS and node.verb in (Verb.GAIN, Verb.PROTECT):
        yield Counter(node.mode).name
    elif node.op == Op.MARK_LANE:
        yield Marker(node.mode).name
    elif node.op == Op.GIVE_STATUS:
        yield Status(node.mode).name
    elif node.op in (Op.MOVE, Op.SET_FACE_DOWN) and node.mode in _ZONES:
        yield Zone(node.mode).name


@functools.cache
def list_produced_resources(card: Card) -> frozenset[str]:
    printed = {Counter.COINS.name: card.coins, Counter.RELAY_PIECES_USED.name: card.is_relay}
    products = (name for node in iterate_nodes(card) for name in _iterate_products(node))
    return frozenset((*products, *filter(printed.__getitem__, printed)))


def list_needed_resources(card: Card) -> list[str]:
    """Return the resources that `card` uses and does not produce itself."""
    uses = {name for node in iterate_nodes(card) for name in _iterate_uses(node)}
    return sorted(uses - list_produced_resources(card))
