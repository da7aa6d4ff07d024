"""The continuous changes that have no field in a unit or a player: `State.overrides`.

They are rebuilt by each recomputation, and a game without any pays one test of `override_count`.
"""

from ..bytecode import Change
from ..jit.bitset import has_bit
from ..jit.decorators import kernel
from ..jit.records import clear_record
from ..state import (
    MAX_OVERRIDES,
    Override,
    State,
    get_card_bit,
    get_cards_in_zones,
    get_owner,
    get_zone,
)
from ..types import Bitmask, CardId, CardMask, PlayerId
from ..vocabulary import Zone

ANY_ZONE = (1 << len(Zone)) - 1


@kernel
def clear_overrides(game: State) -> None:
    for index in range(game.override_count):
        clear_record(game.overrides[index])
    game.override_count = 0


@kernel
def _share_zones(game: State, entry: Override, cards: CardMask, zones: Bitmask) -> bool:
    """Return whether one zone mask serves both `entry`, and `cards` in `zones`.

    A change for ANY_ZONE holds for where its cards are now, and is recomputed when they move.
    """
    if entry.zones != ANY_ZONE and zones != ANY_ZONE:
        return entry.zones == zones
    unrestricted = cards if zones == ANY_ZONE else entry.cards + 0
    covered = get_cards_in_zones(game.players[entry.owner], entry.zones & zones)
    return not unrestricted & ~covered


@kernel
def add_override(
    game: State, owner: PlayerId, cards: CardMask, zones: Bitmask, change: int, value: int
) -> None:
    """Apply `change` to the `cards` of `owner` while they are in `zones`.

    It joins an equal entry unless that would reorder the changes of one card.
    """
    for index in range(game.override_count - 1, -1, -1):
        entry = game.overrides[index]
        if entry.owner != owner:
            continue
        if entry.cards & cards or not cards:
            break
        if (
            entry.change == change
            and entry.value == value
            and _share_zones(game, entry, cards, zones)
        ):
            entry.cards |= cards
            entry.zones &= zones
            return
    if game.override_count == MAX_OVERRIDES:
        game.overflowed = True
        return
    entry = game.overrides[game.override_count]
    game.override_count += 1
    entry.owner, entry.cards, entry.zones = owner, cards, zones
    entry.change, entry.value = change, value


@kernel
def applies_to_card(game: State, entry: Override, card: CardId) -> bool:
    is_listed = entry.owner == get_owner(card) and entry.cards & get_card_bit(card) != 0
    return is_listed and entry.zones >> get_zone(game, card) & 1 != 0


@kernel
def get_override_value(game: State, card: CardId, change: int, default: int) -> int:
    """Return the value of the last `change` that applies to `card`, or else `default`."""
    for index in range(game.override_count - 1, -1, -1):
        entry = game.overrides[index]
        if entry.change == change and applies_to_card(game, entry, card):
            return entry.value
    return default


@kernel
def get_overridden_cards(game: State, owner: PlayerId, change: int, values: Bitmask) -> CardMask:
    """Return the cards of `owner` to which a `change` applies, with one of `values` unless 0."""
    cards = 0
    for index in range(game.override_count):
        entry = game.overrides[index]
        is_match = entry.change == change and entry.owner == owner
        if is_match and (not values or has_bit(values, entry.value)):
            cards |= entry.cards & get_cards_in_zones(game.players[owner], entry.zones)
    return cards


@kernel
def has_lost_abilities(game: State, card: CardId) -> bool:
    """Return whether `card`, which is off the field, has lost its abilities."""
    return get_override_value(game, card, Change.LOSE_ABILITIES, -1) >= 0
