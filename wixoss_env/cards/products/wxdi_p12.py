"""Cards of WXDi-P12."""

from .. import (
    ALL_SIGNI, ANY, ANY_CARD, ASSASSIN, ATTACK_PHASE_STARTS, BLACK, CANNOT_ATTACK, DOUBLE_CRUSH,
    FROZEN, LANCER, NOT_YOUR_MAIN_PHASE, OPPONENT, OPPONENTS_LRIG, OPPONENTS_TURN, S_LANCER, THAT,
    THE_OTHER, THIS, THIS_WAY, UP, YOU, YOUR_ATTACK_PHASE_STARTS, YOUR_TURN, YOUR_TURN_ENDS, G, K,
    R, U, W, Counter, Duration, Group, Icon, Likeness, Rule, Status, Step, Vanishing, Zone, action,
    all_are, among, arrives, at_end_of_turn, attacks, attacks_allowed, auto, both, bursts, cannot,
    choose, coins, colors_among, const, count, crush, declare_color, depending, dig, discard,
    discard_at_random, double_bursts, down, draw, dream_team, during, either, ener_charge, enter,
    exceed, facing, freeze, gain, gain_color, grant, grant_burst, harmony, if_you_do, is_crushed,
    is_targeted, is_vanished, it_is, look_at, lose_abilities, may, may_pay, mill, negate_attack,
    one_of, one_or_more_of, power, power_of, prevent_damage, put_on_field, put_under, redirect,
    reveal, rule, shadow_against, shuffle, step_starts, swap, target, then, there_are, there_is,
    there_is_no, this_turn, through_opponents_turn, times_this_turn, to_bottom, to_deck, to_ener,
    to_hand, to_hand_or_field, to_life, top, trash, under, unless, up, vanish, when, you_use,
    you_used_this_turn,
)
from ..definitions import define_card

define_card("WXDi-P12-001",  # Sunspot Memory
    dig(3, YOU.deck.dissona),
    gain(Counter.SIGNI_BARRIERS),
    gain(Counter.LRIG_BARRIERS),
    team=dream_team(colors_among(YOU.lrigs) >= 3))
define_card("WXDi-P12-002",  # Unbalanced Dance
    when(count(YOU.signi.dissona) >= 3, vanish(OPPONENT.signi),
         then(trash(target(OPPONENT.ener.sharing(Likeness.NO_COLOR, OPPONENTS_LRIG), up_to=2)))),
    team=dream_team(colors_among(YOU.lrigs) >= 3))
define_card("WXDi-P12-003",  # Lancer in the Dark
    to_deck(YOU.trash),
    shuffle(),
    ener_charge(2),
    then(put_on_field(target(YOU.ener.signi.dissona, up_to=2))),
    then(grant(target(YOU.signi.dissona), S_LANCER)),
    team=dream_team(colors_among(YOU.lrigs) >= 3))
define_card("WXDi-P12-004",  # Dissonance
    to_hand(target(YOU.trash.signi.dissona, up_to=2)))
define_card("WXDi-P12-005",  # Unknown Memory
    one_or_more_of(
        vanish(target(OPPONENT.signi.level(at_most=2))),
        draw(2),
        ener_charge(2),
        up_to=2, when=there_are(2, YOU.lrigs, Group.SAME_COLOR)))
define_card("WXDi-P12-006",  # Yuki, Savage Miko
    auto(YOUR_ATTACK_PHASE_STARTS,
         when(count(YOU.signi.dissona) >= 2,
              one_of(to_hand(target(OPPONENT.signi.level(1))),
                     at_end_of_turn(to_bottom(THAT), about=target(OPPONENT.signi))))),
    enter(dig(5, YOU.deck, found=to_hand)),
    action(exceed(4), gain(Counter.SIGNI_BARRIERS)))
define_card("WXDi-P12-007",  # Hanayo Tragic, Flame Dance
    auto(YOUR_ATTACK_PHASE_STARTS,
         when(there_is(YOU.signi) & all_are(YOU.signi, ANY_CARD.dissona), ally := target(YOU.signi),
              may_pay(R + ANY, either(grant(ally, ASSASSIN), grant(ally, DOUBLE_CRUSH))))),
    action(discard(1), either(draw(1), ener_charge(1)), per_turn=1),
    action(exceed(4), crush(1)))
