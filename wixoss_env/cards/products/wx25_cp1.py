"""Cards of WX25-CP1."""

from .. import (
    ALL_SIGNI, ANY, ANY_CARD, AN_ATTACK_PHASE, BLACK, BLUE, CANNOT_ATTACK, FREE, GREEN, LANCER,
    NOTED, OPPONENT, OPPONENTS_ATTACK_PHASE_STARTS, OPPONENTS_TURN, S_LANCER, THAT, THE_OTHER, THIS,
    THIS_WAY, TURN_ENDS, UP, WHITE, YOU, YOUR_ATTACK_PHASE_STARTS, YOUR_TURN, YOUR_TURN_ENDS, G, K,
    U, W, AbilityKind, Cause, Counter, Duration, Keyword, Rule, SigniClass, Status, Step, Vanishing,
    Zone, action, activates, all_are, among, amount_if, any_number, arrives, assassin_against,
    at_end_of_attack, at_end_of_turn, attack_cost, attacks, auto, battles, bond, cannot, caused_by,
    change_level, choose, const, count, craft, craft_under, damage, declare_number, dig, discard,
    discard_at_random, down, draw, during, ener_charge, enter, freeze, gain, gain_bond,
    gains_abilities, grant, host_of, if_you_do, in_zone, instead, is_crushed, is_targeted,
    is_vanished, lancer_against, leaves, level_of, look_at, lose_abilities, lose_abilities_of_kind,
    lowest_power, may, may_pay, mill, multiply, must, names_among, negate_attack, note, one_of,
    power, power_is_lowered, power_of, prevent_damage, printed_power_of, put_on_field, put_under,
    recollect, redirect, refreshes, remembering, reveal, rule, shadow_against, shuffled_to_bottom,
    some_of, step_starts, take, takes_damage, target, then, there_is, there_is_no, this_turn,
    through_opponents_turn, times_this_turn, to_bottom, to_ener, to_hand, to_hand_or_field, top,
    trash, turn_face_down, turn_face_up, under, unless, up, vanish, when,
)
from ..definitions import define_card

THUNDER_CHAN = define_card("WX25-CP1-TK1A",  # Rai-chan
    auto(attacks(), foe := target(OPPONENT.signi),
         when(power_of(THIS) >= 12000, power(foe, -5000), otherwise=power(foe, -3000))))
SCHOOL_LUNCH_TRUCK = define_card("WX25-CP1-TK2A",  # School Lunch Promotional Vehicle
    in_zone(Zone.UNDER, const(change_level(host_of(THIS).named("鰐渕アカリ(正月)"), 1),
        power(host_of(THIS).named("鰐渕アカリ(正月)"), 10000))),
    in_zone(Zone.UNDER, const(grant(host_of(THIS).named("鰐渕アカリ(正月)"),
        auto(YOUR_ATTACK_PHASE_STARTS, may_pay(K, power(target(OPPONENT.signi), -5000)))))))
define_card("WX25-CP1-001",  # Arius Squad, Operation Start
    look_at(seen := top(YOU.deck, 7)),
    take(chosen := choose(among(seen).of(SigniClass.BLUE_ARCHIVE), up_to=2)),
    shuffled_to_bottom(seen),
    when(count(among(chosen).now_in(Zone.HAND)) >= 2, to_hand(target(OPPONENT.signi))),
    when(recollect(4),
         grant(target(YOU.lrigs), auto(attacks(), unless(OPPONENT, 3 * ANY, damage()),
                                       per_turn=1))))
define_card("WX25-CP1-002",  # Get Set GO!
    some_of([look_at(seen := top(YOU.deck, 7)), to_hand(choose(among(seen), up_to=2)),
             shuffled_to_bottom(among(seen))],
            put_on_field(choose(YOU.hand.signi.of(SigniClass.BLUE_ARCHIVE)), enter=False),
            lose_abilities(target(OPPONENT.signi)),
            [foe := target(OPPONENT.signi),
             when(there_is(among(foe).that_are(Status.WITHOUT_ABILITIES)),
                  may_pay(trash(choose(YOU.hand.of(SigniClass.BLUE_ARCHIVE))), to_hand(foe)))],
            up_to=amount_if(recollect(4), 3, 2)))
define_card("WX25-CP1-003",  # After the Carrot Operation
    draw(3),
    then(foe := target(OPPONENT.signi), reveal(any_number(YOU.hand.of(SigniClass.BLUE_ARCHIVE))),
         power(foe, -3000 * count(THIS_WAY))),
    when(recollect(4), freeze(OPPONENT.signi),
         through_opponents_turn(
             grant(OPPONENT.signi, redirect(leaves(THIS, Zone.ENER), Zone.DECK)))))
define_card("WX25-CP1-004",  # Alabaster Calling Card
    some_of(draw(3),
            may_pay(trash(choose(YOU.hand.of(SigniClass.BLUE_ARCHIVE))),
                    down(target(OPPONENT.lrigs))),
            may_pay(trash(choose(YOU.hand.of(SigniClass.BLUE_ARCHIVE))),
                    down(target(OPPONENT.signi))),
            [foe := target(OPPONENT.signi), if_you_do(discard(4), vanish(foe))],
            up_to=amount_if(recollect(4), 3, 2)))
