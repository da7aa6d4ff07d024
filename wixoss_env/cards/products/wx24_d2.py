"""Cards of WX24-D2."""

from .. import (
    ANY_CARD, ASSASSIN, CANNOT_ATTACK, FREE, OPPONENT, RED, THIS, UP, YOU, R, action, attacks, auto,
    crush, depending, dig, draw, ener_charge, enter, grant, is_crushed, is_vanished, one_of,
    recollect, target, vanish, when, you_used_this_turn,
)
from ..definitions import define_card

define_card("WX24-D2-04",  # Hanayo Three, Profuse Bloom of a Hundred Flames
    action(R, vanish(target(OPPONENT.signi.power(at_most=10000))), per_turn=1),
    action(FREE, grant(target(YOU.signi), ASSASSIN), per_game=True))
define_card("WX24-D2-05",  # Run Through by Severing Flames
    crush(1))
define_card("WX24-D2-06",  # Blazing Heated Stone
    vanish(target(OPPONENT.signi.power(at_most=8000))),
    dig(4, YOU.deck.of(RED), up_to=2))
define_card("WX24-D2-07",  # Twice Entwined Violent Supremacy
    depending(recollect(4), vanish(target(OPPONENT.signi)),
              otherwise=vanish(target(OPPONENT.signi.power(at_most=8000)))))
define_card("WX24-D2-08",  # Flaming Shield from Both Ends
    grant(target(OPPONENT.signi.power(at_most=20000), up_to=2), CANNOT_ATTACK))
define_card("WX24-D2-11",  # Iron, Natural War Stone
    auto(attacks(),
         when(you_used_this_turn(ANY_CARD.arts.of(RED)),
              vanish(target(OPPONENT.signi.power(at_most=2000))))))
define_card("WX24-D2-15",  # Bronda, Natural War Stone
    auto(is_crushed(OPPONENT, by=THIS), ener_charge(1), per_turn=1))
define_card("WX24-D2-19",  # Silvan, Natural War Stone
    auto(is_vanished(OPPONENT.signi), ener_charge(1), per_turn=1))
define_card("WX24-D2-20",  # Volcano, Natural Pyroxene
    enter(depending(recollect(5), vanish(target(OPPONENT.signi)),
                    otherwise=vanish(target(OPPONENT.signi.power(at_most=12000)))),
          cost=2 * R),
    burst=one_of(vanish(target(OPPONENT.signi.that_are(UP))), draw(1)))
define_card("WX24-D2-25",  # Roaring Blazing Pillar
    depending(recollect(5), vanish(target(OPPONENT.signi.power(at_most=10000))),
              otherwise=vanish(target(OPPONENT.signi.power(at_most=8000)))),
    burst=vanish(target(OPPONENT.signi.that_are(UP))))
