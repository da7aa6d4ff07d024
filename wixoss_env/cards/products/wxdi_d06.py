"""Cards of WXDi-D06."""

from .. import (
    ANY, BLUE, CHANGES_LANE, FREE, GREEN, IS_VANISHED_FACING_THE_OTHER, LANCER, OPPONENT, RED, THAT,
    THE_OTHER, THIS, THIS_WAY, UP, WHITE, YOU, YOUR_TURN, K, Status, U, Vanishing, action, attacks,
    auto, colors_among, const, discard, discard_at_random, down, draw, ener_charge, enter, exchange,
    facing, grant, is_vanished, may, may_pay, mill, move_to_lane_of, negate_attack, one_of, power,
    put_on_field, target, team, there_is_no, to_hand, to_hand_or_field, to_lrig_deck, vanish, when,
)
from ..definitions import define_card

define_card("WXDi-D06-004",  # Muzica, Vogue 3
    const(power(OPPONENT.signi.that_are(Status.IN_THE_CENTER_LANE), -2000),
          when=team("DIAGRAM") & YOUR_TURN),
    enter(to_hand(target(YOU.trash.signi))),
    action(FREE, to_lrig_deck(target(YOU.lrigs.of_team("DIAGRAM").level(1))),
           per_game=True))
define_card("WXDi-D06-006",  # Madoka//Float
    enter(draw(3), cost=discard(1)))
define_card("WXDi-D06-007",  # Madoka//Dub
    enter(down(target(OPPONENT.signi)), draw(1)),
    enter(discard_at_random(), cost=U))
define_card("WXDi-D06-009",  # Sanga//Aerial
    enter(grant(target(YOU.signi.level(at_most=2)), LANCER)))
define_card("WXDi-D06-010",  # Sanga//Shake
    enter(grant(THIS,
                auto(attacks(OPPONENT.lrigs_or_signi), negate_attack(), per_turn=2))))
define_card("WXDi-D06-011",  # Salvage the Future
    grant(target(YOU.lrigs.level(3)),
          auto(attacks(),
               one_of(mill(15, OPPONENT),
                      to_hand(target(YOU.trash.signi.with_guard(False), up_to=3))))),
    team=team("DIAGRAM", level=1))
define_card("WXDi-D06-012",  # Noboribetsu, Code: Maze
    auto(attacks(OPPONENT.signi),
         when(there_is_no(facing(THAT)), may(move_to_lane_of(THAT, THIS)))),
    auto(CHANGES_LANE, may_pay(2 * ANY, exchange(YOU.ener.signi))))
define_card("WXDi-D06-013",  # He, Natural Element
    auto(is_vanished(THIS, Vanishing.BY_AN_EFFECT, Vanishing.FOR_WANT_OF_POWER),
         down(target(OPPONENT.lrigs))))
define_card("WXDi-D06-014",  # Gaap, Doomed Angel
    enter(put_on_field(target(YOU.trash.level(1).of(WHITE, RED, BLUE, GREEN))),
          cost=ANY),
    burst=may_pay(K + ANY, power(target(OPPONENT.signi), -12000)))
define_card("WXDi-D06-015",  # Ge, Natural Element
    enter(when(colors_among(THIS_WAY) >= 3,
               vanish(target(OPPONENT.signi.power(at_least=12000)))),
          cost=3 * ANY),
    burst=one_of(vanish(target(OPPONENT.signi.that_are(UP))), ener_charge(1)))
define_card("WXDi-D06-016",  # Aconis Type: Drei
    auto(IS_VANISHED_FACING_THE_OTHER,
         may_pay(2 * ANY, power(target(THE_OTHER), -10000))),
    enter(power(target(OPPONENT.signi), -3000 * colors_among(YOU.signi)), cost=K))
define_card("WXDi-D06-017",  # Anna Mirage, Doomed Evil
    enter(power(target(OPPONENT.signi), -8000), cost=ANY),
    rise=YOU.signi,
    burst=to_hand_or_field(target(YOU.trash.signi.with_guard(False))))
define_card("WXDi-D06-021",  # Enervating Melody
    foe := target(OPPONENT.signi),
    when(team("DIAGRAM"), power(foe, -8000), otherwise=power(foe, -6000)),
    burst=power(target(OPPONENT.signi.that_are(UP)), -15000))
