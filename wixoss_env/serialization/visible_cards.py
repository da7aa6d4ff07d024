"""The cards in a player's zones, as one viewer observes them."""

from typing import Any

from ..cards import Card
from ..cards.registry import get_card_registry
from ..engine.jit.bitset import iterate_bits
from ..engine.state import PlayerState
from ..engine.vocabulary import Spot, Zone

type VisibleCard = Card | None
"""A card, or None if it is hidden from the viewer."""

_ALL_SLOTS = -1


class VisibleCardReader:
    """Reads the cards of `player`, hiding those that `viewer` cannot see. None sees all cards.

    Positions and board views both read cards here, so they hide the same information.
    """

    def __init__(self, player: PlayerState, viewer: int | None) -> None:
        fields: Any = player
        self._player, self._registry = player, get_card_registry()
        self._definition_ids = fields["definition_ids"].tolist()
        self._zones = fields["zones"].tolist()
        self._known = _ALL_SLOTS if viewer is None else int(player.known[viewer])
        self._tracked = _ALL_SLOTS if viewer is None else int(player.tracked[viewer])

    def _read_slot(self, slot: int, visible_slots: int) -> VisibleCard:
        return self._registry[self._definition_ids[slot]] if visible_slots >> slot & 1 else None

    def get_card(self, slot: int) -> VisibleCard:
        return self._read_slot(slot, self._known)

    def _list_sorted(self, slots: int) -> list[VisibleCard]:
        """Sort by number with hidden cards last, since the order of `slots` would leak them."""
        cards = map(self.get_card, iterate_bits(slots))
        return sorted(cards, key=lambda card: (card is None, card and card.number))

    def list_zone(self, zone: Zone) -> list[VisibleCard]:
        """List `zone`. A pile is top first, and shows only cards whose index is tracked."""
        if zone > Zone.LIFE:
            return self._list_sorted(self._zones[zone])
        pile: Any = self._player.piles[zone][: self._zones[zone].bit_count()]
        return [self._read_slot(slot, self._tracked) for slot in reversed(pile.tolist())]

    def list_under(self, spot: int) -> list[VisibleCard]:
        """List the cards under the one in `spot`, sorted by number."""
        return self._list_sorted(int(self._player.units[spot].under) & self._zones[Zone.UNDER])

    def list_set_aside(self) -> list[VisibleCard]:
        """List the face-down cards in the LRIG zone, sorted by number."""
        slots = iterate_bits(self._zones[Zone.SEED])
        return self._list_sorted(
            sum(1 << slot for slot in slots if self._player.spot[slot] == Spot.LRIG)
        )

    def list_attachments(self, zone: Zone, spot: int) -> list[VisibleCard]:
        """List the cards of `zone`, such as Charms or Traps, that belong to `spot`."""
        return [
            self._read_slot(slot, self._tracked)
            for slot in iterate_bits(self._zones[zone])
            if self._player.spot[slot] == spot
        ]
