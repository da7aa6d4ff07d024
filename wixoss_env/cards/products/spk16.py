"""Cards of SPK16."""

from .. import (
    OPPONENT, OPPONENTS_LRIG, PAID_EXTRA, YOU, YOUR_LRIG, Likeness, Zone, arrives, attacks, auto,
    bet, caused_by, choose, count, depending, draw, enter, happened_this_turn, leaves, may_pay,
    one_or_more_of, target, to_ener, to_lrig_deck, top, trash, under, vanish, when,
)
from ..definitions import define_card

define_card("SPK16-13B",  # Burning Home Stretch
    depending(PAID_EXTRA, vanish(OPPONENT.signi),
              otherwise=vanish(target(OPPONENT.signi.power(at_most=10000)))),
    cost=bet(4))
define_card("SPK16-13E",  # Counter Vamp
    one_or_more_of(
        [it := target(OPPONENT.signi),
            when(happened_this_turn(caused_by(leaves(YOU.signi), OPPONENT)), vanish(it))],
        when(happened_this_turn(arrives(YOU.trash, Zone.ENER, by=OPPONENT)),
             to_ener(top(YOU.deck, 3))),
        when(happened_this_turn(arrives(YOU.trash, Zone.HAND, by=OPPONENT)),
            draw(6 - count(YOU.hand))),
        up_to=3, when=PAID_EXTRA),
    cost=bet(1))
define_card("SPK16-8C",  # #Tipsu#, Burial of Time Wisdom
    auto(attacks(),
         may_pay(trash(choose(YOU.lrig_deck.lrigs.sharing(Likeness.LRIG_TYPE, YOUR_LRIG), 2)),
                 trash(target(under(OPPONENTS_LRIG), up_to=2)))),
    enter(to_lrig_deck(target(YOU.lrig_trash.lrigs.level(at_most=4)))))
