"""Application of a position's `state` key to an engine `State` that holds its board."""

import contextlib
import itertools
from collections import Counter
from collections.abc import Iterable, Iterator
from typing import Any

from ..cards import Card, CardError
from ..cards.bitmasks import make_bitmask
from ..cards.registry import get_card_registry
from ..engine.bytecode import ANY_ZONE_CHANGES, Change, Likeness
from ..engine.jit.bitset import iterate_bits
from ..engine.rules.repetition import REPEAT_LIMIT
from ..engine.state import (
    MAX_CARDS,
    MAX_HISTORY_ENTRIES,
    MAX_MULTIPLICITY,
    OUTDATED_SOURCE,
    OUTDATED_SUBJECTS,
    PHASE_SHIFT,
    PLAY_COST,
    SLOTS,
    PlayerState,
    State,
)
from ..engine.vocabulary import (
    FIRST_PUBLIC_ZONE,
    NO_CARD,
    NOBODY,
    UNBOUNDED,
    AbilityKind,
    Color,
    Zone,
)
from ..serialization.player_records import Placement
from ..serialization.recomputation import recompute_derived_fields
from .field_types import make_enum_parser
from .state_schema import (
    CardReference,
    EffectSchema,
    HistorySchema,
    PlayerStateSchema,
    SpotStateSchema,
    StateSchema,
)
from .state_vocabulary import (
    END_TURN_MASKS,
    NOTHING_DECLARED,
    START_TURN_MASKS,
    UNIT_COUNT_FIELDS,
    get_noted_likeness,
)


@contextlib.contextmanager
def _prefix_errors(path: str) -> Iterator[None]:
    """Name the key `path`, relative to `state`, in the errors of the block."""
    try:
        yield
    except (ValueError, CardError) as error:
        raise ValueError(f"state.{path}: {error}") from None


def find_slots(player: PlayerState, card: Card) -> list[int]:
    """Return the slots of the copies of `card`."""
    definition_id = get_card_registry().get_definition_id(card)
    return [
        slot
        for slot in iterate_bits(int(player.card_index.cards))
        if player.definition_ids[slot] == definition_id
    ]


def order_placements(placements: list[Placement], state: StateSchema, seat: int) -> list[Placement]:
    """Return `placements` with their stated slot order, plus the cards outside the game."""
    ordered = placements.copy()
    deck = [index for index, placement in enumerate(ordered) if placement.zone == Zone.DECK]
    for index, copy_index in zip(deck, state.players[seat].deck_copy_indices, strict=False):
        ordered[index] = ordered[index]._replace(copy_index=copy_index)
    for order, created in enumerate(state.players[seat].created_cards, 1):
        card = created.card
        if created.zone == Zone.OUTSIDE:
            ordered.append(Placement(card, Zone.OUTSIDE, is_puppet=not card.is_craft))
        matches = [
            index
            for index, placement in enumerate(ordered)
            if placement.is_extra
            and (placement.card, placement.zone, placement.creation_index)
            == (card, created.zone, 0)
            and created.spot in (None, placement.spot)
        ]
        if not matches:
            raise ValueError(
                f"state.players[{seat}].created_cards[{order - 1}]: "
                f"{card.number} is not a Craft or a puppet at that location"
            )
        ordered[matches[0]] = ordered[matches[0]]._replace(creation_index=order)
    return ordered


def _resolve_reference(game: State, reference: CardReference | None) -> int:
    """Return the card id of `reference`, or NO_CARD for None."""
    if reference is None:
        return NO_CARD
    player, zone = game.players[reference.player], reference.zone
    slots = find_slots(player, reference.card)
    if zone is None:
        slots = [slot for slot in slots if player.zone[slot] < FIRST_PUBLIC_ZONE]
        slots.sort(key=lambda slot: sum(int(known) >> slot & 1 for known in player.known))
    else:
        slots = [slot for slot in slots if player.zone[slot] == zone]
        slots = [slot for slot in slots if reference.spot in (None, player.spot[slot])]
        if (index := reference.index) is not None:
            pile = player.piles[zone][: int(player.zones[zone]).bit_count()][::-1]
            slots = [slot for slot in slots if slot in pile[index : index + 1]]
    if reference.copy_index >= len(slots):
        raise ValueError(
            f"player {reference.player} has {len(slots)} of {reference.card.number} at that "
            f"location, and 'copy_index' is {reference.copy_index}; if the board was edited, "
            "edit or remove 'state' too"
        )
    return reference.player * SLOTS + slots[reference.copy_index]


