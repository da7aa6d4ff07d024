"""Cards of WXDi-P07."""

from .. import (
    ALL_SIGNI, ANGEL, ANY, ANY_CARD, AN_ATTACK_PHASE, ASSASSIN, ATTACK_PHASE, ATTACK_PHASE_STARTS,
    BLACK, BLUE, CANNOT_ATTACK, COLORLESS, DOUBLE_CRUSH, EARTH_BEAST, FREE, GEM, GREEN, LANCER,
    MAIN_PHASE, MULTI_ENER, NOTED, OPPONENT, OPPONENTS_ATTACK_PHASE_STARTS, OPPONENTS_TURN,
    PAID_EXTRA, POISON_FANG, RED, SHADOW, THAT, THIS, THIS_WAY, TURN_ENDS, UP, VALOR, WHITE, YOU,
    YOUR_ATTACK_PHASE_STARTS, YOUR_LRIG, YOUR_MAIN_PHASE, YOUR_TURN, YOUR_TURN_ENDS, G, K, R, U, W,
    AbilityKind, Counter, Duration, Group, Icon, Marker, Status, Zone, accessories_of, action,
    among, arrives, at_end_of_turn, attacks, auto, awaken, base_power, become, bet, both, bottom,
    cannot, caused_by, charms_of, choose, coins, colors_among, const, count, crush, declare_color,
    declare_number, depending, dig, discard, down, draw, dream_team, during, either, ener_charge,
    enter, enters, exceed, freeze, gain, gained_this_game, gains_counter, grant, happened_this_turn,
    highest_power, if_you_do, in_lane_of, instead, is_crushed, is_downed, is_vanished, it_is,
    leaves, level_of, look_at, lose_abilities, mark_lane, may, may_pay, mill, mill_either_deck,
    one_of, power, power_is_lowered, power_of, prevent_damage, put_on_field, put_under, refreshes,
    remember, remove_marker, repeat, reveal, shadow_against, shuffle, some_of, takes_damage, target,
    then, there_is, there_is_no, this_turn, through_opponents_turn, times_this_turn, to_bottom,
    to_deck, to_ener, to_hand, to_hand_or_field, to_top, top, trash, turn_face_down, turn_face_up,
    under, unless, up, vanish, when, with_ability, you_use, you_used_this_turn,
)
from ..definitions import define_card

SERVANT_ZERO = define_card("WXDi-P07-TK01-A")  # Servant ZERO
define_card("WXDi-P07-001",  # Sparkling☆Memories
    grant(target(YOU.lrigs.level(3)),
          auto(attacks(), to_hand(top(OPPONENT.life)),
               put_on_field(choose(YOU.hand.signi, up_to=1), enter=False), per_turn=1)),
    team=dream_team(colors_among(YOU.lrigs) >= 3))
define_card("WXDi-P07-002",  # ENERGY DOOR
    some_of(to_ener(target(YOU.trash.with_guard(False), up_to=2)), draw(2),
        vanish(target(OPPONENT.signi.level(at_least=3))),
        during(Duration.OPPONENTS_NEXT_TURN,
        instead(takes_damage(YOU, by=OPPONENT.lrigs), once=True)), up_to=level_of(YOUR_LRIG)),
    team=dream_team(colors_among(YOU.lrigs) >= 3))
define_card("WXDi-P07-003",  # True Honesty
    during(Duration.THIS_GAME,
           const(grant(YOU.lrig,
                       action(exceed(4), vanish(target(OPPONENT.signi.level(1))),
                              timing=(MAIN_PHASE, ATTACK_PHASE))))))
define_card("WXDi-P07-004",  # Can't Stop Pretty!
    during(Duration.THIS_GAME, const(grant(YOU.lrig, action(
        exceed(4), unless(OPPONENT, discard(3, OPPONENT), down(target(OPPONENT.signi))),
        timing=(MAIN_PHASE, ATTACK_PHASE))))))
