"""Cards of WDK03."""

from .. import (
    ANY_CARD, APPARITION, ATTACK_PHASE, FREE, LANCER, OPPONENT, PAID_EXTRA, THIS, YOU, G, Counter,
    action, auto, bet, choose, coins, const, count, discard, draw, ener_charge, enter, exceed, gain,
    grant, if_you_do, lower_cost, one_of, power, put_key, set_cost, target, there_is, to_hand,
    trash, vanish, when, you_use,
)
from ..definitions import define_card

define_card("WDK03-001",  # Midoriko, Bond Girl Type Four
    action(coins(1), put_key(choose(YOU.lrig_deck.keys.named("異体同心 華代")))),
    action(coins(1), ener_charge(2), per_turn=1))
define_card("WDK03-002",  # Midoriko, Golden Combat Girl Type Three
    enter(gain(Counter.COINS), cost=G))
define_card("WDK03-003",  # Midoriko, Golden Girl Type Two
    enter(draw(1), cost=coins(1)))
define_card("WDK03-004",  # Midoriko, Golden Girl Type One
    enter(gain(Counter.COINS), cost=discard(1)))
define_card("WDK03-006",  # Hanayo, Acting in Perfect Harmony
    const(grant(YOU.lrig, action(exceed(2), vanish(target(OPPONENT.signi)), timing=ATTACK_PHASE))),
    enter(when(there_is(YOU.lrig.of_lrig_type("Midoriko")), vanish(target(OPPONENT.signi, up_to=2)),
               otherwise=vanish(target(OPPONENT.signi)))))
define_card("WDK03-007",  # Realization of a Great Ambition
    trash(OPPONENT.signi))
define_card("WDK03-009",  # Cleared of All Charges
    vanish(target(OPPONENT.signi.level(4))),
    cost=bet(1),
    price=const(set_cost(THIS, FREE), when=PAID_EXTRA))
define_card("WDK03-011",  # Peter, Phantom Apparition
    auto(you_use(ANY_CARD.arts), grant(YOU.signi.of(APPARITION), LANCER), per_turn=1),
    burst=vanish(target(OPPONENT.signi.power(at_least=10000))))
define_card("WDK03-012",  # Nekomusu, Phantom Apparition
    enter(ener_charge(1), when=there_is(THIS.in_left_lane)),
    enter(to_hand(target(YOU.ener.signi)), cost=G))
define_card("WDK03-013",  # Nurikabe, Phantom Apparition
    const(power(THIS, +7000), when=count(YOU.lrig_trash.arts) >= 2))
define_card("WDK03-014",  # Tinbell, Phantom Apparition
    const(lower_cost(YOU.cards.arts.costing(at_least=3), G)),
    burst=draw(1))
define_card("WDK03-015",  # Ittanmomen, Phantom Apparition
    const(power(THIS, +5000), when=there_is(YOU.lrig_trash.arts)))
define_card("WDK03-017",  # Kyuuso, Phantom Apparition
    auto(you_use(ANY_CARD.arts), grant(THIS, LANCER), per_turn=1),
    burst=draw(1))
define_card("WDK03-020",  # Connection
    one_of([ally := target(YOU.signi.of(APPARITION)),
            foe := target(OPPONENT.signi.power(at_least=8000)),
            if_you_do(trash(ally), vanish(foe))],
           ener_charge(1)))
