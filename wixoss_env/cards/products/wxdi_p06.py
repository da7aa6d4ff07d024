"""Cards of WXDi-P06."""

from .. import (
    ALL_SIGNI, ANGEL, ANY, ANY_CARD, ASSASSIN, ATTACK_PHASE, BEAUTIFUL_TECHNIQUE, BLACK, BLUE,
    CANNOT_ATTACK, DOUBLE_CRUSH, DOWN, FREE, GEM, GREEN, LANCER, MAIN_PHASE, NOT_YOUR_MAIN_PHASE,
    OPPONENT, OPPONENTS_ATTACK_PHASE_STARTS, OPPONENTS_LRIG, OPPONENTS_TURN, RED, SHADOW, SPACE,
    S_LANCER, THAT, THIS, THIS_WAY, UP, VALOR, WHITE, YOU, YOUR_ATTACK_PHASE_STARTS, YOUR_LRIG,
    YOUR_TURN, YOUR_TURN_ENDS, YOU_EXCEED, G, K, R, U, W, Cause, Duration, Icon, Keyword, Likeness,
    Rule, Status, Zone, action, among, any_number, arrange, at_end_of_turn, attacks, auto, both,
    cannot, caused_by, choose, colors_among, const, count, dig, discard, down, draw, draws,
    dream_team, during, either, ener_charge, enter, enters, exceed, exclude, facing, freeze,
    gains_abilities, grant, guard_by_paying, guard_tax, happened_this_turn, host_of, if_you_do,
    in_zone, instead, is_crushed, is_risen_on, is_vanished, it_is, last_under, leaves, level_of,
    look_at, lose_abilities, may, may_pay, mill, move_to_empty_lane, moves_from, must,
    negate_attack, one_of, power, power_of, prevent_damage, printed_power_of, put_on_field,
    put_under, raise_cost, remember, reveal, rule, shadow_against, shuffle, some_of, take, target,
    then, there_is, there_is_no, this_turn, through_opponents_turn, times_this_turn, to_bottom,
    to_ener, to_hand, to_hand_or_field, to_life, to_lrig_deck, to_top, top, trash, under, unless,
    up_cost, use, vanish, when, wildcard_cost,
)
from ..definitions import define_card

define_card("WXDi-P06-002",  # Peeping Future
    grant(target(YOU.lrigs.level(3)), auto(
        attacks(), look_at(OPPONENT.hand), trash(choose(OPPONENT.hand)),
        during(Duration.OPPONENTS_NEXT_TURN, up_cost(OPPONENT.lrig, 3 * ANY)), per_turn=1)),
    team=dream_team(colors_among(YOU.lrigs) >= 3))
define_card("WXDi-P06-003",  # Miasma Labyrinth
    some_of(power(target(OPPONENT.signi), -12000), put_on_field(target(YOU.trash.signi)),
            to_hand(target(YOU.trash.signi)), [mill(7), mill(7, OPPONENT)],
            up_to=level_of(YOUR_LRIG)),
    team=dream_team(colors_among(YOU.lrigs) >= 3))
define_card("WXDi-P06-004",  # Innocent One - Piece
    during(Duration.THIS_GAME,
           const(grant(YOU.lrig,
                       action(exceed(4), lose_abilities(target(OPPONENT.signi)),
                              timing=(MAIN_PHASE, ATTACK_PHASE))))))
define_card("WXDi-P06-005",  # Green Bigs
    during(Duration.THIS_GAME,
           const(grant(YOU.lrig,
                       action(exceed(4), power(target(YOU.signi), +10000),
                              timing=(MAIN_PHASE, ATTACK_PHASE))))))
define_card("WXDi-P06-006",  # Garden of Singularity
    draw(1),
    during(Duration.THIS_GAME, guard_by_paying(discard(3))))
define_card("WXDi-P06-007",  # Rei, On the Wings of Radiance
    auto(YOUR_ATTACK_PHASE_STARTS,
         when(times_this_turn(caused_by(draws(YOU), ANY_CARD)) >= 2,
              may_pay(discard(3), grant(target(ALL_SIGNI.of(BLUE)), ASSASSIN)))),
    enter(draw(1), ener_charge(1)),
    action(FREE,
           grant(THIS,
                 auto(is_crushed(OPPONENT), either(draw(1), discard(1, OPPONENT)), per_turn=2)),
           per_game=True))
