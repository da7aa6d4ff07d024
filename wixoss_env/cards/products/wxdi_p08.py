"""Cards of WXDi-P08."""

from .. import (
    ALL_SIGNI, ANY, ANY_CARD, ASSASSIN, BLACK, BLUE, CANNOT_ATTACK, DEVIL, DOWN, EARTH_BEAST, FREE,
    GEM, GREEN, LANCER, MULTI_ENER, NOTED, OPPONENT, OPPONENTS_ATTACK_PHASE_STARTS, OPPONENTS_LRIG,
    OPPONENTS_TURN, RED, THAT, THIS, THIS_WAY, TURN_ENDS, UP, WHITE, YOU, YOUR_ATTACK_PHASE_STARTS,
    YOUR_TURN, YOUR_TURN_ENDS, G, K, R, U, W, AbilityKind, Cause, Counter, Duration, Status,
    Vanishing, Zone, action, among, any_number, arrange, arrives, attacks, attacks_by, auto, awaken,
    blooms, both, bottom, by_ability, cannot, caused_by, choose, colors_among, const, count, crush,
    declare_number, dig, discard, discard_at_random, down, draw, dream_team, during, either,
    ener_charge, enter, enters, exceed, facing, freeze, gain, grant, grant_burst, highest_power,
    if_you_do, in_zone, instead, is_even, is_targeted, is_vanished, it_is, leaves, level_of,
    look_at, lose_abilities, may, may_pay, mill, must, nullify_abilities, one_of, power, power_of,
    prevent_damage, printed_power_of, put_on_field, put_under, remember, repeat, reveal,
    shadow_against, shuffle, shuffled_to_bottom, swap, take, takes_damage, target, then, there_is,
    this_turn, through_opponents_turn, times_this_turn, to_bottom, to_hand, to_hand_or_field,
    to_life, to_top, top, trash, under, unless, vanish, when,
)
from ..definitions import define_card

define_card("WXDi-P08-001",  # Aggressive Night
    when(there_is(YOU.lrigs.of(BLUE)), look_at(OPPONENT.hand), trash(choose(OPPONENT.hand))),
    when(there_is(YOU.lrigs.of(GREEN)), ener_charge(3)),
    when(there_is(YOU.lrigs.of(BLACK)), power(target(OPPONENT.signi), -15000)),
    team=dream_team(colors_among(YOU.lrigs) >= 3))
define_card("WXDi-P08-002",  # Colorful Wish
    when(there_is(YOU.lrigs.of(WHITE)), to_hand(target(YOU.trash.signi.with_guard()))),
    when(there_is(YOU.lrigs.of(GREEN)), vanish(target(OPPONENT.signi.power(at_least=10000)))),
    when(there_is(YOU.lrigs.of(BLACK)),
         to_hand(both(target(YOU.trash.level(2), up_to=1), target(YOU.trash.level(3), up_to=1)))),
    team=dream_team(colors_among(YOU.lrigs) >= 3))
define_card("WXDi-P08-003",  # Ultra Super Heroes
    when(there_is(YOU.lrigs.of(WHITE)), dig(5, YOU.deck, up_to=2, found=to_hand)),
    when(there_is(YOU.lrigs.of(RED)), vanish(target(OPPONENT.signi.power(at_most=12000)))),
    when(there_is(YOU.lrigs.of(BLACK)), mill(10, OPPONENT)),
    team=dream_team(colors_among(YOU.lrigs) >= 3))
define_card("WXDi-P08-004",  # Colorful Ensemble
    when(there_is(YOU.lrigs.of(WHITE)), to_hand(target(OPPONENT.signi))),
    when(there_is(YOU.lrigs.of(RED)), grant(target(YOU.signi.level(at_least=3)), ASSASSIN)),
    when(there_is(YOU.lrigs.of(BLUE)), freeze(target(OPPONENT.lrigs))),
    team=dream_team(colors_among(YOU.lrigs) >= 3))
