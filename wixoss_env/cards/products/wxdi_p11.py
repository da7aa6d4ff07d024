"""Cards of WXDi-P11."""

from .. import (
    ALL_SIGNI, ANCIENT_WEAPON, ANGEL, ANY, ANY_CARD, ARM, ASSASSIN, ATOM, ATTACK_PHASE_STARTS,
    BLACK, CANNOT_ATTACK, CHARMED, DOWN, EARTH_BEAST, FREE, FROZEN, GREEN, LANCER, MAIN_PHASE,
    NOTED, NOT_YOUR_MAIN_PHASE, OPPONENT, OPPONENTS_LRIG, OPPONENTS_TURN, PAID_EXTRA, POISON_FANG,
    RED, SHADOW, THAT, THIS, THIS_WAY, TURN_ENDS, UP, WATER_BEAST, WEAPON, WHITE, YOU,
    YOUR_ATTACK_PHASE_STARTS, YOUR_LRIG, YOUR_TURN, YOUR_TURN_ENDS, G, K, R, U, W, Counter,
    Duration, Group, Likeness, Status, Step, Vanishing, Zone, action, add_craft, all_are, among,
    any_number, arrange, arrives, attack_cost, attacks, attacks_allowed, auto, become, both, cannot,
    caused_by, charm, choose, coins, colors_among, const, count, declare_lanes, declare_number,
    depending, dig, discard, down, draw, dream_team, during, each_mode_once, either, ener_charge,
    enter, enters, exceed, exclude, facing, freeze, grant, happened_this_turn, host_of, if_you_do,
    in_declared_lanes, in_zone, is_crushed, is_downed, is_targeted, is_vanished, it_is,
    last_level_of, last_under, leaves, level_of, look_at, lose_abilities, max_signi, may, may_pay,
    mill, must, negate_attack, next_to, not_caused_by, one_of, optional, power, power_is_lowered,
    power_of, prevent_damage, put_on_field, put_under, refreshes, remember, reveal, shadow_against,
    shuffle, some_of, step_starts, swap, take, target, tax_declared_lanes, then, there_is,
    there_is_no, through_opponents_turn, times_last_turn, to_bottom, to_check_zone, to_ener,
    to_hand, to_hand_or_field, to_life, to_top, top, trash, under, unless, up, vanish, when,
    with_hosted_cards, you_use, you_used_this_turn, your,
)
from ..definitions import define_card
from .wxdi_p07 import SERVANT_ZERO

SATURN = define_card("WXDi-P11-TK01",  # Saturn, White Planet Queen
    const(max_signi(OPPONENT, 2), when=YOUR_TURN),
    cost=trash(choose(YOU.hand.or_in(Zone.ENER).signi, 2)),
    timing=MAIN_PHASE)
FULL_MOON = define_card("WXDi-P11-TK02",  # Full Moon, White Planet Queen
    const(grant(YOU.signi.other, shadow_against(ANY_CARD.signi)), when=OPPONENTS_TURN),
    enter(during(Duration.OPPONENTS_NEXT_TURN,
                 cannot(attacks(OPPONENT.signi),
                        when=happened_this_turn(attacks(OPPONENT.signi))))),
    cost=trash(choose(YOU.hand.signi.or_in(Zone.ENER), 3)))
MERRY_GO_ROUND = define_card("WXDi-P11-TK03",  # Merigoran, Green Extreme Play
    auto(attacks(), to_hand(target(YOU.ener, up_to=1))),
    auto(leaves(), to_hand(target(YOU.ener, up_to=1))),
    enter(ener_charge(2)),
    cost=trash(choose(YOU.hand.signi.or_in(Zone.ENER), 2)))
ATHLE_HARD = define_card("WXDi-P11-TK04",  # Asure [Hard], Green Extreme Play
    auto(is_vanished(OPPONENT.signi, Vanishing.IN_BATTLE, by=YOU.signi), ener_charge(1),
        per_turn=1),
    auto(is_vanished(OPPONENT.signi, Vanishing.IN_BATTLE, by=THIS), up(THIS)),
    cost=trash(choose(YOU.hand.or_in(Zone.ENER).signi, 3)),
    timing=MAIN_PHASE)
