"""Entering the field, subject to level, limit and limiting conditions."""

from ..abilities.continuous_effects import apply_continuous_effects
from ..abilities.event_matching import matches_event, set_event_context
from ..abilities.static_abilities import filter_prohibited, is_prohibited, query_abilities
from ..abilities.timed_effects import get_next_timestamp
from ..abilities.triggers import dispatch_event, queue_trigger
from ..abilities.unit_reset import reset_unit
from ..bytecode import STATUS_DEPENDENCY, CardSetRegister, Role
from ..card_tables import CardPool
from ..evaluation.expressions import evaluate_condition
from ..evaluation.selectors import set_context
from ..jit.bitset import count_bits, has_bit, iterate_bits
from ..jit.decorators import kernel
from ..jit.records import clear_record
from ..primitives.decisions import offer_range, open_decision, take_answer
from ..primitives.event_log import log_event
from ..primitives.frames import push_frame
from ..primitives.history import outdate_history
from ..primitives.use_limits import reset_turn_uses
from ..state import (
    SLOTS,
    PlayerState,
    State,
    get_card_bit,
    get_card_record,
    get_hosted_cards,
    get_owner,
    get_slot,
    get_spot,
    get_unit,
    get_zone,
)
from ..types import AbilityId, CardId, CardMask, PlayerId, SpotId, SpotMask
from ..vocabulary import (
    ALL_LANES,
    LANES,
    LRIG_SPOTS,
    MAX_LEVEL,
    NO_ABILITY,
    NO_CARD,
    NO_SPOT,
    SIGNI_SPOTS,
    AbilityKind,
    Action,
    CardType,
    Event,
    Prompt,
    Spot,
    Verb,
    Zone,
)
from .zones import can_leave, link_to_host, move_without_triggers, remove_from_field, set_zone


@kernel
def get_signi_spots(player: PlayerState) -> SpotMask:
    """Return the occupied lanes, and the Cheer Zone if it is occupied."""
    return player.occupied & SIGNI_SPOTS


@kernel
def get_signi_lanes(player: PlayerState) -> SpotMask:
    return player.occupied & ALL_LANES


@kernel
def get_empty_lanes(player: PlayerState) -> SpotMask:
    return ALL_LANES & ~player.occupied


@kernel
def _query_lanes(game: State, pool: CardPool, role: int, card: CardId, lanes: SpotMask) -> SpotMask:
    """Return the `lanes` for which the placement of `card` matches an ability with `role`.

    The qualifier is the lane, or `LANES` plus a marker on it. The other card is the facing SIGNI.
    """
    owner, matching = get_owner(card), 0
    for lane in iterate_bits(lanes):
        facing = game.players[1 - owner].units[lane].card
        for qualifier in iterate_bits(1 << lane | game.players[owner].markers[lane] << LANES):
            ability = query_abilities(
                game, pool, role, Event.WOULD_ENTER_LANE, owner, card, facing, qualifier
            )
            matching |= int(ability != NO_ABILITY) << lane
    return matching


@kernel
def filter_allowed_lanes(game: State, pool: CardPool, card: CardId, lanes: SpotMask) -> SpotMask:
    """Return the `lanes` in which no ability prohibits placing the SIGNI `card`."""
    if not has_bit(game.queried_events, Event.WOULD_ENTER_LANE):
        return lanes
    return lanes & ~_query_lanes(game, pool, Role.PROHIBITION, card, lanes)


@kernel
def restrict_lanes(game: State, pool: CardPool, card: CardId, lanes: SpotMask) -> SpotMask:
    """Return the allowed `lanes` for `card`, or if an ability requires any of them, only those."""
    if not has_bit(game.queried_events, Event.WOULD_ENTER_LANE):
        return lanes
    lanes = filter_allowed_lanes(game, pool, card, lanes)
    required = _query_lanes(game, pool, Role.REQUIREMENT, card, lanes)
    return required if required else lanes


