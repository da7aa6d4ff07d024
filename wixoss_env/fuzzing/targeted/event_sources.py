"""Finding the cards whose effects or costs can cause the events that an ability depends on."""

from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from ...cards import Card
from ...cards.model.abilities import Ability, Operation, iterate_operations
from ...cards.model.expressions import CardSelector, Summand, get_selector
from ...cards.model.traversal import iterate_nodes
from ...cards.model.triggers import EventFilter
from ...cards.registry import cache_registry_query, get_card_registry
from ...decks.generation.requirements import matches_printed_values
from ...engine.bytecode import CardSetRegister, Change, InstructionFlag, Measure, Op, RelativePlayer
from ...engine.jit.bitset import iterate_bits
from ...engine.vocabulary import AbilityKind, Cause, Counter, Event, Prompt, Status, Zone

type _Pattern = tuple[Op, int | None]
"""An opcode, and its `mode` or None for any."""

_POWER_CHANGES: list[_Pattern] = [(Op.CHANGE, Change.POWER)]
_TARGETING: list[_Pattern] = [(Op.VANISH, None), (Op.DOWN, None), *_POWER_CHANGES]
_PATTERNS: dict[Event, list[_Pattern]] = {
    Event.ENTERS: [(Op.PUT_ON_FIELD, None)],
    Event.ATTACK_IS_NEGATED: [(Op.NEGATE_ATTACK, None)],
    Event.IS_VANISHED: [(Op.VANISH, None), *_POWER_CHANGES],
    Event.IS_CRUSHED: [(Op.DAMAGE, None), (Op.CRUSH, None)],
    Event.IS_COUNTERED: [(Op.COUNTER_SPELL, None)],
    Event.IS_DOWNED: [(Op.DOWN, None)],
    Event.IS_AFFECTED: _TARGETING,
    Event.IS_TARGETED: _TARGETING,
    Event.WOULD_BE_TARGETED: _TARGETING,
    Event.DRAWS: [(Op.MOVE, Zone.HAND)],
    Event.GAINS_KEYWORD: [(Op.CHANGE, Change.KEYWORD), (Op.CHANGE, Change.ABILITY)],
    Event.GETS_A_SOUL: [(Op.MOVE, Zone.SOUL)],
    Event.CHANGES_LANE: [(op, None) for op in (Op.MOVE_LANE, Op.REARRANGE, Op.RELOCATE, Op.SWAP)],
    Event.COUNTER_CHANGES: [(Op.ADD_COUNTERS, None)],
    Event.SPENDS_COUNTER: [(Op.ADD_COUNTERS, None)],
    Event.LANE_IS_MARKED: [(Op.MARK_LANE, None)],
    Event.MARKER_IS_REMOVED: [(Op.MARK_LANE, None)],
    Event.LOSES_ALL_POWER: _POWER_CHANGES,
    Event.POWER_FALLS: _POWER_CHANGES,
    Event.CHANGES_POWER: _POWER_CHANGES,
    Event.BLOOMS: [(Op.BLOOM, None), (Op.TURN_FACE_UP, None)],
    Event.TRAP_ACTIVATES: [(Op.ACTIVATE_TRAP, None), (Op.SET_FACE_DOWN, Zone.TRAP)],
    Event.IS_UPPED: [(Op.UP, None)],
    Event.IS_FROZEN: [(Op.FREEZE, None)],
    Event.TAKES_DAMAGE: [(Op.DAMAGE, None)],
    Event.WOULD_TAKE_DAMAGE: [(Op.DAMAGE, None)],
    Event.WOULD_ENTER_LANE: [(Op.MARK_LANE, None)],
    Event.GETS_AN_ACCESSORY: [(Op.MOVE, Zone.ACCESSORY)],
    Event.GAINS_STATUS: [(Op.GIVE_STATUS, None)],
    Event.IS_REVEALED: [(Op.REVEAL, None)],
    Event.GAINS_ABILITY: [(Op.CHANGE, Change.KEYWORD), (Op.CHANGE, Change.ABILITY)],
    Event.LOSES_ABILITY: [(Op.CHANGE, Change.LOSE_ABILITIES)],
    Event.WOULD_LOSE_GAME: [(Op.LOSE_GAME, None), (Op.DAMAGE, None)],
}
_MIN_BOOST = 4000
_HOST_EVENTS = (Event.GETS_A_SOUL, Event.GETS_AN_ACCESSORY)
_QUALIFIED_OPS = (Op.ADD_COUNTERS, Op.MARK_LANE, Op.GIVE_STATUS)
"""The opcodes whose `mode` is the qualifier of their event."""
_COUNTED_MOVES: dict[tuple[Measure, int], tuple[Zone, Zone]] = {
    (Measure.COUNTER, Counter.DISCARDS_THIS_TURN): (Zone.HAND, Zone.TRASH),
    (Measure.COUNTER, Counter.CHARGES_THIS_TURN): (Zone.DECK, Zone.ENER),
}


