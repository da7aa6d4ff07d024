"""Events of a player: draws, crushes, refreshes, activating abilities and changing counters.

An event that may be replaced is suspended in a PREVENTION frame of the affected player. Its
`stored_value` is the number of cards still to be decided.
"""

from ..abilities.continuous_effects import apply_continuous_effects
from ..abilities.static_abilities import (
    apply_redirection,
    clear_replacements,
    is_prohibited,
    query_abilities,
)
from ..abilities.timed_effects import consume_ability
from ..abilities.triggers import dispatch_event, queue_trigger
from ..bytecode import CardSetRegister, Change, InstructionFlag, Op, Role
from ..card_tables import CardPool
from ..jit.bitset import count_bits, has_bit
from ..jit.decorators import kernel
from ..primitives.counters import add_counters
from ..primitives.decisions import is_answered
from ..primitives.event_log import log_event
from ..primitives.frames import push_frame
from ..primitives.overrides import applies_to_card
from ..primitives.visibility import get_pile_card
from ..state import (
    Frame,
    State,
    get_card_bit,
    get_card_record,
    get_owner,
    get_unit,
    get_zone,
    set_cause,
)
from ..types import Bitmask, CardId, CardMask, PlayerId
from ..vocabulary import MAX_COUNT, NO_ABILITY, NO_CARD, AbilityKind, Event, RuleAbility, Verb, Zone
from .replacements import (
    can_replace,
    offer_replacements,
    start_replacement,
    take_replacement,
)
from .taxes import start_ability_tax
from .zones import move_top_cards, set_zone

_CAUSE_CODE, _EVENT, _FLAGS, _UNREPLACED_COUNT = range(4)
"""The locals of a PREVENTION frame."""
_RULE_ABILITY_COUNT = len(RuleAbility)
CRUSH_FLAGS = 1 << InstructionFlag.WITHOUT_BURST | 1 << InstructionFlag.RECYCLED
_DAMAGE_MASK = 0b11
"""The bits of a crush's flags that hold its qualifier: the size of its damage, or 0 for none."""


@kernel
def suspend_event(
    game: State,
    pool: CardPool,
    event: int,
    player: PlayerId,
    source: CardId,
    count: int,
    flags: Bitmask,
) -> None:
    """Push a frame in which `player` decides whether to replace `event` on `count` cards."""
    clear_replacements(game)
    frame = push_frame(game, pool, RuleAbility.PREVENTION, player, source)
    frame.stored_value, frame.locals[_CAUSE_CODE] = count, game.cause_code
    frame.locals[_EVENT], frame.locals[_FLAGS] = event, flags


@kernel
def get_suspended_event(frame: Frame) -> int:
    return frame.locals[_EVENT]


@kernel
def restore_cause(game: State, frame: Frame) -> None:
    """Set the cause that the event suspended in `frame` had."""
    cause_code = frame.locals[_CAUSE_CODE]
    set_cause(game, cause_code >> 1, cause_code & 1, frame.origin.source)


@kernel
def _list_replacements(
    game: State,
    pool: CardPool,
    event: int,
    player: PlayerId,
    source: CardId,
    flags: Bitmask,
    frame_count: int,
) -> bool:
    """List the replacements of `event` unless it is prohibited. Returns whether there is any."""
    if not has_bit(game.queried_events, event):
        return False
    clear_replacements(game)
    qualifier = flags & _DAMAGE_MASK
    if not is_prohibited(game, pool, event, player, NO_CARD, source, qualifier):
        query_abilities(game, pool, Role.REPLACEMENT, event, player, NO_CARD, source, qualifier)
    return can_replace(game, frame_count)


@kernel
def _queue_bursts(game: State, pool: CardPool, card: CardId) -> None:
    """Queue the printed and the granted Life Bursts of the crushed `card`."""
    if get_card_record(game, pool, card).burst != NO_ABILITY:
        queue_trigger(game, get_card_record(game, pool, card).burst, get_owner(card), card)
    for index in range(game.override_count):
        entry = game.overrides[index]
        if entry.change == Change.BURST and applies_to_card(game, entry, card):
            queue_trigger(game, entry.value, get_owner(card), card)