define_card("WXDi-P08-005",  # Death Beam Diva
    when(there_is(YOU.lrigs.of(RED)) & (level_of(OPPONENTS_LRIG) >= 3),
         trash(choose(OPPONENT.ener, 3, by=OPPONENT))),
    when(there_is(YOU.lrigs.of(BLUE)), draw(3)),
    when(there_is(YOU.lrigs.of(GREEN)), grant(target(YOU.signi), LANCER)),
    team=dream_team(colors_among(YOU.lrigs) >= 3))
define_card("WXDi-P08-006",  # Reset Memoria
    draw(1),
    lose_abilities(OPPONENT.signi))
define_card("WXDi-P08-007",  # Yukayuka☆Threee
    auto(attacks(OPPONENT.signi), unless(OPPONENT, ANY, lose_abilities(THAT))),
    enter(to_hand(target(OPPONENT.signi))),
    action(FREE, repeat(3, unless(OPPONENT, either(discard(1, OPPONENT), ANY, by=OPPONENT),
        dig(3, YOU.deck, found=to_hand))), per_game=True))
define_card("WXDi-P08-008",  # Eldora × Mark ν
    const(grant_burst(YOU.life.or_in(Zone.CHECK).with_life_burst(False),
                      one_of(draw(1), ener_charge(1)))),
    enter(reveal(cloth := top(OPPONENT.life)), may(swap(cloth, top(OPPONENT.deck)))),
    action(FREE, if_you_do(crush(1, YOU), shuffle(), to_life(top(YOU.deck))), per_game=True))
define_card("WXDi-P08-009",  # Ann III, Maiden of Mettle
    enter(to_hand(target(YOU.ener.signi, up_to=2))),
    action(FREE,
           this_turn(const(grant(THAT.now_in(Zone.ENER), MULTI_ENER)), about=target(YOU.ener)),
           per_turn=1),
    action(FREE, to_hand(remember(OPPONENT.signi.power(at_least=highest_power(OPPONENT.signi)))),
           per_game=True))
define_card("WXDi-P08-010",  # Iona, Triangle/Maiden
    enter(put_on_field(target(YOU.trash.signi))),
    action(mill(2), power(target(OPPONENT.signi), -2000), per_turn=1),
    action(K + ANY, during(Duration.OPPONENTS_NEXT_TURN, must(attacks(OPPONENT.signi))),
        during(Duration.OPPONENTS_NEXT_TURN,
        auto(TURN_ENDS, vanish(ALL_SIGNI.where(lambda card: attacks_by(card) >= 1)))),
        per_game=True))
define_card("WXDi-P08-023",  # Tama Bible
    enter(dig(7, YOU.deck.signi, rest=shuffled_to_bottom)))
define_card("WXDi-P08-024",  # Tama Shield
    enter(grant(target(OPPONENT.signi), CANNOT_ATTACK)),
    enter(lose_abilities(target(OPPONENT.signi)), cost=discard(2)),
    enter(to_hand(target(OPPONENT.signi.level(1))), cost=W + 2 * ANY))
define_card("WXDi-P08-025",  # Tama Boundary
    enter(declare_number(), reveal(seen := top(YOU.deck, 3)),
          when(there_is(among(seen).level(NOTED)), to_hand(target(OPPONENT.signi))), arrange(seen)))
define_card("WXDi-P08-027",  # Ril, Flash
    enter(vanish(target(OPPONENT.signi.level(at_most=2)))))
define_card("WXDi-P08-028",  # Ril, Flame Dance
    enter(vanish(target(OPPONENT.signi.power(at_most=5000)))),
    enter(gain(Counter.COINS, 2)))
define_card("WXDi-P08-029",  # Ril, Drawn Sword
    enter(vanish(target(OPPONENT.signi))),
    action(R + 2 * ANY, vanish(target(OPPONENT.signi)), per_game=True))
define_card("WXDi-P08-030",  # Ril, in Prayer
    enter(chosen := any_number(OPPONENT.signi, by=OPPONENT),
          this_turn(must(attacks(THAT)), about=chosen),
          this_turn(cannot(attacks(THAT)), about=OPPONENT.signi.but(chosen)),
          this_turn(auto(enters(OPPONENT.signi) | blooms(OPPONENT.signi),
                         this_turn(cannot(attacks(THAT)), about=THAT)))),
    enter(this_turn(auto(attacks(OPPONENT.signi),
                         when(times_this_turn(attacks(OPPONENT.lrigs_or_signi)) >= 2,
                              vanish(THAT)))),
          cost=3 * ANY))
