"""Rule processing: the state-based checks that run between effects, before triggers resolve."""

from ..abilities.static_abilities import is_prohibited
from ..abilities.triggers import dispatch_event, emit_event
from ..card_tables import CardPool
from ..jit.bitset import count_bits, has_bit, iterate_bits
from ..jit.decorators import kernel
from ..primitives.decisions import (
    get_chosen_card,
    is_answered,
    offer_action,
    offer_range,
    open_decision,
    take_answer,
)
from ..primitives.visibility import shuffle_deck
from ..state import SLOTS, PlayerState, State, get_card_bit
from ..types import Bitmask, PlayerId, SpotMask
from ..vocabulary import (
    ALL_LANES,
    NO_CARD,
    SIGNI_SPOTS,
    SPOTS,
    AbilityKind,
    Action,
    Event,
    Prompt,
    Spot,
    Vanishing,
    Verb,
    Zone,
)
from .field import get_lrig_level, get_signi_lanes, get_total_level
from .player_events import pay_for_refresh
from .replacements import move_by_rule
from .turn import abort_turn
from .vanish import (
    filter_vanishable,
    get_unit_at,
    start_replaceable_vanish,
    vanish_units,
)
from .zones import move_card, move_top_cards, set_zone

MAX_REFRESHES_PER_TURN = 2
_SIGNI_UNIT_MASK = SIGNI_SPOTS | SIGNI_SPOTS << SPOTS


@kernel
def _offer_trash_first(game: State, pool: CardPool, unit_mask: Bitmask) -> bool:
    """Let an owner trash a SIGNI of `unit_mask` that another rule would also trash.

    Returns False if no player has that choice, or all have declined it.
    """
    for owner in (game.turn_player ^ 0, game.turn_player ^ 1):
        player, spots = game.players[owner], 0
        for spot in iterate_bits(unit_mask >> owner * SPOTS & SIGNI_SPOTS):
            unit = player.units[spot]
            is_permitted = player.permitted & get_card_bit(unit.card) != 0
            spots |= int(unit.level > get_lrig_level(player) or not is_permitted) << spot
        if not spots or has_bit(game.declined_trash_mask, owner):
            continue
        if not is_answered(game):
            open_decision(game, owner, Prompt.OVER_LIMIT, NO_CARD)
            game.decision.verb = Verb.TRASH
            offer_action(game, Action.PASS)
            offer_range(game, Action.MY_SPOT, spots)
            return True
        card = get_chosen_card(game, take_answer(game))
        if card != NO_CARD:
            move_by_rule(game, pool, owner, get_card_bit(card), Zone.TRASH)
            game.declined_trash_mask = 0
            return True
        game.declined_trash_mask |= 1 << owner
    game.declined_trash_mask = 0
    return False


@kernel
def _vanish_zero_power(game: State, pool: CardPool) -> bool:
    unit_mask = candidates = 0
    for unit_index in iterate_bits(_SIGNI_UNIT_MASK):
        candidates |= (
            int(
                (get_unit_at(game, unit_index).power <= 0)
                | get_unit_at(game, unit_index).has_no_power
            )
            << unit_index
        )
    for unit_index in iterate_bits(
        candidates & (game.players[0].occupied | game.players[1].occupied << SPOTS)
    ):
        unit = get_unit_at(game, unit_index)
        if unit.power <= 0 and not unit.has_no_power:
            dispatch_event(
                game, pool, Event.LOSES_ALL_POWER, unit_index // SPOTS, unit.card, NO_CARD, 0
            )
        unit.has_no_power = unit.power <= 0
        unit_mask |= int(unit.has_no_power) << unit_index
    vanishing = Vanishing.FOR_WANT_OF_POWER
    unit_mask = filter_vanishable(game, pool, unit_mask, NO_CARD, vanishing)
    if not unit_mask:
        return False
    if not (
        _offer_trash_first(game, pool, unit_mask)
        or start_replaceable_vanish(game, pool, unit_mask, NO_CARD, vanishing)
    ):
        vanish_units(game, pool, unit_mask, NO_CARD, vanishing)
    return True