define_card("WXDi-P12-008",  # Mikomiko☆Three - Three Mix - Mix
    auto(YOUR_ATTACK_PHASE_STARTS,
         when(count(YOU.signi.dissona) >= 2,
              one_of(discard(1, OPPONENT),
                     unless(OPPONENT, ANY,
                            during(Duration.OPPONENTS_NEXT_TURN,
                                   const(rule(OPPONENT, Rule.DRAW_ONLY_ONE))))))),
    enter(unless(OPPONENT, discard(2, OPPONENT), draw(2))),
    action(exceed(4), unless(OPPONENT, 4 * ANY, to_bottom(target(OPPONENT.signi)))))
define_card("WXDi-P12-009",  # Mel - Lady of the Camellias
    auto(YOUR_ATTACK_PHASE_STARTS,
         when(there_is(YOU.signi) & all_are(YOU.signi, ANY_CARD.dissona),
              power(card := target(ALL_SIGNI), +5000), may_pay(G + ANY, grant(card, S_LANCER)))),
    action([G + 2 * ANY, exceed(4)], shuffle(), to_life(top(YOU.deck))))
define_card("WXDi-P12-010",  # Tamayorihime, Enduring Darkness Miko
    const(gain_color(YOU.signi.or_in(Zone.ENER).dissona, BLACK)),
    action(2 * K, when(count(YOU.signi.dissona) >= 2, trash(target(OPPONENT.signi))), per_turn=1),
    action(exceed(4), put_on_field(target(YOU.trash.signi.dissona, up_to=3))))
define_card("WXDi-P12-027",  # Layla the Vanish
    enter(vanish(target(OPPONENT.signi.power(at_most=10000)))))
define_card("WXDi-P12-028",  # Layla the Fang
    enter(crush(1), cost=discard(3)))
define_card("WXDi-P12-029",  # Layla the Roaring Vigor
    enter(grant(target(YOU.signi), ASSASSIN, DOUBLE_CRUSH)))
define_card("WXDi-P12-030",  # Layla the Crack
    enter(grant(THIS, auto(is_crushed(YOU, by=OPPONENT.cards.signi), crush(1), per_turn=1))),
    enter(grant(THIS, auto(is_crushed(YOU, by=OPPONENT.lrigs), crush(1), per_turn=1)),
          cost=R + ANY))
define_card("WXDi-P12-031",  # Layla the Ranbu
    enter(vanish(target(OPPONENT.signi))),
    enter(when(count(THIS_WAY) >= 6, vanish(target(OPPONENT.signi))),
          cost=trash(YOU.hand.or_in(Zone.ENER))))
define_card("WXDi-P12-033",  # Eldora! Exclamation!
    enter(draw(2)))
define_card("WXDi-P12-034",  # Eldora! Searcher!
    enter(draw(1)),
    enter(look_at(top(YOU.life)),
          may(if_you_do(to_deck(top(YOU.life)), shuffle(), to_life(top(YOU.deck))))))
define_card("WXDi-P12-035",  # Eldora! Burst Rush!
    enter(this_turn(double_bursts(YOU, once=True))),
    enter(shuffle(), to_life(top(YOU.deck)), cost=crush(1, YOU)))
define_card("WXDi-P12-036",  # Eldora! On Stage!
    enter(this_turn(const(grant_burst(YOU.life.or_in(Zone.CHECK),
                                      one_of(down(target(OPPONENT.signi)), draw(2))),
                          when=times_this_turn(is_crushed(YOU)) < 2))))
define_card("WXDi-P12-037",  # Eldora! Stone!
    enter(to_bottom(target(OPPONENT.signi))),
    enter(draw(2), cost=U + ANY))
define_card("WXDi-P12-039",  # Aiyai, Miracle Rolling
    enter(look_at(seen := top(YOU.deck, 5)),
          to_ener(both(first := choose(among(seen)),
                       choose(among(seen).but(first).sharing(Likeness.NO_COLOR, first), up_to=1))),
          to_bottom(seen)))
