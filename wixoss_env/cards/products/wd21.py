"""Cards of WD21."""

from .. import (
    ALL_SIGNI, ANY_CARD, ASSASSIN, ATTACK_PHASE, CANNOT_ATTACK, DOUBLE_CRUSH, FREE, LANCER, NOTED,
    OPPONENT, PAID_EXTRA, SPACE, THIS, TRIPLE_CRUSH, YOU, YOUR_ATTACK_PHASE_STARTS, YOUR_LRIG, R,
    Counter, Keyword, Vanishing, Zone, action, among, any_targets, arrives, at_random, attacks,
    auto, bet, cannot, caused_by, choose, coins, const, count, crush, declare_number, discard, down,
    draw, either, enter, for_a_resona, found, gain, grant, guards, if_you_do, is_crushed,
    is_vanished, leaves, level_of, lower_cost, note, one_of, optional, put_on_field, put_under,
    repeat, reveal, search, shuffle, shuffled_to_bottom, target, then, there_is, there_is_no,
    this_turn, times_this_turn, to_ener, to_hand, to_life, top, top_until, trash, under, up, vanish,
    when,
)
from ..definitions import define_card

define_card("WD21-001",  # Carnival -QA-
    auto(YOUR_ATTACK_PHASE_STARTS, shuffle(), reveal(seen := top(YOU.deck)),
         then(it := target(YOU.signi),
              when(there_is(among(seen).level(1)), grant(it, DOUBLE_CRUSH)),
              when(there_is(among(seen).level(2)), grant(it, ASSASSIN)),
              when(there_is(among(seen).level(3)), grant(it, LANCER)),
              when(there_is(among(seen).level(4)), grant(it, Keyword.CANNOT_BE_VANISHED)))),
    enter(reveal(seen := top(YOU.deck)), draw(level_of(among(seen).signi)), cost=coins(2)))
define_card("WD21-002",  # Carnival -TA-
    enter(gain(Counter.COINS), cost=R))
define_card("WD21-003",  # Carnival -SA-
    enter(gain(Counter.COINS)))
define_card("WD21-004",  # Carnival -PA-
    enter(draw(2), trash(at_random(YOU.hand)), cost=coins(1)))
define_card("WD21-006",  # Thunder Flash Flame
    if_you_do(vanish(target(OPPONENT.signi.power(at_most=15000))),
        put_under(YOUR_LRIG, THIS.now_in(Zone.CHECK))))
define_card("WD21-007",  # Free to Sin
    it := target(ALL_SIGNI),
    either(grant(it, ASSASSIN), grant(it, LANCER), grant(it, DOUBLE_CRUSH),
           grant(it, Keyword.CANNOT_BE_VANISHED), grant(it, CANNOT_ATTACK)),
    when(PAID_EXTRA, second := target(ALL_SIGNI),
         either(grant(second, ASSASSIN), grant(second, LANCER), grant(second, DOUBLE_CRUSH),
                grant(second, Keyword.CANNOT_BE_VANISHED), grant(second, CANNOT_ATTACK))),
    cost=bet(2))
define_card("WD21-008",  # Sub-Quaking Earth
    one_of(draw(2), to_ener(top(YOU.deck, 2)),
           [to_hand(target(YOU.trash.signi, up_to=2)), discard(1)]),
    cost=optional(trash(choose(YOU.hand.of(SPACE)))),
    price=const(lower_cost(THIS, 2 * R), when=PAID_EXTRA))
define_card("WD21-009",  # Phosphorescent Samsara
    grant(YOUR_LRIG, auto(attacks(), trash(cards := any_targets(under(THIS))),
        when((moved_count := count(among(cards).now_in(Zone.LRIG_TRASH))) >= 2,
        repeat(2, declare_number(),
        this_turn(cannot(guards(OPPONENT, ANY_CARD.signi.level(NOTED)))))),
        when(moved_count >= 4, grant(THIS, TRIPLE_CRUSH)), when(moved_count >= 5, up(THIS)))))
define_card("WD21-011",  # ≡Geocentrism≡, Natural Star
    auto(is_crushed(YOU), vanish(target(OPPONENT.signi))),
    enter(when(there_is_no(YOU.life), to_life(top(YOU.deck))), cost=2 * R),
    action(FREE, crush(1, YOU), timing=ATTACK_PHASE, per_turn=1),
    burst=[draw(1), when(times_this_turn(is_crushed(YOU)) >= 2, to_life(top(YOU.deck)))])
define_card("WD21-013",  # ≡Revolution≡, Natural Star
    action(down(THIS), if_you_do(trash(choose(YOU.signi.of(SPACE), 2)),
                                 put_on_field(found(YOU.deck.signi.level(4))), shuffle())),
    burst=search(YOU.deck.of(SPACE)))
define_card("WD21-017",  # ≡Senya≡, Natural Star
    auto(is_vanished(THIS, Vanishing.BY_AN_EFFECT) | caused_by(leaves(THIS, Zone.TRASH), ANY_CARD)
        | for_a_resona(arrives(THIS.now_in(Zone.TRASH), Zone.FIELD)),
        vanish(target(OPPONENT.signi.power(at_most=3000)))),
    burst=draw(1))
define_card("WD21-020",  # Open-Hearted Selection
    if_you_do(vanish(target(YOU.signi.of(SPACE))), seen := top_until(YOU.deck.signi),
              note(level_of(among(seen).signi)), shuffled_to_bottom(seen),
              when(NOTED.equals(1), draw(1)), when(NOTED.equals(2), to_ener(top(YOU.deck))),
              when(NOTED.equals(3), discard(1, OPPONENT)),
              when(NOTED >= 4, to_hand(target(YOU.trash.of(SPACE))))))
