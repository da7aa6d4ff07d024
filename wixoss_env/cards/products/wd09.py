"""Cards of WD09."""

from .. import (
    CANNOT_ATTACK, MAIN_PHASE, NOTED, OPPONENT, SPACE, THIS, WHITE, YOU, W, action, among, auto,
    base_power, choose, const, declare_number, discard, down, draw, enter, enters, found, grant,
    put_on_field, reveal, search, shuffle, take, target, there_is, to_ener, to_hand, top, trash,
    when,
)
from ..definitions import define_card

define_card("WD09-001",  # Sashe Pleine, Eternal Messenger
    auto(enters(YOU.signi.resonas), to_ener(top(YOU.deck))),
    action(down(THIS), search(YOU.deck.of(SPACE))))
define_card("WD09-006",  # Romane Defense
    grant(target(OPPONENT.signi), CANNOT_ATTACK),
    discard(1))
define_card("WD09-007",  # Mercury, White Natural Star
    enter(trash(target(OPPONENT.signi))),
    cost=trash(choose(YOU.signi.non_resonas.of(SPACE), 3)),
    timing=MAIN_PHASE)
define_card("WD09-008",  # Venus, White Natural Star
    enter(to_hand(target(OPPONENT.signi.level(at_most=2)))),
    cost=trash(choose(YOU.signi.non_resonas.of(SPACE), 2)),
    timing=MAIN_PHASE)
define_card("WD09-009",  # Vega, Natural Star
    const(base_power(THIS, 15000), when=there_is(YOU.signi.resonas)),
    enter(put_on_field(found(YOU.deck.of(WHITE).level(at_most=2))), shuffle(), cost=W),
    burst=to_hand(target(OPPONENT.signi)))
define_card("WD09-011",  # Altair, Natural Star
    enter(search(YOU.deck.named("羅星 ベガ")), cost=W),
    burst=draw(1))
define_card("WD09-013",  # Deneb, Natural Star
    enter(declare_number(), reveal(seen := top(YOU.deck)), to_hand(among(seen).level(NOTED))))
define_card("WD09-015",  # Polaris, Natural Star
    enter(declare_number(), reveal(seen := top(YOU.deck)), to_hand(among(seen).level(NOTED))))
define_card("WD09-018",  # Get Twinkle
    take(found(YOU.deck.signi.of(WHITE).level(at_most=3))),
    when(there_is(YOU.signi.resonas), take(found(YOU.deck.signi.of(WHITE).level(at_most=3)))),
    shuffle(),
    burst=search(YOU.deck.signi.of(WHITE)))