define_card("WXDi-P07-005",  # Instantaneous Explosion
    during(Duration.THIS_GAME, const(grant(YOU.lrig,
        action(exceed(4),
            put_on_field(target(YOU.trash.signi), abilities=False),
            at_end_of_turn(trash(THAT), about=THIS_WAY),
            timing=(MAIN_PHASE, ATTACK_PHASE))))))
define_card("WXDi-P07-006",  # Take Off! WIXOSS Robo!
    when(gained_this_game(Counter.COINS) <= 0, gain(Counter.COINS, 5)),
    during(Duration.THIS_GAME, cannot(gains_counter(YOU, Counter.COINS))))
define_card("WXDi-P07-007",  # Mahomaho☆Threee
    auto(YOUR_ATTACK_PHASE_STARTS,
         either(mill(4, OPPONENT), then(to_hand(target(YOU.trash.signi))), by=OPPONENT)),
    enter(put_on_field(target(YOU.trash.signi))),
    action(FREE, repeat(3, unless(OPPONENT, either(discard(1, OPPONENT), ANY), mill(4, OPPONENT))),
           per_game=True))
define_card("WXDi-P07-008",  # Ril, Memory of Martial Dancing
    auto(enters(YOU.signi.with_icon(Icon.RISE)), may_pay(discard(1), draw(1)), per_turn=1),
    action(FREE, when(level_of(YOU.lrigs.assists) >= 1, gain(Counter.COINS)),
           when(level_of(YOU.lrigs.assists) >= 4, gain(Counter.COINS)), per_turn=1),
    action(FREE, vanish(target(OPPONENT.signi)), per_game=True))
define_card("WXDi-P07-009",  # Dona SUN
    auto(YOUR_ATTACK_PHASE_STARTS,
         through_opponents_turn(grant(target(YOU.signi.level(3).of(WHITE)),
                                      const(grant(THIS, shadow_against(ANY_CARD.signi)),
                                            when=OPPONENTS_TURN)))),
    action(FREE, to_hand(target(YOU.trash.signi, 2).together(Group.SAME_COLOR)), per_game=True))
define_card("WXDi-P07-010",  # Digital Aya! III
    auto(attacks(),
        reveal(revealed := top(OPPONENT.deck)),
        when(there_is(among(revealed).signi.level(1)), draw(1)),
        when(there_is(among(revealed).signi.level(2)), discard(1, OPPONENT)),
        when(there_is(among(revealed).signi.level(3)), either(draw(1), discard(1, OPPONENT))),
        when(there_is(among(revealed).spells), draw(1), discard(1, OPPONENT))),
    action(FREE,
        turn_face_down(target(OPPONENT.signi)),
        during(Duration.THIS_GAME,
            auto(ATTACK_PHASE_STARTS,
                when(there_is_no(in_lane_of(THAT.now_in(Zone.FACE_DOWN), OPPONENT.signi)),
                    may_pay(either(2 * ANY, discard(2, OPPONENT)),
                        turn_face_up(THAT.now_in(Zone.FACE_DOWN)), by=OPPONENT))),
            about=THIS_WAY),
        per_game=True))
define_card("WXDi-P07-022",  # Mikomiko☆Gacchan
    enter(to_bottom(target(OPPONENT.signi.level(1)))))
define_card("WXDi-P07-023",  # Mikomiko☆Kirakkira
    enter(when(happened_this_turn(caused_by(arrives(YOU.trash, Zone.HAND), OPPONENT)), draw(5),
               otherwise=draw(3)),
          discard(2)))
define_card("WXDi-P07-024",  # Mikomiko☆Bashiin
    enter(down(target(OPPONENT.signi, up_to=2))),
    enter(foe := target(OPPONENT.signi), unless(OPPONENT, discard(3, OPPONENT), down(foe)),
          cost=U + ANY))
define_card("WXDi-P07-025",  # Mikomiko☆Zubashaan
    enter(to_bottom(target(OPPONENT.signi))),
    enter(look_at(OPPONENT.hand), trash(choose(OPPONENT.hand)), cost=discard(3)))
define_card("WXDi-P07-026",  # Mikomiko☆Bye - Bye
    auto(YOUR_ATTACK_PHASE_STARTS, discard(1, OPPONENT)))
