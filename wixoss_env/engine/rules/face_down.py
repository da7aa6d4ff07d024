"""Turning a card over within its lane. It neither enters nor leaves the field."""

from ..abilities.continuous_effects import apply_continuous_effects
from ..abilities.triggers import dispatch_event
from ..card_tables import CardPool
from ..jit.bitset import has_bit, iterate_bits
from ..jit.decorators import kernel
from ..primitives.chance import record_placeholder_use, resolve_charm
from ..primitives.event_log import log_move
from ..primitives.visibility import reveal_card
from ..state import (
    SLOTS,
    State,
    get_card_bit,
    get_card_record,
    get_face_down_cards,
    get_hosted_cards,
    get_owner,
    get_spot,
    get_unit,
    get_zone,
)
from ..types import CardId, PlayerId, ZoneId
from ..vocabulary import LANES, NO_CARD, CardType, Event, Marker, Status, Zone
from .field import occupy_spot
from .zones import move_card, move_without_triggers, set_zone, vacate_spot


@kernel
def turn_face_down(game: State, pool: CardPool, card: CardId, zone: ZoneId) -> None:
    """Put the SIGNI `card` into `zone`, FACE_DOWN or TRAP, in its lane. Trash its hosted cards.

    A card that cannot exist in `zone` leaves the field.
    """
    owner, lane = get_owner(card), get_spot(game, card)
    player = game.players[owner]
    if lane >= LANES:
        return
    main_deck_signi = player.card_index.types[CardType.SIGNI] & ~player.card_index.crafts
    is_puppet = has_bit(get_unit(game, card).statuses, Status.PUPPET)
    if is_puppet or (zone == Zone.TRAP and not main_deck_signi & get_card_bit(card)):
        move_card(game, pool, card, Zone.TRASH)
        return
    resolve_charm(game, owner, lane)
    trashed = get_hosted_cards(player, lane)
    if zone == Zone.TRAP:
        record_placeholder_use(game, owner, get_face_down_cards(player, zone, lane))
        trashed |= get_face_down_cards(player, zone, lane)
    vacate_spot(game, card)
    log_move(game, Event.MOVES, card, zone)
    set_zone(game, card, zone)
    for trashed_card in iterate_bits(trashed, owner * SLOTS):
        move_without_triggers(game, trashed_card, Zone.TRASH)


@kernel
def is_magic_box(game: State, card: CardId) -> bool:
    if get_zone(game, card) != Zone.SEED or get_spot(game, card) >= LANES:
        return False
    return has_bit(game.players[get_owner(card)].markers[get_spot(game, card)], Marker.MAGIC_BOX)


@kernel
def dispatch_box_opening(game: State, pool: CardPool, owner: PlayerId) -> None:
    """Dispatch that a Magic Box of `owner` is turned face up."""
    dispatch_event(game, pool, Event.BLOOMS, owner, NO_CARD, NO_CARD, Marker.MAGIC_BOX)


@kernel
def turn_face_up(game: State, pool: CardPool, card: CardId) -> None:
    """Make the face-down `card`, whose lane must have no SIGNI, a SIGNI; or else trash it.

    A Seed blooms. Rule processing checks level and limit later.
    """
    owner, lane = get_owner(card), get_spot(game, card)
    is_box = is_magic_box(game, card)
    is_seed = get_zone(game, card) == Zone.SEED and not is_box
    record_placeholder_use(game, owner, get_card_bit(card))
    reveal_card(game, card)
    if is_box:
        dispatch_box_opening(game, pool, owner)
    if get_card_record(game, pool, card).type == CardType.SPELL:
        move_without_triggers(game, card, Zone.TRASH)
        return
    log_move(game, Event.MOVES, card, Zone.FIELD)
    occupy_spot(game, pool, card, lane)
    apply_continuous_effects(game, pool)
    if is_seed:
        dispatch_event(game, pool, Event.BLOOMS, owner, card, NO_CARD, 0)
