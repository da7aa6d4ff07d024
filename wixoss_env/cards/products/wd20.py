"""Cards of WD20."""

from .. import (
    ANY, ANY_CARD, FREE, LANCER, NOTED, OPPONENT, OPPONENTS_TURN, PAID_EXTRA, THIS, THIS_WAY, YOU,
    YOUR_TURN, G, Counter, Duration, Keyword, SigniClass, action, also_attacks_adjacent_lanes,
    among, arrives, attacks, auto, before_attacking, bet, both, choose, coins, const, count,
    declare_lanes, declare_number, discard, draw, during, ener_charge, enter, gain, grant,
    if_you_do, in_declared_lanes, look_at, may, may_pay, one_of, power, set_cost, skip, take,
    target, there_is_no, to_bottom, to_ener, to_life, top, trash, vanish, when, wisdom,
    you_used_this_turn,
)
from ..definitions import define_card

define_card("WD20-001",  # Mama♥4
    enter(to_life(top(YOU.deck)), cost=coins(3)),
    auto(arrives(YOU.life), may_pay(G, vanish(target(OPPONENT.signi))), when=YOUR_TURN))
define_card("WD20-002",  # Mama♥3 MODE2
    enter(gain(Counter.COINS, 2), cost=2 * G))
define_card("WD20-003",  # Mama♥2 MODE2
    enter(gain(Counter.COINS)))
define_card("WD20-004",  # Mama♥1 MODE2
    enter(draw(1), to_ener(choose(YOU.hand)), cost=coins(2)))
define_card("WD20-006",  # Omniscience and Omnipotence
    trash(both(target(OPPONENT.signi, 2), target(OPPONENT.ener, 2))),
    discard(2, OPPONENT),
    to_life(top(YOU.deck)),
    when(OPPONENTS_TURN & ~PAID_EXTRA, during(Duration.YOUR_NEXT_TURN, skip(YOU))),
    cost=bet(2))
define_card("WD20-007",  # Circle of Transmigration
    to_life(top(YOU.deck)),
    cost=bet(2),
    price=const(set_cost(THIS, FREE), when=PAID_EXTRA))
define_card("WD20-008",  # Maternal Instinct
    declare_number(3), to_ener(top(YOU.deck, NOTED)), declare_number(3, player=OPPONENT),
    to_ener(top(OPPONENT.deck, NOTED)), when=~you_used_this_turn(ANY_CARD.arts))
define_card("WD20-009",  # #Compass#, Sharp Needle of Tool Wisdom
    auto(attacks(), to_ener(top(YOU.deck, 2)),
         when=wisdom(7)),
    before_attacking(declare_lanes(OPPONENT, up_to=True), during(
        Duration.THIS_ATTACK,
        also_attacks_adjacent_lanes(against=in_declared_lanes(OPPONENT.signi))),
        when=wisdom(10)),
    action(2 * G + ANY, vanish(target(OPPONENT.signi.power(at_least=12000)))),
    burst=ener_charge(2))
define_card("WD20-011",  # #Sanjou#, Angle of Tool Wisdom
    const(grant(THIS, Keyword.CANNOT_BE_VANISHED),
          when=wisdom(7)),
    const(power(THIS, +2000), grant(THIS, LANCER),
          when=wisdom(10)))
define_card("WD20-013",  # #Protractor#, Angle Measurement of Tool Wisdom
    auto(attacks(), draw(1), when=wisdom(4)),
    auto(attacks(), to_ener(top(YOU.deck)),
         when=wisdom(6)),
    burst=draw(1))
define_card("WD20-015",  # #Ruler#, Distance of Tool Wisdom
    const(power(THIS, +3000), when=wisdom(2)),
    burst=ener_charge(1))
define_card("WD20-018",  # Creation
    one_of(if_you_do(vanish(target(YOU.signi.of(SigniClass.WISDOM))),
                     look_at(seen := top(YOU.deck, 4)),
                     take(choose(among(seen).of(SigniClass.WISDOM))), to_bottom(seen)),
           when(there_is_no(YOU.life),
                may(trash(YOU.signi),
                    when(count(THIS_WAY.of(SigniClass.WISDOM)) >= 3, to_life(top(YOU.deck)))))))
