"""Cards of WD11."""

from .. import (
    BLACK, MAIN_PHASE, OPPONENT, THIS, THIS_WAY, YOU, K, SigniClass, action, any_number, arrives,
    auto, base_power, choose, const, down, draw, either, enter, enters, for_a_resona, leaves,
    level_of, power, put_on_field, subjects_this_turn, target, there_is, to_ener, to_hand, top,
    trash, vanish, when,
)
from ..definitions import define_card

define_card("WD11-001",  # Myuu=Imago
    auto(enters(YOU.signi.resonas), to_ener(top(YOU.deck))),
    action(down(THIS), to_hand(target(YOU.trash.of(SigniClass.INSECT)))))
define_card("WD11-006",  # Macaron Bugs
    it := target(OPPONENT.signi),
    trash(any_number(YOU.hand.of(SigniClass.INSECT))),
    power(it, -2000 * level_of(THIS_WAY)))
define_card("WD11-007",  # Mukadesu, Black Phantom Insect
    enter(power(target(OPPONENT.signi),
                -2000 * level_of(subjects_this_turn(for_a_resona(arrives(YOU.trash.signi),
                                                                 THIS))))),
    cost=trash(choose(YOU.signi.non_resonas.of(SigniClass.INSECT), 2)), timing=MAIN_PHASE)
define_card("WD11-008",  # Yasudesu, Black Phantom Insect
    enter(vanish(target(OPPONENT.signi.level(at_most=2)))),
    cost=either(
        [trash(choose(YOU.hand.of(SigniClass.INSECT))),
         trash(choose(YOU.ener.of(SigniClass.INSECT), 2))],
        [trash(choose(YOU.hand.of(SigniClass.INSECT))),
         trash(choose(YOU.signi.non_resonas.of(SigniClass.INSECT)))],
        [trash(choose(YOU.ener.of(SigniClass.INSECT), 2)),
         trash(choose(YOU.signi.non_resonas.of(SigniClass.INSECT)))]),
    timing=MAIN_PHASE)
define_card("WD11-009",  # Kuroha, Phantom Insect
    const(base_power(THIS, 15000), when=there_is(YOU.signi.resonas)),
    enter(put_on_field(target(YOU.trash.of(BLACK).level(at_most=2))), cost=K),
    burst=power(target(OPPONENT.signi), -10000))
define_card("WD11-011",  # Kiaha, Phantom Insect
    enter(to_hand(target(YOU.trash.signi.of(BLACK).not_named("幻蟲 キアハ"))), cost=K),
    burst=draw(1))
define_card("WD11-013",  # Monchou, Phantom Insect
    enter(power(target(OPPONENT.signi), -1000)),
    auto(leaves(), power(target(OPPONENT.signi), -1000)))
define_card("WD11-015",  # Monshiro, Phantom Insect
    auto(leaves(), power(target(OPPONENT.signi), -1000)))
define_card("WD11-018",  # Get Insect
    to_hand(target(YOU.trash.signi.of(BLACK))),
    when(there_is(YOU.signi.resonas), to_hand(target(YOU.trash.signi.of(BLACK)))),
    burst=to_hand(target(YOU.trash.signi.of(BLACK))))
