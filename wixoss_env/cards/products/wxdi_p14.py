"""Cards of WXDi-P14."""

from .. import (
    ALL_SIGNI, ANY, ANY_CARD, AN_ATTACK_PHASE, ASSASSIN, ATTACKS_THIS_TURN, A_MAIN_PHASE, BLACK,
    BLUE, CANNOT_ATTACK, DOUBLE_CRUSH, FREE, FROZEN, GREEN, LANCER, NOTED, OPPONENT, OPPONENTS_LRIG,
    OPPONENTS_TURN, RED, SHADOW, S_LANCER, THAT, THE_OTHER, THIS, THIS_WAY, UP, WHITE, YOU,
    YOUR_ATTACK_PHASE_STARTS, YOUR_LRIG, YOUR_TURN, YOUR_TURN_ENDS, G, K, R, U, Cause, Counter,
    Duration, Group, Likeness, SigniClass, Status, Step, Vanishing, Zone, action, add_craft,
    all_are, among, any_targets, arrives, at_random, attacks, auto, awaken, battles, both, cannot,
    caused_by, choose, coins, colors_among, const, count, crush, declare_name, declare_number, dig,
    discard, discard_at_random, down, draw, dream_team, during, ener_charge, enter, exceed, facing,
    freeze, gain, gain_guard, grant, guard_tax, happened_this_turn, if_you_do, is_crushed,
    is_targeted, is_vanished, it_is, leaves, level_of, look_at, lose_abilities, loses_all_power,
    lower_cost, may, may_pay, mill, negate_attack, note, one_of, places_signi_in_center, power,
    power_is_raised, power_of, prevent_damage, put_on_field, redirect, reveal, shadow_against,
    shuffle, some_of, step_starts, swap, take, target, then, there_are, there_is, this_turn,
    through_opponents_turn, to_bottom, to_deck, to_ener, to_hand, to_hand_or_field, to_life, top,
    top_until, trash, unless, uses, vanish, when,
)
from ..definitions import define_card

FESONNE_MAGIC = [
    define_card("WXDi-P14-TK01", to_hand(target(YOU.trash.signi.with_guard()))),
    define_card("WXDi-P14-TK02", vanish(target(OPPONENT.signi.power(at_most=12000)))),
    define_card("WXDi-P14-TK03", draw(3), discard(2)),
    define_card("WXDi-P14-TK04",
                ener_charge(1), then(put_on_field(target(YOU.ener.signi, up_to=1)))),
    define_card("WXDi-P14-TK05", power(target(OPPONENT.signi), -8000)),
]
define_card("WXDi-P14-001",  # Splash Field
    one_of([dig(5, YOU.deck, up_to=2, found=to_hand), gain(Counter.SIGNI_BARRIERS)],
           [trash(target(OPPONENT.signi)), gain(Counter.LRIG_BARRIERS)]),
    team=dream_team(colors_among(YOU.lrigs) >= 3))
define_card("WXDi-P14-002",  # Connect Spinning
    some_of(vanish(target(OPPONENT.signi)),
            when(level_of(OPPONENTS_LRIG) >= 3, trash(choose(OPPONENT.ener, 3, by=OPPONENT))),
            [trash(YOU.hand), draw(4)], may_pay(discard(2), crush(1)), up_to=level_of(YOUR_LRIG)),
    team=dream_team(colors_among(YOU.lrigs) >= 3))
define_card("WXDi-P14-003",  # Blue Night Show
    some_of(to_bottom(target(OPPONENT.signi.level(at_most=2))), freeze(target(OPPONENT.lrigs)),
            draw(3), discard_at_random(2), up_to=level_of(YOUR_LRIG)),
    team=dream_team(colors_among(YOU.lrigs) >= 3))
define_card("WXDi-P14-004",  # Happiness Float
    one_of([put_on_field(target(YOU.ener.signi, up_to=2)), grant(YOU.signi, S_LANCER)],
           [to_deck(YOU.trash), shuffle(), ener_charge(2 * level_of(YOUR_LRIG))]),
    team=dream_team(colors_among(YOU.lrigs) >= 3))
