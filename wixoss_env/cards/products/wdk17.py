"""Cards of WDK17."""

from .. import (
    AN_ATTACK_PHASE, BEAUTIFUL_TECHNIQUE, DOWN, NOTED, OPPONENT, OPPONENTS_ATTACK_PHASE_STARTS,
    OPPONENTS_TURN, PAID_EXTRA, THAT, THIS, TURN_ENDS, YOU, YOUR_LRIG, YOUR_TURN, Counter, Duration,
    Status, Zone, action, among, attach_accessory, auto, bet, borrow_lrig_types, both, cannot,
    caused_by, choose, coins, const, count, crush, depending, discard, down, draw, during,
    ener_charge, enter, enters, gain, grant, host_of, if_you_do, in_zone, is_crushed, is_vanished,
    may, mill, note, one_of, power, puppet, target, there_is, to_hand, to_lrig_deck, trash, vanish,
    when,
)
from ..definitions import define_card

define_card("WDK17-001",  # Alfou, Black Curtain Dancer
    auto(enters(YOU.signi.that_are(Status.PUPPET)),
         one_of(power(target(OPPONENT.signi), -7000), draw(1), [mill(3), mill(3, OPPONENT)]),
         per_turn=1),
    action(coins(1),
           during(Duration.THIS_GAME, const(borrow_lrig_types(OPPONENT.lrig, to=THAT)), about=THIS),
           puppet(target(OPPONENT.trash.signi)), per_game=True))
define_card("WDK17-002",  # Alfou, Intermission Dancer
    enter(gain(Counter.COINS, 2)))
define_card("WDK17-003",  # Alfou, Blackout Dancer
    enter(draw(1), cost=coins(1)))
define_card("WDK17-004",  # Alfou, Curtain-Rise Dancer
    enter(gain(Counter.COINS), cost=discard(1)))
define_card("WDK17-007",  # O'Clock Bell
    depending(PAID_EXTRA, puppet(target(OPPONENT.trash.signi, 2)),
              otherwise=puppet(target(OPPONENT.trash.signi))),
    cost=bet(2))
define_card("WDK17-008",  # Pumpkin Carriage
    one_of([during(Duration.THROUGH_OPPONENTS_NEXT_TURN,
                   const(borrow_lrig_types(OPPONENT.lrig, to=YOUR_LRIG))),
            to_lrig_deck(THIS.now_in(Zone.CHECK))],
           power(target(OPPONENT.signi, up_to=2), -15000)))
define_card("WDK17-009",  # Haity Key, Beyond Love and Hate
    auto(is_crushed(YOU),
         one_of(draw(1), vanish(target(OPPONENT.signi.that_are(DOWN))),
                when(there_is(YOU.lrig.of_lrig_type("Alfou")) & (count(YOU.life) <= 1), crush(1))),
         when=OPPONENTS_TURN & AN_ATTACK_PHASE, per_turn=1),
    action(trash(THIS), signi_target := target(OPPONENT.signi, by=OPPONENT),
           ener_target := target(OPPONENT.ener, by=OPPONENT),
           when(count(YOU.life) <= 2, discard(1, OPPONENT),
                trash(both(signi_target, ener_target)))))
define_card("WDK17-011",  # Cinderella, Ballroom Fairy Tale
    enter(attach_accessory(THIS, target(YOU.trash.named("舞踏の童話 グラシュ")))),
    enter(vanish(target(OPPONENT.signi)), cost=trash(choose(YOU.signi.that_are(Status.PUPPET)))),
    burst=power(target(OPPONENT.signi), -10000))
define_card("WDK17-012",  # Dingong, Ballroom Fairy Tale
    auto(OPPONENTS_ATTACK_PHASE_STARTS,
         grant(target(OPPONENT.signi), auto(TURN_ENDS, vanish(THIS)))),
    action(down(THIS), puppet(target(OPPONENT.trash.signi))))
define_card("WDK17-013",  # Linz, Ballroom Fairy Tale
    enter(it := target(OPPONENT.trash.level(at_most=3)), when(YOUR_TURN, puppet(it))))
define_card("WDK17-014",  # Kurbius, Ballroom Fairy Tale
    enter(foe := target(OPPONENT.signi),
          when(NOTED >= 1, power(foe, -10000), otherwise=power(foe, -7000)),
          cost=[ally := choose(YOU.signi.other), note(count(among(ally).that_are(Status.PUPPET))),
                trash(ally)]),
    burst=draw(1))
define_card("WDK17-015",  # Glashu, Ballroom Fairy Tale
    auto(enters(YOU.signi.other), may(attach_accessory(THAT, THIS))),
    in_zone(Zone.ACCESSORY,
            const(power(host_of(THIS), +2000),
                  grant(host_of(THIS), cannot(caused_by(is_vanished(), OPPONENT.cards.signi))))),
    burst=ener_charge(1))
define_card("WDK17-017",  # Taubes, Ballroom Fairy Tale
    enter(doll := target(OPPONENT.trash.level(1)), when(YOUR_TURN, puppet(doll))),
    burst=draw(1))
define_card("WDK17-022",  # Actor Wardrobe
    one_of([ally := target(YOU.signi.of(BEAUTIFUL_TECHNIQUE)),
            card := target(YOU.trash.of(BEAUTIFUL_TECHNIQUE)),
            if_you_do(trash(ally), to_hand(card))],
           ener_charge(1)))