define_card("WXDi-P07-028",  # Mel Burst
    enter(vanish(target(OPPONENT.signi.power(at_least=7000)))))
define_card("WXDi-P07-029",  # Mel Revise
    enter(to_ener(target(YOU.trash.with_guard(False), up_to=2))))
define_card("WXDi-P07-030",  # Mel Invisible
    enter(prevent_damage()),
    enter(prevent_damage(), cost=discard(2)),
    enter(prevent_damage(), cost=G + 2 * ANY))
define_card("WXDi-P07-031",  # Mel Overrun
    enter(vanish(target(OPPONENT.signi.power(at_least=10000)))),
    enter(vanish(target(OPPONENT.signi.power(at_most=highest_power(YOU.signi) - 1))),
          cost=G + 4 * ANY))
define_card("WXDi-P07-032",  # Mel Present
    enter(put_on_field(target(YOU.ener.signi), enter=False)),
    action(G + ANY, grant(target(YOU.signi), LANCER), per_game=True))
define_card("WXDi-P07-034",  # Nanashi Scattering
    enter(power(target(OPPONENT.signi), -8000)),
    enter(repeat(3, mark_lane(OPPONENT, Marker.VIRUS)), cost=ANY))
define_card("WXDi-P07-035",  # Nanashi Search
    enter(mill(2), then(to_hand(target(YOU.trash.signi.with_guard(False),
        2).together(Group.DIFFERENT_LEVELS)))),
    enter(repeat(3, mark_lane(OPPONENT, Marker.VIRUS)), cost=ANY))
define_card("WXDi-P07-036",  # Nanashi Purification
    enter(foe := target(OPPONENT.signi),
          when(there_is(among(foe).that_are(Status.INFECTED)), trash(foe), otherwise=vanish(foe))),
    enter(to_hand(target(YOU.trash.signi.with_guard(False))), cost=2 * ANY))
define_card("WXDi-P07-037",  # Nanashi Locking
    enter(power(target(OPPONENT.signi), -10000)),
    enter(grant(target(OPPONENT.signi.that_are(Status.INFECTED)), CANNOT_ATTACK), cost=discard(2)),
    enter(grant(target(OPPONENT.signi.that_are(Status.INFECTED)), CANNOT_ATTACK), cost=K + 2 * ANY))
define_card("WXDi-P07-038",  # Nanashi Selection
    action(remove_marker(OPPONENT, Marker.VIRUS),
           one_of(to_hand(target(YOU.trash.signi.with_guard(False))),
                  power(target(OPPONENT.signi), -10000), ener_charge(2)),
           per_turn=1))
define_card("WXDi-P07-040",  # Pegasus, Natural Planet Queen
    auto(YOUR_ATTACK_PHASE_STARTS, when(there_is(YOU.signi.level(1)), draw(1))),
    auto(attacks(), when(count(YOU.trash.level(1)) >= 10, ener_charge(1))),
    action(trash(choose(YOU.ener.level(1), 4)), trash(target(OPPONENT.signi))))
define_card("WXDi-P07-041",  # Carnival//Memoria, Galactic Queen
    enter(become(target(OPPONENT.signi), SERVANT_ZERO), cost=[R, coins(3)]),
    action(FREE,
        model := target(
            ALL_SIGNI.non_resonas.with_icon(Icon.RISE, False).with_icon(Icon.HARMONY, False)),
        trash(charms_of(THIS) | accessories_of(THIS) | under(THIS) | under(THIS).now_in(Zone.SOUL)),
        become(THIS, model), per_turn=1))
define_card("WXDi-P07-042",  # Thoroughbred, Phantom Beast Deity
    auto(YOUR_ATTACK_PHASE_STARTS, power(YOU.signi, +3000)),
    auto(YOUR_TURN_ENDS, when(power_of(YOU.signi) >= 30000, draw(1))),
    enter(put_on_field(target(YOU.trash.of(EARTH_BEAST).level(at_most=2))),
          power(THIS_WAY, +4000), cost=R + ANY),
    burst=vanish(target(OPPONENT.signi.power(at_most=10000))))