ARACHNE_PIDER = define_card("WXDi-P11-TK05",  # Arachne Pider, Giant Phantom Insect
    auto(ATTACK_PHASE_STARTS, lose_abilities(OPPONENT.signi.that_are(CHARMED))),
    auto(is_vanished(OPPONENT.signi.that_are(CHARMED)), draw(1)),
    action(FREE, charm(target(OPPONENT.signi), choose(OPPONENT.trash)), per_turn=1),
    cost=trash(choose(YOU.hand.signi.or_in(Zone.ENER), 2)))
OUGUSOKU_FA = define_card("WXDi-P11-TK06",  # King Clad [FA], Giant Phantom Insect
    auto(leaves(), to_hand(target(YOU.trash.signi.of(BLACK)))),
    enter(power(OPPONENT.signi.that_are(CHARMED), -10000)),
    cost=trash(choose(YOU.hand.signi.or_in(Zone.ENER), 3)))
define_card("WXDi-P11-001",  # Fly Me to the Future
    one_of(when(times_last_turn(is_crushed(YOU)) >= 2, vanish(target(OPPONENT.signi)), draw(2)),
           when(times_last_turn(is_crushed(YOU)) >= 4, shuffle(), to_life(top(YOU.deck)))),
    team=dream_team(colors_among(YOU.lrigs) >= 3))
define_card("WXDi-P11-002",  # Mysterious Choice
    each_mode_once(YOUR_TURN_ENDS,
        discard(2), trash(choose(YOU.ener, 2)), trash(choose(YOU.signi)), player=OPPONENT),
    team=dream_team(colors_among(YOU.lrigs) >= 3))
define_card("WXDi-P11-003",  # Trickster Stardom!
    each_mode_once(step_starts(YOU, Step.MAIN),
        draw(2), ener_charge(2), to_top(target(YOU.trash.signi))),
    team=dream_team(colors_among(YOU.lrigs) >= 3))
define_card("WXDi-P11-004",  # Wish In...
    during(Duration.THIS_GAME,
           auto(step_starts(YOU, Step.MAIN), when(count(YOU.hand) <= 5, draw(1)))))
define_card("WXDi-P11-005",  # Sashe Motier, Midnight Sun Emissary
    auto(enters(YOU.signi.of(WHITE)), may_pay(2 * W + ANY, to_hand(target(OPPONENT.signi))),
         when=YOUR_TURN, per_turn=1),
    action(FREE, through_opponents_turn(power(target(YOU.signi.of(WHITE)), +2000)), per_turn=1),
    action(FREE, during(Duration.OPPONENTS_NEXT_TURN, attack_cost(OPPONENT.signi, 2 * ANY)),
           per_game=True))
define_card("WXDi-P11-006",  # Allos Piruluk Mira
    auto(arrives(YOU.trash.signi, Zone.HAND),
        when(count(YOU.cards.now_in(Zone.CHECK)) <= 4,
             may(to_check_zone(THAT.now_in(Zone.TRASH))))),
    auto(YOUR_ATTACK_PHASE_STARTS,
        power(target(OPPONENT.signi), -1000 * count(YOU.cards.now_in(Zone.CHECK))),
        then(to_hand(target(YOU.cards.now_in(Zone.CHECK).with_guard(False), up_to=1)))),
    action(FREE, draw(3), discard(2), per_game=True))
define_card("WXDi-P11-007",  # Aiyai ★ Showdown
    auto(arrives(YOU.hand.signi, Zone.ENER) | enters(YOU.signi, Zone.ENER), ener_charge(1),
         when=YOUR_TURN, per_turn=1),
    enter(to_hand(target(YOU.ener.signi, up_to=1))),
    action(FREE, grant(target(YOU.signi), auto(
        is_vanished(ALL_SIGNI, Vanishing.IN_BATTLE, by=THIS),
        swap(target(YOU.ener.signi.level(at_most=2), up_to=1), THIS, enter=False))), per_game=True))
define_card("WXDi-P11-008",  # Alfou, Cheering Diva
    auto(refreshes(OPPONENT), either(draw(1), ener_charge(1)), per_turn=1),
    enter(vanish(target(OPPONENT.signi))),
    action(FREE, mill(8, OPPONENT),
           then(exclude(target(OPPONENT.trash.with_guard(False), up_to=3))),
           per_game=True))
