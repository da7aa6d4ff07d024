"""Cards of WXDi-CP02."""

from .. import (
    ALL_SIGNI, ANY, ANY_CARD, ASSASSIN, BLACK, BLUE, CANNOT_ATTACK, COLORLESS, FREE, GREEN, LANCER,
    OPPONENT, OPPONENTS_TURN, S_LANCER, THAT, THE_OTHER, THIS, THIS_WAY, TURN_ENDS, UP, WHITE, YOU,
    YOUR_ATTACK_PHASE_STARTS, YOUR_TURN, YOUR_TURN_ENDS, G, K, U, W, Cause, Counter, Group,
    Likeness, SigniClass, Step, Vanishing, Zone, action, all_are, among, any_number, arrange,
    arrives, at_end_of_turn, attack_phase_ends, attacks, attracts_attacks, auto, bond, both,
    caused_by, choose, const, count, craft, craft_under, crush, dig, discard, discard_at_random,
    down, draw, dream_team, ener_charge, enter, exclude, facing, freeze, gain, gain_bond,
    gain_guard, grant, happened_this_turn, host_of, in_zone, instead, is_crushed, is_vanished,
    it_is, last_power_of, leaves, level_of, levels_among, look_at, lose_abilities, lowest_power,
    may, may_pay, mill, move_to_empty_lane, multiply, negate_attack, one_of, power,
    power_is_lowered, power_of, prevent_damage, put_on_field, put_under, redirect, repeat, reveal,
    shadow_against, shuffle, shuffled_to_bottom, step_starts, take, target, then, there_is,
    there_is_no, this_turn, through_opponents_turn, times_this_turn, to_bottom, to_check_zone,
    to_deck, to_ener, to_hand, to_hand_or_field, to_life, to_lrig_trash, top, trash, turn_ends,
    under, unless, up, vanish, when, your,
)
from ..definitions import define_card

PERORO_DOLL = define_card("WXDi-CP02-TK01A",  # Peroro plush
    attracts_attacks(OPPONENT.signi),
    instead(caused_by(leaves(THIS.that_are(UP)), OPPONENT, Cause.ATTACK, Cause.EFFECT,
                      Cause.LIFE_BURST), cost=down(THIS), optional=True),
    auto(turn_ends(OPPONENT), exclude(THIS)))
RAIN_CLOUD = define_card("WXDi-CP02-TK02A",  # Water Cloud
    const(grant(THIS, LANCER)),
    auto(is_vanished(ALL_SIGNI, Vanishing.IN_BATTLE, by=THIS),
         vanish(target(OPPONENT.signi.power(at_most=10000)))),
    auto(TURN_ENDS, exclude(THIS), when=OPPONENTS_TURN))
TORAMARU = define_card("WXDi-CP02-TK03A",  # Toramaru
    in_zone(Zone.UNDER, const(power(host_of(THIS).named("棗イロハ"), +5000))),
    in_zone(Zone.UNDER,
            const(grant(host_of(THIS).named("棗イロハ"),
                        auto(YOUR_ATTACK_PHASE_STARTS,
                             power(target(OPPONENT.signi, up_to=2), -3000))))))
CRUSADER = define_card("WXDi-CP02-TK03B",  # Crusadie
    auto(YOUR_ATTACK_PHASE_STARTS, trash(target(OPPONENT.signi))),
    auto(attacks(), trash(target(OPPONENT.signi))),
    auto(TURN_ENDS, exclude(THIS), when=OPPONENTS_TURN))
define_card("WXDi-CP02-001",  # Tea Party
    dig(5, YOU.deck, found=to_hand),
    gain(Counter.SIGNI_BARRIERS),
    may_pay(to_lrig_trash(choose(YOU.lrigs.now_in(Zone.UNDER), 4)), gain_bond()),
    team=dream_team(there_is(YOU.lrigs.of(WHITE))),
    when=there_is(YOU.cards.now_in(Zone.EXCLUDED).named("連邦生徒会", "クロノス報道部")))
define_card("WXDi-CP02-002",  # Seminar
    freeze(target(OPPONENT.lrigs)),
    draw(4),
    may_pay(to_lrig_trash(choose(YOU.lrigs.now_in(Zone.UNDER), 4)), gain_bond()),
    team=dream_team(there_is(YOU.lrigs.of(BLUE))),
    when=there_is(YOU.cards.now_in(Zone.EXCLUDED).named("連邦生徒会", "クロノス報道部")))
define_card("WXDi-CP02-003",  # Masked Swimsuit Gang
    to_deck(YOU.trash), shuffle(),
    look_at(seen := top(YOU.deck, 5)),
    to_hand(any_number(among(seen))),
    to_ener(seen),
    may_pay(to_lrig_trash(choose(YOU.lrigs.now_in(Zone.UNDER), 4)), gain_bond()),
    team=dream_team(there_is(YOU.lrigs.of(GREEN))),
    when=there_is(YOU.cards.now_in(Zone.EXCLUDED).named("連邦生徒会", "クロノス報道部")))