define_card("WXDi-P08-031",  # Ril, Inspiration
    enter(draw(3), put_on_field(choose(YOU.hand.signi, up_to=1)),
          when(there_is(THIS_WAY),
               vanish(target(OPPONENT.signi.power(at_most=power_of(THIS_WAY) - 1))))))
define_card("WXDi-P08-032",  # Piruluk / Draw
    enter(draw(2)))
define_card("WXDi-P08-033",  # Piruluk / Snipe
    enter(look_at(OPPONENT.hand), trash(choose(OPPONENT.hand.with_guard(False)))))
define_card("WXDi-P08-034",  # Piruluk / Don't Escape
    enter(down(target(OPPONENT.signi))),
    enter(down(target(OPPONENT.signi, up_to=2).total_level(at_most=4)), cost=U + 4 * ANY))
define_card("WXDi-P08-035",  # Piruluk / Don't Move
    enter(down(target(OPPONENT.signi, up_to=2))),
    enter(draw(2), cost=2 * ANY))
define_card("WXDi-P08-036",  # Piruluk / Peeping Analyze
    enter(look_at(OPPONENT.hand), trash(choose(OPPONENT.hand))),
    enter(freeze(target(OPPONENT.lrigs))))
define_card("WXDi-P08-037",  # Tama//Memoria, Full Armed
    const(power(THIS, +2000), grant(THIS, shadow_against(ANY_CARD.level(at_least=3))),
          when=it_is(Status.AWAKE)),
    auto(attacks(), reveal(seen := top(YOU.deck)),
         when(there_is(among(seen).signi),
              may(swap(seen, choose(YOU.signi.that_are(UP)), enter=False)))),
    auto(is_vanished(OPPONENT.signi, Vanishing.IN_BATTLE, by=THIS), awaken()))
define_card("WXDi-P08-038",  # Lupanne, Thieving Master Trickster
    auto(is_vanished(), may_pay(trash(top(YOU.life)), to_life(THIS.now_in(Zone.ENER)))),
    burst=one_of(to_hand(target(OPPONENT.signi.that_are(UP))),
                 dig(4, YOU.deck, up_to=2, found=to_hand)))
define_card("WXDi-P08-040",  # Hirana//Memoria, Crimson Angel Queen
    auto(is_vanished(),
         may_pay(2 * ANY,
                 put_on_field(choose(YOU.hand.signi.of(WHITE, BLUE), up_to=1), enter=False,
                              down=True))),
    action(exceed(4), trash(YOU.ener), trash(YOU.life), trash(YOU.hand), draw(2), ener_charge(2)),
    burst=one_of(vanish(target(OPPONENT.signi.that_are(UP))), draw(1)))
define_card("WXDi-P08-042",  # Tamago//Memoria, Galactic Queen
    auto(YOUR_TURN_ENDS, draw(1)),
    auto(TURN_ENDS, discard_at_random(), when=OPPONENTS_TURN),
    enter(through_opponents_turn(power(THIS, +8000)), cost=down(THIS)))
define_card("WXDi-P08-043",  # Daihouika, Aquatic Phantom Diva
    auto(YOUR_ATTACK_PHASE_STARTS, foe := target(OPPONENT.signi),
         trash(choose(YOU.hand, up_to=3)), power(foe, -3000 * count(THIS_WAY))),
    enter(when(count(YOU.signi.of(BLUE)) >= 3, draw(1))))
define_card("WXDi-P08-044",  # Hideyoshi, Jade General Queen
    nullify_abilities(OPPONENT.cards.signi, trash(choose(under(THIS), 2))),
    instead(caused_by(leaves(), OPPONENT), down(THIS), cost=trash(choose(under(THIS), 2)),
            optional=True),
    enter(put_under(THIS, choose(YOU.ener, up_to=4))))
define_card("WXDi-P08-045",  # Einstein, Jade Wisdom Queen
    auto(YOUR_ATTACK_PHASE_STARTS, when(is_even(level_of(YOU.signi)), ener_charge(1))),
    auto(attacks(), foe := target(OPPONENT.signi),
         may(trash(any_number(YOU.ener.signi).total_level(8)),
             when(there_is(THIS_WAY), vanish(foe)))))
