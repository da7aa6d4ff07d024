"""Cards of WDK10."""

from .. import (
    BLACK, DRAGON_BEAST, NOT_A_GUARD_STEP, OPPONENT, PAID_EXTRA, THIS, THIS_WAY, YOU, K, Counter,
    Duration, Group, Zone, action, among, arrives, attacks, auto, bet, choose, coins, const, count,
    declare_lanes, discard, draw, during, ener_charge, enter, exclude, gain, if_you_do,
    in_declared_lanes, level_of, may_pay, mill, one_of, power, power_of, put_on_field, target, then,
    there_are, there_is, there_is_no, to_hand, to_life, trash, unless, vanish, when,
)
from ..definitions import define_card

define_card("WDK10-001",  # Ulith, Blast-Sweeping Enma
    enter(to_hand(target(YOU.trash.of(DRAGON_BEAST), up_to=2))),
    action(exclude(choose(YOU.trash)),
           unless(OPPONENT, discard(1, OPPONENT), trash(target(OPPONENT.ener, by=OPPONENT))),
           per_turn=1),
    action(coins(1), it := target(YOU.trash.of(DRAGON_BEAST)),
           when(there_is_no(YOU.life), to_life(it)), per_game=True))
define_card("WDK10-003",  # Ulith, Anguish-Crushing Enma
    enter(draw(1), cost=coins(1)))
define_card("WDK10-004",  # Ulith, Enma of Strange Cruelty
    enter(gain(Counter.COINS), cost=discard(1)))
define_card("WDK10-006",  # Bloody Strike
    power(target(OPPONENT.signi, 2), -15000))
define_card("WDK10-007",  # Savage Illusion
    power(target(OPPONENT.signi), -8000),
    when(there_is(OPPONENT.cards.now_in(Zone.FIELD).keys),
         put_on_field(target(YOU.trash.of(DRAGON_BEAST)), enter=False)))
define_card("WDK10-008",  # Vapor Control
    exclude(them := target(OPPONENT.trash, 3)),
    when(there_are(3, among(them).now_in(Zone.EXCLUDED), Group.SAME_COLOR),
         when(PAID_EXTRA, to_hand(target(YOU.trash.signi.of(BLACK), up_to=4)),
              otherwise=to_hand(target(YOU.trash.signi.of(BLACK), up_to=2)))),
    cost=bet(2))
define_card("WDK10-009",  # Hanare, Enchanting Dark One
    enter(mill(3), then(to_hand(target(YOU.trash.signi.of(BLACK)))),
          when(there_is(YOU.lrig.of_lrig_type("Ulith")),
               to_hand(target(YOU.trash.signi.of(BLACK))))),
    action(discard(1), declare_lanes(OPPONENT),
           during(Duration.UNTIL_YOUR_NEXT_TURN,
                  const(power(in_declared_lanes(OPPONENT.signi),
                              -2000 * level_of(in_declared_lanes(OPPONENT.signi))))),
           per_turn=1))
define_card("WDK10-011",  # An=Mira, Phantom Dragon
    auto(arrives(YOU.trash, Zone.HAND), power(target(OPPONENT.signi), -6000), when=NOT_A_GUARD_STEP,
         per_turn=2),
    enter(put_on_field(target(YOU.trash.of(DRAGON_BEAST).level(at_most=3))),
          cost=trash(choose(YOU.hand.of(DRAGON_BEAST)))),
    burst=power(target(OPPONENT.signi), -12000))
define_card("WDK10-012",  # Paimon, Phantom Dragon
    enter(mill(4), then(to_hand(target(YOU.trash.of(DRAGON_BEAST)))), cost=K))
define_card("WDK10-013",  # Curia, Phantom Dragon
    const(power(THIS, +4000), when=count(YOU.trash.of(DRAGON_BEAST)) >= 5),
    auto(attacks(), when(count(YOU.trash.of(DRAGON_BEAST)) >= 10, mill(4, OPPONENT))))
define_card("WDK10-014",  # Beelzebub, Phantom Dragon
    auto(attacks(),
         may_pay(trash(choose(YOU.hand.of(DRAGON_BEAST))), power(target(OPPONENT.signi), -8000))),
    burst=draw(1))
define_card("WDK10-015",  # Cosdo, Phantom Dragon
    auto(attacks(),
         may_pay(trash(discarded := choose(YOU.hand.of(DRAGON_BEAST))),
                 then(vanish(target(OPPONENT.signi.power(at_most=power_of(discarded) // 2)))))),
    burst=ener_charge(1))
define_card("WDK10-017",  # Succubus, Phantom Dragon
    enter(mill(3), when(count(THIS_WAY.of(DRAGON_BEAST)) >= 3, discard(1), discard(1, OPPONENT))),
    burst=draw(1))
define_card("WDK10-022",  # Technical Boa
    one_of([ally := target(YOU.signi.of(DRAGON_BEAST)),
            card := target(YOU.trash.of(DRAGON_BEAST)),
            if_you_do(trash(ally), to_hand(card))],
           ener_charge(1)))
