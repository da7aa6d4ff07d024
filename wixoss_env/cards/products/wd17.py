"""Cards of WD17."""

from .. import (
    ALL_SIGNI, FREE, OPPONENT, PAID_EXTRA, RED, THAT, THIS, THIS_WAY, VALOR, YOU, R, Counter, Icon,
    action, at_end_of_turn, attacks, auto, bet, coins, const, count, depending, draw, enter, facing,
    found, gain, grant, host_of, if_you_do, is_risen_on, is_vanished, one_of, power, power_of,
    put_on_field, search, set_cost, shuffle, target, there_is, trash, up, vanish, when,
)
from ..definitions import define_card

define_card("WD17-001",  # Ril, Memory of Desperation
    enter(vanish(target(OPPONENT.signi.power(at_most=12000))), cost=coins(1)),
    action(3 * R, grant(target(YOU.signi.with_icon(Icon.RISE)),
                        auto(is_vanished(facing(THIS), by=THIS), up(THIS))), per_turn=1))
define_card("WD17-002",  # Ril, Memory of the Blue Sky
    enter(gain(Counter.COINS, 2), cost=R))
define_card("WD17-003",  # Ril, Memory of Shaking
    enter(gain(Counter.COINS)))
define_card("WD17-004",  # Ril, Fragmented Memory
    enter(draw(1), cost=coins(1)))
define_card("WD17-006",  # Flameless Isolation
    vanish(OPPONENT.signi),
    cost=bet(2),
    price=const(set_cost(THIS, FREE), when=PAID_EXTRA))
define_card("WD17-008",  # Instant Breath, Explosive Strangeness
    put_on_field(found(YOU.deck.signi.of(RED)), down=True),
    at_end_of_turn(trash(THAT), about=THIS_WAY),
    shuffle())
define_card("WD17-009",  # Goku, Western Monkey of the Sage's Stone
    auto(attacks(), it := target(facing(THIS)), when(power_of(THIS) >= 15000, vanish(it))),
    action(R, power(THIS, +3000)),
    rise=YOU.signi.of(VALOR),
    burst=depending(there_is(YOU.signi.of(VALOR)), vanish(target(ALL_SIGNI.power(at_most=15000))),
                    otherwise=vanish(target(OPPONENT.signi.power(at_most=10000)))))
define_card("WD17-011",  # Sanzo, Tibetan of the Golden Mountain
    auto(is_risen_on(), power(host_of(THIS), +3000)),
    enter(search(YOU.deck.signi.with_icon(Icon.RISE)), cost=R))
define_card("WD17-013",  # Hakkai, Western Boar of the Piercing Hoe
    auto(attacks(),
         when(count(YOU.signi.of(VALOR)) >= 3, power(THIS, +5000), otherwise=power(THIS, +3000))),
    burst=draw(1))
define_card("WD17-015",  # Sagojo, Western River of the Hitodama
    auto(attacks(),
         when(count(YOU.signi.of(VALOR)) >= 3, power(THIS, +5000), otherwise=power(THIS, +3000))),
    burst=draw(1))
define_card("WD17-018",  # One Swing of the Divine Current
    one_of(if_you_do(vanish(target(YOU.signi.of(VALOR).with_icon(Icon.RISE, False))),
                     search(YOU.deck.of(VALOR).with_icon(Icon.RISE))),
           [ally := target(YOU.signi.of(VALOR).with_icon(Icon.RISE)),
            foe := target(OPPONENT.signi.power(at_most=12000)),
            if_you_do(vanish(ally), vanish(foe))]))