define_card("WXDi-CP02-004",  # Gehenna Prefect Team
    power(target(OPPONENT.signi), -8000),
    to_hand(target(YOU.trash.signi.with_guard(False), up_to=3)),
    mill(8, OPPONENT),
    may_pay(to_lrig_trash(choose(YOU.lrigs.now_in(Zone.UNDER), 4)), gain_bond()),
    team=dream_team(there_is(YOU.lrigs.of(BLACK))),
    when=there_is(YOU.cards.now_in(Zone.EXCLUDED).named("連邦生徒会", "クロノス報道部")))
define_card("WXDi-CP02-005",  # General Student Council
    look_at(seen := top(YOU.deck, 3)),
    take(student := choose(among(seen).signi.of(SigniClass.BLUE_ARCHIVE), up_to=1)),
    to_bottom(seen),
    gain_bond(student))
define_card("WXDi-CP02-006",  # Kronos School of Journalism
    draw(2), discard(2), gain_bond())
define_card("WXDi-CP02-007",  # Shirasu Azusa [intulit mortem]
    action(W + ANY, foe := target(OPPONENT.signi),
           when(count(YOU.life) >= 3, trash(foe), otherwise=to_hand(foe)), per_turn=1),
    action(FREE, dig(7, YOU.deck, up_to=2, found=to_hand, rest=shuffled_to_bottom), per_game=True),
    bond(action(ANY, dig(3, YOU.deck.signi), per_turn=1)))
define_card("WXDi-CP02-008",  # Mikamo Neru [You Got a Death Wish or Somethin'?]
    auto(YOUR_ATTACK_PHASE_STARTS,
         when(your(Counter.DISCARDS_THIS_TURN) >= 2,
              may_pay(U, power(target(OPPONENT.signi), -10000)))),
    action(FREE, draw(2), discard_at_random(), per_game=True),
    bond(action(ANY, draw(2), discard(1), per_turn=1)))
define_card("WXDi-CP02-009",  # Sunaookami Shiroko [Drone Support]
    auto(YOUR_ATTACK_PHASE_STARTS,
         when(times_this_turn(arrives(YOU.ener)) >= 2,
              may_pay(G + ANY, grant(target(YOU.signi), S_LANCER)))),
    action(FREE, ener_charge(3), then(to_hand(target(YOU.ener, up_to=1))), per_game=True),
    bond(action(ANY, to_hand(target(YOU.ener.signi)), per_turn=1)))
define_card("WXDi-CP02-010",  # Sorasaki Hina [Denouement: Ishbosheth]
    auto(caused_by(arrives(ANY_CARD.now_in(Zone.TRASH), Zone.DECK), ANY_CARD, Cause.COST,
                   Cause.EFFECT, Cause.LIFE_BURST),
         power(OPPONENT.signi, -3000), at_least=3, when=YOUR_TURN, per_turn=1),
    action(FREE, put_on_field(target(YOU.trash.signi, 2).together(Group.DIFFERENT_LEVELS)),
           per_game=True),
    bond(action(2 * ANY, put_on_field(target(YOU.trash.signi)), per_turn=1)))
define_card("WXDi-CP02-024",  # Urawa Hanako
    enter(to_hand(target(OPPONENT.signi.level(at_most=2)))))
define_card("WXDi-CP02-025",  # Ajitani Hifumi
    enter(look_at(seen := top(YOU.deck, 5)),
          take(both(first := choose(among(seen).signi, up_to=1),
                    choose(among(seen).signi.but(first).not_of(COLORLESS)
                           .sharing(Likeness.CLASS, first), up_to=1))),
          to_bottom(among(seen))))
define_card("WXDi-CP02-026",  # Urawa Hanako [Want to Break the Rules?]
    enter(through_opponents_turn(grant(THIS, const(power(YOU.signi, +5000))))),
    enter(to_hand(target(YOU.trash.signi.with_guard()))),
    bond(enter(dig(7, YOU.deck.of(SigniClass.BLUE_ARCHIVE), rest=shuffled_to_bottom))))
define_card("WXDi-CP02-027",  # Urawa Hanako (Swimsuit)
    enter(to_hand(target(OPPONENT.signi))),
    enter(lose_abilities(target(OPPONENT.signi)), cost=W + 2 * ANY),
    bond(enter(dig(7, YOU.deck.of(SigniClass.BLUE_ARCHIVE), rest=shuffled_to_bottom))))
define_card("WXDi-CP02-028",  # Ajitani Hifumi [Help Me, Peroro!]
    enter(craft(PERORO_DOLL)),
    bond(enter(dig(7, YOU.deck.of(SigniClass.BLUE_ARCHIVE), rest=shuffled_to_bottom))))
define_card("WXDi-CP02-029",  # Ajitani Hifumi (Swimsuit)
    enter(craft(CRUSADER), cost=3 * ANY),
    bond(enter(dig(7, YOU.deck.of(SigniClass.BLUE_ARCHIVE), rest=shuffled_to_bottom))))
define_card("WXDi-CP02-031",  # Ichinose Asuna
    enter(draw(2)))
define_card("WXDi-CP02-032",  # Kakudate Karin
    enter(to_bottom(target(OPPONENT.signi.level(1)))))
