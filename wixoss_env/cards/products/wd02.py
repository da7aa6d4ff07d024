"""Cards of WD02."""

from .. import (
    ALL_SIGNI, OPPONENT, THIS, YOU, YOUR_TURN, R, base_power, const, discard, draw, enter,
    if_you_do, may, power, target, there_is, vanish,
)
from ..definitions import define_card

define_card("WD02-001",  # Hanayo-Four
    const(power(YOU.signi, +2000),
          when=YOUR_TURN & there_is(YOU.signi.named("Volcano, Natural Stone"))))
define_card("WD02-006",  # Firefly Sparks
    vanish(target(OPPONENT.signi.power(at_most=15000))))
define_card("WD02-007",  # Back Against the Flame
    if_you_do(discard(3), vanish(ALL_SIGNI)))
define_card("WD02-008",  # Burning Stone Flame
    vanish(target(OPPONENT.signi.power(at_most=7000))))
define_card("WD02-009",  # Volcano, Natural Stone
    enter(vanish(target(OPPONENT.signi.power(at_most=15000))), cost=3 * R),
    burst=vanish(target(OPPONENT.signi.power(at_most=7000))))
define_card("WD02-011",  # Garnet, Natural Stone
    enter(base_power(THIS, 15000)),
    burst=draw(1))
define_card("WD02-014",  # Amethyst, Natural Stone
    enter(may(vanish(target(OPPONENT.signi.power(at_most=1000))))))
define_card("WD02-015",  # Roaring Fire Pillar
    vanish(target(OPPONENT.signi.power(at_most=5000))))
