"""Cards of WDK15."""

from .. import (
    ATTACK_PHASE, COLORLESS, DOUBLE_CRUSH, FREE, MAIN_PHASE, NOTED, OPPONENT, PAID_EXTRA, THAT,
    THIS, THIS_WAY, WEAPON, YOU, YOUR_TURN_ENDS, K, Counter, Icon, Zone, action, among, attacks,
    auto, bet, both, choose, coins, const, count, down, draw, ener_charge, enter, enters, gain,
    grant, if_you_do, lower_cost, note, one_of, power, power_of, put_on_field, put_under, remember,
    repeat, search, target, then, there_is, to_hand, top, trash, under, vanish, when,
)
from ..definitions import define_card

define_card("WDK15-001",  # Nanashi, Fourth Report
    auto(enters(YOU.signi.with_icon(Icon.RISE)), put_under(THAT, target(YOU.trash.signi)),
         per_turn=1),
    enter(to_hand(
              both(first := target(YOU.trash.signi.with_icon(Icon.RISE)),
                   target(YOU.trash.of(WEAPON).but(first))))),
    action(coins(1), them := target(YOU.trash.signi, up_to=2),
           hosts := target(YOU.signi.of(WEAPON), up_to=2),
           repeat(count(them), put_under(choose(among(hosts)), choose(among(them)))),
           draw(count(YOU.signi.where(lambda card: there_is(under(card))))),
           timing=(MAIN_PHASE, ATTACK_PHASE), per_game=True))
define_card("WDK15-002",  # Nanashi, Third Report
    enter(gain(Counter.COINS, 2), cost=K))
define_card("WDK15-003",  # Nanashi, Second Report
    enter(draw(1), cost=coins(1)))
define_card("WDK15-007",  # Photogenic Barrier
    put_on_field(ally := target(YOU.trash.of(WEAPON))),
    put_under(ally, target(YOU.trash.signi.but(ally), up_to=2)),
    cost=bet(1), price=const(lower_cost(THIS, 2 * K), when=PAID_EXTRA))
define_card("WDK15-008",  # High-Angle Bazooka
    trash(choose(under(remember(YOU.signi)), up_to=2)),
    note(count(THIS_WAY)),
    then(vanish(target(OPPONENT.signi, NOTED))))
define_card("WDK15-009",  # Sting Swing
    to_hand(
        both(first := target(YOU.trash.signi.with_icon(Icon.RISE)),
             target(YOU.trash.signi.not_of(COLORLESS).but(first)))),
    encore=coins(2))
define_card("WDK15-011",  # Thoth, Crossbow Tome
    const(grant(THIS, DOUBLE_CRUSH), when=count(under(THIS)) >= 3),
    const(power(THIS, 1000 * count(under(THIS)))),
    auto(attacks(), power(OPPONENT.signi, -1 * (power_of(THIS) // 2))),
    rise=YOU.signi.of(WEAPON),
    burst=power(target(OPPONENT.signi), -10000))
define_card("WDK15-012",  # Japakokabi, Crossbow Tome
    action([down(THIS), trash(choose(under(THIS)))], power(target(OPPONENT.signi), -12000)))
define_card("WDK15-013",  # Enchiride, Roaring Tome
    auto(YOUR_TURN_ENDS, to_hand(target(YOU.cards.now_in(Zone.UNDER).of(WEAPON), up_to=1))),
    action(FREE, put_under(host := target(YOU.signi.of(WEAPON)), target(YOU.signi.but(host))),
           per_turn=1))
define_card("WDK15-014",  # Demagia, Roaring Tome
    auto(attacks(), it := target(OPPONENT.signi), when(there_is(under(THIS)), power(it, -7000))),
    enter(put_under(THIS, top(YOU.deck)), cost=K),
    burst=draw(1))
define_card("WDK15-015",  # Kageshi, Erupting Tome
    enter(to_hand(target(YOU.cards.now_in(Zone.UNDER).of(WEAPON))), cost=K),
    burst=ener_charge(1))
define_card("WDK15-017",  # Impe, Small Book
    enter(search(YOU.deck.signi.with_icon(Icon.RISE)), cost=K),
    burst=draw(1))
define_card("WDK15-022",  # News Delivery
    one_of([ally := target(YOU.signi.of(WEAPON)),
            card := target(YOU.trash.of(WEAPON)),
            if_you_do(trash(ally), to_hand(card))],
           ener_charge(1)))
