"""Cards of WDK01."""

from .. import (
    DOUBLE_CRUSH, FREE, OPPONENT, PAID_EXTRA, RED, RIDE, RIDING_MACHINE, THIS, TRIPLE_CRUSH, YOU,
    YOUR_LRIG, R, Counter, Group, Likeness, Status, action, attacks, auto, becomes, bet, coins,
    const, depending, dig, discard, draw, ener_charge, enter, found, gain, grant, if_you_do, it_is,
    level_of, one_of, power, power_of, put_on_field, ride, set_cost, shuffle, shuffled_to_bottom,
    target, there_is, to_hand, trash, vanish, when,
)
from ..definitions import define_card

define_card("WDK01-001",  # Layla=Full Throttle
    RIDE,
    enter(vanish(target(OPPONENT.signi)), cost=R),
    action(coins(1), put_on_field(found(YOU.deck.of(RIDING_MACHINE))), shuffle()))
define_card("WDK01-002",  # Layla-Brake
    RIDE,
    enter(gain(Counter.COINS), cost=R))
define_card("WDK01-003",  # Layla=Corner
    RIDE,
    enter(draw(1), cost=coins(1)))
define_card("WDK01-004",  # Layla=Clutch
    RIDE,
    enter(gain(Counter.COINS), cost=discard(1)))
define_card("WDK01-006",  # Crushing Your Own Bones to Ash
    vanish(target(OPPONENT.signi, 2)))
define_card("WDK01-007",  # With Fortitude and Roaring Vigor
    it := target(YOU.signi.that_are(Status.IN_DRIVE)),
    when(level_of(it) >= 3, grant(it, TRIPLE_CRUSH), otherwise=grant(it, DOUBLE_CRUSH)),
    cost=bet(1),
    price=const(set_cost(THIS, FREE), when=PAID_EXTRA))
define_card("WDK01-008",  # Equal Fiery Flags
    one_of(ride(target(YOU.signi.of(RIDING_MACHINE))),
           dig(5, YOU.deck.of(RIDING_MACHINE), up_to=3, rest=shuffled_to_bottom)))
define_card("WDK01-009",  # Burning and Simmering Tension
    vanish(target(OPPONENT.signi)),
    discard(2),
    when=there_is(YOU.lrig.of(RED)))
define_card("WDK01-010",  # Phantom Garden
    depending(
        PAID_EXTRA,
        to_hand(
            target(YOU.trash.signi.sharing(Likeness.COLOR, YOUR_LRIG),
                   up_to=4).together(Group.DIFFERENT_LEVELS)),
        otherwise=to_hand(
            target(YOU.trash.signi.sharing(Likeness.COLOR, YOUR_LRIG),
                   up_to=3).together(Group.DIFFERENT_LEVELS))),
    cost=bet(1))
define_card("WDK01-011",  # Code Ride Yamate
    const(power(THIS, +3000),
          grant(THIS,
                auto(attacks(), vanish(target(OPPONENT.signi.power(at_most=power_of(THIS)))))),
          when=it_is(Status.IN_DRIVE)),
    burst=vanish(target(OPPONENT.signi.power(at_most=12000))))
define_card("WDK01-012",  # Code Ride Romen
    auto(becomes(THIS, Status.IN_DRIVE), vanish(target(OPPONENT.signi))))
define_card("WDK01-013",  # Code Ride Tokkyuu
    const(power(THIS, +4000), when=there_is(YOU.signi.that_are(Status.IN_DRIVE))))
define_card("WDK01-014",  # Code Ride Shinkan
    auto(becomes(THIS, Status.IN_DRIVE), vanish(target(OPPONENT.signi.power(at_most=10000)))),
    burst=draw(1))
define_card("WDK01-015",  # Code Ride Wagon
    const(power(THIS, +7000), when=it_is(Status.IN_DRIVE)))
define_card("WDK01-017",  # Code Ride Go-Kart
    auto(becomes(THIS, Status.IN_DRIVE), vanish(target(OPPONENT.signi.power(at_most=3000)))),
    burst=draw(1))
define_card("WDK01-020",  # Meteor of Bright Light
    one_of([ally := target(YOU.signi.of(RIDING_MACHINE)),
            foe := target(OPPONENT.signi.power(at_most=12000)),
            if_you_do(trash(ally), vanish(foe))],
           ener_charge(1)))
