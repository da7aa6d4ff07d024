"""Cards of WD10."""

from .. import (
    ALL_SIGNI, ANY, HEAVEN, NOTED, OPPONENT, THIS, THIS_WAY, TIMES_PAID, WEAPON, YOU, YOUR_TURN, R,
    Status, auto, base_power, choose, const, count, crush, depending, draw, enter, it_is,
    lower_cost, may, may_pay, note, optional_times, power, reaches_heaven, search, target, then,
    there_is, trash, vanish,
)
from ..definitions import define_card

define_card("WD10-001",  # Four of Tamayorihime, Brave and Bold
    const(power(YOU.signi.that_are(Status.CROSSED), +5000), when=YOUR_TURN),
    auto(reaches_heaven(YOU.signi), may(draw(1)), grouped=True))
define_card("WD10-006",  # Dust-Free in All Directions
    vanish(target(OPPONENT.signi.power(at_most=12000))),
    cost=optional_times(trash(choose(YOU.hand.of(WEAPON))), up_to=2),
    price=const(lower_cost(THIS, 2 * R + ANY, TIMES_PAID)))
define_card("WD10-007",  # Eternal Karma
    trash(choose(YOU.hand.of(WEAPON), up_to=2)),
    note(count(THIS_WAY)),
    then(vanish(target(OPPONENT.signi, NOTED))))
define_card("WD10-008",  # Crossroad
    search(YOU.deck.signi.with_cross()))
define_card("WD10-009",  # Heckler, Ballista
    const(base_power(THIS, 15000), when=it_is(Status.CROSSED)),
    auto(HEAVEN, may_pay(R, crush(1))),
    right_of="轟砲 コック",
    burst=vanish(target(ALL_SIGNI.power(at_most=10000))))
define_card("WD10-011",  # Koch, Roaring Gun
    enter(vanish(target(OPPONENT.signi.power(at_most=8000))), when=it_is(Status.CROSSED)),
    left_of="弩砲 ヘッケラ")
define_card("WD10-013",  # Stun, Explosive Gun
    const(base_power(THIS, 8000), when=it_is(Status.CROSSED)),
    left_of="小砲 グレネド")
define_card("WD10-015",  # Grenade, Small Gun
    const(base_power(THIS, 5000), when=it_is(Status.CROSSED)),
    auto(HEAVEN, vanish(target(OPPONENT.signi.power(at_most=2000)))),
    right_of="爆砲 スタン",
    burst=draw(1))
define_card("WD10-018",  # Overlap of Fate
    depending(there_is(YOU.signi.that_are(Status.CROSSED)),
              vanish(target(OPPONENT.signi.power(at_most=10000))),
              otherwise=vanish(target(OPPONENT.signi.power(at_most=3000)))),
    burst=search(YOU.deck.signi.with_cross()))
