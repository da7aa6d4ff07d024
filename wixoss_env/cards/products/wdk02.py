"""Cards of WDK02."""

from .. import (
    ATTACK_PHASE, DEVIL, OPPONENT, PAID_EXTRA, THIS, YOU, U, action, attacks, auto, bet, coins,
    const, count, depending, discard, discard_at_random, down, draw, ener_charge, enter, exceed,
    freeze, grant, if_you_do, may_pay, one_of, power, target, there_is, there_is_no, trash, vanish,
    when,
)
from ..definitions import define_card

define_card("WDK02-001",  # Allos Piruluk TET
    auto(attacks(), may_pay(U, draw(1))),
    enter(discard_at_random()))
define_card("WDK02-003",  # Allos Piruluk DI
    enter(draw(1), cost=coins(1)))
define_card("WDK02-007",  # Three Dust
    discard_at_random(3),
    when=there_is(YOU.lrig.level(at_least=3)))
define_card("WDK02-008",  # Don't Leave Me
    depending(PAID_EXTRA, down(target(OPPONENT.signi, 2)), otherwise=down(target(OPPONENT.signi))),
    cost=bet(2))
define_card("WDK02-009",  # Code Piruluk KEY
    const(grant(YOU.lrig.level(at_least=2),
                action(exceed(1), draw(1), discard(1, OPPONENT), per_turn=1),
                action(exceed(2), down(it := target(OPPONENT.signi)), freeze(it),
                       timing=ATTACK_PHASE, per_turn=1))))
define_card("WDK02-011",  # Screw Carmilla, Crimson Spear of Demonic Seas
    auto(attacks(), when(count(YOU.hand) <= 1, discard(1, OPPONENT))),
    burst=[it := target(OPPONENT.signi), when(count(OPPONENT.hand) <= 2, vanish(it))])
define_card("WDK02-012",  # Slime Queen, Sticky Figure of Hell
    enter(vanish(target(OPPONENT.signi)), cost=discard(2)))
define_card("WDK02-013",  # Armored Slime, Sticky Figure of Hell
    const(power(THIS, +4000), when=count(YOU.hand) <= 1))
define_card("WDK02-014",  # Shark Spear, Black Spear of Demonic Seas
    enter(foe := target(OPPONENT.signi),
          when(there_is_no(YOU.hand), power(foe, -5000),
               otherwise=when(count(YOU.hand) <= 2, power(foe, -1000)))),
    burst=draw(1))
define_card("WDK02-015",  # Shakko, Blue Spear of Demonic Seas
    const(power(THIS, +3000), when=count(YOU.hand) <= 1))
define_card("WDK02-017",  # Manomin, Hoodlum of Demonic Seas
    enter(discard(1), discard(1, OPPONENT)),
    burst=draw(1))
define_card("WDK02-020",  # DEVIL SEAL
    one_of(if_you_do(trash(target(YOU.signi.of(DEVIL))), discard(1, OPPONENT)), ener_charge(1)))
