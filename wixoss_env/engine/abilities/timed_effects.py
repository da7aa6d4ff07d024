"""Timed effects: temporary changes to a card, and temporary abilities of a player."""

from ..bytecode import Change, Duration, Role, Tracking
from ..card_tables import CardPool
from ..jit.bitset import has_bit, iterate_bits
from ..jit.decorators import kernel
from ..jit.records import clear_record, copy_record
from ..state import (
    MAX_INT16,
    MAX_TIMED_EFFECTS,
    Frame,
    State,
    TimedEffect,
    clamp_magnitude,
    get_owner,
    get_unit,
)
from ..types import AbilityId, Bitmask, CardId, PlayerId
from ..vocabulary import MAX_COUNT, NO_CARD, AbilityKind, Step

EITHER_PLAYER = 0b11
# `TimedEffect.end_turn_mask` is 0 for this turn. Bits 0 and 1 name the players whose next turn is
# the last, and these are its other bits:
_ENDS_BEFORE_TURN = 2
"""This bit and the next name the player at the start of whose next turn the effect ends."""
_ENDS_WITH_ATTACK = 4
_NEVER_ENDS = 5
_ENDS_WITH_SOURCE = 6
MAX_TIMESTAMP = MAX_INT16
MAX_POWER_CHANGE = 10**7
"""Bounds an accumulated change, so that repeated doubling cannot wrap a 32-bit power."""
_ADDITIVE_CHANGES = 1 << Change.POWER | 1 << Change.LEVEL | 1 << Change.LIMIT
_ABSOLUTE_CHANGES = 1 << Change.BASE_POWER | 1 << Change.BASE_LEVEL | 1 << Change.SET_COLOR
_ABSOLUTE_CHANGES |= 1 << Change.BECOME
_IDEMPOTENT_CHANGES = 1 << Change.KEYWORD | 1 << Change.LOSE_KEYWORD | 1 << Change.ADD_COLOR
_IDEMPOTENT_CHANGES |= 1 << Change.ADD_CLASS | 1 << Change.LOSE_CLASSES


@kernel
def is_active(effect: TimedEffect) -> bool:
    return not (effect.ended or effect.start_turn_mask)


@kernel
def is_active_ability(effect: TimedEffect) -> bool:
    """Return whether `effect` is an ability that its controller has now."""
    return effect.card == NO_CARD and is_active(effect)


@kernel
def _get_end_turn_mask(duration: int, controller: PlayerId) -> Bitmask:
    if duration < Duration.THROUGH_OPPONENTS_NEXT_TURN:
        return 0
    if duration <= Duration.THROUGH_YOUR_NEXT_TURN:
        return 1 << (controller ^ int(duration == Duration.THROUGH_OPPONENTS_NEXT_TURN))
    if duration == Duration.THROUGH_NEXT_TURN:
        return EITHER_PLAYER
    if duration == Duration.UNTIL_YOUR_NEXT_TURN:
        return 1 << _ENDS_BEFORE_TURN + controller
    if duration >= Duration.THIS_ATTACK_PHASE:
        return 0 if duration == Duration.THIS_ATTACK_PHASE else 1 << controller
    return 1 << (_ENDS_WITH_ATTACK if duration == Duration.THIS_ATTACK else _NEVER_ENDS)


@kernel
def _get_last_step(duration: int) -> int:
    """Return the `TimedEffect.last_step` of `duration`."""
    if duration <= Duration.THIS_ATTACK_PHASE:
        return Step.LRIG_ATTACK if duration == Duration.THIS_ATTACK_PHASE else 0
    return Step.ENER if duration == Duration.THROUGH_YOUR_NEXT_ENER_PHASE else Step.GROW


@kernel
def get_next_timestamp(game: State) -> int:
    """Return a timestamp after those of all units and timed effects.

    It is always 0 in a game with no card whose result depends on the time order of effects.
    """
    if not has_bit(game.tracking.extras, Tracking.TIME_ORDER):
        return 0
    latest = 0
    for owner in range(2):
        for spot in iterate_bits(game.players[owner].occupied):
            latest = max(latest, game.players[owner].units[spot].timestamp)
    for index in range(game.timed_effect_count):
        latest = max(latest, game.timed_effects[index].timestamp)
    return min(latest + 1, MAX_TIMESTAMP - 1)


