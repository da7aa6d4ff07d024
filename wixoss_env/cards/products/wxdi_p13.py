"""Cards of WXDi-P13."""

from .. import (
    ANY, ANY_CARD, ASSASSIN, A_MAIN_PHASE, BLACK, BLUE, COLORLESS, FREE, FROZEN, GREEN, LANCER,
    MULTI_ENER, NOTED, NOT_YOUR_MAIN_PHASE, OPPONENT, OPPONENTS_ATTACK_PHASE_STARTS, OPPONENTS_TURN,
    RED, SHADOW, THAT, THE_OTHER, THIS, THIS_WAY, TURN_ENDS, UP, WHITE, YOU,
    YOUR_ATTACK_PHASE_STARTS, YOUR_LRIG, YOUR_TURN, YOUR_TURN_ENDS, K, R, U, W, Duration, Group,
    Likeness, Marker, Rule, Status, Step, Vanishing, Zone, action, all_are, among, amount_if,
    any_number, arrives, at_end_of_turn, attack_cost, attacks, auto, auto_triggers, both, bottom,
    cannot, caused_by, change_limit, choose, coins, colors_among, const, count, craft,
    declare_color, dig, discard, down, draw, draws, dream_team, during, either, ener_charge, enter,
    exceed, exclude, extra_turn, facing, freeze, gain_guard, gains_abilities, grant, grow_into_back,
    grows, guard_tax, happened_this_turn, is_targeted, is_vanished, lasting, leaves, level_of,
    linked_const, look_at, lose_abilities, mark_lane, max_signi, may, may_pay, mill,
    mill_either_deck, must, negate_attack, note_name, one_of, power, power_of, prevent_damage,
    put_on_field, put_under, raise_cost, redirect, remember, reveal, rule, shadow_against,
    step_starts, take, target, then, there_is, this_turn, through_opponents_turn, times_this_turn,
    to_bottom, to_hand, to_hand_or_field, to_life, to_lrig_trash, top, trash, under, unless,
    up_cost, use, uses, vanish, when, you_use, you_used_this_turn,
)
from ..definitions import define_card
from .wxdi_p07 import SERVANT_ZERO

MAYU_BACK = define_card("WXDi-P13-003B",  # Mayu, Unknown Miko
    enter(to_lrig_trash(choose(under(YOUR_LRIG))), lose_abilities(OPPONENT.signi)),
    enter(extra_turn(), during(Duration.NEXT_TURN, const(max_signi(YOU, 1)))))
UNKNOWN_BACK = define_card("WXDi-P13-004B",  # UNKNOWN - CODE - RU -
    const(grant(THIS, SHADOW), when=OPPONENTS_TURN),
    auto(attacks(), either(draw(1), ener_charge(1))),
    enter(during(Duration.THROUGH_YOUR_NEXT_ENER_PHASE,
                 const(change_limit(YOU.lrig, +2), when=there_is(THAT)), about=THIS)))
define_card("WXDi-P13-001",  # Unrest☆UN☆REST!
    draw(2),
    put_on_field(choose(YOU.hand.signi, up_to=3)),
    when(count(YOU.signi.dissona) >= 3, to_bottom(target(OPPONENT.signi)), discard(2, OPPONENT)),
    team=dream_team(colors_among(YOU.lrigs) >= 3))
define_card("WXDi-P13-002",  # Instigate
    mill_either_deck(8),
    then(put_on_field(target(YOU.trash.signi.dissona, up_to=2)),
         power(target(OPPONENT.signi), -5000 * count(YOU.signi.dissona))),
    team=dream_team(colors_among(YOU.lrigs) >= 3))
define_card("WXDi-P13-003A",  # Mysterious Rendezvous
    when(~happened_this_turn(grows(YOU.lrig)),
        trash(YOU.hand.or_in(Zone.ENER)),
        when(count(THIS_WAY) >= 5, grow_into_back(MAYU_BACK))),
    team=dream_team(there_is(YOU.lrigs.of(WHITE, BLACK))))