define_card("WX25-CP1-005",  # That day... That time...
    put_on_field(target(YOU.ener.signi.of(SigniClass.BLUE_ARCHIVE), up_to=3)),
    through_opponents_turn(
        power(YOU.signi.of(SigniClass.BLUE_ARCHIVE), +5000),
        grant(YOU.signi.of(SigniClass.BLUE_ARCHIVE),
              shadow_against(ANY_CARD.signi.level(at_least=3)))),
    when(recollect(4), grant(target(YOU.signi), S_LANCER)))
define_card("WX25-CP1-006",  # Everyone, Prepare your Ranks!
    some_of(ener_charge(3),
            put_on_field(choose(YOU.ener.signi.of(SigniClass.BLUE_ARCHIVE)), enter=False),
            prevent_damage(by=OPPONENT.lrigs),
            may_pay(trash(choose(YOU.ener.of(SigniClass.BLUE_ARCHIVE), 3)),
                    vanish(target(OPPONENT.signi.power(at_least=10000)))),
            up_to=amount_if(recollect(4), 3, 2)))
define_card("WX25-CP1-007",  # Catch in Neverland
    may(mill(3)),
    then(to_hand(target(YOU.trash.signi.of(SigniClass.BLUE_ARCHIVE), up_to=3))),
    when(recollect(4), declare_number(at_most=10), mill(NOTED, OPPONENT)))
define_card("WX25-CP1-008",  # 0068 From Opera with Love!
    some_of([mill(5), when(there_is(THIS_WAY.of(SigniClass.BLUE_ARCHIVE)), prevent_damage())],
            to_hand(choose(YOU.trash.signi)),
            this_turn(auto(attacks(THAT),
                           power(THAT, -2000 * count(YOU.trash.of(SigniClass.BLUE_ARCHIVE))),
                           once=True),
                      about=target(OPPONENT.signi)),
            at_end_of_turn(vanish(THAT), about=target(OPPONENT.signi)),
            up_to=amount_if(recollect(4), 3, 2)))
define_card("WX25-CP1-012",  # Joumae Saori [et omnia veritas]
    auto(caused_by(is_crushed(OPPONENT), YOU, Cause.ATTACK),
         at_end_of_attack(unless(OPPONENT, ANY, damage())), grouped=True),
    action(FREE, to_hand(target(OPPONENT.signi.level(at_most=2))), per_game=True),
    bond(action(FREE, dig(5, YOU.deck.signi, up_to=2, found=put_on_field), per_game=True)))
define_card("WX25-CP1-016",  # Tsukiyuki Miyako [Self-Propelled Flash Drone]
    auto(caused_by(arrives(YOU.trash, Zone.HAND), ANY_CARD.signi | ANY_CARD.spells, Cause.COST,
                   Cause.EFFECT, Cause.LIFE_BURST),
         draw(1), per_turn=1),
    action(FREE, freeze(target(OPPONENT.lrigs)),
           during(Duration.OPPONENTS_NEXT_TURN, cannot(activates(OPPONENT.lrigs))), per_game=True),
    bond(action(FREE, draw(2), per_game=True)))
define_card("WX25-CP1-020",  # Kadenokouji Yukari [Boldness of Youth]
    auto(YOUR_ATTACK_PHASE_STARTS,
         when(there_is_no(YOU.ener), ener_charge(2), otherwise=ener_charge(1))),
    action(trash(YOU.ener), note(count(THIS_WAY)), when(NOTED >= 3, to_ener(top(OPPONENT.life))),
           when(NOTED >= 7, to_ener(top(OPPONENT.life))), per_game=True),
    bond(action(FREE, ener_charge(2), per_game=True)))
define_card("WX25-CP1-024",  # Sunohara Shun [Where are the troublesome children?]
    auto(attacks(),
         unless(OPPONENT, mill(7, OPPONENT),
                during(Duration.THIS_ATTACK, const(rule(OPPONENT, Rule.CANNOT_GUARD))))),
    action(FREE, to_ener(target(YOU.trash.with_guard(False), up_to=3)), per_game=True),
    bond(action(FREE, to_hand(target(YOU.trash.signi.with_guard(False))), per_game=True)))
define_card("WX25-CP1-025",  # Summer Sky's Wishlist
    look_at(seen := top(YOU.deck, 5)),
    take(chosen := choose(among(seen).of(SigniClass.BLUE_ARCHIVE), up_to=2)),
    to_bottom(seen),
    when(there_is(among(chosen).now_in(Zone.HAND).of(WHITE)),
         to_hand(target(OPPONENT.signi.power(at_most=10000)))))
define_card("WX25-CP1-026",  # In Search of Hidden Herritage
    one_of(grant(target(OPPONENT.lrigs_or_signi), CANNOT_ATTACK),
           may_pay(trash(choose(YOU.ener.of(SigniClass.BLUE_ARCHIVE), 2)),
                   grant(target(OPPONENT.lrigs_or_signi, up_to=2), CANNOT_ATTACK))))
