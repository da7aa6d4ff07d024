"""Cards of WXDi-P15."""

from .. import (
    ANY, ANY_CARD, ASSASSIN, ATOM, BLACK, CANNOT_ATTACK, DEVIL, DOUBLE_CRUSH, EARTH_BEAST, FREE,
    GREEN, LANCER, OPPONENT, OPPONENTS_LRIG, OPPONENTS_TURN, PAID_EXTRA, SHADOW, S_LANCER, THAT,
    THIS, THIS_WAY, UP, WHITE, YOU, YOUR_ATTACK_PHASE_STARTS, YOUR_LEFT_ASSIST, YOUR_LRIG,
    YOUR_RIGHT_ASSIST, YOUR_TURN, YOUR_TURN_ENDS, G, K, R, U, W, Counter, Duration, Group, Icon,
    Likeness, Marker, SigniClass, Status, Vanishing, Zone, action, among, amount_if, any_number,
    arrange, at_end_of_turn, attacks, attacks_allowed, auto, bet, cannot, caused_by, choose, coins,
    colors_among, const, count, crush, dig, discard, discard_at_random, down, draw, draws,
    dream_team, during, either, ener_charge, enter, enters, exceed, facing, facing_marker,
    forbid_coins, freeze, gain, gain_guard, grant, host_of, in_zone, instead, is_vanished, it_is,
    last_under, leaves, level_of, look_at, lose_abilities, loses_abilities, mark_lane, marked_lanes,
    may_pay, mill, negate_attack, one_of, optional, power, prevent_damage, put_on_field, put_under,
    raise_cost, redirect, repeat, reveal, shadow_against, shuffle, some_of, spends, takes_damage,
    target, then, there_is, this_turn, through_opponents_turn, times_this_turn, to_bottom, to_deck,
    to_ener, to_hand, to_hand_or_field, top, trash, under, unless, up, vanish, when,
)
from ..definitions import define_card

define_card("WXDi-P15-001",  # Liberators' Force
    draw(3),
    may_pay(trash(choose(YOU.hand.of(SigniClass.LIBERATION))), crush(1)),
    during(Duration.THIS_GAME,
           const(grant(YOUR_LRIG,
                       action(exceed(4),
                              cards := target(YOU.trash.of(SigniClass.LIBERATION), up_to=2),
                              repeat(count(cards),
                                     put_under(choose(YOU.signi.of(SigniClass.LIBERATION)),
                                               choose(among(cards)))))))),
    team=dream_team(colors_among(YOU.lrigs) >= 3))
define_card("WXDi-P15-002",  # Power of Struggle
    some_of(put_on_field(target(YOU.trash.of(SigniClass.STRUGGLE), up_to=2)),
            grant(choose(YOU.signi.of(SigniClass.STRUGGLE)), S_LANCER),
            mill(10, OPPONENT),
            through_opponents_turn(power(YOU.signi, +10000)),
            up_to=amount_if(PAID_EXTRA, 3, 2)),
    cost=optional(exceed(4)),
    team=dream_team(colors_among(YOU.lrigs) >= 3))
define_card("WXDi-P15-003",  # Unlock! Gate!
    mark_lane(YOU, Marker.GATE),
    during(Duration.THIS_GAME,
           const(grant(YOUR_LRIG, action(exceed(4), gain(Counter.SIGNI_BARRIERS)),
                       action(exceed(4), draw(4))))),
    team=dream_team(colors_among(YOU.lrigs) >= 3))
define_card("WXDi-P15-004",  # All - Out Battle
    grant(YOU.lrigs,
          action(down(THIS), vanish(target(OPPONENT.signi.sharing(Likeness.COLOR, THIS))),
                 per_turn=1),
          action(down(THIS), either(draw(1), ener_charge(1)), per_turn=1)))