define_card("WXDi-P12-040",  # Aiyai, Kinetic Card
    enter(ener_charge(1)),
    enter(to_hand(target(YOU.ener.signi, up_to=1))))
define_card("WXDi-P12-041",  # Aiyai, Nin - Nin
    enter(grant(THIS,
        auto(is_vanished(ALL_SIGNI, Vanishing.IN_BATTLE, by=YOU.signi),
            swap(target(YOU.ener.signi, up_to=1), THE_OTHER, enter=False),
            per_turn=1))))
define_card("WXDi-P12-042",  # Aiyai, Hide and Attack
    enter(put_on_field(target(YOU.ener.signi), enter=False)),
    enter(put_on_field(target(YOU.ener.signi), enter=False), cost=discard(2)))
define_card("WXDi-P12-043",  # Aiyai, Breaking
    enter(prevent_damage()),
    enter(swap(target(OPPONENT.signi), target(OPPONENT.ener.signi), enter=False), cost=G + 2 * ANY))
define_card("WXDi-P12-044",  # Dona//Dissona, Phantom Spirit Queen
    const(power(YOU.signi.other.dissona, +3000), when=OPPONENTS_TURN),
    auto(attacks(YOU.lrigs),
         may_pay([down(choose(YOU.signi.dissona.that_are(UP), 2)), W + ANY], up(THAT),
                 lose_abilities(THAT))))
define_card("WXDi-P12-045",  # Connect//Dissona, Code: Labyrinth
    auto(ATTACK_PHASE_STARTS, unless(OPPONENT, ANY, lose_abilities(target(OPPONENT.signi)))),
    auto(YOUR_TURN_ENDS,
         when(there_is(YOU.lrigs.named("未開の巫女 ユキ")), to_bottom(target(OPPONENT.signi)))),
    enter(through_opponents_turn(power(target(YOU.signi.other.dissona), +3000))),
    burst=trash(target(OPPONENT.signi.that_are(UP))))
define_card("WXDi-P12-046",  # Yuzuki//Dissona, Dragon Queen
    auto(is_crushed(OPPONENT, by=THIS),
         may_pay(trash(choose(YOU.ener.dissona)),
                 vanish(target(OPPONENT.signi.power(at_most=12000)))),
         per_turn=1),
    auto(is_vanished(), trash(choose(OPPONENT.ener, by=OPPONENT)), when=NOT_YOUR_MAIN_PHASE))
define_card("WXDi-P12-047",  # SeekLove//Dissona, Crystal Brilliance
    auto(YOUR_ATTACK_PHASE_STARTS,
         when(all_are(YOU.signi, YOU.signi.dissona) & (count(OPPONENT.ener) >= 2),
              trash(choose(OPPONENT.ener, by=OPPONENT)))),
    auto(is_crushed(OPPONENT, by=THIS),
         when(there_is(YOU.lrigs.named("炎妖舞 花代・惨")),
              unless(OPPONENT, ANY,
                     this_turn(cannot(bursts(OPPONENT, THAT)), about=THAT.now_in(Zone.CHECK))))),
    burst=[draw(2), ener_charge(1)])
define_card("WXDi-P12-048",  # Allos Piruluk//Dissona, Giant Insect
    auto(arrives(YOU.trash.dissona, Zone.HAND), power(target(OPPONENT.signi), -3000),
        when=YOUR_TURN, per_turn=1),
    auto(attacks(), may_pay(trash(choose(YOU.ener.dissona)), discard_at_random(1))))
define_card("WXDi-P12-049",  # Tamago//Dissona, Planet Queen
    auto(attacks(), may_pay(discard(1), draw(2))),
    action(down(choose(YOU.lrigs.that_are(UP), 2)), draw(1)))
define_card("WXDi-P12-050",  # Miko Fan//Dissona, Bacteria Queen
    auto(YOUR_ATTACK_PHASE_STARTS,
         when(there_is(YOU.lrigs.named("みこみこ☆さんさんまぜまぜ")),
              gain(Counter.MIKOMIKO_BODYGUARDS, 1, OPPONENT))),
    auto(attacks(),
         one_of(discard(1, OPPONENT),
                when(count(YOU.hand) - count(OPPONENT.hand) >= 3,
                     through_opponents_turn(grant(THIS, shadow_against(ANY_CARD.signi)))))),
    burst=freeze(target(OPPONENT.lrigs)))
