"""Cards of WDK14."""

from .. import (
    ATTACK_PHASE, DEVIL, OPPONENT, RED, THIS, YOU, YOUR_ATTACK_PHASE_STARTS, R, Counter, Group,
    Zone, action, among, arrives, auto, choose, coins, count, crush, discard, down, draw, either,
    ener_charge, enter, gain, if_you_do, level_of, levels_among, look_at, may_pay, mill, one_of,
    put_on_field, target, then, there_is, to_beat, to_bottom, to_hand, top, trash, vanish, when,
)
from ..definitions import define_card

define_card("WDK14-001",  # Tawil=Fyra, the Instrumentalist
    auto(YOUR_ATTACK_PHASE_STARTS, either(draw(1), ener_charge(1)),
         when=levels_among(YOU.beat.level(at_least=1, at_most=4)) >= 4),
    action(to_beat(choose(YOU.signi)), draw(1), per_turn=1),
    action([coins(1), trash(choose(YOU.lrig_deck.arts.of(RED)))],
           put_on_field(target(YOU.trash.of(DEVIL), up_to=3)), timing=ATTACK_PHASE, per_game=True))
define_card("WDK14-002",  # Tawil=Tre, the Instrumentalist
    enter(gain(Counter.COINS, 2)))
define_card("WDK14-003",  # Tawil=Tva, the Instrumentalist
    enter(draw(1), cost=coins(1)))
define_card("WDK14-004",  # Tawil=Ett, the Instrumentalist
    enter(gain(Counter.COINS), cost=discard(1)))
define_card("WDK14-007",  # Fire Signal, Slow and Fast
    draw(2),
    ener_charge(2),
    crush(1, YOU))
define_card("WDK14-008",  # Change of Heart, Turn of Fire
    look_at(seen := top(YOU.deck, 4)),
    to_hand(choose(among(seen))),
    to_beat(beat := choose(among(seen))),
    to_bottom(seen),
    when(there_is(among(beat).now_in(Zone.BEAT).signi),
         vanish(target(OPPONENT.signi.level(level_of(beat))))),
    encore=coins(1))
define_card("WDK14-009",  # Umuru, Wielder of the Music Key
    enter(mill(4), then(put_on_field(target(YOU.trash.signi))),
          when(there_is(YOU.lrig.of_lrig_type("Tawil")), put_on_field(target(YOU.trash.signi)))),
    action(trash(THIS), down(target(OPPONENT.signi)), draw(1), timing=ATTACK_PHASE))
define_card("WDK14-011",  # Munkar, Flame Demon Holy Tomb
    enter(to_beat(target(YOU.trash.signi, up_to=2).together(Group.DIFFERENT_LEVELS)), cost=R,
          when=count(YOU.beat) <= 4),
    auto(YOUR_ATTACK_PHASE_STARTS, vanish(target(OPPONENT.signi)), when=count(YOU.beat) >= 5),
    burst=vanish(target(OPPONENT.signi.power(at_most=12000))))
define_card("WDK14-012",  # Tobie, Flame Demon Sun Staff
    enter(put_on_field(target(YOU.trash.of(DEVIL).not_named("炎魔の陽杖 トービエ"))),
          cost=[to_beat(choose(YOU.signi.other)), to_beat(THIS)], when=count(YOU.beat) <= 4))
define_card("WDK14-013",  # Nakir, Flame Demon Holy Tomb
    enter(when(count(YOU.beat).equals(4), draw(1)), cost=to_beat(choose(YOU.trash.of(DEVIL))),
          when=count(YOU.beat) <= 4))
define_card("WDK14-014",  # Caim, Flame Demon Peacock
    auto(arrives(YOU.beat.other),
         may_pay(2 * R, vanish(target(OPPONENT.signi.power(at_most=12000)))), per_turn=1),
    enter(draw(1), cost=to_beat(choose(YOU.signi.not_named("炎魔の孔雀 カイム"))),
          when=count(YOU.beat) <= 4),
    burst=draw(1))
define_card("WDK14-015",  # Brigid, Flame Demon Brazier
    auto(arrives(THIS.now_in(Zone.BEAT)),
         may_pay(R, vanish(target(OPPONENT.signi.power(at_most=5000))))),
    burst=ener_charge(1))
define_card("WDK14-017",  # Kaukas, Flame Demon Fortune
    auto(arrives(THIS.now_in(Zone.BEAT)), draw(1), discard(1)),
    burst=draw(1))
define_card("WDK14-022",  # Lightning of Hot Sound
    one_of(if_you_do(trash(target(YOU.signi.of(DEVIL))), discard(1), draw(2)), ener_charge(1)))
