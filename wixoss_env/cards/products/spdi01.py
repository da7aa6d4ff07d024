"""Cards of SPDi01."""

from .. import (
    ANY, CANNOT_ATTACK, OPPONENT, THIS, YOU, Likeness, action, among, attacks, auto, choose,
    colors_among, dig, ener_charge, enter, grant, level_of, look_at, power, target, to_bottom,
    to_hand_or_field, to_top, top, trash, when,
)
from ..definitions import define_card

define_card("SPDi01-131",  # Dwarf Pufferfish, Water Phantom
    enter(dig(3, YOU.deck.sharing(Likeness.COLOR, YOU.lrigs)), cost=ANY),
    burst=grant(target(OPPONENT.lrigs), CANNOT_ATTACK))
define_card("SPDi01-132",  # Nako, Small Book
    action(trash(THIS), grant(target(YOU.signi),
        auto(attacks(), power(target(OPPONENT.signi), -1000 * level_of(THIS))))),
    burst=power(target(OPPONENT.signi), -8000))
define_card("SPDi01-133",  # Code Anti Water Wheel
    enter(look_at(seen := top(YOU.deck, 3)), trash(choose(among(seen))),
          to_top(kept := choose(among(seen))), to_bottom(among(seen).but(kept))),
    burst=dig(3, YOU.deck.signi, found=to_hand_or_field))
define_card("SPDi01-134",  # Stink Bug, Phantom Insect
    auto(attacks(), when(colors_among(YOU.signi) >= 2, ener_charge(1))))