define_card("WXDi-P15-005",  # Revelation from the Overseers
    look_at(seen := top(YOU.deck, 5)),
    reveal(shown := choose(among(seen), up_to=3).one_each(
        ANY_CARD.sharing(Likeness.COLOR, YOUR_LRIG),
        ANY_CARD.sharing(Likeness.COLOR, YOUR_LEFT_ASSIST),
        ANY_CARD.sharing(Likeness.COLOR, YOUR_RIGHT_ASSIST))),
    to_bottom(among(seen).but(shown)),
    to_hand(any_number(among(shown))),
    to_ener(among(shown)))
define_card("WXDi-P15-006",  # Liberator Ril, Memory of Freedom
    enter(vanish(target(OPPONENT.signi))),
    action(R + ANY, put_on_field(target(YOU.trash.signi.with_icon(Icon.RISE))), per_turn=1),
    action(FREE, cards := target(YOU.trash.of(SigniClass.LIBERATION), up_to=2),
           repeat(count(cards),
                  put_under(choose(YOU.signi.of(SigniClass.LIBERATION)), choose(among(cards)))),
           per_game=True))
define_card("WXDi-P15-007",  # Liberator Eldora×Mark ν
    enter(draw(2)),
    action(FREE, either(draw(1), ener_charge(1)), per_turn=1,
           when=count(YOU.cards.now_in(Zone.UNDER).signi
                      | YOU.cards.now_in(Zone.UNDER).spells) >= 2),
    action(FREE, cards := target(YOU.trash.of(SigniClass.LIBERATION), up_to=2),
           repeat(count(cards),
                  put_under(choose(YOU.signi.of(SigniClass.LIBERATION)), choose(among(cards)))),
           per_game=True))
define_card("WXDi-P15-008",  # Warrior Carnival #T#
    enter(to_ener(target(YOU.trash.of(SigniClass.STRUGGLE), up_to=2))),
    action(ANY, to_hand(target(YOU.ener.of(SigniClass.STRUGGLE))), per_turn=1),
    action(FREE, gain(Counter.COINS, 5),
           during(Duration.THIS_GAME,
                  const(forbid_coins(YOU.cards.lrigs), forbid_coins(YOU.cards.assists),
                        forbid_coins(YOU.cards.arts), forbid_coins(YOU.cards.keys),
                        forbid_coins(YOU.cards.pieces))),
           per_game=True))
define_card("WXDi-P15-009",  # Warrior Guzuko, Queen of Greed
    enter(mill(3), then(to_hand(target(YOU.trash.of(SigniClass.STRUGGLE))))),
    action(trash(choose(YOU.hand.of(SigniClass.STRUGGLE))), power(target(OPPONENT.signi), -5000),
           per_turn=1),
    action(FREE, gain(Counter.COINS, 5),
           during(Duration.THIS_GAME,
                  const(forbid_coins(YOU.cards.lrigs), forbid_coins(YOU.cards.assists),
                        forbid_coins(YOU.cards.arts), forbid_coins(YOU.cards.keys),
                        forbid_coins(YOU.cards.pieces))),
           per_game=True))
define_card("WXDi-P15-010",  # Defender MC LION - 3rd
    enter(dig(5, YOU.deck.of(SigniClass.DEFENSE), found=put_on_field)),
    action(down(choose(YOU.signi.of(SigniClass.DEFENSE).that_are(UP))),
           to_hand(target(OPPONENT.signi.power(at_most=8000))), per_turn=1),
    action(FREE, mark_lane(YOU, Marker.GATE), per_game=True))
define_card("WXDi-P15-011",  # Professor! Defender Dr. Tamago
    enter(freeze(target(OPPONENT.lrigs))),
    action(down(choose(YOU.signi.of(SigniClass.DEFENSE).that_are(UP))),
           either(draw(1), discard(1, OPPONENT)), per_turn=1),
    action(FREE, mark_lane(YOU, Marker.GATE), per_game=True))
define_card("WXDi-P15-031",  # Remember Scrying
    enter(dig(4, YOU.deck.signi.sharing(Likeness.COLOR, YOUR_LRIG),
              YOU.deck.signi.sharing(Likeness.NO_COLOR, YOUR_LRIG))))
define_card("WXDi-P15-032",  # Remember Ominous
    enter(trash(target(OPPONENT.signi.level(1)))))
