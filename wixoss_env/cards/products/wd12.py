"""Cards of WD12."""

from .. import (
    ANY_CARD, FREE, GREEN, MAIN_PHASE, OPPONENT, PAID_EXTRA, THIS, YOU, G, SigniClass, Zone, action,
    arrives, auto, caused_by, choose, const, down, draw, enter, enters, is_vanished, leaves,
    lower_cost, may, may_pay, optional, put_on_field, target, then, there_is, to_ener, to_hand, top,
    trash, vanish, when,
)
from ..definitions import define_card

define_card("WD12-001",  # Aiyai★Spade
    auto(enters(YOU.signi.resonas), to_ener(top(YOU.deck))),
    action(down(THIS), to_hand(target(YOU.ener.of(SigniClass.PLAYGROUND)))))
define_card("WD12-006",  # Elusive
    put_on_field(target(YOU.ener.signi.of(GREEN))),
    cost=optional(trash(choose(YOU.hand.of(SigniClass.PLAYGROUND)))),
    price=const(lower_cost(THIS, 2 * G), when=PAID_EXTRA))
define_card("WD12-007",  # Karasha, Green Fourth Play
    auto(leaves(),
         put_on_field(choose(YOU.lrig_deck.resonas.of(SigniClass.PLAYGROUND).level(at_most=3)))),
    enter(put_on_field(target(YOU.ener.signi)), cost=FREE),
    cost=trash(choose(YOU.signi.non_resonas.of(SigniClass.PLAYGROUND), 3)),
    timing=MAIN_PHASE)
define_card("WD12-008",  # Jecoaster, Green Second Play
    enter(to_ener(top(YOU.deck, 3))),
    cost=trash(choose(YOU.signi.non_resonas.of(SigniClass.PLAYGROUND), 2)),
    timing=MAIN_PHASE)
define_card("WD12-009",  # Juggym, Fourth Play
    auto(caused_by(enters(YOU.signi), ANY_CARD),
         may_pay(G, vanish(target(OPPONENT.signi.power(at_least=15000))))),
    auto(arrives(THIS.now_in(Zone.HAND), Zone.ENER),
         put_on_field(choose(YOU.hand.level(4), up_to=1), down=True)),
    burst=vanish(target(OPPONENT.signi.power(at_least=10000))))
define_card("WD12-010",  # Kurumed, Third Play
    auto(arrives(THIS.now_in(Zone.HAND), Zone.ENER),
         put_on_field(choose(YOU.hand.level(3), up_to=1), down=True)))
define_card("WD12-011",  # Seesaw, Third Play
    auto(caused_by(enters(YOU.signi), ANY_CARD), draw(1), per_turn=1),
    burst=draw(1))
define_card("WD12-012",  # Menko, Second Play
    auto(is_vanished(OPPONENT.signi, by=THIS), may(to_hand(THIS))),
    burst=draw(1))
define_card("WD12-013",  # Matryo, Second Play
    auto(is_vanished(OPPONENT.signi, by=YOU.signi),
         may_pay(down(THIS), put_on_field(target(YOU.ener.level(at_most=2))))))
define_card("WD12-014",  # Otedama, First Play
    auto(is_vanished(OPPONENT.signi, by=THIS), may(to_hand(THIS))),
    burst=draw(1))
define_card("WD12-015",  # Gachapo, First Play
    auto(is_vanished(OPPONENT.signi, by=YOU.signi),
         may_pay(down(THIS), put_on_field(target(YOU.ener.level(at_most=1))))))
define_card("WD12-018",  # Presentation
    to_hand(target(YOU.ener.signi)),
    when(there_is(YOU.signi.resonas), to_hand(target(YOU.ener.signi, up_to=1))),
    burst=[to_ener(top(YOU.deck)), then(to_hand(target(YOU.ener.signi, up_to=1)))])