define_card("WXDi-P12-051",  # Bang//Dissona, Jade Evil Queen
    const(power(THIS, +3000), grant(THIS, shadow_against(ANY_CARD.level(at_least=3))),
          when=count(YOU.ener.dissona) >= 3),
    action(G + ANY, to_ener(choose(OPPONENT.signi.power(at_least=10000), by=OPPONENT)), per_turn=1))
define_card("WXDi-P12-052",  # BFF//Dissona, Code: Order
    const(power(THIS, +5000 * count(under(THIS))), when=there_is(YOU.lrigs.named("メル=椿姫"))),
    auto(YOUR_ATTACK_PHASE_STARTS, to_ener(choose(under(THIS).dissona, up_to=1))),
    enter(put_under(THIS, top(YOU.deck, 2))),
    action(coins(5), grant(THIS, LANCER)),
    burst=vanish(target(OPPONENT.signi.power(at_least=7000))))
define_card("WXDi-P12-053",  # Umr//Dissona, Code: Ancients
    auto(attacks(), when(count(YOU.trash.dissona) >= 10,
        may_pay(K, power(target(OPPONENT.signi), -10000)))),
    action(trash(choose(YOU.hand.dissona, 2)), put_on_field(THIS.now_in(Zone.TRASH)),
        from_trash=True))
define_card("WXDi-P12-054",  # Destro//Dissona, Full Armed
    auto(YOUR_ATTACK_PHASE_STARTS,
         power(target(OPPONENT.signi), -1000 * count(YOU.signi.of(BLACK)))),
    enter(when(there_is(YOU.lrigs.named("残黒の巫女 タマヨリヒメ")),
               this_turn(redirect(is_vanished(THAT), Zone.TRASH), about=target(OPPONENT.signi)))),
    burst=vanish(target(OPPONENT.signi.level(at_most=2))))
define_card("WXDi-P12-055",  # Urith//Dissona, Lucent Evil Queen
    harmony(YOU.lrigs, YOU.lrigs),
    auto(YOUR_ATTACK_PHASE_STARTS,
        when(it_is(UP),
            signi_target := target(OPPONENT.signi),
            secret := choose(YOU.hand, up_to=1),
            when(there_is(among(secret)),
                declare_color(OPPONENT),
                trash(secret),
                when(there_is_no(THIS_WAY.sharing(Likeness.NOTED_COLOR)), vanish(signi_target))))))
define_card("WXDi-P12-056",  # Tawil//Dissona, Blessed Angel
    auto(attacks(), when(count(YOU.ener.or_in(Zone.TRASH).dissona) >= 7, draw(1))))
define_card("WXDi-P12-057",  # Nova//Dissona, Natural Planet
    auto(YOUR_TURN_ENDS, reveal(seen := top(YOU.deck)),
         when(there_is(among(seen).dissona), through_opponents_turn(power(THIS, +5000)))))
define_card("WXDi-P12-058",  # Pale Laby//Dissona, Code: Maze
    enter(lose_abilities(target(OPPONENT.signi))),
    burst=one_of(lose_abilities(OPPONENT.signi), draw(2)))
define_card("WXDi-P12-059",  # Yukayuka//Dissona, Medium Trickster
    action([2 * W, down(THIS)], to_hand(target(YOU.trash.signi.with_guard()))),
    burst=[grant(target(OPPONENT.signi), CANNOT_ATTACK), draw(1)])
define_card("WXDi-P12-060",  # Guillotine//Dissona, High Armed
    const(power(YOU.signi.other.dissona, +2000), when=OPPONENTS_TURN),
    enter(through_opponents_turn(power(THIS, +5000)), cost=ANY))
define_card("WXDi-P12-061",  # Yukime//Dissona, Blessed General
    auto(step_starts(YOU, Step.MAIN), may_pay(trash(THIS), draw(2))),
    auto(YOUR_ATTACK_PHASE_STARTS,
         when(it_is(Status.IN_THE_CENTER_LANE),
              may_pay(2 * W + ANY, to_hand(target(OPPONENT.signi))))))
