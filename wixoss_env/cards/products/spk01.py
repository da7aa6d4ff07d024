"""Cards of SPK01."""

from .. import (
    ALL_SIGNI, AN_ATTACK_PHASE, CANNOT_ATTACK, COLORLESS, OPPONENT, OPPONENTS_LRIG, OPPONENTS_TURN,
    PAID_EXTRA, RIDING_MACHINE, THAT, THIS, THIS_WAY, TRICK, TURN_ENDS, WATER_BEAST, YOU, YOUR_LRIG,
    YOUR_TURN, G, K, R, Counter, Rule, Zone, action, among, arrives, at_end_of_turn, at_random,
    attacks, auto, cannot, caused_by, choose, const, count, draw, either, ener_charge, enter,
    exclude, grant, if_you_do, is_risen_on, last_under, leaves, level_of, look_at,
    lose_gained_abilities, lower_cost, may_pay, mill, negate_attack, one_of, opponents, optional,
    power, put_on_field, put_under, reveal, ride, rule, shuffled_to_bottom, some_of,
    subjects_this_turn, takes_damage, target, then, there_is_no, this_turn, to_bottom, to_ener,
    to_hand, top, trash, up, vanish, when,
)
from ..definitions import define_card

define_card("SPK01-01",  # Code Ride Shimakaze
    action(R, ride(target(YOU.signi.of(RIDING_MACHINE))), per_turn=1))
define_card("SPK01-02",  # Dante, Literary Work of Hell
    enter(put_under(THIS, choose(YOU.hand, up_to=2))),
    auto(leaves(), to_hand(target(last_under(THIS).now_in(Zone.TRASH), up_to=2))))
define_card("SPK01-03",  # Kamaitachi, Phantom Apparition
    enter(to_ener(target(OPPONENT.signi.level(at_least=3))),
          cost=[G, trash(choose(YOU.lrig_deck.arts))]))
define_card("SPK01-04",  # Bed Merry, Praiseworthy Play
    auto(leaves(ALL_SIGNI, Zone.HAND), up(THIS), when=YOUR_TURN & AN_ATTACK_PHASE, per_turn=1))
define_card("SPK01-05",  # Kansho Bakuya, High Armed
    auto(is_risen_on(), may_pay(2 * R, vanish(target(OPPONENT.signi.power(at_most=8000))))),
    enter(it := target(OPPONENT.signi.power(at_most=3000)),
          when(level_of(YOUR_LRIG).equals(level_of(OPPONENTS_LRIG)), vanish(it))),
    burst=draw(1))
define_card("SPK01-06",  # Tokisada, Uprising of Shimabara
    action([K, mill(4)], power(target(OPPONENT.signi), -4000), per_turn=1))
define_card("SPK01-07",  # Pair of Beast Claws
    some_of(vanish(target(OPPONENT.signi.power(at_least=12000))), draw(2),
            this_turn(auto(attacks(OPPONENT.lrig), negate_attack())), up_to=2),
    cost=optional(trash(choose(YOU.cards.now_in(Zone.FIELD).keys))),
    price=const(lower_cost(THIS, 3 * G), when=PAID_EXTRA))
define_card("SPK01-08",  # Crowdfund, Investment of Crowd Wisdom
    enter(look_at(seen := top(YOU.deck, 4)), to_bottom(kept := choose(among(seen), 3)),
          trash(among(seen).but(kept))))
define_card("SPK01-09",  # Heart Queen, Large Trap
    auto(attacks(), reveal(seen := top(YOU.deck, 5)),
         then(power(target(OPPONENT.signi), -2000 * count(among(seen).odd_level))),
         shuffled_to_bottom(seen)),
    enter(to_hand(target(YOU.trash.of(TRICK).odd_level.not_named("大罠 ハート・クイーン"))),
          cost=2 * K),
    burst=[put_on_field(target(YOU.trash.of(TRICK).level(1))),
           to_hand(target(YOU.trash.of(TRICK).level(3)))])
define_card("SPK01-10",  # Mizubasho, Natural Plant
    enter(to_ener(top(YOU.deck, 2)), at_end_of_turn(trash(THAT.now_in(Zone.ENER)), about=THIS_WAY),
          this_turn(const(rule(YOU, Rule.CANNOT_PAY_ENER)))),
    burst=ener_charge(1))
define_card("SPK01-12",  # Napofi, Water Phantom
    auto(attacks(),
         may_pay(
             G,
             to_hand(target(subjects_this_turn(arrives(YOU.trash.of(WATER_BEAST), Zone.HAND)))))))
define_card("SPK01-13",  # Select Happy 5
    one_of(to_hand(target(YOU.trash.signi)), exclude(target(OPPONENT.trash, up_to=2)),
           this_turn(cannot(caused_by(takes_damage(YOU), OPPONENT))),
           grant(target(OPPONENT.signi), CANNOT_ATTACK), lose_gained_abilities(OPPONENT.signi)),
    encore=trash(choose(YOU.cards.now_in(Zone.FIELD).keys)))
define_card("SPK01-14",  # Five Lights of Blessing
    one_of(if_you_do(vanish(target(OPPONENT.signi)), either(draw(1), ener_charge(1))),
           [draw(5), trash(at_random(YOU.hand, 2))]),
    price=const(lower_cost(THIS, R, opponents(Counter.COINS))))
define_card("SPK01-15",  # Marbas, Five Judgments of Hell
    auto(TURN_ENDS, it := target(YOU.trash.signi.not_of(COLORLESS)),
         when(there_is_no(YOU.hand), to_hand(it)), when=OPPONENTS_TURN),
    enter(it := target(OPPONENT.signi),
          when(count(OPPONENT.hand) >= count(YOU.hand) + 5, power(it, -10000))))
