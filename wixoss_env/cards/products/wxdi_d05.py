"""Cards of WXDi-D05."""

from .. import (
    ANY, ANY_CARD, AN_ATTACK_PHASE, ASSASSIN, BLUE, CANNOT_ATTACK, DEVIL, FREE, FROZEN, OPPONENT,
    OPPONENTS_LRIG, THIS, WHITE, YOU, YOUR_ATTACK_PHASE_STARTS, YOUR_TURN, Keyword, U, Zone, action,
    among, arrives, attacks, auto, choose, const, count, dig, discard, discard_at_random, down,
    draw, either, ener_charge, enter, facing, freeze, grant, if_you_do, leaves, level_of, look_at,
    lose_abilities, may_pay, mill, put_on_field, put_under, remember, repeat, shuffle,
    shuffled_to_bottom, target, team, then, there_is, to_bottom, to_deck, to_hand, top, under,
    vanish, when,
)
from ..definitions import define_card

define_card("WXDi-D05-004",  # Never Give Up! Dr. Tamago
    enter(when(team("Uchu no Hajimari"), draw(1), discard(1, OPPONENT))),
    auto(attacks(), when(count(under(THIS)) >= 5, draw(1)),
         when(count(under(THIS)) >= 7, discard(1, OPPONENT))),
    action(FREE, put_under(THIS, under(remember(YOU.lrigs.other))), per_game=True))
define_card("WXDi-D05-006",  # Nova =Dirty=
    enter(dig(7, YOU.deck.signi.of(WHITE), YOU.deck.signi.of(BLUE),
              rest=shuffled_to_bottom)))
define_card("WXDi-D05-007",  # Nova =Chopper=
    enter(look_at(seen := top(YOU.deck, 5)),
          put_on_field(choose(among(seen).signi, up_to=1), enter=False),
          to_bottom(seen)))
define_card("WXDi-D05-009",  # Bang =Crescendo=
    enter(ener_charge(2)))
define_card("WXDi-D05-010",  # Bang =Repeat=
    enter(to_hand(target(YOU.ener.signi))),
    enter(vanish(target(OPPONENT.signi.power(at_least=10000)))))
define_card("WXDi-D05-011",  # Hanpanai ★ Destruction
    grant(target(YOU.lrigs.level(3)),
          auto(attacks(),
               repeat(level_of(OPPONENTS_LRIG), either(draw(1), discard_at_random())))),
    team=team("Uchu no Hajimari", level=1))
define_card("WXDi-D05-012",  # Sharkspeare, Azure Evil
    action(down(THIS), mill(3),
           when(count(YOU.trash) >= 20,
                may_pay(2 * ANY, then(to_hand(target(YOU.trash.of(DEVIL))))))))
define_card("WXDi-D05-013",  # Curson, Blessed Evil
    auto(arrives(ANY_CARD.now_in(Zone.TRASH), Zone.DECK, by=YOU),
         lose_abilities(OPPONENT.signi), when=YOUR_TURN, grouped=True),
    burst=[grant(target(OPPONENT.signi), CANNOT_ATTACK), draw(1)])
define_card("WXDi-D05-014",  # Carmilla Screw, Azure Evil
    enter(freeze(target(OPPONENT.signi)), mill(2)))
define_card("WXDi-D05-015",  # Captain Hook, Azure Evil
    const(grant(THIS, Keyword.NOT_VANISHED_BY_OPPONENTS_EFFECTS),
          when=count(YOU.trash) >= 20),
    auto(leaves(),
         if_you_do(to_deck(target(YOU.trash.signi.with_guard(False), 5)), shuffle()),
         when=AN_ATTACK_PHASE),
    burst=[down(foe := target(OPPONENT.signi)), freeze(foe), draw(1)])
define_card("WXDi-D05-016",  # Shimpachi, Azure General
    enter(draw(1), cost=U),
    action(3 * U, foe := target(OPPONENT.signi),
           when(count(YOU.hand) - count(OPPONENT.hand) >= 4, vanish(foe)), per_turn=1),
    burst=[draw(1), discard(1, OPPONENT)])
define_card("WXDi-D05-017",  # Giacobinids, Natural Planet
    auto(YOUR_ATTACK_PHASE_STARTS,
         when(there_is(facing(THIS).that_are(FROZEN)),
              may_pay(2 * U + ANY, grant(THIS, ASSASSIN)))))
define_card("WXDi-D05-021",  # RANDOM DRAIN
    draw(1),
    when(team("Uchu no Hajimari"), discard_at_random(),
         otherwise=discard(1, OPPONENT)),
    burst=[down(foe := target(OPPONENT.signi)), freeze(foe), discard(1, OPPONENT)])