define_card("WXDi-P11-009",  # Myu=Blossom
    const(power(OPPONENT.signi.that_are(CHARMED), -3000)),
    action(FREE, charm(target(OPPONENT.signi), choose(OPPONENT.trash)), per_turn=1),
    action(FREE, declare_lanes(OPPONENT, empty=True),
           tax_declared_lanes(OPPONENT, 5 * ANY, Duration.THROUGH_NEXT_TURN), per_game=True))
define_card("WXDi-P11-013",  # Sashe Craft, Eternal Emissary
    enter(either(add_craft(SATURN, revealed=False), add_craft(FULL_MOON, revealed=False))))
define_card("WXDi-P11-019",  # Aiyai ★ Craft
    enter(either(add_craft(MERRY_GO_ROUND, revealed=False), add_craft(ATHLE_HARD, revealed=False))))
define_card("WXDi-P11-025",  # Myu=Craft
    enter(either(add_craft(ARACHNE_PIDER, revealed=False), add_craft(OUGUSOKU_FA, revealed=False))))
define_card("WXDi-P11-029",  # Carnival -Attack-
    enter(vanish(target(OPPONENT.signi.level(at_most=2)))))
define_card("WXDi-P11-030",  # Carnival -Grudge-
    enter(dig(4, YOU.deck.signi, up_to=2, found=put_on_field)))
define_card("WXDi-P11-031",  # Carnival -Finality-
    enter(become(target(OPPONENT.signi), SERVANT_ZERO)),
    enter(become(target(OPPONENT.signi), SERVANT_ZERO), cost=discard(2)),
    enter(become(target(OPPONENT.signi), SERVANT_ZERO), cost=R + 2 * ANY))
define_card("WXDi-P11-032",  # Carnival -Sin-
    enter(card := target(ALL_SIGNI),
          either(grant(card, ASSASSIN), grant(card, LANCER), grant(card, CANNOT_ATTACK))),
    enter(card := target(ALL_SIGNI),
          either(grant(card, ASSASSIN), grant(card, LANCER), grant(card, CANNOT_ATTACK)),
          cost=2 * ANY))
define_card("WXDi-P11-033",  # Carnival -Thievery-
    enter(look_at(seen := top(YOU.deck, 3)), take(card := choose(among(seen).signi, up_to=1)),
          to_bottom(seen),
          when(count(card) >= 1, vanish(target(OPPONENT.signi.level(level_of(card)))))))
define_card("WXDi-P11-034",  # Ann - Dance
    enter(to_hand(target(OPPONENT.signi.power(at_least=7000)))))
define_card("WXDi-P11-035",  # Ann - Enchant
    enter(dig(5, YOU.deck.sharing(Likeness.COLOR, YOUR_LRIG), up_to=2, found=to_ener)))
define_card("WXDi-P11-036",  # Ann - Repose
    enter(ener_charge(1)),
    enter(prevent_damage()))
define_card("WXDi-P11-037",  # Ann - Disperse
    enter(vanish(target(OPPONENT.signi.power(at_least=10000)))),
    enter(vanish(target(OPPONENT.signi.power(at_least=10000))), cost=G + 4 * ANY))
define_card("WXDi-P11-038",  # Ann - Colorize
    enter(when(YOUR_TURN, through_opponents_turn(grant(THIS, const(power(YOU.signi, +10000)))))),
    enter(when(OPPONENTS_TURN, grant(THIS, const(grant(YOU.signi, SHADOW))))))
define_card("WXDi-P11-039",  # Socrates, Blessed Mind Queen
    auto(YOUR_ATTACK_PHASE_STARTS,
         may(reveal(YOU.hand),
             when(level_of(YOU.hand.signi).equals(10), foe := target(OPPONENT.signi),
                  if_you_do(trash(choose(YOU.hand.signi.of(WHITE))), to_hand(foe))))),
    action(2 * ANY, dig(3, YOU.deck, found=to_hand), per_turn=1))
define_card("WXDi-P11-040",  # Pantomime, Master Trickster
    must(is_targeted(THIS), when=OPPONENTS_TURN),
    auto(is_targeted(THIS), grant(target(YOU.signi.other), SHADOW), when=OPPONENTS_TURN,
         per_turn=1),
    burst=[draw(1), may_pay(to_hand(top(YOU.life)), to_life(choose(YOU.hand)))])
