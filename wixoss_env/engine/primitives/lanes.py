"""Conversion between sets of cards and sets of lanes."""

from ..jit.bitset import has_bit, iterate_bits
from ..jit.decorators import kernel
from ..state import PlayerState
from ..types import CardMask, SpotMask
from ..vocabulary import ALL_LANES


@kernel
def get_card_lanes(player: PlayerState, cards: CardMask) -> SpotMask:
    """Return the lanes that `cards` are in, or were last in."""
    spots = 0
    for slot in iterate_bits(cards):
        spots |= 1 << player.spot[slot]
    return spots & ALL_LANES


@kernel
def filter_by_lanes(player: PlayerState, cards: CardMask, lanes: SpotMask) -> CardMask:
    """Return the subset of `cards`, which must each have a spot, that is in `lanes`."""
    for slot in iterate_bits(cards):
        if not has_bit(lanes, player.spot[slot]):
            cards ^= 1 << slot
    return cards
