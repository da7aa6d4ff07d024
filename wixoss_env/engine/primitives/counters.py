"""Per-player counters, such as coins and Barriers."""

from ..jit.decorators import kernel
from ..state import PlayerState, State
from ..types import PlayerId
from ..vocabulary import MAX_COINS, MAX_COUNT, NO_CARD, Counter, Event
from .event_log import log_detail


@kernel
def increment_counter(player: PlayerState, counter: int) -> None:
    """Add 1 to the per-turn `counter`, saturating at MAX_COUNT."""
    player.counters[counter] = min(player.counters[counter] + 1, MAX_COUNT)


@kernel
def add_counters(game: State, owner: PlayerId, counter: int, delta: int) -> None:
    """Add `delta` to `counter`, clamping the result between 0 and the counter's maximum."""
    maximum = MAX_COINS if counter == Counter.COINS else MAX_COUNT
    counters = game.players[owner].counters
    previous = counters[counter]
    counters[counter] = max(
        0, min(previous + delta, 1 if counter == Counter.LIMIT_UPPERS else maximum)
    )
    if counters[counter] != previous:
        game.stale = game.needs_full_reset = True
        log_detail(
            game, Event.COUNTER_CHANGES, owner, NO_CARD, counter, counters[counter] - previous
        )