define_card("WXDi-P11-041",  # Ajax, Great Shield
    const(power(YOU.signi.of(ARM, WEAPON), +3000), when=count(YOU.hand) <= 1),
    auto(YOUR_ATTACK_PHASE_STARTS,
         may_pay(trash(choose(YOU.hand.of(ARM, WEAPON), 2)), vanish(target(OPPONENT.signi)))))
define_card("WXDi-P11-042",  # Ex//Memoria, Phantom Spirit Queen
    auto(YOUR_ATTACK_PHASE_STARTS,
         may_pay(trash(choose(under(THIS).signi.of(RED))),
                 vanish(target(OPPONENT.signi.power(at_most=10000))))),
    auto(is_vanished(), trash(choose(OPPONENT.ener, count(last_under(THIS)), by=OPPONENT)),
         when=NOT_YOUR_MAIN_PHASE),
    enter(put_under(THIS, choose(YOU.ener.signi, up_to=3))))
define_card("WXDi-P11-043",  # Remember//Memoria, Azure Mind Queen
    auto(YOUR_ATTACK_PHASE_STARTS, declare_number(), reveal(seen := top(YOU.deck)),
         to_hand(among(seen).level(NOTED))),
    enter(to_hand(target(OPPONENT.signi.level(at_most=2).that_are(FROZEN))), cost=U),
    enter(freeze(target(OPPONENT.signi)), cost=coins(1)))
define_card("WXDi-P11-044",  # Otohime, Aquatic Phantom Queen
    auto(attacks(), draw(2)),
    enter(when(count(YOU.hand) <= 5, unless(YOU, ANY, trash(THIS)))),
    action(discard(4), to_bottom(target(OPPONENT.signi.power(at_most=10000))), per_turn=1))
define_card("WXDi-P11-045",  # Oberon, Jade Angel Queen
    const(power(THIS, +3000), when=count(YOU.ener.of(ANGEL)) >= 3),
    auto(YOUR_ATTACK_PHASE_STARTS, to_ener(target(YOU.trash.of(ANGEL)))),
    auto(leaves(), to_hand(target(YOU.ener.of(ANGEL), up_to=1)), when=OPPONENTS_TURN),
    burst=vanish(target(OPPONENT.signi.power(at_least=7000))))
define_card("WXDi-P11-046",  # Midoriko//Memoria, Phantom Queen
    const(power(THIS, +3000),
          grant(THIS, cannot(caused_by(is_downed(THIS), OPPONENT),
                             when=count(YOU.ener.of(GREEN)) >= 3)),
          when=it_is(Status.IN_THE_CENTER_LANE)),
    auto(attacks(),
         when(you_used_this_turn(ANY_CARD.pieces), declare_lanes(OPPONENT),
              during(Duration.OPPONENTS_NEXT_TURN,
                     cannot(attacks(in_declared_lanes(OPPONENT.signi)))))))
define_card("WXDi-P11-047",  # Chimera, Phantom Beast Deity
    enter(look_at(seen := top(YOU.deck, 3)),
          put_under(THIS, choose(among(seen).of(EARTH_BEAST), up_to=2)),
          to_bottom(seen)),
    action(trash(choose(under(THIS))), power(target(YOU.signi), +3000)),
    action([G, trash(choose(under(THIS)))], grant(THIS, LANCER)))
define_card("WXDi-P11-048",  # Carnival//Memoria, Doomed Queen
    auto(attacks(),
         when((count(YOU.trash.of(BLACK)) >= 10) & (count(OPPONENT.ener) >= 2),
              trash(choose(OPPONENT.ener, by=OPPONENT))),
         per_turn=1),
    auto(attacks(), when(count(YOU.trash.of(BLACK)) >= 20, discard(1, OPPONENT)), per_turn=1),
    enter(vanish(foe := target(OPPONENT.signi)), mill(last_level_of(foe)), cost=K + 2 * ANY))
define_card("WXDi-P11-049",  # Troublesome Queen Pandora: Drei
    auto(attacks(),
         may_pay([exclude(choose(YOU.trash.of(POISON_FANG), 3)), K],
                 power(target(OPPONENT.signi), -10000))),
    enter(power(target(OPPONENT.signi), -5000), cost=trash(choose(YOU.hand.of(POISON_FANG)))))
