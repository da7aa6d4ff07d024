"""Cards of WDK06."""

from .. import (
    ALL_SIGNI, ANY, ARM, ATTACK_PHASE, BLACK, FREE, OPPONENT, OPPONENTS_LRIG, OPPONENTS_TURN,
    PAID_EXTRA, RED, THIS, THIS_WAY, TIMES_PAID, TURN_ENDS, VALOR, YOU, YOUR_LRIG, YOUR_TURN, K, R,
    Counter, Icon, Likeness, Zone, action, among, arrives, attacks, auto, bet, choose, coins, const,
    count, discard, down, draw, ener_charge, enter, enters, gain, happened_this_turn, if_you_do,
    level_of, look_at, may_pay, mill, minimum, one_of, power, power_of, put_on_field, search,
    set_cost, some_of, subjects_this_turn, target, then, there_is, to_bottom, to_hand, top, trash,
    vanish, when, your,
)
from ..definitions import define_card

define_card("WDK06-C01",  # Carnival †QA†
    enter(it := target(OPPONENT.signi), when(count(YOU.trash.of(VALOR)) >= 10, trash(it))),
    action(mill(3), power(target(OPPONENT.signi), -5000), per_turn=1))
define_card("WDK06-C02",  # Carnival †TA†
    enter(gain(Counter.COINS), cost=K))
define_card("WDK06-C03",  # Carnival †SA†
    enter(draw(1), cost=coins(1)))
define_card("WDK06-C04",  # Carnival †PA†
    enter(gain(Counter.COINS), cost=discard(1)))
define_card("WDK06-C06",  # Fate Struggle
    vanish(target(OPPONENT.signi, up_to=2)),
    when=count(YOU.trash) >= 20)
define_card("WDK06-C07",  # Bad End
    mill(5),
    when(count(THIS_WAY.of(BLACK)) >= 5, to_hand(target(YOU.trash.signi.of(BLACK)))),
    encore=coins(1))
define_card("WDK06-C08",  # Tactical Punish
    it := target(OPPONENT.signi),
    when(count(YOU.trash) >= 15, power(it, -8000), otherwise=power(it, -3000)))
define_card("WDK06-C09",  # Nanashi, That Hook
    enter(mill(5), mill(5, OPPONENT)),
    action(2 * K, to_hand(target(YOU.trash.signi.sharing(Likeness.COLOR, YOUR_LRIG))), per_turn=1),
    action(trash(THIS), power(OPPONENT.signi, -2000 * level_of(OPPONENTS_LRIG)),
           timing=ATTACK_PHASE))
define_card("WDK06-C11",  # Xiahou Dun, One Eye of the Wei Army
    auto(enters(YOU.signi.of(VALOR), Zone.TRASH), power(target(OPPONENT.signi), -3000)),
    auto(attacks(), it := target(OPPONENT.signi),
         when(count(YOU.trash) >= 20, power(it, -8000), otherwise=power(it, -5000))),
    burst=power(target(OPPONENT.signi), -10000))
define_card("WDK06-C12",  # Lancelot, Immorality of the Round Table
    action([K, down(THIS)], put_on_field(target(YOU.trash.signi.of(BLACK)))))
define_card("WDK06-C13",  # Gaain, Hawk Catcher of the Round Table
    const(power(THIS, +4000), when=count(YOU.trash.of(VALOR)) >= 5))
define_card("WDK06-C14",  # Xiahou Yuan, Red Bow of the Wei Army
    enter(it := target(YOU.trash.of(VALOR).level(at_most=3)), when(YOUR_TURN, put_on_field(it)),
          cost=discard(1)),
    burst=draw(1))
define_card("WDK06-C15",  # Parsifal, Thrown Spear of the Round Table
    const(power(THIS, +3000), when=count(YOU.trash.of(VALOR)) >= 3))
