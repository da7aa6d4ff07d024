"""Application of continuous effects: Const abilities and timed effects."""

from ..bytecode import (
    ANY_ZONE_CHANGES,
    EARLY_LAYERS,
    GAINING_CHANGES,
    PHASE_DEPENDENCY,
    Change,
    Instruction,
    InstructionFlag,
    Layer,
    Tracking,
    get_layer,
)
from ..card_tables import CardPool
from ..evaluation.expressions import evaluate_amount, evaluate_condition
from ..evaluation.selection import select
from ..evaluation.selectors import (
    filter_cards,
    matches_player,
    read_registers,
    resolve_player,
    set_context,
    set_timed_context,
)
from ..jit.bitset import find_lowest_bit, has_bit, iterate_bits
from ..jit.decorators import kernel
from ..primitives.event_log import trace_ability
from ..primitives.overrides import clear_overrides
from ..state import (
    SLOTS,
    PlayerState,
    State,
    TimedEffect,
    get_card_record,
    get_cards_in_zones,
    get_zone,
    is_silenced,
)
from ..types import AbilityId, Bitmask, CardId, PlayerId
from ..vocabulary import (
    ALL_SPOTS,
    HIDDEN_ZONES,
    NO_CARD,
    SIGNI_SPOTS,
    AbilityKind,
    Event,
    Rule,
    Spot,
    Verb,
    Zone,
)
from .borrowing import borrow_from
from .changes import (
    change_card,
    change_player,
    get_card_value,
    is_change_prohibited,
    is_lost,
    override_cards,
    override_definitions,
)
from .colors import restore_colors
from .event_matching import is_active_in_zone
from .immunity import can_change_power, is_unaffected, scale_power_change
from .keyword_gains import dispatch_keyword_gains, get_tracked_keywords
from .limiting import update_permitted
from .static_abilities import filter_prohibited, is_prohibited
from .timed_effects import (
    MAX_TIMESTAMP,
    date_zone_abilities,
    end_step_effects,
    get_zone_timestamp,
    is_active,
    is_active_ability,
    remove_ended_effects,
    subscribe_ability,
)
from .triggers import dispatch_conditions
from .unit_reset import reset_rules, reset_unit

_ANY_TIME = -1
_ORDERED_LAYERS = 1 << Layer.LOSS | 1 << Layer.IDENTITY | 1 << Layer.BASE_POWER
_ORDERED_LAYERS |= 1 << Layer.BASE_LEVEL
"""The layers whose result depends on the order of their changes."""
_DATED_LAYERS = _ORDERED_LAYERS | 1 << Layer.EARLY_GAIN | 1 << Layer.GAIN
"""The layers in which the timestamp of a Const matters; a gain holds if it follows a loss."""


@kernel
def _is_affected(
    game: State, pool: CardPool, instruction: Instruction, card: CardId, timestamp: int
) -> bool:
    """Return whether `instruction`, of a Const with `timestamp`, applies to `card`."""
    controller, source = game.scratch.origin.controller, game.scratch.origin.source
    if get_zone(game, card) != Zone.FIELD:
        return has_bit(ANY_ZONE_CHANGES, instruction.mode)
    is_grant = instruction.mode == Change.ABILITY or instruction.verb == Verb.GRANT
    is_own_gain = card == source and is_silenced(game, card)  # By a Const gained after the loss.
    if is_grant and not is_own_gain and is_lost(game, card, timestamp):
        return False
    return not (
        is_unaffected(game, pool, card, controller, source)
        or is_change_prohibited(game, pool, card, instruction.mode, controller, source)
    )


@kernel
def _override_hidden_cards(
    game: State, pool: CardPool, instruction: Instruction, owner: PlayerId, value: int
) -> None:
    """Apply `instruction` to the matching cards of all hidden zones, for while in its own zones.

    The result is the same for every arrangement of the hidden cards, and inspects none of them.
    """
    frame, selector = game.scratch, instruction.cards
    game.dependency_mask |= HIDDEN_ZONES
    cards = get_cards_in_zones(game.players[owner], HIDDEN_ZONES)
    if selector.registers:
        cards &= read_registers(game, frame, selector.registers, owner)
    if matches_player(frame, selector.owners, owner):
        was_scripted, game.script.active = bool(game.script.active), False
        cards = filter_cards(game, pool, frame, selector, owner, cards)
        game.script.active = was_scripted
        override_cards(game, owner, cards, selector.zones, instruction.mode, value)