define_card("WXDi-CP02-033",  # Ichinose Asuna [On My Way!]
    enter(grant(THIS,
                auto(attacks(OPPONENT.signi), to_check_zone(card := top(YOU.deck)),
                     when(there_is(THIS_WAY.signi) & level_of(card).equals(level_of(THAT)),
                          negate_attack()),
                     trash(among(card).now_in(Zone.CHECK))))),
    enter(look_at(seen := top(YOU.deck, 5)), arrange(seen), cost=U),
    bond(enter(draw(2), cost=trash(choose(YOU.hand.of(SigniClass.BLUE_ARCHIVE))))))
define_card("WXDi-CP02-034",  # Ichinose Asuna (Bunny)
    enter(discard_at_random(2)),
    enter(power(OPPONENT.signi, -3000), cost=ANY),
    bond(enter(draw(2), cost=trash(choose(YOU.hand.of(SigniClass.BLUE_ARCHIVE))))))
define_card("WXDi-CP02-035",  # Kakudate Karin [Target Removal]
    enter(to_bottom(foe := target(OPPONENT.signi)),
          when(last_power_of(foe) >= 15000, discard(1, OPPONENT))),
    bond(enter(draw(2), cost=trash(choose(YOU.hand.of(SigniClass.BLUE_ARCHIVE))))))
define_card("WXDi-CP02-036",  # Kakudate Karin (Bunny)
    enter(to_bottom(OPPONENT.signi), cost=6 * ANY),
    bond(enter(draw(2), cost=trash(choose(YOU.hand.of(SigniClass.BLUE_ARCHIVE))))))
define_card("WXDi-CP02-038",  # Okusora Ayane
    enter(ener_charge(2)))
define_card("WXDi-CP02-039",  # Izayoi Nonomi
    enter(vanish(target(OPPONENT.signi.power(at_least=7000)))))
define_card("WXDi-CP02-040",  # Okusora Ayane [Special Delivery: Combat Supplies]
    enter(shuffle(), to_life(top(YOU.deck))),
    bond(enter(ener_charge(1),
        then(to_hand(target(YOU.ener.of(SigniClass.BLUE_ARCHIVE), up_to=1))))))
define_card("WXDi-CP02-041",  # Okusora Ayane (Swimsuit)
    enter(craft(RAIN_CLOUD)),
    bond(enter(ener_charge(1),
               then(to_hand(target(YOU.ener.of(SigniClass.BLUE_ARCHIVE), up_to=1))))))
define_card("WXDi-CP02-042",  # Izayoi Nonomi [Punishment Time!]
    enter(vanish(OPPONENT.signi.level(at_least=3)), cost=ANY),
    bond(enter(ener_charge(1),
               then(to_hand(target(YOU.ener.of(SigniClass.BLUE_ARCHIVE), up_to=1))))))
define_card("WXDi-CP02-043",  # Izayoi Nonomi (Swimsuit)
    enter(vanish(target(OPPONENT.signi))),
    enter(at_end_of_turn(vanish(THAT), about=target(OPPONENT.signi)), cost=G + 2 * ANY),
    bond(enter(ener_charge(1),
               then(to_hand(target(YOU.ener.of(SigniClass.BLUE_ARCHIVE), up_to=1))))))
define_card("WXDi-CP02-045",  # Shiromi Iori
    enter(power(target(OPPONENT.signi), -8000)))
define_card("WXDi-CP02-046",  # Hinomiya Chinatsu
    enter(mill(2),
          then(to_hand(target(YOU.trash.signi.with_guard(False), 2).together(Group.SAME_CLASS)))))
define_card("WXDi-CP02-047",  # Shiromi Iori [Major Roundup]
    enter(repeat(3, power(target(OPPONENT.signi), -5000), mill(2, OPPONENT)), cost=ANY),
    bond(enter(to_hand(target(YOU.trash.of(SigniClass.BLUE_ARCHIVE))))))
define_card("WXDi-CP02-048",  # Shiromi Iori (Swimsuit)
    enter(power(card := target(OPPONENT.signi), -8000),
          grant(card, auto(attack_phase_ends(YOU) | attack_phase_ends(OPPONENT),
                           power(THIS, -5000)))),
    bond(enter(to_hand(target(YOU.trash.of(SigniClass.BLUE_ARCHIVE))))))
define_card("WXDi-CP02-049",  # Hinomiya Chinatsu [Tactical First Aid]
    enter(to_life(target(YOU.trash.with_life_burst(False)))),
    enter(to_life(target(YOU.trash.with_life_burst(False))), cost=K + 3 * ANY),
    bond(enter(to_hand(target(YOU.trash.of(SigniClass.BLUE_ARCHIVE))))))
define_card("WXDi-CP02-050",  # Hinomiya Chinatsu (Hot Spring)
    enter(grant(THIS,
                auto(is_crushed(OPPONENT, by=YOU.signi), up(THE_OTHER), lose_abilities(THE_OTHER),
                     per_turn=1)),
          cost=ANY),
    bond(enter(to_hand(target(YOU.trash.of(SigniClass.BLUE_ARCHIVE))))))
define_card("WXDi-CP02-051",  # Utazumi Sakurako
    const(power(YOU.signi.other.of(SigniClass.BLUE_ARCHIVE), +2000), when=OPPONENTS_TURN),
    auto(attacks(),
         may_pay(trash(choose(YOU.ener.of(SigniClass.BLUE_ARCHIVE), 3)), up(THIS),
                 lose_abilities(THIS))),
    bond(auto(YOUR_ATTACK_PHASE_STARTS, through_opponents_turn(power(THIS, +5000)))))
