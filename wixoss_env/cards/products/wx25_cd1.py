"""Cards of WX25-CD1."""

from .. import (
    ANY, FREE, GREEN, OPPONENT, S_LANCER, UP, YOU, YOUR_ATTACK_PHASE_STARTS, G, SigniClass, action,
    auto, base_power, bond, choose, const, depending, ener_charge, enter, grant, lower_cost,
    may_pay, one_of, power, put_on_field, recollect, shuffle, target, there_is, this_turn, to_ener,
    to_life, top, trash, vanish, when,
)
from ..definitions import define_card

define_card("WX25-CD1-04",  # Hoshino Takanashi (Swimsuit) [Aquatic Support]
    action(G + ANY, grant(target(YOU.signi.of(GREEN)), S_LANCER), per_turn=1),
    action(G + ANY, shuffle(), to_life(top(YOU.deck)), per_game=True),
    bond(action(FREE, put_on_field(target(YOU.ener.signi, up_to=3)), power(YOU.signi, +3000),
                per_game=True)))
define_card("WX25-CD1-10",  # Abydos Summer Vacation
    depending(recollect(4), to_ener(target(OPPONENT.signi)),
              otherwise=to_ener(target(OPPONENT.signi.power(at_most=8000)))))
define_card("WX25-CD1-17",  # Shiroko Sunaookami (Swimsuit)
    enter(when(there_is(YOU.signi.other.of(SigniClass.BLUE_ARCHIVE)),
               this_turn(const(lower_cost(YOU.lrigs, ANY), once=True)))),
    bond(auto(YOUR_ATTACK_PHASE_STARTS,
              may_pay(trash(choose(YOU.ener.of(SigniClass.BLUE_ARCHIVE))),
                      base_power(target(OPPONENT.signi), 3000)))),
    burst=one_of(vanish(target(OPPONENT.signi.that_are(UP))), ener_charge(1)))