define_card("WXDi-P11-050",  # Ut'ulls//Memoria, Fusion Ultra Gate
    cannot(not_caused_by(enters(THIS),
                         ANY_CARD.named("融合の儀 タウィル//メモリア",
                                        "融合の儀 ウムル//メモリア"))),
    enter(put_under(THIS, target(
        YOU.trash.named("融合の儀 タウィル//メモリア", "融合の儀 ウムル//メモリア")))),
    enter(put_on_field(target(YOU.trash.signi.of(WHITE, BLACK)))),
    burst=to_hand_or_field(target(YOU.trash.signi)))
define_card("WXDi-P11-051",  # Tawil//Memoria, Fusion Ritual
    const(power(THIS, +4000), power(YOU.signi.named("融合の儀 ウムル//メモリア"), +4000),
          when=there_is(YOU.signi.named("融合の儀 ウムル//メモリア"))),
    action([trash(THIS), trash(choose(YOU.signi.named("融合の儀 ウムル//メモリア")))],
           put_on_field(choose(YOU.hand.signi.of(WHITE, BLACK)))),
    in_zone(Zone.UNDER,
            const(grant(host_of(THIS).named("融合せし極門 ウトゥルス//メモリア"),
                        auto(attacks(), to_hand(target(YOU.trash.signi.with_guard())))))))
define_card("WXDi-P11-052",  # Mikamune, Lightly Armed
    auto(YOUR_TURN_ENDS,
         when(it_is(UP), reveal(seen := top(YOU.deck)),
              when(there_is(among(seen).of(ARM, WEAPON)), draw(1)))))
define_card("WXDi-P11-053",  # Medjed, Code: Anti
    action([2 * W + ANY, exclude(choose(YOU.trash.named("コードアンチ メジェド"), 4))],
           to_hand(target(OPPONENT.signi)), from_trash=True),
    burst=dig(3, YOU.deck.signi, found=to_hand_or_field))
define_card("WXDi-P11-054",  # Astolfo, Blessed General
    const(power(THIS, +4000), when=all_are(YOU.signi, WHITE)),
    const(grant(THIS, const(grant(THIS, shadow_against(ANY_CARD.power(at_most=power_of(THIS)))),
                            when=OPPONENTS_TURN)),
          when=count(YOU.trash.of(WHITE)) >= 15))
define_card("WXDi-P11-055",  # Ipos, Blessed Evil
    auto(attacks(),
         when(there_is_no(facing(THIS)),
              may(negate_attack(), declare_lanes(None),
                  during(Duration.OPPONENTS_NEXT_TURN,
                         cannot(attacks(in_declared_lanes(OPPONENT.signi))))))),
    burst=[grant(target(OPPONENT.signi), CANNOT_ATTACK), draw(1)])
define_card("WXDi-P11-056",  # Ut'ulls Territory
    one_of(to_hand(both(angel := target(YOU.trash.of(ANGEL).level(at_most=2), up_to=1),
                        target(YOU.trash.of(ANCIENT_WEAPON).level(at_most=2).but(angel), up_to=1))),
           when(there_is(YOU.signi.named("融合せし極門 ウトゥルス//メモリア")),
                to_hand(target(OPPONENT.signi)))),
    burst=to_hand(target(OPPONENT.signi.that_are(UP))))
define_card("WXDi-P11-057",  # Kiraiza, Small Arms
    auto(attacks(),
         when(there_is(YOU.signi.of(ARM)), vanish(target(OPPONENT.signi.power(at_most=2000))))))
define_card("WXDi-P11-058",  # Hessonite, Natural Crystal
    auto(is_targeted(THIS), trash(choose(OPPONENT.ener, by=OPPONENT)),
         when=OPPONENTS_TURN, per_turn=1))
define_card("WXDi-P11-059",  # Hanayo//Memoria, Natural Element
    auto(YOUR_TURN_ENDS, may_pay(trash(choose(YOU.hand.of(ATOM))), draw(1),
        then(vanish(target(OPPONENT.signi, up_to=1))))),
    action([R, coins(2)], to_hand(target(YOU.trash.of(ATOM))), per_turn=1),
    burst=vanish(target(OPPONENT.signi.power(at_most=8000))))
