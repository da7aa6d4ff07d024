"""Cards of WXDi-P10."""

from .. import (
    ALL_SIGNI, ANGEL, ANY, ANY_CARD, AN_ATTACK_PHASE, ASSASSIN, BLACK, BLUE, CANNOT_ATTACK,
    COLORLESS, DEVIL, DOUBLE_CRUSH, FREE, FROZEN, LANCER, NOTED, OPPONENT,
    OPPONENTS_ATTACK_PHASE_STARTS, OPPONENTS_LRIG, OPPONENTS_TURN, THAT, THIS, THIS_WAY, UP, WHITE,
    YOU, YOUR_ATTACK_PHASE_STARTS, YOUR_LRIG, YOUR_TURN, YOUR_TURN_ENDS, G, K, R, U, W, Duration,
    Group, Keyword, Likeness, Rule, SigniClass, Status, Vanishing, Zone, action, among, amount_if,
    any_number, arrange, arrives, at_end_of_turn, attacks, auto, awaken, both, cannot, caused_by,
    choose, coins, colors_among, const, count, crush, dig, discard, discard_at_random, down, draw,
    dream_team, during, either, ener_charge, enter, exceed, facing, freeze, gain_guard, grant,
    in_zone, instead, is_odd, is_vanished, it_is, leaves, level_of, linked_const, look_at,
    lose_abilities, may, may_pay, mill, multiply, negate_attack, note, one_of, power,
    power_is_lowered, power_of, prevent_damage, put_on_field, put_under, raise_cost, repeat, reveal,
    rule, shadow_against, shuffle, shuffled_to_bottom, some_of, target, then, there_is, there_is_no,
    this_turn, through_opponents_turn, to_bottom, to_check_zone, to_deck, to_ener, to_hand,
    to_hand_or_field, to_life, to_top, top, trash, under, unless, up, use_free, vanish, when,
)
from ..definitions import define_card

define_card("WXDi-P10-001",  # March of the Toy Soldiers
    when(level_of(YOUR_LRIG) >= 3,
         grant(YOU.signi, auto(attacks(), up(THIS), lose_abilities(THIS)))),
    team=dream_team(colors_among(YOU.lrigs) >= 3))
define_card("WXDi-P10-002",  # Afternoon Tea Show
    during(Duration.THIS_GAME,
           auto(YOUR_ATTACK_PHASE_STARTS,
                one_of(to_hand(target(YOU.ener.signi.sharing(Likeness.COLOR, YOUR_LRIG))),
                       ener_charge(1)))),
    team=dream_team(colors_among(YOU.lrigs) >= 3))
define_card("WXDi-P10-003",  # Like Friends
    discard(1, OPPONENT),
    trash(choose(OPPONENT.signi, by=OPPONENT)),
    trash(choose(OPPONENT.ener, by=OPPONENT)),
    mill(2, OPPONENT),
    team=dream_team(colors_among(YOU.lrigs) >= 3))
define_card("WXDi-P10-004",  # Let's Begin Our Idol Life!
    some_of([dig(5, YOU.deck.of(SigniClass.PRIPARA), up_to=2),
             put_on_field(any_number(YOU.hand.of(SigniClass.PRIPARA)))],
            [foe := target(OPPONENT.signi),
             when(count(YOU.signi.of(SigniClass.PRIPARA)) >= 3, vanish(foe))],
            ener_charge(count(YOU.signi.of(SigniClass.PRIPARA))), up_to=2),
    team=dream_team(colors_among(YOU.lrigs) >= 3))
define_card("WXDi-P10-005",  # Remember Dinner, Miko of Feasting
    auto(attacks(), down(foe := target(OPPONENT.signi)), freeze(foe)),
    action(FREE, look_at(seen := top(YOU.deck, 3)), to_hand(choose(among(seen))), to_bottom(seen),
           per_turn=1),
    action(FREE, through_opponents_turn(lose_abilities(OPPONENT.lrig_or_signi)), per_game=True))