define_card("WXDi-P07-044",  # Allos Piruluk//Memoria, Great Insect
    auto(arrives(YOU.trash.signi, Zone.HAND),
         one := choose(THIS_WAY.now_in(Zone.TRASH)), put_on_field(one),
         when=YOUR_MAIN_PHASE, per_turn=1, grouped=True),
    auto(enters(YOU.signi.that_are(Status.NOT_FROM_THE_HAND)),
         freeze(foe := target(OPPONENT.signi)), power(foe, -2000), when=YOUR_TURN,
         per_turn=1),
    action(coins(2), discard(1, OPPONENT), per_turn=1))
define_card("WXDi-P07-045",  # Mama//Memoria, Jade Wisdom Queen
    auto(YOUR_ATTACK_PHASE_STARTS, when(power_of(YOU.signi).equals(30000), ener_charge(2))),
    auto(attacks(),
         when(power_of(THIS).equals(13000),
              through_opponents_turn(grant(THIS, shadow_against(ANY_CARD.power(at_most=10000)))))),
    action(coins(1), through_opponents_turn(power(THIS, +3000))))
define_card("WXDi-P07-046",  # Patra Type: Drei
    enter(to_hand(target(YOU.ener.signi)), cost=G),
    enter(put_on_field(target(YOU.trash.signi.of(GREEN))), cost=K),
    action([ANY, power(THIS, -10000)], power(target(OPPONENT.signi), -10000),
           when=power_of(THIS) >= 20000, per_turn=1))
define_card("WXDi-P07-047",  # Guzuko//Memoria, Tragic Party Queen
    auto(takes_damage(OPPONENT), may_pay(3 * K + 2 * ANY, crush(1)), per_turn=1),
    auto(enters(YOU.signi, Zone.TRASH), power(target(OPPONENT.signi), -3000), when=YOUR_TURN,
        per_turn=1),
    action(coins(3), put_on_field(target(YOU.trash.signi)), per_turn=1))
define_card("WXDi-P07-048",  # A - To Massager, Code: Heart
    auto(attacks(), when(you_used_this_turn(ANY_CARD.spells), mill(2, OPPONENT)),
         when(times_this_turn(you_use(ANY_CARD.spells)) >= 2,
              to_hand(target(YOU.trash.signi.of(BLACK))))),
    enter(to_hand(target(YOU.trash.spells.of(BLACK))), cost=K))
define_card("WXDi-P07-049",  # Liwat//Memoria, Lucent Angel Queen
    auto(YOUR_ATTACK_PHASE_STARTS,
        one_of(either(draw(1), ener_charge(1)), vanish(target(OPPONENT.signi.level(1))),
        may_pay(3 * ANY, to_hand(target(OPPONENT.signi))))),
    enter(when(there_is(YOU.signi.or_in(Zone.ENER).or_in(Zone.TRASH).or_in(Zone.UNDER)
        .or_in(Zone.ACCESSORY).or_in(Zone.CHECK).or_in(Zone.BEAT).or_in(Zone.LRIG_TRASH)
        .not_of(ANGEL).not_of(COLORLESS)), trash(THIS))))
define_card("WXDi-P07-050",  # Mugen//Memoria
    MULTI_ENER,
    cannot(caused_by(leaves(THIS), OPPONENT)),
    action(exceed(4), trash(ALL_SIGNI.other), this_turn(cannot(enters(YOU.signi)))))
define_card("WXDi-P07-051",  # Yagyu, Blessed General
    auto(YOUR_TURN_ENDS,
         when(it_is(UP), reveal(seen := top(YOU.deck)),
              when(there_is(among(seen).of(WHITE)), draw(1)))))
define_card("WXDi-P07-052",  # Haity//Memoria, Blessed Evil
    auto(is_crushed(YOU) | arrives(YOU.trash, Zone.LIFE), draw(1), per_turn=1))
define_card("WXDi-P07-053",  # D - Spenser, Code: Art
    enter(may_pay(reveal(choose(YOU.hand.spells)), through_opponents_turn(power(THIS, +5000)))),
    burst=[grant(target(OPPONENT.signi), CANNOT_ATTACK), draw(1)])