define_card("WXDi-P15-033",  # Remember Restraint
    enter(freeze(target(OPPONENT.lrigs))),
    enter(through_opponents_turn(grant(THIS,
                                       const(raise_cost(OPPONENT.cards.now_in(Zone.FIELD)
                                                        .or_in(Zone.TRASH)
                                                        .or_in(Zone.HAND)
                                                        .or_in(Zone.ENER)
                                                        .or_in(Zone.LRIG_TRASH),
                                                        ANY))))))
define_card("WXDi-P15-034",  # Remember Astrology
    enter(one_of(grant(target(OPPONENT.signi), CANNOT_ATTACK),
                 may_pay(W + ANY, to_hand(target(OPPONENT.signi))))))
define_card("WXDi-P15-035",  # Remember Prophecy
    enter(grant(target(OPPONENT.signi, up_to=2), CANNOT_ATTACK)),
    enter(lose_abilities(target(OPPONENT.signi)), cost=2 * ANY))
define_card("WXDi-P15-037",  # Alfou Sword
    enter(vanish(target(OPPONENT.signi.level(at_most=2)))))
define_card("WXDi-P15-038",  # Alfou Iceberg
    enter(mill(8, OPPONENT)))
define_card("WXDi-P15-039",  # Alfou Jealousy
    enter(during(Duration.OPPONENTS_NEXT_TURN,
                 cannot(enters(OPPONENT.signi.power(at_least=12000))))),
    enter(put_on_field(target(YOU.trash.signi))))
define_card("WXDi-P15-040",  # Alfou Splash
    enter(vanish(target(OPPONENT.signi))),
    enter(mill(8), mill(8, OPPONENT), cost=discard(2)))
define_card("WXDi-P15-041",  # Alfou Thorn Ivy
    enter(this_turn(instead(takes_damage(YOU), cost=mill(3), once=True))),
    enter(this_turn(instead(takes_damage(YOU), cost=mill(3), once=True)), cost=discard(2)),
    enter(this_turn(instead(takes_damage(YOU), cost=mill(3), once=True)), cost=K + ANY))
define_card("WXDi-P15-043",  # Hanare//Spikes
    enter(mill(2), then(put_on_field(target(YOU.trash.signi, 2).together(Group.SAME_COLOR)))))
define_card("WXDi-P15-044",  # Hanare//Dark Sphere
    enter(this_turn(redirect(is_vanished(THAT), Zone.TRASH), about=target(OPPONENT.signi))),
    enter(power(target(OPPONENT.signi), -5000)))
define_card("WXDi-P15-045",  # Hanare//Million Daggers
    enter(power(target(OPPONENT.signi), -8000)),
    enter(to_hand(target(YOU.trash.signi.sharing(Likeness.COLOR, YOUR_LRIG))), cost=ANY))
define_card("WXDi-P15-046",  # Hanare//Forbidden Fangs
    enter(power(target(OPPONENT.signi), -12000)),
    enter(put_on_field(target(YOU.trash.signi), abilities=False),
        at_end_of_turn(trash(THAT), about=THIS_WAY),
        cost=discard(3)))
define_card("WXDi-P15-047",  # Hanare//Venom Splash
    enter(grant(target(OPPONENT.signi), auto(attacks(), power(THIS, -20000)))),
    enter(grant(target(OPPONENT.signi, up_to=2), auto(attacks(), power(THIS, -20000))),
          cost=K + 4 * ANY))
define_card("WXDi-P15-048",  # Simon Bol//THE DOOR, Crimson Warlord
    enter(when(there_is(YOU.lrigs.named("自由の記憶 解放者リル")),
            vanish(target(OPPONENT.signi.power(at_most=12000)))),
        cost=2 * R),
    action([ANY, coins(5)], either(grant(THIS, ASSASSIN), grant(THIS, DOUBLE_CRUSH))),
    rise=YOU.trash.signi.of(SigniClass.LIBERATION),
    burst=vanish(target(OPPONENT.signi.power(at_most=10000))))
