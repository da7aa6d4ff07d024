"""Cards of WD04."""

from .. import (
    LANCER, OPPONENT, THIS, UP, YOU, attacks, auto, const, count, down, draw, ener_charge, enter,
    grant, if_you_do, power, power_of, target, there_is, to_ener, to_hand, top, vanish, when,
)
from ..definitions import define_card

define_card("WD04-001",  # Midoriko, Fourth Girl
    const(power(YOU.signi, +2000),
        when=there_is(YOU.signi.named("Seiryu, Phantom Beast")) & (count(YOU.ener) >= 7)))
define_card("WD04-006",  # In High Spirits
    power(YOU.signi, +5000))
define_card("WD04-007",  # Over and Over Again
    to_hand(target(YOU.ener, up_to=2)))
define_card("WD04-008",  # Follow Blindly
    vanish(target(OPPONENT.signi.power(at_least=12000))))
define_card("WD04-009",  # Seiryu, Phantom Beast
    const(grant(THIS, LANCER, auto(attacks(), vanish(target(OPPONENT.signi)))),
          when=count(YOU.signi.power(at_least=15000)) >= 3),
    burst=vanish(target(OPPONENT.signi.power(at_least=10000))))
define_card("WD04-010",  # Misuzaku, Phantom Beast
    const(grant(THIS, LANCER), when=power_of(THIS) >= 10000),
    burst=vanish(target(OPPONENT.signi.power(at_least=12000))))
define_card("WD04-011",  # Bigtatt, Phantom Beast
    enter(power(YOU.signi, +2000)),
    burst=ener_charge(1))
define_card("WD04-012",  # Koalan, Phantom Beast
    enter(power(target(YOU.signi), +3000)),
    burst=draw(1))
define_card("WD04-013",  # Kogenbu, Phantom Beast
    auto(attacks(), when(power_of(THIS) >= 5000, to_ener(top(YOU.deck)))))
define_card("WD04-014",  # Pandan, Phantom Beast
    enter(power(target(YOU.signi), +2000)),
    burst=draw(1))
define_card("WD04-015",  # Hyakko, Phantom Beast
    auto(attacks(), when(power_of(THIS) >= 3000, to_ener(top(YOU.deck)))))
define_card("WD04-018",  # Fallen
    mine := target(YOU.signi.that_are(UP)),
    it := target(OPPONENT.signi.power(at_most=power_of(mine))),
    if_you_do(down(mine), vanish(it)))