define_card("WXDi-P07-054",  # Tawil//Memoria, Blessed Angel
    const(power(THIS, +4000), when=count(YOU.trash.of(ANGEL)) >= 7),
    const(grant(THIS, shadow_against(ANY_CARD.of(RED))),
          when=OPPONENTS_TURN & (count(YOU.trash.signi.of(WHITE)) >= 7)),
    burst=dig(3, YOU.deck.signi, found=to_hand_or_field))
define_card("WXDi-P07-055",  # Mohayha, Blessed General
    burst=one_of(to_hand(target(OPPONENT.signi.power(at_most=5000))),
                 may_pay(coins(1), to_hand(target(OPPONENT.signi.power(at_most=12000))))))
define_card("WXDi-P07-056",  # Picture Frame, Blessed Beauty
    const(power(THIS, +4000), when=OPPONENTS_TURN & it_is(UP)),
    auto(attacks(YOU.lrigs), up(target(YOU.signi)), per_turn=1))
define_card("WXDi-P07-057",  # Eel, Phantom Aquatic White Beast
    const(grant(THIS, SHADOW), when=OPPONENTS_TURN & AN_ATTACK_PHASE & (count(YOU.hand) >= 4)),
    enter(draw(1), cost=coins(2)),
    burst=[lose_abilities(OPPONENT.signi), draw(1)])
define_card("WXDi-P07-058",  # Karaten, Phantom Spirit
    auto(enters(with_ability(YOU.signi, AbilityKind.ENTER)), ener_charge(1), per_turn=1),
    action([W, ANY, coins(2)], to_hand(target(YOU.trash.signi.with_guard())), per_turn=1))
define_card("WXDi-P07-059",  # Serve Color
    draw(1),
    declare_color(colorless=False),
    then(ally := target(YOU.signi),
        [when(NOTED.equals(color),
        when(PAID_EXTRA, through_opponents_turn(grant(ally,
        const(grant(THIS, shadow_against(ANY_CARD.of(color))), when=OPPONENTS_TURN))),
        otherwise=through_opponents_turn(grant(ally,
        const(grant(THIS, shadow_against(ANY_CARD.signi.of(color))),
        when=OPPONENTS_TURN))))) for color in (WHITE, RED, BLUE, GREEN, BLACK)]),
    cost=bet(1),
    burst=to_hand(target(OPPONENT.signi.that_are(UP))))
define_card("WXDi-P07-060",  # Hyperion, Crimson Angel
    const(power(THIS, +2000),
          grant(THIS, auto(attacks(), vanish(target(OPPONENT.signi.power(at_most=3000))))),
          when=it_is(Status.AWAKE)),
    auto(YOUR_TURN_ENDS, awaken()))
define_card("WXDi-P07-062",  # Ruriru, Lonely Natural Crystal
    enter(when(there_is_no(YOU.signi.other.of(GEM)), discard(1))),
    burst=vanish(target(OPPONENT.signi.power(at_most=8000))))
define_card("WXDi-P07-063",  # Bardiche, High Armed
    auto(YOUR_ATTACK_PHASE_STARTS,
         when(count(YOU.signi.level(3)) >= 2,
              may_pay(2 * R,
                      grant(THIS,
                            auto(attacks(),
                                 vanish(target(OPPONENT.signi.power(
                                     at_most=12000)))))))))
define_card("WXDi-P07-064",  # Altar, Natural Planet
    enter(reveal(seen := top(YOU.deck, 3)), to_bottom(seen),
          when(count(among(seen).level(1)) >= count(among(seen)),
               vanish(target(OPPONENT.signi.power(at_most=3000))))))
define_card("WXDi-P07-065",  # Layla//Memoria, Code: Ride
    auto(attacks(), power(THIS, power_of(under(THIS).signi)),
         when(power_of(THIS) >= 15000, may_pay(2 * R + ANY, then(vanish(target(OPPONENT.signi)))))),
    enter(put_under(THIS, top(YOU.deck))),
    action(coins(1), put_under(THIS, top(YOU.deck))))