define_card("WXDi-P15-049",  # Mel//THE DOOR, Code: Order
    auto(leaves(), may_pay(2 * ANY,
        put_on_field(target(last_under(THIS).now_in(Zone.TRASH).signi), enter=False, down=True))),
    auto(YOUR_ATTACK_PHASE_STARTS,
        when(count(OPPONENT.ener) >= 2, trash(choose(OPPONENT.ener, by=OPPONENT)))),
    rise=YOU.signi.of(SigniClass.LIBERATION))
define_card("WXDi-P15-050",  # Eel//THE DOOR, Phantom Aquatic Beast
    auto(YOUR_ATTACK_PHASE_STARTS,
         when(there_is(YOU.lrigs.named("解放者エルドラ×マークν")),
              one_of(discard(1, OPPONENT),
                     when(count(YOU.cards.now_in(Zone.UNDER).signi
                                | YOU.cards.now_in(Zone.UNDER).spells) >= 2,
                          discard_at_random())))),
    enter(draw(1), cost=put_under(THIS, choose(YOU.hand.of(SigniClass.LIBERATION)))))
define_card("WXDi-P15-051",  # Hanayo//THE DOOR, Natural Pyroxene
    auto(YOUR_ATTACK_PHASE_STARTS,
         power(target(OPPONENT.signi),
               -1000 * count(YOU.signi.where(lambda card: there_is(under(card)))))),
    enter(draw(1), cost=put_under(THIS, choose(YOU.hand.of(SigniClass.LIBERATION)))),
    burst=one_of(down(target(OPPONENT.signi, up_to=2)), draw(1)))
define_card("WXDi-P15-052",  # Flatwoods//THE DOOR, Galactic Queen
    action(G,
           when(there_is(YOU.lrigs.named("闘争者カーニバル #T#")),
                one_of(grant(THIS, LANCER),
                       when(times_this_turn(spends(YOU, Counter.COINS)) >= 3,
                            grant(THIS, S_LANCER))))),
    action(coins(1), through_opponents_turn(power(THIS, +3000))),
    burst=vanish(target(OPPONENT.signi.power(at_least=7000))))
define_card("WXDi-P15-053",  # Nanashi//THE DOOR, Bacteria Queen
    auto(YOUR_ATTACK_PHASE_STARTS, ener_charge(1),
         when(times_this_turn(spends(YOU, Counter.COINS)) >= 1, ener_charge(1))),
    action(coins(1),
           through_opponents_turn(grant(THIS,
                                        shadow_against(ANY_CARD.lrigs_or_signi.level(
                                                           at_least=3))))),
    action([G, coins(2)], to_deck(YOU.trash), shuffle(), per_turn=1))
define_card("WXDi-P15-054",  # Coin Toss//THE DOOR, Tragic Party
    auto(YOUR_ATTACK_PHASE_STARTS,
         when(there_is(YOU.lrigs.named("貪欲の駄姫 闘争者グズ子")),
              one_of(power(target(OPPONENT.signi), -5000),
                     when(times_this_turn(spends(YOU, Counter.COINS)) >= 1,
                          power(target(OPPONENT.signi), -8000))))),
    action([K, coins(3)], to_hand(target(YOU.trash.signi)), per_turn=1))
define_card("WXDi-P15-055",  # Aya//THE DOOR, Master Trickster
    auto(spends(YOU, Counter.COINS),
         put_on_field(target(YOU.trash.of(SigniClass.STRUGGLE), up_to=1)), when=YOUR_TURN,
         per_turn=1, grouped=True),
    action(coins(1), mill(3)),
    action(coins(2), grant(THIS, auto(attacks(), mill(6, OPPONENT))), per_turn=1),
    burst=vanish(target(OPPONENT.signi.level(at_most=2))))
define_card("WXDi-P15-056",  # L Speaker//THE DOOR, Code: Heart
    const(grant(THIS,
                auto(attacks(),
                     when(there_is(YOU.lrigs.named("防衛者MC.LION-3rd")),
                          may_pay(2 * W, up(THIS), lose_abilities(THIS))))),
          when=it_is(Status.AT_A_GATE)),
    auto(YOUR_ATTACK_PHASE_STARTS,
         through_opponents_turn(power(YOU.signi.that_are(Status.AT_A_GATE), +2000))))
