"""Moving cards between zones."""

from ..abilities.static_abilities import apply_redirection, is_prohibited
from ..abilities.timed_effects import clear_attacker, end_card_effects
from ..abilities.triggers import detach_references, dispatch_event, dispatch_off_field
from ..bytecode import CardSetRegister
from ..card_tables import CardPool
from ..jit.bitset import count_bits, has_bit, iterate_bits
from ..jit.decorators import kernel
from ..primitives.chance import resolve_charm
from ..primitives.counters import increment_counter
from ..primitives.event_log import log_move
from ..primitives.history import record_departure
from ..primitives.visibility import find_pile_index, get_moving_top_card, update_knowledge
from ..state import (
    MAX_LRIGS,
    SLOTS,
    PlayerState,
    State,
    clear_cause,
    get_card_bit,
    get_hosted_cards,
    get_owner,
    get_slot,
    get_spot,
    get_unit,
    get_zone,
    is_silenced,
    set_cause,
)
from ..types import CardId, CardMask, PlayerId, Slot, SpotId, ZoneId
from ..vocabulary import (
    FIRST_PUBLIC_ZONE,
    LANES,
    LRIG_SPOTS,
    NO_CARD,
    NO_SPOT,
    AbilityKind,
    CardType,
    Counter,
    Event,
    Marker,
    Status,
    Zone,
)

HOSTED_ZONES = 1 << Zone.UNDER | 1 << Zone.ATTACHED | 1 << Zone.ACCESSORY | 1 << Zone.SOUL
_FOLLOWED_ORIGINS = 1 << Zone.FIELD | 1 << Zone.CHECK | 1 << Zone.LRIG_DECK
"""A trigger can follow its card out of these zones, but no further."""

_CRAFT_HOSTED_ZONES = 1 << Zone.UNDER | 1 << Zone.ACCESSORY
_MAIN_DECK_ZONES = 1 << Zone.DECK | 1 << Zone.LIFE | 1 << Zone.HAND | 1 << Zone.ENER
_MAIN_DECK_ZONES |= 1 << Zone.TRASH


@kernel
def move_to_pile_top(player: PlayerState, slot: Slot) -> None:
    """Move the card in `slot` to the top of its pile, the deck or the Life Cloth."""
    pile, top = player.piles[player.zone[slot]], count_bits(player.zones[player.zone[slot]]) - 1
    for index in range(find_pile_index(player, slot), top):
        pile[index] = pile[index + 1]
    pile[top] = slot


@kernel
def set_zone(game: State, card: CardId, zone: ZoneId) -> None:
    """Put `card` in `zone`, on top if it is a pile, without logging or dispatching an event."""
    player = game.players[get_owner(card)]
    slot = get_slot(card)
    origin = player.zone[slot]
    if origin < FIRST_PUBLIC_ZONE or zone < FIRST_PUBLIC_ZONE:
        update_knowledge(game, card, origin, zone)
    if origin <= Zone.LIFE:
        move_to_pile_top(player, slot)
    elif origin == Zone.SEED and player.spot[slot] < LANES:
        player.markers[player.spot[slot]] &= ~(1 << Marker.MAGIC_BOX)
    elif has_bit(HOSTED_ZONES, origin):
        game.stale |= origin == Zone.SOUL
        game.needs_full_reset |= origin == Zone.SOUL
        player.units[player.spot[slot]].under &= ~(1 << slot)
    player.zones[origin] ^= 1 << slot
    if zone <= Zone.LIFE:
        player.piles[zone][count_bits(player.zones[zone])] = slot
    player.zones[zone] |= 1 << slot
    player.zone[slot] = zone
    game.stale |= game.dependency_mask & (1 << origin | 1 << zone) != 0
    end_card_effects(game, card)
    if (game.trigger_count or game.depth > 1) and not has_bit(_FOLLOWED_ORIGINS, origin):
        detach_references(game, card)


@kernel
def vacate_spot(game: State, card: CardId) -> None:
    """Empty the spot of `card`, and remove it from outer frames' registers: it is a new object."""
    player = game.players[get_owner(card)]
    spot = get_spot(game, card)
    player.units[spot].card = NO_CARD
    game.stale = True
    player.occupied &= ~(1 << spot)
    for kind in range(AbilityKind.BURST):
        player.ability_spots[kind] &= ~(1 << spot)
    for depth in range(game.depth - 1):
        for register in range(CardSetRegister.THIS):
            game.frames[depth].registers[register][get_owner(card)] &= ~get_card_bit(card)
    if game.attack.attacker == card:
        clear_attacker(game)


