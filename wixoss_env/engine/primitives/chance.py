"""Random picks and reveals of unseen cards, routed through one module so that a solver can branch.

Under a chance script, the cards that its viewer has not seen are interchangeable placeholders. A
pick takes the next scripted card, which is swapped with a placeholder. The first pick after the
script's end is recorded in `script.open_node`, so that the action can be replayed per outcome.
"""

from ..bytecode import CardSetRegister
from ..jit.bitset import count_bits, find_lowest_bit, find_nth_bit, has_bit
from ..jit.decorators import Enum, kernel
from ..rng import draw_random_int
from ..state import SLOTS, PlayerState, State, get_charm, get_first_card, get_slot
from ..types import CardId, CardMask, PlayerId, Slot, SpotId, ZoneId
from ..vocabulary import NO_CARD, Zone


class ChanceSource(Enum):
    """The location of a chance node's unseen cards."""

    NONE = 0
    DECK = 1
    LIFE = 2
    CHARM = 3
    HAND = 4
    DRAW = 5
    """No card is revealed: it moves from a pile to the hand, still unseen."""
    GUARD_IN_HAND = 6
    OTHER_IN_HAND = 7


@kernel
def get_unseen_cards(player: PlayerState, viewer: PlayerId) -> CardMask:
    """Return the cards in the deck, Life Cloth, hand or lanes whose zone `viewer` does not know."""
    hidden = player.zones[Zone.DECK] | player.zones[Zone.LIFE] | player.zones[Zone.HAND]
    hidden |= player.zones[Zone.TRAP] | player.zones[Zone.SEED]
    return (hidden | player.zones[Zone.ATTACHED]) & ~player.known[viewer]


@kernel
def _get_placeholders(game: State, owner: PlayerId) -> CardMask:
    return get_unseen_cards(game.players[owner], game.script.viewer) & ~game.script.assigned[owner]


@kernel
def _swap_bits(cards: CardMask, first: Slot, second: Slot) -> CardMask:
    return (
        cards
        if has_bit(cards, first) == has_bit(cards, second)
        else cards ^ (1 << first | 1 << second)
    )


@kernel
def _swap_cards(game: State, owner: PlayerId, first: Slot, second: Slot) -> None:
    player = game.players[owner]
    player.zone[first], player.zone[second] = player.zone[second], player.zone[first]
    player.spot[first], player.spot[second] = player.spot[second], player.spot[first]
    opponent = 1 - game.script.viewer  # Their knowledge belongs to the location, not the slot.
    player.known[opponent] = _swap_bits(player.known[opponent], first, second)
    player.tracked[opponent] = _swap_bits(player.tracked[opponent], first, second)
    for zone in range(Zone.ATTACHED + 1):
        player.zones[zone] = _swap_bits(player.zones[zone], first, second)
    for zone in range(Zone.LIFE + 1):
        pile = player.piles[zone]
        for index in range(count_bits(player.zones[zone])):
            if pile[index] == first or pile[index] == second:
                pile[index] = first + second - pile[index]
    for depth in range(game.depth):
        frame = game.frames[depth]
        if frame.card == owner * SLOTS + first or frame.card == owner * SLOTS + second:
            frame.card ^= first ^ second
        for register in range(CardSetRegister.THIS):
            cards = game.frames[depth].registers[register]
            cards[owner] = _swap_bits(cards[owner], first, second)


@kernel
def _take_scripted_card(
    game: State, source: int, owner: PlayerId, seen: CardMask, unseen_count: int
) -> CardId:
    """Return the next scripted card for a pick among `seen` and `unseen_count` unseen cards.

    After the script's end, record the first such pick in `open_node` and return NO_CARD.
    """
    script = game.script
    if script.cursor < script.length:
        script.cursor += 1
        return script.picks[script.cursor - 1]
    node = script.open_node
    if node.source == ChanceSource.NONE:
        node.source, node.owner, node.seen, node.unseen_count = source, owner, seen, unseen_count
        node.unseen = _get_placeholders(game, owner)
        node.unseen_in_hand = count_bits(node.unseen & game.players[owner].zones[Zone.HAND])
    return NO_CARD


