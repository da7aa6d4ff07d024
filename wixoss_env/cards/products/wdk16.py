"""Cards of WDK16."""

from .. import (
    ANY, ATTACK_PHASE, BLUE, CANNOT_ATTACK, ELECTRIC_MACHINE, FREE, OPPONENT, OPPONENTS_LRIG, RED,
    THIS, WHITE, YOU, YOUR_LRIG, YOUR_TURN_ENDS, R, U, Counter, action, among, attacks, auto,
    choose, const, count, discard, discard_at_random, down, draw, ener_charge, enter, gain, grant,
    happened_this_turn, if_you_do, is_vanished, level_of, look_at, may, one_of, pays_as,
    put_on_field, reveal, search, target, there_is, to_hand, top, trash, vanish, when, your,
)
from ..definitions import define_card

define_card("WDK16-01H",  # Kaede Higuchi, Level 4
    auto(YOUR_TURN_ENDS,
         when(happened_this_turn(is_vanished(OPPONENT.signi)), gain(Counter.SUBSCRIBERS, 10))),
    enter(vanish(target(OPPONENT.signi))),
    action(FREE, when(your(Counter.SUBSCRIBERS) >= 80, vanish(OPPONENT.signi)), per_game=True))
define_card("WDK16-01S",  # Rin Shizuka, Level 4
    auto(YOUR_TURN_ENDS, when(count(YOU.hand) >= 3, gain(Counter.SUBSCRIBERS, 10))),
    enter(draw(2)),
    action(FREE, when(your(Counter.SUBSCRIBERS) >= 70, discard(2, OPPONENT)), per_game=True))
define_card("WDK16-01T",  # Mito Tsukino, Level 4
    const(pays_as(YOU.ener.of(WHITE), RED), pays_as(YOU.ener.of(WHITE), BLUE)),
    auto(attacks(), gain(Counter.SUBSCRIBERS, 10)),
    enter(search(YOU.deck.signi)),
    action(FREE,
        trash(target(OPPONENT.signi)),
        when(your(Counter.SUBSCRIBERS) >= 100, search(YOU.deck.signi, up_to=2)),
        per_game=True))
define_card("WDK16-02H",  # Kaede Higuchi, Level 3
    enter(gain(Counter.SUBSCRIBERS, 20)))
define_card("WDK16-02S",  # Rin Shizuka, Level 3
    enter(gain(Counter.SUBSCRIBERS, 20)))
define_card("WDK16-02T",  # Mito Tsukino, Level 3
    enter(gain(Counter.SUBSCRIBERS, 20)))
define_card("WDK16-03H",  # Kaede Higuchi, Level 2
    enter(gain(Counter.SUBSCRIBERS, 10)))
define_card("WDK16-03S",  # Rin Shizuka, Level 2
    enter(gain(Counter.SUBSCRIBERS, 10)))
define_card("WDK16-03T",  # Mito Tsukino, Level 2
    enter(gain(Counter.SUBSCRIBERS, 10)))
define_card("WDK16-04H",  # Kaede Higuchi, Level 1
    enter(gain(Counter.SUBSCRIBERS, 10)),
    enter(draw(1), cost=discard(1)))
define_card("WDK16-04S",  # Rin Shizuka, Level 1
    enter(gain(Counter.SUBSCRIBERS, 10)),
    enter(draw(1), cost=discard(1)))
define_card("WDK16-04T",  # Mito Tsukino, Level 1
    enter(gain(Counter.SUBSCRIBERS, 10)),
    enter(draw(1), cost=discard(1)))
define_card("WDK16-05H",  # Rin & Mito, Kaede Supporters
    enter(look_at(OPPONENT.hand), trash(choose(OPPONENT.hand)),
        search(YOU.deck.signi.of(ELECTRIC_MACHINE), up_to=2),
        gain(Counter.SUBSCRIBERS, 20)),
    action(trash(THIS), down(OPPONENT.lrig_or_signi), timing=ATTACK_PHASE),
    when=there_is(YOU.lrig.named("樋口楓 レベル4")))