define_card("WXDi-P11-060",  # Tama//Memoria, Erupting Cannon
    auto(attacks(),
         when(there_is(next_to(YOU.signi.of(WEAPON).that_are(DOWN), THIS)),
              may_pay(ANY, vanish(target(OPPONENT.signi.power(at_most=5000)))))),
    auto(attacks(),
         when(there_is(next_to(YOU.signi.of(ARM).that_are(DOWN), THIS)),
              may_pay(ANY,
                      trash(target(OPPONENT.ener.sharing(Likeness.NO_COLOR, OPPONENTS_LRIG)))))))
define_card("WXDi-P11-061",  # C2H6, Natural Element
    enter(vanish(target(OPPONENT.signi.power(at_most=2000)))),
    rise=YOU.signi.of(ATOM))
define_card("WXDi-P11-062",  # J - Ukebox, Code: Art
    const(power(THIS, +3000), when=count(YOU.trash.spells) >= 2),
    cannot(caused_by(power_is_lowered(), OPPONENT), when=count(YOU.trash.spells) >= 2),
    auto(you_use(ANY_CARD.spells), may_pay(discard(1), draw(1)), per_turn=1),
    burst=one_of(vanish(target(OPPONENT.signi.that_are(UP))), draw(1)))
define_card("WXDi-P11-063",  # Innocent Force
    vanish(target(OPPONENT.signi.power(at_most=12000))),
    put_under(choose(YOU.signi.named("幻怪姫 エクス//メモリア", "中装 デウス//メモリア",
        "コードライド マキナ//メモリア"), up_to=1), THIS.now_in(Zone.CHECK)),
    auto(arrives(THIS.now_in(Zone.UNDER)), power(host_of(THIS), 2000)),
    burst=vanish(target(OPPONENT.signi.that_are(UP))))
define_card("WXDi-P11-064",  # Tama//Memoria, Azure Angel
    auto(enters(YOU.signi.of(ANGEL).other) | arrives(OPPONENT.trash, Zone.HAND, by=YOU),
         through_opponents_turn(power(THIS, +4000)), when=YOUR_TURN, per_turn=1))
define_card("WXDi-P11-065",  # ThO2, Natural Element
    enter(dig(3, YOU.deck.of(ATOM)), cost=discard(1)))
define_card("WXDi-P11-066",  # Amoeba, Natural Bacteria
    auto(arrives(THIS.now_in(Zone.TRASH), Zone.HAND, by=OPPONENT),
         when(count(YOU.hand) <= 2, draw(1))),
    burst=dig(3, YOU.deck.signi, found=to_hand_or_field))
define_card("WXDi-P11-067",  # Needlefish, Phantom Aquatic Beast
    enter(foe := target(OPPONENT.signi),
          when(your(Counter.DISCARDS_THIS_TURN) >= 2, power(foe, -3000),
               otherwise=power(foe, -2000)),
          cost=U))
define_card("WXDi-P11-068",  # Snowsec, Phantom Insect
    auto(YOUR_TURN_ENDS,
         when(your(Counter.DISCARDS_THIS_TURN) >= 2,
              through_opponents_turn(power(THIS, +4000)))),
    enter(draw(1), discard(1)),
    burst=[down(foe := target(OPPONENT.signi)), freeze(foe), draw(1)])
define_card("WXDi-P11-069",  # Plumbago, Natural Plant
    const(power(THIS, +3000), when=count(YOU.hand) >= 4),
    auto(TURN_ENDS, draw(1), when=OPPONENTS_TURN),
    auto(arrives(THIS.now_in(Zone.TRASH), Zone.HAND), may_pay(discard(1), ener_charge(1))),
    burst=draw(3))
define_card("WXDi-P11-070",  # Fever
    look_at(seen := top(YOU.deck, 3)),
    to_bottom(moved := any_number(among(seen))),
    arrange(among(seen).but(moved)),
    when(PAID_EXTRA, draw(2)),
    cost=optional(exceed(7)),
    burst=may_pay(discard(1), to_bottom(target(OPPONENT.signi.that_are(UP)))))
define_card("WXDi-P11-071",  # Barbarian, Jade General
    const(attacks_allowed(THIS, 1)),
    enter(grant(THIS,
                const(grant(THIS, LANCER),
                      when=there_is(facing(THIS).power(at_most=3000)))),
          cost=G))
define_card("WXDi-P11-072",  # Menko, First Play
    auto(is_vanished(OPPONENT.signi, Vanishing.IN_BATTLE, by=THIS),
         may_pay(to_hand(THIS), ener_charge(2))))