@kernel
def can_leave(game: State, pool: CardPool, card: CardId, zone: ZoneId) -> bool:
    """Return whether no ability prohibits the move of `card` from its zone to `zone`."""
    return not is_prohibited(game, pool, Event.LEAVES, get_owner(card), card, NO_CARD, zone)


@kernel
def _redirect_move(game: State, pool: CardPool, card: CardId, zone: ZoneId) -> ZoneId:
    """Return the zone that `card` goes to instead of `zone`, or else `zone`."""
    if get_zone(game, card) == Zone.FIELD and get_unit(game, card).chosen_zone:
        return get_unit(game, card).chosen_zone - 1
    return apply_redirection(game, pool, Event.LEAVES, card, NO_CARD, zone, zone)


@kernel
def _resolve_destination(game: State, card: CardId, zone: ZoneId) -> ZoneId:
    """Redirect `zone` so that LRIG deck cards, main deck cards and Crafts never mix."""
    card_index = game.players[get_owner(card)].card_index
    types = card_index.types
    if card_index.crafts & get_card_bit(card):
        return zone if has_bit(_CRAFT_HOSTED_ZONES, zone) else Zone.OUTSIDE
    is_main_deck_card = (types[CardType.SIGNI] | types[CardType.SPELL]) & get_card_bit(card)
    if is_main_deck_card and (zone == Zone.LRIG_TRASH or zone == Zone.LRIG_DECK):
        return Zone.TRASH  # An effect can make a SIGNI count as a Resona.
    if is_main_deck_card or zone == Zone.LRIG_TRASH or zone == Zone.EXCLUDED:
        return zone
    if types[CardType.RESONA] & get_card_bit(card):
        return zone if zone == Zone.UNDER else Zone.LRIG_DECK
    if not has_bit(_MAIN_DECK_ZONES, zone):
        return zone
    return Zone.EXCLUDED if types[CardType.PIECE] & get_card_bit(card) else Zone.LRIG_TRASH


@kernel
def move_without_triggers(game: State, card: CardId, zone: ZoneId) -> None:
    """Move and log `card`, which must not be on the field, without triggering abilities."""
    zone = _resolve_destination(game, card, zone)
    log_move(game, Event.MOVES, card, zone)
    set_zone(game, card, zone)


@kernel
def remove_from_field(game: State, card: CardId, zone: ZoneId) -> CardMask:
    """Move `card` off the field, and return its hosted cards, which stay.

    A puppet goes to its owner's trash.
    """
    unit = get_unit(game, card)
    resolve_charm(game, get_owner(card), get_spot(game, card))
    hosted_cards = get_hosted_cards(game.players[get_owner(card)], get_spot(game, card))
    record_departure(game, card)
    unit.chosen_zone = 0
    vacate_spot(game, card)
    if has_bit(unit.statuses, Status.PUPPET):
        set_zone(game, card, Zone.OUTSIDE)
        move_without_triggers(game, unit.original, Zone.TRASH)
    else:
        move_without_triggers(game, card, zone)
    return hosted_cards


@kernel
def _record_arrival(
    game: State, pool: CardPool, card: CardId, origin: ZoneId, zone: ZoneId, has_abilities: bool
) -> None:
    if origin == Zone.HAND and zone == Zone.TRASH:
        increment_counter(game.players[get_owner(card)], Counter.DISCARDS_THIS_TURN)
    elif origin == Zone.DECK and zone == Zone.ENER:
        increment_counter(game.players[get_owner(card)], Counter.CHARGES_THIS_TURN)
    dispatch_off_field(game, pool, Event.MOVES, card, origin, has_abilities)


@kernel
def move_card(game: State, pool: CardPool, card: CardId, destination: ZoneId) -> bool:
    """Move `card` to its owner's `destination`, which must not be the field.

    Returns whether it moved. A redirection can send it to another zone.
    """
    return move_card_to_host(game, pool, card, destination, NO_SPOT)


@kernel
def _trash_hosted_cards(game: State, pool: CardPool, owner: PlayerId, cards: CardMask) -> None:
    """Trash `cards` by the rules, since their host has left the field."""
    cause_code, cause_source = game.cause_code + 0, game.cause_source + 0
    clear_cause(game)
    for card in iterate_bits(cards, owner * SLOTS):
        origin = get_zone(game, card)
        move_without_triggers(game, card, Zone.TRASH)
        dispatch_off_field(game, pool, Event.MOVES, card, origin, True)
    set_cause(game, cause_code >> 1, cause_code & 1, cause_source)


