"""Cards of WDK07."""

from .. import (
    ALL_SIGNI, ANY, ANY_CARD, BLUE, CANNOT_ATTACK, COOKING, DECORATE, FREE, OPPONENT, PAID_EXTRA,
    PLANT, THIS, THIS_WAY, YOU, YOUR_LRIG, YOUR_SEEDS, YOUR_TURN, YOUR_TURN_ENDS, U, W, Counter,
    Likeness, Status, Zone, action, among, attach_accessory, attacks, auto, bet, bloom, blooms,
    cannot, caused_by, choose, coins, const, count, counter_spell, depending, dig, discard, down,
    draw, ener_charge, enter, found, gain, gets_an_accessory, grant, host_of, if_you_do, in_lane_of,
    in_zone, is_vanished, it_is, level_of, look_at, lose_abilities, may_pay, note_name, one_of,
    power, put_on_field, remember, repeat, reveal, set_cost, set_seed, shuffle, shuffled_to_bottom,
    target, there_is, this_turn, to_ener, to_hand, to_life, to_top, top, trash, turn_face_up, uses,
    when,
)
from ..definitions import define_card

define_card("WDK07-E01",  # Eldora TYPE×IV
    DECORATE,
    enter(ener_charge(1), when(there_is(THIS_WAY.of(COOKING)), draw(1))),
    action(coins(3), if_you_do(trash(choose(YOU.hand.of(COOKING))), to_life(top(YOU.deck))),
           per_turn=1))
define_card("WDK07-E02",  # Eldora TYPE×III
    DECORATE,
    enter(gain(Counter.COINS, 2)))
define_card("WDK07-E03",  # Eldora TYPE×II
    DECORATE,
    enter(draw(1), cost=coins(1)))
define_card("WDK07-E04",  # Eldora TYPE×I
    DECORATE,
    enter(gain(Counter.COINS), cost=discard(1)))
define_card("WDK07-E06",  # Don't Eat
    if_you_do(trash(choose(YOU.hand.of(COOKING))), down(target(OPPONENT.signi)),
              to_top(target(OPPONENT.signi))))
define_card("WDK07-E07",  # Power Decorate
    them := target(YOU.signi.of(COOKING), up_to=2),
    repeat(count(them),
           attach_accessory(
               choose(among(them).excluding(ALL_SIGNI.that_are(Status.WITH_AN_ACCESSORY))),
               found(YOU.deck.of(COOKING)))),
    shuffle())
define_card("WDK07-E08",  # Candy Rain
    one_of(down(target(OPPONENT.signi)),
        draw(2),
        [counter_spell(),
         countered := remember(THIS_WAY.now_in(Zone.TRASH)),
         when(there_is(among(countered)),
             note_name(countered),
             to_hand(countered),
             this_turn(cannot(uses(OPPONENT, ANY_CARD.sharing(Likeness.NOTED_NAME)))))]))
define_card("WDK07-E09",  # Ibericorna II ~Key Chapter~
    enter(to_hand(target(YOU.trash.of(BLUE), up_to=3))),
    action(trash(THIS), draw(level_of(YOUR_LRIG)), discard(count(THIS_WAY))))
define_card("WDK07-E11",  # Code Eat Poppin' Ice
    const(power(THIS, +2000), when=it_is(Status.WITH_AN_ACCESSORY)),
    enter(attach_accessory(THIS, target(YOU.trash.of(COOKING))), cost=U),
    burst=[draw(1), reveal(seen := top(YOU.deck)), to_hand(among(seen).of(COOKING))])
define_card("WDK07-E12",  # Code Eat Ujikintoki
    enter(draw(2), to_ener(choose(YOU.hand, 2)), cost=2 * U))
define_card("WDK07-E13",  # Code Eat Pokkin
    auto(YOUR_TURN_ENDS, when(it_is(Status.WITH_AN_ACCESSORY), draw(1))))
define_card("WDK07-E14",  # Code Eat Rum Raisin
    in_zone(
        Zone.ACCESSORY,
        const(grant(host_of(THIS),
                    auto(attacks(), power(target(OPPONENT.signi), -2000 * level_of(THIS)))))),
    burst=draw(1))