define_card("WX25-CP1-027",  # Hacking
    look_at(seen := top(YOU.deck, 5)),
    take(taken := choose(among(seen).of(SigniClass.BLUE_ARCHIVE), up_to=2)), to_bottom(seen),
    when(there_is(among(taken).now_in(Zone.HAND).of(BLUE)),
         unless(OPPONENT, discard(2, OPPONENT),
                vanish(target(OPPONENT.signi.power(at_most=12000))))))
define_card("WX25-CP1-028",  # Operation Preparations
    one_of(down(target(OPPONENT.lrigs_or_signi)),
           may_pay(trash(choose(YOU.ener.of(SigniClass.BLUE_ARCHIVE), 2)),
                   down(target(OPPONENT.lrigs_or_signi, up_to=2)))))
define_card("WX25-CP1-029",  # Hot Springs Resort No. 227 Daily Logs!
    look_at(seen := top(YOU.deck, 5)),
    take(chosen := choose(among(seen).of(SigniClass.BLUE_ARCHIVE), up_to=2)),
    to_bottom(seen),
    when(there_is(among(chosen).now_in(Zone.HAND).of(GREEN)),
         put_on_field(choose(YOU.hand.of(SigniClass.BLUE_ARCHIVE).level(at_most=2), up_to=1)),
         power(THIS_WAY, +3000), grant(THIS_WAY, LANCER)))
define_card("WX25-CP1-030",  # Business Trip! Momoyodou Beach Shack Franchise Plan
    one_of(this_turn(auto(attacks(THAT), negate_attack(), once=True),
                     about=target(OPPONENT.lrigs_or_signi)),
           may_pay(trash(choose(YOU.ener.of(SigniClass.BLUE_ARCHIVE), 2)),
                   this_turn(auto(attacks(THAT), negate_attack(), once=True),
                             about=target(OPPONENT.lrigs_or_signi, up_to=2)))))
define_card("WX25-CP1-031",  # News Year's Aperitif
    look_at(seen := top(YOU.deck, 5)),
    take(chosen := choose(among(seen).of(SigniClass.BLUE_ARCHIVE), up_to=2)),
    to_bottom(seen),
    when(there_is(among(chosen).now_in(Zone.HAND).of(BLACK)),
         power(target(OPPONENT.signi), -10000)))
define_card("WX25-CP1-032",  # The Ultra Invincible Iron Tank "Toramaru" Descends!
    one_of(grant(target(OPPONENT.signi), auto(attacks(), power(THIS, -20000))),
           may_pay(trash(choose(YOU.ener.of(SigniClass.BLUE_ARCHIVE), 2)),
                   grant(target(OPPONENT.signi, up_to=2), auto(attacks(), power(THIS, -20000))))))
define_card("WX25-CP1-033",  # Someday Towards the End
    dig(4, YOU.deck.of(SigniClass.BLUE_ARCHIVE), up_to=2),
    gain(Counter.LIMIT_UPPERS))
define_card("WX25-CP1-034",  # A Place For the Two of Us to Return
    gain_bond(), gain(Counter.LIMIT_UPPERS))
define_card("WX25-CP1-035",  # The Beginning of the Story
    dig(4, YOU.deck.of(SigniClass.BLUE_ARCHIVE), up_to=2),
    gain_bond())
define_card("WX25-CP1-036",  # Sanctum Tower Collapse
    when(there_is(YOU.signi.of(SigniClass.BLUE_ARCHIVE)),
         grant(target(OPPONENT.lrigs_or_signi), CANNOT_ATTACK)))
define_card("WX25-CP1-037",  # Sanctum of Delusion Strategy Meeting
    look_at(seen := top(YOU.deck, 4)),
    put_on_field(choose(among(seen).signi.of(SigniClass.BLUE_ARCHIVE), up_to=1), enter=False),
    to_bottom(seen))
define_card("WX25-CP1-038",  # Shirasu Azusa (Swimsuit)
    auto(YOUR_ATTACK_PHASE_STARTS,
         when(there_is(YOU.signi) & all_are(YOU.signi, SigniClass.BLUE_ARCHIVE),
              victim := target(OPPONENT.signi), to_hand(among(victim).power(at_most=5000)),
              at_end_of_turn(trash(THAT), about=victim))),
    action(down(THIS), reveal(seen := top(YOU.deck)),
           when(there_is(among(seen).of(SigniClass.BLUE_ARCHIVE)), draw(1))),
    bond(enter(lose_abilities_of_kind(OPPONENT.signi, AbilityKind.CONST))))
define_card("WX25-CP1-039",  # Hakari Atsuko
    instead(caused_by(leaves(YOU.signi.of(SigniClass.BLUE_ARCHIVE).that_are(UP)), OPPONENT),
            down(THAT), cost=W, optional=True),
    auto(YOUR_TURN_ENDS, up(YOU.signi.of(SigniClass.BLUE_ARCHIVE))),
    bond(const(power(YOU.signi, +3000), when=OPPONENTS_TURN)),
    burst=trash(target(OPPONENT.signi.that_are(UP))))
define_card("WX25-CP1-040",  # Hanekawa Hasumi (Sportswear)
    Keyword.SHOOT,
    action(trash(paid := choose(YOU.ener.of(SigniClass.BLUE_ARCHIVE), up_to=3)),
           to_hand(target(OPPONENT.signi.level(count(among(paid).now_in(Zone.TRASH))))),
           per_turn=1),
    bond(auto(is_vanished(ALL_SIGNI, Vanishing.IN_BATTLE, by=THIS), ener_charge(1))))