define_card("WXDi-P15-057",  # LOVIT//THE DOOR, Phantom Beast Deity
    const(power(THIS, +3000), grant(THIS, const(grant(THIS, SHADOW), when=OPPONENTS_TURN)),
          when=it_is(Status.AT_A_GATE)),
    auto(YOUR_TURN_ENDS,
         when(marked_lanes(YOU, Marker.GATE) >= 1,
              may_pay(ANY, to_hand(target(YOU.trash.signi.with_guard()))))),
    burst=trash(target(OPPONENT.signi.that_are(UP))))
define_card("WXDi-P15-058",  # Costume//THE DOOR, Galactic Queen
    const(grant(YOU.signi.that_are(Status.AT_A_GATE), shadow_against(ANY_CARD.spells))),
    const(grant(THIS,
                auto(YOUR_ATTACK_PHASE_STARTS,
                     when(there_is(YOU.lrigs.named("プロフェッサー 防衛者Dr.タマゴ")),
                          may_pay(2 * U, to_bottom(target(OPPONENT.signi)))))),
          when=it_is(Status.AT_A_GATE)),
    burst=to_bottom(target(OPPONENT.signi.that_are(UP))))
define_card("WXDi-P15-059",  # Nova//THE DOOR, Galactic Queen
    auto(YOUR_ATTACK_PHASE_STARTS, when(marked_lanes(YOU, Marker.GATE) >= 1, draw(2), discard(1))),
    auto(attacks(), discard(1, OPPONENT), when(it_is(Status.AT_A_GATE), discard(1, OPPONENT))))
define_card("WXDi-P15-060",  # Yuzuki//THE DOOR, Phantom Dragon
    const(power(THIS, +4000),
          when=there_is(YOU.cards.now_in(Zone.UNDER).signi | YOU.cards.now_in(Zone.UNDER).spells)),
    in_zone(Zone.UNDER,
            const(grant(host_of(THIS).of(SigniClass.LIBERATION),
                        auto(YOUR_ATTACK_PHASE_STARTS,
                             trash(target(OPPONENT.ener.sharing(Likeness.NO_COLOR,
                                                                OPPONENTS_LRIG))))))),
    burst=may_pay(discard(1), vanish(target(OPPONENT.signi.power(at_most=12000)))))
define_card("WXDi-P15-061",  # Sashe//THE DOOR, Natural Planet
    enter(vanish(target(OPPONENT.signi.power(at_most=5000))),
          cost=trash(choose(YOU.hand.of(SigniClass.LIBERATION)))),
    in_zone(Zone.UNDER,
            const(grant(host_of(THIS).of(SigniClass.LIBERATION),
                        auto(YOUR_ATTACK_PHASE_STARTS,
                             vanish(target(OPPONENT.signi.power(at_most=3000))))))))
define_card("WXDi-P15-062",  # Dona//THE DOOR, Phantom Spirit
    enter(vanish(target(OPPONENT.signi.power(at_most=8000))),
          cost=[R, trash(choose(YOU.hand.of(SigniClass.LIBERATION)))]),
    enter(put_under(THIS, target(YOU.trash.of(SigniClass.LIBERATION))), cost=ANY))
define_card("WXDi-P15-063",  # Liberating Shot
    grant(target(YOU.signi.of(SigniClass.LIBERATION).where(lambda card: there_is(under(card)))),
          ASSASSIN),
    burst=vanish(target(OPPONENT.signi.that_are(UP))))
define_card("WXDi-P15-064",  # Allos Piruluk//THE DOOR, Phantom Insect
    auto(YOUR_ATTACK_PHASE_STARTS,
         may_pay(trash(choose(YOU.hand.of(SigniClass.LIBERATION))), discard(1, OPPONENT))),
    in_zone(Zone.UNDER,
            const(grant(host_of(THIS).of(SigniClass.LIBERATION),
                        auto(YOUR_ATTACK_PHASE_STARTS, may_pay(discard(1), discard_at_random()))))),
    burst=[down(foe := target(OPPONENT.signi)), freeze(foe), discard(1, OPPONENT)])
