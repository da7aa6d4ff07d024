"""Cards of SP10."""

from .. import (
    OPPONENT, OPPONENTS_LRIG, THAT, YOU, Zone, activate_burst, among, choose, leaves, level_of,
    look_at, redirect, target, this_turn, to_check_zone, to_ener, to_hand, top, trash,
)
from ..definitions import define_card

define_card("SP10-001",  # Surrounded by Fire
    trash(target(OPPONENT.ener, up_to=7)),
    when=level_of(OPPONENTS_LRIG) >= 4)
define_card("SP10-005",  # Immoral Plunder
    trash(target(OPPONENT.ener)),
    to_ener(top(YOU.deck)))
define_card("SP10-008",  # DYNAMITE
    look_at(seen := top(YOU.deck, 2)),
    to_check_zone(it := choose(among(seen))),
    to_hand(seen),
    this_turn(
        redirect(leaves(THAT.now_in(Zone.CHECK), Zone.DECK, Zone.LIFE, Zone.HAND, Zone.ENER),
                 Zone.TRASH),
        about=among(it).now_in(Zone.CHECK)),
    activate_burst(it),
    trash(among(it).now_in(Zone.CHECK)))
