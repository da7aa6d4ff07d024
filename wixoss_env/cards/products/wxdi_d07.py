"""Cards of WXDi-D07."""

from .. import (
    ANY, ASSASSIN, DOUBLE_CRUSH, FREE, OPPONENT, RED, THIS, THIS_WAY, TURN_ENDS, UP, YOU,
    YOUR_ATTACK_PHASE_STARTS, K, R, Counter, action, as_a_soul, attach_soul, attacks, auto, choose,
    const, count, crush, discard, draw, either, ener_charge, enter, exceed, exclude, gets_a_soul,
    grant, if_you_do, may, may_pay, mill, mill_either_deck, one_of, power, power_of, prevent_damage,
    put_on_field, repeat, target, team, then, to_hand, trash, under, vanish, when, your,
)
from ..definitions import define_card

define_card("WXDi-D07-002",  # Ex One
    as_a_soul(auto(attacks(), either(draw(1), ener_charge(1)), per_turn=1)))
define_card("WXDi-D07-003",  # Ex Two
    as_a_soul(auto(attacks(), vanish(target(OPPONENT.signi.power(at_most=12000))),
                   per_turn=1)))
define_card("WXDi-D07-004",  # Ex Three
    auto(gets_a_soul(YOU.signi), may_pay(discard(1), draw(1))),
    action(FREE, attach_soul(target(YOU.signi), choose(under(THIS)))),
    action(exceed(3), allies := target(YOU.signi.of(RED), up_to=2),
           if_you_do(exclude(choose(YOU.lrig_deck.pieces)), grant(allies, ASSASSIN)),
           per_game=True))
define_card("WXDi-D07-006",  # Deus Drive
    enter(vanish(target(OPPONENT.signi.level(at_most=2)))))
define_card("WXDi-D07-007",  # Deus Shield
    enter(repeat(2, prevent_damage(grant(THIS, auto(TURN_ENDS, mill(5)))))),
    enter(prevent_damage(grant(THIS, auto(TURN_ENDS, mill(5)))), cost=K + 2 * ANY))
define_card("WXDi-D07-009",  # Machina Wing Slash
    enter(vanish(target(OPPONENT.signi.level(1)))),
    enter(to_hand(target(YOU.trash.level(1).with_guard(False)))))
define_card("WXDi-D07-010",  # Machina Smash
    enter(power(target(OPPONENT.signi), -12000)),
    enter(to_hand(target(YOU.trash.signi.with_guard(False))), cost=K))
define_card("WXDi-D07-011",  # TRIGGER OF VICTORY
    crush(1),
    then(to_hand(target(YOU.trash.signi.with_guard(False)))),
    team=team("Deus Ex Machina", level=1))
define_card("WXDi-D07-012",  # Chime of the Blessed Key
    draw(3),
    discard(2))
define_card("WXDi-D07-013",  # Cargo, Code: Ride
    enter(may(if_you_do(trash(target(OPPONENT.ener)),
                        may(ener_charge(1, OPPONENT), by=OPPONENT)))),
    burst=may_pay(R, vanish(target(OPPONENT.signi.power(at_most=8000)))))
define_card("WXDi-D07-014",  # Baphomet, Doomed Evil
    const(power(THIS, +4000), when=count(YOU.trash) >= 5),
    enter(mill(3)))
define_card("WXDi-D07-016",  # Musca, Natural Planet
    enter(to_hand(target(YOU.trash.signi.with_guard(False))),
          cost=trash(choose(YOU.hand.level(1), 2))),
    burst=may_pay(K + ANY, power(target(OPPONENT.signi), -12000)))
define_card("WXDi-D07-017",  # Gull - Wing, Code: Accel
    auto(YOUR_ATTACK_PHASE_STARTS,
         when((count(OPPONENT.ener) >= 2) & (your(Counter.DISCARDS_THIS_TURN) >= 1),
              trash(choose(OPPONENT.ener, by=OPPONENT))),
         when=team("Deus Ex Machina")),
    action(2 * R + ANY, grant(THIS, DOUBLE_CRUSH)))
define_card("WXDi-D07-018",  # Devil Stinger, Phantom Aquatic Beast
    enter(draw(count(THIS_WAY)), cost=trash(choose(YOU.hand, up_to=3))),
    burst=one_of(vanish(target(OPPONENT.signi.that_are(UP))), draw(1)))
define_card("WXDi-D07-019",  # Obelisk, Code: Anti
    auto(gets_a_soul(), mill_either_deck(2)),
    enter(put_on_field(target(YOU.trash.signi)),
          then(vanish(target(OPPONENT.signi.power(at_most=power_of(THIS_WAY) - 1)))),
          cost=K + R + 2 * ANY))
define_card("WXDi-D07-022",  # Burning Calamity
    vanish(target(OPPONENT.signi.power(at_most=12000))),
    mill_either_deck(2),
    burst=one_of(vanish(target(OPPONENT.signi.that_are(UP))), mill_either_deck(4)))
