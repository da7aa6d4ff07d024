"""Cards of WD16."""

from .. import (
    ANY, OPPONENT, THIS, YOU, YOUR_LRIG, U, Keyword, Zone, arrives, attacks, auto, base_power,
    cannot, const, count, discard, down, draw, enter, enters, grant, happened_this_turn, level_of,
    look_at, lower_cost, maximum, one_of, raise_cost, target, there_is_no, this_turn, vanish, when,
)
from ..definitions import define_card

define_card("WD16-006",  # Don't Step
    down(target(OPPONENT.signi, up_to=2)),
    price=const(lower_cost(THIS, U, maximum(count(YOU.hand) - count(OPPONENT.hand), 0))))
define_card("WD16-010",  # Peeping Charge
    look_at(OPPONENT.hand),
    this_turn(
        const(lower_cost(YOU.cards.named("ピーピング・アナライズ"), U, level_of(YOUR_LRIG)),
              once=True)))
define_card("WD16-012",  # Code Art MWO
    const(grant(THIS, Keyword.CANNOT_BE_VANISHED), when=there_is_no(OPPONENT.hand)),
    enter(discard(1), discard(1, OPPONENT)),
    enter(when(count(YOU.hand) < 2, draw(2 - count(YOU.hand)))),
    burst=[draw(1), discard(1, OPPONENT)])
define_card("WD16-014",  # Code Art ECK
    auto(arrives(OPPONENT.trash, Zone.HAND), base_power(THIS, 12000),
         grant(THIS, auto(attacks(), draw(1))), per_turn=1),
    burst=draw(1))
define_card("WD16-016",  # Code Art GLK
    cannot(enters(THIS), when=~happened_this_turn(arrives(OPPONENT.trash, Zone.HAND))),
    burst=when(count(OPPONENT.hand) <= 5, discard(1, OPPONENT), otherwise=discard(2, OPPONENT)))
define_card("WD16-023",  # HAND SHOCK
    vanish(target(OPPONENT.signi)),
    price=const(raise_cost(THIS, ANY, count(OPPONENT.hand))),
    burst=one_of(discard(1, OPPONENT),
        [foe := target(OPPONENT.signi), when(there_is_no(OPPONENT.hand), vanish(foe))]))