define_card("WXDi-P07-066",  # Buggy Car, Code: Ride
    burst=one_of(vanish(target(OPPONENT.signi.power(at_most=5000))),
                 may_pay(coins(1), vanish(target(OPPONENT.signi.power(at_most=12000))))))
define_card("WXDi-P07-067",  # Gilgamej, Crimson General
    enter(grant(THIS, DOUBLE_CRUSH), cost=3 * R),
    action(coins(5), grant(THIS, ASSASSIN)),
    rise=YOU.signi.of(RED))
define_card("WXDi-P07-068",  # Masked Legend
    depending(PAID_EXTRA, vanish(target(OPPONENT.signi)),
              otherwise=vanish(target(OPPONENT.signi.power(at_most=8000)))),
    cost=bet(2),
    burst=vanish(target(OPPONENT.signi.that_are(UP))))
define_card("WXDi-P07-069",  # Scylla, Azure Evil
    auto(attacks(), discard(1, OPPONENT)),
    enter(discard(1)))
define_card("WXDi-P07-070",  # Kyanite, Natural Crystal
    auto(YOUR_TURN_ENDS,
         when(it_is(UP), reveal(seen := top(YOU.deck)),
              when(there_is(among(seen).of(BLUE)), draw(1)))))
define_card("WXDi-P07-071",  # Hyacinth, Natural Plant
    enter(at_end_of_turn(ener_charge(1)), cost=discard(1)),
    burst=[draw(2), ener_charge(1)])
define_card("WXDi-P07-072",  # Caeneus, Azure Angel
    burst=one_of(to_bottom(target(OPPONENT.signi.power(at_most=3000))),
                 may_pay(coins(1), to_bottom(target(OPPONENT.signi.power(at_most=8000))))))
define_card("WXDi-P07-073",  # In, Natural Element
    auto(OPPONENTS_ATTACK_PHASE_STARTS,
         grant(YOUR_LRIG, auto(TURN_ENDS, vanish(YOU.signi), when=OPPONENTS_TURN))),
    burst=[down(foe := target(OPPONENT.signi)), freeze(foe), draw(1)])
define_card("WXDi-P07-074",  # Wisteria, Natural Plant
    enter(ener_charge(1), cost=coins(1)))
define_card("WXDi-P07-075",  # Ryuujou, Code: Palace
    auto(YOUR_ATTACK_PHASE_STARTS,
         when(happened_this_turn(enters(THIS)) & it_is(Status.NOT_FROM_THE_HAND),
              either(draw(1), discard(1, OPPONENT)))))
define_card("WXDi-P07-076",  # Honeytra, Master Trickster
    auto(YOUR_ATTACK_PHASE_STARTS, discard(1, OPPONENT)),
    action(coins(2), draw(1), per_turn=1),
    auto(caused_by(arrives(THIS.now_in(Zone.TRASH), Zone.DECK, Zone.HAND), OPPONENT),
         may(to_top(target(OPPONENT.trash)))))
define_card("WXDi-P07-078",  # Geronimo, Jade General
    const(power(THIS, +2000), grant(THIS, auto(attacks(), ener_charge(1))),
          when=it_is(Status.AWAKE)),
    auto(YOUR_TURN_ENDS, awaken()))
define_card("WXDi-P07-079",  # Green Lucbor Type: Ein
    action(trash(THIS), ally := target(YOU.signi),
           when(there_is(among(ally).of(POISON_FANG)), power(ally, +10000),
                otherwise=power(ally, +5000))),
    burst=[ener_charge(1), prevent_damage(by=ANY_CARD.signi)])
define_card("WXDi-P07-080",  # Tuna Mayo, Code: Eat
    enter(hosts := remember(YOU.signi), then(to_ener(target(under(hosts))))))
define_card("WXDi-P07-081",  # Centurion, Explosive Gun
    enter(ener_charge(1), cost=coins(2)),
    action([2 * G, trash(THIS)], vanish(target(OPPONENT.signi.level(at_least=3)))))
define_card("WXDi-P07-082",  # Colt, Natural Planet
    auto(attacks(), to_ener(target(YOU.trash.level(1).with_guard(False)))))
