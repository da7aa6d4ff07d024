"""The action space, in which a card is identified by its row of the player's observation.

The rows list the player's own deck, one row for all copies of a card, and then the opponent's cards
that the player knows. The engine's choices use card ids instead.
"""

from typing import Annotated

from ..jit.bitset import count_bits, extract_bits, find_nth_bit, has_bit, iterate_bits, unpack_bits
from ..jit.decorators import kernel
from ..jit.records import Byte, Record, clear_record
from ..state import (
    MAX_CARDS,
    SLOTS,
    State,
    drop_duplicates,
    get_card_bit,
    get_copies_from,
    get_first_card,
    get_last_copies,
    get_owner,
)
from ..types import ActionId, CardId, CardMask, ChoiceId, PlayerId
from ..vocabulary import Action, Step

ACTIONS = Action.CARD + 2 * MAX_CARDS
ILLEGAL_CHOICE = -1


class ActionMask(Record):
    legal: Annotated[list[Byte], ACTIONS]


@kernel
def get_row_cards(game: State, viewer: PlayerId, owner: PlayerId) -> CardMask:
    """Return one card of `owner` per observation row of `viewer`: the first known copy."""
    player = game.players[owner]
    return (
        player.card_index.first_copies
        if owner == viewer
        else drop_duplicates(player, player.known[viewer])
    )


@kernel
def get_row_offset(game: State, viewer: PlayerId, owner: PlayerId) -> int:
    return 0 if owner == viewer else count_bits(get_row_cards(game, viewer, viewer))


@kernel
def get_row_rank(row_cards: CardMask, card: CardId) -> int:
    return count_bits(row_cards & 2 * get_card_bit(card) - 1) - 1


@kernel
def get_row(game: State, viewer: PlayerId, card: CardId) -> int:
    """Return the observation row of `card`, which `viewer` must own or know."""
    owner = get_owner(card)
    return get_row_offset(game, viewer, owner) + get_row_rank(
        get_row_cards(game, viewer, owner), card
    )


@kernel
def choice_to_action(game: State, choice: ChoiceId) -> ActionId:
    if choice < Action.CARD:
        return choice
    return Action.CARD + get_row(game, game.decision.player, choice - Action.CARD)


@kernel
def action_to_choice(game: State, action: ActionId) -> ChoiceId:
    """Return the offered choice for `action`, which may be any integer, or ILLEGAL_CHOICE."""
    decision = game.decision
    if action < Action.CARD:
        return action if action >= 0 and has_bit(decision.actions, action) else ILLEGAL_CHOICE
    row, viewer = action - Action.CARD, decision.player
    for owner in (viewer ^ 0, viewer ^ 1):
        row_cards = get_row_cards(game, viewer, owner)
        if row < count_bits(row_cards):
            offered = decision.cards[owner] & get_copies_from(
                game.players[owner], find_nth_bit(row_cards, row)
            )
            return Action.CARD + get_first_card(offered, owner) if offered else ILLEGAL_CHOICE
        row -= count_bits(row_cards)
    return ILLEGAL_CHOICE


@kernel
def write_mask(game: State, mask: ActionMask) -> None:
    """Write the legal actions. A finished game offers PASS: samplers reject an empty mask."""
    decision, mover = game.decision, game.decision.player
    clear_record(mask)
    unpack_bits(mask.legal, 0, decision.actions | int(game.step == Step.OVER) << Action.PASS)
    own_cards = get_last_copies(game.players[mover], decision.cards[mover])
    unpack_bits(
        mask.legal, Action.CARD, extract_bits(own_cards, game.players[mover].card_index.last_copies)
    )
    for card in iterate_bits(decision.cards[1 - mover], (1 - mover) * SLOTS):
        mask.legal[choice_to_action(game, Action.CARD + card)] = True