define_card("WXDi-CP02-052",  # Misono Mika
    auto(YOUR_ATTACK_PHASE_STARTS,
        when(all_are(YOU.signi, SigniClass.BLUE_ARCHIVE),
        foe := target(OPPONENT.signi.power(at_most=8000)),
        may_pay(discard(1), then(one_of(when(count(OPPONENT.life) <= 3, to_hand(foe)),
        when(count(OPPONENT.life) >= 4, trash(foe))))))),
    bond(enter(lose_abilities(target(OPPONENT.signi)))))
define_card("WXDi-CP02-053",  # Aomori Mine
    auto(attacks(ALL_SIGNI), lose_abilities(target(OPPONENT.signi)), when=OPPONENTS_TURN,
         per_turn=1),
    auto(YOUR_TURN_ENDS,
         through_opponents_turn(power(target(YOU.signi.other.of(SigniClass.BLUE_ARCHIVE)),
                                      +10000))),
    bond(action(down(choose(YOU.lrigs.that_are(UP), 2)), to_hand(target(OPPONENT.signi.level(1))))),
    burst=trash(target(OPPONENT.signi.that_are(UP))))
define_card("WXDi-CP02-054",  # Tendou Aris
    auto(attacks(), power(target(OPPONENT.signi), -4000 * count(under(THIS))), trash(under(THIS))),
    action(trash(choose(YOU.hand.of(SigniClass.BLUE_ARCHIVE))),
           put_under(THIS, target(YOU.trash.of(SigniClass.BLUE_ARCHIVE), up_to=2))),
    bond(auto(is_crushed(OPPONENT, by=THIS), discard(1, OPPONENT), per_turn=1)))
define_card("WXDi-CP02-055",  # Nekozuka Hibiki
    auto(YOUR_ATTACK_PHASE_STARTS,
         when(there_is_no(YOU.signi.not_of(SigniClass.BLUE_ARCHIVE)), discard(1, OPPONENT))),
    auto(attacks(),
         when(happened_this_turn(arrives(YOU.trash.of(SigniClass.BLUE_ARCHIVE), Zone.HAND)),
              discard(1, OPPONENT))),
    bond(enter(power(target(OPPONENT.signi), -10000),
               cost=trash(choose(YOU.hand.of(SigniClass.BLUE_ARCHIVE), 2)))))
define_card("WXDi-CP02-056",  # Hayase Yuuka
    instead(caused_by(leaves(YOU.signi.of(SigniClass.BLUE_ARCHIVE)), OPPONENT), cost=discard(2),
            optional=True, when=OPPONENTS_TURN, per_turn=1),
    auto(YOUR_ATTACK_PHASE_STARTS,
         when(there_is_no(YOU.signi.not_of(SigniClass.BLUE_ARCHIVE)), draw(2), discard(1))),
    bond(action(down(choose(YOU.lrigs.that_are(UP), 2)), draw(1))),
    burst=to_bottom(target(OPPONENT.signi.that_are(UP))))
define_card("WXDi-CP02-057",  # Kuda Izuna
    enter(to_hand(target(YOU.ener.of(SigniClass.BLUE_ARCHIVE))),
          cost=to_ener(choose(YOU.hand.of(SigniClass.BLUE_ARCHIVE)))),
    action(trash(choose(YOU.ener.of(SigniClass.BLUE_ARCHIVE), 2)),
           grant(THIS,
                 const(grant(THIS, ASSASSIN), when=there_is(facing(THIS).power(at_least=12000))))),
    bond(in_zone(Zone.ENER, action(FREE, put_on_field(THIS.now_in(Zone.ENER))))))
define_card("WXDi-CP02-058",  # Takanashi Hoshino
    auto(YOUR_ATTACK_PHASE_STARTS,
         when(there_is_no(YOU.signi.not_of(SigniClass.BLUE_ARCHIVE)), ener_charge(1),
              when(count(YOU.life) <= 2, ener_charge(1)))),
    auto(is_vanished(ALL_SIGNI, Vanishing.IN_BATTLE, by=THIS),
         vanish(target(OPPONENT.signi.power(at_most=3000)))),
    bond(enter(vanish(target(OPPONENT.signi.power(at_least=8000))), cost=3 * ANY)))
define_card("WXDi-CP02-059",  # Kosaka Wakamo
    auto(is_crushed(OPPONENT, by=THIS),
         may_pay(trash(choose(YOU.ener.of(SigniClass.BLUE_ARCHIVE), 3)),
                 this_turn(auto(step_starts(YOU, Step.LRIG_ATTACK), crush(1), once=True))),
         per_turn=1),
    bond(action(down(choose(YOU.lrigs.that_are(UP), 2)), ener_charge(1))),
    burst=one_of(vanish(target(OPPONENT.signi.that_are(UP))), ener_charge(1)))
