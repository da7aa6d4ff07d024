"""Export of a position's `state` key. A key that holds its default is omitted."""

import itertools
import typing
from collections import defaultdict
from typing import Any

from ..cards.registry import get_card_registry
from ..engine.bytecode import Change, Likeness, Phase, Tracking
from ..engine.jit.bitset import iterate_bits
from ..engine.primitives.visibility import is_visible
from ..engine.state import (
    OUTDATED_SOURCE,
    OUTDATED_SUBJECTS,
    PERIOD_MASK,
    PHASE_SHIFT,
    PLAY_COST,
    SLOTS,
    TURN_LIMIT,
    State,
    TimedEffect,
)
from ..engine.vocabulary import (
    FIRST_PUBLIC_ZONE,
    NO_CARD,
    NOBODY,
    SIGNI_SPOTS,
    Cause,
    Color,
    Event,
    Spot,
    Status,
    Step,
    Zone,
)
from . import STORED_STATUSES
from .state_vocabulary import (
    ABILITY_CHANGES,
    END_TURN_MASKS,
    PILES,
    QUALIFIER_ENUMS,
    SPOT_ZONES,
    START_TURN_MASKS,
    UNIT_COUNT_FIELDS,
    VALUE_ENUMS,
    get_noted_likeness,
    list_ability_ids,
)

type Table = dict[str, Any]

_START_NAMES = {mask: name for name, mask in START_TURN_MASKS.items() if mask}
_END_NAMES = {mask: name for name, mask in END_TURN_MASKS.items() if mask}
_TRACKING_FIELDS = (
    "events",
    "sourced_events",
    "retained_events",
    "origins",
    "destinations",
    "extras",
)


def drop_empty(**values: Any) -> Table:
    return {key: value for key, value in values.items() if value}


def _format_value(enum: Any, value: int) -> int | str:
    """Return the name of `value` in `enum`, or `value` itself if `enum` is None."""
    return enum(value).name.lower() if enum else int(value)


def _write_ability(ability_id: int) -> Table:
    card = get_card_registry().get_source_card(ability_id)
    return {"card": card.number, "index": list_ability_ids(card).index(ability_id)}


def _write_noted(effect: TimedEffect) -> Table:
    registry, value = get_card_registry(), int(effect.stored_value)
    if (
        effect.change != Change.ABILITY
        or not registry.array[0].abilities[effect.amount].reads_stored_value
    ):
        return {}
    likeness = get_noted_likeness(int(effect.amount))
    if likeness == Likeness.NOTED_NAME:
        return {"noted": registry[value].number} if registry.has_row(value) else {}
    if likeness == Likeness.NOTED_COLOR:
        return {"noted": _format_value(Color, value)} if value in range(len(Color)) else {}
    return drop_empty(noted=value)


