"""Export of a game as a position, complete or as one player observes it.

Keys that the classic game does not use are omitted when empty.
"""

import typing
from collections.abc import Iterable
from typing import Any

from ..cards.registry import get_card_registry
from ..engine.jit.bitset import iterate_bits
from ..engine.state import SLOTS, PlayerState, State
from ..engine.vocabulary import (
    LANES,
    MAX_COUNT,
    NO_CARD,
    NOBODY,
    SUBSCRIBERS_PER_COUNT,
    Counter,
    Marker,
    Prompt,
    Spot,
    Status,
    Step,
    Zone,
)
from ..serialization.visible_cards import VisibleCard, VisibleCardReader
from . import ASSISTS, FORMAT_VERSION, LISTED_ZONES, PENDING_CHOICE_KEY, STATE_KEY, STORED_STATUSES
from .schema import infer_winner
from .state_writer import drop_empty, write_state

_UNIT_FIELDS = ["card", "down", "frozen", "power", "level", "statuses", "under"]
_ATTACHMENT_ZONES = {"charm": Zone.ATTACHED, "accessory": Zone.ACCESSORY, "soul": Zone.SOUL}
_FACE_DOWN_ZONES = {"trap": Zone.TRAP, "seed": Zone.SEED}


def _get_number(card: VisibleCard) -> str | None:
    return card.number if card else None


def _list_numbers(cards: Iterable[VisibleCard]) -> list[str | None]:
    return list(map(_get_number, cards))


class _PlayerExporter:
    def __init__(self, player: PlayerState, viewer: int | None) -> None:
        self.player, self.units = player, typing.cast(Any, player)["units"][_UNIT_FIELDS].tolist()
        self.cards = VisibleCardReader(player, viewer)

    def get_public_number(self, card: int) -> str:
        """Return the number of `card`, a card id or slot that is visible to both players."""
        return get_card_registry()[self.player.definition_ids[card % SLOTS]].number

    def export_zone(self, zone: Zone) -> list[str | None]:
        return _list_numbers(self.cards.list_zone(zone))

    def export_attachments(self, keys: dict[str, Zone], spot: int) -> dict[str, str | None]:
        return {
            key: _get_number(card)
            for key, zone in keys.items()
            for card in self.cards.list_attachments(zone, spot)
        }

    def export_signi(self, spot: int) -> dict[str, Any]:
        card, down, frozen, power, level, statuses, _ = self.units[spot]
        if card == NO_CARD:
            return {}
        signi = {"card": self.get_public_number(card), "down": down, "frozen": frozen}
        signi |= {"power": max(power, 0), "level": level}
        signi |= drop_empty(
            statuses=[status.name.lower() for status in STORED_STATUSES if statuses >> status & 1],
            puppet=bool(statuses >> Status.PUPPET & 1),
            under=_list_numbers(self.cards.list_under(spot)),
            more_accessories=_list_numbers(self.cards.list_attachments(Zone.ACCESSORY, spot)[:-1]),
        )
        return signi | self.export_attachments(_ATTACHMENT_ZONES, spot)

    def export_lane(self, lane: int) -> dict[str, Any]:
        markers = [
            Marker(marker).name.lower() for marker in iterate_bits(int(self.player.markers[lane]))
        ]
        return (
            self.export_signi(lane)
            | drop_empty(markers=markers)
            | drop_empty(face_down=_list_numbers(self.cards.list_attachments(Zone.FACE_DOWN, lane)))
            | self.export_attachments(_FACE_DOWN_ZONES, lane)
        )

    def get_stack_height(self, slot: int) -> int:
        """Return the sort key of `slot` in a LRIG stack. Without a height it comes first."""
        heights = self.player.stack_heights
        return int(heights[slot]) if slot < len(heights) else -MAX_COUNT

    def export_lrig_stack(self, spot: int) -> dict[str, Any]:
        card, down, frozen, *_, under = self.units[spot]
        if card == NO_CARD:
            return {}
        slots = [
            *sorted(iterate_bits(under), key=self.get_stack_height),
            card % SLOTS,
        ]
        stack = _list_numbers(map(self.cards.get_card, slots))
        return {"lrig": stack, "down": down, "frozen": frozen}

    def export_counters(self) -> dict[str, int]:
        counts = {counter.name.lower(): int(self.player.counters[counter]) for counter in Counter}
        return counts | {"subscribers": counts["subscribers"] * SUBSCRIBERS_PER_COUNT}

    def export_player(self, is_top_level: bool) -> dict[str, Any]:
        center = {"lrig": [], "down": False, "frozen": False} | self.export_lrig_stack(Spot.LRIG)
        side = {
            "lrig": center["lrig"],
            "lrig_down": center["down"],
            "lrig_frozen": center["frozen"],
            "signi": [self.export_lane(lane) for lane in range(LANES)],
        }
        side |= {zone.name.lower(): self.export_zone(zone) for zone in LISTED_ZONES}
        assists, key = [self.export_lrig_stack(spot) for spot in ASSISTS], self.units[Spot.KEY][0]
        return side | drop_empty(
            **{"checked" if is_top_level else "check": self.export_zone(Zone.CHECK)},
            set_aside=_list_numbers(self.cards.list_set_aside()),
            assists=assists if any(assists) else None,
            key=self.get_public_number(key) if key != NO_CARD else None,
            cheer=self.export_signi(Spot.CHEER),
            beat=self.export_zone(Zone.BEAT),
            spent=sorted(map(self.get_public_number, iterate_bits(int(self.player.spent)))),
            **self.export_counters(),
        )


def export_position(
    game: State, viewer: int | None = None, *, knows_deck_lists: bool = False
) -> dict[str, Any]:
    """Return `game` as plain data. Cards hidden from `viewer`, if given, are None.

    Unless `knows_deck_lists`, the state that only the cards hidden from `viewer` read is omitted.
    """
    position: dict[str, Any] = {
        "turn": int(game.turn),
        "turn_player": int(game.turn_player),
        "step": Step(game.step).name.lower(),
        "players": [
            _PlayerExporter(player, viewer).export_player(game.decision.prompt == Prompt.MOVE)
            for player in game.players
        ],
    }
    if game.step == Step.OVER:
        winner = None if game.winner == NOBODY else int(game.winner)
        life_counts = [len(side["life"]) for side in position["players"]]
        if winner != infer_winner(position["turn_player"], life_counts):
            position["winner"] = winner
    elif game.step != Step.MULLIGAN and game.decision.prompt != Prompt.MOVE:
        position[PENDING_CHOICE_KEY] = True
    elif game.step != Step.MULLIGAN and (state := write_state(game, viewer, knows_deck_lists)):
        position |= {"format_version": FORMAT_VERSION, STATE_KEY: state}
    return position