define_card("WXDi-P10-006",  # Hanayo Three, Blazing Banquet
    enter(vanish(target(OPPONENT.signi))),
    action(crush(1, YOU), draw(2), when=count(YOU.life) >= 1, per_turn=1),
    action(FREE, shuffle(), reveal(seen := top(YOU.deck)), to_hand(seen),
           then(ally := target(YOU.signi),
                when(there_is(THIS_WAY.with_life_burst()), grant(ally, ASSASSIN),
                     otherwise=grant(ally, DOUBLE_CRUSH))),
           per_game=True))
define_card("WXDi-P10-007",  # Milulun Setsuna
    const(raise_cost(OPPONENT.cards.spells, ANY)),
    action([U, trash(choose(YOU.hand.signi)), trash(choose(YOU.hand.spells))],
           vanish(target(OPPONENT.signi)), per_turn=1),
    action(FREE, look_at(seen := top(YOU.deck, 10)),
           to_check_zone(spells := choose(among(seen).spells, up_to=2).total_cost(at_most=4)),
           shuffle(), repeat(2, use_free(choose(among(spells).now_in(Zone.CHECK).spells))),
           trash(among(spells).now_in(Zone.CHECK)), per_game=True))
define_card("WXDi-P10-008",  # Midoriko, Third Entry
    enter(to_ener(choose(YOU.hand, up_to=3))),
    action(FREE, power(target(ALL_SIGNI), +5000), per_turn=1),
    action(3 * G + ANY, trash(YOU.ener), trash(choose(OPPONENT.ener, count(THIS_WAY), by=OPPONENT)),
           trash(OPPONENT.signi), per_game=True))
define_card("WXDi-P10-009",  # Hanare, Mourner of Seizure
    enter(this_turn(multiply(caused_by(power_is_lowered(THAT), YOU), 2),
                    about=target(OPPONENT.signi))),
    action(trash(milled := top(YOU.deck)),
           power(target(OPPONENT.signi), -2000 * level_of(among(milled).now_in(Zone.TRASH).signi)),
           per_turn=1),
    action(FREE, this_turn(const(rule(OPPONENT, Rule.POWERLESS_SIGNI_ARE_TRASHED))), per_game=True))
define_card("WXDi-P10-023",  # Yuzuki Garnet
    enter(vanish(target(OPPONENT.signi.power(at_most=5000)))),
    enter(trash(target(OPPONENT.ener.sharing(Likeness.NO_COLOR, OPPONENTS_LRIG)))))
define_card("WXDi-P10-024",  # Yuzuki Ruby
    enter(vanish(target(OPPONENT.signi.power(at_most=10000)))))
define_card("WXDi-P10-025",  # Yuzuki Red Beryl
    action(ANY,
           grant(target(YOU.signi, up_to=2),
                 const(grant(THIS, ASSASSIN), when=there_is(facing(THIS).power(at_least=10000)))),
           per_game=True))
define_card("WXDi-P10-026",  # Yuzuki Andesine
    enter(vanish(target(OPPONENT.signi.power(at_most=12000)))),
    enter(trash(target(OPPONENT.ener.sharing(Likeness.NO_COLOR, OPPONENTS_LRIG), up_to=2)),
          cost=2 * ANY))
define_card("WXDi-P10-027",  # Yuzuki Rubellite
    enter(vanish(target(OPPONENT.signi))),
    enter(vanish(target(OPPONENT.signi)), cost=crush(2, YOU)))
define_card("WXDi-P10-028",  # Urith Scare
    enter(vanish(target(OPPONENT.signi.level(1)))),
    enter(mill(4, OPPONENT)))
define_card("WXDi-P10-029",  # Urith Mad
    enter(mill(2),
          then(to_hand(target(YOU.trash.signi.with_guard(False), 2).together(Group.SAME_CLASS)))))
define_card("WXDi-P10-030",  # Urith Aura
    enter(grant(target(YOU.lrigs),
                auto(attacks(), trash(choose(YOU.signi, up_to=2)),
                     then(cards := target(YOU.trash.with_life_burst(False), count(THIS_WAY)),
                          repeat(count(cards), to_life(choose(among(cards))))),
                     per_turn=1))))
