"""Cards of WXDi-D09."""

from .. import (
    ANGEL, ANY, AN_ATTACK_PHASE, ASSASSIN, BLUE, DOUBLE_CRUSH, FREE, GEM, NOTED, NOT_A_DRAW_PHASE,
    OPPONENT, OPPONENTS_LRIG, PAID_EXTRA, RED, THIS, THIS_WAY, UP, WEAPON, WHITE, YOU,
    YOUR_ATTACK_PHASE_STARTS, YOUR_TURN_ENDS, YOU_DRAW, Counter, Keyword, Likeness, Marker, R, Rule,
    Status, Targeter, U, W, Zone, action, all_are, among, any_number, arrange, arrives, attacks,
    auto, awaken, base_level, base_power, bet, choose, coins, colors_among, const, contest_burst,
    count, crush, declare_number, depending, dig, discard, discard_at_random, down, draw,
    dream_team, either, enter, enters, exceed, exclude, facing, gain, grant, harmony, if_you_do,
    is_targeted, is_vanished, it_is, level_of, look_at, lose_abilities, mark_lane, may, may_pay,
    one_of, optional, power, put_on_field, reveal, rule, target, then, there_is, there_is_no,
    this_turn, through_opponents_turn, to_bottom, to_hand, top, trash, unless, up, vanish, when,
)
from ..definitions import define_card

define_card("WXDi-D09-H06",  # Tama Loud Voice
    enter(to_hand(target(OPPONENT.signi.power(at_most=10000)))))
define_card("WXDi-D09-H07",  # Tama Aura
    enter(grant(target(YOU.lrigs),
                auto(attacks(), up(THIS), lose_abilities(THIS), per_turn=1))))
define_card("WXDi-D09-H11",  # Entwined Supremacy
    grant(target(YOU.lrigs.level(3)),
          auto(attacks(), crush(1), contest_burst(2 * ANY), per_turn=1)),
    team=dream_team(colors_among(YOU.lrigs) >= 3))
define_card("WXDi-D09-H13",  # Nobunaga, Crimson General Queen
    enter(vanish(target(OPPONENT.signi.power(at_most=8000))), cost=R),
    action(2 * R, grant(THIS, DOUBLE_CRUSH)),
    rise=YOU.signi.of(RED))
define_card("WXDi-D09-H14",  # Diabride, Natural Engagement Crystal
    auto(is_targeted(YOU.signi.of(RED)), trash(choose(OPPONENT.ener, by=OPPONENT)),
         per_turn=1),
    enter(look_at(seen := top(YOU.deck, 2)), to_hand(choose(among(seen))), trash(seen),
          cost=discard(1)),
    burst=one_of(vanish(target(OPPONENT.signi.that_are(UP))), draw(1)))
define_card("WXDi-D09-H15",  # Hanayo//Memoria, Natural Pyroxene
    auto(YOUR_ATTACK_PHASE_STARTS,
         when(there_is_no(YOU.ener),
              through_opponents_turn(base_level(THIS, 3), base_power(THIS, 12000)))),
    auto(YOUR_ATTACK_PHASE_STARTS,
         may_pay(trash(choose(YOU.hand.of_either(RED, GEM), 2)),
                 vanish(target(OPPONENT.signi.level(at_most=level_of(THIS)))))))
define_card("WXDi-D09-H16",  # Halberd, Full Armed
    auto(is_targeted(YOU.signi.that_are(UP), Targeter.ASSIST, Targeter.LIFE_BURST),
         may_pay(3 * R + ANY, crush(1)), per_turn=1),
    enter(draw(2), cost=[R, discard(1)]))
define_card("WXDi-D09-H17",  # Flathro Commander, Roaring Flame
    auto(YOUR_ATTACK_PHASE_STARTS,
         may(trash(YOU.hand), when(count(THIS_WAY) >= 6, crush(1)))),
    auto(attacks(),
         when(there_is_no(YOU.hand), may_pay(2 * R, grant(THIS, ASSASSIN)))))
define_card("WXDi-D09-H18",  # Ereshkigal, Doomed Evil Queen
    enter(trash(top(YOU.life, 2)), when(count(THIS_WAY) >= 2, trash(OPPONENT.signi))),
    burst=power(target(OPPONENT.signi), -10000))
