"""Cards of WD06."""

from .. import (
    BLUE, NOTED, OPPONENT, THIS, YOU, YOUR_LIFE_BURSTS, Rule, U, action, among, arrange, arrives,
    at_end_of_turn, auto, choose, const, count, crush, declare_number, discard, down, draw, enter,
    if_you_do, level_of, look_at, may, may_pay, power, reveal, rule, search, target, there_is,
    this_turn, to_hand, to_life, top, trash, vanish, when,
)
from ..definitions import define_card

define_card("WD06-001",  # Eldora=Mark IV'
    auto(YOUR_LIFE_BURSTS, draw(1)),
    auto(arrives(YOU.life), may_pay(3 * U, vanish(target(OPPONENT.signi)))))
define_card("WD06-002",  # Eldora=Mark III'
    enter(look_at(seen := top(YOU.life, 2)), arrange(seen)))
define_card("WD06-003",  # Eldora=Mark II'
    const(power(YOU.signi.of(BLUE), +1000)))
define_card("WD06-004",  # Eldora=Mark I'
    enter(draw(1), cost=discard(1)))
define_card("WD06-006",  # Cloth Crush Flash
    reveal(seen := top(OPPONENT.life)),
    trash(among(seen).with_life_burst(False)))
define_card("WD06-007",  # Surprise With Me
    look_at(seen := top(YOU.life, 4)),
    arrange(seen))
define_card("WD06-008",  # But Any Other
    declare_number(),
    reveal(seen := top(YOU.life)),
    when(there_is(among(seen).signi) & level_of(seen).equals(NOTED),
         this_turn(const(rule(YOU, Rule.LIFE_CANNOT_BE_CRUSHED)))),
    at_end_of_turn(trash(top(YOU.life))))
define_card("WD06-009",  # Scylla, Water Phantom
    const(power(YOU.signi, +1000), when=count(OPPONENT.life) - count(YOU.life) >= 1),
    enter(crush(1, YOU, recycled=True), cost=U),
    burst=[draw(2), discard(1)])
define_card("WD06-011",  # Ryuuguu, Water Phantom
    action(down(THIS), if_you_do(to_hand(top(YOU.life)), to_life(top(YOU.deck)))),
    burst=if_you_do(to_hand(top(YOU.life)), to_life(choose(YOU.hand))))
define_card("WD06-013",  # Chouan, Water Phantom
    enter(to_life(top(YOU.deck)), cost=trash(top(YOU.life))))
define_card("WD06-015",  # Una, Water Phantom
    enter(look_at(top(YOU.life))))
define_card("WD06-018",  # PLUS RUSH
    look_at(seen := top(OPPONENT.life)),
    may(if_you_do(trash(seen), to_life(top(OPPONENT.deck)))),
    draw(1),
    burst=search(YOU.deck.signi.with_life_burst()))
