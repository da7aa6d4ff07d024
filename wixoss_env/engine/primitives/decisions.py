"""Player decisions.

A rule that needs a decision calls `open_decision`, offers the choices and returns. After the player
answers, the main loop calls the same rule again, and `is_answered` is then true. A choice is an
action below `Action.CARD`, or `Action.CARD` plus a card id.
"""

from ..jit.bitset import count_bits, find_lowest_bit, find_nth_bit, has_bit, iterate_bits
from ..jit.decorators import kernel
from ..state import SLOTS, Decision, State, drop_duplicates, get_card_bit, get_first_card, get_owner
from ..types import ActionId, Bitmask, CardId, CardMask, ChoiceId, PlayerId
from ..vocabulary import NO_CARD, Action, Verb, Zone

NO_ANSWER = -1


@kernel
def open_decision(game: State, player: PlayerId, prompt: int, source: CardId) -> None:
    decision = game.decision
    decision.player = player
    decision.prompt = prompt
    decision.source = source
    decision.verb = Verb.NONE
    decision.remaining_count = 0
    decision.secret = False


@kernel
def offer_action(game: State, action: ActionId) -> None:
    game.decision.actions |= 1 << action


@kernel
def offer_range(game: State, first_action: ActionId, offsets: Bitmask) -> None:
    game.decision.actions |= offsets << first_action


@kernel
def offer_cards(game: State, owner: PlayerId, cards: CardMask) -> None:
    """Offer `cards`: those on the field by spot, the others once for all their copies."""
    player = game.players[owner]
    on_field = cards & player.zones[Zone.FIELD]
    first_spot = Action.MY_SPOT if owner == game.decision.player else Action.THEIR_SPOT
    for slot in iterate_bits(on_field):
        offer_action(game, first_spot + player.spot[slot])
    game.decision.cards[owner] |= drop_duplicates(player, cards ^ on_field)


@kernel
def clear_offers(decision: Decision) -> None:
    decision.actions = decision.cards[0] = decision.cards[1] = 0


@kernel
def is_pending(decision: Decision) -> bool:
    return decision.actions | decision.cards[0] | decision.cards[1] != 0


@kernel
def count_choices(decision: Decision) -> int:
    return (
        count_bits(decision.actions) + count_bits(decision.cards[0]) + count_bits(decision.cards[1])
    )


@kernel
def get_nth_choice(decision: Decision, rank: int) -> ChoiceId:
    bits, offset = decision.actions, 0
    for owner in range(2):
        is_later = rank >= count_bits(bits)
        rank -= count_bits(bits) * is_later
        bits = decision.cards[owner] if is_later else bits
        offset = Action.CARD + owner * SLOTS if is_later else offset
    return offset + find_nth_bit(bits, rank)


@kernel
def get_first_choice(decision: Decision) -> ChoiceId:
    if decision.actions:
        return find_lowest_bit(decision.actions)
    owner = 0 if decision.cards[0] else 1
    return Action.CARD + get_first_card(decision.cards[owner], owner)


@kernel
def is_offered(decision: Decision, choice: ChoiceId) -> bool:
    if choice < Action.CARD:
        return choice >= 0 and has_bit(decision.actions, choice)
    card = choice - Action.CARD
    return card < 2 * SLOTS and decision.cards[get_owner(card)] & get_card_bit(card) != 0


@kernel
def is_answered(game: State) -> bool:
    return game.decision.answer != NO_ANSWER


@kernel
def take_answer(game: State) -> ChoiceId:
    choice = game.decision.answer
    game.decision.answer = NO_ANSWER
    return choice


@kernel
def get_chosen_card(game: State, choice: ChoiceId) -> CardId:
    """Return the card of a `choice` offered by `offer_cards`, or NO_CARD for any other choice."""
    if choice >= Action.CARD:
        return choice - Action.CARD
    chooser = game.decision.player
    if Action.MY_SPOT <= choice < Action.THEIR_SPOT:
        return game.players[chooser].units[choice - Action.MY_SPOT].card
    if Action.THEIR_SPOT <= choice < Action.ATTACK:
        return game.players[1 - chooser].units[choice - Action.THEIR_SPOT].card
    return NO_CARD