define_card("WXDi-D09-H19",  # Hera, Crimson Evil
    auto(attacks(),
         when(all_are(YOU.signi, RED),
              may_pay(R, vanish(target(OPPONENT.signi.power(at_most=5000)))))))
define_card("WXDi-D09-H20",  # Fornax, Natural Planet
    auto(YOUR_ATTACK_PHASE_STARTS,
         may_pay(trash(choose(YOU.hand.level(1))),
                 trash(target(OPPONENT.ener.sharing(Likeness.NO_COLOR,
                                                    OPPONENTS_LRIG))))),
    burst=may_pay(discard(1), vanish(target(OPPONENT.signi.power(at_most=12000)))))
define_card("WXDi-D09-H21",  # Yuzuki//Memoria, Phantom Dragon
    auto(YOUR_ATTACK_PHASE_STARTS,
         when(count(OPPONENT.ener) >= 4,
              may_pay(R + 2 * ANY, trash(choose(OPPONENT.ener, 2, by=OPPONENT))))),
    burst=vanish(target(OPPONENT.signi.power(at_most=8000))))
define_card("WXDi-D09-H22",  # Decarabia, Crimson Evil
    burst=may_pay(ANY, vanish(target(OPPONENT.signi))))
define_card("WXDi-D09-H23",  # Tristan, Crimson General
    burst=dig(5, YOU.deck, up_to=3, found=to_hand))
define_card("WXDi-D09-H24",  # Samidare, Lightly Armed
    enter(to_hand(target(YOU.trash.of(WEAPON))), cost=[R, discard(1)]),
    burst=may_pay(discard(1), vanish(target(OPPONENT.signi.power(at_most=12000)))))
define_card("WXDi-D09-H29",  # Vulcanic Scythe
    depending(PAID_EXTRA, vanish(target(OPPONENT.signi.power(at_most=12000))),
              otherwise=vanish(target(OPPONENT.signi.power(at_most=2000)))),
    cost=optional(exceed(7)),
    burst=vanish(target(OPPONENT.signi.that_are(UP))))
define_card("WXDi-D09-P04",  # Code Piruluk xi
    auto(YOUR_ATTACK_PHASE_STARTS,
         when(count(YOU.hand) - count(OPPONENT.hand) >= 3, foe := target(OPPONENT.signi),
              when(count(YOU.hand) - count(OPPONENT.hand) >= 6, power(foe, -6000),
                   otherwise=power(foe, -3000)))),
    enter(draw(2)),
    action(FREE, declare_number(at_most=level_of(OPPONENTS_LRIG)),
           look_at(OPPONENT.hand), trash(OPPONENT.hand.level(NOTED).with_guard(False)),
           per_game=True))
define_card("WXDi-D09-P06",  # Dona "Cheer Me On!"
    enter(to_hand(target(OPPONENT.signi.level(1)))),
    enter(gain(Counter.COINS, 2)))
define_card("WXDi-D09-P07",  # Dona "Go, Go!"
    enter(to_hand(target(OPPONENT.signi.power(at_most=8000)))),
    enter(to_hand(target(YOU.trash.signi.with_guard()))))
define_card("WXDi-D09-P10",  # Madoka//Clap
    enter(down(target(OPPONENT.signi))),
    enter(down(target(OPPONENT.signi)), cost=discard(2)),
    enter(down(target(OPPONENT.signi)), cost=U + 2 * ANY))
define_card("WXDi-D09-P11",  # Summer Live Blues
    draw(2),
    then(to_bottom(target(OPPONENT.signi))),
    when=count(YOU.lrigs.of(BLUE)) >= 2)
define_card("WXDi-D09-P13",  # Exia, Blessed Angel Queen
    auto(is_targeted(YOU.signi), mark_lane(OPPONENT, Marker.NO_ATTACKS), per_turn=1),
    auto(YOUR_TURN_ENDS, up(YOU.signi)),
    burst=one_of(to_hand(target(OPPONENT.signi.that_are(UP))), draw(1)))
