"""Cards of WDA-F02."""

from .. import (
    BLACK, NOTED, OPPONENT, THIS, YOU, YOUR_LRIG, K, U, Counter, Group, Likeness, SigniClass, Zone,
    among, arrives, auto, choose, const, discard, down, enter, everywhere, facing, gain, gain_color,
    levels_among, look_at, may_pay, note, one_of, power, target, then, to_bottom, to_hand, top,
    trash, under, vanish,
)
from ..definitions import define_card

define_card("WDA-F02-02",  # Allos Piruluk TRI
    enter(gain(Counter.COINS), cost=U))
define_card("WDA-F02-04",  # Allos Piruluk MONO
    enter(gain(Counter.COINS), cost=discard(1)))
define_card("WDA-F02-07",  # Equal Prize
    trash(discarded := choose(YOU.hand.signi, up_to=3).together(Group.DIFFERENT_LEVELS)),
    note(levels_among(OPPONENT.signi.sharing(Likeness.LEVEL, discarded))),
    then(vanish(target(OPPONENT.signi.sharing(Likeness.LEVEL, discarded),
                       NOTED).together(Group.DIFFERENT_LEVELS))))
define_card("WDA-F02-08",  # Double Chakram
    one_of([look_at(seen := top(YOU.deck, 2)), to_hand(choose(among(seen))), to_bottom(seen)],
           down(target(OPPONENT.signi.level(at_most=3))), vanish(target(OPPONENT.signi.level(5)))),
    encore=trash(choose(under(YOUR_LRIG), 3)))
define_card("WDA-F02-17",  # §Water Strider§, Phantom Insect
    everywhere(const(gain_color(THIS, BLACK))),
    auto(arrives(YOU.trash, Zone.HAND), down(target(facing(THIS)))),
    auto(arrives(THIS.now_in(Zone.TRASH), Zone.HAND),
         may_pay(U | K, power(target(OPPONENT.signi), -5000))),
    burst=to_hand(target(YOU.trash.of(SigniClass.INSECT))))
