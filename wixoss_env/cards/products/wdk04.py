"""Cards of WDK04."""

from .. import (
    ANY_CARD, ATTACK_PHASE, FREE, LANCER, MAIN_PHASE, NOTED, OPPONENT, THIS, TRICK, YOU, YOUR_LRIG,
    K, Status, Zone, action, among, any_number, arrange, attacks, auto, choose, coins, const, count,
    declare_kind, draw, ener_charge, enter, grant, guard_cost, if_you_do, it_is, look_at, may,
    may_pay, mill, negate_attack, note, of_declared_kind, one_of, power, reveal, shuffled_to_bottom,
    target, there_is, there_is_no, this_turn, to_bottom, to_ener, to_hand, top, top_until, trash,
    when,
)
from ..definitions import define_card

define_card("WDK04-001",  # Guzuko, Useless Princess of Returning
    auto(attacks(),
         when(there_is(YOU.cards.now_in(Zone.FIELD).named("いっしょにあーや!")),
              may_pay(2 * K,
                      this_turn(guard_cost(OPPONENT, trash(choose(YOU.hand.with_guard()))))))),
    enter(to_hand(target(YOU.trash.signi))),
    action(FREE, mill(1), timing=(MAIN_PHASE, ATTACK_PHASE), per_turn=1))
define_card("WDK04-003",  # Guzuko, Useless Princess of Mercy
    enter(draw(1), cost=coins(1)))
define_card("WDK04-006",  # Together with Aya!
    const(grant(YOUR_LRIG,
                auto(attacks(OPPONENT.lrig),
                     declare_kind(kinds := (ANY_CARD.even_level, ANY_CARD.odd_level), OPPONENT),
                     seen := top_until(YOU.deck.signi),
                     when(there_is(among(seen).signi)
                          & there_is_no(of_declared_kind(among(seen).signi, kinds)),
                          negate_attack()),
                     shuffled_to_bottom(seen)))))
define_card("WDK04-007",  # Bad Bomber
    power(OPPONENT.signi, -12000))
define_card("WDK04-011",  # Dark Alice, Super Trap
    action(K, reveal(seen := top(YOU.deck)),
           when(there_is(among(seen).signi.even_level), to_hand(seen),
                otherwise=when(there_is(among(seen).signi.odd_level), trash(seen),
                               power(target(OPPONENT.signi), -8000))),
           per_turn=1),
    burst=power(target(OPPONENT.signi), -10000))
define_card("WDK04-012",  # Daisharin, Super Trap
    enter(reveal(seen := top(YOU.deck)), to_ener(among(seen).even_level)))
define_card("WDK04-013",  # Barabara, Large Trap
    enter(look_at(seen := top(YOU.deck, 3)), trash(any_number(among(seen))), arrange(seen)))
define_card("WDK04-014",  # Jabberwock, Large Trap
    auto(attacks(),
         when(it_is(Status.IN_THE_CENTER_LANE), reveal(seen := top(YOU.deck)),
              note(count(among(seen).odd_level)), may(to_bottom(seen)),
              when(NOTED >= 1, power(THIS, +5000), grant(THIS, LANCER)))),
    burst=draw(1))
define_card("WDK04-015",  # Mad Hatter, Medium Trap
    enter(reveal(seen := top(YOU.deck)), note(count(among(seen).odd_level)), may(to_bottom(seen)),
          when(NOTED >= 1,
               may_pay(K, power(THIS, +7000),
                       grant(THIS, auto(attacks(), power(target(OPPONENT.signi), -2000)))))))
define_card("WDK04-017",  # Cheshire, Small Trap
    enter(look_at(seen := top(YOU.deck, 3)), arrange(seen)),
    burst=draw(1))
define_card("WDK04-020",  # Witch Niche
    one_of([ally := target(YOU.signi.of(TRICK)),
            card := target(YOU.trash.of(TRICK)),
            if_you_do(trash(ally), to_hand(card))],
           ener_charge(1)))