define_card("WX25-CP1-041",  # Tendou Aris (Maid)
    auto(YOUR_ATTACK_PHASE_STARTS,
         may_pay([trash(choose(YOU.hand.of(SigniClass.BLUE_ARCHIVE), 2)), U],
                 to_bottom(target(OPPONENT.signi)))),
    bond(auto(YOUR_ATTACK_PHASE_STARTS,
              when(names_among(YOU.signi.of(SigniClass.BLUE_ARCHIVE)) >= 3, draw(1)))),
    burst=one_of(down(target(OPPONENT.signi, up_to=2)), draw(1)))
define_card("WX25-CP1-042",  # Ogata Kanna
    auto(YOUR_ATTACK_PHASE_STARTS,
         when(there_is_no(YOU.signi.not_of(SigniClass.BLUE_ARCHIVE)), discard(1, OPPONENT))),
    auto(step_starts(YOU, Step.LRIG_ATTACK),
         discard(times_this_turn(
             is_crushed(OPPONENT, by=YOU.cards.signi.of(BLUE, SigniClass.BLUE_ARCHIVE))), OPPONENT),
         per_turn=1),
    bond(enter(power(target(OPPONENT.signi), -5000),
               cost=trash(choose(YOU.hand.of(SigniClass.BLUE_ARCHIVE))))))
define_card("WX25-CP1-043",  # Hayase Yuuka (Sportswear)
    auto(YOUR_TURN_ENDS,
         through_opponents_turn(
             power(YOU.signi.of(SigniClass.BLUE_ARCHIVE), 1000 * count(YOU.hand)))),
    action(discard(1), dig(4, YOU.deck.signi.of(SigniClass.BLUE_ARCHIVE), up_to=2,
        found=put_on_field),
           per_turn=1),
    bond(auto(YOUR_TURN_ENDS, draw(1))))
define_card("WX25-CP1-044",  # Kiryuu Kikyou
    auto(YOUR_ATTACK_PHASE_STARTS,
         when(there_is(YOU.signi) & all_are(YOU.signi, SigniClass.BLUE_ARCHIVE), ener_charge(1))),
    auto(YOUR_ATTACK_PHASE_STARTS,
         power(ally := target(YOU.signi.other.of(GREEN, SigniClass.BLUE_ARCHIVE)), +5000),
         grant(ally, cannot(caused_by(gains_abilities(), OPPONENT)))),
    bond(action(down(THIS), ener_charge(1))),
    burst=vanish(target(OPPONENT.signi.power(at_least=7000))))
define_card("WX25-CP1-045",  # Renkawa Cherino
    auto(YOUR_ATTACK_PHASE_STARTS, foe := target(OPPONENT.signi),
         may_pay(trash(choose(YOU.ener.of(SigniClass.BLUE_ARCHIVE), level_of(foe))), vanish(foe))),
    auto(YOUR_TURN_ENDS, ener_charge(1)),
    bond(auto(YOUR_ATTACK_PHASE_STARTS,
              when(names_among(YOU.signi.of(SigniClass.BLUE_ARCHIVE)) >= 3, ener_charge(1)))))
define_card("WX25-CP1-046",  # Fuwa Renge
    auto(arrives(YOU.ener), power(THIS, +5000), when=YOUR_TURN, per_turn=1),
    auto(attacks(),
         when(there_is_no(YOU.signi.not_of(SigniClass.BLUE_ARCHIVE)),
              may_pay(G + ANY, when(power_of(THIS) >= 15000, grant(THIS, S_LANCER),
                                    otherwise=grant(THIS, LANCER))))),
    bond(const(grant(THIS, shadow_against(ANY_CARD.level(at_least=3))))))
define_card("WX25-CP1-047",  # Rikuhachima Aru (Dress)
    auto(attacks(YOU.signi.of(SigniClass.BLUE_ARCHIVE).other),
         to_bottom(target(YOU.trash.signi.of(BLACK, SigniClass.BLUE_ARCHIVE), up_to=3)),
         mill(2 * count(THIS_WAY), OPPONENT), per_turn=1),
    bond(auto(refreshes(OPPONENT), ener_charge(1))),
    burst=one_of(power(target(OPPONENT.signi.that_are(UP)), -15000), draw(1)))
define_card("WX25-CP1-048",  # Sorasaki Hina (Dress)
    action([K, down(THIS)],
           grant(THIS,
                 auto(YOUR_ATTACK_PHASE_STARTS,
                      when(there_is_no(YOU.signi.not_of(SigniClass.BLUE_ARCHIVE)),
                           power(target(OPPONENT.signi), -15000))))),
    bond(auto(YOUR_ATTACK_PHASE_STARTS, up(THIS))))
