"""Cards of WDA-F03."""

from .. import (
    ALL_SIGNI, BLACK, BLUE, GREEN, MULTI_ENER, OPPONENT, THIS, WHITE, YOU, YOUR_LRIG, Counter,
    Likeness, action, arrives, attacks, auto, both, const, count, discard, enter, gain, level_of,
    power, search, target, there_is, trash, vanish, when,
)
from ..definitions import define_card

define_card("WDA-F03-05",  # Yuzuki One, Claw and Fang
    enter(gain(Counter.COINS), cost=discard(1)))
define_card("WDA-F03-09",  # Tamayorihime, Moon Key Miko
    enter(search(YOU.deck.signi.level(level_of(YOUR_LRIG)).sharing(Likeness.COLOR, YOUR_LRIG))),
    action(trash(THIS), search(YOU.deck.signi.level(level_of(YOUR_LRIG)).sharing(Likeness.COLOR,
        YOUR_LRIG), up_to=2)))
define_card("WDA-F03-13",  # Svarog, Phantom Dragon Princess
    const(power(THIS, +2000), when=there_is(YOU.ener.of(WHITE, BLUE, GREEN, BLACK))),
    auto(arrives(OPPONENT.ener), when(count(OPPONENT.ener) >= 8, trash(target(OPPONENT.ener)))),
    auto(attacks(), it := target(ALL_SIGNI.power(at_most=12000)),
         when(count(YOU.ener) + count(OPPONENT.ener) <= 7, vanish(it))),
    burst=trash(
        both(multi := target(OPPONENT.ener.having(MULTI_ENER)), target(OPPONENT.ener.but(multi)))))