define_card("WXDi-P13-004A",  # Unknown
    craft(UNKNOWN_BACK),
    back := remember(THIS_WAY.now_in(Zone.FIELD)),
    during(Duration.THIS_GAME, redirect(leaves(THAT), Zone.EXCLUDED), about=back))
define_card("WXDi-P13-005",  # Brain Hearts
    draw(2),
    discard(1),
    when(there_is(THIS_WAY.dissona), vanish(target(OPPONENT.signi)),
         otherwise=vanish(target(OPPONENT.signi.level(1)))))
define_card("WXDi-P13-006",  # Remember Tempest, Miko of Fantasia
    const(guard_tax(OPPONENT, 1), when=all_are(YOU.signi, YOU.signi.dissona)),
    auto(step_starts(YOU, Step.MAIN), reveal(card := top(YOU.deck)),
         when(there_is(among(card).dissona), draw(1))),
    action(exceed(4), during(Duration.THROUGH_NEXT_TURN, cannot(auto_triggers(OPPONENT.signi)))))
define_card("WXDi-P13-007",  # Hirana, a Step Towards the Check
    enter(draw(1), ener_charge(1)),
    action(trash(choose(YOU.ener.dissona, 2)), vanish(target(OPPONENT.signi.power(at_most=10000))),
           per_turn=1),
    action(exceed(4), trash(YOU.hand),
           trash(choose(OPPONENT.ener, count(THIS_WAY.dissona), by=OPPONENT)),
           this_turn(auto(attacks(),
                          during(Duration.THIS_ATTACK, const(rule(OPPONENT, Rule.CANNOT_GUARD))),
                          once=True))))
define_card("WXDi-P13-008",  # Code Piruluk Ultimate
    auto(YOUR_ATTACK_PHASE_STARTS,
        when(all_are(YOU.signi, ANY_CARD.dissona), card := target(YOU.trash.spells.dissona),
        may(use(card)))),
    enter(draw(3), discard(2)),
    action(exceed(4), grant(THIS,
        auto(you_use(ANY_CARD.spells.dissona), power(target(OPPONENT.signi), -4000)))))
define_card("WXDi-P13-009",  # Midoriko, Dispersal Three
    const(power(YOU.signi.dissona.that_are(Status.IN_THE_CENTER_LANE), +5000)),
    auto(YOUR_ATTACK_PHASE_STARTS,
         when(count(YOU.signi.dissona) >= 2, ener_charge(1),
              then(to_hand(target(YOU.ener.signi, up_to=1))))),
    action(exceed(4), through_opponents_turn(power(YOU.signi, +10000))))
define_card("WXDi-P13-010",  # Nanashi, Part Three Calamity
    auto(YOUR_ATTACK_PHASE_STARTS,
         when(there_is(YOU.signi) & all_are(YOU.signi, ANY_CARD.dissona),
              mark_lane(OPPONENT, Marker.VIRUS),
              power(OPPONENT.signi.that_are(Status.INFECTED), -3000))),
    action(exceed(4), power(target(OPPONENT.signi), -10000), mill(6, OPPONENT)))
define_card("WXDi-P13-027",  # Sashe Undulation
    enter(look_at(seen := top(YOU.deck, 5)),
          take(both(first := choose(among(seen).signi, up_to=1),
                    choose(among(seen).signi.but(first).not_of(COLORLESS)
                           .sharing(Likeness.CLASS, first),
                           up_to=1))),
          to_bottom(seen)))
define_card("WXDi-P13-028",  # Sashe Jiggle
    enter(to_hand(target(YOU.trash.signi.with_guard())), cost=ANY))
define_card("WXDi-P13-029",  # Sashe Baladi
    enter(during(Duration.OPPONENTS_NEXT_TURN,
                 const(change_limit(OPPONENT.lrig, -2), when=A_MAIN_PHASE))),
    enter(to_hand(target(OPPONENT.signi.level(at_most=2)))))