define_card("WX25-CP1-049",  # Hanuma Makoto
    auto(YOUR_ATTACK_PHASE_STARTS,
         may_pay(trash(choose(YOU.ener.of(SigniClass.BLUE_ARCHIVE), 2)),
                 power(ALL_SIGNI, -1000 * count(ALL_SIGNI)))),
    action(mill(3), power(YOU.signi.other.of(SigniClass.BLUE_ARCHIVE), +3000), per_turn=1),
    bond(enter(to_hand(target(YOU.trash.signi.of(BLACK).level(at_most=2))), cost=K)))
define_card("WX25-CP1-050",  # Kurimura Airi
    auto(attacks(),
         when(there_is(YOU.signi.other.of(SigniClass.BLUE_ARCHIVE)),
              during(Duration.OPPONENTS_NEXT_TURN,
                     attack_cost(OPPONENT.signi.that_are(Status.IN_THE_CENTER_LANE), ANY)))),
    bond(const(grant(THIS, shadow_against(ANY_CARD.lrigs_or_signi.level(at_most=2))),
               when=OPPONENTS_TURN)))
define_card("WX25-CP1-051",  # Endou Shimiko
    auto(YOUR_TURN_ENDS,
         through_opponents_turn(grant(
             target((allies := YOU.signi.other.of(SigniClass.BLUE_ARCHIVE))
                    .power(at_most=lowest_power(allies))),
             shadow_against(ANY_CARD.lrigs_or_signi.level(at_most=2))))),
    bond(const(grant(THIS, shadow_against(ANY_CARD.lrigs_or_signi.level(at_most=2))),
               when=OPPONENTS_TURN)))
define_card("WX25-CP1-052",  # Wakaba Hinata
    auto(YOUR_ATTACK_PHASE_STARTS,
         may_pay(trash(choose(YOU.hand.of(SigniClass.BLUE_ARCHIVE))),
                 to_hand(target(OPPONENT.signi.power(at_most=3000))))),
    bond(const(grant(THIS, shadow_against(ANY_CARD.lrigs_or_signi.level(at_most=2))),
               when=OPPONENTS_TURN)))
define_card("WX25-CP1-053",  # Tsuchinaga Hiyori
    enter(when(there_is(YOU.signi.other.of(SigniClass.BLUE_ARCHIVE)),
               lose_abilities(target(OPPONENT.signi)))),
    bond(const(power(THIS, +4000))),
    burst=one_of(lose_abilities(OPPONENT.signi), draw(2)))
define_card("WX25-CP1-054",  # Ibaragi Yoshimi
    auto(YOUR_TURN_ENDS, reveal(seen := top(YOU.deck)),
         when(there_is(among(seen).of(SigniClass.BLUE_ARCHIVE)), trash(target(OPPONENT.signi)))),
    bond(enter(to_hand(target(YOU.trash.signi.with_guard())),
               cost=trash(choose(YOU.hand.of(SigniClass.BLUE_ARCHIVE), 2)))),
    burst=dig(3, YOU.deck.signi, found=to_hand_or_field))
define_card("WX25-CP1-055",  # Nakamasa Ichika
    auto(YOUR_ATTACK_PHASE_STARTS,
         when(there_is(YOU.signi.other.of(SigniClass.BLUE_ARCHIVE)),
              may_pay(W, to_hand(target(OPPONENT.signi.level(1)))))),
    bond(enter(to_hand(target(YOU.trash.signi.with_guard())),
               cost=trash(choose(YOU.hand.of(SigniClass.BLUE_ARCHIVE), 2)))))
define_card("WX25-CP1-056",  # Shimoe Koharu (Swimsuit)
    auto(YOUR_TURN_ENDS,
         when(there_is(YOU.signi.other.of(SigniClass.BLUE_ARCHIVE)),
              trash(target(OPPONENT.signi.level(3) | OPPONENT.signi.of(WHITE))))),
    bond(const(power(THIS, +4000))),
    burst=[grant(target(OPPONENT.signi), CANNOT_ATTACK), draw(1)])
define_card("WX25-CP1-057",  # Yotori Natsu
    auto(YOUR_ATTACK_PHASE_STARTS,
         grant(target(YOU.signi.other.of(SigniClass.BLUE_ARCHIVE)), Keyword.SHOOT)),
    bond(enter(to_hand(target(YOU.trash.signi.with_guard())),
               cost=trash(choose(YOU.hand.of(SigniClass.BLUE_ARCHIVE), 2)))))
define_card("WX25-CP1-058",  # Asagao Hanae
    auto(YOUR_TURN_ENDS,
         may_pay(trash(choose(YOU.ener.of(SigniClass.BLUE_ARCHIVE), 2)),
                 to_hand(target(YOU.trash.signi.with_guard())))),
    bond(const(power(THIS, +4000))),
    burst=grant(target(OPPONENT.lrigs), CANNOT_ATTACK))
define_card("WX25-CP1-059",  # Imashino Misaki
    action([W, down(THIS), trash(choose(YOU.hand.of(SigniClass.BLUE_ARCHIVE)))],
           to_hand(target(OPPONENT.signi.power(at_most=10000)))),
    bond(const(power(THIS, +4000))))