define_card("WDK06-C17",  # Zhang Liao, Two-Handed Axe of the Wei Army
    enter(power(target(YOU.signi.other.of(VALOR)),
                1000 * (minimum(count(YOU.trash.of(VALOR)), 20) // 2))),
    burst=draw(1))
define_card("WDK06-C20",  # Recycle Deads
    one_of(if_you_do(trash(target(YOU.signi.of(VALOR))), mill(2),
                     then(put_on_field(target(YOU.trash.of(VALOR))))),
           ener_charge(1)))
define_card("WDK06-R01",  # Ril, Memory of Dignified Valor
    const(power(YOU.signi.of(ARM), +3000), when=YOUR_TURN),
    enter(look_at(seen := top(YOU.deck, 3)), put_on_field(it := choose(among(seen).of(ARM))),
          to_bottom(seen),
          when(there_is(among(it).now_in(Zone.FIELD)),
               vanish(target(OPPONENT.signi.power(at_most=power_of(it)))))),
    enter(when(there_is(YOU.cards.now_in(Zone.FIELD).named("メル=マドラー")), ener_charge(2))))
define_card("WDK06-R03",  # Ril, Memory of Swordpoint
    enter(draw(1), cost=coins(1)))
define_card("WDK06-R07",  # Fiery Morning, Moonlit Night
    vanish(target(OPPONENT.signi)),
    to_hand(target(YOU.trash.signi.of(RED))),
    cost=bet(1),
    price=const(set_cost(THIS, R + ANY), when=PAID_EXTRA))
define_card("WDK06-R08",  # Pulling Chestnuts out of the Fire
    some_of(
        [own := target(YOU.signi.with_icon(Icon.RISE)),
         vanish(target(OPPONENT.signi.power(at_most=power_of(own) - 1)))],
        search(YOU.deck.signi.with_icon(Icon.RISE), YOU.deck.of(ARM)), count=1 + TIMES_PAID),
    cost=bet(1))
define_card("WDK06-R09",  # Mel=Muddler
    auto(TURN_ENDS,
         may_pay(trash(THIS), vanish(target(subjects_this_turn(attacks(ALL_SIGNI)), up_to=2))),
         when=OPPONENTS_TURN),
    enter(ener_charge(2)),
    action(FREE, power(target(ALL_SIGNI), +2000), timing=ATTACK_PHASE, per_turn=1))
define_card("WDK06-R11",  # Highmail, Ultimate Attire
    auto(attacks(), it := target(OPPONENT.signi),
         when(your(Counter.DISCARDS_THIS_TURN) >= 2, vanish(it))),
    action(discard(1), draw(1), per_turn=1),
    rise=YOU.signi.of(RED),
    burst=vanish(target(OPPONENT.signi.power(at_most=13000))))
define_card("WDK06-R12",  # Tonfa, Ultimate Attire
    enter(when(your(Counter.DISCARDS_THIS_TURN) >= 1, draw(2)), cost=2 * R))
define_card("WDK06-R13",  # Sansetsukon, Great Attire
    const(power(THIS, +7000), when=happened_this_turn(arrives(YOU.trash, Zone.HAND))))
define_card("WDK06-R14",  # Tlet, Great Attire
    enter(search(YOU.deck.signi.with_icon(Icon.RISE)), cost=trash(choose(YOU.hand.of(ARM)))),
    burst=draw(1))
define_card("WDK06-R15",  # Flambe, Medium Attire
    const(power(THIS, +5000), when=your(Counter.DISCARDS_THIS_TURN) >= 1))
define_card("WDK06-R17",  # Nuncha, Small Attire
    enter(vanish(target(OPPONENT.signi.power(at_most=2000))), cost=trash(choose(YOU.hand.of(ARM)))),
    burst=draw(1))
define_card("WDK06-R20",  # Sword Line Ascertainment
    one_of(if_you_do(trash(target(YOU.signi.of(ARM))), discard(1), draw(2)), ener_charge(1)))