define_card("WXDi-D09-P14",  # Yukime//Memoria, Blessed Warlord
    const(grant(facing(THIS), Keyword.VANISHES_TO_THE_TRASH), when=AN_ATTACK_PHASE),
    auto(YOUR_ATTACK_PHASE_STARTS, declare_number(), reveal(seen := top(OPPONENT.deck)),
         when(there_is(among(seen).signi) & level_of(seen).equals(NOTED), draw(1))),
    action(coins(1), reveal(top(OPPONENT.deck)), reveal(OPPONENT.hand)),
    burst=trash(target(OPPONENT.signi.that_are(UP))))
define_card("WXDi-D09-P15",  # Orochimaru, Blessed Evil Queen
    auto(YOUR_ATTACK_PHASE_STARTS, foe := target(OPPONENT.signi.power(at_most=12000)),
         either(may_pay(discard(3), to_hand(foe)),
                may_pay([trash(choose(YOU.hand.with_guard())), discard(2)],
                        exclude(foe)))),
    enter(to_hand(target(YOU.trash.signi.with_guard())), cost=W + ANY))
define_card("WXDi-D09-P16",  # Firefly Squid, Aquatic Phantom Deity
    harmony(YOU.lrigs.of(WHITE)),
    auto(YOUR_ATTACK_PHASE_STARTS, draw(1)),
    auto(arrives(YOU.trash, Zone.HAND, by=YOU), discard_at_random(), per_turn=1))
define_card("WXDi-D09-P17",  # Brynhildr, Azure Angel Queen
    auto(enters(YOU.signi.of(ANGEL)), may(if_you_do(draw(1), discard(1))), per_turn=2),
    auto(attacks(YOU.signi.of(ANGEL)), discard_at_random(), per_turn=1),
    burst=one_of(may_pay(discard(2), vanish(target(OPPONENT.signi))), discard_at_random()))
define_card("WXDi-D09-P18",  # Mikomiko//Memoria, Bacteria Queen
    const(power(THIS, +3000),
          grant(THIS,
                auto(is_vanished(),
                     unless(OPPONENT, discard(1, OPPONENT),
                            put_on_field(THIS.now_in(Zone.ENER), down=True)))),
          when=it_is(Status.AWAKE)),
    auto(YOUR_ATTACK_PHASE_STARTS, discard(1, OPPONENT),
         when(there_is_no(OPPONENT.hand), awaken())))
define_card("WXDi-D09-P19",  # Audomula, Azure Angel
    auto(YOU_DRAW, power(YOU.signi, +1000), when=NOT_A_DRAW_PHASE, per_turn=2),
    auto(YOUR_ATTACK_PHASE_STARTS,
         may_pay(trash(choose(YOU.hand.of(ANGEL))), draw(1))))
define_card("WXDi-D09-P20",  # Bruno, Azure General
    const(grant(THIS, auto(attacks(), either(draw(1), discard(1, OPPONENT)))),
          when=it_is(Status.IN_THE_CENTER_LANE)))
define_card("WXDi-D09-P21",  # Heqet, Azure Angel
    enter(look_at(seen := top(YOU.deck, 3)), to_bottom(low := any_number(among(seen))),
          arrange(among(seen).but(low))))
define_card("WXDi-D09-P22",  # Focalor, Azure Evil
    burst=[down(target(OPPONENT.signi, up_to=2)), draw(1)])
define_card("WXDi-D09-P23",  # Manomin, Azure Evil
    auto(YOUR_ATTACK_PHASE_STARTS, may_pay(discard(1), discard(1, OPPONENT))))
define_card("WXDi-D09-P25",  # Call Out
    depending(PAID_EXTRA, draw(1), lose_abilities(OPPONENT.signi),
              otherwise=lose_abilities(target(OPPONENT.signi))),
    cost=optional(exceed(7)),
    burst=to_hand(target(OPPONENT.signi.that_are(UP))))
define_card("WXDi-D09-P26",  # RECOVERY
    when(PAID_EXTRA, draw(3), otherwise=draw(2)),
    discard(2),
    this_turn(const(rule(YOU, Rule.CANNOT_USE_SPELLS))),
    cost=bet(1),
    burst=may_pay(discard(1), to_bottom(target(OPPONENT.signi.that_are(UP)))))