@kernel
def apply_burst_ability(
    game: State, pool: CardPool, role: int, card: CardId, crusher: CardId
) -> bool:
    """Return whether an ability with `role` matches the Life Burst of `card`, and consume it."""
    ability = query_abilities(game, pool, role, Event.BURSTS, get_owner(card), card, crusher, 0)
    if ability != NO_ABILITY:
        consume_ability(game, pool, ability)
    return ability != NO_ABILITY


@kernel
def _crush_cards(
    game: State, pool: CardPool, owner: PlayerId, count: int, crusher: CardId, flags: Bitmask
) -> CardMask:
    player, crushed, qualifier = game.players[owner], 0, flags & _DAMAGE_MASK
    for _ in range(min(count, count_bits(player.zones[Zone.LIFE]))):
        if is_prohibited(game, pool, Event.IS_CRUSHED, owner, NO_CARD, crusher, qualifier):
            break
        if game.override_count and game.stale:  # A granted Life Burst can count earlier crushes.
            apply_continuous_effects(game, pool)
        card = get_pile_card(game, owner, Zone.LIFE, 0)
        zone = apply_redirection(game, pool, Event.IS_CRUSHED, card, crusher, qualifier, Zone.CHECK)
        set_zone(game, card, zone)
        crushed |= get_card_bit(card)
        if get_zone(game, crusher) == Zone.FIELD:
            get_unit(game, crusher).crushes = min(get_unit(game, crusher).crushes + 1, MAX_COUNT)
        log_event(game, Event.IS_CRUSHED, owner, card, crusher, NO_ABILITY)
        dispatch_event(game, pool, Event.IS_CRUSHED, owner, card, crusher, qualifier)
        can_burst = not apply_burst_ability(game, pool, Role.PROHIBITION, card, crusher)
        if can_burst and zone == Zone.CHECK and not has_bit(flags, InstructionFlag.WITHOUT_BURST):
            _queue_bursts(game, pool, card)
    player.crushed |= crushed
    player.recycled |= crushed if has_bit(flags, InstructionFlag.RECYCLED) else 0
    return crushed


@kernel
def crush_life_cloth(
    game: State, pool: CardPool, owner: PlayerId, count: int, crusher: CardId, flags: Bitmask
) -> CardMask:
    """Move up to `count` Life Cloth to the check zone, queue their bursts and return them.

    `flags` is a subset of CRUSH_FLAGS, or for damage `count`. If the crush may be replaced, it is
    suspended instead.
    """
    count = min(count, count_bits(game.players[owner].zones[Zone.LIFE]))
    if count > 0 and _list_replacements(game, pool, Event.IS_CRUSHED, owner, crusher, flags, 2):
        suspend_event(game, pool, Event.IS_CRUSHED, owner, crusher, count, flags)
        return 0
    return _crush_cards(game, pool, owner, count, crusher, flags)


@kernel
def draw_cards(game: State, pool: CardPool, player: PlayerId, count: int) -> CardMask:
    """Have `player` draw `count` cards and return them, or suspend that if it may be replaced."""
    if count > 0 and _list_replacements(game, pool, Event.DRAWS, player, game.cause_source, 0, 2):
        suspend_event(game, pool, Event.DRAWS, player, game.cause_source, min(count, MAX_COUNT), 0)
        return 0
    return move_top_cards(game, pool, player, Zone.DECK, count, Zone.HAND)


@kernel
def pay_for_refresh(game: State, pool: CardPool, player: PlayerId) -> None:
    """Trash the top Life Cloth of `player`, if any, unless that is prohibited or replaced."""
    event = Event.WOULD_PAY_REFRESH
    if _list_replacements(game, pool, event, player, NO_CARD, 0, 2):
        suspend_event(game, pool, event, player, NO_CARD, 1, 0)
    elif not is_prohibited(game, pool, event, player, NO_CARD, NO_CARD, 0):
        move_top_cards(game, pool, player, Zone.LIFE, 1, Zone.TRASH)