define_card("WXDi-P14-005",  # Chaos! Chaos! Chaos!
    some_of(to_hand(target(YOU.trash.signi.sharing(Likeness.COLOR, YOUR_LRIG), up_to=3)),
            power(target(OPPONENT.signi, up_to=2), -10000),
            [mill(10, OPPONENT),
             during(Duration.OPPONENTS_NEXT_TURN,
                    cannot(caused_by(leaves(OPPONENT.trash), OPPONENT),
                           when=A_MAIN_PHASE | AN_ATTACK_PHASE))],
            up_to=2),
    team=dream_team(colors_among(YOU.lrigs) >= 3))
define_card("WXDi-P14-006",  # Yuzuki Brilliant, Surflame Beauty
    enter(trash(top(OPPONENT.life)), cost=crush(1, YOU)),
    action(R + ANY,
        when(count(YOU.life) <= 2, grant(target(YOU.signi.of(RED)), ASSASSIN)), per_turn=1),
    action(exceed(4), some_of(*map(add_craft, FESONNE_MAGIC), count=2)))
define_card("WXDi-P14-007",  # Allos Piruluk kℓ
    auto(caused_by(arrives(YOU.trash, Zone.HAND), ANY_CARD, Cause.COST, Cause.EFFECT,
                   Cause.LIFE_BURST),
         draw(1), when=YOUR_TURN, per_turn=1),
    action(discard(3), power(target(OPPONENT.signi), -10000), per_turn=1),
    action(exceed(4), some_of(*map(add_craft, FESONNE_MAGIC), count=2)))
define_card("WXDi-P14-008",  # Ann III, Summer Success
    auto(step_starts(YOU, Step.MAIN), to_hand(target(YOU.ener.signi, up_to=1))),
    action(FREE,
           through_opponents_turn(grant(target(YOU.signi),
                                        const(grant(THIS,
                                                    shadow_against(ANY_CARD.lrigs_or_signi.level(
                                                                       at_least=3))),
                                              when=OPPONENTS_TURN))),
           per_turn=1),
    action(exceed(4), some_of(*map(add_craft, FESONNE_MAGIC), count=2)))
define_card("WXDi-P14-009",
    auto(loses_all_power(OPPONENT.signi), power(target(OPPONENT.signi), -5000), when=YOUR_TURN,
         per_turn=1),
    enter(mill(5), mill(5, OPPONENT)),
    action(exceed(4), some_of(*map(add_craft, FESONNE_MAGIC), count=2)))
define_card("WXDi-P14-023",  # Milulun ☆ Welcome
    enter(draw(3), may_pay(trash(choose(YOU.hand.spells)), otherwise=discard(2))))
define_card("WXDi-P14-024",  # Milulun ☆ Slash
    enter(vanish(target(OPPONENT.signi.level(at_most=2)))))
define_card("WXDi-P14-025",  # Milulun ☆ Threaten
    enter(foe := target(OPPONENT.signi),
          when(happened_this_turn(uses(OPPONENT, ANY_CARD.spells)), vanish(foe),
               otherwise=down(foe))))
define_card("WXDi-P14-026",  # Milulun ☆ Catch
    enter(down(target(OPPONENT.signi, up_to=2))),
    enter(discard_at_random(), cost=U))
define_card("WXDi-P14-027",  # Milulun ☆ Flash
    enter(to_deck(any_targets(YOU.trash.signi.with_guard(False)).together(Group.DIFFERENT_NAMES)),
          note(count(THIS_WAY)), shuffle(),
          then(down(any_targets(OPPONENT.signi).total_level(NOTED)))))
define_card("WXDi-P14-029",  # Mama ♥ Happy
    enter(ener_charge(1)),
    enter(gain(Counter.COINS, 2)))
define_card("WXDi-P14-030",  # Mama ♥ Attack
    enter(vanish(target(OPPONENT.signi.level(at_least=2)))))
define_card("WXDi-P14-031",  # Mama ♥ Cheat
    enter(declare_number(),
          this_turn(auto(attacks(OPPONENT.signi), vanish(THAT), when=level_of(THAT).equals(NOTED),
                         once=True))))
