"""Cards of SP36."""

from .. import (
    ANY, ANY_CARD, OPPONENT, THIS, YOU, R, Zone, cannot, const, exclude, happened_this_turn,
    loses_the_game, lower_cost, this_turn, times_this_turn, uses,
)
from ..definitions import define_card

define_card("SP36-001",  # Tama of Flame
    this_turn(cannot(loses_the_game(YOU))),
    exclude(THIS.now_in(Zone.CHECK)),
    price=[const(lower_cost(THIS, R + ANY, times_this_turn(uses(OPPONENT, ANY_CARD.spells)))),
           const(lower_cost(THIS, 3 * R + 3 * ANY),
                 when=happened_this_turn(uses(OPPONENT, ANY_CARD.arts)))])
