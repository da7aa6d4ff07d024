"""Cards of WXDi-D08."""

from .. import (
    ANGEL, ANY, ARM, FREE, OPPONENT, OPPONENTS_LRIG, OPPONENTS_TURN, PAID_EXTRA, RED, SHADOW, THIS,
    UP, WHITE, YOU, YOUR_ATTACK_PHASE_STARTS, Likeness, W, action, attacks, auto, choose, const,
    dig, discard, down, draw, ener_charge, enter, exceed, exclude, grant, level_of, lose_abilities,
    may_pay, one_of, optional, power, prevent_damage, search, shuffled_to_bottom, target, there_is,
    to_hand, to_hand_or_field, trash, up, vanish, when,
)
from ..definitions import define_card

define_card("WXDi-D08-004",  # Tamayorihime, Musical Moon Miko
    auto(attacks(),
         may_pay([down(choose(YOU.signi.that_are(UP), 2)), W + ANY], up(THIS),
                 lose_abilities(THIS)),
         per_turn=1),
    enter(dig(4, YOU.deck, up_to=2, found=to_hand)),
    action(FREE, grant(THIS, auto(attacks(), up(YOU.signi), per_turn=1)),
           per_game=True))
define_card("WXDi-D08-006",  # Hanayo, Camellia
    enter(vanish(target(OPPONENT.signi.power(at_most=8000))), draw(1), discard(1)))
define_card("WXDi-D08-007",  # Hanayo, Orchid
    enter(vanish(target(OPPONENT.signi))),
    enter(trash(target(OPPONENT.ener.sharing(Likeness.NO_COLOR, OPPONENTS_LRIG))),
          cost=ANY))
define_card("WXDi-D08-009",  # Midoriko, Gemmation
    enter(ener_charge(2)))
define_card("WXDi-D08-010",  # Midoriko, Reinforcement
    enter(prevent_damage()),
    enter(power(YOU.signi, +5000), cost=2 * ANY))
define_card("WXDi-D08-011",  # Go to the Top!
    search(YOU.deck.signi),
    when(level_of(OPPONENTS_LRIG) >= 3, trash(choose(OPPONENT.ener, 3, by=OPPONENT))),
    when=there_is(YOU.lrigs.of(WHITE)) & there_is(YOU.lrigs.of(RED)))
define_card("WXDi-D08-012",  # Burning Curiosity
    foe := target(OPPONENT.signi),
    when(PAID_EXTRA, exclude(foe), otherwise=vanish(foe)),
    cost=optional(exceed(4)))
define_card("WXDi-D08-013",  # Aglaea, Blessed Angel
    auto(attacks(), may_pay(trash(choose(YOU.hand.of(ANGEL), 2)), draw(3))))
define_card("WXDi-D08-014",  # Haniel, Blessed Angel
    enter(dig(3, YOU.deck.level(at_most=2)), cost=ANY),
    burst=dig(3, YOU.deck.signi, found=to_hand_or_field))
define_card("WXDi-D08-017",  # Bow, High Armed
    burst=to_hand(target(OPPONENT.signi.power(at_most=8000))))
define_card("WXDi-D08-019",  # Arc Athena, Holy Angel
    auto(YOUR_ATTACK_PHASE_STARTS, when(there_is(YOU.signi.of(ARM)), up(THIS))),
    action([W, down(THIS)], to_hand(target(OPPONENT.signi.power(at_most=8000)))))
define_card("WXDi-D08-022",  # Get Big Bible
    dig(7, YOU.deck.signi, up_to=2, rest=shuffled_to_bottom),
    burst=to_hand(target(OPPONENT.signi.that_are(UP))))
define_card("WXDi-D08-023",  # Arcgwyn, Blessed Angel Queen
    const(grant(THIS, SHADOW), when=OPPONENTS_TURN),
    enter(dig(3, YOU.deck.signi), cost=W),
    burst=one_of(to_hand(target(OPPONENT.signi.that_are(UP))), draw(1)))