define_card("WXDi-P14-032",  # Mama ♥ Defense
    enter(this_turn(auto(attacks(THAT), negate_attack(), once=True), about=target(OPPONENT.signi))),
    enter(this_turn(auto(attacks(THAT), negate_attack(), once=True), about=target(OPPONENT.lrig)),
          cost=G + ANY),
    enter(this_turn(auto(attacks(THAT), negate_attack(), once=True), about=target(OPPONENT.signi)),
          cost=3 * ANY))
define_card("WXDi-P14-033",  # Mama ♥ Tidying Up
    enter(to_deck(YOU.trash), shuffle(), to_life(top(YOU.deck))))
define_card("WXDi-P14-035",  # Guzuko ~Incident~
    enter(vanish(target(OPPONENT.signi.level(1)))),
    enter(gain(Counter.COINS, 2)))
define_card("WXDi-P14-036",  # Guzuko ~Cry~
    enter(mill(2),
          then(to_hand(target(YOU.trash.signi.with_guard(False), 2)
                       .together(Group.DIFFERENT_LEVELS)))))
define_card("WXDi-P14-037",  # Guzuko ~Appeal~
    enter(put_on_field(target(YOU.trash.signi)),
          then(power(target(OPPONENT.signi), -1 * power_of(THIS_WAY)))))
define_card("WXDi-P14-038",  # Guzuko ~Peace!~
    enter(vanish(target(OPPONENT.signi)), cost=trash(choose(YOU.signi))),
    enter(to_hand(target(YOU.trash.signi.with_guard(False))), cost=2 * ANY))
define_card("WXDi-P14-039",  # Guzuko ~Punishment~
    enter(declare_name(ANY_CARD.signi), seen := top_until(YOU.deck.sharing(Likeness.NOTED_NAME)),
          put_on_field(choose(among(seen).sharing(Likeness.NOTED_NAME)), enter=False), trash(seen)),
    enter(put_on_field(target(YOU.trash.signi), enter=False), cost=K + 2 * ANY))
define_card("WXDi-P14-040",  # Remember//Fesonne, Galactic Queen
    auto(attacks(),
         when(count(OPPONENT.lrigs_or_signi.that_are(FROZEN)) >= 3,
              may_pay(3 * ANY, grant(THIS, ASSASSIN)))),
    enter(freeze(target(OPPONENT.lrigs.but(OPPONENTS_LRIG)))),
    action(down(choose(YOU.signi.that_are(UP))), freeze(target(OPPONENT.signi)), per_turn=1))
define_card("WXDi-P14-041",  # Dona//Fesonne, Phantom Spirit Queen
    const(grant(THIS, SHADOW), when=OPPONENTS_TURN & it_is(Status.AWAKE)),
    auto(attacks(), may_pay(2 * ANY, to_hand(target(YOU.trash.signi)))),
    enter(awaken(), cost=down(choose(YOU.lrigs.that_are(UP), 2))),
    action(coins(2), draw(1), per_turn=1))
define_card("WXDi-P14-042",  # Hirana//Fesonne, Crimson Angel Queen
    auto(YOUR_ATTACK_PHASE_STARTS, may(trash(YOU.ener), when(count(THIS_WAY) >= 7, crush(1)))),
    auto(attacks(),
         when(there_are(2, YOU.lrigs, Group.SAME_COLOR),
              vanish(target(OPPONENT.signi.power(at_most=8000))))))
define_card("WXDi-P14-043",  # Hanayo//Fesonne, Natural Pyroxene
    const(power(THIS, +5000), when=it_is(Status.AWAKE)),
    auto(YOUR_ATTACK_PHASE_STARTS,
         may_pay(discard(2), vanish(target(OPPONENT.signi.power(at_most=power_of(THIS)))))),
    enter(awaken(), cost=down(choose(YOU.lrigs.that_are(UP), 2))))