define_card("WXDi-CP02-060",  # Rikuhachima Aru
    auto(attacks(),
         may_pay(K,
                 power(target(OPPONENT.signi),
                       -1000 * count(YOU.trash.of(SigniClass.BLUE_ARCHIVE))))),
    enter(mill(3), when(levels_among(THIS_WAY.signi).equals(1), trash(YOU.hand))),
    bond(const(grant(THIS, shadow_against(ANY_CARD.level(at_most=2))))))
define_card("WXDi-CP02-061",  # Natsume Iroha
    enter(put_on_field(target(YOU.trash.signi.of(SigniClass.BLUE_ARCHIVE))), cost=K),
    action(trash(choose(YOU.hand.of(SigniClass.BLUE_ARCHIVE), 2)),
        when(there_is_no(under(THIS).named("虎丸")), craft_under(THIS, TORAMARU))),
    bond(action(down(choose(YOU.lrigs, 2)), power(target(OPPONENT.signi, up_to=2), -2000))),
    burst=vanish(target(OPPONENT.signi.level(at_most=2))))
define_card("WXDi-CP02-062",  # Kurodate Haruna
    auto(YOUR_ATTACK_PHASE_STARTS,
         when(count(YOU.trash.of(SigniClass.BLUE_ARCHIVE)) >= 5,
              power(target(OPPONENT.signi), -5000)),
         when(count(YOU.trash.of(SigniClass.BLUE_ARCHIVE)) >= 10, mill(3, OPPONENT))),
    bond(enter(this_turn(multiply(caused_by(power_is_lowered(THAT), YOU), 2),
                         about=target(OPPONENT.signi)),
               cost=K)))
define_card("WXDi-CP02-063",  # Shimoe Koharu
    auto(YOUR_TURN_ENDS, reveal(seen := top(YOU.deck)),
         when(there_is(among(seen).of(SigniClass.BLUE_ARCHIVE)),
              through_opponents_turn(power(target(YOU.signi.of(SigniClass.BLUE_ARCHIVE)), +4000)))),
    bond(const(grant(THIS, shadow_against(ANY_CARD.lrigs_or_signi.level(at_most=2))),
               when=OPPONENTS_TURN)))
define_card("WXDi-CP02-064",  # Morizuki Suzumi
    enter(when(there_is(YOU.signi.other.of(SigniClass.BLUE_ARCHIVE)),
               lose_abilities(OPPONENT.signi)),
          cost=W),
    bond(const(power(THIS, +4000))),
    burst=one_of(lose_abilities(OPPONENT.signi), draw(2)))
define_card("WXDi-CP02-065",  # Sumi Serina
    auto(YOUR_TURN_ENDS,
         may_pay(trash(choose(YOU.ener.of(SigniClass.BLUE_ARCHIVE), 2)),
                 to_hand(target(YOU.trash.signi.with_guard())))),
    bond(const(grant(THIS, shadow_against(ANY_CARD.lrigs_or_signi.level(at_most=2))),
               when=OPPONENTS_TURN)),
    burst=[draw(1), this_turn(const(gain_guard(YOU.hand.signi)))])
define_card("WXDi-CP02-066",  # Shizuyama Mashiro
    auto(YOUR_ATTACK_PHASE_STARTS,
        grant(target(YOU.signi.other.of(SigniClass.BLUE_ARCHIVE)),
        redirect(is_vanished(OPPONENT.signi, Vanishing.IN_BATTLE, by=THIS), Zone.TRASH))),
    bond(enter(to_hand(target(YOU.trash.signi.with_guard())),
        cost=trash(choose(YOU.hand.of(SigniClass.BLUE_ARCHIVE), 2)))))
define_card("WXDi-CP02-067",  # Iochi Mari
    const(grant(THIS, shadow_against(ANY_CARD.lrigs_or_signi.level(1))),
          when=OPPONENTS_TURN & there_is(YOU.signi.other.of(SigniClass.BLUE_ARCHIVE))),
    auto(YOUR_TURN_ENDS,
         through_opponents_turn(grant(target(YOU.signi.other.of(SigniClass.BLUE_ARCHIVE)),
                                      shadow_against(ANY_CARD.lrigs_or_signi.level(1))))),
    bond(enter(to_hand(target(YOU.trash.signi.with_guard())),
               cost=trash(choose(YOU.hand.of(SigniClass.BLUE_ARCHIVE), 2)))))
define_card("WXDi-CP02-068",  # Kozeki Ui
    auto(caused_by(leaves(OPPONENT.signi, Zone.HAND, Zone.TRASH), YOU),
         reveal(seen := top(YOU.deck)),
         when(there_is(among(seen).of(SigniClass.BLUE_ARCHIVE)), ener_charge(1)), when=YOUR_TURN,
         per_turn=1),
    bond(const(grant(THIS, shadow_against(ANY_CARD.lrigs_or_signi.level(at_most=2))),
               when=OPPONENTS_TURN)))
define_card("WXDi-CP02-069",  # Kyoyama Kazusa
    action([down(THIS), trash(choose(YOU.ener.of(SigniClass.BLUE_ARCHIVE)))],
           to_hand(target(OPPONENT.signi.level(1)))),
    bond(const(power(THIS, +4000))))