define_card("WXDi-P08-046",  # At//Memoria, Code: Labyrinth
    instead(leaves(THIS), to_bottom(THIS), optional=True),
    auto(leaves(THIS),
         may(shuffle(), mill(2), look_at(seen := top(YOU.deck, 4)),
             put_on_field(choose(among(seen).named("コードラビリンス アト//メモリア"), up_to=1),
                          down=True),
             to_bottom(seen))),
    burst=[look_at(both(first := top(YOU.deck), last := bottom(YOU.deck))),
           put_on_field(choose(among(first).signi | among(last).signi, up_to=1)),
           to_hand(both(first, last))])
define_card("WXDi-P08-047",  # Urith//Memoria, Doomed Evil Queen
    auto(YOUR_ATTACK_PHASE_STARTS,
         may_pay(trash(choose(YOU.hand.of(DEVIL), 2)),
                 power(target(OPPONENT.signi), -12000))),
    enter(to_hand(target(YOU.trash.of(DEVIL).not_named(
        "Urith//Memoria, Doomed Evil Queen"))),
          cost=ANY))
define_card("WXDi-P08-048",  # Dark Quetzal, Phantom Dragon Queen
    const(grant(THIS, auto(attacks(), power(target(OPPONENT.signi), -12000))),
          when=there_is(under(THIS).level(1)) & there_is(under(THIS).level(2))
          & there_is(under(THIS).level(3))),
    const(grant(THIS, ASSASSIN),
          when=(count(under(THIS).level(1)) >= 2) & (count(under(THIS).level(2)) >= 2)
          & (count(under(THIS).level(3)) >= 2)),
    auto(YOUR_ATTACK_PHASE_STARTS, shuffle(), put_under(THIS, top(YOU.deck, 4))))
define_card("WXDi-P08-049",  # Chisel, Blessed Beauty
    const(grant(THIS, shadow_against(ANY_CARD.level(2))), when=OPPONENTS_TURN),
    auto(OPPONENTS_ATTACK_PHASE_STARTS, lose_abilities(target(OPPONENT.signi.level(1)))),
    burst=[lose_abilities(OPPONENT.signi), draw(1)])
define_card("WXDi-P08-050",  # Proto Energe, Lightly Armed
    enter(look_at(seen := top(YOU.deck, 3)),
          take(choose(among(seen).named("大装 タマ//メモリア"), up_to=1)),
          to_top(kept := choose(among(seen))), to_bottom(among(seen).but(kept))))
define_card("WXDi-P08-051",  # Akino//Memoria, Water Phantom
    const(grant(THIS, auto(attacks(), dig(2, YOU.deck, found=to_hand))), when=it_is(Status.AWAKE)),
    enter(when(count(OPPONENT.hand) >= 6, awaken())))
define_card("WXDi-P08-052",  # Flash Cards, Blessed Mind
    auto(YOUR_ATTACK_PHASE_STARTS,
         when(count(YOU.signi.of(WHITE)) >= 3,
              may_pay(W, to_hand(target(OPPONENT.signi.power(at_most=3000)))))))
define_card("WXDi-P08-053",  # Nova//Memoria, Natural Planet
    auto(OPPONENTS_ATTACK_PHASE_STARTS,
         may_pay(to_hand(THIS),
                 grant(target(OPPONENT.signi.level(at_most=2), up_to=1), CANNOT_ATTACK))),
    burst=[grant(target(OPPONENT.signi), CANNOT_ATTACK), draw(1)])
define_card("WXDi-P08-054",  # Hestia, Blessed Angel
    instead(caused_by(takes_damage(YOU), OPPONENT, Cause.ATTACK), cost=trash(THIS), optional=True),
    burst=one_of(to_hand(target(OPPONENT.signi.that_are(UP))), draw(1)))
define_card("WXDi-P08-055",  # Over Pursuit
    to_hand(target(OPPONENT.signi.level(1))),
    when(count(YOU.signi.of(WHITE)) >= 3, ener_charge(1)))
