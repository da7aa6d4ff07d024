"""Cards of WD22."""

from .. import (
    ANY_CARD, AN_ATTACK_PHASE, BLACK, COLORLESS, FREE, OPPONENT, OPPONENTS_ATTACK_PHASE_STARTS,
    OPPONENTS_TURN, PAID_EXTRA, THAT, THIS, THIS_WAY, YOU, YOUR_LRIG, K, Counter, SigniClass, Zone,
    among, at_end_of_turn, attacks, auto, base_power, bet, caused_by, choose, coins, const, count,
    depending, discard, down, draw, draws, enter, enters, exclude, gain, happened_this_turn,
    if_you_do, in_zone, leaves, level_of, may, may_pay, mill, one_of, power, put_on_field, redirect,
    remember, reveal, set_cost, shuffle, some_of, target, then, this_turn, to_bottom, to_deck,
    to_hand, to_hand_or_field, to_life, top, trash, under, vanish, when,
)
from ..definitions import define_card

define_card("WD22-002-U",  # Ulith, Enma of Elegant Fall
    enter(gain(Counter.COINS, 2)))
define_card("WD22-003-U",  # Ulith, Gold-Dyed Enma
    enter(gain(Counter.COINS)))
define_card("WD22-004-U",  # Ulith, Enma of Favorable Meetings
    enter(gain(Counter.COINS), discard(1)))
define_card("WD22-007-G",  # Guzuko, Useless Princess of Fulfillment
    auto(enters(YOU.signi.of(SigniClass.PLAYGROUND), Zone.TRASH),
         may_pay([K, trash(THAT)], vanish(target(OPPONENT.signi))), per_turn=1),
    enter(put_on_field(target(YOU.trash.signi.of(BLACK), up_to=2)), cost=coins(1)))
define_card("WD22-010-G",  # Guzuko, Useless Princess of Sorrow
    enter(gain(Counter.COINS), cost=discard(1)))
define_card("WD22-011-G",  # Foolish Miasma
    some_of(
        this_turn(
            auto(caused_by(enters(YOU.signi), ANY_CARD), power(target(OPPONENT.signi), -7000))),
        if_you_do(vanish(choose(YOU.signi, 2)), draw(2)),
        [it := target(OPPONENT.signi), when(level_of(it) <= count(YOU.hand), vanish(it))],
        put_on_field(target(YOU.trash.level(at_most=3))),
        up_to=2 + count(YOU.lrig.of_lrig_type("Guzuko"))))
define_card("WD22-012-G",  # Bad Toy
    depending(
        PAID_EXTRA, trash(target(OPPONENT.signi)),
        put_on_field(target(YOU.trash.of(SigniClass.PLAYGROUND))),
        otherwise=[trash(target(OPPONENT.signi.level(at_most=2))),
                   put_on_field(target(YOU.trash.of(SigniClass.PLAYGROUND).level(at_most=2)))]),
    cost=bet(1))
define_card("WD22-016-UG",  # Bad Exceed
    cards := target(YOU.trash.signi, up_to=2),
    if_you_do(trash(choose(under(YOUR_LRIG), 4)), put_on_field(cards)))
define_card("WD22-029-G",  # †Mahjong†, Death Play
    auto(draws(OPPONENT), down(target(OPPONENT.signi)), when=OPPONENTS_TURN & AN_ATTACK_PHASE),
    auto(attacks(), may_pay(trash(choose(YOU.signi)), trash(target(OPPONENT.signi)))),
    burst=[reveal(seen := top(YOU.deck, 4)),
           to_hand(choose(among(seen).of(SigniClass.PLAYGROUND), up_to=2)), trash(seen)])
define_card("WD22-035-G",  # †Chouhan†, Different Blood Play
    in_zone(
        Zone.TRASH,
        auto(OPPONENTS_ATTACK_PHASE_STARTS,
             when(count(YOU.signi).equals(2),
                  may(put_on_field(THIS.now_in(Zone.TRASH)),
                      entered := remember(THIS_WAY.now_in(Zone.FIELD)),
                      at_end_of_turn(exclude(THAT), about=entered),
                      this_turn(redirect(leaves(THAT), Zone.EXCLUDED), about=entered))))),
    burst=draw(1))
define_card("WD22-036-G",  # Pain by Pain
    one_of(if_you_do(vanish(target(YOU.signi.of(SigniClass.PLAYGROUND))),
                     reveal(seen := top(YOU.deck, 5)),
                     to_hand_or_field(choose(among(seen).of(SigniClass.PLAYGROUND))),
                     to_bottom(seen)),
           [ally := target(YOU.signi.of(SigniClass.PLAYGROUND)),
            cards := target(YOU.trash.of(SigniClass.PLAYGROUND), up_to=5),
            if_you_do(vanish(ally), to_deck(cards), shuffle())]))
define_card("WD22-037-UG",  # †Roulette†, Death Play Devil
    enter(foe := target(OPPONENT.signi),
          when(happened_this_turn(caused_by(enters(THIS), ANY_CARD.signi)), power(foe, -12000))),
    enter(card := target(YOU.trash.signi),
          when(happened_this_turn(caused_by(enters(THIS), ANY_CARD.lrigs))
               | happened_this_turn(caused_by(enters(THIS), ANY_CARD.assists))
               | happened_this_turn(caused_by(enters(THIS), ANY_CARD.arts)), to_hand(card))),
    enter(when(happened_this_turn(caused_by(enters(THIS), ANY_CARD.spells)),
               to_life(top(YOU.deck))), cost=3 * K),
    burst=power(target(OPPONENT.signi), -10000))
define_card("WD22-038-UG",  # †Slot†, Wretched Play Devil
    const(base_power(THIS, 12000), when=count(YOU.trash) >= 15),
    enter(mill(5),
          when(count(YOU.trash) >= 20,
               put_on_field(target(YOU.trash.of(BLACK).level(at_most=2)), down=True))),
    burst=[mill(3), then(to_hand(target(YOU.trash.signi.not_of(COLORLESS))))])
define_card("WD22-041-UG",  # Reverse Kiss
    put_on_field(target(YOU.trash.signi.of(BLACK))),
    price=const(set_cost(THIS, FREE), when=count(YOU.trash) >= 25))
