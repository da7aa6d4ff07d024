"""Detection of the keywords that a recomputation has added, for GAINS_KEYWORD triggers."""

from ..card_tables import CardPool
from ..jit.bitset import find_nth_bit, has_bit, iterate_bits
from ..jit.decorators import kernel
from ..state import (
    State,
)
from ..types import Bitmask
from ..vocabulary import (
    NO_CARD,
    SIGNI_SPOTS,
    Event,
    Keyword,
)
from .triggers import dispatch_event

TRACKED_KEYWORDS = (
    Keyword.ASSASSIN,
    Keyword.LANCER,
    Keyword.NARROW_LANCER,
    Keyword.DOUBLE_CRUSH,
    Keyword.NARROW_ASSASSIN,
    Keyword.S_LANCER,
)
_TRACKED_KEYWORD_VALUES = tuple(map(int, TRACKED_KEYWORDS))
_SIGNI_SPOT_COUNT = SIGNI_SPOTS.bit_count()


@kernel
def get_tracked_keywords(game: State) -> Bitmask:
    """Return a bit per SIGNI spot and `TRACKED_KEYWORDS` entry, if GAINS_KEYWORD is subscribed."""
    mask = 0
    for owner in range(2 if has_bit(game.subscribed_events, Event.GAINS_KEYWORD) else 0):
        player = game.players[owner]
        for spot in iterate_bits(player.occupied & SIGNI_SPOTS):
            for keyword_index in range(len(_TRACKED_KEYWORD_VALUES)):
                position = (
                    owner * len(_TRACKED_KEYWORD_VALUES) + keyword_index
                ) * _SIGNI_SPOT_COUNT + min(spot, _SIGNI_SPOT_COUNT - 1)
                mask |= (
                    int(
                        has_bit(player.units[spot].keywords, _TRACKED_KEYWORD_VALUES[keyword_index])
                    )
                    << position
                )
    return mask


@kernel
def dispatch_keyword_gains(game: State, pool: CardPool, gained: Bitmask) -> None:
    for position in iterate_bits(gained):
        owner, keyword_index = divmod(position // _SIGNI_SPOT_COUNT, len(_TRACKED_KEYWORD_VALUES))
        card = (
            game.players[owner].units[find_nth_bit(SIGNI_SPOTS, position % _SIGNI_SPOT_COUNT)].card
        )
        dispatch_event(
            game,
            pool,
            Event.GAINS_KEYWORD,
            owner,
            card,
            NO_CARD,
            _TRACKED_KEYWORD_VALUES[keyword_index],
        )