define_card("WX25-CP1-060",  # Usawa Reisa
    must(is_targeted(THIS), when=OPPONENTS_TURN),
    auto(is_targeted(THIS),
         when(there_is(YOU.signi.of(SigniClass.BLUE_ARCHIVE).other), turn_face_down(THIS),
              turn_face_up(THIS_WAY.now_in(Zone.FACE_DOWN)),
              lose_abilities_of_kind(THIS_WAY.now_in(Zone.FIELD), AbilityKind.AUTO)),
         when=OPPONENTS_TURN),
    bond(const(power(THIS, +5000), when=OPPONENTS_TURN)),
    burst=to_hand(target(OPPONENT.signi.power(at_most=10000))))
define_card("WX25-CP1-061",  # Izumimoto Eimi
    auto(YOUR_TURN_ENDS, reveal(choose(YOU.hand.of(SigniClass.BLUE_ARCHIVE), up_to=3)),
         through_opponents_turn(power(THIS, 2000 * count(THIS_WAY)))),
    bond(const(power(THIS, +4000))),
    burst=[down(foe := target(OPPONENT.signi)), freeze(foe), draw(1)])
define_card("WX25-CP1-062",  # Toyomi Kotori
    auto(YOUR_TURN_ENDS,
         may_pay(discard(1),
                 through_opponents_turn(power(YOU.signi.of(SigniClass.BLUE_ARCHIVE), +4000)))),
    bond(auto(YOUR_ATTACK_PHASE_STARTS, may_pay(down(THIS), draw(1)))))
define_card("WX25-CP1-063",  # Omagari Hare
    auto(attacks(),
         when(there_is(YOU.signi.other.of(SigniClass.BLUE_ARCHIVE)), discard(1, OPPONENT))),
    bond(auto(YOUR_ATTACK_PHASE_STARTS, may_pay(discard(1), discard_at_random()))))
define_card("WX25-CP1-064",  # Nemugaki Fubuki
    action(down(THIS), through_opponents_turn(
        power(THIS, +4000),
        grant(THIS, auto(TURN_ENDS, reveal(seen := top(YOU.deck)),
                         when(there_is(among(seen).of(SigniClass.BLUE_ARCHIVE)),
                              discard(1, OPPONENT)),
                         when=OPPONENTS_TURN)))),
    bond(const(power(THIS, +4000))),
    burst=this_turn(auto(attacks(THAT), unless(OPPONENT, discard(3, OPPONENT), negate_attack())),
                    about=target(OPPONENT.lrigs_or_signi)))
define_card("WX25-CP1-065",  # Kazekura Moe
    auto(YOUR_ATTACK_PHASE_STARTS,
         may_pay(trash(choose(YOU.hand.of(SigniClass.BLUE_ARCHIVE))),
                 power(foe := target(OPPONENT.signi), -2000),
                 this_turn(auto(is_crushed(OPPONENT), power(THAT, -2000)), about=foe))),
    bond(auto(YOUR_ATTACK_PHASE_STARTS, may_pay(discard(1), discard_at_random()))))
define_card("WX25-CP1-066",  # Shiraishi Utaha
    action(trash(choose(YOU.hand.of(SigniClass.BLUE_ARCHIVE))),
           when(there_is_no(YOU.signi.named("雷ちゃん")), craft(THUNDER_CHAN))),
    action(trash(THIS), through_opponents_turn(power(target(YOU.signi.named("雷ちゃん")), +4000))),
    bond(auto(YOUR_ATTACK_PHASE_STARTS, may_pay(down(THIS), draw(1)))),
    burst=down(target(OPPONENT.lrigs)))
define_card("WX25-CP1-067",  # Nakatsukasa Kirino
    auto(OPPONENTS_ATTACK_PHASE_STARTS,
         may_pay(trash(choose(YOU.hand.of(SigniClass.BLUE_ARCHIVE))),
                 grant(OPPONENT.signi, auto(attacks(), discard(1))))),
    bond(const(power(THIS, +4000))))
define_card("WX25-CP1-068",  # Sorai Saki
    enter(power(target(OPPONENT.signi), -8000),
          cost=[U, trash(choose(YOU.hand.of(SigniClass.BLUE_ARCHIVE)))]),
    bond(auto(YOUR_ATTACK_PHASE_STARTS, may_pay(discard(1), discard_at_random()))),
    burst=[draw(3), discard(1)])
define_card("WX25-CP1-069",  # Konuri Maki
    auto(YOUR_ATTACK_PHASE_STARTS,
         may_pay(discard(1),
                 this_turn(auto(is_crushed(OPPONENT,
                                           by=YOU.signi.of(BLUE, SigniClass.BLUE_ARCHIVE)),
                                discard(1, OPPONENT))))),
    bond(const(power(THIS, +4000))))
define_card("WX25-CP1-070",  # Kasumizawa Miyu
    enter(this_turn(multiply(caused_by(power_is_lowered(THAT), YOU), 2),
                    about=target(OPPONENT.signi)),
          cost=trash(choose(YOU.hand.of(SigniClass.BLUE_ARCHIVE)))),
    bond(auto(YOUR_ATTACK_PHASE_STARTS, may_pay(down(THIS), draw(1)))))
define_card("WX25-CP1-071",  # Otohana Sumire
    auto(attacks(),
         when(there_is_no(YOU.signi.not_of(SigniClass.BLUE_ARCHIVE)), discard_at_random())),
    bond(const(power(THIS, +5000), when=OPPONENTS_TURN)),
    burst=to_bottom(target(OPPONENT.signi.that_are(UP))))
