"""Cards of WXDi-D04."""

from .. import (
    ANY, ASSASSIN, FREE, ITS_ATTACK_ENDS, LANCER, NO_DAMAGE_WAS_DEALT, OPPONENT, THIS, THIS_WAY, UP,
    YOU, Keyword, Status, W, action, among, attacks, attacks_allowed, auto, both, choose, const,
    dig, down, either, ener_charge, enter, grant, it_is, look_at, may_pay, one_of, power,
    raise_cost, reveal, shuffle, shuffled_to_bottom, target, team, there_is, to_deck, to_hand,
    to_hand_or_field, to_life, top, trash, up, vanish, when,
)
from ..definitions import define_card

define_card("WXDi-D04-004",  # MC LION - 3rd Verse
    enter(when(team("Card Jockey"),
               dig(4, YOU.deck, up_to=2, found=to_hand, rest=trash))),
    action(FREE,
           grant(THIS,
                 auto(ITS_ATTACK_ENDS,
                      when(NO_DAMAGE_WAS_DEALT,
                           may_pay(down(choose(YOU.lrigs.level(2).that_are(UP))),
                                   up(THIS))))),
           per_game=True))
define_card("WXDi-D04-006",  # DJ LOVIT - SCRATCH
    enter(vanish(target(OPPONENT.signi.power(at_most=10000)))))
define_card("WXDi-D04-007",  # DJ LOVIT - MIX
    enter(vanish(target(OPPONENT.signi.power(at_most=8000)))),
    enter(grant(target(YOU.signi), ASSASSIN), grant(target(YOU.signi), LANCER)))
define_card("WXDi-D04-009",  # VJ WOLF - CUE
    enter(vanish(target(OPPONENT.signi.power(at_least=7000)))))
define_card("WXDi-D04-010",  # VJ WOLF - SYNC
    enter(look_at(top(YOU.life)),
          either([shuffle(), to_life(top(YOU.deck))],
                 [to_deck(top(YOU.life)), shuffle(),
                  when(there_is(THIS_WAY), to_life(top(YOU.deck, 2)))])))
define_card("WXDi-D04-011",  # Endless Punchline
    grant(target(YOU.lrigs.level(3)), Keyword.ATTACKS_WHILE_DOWN,
          const(attacks_allowed(THIS, 3)),
          auto(attacks(), shuffle(), reveal(seen := top(YOU.deck)),
               when(there_is(among(seen).level(1)), attacks_allowed(THIS, -2)),
               when(there_is(among(seen).level(2)), attacks_allowed(THIS, -1)),
               per_turn=1)),
    team=team("Card Jockey", level=1))
define_card("WXDi-D04-012",  # F - Lite, Code: Art
    auto(attacks(), dig(3, YOU.deck.spells)))
define_card("WXDi-D04-013",  # Michael, Blessed Angel
    const(power(YOU.signi.that_are(Status.IN_THE_CENTER_LANE), +3000),
          when=it_is(Status.IN_A_SIDE_LANE)))
define_card("WXDi-D04-014",  # Amazoness, Jade General
    burst=vanish(target(OPPONENT.signi.power(at_least=7000))))
define_card("WXDi-D04-015",  # Athena, Blessed Angel
    enter(to_hand(target(YOU.trash.signi.with_guard())), cost=W + 2 * ANY))
define_card("WXDi-D04-016",  # Chandelier, Code: Art
    const(raise_cost(OPPONENT.cards.spells, ANY)),
    const(power(THIS, +3000), grant(THIS, Keyword.TRASHES_WHAT_IT_VANISHES),
          when=there_is(YOU.trash.spells)),
    burst=to_hand(both(target(YOU.trash.signi, up_to=1), target(YOU.trash.spells, up_to=1))))
define_card("WXDi-D04-017",  # Flopsy, Phantom Terra Beast
    auto(attacks(), one_of(to_hand(target(YOU.ener.signi)), ener_charge(1))),
    burst=one_of(vanish(target(OPPONENT.signi.that_are(UP))), ener_charge(1)))
define_card("WXDi-D04-021",  # Good Dig
    when(team("Card Jockey"),
         dig(7, YOU.deck, up_to=2, found=to_hand, rest=shuffled_to_bottom),
         otherwise=dig(7, YOU.deck.signi, up_to=2, rest=shuffled_to_bottom)),
    burst=dig(3, YOU.deck.signi, found=to_hand_or_field))
