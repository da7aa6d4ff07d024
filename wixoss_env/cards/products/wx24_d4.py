"""Cards of WX24-D4."""

from .. import (
    ANY_CARD, FREE, GREEN, LANCER, OPPONENT, S_LANCER, THAT, THIS, UP, YOU,
    YOUR_ATTACK_PHASE_STARTS, G, action, attacks, auto, choose, depending, dig, ener_charge, enter,
    grant, lancer_against, negate_attack, one_of, power, put_on_field, recollect, target, then,
    this_turn, to_ener, to_hand, to_hand_or_field, trash, vanish, when, you_used_this_turn,
)
from ..definitions import define_card

define_card("WX24-D4-04",  # Midoriko, War Empress Type Three
    action([G, trash(choose(YOU.hand.signi.of(GREEN)))],
           power(ally := target(YOU.signi), +3000), grant(ally, LANCER), per_turn=1),
    action(FREE, ener_charge(2), then(to_hand(target(YOU.ener, up_to=2))),
           per_game=True))
define_card("WX24-D4-05",  # Over and Over and Over Again
    vanish(target(OPPONENT.signi.power(at_least=10000))),
    to_hand(target(YOU.ener, up_to=3)))
define_card("WX24-D4-06",  # Fallen into Trees
    to_ener(target(OPPONENT.signi.power(at_most=8000))),
    dig(4, YOU.deck.of(GREEN), up_to=2))
define_card("WX24-D4-07",  # Follow Suit
    depending(recollect(4), to_ener(target(OPPONENT.signi)),
              otherwise=to_ener(target(OPPONENT.signi.power(at_most=8000)))))
define_card("WX24-D4-08",  # Breaking with Tradition
    this_turn(auto(attacks(THAT), negate_attack(), once=True),
              about=target(OPPONENT.lrigs_or_signi, up_to=2)))
define_card("WX24-D4-11",  # Kogenbu, Phantom War Beast
    auto(attacks(), when(you_used_this_turn(ANY_CARD.arts.of(GREEN)), ener_charge(1))))
define_card("WX24-D4-15",  # Misuzaku, Phantom War Beast
    enter(grant(THIS, lancer_against(OPPONENT.signi.power(at_most=5000))), cost=G))
define_card("WX24-D4-19",  # Bigtat, Phantom War Beast
    auto(YOUR_ATTACK_PHASE_STARTS, ener_charge(1)),
    enter(power(target(YOU.signi), +5000)))
define_card("WX24-D4-20",  # Seiryu, Phantom Beast Deity
    enter(when(recollect(5), grant(THIS, S_LANCER), otherwise=grant(THIS, LANCER)),
          cost=2 * G),
    burst=one_of(vanish(target(OPPONENT.signi.that_are(UP))), ener_charge(1)))
define_card("WX24-D4-25",  # Bud Opening
    ener_charge(2),
    when(recollect(5), put_on_field(target(YOU.ener.signi.of(GREEN), up_to=1))),
    burst=[ener_charge(1), then(to_hand_or_field(target(YOU.ener.signi, up_to=1)))])
