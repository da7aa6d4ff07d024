"""Triggered abilities: event dispatch and the trigger queue."""

from ..bytecode import CardSetRegister
from ..card_tables import AbilityRecord, CardPool
from ..evaluation.expressions import evaluate_condition
from ..evaluation.selection import select
from ..evaluation.selectors import set_context
from ..jit.bitset import count_bits, find_nth_bit, has_bit, iterate_bits
from ..jit.decorators import kernel
from ..jit.records import copy_record
from ..primitives.decisions import is_answered, offer_range, open_decision, take_answer
from ..primitives.event_log import log_event
from ..primitives.frames import push_frame
from ..primitives.history import record_event
from ..primitives.history_compaction import COMPACTION_LENGTH, compact_history
from ..primitives.use_limits import has_uses_left, record_use
from ..state import (
    MAX_TRIGGERS,
    SLOTS,
    Frame,
    State,
    Trigger,
    get_card_bit,
    get_card_record,
    get_first_card,
    get_owner,
    get_zone,
)
from ..types import AbilityId, Bitmask, CardId, PlayerId
from ..vocabulary import (
    FIRST_PUBLIC_ZONE,
    MAX_COUNT,
    NO_ABILITY,
    NO_CARD,
    OPTIONS,
    AbilityKind,
    Action,
    Cause,
    Event,
    Prompt,
)
from .event_matching import (
    get_cause_details,
    is_active_in_zone,
    matches_event,
    set_event_context,
    set_timed_event_context,
)
from .static_abilities import is_prohibited

_OPEN_GROUP = 1
"""The `Trigger.grouped` of the events since an ability last started. Earlier groups count up."""


@kernel
def _evict_trigger(game: State) -> None:
    """Free an entry by dropping the newest copy of the most duplicated trigger.

    Ties go against the player with more entries, so neither can displace the other's triggers.
    """
    evicted = highest_score = 0
    for index in range(game.trigger_count):
        candidate, score = game.triggers[index], 0
        for other_index in range(game.trigger_count):
            other = game.triggers[other_index]
            if other.controller == candidate.controller:
                is_duplicate = (
                    other.ability == candidate.ability and other.source == candidate.source
                )
                score += 1 + MAX_TRIGGERS * int(is_duplicate)
        if score >= highest_score:
            evicted, highest_score = index, score
    game.overflowed = True
    _remove_trigger(game, evicted)


@kernel
def queue_trigger(game: State, ability: AbilityId, controller: PlayerId, source: CardId) -> Trigger:
    """Append `ability` to the trigger queue. If the queue is full, evict a trigger first."""
    if game.trigger_count == MAX_TRIGGERS:
        _evict_trigger(game)
    trigger = game.triggers[game.trigger_count]
    game.trigger_count += 1
    trigger.ability = ability
    trigger.controller = controller
    trigger.source = source
    trigger.subject = trigger.other = NO_CARD
    trigger.grouped = trigger.moved_mask = trigger.value = 0
    return trigger


@kernel
def _is_in_open_group(trigger: Trigger, ability: AbilityId, source: CardId) -> bool:
    return (
        trigger.grouped == _OPEN_GROUP and trigger.ability == ability and trigger.source == source
    )


@kernel
def _count_open_events(game: State, ability: AbilityId, source: CardId) -> int:
    """Return how many events of the running effect have matched the grouped `ability`."""
    count = 0
    for index in range(game.trigger_count):
        if _is_in_open_group(game.triggers[index], ability, source):
            count += game.triggers[index].value
    return count


@kernel
def _find_other_card(game: State, pool: CardPool, record: AbilityRecord) -> CardId:
    """Return the card that `THE_OTHER` refers to in `record`, whose context is set."""
    is_selected = record.selects_other and record.other.owners != 0
    for owner in range(2 if is_selected else 0):
        cards = select(game, pool, game.scratch, record.other, owner)
        if cards:
            return get_first_card(cards, owner)
    if is_selected:
        return NO_CARD
    other = game.scratch.origin.other
    return game.cause_source if other == NO_CARD and record.source.owners else other