define_card("WXDi-CP02-070",  # Kirifuji Nagisa
    auto(YOUR_TURN_ENDS, through_opponents_turn(
        power(target(YOU.signi.other.of(SigniClass.BLUE_ARCHIVE)
        .power(at_most=lowest_power(YOU.signi.other.of(SigniClass.BLUE_ARCHIVE)))), +4000))),
    bond(enter(to_hand(target(YOU.trash.signi.with_guard())),
        cost=trash(choose(YOU.hand.of(SigniClass.BLUE_ARCHIVE), 2)))),
    burst=[grant(target(OPPONENT.signi), CANNOT_ATTACK), draw(1)])
define_card("WXDi-CP02-071",  # Hanekawa Hasumi
    redirect(is_vanished(OPPONENT.signi, Vanishing.IN_BATTLE, by=THIS), Zone.TRASH,
             when=there_is(YOU.signi.other.of(SigniClass.BLUE_ARCHIVE))),
    bond(const(power(THIS, +4000))),
    burst=dig(3, YOU.deck.signi, found=to_hand_or_field))
define_card("WXDi-CP02-072",  # Kenzaki Tsurugi
    auto(is_vanished(ALL_SIGNI, Vanishing.IN_BATTLE, by=THIS),
         may_pay(trash(choose(YOU.hand.of(SigniClass.BLUE_ARCHIVE))),
                 to_hand(target(YOU.trash.signi.with_guard())))),
    bond(redirect(is_vanished(OPPONENT.signi, Vanishing.IN_BATTLE, by=THIS), Zone.TRASH)),
    burst=one_of(to_hand(target(OPPONENT.signi.that_are(UP))), draw(1)))
define_card("WXDi-CP02-073",  # Murokasa Akane
    enter(draw(count(THIS_WAY)), cost=trash(choose(YOU.hand.of(SigniClass.BLUE_ARCHIVE), up_to=2))),
    bond(auto(YOUR_ATTACK_PHASE_STARTS, may_pay(down(THIS), draw(1)))),
    burst=[down(foe := target(OPPONENT.signi)), freeze(foe), draw(1)])
define_card("WXDi-CP02-074",  # Otose Kotama
    auto(YOUR_TURN_ENDS,
         when(it_is(UP), reveal(seen := top(YOU.deck)),
              when(there_is(among(seen).of(SigniClass.BLUE_ARCHIVE)), draw(1)))),
    bond(auto(YOUR_ATTACK_PHASE_STARTS, may_pay(discard(1), discard_at_random()))))
define_card("WXDi-CP02-075",  # Kurosaki Koyuki
    auto(YOUR_ATTACK_PHASE_STARTS,
         when(there_is_no(YOU.signi.not_of(SigniClass.BLUE_ARCHIVE)),
              may_pay(discard(1), discard_at_random()))),
    bond(auto(YOUR_ATTACK_PHASE_STARTS, may_pay(down(THIS), draw(1)))))
define_card("WXDi-CP02-076",  # Kagami Chihiro
    auto(YOUR_ATTACK_PHASE_STARTS,
         when(there_is_no(YOU.signi.not_of(SigniClass.BLUE_ARCHIVE)),
              may_pay(discard(1), power(target(OPPONENT.signi), -3000)))),
    bond(const(power(THIS, +4000))))
define_card("WXDi-CP02-077",  # Hanaoka Yuzu
    auto(caused_by(arrives(YOU.trash.of(SigniClass.BLUE_ARCHIVE), Zone.HAND), ANY_CARD, Cause.COST,
                   Cause.EFFECT, Cause.LIFE_BURST),
         may_pay(ANY, draw(1)), when=YOUR_TURN, per_turn=2, grouped=True),
    bond(auto(YOUR_ATTACK_PHASE_STARTS, may_pay(discard(1), discard_at_random()))),
    burst=dig(3, YOU.deck.signi, found=to_hand_or_field))
define_card("WXDi-CP02-078",  # Asuma Toki
    action(trash(choose(YOU.hand.of(SigniClass.BLUE_ARCHIVE))),
           through_opponents_turn(power(THIS, +5000),
                                  grant(THIS,
                                        auto(attacks(),
                                             may_pay(U, power(target(OPPONENT.signi), -5000))))),
           per_turn=1),
    bond(auto(YOUR_ATTACK_PHASE_STARTS, may_pay(discard(1), discard_at_random()))))
define_card("WXDi-CP02-079",  # Akeboshi Himari
    auto(YOUR_ATTACK_PHASE_STARTS,
         may_pay(down(THIS),
                 grant(target(YOU.signi.other.of(SigniClass.BLUE_ARCHIVE)),
                       auto(attacks(), discard(1, OPPONENT))))),
    bond(const(power(THIS, +4000))),
    burst=this_turn(auto(attacks(THAT), unless(OPPONENT, discard(3, OPPONENT), negate_attack())),
                    about=target(OPPONENT.lrigs_or_signi)))
define_card("WXDi-CP02-080",  # Saiba Momoi
    auto(YOUR_ATTACK_PHASE_STARTS,
         when(there_is_no(YOU.signi.not_of(SigniClass.BLUE_ARCHIVE)),
              may_pay(discard(1),
                      one_of(discard(1, OPPONENT),
                             when(there_is(YOU.signi.named("才羽ミドリ")), discard_at_random()))))),
    bond(const(power(THIS, +4000))),
    burst=[down(foe := target(OPPONENT.signi)), freeze(foe), discard(1, OPPONENT)])
