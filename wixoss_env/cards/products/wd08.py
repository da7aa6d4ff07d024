"""Cards of WD08."""

from .. import (
    ANCIENT_WEAPON, ANY, FREE, OPPONENT, THAT, THIS, THIS_WAY, YOU, Group, K, Likeness, Status,
    Zone, action, auto, base_power, choose, const, count, down, draw, enter, enters, if_you_do,
    may_pay, mill, one_of, power, put_on_field, remember, set_cost, target, then, this_turn,
    to_bottom, to_hand, vanish, when,
)
from ..definitions import define_card

define_card("WD08-001",  # Umr=Fyra, Wielder of the Key of Chaos
    enter(this_turn(const(set_cost(THAT.now_in(Zone.TRASH), FREE), once=True),
                    about=target(YOU.trash.signi))),
    action(FREE, mill(3), per_turn=1),
    action(down(THIS), put_on_field(target(YOU.trash.signi))))
define_card("WD08-006",  # Ancient Surprise
    one_of([mill(7), mill(7, OPPONENT)],
           put_on_field(target(YOU.trash.of(ANCIENT_WEAPON).level(at_most=3))),
           when(count(YOU.trash) >= 20, power(OPPONENT.signi, -8000),
                otherwise=when(count(YOU.trash) >= 10, power(OPPONENT.signi, -5000)))))
define_card("WD08-007",  # Ancient Digger
    put_on_field(target(YOU.trash.of(ANCIENT_WEAPON))))
define_card("WD08-008",  # Ancient Return
    mill(5),
    milled := remember(THIS_WAY),
    then(to_hand(target(YOU.trash.signi.sharing(Likeness.CLASS_OF_THREE, milled),
                        up_to=2).together(Group.SAME_CLASS))))
define_card("WD08-009",  # Code Anti Nessie
    auto(enters(YOU.signi.that_are(Status.FROM_THE_TRASH)),
         may_pay(2 * K, vanish(target(OPPONENT.signi)))),
    action(2 * K + ANY, power(target(OPPONENT.signi), -8000),
           to_bottom(THIS.now_in(Zone.TRASH)), from_trash=True),
    burst=power(target(OPPONENT.signi), -10000))
define_card("WD08-011",  # Code Anti Assylen
    enter(if_you_do(to_bottom(choose(YOU.trash.of(ANCIENT_WEAPON),
                                     4).together(Group.DIFFERENT_LEVELS)),
                    draw(1))))
define_card("WD08-013",  # Code Anti Cabrera
    const(base_power(THIS, 8000), when=count(YOU.trash.of(ANCIENT_WEAPON)) >= 3))
define_card("WD08-015",  # Code Anti Voyni
    action(down(THIS), mill(3), when(count(THIS_WAY.of(ANCIENT_WEAPON)) >= 3, draw(1))),
    burst=draw(1))
define_card("WD08-018",  # Grave Pain
    if_you_do(vanish(target(YOU.signi)), mill(5)))
