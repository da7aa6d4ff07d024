"""Cards of WX24-D1."""

from .. import (
    ANY_CARD, CANNOT_ATTACK, FREE, OPPONENT, OPPONENTS_TURN, THIS, UP, WHITE, YOU, YOUR_TURN_ENDS,
    Counter, W, action, attacks, auto, choose, const, count, depending, dig, down, draw, either,
    ener_charge, gain, grant, guard_tax, lose_abilities, one_of, power, recollect, target,
    this_turn, through_opponents_turn, to_hand, trash, up, when, you_used_this_turn,
)
from ..definitions import define_card

define_card("WX24-D1-04",  # Tamayorihime, True Sun Miko
    action([W, trash(choose(YOU.hand.signi.of(WHITE)))], to_hand(target(OPPONENT.signi)),
           per_turn=1),
    action(FREE, dig(5, YOU.deck, up_to=2, found=to_hand), per_game=True))
define_card("WX24-D1-05",  # Arc Light Aura
    grant(target(YOU.lrigs), auto(attacks(), up(THIS), lose_abilities(THIS))),
    this_turn(const(guard_tax(OPPONENT, 1))))
define_card("WX24-D1-06",  # Rococo Ad Boundary
    to_hand(target(OPPONENT.signi.power(at_most=8000))),
    dig(4, YOU.deck.of(WHITE), up_to=2))
define_card("WX24-D1-07",  # Gothically Boundary
    depending(recollect(4), to_hand(target(OPPONENT.signi)),
              otherwise=to_hand(target(OPPONENT.signi.power(at_most=8000)))))
define_card("WX24-D1-08",  # Neo Baroque Defense
    grant(target(OPPONENT.lrigs_or_signi, up_to=2), CANNOT_ATTACK))
define_card("WX24-D1-09",  # Draw Enhance
    draw(2),
    gain(Counter.LIMIT_UPPERS))
define_card("WX24-D1-10",  # Miracle Charging
    either(draw(3), ener_charge(3)))
define_card("WX24-D1-11",  # Kukri, Small Fighter Equipment
    auto(YOUR_TURN_ENDS,
         when(you_used_this_turn(ANY_CARD.arts.of(WHITE)),
              through_opponents_turn(power(target(YOU.signi.of(WHITE)), +4000)))))
define_card("WX24-D1-15",  # Flamber, Medium Equipment
    const(power(YOU.signi.of(WHITE), +2000)))
define_card("WX24-D1-19",  # Caliburn, Great Equipment
    action([W, down(THIS)],
           depending(count(YOU.life) <= 2,
                     to_hand(target(OPPONENT.signi.power(at_most=10000))),
                     otherwise=to_hand(target(OPPONENT.signi.power(at_most=8000))))))
define_card("WX24-D1-20",  # Romail, Great Equipment
    const(power(YOU.signi, +3000), when=OPPONENTS_TURN),
    const(power(YOU.signi, +2000), when=OPPONENTS_TURN & recollect(5)),
    burst=one_of(to_hand(target(OPPONENT.signi.that_are(UP))), draw(1)))
define_card("WX24-D1-25",  # Re-Get Bible
    when(recollect(5), dig(5, YOU.deck.signi, up_to=2),
         otherwise=dig(5, YOU.deck.level(at_most=2), up_to=2)),
    burst=to_hand(target(OPPONENT.signi.that_are(UP))))