@kernel
def _apply_instruction(
    game: State, pool: CardPool, instruction: Instruction, timestamp: int
) -> bool:
    """Apply one change of a Const, and return whether it applies to any card or player."""
    frame, change, applied = game.scratch, instruction.mode, False
    controller, source = frame.origin.controller, frame.origin.source
    value = evaluate_amount(game, pool, frame, instruction.terms)
    if change >= Change.BASE_LIMIT:
        change_player(game, pool, resolve_player(frame, instruction.who), change, value)
        return True
    for owner in range(2):
        cards = select(game, pool, frame, instruction.cards, owner)
        if has_bit(instruction.flag_mask, InstructionFlag.IN_HIDDEN_ZONES):
            _override_hidden_cards(game, pool, instruction, owner, value)
            applied |= cards != 0
            cards &= ~get_cards_in_zones(game.players[owner], HIDDEN_ZONES)
        for card in iterate_bits(cards, owner * SLOTS):
            if change >= Change.BORROW_ABILITIES:
                borrow_from(game, pool, instruction, card, value)
                applied = True
            elif _is_affected(game, pool, instruction, card, timestamp):
                scaled_value = value
                if change == Change.POWER:
                    value = get_card_value(game, pool, frame, instruction, card, value)
                    scaled_value = scale_power_change(
                        game, pool, card, value, controller, source, True
                    )
                    scaled_value *= can_change_power(
                        game, pool, card, scaled_value, controller, True
                    )
                change_card(game, pool, card, change, scaled_value, timestamp)
                applied = True
    return applied


@kernel
def _apply_const(
    game: State, pool: CardPool, ability_id: AbilityId, layer: int, timestamp: int
) -> None:
    """Apply `layer` of the Const `ability_id`, whose context must be in `game.scratch`."""
    ability = pool.abilities[ability_id]
    game.dependency_mask |= ability.dependency_mask
    if evaluate_condition(game, pool, game.scratch, ability.condition):
        for address in range(ability.code.start, ability.code.stop):
            instruction = pool.code[address]
            if instruction.layer == layer and _apply_instruction(
                game, pool, instruction, timestamp
            ):
                trace_ability(game, ability_id)


@kernel
def _apply_card_consts(game: State, pool: CardPool, owner: PlayerId, layer: int, time: int) -> None:
    """Apply `layer` of the Consts of the cards of `owner` whose timestamp is `time`."""
    player = game.players[owner]
    for spot in iterate_bits(player.ability_spots[AbilityKind.CONST]):
        unit = player.units[spot]
        for index in range(unit.ability_count if time in (_ANY_TIME, unit.timestamp + 0) else 0):
            ability = pool.abilities[unit.abilities[index]]
            if has_bit(ability.layers, layer) and not ability.zones:
                set_context(game, owner, unit.card)
                _apply_const(game, pool, unit.abilities[index], layer, unit.timestamp)
    for card in iterate_bits(player.card_index.zone_abilities, owner * SLOTS):
        abilities = get_card_record(game, pool, card).abilities
        for ability_id in range(abilities.start, abilities.stop):
            is_in_layer = has_bit(pool.abilities[ability_id].layers, layer)
            if is_in_layer and is_active_in_zone(game, pool, card, ability_id):
                timestamp = get_zone_timestamp(game, card)
                if time in (_ANY_TIME, timestamp):
                    set_context(game, owner, card)
                    _apply_const(game, pool, ability_id, layer, timestamp)


@kernel
def _get_timed_layer(pool: CardPool, effect: TimedEffect) -> int:
    """Return the layer of `effect`, a timed change to a card."""
    if effect.change == Change.ABILITY and pool.abilities[effect.amount].layers & EARLY_LAYERS:
        return Layer.EARLY_GAIN
    if effect.change == Change.LOSE_ABILITY and pool.abilities[effect.amount].layers:
        return Layer.IDENTITY
    return get_layer(effect.change)