@kernel
def get_over_limit_lanes(player: PlayerState) -> SpotMask:
    """Return the spots to trash from: above the LRIG's level, else level just changed, else any."""
    too_high = changed = 0
    for spot in iterate_bits(SIGNI_SPOTS):
        unit = player.units[spot]
        too_high |= int(unit.level > get_lrig_level(player)) << spot
        changed |= int(unit.level != unit.checked_level) << spot & ALL_LANES
    too_high, changed = too_high & player.occupied, changed & player.occupied
    if too_high:
        return too_high
    if get_total_level(player) > player.limit:
        return changed if changed else get_signi_lanes(player)
    has_too_many = count_bits(get_signi_lanes(player)) > player.max_signi
    return get_signi_lanes(player) if has_too_many else 0


@kernel
def _trash_over_limit(game: State, pool: CardPool, owner: PlayerId) -> bool:
    lanes = get_over_limit_lanes(game.players[owner])
    if not lanes:
        return False
    if is_answered(game):
        card = get_chosen_card(game, take_answer(game))
        move_by_rule(game, pool, owner, get_card_bit(card), Zone.TRASH)
    else:
        open_decision(game, owner, Prompt.OVER_LIMIT, NO_CARD)
        game.decision.verb = Verb.TRASH
        offer_range(game, Action.MY_SPOT, lanes)
    return True


@kernel
def _trash_not_permitted(game: State, pool: CardPool, owner: PlayerId) -> bool:
    player = game.players[owner]
    if not player.zones[Zone.FIELD] & ~player.permitted:
        return False
    cards = 0
    for spot in iterate_bits(player.occupied & (SIGNI_SPOTS | 1 << Spot.KEY)):
        if not player.permitted & get_card_bit(player.units[spot].card):
            cards |= get_card_bit(player.units[spot].card)
    move_by_rule(game, pool, owner, cards, Zone.TRASH)
    return cards != 0


@kernel
def _check_field(game: State, pool: CardPool) -> bool:
    if _vanish_zero_power(game, pool):
        return True
    for owner in (game.turn_player ^ 0, game.turn_player ^ 1):
        if _trash_over_limit(game, pool, owner):
            return True
    for owner in range(2):
        if _trash_not_permitted(game, pool, owner):
            return True
    for owner in range(2):
        player = game.players[owner]
        for lane in iterate_bits(ALL_LANES):
            player.units[lane].checked_level = player.units[lane].level
    game.needs_field_check = False
    return False


@kernel
def _charge_crushed(game: State, pool: CardPool, owner: PlayerId) -> bool:
    """Move crushed Life Cloth to the ener zone, unless its Life Burst is still queued."""
    player = game.players[owner]
    resolved = player.crushed
    for index in range(game.trigger_count):
        trigger = game.triggers[index]
        is_burst = pool.abilities[trigger.ability].kind == AbilityKind.BURST
        if is_burst and trigger.controller == owner:
            resolved &= ~get_card_bit(trigger.source)
    player.crushed ^= resolved
    for card in iterate_bits(resolved & player.zones[Zone.CHECK], owner * SLOTS):
        is_recycled = player.recycled & get_card_bit(card) != 0
        move_card(game, pool, card, Zone.TRASH if is_recycled else Zone.ENER)
        move_top_cards(game, pool, owner, Zone.DECK, int(is_recycled), Zone.LIFE)
    player.recycled &= ~resolved
    return resolved != 0


@kernel
def _refresh_deck(game: State, pool: CardPool, owner: PlayerId) -> None:
    player = game.players[owner]
    for card in iterate_bits(player.zones[Zone.TRASH], owner * SLOTS):
        set_zone(game, card, Zone.DECK)
    shuffle_deck(game, owner)
    dispatch_event(game, pool, Event.SHUFFLES, owner, NO_CARD, NO_CARD, 0)
    pay_for_refresh(game, pool, owner)
    emit_event(game, pool, Event.REFRESHES, owner, NO_CARD, NO_CARD)
    if owner == game.turn_player:
        player.refreshes += 1
        if player.refreshes == MAX_REFRESHES_PER_TURN:
            abort_turn(game, pool)


@kernel
def process_rules(game: State, pool: CardPool) -> bool:
    """Apply the first applicable rule. Returns whether one applied."""
    if game.needs_field_check and _check_field(game, pool):
        return True
    for owner in range(2):
        if game.players[owner].crushed and _charge_crushed(game, pool, owner):
            return True
    for owner in (game.turn_player ^ 0, game.turn_player ^ 1):
        zones = game.players[owner].zones
        if (
            not zones[Zone.DECK]
            and zones[Zone.TRASH]
            and not is_prohibited(game, pool, Event.REFRESHES, owner, NO_CARD, NO_CARD, 0)
        ):
            _refresh_deck(game, pool, owner)
            return True
    return False
