"""The LRIG zone: growing the center and the assists, and playing a Key."""

from ..abilities.limiting import update_permitted
from ..bytecode import Change
from ..card_tables import CardPool
from ..evaluation.identity import has_same_lrig_types, shares_lrig_type
from ..jit.bitset import has_bit, iterate_bits
from ..jit.decorators import kernel
from ..primitives.overrides import get_override_value
from ..state import MAX_LRIGS, SLOTS, State, get_card_record, get_owner, get_spot
from ..types import CardId, SpotId, SpotMask
from ..vocabulary import ASSIST_SPOTS, Counter, Spot, Zone
from .field import enter_field, get_lrig_level, occupy_spot
from .player_events import change_counter
from .zones import move_card, remove_from_field


@kernel
def is_lrig_type_ignored(game: State, card: CardId) -> bool:
    return get_override_value(game, card, Change.IGNORE_LRIG_TYPE, -1) >= 0


@kernel
def get_assist_spots(game: State, pool: CardPool, card: CardId, ignores_type: bool) -> SpotMask:
    """Return the spots of the assists that can grow into `card`.

    `card` must be one level above such an assist, and not above the center LRIG's level.
    """
    player, assist, spots = game.players[get_owner(card)], get_card_record(game, pool, card), 0
    for spot in iterate_bits(
        player.occupied & ASSIST_SPOTS if assist.level <= get_lrig_level(player) else 0
    ):
        current = get_card_record(game, pool, player.units[spot].card)
        if current.level + 1 == assist.level and (
            ignores_type or shares_lrig_type(current, assist)
        ):
            spots |= 1 << spot
    return spots


@kernel
def grow_lrig(game: State, pool: CardPool, card: CardId, spot: SpotId, trigger_enter: bool) -> None:
    """Stack `card` on the center LRIG or the assist in `spot`, and gain its coins."""
    player, lrig = game.players[get_owner(card)], get_card_record(game, pool, card)
    previous = get_card_record(game, pool, player.units[spot].card)
    change_counter(game, pool, get_owner(card), Counter.COINS, lrig.coins)
    enter_field(game, pool, card, spot, trigger_enter)
    if spot == Spot.LRIG and not has_same_lrig_types(lrig, previous):
        update_permitted(pool, player)


@kernel
def return_assist(game: State, pool: CardPool, card: CardId) -> bool:
    """Move `card` to the LRIG deck if it is an assist, and return whether it is.

    The card below it becomes the assist.
    """
    owner, spot = get_owner(card), get_spot(game, card)
    if not has_bit(ASSIST_SPOTS, spot):
        return False
    player = game.players[owner]
    remove_from_field(game, card, Zone.LRIG_DECK)
    game.needs_full_reset, top_slot = True, MAX_LRIGS
    for slot in iterate_bits(player.units[spot].under):
        if top_slot == MAX_LRIGS or player.stack_heights[slot] > player.stack_heights[top_slot]:
            top_slot = slot
    if top_slot != MAX_LRIGS:
        occupy_spot(game, pool, owner * SLOTS + top_slot, spot)
    return True


@kernel
def play_key(game: State, pool: CardPool, card: CardId) -> None:
    """Put the Key `card` onto the field, and move any previous Key to the LRIG trash."""
    player = game.players[get_owner(card)]
    if has_bit(player.occupied, Spot.KEY):
        move_card(game, pool, player.units[Spot.KEY].card, Zone.LRIG_TRASH)
    enter_field(game, pool, card, Spot.KEY, True)