define_card("WXDi-P06-008",  # DJ LOVIT - 3rd Verse - ALT
    auto(YOUR_TURN_ENDS,
         when(count(OPPONENT.ener) >= 3, trash(choose(OPPONENT.ener, by=OPPONENT)))),
    enter(trash(choose(OPPONENT.ener, by=OPPONENT))),
    action(FREE, grant(target(YOU.signi.of(RED)), DOUBLE_CRUSH), per_game=True))
define_card("WXDi-P06-009",  # Bang, Making a Miracle
    auto(YOUR_ATTACK_PHASE_STARTS, may_pay(trash(choose(under(THIS))), ener_charge(1))),
    enter(this_turn(const(grant(YOU.signi.that_are(Status.IN_THE_CENTER_LANE), LANCER)))),
    action(2 * G, grant(target(YOU.signi.of(GREEN)), S_LANCER), per_game=True))
define_card("WXDi-P06-010",  # Sanga, Vogue 3 - EX
    auto(YOUR_ATTACK_PHASE_STARTS,
         when(colors_among(YOU.signi) >= 3, one_of(to_hand(target(YOU.ener)), ener_charge(1)))),
    enter(ener_charge(2)),
    action(FREE, vanish(target(OPPONENT.signi.power(at_least=12000))), to_hand(target(YOU.ener)),
           per_game=True))
define_card("WXDi-P06-011",  # Yuzuki Three, Blazing Fire Chant
    auto(YOUR_ATTACK_PHASE_STARTS,
         may(if_you_do(trash(target(OPPONENT.ener)), may(ener_charge(1, OPPONENT), by=OPPONENT)))),
    enter(vanish(choose(OPPONENT.signi, by=OPPONENT))),
    action(FREE, ener_charge(2),
           when(count(OPPONENT.ener) >= 4, trash(target(OPPONENT.ener, up_to=2))), per_game=True))
define_card("WXDi-P06-013",  # Urith, Maniacal Enma
    enter(to_hand(target(YOU.trash.signi.of(BLACK), up_to=2))),
    action(FREE, either(mill(1), mill(2), mill(3)), per_turn=1),
    action(discard(2),
           grant(THIS,
                 auto(attacks(), to_life(target(YOU.trash.with_life_burst(False))), per_turn=1)),
           per_game=True))
define_card("WXDi-P06-023",  # Yukayuka☆Dojaan
    enter(grant(target(OPPONENT.signi), CANNOT_ATTACK)),
    enter(at_end_of_turn(unless(OPPONENT, either(ANY, discard(1, OPPONENT)), to_lrig_deck(THAT)),
                         about=THIS)))
define_card("WXDi-P06-024",  # Mahomaho☆Zuun
    enter(vanish(target(OPPONENT.signi))),
    enter(grant(target(OPPONENT.signi), auto(attacks(), power(THIS, -20000))), cost=K + 3 * ANY))
define_card("WXDi-P06-025",  # Hanayo, Sakura
    enter(vanish(target(OPPONENT.signi.power(at_most=5000)))),
    enter(ener_charge(1)))
define_card("WXDi-P06-026",  # Hanayo, Pomegranate
    enter(vanish(target(OPPONENT.signi.power(at_most=12000)))),
    enter(vanish(target(OPPONENT.signi.power(at_most=8000))), cost=discard(4)))
define_card("WXDi-P06-027",  # Hanayo, Gentian
    enter(either(draw(2), ener_charge(2))),
    enter(grant(target(YOU.signi.level(3)), DOUBLE_CRUSH)))
define_card("WXDi-P06-028",  # Midoriko, Rainspear
    enter(grant(target(YOU.signi.level(at_most=2)), LANCER)))
define_card("WXDi-P06-029",  # Midoriko, Half - Moon
    enter(vanish(target(OPPONENT.signi))),
    enter(to_hand(target(YOU.ener.signi)), cost=ANY))
define_card("WXDi-P06-030",  # Midoriko, Repair
    enter(shuffle(), to_life(top(YOU.deck))),
    enter(to_life(target(YOU.trash.with_life_burst(False))), cost=G + 3 * ANY))