define_card("WXDi-P14-044",  # Rei//Fesonne, Natural Pyroxene
    auto(YOUR_ATTACK_PHASE_STARTS,
         when(there_are(2, YOU.lrigs, Group.SAME_COLOR),
              may_pay([U, discard(2)], to_bottom(target(OPPONENT.signi))))),
    burst=to_bottom(target(OPPONENT.signi.that_are(UP))))
define_card("WXDi-P14-045",  # Piruluk//Fesonne, Code: Heart
    auto(YOUR_ATTACK_PHASE_STARTS,
         when(it_is(Status.AWAKE), look_at(OPPONENT.hand),
              trash(choose(OPPONENT.hand.with_guard(False))))),
    action(FREE, this_turn(const(lower_cost(YOU.cards.spells, U), once=True)), per_turn=1),
    enter(awaken(), cost=down(choose(YOU.lrigs.that_are(UP), 2))))
define_card("WXDi-P14-046",  # WOLF//Fesonne, Roaring Gun
    action(G + ANY, when(there_are(2, YOU.lrigs, Group.SAME_COLOR), grant(THIS, S_LANCER))),
    burst=one_of(vanish(target(OPPONENT.signi.that_are(UP))), draw(1)))
define_card("WXDi-P14-047",  # Mel//Fesonne, Code: Order
    auto(YOUR_ATTACK_PHASE_STARTS, when(it_is(Status.AWAKE), ener_charge(2))),
    auto(is_vanished(OPPONENT.signi, Vanishing.IN_BATTLE, by=THIS),
         to_hand(target(YOU.ener.signi, up_to=1))),
    enter(awaken(), cost=down(choose(YOU.lrigs.that_are(UP), 2))),
    action(coins(1), power(target(YOU.signi), +3000)))
define_card("WXDi-P14-048",  # Hanare//Fesonne, Type: Drei
    cannot(caused_by(power_is_raised(ALL_SIGNI, by_a_const=True), OPPONENT)),
    auto(YOUR_ATTACK_PHASE_STARTS,
         when(count(YOU.trash) >= 10, may_pay(K, power(OPPONENT.signi, -3000)))))
define_card("WXDi-P14-049",  # Nanashi//Fesonne, Bacteria Queen
    auto(YOUR_ATTACK_PHASE_STARTS, when(it_is(Status.AWAKE), power(target(OPPONENT.signi), -8000))),
    enter(awaken(), cost=down(choose(YOU.lrigs.that_are(UP), 2))),
    action(down(THIS), mill(3)),
    action(coins(1), power(target(OPPONENT.signi), -2000), per_turn=2))
define_card("WXDi-P14-050",  # Yukayuka//Fesonne, Small Trickster
    const(guard_tax(OPPONENT, 1), when=there_is(YOU.signi.level(3).that_are(Status.AWAKE))),
    burst=dig(3, YOU.deck.signi, found=to_hand_or_field))
define_card("WXDi-P14-051",  # LION//Fesonne, Code: Art
    enter(lose_abilities(OPPONENT.signi.level(at_most=2))))
define_card("WXDi-P14-052",  # Alto//Fesonne, Erupting Cannon
    auto(attacks(),
         when(ATTACKS_THIS_TURN.equals(3), may_pay(ANY, to_hand(target(OPPONENT.signi.level(1)))))))
define_card("WXDi-P14-053",  # Festival Awake
    through_opponents_turn(power(ally := target(YOU.signi.of(WHITE)), +2000),
                           grant(ally,
                                 redirect(is_vanished(OPPONENT.signi, Vanishing.IN_BATTLE, by=THIS),
                                          Zone.TRASH))),
    when(there_is(among(ally).named("幻怪姫 ドーナ//フェゾーネ")), awaken(ally)),
    burst=to_hand(target(OPPONENT.signi.that_are(UP))))
define_card("WXDi-P14-054",  # LOVIT//Fesonne, Phantom Beast
    auto(YOUR_ATTACK_PHASE_STARTS,
         when(there_is(YOU.signi.level(3).that_are(Status.AWAKE)),
              trash(target(OPPONENT.ener.sharing(Likeness.NO_COLOR, OPPONENTS_LRIG))))),
    burst=vanish(target(OPPONENT.signi.power(at_most=8000))))
