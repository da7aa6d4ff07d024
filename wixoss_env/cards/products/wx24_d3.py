"""Cards of WX24-D3."""

from .. import (
    ANY_CARD, BLUE, FREE, OPPONENT, THAT, THIS, YOU, YOUR_ATTACK_PHASE_STARTS, U, action, attacks,
    auto, both, choose, count, depending, dig, discard, discard_at_random, down, draw, enter,
    freeze, negate_attack, one_of, power, recollect, target, this_turn, to_bottom, trash, unless,
    when, you_used_this_turn,
)
from ..definitions import define_card

define_card("WX24-D3-04",  # Code Piruluk Ω²
    action(trash(choose(YOU.hand.signi.of(BLUE))), discard_at_random(), per_turn=2),
    action(FREE, freeze(both(target(OPPONENT.lrigs), target(OPPONENT.signi))),
           per_game=True))
define_card("WX24-D3-05",  # Cool Slap
    to_bottom(target(OPPONENT.signi)),
    discard_at_random())
define_card("WX24-D3-06",  # Elec Lance
    power(target(OPPONENT.signi), -8000),
    dig(4, YOU.deck.of(BLUE), up_to=2))
define_card("WX24-D3-07",  # Eternal Horse Blizzard
    depending(recollect(4), to_bottom(target(OPPONENT.signi)),
              otherwise=to_bottom(target(OPPONENT.signi.power(at_most=8000)))))
define_card("WX24-D3-08",  # Don't Move On
    down(target(OPPONENT.lrigs_or_signi, up_to=2)))
define_card("WX24-D3-11",  # Code Elec S Ky Cat
    auto(attacks(), when(you_used_this_turn(ANY_CARD.arts.of(BLUE)), draw(1))))
define_card("WX24-D3-15",  # Code Art J Uvenile
    enter(foe := target(OPPONENT.signi),
          when(count(OPPONENT.hand) <= 2, power(foe, -5000),
               otherwise=power(foe, -3000)),
          cost=trash(choose(YOU.hand.of(BLUE)))))
define_card("WX24-D3-19",  # Code Art D Ress
    action([2 * U, down(THIS)],
           depending(count(OPPONENT.hand) <= 2,
                     to_bottom(target(OPPONENT.signi.power(at_most=10000))),
                     otherwise=to_bottom(target(OPPONENT.signi.power(at_most=8000))))))
define_card("WX24-D3-20",  # Code Art R Umine
    auto(YOUR_ATTACK_PHASE_STARTS,
         when(recollect(5), discard_at_random(), otherwise=discard(1, OPPONENT))),
    burst=one_of(down(target(OPPONENT.signi, up_to=2)), draw(1)))
define_card("WX24-D3-25",  # TOO BADLY
    draw(1),
    when(recollect(5), discard_at_random(), otherwise=discard(1, OPPONENT)),
    burst=this_turn(auto(attacks(THAT),
                         unless(OPPONENT, discard(3, OPPONENT), negate_attack())),
                    about=target(OPPONENT.lrigs_or_signi)))
