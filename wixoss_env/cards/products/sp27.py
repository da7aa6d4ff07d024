"""Cards of SP27."""

from .. import (
    ANGEL, ANY, ANY_CARD, AN_ATTACK_PHASE, ARM, ASSASSIN, ATTACKS_THIS_TURN, ATTACK_PHASE, BLUE,
    DEVIL, DOUBLE_CRUSH, EARTH_BEAST, FREE, GREEN, LANCER, MAIN_PHASE, OPPONENT, SHADOW, SKY_BEAST,
    THIS, WATER_BEAST, WEAPON, YOU, YOUR_LRIG, G, K, U, Counter, Group, Keyword, Likeness,
    SigniClass, Zone, accessories_of, action, activates, among, arrives, attach_accessory, attacks,
    auto, base_power, cannot, caused_by, choose, const, count, discard, down, draw, either,
    ener_charge, enter, exclude, facing, found, gains_counter, grant, happened_this_turn, host_of,
    if_you_do, in_zone, is_vanished, leaves, look_at, lose_keywords, may, may_pay, mill,
    negate_attack, one_of, power, put_on_field, put_under, remember, reveal, search, shuffle,
    shuffled_to_bottom, take, target, there_are, there_is, there_is_no, this_turn, to_bottom,
    to_ener, to_hand, top, top_until, trash, under, uses, vanish, when,
)
from ..definitions import define_card

define_card("SP27-002",  # Ostrich, Phantom Beast
    const(power(THIS, +1000), grant(THIS, Keyword.UNAFFECTED_BY_OPPONENTS_SIGNI),
          when=there_is(YOU.signi.other.of(SKY_BEAST))),
    const(power(THIS, +1000), grant(THIS, Keyword.UNAFFECTED_BY_OPPONENTS_SPELLS),
          when=there_is(YOU.signi.other.of(EARTH_BEAST))),
    const(grant(THIS, ASSASSIN),
          when=there_is(YOU.lrig.of(GREEN)) & there_is(facing(THIS).power(at_least=15000))))
define_card("SP27-003",  # †Baccarat†, Wretched Play
    auto(caused_by(leaves(THIS, Zone.TRASH), YOU),
         put_on_field(
             target(YOU.trash.of(
                        SigniClass.PLAYGROUND).level(at_most=3).not_named("惨之遊 †バカラ†")),
             down=True),
         when=AN_ATTACK_PHASE))
define_card("SP27-004",  # Spartan, Greatshield
    auto(is_vanished(), reveal(seen := top(YOU.deck, 3)),
        put_on_field(choose(among(seen).of(ARM))), to_bottom(seen)),
    enter(reveal(revealed := top(YOU.deck, 3)), put_on_field(choose(among(revealed).of(WEAPON))),
        to_bottom(revealed)),
    burst=search(YOU.deck.of(ARM, WEAPON)))
define_card("SP27-005",  # Ayu, Water Phantom
    auto(is_vanished(),
         may_pay(U, seen := top_until(YOU.deck.of(WATER_BEAST)),
                 it := choose(among(seen).of(WATER_BEAST)),
                 when(there_is(among(it)), either(to_hand(it), put_on_field(it))),
                 shuffled_to_bottom(seen))),
    burst=draw(1))
define_card("SP27-006",  # Furfur, Galloping Demon Stag
    const(grant(THIS, ASSASSIN), when=count(YOU.trash) >= 25),
    auto(arrives(THIS.now_in(Zone.TRASH), Zone.HAND, Zone.DECK), may(mill(3))))
define_card("SP27-007",  # Dosan, Oil Viper of Mino
    auto(gains_counter(YOU, Counter.COINS) | gains_counter(OPPONENT, Counter.COINS), draw(1),
         per_turn=1, grouped=True),
    burst=draw(1))
define_card("SP27-008",  # Cactus, Natural Plant
    action([G + ANY, trash(THIS)], vanish(target(OPPONENT.signi.power(at_most=10000))),
           timing=(MAIN_PHASE, ATTACK_PHASE)),
    burst=one_of(draw(1), vanish(target(OPPONENT.signi.power(at_most=1000)))))
