"""Cards of WXDi-D01."""

from .. import (
    ALL_SIGNI, ANY, ASSASSIN, BLUE, DOUBLE_CRUSH, FREE, GREEN, LANCER, OPPONENT, RED, THIS,
    THIS_WAY, UP, YOU, G, Group, U, action, attacks, auto, choose, classes_among, classes_shared_by,
    const, depending, dig, discard, discard_at_random, down, draw, ener_charge, enter, freeze,
    grant, one_of, power, power_of, put_on_field, shuffled_to_bottom, target, team, then, there_is,
    to_hand, trash, vanish, when,
)
from ..definitions import define_card

define_card("WXDi-D01-004",  # At =Tre=, the Opened Gate
    action(FREE, power(target(YOU.signi, 3).together(Group.DIFFERENT_CLASSES), +3000),
           when=team("Ancient Surprise"), per_turn=1),
    enter(ener_charge(2), when(classes_shared_by(THIS_WAY) <= 0, ener_charge(1))))
define_card("WXDi-D01-006",  # Tawil =Screech=
    enter(vanish(target(OPPONENT.signi.power(at_most=8000))), draw(1), discard(1)))
define_card("WXDi-D01-007",  # Tawil =Rainbow=
    enter(when(there_is(YOU.signi.of(RED)),
               vanish(target(OPPONENT.signi.power(at_most=10000)))),
          when(there_is(YOU.signi.of(BLUE)), draw(2)),
          when(there_is(YOU.signi.of(GREEN)), ener_charge(2))))
define_card("WXDi-D01-009",  # Umr =Draw=
    enter(draw(2)))
define_card("WXDi-D01-010",  # Umr =Down=
    enter(down(target(OPPONENT.signi))),
    enter(down(target(OPPONENT.signi)), cost=U + ANY))
define_card("WXDi-D01-011",  # Harmonic Call
    dig(8, YOU.deck.level(1), YOU.deck.level(2), YOU.deck.level(3), found=put_on_field,
        rest=shuffled_to_bottom),
    then(grant(target(ALL_SIGNI.level(1)), ASSASSIN),
         grant(target(ALL_SIGNI.level(2)), DOUBLE_CRUSH),
         grant(target(ALL_SIGNI.level(3)), LANCER)),
    team=team("Ancient Surprise", level=1))
define_card("WXDi-D01-012",  # Camelopar, Natural Planet
    const(power(THIS, +4000), when=classes_among(YOU.ener.signi) >= 3))
define_card("WXDi-D01-013",  # Sen no Rikyu, Jade General
    burst=ener_charge(3))
define_card("WXDi-D01-014",  # Zwei =Slow Loris=
    const(power(THIS, +5000), when=classes_among(YOU.ener.signi) >= 3),
    action(2 * G + ANY, grant(target(YOU.signi.other.power(at_least=15000)), LANCER),
           per_turn=1))
define_card("WXDi-D01-015",  # Tobiel, Full Armed
    auto(attacks(), power(target(YOU.signi.other), +5000)),
    enter(draw(2), cost=discard(2)),
    burst=one_of(vanish(target(OPPONENT.signi.that_are(UP))), draw(1)))
define_card("WXDi-D01-016",  # Assylen, Natural Crystal
    auto(attacks(),
         when(power_of(THIS) >= 20000, discard_at_random(),
              otherwise=when(power_of(THIS) >= 15000, discard(1, OPPONENT)))),
    burst=[down(foe := target(OPPONENT.signi)), freeze(foe), draw(1)])
define_card("WXDi-D01-017",  # Atalanta, Jade Angel
    enter(vanish(target(OPPONENT.signi.power(at_least=8000))),
          cost=trash(choose(YOU.ener.signi, 3).together(Group.DIFFERENT_CLASSES))))
define_card("WXDi-D01-020",  # Servant ♯
    burst=to_hand(target(YOU.trash.signi)))
define_card("WXDi-D01-021",  # Polygenesis
    depending(team("Ancient Surprise"), to_hand(target(YOU.ener.signi)),
              otherwise=to_hand(target(YOU.ener.signi.of(GREEN)))),
    burst=vanish(target(OPPONENT.signi.that_are(UP))))