@kernel
def _apply_event(game: State, pool: CardPool, frame: Frame) -> None:
    """Apply the event of `frame` to the cards for which it was not replaced."""
    event, player, count = (
        frame.locals[_EVENT],
        frame.origin.controller,
        frame.locals[_UNREPLACED_COUNT],
    )
    if event == Event.IS_CRUSHED:
        cards = _crush_cards(game, pool, player, count, frame.origin.source, frame.locals[_FLAGS])
    elif event == Event.DRAWS:
        cards = move_top_cards(game, pool, player, Zone.DECK, count, Zone.HAND)
    elif event == Event.WOULD_PAY_REFRESH:
        cards = move_top_cards(game, pool, player, Zone.LIFE, count, Zone.TRASH)
    else:
        game.frames[game.depth - 2].is_nullified |= count == 0
        return
    if game.depth > 1:  # The instruction that suspended the event reports these cards.
        caller = game.frames[game.depth - 2]
        op = pool.code[caller.instruction - 1].op
        if op == Op.CRUSH or op == Op.MOVE_TOP:
            caller.registers[CardSetRegister.AFFECTED][player] |= cards


@kernel
def resume_event(game: State, pool: CardPool, frame: Frame) -> bool:
    """Offer the replacements for each card, then apply the rest. Returns whether it finished."""
    event, player, source = frame.locals[_EVENT], frame.origin.controller, frame.origin.source
    restore_cause(game, frame)
    while frame.stored_value:
        is_replaceable = _list_replacements(
            game, pool, event, player, source, frame.locals[_FLAGS], 1
        )
        if is_replaceable and not is_answered(game):
            shown = game.replacements[0].source if source == NO_CARD else source
            offer_replacements(game, pool, player, shown, Verb.PROTECT)
            return False
        frame.stored_value -= 1
        index = take_replacement(game) if is_replaceable else -1
        if index >= 0:
            start_replacement(game, pool, game.replacements[index], NO_CARD, source)
        clear_replacements(game)
        if index >= 0:
            return False
        frame.locals[_UNREPLACED_COUNT] += 1
    _apply_event(game, pool, frame)
    return True


@kernel
def change_counter(game: State, pool: CardPool, player: PlayerId, counter: int, delta: int) -> None:
    """Add `delta` to `counter` of `player`, and dispatch each one that is gained or spent."""
    event = Event.COUNTER_CHANGES + 0 if delta > 0 else Event.SPENDS_COUNTER + 0
    if delta > 0 and is_prohibited(game, pool, event, player, NO_CARD, NO_CARD, counter):
        return
    previous = game.players[player].counters[counter] + 0
    add_counters(game, player, counter, delta)
    for _ in range(abs(game.players[player].counters[counter] - previous)):
        dispatch_event(game, pool, event, player, NO_CARD, NO_CARD, counter)


@kernel
def announce_ability(game: State, pool: CardPool, frame: Frame) -> None:
    """Log and dispatch that the ability of `frame` activates."""
    origin = frame.origin
    log_event(game, Event.RESOLVES, origin.controller, origin.source, NO_CARD, origin.ability)
    dispatch_activation(game, pool, frame)


@kernel
def dispatch_activation(game: State, pool: CardPool, frame: Frame) -> None:
    """Dispatch that the ability of `frame` activates, which the opponent may replace or tax."""
    origin, event, depth = frame.origin, Event.RESOLVES, game.depth + 0
    is_observed = has_bit(game.subscribed_events | game.queried_events, event)
    if not is_observed or origin.ability < _RULE_ABILITY_COUNT:
        return
    kind, opponent = pool.abilities[origin.ability].kind, 1 - origin.controller
    dispatch_event(game, pool, event, origin.controller, origin.source, NO_CARD, kind)
    is_printed_kind = AbilityKind.ENTER <= kind <= AbilityKind.ACTION
    if is_printed_kind and _list_replacements(game, pool, event, opponent, origin.source, 0, 2):
        frame.interrupted = True
        suspend_event(game, pool, event, opponent, origin.source, 1, 0)
    if kind == AbilityKind.AUTO:
        start_ability_tax(game, pool, frame, depth)
