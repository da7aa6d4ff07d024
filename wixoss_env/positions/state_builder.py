"""Construction of an engine `State` from a position."""

import collections
import os
from pathlib import Path
from typing import Any

from ..cards import Card
from ..cards.bitmasks import make_bitmask
from ..cards.model.printed_values import LRIG_TYPES
from ..cards.registry import get_card_registry
from ..engine.bytecode import Change
from ..engine.entry_points.single_game import apply_card_change, set_up_position
from ..engine.jit.bitset import iterate_bits
from ..engine.jit.records import allocate_records
from ..engine.state import (
    MAX_CARDS,
    MAX_LRIGS,
    MAX_TIMED_EFFECTS,
    SLOTS,
    Ending,
    PlayerState,
    State,
    Unit,
)
from ..engine.vocabulary import (
    SUBSCRIBERS_PER_COUNT,
    Counter,
    Event,
    Keyword,
    Spot,
    Status,
    Step,
    Zone,
)
from ..serialization.player_records import Placement, build_player_record
from ..utils.input_files import format_errors
from . import ASSISTS, PositionError, PositionLike
from .parsing import parse_position
from .schema import PlayerSchema, Position, SigniSchema
from .state_reader import find_slots, order_placements, read_state
from .zone_filling import fill_unknown_cards, place_known_cards


def _mark_spent(player: PlayerState, cards: list[Card]) -> None:
    """Mark `cards` as spent, preferring the copies that are on the field."""
    for card, copies in collections.Counter(cards).items():
        slots = sorted(find_slots(player, card), key=lambda slot: player.zone[slot] != Zone.FIELD)
        if len(slots) < copies:
            raise ValueError(f"{card.number} {card.name} is 'spent', but is in no zone")
        player.spent |= make_bitmask(slots[:copies])


def _build_player(side: PlayerSchema, placements: list[Placement]) -> Any:
    if len(placements) > MAX_CARDS:
        raise ValueError(f"there are {len(placements)} cards; a player has at most {MAX_CARDS}")
    if (
        lrig_count := sum(placement.card.type in LRIG_TYPES for placement in placements)
    ) > MAX_LRIGS:
        raise ValueError(f"there are {lrig_count} LRIGs; a player has at most {MAX_LRIGS}")
    players = build_player_record(placements)
    player: PlayerState = players[0]
    units = player.units
    units[Spot.LRIG].down, units[Spot.LRIG].frozen = side.lrig_down, side.lrig_frozen
    for spot, assist in zip(ASSISTS, side.assists, strict=False):
        units[spot].down, units[spot].frozen = assist.down, assist.frozen
    for spot, signi in side.list_signi_spots():
        units[spot].down, units[spot].frozen = signi.down, signi.frozen
        units[spot].statuses = make_bitmask(signi.statuses + [Status.PUPPET] * signi.puppet)
    for index, lane in enumerate(side.signi):
        player.markers[index] = make_bitmask(lane.markers)
    for counter in Counter:
        per_count = SUBSCRIBERS_PER_COUNT if counter == Counter.SUBSCRIBERS else 1
        player.counters[counter] = getattr(side, counter.name.lower()) // per_count
    _mark_spent(player, side.spent)
    return players


def _link_puppets(
    side: PlayerSchema, player: PlayerState, lender: PlayerState, lender_seat: int
) -> None:
    """Set each puppet's `original` to the matching lent card of `lender`."""
    lent = set(iterate_bits(int(lender.zones[Zone.LENT])))
    for spot, signi in side.list_signi_spots():
        if signi.card and signi.puppet:
            slot = min(lent.intersection(find_slots(lender, signi.card)))
            lent.remove(slot)
            player.units[spot].original = lender_seat * SLOTS + slot


def _apply_changes(games: Any, position: Position) -> None:
    """Apply stated levels, powers and keywords, in that order since Const abilities read them."""

    def apply_change(unit: Unit, kind: Change, value: int) -> None:
        apply_card_change(games, get_card_registry().array, int(unit.card), int(kind), int(value))
        if games[0].overflowed:
            raise ValueError(
                f"more than {MAX_TIMED_EFFECTS} powers, levels and keywords are changed"
            )

    lanes: list[tuple[Unit, SigniSchema]] = []
    keywords: list[tuple[Unit, list[Keyword]]] = []
    for player, side in zip(games[0].players, position.players, strict=True):
        lanes += (
            (player.units[spot], signi) for spot, signi in side.list_signi_spots() if signi.card
        )
        keywords.append((player.units[Spot.LRIG], side.lrig_keywords))
    for unit, lane in lanes:
        if lane.level is not None and lane.level != unit.level:
            apply_change(unit, Change.BASE_LEVEL, lane.level)
    for unit, lane in lanes:
        is_clamped = position.state is not None and lane.power == 0 and unit.power < 0
        if lane.power is not None and lane.power != unit.power and not is_clamped:
            apply_change(unit, Change.POWER, lane.power - int(unit.power))
    for unit, requested in keywords + [(unit, lane.keywords) for unit, lane in lanes]:
        for keyword in requested:
            if not unit.keywords >> keyword & 1:
                apply_change(unit, Change.KEYWORD, keyword)


def _drop_keyword_triggers(game: State) -> None:
    """Dequeue the triggers on keywords that Const abilities gave while the position was set up."""
    abilities = get_card_registry().array[0].abilities
    kept_count = 0
    for trigger in game.triggers[: game.trigger_count]:
        if abilities[trigger.ability].event != Event.GAINS_KEYWORD:
            game.triggers[kept_count] = trigger
            kept_count += 1
    game.trigger_count = kept_count


def _set_ending(game: State, position: Position) -> None:
    game.ending = Ending.TURN_LIMIT if position.winner is None else Ending.DAMAGE
    if position.winner is not None:
        game.winner = position.winner
    game.decision.player = position.turn_player


def _build_state(position: Position, directory: Path, seed: int) -> Any:
    players = []
    place_known_cards(position, seed)
    for seat, side in enumerate(position.players):
        opponent = position.players[1 - seat]
        try:
            fill_unknown_cards(side, opponent, directory, f"{seed} {seat}")
            placements = list(side.iterate_placements(opponent))
            if position.state:
                placements = order_placements(placements, position.state, seat)
            players.append(_build_player(side, placements))
        except ValueError as error:
            raise ValueError(f"players[{seat}]: {error}") from None
    for seat, side in enumerate(position.players):
        _link_puppets(side, players[seat][0], players[1 - seat][0], 1 - seat)
    games = allocate_records(State)
    turn_fields = position.turn, position.turn_player, int(position.step)
    first, second = players
    set_up_position(games, get_card_registry().array, first, second, seed, *turn_fields)
    _drop_keyword_triggers(games[0])
    if position.state:
        read_state(games, position.state)
    _apply_changes(games, position)
    if position.step == Step.OVER:
        _set_ending(games[0], position)
    return games


def load_position_record(source: PositionLike, seed: int) -> Any:
    """Return an array of one `State` for `source`, not yet run to its first decision."""
    path = Path(source) if isinstance(source, str | os.PathLike) else None
    try:
        return _build_state(parse_position(source), path.parent if path else Path(), seed)
    except ValueError as error:
        raise PositionError(
            format_errors(str(path or "position"), str(error).split("\n"))
        ) from None