define_card("WXDi-P10-031",  # Urith Bloody
    enter(put_on_field(target(YOU.trash.signi), enter=False)),
    enter(vanish(target(OPPONENT.signi)), cost=[K + 3 * ANY, trash(choose(YOU.signi))]))
define_card("WXDi-P10-032",  # Urith Afflict
    enter(power(target(OPPONENT.signi), -1000 * count(YOU.trash))),
    enter(mill(4), mill(4, OPPONENT), cost=ANY))
define_card("WXDi-P10-033",  # Manaka Laala, Pripara Idol
    const(power(YOU.signi.of(SigniClass.PRIPARA).not_named("プリパラアイドル 真中らぁら"), +2000),
        when=OPPONENTS_TURN),
    enter(reveal(seen := top(YOU.deck, 5)),
        note(amount_if(there_is(among(seen).of(SigniClass.PRIPARA)), 1)),
        note(amount_if(there_is(among(seen).named("プリパラアイドル 南みれぃ"))
        & there_is(among(seen).named("プリパラアイドル 北条そふぃ")), 2) + NOTED),
          shuffled_to_bottom(seen),
        then(foe := target(OPPONENT.signi),
        one_of(when(is_odd(NOTED), to_hand(foe)), when(NOTED >= 2, trash(foe)))), cost=2 * ANY))
define_card("WXDi-P10-035",  # Siren, Aquatic Phantom Queen
    const(power(THIS, +1000),
          grant(THIS, auto(leaves(), may_pay(W, to_hand(target(OPPONENT.signi))))),
          when=it_is(Status.AWAKE)),
    auto(YOUR_ATTACK_PHASE_STARTS, when(count(YOU.hand) >= 4, awaken())))
define_card("WXDi-P10-036",  # Andromeda, Galactic Queen
    auto(YOUR_ATTACK_PHASE_STARTS,
         some_of(when(count(OPPONENT.ener) >= 2, trash(choose(OPPONENT.ener, by=OPPONENT))),
                 through_opponents_turn(power(target(YOU.signi.level(1)), +10000)),
                 count=count(YOU.signi.level(1)))),
    burst=vanish(target(OPPONENT.signi.power(at_most=10000))))
define_card("WXDi-P10-037",  # Orochi, Phantom Dragon Diva
    auto(YOUR_ATTACK_PHASE_STARTS,
         when(count(OPPONENT.ener) >= 4, trash(choose(OPPONENT.ener, by=OPPONENT)))),
    auto(attacks(),
         when(count(OPPONENT.ener) >= 2, trash(choose(OPPONENT.ener, by=OPPONENT)))))
define_card("WXDi-P10-038",  # Shikyoin Hibiki, Pripara Idol
    auto(YOUR_ATTACK_PHASE_STARTS, draw(2),
         may_pay(trash(choose(YOU.hand.of(SigniClass.PRIPARA))), otherwise=discard(2))),
    auto(is_vanished(), discard(1, OPPONENT)),
    burst=one_of(down(target(OPPONENT.signi, up_to=2)), draw(1)))
define_card("WXDi-P10-039",  # Rich Racer, Azure Evil Queen
    auto(OPPONENTS_ATTACK_PHASE_STARTS, draw(1)),
    auto(arrives(THIS.now_in(Zone.TRASH), Zone.HAND),
         may_pay(discard(1),
                 at_end_of_turn(may_pay(U + ANY, put_on_field(THAT.now_in(Zone.TRASH))),
                                about=THIS.now_in(Zone.TRASH)))),
    burst=to_bottom(target(OPPONENT.signi.that_are(UP))))
define_card("WXDi-P10-040",  # Eldora//Memoria, Code: Order
    const(grant(THIS, shadow_against(ANY_CARD.signi.sharing(Likeness.LEVEL, under(THIS).signi)))),
    auto(attacks(), foe := target(OPPONENT.signi), trash(any_number(under(THIS).spells)),
         power(foe, -5000 * count(THIS_WAY))),
    action(FREE, look_at(seen := top(YOU.deck, 3)),
           put_under(THIS,
                     both(choose(among(seen).spells, up_to=1),
                          choose(among(seen).signi.of(BLUE), up_to=1))),
           to_bottom(seen), per_turn=1))
