"""Cards of WD05."""

from .. import (
    OPPONENT, THIS, YOU, const, count, draw, enter, mill, power, target, there_is, to_hand,
)
from ..definitions import define_card

define_card("WD05-001",  # Ulith, Jailer Enma
    const(power(YOU.signi, +2000),
          when=there_is(YOU.signi.named("Metsum, Fallen Cannon Girl"))
              & (count(YOU.trash) >= 20)))
define_card("WD05-006",  # Moment Punish
    power(target(OPPONENT.signi), -7000))
define_card("WD05-007",  # Eternal Punish
    power(target(OPPONENT.signi), -15000))
define_card("WD05-008",  # Grave Out
    to_hand(target(YOU.trash.signi, up_to=3)))
define_card("WD05-009",  # Metsum, Fallen Cannon Girl
    enter(mill(7), mill(7, OPPONENT)),
    burst=to_hand(target(YOU.trash)))
define_card("WD05-011",  # Carry, Fallen Cannon Girl
    const(power(THIS, +5000), when=count(YOU.trash) >= 10),
    burst=draw(1))
define_card("WD05-014",  # Succu, Fallen Cannon Girl
    enter(mill(3)))
define_card("WD05-017",  # Hole Dark
    power(target(OPPONENT.signi), -4000))
define_card("WD05-018",  # Recalled Blessing
    to_hand(target(YOU.trash.signi)),
    burst=to_hand(target(YOU.trash.signi)))