@kernel
def pick_from_hand(game: State, source: int, owner: PlayerId, cards: CardMask) -> CardId:
    """Return the scripted pick among `cards`. Those that are unseen must be in the hand."""
    player, unseen = game.players[owner], _get_placeholders(game, owner)
    unseen_in_hand = cards & unseen & player.zones[Zone.HAND]
    if not (unseen_in_hand or cards & ~unseen):
        game.script.is_inexact = True
        return get_first_card(cards, owner)
    card = _take_scripted_card(game, source, owner, cards & ~unseen, count_bits(unseen_in_hand))
    if card == NO_CARD:
        return get_first_card(cards, owner)
    slot = get_slot(card)
    if has_bit(unseen, slot):
        _swap_cards(
            game,
            owner,
            slot if has_bit(unseen_in_hand, slot) else find_lowest_bit(unseen_in_hand),
            slot,
        )
        game.script.assigned[owner] |= 1 << slot
        player.known[game.script.viewer] |= 1 << slot
    return card


@kernel
def pick_random_card(game: State, owner: PlayerId, cards: CardMask) -> CardId:
    """Return a uniformly random card of `cards`, or the scripted one."""
    if game.script.active:
        return pick_from_hand(game, ChanceSource.HAND, owner, cards)
    return owner * SLOTS + find_nth_bit(cards, draw_random_int(game.generator, count_bits(cards)))


@kernel
def resolve_pile_card(game: State, owner: PlayerId, slot: Slot) -> Slot:
    """Swap the scripted card into the pile position of `slot`, and return its slot."""
    player, viewer = game.players[owner], game.script.viewer
    if has_bit(player.tracked[viewer], slot):
        return slot
    pile, unseen = player.zone[slot], _get_placeholders(game, owner)
    untracked = player.zones[pile] & ~player.tracked[viewer]
    source = ChanceSource.DECK if pile == Zone.DECK else ChanceSource.LIFE
    card = _take_scripted_card(
        game, source, owner, untracked & ~unseen, count_bits(untracked & unseen)
    )
    if card == NO_CARD:
        return slot
    picked = get_slot(card)
    placeholder = picked if has_bit(untracked, picked) else find_lowest_bit(untracked & unseen)
    _swap_cards(game, owner, slot, placeholder)
    _swap_cards(game, owner, placeholder, picked)
    game.script.assigned[owner] |= unseen & 1 << picked
    player.tracked[viewer] |= 1 << picked
    return picked


@kernel
def resolve_charm(game: State, owner: PlayerId, spot: SpotId) -> None:
    """Under a chance script, fix the identity of the Charm in `spot` before it is trashed."""
    charm = get_charm(game.players[owner], spot)
    if game.script.active and charm & _get_placeholders(game, owner):
        card = _take_scripted_card(game, ChanceSource.CHARM, owner, 0, 1)
        if card != NO_CARD:
            _swap_cards(game, owner, find_lowest_bit(charm), get_slot(card))
            game.script.assigned[owner] |= 1 << get_slot(card)


@kernel
def record_unseen_move(game: State, owner: PlayerId, pile: ZoneId, zone: ZoneId) -> None:
    """Record in the chance script that the top of `pile` moves to `zone`, unseen by the viewer."""
    player, viewer = game.players[owner], game.script.viewer
    untracked = player.zones[pile] & ~player.tracked[viewer]
    if has_bit(untracked, player.piles[pile][count_bits(player.zones[pile]) - 1]):
        game.script.is_inexact |= untracked & player.known[viewer] != 0
        if zone == Zone.HAND:
            _take_scripted_card(game, ChanceSource.DRAW, owner, 0, 1)


@kernel
def record_inspection(game: State, owner: PlayerId, cards: CardMask) -> None:
    """Record in the chance script that an effect reads the printed attributes of `cards`."""
    game.script.inspected[owner] |= cards & ~game.players[owner].zones[Zone.FIELD]
    game.script.inspected_unseen[owner] |= cards & _get_placeholders(game, owner)


@kernel
def record_placeholder_use(game: State, owner: PlayerId, cards: CardMask) -> None:
    """Mark the chance script inexact if `cards`, a Trap or a Seed, is a placeholder."""
    game.script.is_inexact |= game.script.active and cards & _get_placeholders(game, owner) != 0