define_card("WXDi-P06-031",  # Remember//Memoria, Code: Heart
    const(raise_cost(OPPONENT.lrig_or_signi.or_in(Zone.TRASH).or_in(Zone.HAND).or_in(Zone.ENER),
                     ANY), when=OPPONENTS_TURN),
    const(power(THIS, +3000), guard_tax(OPPONENT, 1), when=it_is(DOWN)),
    action(down(THIS), look_at(top(YOU.life))),
    burst=one_of(to_hand(target(OPPONENT.signi.that_are(UP))), draw(1)))
define_card("WXDi-P06-032",  # Osiris, Code: Ancients
    auto(YOUR_ATTACK_PHASE_STARTS,
         may_pay(2 * W, to_hand(target(OPPONENT.signi.level(at_most=count(YOU.lrigs.of(WHITE))))))),
    action(W, through_opponents_turn(grant(THIS, const(grant(THIS, SHADOW), when=OPPONENTS_TURN)))),
    action([2 * W + 3 * ANY, exclude(THIS.now_in(Zone.TRASH))],
           to_hand(target(YOU.trash.signi.with_guard())), from_trash=True))
define_card("WXDi-P06-033",  # Coela, Aquatic Phantom Queen
    auto(YOUR_ATTACK_PHASE_STARTS,
         when(count(YOU.life).equals(count(OPPONENT.life)), draw(1))),
    auto(attacks(ALL_SIGNI), lose_abilities(target(OPPONENT.signi)),
         when=OPPONENTS_TURN, per_turn=1),
    enter(dig(3, YOU.deck, found=to_hand), cost=W),
    burst=trash(target(OPPONENT.signi.that_are(UP))))
define_card("WXDi-P06-034",  # Cu Chulainn, Crimson General Queen
    instead(is_vanished(),
            cost=[down(THIS), trash(choose(under(THIS))), trash(choose(YOU.ener))], optional=True),
    const(power(YOU.signi.that_are(Status.IN_THE_CENTER_LANE), +3000)),
    rise=[choose(YOU.trash.of(VALOR), 2)],
    burst=vanish(target(OPPONENT.signi.power(at_most=10000))))
define_card("WXDi-P06-035",  # Shiva, Crimson Evil Queen
    auto(leaves(), draw(1), when=NOT_YOUR_MAIN_PHASE),
    enter(trash(YOU.hand),
          when(count(THIS_WAY) >= 3, vanish(target(OPPONENT.signi)),
               otherwise=when(count(THIS_WAY).equals(2),
                              vanish(target(OPPONENT.signi.power(at_most=10000)))))))
define_card("WXDi-P06-036",  # Blue Adamas, Natural Pyroxene
    auto(YOUR_ATTACK_PHASE_STARTS, reveal(seen := top(YOU.deck)), draw(1),
         when(there_is(among(seen).or_in(Zone.HAND).of(GEM)),
              may_pay(U + R + ANY, then(vanish(target(OPPONENT.signi)))))))