@kernel
def get_open_lanes(game: State, pool: CardPool, card: CardId) -> SpotMask:
    """Return the empty lanes in which the SIGNI `card` may be placed."""
    return restrict_lanes(game, pool, card, get_empty_lanes(game.players[get_owner(card)]))


@kernel
def get_lrig_level(player: PlayerState) -> int:
    return player.units[Spot.LRIG].level * has_bit(player.occupied, Spot.LRIG)


@kernel
def get_total_level(player: PlayerState) -> int:
    total = 0
    for lane in range(LANES):
        total += player.units[lane].level * has_bit(player.occupied, lane)
    return total


@kernel
def get_allowed_signi(player: PlayerState, max_level: int) -> CardMask:
    """Return the SIGNI and Resonas up to `max_level` that the center LRIG allows on the field."""
    max_level = min(max_level, get_lrig_level(player), MAX_LEVEL)
    if max_level < 0:
        return 0
    signi = player.card_index.types[CardType.SIGNI] | player.card_index.types[CardType.RESONA]
    return signi & player.permitted & player.card_index.up_to_level[max_level]


@kernel
def get_replacing_signi(player: PlayerState, lanes: SpotMask) -> CardMask:
    """Return the SIGNI that level and limit would allow if the SIGNI in `lanes` left the field."""
    free_levels = player.limit - get_total_level(player)
    for lane in iterate_bits(lanes):
        free_levels += player.units[lane].level
    return get_allowed_signi(player, free_levels)


@kernel
def _meets_rise_condition(game: State, pool: CardPool, card: CardId, lanes: SpotMask) -> bool:
    owner, frame = get_owner(card), set_context(game, get_owner(card), card)
    bases = frame.registers[CardSetRegister.AFFECTED]
    bases[0] = bases[1] = 0
    for lane in iterate_bits(lanes):
        bases[owner] |= get_card_bit(game.players[owner].units[lane].card)
    is_met = evaluate_condition(game, pool, frame, get_card_record(game, pool, card).rise)
    bases[owner] = 0
    return is_met


@kernel
def _get_rise_bases(game: State, pool: CardPool, card: CardId, required: SpotMask) -> SpotMask:
    """Return the union of the sets of lanes, containing `required`, that `card` can rise on."""
    player, record = game.players[get_owner(card)], get_card_record(game, pool, card)
    if not record.rise_count:
        is_allowed = get_replacing_signi(player, 0) & get_card_bit(card) != 0
        is_allowed &= count_bits(get_signi_lanes(player)) < player.max_signi
        can_enter = is_allowed and _meets_rise_condition(game, pool, card, 0)
        return get_open_lanes(game, pool, card) if can_enter else 0
    bases = 0
    for lanes in range(1, ALL_LANES + 1):
        is_candidate = not (lanes & ~player.occupied or required & ~lanes)
        if (
            is_candidate
            and count_bits(lanes) == record.rise_count
            and get_replacing_signi(player, lanes) & get_card_bit(card)
            and _meets_rise_condition(game, pool, card, lanes)
        ):
            bases |= lanes
    return bases if required else filter_allowed_lanes(game, pool, card, bases)


@kernel
def get_summon_lanes(game: State, pool: CardPool, card: CardId) -> SpotMask:
    """Return the legal lanes for `card`, which must pass `filter_placeable`."""
    if game.players[get_owner(card)].card_index.rise_cards & get_card_bit(card):
        return _get_rise_bases(game, pool, card, 0)
    return get_open_lanes(game, pool, card)


@kernel
def offer_summon_lanes(game: State, pool: CardPool, card: CardId) -> None:
    """Have the owner of `card` choose its lane, or after that the second SIGNI of its Rise."""
    if game.rise_lane:
        first = 1 << game.rise_lane - 1
        open_decision(game, get_owner(card), Prompt.PICK, card)
        game.decision.verb = Verb.ATTACH
        offer_range(game, Action.MY_SPOT, _get_rise_bases(game, pool, card, first) & ~first)
    else:
        open_decision(game, get_owner(card), Prompt.LANE, card)
        offer_range(game, Action.MY_SPOT, get_summon_lanes(game, pool, card))


