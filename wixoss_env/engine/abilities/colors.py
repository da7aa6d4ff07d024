"""Changes to the colors of cards in any public zone, which are written to the card index."""

from ..bytecode import Change
from ..card_tables import CardPool, CardRecord
from ..evaluation.ener import get_multi_ener
from ..jit.bitset import has_bit, iterate_bits
from ..jit.decorators import kernel
from ..state import PlayerState, get_card_bit
from ..types import CardId, CardMask, Slot
from ..vocabulary import NO_ABILITY, CardType, Color, Keyword, Rule


@kernel
def index_colors(player: PlayerState, slot: Slot, record: CardRecord) -> None:
    """Add the printed colors and Multi Ener of the card in `slot` to `player.card_index`."""
    for color in iterate_bits(record.colors):
        player.card_index.colors[color] |= 1 << slot
    for color in iterate_bits(record.ener_colors):
        player.card_index.ener_colors[color] |= 1 << slot
    player.card_index.multi_ener |= int(has_bit(record.keywords, Keyword.MULTI_ENER)) << slot


@kernel
def index_timings(pool: CardPool, player: PlayerState, slot: Slot, record: CardRecord) -> None:
    """Add the printed use timings of the card in `slot` to `player.card_index`."""
    if record.play != NO_ABILITY and record.type != CardType.LRIG:
        for timing in iterate_bits(pool.abilities[record.play].timings):
            player.card_index.timings[timing] |= 1 << slot


@kernel
def _remove_colors(player: PlayerState, cards: CardMask) -> None:
    for color in range(Color.COLORLESS):
        player.card_index.colors[color] &= ~cards
        player.card_index.ener_colors[color] &= ~cards
    player.card_index.colors[Color.COLORLESS] &= ~cards


@kernel
def restore_colors(pool: CardPool, player: PlayerState) -> None:
    """Undo every `change_color` and gained timing on the cards of `player`."""
    player.has_changed_colors, player.card_index.multi_ener = False, 0
    _remove_colors(player, player.card_index.cards)
    for timing in range(len(player.card_index.timings)):
        player.card_index.timings[timing] = 0
    for slot in iterate_bits(player.card_index.cards):
        index_timings(pool, player, slot, pool.cards[player.definition_ids[slot]])
        index_colors(player, slot, pool.cards[player.definition_ids[slot]])


@kernel
def change_color(player: PlayerState, card: CardId, change: int, color: int) -> None:
    """Apply `change`, which must satisfy `is_color_change`, to `card`."""
    card_index, card_bit = player.card_index, get_card_bit(card)
    player.has_changed_colors = True
    if change == Change.MULTI_ENER and color:  # `color` is 1 plus the only color that it gains.
        card_index.ener_colors[color - 1] |= card_bit
        return
    if change == Change.MULTI_ENER:
        card_index.multi_ener |= card_bit
        return
    if change == Change.LOSE_MULTI_ENER:
        card_index.multi_ener = get_multi_ener(player) & ~card_bit
        player.rules &= ~(1 << Rule.ALL_ENER_IS_MULTI)
        return
    if not 0 <= color <= Color.COLORLESS or (
        color == Color.COLORLESS and change == Change.ADD_COLOR
    ):
        return
    if change == Change.SET_COLOR:
        _remove_colors(player, card_bit)
    card_index.colors[Color.COLORLESS] &= ~card_bit
    card_index.colors[color] |= card_bit
    if color != Color.COLORLESS:
        card_index.ener_colors[color] |= card_bit