@kernel
def _queue_from_context(game: State, pool: CardPool, ability: AbilityId, value: int) -> None:
    origin, record = game.scratch.origin, pool.abilities[ability]
    for index in range(game.trigger_count if record.grouped and not record.needs_subjects else 0):
        if _is_in_open_group(game.triggers[index], ability, origin.source):
            game.triggers[index].value += 1
            return
    trigger = queue_trigger(game, ability, origin.controller, origin.source)
    trigger.other = _find_other_card(game, pool, record)
    trigger.grouped = _OPEN_GROUP if record.grouped else 0
    trigger.value = 1 if record.grouped else value
    if origin.subject != NO_CARD and get_zone(game, origin.subject) >= FIRST_PUBLIC_ZONE:
        trigger.subject = origin.subject


@kernel
def _dispatch_to_units(
    game: State,
    pool: CardPool,
    event: int,
    player: PlayerId,
    subject: CardId,
    other: CardId,
    qualifier: int,
) -> None:
    for owner in range(2):
        for spot in iterate_bits(game.players[owner].ability_spots[AbilityKind.AUTO]):
            unit = game.players[owner].units[spot]
            for index in range(unit.ability_count):
                record = pool.abilities[unit.abilities[index]]
                if has_bit(record.events, event) and not record.zones:
                    set_event_context(game, owner, unit.card, subject, other)
                    _dispatch_to_card(game, pool, unit.abilities[index], event, player, qualifier)
        for card in iterate_bits(game.players[owner].card_index.zone_abilities, owner * SLOTS):
            abilities = get_card_record(game, pool, card).abilities
            set_event_context(game, owner, card, subject, other)
            for ability in range(abilities.start, abilities.stop):
                if is_active_in_zone(game, pool, card, ability):
                    _dispatch_to_card(game, pool, ability, event, player, qualifier)


@kernel
def _record_queried_event(
    game: State,
    pool: CardPool,
    event: int,
    player: PlayerId,
    subject: CardId,
    other: CardId,
    qualifier: int,
) -> None:
    if game.history_length >= COMPACTION_LENGTH:
        compact_history(game, pool)
    is_play_cost = game.cause_code >> 1 == Cause.COST and has_bit(
        get_cause_details(game, pool), AbilityKind.PLAY
    )
    record_event(game, event, player, subject, other, qualifier, is_play_cost)


@kernel
def _dispatch_subscribed(
    game: State,
    pool: CardPool,
    event: int,
    player: PlayerId,
    subject: CardId,
    other: CardId,
    qualifier: int,
) -> None:
    if has_bit(game.tracking.events, event):
        _record_queried_event(game, pool, event, player, subject, other, qualifier)
    _dispatch_to_units(game, pool, event, player, subject, other, qualifier)
    for index in range(game.timed_effect_count):
        effect = game.timed_effects[index]
        if set_timed_event_context(game, pool, effect, subject, other) and _dispatch_to_ability(
            game, pool, effect.amount, event, player, qualifier, effect.stored_value
        ):
            effect.ended = pool.abilities[effect.amount].once


@kernel
def dispatch_event(
    game: State,
    pool: CardPool,
    event: int,
    player: PlayerId,
    subject: CardId,
    other: CardId,
    qualifier: int,
) -> None:
    """Queue the Auto abilities that match `event`, caused by `player` or by their effect."""
    if has_bit(game.subscribed_events, event):
        _dispatch_subscribed(game, pool, event, player, subject, other, qualifier)


@kernel
def emit_event(
    game: State, pool: CardPool, event: int, player: PlayerId, subject: CardId, other: CardId
) -> None:
    """Log the public `event` of `player`, and dispatch it."""
    log_event(game, event, player, subject, other, NO_ABILITY)
    dispatch_event(game, pool, event, player, subject, other, 0)


