"""Cards of WD23."""

from .. import (
    ALL_SIGNI, ANY, ANY_CARD, ATTACK_PHASE, BLUE, OPPONENT, OPPONENTS_LRIG, PAID_EXTRA, THE_SPELL,
    THIS, THIS_WAY, TIMES_PAID, TRICK, WATER_BEAST, YOU, YOUR_TRAPS, YOUR_TRAP_ACTIVATES, U,
    Counter, Group, Icon, Keyword, Zone, action, among, arrange, arrives, attacks, auto, base_power,
    bet, cannot, caused_by, change_hand_limit, choose, coins, const, count, counter_spell, crush,
    discard, double_bursts, down, draw, either, enter, enters, exceed, found, freeze, gain, grant,
    happened_this_turn, if_you_do, in_lane_of, look_at, may, may_pay, one_of, one_or_more_of,
    optional, power, put_on_field, search, set_trap, shuffle, some_of, target, there_is,
    there_is_no, this_turn, to_bottom, to_deck, to_hand, to_life, to_top, top, trash, under, up,
    uses, vanish, when,
)
from ..definitions import define_card

define_card("WD23-001-E",  # Eldora×Mark IV Another
    const(change_hand_limit(YOU, +1)),
    enter(put_on_field(choose(YOU.lrig_deck.resonas.of(WATER_BEAST)))),
    action(exceed(1),
           put_on_field(found(YOU.deck.of(WATER_BEAST), 2).together(Group.DIFFERENT_LEVELS)),
           shuffle(), per_turn=1))
define_card("WD23-002-E",  # Eldora×Mark III Another
    enter(gain(Counter.COINS, 2)))
define_card("WD23-003-E",  # Eldora×Mark II Another
    enter(gain(Counter.COINS)))
define_card("WD23-004-E",  # Eldora×Mark I Another
    enter(gain(Counter.COINS), discard(1)))
define_card("WD23-006-E",  # Burst Rush
    this_turn(double_bursts(YOU)),
    this_turn(cannot(uses(YOU, ANY_CARD.named("バースト・ラッシュ")))))
define_card("WD23-008-A",  # Pretty Aya! IV
    auto(YOUR_TRAP_ACTIVATES, may_pay(3 * U, vanish(target(OPPONENT.signi))), per_turn=1),
    enter(set_trap(found(YOU.deck, 2)), shuffle(), cost=coins(1)))
define_card("WD23-012-A",  # Blue Suggest
    one_or_more_of(
        [down(it := target(OPPONENT.signi)), freeze(it)],
        when(there_is(THE_SPELL.costing(at_most=5)), counter_spell()),
        trash(target(under(OPPONENTS_LRIG), up_to=2)),
        up_to=2, when=there_is(YOU.lrig.of_lrig_type("Aya"))))
define_card("WD23-013-A",  # One More Call
    searched := found(YOU.deck), shuffle(), look_at(searched), to_top(searched),
    encore=2 * ANY)
define_card("WD23-017-EA",  # Critical Shot
    draw(2),
    to_top(choose(YOU.hand)),
    when(PAID_EXTRA, to_life(top(YOU.deck))),
    cost=bet(3))
define_card("WD23-022-E",  # Namakozu, Water Phantom Princess
    const(power(THIS, -2000 * count(YOU.life))),
    const(grant(THIS, Keyword.CANNOT_BE_VANISHED), when=there_is_no(YOU.life)),
    enter(look_at(top(YOU.life)), may(crush(1, YOU))),
    burst=[when(there_is_no(YOU.life), to_life(top(YOU.deck))), draw(1)])
define_card("WD23-023-E",  # Kisu, Water Phantom
    auto(arrives(YOU.trash, Zone.LIFE) | arrives(OPPONENT.trash, Zone.LIFE), draw(1), per_turn=1),
    enter(when(happened_this_turn(caused_by(enters(THIS), ANY_CARD)), trash(top(OPPONENT.life)),
               when(there_is(THIS_WAY.with_life_burst()), to_life(top(OPPONENT.deck))))),
    burst=if_you_do(trash(top(YOU.life)), to_life(found(YOU.deck)), shuffle()))
define_card("WD23-024-E",  # Haigyo, Water Phantom
    enter(card := found(YOU.deck), shuffle(), look_at(card), to_top(card),
        cost=trash(choose(YOU.hand.with_life_burst()))))
define_card("WD23-032-A",  # Octopot, Super Trap
    auto(YOUR_TRAP_ACTIVATES, chosen := target(ALL_SIGNI), either(up(chosen), down(chosen)),
         per_turn=1),
    auto(attacks(YOU.signi), look_at(seen := top(YOU.deck, 2)),
         set_trap(choose(among(seen), up_to=1)), arrange(seen), per_turn=1),
    trap=[down(target(OPPONENT.signi)), draw(1)],
    burst=[down(foe := target(OPPONENT.signi)), freeze(foe), draw(1)])
define_card("WD23-033-A",  # Boukeami, Super Trap
    enter(set_trap(found(YOU.deck, 3)), shuffle(), cost=2 * U),
    action(trash(choose(YOU.signi.of(TRICK))), draw(1), timing=ATTACK_PHASE),
    trap=may_pay(trash(choose(YOU.hand.of(TRICK), 2)), vanish(target(OPPONENT.signi))),
    burst=to_hand(target(YOU.trash.signi.with_icon(Icon.TRAP), up_to=2)))
define_card("WD23-039-A",  # Teichiami, Small Trap
    const(base_power(THIS, 5000), when=there_is(in_lane_of(THIS, YOUR_TRAPS))),
    trap=may_pay(2 * U, put_on_field(found(YOU.deck.of(TRICK).level(at_most=2))), shuffle()),
    burst=draw(1))
define_card("WD23-040-A",  # PRANK
    one_of(if_you_do(vanish(target(YOU.signi.of(TRICK))), look_at(seen := top(YOU.deck, 3)),
                     set_trap(choose(among(seen), up_to=1)), to_bottom(seen)),
           [ally := target(YOU.signi.of(TRICK)),
            card := target(YOUR_TRAPS),
            if_you_do(vanish(ally), to_hand(card))]))
define_card("WD23-041-EA",  # Lure, Large Water Trap
    enter(if_you_do(
              to_deck(
                  choose(YOU.trash.signi.of(BLUE).not_named("大水罠 ルアー"),
                         4).together(Group.DIFFERENT_LEVELS)),
              shuffle(), look_at(seen := top(YOU.deck, 2)), to_hand(choose(among(seen))))),
    burst=draw(1))
define_card("WD23-044-EA",  # FISHING
    some_of(to_hand(target(YOU.trash.with_life_burst())), search(YOU.deck.with_life_burst()),
            count=1 + TIMES_PAID),
    cost=optional(trash(choose(YOU.hand.other))))
