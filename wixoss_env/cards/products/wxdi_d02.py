"""Cards of WXDi-D02."""

from .. import (
    ANY, BLACK, FREE, OPPONENT, THIS, VIRTUAL, WHITE, YOU, YOUR_MAIN_PHASE, K, W, Status, action,
    among, attacks, auto, choose, const, count, depending, dig, down, draw, enter, is_vanished,
    leaves, look_at, may_pay, mill, power, put_on_field, reveal, shuffled_to_bottom, target, team,
    then, there_is, through_opponents_turn, to_bottom, to_hand, to_hand_or_field, top, trash, up,
    vanish, when,
)
from ..definitions import define_card

define_card("WXDi-D02-04L",  # [Center] Lize, Level 3
    action(FREE, through_opponents_turn(power(target(YOU.signi.of(VIRTUAL)), +2000)),
           when=team("Sanbaka"), per_turn=1),
    enter(dig(3, YOU.deck.of(VIRTUAL), up_to=3)))
define_card("WXDi-D02-06LT",  # [Assist] Ange, Level 1
    enter(to_hand(target(OPPONENT.signi.level(at_most=2)))))
define_card("WXDi-D02-07LT",  # [Assist] Ange, Level 2
    enter(trash(target(OPPONENT.signi.level(at_most=2))),
          to_hand(target(OPPONENT.signi))))
define_card("WXDi-D02-09LA",  # [Assist] Toko, Level 1
    enter(mill(3), then(to_hand(target(YOU.trash.of(VIRTUAL), up_to=2)))))
define_card("WXDi-D02-10LA",  # [Assist] Toko, Level 2
    enter(vanish(target(OPPONENT.signi, up_to=2))))
define_card("WXDi-D02-13A",  # [Center] Ange, Level 3
    action(FREE, power(target(YOU.signi.of(VIRTUAL)), +4000), when=team("Sanbaka"), per_turn=1),
    enter(to_hand(target(OPPONENT.signi)), draw(1)))
define_card("WXDi-D02-16T",  # [Center] Toko, Level 3
    action(trash(choose(YOU.signi.of(VIRTUAL))), power(target(OPPONENT.signi), -3000),
           when=team("Sanbaka"), per_turn=1),
    enter(to_hand(target(YOU.trash.of(VIRTUAL), up_to=2))))
define_card("WXDi-D02-17AT",  # [Assist] Lize, Level 1
    enter(dig(7, YOU.deck.of(WHITE, VIRTUAL), up_to=2, rest=shuffled_to_bottom)))
define_card("WXDi-D02-18AT",  # [Assist] Lize, Level 2
    enter(look_at(seen := top(YOU.deck, 5)),
          put_on_field(choose(among(seen).of(VIRTUAL), up_to=2), enter=False), to_bottom(seen)))
define_card("WXDi-D02-19LAT",  # Samba Carnival
    trash(target(OPPONENT.signi)),
    to_hand(target(OPPONENT.signi)),
    to_hand(target(YOU.trash.of(VIRTUAL))),
    team=team("Sanbaka", level=1))
define_card("WXDi-D02-20",  # Chihiro Yuki, Code 2434
    const(power(THIS, +5000), when=count(YOU.signi.of(VIRTUAL)) >= 3))
define_card("WXDi-D02-21",  # Ichigo Ushimi, Code 2434
    auto(attacks(), reveal(seen := top(YOU.deck)),
         when(there_is(among(seen).of(VIRTUAL)), draw(1))))
define_card("WXDi-D02-22",  # Kazaki Morinaka, Code 2434
    enter(put_on_field(target(YOU.trash.named("Era Otogibara, Code 2434"))), cost=K + W),
    burst=may_pay(K + ANY, power(target(OPPONENT.signi), -12000)))
define_card("WXDi-D02-23",  # Era Otogibara, Code 2434
    enter(when(there_is(YOU.signi.named("Kazaki Morinaka, Code 2434")),
               to_hand(target(YOU.trash.signi.with_guard()))),
          cost=2 * ANY),
    enter(when(count(YOU.signi.of(VIRTUAL)) >= 3, to_hand(target(OPPONENT.signi))),
          cost=2 * W + ANY))
define_card("WXDi-D02-24",  # Kaede Higuchi, Code 2434
    const(power(YOU.signi.of(VIRTUAL).that_are(Status.IN_THE_CENTER_LANE), +3000)),
    auto(is_vanished(), power(YOU.signi.of(VIRTUAL), +3000)),
    burst=to_hand(target(YOU.trash.of(VIRTUAL), up_to=2)))
define_card("WXDi-D02-25",  # Rin Shizuka, Code 2434
    auto(leaves(YOU.signi.other), up(THIS), when=YOUR_MAIN_PHASE, per_turn=1),
    action(down(THIS), mill(5)),
    burst=to_hand_or_field(target(YOU.trash.of(VIRTUAL))))
define_card("WXDi-D02-29",  # In Wonderland
    depending(team("Sanbaka"), to_hand(target(YOU.trash.signi.of(WHITE, BLACK))),
              otherwise=to_hand(target(YOU.trash.signi.of(BLACK)))),
    burst=power(target(OPPONENT.signi), -8000))