def _resolve_references(game: State, references: Iterable[CardReference], path: str) -> list[int]:
    cards = []
    for index, reference in enumerate(references):
        with _prefix_errors(f"{path}[{index}]"):
            cards.append(_resolve_reference(game, reference))
    return cards


def _parse_noted(noted: int | str | None, ability_id: int) -> int:
    registry = get_card_registry()
    if not registry.array[0].abilities[ability_id].reads_stored_value:
        if noted is not None:
            raise ValueError(f"the ability reads no 'noted' value, got {noted!r}")
        return 0
    likeness = get_noted_likeness(ability_id)
    if likeness is None:
        if isinstance(noted, str) or abs(noted or 0) > UNBOUNDED:
            raise ValueError(f"'noted' must be an integer up to {UNBOUNDED}, got {noted!r}")
        return noted or 0
    if noted is None:
        return NOTHING_DECLARED
    if likeness == Likeness.NOTED_COLOR:
        return make_enum_parser("'noted' color", Color)(noted)
    return registry.get_definition_id(registry.find_card(str(noted)))


def _read_effect(game: State, schema: EffectSchema, path: str) -> None:
    effect: Any = game.timed_effects[game.timed_effect_count]
    game.timed_effect_count += 1
    for key, field in (("target", "card"), ("source", "source"), ("subject", "subject")):
        with _prefix_errors(f"{path}.{key}"):
            effect[field] = _resolve_reference(game, getattr(schema, key))
    effect.controller, effect.change = schema.controller, schema.change
    effect.amount = schema.ability.get_id() if schema.ability else schema.value
    effect.last_step = schema.last_step or 0
    effect.start_turn_mask = START_TURN_MASKS[schema.starts]
    effect.end_turn_mask, effect.timestamp = END_TURN_MASKS[schema.until], schema.timestamp
    with _prefix_errors(path):
        abilities = get_card_registry().array[0].abilities
        if schema.ability and abilities[effect.amount].kind >= AbilityKind.BURST:
            raise ValueError("'ability' must be a Const, Enter, Auto or Action ability")
        if schema.change == Change.ABILITY:
            effect.stored_value = _parse_noted(schema.noted, int(effect.amount))
        is_off_field = schema.target and schema.target.zone != Zone.FIELD
        if is_off_field and not ANY_ZONE_CHANGES >> schema.change & 1:
            raise ValueError(
                f"'target' must have the zone 'field' for the change {schema.change.name.lower()!r}"
            )


def _group_subjects(game: State, schema: HistorySchema, path: str) -> list[int]:
    """Return the `HistoryEntry.cards` masks of `schema`. A mask holds a card only once."""
    counts = Counter(_resolve_references(game, schema.cards, f"{path}.cards"))
    masks = [
        make_bitmask(card % SLOTS for card, count in counts.items() if count > repetition)
        for repetition in range(max(counts.values(), default=0))
    ]
    batches = itertools.batched(range(schema.count), MAX_CARDS)
    return masks + [(1 << len(batch)) - 1 for batch in batches]


def _read_history(game: State, schema: HistorySchema, path: str) -> None:
    with _prefix_errors(f"{path}.source"):
        source = _resolve_reference(game, schema.source)
    batches = [
        batch
        for _, masks in itertools.groupby(_group_subjects(game, schema, path))
        for batch in itertools.batched(masks, MAX_MULTIPLICITY)
    ]
    for mask, *repeats in batches:
        if game.history_length == MAX_HISTORY_ENTRIES - 1:
            raise ValueError(f"state.{path}: the history has over {game.history_length} entries")
        entry: Any = game.history[game.history_length]
        game.history_length += 1
        entry.event, entry.qualifier, entry.zone = schema.event, schema.qualifier, schema.zone
        entry.player = NOBODY if schema.player is None else schema.player
        entry.cause, entry.source = 2 * schema.cause + schema.causing_player, source
        entry.owner_and_repeats, entry.cards = schema.owner + 2 * len(repeats), mask
        entry.flags = schema.turns_ago | OUTDATED_SUBJECTS * schema.outdated
        entry.flags |= OUTDATED_SOURCE * schema.source_outdated | schema.phase << PHASE_SHIFT
        entry.cause += PLAY_COST * schema.play_cost