define_card("WXDi-P15-065",  # Midoriko//THE DOOR, Phantom Beast
    enter(draw(count(THIS_WAY)), cost=trash(choose(YOU.hand.of(SigniClass.LIBERATION), up_to=2))),
    in_zone(Zone.UNDER,
            const(grant(host_of(THIS).of(SigniClass.LIBERATION),
                        auto(YOUR_ATTACK_PHASE_STARTS, draw(1))))))
define_card("WXDi-P15-066",  # Myu//THE DOOR, Phantom Insect
    enter(power(target(OPPONENT.signi), -2000), cost=U),
    enter(draw(1), cost=put_under(THIS, choose(YOU.hand.of(SigniClass.LIBERATION)))))
define_card("WXDi-P15-067",  # INSPIRATION
    draw(2),
    may_pay(put_under(choose(YOU.signi.of(SigniClass.LIBERATION)),
                      choose(YOU.hand.of(SigniClass.LIBERATION)))),
    burst=down(target(OPPONENT.signi, up_to=2)))
define_card("WXDi-P15-068",  # Milulun//THE DOOR, Natural Element
    auto(attacks(), when(times_this_turn(spends(YOU, Counter.COINS)) >= 2, ener_charge(1))),
    action(coins(2), ener_charge(1), per_turn=1))
define_card("WXDi-P15-069",  # Layla//THE DOOR, Code: Ride
    auto(spends(YOU, Counter.COINS), through_opponents_turn(power(THIS, +2000)), per_turn=2,
         grouped=True),
    action(coins(2),
           grant(THIS, const(grant(THIS, LANCER), when=there_is(facing(THIS).power(at_most=5000))),
                 const(attacks_allowed(THIS, 1)))),
    burst=[ener_charge(1), prevent_damage(by=ANY_CARD.signi)])
define_card("WXDi-P15-070",  # Mama//THE DOOR, Jade Mind
    auto(YOUR_ATTACK_PHASE_STARTS,
         when(times_this_turn(spends(YOU, Counter.COINS)) >= 2,
              may_pay(G, vanish(target(OPPONENT.signi.level(1)))))),
    action([G, coins(3)], vanish(target(OPPONENT.signi.power(at_least=10000))), per_turn=1))
define_card("WXDi-P15-071",  # Battlespear
    ally := target(YOU.signi.of(SigniClass.STRUGGLE)),
    when(PAID_EXTRA, grant(ally, S_LANCER),
         otherwise=grant(ally,
                         const(grant(THIS, LANCER),
                               when=there_is(facing(THIS).power(at_most=8000))))),
    cost=bet(3),
    burst=[ener_charge(1), then(to_hand_or_field(target(YOU.ener.signi, up_to=1)))])
define_card("WXDi-P15-072",  # Yukayuka//THE DOOR, Small Trickster
    auto(attacks(),
         when(times_this_turn(spends(YOU, Counter.COINS)) >= 3,
              power(target(OPPONENT.signi), -2000))),
    action(coins(3), power(target(OPPONENT.signi), -8000), per_turn=1))
define_card("WXDi-P15-073",  # Mahomaho//THE DOOR, Natural Element
    auto(attacks(), when(times_this_turn(spends(YOU, Counter.COINS)) >= 1, mill(3, OPPONENT))),
    action(coins(1), look_at(seen := top(YOU.deck, 5)), trash(choose(among(seen))), to_bottom(seen),
           per_turn=2),
    burst=to_hand_or_field(target(YOU.trash.level(at_most=2).with_guard(False))))
define_card("WXDi-P15-074",  # Mikomiko//THE DOOR, Natural Bacteria
    auto(YOUR_ATTACK_PHASE_STARTS,
         when(times_this_turn(spends(YOU, Counter.COINS)) >= 1, foe := target(OPPONENT.signi),
              may_pay(K,
                      when(times_this_turn(spends(YOU, Counter.COINS)) >= 5, power(foe, -8000),
                           otherwise=power(foe, -5000))))),
    action(coins(1), power(target(OPPONENT.signi), -2000), per_turn=1))