@kernel
def get_zone_timestamp(game: State, card: CardId) -> int:
    """Return the timestamp of the Consts of `card` that work off the field, or 0 if it has none."""
    for index in range(game.timed_effect_count):
        effect = game.timed_effects[index]
        if effect.card == card and effect.change == Change.TIMESTAMP:
            return effect.timestamp
    return 0


@kernel
def _evict_effect(game: State) -> None:
    """Free an entry by dropping the oldest copy of the most duplicated effect.

    Ties go against the player with more entries, so neither can displace the other's effects.
    """
    evicted = highest_score = 0
    for index in range(game.timed_effect_count):
        candidate, score = game.timed_effects[index], 0
        for other_index in range(game.timed_effect_count):
            other = game.timed_effects[other_index]
            if other.controller == candidate.controller:
                is_duplicate = other.change == candidate.change and other.amount == candidate.amount
                score += 1 + MAX_TIMED_EFFECTS * int(is_duplicate and other.card == candidate.card)
        if score > highest_score:
            evicted, highest_score = index, score
    game.timed_effects[evicted].ended = game.overflowed = True
    remove_ended_effects(game)


@kernel
def _append_effect(
    game: State, card: CardId, change: int, value: int, controller: PlayerId, duration: int
) -> TimedEffect:
    if game.timed_effect_count == MAX_TIMED_EFFECTS:
        remove_ended_effects(game)
    if game.timed_effect_count == MAX_TIMED_EFFECTS:
        _evict_effect(game)
    effect, timestamp = game.timed_effects[game.timed_effect_count], get_next_timestamp(game)
    game.timed_effect_count += 1
    game.stale = True
    clear_record(effect)
    effect.card, effect.change, effect.amount = card, change, value
    effect.controller, effect.source, effect.subject = controller, NO_CARD, NO_CARD
    effect.end_turn_mask, effect.timestamp = _get_end_turn_mask(duration, controller), timestamp
    effect.last_step = _get_last_step(duration)
    effect.ended = duration == Duration.THIS_ATTACK and game.attack.attacker == NO_CARD
    return effect


@kernel
def add_timed_change(
    game: State, card: CardId, change: int, value: int, controller: PlayerId, duration: int
) -> TimedEffect:
    """Add a timed `change` to `card`, merging earlier ones that it adds to or supersedes."""
    for index in range(game.timed_effect_count):
        earlier = game.timed_effects[index]
        has_same_end = earlier.end_turn_mask == _get_end_turn_mask(duration, controller)
        has_same_end &= earlier.last_step == _get_last_step(duration)
        if earlier.card != card or earlier.ended or not has_same_end:
            continue
        if change == Change.LOSE_ABILITIES:
            earlier.ended = Change.KEYWORD <= earlier.change <= Change.LOSE_ABILITIES
            value |= earlier.amount if earlier.change == change else 0
        elif earlier.change == change and earlier.controller == controller:
            # Raises and reductions stay apart, since an ability can prohibit one of them.
            is_sum = has_bit(_ADDITIVE_CHANGES, change) and (earlier.amount < 0) == (value < 0)
            is_duplicate = has_bit(_IDEMPOTENT_CHANGES, change) and earlier.amount == value
            earlier.ended = is_sum or is_duplicate or has_bit(_ABSOLUTE_CHANGES, change)
            value += earlier.amount if is_sum else 0
    if has_bit(_ADDITIVE_CHANGES, change):
        value = clamp_magnitude(value, MAX_POWER_CHANGE if change == Change.POWER else MAX_COUNT)
    remove_ended_effects(game)
    return _append_effect(game, card, change, value, controller, duration)


@kernel
def date_zone_abilities(game: State, card: CardId) -> None:
    """Give the Consts of `card`, which is off the field, a timestamp until it moves."""
    if has_bit(game.tracking.extras, Tracking.TIME_ORDER) and not get_zone_timestamp(game, card):
        _append_effect(game, card, Change.TIMESTAMP, 0, get_owner(card), Duration.THIS_GAME)
        game.stale = False