define_card("SP27-009",  # Succubus, Dream Demon of Sound Sleep
    action(down(THIS), look_at(seen := top(YOU.deck, 3)),
           take(choose(among(seen).of(ANGEL, DEVIL))), to_bottom(seen)))
define_card("SP27-010",  # Flash of Fire and Lightning
    one_of(vanish(target(OPPONENT.signi.non_resonas.level(at_most=2))),
           [draw(1), when(happened_this_turn(uses(OPPONENT, ANY_CARD.spells)), draw(1))],
           [it := target(OPPONENT.signi.power(at_most=12000)),
            when(there_is_no(YOU.life), vanish(it))]),
    encore=trash(choose(under(YOUR_LRIG), 2)))
define_card("SP27-011",  # Markab, Natural Star
    enter(when(there_is(YOU.signi.resonas),
               one_of(draw(1), to_ener(top(YOU.deck)),
                      to_hand(target(OPPONENT.signi.level(at_most=3))),
                      [mill(4), mill(4, OPPONENT)]))))
define_card("SP27-012",  # §Thetis§, Prophecy of Tragedy
    auto(attacks(),
         when(there_are(3, YOU.signi.of(ANGEL), Group.DIFFERENT_COLORS), draw(2),
              otherwise=when(there_is(YOU.signi.other.of(ANGEL).sharing(Likeness.NO_COLOR, THIS)),
                             draw(1)))))
define_card("SP27-013",  # Benzaiten, Phantom Apparition
    cannot(activates(OPPONENT.signi)))
define_card("SP27-014",  # Otohime, Medium Water Trap
    const(power(YOU.signi.other.of(BLUE), +2000)),
    auto(arrives(THIS.now_in(Zone.TRASH), by=OPPONENT),
         one_of(draw(1), to_ener(top(YOU.deck)),
                may_pay(discard(1), vanish(target(OPPONENT.signi))))))
define_card("SP27-015",  # Code Eat Tonkatsu
    action(FREE,
        host := target(YOU.signi.other),
        new_host := target(YOU.signi),
        own_accessory := remember(accessories_of(THIS)),
        if_you_do(attach_accessory(host, THIS),
            may(attach_accessory(new_host, choose(among(own_accessory).now_in(Zone.TRASH))))),
        timing=(MAIN_PHASE, ATTACK_PHASE)),
    in_zone(Zone.ACCESSORY, const(power(host_of(THIS), 1000))),
    in_zone(Zone.ACCESSORY, const(grant(host_of(THIS),
        action(trash(choose(YOU.cards.now_in(Zone.ACCESSORY), 2)), vanish(target(OPPONENT.signi)),
            per_turn=1, timing=(MAIN_PHASE, ATTACK_PHASE))))))
define_card("SP27-016",  # Dueling Stationery
    one_of([to_ener(found(YOU.deck.sharing(Likeness.COLOR, YOUR_LRIG), 2)), shuffle()],
           this_turn(
               auto(attacks(OPPONENT.lrig_or_signi), negate_attack(), when=ATTACKS_THIS_TURN <= 1)),
           lose_keywords(OPPONENT.signi, SHADOW, ASSASSIN, LANCER, DOUBLE_CRUSH)),
    encore=trash(choose(under(YOUR_LRIG), 2)))
define_card("SP27-017",  # ≡Helios≡, Charioteer of the Sun
    action(down(THIS), put_under(THIS, target(YOU.trash.of(ANGEL).level(at_most=4)))),
    action(trash(choose(under(THIS), 2)), vanish(target(OPPONENT.signi)), timing=ATTACK_PHASE))
define_card("SP27-018",  # Drei=Lamia
    action([2 * K + ANY, exclude(THIS.now_in(Zone.TRASH))], base_power(target(OPPONENT.signi), 0),
           timing=ATTACK_PHASE, from_trash=True),
    burst=one_of(draw(1), ener_charge(1)))