define_card("WXDi-P14-055",  # Lalaru//Fesonne, Code: Art
    auto(YOUR_ATTACK_PHASE_STARTS,
         when(all_are(YOU.signi, RED),
              may_pay(trash(choose(YOU.hand.of(RED))),
                      vanish(target(OPPONENT.signi.power(at_most=5000)))))))
define_card("WXDi-P14-056",  # Carnival//Fesonne, Natural Planet
    auto(attacks(),
         may_pay(discard(1),
                 one_of(vanish(target(OPPONENT.signi.power(at_most=3000))), draw(1),
                        ener_charge(1)))),
    action(coins(5), vanish(target(OPPONENT.signi.power(at_most=10000)))))
define_card("WXDi-P14-057",  # Awakening Fervor
    through_opponents_turn(grant(ally := target(YOU.signi.of(RED)),
                                 auto(is_targeted(THIS), trash(choose(OPPONENT.ener, by=OPPONENT)),
                                      per_turn=1))),
    when(there_is(among(ally).named("羅輝石 花代//フェゾーネ")), awaken(ally)),
    burst=vanish(target(OPPONENT.signi.that_are(UP))))
define_card("WXDi-P14-058",  # Aya//Fesonne, Small Trickster
    auto(attacks(), when(there_is(YOU.signi.level(3).that_are(Status.AWAKE)), draw(1))),
    action(coins(2),
        signi_target := target(OPPONENT.signi),
        trash_target := target(OPPONENT.trash.signi),
        when(level_of(signi_target).equals(level_of(trash_target)),
            swap(signi_target, trash_target, enter=False)),
        per_turn=1),
    burst=[down(stopped := target(OPPONENT.signi)), freeze(stopped), draw(1)])
define_card("WXDi-P14-059",  # Madoka//Fesonne, Code: Anti
    auto(YOUR_ATTACK_PHASE_STARTS, draw(1), discard(1)),
    enter(freeze(target(OPPONENT.signi))))
define_card("WXDi-P14-060",  # Mikomiko//Fesonne, Natural Bacteria
    auto(YOUR_ATTACK_PHASE_STARTS, reveal(card := at_random(OPPONENT.hand)),
         may(if_you_do(trash(card), draw(1, OPPONENT)))))
define_card("WXDi-P14-061",  # TEMPO UP
    grant(ally := target(YOU.signi.of(BLUE)),
          auto(attacks(), declare_number(level_of(OPPONENTS_LRIG)), look_at(OPPONENT.hand),
               trash(OPPONENT.hand.with_guard(False).level(NOTED)))),
    when(there_is(among(ally).named("コードハート ピルルク//フェゾーネ")), awaken(ally)),
    burst=down(target(OPPONENT.signi, up_to=2)))
define_card("WXDi-P14-062",  # Sanga//Fesonne, Type: Eins
    const(grant(THIS, auto(battles(THIS, against=ALL_SIGNI.power(at_least=10000)),
        trash(THE_OTHER))), when=there_is(YOU.signi.level(3).that_are(Status.AWAKE))),
    burst=[ener_charge(1), prevent_damage(by=ALL_SIGNI)])
define_card("WXDi-P14-063",  # Midoriko//Fesonne, Phantom Beast
    const(power(THIS, +4000), when=count(YOU.ener.of(GREEN)) >= 3),
    auto(attacks(), ener_charge(1), ener_charge(1, OPPONENT)))
define_card("WXDi-P14-064",  # Aiyai//Fesonne, Second Play
    auto(attacks(), may(to_ener(both(target(OPPONENT.signi.power(at_most=power_of(THIS))), THIS)))))
define_card("WXDi-P14-065",  # Reverb
    grant(ally := target(YOU.signi.of(GREEN)),
          const(grant(THIS, LANCER), when=there_is(facing(THIS).power(at_most=8000)))),
    when(there_is(among(ally).named("コードオーダー メル//フェゾーネ")), awaken(ally)),
    burst=vanish(target(OPPONENT.signi.power(at_least=7000))))
