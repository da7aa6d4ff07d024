"""Cards of WDK11."""

from .. import (
    ATTACK_PHASE, CANNOT_ATTACK, OPPONENT, WHITE, YOU, W, SigniClass, Zone, action, attacks, auto,
    choose, const, discard, draw, ener_charge, enter, exceed, found, grant, if_you_do, may_pay,
    one_of, put_key, put_on_field, search, shuffle, target, then, there_is, to_hand, trash, vanish,
    when,
)
from ..definitions import define_card

define_card("WDK11-001",  # Ema, Level 4
    auto(attacks(), when(there_is(YOU.cards.keys.now_in(Zone.FIELD).named("GF ノーマン&レイ")),
                         may_pay(W, then(to_hand(target(YOU.trash.of(SigniClass.WISDOM))))))),
    auto(attacks(), when(there_is(YOU.signi.of(SigniClass.WISDOM)), draw(1))),
    enter(put_key(choose(YOU.lrig_deck.keys.named("GF ノーマン&レイ")))))
define_card("WDK11-004",  # Ema, Level 1
    enter(draw(1), cost=discard(1)))
define_card("WDK11-007",  # Sudden Question
    grant(target(OPPONENT.signi), CANNOT_ATTACK),
    when(there_is(OPPONENT.cards.now_in(Zone.FIELD).keys),
         grant(target(OPPONENT.signi), CANNOT_ATTACK)))
define_card("WDK11-008",  # Study Hard
    search(YOU.deck.signi, up_to=2))
define_card("WDK11-009",  # GF Norman & Ray
    const(grant(YOU.lrig,
                action(exceed(2), grant(target(OPPONENT.signi), CANNOT_ATTACK),
                       timing=ATTACK_PHASE))),
    enter(to_hand(target(OPPONENT.signi, up_to=2))))
define_card("WDK11-011",  # GF Isabella
    auto(attacks(), may_pay(trash(choose(YOU.signi.other)), vanish(target(OPPONENT.signi)))),
    enter(put_on_field(found(YOU.deck.of(SigniClass.WISDOM).not_named("GF イザベラ"))), shuffle(),
          cost=2 * W),
    burst=to_hand(target(OPPONENT.signi)))
define_card("WDK11-012",  # GF Krone
    enter(foe := target(OPPONENT.signi),
          when(there_is(YOU.signi.named("GF イザベラ")), to_hand(foe))))
define_card("WDK11-013",  # GF Anna
    auto(attacks(), ener_charge(1)),
    burst=ener_charge(1))
define_card("WDK11-014",  # GF Gilda
    enter(to_hand(target(OPPONENT.signi.level(at_most=3))), cost=discard(1)),
    burst=draw(1))
define_card("WDK11-017",  # GF Nyla
    enter(search(YOU.deck.spells.of(WHITE)), cost=trash(choose(YOU.hand.of(SigniClass.WISDOM)))),
    burst=draw(1))
define_card("WDK11-022",  # Morning Call
    one_of(if_you_do(trash(target(YOU.signi.of(SigniClass.WISDOM))),
                     search(YOU.deck.of(SigniClass.WISDOM))),
           ener_charge(1)))