define_card("WXDi-P15-075",  # Death Destroy
    foe := target(OPPONENT.signi),
    when(PAID_EXTRA, power(foe, -7000), otherwise=power(foe, -2000)),
    cost=bet(2),
    burst=power(target(OPPONENT.signi.that_are(UP)), -15000))
define_card("WXDi-P15-076",  # Muzica//THE DOOR, Code: Maze
    const(grant(THIS, auto(YOUR_TURN_ENDS, trash(target(OPPONENT.signi)))),
          when=it_is(Status.AT_A_GATE)),
    const(power(THIS, +5000), when=marked_lanes(YOU, Marker.GATE) >= 1))
define_card("WXDi-P15-077",  # Ex//THE DOOR, Phantom Spirit
    const(power(THIS, +10000), when=it_is(Status.AT_A_GATE)),
    enter(dig(5, YOU.deck.of(SigniClass.DEFENSE)), cost=W),
    burst=[grant(target(OPPONENT.signi), CANNOT_ATTACK), draw(1)])
define_card("WXDi-P15-078",  # WOLF//THE DOOR, Erupting Cannon
    const(grant(THIS, auto(YOUR_ATTACK_PHASE_STARTS, ener_charge(1))),
          when=it_is(Status.AT_A_GATE)),
    auto(YOUR_ATTACK_PHASE_STARTS,
         when(marked_lanes(YOU, Marker.GATE) >= 1,
              this_turn(redirect(is_vanished(THAT, Vanishing.IN_BATTLE), Zone.TRASH),
                        about=target(OPPONENT.signi)))))
define_card("WXDi-P15-079",  # Open Gate
    look_at(seen := top(YOU.deck, 5)),
    put_on_field(choose(among(seen).signi, up_to=1), lane=Marker.GATE),
    to_bottom(seen),
    burst=to_hand(target(OPPONENT.signi.that_are(UP))))
define_card("WXDi-P15-080",  # Hirana//THE DOOR, Azure Angel
    const(grant(THIS,
                auto(YOUR_ATTACK_PHASE_STARTS, power(target(OPPONENT.signi), -3000))),
          when=it_is(Status.AT_A_GATE)))
define_card("WXDi-P15-081",  # Rei//THE DOOR, Natural Crystal
    const(grant(THIS, auto(YOUR_ATTACK_PHASE_STARTS, draw(1))), when=it_is(Status.AT_A_GATE)),
    enter(when(marked_lanes(YOU, Marker.GATE) >= 1, look_at(seen := top(YOU.deck, 3)),
               to_bottom(moved := any_number(among(seen))), arrange(among(seen).but(moved)))),
    burst=[down(foe := target(OPPONENT.signi)), freeze(foe), draw(1)])
define_card("WXDi-P15-082",  # Bang//THE DOOR, Azure Evil
    const(grant(THIS, auto(YOUR_ATTACK_PHASE_STARTS, discard(1, OPPONENT))),
          when=it_is(Status.AT_A_GATE)),
    auto(YOUR_TURN_ENDS, to_bottom(target(facing_marker(OPPONENT.signi, Marker.GATE)))))
define_card("WXDi-P15-083",  # GATE DRIVE
    grant(target(YOU.signi.that_are(Status.AT_A_GATE)),
          auto(attacks(),
               unless(OPPONENT, discard(3, OPPONENT), power(target(OPPONENT.signi), -8000)))),
    burst=may_pay(discard(1), to_bottom(target(OPPONENT.signi.that_are(UP)))))
define_card("WXDi-P15-084",  # Long Spear, Lightly Armed
    auto(YOUR_ATTACK_PHASE_STARTS,
         may_pay(down(THIS),
                 grant(target(YOU.lrigs),
                       auto(attacks(), trash(target(OPPONENT.signi)), per_turn=1)))))
