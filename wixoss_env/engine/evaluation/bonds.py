"""Bonds. Each is a timed ability that lasts for the game and stores the declared name."""

from ..card_tables import CardPool
from ..jit.decorators import kernel
from ..primitives.event_log import trace_ability
from ..state import State
from ..types import CardMask, PlayerId
from ..vocabulary import NO_CARD, Event
from .selectors import match_name


@kernel
def get_bonded_cards(game: State, pool: CardPool, owner: PlayerId) -> CardMask:
    """Return the cards of `owner` whose name they have a Bond with."""
    cards = 0
    for index in range(game.timed_effect_count):
        effect = game.timed_effects[index]
        is_own_ability = effect.card == NO_CARD and effect.controller == owner
        if is_own_ability and pool.abilities[effect.amount].event == Event.HAS_A_BOND:
            cards |= match_name(game.players[owner], effect.stored_value)
            trace_ability(game, effect.amount)
    return cards
