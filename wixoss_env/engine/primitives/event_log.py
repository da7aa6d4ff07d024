"""The event log: a ring buffer of the latest events, written only if `game.logging` is set."""

from ..bytecode import Change
from ..jit.bitset import has_bit
from ..jit.decorators import kernel
from ..jit.records import clear_record
from ..state import MAX_LOG_ENTRIES, LogEntry, State, clamp_magnitude, get_owner, get_slot, get_zone
from ..types import AbilityId, CardId, PlayerId, ZoneId
from ..vocabulary import MAX_COUNT, NO_CARD, NOBODY, Event
from .visibility import is_visible

BY_AN_EFFECT_BIT = 2
"""The bit of a move's `LogEntry.amount` after those of the two viewers."""
TRACING = 2
"""The value of `State.logging` with which the fuzzer also logs each ability that takes effect."""
TRACE_EVENT = -1
_MAX_LOG_COUNT = 2**15 - 1
"""Here the 16-bit `log_count` steps back by the size of the ring, instead of wrapping."""


@kernel
def _append_entry(
    game: State, event: int, player: PlayerId, card: CardId, other: CardId
) -> LogEntry:
    entry = game.log[game.log_count % MAX_LOG_ENTRIES]
    game.log_count += 1 - MAX_LOG_ENTRIES * int(game.log_count == _MAX_LOG_COUNT)
    clear_record(entry)
    entry.event, entry.player, entry.card, entry.other = event, player, card, other
    return entry


@kernel
def log_event(
    game: State, event: int, player: PlayerId, card: CardId, other: CardId, ability: AbilityId
) -> None:
    if game.logging:
        _append_entry(game, event, player, card, other).amount = ability


@kernel
def trace_ability(game: State, ability: AbilityId) -> None:
    """If `TRACING`, log that `ability` has taken effect, unless the log already says so."""
    if game.logging == TRACING:
        for index in range(min(game.log_count, MAX_LOG_ENTRIES)):
            if game.log[index].event == TRACE_EVENT and game.log[index].amount == ability:
                return
        _append_entry(game, TRACE_EVENT, NOBODY, NO_CARD, NO_CARD).amount = ability


@kernel
def log_name(game: State, player: PlayerId, definition_id: int) -> None:
    """Log a declared name by `definition_id`, since the card that was selected may be hidden."""
    log_event(game, Event.DECLARES_NAME, player, NO_CARD, NO_CARD, definition_id)


@kernel
def log_detail(
    game: State, event: int, player: PlayerId, card: CardId, detail: int, amount: int
) -> None:
    if game.logging:
        entry = _append_entry(game, event, player, card, NO_CARD)
        entry.detail, entry.amount = detail, amount


@kernel
def log_change(game: State, card: CardId, verb: int, change: int, value: int) -> None:
    """Log a `change` to `card`. The amount is power in thousands, a `Keyword` or a level."""
    if game.logging:
        entry = _append_entry(game, Event.IS_AFFECTED, get_owner(card), card, NO_CARD)
        is_power = change == Change.POWER or change == Change.BASE_POWER
        amount = value // 1000 if is_power else 0 if change == Change.ABILITY else value
        entry.origin, entry.detail = change, verb
        entry.amount = clamp_magnitude(amount, MAX_COUNT)


@kernel
def log_move(game: State, event: int, card: CardId, zone: ZoneId) -> None:
    """Log that `card` is about to move to `zone`.

    The entry's `amount` has a bit per player who sees its identity, and then `BY_AN_EFFECT_BIT`.
    """
    if game.logging:
        owner = get_owner(card)
        entry = _append_entry(game, event, owner, card, NO_CARD)
        entry.amount = int(game.cause != NOBODY) << BY_AN_EFFECT_BIT
        entry.origin, entry.detail = get_zone(game, card), zone
        for viewer in range(2):
            is_tracked = has_bit(game.players[owner].tracked[viewer], get_slot(card))
            entry.amount |= int(is_tracked or is_visible(zone, owner, viewer)) << viewer