define_card("WXDi-CP02-081",  # Saiba Midori
    auto(YOUR_ATTACK_PHASE_STARTS,
         when(happened_this_turn(arrives(YOU.trash.of(SigniClass.BLUE_ARCHIVE), Zone.HAND)),
              one_of(draw(1), when(there_is(YOU.signi.named("才羽モモイ")), draw(2), discard(1))))),
    bond(auto(YOUR_ATTACK_PHASE_STARTS, may_pay(down(THIS), draw(1)))))
define_card("WXDi-CP02-082",  # Ushio Noa
    auto(caused_by(arrives(YOU.trash.of(SigniClass.BLUE_ARCHIVE), Zone.HAND), ANY_CARD, Cause.COST,
                   Cause.EFFECT, Cause.LIFE_BURST),
         power(target(OPPONENT.signi), -3000), when=YOUR_TURN, per_turn=1),
    bond(auto(arrives(YOU.trash.of(SigniClass.BLUE_ARCHIVE), Zone.HAND), draw(1),
              when=OPPONENTS_TURN, per_turn=1)),
    burst=one_of(down(target(OPPONENT.signi, up_to=2)), draw(1)))
define_card("WXDi-CP02-083",  # Isami Kaede
    enter(through_opponents_turn(power(target(YOU.signi.other.of(SigniClass.BLUE_ARCHIVE)), +3000)),
          cost=to_ener(choose(YOU.hand.of(SigniClass.BLUE_ARCHIVE)))),
    bond(const(grant(THIS, shadow_against(ANY_CARD.power(at_most=8000))))),
    burst=[ener_charge(1), prevent_damage(by=ANY_CARD.signi)])
define_card("WXDi-CP02-084",  # Ono Tsukuyo
    action(down(THIS),
           through_opponents_turn(power(THIS, +4000),
                                  grant(THIS,
                                        auto(is_crushed(YOU), reveal(seen := top(YOU.deck)),
                                             when(there_is(among(seen).of(SigniClass.BLUE_ARCHIVE)),
                                                  ener_charge(1)),
                                             per_turn=1)))),
    bond(const(power(THIS, +4000))))
define_card("WXDi-CP02-085",  # Asahina Pina
    auto(arrives(YOU.ener), power(THIS, +3000), when=YOUR_TURN, per_turn=1),
    auto(attacks(),
         when((power_of(THIS) >= 5000) & there_is(YOU.signi.other.of(SigniClass.BLUE_ARCHIVE)),
              vanish(target(OPPONENT.signi.power(at_most=2000))))),
    bond(const(power(THIS, +4000))))
define_card("WXDi-CP02-086",  # Chidori Michiru
    auto(YOUR_ATTACK_PHASE_STARTS,
         when(happened_this_turn(caused_by(arrives(YOU.ener), ANY_CARD, Cause.COST, Cause.EFFECT,
                                           Cause.LIFE_BURST)),
              may_pay(trash(choose(YOU.ener.of(SigniClass.BLUE_ARCHIVE))),
                      vanish(target(OPPONENT.signi.power(at_most=5000)))))),
    bond(auto(is_crushed(OPPONENT, by=THIS), ener_charge(1), per_turn=1)))
define_card("WXDi-CP02-087",  # Mizuha Mimori
    enter(when(count(YOU.ener.of(SigniClass.BLUE_ARCHIVE)) >= 5,
               put_on_field(target(YOU.ener.signi.of(SigniClass.BLUE_ARCHIVE), up_to=1)))),
    bond(const(grant(THIS, shadow_against(ANY_CARD.power(at_most=8000))))),
    burst=[ener_charge(2), then(to_hand(target(YOU.ener.signi, up_to=1)))])
define_card("WXDi-CP02-088",  # Kawawa Shizuko
    action(down(THIS), reveal(seen := top(YOU.deck)),
           when(there_is(among(seen).of(SigniClass.BLUE_ARCHIVE)), ener_charge(1))),
    bond(const(power(THIS, +4000))),
    burst=[ener_charge(1), prevent_damage(by=OPPONENT.lrigs)])
define_card("WXDi-CP02-089",  # Kuromi Serika
    auto(YOUR_ATTACK_PHASE_STARTS,
         may_pay(trash(choose(YOU.ener.of(SigniClass.BLUE_ARCHIVE))),
                 grant(THIS,
                       const(grant(THIS, LANCER),
                             when=there_is(facing(THIS).power(at_most=5000)))))),
    bond(auto(is_crushed(OPPONENT, by=THIS), ener_charge(1), per_turn=1)))
define_card("WXDi-CP02-090",  # Waraku Chise
    auto(YOUR_ATTACK_PHASE_STARTS,
         when(count(YOU.ener.of(SigniClass.BLUE_ARCHIVE)) >= 3,
              may_pay(G + ANY, vanish(target(OPPONENT.signi.power(at_most=10000)))))),
    bond(auto(is_crushed(OPPONENT, by=THIS), ener_charge(1), per_turn=1)))