define_card("WDK16-05S",  # Mito & Kaede, Rin Supporters
    enter(to_hand(target(OPPONENT.signi)), vanish(target(OPPONENT.signi)),
        gain(Counter.SUBSCRIBERS, 20)),
    action([ANY, trash(THIS)],
        vanish(target(OPPONENT.signi, up_to=2)), grant(target(OPPONENT.lrig), CANNOT_ATTACK),
        timing=ATTACK_PHASE),
    when=there_is(YOU.lrig.named("静凛 レベル4")))
define_card("WDK16-05T",  # Rin & Kaede, Mito Supporters
    enter(vanish(target(OPPONENT.signi, up_to=2)), draw(1), gain(Counter.SUBSCRIBERS, 20)),
    action([2 * U + 2 * R, trash(THIS)], vanish(OPPONENT.signi), draw(3), timing=ATTACK_PHASE),
    when=there_is(YOU.lrig.named("月ノ美兎 レベル4")))
define_card("WDK16-06H",  # Code VL Himawari Honma
    const(grant(THIS,
                auto(attacks(),
                     when(your(Counter.SUBSCRIBERS) >= 100, vanish(target(OPPONENT.signi)),
                          otherwise=vanish(target(OPPONENT.signi.power(at_most=8000)))))),
          when=there_is(YOU.lrig.with_name_part("Kaede", ja="楓"))),
    burst=vanish(target(OPPONENT.signi)))
define_card("WDK16-06S",  # Code VL Saku Sasaki
    enter(when(there_is(YOU.lrig.with_name_part("Rin", ja="凛")),
               when(your(Counter.SUBSCRIBERS) >= 100, discard_at_random(1),
                    otherwise=discard(1, OPPONENT)))),
    burst=[down(target(OPPONENT.signi)), discard(1, OPPONENT)])
define_card("WDK16-06T",  # Code VL Yuika Shiina
    const(grant(THIS,
                auto(attacks(),
                     when(your(Counter.SUBSCRIBERS) >= 100, to_hand(target(OPPONENT.signi)),
                          otherwise=to_hand(target(OPPONENT.signi.level(at_most=3)))))),
          when=there_is(YOU.lrig.with_name_part("Mito", ja="美兎"))),
    burst=to_hand(target(OPPONENT.signi)))
define_card("WDK16-09",  # Must Hide
    grant(target(OPPONENT.signi), CANNOT_ATTACK),
    when(your(Counter.SUBSCRIBERS) >= 70, grant(target(OPPONENT.signi), CANNOT_ATTACK)),
    when(your(Counter.SUBSCRIBERS) >= 100, grant(target(OPPONENT.lrig), CANNOT_ATTACK)))
define_card("WDK16-10",  # Fight Ghost
    search(YOU.deck.of(ELECTRIC_MACHINE), up_to=2),
    gain(Counter.SUBSCRIBERS, 20),
    when(level_of(YOUR_LRIG).equals(level_of(OPPONENTS_LRIG)), gain(Counter.SUBSCRIBERS, 10)))
define_card("WDK16-12",  # Code VL Moira
    enter(when(your(Counter.SUBSCRIBERS) >= 80, draw(1))))
define_card("WDK16-13",  # Code VL Kasumi Izumo
    enter(reveal(seen := top(YOU.deck)),
          when(there_is(among(seen).of(ELECTRIC_MACHINE).level(at_most=2)),
               may(put_on_field(seen))),
          when((your(Counter.SUBSCRIBERS) >= 100) & there_is(among(seen).signi),
               may(put_on_field(seen)))),
    burst=draw(1))
define_card("WDK16-14",  # Code VL Ririmu Makaino
    enter(ener_charge(1)),
    burst=ener_charge(1))
define_card("WDK16-17",  # Code VL Shiba Kuroi
    enter(reveal(seen := top(YOU.deck)), put_on_field(among(seen).of(ELECTRIC_MACHINE).level(1))),
    burst=draw(1))
define_card("WDK16-22",  # Child Cookie
    one_of([ally := target(YOU.signi.of(ELECTRIC_MACHINE)),
            foe := target(OPPONENT.signi, by=OPPONENT),
            if_you_do(trash(ally), to_hand(foe))],
           ener_charge(1)))