@kernel
def dispatch_off_field(
    game: State, pool: CardPool, event: int, card: CardId, qualifier: int, has_abilities: bool
) -> None:
    """Dispatch `event` on `card`, which is off the field; if `has_abilities`, to its own too."""
    dispatch_event(game, pool, event, game.cause, card, NO_CARD, qualifier)
    if has_abilities and game.players[get_owner(card)].card_index.off_field & get_card_bit(card):
        abilities = get_card_record(game, pool, card).abilities
        set_event_context(game, get_owner(card), card, card, NO_CARD)
        for ability in range(abilities.start, abilities.stop):
            if pool.abilities[ability].off_field and not pool.abilities[ability].zones:
                _dispatch_to_card(game, pool, ability, event, game.cause, qualifier)


@kernel
def _mark_moved(trigger: Trigger, card: CardId) -> None:
    trigger.moved_mask |= int(trigger.source == card) | int(trigger.subject == card) << 1
    trigger.moved_mask |= int(trigger.other == card) << 2


@kernel
def detach_references(game: State, card: CardId) -> None:
    """Stop queued triggers and suspended frames from referring to `card`, which is a new object."""
    for index in range(game.trigger_count):
        _mark_moved(game.triggers[index], card)
    for depth in range(game.depth - 1):
        _mark_moved(game.frames[depth].origin, card)


@kernel
def dispatch_conditions(game: State, pool: CardPool) -> None:
    """Queue the abilities whose BECOMES_TRUE condition has changed from false to true."""
    for owner in range(2 if has_bit(game.subscribed_events, Event.BECOMES_TRUE) else 0):
        for spot in iterate_bits(game.players[owner].ability_spots[AbilityKind.AUTO]):
            unit = game.players[owner].units[spot]
            previous_mask, unit.condition_mask = unit.condition_mask, 0
            set_context(game, owner, unit.card)
            for index in range(unit.ability_count):
                if matches_event(game, pool, unit.abilities[index], Event.BECOMES_TRUE, owner, 0):
                    unit.condition_mask |= 1 << index
                    gate = pool.abilities[unit.abilities[index]].payable
                    if not has_bit(previous_mask, index) and evaluate_condition(
                        game, pool, game.scratch, gate
                    ):
                        _queue_from_context(game, pool, unit.abilities[index], 0)


@kernel
def _are_equivalent(first: Trigger, second: Trigger) -> bool:
    return (
        first.ability == second.ability
        and first.source == second.source
        and first.grouped == second.grouped
        and (
            first.grouped != 0
            or (
                first.subject == second.subject
                and first.other == second.other
                and first.moved_mask == second.moved_mask
                and first.value == second.value
            )
        )
    )


@kernel
def get_distinct_triggers(game: State, player: PlayerId) -> Bitmask:
    """Return the queue index mask of the distinct triggers of `player`; OPTION `i` is the `i`th."""
    indices = 0
    for index in range(game.trigger_count):
        trigger = game.triggers[index]
        if trigger.controller == player and count_bits(indices) < OPTIONS:
            indices |= 1 << index
            for earlier in iterate_bits(indices ^ 1 << index):
                if _are_equivalent(game.triggers[earlier], trigger):
                    indices &= ~(1 << index)
    return indices


@kernel
def _remove_trigger(game: State, index: int) -> None:
    game.trigger_count -= 1
    for later in range(index, game.trigger_count):
        copy_record(game.triggers[later], game.triggers[later + 1])


@kernel
def _merge_grouped_triggers(game: State, frame: Frame) -> None:
    """Dequeue the triggers equivalent to `frame.origin`, and store their subjects in AFFECTED."""
    for index in range(game.trigger_count - 1, -1, -1):
        trigger = game.triggers[index]
        if _are_equivalent(trigger, frame.origin):
            if trigger.subject != NO_CARD and not has_bit(trigger.moved_mask, 1):
                frame.registers[CardSetRegister.AFFECTED][get_owner(trigger.subject)] |= (
                    get_card_bit(trigger.subject)
                )
            _remove_trigger(game, index)