define_card("WXDi-P13-030",  # Sashe Isolate
    enter(to_hand(target(OPPONENT.signi))),
    enter(dig(5, YOU.deck.signi), cost=2 * ANY))
define_card("WXDi-P13-031",  # Sashe Snake
    enter(grant(THIS, attack_cost(OPPONENT.signi, 3 * ANY))))
define_card("WXDi-P13-033",  # Iona Shouty
    enter(power(OPPONENT.signi, -3000)))
define_card("WXDi-P13-034",  # Iona Eibon
    enter(mill(2),
          then(to_hand(target(YOU.trash.signi.not_of(COLORLESS), 2)
                       .together(Group.DIFFERENT_COLORS)))))
define_card("WXDi-P13-035",  # Iona Full Moon
    enter(grant(target(OPPONENT.signi), auto(attacks(), power(THIS, -12000)))),
    enter(this_turn(must(attacks(THAT)), about=target(OPPONENT.signi)), cost=ANY))
define_card("WXDi-P13-036",  # Iona the Beam
    enter(foe := target(OPPONENT.signi),
          when(colors_among(YOU.signi) >= 2, trash(foe), otherwise=vanish(foe))))
define_card("WXDi-P13-037",  # Iona Dark Matter
    enter(trash(choose(OPPONENT.signi, by=OPPONENT))),
    enter(to_life(target(YOU.trash.with_life_burst(False))), cost=K + 3 * ANY))
define_card("WXDi-P13-039",  # Myu - Musk
    enter(vanish(target(OPPONENT.signi.level(at_most=2)))))
define_card("WXDi-P13-040",  # Myu - Black Swallowtail
    enter(to_hand(target(YOU.trash.signi.with_guard(False)))),
    enter(exclude(card := target(OPPONENT.trash.spells, up_to=1)), note_name(card),
          during(Duration.THIS_GAME,
                 cannot(uses(OPPONENT, ANY_CARD.sharing(Likeness.NOTED_NAME))))))
define_card("WXDi-P13-041",  # Myu - Purple Emperor
    enter(power(target(OPPONENT.signi), -10000 * count(THIS_WAY)),
          cost=trash(any_number(YOU.hand))))
define_card("WXDi-P13-042",  # Myu - Large Map
    enter(put_on_field(target(YOU.trash.signi), abilities=False),
        at_end_of_turn(trash(THAT), about=THIS_WAY)),
    enter(put_on_field(target(YOU.trash.signi, up_to=2), abilities=False),
        at_end_of_turn(trash(THAT), about=THIS_WAY),
        cost=K + 4 * ANY))
define_card("WXDi-P13-043",  # Myu - Blue Admiral
    enter(lasting(Duration.THROUGH_YOUR_NEXT_TURN,
                  lose_abilities(foes := target(OPPONENT.signi, up_to=2)), power(foes, -5000))))
define_card("WXDi-P13-044",  # Highty//Dissona, Blessed Evil Queen
    auto(OPPONENTS_ATTACK_PHASE_STARTS,
         may_pay([trash(THIS), W + 2 * ANY], trash(target(OPPONENT.signi)))),
    action(down(THIS),
           through_opponents_turn(grant(THIS, const(grant(THIS, SHADOW), when=OPPONENTS_TURN)))),
    burst=[draw(2), this_turn(const(gain_guard(YOU.hand.signi)))])
define_card("WXDi-P13-045",  # Akino//Dissona, Aquatic Phantom Queen
    auto(YOUR_ATTACK_PHASE_STARTS,
         one_of(may_pay(trash(choose(YOU.hand.dissona)),
                        to_hand(target(OPPONENT.signi.power(at_most=8000)))),
                may_pay(trash(choose(YOU.hand.signi.with_guard())),
                        to_hand(target(OPPONENT.signi))))),
    action(ANY, this_turn(redirect(is_vanished(OPPONENT.signi), Zone.HAND))))