define_card("WXDi-P14-066",  # Mahomaho//Fesonne, Natural Element
    auto(attacks(),
         when(there_is(YOU.signi.level(3).that_are(Status.AWAKE)),
              unless(OPPONENT, discard(1, OPPONENT), mill(4, OPPONENT)))),
    burst=power(target(OPPONENT.signi), -8000))
define_card("WXDi-P14-067",  # Muzica//Fesonne, Code: Maze
    auto(YOUR_ATTACK_PHASE_STARTS, foe := target(OPPONENT.signi),
         may_pay(ANY,
                 when(~there_are(2, YOU.signi, Group.SAME_COLOR), power(foe, -3000),
                      otherwise=power(foe, -2000)))))
define_card("WXDi-P14-068",  # Myu//Fesonne, Phantom Insect
    cannot(places_signi_in_center(OPPONENT.cards.signi.level(at_least=3))),
    action(down(THIS), power(target(OPPONENT.signi), -2000)))
define_card("WXDi-P14-069",  # Grave Up
    put_on_field(target(YOU.trash.signi.of(BLACK))),
    when(there_is(THIS_WAY.named("羅菌姫 ナナシ//フェゾーネ")), awaken(THIS_WAY)),
    burst=to_hand_or_field(target(YOU.trash.signi.with_guard(False))))
define_card("WXDi-P14-070",  # Tuning Up!
    put_on_field(target(YOU.trash.of(SigniClass.DENONBU), up_to=3)),
    when(level_of(YOUR_LRIG) >= 3,
         during(Duration.OPPONENTS_NEXT_TURN,
                const(grant(YOU.signi.of(SigniClass.DENONBU), SHADOW)))))
define_card("WXDi-P14-071",  # Akino, Bound for Adoration
    auto(YOUR_ATTACK_PHASE_STARTS, when(there_is(YOU.signi.of(SigniClass.DENONBU)), draw(1))),
    action(FREE, through_opponents_turn(power(target(YOU.signi.of(SigniClass.DENONBU)), +3000)),
           per_turn=1),
    action(exceed(4), some_of(*map(add_craft, FESONNE_MAGIC), count=2)))
define_card("WXDi-P14-075",  # DEN-ON-BU Kazune Shinonome
    auto(YOUR_TURN_ENDS,
         when(it_is(UP), reveal(seen := top(YOU.deck)),
              when(there_is(among(seen).of(SigniClass.DENONBU)), draw(1)))))
define_card("WXDi-P14-076",  # DEN-ON-BU Reina Hidaka
    enter(through_opponents_turn(power(target(YOU.signi.other.of(SigniClass.DENONBU)), +3000))),
    action([down(THIS), trash(choose(YOU.ener.of(SigniClass.DENONBU), 2))],
           to_hand(target(YOU.trash.signi.with_guard()))),
    burst=[draw(1), this_turn(const(gain_guard(YOU.hand.signi)))])
define_card("WXDi-P14-077",  # DEN-ON-BU Futaba Kayano
    const(power(YOU.signi.other.of(SigniClass.DENONBU), +2000), when=OPPONENTS_TURN),
    auto(YOUR_ATTACK_PHASE_STARTS,
         when(power_of(THIS) >= 15000, look_at(seen := top(YOU.deck, 3)),
              take(choose(among(seen).of(SigniClass.DENONBU), up_to=1)),
              to_ener(choose(among(seen).of(SigniClass.DENONBU), up_to=1)), to_bottom(seen))),
    burst=trash(target(OPPONENT.signi.that_are(UP))))
define_card("WXDi-P14-078",  # DEN-ON-BU Aki Shirokane
    auto(YOUR_ATTACK_PHASE_STARTS,
        when(there_is(YOU.signi.other.of(SigniClass.DENONBU)),
        may_pay(trash(choose(YOU.ener.of(SigniClass.DENONBU))),
        to_hand(target(OPPONENT.signi.level(1)))))))
