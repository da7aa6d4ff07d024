"""Cards of WX26-CP1."""

from .. import (
    ALL_SIGNI, ANY, ANY_CARD, ASSASSIN, BLACK, BLUE, CANNOT_ATTACK, DOUBLE_CRUSH, GREEN, OPPONENT,
    OPPONENTS_LRIG, OPPONENTS_TURN, PAID_EXTRA, RED, SHADOW, S_LANCER, THAT, THIS, THIS_WAY, UP,
    WHITE, YOU, YOUR_ATTACK_PHASE_STARTS, YOUR_LRIG, YOUR_TURN_ENDS, K, Counter, Duration, Group,
    Likeness, Rule, SigniClass, Vanishing, Zone, action, all_are, among, any_number, at_end_of_turn,
    attacks, auto, cannot, caused_by, choose, const, count, crush, damage, depending, dig, discard,
    discard_at_random, down, draw, during, either, ener_charge, enter, enters, freeze, gain, grant,
    happened_this_turn, if_you_do, instead, is_targeted, is_vanished, lancer_against, leaves,
    level_of, levels_among, look_at, lose_abilities, may, may_pay, mill, mill_either_deck,
    negate_attack, one_of, one_or_more_of, optional, power, power_of, prevent_damage, put_on_field,
    recollect, redirect, remember, reveal, rule, shadow_against, shuffle, some_of, swap, take,
    takes_damage, target, then, there_is, there_is_no, this_turn, through_opponents_turn, to_bottom,
    to_ener, to_hand, to_hand_or_field, top, trash, under, unless, up, use_song, vanish, when,
    with_song, you_use,
)
from ..definitions import define_card

define_card("WX26-CP1-001",  # FUTURE SESSION
    one_or_more_of(
        gain(Counter.SIGNI_BARRIERS),
        [look_at(seen := top(YOU.deck, 5)),
         to_hand(choose(among(seen), up_to=2)),
         to_ener(choose(among(seen).of(SigniClass.PRINCESS_ORCHESTRA),
                        up_to=1)),
         to_bottom(seen)],
        during(Duration.THIS_GAME,
               auto(YOUR_ATTACK_PHASE_STARTS,
                    grant(target(YOU.signi.of(SigniClass.PRINCESS_ORCHESTRA)),
                          auto(attacks(), trash(target(OPPONENT.signi)))),
                    once=True)),
        up_to=2, when=recollect(4)))
define_card("WX26-CP1-002",  # Snow Blossoms in Profusion
    grant(target(OPPONENT.signi), CANNOT_ATTACK),
    dig(5, YOU.deck, found=to_hand),
    when(recollect(4),
        may_pay(trash(choose(YOU.hand.of(SigniClass.PRINCESS_ORCHESTRA))),
            grant(target(OPPONENT.signi), CANNOT_ATTACK))))
define_card("WX26-CP1-003",  # TRIAD FORCE
    one_or_more_of(
        either(draw(level_of(YOUR_LRIG)), ener_charge(level_of(YOUR_LRIG))),
        may_pay(trash(choose(YOU.hand.of(SigniClass.PRINCESS_ORCHESTRA), 2)),
                crush(1)),
        during(Duration.THIS_GAME,
               auto(YOUR_ATTACK_PHASE_STARTS,
                    ally := target(YOU.signi.of(
                                       SigniClass.PRINCESS_ORCHESTRA)),
                    either(grant(ally, ASSASSIN), grant(ally, DOUBLE_CRUSH)),
                    once=True)),
        up_to=2, when=recollect(4)))
define_card("WX26-CP1-004",  # OVER THE BLAZE
    grant(target(OPPONENT.signi.power(at_most=12000)), CANNOT_ATTACK),
    when(count(YOU.hand) <= 1, draw(2 - count(YOU.hand))),
    when(recollect(4),
         may_pay(trash(choose(YOU.hand.of(SigniClass.PRINCESS_ORCHESTRA))),
                 this_turn(cannot(takes_damage(YOU, by=OPPONENT.lrigs))))))
define_card("WX26-CP1-005",  # Super Higher Dreamer!!!
    one_or_more_of(
        [draw(5), discard(2)],
        during(Duration.THIS_GAME,
               auto(YOUR_ATTACK_PHASE_STARTS,
                    ally := target(YOU.signi.of(
                                       SigniClass.PRINCESS_ORCHESTRA)),
                    discard(level_of(ally), OPPONENT), once=True)),
        during(Duration.THIS_GAME,
               auto(YOUR_ATTACK_PHASE_STARTS,
                    grant(target(YOU.signi.of(SigniClass.PRINCESS_ORCHESTRA)),
                          auto(attacks(), to_bottom(target(OPPONENT.signi)))),
                    once=True)),
        up_to=2, when=recollect(4)))