define_card("WX25-CP1-072",  # Kawawa Shizuko (Swimsuit)
    auto(YOUR_TURN_ENDS,
         through_opponents_turn(power(YOU.signi.of(SigniClass.BLUE_ARCHIVE), +2000))),
    bond(const(grant(THIS, shadow_against(ANY_CARD.power(at_most=8000))))),
    burst=[ener_charge(1),
           then(to_hand_or_field(target(YOU.ener.signi.of(SigniClass.BLUE_ARCHIVE), up_to=1)))])
define_card("WX25-CP1-073",  # Kasuga Tsubaki (Guide)
    enter(through_opponents_turn(
        power(target(YOU.signi.other.of(SigniClass.BLUE_ARCHIVE)), +3000))),
    bond(const(power(THIS, +4000))),
    burst=[ener_charge(1), prevent_damage(by=OPPONENT.lrigs)])
define_card("WX25-CP1-074",  # Sashiro Tomoe
    enter(power(ally := target(YOU.signi.other.of(SigniClass.BLUE_ARCHIVE), up_to=1), +3000),
          grant(ally, cannot(takes_damage(OPPONENT, by=THIS)), auto(attacks(), ener_charge(1)))),
    bond(const(grant(THIS, shadow_against(ANY_CARD.power(at_most=8000))))))
define_card("WX25-CP1-075",  # Himeki Meru
    auto(YOUR_ATTACK_PHASE_STARTS,
         when(there_is(YOU.signi.of(SigniClass.BLUE_ARCHIVE).other),
              grant(target(OPPONENT.signi), auto(battles(THIS, ALL_SIGNI) | is_crushed(YOU),
                                                 power(THIS, -2000), per_turn=1)))),
    bond(auto(is_crushed(OPPONENT, by=THIS), ener_charge(1), per_turn=1)))
define_card("WX25-CP1-076",  # Akiizumi Momiji
    enter(grant(THIS, lancer_against(ALL_SIGNI.power(at_most=5000))),
        cost=trash(choose(YOU.ener.of(SigniClass.BLUE_ARCHIVE)))),
    bond(const(power(THIS, 4000))))
define_card("WX25-CP1-077",  # Mayoi Shigure
    auto(is_vanished(ALL_SIGNI, Vanishing.IN_BATTLE, by=THIS),
         when(there_is(YOU.signi.other.of(SigniClass.BLUE_ARCHIVE)),
              vanish(target(OPPONENT.signi.power(at_most=3000))))),
    bond(const(power(THIS, +4000))),
    burst=[ener_charge(1), prevent_damage(by=ANY_CARD.signi)])
define_card("WX25-CP1-078",  # Amani Nodoka
    auto(YOUR_ATTACK_PHASE_STARTS,
         power(ally := target(YOU.signi.other.of(GREEN, SigniClass.BLUE_ARCHIVE)), +3000),
         grant(ally, shadow_against(ANY_CARD.level(at_least=3)))),
    bond(const(grant(THIS, shadow_against(ANY_CARD.power(at_most=8000))))),
    burst=[ener_charge(2), then(to_hand(target(YOU.ener.signi, up_to=1)))])
define_card("WX25-CP1-079",  # Ikekura Marina
    auto(YOUR_ATTACK_PHASE_STARTS,
         when(there_is(YOU.signi.other.of(SigniClass.BLUE_ARCHIVE)),
              may_pay(G, grant(THIS, lancer_against(OPPONENT.signi.power(at_most=8000)),
                               cannot(is_vanished(), when=power_of(THIS) <= 1000))))),
    bond(auto(is_crushed(OPPONENT, by=THIS), ener_charge(1), per_turn=1)))
define_card("WX25-CP1-080",  # Yasumori Minori
    auto(YOUR_ATTACK_PHASE_STARTS, trash(choose(YOU.ener.of(SigniClass.BLUE_ARCHIVE), up_to=4)),
         then(vanish(target(OPPONENT.signi.power(at_most=4000 * count(THIS_WAY)))))),
    bond(auto(is_crushed(OPPONENT, by=THIS), ener_charge(1), per_turn=1)))
define_card("WX25-CP1-081",  # Kosaka Wakamo (Swimsuit)
    auto(YOUR_ATTACK_PHASE_STARTS,
         may_pay(trash(choose(YOU.ener.of(SigniClass.BLUE_ARCHIVE), 2)),
                 grant(THIS, lancer_against(OPPONENT.signi.power(at_most=10000)),
                       auto(battles(THIS, ALL_SIGNI), lose_abilities(THE_OTHER))))),
    bond(const(power(THIS, +4000))))
