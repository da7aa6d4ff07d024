"""Reveals and shuffles of hidden cards, and each player's knowledge of them.

A card is *known* to a viewer who knows its zone, and *tracked* if they also know its position in
that zone. A card returned to the opponent's hand stays known but is no longer tracked, and so does
the top card of a deck once it is shuffled.
"""

from ..jit.bitset import count_bits, find_lowest_bit
from ..jit.decorators import kernel
from ..rng import draw_random_int
from ..state import SLOTS, PlayerState, State, get_card_bit, get_copies, get_owner, get_slot
from ..types import CardId, CardMask, PlayerId, Slot, ZoneId
from ..vocabulary import FIRST_PUBLIC_ZONE, Zone
from .chance import record_unseen_move, resolve_pile_card


@kernel
def find_pile_index(player: PlayerState, slot: Slot) -> int:
    pile = player.piles[player.zone[slot]]
    index = count_bits(player.zones[player.zone[slot]]) - 1
    while pile[index] != slot:
        index -= 1
    return index


@kernel
def shuffle_deck(game: State, owner: PlayerId) -> None:
    player = game.players[owner]
    deck = player.piles[Zone.DECK]
    for last in range(count_bits(player.zones[Zone.DECK]) - 1, 0, -1):
        other = draw_random_int(game.generator, last + 1)
        deck[last], deck[other] = deck[other], deck[last]
    for viewer in range(2):
        player.tracked[viewer] &= ~player.zones[Zone.DECK]
    game.shuffled_mask |= int(game.halts_at_shuffles) << owner


@kernel
def get_pile_card(game: State, owner: PlayerId, pile: ZoneId, depth: int) -> CardId:
    """Return the card with `depth` cards above it in `pile`, the deck or the Life Cloth."""
    player = game.players[owner]
    slot = player.piles[pile][count_bits(player.zones[pile]) - 1 - depth]
    return owner * SLOTS + (resolve_pile_card(game, owner, slot) if game.script.active else slot)


@kernel
def get_moving_top_card(game: State, owner: PlayerId, pile: ZoneId, zone: ZoneId) -> CardId:
    """Return the top card of `pile`, about to move to `zone`. A script fixes it only if visible."""
    if game.script.active and not is_visible(zone, owner, game.script.viewer):
        record_unseen_move(game, owner, pile, zone)
        player = game.players[owner]
        return owner * SLOTS + player.piles[pile][count_bits(player.zones[pile]) - 1]
    return get_pile_card(game, owner, pile, 0)


@kernel
def show_card(game: State, card: CardId, viewer: PlayerId) -> None:
    """Make `card` known to and tracked by `viewer`."""
    player = game.players[get_owner(card)]
    if not player.known[viewer] & get_card_bit(card):
        # `viewer` cannot distinguish `card` from a copy that is already known to be in this zone.
        untracked = player.known[viewer] & ~player.tracked[viewer]
        untracked &= player.zones[player.zone[get_slot(card)]]
        if untracked and untracked & get_copies(player, get_slot(card)):
            player.known[viewer] ^= 1 << find_lowest_bit(
                untracked & get_copies(player, get_slot(card))
            )
        player.known[viewer] |= get_card_bit(card)
    player.tracked[viewer] |= get_card_bit(card)


@kernel
def reveal_card(game: State, card: CardId) -> None:
    show_card(game, card, 0)
    show_card(game, card, 1)


@kernel
def show_zone(game: State, owner: PlayerId, zone: ZoneId, viewer: PlayerId) -> None:
    """Make the contents of `zone`, but not their order, known to `viewer`."""
    player = game.players[owner]
    player.known[viewer] |= player.zones[zone]
    other_hidden = player.zones[Zone.DECK] | player.zones[Zone.HAND] | player.zones[Zone.ATTACHED]
    if viewer == owner and not other_hidden & ~player.known[viewer]:
        player.known[viewer] |= player.zones[Zone.LIFE]  # The remainder of their deck list.


@kernel
def untrack_hands(game: State) -> None:
    """Stop tracking the cards in each opponent's hand, at the end of an effect."""
    for owner in range(2):
        player = game.players[owner]
        player.tracked[1 - owner] &= ~player.zones[Zone.HAND]


@kernel
def is_visible(zone: ZoneId, owner: PlayerId, viewer: PlayerId) -> bool:
    return zone >= FIRST_PUBLIC_ZONE or (viewer == owner and Zone.HAND <= zone <= Zone.LRIG_DECK)


@kernel
def update_knowledge(game: State, card: CardId, origin: ZoneId, destination: ZoneId) -> None:
    """Update both players' knowledge before `card` moves from `origin` to `destination`."""
    owner = get_owner(card)
    player = game.players[owner]
    for side in range(2):
        viewer = owner ^ side
        if is_visible(destination, owner, viewer):
            show_card(game, card, viewer)
        elif not player.tracked[viewer] & get_card_bit(card):
            # Any untracked card of `origin` may be the one that left.
            player.known[viewer] &= ~player.zones[origin] | player.tracked[viewer]
        elif destination == Zone.HAND:
            player.tracked[viewer] ^= get_card_bit(card)


@kernel
def untrack_cards(game: State, owner: PlayerId, cards: CardMask, viewer: PlayerId) -> None:
    """Stop `viewer` from tracking `cards`, for example when the opponent reorders them."""
    game.players[owner].tracked[viewer] &= ~cards