@kernel
def move_card_to_host(
    game: State, pool: CardPool, card: CardId, destination: ZoneId, host_spot: SpotId
) -> bool:
    """Like `move_card`, and link `card` to `host_spot`, unless that is NO_SPOT, as it arrives."""
    owner, origin = get_owner(card), get_zone(game, card)
    is_lrig = origin == Zone.FIELD and has_bit(LRIG_SPOTS, get_spot(game, card))
    is_queried = has_bit(game.queried_events, Event.LEAVES)
    if is_lrig or (is_queried and not can_leave(game, pool, card, destination)):
        if origin == Zone.FIELD:
            get_unit(game, card).chosen_zone = 0
        return False
    zone = _redirect_move(game, pool, card, destination) if is_queried else destination
    hosted_cards, has_abilities = 0, True
    if origin != Zone.FIELD:
        move_without_triggers(game, card, zone)
    else:
        has_abilities = not is_silenced(game, card)
        dispatch_event(game, pool, Event.LEAVES, owner, card, NO_CARD, zone)
        if card == game.attack.attacker:
            dispatch_event(game, pool, Event.ATTACK_ENDS, owner, card, NO_CARD, 0)
        hosted_cards = remove_from_field(game, card, zone)
    if zone != destination and get_zone(game, card) == Zone.DECK:
        move_to_deck_bottom(game, card)
    if host_spot != NO_SPOT and get_zone(game, card) == destination:
        link_to_host(game, card, host_spot, destination, False)
    _record_arrival(game, pool, card, origin, zone, has_abilities)
    if hosted_cards:
        _trash_hosted_cards(game, pool, owner, hosted_cards)
    return True


@kernel
def _can_move_top_card(
    game: State, pool: CardPool, owner: PlayerId, pile: ZoneId, zone: ZoneId
) -> bool:
    """Return whether the top of `pile` can move to `zone`. No filter depends on its identity."""
    player = game.players[owner]
    card = owner * SLOTS + player.piles[pile][count_bits(player.zones[pile]) - 1]
    is_draw = pile == Zone.DECK and zone == Zone.HAND
    return can_leave(game, pool, card, zone) and not (
        is_draw and is_prohibited(game, pool, Event.DRAWS, owner, NO_CARD, NO_CARD, 0)
    )


@kernel
def move_top_cards(
    game: State, pool: CardPool, owner: PlayerId, pile: ZoneId, count: int, destination: ZoneId
) -> CardMask:
    """Move up to `count` cards from the top of `pile`, as a draw does. Returns them."""
    moved = 0
    for _ in range(min(count, count_bits(game.players[owner].zones[pile]))):
        if game.queried_events and not _can_move_top_card(game, pool, owner, pile, destination):
            break
        card = get_moving_top_card(game, owner, pile, destination)
        zone = _redirect_move(game, pool, card, destination) if game.queried_events else destination
        is_draw = pile == Zone.DECK and zone == Zone.HAND
        log_move(game, Event.DRAWS if is_draw else Event.MOVES, card, zone)
        set_zone(game, card, zone)
        if zone != destination and zone == Zone.DECK:
            move_to_deck_bottom(game, card)
        _record_arrival(game, pool, card, pile, zone, True)
        if is_draw:
            dispatch_event(game, pool, Event.DRAWS, owner, NO_CARD, NO_CARD, 0)
        moved |= get_card_bit(card)
    return moved


@kernel
def insert_top_card(player: PlayerState, depth: int) -> None:
    """Move the top card of the deck below the next `depth` cards, or as many as there are."""
    deck, top_index = player.piles[Zone.DECK], count_bits(player.zones[Zone.DECK]) - 1
    for index in range(top_index, max(top_index - depth, 0), -1):
        deck[index], deck[index - 1] = deck[index - 1], deck[index]


@kernel
def move_to_deck_bottom(game: State, card: CardId) -> None:
    """Move `card`, which must be in the deck, to its bottom."""
    player = game.players[get_owner(card)]
    deck = player.piles[Zone.DECK]
    for index in range(find_pile_index(player, get_slot(card)), 0, -1):
        deck[index] = deck[index - 1]
    deck[0] = get_slot(card)


@kernel
def link_to_host(game: State, card: CardId, spot: SpotId, zone: ZoneId, on_top: bool) -> None:
    """Link `card`, which is already in `zone` of HOSTED_ZONES, to the unit in `spot`."""
    player, slot = game.players[get_owner(card)], get_slot(card)
    unit = player.units[spot]
    player.spot[slot] = spot
    game.stale = True
    game.needs_full_reset |= zone == Zone.SOUL
    if zone == Zone.ATTACHED:
        return
    if has_bit(LRIG_SPOTS, spot) and slot < MAX_LRIGS:
        height = 0
        for other in iterate_bits(unit.under & (1 << MAX_LRIGS) - 1):
            other_height = player.stack_heights[other]
            height = max(height, other_height + 1) if on_top else min(height, other_height - 1)
        player.stack_heights[slot] = height
    unit.under |= get_card_bit(card)