@kernel
def _close_groups(game: State, pool: CardPool) -> bool:
    """Close one open group, or drop it if it has too few events. Returns whether there was one."""
    first_index, last_group = game.trigger_count + 0, _OPEN_GROUP
    for index in range(game.trigger_count):
        last_group = max(last_group, game.triggers[index].grouped)
        if game.triggers[index].grouped == _OPEN_GROUP:
            first_index = min(first_index, index)
    if first_index == game.trigger_count:
        return False
    ability, source = game.triggers[first_index].ability + 0, game.triggers[first_index].source + 0
    event_count = _count_open_events(game, ability, source)
    for index in range(game.trigger_count - 1, -1, -1):
        trigger = game.triggers[index]
        if _is_in_open_group(trigger, ability, source):
            trigger.grouped, trigger.value = min(last_group + 1, MAX_COUNT), event_count
            if event_count <= pool.abilities[ability].extra_events:
                _remove_trigger(game, index)
    return True


@kernel
def start_next_trigger(game: State, pool: CardPool) -> None:
    """Start a queued trigger: the turn player's go first, and each player orders their own."""
    if _close_groups(game, pool):
        return
    for index in range(game.trigger_count):
        if pool.abilities[game.triggers[index].ability].is_immediate:
            _start_trigger(game, pool, index)
            return
    player = game.turn_player
    if not get_distinct_triggers(game, player):
        player = 1 - player
    indices = get_distinct_triggers(game, player)
    if count_bits(indices) > 1 and not is_answered(game):
        open_decision(game, player, Prompt.TRIGGER_ORDER, NO_CARD)
        offer_range(game, Action.OPTION, (1 << count_bits(indices)) - 1)
        return
    index = find_nth_bit(indices, take_answer(game) - Action.OPTION if is_answered(game) else 0)
    _start_trigger(game, pool, index)


@kernel
def _start_trigger(game: State, pool: CardPool, index: int) -> None:
    trigger = game.triggers[index]
    frame = push_frame(game, pool, trigger.ability, trigger.controller, trigger.source)
    copy_record(frame.origin, trigger)
    frame.stored_value = trigger.value
    if trigger.grouped:
        _merge_grouped_triggers(game, frame)
    else:
        _remove_trigger(game, index)


@kernel
def _dispatch_to_card(
    game: State, pool: CardPool, ability_id: AbilityId, event: int, player: PlayerId, qualifier: int
) -> None:
    """Like `_dispatch_to_ability`, for the ability of a card, which may be kept from triggering."""
    source = game.scratch.origin.source + 0
    if has_bit(pool.abilities[ability_id].events, event) and not is_prohibited(
        game, pool, Event.WOULD_TRIGGER_AUTO, get_owner(source), source, NO_CARD, 0
    ):
        _dispatch_to_ability(game, pool, ability_id, event, player, qualifier, 0)


@kernel
def _dispatch_to_ability(
    game: State,
    pool: CardPool,
    ability_id: AbilityId,
    event: int,
    player: PlayerId,
    qualifier: int,
    stored_value: int,
) -> bool:
    """Queue the Auto `ability_id`, whose context is set, if it matches.

    Returns whether it has triggered: a grouped one does so with the last event that it needs.
    """
    ability, source = pool.abilities[ability_id], game.scratch.origin.source
    if not has_bit(ability.events, event) or ability.kind != AbilityKind.AUTO:
        return False
    earlier_count = _count_open_events(game, ability_id, source) if ability.grouped else 0
    is_counted = not ability.once and earlier_count <= ability.extra_events
    if is_counted and not has_uses_left(game, pool, source, ability_id):
        return False
    if not matches_event(game, pool, ability_id, event, player, qualifier):
        return False
    value = qualifier if event == Event.POWER_FALLS else stored_value
    _queue_from_context(game, pool, ability_id, value)
    if is_counted and earlier_count == ability.extra_events:
        record_use(game, pool, source, ability_id)
    return earlier_count >= ability.extra_events
