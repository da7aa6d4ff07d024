"""Vanishing SIGNI in battle, by an effect or at zero power.

A unit mask covers both players: its bit, the unit index, is `owner * SPOTS + spot`.
"""

from ..abilities.static_abilities import (
    apply_redirection,
    clear_replacements,
    is_prohibited,
)
from ..abilities.triggers import dispatch_event
from ..bytecode import CardSetRegister
from ..card_tables import CardPool
from ..jit.bitset import iterate_bits
from ..jit.decorators import kernel
from ..primitives.event_log import log_event
from ..primitives.frames import push_frame, store_cards
from ..state import (
    SLOTS,
    Frame,
    State,
    Unit,
    get_card_bit,
    get_owner,
    get_spot,
    get_zone,
)
from ..types import Bitmask, CardId, CardMask, PlayerId
from ..vocabulary import (
    NO_ABILITY,
    SIGNI_SPOTS,
    SPOTS,
    Event,
    RuleAbility,
    Vanishing,
    Zone,
)
from .replacements import list_departure_replacements
from .zones import can_leave, move_card, move_to_deck_bottom

_ZONE_BITS = 5
"""The width of one zone in an integer that packs a destination per vanished unit."""


@kernel
def get_unit_mask(game: State, owner: PlayerId, cards: CardMask) -> Bitmask:
    spots = 0
    for card in iterate_bits(cards & game.players[owner].zones[Zone.FIELD], owner * SLOTS):
        spots |= 1 << get_spot(game, card)
    return (spots & SIGNI_SPOTS) << owner * SPOTS


@kernel
def get_unit_at(game: State, unit_index: int) -> Unit:
    return game.players[unit_index // SPOTS].units[unit_index % SPOTS]


@kernel
def filter_vanishable(
    game: State, pool: CardPool, unit_mask: Bitmask, source: CardId, vanishing: int
) -> Bitmask:
    """Return the subset of `unit_mask` that no ability prohibits `source` from vanishing."""
    for unit_index in iterate_bits(unit_mask if game.queried_events else 0):
        owner, card = unit_index // SPOTS, get_unit_at(game, unit_index).card
        if not can_leave(game, pool, card, Zone.ENER) or is_prohibited(
            game, pool, Event.IS_VANISHED, owner, card, source, vanishing
        ):
            unit_mask ^= 1 << unit_index
    return unit_mask


@kernel
def store_units(game: State, frame: Frame, unit_mask: Bitmask) -> None:
    """Write the cards of `unit_mask` to the AFFECTED register of `frame`."""
    store_cards(frame, CardSetRegister.AFFECTED, 0, 0)
    for unit_index in iterate_bits(unit_mask):
        card = get_unit_at(game, unit_index).card
        frame.registers[CardSetRegister.AFFECTED][get_owner(card)] |= get_card_bit(card)


@kernel
def vanish_units(
    game: State, pool: CardPool, unit_mask: Bitmask, source: CardId, vanishing: int
) -> None:
    """Vanish `unit_mask` simultaneously, after prohibitions and replacements have applied."""
    destinations = shift = 0
    for unit_index in iterate_bits(unit_mask):
        owner, card = unit_index // SPOTS, get_unit_at(game, unit_index).card
        log_event(game, Event.IS_VANISHED, owner, card, source, NO_ABILITY)
        dispatch_event(game, pool, Event.IS_VANISHED, owner, card, source, vanishing)
        zone = get_unit_at(game, unit_index).chosen_zone - 1
        if zone < 0:
            zone = apply_redirection(
                game, pool, Event.IS_VANISHED, card, source, vanishing, Zone.ENER
            )
        destinations, shift = destinations | zone << shift, shift + _ZONE_BITS
    for unit_index in iterate_bits(unit_mask):
        card, zone = get_unit_at(game, unit_index).card, destinations & (1 << _ZONE_BITS) - 1
        destinations >>= _ZONE_BITS
        if move_card(game, pool, card, zone) and get_zone(game, card) == zone == Zone.DECK:
            move_to_deck_bottom(game, card)


@kernel
def start_replaceable_vanish(
    game: State, pool: CardPool, unit_mask: Bitmask, source: CardId, vanishing: int
) -> bool:
    """If a replacement applies to a vanish by the rules, push a frame for it and return True."""
    for unit_index in iterate_bits(unit_mask if game.queried_events else 0):
        card = get_unit_at(game, unit_index).card
        if list_departure_replacements(game, pool, card, source, vanishing, Zone.ENER):
            clear_replacements(game)
            is_battle = vanishing == Vanishing.IN_BATTLE
            ability = RuleAbility.BATTLE_VANISH if is_battle else RuleAbility.ZERO_POWER_VANISH
            store_units(game, push_frame(game, pool, ability, game.turn_player, source), unit_mask)
            return True
    return False
