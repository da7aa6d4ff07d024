"""Dealing damage, and damage prevention."""

from ..abilities.static_abilities import (
    NOT_TIMED,
    add_replacement,
    clear_replacements,
    is_prohibited,
    query_abilities,
)
from ..abilities.triggers import dispatch_event
from ..bytecode import Role
from ..card_tables import CardPool
from ..jit.bitset import has_bit
from ..jit.decorators import kernel
from ..primitives.counters import add_counters
from ..primitives.decisions import is_answered
from ..primitives.event_log import log_event
from ..state import (
    Ending,
    Frame,
    State,
    end_game,
    get_card_record,
)
from ..types import CardId, PlayerId
from ..vocabulary import (
    NO_ABILITY,
    NO_CARD,
    CardType,
    Cause,
    Counter,
    Event,
    RuleAbility,
    Verb,
    Zone,
)
from .player_events import (
    crush_life_cloth,
    get_suspended_event,
    restore_cause,
    resume_event,
    suspend_event,
)
from .replacements import can_replace, offer_replacements, start_replacement, take_replacement


@kernel
def _get_barrier_counter(game: State, pool: CardPool, source: CardId) -> int:
    is_lrig = get_card_record(game, pool, source).type <= CardType.ASSIST
    return Counter.LRIG_BARRIERS if is_lrig else Counter.SIGNI_BARRIERS


@kernel
def has_barrier(game: State, pool: CardPool, defender: PlayerId, source: CardId) -> bool:
    """Return whether `defender` has a Barrier against damage from `source`."""
    barriers = game.players[defender].counters[_get_barrier_counter(game, pool, source)]
    return barriers > 0 and get_card_record(game, pool, source).type <= CardType.RESONA


@kernel
def _list_preventions(
    game: State, pool: CardPool, defender: PlayerId, source: CardId, frame_count: int
) -> bool:
    """List the replacements of damage from `source`, and return whether there is any."""
    clear_replacements(game)
    if has_bit(game.queried_events, Event.WOULD_TAKE_DAMAGE):
        query_abilities(
            game, pool, Role.REPLACEMENT, Event.WOULD_TAKE_DAMAGE, defender, NO_CARD, source, 0
        )
    if has_barrier(game, pool, defender, source):
        add_replacement(game, RuleAbility.BARRIER, defender, source, NOT_TIMED)
    return can_replace(game, frame_count)


@kernel
def _take_damage(
    game: State, pool: CardPool, defender: PlayerId, crush_count: int, source: CardId
) -> None:
    dispatch_event(game, pool, Event.TAKES_DAMAGE, defender, NO_CARD, source, 0)
    if game.players[defender].zones[Zone.LIFE]:
        crush_life_cloth(game, pool, defender, crush_count, source, crush_count)
    elif not is_prohibited(game, pool, Event.WOULD_LOSE_GAME, defender, NO_CARD, source, 0):
        end_game(game, 1 - defender, Ending.DAMAGE)


@kernel
def _prevent_damage(game: State, pool: CardPool, frame: Frame) -> bool:
    """Have the player who would be damaged use a replacement, or else take the damage."""
    defender, source = frame.origin.controller, frame.origin.source
    restore_cause(game, frame)
    if _list_preventions(game, pool, defender, source, 1) and not is_answered(game):
        offer_replacements(game, pool, defender, source, Verb.PREVENT_DAMAGE)
        return False
    index = take_replacement(game) if game.replacement_count else -1
    if index < 0:
        clear_replacements(game)
        game.attack.dealt_damage |= game.cause_code >> 1 == Cause.ATTACK
        _take_damage(game, pool, defender, frame.stored_value, source)
        return True
    log_event(game, Event.DAMAGE_IS_PREVENTED, defender, source, NO_CARD, NO_ABILITY)
    if game.replacements[index].ability == RuleAbility.BARRIER:
        add_counters(game, defender, _get_barrier_counter(game, pool, source), -1)
    else:
        start_replacement(game, pool, game.replacements[index], NO_CARD, source)
    clear_replacements(game)
    return True


@kernel
def deal_damage(
    game: State, pool: CardPool, defender: PlayerId, crush_count: int, source: CardId
) -> bool:
    """Damage `defender` and return True, unless that is prohibited or may be replaced.

    In the second case a frame is pushed, in which the defender decides.
    """
    if is_prohibited(game, pool, Event.WOULD_TAKE_DAMAGE, defender, NO_CARD, source, 0):
        log_event(game, Event.DAMAGE_IS_PREVENTED, defender, source, NO_CARD, NO_ABILITY)
        return False
    if _list_preventions(game, pool, defender, source, 2):
        suspend_event(game, pool, Event.WOULD_TAKE_DAMAGE, defender, source, crush_count, 0)
        return False
    _take_damage(game, pool, defender, crush_count, source)
    return True


@kernel
def execute_prevent(game: State, pool: CardPool, frame: Frame) -> bool:
    """Resume the event that `suspend_event` stored in `frame`. Returns whether it has finished."""
    if get_suspended_event(frame) == Event.WOULD_TAKE_DAMAGE:
        return _prevent_damage(game, pool, frame)
    return resume_event(game, pool, frame)