define_card("WX26-CP1-006",  # Innocent Call
    down(target(OPPONENT.signi)),
    draw(2), to_bottom(choose(YOU.hand)),
    when(recollect(4),
         may_pay(trash(choose(YOU.hand.of(SigniClass.PRINCESS_ORCHESTRA))),
                 down(target(OPPONENT.lrigs)))))
define_card("WX26-CP1-007",  # TRINITY DIVINE
    one_or_more_of(
        [put_on_field(target(YOU.ener.signi.of(SigniClass.PRINCESS_ORCHESTRA),
                             up_to=1)),
         then(grant(target(YOU.signi.of(SigniClass.PRINCESS_ORCHESTRA)),
                    S_LANCER))],
        to_ener(target(YOU.trash.of(SigniClass.PRINCESS_ORCHESTRA), up_to=3)),
        during(Duration.OPPONENTS_NEXT_TURN,
               cannot(takes_damage(YOU, by=OPPONENT.lrigs))),
        up_to=2, when=recollect(4)))
define_card("WX26-CP1-008",  # Blinding Light, It's ME!
    to_hand(target(YOU.ener, up_to=2)),
    this_turn(auto(attacks(THAT), negate_attack(), once=True), about=target(OPPONENT.signi)),
    when(recollect(4),
         may_pay(trash(choose(YOU.hand.of(SigniClass.PRINCESS_ORCHESTRA))), prevent_damage())))
define_card("WX26-CP1-009",  # ONENESS HARMONY
    one_or_more_of(
        to_hand(target(YOU.trash.of(SigniClass.PRINCESS_ORCHESTRA), up_to=2)),
        [lose_abilities(foe := target(OPPONENT.signi)), power(foe, -30000)],
        during(Duration.THIS_GAME,
               auto(YOUR_ATTACK_PHASE_STARTS,
                    mill(4 * count(YOU.signi.of(
                                       SigniClass.PRINCESS_ORCHESTRA)),
                         OPPONENT),
                    once=True)),
        up_to=2, when=recollect(4)))
define_card("WX26-CP1-010",  # Monochrome Eden
    to_hand(target(YOU.trash.with_guard(False))),
    grant(target(OPPONENT.signi), auto(attacks(), power(THIS, -20000))),
    when(recollect(4),
         may_pay(trash(choose(YOU.hand.of(SigniClass.PRINCESS_ORCHESTRA))),
                 this_turn(instead(takes_damage(YOU), mill(3), when=count(YOU.deck) >= 3,
                                   once=True)))))
define_card("WX26-CP1-011",  # May This Radiance Last Forever!
    one_of(trash(target(OPPONENT.signi.power(at_most=5000))),
        when(there_is(YOU.signi.of(WHITE, SigniClass.PRINCESS_ORCHESTRA)),
        trash(target(OPPONENT.signi.power(at_most=10000))))))
define_card("WX26-CP1-012",  # Zeal Rising Volcano
    vanish(target(OPPONENT.signi.power(at_most=10000))),
    look_at(seen := top(YOU.deck, 5)),
    to_ener(choose(among(seen).of(SigniClass.PRINCESS_ORCHESTRA), up_to=1)),
    take(choose(among(seen).of(RED, SigniClass.PRINCESS_ORCHESTRA), up_to=1)),
    to_bottom(seen))
define_card("WX26-CP1-013",  # Zeal Fire Critical
    one_of(vanish(target(OPPONENT.signi.power(at_most=8000))),
           when(there_is(YOU.signi.of(RED, SigniClass.PRINCESS_ORCHESTRA)),
                vanish(target(OPPONENT.signi.power(at_most=12000))))))
define_card("WX26-CP1-014",  # Ripple Shiny Stream
    power(target(OPPONENT.signi), -10000),
    look_at(seen := top(YOU.deck, 5)),
    to_ener(choose(among(seen).of(SigniClass.PRINCESS_ORCHESTRA), up_to=1)),
    take(choose(among(seen).of(BLUE, SigniClass.PRINCESS_ORCHESTRA), up_to=1)),
    to_bottom(seen))
define_card("WX26-CP1-015",  # Ripple Hammer Splash
    one_of(to_bottom(target(OPPONENT.signi.power(at_most=5000))),
           when(there_is(YOU.signi.of(BLUE, SigniClass.PRINCESS_ORCHESTRA)),
                to_bottom(target(OPPONENT.signi.power(at_most=10000))))))
define_card("WX26-CP1-016",  # Meteor Asteroid Shower
    to_ener(target(OPPONENT.signi.power(at_most=10000))),
    look_at(seen := top(YOU.deck, 5)),
    to_ener(choose(among(seen).of(SigniClass.PRINCESS_ORCHESTRA), up_to=1)),
    take(choose(among(seen).of(GREEN, SigniClass.PRINCESS_ORCHESTRA), up_to=1)),
    to_bottom(seen))
define_card("WX26-CP1-017",  # Meteor Rocket Strike
    one_of(to_ener(target(OPPONENT.signi.power(at_most=8000))),
           when(there_is(YOU.signi.of(GREEN, SigniClass.PRINCESS_ORCHESTRA)),
                to_ener(target(OPPONENT.signi.power(at_most=12000))))))