@kernel
def _apply_timed_effects(game: State, pool: CardPool, layer: int, time: int) -> None:
    """Apply `layer` of the timed effects whose timestamp is `time`: Consts, then card changes."""
    for index in range(game.timed_effect_count):
        effect = game.timed_effects[index]
        is_in_layer = is_active_ability(effect) and has_bit(
            pool.abilities[effect.amount].layers, layer
        )
        if is_in_layer and time in (_ANY_TIME, effect.timestamp + 0):
            set_timed_context(game, effect)
            _apply_const(game, pool, effect.amount, layer, effect.timestamp)
    for index in range(game.timed_effect_count):
        effect = game.timed_effects[index]
        card, change, timestamp = effect.card, effect.change, effect.timestamp + 0
        if card == NO_CARD or change == Change.TIMESTAMP or time not in (_ANY_TIME, timestamp):
            continue
        if _get_timed_layer(pool, effect) == layer and not (
            has_bit(GAINING_CHANGES, change) and is_lost(game, card, timestamp)
        ):
            value = effect.amount + 0
            if change == Change.POWER:
                value *= can_change_power(game, pool, card, value, effect.controller, False)
            change_card(game, pool, card, change, value, timestamp)


@kernel
def _find_timestamp_after(game: State, time: int) -> int:
    """Return the earliest timestamp of a unit or timed effect after `time`, or MAX_TIMESTAMP."""
    earliest = MAX_TIMESTAMP
    for owner in range(2):
        for spot in iterate_bits(game.players[owner].occupied):
            timestamp = game.players[owner].units[spot].timestamp
            earliest = min(earliest, timestamp) if timestamp > time else earliest
    for index in range(game.timed_effect_count):
        timestamp = game.timed_effects[index].timestamp
        earliest = min(earliest, timestamp) if timestamp > time else earliest
    return earliest


@kernel
def _apply_layer(game: State, pool: CardPool, layer: int) -> None:
    """Apply all changes in `layer`, in time order where that matters.

    Among equal timestamps, the non-turn player's Consts go first and timed effects last.
    """
    is_ordered = has_bit(game.tracking.extras, Tracking.TIME_ORDER)
    time = 0 if is_ordered and has_bit(_ORDERED_LAYERS, layer) else _ANY_TIME
    while time != MAX_TIMESTAMP:
        for owner in (game.turn_player ^ 1, game.turn_player ^ 0):
            player = game.players[owner]
            if player.ability_spots[AbilityKind.CONST] or player.card_index.zone_abilities:
                _apply_card_consts(game, pool, owner, layer, time)
        if game.timed_effect_count:
            _apply_timed_effects(game, pool, layer, time)
        time = MAX_TIMESTAMP if time == _ANY_TIME else _find_timestamp_after(game, time)


@kernel
def _cache_prohibitions(game: State, pool: CardPool) -> None:
    """Write the prohibitions of attacks and Guards to the fields that bots and encoders read."""
    for owner in range(2):
        player = game.players[owner]
        player.guards = filter_prohibited(game, pool, Event.GUARDS, owner, owner, player.guards)
        for spot in iterate_bits(player.occupied & (SIGNI_SPOTS | 1 << Spot.LRIG)):
            if is_prohibited(game, pool, Event.ATTACKS, owner, player.units[spot].card, NO_CARD, 0):
                player.units[spot].attacks_allowed = 0
                player.modified_spots |= 1 << spot


@kernel
def _reset_unsilenced_units(game: State, pool: CardPool) -> None:
    """Undo the layers before LOSS: a card that has lost its abilities no longer gives any."""
    for owner in range(2):
        player = game.players[owner]
        for spot in iterate_bits(player.occupied & ~player.silenced):
            reset_unit(game, pool, player, spot)