class Source(NamedTuple):
    """A card that can cause an event, and the player who must have it."""

    card: Card
    player: RelativePlayer


class _Occurrence(NamedTuple):
    card: Card
    operation: Operation
    cards: CardSelector | None
    is_cost: bool


@cache_registry_query
def _index_operations() -> dict[_Pattern, list[_Occurrence]]:
    index = defaultdict[_Pattern, list[_Occurrence]](list)
    for card in get_card_registry():
        for ability in card.list_abilities():
            for is_cost, steps in enumerate((ability.steps, ability.other_costs)):
                for operation in iterate_operations(steps):
                    cards = get_selector(operation.cards) if operation.cards else None
                    occurrence = _Occurrence(card, operation, cards, bool(is_cost))
                    index[operation.op, None].append(occurrence)
                    index[operation.op, operation.mode].append(occurrence)
    return dict(index)


def _list_patterns(event: EventFilter) -> list[_Pattern]:
    if event.event not in (Event.MOVES, Event.LEAVES):
        return _PATTERNS.get(event.event, [])
    subject_zones = event.subject.zones if event.subject else ()
    zones = (event.qualifiers if event.event == Event.LEAVES else subject_zones) or tuple(Zone)
    patterns: list[_Pattern] = [(Op.MOVE, zone) for zone in zones]
    patterns += [(Op.SET_FACE_DOWN, zone) for zone in zones]
    patterns += [(Op.PUT_ON_FIELD, None)] * (Zone.FIELD in zones)
    return patterns + [(Op.VANISH, None)] * (Zone.ENER in zones)


def _list_players(event: EventFilter, use: _Occurrence, featured: Card) -> set[RelativePlayer]:
    """Return the players for whom the operation `use` can cause `event`, an event of `featured`."""
    players, subject, cards = set(RelativePlayer), event.subject, use.cards
    if event.causes:
        causes = (Cause.COST,) if use.is_cost else (Cause.EFFECT, Cause.LIFE_BURST)
        players = {player for cause, player in event.causes if cause in causes}
    if use.operation.op in _QUALIFIED_OPS and event.qualifiers:
        players = players if use.operation.mode in event.qualifiers else set()
    if event.event == Event.GAINS_KEYWORD:
        gained = use.operation.amount
        keywords = gained.displayed_keywords if isinstance(gained, Ability) else (gained,)
        players = players if any(key in keywords for key in event.qualifiers) else set()
        cards = cards if cards and not cards.card_sets else None
    if event.event in _HOST_EVENTS:
        cards = get_selector(use.operation.host) if use.operation.host else None
    if subject and Status.DOWN in subject.statuses and event.event == Event.ENTERS:
        players = players if InstructionFlag.DOWNED in use.operation.flags else set()
    if subject and cards:
        origins = event.qualifiers if event.event in (Event.MOVES, Event.ENTERS) else subject.zones
        is_this = subject.card_sets == (CardSetRegister.THIS,)
        if (origins and set(origins).isdisjoint(cards.zones)) or (
            is_this
            and (
                CardSetRegister.THIS in cards.card_sets
                or not matches_printed_values(cards, featured)
            )
        ):
            return set()
        owners = (RelativePlayer.YOU,) if is_this else subject.owners
        players &= {RelativePlayer(owner ^ other) for owner in owners for other in cards.owners}
    is_allowed = not (players and event.source) or matches_printed_values(event.source, use.card)
    return players if is_allowed else set()