define_card("WX26-CP1-018",  # Snow Flower in Noble Bloom!
    one_of(power(target(OPPONENT.signi), -8000),
           when(there_is(YOU.signi.of(BLACK, SigniClass.PRINCESS_ORCHESTRA)),
                power(target(OPPONENT.signi), -12000))))
define_card("WX26-CP1-019",  # Viola Cross Neige Claymore Smasher
    one_of([to_hand(target(OPPONENT.signi.power(at_most=10000))),
            look_at(seen := top(YOU.deck, 5)),
            to_ener(choose(among(seen).of(SigniClass.PRINCESS_ORCHESTRA), up_to=1)),
            take(choose(among(seen).of(WHITE, SigniClass.PRINCESS_ORCHESTRA), up_to=1)),
            to_bottom(seen)],
        [power(target(OPPONENT.signi), -10000),
            look_at(seen := top(YOU.deck, 5)),
            to_ener(choose(among(seen).of(SigniClass.PRINCESS_ORCHESTRA), up_to=1)),
            take(choose(among(seen).of(BLACK, SigniClass.PRINCESS_ORCHESTRA), up_to=1)),
            to_bottom(seen)]))
define_card("WX26-CP1-020",  # Absolute Diva Declaration!
    dig(4, YOU.deck.of(SigniClass.PRINCESS_ORCHESTRA), up_to=2),
    gain(Counter.LIMIT_UPPERS))
define_card("WX26-CP1-021",  # Orchestra Linked with You
    look_at(seen := top(YOU.deck, 4)),
    take(choose(among(seen).of(SigniClass.PRINCESS_ORCHESTRA), up_to=1)),
    to_ener(choose(among(seen).of(SigniClass.PRINCESS_ORCHESTRA), up_to=1)),
    to_bottom(seen),
    gain(Counter.LIMIT_UPPERS))
define_card("WX26-CP1-022",  # QUINTET PULSE
    targets := target(YOU.trash.of(SigniClass.PRINCESS_ORCHESTRA), up_to=3),
    to_hand(choose(among(targets), up_to=1)), to_ener(targets))
define_card("WX26-CP1-023",  # Escort Diamond
    one_of(when(there_is_no(YOU.signi),
                put_on_field(choose(YOU.hand.signi.of(SigniClass.PRINCESS_ORCHESTRA)),
                             enter=False)),
           when(there_is(YOU.signi.of(SigniClass.PRINCESS_ORCHESTRA)),
                this_turn(cannot(takes_damage(YOU, by=OPPONENT.lrigs))))))
define_card("WX26-CP1-024",  # Red Queen & White Queen
    when(PAID_EXTRA,
         some_of(*(modes := ([power(ally := target(YOU.signi.of(SigniClass.PRINCESS_ORCHESTRA)),
                                    +10000),
                              grant(ally, const(grant(THIS, SHADOW), when=OPPONENTS_TURN))],
                             down(target(OPPONENT.signi.power(at_least=10000))))),
                 count=2),
         otherwise=one_of(*modes)),
    cost=optional(trash(choose(YOU.ener.of(SigniClass.PRINCESS_ORCHESTRA), 3))))
define_card("WX26-CP1-028",  # Princess Neige, Level 3
    action(trash(card := choose(with_song(YOU.ener))), use_song(card), per_turn=1),
    action(trash(choose(under(THIS), 3)),
           through_opponents_turn(lose_abilities(target(OPPONENT.lrigs))),
           then(trash(target(OPPONENT.signi))), per_game=True))
define_card("WX26-CP1-032",  # Princess Zeal, Level 3
    action(trash(card := choose(with_song(YOU.ener))), use_song(card), per_turn=1),
    action(trash(choose(under(THIS), 3)), vanish(target(OPPONENT.signi)),
           then(trash(target(OPPONENT.ener, up_to=2))), per_game=True))
define_card("WX26-CP1-036",  # Princess Ripple, Level 3
    action(trash(card := choose(with_song(YOU.ener))), use_song(card), per_turn=1),
    action(trash(choose(under(THIS), 3)), draw(4),
           then(foe := target(OPPONENT.signi, up_to=1),
                may_pay(discard(level_of(foe)), to_bottom(foe))),
           per_game=True))
define_card("WX26-CP1-040",  # Princess Meteor, Level 3
    action(trash(card := choose(with_song(YOU.ener))), use_song(card), per_turn=1),
    action(trash(choose(under(THIS), 3)), through_opponents_turn(power(YOU.signi, +3000)),
           this_turn(auto(is_vanished(OPPONENT.signi, Vanishing.IN_BATTLE, by=YOU.signi), damage(),
                          once=True)),
           per_game=True))