define_card("WXDi-P11-073",  # Maritozzo, Code: Eat
    auto(arrives(YOU.ener), power(THIS, +2000), per_turn=2),
    enter(look_at(seen := top(YOU.deck, 3)), to_ener(choose(among(seen))), to_bottom(seen),
          cost=ANY),
    burst=[ener_charge(1), prevent_damage(by=ANY_CARD.signi)])
define_card("WXDi-P11-074",  # Scratch Art, Jade Beauty
    auto(YOUR_ATTACK_PHASE_STARTS, to_bottom(target(OPPONENT.trash))),
    auto(is_vanished(), to_bottom(target(YOU.trash.signi.with_guard(False), up_to=3))),
    burst=[ener_charge(1), prevent_damage(by=OPPONENT.lrigs)])
define_card("WXDi-P11-075",  # Yuzuki//Memoria, Water Phantom
    auto(attacks(), some_of(if_you_do(
        reveal(choose(YOU.hand.signi.level(at_least=1, at_most=3),
        3).together(Group.DIFFERENT_LEVELS)), ener_charge(1)),
        if_you_do(reveal(choose(YOU.hand.of(WATER_BEAST), 3)), draw(1)), up_to=1)))
define_card("WXDi-P11-076",  # Seven Lights
    to_ener(target(YOU.trash.signi.sharing(Likeness.COLOR, YOUR_LRIG))),
    when(PAID_EXTRA, to_hand(target(YOU.ener.signi.with_guard(False), up_to=2))),
    cost=optional(exceed(7)),
    burst=[ener_charge(1), then(to_hand_or_field(target(YOU.ener.signi, up_to=1)))])
define_card("WXDi-P11-077",  # Machina//Memoria, Code: Ride
    auto(YOUR_ATTACK_PHASE_STARTS, trash(any_number(under(THIS))), mill(count(THIS_WAY), OPPONENT)),
    enter(put_under(THIS, top(YOU.deck))),
    burst=power(target(OPPONENT.signi), -8000))
define_card("WXDi-P11-078",  # Umr//Memoria, Fusion Ritual
    enter(mill(1),
          when(there_is(THIS_WAY.named("融合の儀 タウィル//メモリア")),
               card := remember(THIS_WAY.now_in(Zone.TRASH)), may(put_on_field(card)))),
    action([K + W, trash(THIS), trash(choose(YOU.signi.named("融合の儀 タウィル//メモリア")))],
           put_on_field(target(YOU.trash.signi.of(WHITE, BLACK)))),
    in_zone(Zone.UNDER,
            const(grant(host_of(THIS).named("融合せし極門 ウトゥルス//メモリア"),
                        auto(attacks(), power(target(OPPONENT.signi), -8000))))))
define_card("WXDi-P11-079",  # Heike Firefly, Phantom Light Insect
    action([2 * K, trash(THIS)], power(target(with_hosted_cards(OPPONENT.signi)), -15000)))
define_card("WXDi-P11-080",  # Deus//Memoria, High Armed
    auto(YOUR_ATTACK_PHASE_STARTS, foe := target(OPPONENT.signi), trash(any_number(under(THIS))),
         power(foe, -3000 * count(THIS_WAY))),
    enter(put_under(THIS, choose(YOU.hand, up_to=2))))
define_card("WXDi-P11-081",  # Nanashi//Memoria, Erupting Tome
    auto(attacks(), when(there_is(under(THIS)), to_hand(target(YOU.trash.signi.of(BLACK))))),
    enter(put_under(THIS, choose(YOU.hand.level(at_least=3), up_to=1))),
    burst=may_pay(discard(1), power(target(OPPONENT.signi), -12000)))
define_card("WXDi-P11-082",  # Furufuru, Doomed Evil
    const(power(THIS, +3000), when=count(YOU.trash) >= 15),
    auto(YOUR_TURN_ENDS, mill(6), when(count(THIS_WAY) >= 6, mill(6, OPPONENT))),
    burst=to_hand_or_field(target(YOU.trash.signi.with_guard(False))))
define_card("WXDi-P11-083",  # Darkness Seven
    power(target(OPPONENT.signi), -2000),
    depending(PAID_EXTRA, power(target(OPPONENT.signi), -8000)),
    cost=optional(exceed(7)),
    burst=power(target(OPPONENT.signi.that_are(UP)), -15000))