@kernel
def filter_enterable(game: State, pool: CardPool, owner: PlayerId, cards: CardMask) -> CardMask:
    """Return the subset of `cards` that no ability prohibits from entering the field."""
    for card in iterate_bits(cards, owner * SLOTS):
        if not can_leave(game, pool, card, Zone.FIELD):
            cards ^= get_card_bit(card)
    return filter_prohibited(game, pool, Event.ENTERS, owner, owner, cards)


@kernel
def filter_placeable(game: State, pool: CardPool, owner: PlayerId, cards: CardMask) -> CardMask:
    """Return the SIGNI in `cards`, in any zone, that `owner` can put onto the field now."""
    player, placeable = game.players[owner], 0
    for card in iterate_bits(cards & player.card_index.rise_cards, owner * SLOTS):
        placeable |= get_card_bit(card) if _get_rise_bases(game, pool, card, 0) else 0
    if get_empty_lanes(player) and count_bits(get_signi_lanes(player)) < player.max_signi:
        free_levels = player.limit - get_total_level(player)
        placeable |= cards & ~player.card_index.rise_cards & get_allowed_signi(player, free_levels)
    if not game.queried_events:
        return placeable
    for card in iterate_bits(placeable & ~player.card_index.rise_cards, owner * SLOTS):
        if not filter_allowed_lanes(game, pool, card, get_empty_lanes(player)):
            placeable ^= get_card_bit(card)
    return filter_enterable(game, pool, owner, placeable)


@kernel
def _cover_unit(game: State, pool: CardPool, arriving: CardId, spot: SpotId) -> None:
    """Put the unit in `spot` under the card `arriving`, and trash its attachments."""
    owner = get_owner(arriving)
    player = game.players[owner]
    unit = player.units[spot]
    card = unit.card
    if spot < LANES:
        dispatch_event(game, pool, Event.IS_RISEN_ON, owner, card, arriving, 0)
    remove_from_field(game, card, Zone.UNDER)
    for attached in iterate_bits(
        get_hosted_cards(player, spot) & ~player.zones[Zone.UNDER], owner * SLOTS
    ):
        move_without_triggers(game, attached, Zone.TRASH)
    if get_zone(game, card) == Zone.UNDER:
        link_to_host(game, card, spot, Zone.UNDER, True)


@kernel
def take_summon_lane(game: State, pool: CardPool, card: CardId) -> SpotId:
    """Apply the answer to `offer_summon_lanes`. Returns the lane, or NO_SPOT to ask again.

    The other SIGNI that `card` rises on are put under the one in that lane.
    """
    lane, base_count = (
        take_answer(game) - Action.MY_SPOT,
        get_card_record(game, pool, card).rise_count,
    )
    if base_count == 2 and not game.rise_lane:
        game.rise_lane = 1 + lane
        return NO_SPOT
    other_lanes = ALL_LANES ^ 1 << lane if base_count == LANES else 0
    if game.rise_lane:
        other_lanes, lane, game.rise_lane = 1 << lane, game.rise_lane - 1, 0
    owner = get_owner(card)
    for other_lane in iterate_bits(other_lanes):
        _cover_unit(game, pool, card, other_lane)
        unit = game.players[owner].units[other_lane]
        for covered in iterate_bits(unit.under, owner * SLOTS):
            link_to_host(game, covered, lane, Zone.UNDER, True)
        unit.under = 0
    return lane