define_card("WXDi-P10-042",  # Piruluk W//Memoria, Code: Heart
    auto(YOUR_ATTACK_PHASE_STARTS, reveal(seen := top(YOU.deck)),
         when(there_is(among(seen).spells), draw(1), otherwise=ener_charge(1))),
    action([ANY, trash(choose(YOU.hand.spells))],
           grant(target(YOU.signi),
                 action(down(THIS),
                        vanish(target(OPPONENT.signi.power(at_most=power_of(THIS) - 1))),
                        per_turn=1)),
           per_turn=1))
define_card("WXDi-P10-043",  # Myu//Memoria, Galactic Queen
    auto(YOUR_ATTACK_PHASE_STARTS,
        vanish(target(OPPONENT.signi.level(at_most=count(under(THIS)))))),
    enter(to_hand(target(YOU.trash.signi.with_guard(False).level(1))), cost=ANY),
    action(FREE, put_under(THIS, choose(YOU.hand.signi.level(1), up_to=5)), per_turn=1))
define_card("WXDi-P10-044",  # Muzica//Memoria, Code: Labyrinth
    const(power(facing(THIS), -2000), when=AN_ATTACK_PHASE),
    const(grant(facing(THIS), Keyword.VANISHES_TO_THE_TRASH), when=AN_ATTACK_PHASE),
    auto(attacks(), to_deck(target(YOU.trash.signi.with_guard(False), up_to=2)),
         when(there_is(THIS_WAY), shuffle())))
define_card("WXDi-P10-045",  # Hojo Sophy, Pripara Idol
    auto(YOUR_TURN_ENDS,
         may_pay(reveal(choose(YOU.hand.of(SigniClass.PRIPARA))),
                 through_opponents_turn(power(THIS, +4000)))),
    burst=[grant(target(OPPONENT.signi), CANNOT_ATTACK), draw(1)])
define_card("WXDi-P10-046",  # Artemis, Blessed Angel
    cannot(caused_by(is_vanished(), OPPONENT.cards.lrigs_or_signi.level(at_most=2)),
           when=OPPONENTS_TURN))
define_card("WXDi-P10-047",  # Tama//Memoria, Great Knowledge Play
    auto(is_vanished(), look_at(seen := top(YOU.deck)),
         when(there_is(THIS.now_in(Zone.ENER)) & there_is(among(seen)),
              may(to_ener(seen), to_top(THIS.now_in(Zone.ENER))))),
    enter(look_at(seen := top(YOU.deck, 2)), to_top(kept := choose(among(seen))),
          to_bottom(among(seen).but(kept))))
define_card("WXDi-P10-048",  # Minami Mirei, Pripara Idol
    enter(dig(5, YOU.deck.of(SigniClass.PRIPARA)), cost=ANY),
    burst=dig(3, YOU.deck.signi, found=to_hand_or_field))
define_card("WXDi-P10-049",  # Kokkuri-san, Phantom Spirit
    action(trash(THIS),
           through_opponents_turn(
               grant(target(YOU.signi.of(WHITE)),
                     auto(is_vanished(), put_on_field(THIS.now_in(Zone.ENER), down=True))))),
    burst=[draw(1), this_turn(const(gain_guard(YOU.hand.signi)))])
define_card("WXDi-P10-051",  # Gaaruru, Pripara Idol
    action(down(THIS), vanish(target(OPPONENT.signi.power(at_most=2000)))),
    action(down(THIS), vanish(target(OPPONENT.signi.power(at_most=3000))),
           when=there_is(YOU.signi.other.of(SigniClass.PRIPARA))))
define_card("WXDi-P10-052",  # Ril//Memoria, Lightly Armed
    enter(linked_const(instead(is_vanished(YOU.signi), vanish(THIS), optional=True,
                               when=OPPONENTS_TURN),
                       about=choose(YOU.signi.other))),
    action(coins(3), vanish(target(OPPONENT.signi.power(at_most=5000))), per_turn=1))
