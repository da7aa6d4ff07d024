"""Invariants of card locations."""

from ...engine.card_tables import CardPool
from ...engine.jit.bitset import count_bits, has_bit, iterate_bits
from ...engine.jit.decorators import kernel
from ...engine.state import (
    PlayerState,
    State,
    get_card_bit,
    get_cards_in_zones,
    get_charm,
    get_hosted_cards,
    get_owner,
    get_slot,
)
from ...engine.types import CardMask, PlayerId, SpotId, SpotMask, ZoneId
from ...engine.vocabulary import ALL_LANES, NO_CARD, SIGNI_SPOTS, CardType, Spot, Status, Zone
from .faults import Fault

_ZONE_COUNT, _SPOT_COUNT = len(Zone), len(Spot)
_MAIN_ZONES = 1 << Zone.DECK | 1 << Zone.LIFE | 1 << Zone.HAND | 1 << Zone.ENER | 1 << Zone.TRASH
_MAIN_ZONES |= 1 << Zone.TRAP | 1 << Zone.SEED | 1 << Zone.ATTACHED | 1 << Zone.ACCESSORY
_MAIN_ZONES |= 1 << Zone.BEAT | 1 << Zone.LENT
_CRAFT_ZONES = 1 << Zone.FIELD | 1 << Zone.OUTSIDE | 1 << Zone.LRIG_DECK | 1 << Zone.CHECK
_CRAFT_ZONES |= 1 << Zone.UNDER | 1 << Zone.ACCESSORY | 1 << Zone.FACE_DOWN
_LRIG_ZONES = 1 << Zone.LRIG_DECK | 1 << Zone.LRIG_TRASH | 1 << Zone.SOUL


@kernel
def _is_each_card_in_one_zone(player: PlayerState) -> bool:
    listed_count = matching_count = 0
    for zone in range(_ZONE_COUNT):
        listed_count += count_bits(player.zones[zone])
    for slot in range(count_bits(player.card_index.cards)):
        matching_count += player.zones[player.zone[slot]] >> slot & 1
    return listed_count == matching_count == count_bits(player.card_index.cards)


@kernel
def _are_piles_complete(player: PlayerState) -> bool:
    for pile in range(Zone.LIFE + 1):
        cards = 0
        for index in range(count_bits(player.zones[pile])):
            cards |= 1 << player.piles[pile][index]
        if cards != player.zones[pile]:
            return False
    return True


@kernel
def _are_spots_consistent(player: PlayerState, owner: PlayerId) -> bool:
    cards = spots = under = attached = 0
    for spot in range(_SPOT_COUNT):
        unit = player.units[spot]
        if unit.card == NO_CARD:
            continue
        for slot in iterate_bits(get_card_bit(unit.card) | get_hosted_cards(player, spot)):
            if get_owner(unit.card) != owner or player.spot[slot] != spot:
                return False
        cards |= get_card_bit(unit.card)
        spots |= 1 << spot
        under |= unit.under
        attached |= get_charm(player, spot)
    zones = player.zones
    return (
        cards == zones[Zone.FIELD]
        and spots == player.occupied
        and under == zones[Zone.UNDER] | zones[Zone.ACCESSORY] | zones[Zone.SOUL]
        and attached == zones[Zone.ATTACHED]
    )


@kernel
def _get_allowed_cards(player: PlayerState, spot: SpotId) -> CardMask:
    """Return the cards whose type is allowed in `spot`."""
    types = player.card_index.types
    if has_bit(SIGNI_SPOTS, spot):
        return types[CardType.SIGNI] | types[CardType.RESONA]
    if spot == Spot.LRIG:
        return types[CardType.LRIG]
    if spot == Spot.KEY:
        return types[CardType.KEY]
    return types[CardType.ASSIST] | types[CardType.LRIG] & player.card_index.up_to_level[0]


@kernel
def _are_types_allowed(player: PlayerState) -> bool:
    types = player.card_index.types
    main, misplaced = types[CardType.SIGNI] | types[CardType.SPELL], 0
    main &= ~(player.card_index.crafts & (types[CardType.SPELL] | player.zones[Zone.LRIG_DECK]))
    for zone in iterate_bits(_MAIN_ZONES | _LRIG_ZONES):
        misplaced |= player.zones[zone] & (main if has_bit(_LRIG_ZONES, zone) else ~main)
    for spot in iterate_bits(player.occupied):
        misplaced |= get_card_bit(player.units[spot].card) & ~_get_allowed_cards(player, spot)
    return not misplaced


@kernel
def _has_unique_spots(player: PlayerState, zone: ZoneId, allowed: SpotMask) -> bool:
    for slot in iterate_bits(player.zones[zone]):
        if zone == Zone.SEED and player.spot[slot] == Spot.LRIG:
            continue  # Any number of cards can be set aside.
        if not has_bit(allowed, player.spot[slot]):
            return False
        allowed ^= 1 << player.spot[slot]
    return True


@kernel
def _are_accessories_valid(pool: CardPool, player: PlayerState) -> bool:
    for spot in iterate_bits(player.occupied):
        unit = player.units[spot]
        capacity = pool.cards[player.definition_ids[get_slot(unit.card)]].max_accessories
        allowed_count = capacity if has_bit(SIGNI_SPOTS, spot) else 0
        if count_bits(unit.under & player.zones[Zone.ACCESSORY]) > allowed_count:
            return False
    return True


@kernel
def _are_lanes_valid(pool: CardPool, player: PlayerState) -> bool:
    return (
        _has_unique_spots(player, Zone.TRAP, ALL_LANES)
        and _has_unique_spots(player, Zone.SEED, ALL_LANES)
        and _has_unique_spots(player, Zone.ATTACHED, SIGNI_SPOTS)
        and _are_accessories_valid(pool, player)
        and _has_unique_spots(player, Zone.SOUL, SIGNI_SPOTS)
    )


@kernel
def _get_puppets(player: PlayerState) -> CardMask:
    cards = 0
    for spot in iterate_bits(player.occupied):
        unit = player.units[spot]
        cards |= get_card_bit(unit.card) if has_bit(unit.statuses, Status.PUPPET) else 0
    return cards


@kernel
def _are_extras_valid(player: PlayerState, lender: PlayerState) -> bool:
    lent = lender.zones[Zone.LENT]
    for slot in iterate_bits(_get_puppets(player)):
        original = get_slot(player.units[player.spot[slot]].original)
        if (
            not has_bit(lent, original)
            or lender.definition_ids[original] != player.definition_ids[slot]
        ):
            return False
        lent ^= 1 << original
    return not (lent or player.card_index.crafts & ~get_cards_in_zones(player, _CRAFT_ZONES))


@kernel
def get_deck_list_cards(player: PlayerState) -> CardMask:
    """Return the cards from the deck list of `player`, which are constant during a game."""
    extras = player.card_index.crafts | _get_puppets(player) | player.zones[Zone.OUTSIDE]
    return player.card_index.cards & ~extras


@kernel
def check_locations(game: State, pool: CardPool, owner: PlayerId) -> int:
    player = game.players[owner]
    if not _is_each_card_in_one_zone(player):
        return Fault.ZONE
    if not _are_piles_complete(player):
        return Fault.PILE
    if not _are_spots_consistent(player, owner):
        return Fault.FIELD
    if not _are_types_allowed(player):
        return Fault.WRONG_DECK
    if not _are_lanes_valid(pool, player):
        return Fault.LANE
    return Fault.NONE if _are_extras_valid(player, game.players[1 - owner]) else Fault.PUPPET