define_card("WXDi-P13-046",  # Sadistal//Dissona, Planet Queen
    auto(attacks(YOU.lrigs),
         one_of(may_pay(W + ANY, to_hand(target(YOU.trash.signi.with_guard()))),
                this_turn(const(guard_tax(OPPONENT, 1)))),
         per_turn=1),
    auto(YOUR_TURN_ENDS,
         when(there_is(YOU.lrigs.named("狂奏の巫女 リメンバ・テンペスト")), draw(1))),
    burst=to_hand(target(OPPONENT.signi.power(at_most=10000))))
define_card("WXDi-P13-047",  # LOVIT//Dissona, Phantom Beast Deity
    const(power(YOU.signi.other.dissona, +3000), when=YOUR_TURN),
    auto(grows(OPPONENT.lrigs), trash(target(OPPONENT.ener)), when=YOUR_TURN, per_turn=1),
    enter(vanish(target(OPPONENT.signi.power(at_most=12000))),
          cost=trash(choose(YOU.ener.dissona, 2))))
define_card("WXDi-P13-048",  # Apex//Dissona, Crimson Angel Queen
    auto(YOUR_ATTACK_PHASE_STARTS, when(count(YOU.hand) <= 1, ener_charge(1))),
    auto(attacks(),
         when(there_is(YOU.lrigs.named("王手の一歩 ヒラナ")),
              may_pay(trash(choose(YOU.ener.dissona, 3)), grant(THIS, ASSASSIN)))),
    burst=vanish(target(OPPONENT.signi.power(at_most=10000))))
define_card("WXDi-P13-049",  # Aya//Dissona, Master Trickster
    auto(leaves(),
         may_pay([U, trash(card := bottom(YOU.deck))],
                 when(level_of(card).equals(1), draw(3)),
                 when(level_of(card).equals(2), discard(3, OPPONENT)),
                 when(level_of(card) >= 3, vanish(target(OPPONENT.signi))),
                 when(there_is(among(card).now_in(Zone.TRASH).spells), look_at(OPPONENT.hand),
                      trash(choose(OPPONENT.hand)))),
         when=NOT_YOUR_MAIN_PHASE),
    enter(look_at(bottom(YOU.deck))))
define_card("WXDi-P13-050",  # Save//Dissona, Code: Heart
    auto(YOUR_ATTACK_PHASE_STARTS,
         when(you_used_this_turn(ANY_CARD.spells), one_of(draw(1), ener_charge(1)))),
    enter(when(there_is(YOU.lrigs.named("コード・ピルルク・極")), dig(5, YOU.deck.spells))),
    burst=[draw(2), discard(1, OPPONENT)])
define_card("WXDi-P13-051",  # Ann//Dissona, Jade Beauty Queen
    enter(declare_color(YOU, colorless=False),
          [when(NOTED.equals(color),
                linked_const(const(grant(THIS, shadow_against(ANY_CARD.of(color))),
                                   when=OPPONENTS_TURN)))
           for color in (WHITE, RED, BLUE, GREEN, BLACK)]),
    auto(arrives(YOU.trash, Zone.HAND, Zone.ENER, by=OPPONENT), either(draw(1), ener_charge(1)),
         grouped=True, per_turn=2))