define_card("WXDi-P15-085",  # Digi-Lock, Medium Trickster
    cannot(caused_by(loses_abilities(YOU.signi.of(WHITE)), OPPONENT), when=OPPONENTS_TURN),
    action(down(THIS), through_opponents_turn(power(THIS, +5000))),
    burst=[draw(1), this_turn(const(gain_guard(YOU.hand.signi)))])
define_card("WXDi-P15-086",  # A-To Door, Code: Art
    const(power(THIS, +4000), when=count(YOU.trash.spells) >= 3),
    action([down(THIS), trash(choose(YOU.hand.spells))],
           to_hand(target(OPPONENT.signi.power(at_most=5000)))))
define_card("WXDi-P15-087",  # Molotov Cocktail, Small Cannon
    auto(attacks(),
         when(level_of(YOUR_LRIG).equals(level_of(OPPONENTS_LRIG)),
              may_pay(ANY, vanish(target(OPPONENT.signi.power(at_most=5000)))))))
define_card("WXDi-P15-088",  # Ares, Crimson Angel
    auto(YOUR_TURN_ENDS, when(times_this_turn(is_vanished(OPPONENT.signi)) >= 2, ener_charge(1))),
    burst=vanish(target(OPPONENT.signi.power(at_most=8000))))
define_card("WXDi-P15-089",  # Hawking, Natural Planet
    auto(YOUR_ATTACK_PHASE_STARTS, reveal(seen := top(YOU.deck)),
         when(there_is(among(seen).level(1)),
              trash(target(OPPONENT.ener.sharing(Likeness.NO_COLOR, OPPONENTS_LRIG))))),
    burst=[discard(1), draw(3)])
define_card("WXDi-P15-090",  # Kr, Natural Element
    auto(is_vanished(YOU.signi.of(ATOM)), discard(1, OPPONENT), when=OPPONENTS_TURN, per_turn=1))
define_card("WXDi-P15-091",  # Labradorite, Natural Crystal
    auto(caused_by(draws(OPPONENT), ANY_CARD), draw(1), per_turn=1),
    burst=this_turn(auto(attacks(THAT), unless(OPPONENT, discard(3, OPPONENT), negate_attack())),
                    about=target(OPPONENT.lrigs_or_signi)))
define_card("WXDi-P15-092",  # Mangrove, Natural Plant
    auto(YOUR_ATTACK_PHASE_STARTS,
         may_pay(down(THIS),
                 one_of(when(count(YOU.hand) <= 3, draw(1)),
                        when(count(YOU.hand) >= 4, ener_charge(1))))),
    burst=dig(3, YOU.deck.signi, found=to_hand_or_field))
define_card("WXDi-P15-093",  # Greek Tortoise, Phantom Terra Beast
    enter(through_opponents_turn(power(target(YOU.signi.other.of(EARTH_BEAST)), +3000))),
    burst=[ener_charge(1), prevent_damage(by=OPPONENT.lrigs)])
define_card("WXDi-P15-094",  # Kissing Loach, Phantom Aquatic Beast
    auto(attacks(), when(count(YOU.hand) >= 6, ener_charge(1))))
define_card("WXDi-P15-095",  # Makitomi, Jade Mind
    auto(YOUR_ATTACK_PHASE_STARTS, foe := target(OPPONENT.signi),
         may_pay(trash(choose(YOU.ener.signi.of(GREEN).level(level_of(foe)), level_of(foe))),
                 vanish(foe))))
define_card("WXDi-P15-096",  # Tsukiyotake, Type: Eins
    action(trash(THIS), power(target(OPPONENT.signi), -2000)),
    burst=power(target(OPPONENT.signi), -8000))
define_card("WXDi-P15-097",  # Demogorn, Doomed Evil
    enter(power(target(OPPONENT.signi), -3000), cost=trash(choose(YOU.signi.other.of(DEVIL)))))
define_card("WXDi-P15-098",  # Aotora, Doomed General
    const(grant(YOU.signi.of(BLACK), auto(attacks(), mill(1, OPPONENT)))),
    burst=to_hand(target(YOU.trash.signi)))
