"""Cards of WD18."""

from .. import (
    COOKING, FREE, GREEN, LANCER, OPPONENT, OPPONENTS_TURN, PAID_EXTRA, THIS, YOU, G, Counter,
    Group, Icon, Status, Zone, action, among, attach_accessory, attacks, auto, bet, cannot, choose,
    coins, const, depending, draw, enter, found, gain, grant, host_of, if_you_do, in_zone,
    is_affected, is_vanished, it_is, may, one_of, power, power_of, put_on_field, shuffle, target,
    there_is, to_ener, to_hand, to_life, top, trash, vanish, when,
)
from ..definitions import define_card

define_card("WD18-001",  # Mel=Ange
    enter(to_ener(found(YOU.deck.with_icon(Icon.ACCESSORY), 2)), shuffle(), cost=coins(1)),
    action(trash(choose(YOU.ener.of(COOKING), 4).together(Group.DIFFERENT_LEVELS)),
           to_life(top(YOU.deck)), per_turn=1))
define_card("WD18-002",  # Mel=Daiquiri
    enter(gain(Counter.COINS, 2), cost=2 * G))
define_card("WD18-003",  # Mel=Mojito
    enter(gain(Counter.COINS)))
define_card("WD18-004",  # Mel=Spumoni
    enter(to_ener(top(YOU.deck)), cost=coins(1)))
define_card("WD18-006",  # Many Battles
    grant(YOU.signi.of(COOKING),
          auto(attacks(), vanish(target(OPPONENT.signi.power(at_most=power_of(THIS) - 1))))))
define_card("WD18-007",  # Trial and Error
    to_hand(target(YOU.ener.of(GREEN), up_to=3)),
    when(PAID_EXTRA, put_on_field(choose(YOU.hand.signi.of(GREEN), up_to=3), enter=False)),
    cost=bet(2))
define_card("WD18-008",  # Life Free from Worldly Cares
    power(YOU.signi, +2000),
    depending(
        PAID_EXTRA,
        grant(target(YOU.signi),
              cannot(is_affected(THIS, by=OPPONENT.cards), when=OPPONENTS_TURN))),
    cost=bet(1))
define_card("WD18-009",  # Code Eat Hambur
    const(power(THIS, +3000), when=it_is(Status.WITH_AN_ACCESSORY)),
    auto(is_vanished(THIS.that_are(Status.WITH_AN_ACCESSORY)),
         to_ener(target(YOU.trash.signi.with_icon(Icon.ACCESSORY)))),
    burst=[to_ener(card := found(YOU.deck.signi.with_icon(Icon.ACCESSORY))),
           when(there_is(among(card).now_in(Zone.ENER)), host := target(YOU.signi),
                may(attach_accessory(host, among(card).now_in(Zone.ENER)))),
           shuffle()])
define_card("WD18-011",  # Code Eat Curry
    const(grant(THIS, LANCER), when=it_is(Status.WITH_AN_ACCESSORY)))
define_card("WD18-013",  # Code Eat Ketchu
    in_zone(Zone.ENER, action(G, attach_accessory(target(YOU.signi), THIS.now_in(Zone.ENER)))),
    in_zone(Zone.ACCESSORY, const(power(host_of(THIS).of(COOKING), +5000))),
    burst=draw(1))
define_card("WD18-015",  # Code Eat Mayo
    in_zone(Zone.ENER, action(FREE, attach_accessory(target(YOU.signi), THIS.now_in(Zone.ENER)))),
    in_zone(Zone.ACCESSORY, const(power(host_of(THIS).of(COOKING), +2000))),
    burst=draw(1))
define_card("WD18-018",  # Shred
    one_of(if_you_do(vanish(target(YOU.signi.of(COOKING))), to_ener(found(YOU.deck.of(COOKING))),
                     shuffle()),
           [ally := target(YOU.signi.of(COOKING)),
            foe := target(OPPONENT.signi.power(at_least=15000)),
            if_you_do(vanish(ally), vanish(foe))]))