define_card("WXDi-P10-053",  # H-Ot Carpet, Code: Art
    enter(through_opponents_turn(power(THIS, +10000)), cost=trash(choose(YOU.hand.spells))),
    burst=vanish(target(OPPONENT.signi.power(at_most=8000))))
define_card("WXDi-P10-054",  # Shiratama Mikan, Pripara Idol
    auto(attacks(YOU.signi),
         when(there_is(THAT.of(SigniClass.PRIPARA)), power(THAT, +4000),
              otherwise=power(THAT, +2000)),
         per_turn=2),
    burst=may_pay(discard(1), vanish(target(OPPONENT.signi.power(at_most=12000)))))
define_card("WXDi-P10-055",  # Promeus, Crimson Angel
    auto(YOUR_ATTACK_PHASE_STARTS,
         when(power_of(YOU.signi.of(ANGEL)) >= 20000,
              may_pay(R + ANY, vanish(target(OPPONENT.signi.power(at_most=10000)))))))
define_card("WXDi-P10-056",  # Kurosu Aroma, Pripara Idol
    auto(YOUR_ATTACK_PHASE_STARTS,
         may_pay(trash(choose(YOU.ener.of(SigniClass.PRIPARA))),
                 vanish(target(OPPONENT.signi.power(at_most=10000))))))
define_card("WXDi-P10-058",  # Midorikaze Fuwari, Pripara Idol
    auto(arrives(YOU.trash.of(SigniClass.PRIPARA), Zone.HAND),
         power(target(YOU.signi.of(SigniClass.PRIPARA)), +2000), per_turn=1),
    enter(draw(1), discard(1)))
define_card("WXDi-P10-059",  # Saitou, Azure General
    const(power(THIS, +4000), when=there_is(OPPONENT.signi.that_are(FROZEN))),
    auto(is_vanished(OPPONENT.signi.that_are(FROZEN), Vanishing.IN_BATTLE, by=THIS), draw(1)))
define_card("WXDi-P10-060",  # Madoka//Memoria, Code: Anti
    auto(arrives(OPPONENT.trash, Zone.HAND, by=YOU),
         may_pay(discard(1), either(draw(1), ener_charge(1))), per_turn=2),
    burst=this_turn(auto(attacks(THAT), unless(OPPONENT, discard(3, OPPONENT), negate_attack())),
                    about=target(OPPONENT.lrigs_or_signi)))
define_card("WXDi-P10-061",  # Falulu, Pripara Idol
    auto(YOUR_ATTACK_PHASE_STARTS, may_pay(discard(1), discard(1, OPPONENT))),
    auto(arrives(YOU.trash.of(SigniClass.PRIPARA), Zone.HAND), freeze(target(OPPONENT.signi)),
         per_turn=1))
define_card("WXDi-P10-062",  # Allos Piruluk//Memoria, Azure Evil
    auto(YOUR_TURN_ENDS, when(there_is_no(YOU.hand), may(draw(1)))),
    enter(vanish(target(OPPONENT.signi.level(at_most=2))), cost=discard(3)),
    action(coins(3), discard_at_random(), per_turn=1))
define_card("WXDi-P10-063",  # INVESTIGATE
    look_at(seen := top(YOU.deck, 3)),
    to_hand(choose(among(seen))),
    arrange(seen),
    put_under(choose(YOU.signi.named("コードオーダー エルドラ//メモリア"), up_to=1),
              THIS.now_in(Zone.CHECK)),
    burst=[down(foe := target(OPPONENT.signi)), freeze(foe), draw(1)])
define_card("WXDi-P10-064",  # Taiyo Pepper, Pripara Idol
    const(power(THIS, +5000), when=there_is(YOU.ener.of(SigniClass.PRIPARA))))
