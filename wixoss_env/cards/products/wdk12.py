"""Cards of WDK12."""

from .. import (
    BACTERIA, CHARMED, FREE, LANCER, NOTED, OPPONENT, OPPONENTS_TURN, THAT, THIS, THIS_WAY,
    TIMES_PAID, YOU, YOUR_TURN, G, Counter, Zone, action, attacks, auto, bet, cannot, charm,
    charms_of, coins, const, count, down, draw, ener_charge, enter, enters, gain, grant, if_you_do,
    is_vanished, it_is, may_pay, note, one_of, power, power_of, remember, some_of, target, then,
    there_is, to_ener, to_hand, trash, trash_charms, up, vanish, when,
)
from ..definitions import define_card

define_card("WDK12-001",  # Mel=Vesper
    enter(ener_charge(2), then(to_hand(target(YOU.ener.signi, up_to=2)))),
    action(FREE, charm(target(YOU.signi), target(YOU.trash.of(BACTERIA))), per_turn=1),
    action(coins(1),
           grant(THIS,
                 auto(enters(YOU.signi),
                      vanish(target(OPPONENT.signi.power(at_most=power_of(THAT)))))),
           per_game=True))
define_card("WDK12-002",  # Mel=Cardinal
    enter(gain(Counter.COINS), cost=G))
define_card("WDK12-003",  # Mel=Balalaika Sonic
    enter(draw(1), cost=coins(1)))
define_card("WDK12-007",  # Impregnable Fortress
    some_of(
        [charm(target(YOU.signi), target(YOU.trash.of(BACTERIA))),
         grant(YOU.signi.that_are(CHARMED), cannot(is_vanished(), when=OPPONENTS_TURN))],
        [trash(charms_of(remember(YOU.signi))), note(count(THIS_WAY)), draw(NOTED),
         ener_charge(NOTED)],
        count=1 + TIMES_PAID),
    cost=bet(2))
define_card("WDK12-008",  # Chemical Decomposition
    to_ener(target(OPPONENT.signi)),
    when(there_is(OPPONENT.cards.now_in(Zone.FIELD).keys), draw(1), ener_charge(1)))
define_card("WDK12-011",  # Folate, Natural Bacteria
    const(power(YOU.signi.that_are(CHARMED), +3000)),
    action(FREE, grant(YOU.signi.that_are(CHARMED), LANCER), per_turn=1),
    burst=to_ener(target(OPPONENT.signi.power(at_least=8000))))
define_card("WDK12-012",  # Zinc, Natural Bacteria
    action([G, down(THIS)], to_ener(target(OPPONENT.signi.power(at_least=10000)))))
define_card("WDK12-013",  # Biotin, Natural Bacteria
    const(power(YOU.signi.that_are(CHARMED), +3000), when=YOUR_TURN),
    action(G, charm(target(YOU.signi), target(YOU.trash.of(BACTERIA))), per_turn=2))
define_card("WDK12-014",  # Copper, Natural Bacteria
    const(power(THIS, +5000), grant(THIS, LANCER), when=it_is(CHARMED)),
    burst=draw(1))
define_card("WDK12-015",  # Carbo, Natural Bacteria
    const(power(THIS, +2000), when=it_is(CHARMED)),
    auto(attacks(), may_pay([G, trash_charms(1)], up(THIS)), per_turn=1),
    burst=ener_charge(1))
define_card("WDK12-017",  # Fiber, Natural Bacteria
    enter(charm(target(YOU.signi.other), target(YOU.trash.of(BACTERIA)))),
    burst=draw(1))
define_card("WDK12-022",  # Apprenticeship
    one_of([ally := target(YOU.signi.of(BACTERIA)),
            card := target(YOU.ener.signi),
            if_you_do(trash(ally), to_hand(card))],
           ener_charge(1)))