define_card("WXDi-P08-056",  # P-tato Fryer, Code: Art
    const(power(THIS, +4000), when=there_is(YOU.trash.spells)),
    enter(vanish(target(OPPONENT.signi.power(at_most=2000))),
          cost=trash(choose(YOU.hand.spells))))
define_card("WXDi-P08-058",  # Tawil//Memoria, Crimson Evil
    auto(OPPONENTS_ATTACK_PHASE_STARTS,
         grant(target(OPPONENT.signi), auto(attacks(), unless(YOU, ANY, vanish(THIS))))),
    auto(TURN_ENDS, may_pay(to_bottom(THIS), draw(1)), when=OPPONENTS_TURN))
define_card("WXDi-P08-059",  # Garnet, Natural Dancing Stone
    const(power(THIS, +4000), when=it_is(DOWN)),
    action(down(THIS),
           if_you_do(trash(target(OPPONENT.ener)),
                     may(ener_charge(1, OPPONENT), by=OPPONENT))),
    burst=may_pay(discard(1), vanish(target(OPPONENT.signi.power(at_most=12000)))))
define_card("WXDi-P08-060",  # Launchan, Roaring Gun
    action([2 * R, trash(THIS)],
           grant(target(YOU.signi.of(RED)),
                 auto(attacks(), vanish(target(facing(THIS))), per_turn=1))))
define_card("WXDi-P08-061",  # Arcadian Resonance
    grant(target(YOU.signi.named("紅天姫 ヒラナ//メモリア", "幻水 アキノ//メモリア",
                                 "羅石 レイ//メモリア")
                 | YOU.signi.of(RED)),
          auto(attacks(), vanish(target(OPPONENT.signi.power(at_most=5000))), per_turn=1)))
define_card("WXDi-P08-062",  # Umr//Memoria, Code: Maze
    enter(look_at(seen := top(YOU.deck)), may(to_bottom(seen))),
    action(to_bottom(THIS), reveal(seen := top(YOU.deck)),
           put_on_field(choose(among(seen).signi.not_named("Umr//Memoria, Code: Maze"),
                               up_to=1))),
    burst=dig(3, YOU.deck.signi, found=to_hand_or_field))
define_card("WXDi-P08-063",  # Piruluk//Memoria, Code: Art
    enter(look_at(seen := top(YOU.deck, 3)), to_bottom(low := any_number(among(seen))),
          arrange(among(seen).but(low)), draw(1), cost=trash(choose(YOU.hand.spells))))
define_card("WXDi-P08-064",  # Kanaloa, Azure Angel
    enter(freeze(target(OPPONENT.signi, up_to=count(YOU.lrigs.of(BLUE))))))
define_card("WXDi-P08-065",  # Rei//Memoria, Natural Crystal
    const(power(YOU.signi.other.of_either(RED, GEM), +2000)),
    auto(by_ability(caused_by(is_targeted(YOU.signi.of(GEM)), OPPONENT.signi), AbilityKind.ENTER),
         discard(1, OPPONENT), per_turn=1))
define_card("WXDi-P08-066",  # VO, Natural Element
    auto(YOUR_TURN_ENDS, vanish(target(OPPONENT.signi))),
    burst=when(count(YOU.hand) >= 4, vanish(target(OPPONENT.signi.that_are(UP)))))
define_card("WXDi-P08-067",  # Saprolegnia, Natural Pale Bacteria
    auto(is_vanished(),
         one_of([down(foe := target(OPPONENT.signi)), freeze(foe)], discard_at_random())),
    burst=[down(foe := target(OPPONENT.signi)), freeze(foe), discard_at_random()])
define_card("WXDi-P08-068",  # FAILURE
    power(target(OPPONENT.signi), -8000),
    when=there_is(YOU.signi.named("羅星姫 タマゴ//メモリア", "羅星 ノヴァ//メモリア",
                                  "翠魔 バン//メモリア"))
    | (count(OPPONENT.hand) <= 1),
    burst=[down(foe := target(OPPONENT.signi)), freeze(foe), discard(1, OPPONENT)])
define_card("WXDi-P08-069",  # Bang//Memoria, Jade Evil
    enter(ener_charge(count(THIS_WAY)), cost=trash(choose(YOU.hand, up_to=2))))
