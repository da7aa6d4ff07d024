"""Cards of WD01."""

from .. import (
    CANNOT_ATTACK, OPPONENT, OPPONENTS_TURN, WHITE, YOU, W, arrange, const, draw, ener_charge,
    enter, grant, look_at, power, search, target, there_is, to_hand, top,
)
from ..definitions import define_card

define_card("WD01-001",  # Tamayorihime, Full Moon Miko
    const(power(YOU.signi, +2000),
          when=there_is(YOU.signi.named("Romail, Helmet Armor"))))
define_card("WD01-006",  # Rococo Boundary
    to_hand(target(OPPONENT.signi, up_to=2)))
define_card("WD01-007",  # Avon
    search(YOU.deck.signi.of(WHITE), up_to=2))
define_card("WD01-008",  # Baroque Defense
    grant(target(OPPONENT.lrig_or_signi), CANNOT_ATTACK))
define_card("WD01-009",  # Romail, Helmet Armor
    const(power(YOU.signi, +1000), when=OPPONENTS_TURN),
    burst=to_hand(target(OPPONENT.signi)))
define_card("WD01-011",  # Trett, Gauntlet
    enter(search(YOU.deck.named("Romail, Helmet Armor")), cost=W),
    burst=draw(1))
define_card("WD01-014",  # Bonya, Small Bow
    enter(look_at(seen := top(YOU.deck, 3)), arrange(seen)))
define_card("WD01-015",  # Get Bible
    search(YOU.deck.signi))
define_card("WD01-016",  # Servant D
    burst=ener_charge(1))
define_card("WD01-017",  # Servant O
    burst=ener_charge(1))
define_card("WD01-018",  # Jetting Knowledge
    draw(1),
    burst=ener_charge(1))