@kernel
def occupy_spot(game: State, pool: CardPool, card: CardId, spot: SpotId) -> None:
    """Put `card` in `spot`, on top of any card there, without triggering abilities.

    A LRIG spot keeps its down and frozen state.
    """
    player = game.players[get_owner(card)]
    if has_bit(player.occupied, spot):
        _cover_unit(game, pool, card, spot)
    origin = get_zone(game, card)
    set_zone(game, card, Zone.FIELD)
    player.spot[get_slot(card)] = spot
    player.occupied |= 1 << spot
    unit = player.units[spot]
    under, was_down, was_frozen = unit.under, unit.down, unit.frozen
    clear_record(unit)
    unit.card, unit.origin, unit.under = card, origin, under
    if has_bit(LRIG_SPOTS, spot):
        unit.down, unit.frozen = was_down, was_frozen
    reset_turn_uses(game, pool, card)
    outdate_history(game, card)
    reset_unit(game, pool, player, spot)
    if has_bit(player.ability_spots[AbilityKind.CONST], spot):
        unit.timestamp = get_next_timestamp(game)
    unit.checked_level = unit.level
    game.needs_field_check = game.stale = True


@kernel
def enter_field(
    game: State, pool: CardPool, card: CardId, spot: SpotId, trigger_enter: bool
) -> None:
    """Put `card` onto the field, and queue its Enter abilities if `trigger_enter`."""
    occupy_spot(game, pool, card, spot)
    complete_entry(game, pool, card, trigger_enter)


@kernel
def _is_enter_triggered(game: State, pool: CardPool, ability: AbilityId, card: CardId) -> bool:
    """Return whether the condition and any event filter of the Enter `ability` of `card` hold."""
    set_event_context(game, get_owner(card), card, card, NO_CARD)
    if pool.abilities[ability].events:
        origin = get_unit(game, card).origin
        return matches_event(game, pool, ability, Event.ENTERS, get_owner(card), origin)
    return evaluate_condition(game, pool, game.scratch, pool.abilities[ability].condition)


@kernel
def complete_entry(game: State, pool: CardPool, card: CardId, trigger_enter: bool) -> None:
    """After `occupy_spot`, apply continuous effects and trigger abilities on `card` entering."""
    apply_continuous_effects(game, pool)
    owner, unit = get_owner(card), get_unit(game, card)
    unit.checked_level = unit.level
    if game.players[owner].card_index.rise_cards & get_card_bit(card):
        stacking = get_card_record(game, pool, card).play
        if stacking != NO_ABILITY:  # It puts the Rise's cards from other zones under `card`.
            push_frame(game, pool, stacking, owner, card)
    if has_bit(game.players[owner].ability_spots[AbilityKind.ENTER], get_spot(game, card)):
        trigger_enter &= not is_prohibited(
            game, pool, Event.WOULD_TRIGGER_ENTER, owner, card, NO_CARD, 0
        )
        for index in range(unit.ability_count):
            ability = pool.abilities[unit.abilities[index]]
            if (
                ability.kind == AbilityKind.ENTER
                and (trigger_enter or ability.is_unsuppressible)
                and _is_enter_triggered(game, pool, unit.abilities[index], card)
            ):
                if ability.precedes_spell and game.depth:
                    push_frame(game, pool, unit.abilities[index], owner, card)
                else:
                    queue_trigger(game, unit.abilities[index], owner, card)
    log_event(game, Event.ENTERS, owner, card, NO_CARD, NO_ABILITY)
    dispatch_event(game, pool, Event.ENTERS, owner, card, NO_CARD, unit.origin)


@kernel
def down_card(game: State, pool: CardPool, card: CardId) -> None:
    """Down `card`, which must be up."""
    get_unit(game, card).down = True
    game.stale |= has_bit(game.dependency_mask, STATUS_DEPENDENCY)
    dispatch_event(game, pool, Event.IS_DOWNED, game.cause, card, NO_CARD, game.step)


@kernel
def up_card(game: State, pool: CardPool, card: CardId) -> bool:
    """Up `card`, which must be down, unless that is prohibited. Returns whether it was upped."""
    if is_prohibited(game, pool, Event.IS_UPPED, game.cause, card, NO_CARD, game.step):
        return False
    get_unit(game, card).down = False
    dispatch_event(game, pool, Event.IS_UPPED, game.cause, card, NO_CARD, game.step)
    return True


@kernel
def is_resona(player: PlayerState, card: CardId) -> bool:
    return player.card_index.types[CardType.RESONA] & get_card_bit(card) != 0
