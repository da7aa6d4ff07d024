"""The names that a position's `state` key uses for the engine's values."""

import itertools

from ..cards import Card
from ..cards.model.traversal import iterate_nodes
from ..cards.registry import cache_registry_query, get_card_registry
from ..engine.bytecode import Change, Likeness
from ..engine.jit.decorators import Enum
from ..engine.vocabulary import (
    AbilityKind,
    Color,
    Counter,
    Event,
    Keyword,
    Marker,
    Status,
    Step,
    Targeter,
    Vanishing,
    Zone,
)

PILES = (Zone.DECK, Zone.LIFE)
FACE_DOWN_ZONES = (Zone.TRAP, Zone.SEED, Zone.ATTACHED)
SPOT_ZONES = (*FACE_DOWN_ZONES, Zone.FIELD, Zone.UNDER, Zone.ACCESSORY, Zone.SOUL, Zone.FACE_DOWN)
"""The zones in which a card has a spot."""

START_TURN_MASKS = {"now": 0, "player_0_turn": 1, "player_1_turn": 2, "next_turn": 3}
END_TURN_MASKS = {
    "end_of_turn": 0,
    "end_of_player_0_turn": 1,
    "end_of_player_1_turn": 2,
    "end_of_next_turn": 3,
    "start_of_player_0_turn": 4,
    "start_of_player_1_turn": 8,
    "end_of_game": 32,
    "source_moves": 96,
}

_RESOLVED_CHANGES = (Change.DOUBLE_POWER, Change.SAME_KEYWORD)
TIMED_CHANGES = tuple(
    change for change in Change if change <= Change.TIMESTAMP and change not in _RESOLVED_CHANGES
)
ABILITY_CHANGES = (Change.ABILITY, Change.LOSE_ABILITY)
"""The changes whose operand is an `ability` instead of a `value`."""
VALUE_ENUMS: dict[int, type[Enum]] = {
    Change.KEYWORD: Keyword,
    Change.LOSE_KEYWORD: Keyword,
    Change.LOSE_KIND: AbilityKind,
    Change.STATUS: Status,
    Change.ADD_COLOR: Color,
    Change.SET_COLOR: Color,
}
"""By `Change`: the enum whose names a timed effect's `value` takes instead of an integer."""

QUALIFIER_ENUMS: dict[int, type[Enum]] = {
    **dict.fromkeys((Event.ENTERS, Event.LEAVES, Event.MOVES), Zone),
    **dict.fromkeys((Event.IS_DOWNED, Event.IS_UPPED, Event.STEP_STARTS), Step),
    **dict.fromkeys((Event.LANE_IS_MARKED, Event.MARKER_IS_REMOVED), Marker),
    Event.IS_VANISHED: Vanishing,
    Event.GAINS_STATUS: Status,
    Event.RESOLVES: AbilityKind,
    Event.IS_TARGETED: Targeter,
    Event.SPENDS_COUNTER: Counter,
    Event.COUNTER_CHANGES: Counter,
    Event.GAINS_KEYWORD: Keyword,
}
"""By `Event`: the enum whose names a history entry's `qualifier` takes instead of an integer."""

UNIT_COUNT_FIELDS = {
    "attacks": "attacks",
    "crushes": "crushes",
    "ability_uses": "use_count",
    "timestamp": "timestamp",
    "has_no_power": "has_no_power",
}
"""The `Unit` field of each key that is copied unchanged."""

NOTHING_DECLARED = -1


@cache_registry_query
def list_ability_ids(card: Card) -> list[int]:
    """Return the ability ids of `card` by ability index: the order of `Card.list_abilities`."""
    registry = get_card_registry()
    pool, definition_id = registry.array[0], registry.get_definition_id(card)
    rows = itertools.count(int(pool.cards[definition_id].abilities.start))
    # The rows of a card are contiguous. They include the labels of modes, which are skipped.
    unmatched: list[int] = []
    ability_ids = []
    for ability in registry[definition_id].list_abilities():
        while not (matches := [row for row in unmatched if registry.get_ability(row) == ability]):
            unmatched.append(next(rows))
        unmatched.remove(matches[0])
        ability_ids.append(matches[0])
    return ability_ids


def get_noted_likeness(ability_id: int) -> Likeness | None:
    """Return NOTED_NAME or NOTED_COLOR if the ability reads its stored value as one, else None."""
    nodes = iterate_nodes(get_card_registry().get_ability(ability_id))
    likenesses = {getattr(node, "likeness", None) for node in nodes}
    return next(iter(likenesses & {Likeness.NOTED_NAME, Likeness.NOTED_COLOR}), None)
