"""Cards of WD03."""

from .. import (
    NOTED, OPPONENT, YOU, U, at_random, choose, const, count, declare_number, discard, down, draw,
    enter, look_at, power, target, there_is, trash,
)
from ..definitions import define_card

define_card("WD03-001",  # Code Piruluk T
    const(power(YOU.signi, +2000),
          when=there_is(YOU.signi.named("Code Art RMN")) & (count(OPPONENT.hand) <= 1)))
define_card("WD03-006",  # Peeping Analyze
    declare_number(),
    look_at(OPPONENT.hand),
    trash(OPPONENT.hand.signi.level(NOTED)))
define_card("WD03-007",  # Don't Move
    down(target(OPPONENT.signi, up_to=2)))
define_card("WD03-008",  # Draw Two
    draw(2))
define_card("WD03-009",  # Code Art RMN
    enter(trash(at_random(OPPONENT.hand)), cost=U),
    burst=discard(1, OPPONENT))
define_card("WD03-011",  # Code Art SMP
    enter(look_at(OPPONENT.hand), trash(choose(OPPONENT.hand.level(1)))),
    burst=draw(1))
define_card("WD03-014",  # Code Art RFR
    enter(draw(1), discard(1)))
define_card("WD03-015",  # TOO BAD
    trash(at_random(OPPONENT.hand)))