define_card("WXDi-P07-083",  # Lacerta, Natural Planet
    burst=one_of(vanish(target(OPPONENT.signi.power(at_least=12000))),
                 may_pay(coins(1), vanish(target(OPPONENT.signi.power(at_least=5000))))))
define_card("WXDi-P07-084",  # Race Course, Code: Maze
    enter(reveal(card := bottom(YOU.deck)), put_on_field(choose(among(card).signi, up_to=1)),
          trash(card), cost=G),
    burst=may_pay(2 * ANY, vanish(target(OPPONENT.signi))))
define_card("WXDi-P07-085",  # Nightile, Jade Wisdom
    action(2 * G,
           one_of([base_power(THIS, 5000), grant(THIS, LANCER)],
                  [base_power(THIS, 10000),
                   grant(THIS, cannot(caused_by(power_is_lowered(THIS), OPPONENT)))],
                  [base_power(THIS, 12000),
                   grant(THIS, cannot(caused_by(is_downed(THIS), OPPONENT)))])))
define_card("WXDi-P07-086",  # Calculation
    card := target(ALL_SIGNI),
    declare_number(20, at_least=2),
    base_power(card, 1000 * NOTED),
    burst=vanish(target(OPPONENT.signi.power(at_least=7000))))
define_card("WXDi-P07-087",  # Berenices, Natural Planet
    const(power(THIS, +4000), when=count(YOU.trash) >= 10),
    auto(is_vanished(), mill_either_deck(2)),
    burst=to_hand_or_field(target(YOU.trash.level(at_most=2).with_guard(False))))
define_card("WXDi-P07-088",  # Shoukokabi, Natural Oil Bacteria
    const(power(THIS, +2000), grant(THIS, auto(attacks(), power(target(OPPONENT.signi), -2000))),
          when=it_is(Status.AWAKE)),
    auto(YOUR_TURN_ENDS, awaken()))
define_card("WXDi-P07-089",  # Umr//Memoria, Code: Anti
    auto(attacks(), when(happened_this_turn(enters(THIS, Zone.TRASH)), draw(1))),
    action(discard(2), put_on_field(THIS.now_in(Zone.TRASH)), from_trash=True))
define_card("WXDi-P07-090",  # Thanatos, Doomed Angel
    enter(foe := target(OPPONENT.signi),
          if_you_do(to_deck(choose(YOU.trash.of(ANGEL), 3).together(Group.DIFFERENT_LEVELS)),
                    shuffle(), power(foe, -5000)),
          cost=K))
define_card("WXDi-P07-091",  # Agravain, Doomed General
    enter(one_of(vanish(target(OPPONENT.signi.level(1))), to_hand(target(YOU.trash.of(VALOR)))),
          cost=K),
    rise=YOU.signi.of(VALOR))
define_card("WXDi-P07-092",  # Alfou//Memoria, Doomed Evil
    auto(attacks(), mill(2), mill(2, OPPONENT)),
    auto(refreshes(YOU), may_pay(3 * K, vanish(target(OPPONENT.signi)))))
define_card("WXDi-P07-093",  # Sayuragi, Doomed Evil
    auto(arrives(YOU.trash, Zone.DECK), power(THIS, +5000), per_turn=1),
    auto(refreshes(YOU), ener_charge(1), per_turn=1),
    action(FREE, mill(3), per_turn=1),
    burst=may_pay(discard(1), power(target(OPPONENT.signi), -12000)))
define_card("WXDi-P07-094",  # Lilith, Doomed Evil
    burst=one_of(power(target(OPPONENT.signi), -5000),
                 may_pay(coins(1), power(target(OPPONENT.signi), -12000))))
define_card("WXDi-P07-095",  # Black Memory
    one_of(put_on_field(target(YOU.trash.level(at_most=2), up_to=2)),
           put_on_field(both(target(YOU.trash.named("惨之遊姫 グズ子//メモリア"), up_to=1),
                             target(YOU.trash.level(at_most=2), up_to=1)))),
    burst=to_hand_or_field(target(YOU.trash.signi.with_guard(False))))
