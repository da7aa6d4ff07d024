"""Cards of SP07."""

from .. import (
    BEAUTIFUL_TECHNIQUE, OPPONENT, THIS, WHITE, YOU, G, W, Zone, action, choose, const, ener_charge,
    enter, found, highest_power, if_you_do, level_of, may_pay, pays_as, put_on_field, remember,
    shuffle, target, to_hand, to_life, to_lrig_deck, top, trash, vanish,
)
from ..definitions import define_card

define_card("SP07-009",  # Divine Grace
    to_life(top(YOU.deck)),
    may_pay(trash(choose(YOU.hand.of(BEAUTIFUL_TECHNIQUE), 2)),
            to_lrig_deck(THIS.now_in(Zone.CHECK))))
define_card("SP07-010",  # Swift Divine Punishment
    to_hand(remember(OPPONENT.signi.power(at_least=highest_power(OPPONENT.signi)))))
define_card("SP07-011",  # Marche, Mysterious Fairytale
    const(pays_as(YOU.ener.signi.of(BEAUTIFUL_TECHNIQUE), WHITE)),
    enter(if_you_do(vanish(vanished := choose(YOU.signi.of(BEAUTIFUL_TECHNIQUE))),
            put_on_field(found(YOU.deck.signi.level(level_of(vanished) + 1))), shuffle()),
        cost=G),
    action(G + W, to_hand(target(OPPONENT.signi.power(at_least=15000)))),
    burst=ener_charge(2))