define_card("WXDi-P08-070",  # Kebab, Code Eat
    in_zone(Zone.HAND,
            action(trash(THIS.now_in(Zone.HAND)),
                   through_opponents_turn(power(target(YOU.signi.of(GREEN)), +5000)))),
    burst=may_pay(2 * ANY, vanish(target(OPPONENT.signi))))
define_card("WXDi-P08-071",  # Hibiscus, Natural Dancing Plant
    const(power(THIS, 1000 * colors_among(YOU.ener))),
    const(grant(THIS, shadow_against(ANY_CARD.level(at_most=2))),
          when=OPPONENTS_TURN & (colors_among(YOU.ener) >= 3)),
    burst=[ener_charge(1), prevent_damage(by=ANY_CARD.signi)])
define_card("WXDi-P08-072",  # Midoriko//Memoria, Phantom Beast
    auto(YOUR_ATTACK_PHASE_STARTS,
         may_pay(2 * G + ANY,
                 grant(target(YOU.signi.where(
                           lambda card: power_of(card) > printed_power_of(card))),
                       LANCER))),
    enter(through_opponents_turn(power(THIS, +5000)), cost=exceed(3)))
define_card("WXDi-P08-073",  # Mammo, Phantom Terra Beast
    auto(YOUR_ATTACK_PHASE_STARTS, power(YOU.signi, +3000)),
    auto(attacks(YOU.signi.of(EARTH_BEAST).power(at_least=10000)), ener_charge(1), per_turn=2))
define_card("WXDi-P08-074",  # Fabricate
    one_of(put_on_field(target(YOU.ener.signi.of(GREEN))),
           [put_on_field(target(YOU.ener.named("コードラビリンス アト//メモリア",
                                               "コードメイズ ウムル//メモリア",
                                               "紅魔 タウィル//メモリア"))),
            through_opponents_turn(power(THIS_WAY, +3000))]),
    burst=[ener_charge(1), then(to_hand_or_field(target(YOU.ener.signi, up_to=1)))])
define_card("WXDi-P08-075",  # Wight, Doomed Evil
    auto(caused_by(arrives(THIS.now_in(Zone.TRASH), Zone.HAND), YOU),
         may_pay(ANY, to_hand(THIS.now_in(Zone.TRASH)))),
    burst=may_pay(discard(1), power(target(OPPONENT.signi), -12000)))
define_card("WXDi-P08-076",  # Dumbbell, Lightly Armed
    const(power(YOU.signi.that_are(Status.AWAKE), +3000)),
    auto(YOUR_TURN_ENDS, awaken()),
    burst=power(target(OPPONENT.signi), -8000))
define_card("WXDi-P08-077",  # S-Kycat, Code: Art
    enter(dig(3, YOU.deck, found=to_hand, rest=trash), cost=trash(choose(YOU.hand.spells))))
define_card("WXDi-P08-078",  # Senbero, Doomed Evil
    auto(caused_by(leaves(THIS, Zone.TRASH), ANY_CARD, Cause.COST, Cause.EFFECT, Cause.LIFE_BURST),
         ener_charge(1)))
define_card("WXDi-P08-079",  # Mamushi Type: Zwei
    auto(caused_by(arrives(YOU.trash, Zone.DECK), ANY_CARD, Cause.COST, Cause.EFFECT,
                   Cause.LIFE_BURST),
         power(target(OPPONENT.signi), -2000), when=YOUR_TURN, per_turn=1, at_least=2))
define_card("WXDi-P08-080",  # Habble, Natural Planet
    auto(OPPONENTS_ATTACK_PHASE_STARTS,
         grant(OPPONENT.signi.level(1), auto(attacks(), power(THIS, -8000)))),
    burst=one_of(power(target(OPPONENT.signi), -8000),
                 to_hand(target(YOU.trash.signi.with_guard(False)))))
define_card("WXDi-P08-081",  # Inside Devils
    one_of([foe := target(OPPONENT.signi),
            if_you_do(trash(choose(YOU.signi.of(DEVIL))), power(foe, -10000))],
           to_hand(target(YOU.trash.of(DEVIL)))))