@kernel
def _apply_layers(game: State, pool: CardPool) -> None:
    """Apply `game.layers` up to the costs. A borrowed Const can add a later layer to that mask."""
    applied_mask, has_lost = ~((1 << Layer.SET_COST) - 1), False
    while game.layers & ~applied_mask:
        layer = find_lowest_bit(game.layers & ~applied_mask)
        applied_mask |= (2 << layer) - 1
        if layer == Layer.LOSS and has_lost:
            continue
        _apply_layer(game, pool, layer)
        if layer == Layer.LOSS and game.layers & (1 << Layer.LOSS) - 1:
            _reset_unsilenced_units(game, pool)
            applied_mask, has_lost = ~((1 << Layer.SET_COST) - 1), True


@kernel
def _revert_effects(game: State, pool: CardPool, player: PlayerState) -> None:
    reset_rules(player)
    if player.has_changed_colors:
        restore_colors(pool, player)
        if has_bit(player.occupied, Spot.LRIG):
            update_permitted(pool, player)
    spots = ALL_SPOTS if game.needs_full_reset else player.modified_spots
    player.modified_spots = 0
    for kind in range(AbilityKind.BURST):
        player.ability_spots[kind] &= ~spots
    for spot in iterate_bits(spots & player.occupied):
        reset_unit(game, pool, player, spot)


@kernel
def _scan_abilities(game: State, pool: CardPool) -> Bitmask:
    """Subscribe to the events of all abilities, and return the mask of the layers in use."""
    layers = 0
    for owner in range(2):
        player = game.players[owner]
        spots = player.ability_spots[AbilityKind.CONST] | player.ability_spots[AbilityKind.AUTO]
        for spot in iterate_bits(spots):
            unit = player.units[spot]
            for ability_index in range(unit.ability_count):
                subscribe_ability(game, pool, unit.abilities[ability_index])
                ability = pool.abilities[unit.abilities[ability_index]]
                layers |= 0 if ability.zones else ability.layers
        for card in iterate_bits(player.card_index.zone_abilities, owner * SLOTS):
            abilities = get_card_record(game, pool, card).abilities
            for ability_id in range(abilities.start, abilities.stop):
                subscribe_ability(game, pool, ability_id)
                game.dependency_mask |= pool.abilities[ability_id].zones
                ability = pool.abilities[ability_id]
                if is_active_in_zone(game, pool, card, ability_id):
                    layers |= ability.layers
                    if ability.layers & _DATED_LAYERS and not ability.zones & HIDDEN_ZONES:
                        date_zone_abilities(game, card)
    for index in range(game.timed_effect_count):
        effect = game.timed_effects[index]
        if effect.change == Change.ABILITY:
            subscribe_ability(game, pool, effect.amount)
            layers |= pool.abilities[effect.amount].layers if is_active(effect) else 0
        if effect.card != NO_CARD and effect.change != Change.TIMESTAMP:
            layers |= 1 << _get_timed_layer(pool, effect)
        game.dependency_mask |= int(effect.last_step != 0) << PHASE_DEPENDENCY
    return layers


@kernel
def apply_continuous_effects(game: State, pool: CardPool) -> None:
    """Recompute every unit's values and each player's rules."""
    game.stale = False
    sources = 0
    for owner in range(2):
        player = game.players[owner]
        sources |= player.ability_spots[AbilityKind.CONST] | player.card_index.zone_abilities
    if not (sources or game.timed_effect_count or game.layers or game.needs_full_reset):
        return
    end_step_effects(game)
    clear_overrides(game)
    override_definitions(game)
    remove_ended_effects(game)
    game.needs_field_check = True
    previous_keywords = get_tracked_keywords(game)
    game.dependency_mask, game.subscribed_events = 0, game.tracking.events
    for owner in range(2):
        _revert_effects(game, pool, game.players[owner])
    game.needs_full_reset = False
    game.layers = _scan_abilities(game, pool)
    _apply_layers(game, pool)
    if has_bit(game.layers, Layer.RESTRICTION):
        _cache_prohibitions(game, pool)
    for owner in range(2 if game.layers >> Layer.SET_COST else 0):
        game.players[owner].rules |= 1 << Rule.COSTS_CHANGE
    dispatch_conditions(game, pool)
    dispatch_keyword_gains(game, pool, get_tracked_keywords(game) & ~previous_keywords)