def _iterate_events(ability: Ability) -> Iterator[EventFilter]:
    """Yield the events that `ability` or one that it grants waits for, or counts."""
    for node in iterate_nodes(ability):
        if isinstance(node, EventFilter):
            yield node
        elif isinstance(node, Summand) and node.measure == Measure.EVENT_COUNT:
            causes = (divmod(code, 2) for code in iterate_bits(node.causes))
            yield EventFilter(
                Event(node.mode),
                "",
                node.cards,
                qualifiers=tuple(iterate_bits(node.qualifiers)),
                causes=tuple((Cause(cause), RelativePlayer(player)) for cause, player in causes),
            )
        elif isinstance(node, Summand) and (node.measure, node.mode) in _COUNTED_MOVES:
            origin, zone = _COUNTED_MOVES[node.measure, node.mode]
            subject = CardSelector((node.who,), (zone,))
            yield EventFilter(Event.MOVES, "", subject, qualifiers=(origin,))


def _iterate_own_patterns(ability: Ability) -> Iterator[_Pattern]:
    """Yield the operations that create a state that `ability` tests and no start state has."""
    if ability.kind == AbilityKind.SONG:
        yield Op.ACTIVATE, ability.kind
    for node in iterate_nodes(ability):
        if isinstance(node, Summand) and node.measure == Measure.BONDED:
            yield Op.DECLARE, Prompt.NAME
        elif isinstance(node, CardSelector) and node.keywords:
            yield Op.CHANGE, Change.KEYWORD
        elif isinstance(node, CardSelector) and Status.PUPPET in node.statuses:
            yield Op.CREATE, None
        elif isinstance(node, CardSelector) and Status.WITHOUT_ABILITIES in node.statuses:
            yield Op.CHANGE, Change.LOSE_ABILITIES
        elif isinstance(node, CardSelector) and Status.FROM_THE_TRASH in node.statuses:
            yield Op.PUT_ON_FIELD, None


def _list_risers(featured: Card) -> list[Source]:
    return [
        Source(card, RelativePlayer.YOU)
        for card in get_card_registry()
        if any(matches_printed_values(get_selector(base), featured) for base in card.rise)
    ]


def _list_boosters(featured: Card) -> list[Source]:
    """Return the cards that can raise the power of `featured`."""
    return [
        Source(use.card, RelativePlayer.YOU)
        for use in _index_operations()[Op.CHANGE, Change.POWER]
        if isinstance(use.operation.amount, int) and use.operation.amount >= _MIN_BOOST
        if use.cards and not use.cards.card_sets and matches_printed_values(use.cards, featured)
    ]


@cache_registry_query
def list_event_sources(featured: Card, ability: Ability) -> list[list[Source]]:
    """Return a list of sources for each event that `ability`, of `featured`, depends on."""
    index = _index_operations()
    groups = [
        [
            Source(use.card, player)
            for pattern in _list_patterns(event)
            for use in index.get(pattern, ())
            for player in sorted(_list_players(event, use, featured))
        ]
        for event in _iterate_events(ability)
    ]
    groups += [
        [Source(use.card, player) for use in index.get(pattern, ()) for player in RelativePlayer]
        for pattern in _iterate_own_patterns(ability)
    ]
    if any(event.event == Event.IS_RISEN_ON for event in _iterate_events(ability)):
        groups.append(_list_risers(featured))
    nodes = iterate_nodes(ability)
    if any(isinstance(node, Summand) and node.measure == Measure.POWER for node in nodes):
        groups.append(_list_boosters(featured))
    return list(filter(None, groups))