@kernel
def add_timed_ability(
    game: State, pool: CardPool, frame: Frame, ability: AbilityId, duration: int, subject: CardId
) -> None:
    """Give the controller of `frame` `ability` for `duration`, about the card `subject`.

    An ability that applies once and has a per-turn limit is not added twice.
    """
    record, controller = pool.abilities[ability], frame.origin.controller
    for index in range(game.timed_effect_count if record.uses_per_turn and record.once else 0):
        existing = game.timed_effects[index]
        if (
            is_active_ability(existing)
            and existing.amount == ability
            and existing.controller == controller
        ):
            return
    effect = _append_effect(game, NO_CARD, Change.ABILITY, ability, controller, duration)
    effect.source, effect.subject = frame.origin.source, subject
    effect.stored_value = frame.stored_value if record.reads_stored_value else 0
    effect.end_turn_mask |= int(record.ends_with_source) << _ENDS_WITH_SOURCE
    subscribe_ability(game, pool, ability)
    if duration == Duration.NEXT_TURN:
        effect.start_turn_mask = EITHER_PLAYER
    elif duration == Duration.YOUR_NEXT_TURN or duration == Duration.OPPONENTS_NEXT_TURN:
        effect.start_turn_mask = 1 << (controller ^ int(duration == Duration.OPPONENTS_NEXT_TURN))


@kernel
def subscribe_ability(game: State, pool: CardPool, ability: AbilityId) -> None:
    """Enable the slow path of the event that `ability` matches, if any."""
    record = pool.abilities[ability]
    game.subscribed_events |= record.events if record.kind == AbilityKind.AUTO else 0
    game.queried_events |= record.events if record.role != Role.TRIGGER else 0


@kernel
def end_card_effects(game: State, card: CardId) -> None:
    """End the timed effects on or about `card`, which is a new object after changing zones."""
    for index in range(game.timed_effect_count):
        effect = game.timed_effects[index]
        is_linked = effect.source == card and has_bit(effect.end_turn_mask, _ENDS_WITH_SOURCE)
        if effect.card == card or effect.subject == card or is_linked:
            effect.ended = game.stale = True


@kernel
def end_timed_change(game: State, card: CardId, change: int, value: int) -> bool:
    """End one timed `change` to `card` with `value`. Returns whether there was one."""
    for index in range(game.timed_effect_count):
        effect = game.timed_effects[index]
        is_match = effect.change == change and effect.amount == value
        if is_match and effect.card == card and not effect.ended:
            effect.ended = game.stale = True
            return True
    return False


@kernel
def end_step_effects(game: State) -> None:
    """End the timed effects that are in their last turn and past their `last_step`."""
    for index in range(game.timed_effect_count):
        effect = game.timed_effects[index]
        effect.ended |= 0 < effect.last_step < game.step < Step.OVER and not effect.end_turn_mask


@kernel
def remove_ended_effects(game: State) -> None:
    kept_count = 0
    for index in range(game.timed_effect_count):
        if not game.timed_effects[index].ended:
            if kept_count < index:
                copy_record(game.timed_effects[kept_count], game.timed_effects[index])
            kept_count += 1
    game.timed_effect_count = kept_count


@kernel
def advance_timed_effects(game: State) -> None:
    """End the previous turn's timed effects, and activate those scheduled for this turn."""
    for index in range(game.timed_effect_count):
        effect = game.timed_effects[index]
        if effect.change == Change.STATUS and not effect.ended:
            get_unit(game, effect.card).statuses &= ~(1 << effect.amount)
        effect.ended |= not (effect.start_turn_mask or effect.end_turn_mask)
        effect.ended |= has_bit(effect.end_turn_mask, _ENDS_BEFORE_TURN + game.turn_player)
        if has_bit(effect.start_turn_mask | effect.end_turn_mask, game.turn_player):
            effect.start_turn_mask = effect.end_turn_mask = 0


@kernel
def has_attack_effects(game: State) -> bool:
    """Return whether a timed effect lasts for the current attack."""
    for index in range(game.timed_effect_count):
        if has_bit(game.timed_effects[index].end_turn_mask, _ENDS_WITH_ATTACK):
            return True
    return False


@kernel
def clear_attacker(game: State) -> None:
    """End the current attack, and the timed effects that last for it."""
    game.attack.attacker, game.attack.is_preparing = NO_CARD, False
    game.attack.is_ending = game.attack.is_guarded = game.attack.is_guard_unpaid = False
    for index in range(game.timed_effect_count):
        if has_bit(game.timed_effects[index].end_turn_mask, _ENDS_WITH_ATTACK):
            game.timed_effects[index].ended = game.stale = True


@kernel
def consume_ability(game: State, pool: CardPool, ability: AbilityId) -> None:
    """End the oldest timed instance of `ability`, which has just applied, if it applies once."""
    for index in range(game.timed_effect_count if pool.abilities[ability].once else 0):
        effect = game.timed_effects[index]
        if is_active_ability(effect) and effect.amount == ability:
            effect.ended = game.stale = True
            return
