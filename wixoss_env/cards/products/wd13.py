"""Cards of WD13."""

from .. import (
    ANGEL, ARM, NOTED, OPPONENT, OPPONENTS_TURN, PAID_EXTRA, THIS, WHITE, YOU, W, action, among,
    arrange, attacks, attacks_by, base_power, by_damage, cannot, choose, const, declare_number,
    discard, down, enter, exceed, gain_guard, is_crushed, lower_cost, one_of, optional, reveal,
    search, target, there_is, this_turn, to_hand, to_lrig_deck, top, up, when,
)
from ..definitions import define_card

define_card("WD13-003",  # Tama, Foam Miko
    const(lower_cost(THIS, W), when=PAID_EXTRA),
    action(exceed(1), to_hand(target(YOU.signi.of(WHITE))), up(target(YOU.signi)), per_turn=1),
    cost=optional([reveal(arm := choose(YOU.hand.of(ARM))),
                   reveal(choose(YOU.hand.of(ANGEL).but(arm)))]))
define_card("WD13-004",  # Tama, Silver Screen Miko
    enter(search(YOU.deck.of(WHITE).level(at_most=3)), cost=discard(1)))
define_card("WD13-008",  # Modern Boundary
    declare_number(),
    reveal(seen := top(YOU.deck, 3)),
    when(there_is(among(seen).level(NOTED)), to_hand(target(OPPONENT.signi))),
    arrange(seen))
define_card("WD13-009",  # Spirit Salvage
    to_lrig_deck(target(YOU.lrig_trash.arts.not_named("スピリット・サルベージ"))))
define_card("WD13-010",  # Bind Weapons
    one_of(this_turn(cannot(by_damage(is_crushed(YOU), 0))),
           this_turn(cannot(attacks(
               OPPONENT.lrig_or_signi.where(lambda card: attacks_by(card) >= 1))))))
define_card("WD13-014",  # Odin, Divine Protection of Angels
    const(base_power(THIS, 15000), when=OPPONENTS_TURN),
    const(gain_guard(YOU.hand.of(ANGEL))),
    burst=down(target(OPPONENT.lrig_or_signi)))
define_card("WD13-016",  # Arc Tlet, Iron Fist
    enter(search(YOU.deck.of(ANGEL)), cost=W),
    burst=search(YOU.deck.of(ANGEL, ARM)))