define_card("WXDi-CP02-091",  # Kasuga Tsubaki
    enter(through_opponents_turn(power(THIS, +4000)),
          cost=to_ener(choose(YOU.hand.of(SigniClass.BLUE_ARCHIVE)))),
    bond(const(grant(THIS, shadow_against(ANY_CARD.power(at_most=8000))))),
    burst=[ener_charge(1),
           then(to_hand_or_field(target(YOU.ener.signi.of(SigniClass.BLUE_ARCHIVE), up_to=1)))])
define_card("WXDi-CP02-092",  # Kuwakami Kaho
    auto(YOUR_ATTACK_PHASE_STARTS, reveal(seen := top(YOU.deck)),
         when(there_is(among(seen).of(SigniClass.BLUE_ARCHIVE)), ener_charge(1))),
    bond(enter(power(THIS, +10000), grant(THIS, S_LANCER), cost=2 * G + ANY)),
    burst=vanish(target(OPPONENT.signi.power(at_least=7000))))
define_card("WXDi-CP02-093",  # Shishidou Izumi
    auto(attacks(), mill(count(YOU.signi.of(SigniClass.BLUE_ARCHIVE)), OPPONENT)),
    bond(auto(YOUR_ATTACK_PHASE_STARTS, mill(2, OPPONENT))))
define_card("WXDi-CP02-094",  # Onikata Kayoko
    auto(attacks(),
         when(happened_this_turn(arrives(YOU.trash.of(SigniClass.BLUE_ARCHIVE), Zone.DECK)),
              power(target(OPPONENT.signi), -2000))),
    bond(auto(YOUR_ATTACK_PHASE_STARTS, power(target(OPPONENT.signi), -2000))))
define_card("WXDi-CP02-095",  # Ushimaki Juri
    enter(moved := target(OPPONENT.signi), may(move_to_empty_lane(moved)), power(moved, -3000),
        cost=trash(choose(YOU.ener.of(SigniClass.BLUE_ARCHIVE)))),
    bond(auto(YOUR_ATTACK_PHASE_STARTS, power(target(OPPONENT.signi), -2000))))
define_card("WXDi-CP02-096",  # Himuro Sena
    enter(to_hand(target(YOU.trash.of(SigniClass.BLUE_ARCHIVE))), cost=2 * ANY),
    bond(auto(YOUR_ATTACK_PHASE_STARTS, mill(2, OPPONENT))),
    burst=to_hand_or_field(target(YOU.trash.signi.of(SigniClass.BLUE_ARCHIVE))))
define_card("WXDi-CP02-097",  # Igusa Haruka
    const(power(THIS, +5000), when=count(YOU.trash.of(SigniClass.BLUE_ARCHIVE)) >= 3),
    enter(mill(3)),
    bond(const(power(THIS, +4000))),
    burst=power(target(OPPONENT.signi), -8000))
define_card("WXDi-CP02-098",  # Wanibuchi Akari
    enter(power(target(OPPONENT.signi), -10000),
          cost=trash(choose(YOU.hand.of(SigniClass.BLUE_ARCHIVE), 2))),
    bond(auto(YOUR_ATTACK_PHASE_STARTS, power(target(OPPONENT.signi), -2000))))
define_card("WXDi-CP02-099",  # Akashi Junko
    action([trash(THIS), trash(choose(YOU.ener.of(SigniClass.BLUE_ARCHIVE)))],
           power(target(OPPONENT.signi), -5000)),
    bond(const(power(THIS, +4000))),
    burst=may_pay(discard(1), power(target(OPPONENT.signi), -12000)))
define_card("WXDi-CP02-100",  # Aikiyo Fuuka
    enter(through_opponents_turn(power(target(YOU.signi.of(SigniClass.BLUE_ARCHIVE)), +2000)),
          cost=to_bottom(choose(YOU.trash.of(SigniClass.BLUE_ARCHIVE)))),
    bond(auto(YOUR_ATTACK_PHASE_STARTS, mill(2, OPPONENT))),
    burst=to_hand(target(YOU.trash.signi)))
define_card("WXDi-CP02-101",  # Asagi Mutsuki
    enter(mill(3),
          then(power(target(OPPONENT.signi),
                     -1000 * level_of(THIS_WAY.signi.of(SigniClass.BLUE_ARCHIVE)))),
          cost=trash(choose(YOU.ener.of(SigniClass.BLUE_ARCHIVE)))),
    bond(const(power(THIS, +4000))))
define_card("WXDi-CP02-102",  # Amau Ako
    auto(attacks(YOU.signi.other.of(SigniClass.BLUE_ARCHIVE)), mill(5, OPPONENT), per_turn=1),
    bond(enter(this_turn(redirect(is_vanished(OPPONENT.signi.power(at_most=0)), Zone.TRASH)),
               cost=K + ANY)),
    burst=to_hand_or_field(target(YOU.trash.signi.with_guard(False))))
define_card("WXDi-CP02-103",  # Activating the Story
    one_of(gain_bond(), dig(5, ANY_CARD.signi.of(SigniClass.BLUE_ARCHIVE))),
    spell_class=SigniClass.BLUE_ARCHIVE,
    burst=one_of(gain_bond(), to_hand(target(YOU.trash.signi))))