define_card("WXDi-P14-079",  # DEN-ON-BU Tama Kurogane
    auto(YOUR_ATTACK_PHASE_STARTS,
        may_pay(trash(choose(YOU.ener.signi.of(SigniClass.DENONBU), 3)),
            to_hand(target(OPPONENT.signi)))),
    enter(look_at(seen := top(YOU.deck, 5)),
        take(choose(among(seen).named("電音部 白金煌", "電音部 灰島銀華"), up_to=1)),
        to_ener(choose(among(seen).signi.of(SigniClass.DENONBU), up_to=1)),
        to_bottom(seen),
        cost=discard(1)))
define_card("WXDi-P14-080",  # DEN-ON-BU Ginka Haijima
    const(power(YOU.signi.of(SigniClass.DENONBU), +2000),
          when=OPPONENTS_TURN & there_is(YOU.signi.other.of(SigniClass.DENONBU))),
    burst=[grant(target(OPPONENT.signi), CANNOT_ATTACK), draw(1)])
define_card("WXDi-P14-081",  # DEN-ON-BU Hina Minakami
    auto(YOUR_ATTACK_PHASE_STARTS,
         may_pay(trash(choose(YOU.hand.of(SigniClass.DENONBU))), ener_charge(1))),
    burst=may_pay(discard(1), vanish(target(OPPONENT.signi.power(at_most=12000)))))
define_card("WXDi-P14-082",  # DEN-ON-BU Mimito Sakurano
    auto(attacks(), may_pay(trash(choose(YOU.ener.of(SigniClass.DENONBU))),
        vanish(target(OPPONENT.signi.power(at_most=8000))))),
    auto(YOUR_TURN_ENDS, when(there_is(YOU.trash.named("電音部 水上雛"))
        & there_is(YOU.trash.named("電音部 犬吠埼紫杏")), ener_charge(1))),
    action(trash(choose(YOU.ener.of(SigniClass.DENONBU), 3)), grant(THIS, DOUBLE_CRUSH)))
define_card("WXDi-P14-083",  # DEN-ON-BU Shian Inubousaki
    auto(YOUR_ATTACK_PHASE_STARTS,
         may_pay(trash(choose(YOU.hand.of(SigniClass.DENONBU))),
                 vanish(target(OPPONENT.signi.power(at_most=5000))))))
define_card("WXDi-P14-084",  # DEN-ON-BU Mitsuki Seto
    auto(attacks(), may_pay(trash(choose(YOU.hand.of(SigniClass.DENONBU))), draw(2))))
define_card("WXDi-P14-085",  # DEN-ON-BU Karin Houou
    auto(YOUR_ATTACK_PHASE_STARTS,
         may_pay(trash(cards := choose(YOU.hand, 3)), vanish(target(OPPONENT.signi)),
                 when(count(among(cards).now_in(Zone.TRASH).of(SigniClass.DENONBU)) >= 3,
                      discard(1, OPPONENT)))),
    enter(draw(1), cost=ANY))
define_card("WXDi-P14-086",  # DEN-ON-BU Lucia Taiga
    auto(attacks(), may_pay(trash(choose(YOU.hand.of(SigniClass.DENONBU))), discard(1, OPPONENT))),
    auto(caused_by(arrives(THIS.now_in(Zone.TRASH), Zone.HAND), YOU.cards.of(SigniClass.DENONBU)),
         may_pay(ANY, draw(1))),
    burst=[draw(3), discard(1)])
define_card("WXDi-P14-087",  # DEN-ON-BU Maya-Shakuji-Abeno
    auto(is_crushed(OPPONENT, by=YOU.signi.other.of(SigniClass.DENONBU)), ener_charge(1),
         per_turn=1))
define_card("WXDi-P14-088",  # DEN-ON-BU Matoi Ogami
    auto(YOUR_ATTACK_PHASE_STARTS,
         may_pay(trash(choose(YOU.ener.of(SigniClass.DENONBU), 3)),
                 grant(target(YOU.signi.of(SigniClass.DENONBU)), LANCER))),
    burst=one_of(vanish(target(OPPONENT.signi.that_are(UP))), ener_charge(1)))
define_card("WXDi-P14-089",  # DEN-ON-BU Reml
    const(power(THIS, +5000), when=there_is(YOU.ener.of(SigniClass.DENONBU))))
