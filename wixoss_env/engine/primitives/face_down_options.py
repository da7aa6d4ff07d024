"""Picking a face-down card in a lane without seeing it.

Such a card has no observation row, so an OPTION action stands for its zone and its spot.
"""

from ..jit.bitset import iterate_bits
from ..jit.decorators import kernel
from ..state import SLOTS, State, get_face_down_cards, get_first_card, get_owner, get_spot, get_zone
from ..types import CardId, CardMask, ChoiceId, PlayerId
from ..vocabulary import LANES, Action, Prompt, Spot, Zone
from .decisions import offer_action

_ZONES = (Zone.TRAP + 0, Zone.SEED + 0, Zone.ATTACHED + 0, Zone.ATTACHED + 0)
_OWN_CHARMS = 3
"""The index in `_ZONES` of the only zone in which a player cannot see their own cards."""
_OPTIONS_PER_ZONE = LANES + 1
"""The lanes, then the Cheer Zone."""


@kernel
def _get_option(game: State, card: CardId) -> ChoiceId:
    index = _OWN_CHARMS if get_owner(card) == game.decision.player else 0
    while _ZONES[index] != get_zone(game, card):
        index += 1
    return Action.OPTION + index * _OPTIONS_PER_ZONE + min(get_spot(game, card), LANES)


@kernel
def offer_face_down_cards(game: State, owner: PlayerId, cards: CardMask) -> CardMask:
    """Offer those of `cards` that are face down in a lane and unseen, and return the others."""
    player = game.players[owner]
    unseen = player.zones[Zone.TRAP] | player.zones[Zone.SEED] | player.zones[Zone.ATTACHED]
    unseen &= cards & ~player.tracked[game.decision.player]
    for card in iterate_bits(unseen, owner * SLOTS):
        offer_action(game, _get_option(game, card))
    return cards ^ unseen


@kernel
def is_face_down_choice(game: State, choice: ChoiceId) -> bool:
    return game.decision.prompt == Prompt.PICK and Action.OPTION <= choice < Action.CARD


@kernel
def get_face_down_card(game: State, choice: ChoiceId) -> CardId:
    """Return the card of a `choice` from `offer_face_down_cards`."""
    index, lane = divmod(choice - Action.OPTION, _OPTIONS_PER_ZONE)
    owner = game.decision.player ^ int(index != _OWN_CHARMS)
    spot = lane if lane < LANES else Spot.CHEER + 0
    return get_first_card(get_face_down_cards(game.players[owner], _ZONES[index], spot), owner)