define_card("WXDi-P12-062",  # New Problem
    dig(5, YOU.deck.signi.dissona, up_to=2),
    burst=to_hand(target(OPPONENT.signi.that_are(UP))))
define_card("WXDi-P12-063",  # Ril//Dissona, Crimson General
    auto(attacks(),
         when(there_is(YOU.signi.other.dissona),
              may_pay(R + ANY, vanish(target(OPPONENT.signi.power(at_most=8000)))))))
define_card("WXDi-P12-064",  # Ano Uzu//Dissona, Crimson Angel
    auto(attacks(YOU.signi.dissona), power(THAT, +5000), per_turn=1),
    burst=vanish(target(OPPONENT.signi.power(at_most=8000))))
define_card("WXDi-P12-065",  # Firecracker//Dissona, Small Cannon
    enter(vanish(target(OPPONENT.signi.power(at_most=5000))),
        cost=trash(choose(YOU.hand.dissona))))
define_card("WXDi-P12-066",  # Lala Ru//Dissona, Code: Art
    auto(YOUR_ATTACK_PHASE_STARTS,
         when(you_used_this_turn(ANY_CARD.spells),
              trash(target(OPPONENT.ener.sharing(Likeness.NO_COLOR, OPPONENTS_LRIG))))),
    burst=may_pay(discard(1), vanish(target(OPPONENT.signi.power(at_most=12000)))))
define_card("WXDi-P12-067",  # Komainu//Dissona, Phantom Beast
    auto(is_vanished(OPPONENT.signi, Vanishing.IN_BATTLE, by=THIS),
         depending(power_of(THIS) >= 10000, vanish(target(OPPONENT.signi.power(at_most=8000))),
                   otherwise=vanish(target(OPPONENT.signi.power(at_most=3000))))))
define_card("WXDi-P12-068",  # Rickshaw//Dissona, Code: Ride
    auto(YOUR_ATTACK_PHASE_STARTS,
         may_pay(R, vanish(target(OPPONENT.signi.sharing(Likeness.LEVEL, under(THIS).signi))))),
    rise=YOU.signi.dissona)
define_card("WXDi-P12-069",  # Opening Signal
    grant(target(YOU.signi.dissona),
          auto(attacks(), vanish(target(OPPONENT.signi.power(at_most=10000))), per_turn=1)),
    burst=vanish(target(OPPONENT.signi.that_are(UP))))
define_card("WXDi-P12-070",  # Madoka//Dissona, Code: Anti
    auto(YOUR_TURN_ENDS,
         when(it_is(UP), reveal(seen := top(YOU.deck)),
              when(there_is(among(seen).dissona), draw(1)))))
define_card("WXDi-P12-071",  # Matcha Frappe//Dissona, Code: Eat
    auto(arrives(YOU.trash.dissona, Zone.HAND), freeze(target(OPPONENT.signi)), per_turn=1),
    enter(draw(1), cost=trash(choose(YOU.hand.dissona))),
    burst=[down(foe := target(OPPONENT.signi)), freeze(foe), draw(1)])
define_card("WXDi-P12-072",  # Pond Turtle//Dissona, Phantom Beast
    const(power(THIS, +2000), when=count(YOU.hand) - count(OPPONENT.hand) >= 2),
    auto(YOUR_ATTACK_PHASE_STARTS, may_pay(trash(choose(YOU.hand.dissona)), discard(1, OPPONENT))))
define_card("WXDi-P12-073",  # Soui//Dissona, Azure General
    redirect(is_vanished(OPPONENT.signi.that_are(FROZEN), Vanishing.IN_BATTLE, by=THIS),
             Zone.TRASH),
    enter(when(count(OPPONENT.hand) <= 1, freeze(target(OPPONENT.signi)), power(THIS, +4000))))
define_card("WXDi-P12-074",  # Hope Dia//Dissona, Natural Crystal
    auto(is_targeted(THIS), discard(1, OPPONENT), when=OPPONENTS_TURN, per_turn=1),
    burst=[down(foe := target(OPPONENT.signi)), freeze(foe), discard(1, OPPONENT)])