define_card("WX26-CP1-044",  # Princess Viola, Level 3
    action(trash(card := choose(with_song(YOU.ener))), use_song(card), per_turn=1),
    action(trash(choose(under(THIS), 3)),
           this_turn(redirect(is_vanished(OPPONENT.signi), Zone.TRASH)),
           power(target(OPPONENT.signi), -15000), per_game=True))
define_card("WX26-CP1-045",  # Purity, Flower Knight
    auto(attacks(), foe := target(OPPONENT.signi),
         may_pay(trash(choose(YOU.ener.of(SigniClass.PRINCESS_ORCHESTRA), level_of(foe))),
                 to_hand(foe))),
    enter(when(happened_this_turn(caused_by(enters(THIS),
                                            ANY_CARD.signi.of(SigniClass.PRINCESS_ORCHESTRA))),
               lose_abilities(OPPONENT.signi))))
define_card("WX26-CP1-046",  # Princess Zeal & Neige
    auto(attacks(YOU.lrigs),
         may_pay([trash(choose(YOU.hand.of(SigniClass.PRINCESS_ORCHESTRA), 2)), ANY], up(THAT),
                 lose_abilities(THAT)),
         per_turn=1),
    action(down(THIS), reveal(seen := top(YOU.deck)),
           when(there_is(among(seen).of(SigniClass.PRINCESS_ORCHESTRA)), draw(1))))
define_card("WX26-CP1-047",  # Princess Viola & Neige
    instead(caused_by(leaves(YOU.signi.of(SigniClass.PRINCESS_ORCHESTRA)), OPPONENT), cost=ANY,
            optional=True, when=OPPONENTS_TURN, per_turn=1),
    action([down(THIS), trash(choose(YOU.hand.of(SigniClass.PRINCESS_ORCHESTRA), 2))],
           to_hand(target(YOU.trash.signi.with_guard()))),
    burst=one_of(to_hand(target(OPPONENT.signi.that_are(UP))), draw(1)))
define_card("WX26-CP1-048",  # Princess Zeal: Take Me Higher
    auto(YOUR_ATTACK_PHASE_STARTS,
         when(there_is_no(YOU.signi.not_of(SigniClass.PRINCESS_ORCHESTRA)),
              vanish(target(OPPONENT.signi.power(at_most=8000))))),
    enter(when(happened_this_turn(caused_by(enters(THIS),
                                            ANY_CARD.signi.of(SigniClass.PRINCESS_ORCHESTRA))),
               trash(target(OPPONENT.ener)),
               when(there_is(THIS_WAY.sharing(Likeness.COLOR, OPPONENTS_LRIG)),
                    may(ener_charge(1, OPPONENT), by=OPPONENT)))))
define_card("WX26-CP1-049",  # Princess Ripple & Zeal
    enter(reveal(seen := top(YOU.deck)),
          when(there_is(among(seen).of(SigniClass.PRINCESS_ORCHESTRA)), ener_charge(1))),
    action(trash(choose(YOU.ener.of(SigniClass.PRINCESS_ORCHESTRA), 3)), grant(THIS, ASSASSIN)))
define_card("WX26-CP1-050",  # Princess Neige & Zeal
    auto(is_targeted(YOU.signi.of(SigniClass.PRINCESS_ORCHESTRA)),
         trash(choose(OPPONENT.ener, by=OPPONENT)), per_turn=1),
    action(trash(choose(YOU.hand.of(SigniClass.PRINCESS_ORCHESTRA))), ener_charge(1), per_turn=2),
    burst=one_of(vanish(target(OPPONENT.signi.that_are(UP))), draw(1)))
define_card("WX26-CP1-051",  # Princess Ripple: Take Me Higher
    auto(attacks(), foe := target(OPPONENT.signi),
         trash(any_number(YOU.hand.of(SigniClass.PRINCESS_ORCHESTRA))),
         power(foe, -5000 * count(THIS_WAY))),
    enter(when(happened_this_turn(caused_by(enters(THIS),
                                            ANY_CARD.signi.of(SigniClass.PRINCESS_ORCHESTRA))),
               draw(1))))
define_card("WX26-CP1-052",  # Princess Meteor & Ripple
    const(power(THIS, +5000), when=count(YOU.hand) >= 5),
    auto(YOUR_ATTACK_PHASE_STARTS,
         when(there_is_no(YOU.signi.not_of(SigniClass.PRINCESS_ORCHESTRA)), draw(2))))
define_card("WX26-CP1-053",  # Princess Zeal & Ripple
    auto(YOUR_ATTACK_PHASE_STARTS,
         trash(choose(YOU.hand.of(BLUE, SigniClass.PRINCESS_ORCHESTRA), up_to=2)),
         discard(count(THIS_WAY), OPPONENT)),
    auto(attacks(),
         when(there_is_no(YOU.signi.not_of(SigniClass.PRINCESS_ORCHESTRA)), discard_at_random())),
    burst=one_of(down(target(OPPONENT.signi, up_to=2)), draw(1)))
