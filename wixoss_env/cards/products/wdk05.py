"""Cards of WDK05."""

from .. import (
    ANY_CARD, ATTACK_PHASE, CANNOT_ATTACK, COLORLESS, DOUBLE_CRUSH, FREE, FROZEN, MAIN_PHASE, NOTED,
    OPPONENT, THIS, THIS_WAY, TIMES_PAID, YOU, YOUR_TURN, YOU_DRAW, U, W, Counter, SigniClass, Zone,
    action, among, any_number, arrange, attacks, auto, bet, bottom, cannot, choose, coins, const,
    count, discard, down, draw, either, ener_charge, enter, enters, exceed, freeze, gain, grant,
    guards, happened_this_turn, if_you_do, leaves, level_of, look_at, may_pay, note, one_of, power,
    put_as_attacker, put_on_field, reveal, search, some_of, target, then, there_is, this_turn,
    to_bottom, to_hand, to_top, top, trash, vanish, when,
)
from ..definitions import define_card

define_card("WDK05-R01",  # Remember Night, Next Dream Miko
    enter(freeze(OPPONENT.signi)),
    action(coins(1), draw(3), to_bottom(choose(YOU.hand, 2)), per_turn=1))
define_card("WDK05-R02",  # Remember Dusk, Next Dream Miko
    enter(gain(Counter.COINS, 2)))
define_card("WDK05-R03",  # Remember After, Next Dream Miko
    enter(draw(1), cost=coins(1)))
define_card("WDK05-R04",  # Remember Arimo, Next Dream Miko
    enter(gain(Counter.COINS), cost=discard(1)))
define_card("WDK05-R06",  # Draw Perfect
    draw(7))
define_card("WDK05-R08",  # Blue Jamming
    down(it := target(OPPONENT.signi)),
    freeze(it),
    draw(2),
    discard(1))
define_card("WDK05-R09",  # Freeze Sad
    vanish(OPPONENT.signi.that_are(FROZEN)))
define_card("WDK05-R11",  # Nobel, Pursuit of Colorful Wisdom
    auto(attacks(),
         may_pay(U, trash(bottom(YOU.deck, 2)), note(level_of(THIS_WAY.signi)),
                 then(vanish(target(OPPONENT.signi.level(NOTED)))))),
    burst=[down(target(OPPONENT.signi)), draw(1)])
define_card("WDK05-R12",  # Horos Chart, Star Arts of Divining Wisdom
    enter(freeze(target(OPPONENT.signi))),
    enter(when(count(OPPONENT.signi.that_are(FROZEN)) >= 3, discard(1, OPPONENT))))
define_card("WDK05-R13",  # Kabuken, Performance of Company Wisdom
    auto(YOU_DRAW, power(THIS, +4000), per_turn=2))
define_card("WDK05-R14",  # Ig Bananan, Slipperiness of Peel Wisdom
    enter(draw(1), to_bottom(choose(YOU.hand))),
    action(FREE, trash(bottom(YOU.deck, 2)),
           when(level_of(THIS_WAY.signi).equals(4), freeze(target(OPPONENT.signi, up_to=2))),
           per_turn=1),
    burst=draw(1))
define_card("WDK05-R15",  # Cheap Yen, Fluctuation of Country Wisdom
    auto(YOU_DRAW, power(THIS, +5000), per_turn=1))
define_card("WDK05-R17",  # Expensive Yen, Fluctuation of Country Wisdom
    enter(draw(1), to_bottom(choose(YOU.hand))),
    burst=draw(1))
define_card("WDK05-R20",  # FROZEN FINGER
    one_of([ally := target(YOU.signi.of(SigniClass.WISDOM)),
            foe := target(OPPONENT.signi.that_are(FROZEN)),
            if_you_do(trash(ally), vanish(foe))],
           ener_charge(1)))
define_card("WDK05-T01",  # Tamayorihime, Daybreak Miko
    const(grant(THIS, DOUBLE_CRUSH),
          when=there_is(YOU.cards.now_in(Zone.FIELD).named("燃盛 遊月・鍵"))),
    enter(trash(any_number(YOU.hand)),
          when(there_is(THIS_WAY),
               search(YOU.deck.of(SigniClass.PLAYGROUND), up_to=count(THIS_WAY)))),
    action(FREE, look_at(top(YOU.deck)), timing=(MAIN_PHASE, ATTACK_PHASE), per_turn=1))
define_card("WDK05-T03",  # Tamayorihime, Young Moon Miko
    enter(draw(1), cost=coins(1)))
define_card("WDK05-T07",  # Clean Boundary
    to_hand(target(YOU.signi.of(SigniClass.PLAYGROUND), up_to=2)),
    note(count(THIS_WAY)),
    then(to_hand(target(OPPONENT.signi, NOTED))))
define_card("WDK05-T09",  # Yuzuki Key, Prospering Flame
    const(grant(YOU.lrig,
                action(exceed(1), this_turn(cannot(guards(OPPONENT, ANY_CARD.level(1))))))),
    enter(trash(target(OPPONENT.ener.of(COLORLESS), up_to=2))),
    action(trash(THIS), trash(target(OPPONENT.ener))))
define_card("WDK05-T10",  # Victim Defense
    some_of([grant(target(OPPONENT.signi), CANNOT_ATTACK), discard(2)],
            to_hand(target(YOU.trash.signi)), count=1 + TIMES_PAID),
    cost=bet(1))
define_card("WDK05-T11",  # Snow Daruma, Master Play
    auto(leaves(YOU.signi, Zone.HAND), may_pay(W, to_hand(target(OPPONENT.signi))), per_turn=1),
    enter(when(happened_this_turn(enters(THIS, Zone.DECK)), either(draw(1), ener_charge(1)))),
    burst=to_hand(target(OPPONENT.signi.level(at_most=4))))
define_card("WDK05-T12",  # Keropachin, Master Play
    enter(to_hand(target(OPPONENT.signi)), cost=[W, to_top(choose(YOU.signi.other))]))
define_card("WDK05-T13",  # Pakkuncho, Praiseworthy Play
    auto(attacks(),
         may_pay(to_hand(THIS), reveal(seen := top(YOU.deck)), put_on_field(among(seen).signi))))
define_card("WDK05-T14",  # Snowball Fight, Praiseworthy Play
    enter(foe := target(OPPONENT.signi.level(at_most=3)),
          when(YOUR_TURN & happened_this_turn(enters(THIS, Zone.DECK)), to_hand(foe))),
    burst=draw(1))
define_card("WDK05-T15",  # Kamakura, Benevolent Play
    auto(attacks(), may_pay(to_hand(THIS), reveal(seen := top(YOU.deck)),
        put_as_attacker(among(seen).signi))))
define_card("WDK05-T17",  # Snow Sled, Great Knowledge Play
    enter(look_at(seen := top(YOU.deck, 3)), arrange(seen)),
    burst=draw(1))
define_card("WDK05-T20",  # Flying Trigger
    one_of([ally := target(YOU.signi.of(SigniClass.PLAYGROUND)),
            foe := target(OPPONENT.signi, by=OPPONENT),
            if_you_do(trash(ally), to_hand(foe))],
           ener_charge(1)))