define_card("WXDi-P12-075",  # EXTRA
    draw(1),
    discard(1, OPPONENT),
    this_turn(cannot(you_use(ANY_CARD.spells.with_icon(Icon.DISSONA, False)))),
    when=~you_used_this_turn(ANY_CARD.spells.with_icon(Icon.DISSONA, False)),
    burst=this_turn(auto(attacks(THAT), unless(OPPONENT, discard(3, OPPONENT), negate_attack())),
                    about=target(OPPONENT.lrigs_or_signi)))
define_card("WXDi-P12-076",  # Sanga//Dissona Type: Eins
    const(power(THIS, +4000), when=colors_among(YOU.signi) >= 3),
    action(down(THIS), put_on_field(target(YOU.ener.signi.dissona))))
define_card("WXDi-P12-077",  # Moving Picture//Dissona, Jade Beauty
    const(grant(THIS, shadow_against(ANY_CARD.power(at_most=3000)))),
    burst=[ener_charge(1), prevent_damage(by=ANY_CARD.signi)])
define_card("WXDi-P12-078",  # Wawolf//Dissona, Phantom Terra Beast
    const(attacks_allowed(THIS, 1)),
    enter(grant(THIS, const(grant(THIS, LANCER), when=there_is(facing(THIS).level(1)))),
          cost=trash(choose(YOU.ener.dissona))))
define_card("WXDi-P12-079",  # At//Dissona, Code: Maze
    const(power(THIS, +4000), when=it_is(Status.IN_THE_CENTER_LANE)),
    auto(arrives(THIS.now_in(Zone.ENER), Zone.DECK), may(to_hand(THIS.now_in(Zone.ENER)))),
    burst=[ener_charge(1), prevent_damage(by=OPPONENT.lrigs)])
define_card("WXDi-P12-080",  # Ivy//Dissona, Natural Plant
    auto(YOUR_ATTACK_PHASE_STARTS,
         when(there_is(YOU.signi) & all_are(YOU.signi, ANY_CARD.dissona), ener_charge(1))))
define_card("WXDi-P12-081",  # Mad Dogma//Dissona, Jade Mind
    auto(attacks(), when(power_of(THIS).equals(15000), ener_charge(2), otherwise=ener_charge(1))))
define_card("WXDi-P12-082",  # Emergence
    one_of(when(there_is(YOU.signi.dissona), ener_charge(1)),
           to_hand(target(YOU.ener.signi.dissona))),
    burst=[ener_charge(1), then(to_hand_or_field(target(YOU.ener.signi, up_to=1)))])
define_card("WXDi-P12-083",  # Muzica//Dissona, Code: Maze
    enter(power(target(OPPONENT.signi), -3000), cost=trash(choose(YOU.ener.dissona))))
define_card("WXDi-P12-084",  # Mahomaho//Dissona, Natural Element
    auto(attacks(), mill(2, OPPONENT)))
define_card("WXDi-P12-085",  # Monkey's Paw//Dissona, Code: Anti
    const(power(THIS, +5000), when=count(YOU.trash.dissona) >= 3),
    enter(mill(3)),
    burst=may_pay(discard(1), power(target(OPPONENT.signi), -12000)))
define_card("WXDi-P12-086",  # Hanare//Dissona Type: Drei
    auto(YOUR_ATTACK_PHASE_STARTS,
         power(target(OPPONENT.signi), -1000 * count(YOU.signi.other.dissona))))
define_card("WXDi-P12-087",  # Kagomeka//Dissona, Mimicry Play
    action(down(THIS), mill(3)),
    action([K, trash(THIS)], put_on_field(target(YOU.trash.level(3).dissona))),
    burst=to_hand_or_field(target(YOU.trash.signi.dissona)))
define_card("WXDi-P12-088",  # Oryzill//Dissona, Natural Bacteria
    auto(attacks(), mill(6, OPPONENT)))
define_card("WXDi-P12-089",  # Black Aura
    power(target(OPPONENT.signi), -1000 * count(YOU.signi.dissona)),
    burst=power(target(OPPONENT.signi.that_are(UP)), -15000))