def _read_spot(game: State, seat: int, schema: SpotStateSchema) -> None:
    player, repetitions = game.players[seat], game.repetitions[seat]
    repetitions.attack_counts[schema.spot] = schema.attacks_from_spot
    repetitions.exhausted_spots |= (schema.attacks_from_spot == REPEAT_LIMIT) << schema.spot
    if not player.occupied >> schema.spot & 1:
        if keys := schema.model_fields_set - {"spot", "attacks_from_spot"}:
            raise ValueError(f"{min(keys)!r} needs a card in {schema.spot.name.lower()!r}")
        return
    unit: Any = player.units[schema.spot]
    for key, field in UNIT_COUNT_FIELDS.items():
        unit[field] = getattr(schema, key)
    unit.origin = schema.entered_from
    unit.statuses |= make_bitmask(schema.statuses)


def _read_knowledge(game: State, knower: int, schema: PlayerStateSchema, path: str) -> None:
    for key in ("tracked_cards", "known_cards"):
        for card in _resolve_references(game, getattr(schema, key), f"{path}.{key}"):
            player, bit = game.players[card // SLOTS], 1 << card % SLOTS
            player.known[knower] |= bit
            player.tracked[knower] |= bit if key == "tracked_cards" else 0
    for index, contents in enumerate(schema.known_contents):
        player = game.players[contents.player]
        for definition in contents.cards:
            slots = make_bitmask(find_slots(player, definition)) & int(player.zones[contents.zone])
            if not (slots := slots & ~int(player.known[knower])):
                raise ValueError(
                    f"state.{path}.known_contents[{index}]: "
                    f"{contents.zone.name.lower()!r} has too few of {definition.number}"
                )
            player.known[knower] |= slots & -slots


def _read_player(game: State, seat: int, schema: PlayerStateSchema, path: str) -> None:
    player, repetitions = game.players[seat], game.repetitions[seat]
    player.arts_used, player.refreshes = schema.arts_used, schema.refreshes
    player.has_removed = schema.has_removed
    for index, spot in enumerate(schema.spots):
        with _prefix_errors(f"{path}.spots[{index}]"):
            _read_spot(game, seat, spot)
    for index, use in enumerate(schema.card_uses):
        if not (copies := make_bitmask(find_slots(player, use.card))):
            raise ValueError(f"state.{path}.card_uses[{index}]: {use.card.number} is in no zone")
        for slot in iterate_bits(copies & int(player.card_index.first_copies)):
            repetitions.use_counts[slot] = use.count
        repetitions.exhausted_cards |= copies if use.count == REPEAT_LIMIT else 0
    if cards := _resolve_references(game, schema.spent_copies, f"{path}.spent_copies"):
        slots = {card % SLOTS for card in cards if card // SLOTS == seat}
        expected = Counter(player.definition_ids[slot] for slot in iterate_bits(int(player.spent)))
        if Counter(player.definition_ids[slot] for slot in slots) != expected:
            raise ValueError(f"state.{path}.spent_copies: must match players[{seat}].spent")
        player.spent = make_bitmask(slots)


def _recompute_without_triggers(games: Any, state: StateSchema) -> None:
    """Apply the loaded effects as if they had applied before the last rule processing."""
    game: State = games[0]
    recompute_derived_fields(games, get_card_registry().array)
    game.trigger_count = 0
    for player, schema in zip(game.players, state.players, strict=True):
        conditions = {int(spot.spot): spot.true_conditions for spot in schema.spots}
        for spot, unit in enumerate(player.units):
            unit.checked_level = unit.level
            unit.condition_mask = make_bitmask(conditions.get(spot, ()))


def read_state(games: Any, state: StateSchema) -> None:
    """Write `state` to `games[0]`. Raises `ValueError` if it does not match the board."""
    game: State = games[0]
    game.turn_limit = state.turn_limit or game.turn_limit
    game.extra_turn, game.extra_turn_count = state.extra_turn, state.extra_turn_count
    game.attack.count = state.attacks
    for seat, player in enumerate(state.players):
        _read_knowledge(game, seat, player, f"players[{seat}]")
    for seat, player in enumerate(state.players):
        _read_player(game, seat, player, f"players[{seat}]")
    for index, effect in enumerate(state.effects):
        _read_effect(game, effect, f"effects[{index}]")
    for index, use in enumerate(state.ability_uses):
        entry = game.use_counts[index]
        with _prefix_errors(f"ability_uses[{index}].card"):
            entry.card = _resolve_reference(game, use.card)
        entry.ability, entry.count = use.ability.get_id(), use.count
    game.use_count_length = len(state.ability_uses)
    for index, event in enumerate(state.history):
        _read_history(game, event, f"history[{index}]")
    _recompute_without_triggers(games, state)