define_card("WX25-CP1-082",  # Satohama Umika
    auto(YOUR_ATTACK_PHASE_STARTS,
         may_pay(down(choose(YOU.signi.other.of(SigniClass.BLUE_ARCHIVE).that_are(UP))),
                 vanish(target(OPPONENT.signi.power(at_most=power_of(THIS) // 2))))),
    action(ANY, power(THIS, +5000)),
    bond(const(power(THIS, +5000), when=AN_ATTACK_PHASE)),
    burst=[draw(1), ener_charge(2)])
define_card("WX25-CP1-083",  # Wanibuchi Akari (New Year's)
    action(trash(choose(YOU.hand.of(SigniClass.BLUE_ARCHIVE))),
        when(there_is_no(under(THIS).named("給食推進車両")),
             craft_under(THIS, SCHOOL_LUNCH_TRUCK))),
    bond(const(power(THIS, 4000))),
    burst=may_pay(ANY, power(target(OPPONENT.signi), -12000)))
define_card("WX25-CP1-084",  # Kinugawa Kasumi
    enter(lose_abilities(foe := target(OPPONENT.signi.level(at_most=2))), power(foe, -3000),
          cost=trash(choose(YOU.hand.of(SigniClass.BLUE_ARCHIVE)))),
    bond(auto(YOUR_ATTACK_PHASE_STARTS, power(target(OPPONENT.signi), -2000))))
define_card("WX25-CP1-085",  # Yakushi Saya
    auto(YOUR_ATTACK_PHASE_STARTS,
         remembering(target(OPPONENT.signi), Duration.THIS_TURN,
                     auto(attacks(YOU.signi.of(BLACK, SigniClass.BLUE_ARCHIVE)),
                          power(THE_OTHER, -1000)))),
    bond(auto(YOUR_ATTACK_PHASE_STARTS, power(target(OPPONENT.signi), -2000))))
define_card("WX25-CP1-086",  # Shimokura Megu
    auto(YOUR_ATTACK_PHASE_STARTS,
         when(there_is(YOU.signi.other.of(SigniClass.BLUE_ARCHIVE)), mill(2, OPPONENT))),
    bond(auto(YOUR_ATTACK_PHASE_STARTS, mill(2, OPPONENT))),
    burst=to_hand(target(YOU.trash.signi)))
define_card("WX25-CP1-087",  # Akeshiro Rumi
    auto(YOUR_TURN_ENDS, allies := target(YOU.signi.other.of(SigniClass.BLUE_ARCHIVE), up_to=2),
         may_pay(mill(count(allies)), through_opponents_turn(power(allies, +3000)))),
    bond(const(power(THIS, +4000))))
define_card("WX25-CP1-088",  # Amau Ako (Dress)
    auto(YOUR_ATTACK_PHASE_STARTS,
         grant(ally := target(YOU.signi.other.of(SigniClass.BLUE_ARCHIVE)),
               auto(attacks(), mill(3, OPPONENT))),
         when(there_is(among(ally).level(3).of(BLACK)), up(ally))),
    bond(const(power(THIS, +4000))),
    burst=power(target(OPPONENT.signi), -8000))
define_card("WX25-CP1-089",  # Tanga Ibuki
    enter(remembering(target(YOU.signi.other.of(SigniClass.BLUE_ARCHIVE)), Duration.THIS_TURN,
                      multiply(caused_by(power_is_lowered(OPPONENT.signi), THE_OTHER), 2)),
          cost=trash(choose(YOU.hand.of(SigniClass.BLUE_ARCHIVE), 2))),
    bond(const(power(THIS, +4000))),
    burst=to_hand_or_field(target(YOU.trash.signi.of(SigniClass.BLUE_ARCHIVE))))
define_card("WX25-CP1-090",  # Onikata Kayoko (Dress)
    enter(when(there_is(YOU.signi.other.of(SigniClass.BLUE_ARCHIVE)),
               grant(THIS, assassin_against(OPPONENT.signi.power(at_most=5000)))), cost=K),
    bond(auto(YOUR_ATTACK_PHASE_STARTS, power(target(OPPONENT.signi), -2000))))
define_card("WX25-CP1-091",  # Sunohara Kokona
    auto(attacks(YOU.signi.of(SigniClass.BLUE_ARCHIVE)), through_opponents_turn(power(THAT, +2000)),
         put_under(THIS, target(YOU.trash, up_to=1))),
    auto(YOUR_TURN_ENDS,
         may_pay(trash(choose(under(THIS).of(SigniClass.BLUE_ARCHIVE), 3)), ener_charge(1))),
    bond(auto(YOUR_ATTACK_PHASE_STARTS, mill(2, OPPONENT))))
define_card("WX25-CP1-092",  # Kurodate Haruna (New Year's)
    auto(YOUR_ATTACK_PHASE_STARTS, foes := target(OPPONENT.signi, up_to=3),
         may_pay(trash(choose(YOU.ener.of(SigniClass.BLUE_ARCHIVE), count(foes))),
                 power(foes, -3000))),
    bond(auto(YOUR_ATTACK_PHASE_STARTS, mill(2, OPPONENT))))
define_card("WX25-CP1-093",  # Konoe Mina
    enter(through_opponents_turn(lose_abilities(foe := target(OPPONENT.signi)), power(foe, -5000)),
          cost=trash(choose(YOU.ener.of(SigniClass.BLUE_ARCHIVE)))),
    bond(auto(attacks(),
              power(target(OPPONENT.signi.where(
                  lambda card: power_of(card) < printed_power_of(card))), -3000))),
    burst=vanish(target(OPPONENT.signi.level(at_most=2))))
