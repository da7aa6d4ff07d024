"""`PlayerState.permitted`: the cards whose limiting condition the center LRIG meets."""

from ..card_tables import MAX_LRIG_TYPES, CardPool, CardRecord
from ..evaluation.identity import has_lrig_type
from ..jit.bitset import iterate_bits
from ..jit.decorators import kernel
from ..state import PlayerState, get_copies_from, get_slot
from ..vocabulary import Spot


@kernel
def _meets_limiting(lrig: CardRecord, card: CardRecord) -> bool:
    for index in range(MAX_LRIG_TYPES):
        if has_lrig_type(lrig, card.limiting[index]):
            return True
    return not card.limiting[0]


@kernel
def update_permitted(pool: CardPool, player: PlayerState) -> None:
    """Set `player.permitted` from the printed types of the center LRIG, which must exist."""
    lrig = pool.cards[player.definition_ids[get_slot(player.units[Spot.LRIG].card)]]
    player.permitted = 0
    for slot in iterate_bits(player.card_index.first_copies):
        if _meets_limiting(lrig, pool.cards[player.definition_ids[slot]]):
            player.permitted |= get_copies_from(player, slot)


@kernel
def permit_lrig_type(pool: CardPool, player: PlayerState, lrig_type: int) -> None:
    """Add to `player.permitted` the cards whose limiting condition names `lrig_type`."""
    for slot in iterate_bits(player.card_index.cards):
        for index in range(MAX_LRIG_TYPES):
            is_named = pool.cards[player.definition_ids[slot]].limiting[index] == lrig_type
            player.permitted |= int(is_named) << slot
