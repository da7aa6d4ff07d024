"""Cards of WDK08."""

from .. import (
    ANY, ASSASSIN, ATTACK_PHASE, CRIMSON_LOTUS, DOUBLE_CRUSH, FREE, GREEN, LANCER, MAIN_PHASE,
    OPPONENT, PAID_EXTRA, RED, S_LANCER, THIS, THIS_WAY, WATER_BEAST, YOU, YOUR_TURN, G, R, Counter,
    Keyword, Status, Zone, action, among, any_number, attacks, auto, becomes, bet,
    blood_crystal_arm, caused_by, choose, coins, const, count, depending, discard, draw,
    ener_charge, enter, gain, grant, if_you_do, is_revealed, it_is, last_power_of, levels_among,
    may, may_pay, one_of, power, power_of, prevent_damage, put_on_field, repeated_modes, reveal,
    search, set_cost, target, there_is, to_ener, to_hand, top, trash, vanish, when,
)
from ..definitions import define_card

define_card("WDK08-L01",  # Yuri Lv4, Vessel of Wisdom Blood
    auto(becomes(YOU.signi.of(CRIMSON_LOTUS), Status.BLOOD_CRYSTAL_ARMED), draw(1), per_turn=1),
    enter(reveal(seen := top(YOU.deck, 5)), to_hand(choose(among(seen).of(CRIMSON_LOTUS), up_to=2)),
          trash(seen), cost=R),
    action(FREE, blood_crystal_arm(target(YOU.signi.of(CRIMSON_LOTUS)), YOU.hand), per_turn=1))
define_card("WDK08-L02",  # Yuri Lv3, Vessel of Wisdom Blood
    enter(gain(Counter.COINS), cost=R),
    action(FREE, blood_crystal_arm(target(YOU.signi.of(CRIMSON_LOTUS)), YOU.hand), per_turn=1))
define_card("WDK08-L03",  # Yuri Lv2, Vessel of Wisdom Blood
    enter(draw(1), cost=coins(1)),
    action(FREE, blood_crystal_arm(target(YOU.signi.of(CRIMSON_LOTUS)), YOU.hand), per_turn=1))
define_card("WDK08-L04",  # Yuri Lv1, Vessel of Wisdom Blood
    enter(gain(Counter.COINS), cost=discard(1)),
    action(FREE, blood_crystal_arm(target(YOU.signi.of(CRIMSON_LOTUS)), YOU.hand), per_turn=1))
define_card("WDK08-L06",  # Vermilion Shield of Blood Crystal
    grant(target(YOU.signi), Keyword.CANNOT_BE_VANISHED),
    prevent_damage())
define_card("WDK08-L07",  # Expansion of Blood Crystal
    one_of(search(YOU.deck.of(CRIMSON_LOTUS), up_to=2),
           to_hand(target(YOU.trash.of(CRIMSON_LOTUS), up_to=2))))
define_card("WDK08-L08",  # Magic Wand of Blood Crystal
    depending(PAID_EXTRA, vanish(OPPONENT.signi),
              otherwise=vanish(target(OPPONENT.signi.power(at_most=10000)))),
    cost=bet(4))
define_card("WDK08-L09",  # AVAL Foundation for Science
    const(power(YOU.signi.of(RED), +2000), when=YOUR_TURN),
    enter(when(there_is(YOU.lrig.of_lrig_type("LoV")), search(YOU.deck.of(CRIMSON_LOTUS)))),
    action(trash(THIS), to_hand(target(YOU.trash.signi.of(RED), up_to=2))))
define_card("WDK08-L11",  # Tsukuyomi, Vermilion Familiar
    const(grant(THIS, auto(attacks(), may_pay(2 * R, vanish(target(OPPONENT.signi, up_to=2))))),
          when=it_is(Status.BLOOD_CRYSTAL_ARMED)),
    enter(to_hand(target(YOU.trash.of(CRIMSON_LOTUS).not_named("紅蓮の使い魔 ツクヨミ"))),
          cost=2 * R),
    burst=vanish(target(OPPONENT.signi.power(at_most=12000))))
define_card("WDK08-L12",  # Izanami, Vermilion Familiar
    action(R, search(YOU.deck.of(CRIMSON_LOTUS).not_named("紅蓮の使い魔 イザナミ")), per_turn=1))
define_card("WDK08-L13",  # Amaterasu, Vermilion Familiar
    const(grant(YOU.signi.that_are(Status.BLOOD_CRYSTAL_ARMED), DOUBLE_CRUSH)))
define_card("WDK08-L14",  # Kiyohime, Vermilion Familiar
    auto(attacks(),
        when(it_is(Status.BLOOD_CRYSTAL_ARMED),
            repeated_modes(power(OPPONENT.signi, -1000),
                [foe := target(OPPONENT.signi), vanish(among(foe).power(at_most=4000))],
                [draw(2), discard(2)],
                up_to=3),
            otherwise=one_of(power(OPPONENT.signi, -1000),
                [foe := target(OPPONENT.signi), vanish(among(foe).power(at_most=4000))],
                [draw(2), discard(2)]))),
    burst=draw(1))