define_card("WDK07-E15",  # Code Eat Coro Ice
    enter(reveal(seen := top(YOU.deck)),
          attach_accessory(THIS, among(seen).of(COOKING))))
define_card("WDK07-E17",  # Code Eat Watermelon Ice
    auto(gets_an_accessory(), ener_charge(1)),
    burst=draw(1))
define_card("WDK07-E20",  # SWEET CHARGE
    one_of([ally := target(YOU.signi.of(COOKING)),
            host := target(YOU.signi.of(COOKING)),
            if_you_do(trash(ally), attach_accessory(host, found(YOU.deck.of(COOKING))),
                      shuffle())],
           ener_charge(1)))
define_card("WDK07-Y01",  # Yuki, Flower Army Miko
    enter(bloom(), cost=W),
    action(trash(choose(YOU.hand.of(PLANT))), ener_charge(2), per_turn=1))
define_card("WDK07-Y02",  # Yuki, Flower Weather Miko
    enter(gain(Counter.COINS, 2)),
    enter(dig(4, YOU.deck, found=set_seed, rest=shuffled_to_bottom)))
define_card("WDK07-Y03",  # Yuki, Flower Garden Miko
    enter(draw(1), cost=coins(1)),
    enter(dig(4, YOU.deck, found=set_seed, rest=shuffled_to_bottom)))
define_card("WDK07-Y04",  # Yuki, Flower Shadow Miko
    enter(gain(Counter.COINS), cost=discard(1)),
    enter(dig(4, YOU.deck, found=set_seed, rest=shuffled_to_bottom)))
define_card("WDK07-Y06",  # Harvest Force
    to_hand(target(OPPONENT.signi, 2)))
define_card("WDK07-Y07",  # White Seeding
    seed := target(YOUR_SEEDS),
    to_hand(in_lane_of(seed, YOU.signi)),
    turn_face_up(seed),
    dig(4, YOU.deck, found=set_seed, rest=shuffled_to_bottom),
    cost=bet(1),
    price=const(set_cost(THIS, FREE), when=PAID_EXTRA))
define_card("WDK07-Y08",  # Eques Defense
    lose_abilities(target(OPPONENT.signi)),
    grant(target(OPPONENT.signi), CANNOT_ATTACK),
    depending(PAID_EXTRA, grant(target(OPPONENT.lrig), CANNOT_ATTACK)),
    cost=bet(1))
define_card("WDK07-Y11",  # Anemone, Natural Plant
    auto(is_vanished(),
         may_pay(trash(choose(YOU.hand.of(PLANT))), reveal(seen := top(YOU.deck)),
                 put_on_field(among(seen).of(PLANT)))),
    auto(blooms(), one_of([draw(1), ener_charge(1)], to_hand(target(OPPONENT.signi)))),
    burst=[down(target(OPPONENT.signi)), draw(1)])
define_card("WDK07-Y12",  # Ume, Natural Plant
    action(trash(choose(YOU.ener.of(PLANT), 3)), trash(target(OPPONENT.signi)), per_turn=1))
define_card("WDK07-Y13",  # Kujakusou, Natural Plant
    enter(it := target(OPPONENT.signi.level(at_most=3)), when(YOUR_TURN, to_hand(it)),
          cost=trash(choose(YOU.ener.of(PLANT), 2))))
define_card("WDK07-Y14",  # Abelia, Natural Plant
    const(grant(THIS, auto(attacks(), when(count(YOU.signi.of(PLANT)) >= 3, ener_charge(2)))),
          when=it_is(Status.IN_THE_CENTER_LANE)),
    auto(blooms(), draw(1)),
    burst=draw(1))
define_card("WDK07-Y15",  # Sanzaka, Natural Plant
    auto(is_vanished(), may_pay(W + ANY, put_on_field(THIS.now_in(Zone.ENER)))))
define_card("WDK07-Y17",  # Marguerite, Natural Plant
    cannot(caused_by(is_vanished(), OPPONENT.signi)),
    burst=draw(1))
define_card("WDK07-Y20",  # Plant Arrange
    one_of([ally := target(YOU.signi.of(PLANT)),
            card := target(YOUR_SEEDS),
            if_you_do(trash(ally), to_hand(card), look_at(seen := top(YOU.deck)), set_seed(seen))],
           ener_charge(1)))