class _StateWriter:
    def __init__(self, game: State, viewer: int | None, knows_deck_lists: bool) -> None:
        self.game, self.viewer = game, viewer
        players = typing.cast(Any, game)["players"]
        self.definition_ids, self.zone, self.spot, self.zones, self.known, self.tracked = (
            players[field].tolist()
            for field in ("definition_ids", "zone", "spot", "zones", "known", "tracked")
        )
        self.referenced_slots: dict[tuple[Any, ...], list[int]] = defaultdict(list)
        self.tracking = {name: int(getattr(game.tracking, name)) for name in _TRACKING_FIELDS}
        if viewer is not None and not knows_deck_lists and any(self.tracking.values()):
            self.restrict_tracking(viewer)

    def restrict_tracking(self, viewer: int) -> None:
        """Keep the tracking of the cards that `viewer` has or knows. More would reveal others."""
        slots = [self.known[owner][viewer] for owner in range(2)]
        slots[viewer] = int(self.game.players[viewer].card_index.cards)
        records = get_card_registry().array[0].cards
        self.tracking = dict.fromkeys(_TRACKING_FIELDS, 0)
        for owner in range(2):
            for slot in iterate_bits(slots[owner]):
                masks = records[self.definition_ids[owner][slot]].tracking
                for name in _TRACKING_FIELDS:
                    self.tracking[name] |= int(masks[name])

    def is_tracking(self, name: str, bit: int) -> bool:
        return bool(self.tracking[name] >> int(bit) & 1)

    def get_number(self, owner: int, slot: int) -> str:
        return get_card_registry()[self.definition_ids[owner][slot]].number

    def write_location(self, owner: int, slot: int) -> Table:
        """Return as much of a card's location as the viewer knows."""
        zone, viewer = self.zone[owner][slot], self.viewer
        is_public = viewer is None or zone >= FIRST_PUBLIC_ZONE
        if not (is_public or self.known[owner][viewer] >> slot & 1):
            return {}
        location: Table = {"zone": _format_value(Zone, zone)}
        if is_public or self.tracked[owner][viewer] >> slot & 1:
            if zone in SPOT_ZONES:
                location["spot"] = _format_value(Spot, self.spot[owner][slot])
            elif zone in PILES:
                pile = self.game.players[owner].piles[zone][: self.zones[owner][zone].bit_count()]
                location["index"] = list(pile[::-1]).index(slot)
        return location

    def write_reference(self, card: int) -> Table | None:
        if card == NO_CARD:
            return None
        owner, slot = divmod(int(card), SLOTS)
        location, definition_ids = self.write_location(owner, slot), self.definition_ids[owner]
        if self.viewer is None:
            copies = [
                other
                for other in iterate_bits(self.zones[owner][self.zone[owner][slot]])
                if definition_ids[other] == definition_ids[slot]
                and self.write_location(owner, other) == location
            ]
        else:  # Slot order depends on hidden cards, so copies are counted by first reference.
            copies = self.referenced_slots[owner, definition_ids[slot], *location.values()]
            copies += [] if slot in copies else [slot]
        reference = {"player": owner, "card": self.get_number(owner, slot)} | location
        return reference | drop_empty(copy_index=copies.index(slot))

    def write_references(self, owner: int, slots: int) -> list[Table | None]:
        """Return references in an order that depends only on what the viewer knows."""
        ordered = sorted(
            iterate_bits(slots),
            key=lambda slot: (self.get_number(owner, slot), str(self.write_location(owner, slot))),
        )
        return [self.write_reference(owner * SLOTS + slot) for slot in ordered]

    def write_timestamp(self, timestamp: int) -> int:
        return int(timestamp) if self.is_tracking("extras", Tracking.TIME_ORDER) else 0

    def is_listed(self, effect: TimedEffect) -> bool:
        """Return whether `effect` is current, and does not reveal that a deck tracks time order."""
        is_timestamp = effect.change == Change.TIMESTAMP
        return not (effect.ended or (is_timestamp and not self.write_timestamp(effect.timestamp)))

    def write_effect(self, effect: TimedEffect) -> Table:
        is_ability = effect.change in ABILITY_CHANGES
        value = _format_value(VALUE_ENUMS.get(effect.change), effect.amount)
        if effect.change == Change.BECOME:
            value = get_card_registry()[int(effect.amount)].number
        return {
            "controller": int(effect.controller),
            "change": _format_value(Change, effect.change),
            **drop_empty(
                target=self.write_reference(effect.card),
                value=None if is_ability else value,
                ability=_write_ability(int(effect.amount)) if is_ability else None,
                source=self.write_reference(effect.source),
                subject=self.write_reference(effect.subject),
                starts=_START_NAMES.get(effect.start_turn_mask),
                until=_END_NAMES[effect.end_turn_mask] if effect.end_turn_mask else None,
                last_step=effect.last_step and _format_value(Step, effect.last_step),
                timestamp=self.write_timestamp(effect.timestamp),
            ),
            **_write_noted(effect),
        }

    def write_history(self) -> list[Table]:
        groups: dict[tuple[Any, ...], list[int]] = defaultdict(list)
        entries: Any = self.game.history[: self.game.history_length]
        fields = ["event", "player", "qualifier", "cause", "owner_and_repeats", "zone", "flags"]
        for key, entry in zip(entries[fields].tolist(), entries, strict=True):
            is_tracked = self.is_tracking("events", entry.event) and (
                entry.event != Event.MOVES
                or (
                    self.is_tracking("origins", int(entry.qualifier))
                    and self.is_tracking("destinations", int(entry.zone))
                )
            )
            is_past = entry.flags & PERIOD_MASK
            if is_tracked and (not is_past or self.is_tracking("retained_events", entry.event)):
                has_source = self.is_tracking("sourced_events", entry.event)
                source = int(entry.source) if has_source else NO_CARD
                flags = key[-1] if has_source else key[-1] & ~OUTDATED_SOURCE
                if not self.is_tracking("extras", Tracking.EVENT_PHASES):
                    flags %= 1 << PHASE_SHIFT
                repeat_count, owner = divmod(key[4], 2)
                masks = [int(entry.cards)] * (repeat_count + 1)
                groups[*key[:4], owner, key[5], flags, source] += masks
        history = []
        for key in sorted(groups, key=lambda key: key[:-1]):
            event, player, qualifier, cause, owner, zone, flags, source = key
            table: Table = {"event": _format_value(Event, event)}
            table |= {} if player == NOBODY else {"player": player}
            table |= drop_empty(
                qualifier=_format_value(QUALIFIER_ENUMS.get(event), qualifier),
                cause=cause >> 1 and _format_value(Cause, cause % PLAY_COST >> 1),
                play_cost=cause >= PLAY_COST,
                causing_player=cause & 1,
                source=self.write_reference(source),
                owner=owner,
                zone=zone and _format_value(Zone, zone),
                outdated=bool(flags & OUTDATED_SUBJECTS),
                source_outdated=bool(flags & OUTDATED_SOURCE),
                phase=flags >> PHASE_SHIFT and _format_value(Phase, flags >> PHASE_SHIFT),
                turns_ago=flags & PERIOD_MASK,
            )
            if zone >= FIRST_PUBLIC_ZONE:
                cards = (self.write_references(owner, mask) for mask in groups[key])
                # Slot order would show the order of a hidden LRIG deck.
                table["cards"] = sorted(itertools.chain(*cards), key=repr)
            else:
                table["count"] = sum(mask.bit_count() for mask in groups[key])
            history.append(table)
        return history

    def write_spot(self, owner: int, spot: Spot) -> Table:
        player, is_signi = self.game.players[owner], SIGNI_SPOTS >> spot & 1
        table = {"attacks_from_spot": int(self.game.repetitions[owner].attack_counts[spot])}
        if not player.occupied >> spot & 1:
            return drop_empty(**table)
        unit: Any = player.units[spot]
        table |= {key: unit[field].item() for key, field in UNIT_COUNT_FIELDS.items()}
        table["timestamp"] = self.write_timestamp(unit.timestamp)
        statuses = () if is_signi else STORED_STATUSES  # A lane holds the statuses of its SIGNI.
        return drop_empty(
            **table,
            entered_from=is_signi and unit.origin != Zone.HAND and _format_value(Zone, unit.origin),
            statuses=[status.name.lower() for status in statuses if unit.statuses >> status & 1],
            true_conditions=list(iterate_bits(int(unit.condition_mask))),
        )

    def write_card_uses(self, owner: int) -> list[Table]:
        counts: Any = self.game.repetitions[owner].use_counts
        by_number: dict[str, int] = defaultdict(int)
        for slot in counts.nonzero()[0].tolist():
            number = self.get_number(owner, slot)
            by_number[number] = max(by_number[number], int(counts[slot]))
        return [{"card": number, "count": count} for number, count in sorted(by_number.items())]

    def write_created_cards(self, owner: int) -> list[Table]:
        """List the Crafts and puppets in slot order, which observations and actions follow."""
        player, outside = self.game.players[owner], self.zones[owner][Zone.OUTSIDE]
        slots = int(player.card_index.crafts) | outside
        for spot in iterate_bits(int(player.occupied) & SIGNI_SPOTS):
            if player.units[spot].statuses >> Status.PUPPET & 1:
                slots |= 1 << int(player.units[spot].card) % SLOTS
        if not outside and slots.bit_count() < 2:
            return []
        return [
            {"card": self.get_number(owner, slot)} | location
            for slot in iterate_bits(slots)
            if (location := self.write_location(owner, slot))
        ]

    def write_deck_copy_indices(self, owner: int) -> list[int]:
        """Rank each deck card among its copies, since a choice among copies takes the first."""
        if self.viewer is not None:
            return []
        pile: Any = self.game.players[owner].piles[Zone.DECK]
        slots = pile[: self.zones[owner][Zone.DECK].bit_count()].tolist()[::-1]
        definition_ids, copies = self.definition_ids[owner], defaultdict(list)
        for slot in slots:
            copies[definition_ids[slot]].append(slot)
        if all(group == sorted(group) for group in copies.values()):
            return []
        return [sorted(copies[definition_ids[slot]]).index(slot) for slot in slots]

    def write_knowledge(self, knower: int) -> Table:
        """Return what `knower` knows of hidden zones, as far as the viewer knows it too."""
        knowledge: dict[str, list[Any]] = defaultdict(list)
        for owner in range(2):
            known, tracked = self.known[owner][knower], self.tracked[owner][knower]
            for zone, slots in enumerate(self.zones[owner][:FIRST_PUBLIC_ZONE]):
                if not known & slots or is_visible(zone, owner, knower):
                    continue
                if self.viewer not in (None, knower):
                    slots &= self.tracked[owner][self.viewer]  # noqa: PLW2901
                    # Which of the copies in a pile is known depends on the hidden ones.
                    slots &= tracked if zone in PILES else known  # noqa: PLW2901
                knowledge["tracked_cards"] += self.write_references(owner, known & tracked & slots)
                untracked = known & ~tracked & slots
                if self.viewer is None and slots & ~known:
                    knowledge["known_cards"] += self.write_references(owner, untracked)
                elif untracked:
                    numbers = sorted(
                        self.get_number(owner, slot) for slot in iterate_bits(untracked)
                    )
                    knowledge["known_contents"].append(
                        {"player": owner, "zone": _format_value(Zone, zone), "cards": numbers}
                    )
        return knowledge

    def write_player(self, owner: int) -> Table:
        player = self.game.players[owner]
        spots = ((spot, self.write_spot(owner, spot)) for spot in Spot)
        return drop_empty(
            arts_used=int(player.arts_used),
            has_removed=bool(player.has_removed),
            refreshes=int(player.refreshes),
            spots=[{"spot": spot.name.lower()} | table for spot, table in spots if table],
            card_uses=self.write_card_uses(owner),
            spent_copies=self.write_references(owner, int(player.spent)),
            created_cards=self.write_created_cards(owner),
            deck_copy_indices=self.write_deck_copy_indices(owner),
            **self.write_knowledge(owner),
        )

    def write_game(self) -> Table:
        game = self.game
        effects = game.timed_effects[: game.timed_effect_count]
        players = [self.write_player(owner) for owner in range(2)]
        return drop_empty(
            turn_limit=game.turn_limit != TURN_LIMIT + game.turn - 1 and int(game.turn_limit),
            extra_turn=bool(game.extra_turn),
            extra_turn_count=int(game.extra_turn_count),
            attacks=int(game.attack.count),
            effects=[self.write_effect(effect) for effect in effects if self.is_listed(effect)],
            ability_uses=[
                {
                    "card": self.write_reference(entry.card),
                    "ability": _write_ability(int(entry.ability)),
                    "count": int(entry.count),
                }
                for entry in game.use_counts[: game.use_count_length]
            ],
            history=self.write_history() if game.history_length else None,
            players=players if any(players) else None,
        )


def write_state(game: State, viewer: int | None, knows_deck_lists: bool) -> Table:
    """Return the `state` key of `game`, which is at a top-level decision, as `viewer` knows it."""
    return _StateWriter(game, viewer, knows_deck_lists).write_game()