define_card("WDK08-L15",  # Konohana Sakuya, Vermilion Familiar
    const(grant(THIS, ASSASSIN), when=it_is(Status.BLOOD_CRYSTAL_ARMED)),
    auto(attacks(), may_pay(R, vanish(target(OPPONENT.signi.power(at_most=1000))))))
define_card("WDK08-L17",  # Cerdid, Vermilion Familiar
    auto(becomes(YOU.signi, Status.BLOOD_CRYSTAL_ARMED), draw(1), discard(1), per_turn=1),
    burst=draw(1))
define_card("WDK08-L20",  # Axe Attack of Blood Crystal
    one_of([ally := target(YOU.signi.of(CRIMSON_LOTUS)),
            foe := target(OPPONENT.signi.power(at_most=12000)),
            if_you_do(trash(ally), vanish(foe))],
           ener_charge(1)))
define_card("WDK08-Y01",  # Yuzuki Four, Claw and Fang
    enter(it := target(OPPONENT.signi),
          if_you_do(reveal(shown := choose(YOU.hand.of(WATER_BEAST), 4)), draw(1),
                    when(levels_among(shown) >= 4, to_ener(it)))),
    action([G, trash(discarded := choose(YOU.hand.of(WATER_BEAST)))],
           power(target(YOU.signi.of(WATER_BEAST)), power_of(discarded)),
           timing=(MAIN_PHASE, ATTACK_PHASE), per_turn=1))
define_card("WDK08-Y02",  # Yuzuki Three, Claw and Fang
    enter(gain(Counter.COINS, 2)))
define_card("WDK08-Y03",  # Yuzuki Two, Claw and Fang
    enter(draw(1), cost=coins(1)))
define_card("WDK08-Y06",  # Blockade Armor
    put_on_field(target(YOU.ener.of(WATER_BEAST))),
    power(THIS_WAY.now_in(Zone.FIELD), +10000),
    cost=bet(1),
    price=const(set_cost(THIS, G), when=PAID_EXTRA))
define_card("WDK08-Y07",  # Vacuum Slash
    if_you_do(reveal(shown := choose(YOU.hand.signi)),
              it := target(OPPONENT.signi.power(at_most=power_of(shown))),
              when(PAID_EXTRA, to_ener(it), ener_charge(1), otherwise=vanish(it))),
    cost=bet(1))
define_card("WDK08-Y08",  # Violent Succession
    to_hand(YOU.ener),
    when(count(YOU.hand) > 5, to_ener(choose(YOU.hand, count(YOU.hand) - 5))))
define_card("WDK08-Y09",  # Midoriko, Type Key Combat Girl
    const(power(YOU.signi, +1000)),
    enter(reveal(seen := top(YOU.deck, 3)), to_ener(among(seen).of(GREEN)), trash(seen)),
    action(trash(THIS), power(target(YOU.signi), +20000), timing=ATTACK_PHASE))
define_card("WDK08-Y11",  # Spino, Water Phantom
    const(grant(THIS, Keyword.CANNOT_BE_VANISHED), when=power_of(THIS) >= 20000),
    enter(reveal(shown := any_number(YOU.hand.of(WATER_BEAST))),
          when(count(shown) >= 6, grant(THIS, S_LANCER),
               otherwise=when(count(shown) >= 4, grant(THIS, LANCER)))),
    burst=may_pay(G, to_ener(target(OPPONENT.signi))))
define_card("WDK08-Y12",  # Dunkleteus, Water Phantom
    auto(caused_by(is_revealed(), YOU),
         may_pay([2 * G + 2 * ANY, trash(choose(YOU.hand.named("幻水 ダンクルテウス")))],
                 vanish(target(OPPONENT.signi)))))
define_card("WDK08-Y13",  # Kababan, Water Phantom
    auto(caused_by(is_revealed(), YOU),
         may_pay(trash(choose(YOU.hand.named("幻水 カババン"))), power(target(YOU.signi), +5000))))
define_card("WDK08-Y14",  # Glasses Crocodile, Water Phantom
    auto(attacks(), card := target(YOU.ener.of(WATER_BEAST), up_to=1),
        may(if_you_do(reveal(choose(YOU.hand.of(WATER_BEAST), 2)), to_hand(card)))),
    burst=draw(1))
define_card("WDK08-Y15",  # Amakero, Water Phantom
    auto(caused_by(is_revealed(YOU.hand), YOU), power(THIS, +5000), grouped=True))
define_card("WDK08-Y17",  # Keromodoki, Water Phantom
    enter(if_you_do(reveal(choose(YOU.hand.of(WATER_BEAST), 3)), power(THIS, +1000),
                    grant(THIS, LANCER)),
          cost=G),
    burst=draw(1))
define_card("WDK08-Y20",  # Cutting Stab
    one_of(if_you_do(trash(own := target(YOU.signi.of(WATER_BEAST))),
                     vanish(target(OPPONENT.signi.power(at_most=last_power_of(own))))),
           ener_charge(1)))