define_card("WX26-CP1-054",  # Princess Meteor: Take Me Higher
    auto(YOUR_ATTACK_PHASE_STARTS,
         when(all_are(YOU.signi, SigniClass.PRINCESS_ORCHESTRA),
              vanish(target(OPPONENT.signi.power(at_most=power_of(THIS) // 2))))),
    enter(when(happened_this_turn(caused_by(enters(THIS),
                                            ANY_CARD.signi.of(SigniClass.PRINCESS_ORCHESTRA))),
               power(THIS, +10000))))
define_card("WX26-CP1-055",  # Princess Viola & Meteor
    auto(YOUR_ATTACK_PHASE_STARTS, ally := target(YOU.signi.of(SigniClass.PRINCESS_ORCHESTRA)),
         when(levels_among(YOU.trash.signi.of(SigniClass.PRINCESS_ORCHESTRA)) >= 3,
              may_pay(to_bottom(choose(YOU.trash.signi.of(SigniClass.PRINCESS_ORCHESTRA),
                                       3).together(Group.DIFFERENT_LEVELS)),
                      power(ally, +5000)))),
    action(trash(choose(YOU.ener.of(SigniClass.PRINCESS_ORCHESTRA), 2)), grant(THIS, S_LANCER)))
define_card("WX26-CP1-056",  # Princess Ripple & Meteor
    auto(YOUR_ATTACK_PHASE_STARTS,
        through_opponents_turn(power(target(YOU.signi.other.of(SigniClass.PRINCESS_ORCHESTRA)),
        +7000))),
    enter(when(there_is(YOU.signi.other.of(SigniClass.PRINCESS_ORCHESTRA)), ener_charge(1))),
    burst=one_of(vanish(target(OPPONENT.signi.that_are(UP))), ener_charge(1)))
define_card("WX26-CP1-057",  # Cynthia, Flower Knight
    auto(YOUR_ATTACK_PHASE_STARTS,
         may_pay(K,
                 power(target(OPPONENT.signi),
                       -1000 * count(YOU.trash.of(SigniClass.PRINCESS_ORCHESTRA))))),
    enter(when(happened_this_turn(caused_by(enters(THIS),
                                            ANY_CARD.signi.of(SigniClass.PRINCESS_ORCHESTRA))),
               may(mill(3), then(to_ener(target(THIS_WAY.now_in(Zone.TRASH), up_to=1)))))))
define_card("WX26-CP1-058",  # Princess Neige & Viola
    auto(YOUR_ATTACK_PHASE_STARTS,
         when(there_is_no(YOU.signi.not_of(SigniClass.PRINCESS_ORCHESTRA)),
              either([mill(5),
                      when(count(THIS_WAY.of(SigniClass.PRINCESS_ORCHESTRA)) >= 3,
                           power(target(OPPONENT.signi), -5000))],
                     mill(5, OPPONENT)))),
    enter(lose_abilities(foe := target(OPPONENT.signi)), power(foe, -3000),
          cost=trash(choose(YOU.hand.of(SigniClass.PRINCESS_ORCHESTRA)))))
define_card("WX26-CP1-059",  # Princess Meteor & Viola
    const(power(THIS, +3000), when=count(YOU.trash.of(SigniClass.PRINCESS_ORCHESTRA)) >= 5),
    const(grant(THIS, shadow_against(ANY_CARD.power(at_most=10000))),
          when=count(YOU.trash.of(SigniClass.PRINCESS_ORCHESTRA)) >= 10),
    enter(card := target(YOU.trash.signi.of(SigniClass.PRINCESS_ORCHESTRA).level(at_most=2)),
          when(there_is(among(card)), either(put_on_field(card), to_ener(card))), cost=ANY),
    burst=one_of(power(target(OPPONENT.signi.that_are(UP)), -15000), draw(1)))
define_card("WX26-CP1-060",  # Eru Furumi
    enter(look_at(seen := top(YOU.deck, 5)), to_hand(choose(among(seen))), to_bottom(seen),
          cost=trash(choose(YOU.hand.of(SigniClass.PRINCESS_ORCHESTRA)))),
    song=at_end_of_turn(trash(choose(OPPONENT.signi, 2, by=OPPONENT))))
define_card("WX26-CP1-061",  # Ena & Rona Kanami
    auto(YOUR_TURN_ENDS,
         when(there_is(YOU.signi.other.of(SigniClass.PRINCESS_ORCHESTRA)),
              through_opponents_turn(power(THIS, +5000)))),
    song=[look_at(seen := top(YOU.deck, 10)),
          reveal(revealed := choose(among(seen).signi, up_to=2)), allies := remember(YOU.signi),
          when(count(among(revealed).sharing(Likeness.NAME, allies)) >= count(revealed),
               to_hand(revealed)),
          shuffle()])
define_card("WX26-CP1-062",  # Mirai Himesaki
    song=[lose_abilities(target(OPPONENT.signi)),
          then(to_hand(target(OPPONENT.signi.power(at_most=8000))))],
    burst=may_pay(trash(choose(YOU.ener.of(SigniClass.PRINCESS_ORCHESTRA))),
                  to_hand(target(OPPONENT.signi))))
define_card("WX26-CP1-063",  # Riri Kazahana: Chibi
    auto(YOUR_TURN_ENDS,
         through_opponents_turn(power(YOU.signi.of(SigniClass.PRINCESS_ORCHESTRA), +2000))),
    action(trash(THIS), put_on_field(choose(YOU.hand.named("花の騎士ピュリティ")))))
define_card("WX26-CP1-064",  # Princess Neige: Snow Flower
    action([down(THIS), trash(choose(YOU.hand.of(SigniClass.PRINCESS_ORCHESTRA)))],
        to_hand(target(OPPONENT.signi.power(at_most=5000)))))
define_card("WX26-CP1-065",  # Riri Kazahana: Casual
    action([ANY, trash(THIS)], put_on_field(target(YOU.trash.named("花の騎士ピュリティ")))),
    burst=grant(target(OPPONENT.lrigs), CANNOT_ATTACK))
define_card("WX26-CP1-066",  # Toma
    auto(YOUR_TURN_ENDS,
         through_opponents_turn(power(THIS,
                                      1000 * count(YOU.ener.of(SigniClass.PRINCESS_ORCHESTRA)))),
         when(there_is(THIS.power(at_least=15000)), trash(THIS),
              when(there_is(YOU.signi.other.of(SigniClass.PRINCESS_ORCHESTRA)),
                   gain(Counter.LRIG_BARRIERS)))),
    burst=[grant(target(OPPONENT.signi), CANNOT_ATTACK), draw(1)])
define_card("WX26-CP1-067",  # Princess Neige: The Bud Opens, the Flower Blooms
    action([down(THIS), trash(choose(YOU.hand.of(SigniClass.PRINCESS_ORCHESTRA)))],
           to_hand(target(OPPONENT.signi.power(at_most=8000)))))
define_card("WX26-CP1-068",  # Hayate Hasegawa
    auto(attacks(),
         when(there_is(YOU.signi.other.of(SigniClass.PRINCESS_ORCHESTRA)),
              some_of(if_you_do(discard(1), draw(1)), if_you_do(discard(1), ener_charge(1)),
                      up_to=2))),
    song=may_pay(ANY,
                 this_turn(auto(attacks(YOU.lrigs),
                                during(Duration.THIS_ATTACK,
                                       const(rule(OPPONENT, Rule.CANNOT_GUARD))),
                                once=True))))
define_card("WX26-CP1-069",  # Mikan Himura
    enter(vanish(target(OPPONENT.signi.power(at_most=5000))),
          cost=trash(choose(YOU.hand.of(SigniClass.PRINCESS_ORCHESTRA)))),
    song=vanish(target(OPPONENT.signi.power(at_most=10000))))
define_card("WX26-CP1-070",  # Asagi Sakomizu
    song=dig(4, YOU.deck.signi, up_to=2, found=put_on_field),
    burst=may_pay(trash(choose(YOU.ener.of(SigniClass.PRINCESS_ORCHESTRA))),
                  vanish(target(OPPONENT.signi))))
define_card("WX26-CP1-071",  # Kagari Shirube: Chibi
    auto(YOUR_ATTACK_PHASE_STARTS,
         when(there_is(YOU.signi.other.of(SigniClass.PRINCESS_ORCHESTRA)),
              depending(count(YOU.hand) <= 2, vanish(target(OPPONENT.signi.power(at_most=3000))),
                        otherwise=vanish(target(OPPONENT.signi.power(at_most=2000)))))),
    action(trash(THIS),
           put_on_field(choose(YOU.hand.named("プリンセス・ジール(テイクミーハイヤー)")))))
define_card("WX26-CP1-072",  # Princess Zeal: Rhythm of Passion
    enter(depending(there_is_no(YOU.hand), vanish(target(OPPONENT.signi.power(at_most=8000))),
                    otherwise=vanish(target(OPPONENT.signi.power(at_most=5000)))),
          cost=trash(choose(YOU.ener.of(SigniClass.PRINCESS_ORCHESTRA)))))
define_card("WX26-CP1-073",  # Kagari Shirube: Casual
    action([ANY, trash(THIS)],
           put_on_field(target(YOU.trash.named("プリンセス・ジール(テイクミーハイヤー)")))),
    burst=this_turn(cannot(takes_damage(YOU, by=OPPONENT.lrigs))))
define_card("WX26-CP1-074",  # Mr. Kameo
    auto(YOUR_ATTACK_PHASE_STARTS,
         when(there_is(YOU.signi.other.of(SigniClass.PRINCESS_ORCHESTRA)),
              trash(target(OPPONENT.ener.sharing(Likeness.NO_COLOR, OPPONENTS_LRIG))))),
    burst=vanish(target(OPPONENT.signi.power(at_most=8000))))
define_card("WX26-CP1-075",  # Princess Zeal: Mind Made Up!
    enter(depending(there_is_no(YOU.hand), vanish(target(OPPONENT.signi.power(at_most=10000))),
                    otherwise=vanish(target(OPPONENT.signi.power(at_most=8000)))),
          cost=trash(choose(YOU.ener.of(SigniClass.PRINCESS_ORCHESTRA)))))
define_card("WX26-CP1-076",  # Natsu Hinoshita
    auto(YOUR_TURN_ENDS,
         through_opponents_turn(power(target(YOU.signi.other.of(SigniClass.PRINCESS_ORCHESTRA)),
                                      1000 * count(YOU.hand)))),
    song=grant(target(YOU.signi),
               auto(attacks(), power(target(OPPONENT.signi), -2000 * count(YOU.hand)))))
define_card("WX26-CP1-077",  # Kaede Sato
    auto(YOUR_TURN_ENDS, reveal(seen := top(YOU.deck)),
         when(there_is(among(seen).signi.of(SigniClass.PRINCESS_ORCHESTRA).level(at_most=2)),
              draw(1))),
    song=unless(OPPONENT, 2 * ANY, discard(2, OPPONENT)))
define_card("WX26-CP1-078",  # Saki Somoto
    song=draw(2),
    burst=may_pay(trash(choose(YOU.ener.of(SigniClass.PRINCESS_ORCHESTRA))),
                  to_bottom(target(OPPONENT.signi.power(at_most=10000)))))
define_card("WX26-CP1-079",  # Minamo Sorano: Chibi
    auto(YOUR_ATTACK_PHASE_STARTS,
         when(there_is(YOU.signi.other.of(SigniClass.PRINCESS_ORCHESTRA)), draw(1))),
    action(trash(THIS),
           put_on_field(choose(YOU.hand.named("プリンセス・リップル(テイクミーハイヤー)"),
                               up_to=1))))
define_card("WX26-CP1-080",  # Princess Ripple: Resound
    action([down(THIS), trash(choose(YOU.hand.of(SigniClass.PRINCESS_ORCHESTRA)))],
        power(target(OPPONENT.signi), -5000)))
define_card("WX26-CP1-081",  # Minamo Sorano: Casual
    action([ANY, trash(THIS)],
           put_on_field(target(YOU.trash.named("プリンセス・リップル(テイクミーハイヤー)")))),
    burst=down(target(OPPONENT.lrigs)))
define_card("WX26-CP1-082",  # Mr. Dodome
    auto(YOUR_ATTACK_PHASE_STARTS,
         grant(target(YOU.signi.other.of(SigniClass.PRINCESS_ORCHESTRA)),
               auto(attacks(), discard(1, OPPONENT)))),
    burst=[down(foe := target(OPPONENT.signi)), freeze(foe), draw(1)])
define_card("WX26-CP1-083",  # Princess Ripple: A Girl's Best Effort
    action([down(THIS), trash(choose(YOU.hand.of(SigniClass.PRINCESS_ORCHESTRA)))],
           power(target(OPPONENT.signi), -8000)))
define_card("WX26-CP1-084",  # Aiko Nezu
    auto(YOUR_ATTACK_PHASE_STARTS,
         may_pay(trash(choose(YOU.ener.of(SigniClass.PRINCESS_ORCHESTRA))),
                 grant(target(YOU.signi.other.of(SigniClass.PRINCESS_ORCHESTRA)),
                       lancer_against(ANY_CARD.power(at_most=5000))))),
    song=grant(target(YOU.signi), lancer_against(ANY_CARD.power(at_most=10000))))
define_card("WX26-CP1-085",  # Manabi Hakase
    auto(YOUR_TURN_ENDS,
        reveal(revealed := top(YOU.deck)),
        when(there_is(among(revealed).signi.of(SigniClass.PRINCESS_ORCHESTRA).level(at_most=2)),
            ener_charge(1))),
    song=swap(target(OPPONENT.signi), target(OPPONENT.ener.signi), enter=False))
define_card("WX26-CP1-086",  # Mai Tanaka
    song=[put_on_field(target(YOU.ener.signi, up_to=1)),
          through_opponents_turn(power(YOU.signi, +3000))],
    burst=may_pay(trash(choose(YOU.ener.of(SigniClass.PRINCESS_ORCHESTRA))),
                  to_ener(target(OPPONENT.signi))))
define_card("WX26-CP1-087",  # Nagase Ichijo: Chibi
    auto(YOUR_ATTACK_PHASE_STARTS,
         when(there_is(YOU.signi.other.of(SigniClass.PRINCESS_ORCHESTRA)), ener_charge(1))),
    action(trash(THIS),
           put_on_field(choose(YOU.hand.named("プリンセス・ミーティア(テイクミーハイヤー)")))))
define_card("WX26-CP1-088",  # Princess Meteor: My Sparkle
    action(trash(choose(YOU.ener.of(SigniClass.PRINCESS_ORCHESTRA))),
           grant(THIS, lancer_against(ANY_CARD.power(at_most=5000)))))
define_card("WX26-CP1-089",  # Nagase Ichijo: Casual
    action([ANY, trash(THIS)],
           put_on_field(target(YOU.trash.named("プリンセス・ミーティア(テイクミーハイヤー)")))),
    burst=[ener_charge(1), prevent_damage(by=OPPONENT.lrigs)])
define_card("WX26-CP1-090",  # Sergeant Duck & Aide
    enter(when(count(YOU.ener.of(SigniClass.PRINCESS_ORCHESTRA)) >= 4,
               to_hand(target(YOU.ener.of(SigniClass.PRINCESS_ORCHESTRA), up_to=1)))),
    burst=[ener_charge(1), prevent_damage(by=ANY_CARD.signi)])
define_card("WX26-CP1-091",  # Princess Meteor: Shooting Star, Cut Through the Dark
    action(trash(choose(YOU.ener.of(SigniClass.PRINCESS_ORCHESTRA))),
        grant(THIS, lancer_against(ALL_SIGNI.power(at_most=8000)))))
define_card("WX26-CP1-092",  # Matsuri Furano
    auto(YOUR_TURN_ENDS, ally := target(YOU.signi.other.of(SigniClass.PRINCESS_ORCHESTRA)),
         may(mill(2),
             when(there_is(THIS_WAY.of(SigniClass.PRINCESS_ORCHESTRA)),
                  through_opponents_turn(power(ally, +5000))))),
    song=to_hand(target(YOU.trash.signi.with_guard(False))))
define_card("WX26-CP1-093",  # Main Moroboshi
    enter(foe := target(OPPONENT.signi),
          when(count(YOU.trash.of(SigniClass.PRINCESS_ORCHESTRA)) >= 5, power(foe, -5000),
               otherwise=power(foe, -3000)),
          cost=trash(choose(YOU.hand.of(SigniClass.PRINCESS_ORCHESTRA)))),
    song=power(target(OPPONENT.signi, up_to=2), -5000))
define_card("WX26-CP1-094",  # Botan Kisaragi
    song=mill(7, OPPONENT),
    burst=may_pay(trash(choose(YOU.ener.of(SigniClass.PRINCESS_ORCHESTRA))),
                  power(target(OPPONENT.signi), -20000)))
define_card("WX26-CP1-095",  # Sumire Kazahana: Chibi
    auto(YOUR_ATTACK_PHASE_STARTS,
         when(there_is(YOU.signi.other.of(SigniClass.PRINCESS_ORCHESTRA)),
              power(target(OPPONENT.signi), -2000))),
    action(trash(THIS), put_on_field(choose(YOU.hand.named("花の騎士シンシア")))))
define_card("WX26-CP1-096",  # Princess Viola: Snow Flower
    enter(power(target(OPPONENT.signi), -5000),
          cost=trash(choose(YOU.ener.of(SigniClass.PRINCESS_ORCHESTRA)))))
define_card("WX26-CP1-097",  # Sumire Kazahana: Casual
    action([ANY, trash(THIS)], put_on_field(target(YOU.trash.named("花の騎士シンシア")))),
    burst=this_turn(instead(takes_damage(YOU), mill(3), when=count(YOU.deck) >= 3, once=True)))
define_card("WX26-CP1-098",  # Mr. Grimm
    auto(YOUR_ATTACK_PHASE_STARTS,
         when(there_is(YOU.signi.other.of(SigniClass.PRINCESS_ORCHESTRA)), mill_either_deck(2))),
    burst=power(target(OPPONENT.signi), -8000))
define_card("WX26-CP1-099",  # Princess Viola: The Bud Opens, the Flower Blooms
    enter(power(target(OPPONENT.signi), -8000),
          cost=trash(choose(YOU.ener.of(SigniClass.PRINCESS_ORCHESTRA)))))
define_card("WX26-CP1-100",  # Jewel Bell
    one_of(dig(5, ANY_CARD.signi.of(SigniClass.PRINCESS_ORCHESTRA)),
           to_ener(target(YOU.trash.signi.of(SigniClass.PRINCESS_ORCHESTRA).level(1), up_to=2))),
    spell_class=SigniClass.PRINCESS_ORCHESTRA,
    burst=[look_at(seen := top(YOU.deck, 3)), to_hand_or_field(choose(among(seen).signi, up_to=1)),
           to_bottom(among(seen))])
define_card("WX26-CP1-101",  # Lend Me Your Strength!
    when(count(YOU.ener.of(SigniClass.PRINCESS_ORCHESTRA)) >= 3,
         may_pay(trash(card := choose(with_song(YOU.ener))), use_song(card))),
    this_turn(cannot(you_use(ANY_CARD.named("力を貸して!")))),
    spell_class=SigniClass.PRINCESS_ORCHESTRA,
    burst=to_hand(target(YOU.trash.signi)))