define_card("WXDi-P10-065",  # Mandragora, Jade Evil
    action([ANY, trash(choose(YOU.signi.of(DEVIL)))], draw(1), per_turn=1),
    burst=[ener_charge(1), prevent_damage(by=ANY_CARD.signi)])
define_card("WXDi-P10-066",  # Mel//Memoria, Natural Bacteria
    enter(power(target(YOU.signi), +3000)),
    in_zone(Zone.ENER, action(trash(THIS.now_in(Zone.ENER)), power(target(YOU.signi), +3000))))
define_card("WXDi-P10-067",  # Tsukikawa Chili, Pripara Idol
    const(power(THIS, +2000), when=there_is(YOU.signi.other.of(SigniClass.PRIPARA))),
    action(trash(choose(YOU.ener.of(SigniClass.PRIPARA), 3)), grant(THIS, LANCER)))
define_card("WXDi-P10-068",  # Sanga//Memoria Type: Zwei
    auto(YOUR_ATTACK_PHASE_STARTS,
         when(colors_among(YOU.signi) >= 3, to_hand(target(YOU.ener.signi, up_to=1)))),
    burst=[ener_charge(1), prevent_damage(by=OPPONENT.lrigs)])
define_card("WXDi-P10-069",  # Manaka Non, Pripara Idol
    auto(YOUR_TURN_ENDS,
         when(count(YOU.signi.of(SigniClass.PRIPARA)) >= 3, ener_charge(2),
              otherwise=ener_charge(1))),
    burst=one_of(vanish(target(OPPONENT.signi.that_are(UP))), ener_charge(1)))
define_card("WXDi-P10-070",  # Bookmark
    to_ener(target(YOU.trash.signi.not_of(COLORLESS), 2).together(Group.DIFFERENT_COLORS)),
    auto(arrives(THIS.now_in(Zone.TRASH), Zone.HAND), power(target(ALL_SIGNI), +2000),
         when=YOUR_TURN),
    burst=vanish(target(OPPONENT.signi.power(at_least=7000))))
define_card("WXDi-P10-071",  # Reona West, Pripara Idol
    enter(mill(1),
          when(there_is(THIS_WAY.of(SigniClass.PRIPARA)), power(target(OPPONENT.signi), -2000))))
define_card("WXDi-P10-072",  # Alfou//Memoria, Doomed Beauty
    const(grant(OPPONENT.signi, auto(YOUR_ATTACK_PHASE_STARTS, mill(1)))),
    burst=power(target(OPPONENT.signi), -8000))
define_card("WXDi-P10-073",  # Guzuko//Memoria, Small Trickster
    auto(attacks(), reveal(seen := top(YOU.deck)),
         when(there_is(among(seen).signi.even_level), power(target(OPPONENT.signi), -2000))))
define_card("WXDi-P10-074",  # Dorothy West, Pripara Idol
    const(power(THIS, +4000), when=count(YOU.trash.of(SigniClass.PRIPARA)) >= 5),
    enter(mill(3)),
    burst=may_pay(discard(1), power(target(OPPONENT.signi), -12000)))
define_card("WXDi-P10-075",  # Urith//Memoria, Phantom Dragon
    auto(is_vanished(OPPONENT.signi), look_at(seen := top(YOU.deck)), may(trash(seen)), per_turn=1),
    enter(power(target(OPPONENT.signi), -2000), cost=exceed(3)))
define_card("WXDi-P10-076",  # Todo Sion, Pripara Idol
    action([ANY, down(THIS)], foe := target(OPPONENT.signi),
           when(count(YOU.trash.of(SigniClass.PRIPARA)) >= 15, power(foe, -15000),
                otherwise=power(foe, -1000 * count(YOU.trash.of(SigniClass.PRIPARA))))))
define_card("WXDi-P10-077",  # Welcome Back
    mill(2),
    then(to_hand(target(YOU.trash.named("コードラビリンス ムジカ//メモリア",
                                        "コードアンチ マドカ//メモリア",
                                        "ツヴァイ=サンガ//メモリア")
                        | YOU.trash.signi.of(BLACK)))),
    burst=to_hand(target(YOU.trash.signi)))