define_card("WXDi-P13-052",  # Lupal//Dissona, Phantom Beast Deity
    const(grant(THIS, cannot(caused_by(gains_abilities(), OPPONENT))),
          when=power_of(THIS) >= 30000),
    auto(attacks(),
         when(there_is(YOU.lrigs.named("散散 緑姫")),
              vanish(target(OPPONENT.signi.power(at_most=power_of(THIS) // 2))))),
    action(ANY, power(THIS, +5000)),
    burst=[draw(1), ener_charge(2)])
define_card("WXDi-P13-053",  # Alfou//Dissona, Doomed Evil Queen
    auto(leaves(), mill(4, OPPONENT), when=NOT_YOUR_MAIN_PHASE),
    action(down(choose(YOU.lrigs.that_are(UP), 2)), power(target(OPPONENT.signi), -5000)))
define_card("WXDi-P13-054",  # Guzuko//Dissona, Tragic Party Queen
    auto(is_targeted(THIS), mill(1),
         when(there_is(THIS_WAY.signi), card := remember(THIS_WAY.now_in(Zone.TRASH)),
              may_pay(K + ANY, put_on_field(card, down=True))),
         per_turn=1),
    enter(vanish(target(OPPONENT.signi)), cost=K + 2 * ANY),
    burst=to_hand_or_field(target(YOU.trash.signi.with_guard(False))))
define_card("WXDi-P13-055",  # Hedonym//Dissona, Bacteria Queen
    auto(YOUR_ATTACK_PHASE_STARTS,
         when(there_is(YOU.lrigs.named("ナナシ 其ノ参ノ禍")), mill(4, OPPONENT))),
    enter(put_on_field(target(YOU.trash.signi.dissona)), cost=K),
    action(coins(5), power(target(OPPONENT.signi), -12000)),
    burst=to_hand(target(YOU.trash)))
define_card("WXDi-P13-056",  # LION//Dissona, Code: Art
    const(power(THIS, +5000), when=YOUR_TURN & (count(YOU.trash.spells) >= 3)),
    auto(you_use(ANY_CARD.spells),
         grant(THIS,
               redirect(is_vanished(OPPONENT.signi, Vanishing.IN_BATTLE, by=THIS), Zone.TRASH))))
define_card("WXDi-P13-057",  # Broom//Dissona, Code: Anti
    enter(dig(3, YOU.deck.dissona), cost=ANY),
    burst=dig(3, YOU.deck.signi, found=to_hand_or_field))
define_card("WXDi-P13-058",  # Mokumoren//Dissona, Phantom Spirit
    const(grant(THIS, shadow_against(ANY_CARD.lrigs_or_signi.level(at_least=1, at_most=2))),
          when=OPPONENTS_TURN & there_is(YOU.signi.other.dissona)))
define_card("WXDi-P13-059",  # Raguel//Dissona, Blessed Angel
    action([down(THIS), trash(choose(YOU.ener.dissona))], to_hand(target(OPPONENT.signi.level(1)))))
define_card("WXDi-P13-060",  # Cometty//Dissona, Natural Planet
    auto(attacks(), reveal(seen := top(YOU.deck)),
        when(there_is(among(seen).dissona), either(draw(1), ener_charge(1)))))
define_card("WXDi-P13-061",  # Rhythmic Fortune
    through_opponents_turn(power(ally := target(YOU.signi.dissona), +3000),
                           grant(ally,
                                 auto(TURN_ENDS, either(draw(1), ener_charge(1)),
                                      when=OPPONENTS_TURN))),
    burst=to_hand(target(OPPONENT.signi.that_are(UP))))
define_card("WXDi-P13-062",  # Carnival//Dissona, Natural Planet
    auto(YOUR_TURN_ENDS, craft(SERVANT_ZERO)),
    burst=vanish(target(OPPONENT.signi.power(at_most=8000))))
define_card("WXDi-P13-063",  # Chupasaburo//Dissona, Phantom Spirit
    auto(YOUR_ATTACK_PHASE_STARTS,
         when(there_is(YOU.signi) & all_are(YOU.signi, ANY_CARD.dissona),
              vanish(target(OPPONENT.signi.power(at_most=2000))))))
define_card("WXDi-P13-064",  # Qilin//Dissona, Phantom Dragon
    auto(YOUR_TURN_ENDS,
         when(there_is(YOU.signi.other.dissona) & (count(OPPONENT.ener) >= 4),
              trash(choose(OPPONENT.ener, by=OPPONENT)))))
define_card("WXDi-P13-065",  # Ex//Dissona, Phantom Spirit
    enter(put_under(THIS, top(YOU.deck))),
    action(2 * R, when(there_is(under(THIS).dissona),
        grant(THIS, auto(attacks(), vanish(target(OPPONENT.signi.power(at_most=12000)))))),
        per_turn=1),
    burst=may_pay(discard(1), vanish(target(OPPONENT.signi.power(at_most=12000)))))
define_card("WXDi-P13-066",  # Rb//Dissona, Natural Element
    auto(attacks(),
         when(count(YOU.signi.dissona) >= 3, vanish(target(OPPONENT.signi.power(at_most=3000))))))
define_card("WXDi-P13-067",  # Atlas//Dissona, Phantom Insect
    auto(YOUR_ATTACK_PHASE_STARTS,
         one_of(when(there_is(YOU.signi) & all_are(YOU.signi, ANY_CARD.dissona),
                     vanish(target(OPPONENT.signi.power(at_most=5000)))),
                when(there_is(OPPONENT.cards.now_in(Zone.ATTACHED).or_in(Zone.ACCESSORY)
                              .or_in(Zone.SOUL)
                              | OPPONENT.cards.now_in(Zone.UNDER).signi
                              | OPPONENT.cards.now_in(Zone.UNDER).spells),
                     vanish(target(OPPONENT.signi.power(at_most=8000)))))))
define_card("WXDi-P13-068",  # Flamboyant Tactics
    when(count(YOU.signi.dissona) >= 3, vanish(target(OPPONENT.signi))),
    burst=vanish(target(OPPONENT.signi.that_are(UP))))
define_card("WXDi-P13-069",  # Futase//Dissona, Azure Beauty
    auto(attacks(), when(there_is(YOU.signi.other.dissona), draw(1), discard(1))),
    enter(grant(THIS,
                const(grant(THIS, ASSASSIN),
                      when=there_is(facing(THIS).that_are(FROZEN).power(at_most=5000)))),
          cost=U))
define_card("WXDi-P13-070",  # Rei//Dissona, Natural Crystal
    const(power(YOU.signi.other.dissona, +2000), when=count(YOU.hand) >= 4),
    auto(YOUR_ATTACK_PHASE_STARTS,
         when(times_this_turn(caused_by(draws(YOU), ANY_CARD)) >= 2,
              freeze(target(OPPONENT.signi)))))
define_card("WXDi-P13-071",  # Ohkaso//Dissona, Code: Maze
    redirect(is_vanished(OPPONENT.signi.that_are(FROZEN), Vanishing.IN_BATTLE, by=THIS), Zone.DECK),
    burst=[down(foe := target(OPPONENT.signi)), freeze(foe), draw(1)])
define_card("WXDi-P13-072",  # Milulun//Dissona, Natural Element
    const(raise_cost(OPPONENT.cards.spells.excluding(ANY_CARD.now_in(Zone.CHECK)), ANY,
        amount_if((use_count := times_this_turn(uses(OPPONENT, ANY_CARD.spells))) <= 0, 1)),
        raise_cost(OPPONENT.cards.spells.now_in(Zone.CHECK), ANY, amount_if(use_count <= 1, 1))),
    burst=this_turn(auto(attacks(THAT), unless(OPPONENT, discard(3, OPPONENT), negate_attack())),
        about=target(OPPONENT.lrigs_or_signi)))
define_card("WXDi-P13-073",  # Yubanda//Dissona, Azure Angel
    auto(YOUR_ATTACK_PHASE_STARTS,
         when(there_is(YOU.signi) & all_are(YOU.signi, ANY_CARD.dissona), draw(1))))
define_card("WXDi-P13-074",  # Coffee//Dissona, Code: Eat
    auto(YOUR_ATTACK_PHASE_STARTS,
         may_pay(down(choose(YOU.signi.dissona.that_are(UP), 2)), draw(1), discard(1, OPPONENT),
                 then(freeze(target(OPPONENT.signi))))))
define_card("WXDi-P13-075",  # DEEP FREEZE
    freeze(OPPONENT.signi),
    during(Duration.OPPONENTS_NEXT_TURN, up_cost(OPPONENT.lrig, either(discard(1), ANY))),
    burst=[down(card := target(OPPONENT.signi)), freeze(card), discard(1, OPPONENT)])
define_card("WXDi-P13-076",  # Mama//Dissona, Jade Mind
    const(power(THIS, +5000), when=level_of(YOU.lrigs).equals(3)),
    const(power(THIS, +7000), when=level_of(YOU.lrigs).equals(7)))
define_card("WXDi-P13-077",  # Paching//Dissona, Small Cannon
    action(FREE, power(target(YOU.signi.dissona), +5000), per_turn=1),
    burst=[ener_charge(1), prevent_damage(by=ANY_CARD.signi)])
define_card("WXDi-P13-078",  # Konotoxin//Dissona Type: Eins
    auto(attacks(), when(there_is(YOU.signi.dissona.power(at_least=10000)), ener_charge(1))))
define_card("WXDi-P13-079",  # WOLF//Dissona, Erupting Cannon
    enter(grant(THIS, const(grant(THIS, LANCER), when=there_is(facing(THIS).level(at_most=2)))),
          cost=trash(choose(YOU.ener.dissona, 2))))
define_card("WXDi-P13-080",  # Shingen//Dissona, Jade General
    auto(attacks(),
         when(there_is(YOU.signi) & all_are(YOU.signi, ANY_CARD.dissona),
              to_hand(target(YOU.ener.signi, up_to=1)))),
    burst=[ener_charge(1), prevent_damage(by=OPPONENT.lrigs)])
define_card("WXDi-P13-081",  # Hellsgate//Dissona, Jade Evil
    enter(vanish(target(OPPONENT.signi.level(at_least=3), up_to=2)),
          cost=trash(choose(YOU.ener.dissona, 5))))
define_card("WXDi-P13-082",  # Soulspear
    grant(target(YOU.signi.dissona),
          const(grant(THIS, LANCER),
                when=there_is(facing(THIS)) & power_of(THIS).equals(power_of(facing(THIS))))),
    burst=vanish(target(OPPONENT.signi.power(at_least=7000))))
define_card("WXDi-P13-083",  # Deus//Dissona, Lightly Armed
    const(power(THIS, +5000), when=there_is(under(THIS).dissona)),
    enter(put_under(THIS, top(YOU.deck))))
define_card("WXDi-P13-084",  # Mikazuki//Dissona, Natural Planet
    enter(mill(2), then(to_hand(target(YOU.trash.signi.dissona))), cost=2 * ANY),
    burst=to_hand(target(YOU.trash.signi)))
define_card("WXDi-P13-085",  # Miyama//Dissona, Phantom Insect
    auto(caused_by(arrives(OPPONENT.trash, Zone.DECK), YOU.cards.dissona),
         power(target(OPPONENT.signi), -2000), per_turn=1, grouped=True))
define_card("WXDi-P13-086",  # Machina//Dissona, Code: Ride
    auto(attacks(), when(there_is(under(THIS).dissona), mill(4, OPPONENT))),
    enter(put_under(THIS, top(YOU.deck))))
define_card("WXDi-P13-087",  # Carcharo//Dissona, Phantom Dragon
    auto(YOUR_ATTACK_PHASE_STARTS, mill(3), may_pay(K, then(power(target(OPPONENT.signi), -5000)))))
define_card("WXDi-P13-088",  # Dig - Dig
    may(mill(3)),
    then(to_hand(target(YOU.trash.signi.dissona))),
    burst=power(target(OPPONENT.signi.that_are(UP)), -15000))
define_card("WXDi-P13-089",  # Mugen//Dissona
    MULTI_ENER,
    auto(caused_by(is_targeted(THIS), OPPONENT.signi), exclude(THE_OTHER),
         when=OPPONENTS_TURN, per_turn=1),
    action([exclude(choose(YOU.hand.named("夢限//ディソナ"))),
            exclude(choose(YOU.ener.named("夢限//ディソナ"))),
            exclude(choose(YOU.trash.named("夢限//ディソナ")))],
           exclude(target(OPPONENT.signi))))