define_card("WXDi-P06-037",  # Eldora//Memoria, Aquatic Phantom Queen
    const(power(THIS, 1000 * (count(YOU.hand) // 2))),
    auto(attacks(), look_at(seen := top(YOU.deck, 3)),
         take(any_number(among(seen).with_life_burst())), to_bottom(seen)))
define_card("WXDi-P06-038",  # Ann//Memoria, Jade Beauty Queen
    auto(caused_by(moves_from(YOU.cards, Zone.ENER) | enters(YOU.signi, Zone.ENER), ANY_CARD),
        ener_charge(1), per_turn=1),
    enter(through_opponents_turn(power(THIS, +2000),
        grant(THIS, shadow_against(ANY_CARD.signi.level(at_least=3)))), cost=W),
    burst=one_of(vanish(target(OPPONENT.signi.that_are(UP))), draw(1)))
define_card("WXDi-P06-039",  # Lavender, Natural Plant Queen
    auto(leaves(),
         may_pay(2 * ANY,
                 put_on_field(card := target(last_under(THIS).now_in(Zone.TRASH).signi),
                              enter=False, down=True),
                 otherwise=to_hand(card)),
         when=NOT_YOUR_MAIN_PHASE),
    enter(put_under(THIS, target(YOU.ener.signi.with_guard(False)))),
    burst=vanish(target(OPPONENT.signi.power(at_least=7000))))
define_card("WXDi-P06-040",  # Tama//Memoria, Doomed Angel Queen
    const(power(THIS, +3000), grant(THIS, shadow_against(ANY_CARD.level(at_most=2))),
          when=count(YOU.trash) >= 10),
    const(rule(YOU, Rule.SIGNI_ARE_ALSO_BLACK)),
    auto(leaves(YOU.signi.of(BLACK)), mill(2, OPPONENT), when=NOT_YOUR_MAIN_PHASE,
         per_turn=1),
    burst=vanish(target(OPPONENT.signi.level(at_most=2))))
define_card("WXDi-P06-041",  # Lucifer, Doomed Evil Queen
    auto(YOUR_ATTACK_PHASE_STARTS,
         power(foe := target(OPPONENT.signi), -2000 * count(YOU.lrigs.of(BLACK))),
         when(there_is(among(foe).power(at_most=0)), mill(2, OPPONENT))),
    action(discard(2), to_hand(target(YOU.trash.signi.of(BLACK))), per_turn=1))
define_card("WXDi-P06-042",  # Iona//Memoria, Code: Ancients
    must(attacks(facing(THIS))),
    auto(attacks(),
         may_pay(2 * K,
                 vanish(target(OPPONENT.signi.where(
                     lambda card: ~power_of(card).equals(printed_power_of(card))))))),
    enter(when(it_is(Status.FROM_THE_TRASH), power(target(OPPONENT.signi), -1000))))
define_card("WXDi-P06-043",  # Martiel, Blessed Angel
    enter(to_bottom(target(OPPONENT.trash))),
    burst=dig(3, YOU.deck.signi, found=to_hand_or_field))
define_card("WXDi-P06-044",  # Sashe//Memoria, Natural Planet
    enter(dig(5, YOU.deck.of(SPACE)), cost=trash(choose(YOU.hand.of(SPACE)))))
define_card("WXDi-P06-045",  # Yuki//Memoria, Code: Maze
    enter(one_of(lose_abilities(target(OPPONENT.signi)),
                 move_to_empty_lane(target(OPPONENT.signi)))))
define_card("WXDi-P06-046",  # Round, Blessed General
    const(power(THIS, +4000), when=count(YOU.life) <= 2),
    const(grant(THIS, Keyword.NOT_VANISHED_BY_OPPONENTS_EFFECTS),
          when=there_is_no(YOU.life) & OPPONENTS_TURN))
define_card("WXDi-P06-047",  # Succu, Blessed Evil
    auto(OPPONENTS_ATTACK_PHASE_STARTS,
         may_pay(trash(THIS), grant(target(OPPONENT.signi), CANNOT_ATTACK))),
    burst=[grant(target(OPPONENT.signi), CANNOT_ATTACK), draw(1)])
define_card("WXDi-P06-048",  # Ose, Blessed Evil
    burst=dig(5, YOU.deck, up_to=3, found=to_hand))
define_card("WXDi-P06-049",  # Mikagami, High Armed
    auto(attacks(YOU.lrigs), may_pay(down(THIS), draw(1))))
define_card("WXDi-P06-050",  # Get Remember
    look_at(seen := top(YOU.deck, 3)),
    to_bottom(moved := any_number(among(seen))),
    arrange(among(seen).but(moved)),
    when(there_is(YOU.signi.named("コードハート リメンバ//メモリア")), draw(2), otherwise=draw(1)))
define_card("WXDi-P06-051",  # Imoko, Crimson General
    const(power(THIS, 1000 * count(ALL_SIGNI.other))))
define_card("WXDi-P06-052",  # Ariton, Crimson Evil
    auto(caused_by(leaves(THIS, Zone.TRASH), ANY_CARD, Cause.COST, Cause.EFFECT, Cause.LIFE_BURST),
         may_pay(ANY, vanish(target(OPPONENT.signi.power(at_most=5000))))))
define_card("WXDi-P06-053",  # Bonya, Lightly Armed
    enter(dig(5, YOU.deck.signi.of(RED), YOU.deck.signi.of(WHITE, BLUE, GREEN, BLACK)),
          cost=3 * ANY),
    burst=vanish(target(OPPONENT.signi.power(at_most=8000))))
define_card("WXDi-P06-054",  # E - Lectro Bike, Code: Art
    auto(is_risen_on(by=YOU.signi.named("コードアート ララ・ルー//メモリア")),
         may_pay(ANY, vanish(target(OPPONENT.signi.power(at_most=5000))))),
    in_zone(Zone.UNDER,
            const(grant(host_of(THIS).signi.of(RED),
                        auto(is_vanished(), may(to_hand(THIS.now_in(Zone.ENER))))))))
define_card("WXDi-P06-055",  # Aphrodite, Crimson Angel
    auto(YOUR_ATTACK_PHASE_STARTS,
         may_pay([reveal(choose(YOU.hand.of(ANGEL), 6)), R + ANY],
                 vanish(target(OPPONENT.signi.power(at_most=12000))))))
define_card("WXDi-P06-057",  # Lalaru//Memoria, Code: Art
    cannot(caused_by(gains_abilities(THIS), OPPONENT)),
    auto(attacks(), may_pay(discard(1), draw(1))),
    rise=YOU.signi.level(1),
    burst=may_pay(discard(1), vanish(target(OPPONENT.signi.power(at_most=12000)))))
define_card("WXDi-P06-058",  # Beiar, Phantom Burning Beast
    auto(YOUR_ATTACK_PHASE_STARTS,
         when(power_of(THIS) >= 8000,
              trash(target(OPPONENT.ener.sharing(Likeness.NO_COLOR, OPPONENTS_LRIG))))))
define_card("WXDi-P06-059",  # E - Lectrobike Revealed
    one_of(to_hand(target(YOU.cards.now_in(Zone.UNDER).signi.of(RED)
                          .where(lambda card: there_is(host_of(card).with_icon(Icon.RISE))))),
           [power(ally := target(YOU.signi.with_icon(Icon.RISE)), +3000),
            grant(ally,
                  auto(attacks(),
                       may_pay(2 * ANY,
                               vanish(target(OPPONENT.signi.power(at_most=power_of(THIS)))))))]))
define_card("WXDi-P06-060",  # Saniel, Azure Angel
    auto(YOUR_TURN_ENDS, when(count(YOU.trash.of(ANGEL)) >= 10, draw(1))))
define_card("WXDi-P06-061",  # Soui//Memoria, Azure General
    enter(draw(count(THIS_WAY)), cost=trash(choose(YOU.hand, up_to=2))))
define_card("WXDi-P06-062",  # Futase//Memoria, Azure Beauty
    const(grant(THIS, shadow_against(ANY_CARD.level(at_most=2))),
          when=OPPONENTS_TURN & (count(YOU.hand) >= count(OPPONENT.hand))),
    burst=this_turn(auto(attacks(THAT), unless(OPPONENT, discard(3, OPPONENT), negate_attack())),
                    about=target(OPPONENT.lrigs_or_signi)))
define_card("WXDi-P06-063",  # Jack Frost, Azure Evil
    enter(freeze(OPPONENT.signi), cost=exceed(3)),
    burst=[down(foe := target(OPPONENT.signi)), freeze(foe), draw(1)])
define_card("WXDi-P06-064",  # Delphinus, Natural Planet
    auto(YOUR_ATTACK_PHASE_STARTS, reveal(seen := top(YOU.deck)),
         when(there_is(among(seen).level(1)), draw(1))))
define_card("WXDi-P06-065",  # Iolite, Natural Crystal
    burst=dig(5, YOU.deck, up_to=3, found=to_hand))
define_card("WXDi-P06-066",  # Milulun//Memoria, Natural Element
    enter(this_turn(const(wildcard_cost(ANY_CARD.spells), once=True))),
    action(ANY, use(target(OPPONENT.trash.spells), then_exclude=True), per_turn=1))
define_card("WXDi-P06-067",  # Okatotoki, Natural Plant
    const(power(THIS, +5000), when=count(YOU.ener) >= 6),
    auto(YOUR_ATTACK_PHASE_STARTS,
         when(count(YOU.ener) <= 5, ener_charge(1), ener_charge(1, OPPONENT))))
define_card("WXDi-P06-068",  # DISCOVERY
    look_at(seen := top(YOU.deck, 5)),
    take(choose(among(seen).named("幻水姫 エルドラ//メモリア"), up_to=1)),
    to_top(kept := choose(among(seen))),
    to_bottom(among(seen).but(kept)),
    burst=down(target(OPPONENT.signi, up_to=2)))
define_card("WXDi-P06-069",  # Orobas, Jade Evil
    auto(is_vanished(), power(target(YOU.signi), +3000)),
    enter(trash(choose(YOU.ener))))
define_card("WXDi-P06-070",  # Monkey Bars, First Playground
    auto(attacks(), when(happened_this_turn(enters(THIS, Zone.ENER)), ener_charge(1))))
define_card("WXDi-P06-071",  # Capricorn, Natural Planet
    enter(reveal(seen := top(YOU.deck)), may(to_bottom(seen)),
          when(there_is(among(seen).level(1)), through_opponents_turn(power(THIS, +4000)))))
define_card("WXDi-P06-072",  # Pony, Phantom Terra Beast
    auto(is_vanished(OPPONENT.signi, by=YOU.signi.power(at_least=8000)), may_pay(ANY, draw(1)),
         per_turn=1),
    burst=may_pay(2 * ANY, vanish(target(OPPONENT.signi))))
define_card("WXDi-P06-073",  # Sukunabikona, Jade Angel
    auto(attacks(),
         one_of(to_ener(target(YOU.trash.of(ANGEL))), to_hand(target(YOU.ener.of(ANGEL))))))
define_card("WXDi-P06-074",  # Hanuman, Jade Angel
    burst=dig(5, YOU.deck, up_to=3, found=to_hand))
define_card("WXDi-P06-075",  # Aiyai//Memoria, Second Play
    action(down(THIS), put_on_field(target(YOU.ener.signi))))
define_card("WXDi-P06-076",  # Chelydridae, Phantom Aquatic Beast
    auto(YOUR_TURN_ENDS, to_ener(choose(YOU.hand, up_to=1))),
    enter(draw(2), cost=3 * ANY),
    burst=[ener_charge(1), prevent_damage(by=ANY_CARD.signi)])
define_card("WXDi-P06-077",  # Encounter
    through_opponents_turn(grant(target(YOU.signi.of(GREEN)),
                                 auto(is_vanished(), ener_charge(2), when=NOT_YOUR_MAIN_PHASE))),
    in_zone(Zone.ENER,
            action(FREE, to_hand(THIS.now_in(Zone.ENER)),
                   when=there_is(YOU.signi.of(BEAUTIFUL_TECHNIQUE)))))
define_card("WXDi-P06-078",  # Karasawa, Doomed General
    auto(YOU_EXCEED, may_pay(K, power(target(OPPONENT.signi), -5000)), when=YOUR_TURN,
         grouped=True, per_turn=1))
define_card("WXDi-P06-079",  # Hanare//Memoria, Type: Eins
    action(down(THIS), foe := target(OPPONENT.signi),
           when(count(YOU.trash) >= 15, power(foe, -3000), otherwise=power(foe, -1000))))
define_card("WXDi-P06-080",  # D - Humidifier, Code: Art
    const(power(THIS, +4000), when=there_is(YOU.trash.spells)),
    burst=to_hand_or_field(target(YOU.trash.level(at_most=2).with_guard(False))))
define_card("WXDi-P06-081",  # Vial, Type: Zwei
    burst=dig(5, YOU.deck, up_to=3, found=to_hand))
define_card("WXDi-P06-082",  # Microscopium, Natural Planet
    enter(mill(1),
          when(there_is(THIS_WAY.level(1)),
               may_pay(ANY, then(power(target(OPPONENT.signi), -5000))))))
define_card("WXDi-P06-083",  # Tyranno, Phantom Black Dragon
    auto(attacks(),
         may_pay([trash(choose(under(THIS), 3)), K + ANY], power(target(OPPONENT.signi), -8000))),
    enter(put_under(THIS,
                    both(target(YOU.trash.level(1), up_to=1), target(YOU.trash.level(2), up_to=1),
                         target(YOU.trash.level(3), up_to=1)))))
define_card("WXDi-P06-084",  # Myu//Memoria, Phantom Insect
    action([K, down(THIS)], hosts := remember(ALL_SIGNI),
           when(there_is(under(hosts))
                | there_is(ANY_CARD.now_in(Zone.ATTACHED).or_in(Zone.ACCESSORY).or_in(Zone.SOUL)),
                to_hand(target(YOU.trash.signi.of(BLACK))),
                otherwise=to_hand(target(YOU.trash.level(at_most=2).of(BLACK))))),
    burst=may_pay(discard(1), power(target(OPPONENT.signi), -12000)))
define_card("WXDi-P06-085",  # Once Salvage
    put_on_field(target(YOU.trash.signi)),
    burst=to_hand_or_field(target(YOU.trash.signi.with_guard(False))))
