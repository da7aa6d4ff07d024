"""Cards of WXDi-P04."""

from .. import (
    ANGEL, ANY, ANY_CARD, AN_ATTACK_PHASE, ASSASSIN, ATTACK_PHASE_STARTS, A_MAIN_PHASE,
    A_PLAYER_REFRESHES, BLACK, BLUE, CANNOT_ATTACK, DEVIL, DOUBLE_CRUSH, FREE, GREEN, IS_EXCEEDED,
    LANCER, OPPONENT, OPPONENTS_ATTACK_PHASE_STARTS, OPPONENTS_LRIG, OPPONENTS_TURN, RED, SHADOW,
    THAT, THIS, THIS_WAY, TURN_ENDS, UP, WHITE, YOU, YOUR_ATTACK_PHASE_STARTS, YOUR_LRIG, YOUR_TURN,
    YOUR_TURN_ENDS, YOU_GUARD, G, K, R, U, W, Duration, Group, Keyword, Likeness, Status, Step,
    Zone, action, among, arrives, as_a_soul, attach_soul, attacks, auto, base_power, both, cannot,
    caused_by, choose, colors_among, const, count, crush, dig, discard, discard_at_random, down,
    draw, draws, during, either, ener_charge, enter, enters, exceed, exchange, exclude, facing,
    freeze, gain_guard, gains, grant, happened_this_turn, harmony, if_you_do, is_even, is_frozen,
    is_odd, is_vanished, it_is, leaves, level_of, look_at, lose_abilities, may_pay, mill,
    mill_either_deck, moves_from, negate_attack, next_to, one_of, pay_times, power, power_of,
    put_on_field, redirect, reveal, same_assassin, same_lancer, shadow_against, shuffle,
    step_starts, take, target, team, then, there_is, there_is_no, this_turn, to_bottom, to_deck,
    to_ener, to_hand, to_hand_or_field, to_life, top, trash, under, unless, up, vanish, when,
    with_hosted_cards, you_use,
)
from ..definitions import define_card

define_card("WXDi-P04-001",  # White Heaven
    trash(target(OPPONENT.signi)),
    to_hand(target(OPPONENT.signi)),
    when=count(YOU.lrigs.of(WHITE)) >= 2)
define_card("WXDi-P04-002",  # World Reverse
    during(Duration.THIS_GAME,
           auto(enters(YOU.signi),
                one_of(when(there_is(THAT.of(RED)),
                            may_pay(ANY, vanish(target(OPPONENT.signi.power(at_most=8000))))),
                       when(there_is(THAT.of(BLUE)), draw(1)),
                       when(there_is(THAT.of(GREEN)), ener_charge(1))),
                when=YOUR_TURN, per_turn=1)),
    team=team("Ancient Surprise"))
define_card("WXDi-P04-004",  # DEATH DECK
    power(target(OPPONENT.signi), -12000),
    when(count(YOU.trash) >= 20,
         to_hand(target(YOU.trash.signi.sharing(Likeness.COLOR, YOUR_LRIG), up_to=2)),
         mill(10, OPPONENT),
         otherwise=when(count(YOU.trash) >= 10,
                        one_of(to_hand(target(YOU.trash.signi.sharing(Likeness.COLOR, YOUR_LRIG),
                                              up_to=2)),
                               mill(10, OPPONENT)))),
    when=count(YOU.lrigs.of(BLACK)) >= 2)
define_card("WXDi-P04-005",  # Innocent Battle
    either([to_deck(YOU.trash), shuffle()], [to_deck(OPPONENT.trash), shuffle(OPPONENT)]),
    draw(1))
define_card("WXDi-P04-006",  # DEVIL'S CARNIVAL
    if_you_do(trash(choose(YOU.signi.of(DEVIL), 2)),
              during(Duration.THIS_GAME,
                     auto(YOUR_TURN_ENDS, to_hand(target(YOU.trash.of(DEVIL)))))))
define_card("WXDi-P04-007",  # Akino, Bound for Tomorrow
    auto(step_starts(YOU, Step.MAIN),
         may_pay([trash(choose(YOU.signi.of(WHITE))), W], to_hand(target(OPPONENT.signi)))),
    enter(draw(1), ener_charge(1)),
    action(FREE,
           during(Duration.OPPONENTS_NEXT_TURN,
                  const(grant(YOU.signi, SHADOW), when=A_MAIN_PHASE | AN_ATTACK_PHASE)),
           per_game=True))
define_card("WXDi-P04-008",  # MC LION - 3rd Verse - ALT
    auto(attacks(), shuffle(), reveal(seen := top(YOU.deck)),
         when(there_is(among(seen).level(1)), draw(1)),
         when(there_is(among(seen).or_in(Zone.HAND).signi.with_guard()), crush(1)), per_turn=1),
    action(FREE, to_hand(target(OPPONENT.signi)), per_game=True))
define_card("WXDi-P04-009",  # Nonstop! Dr. Tamago
    auto(attacks(), may_pay(trash(choose(under(THIS))), discard_at_random())),
    auto(caused_by(arrives(OPPONENT.trash, Zone.HAND), YOU), freeze(target(OPPONENT.signi))),
    action(FREE, draw(2), draw(2, OPPONENT), discard_at_random(2), per_game=True))
define_card("WXDi-P04-010",  # Madoka, Vogue 3 - EX
    auto(YOUR_ATTACK_PHASE_STARTS, draw(1), draw(1, OPPONENT), discard(1), discard(1, OPPONENT)),
    enter(one_of(discard(2, OPPONENT), freeze(target(OPPONENT.lrigs)))),
    action(FREE,
           when(count(YOU.hand) - count(OPPONENT.hand) >= 3, to_bottom(target(OPPONENT.signi))),
           per_game=True))
define_card("WXDi-P04-011",  # Deus One
    as_a_soul(auto(attacks(), power(target(OPPONENT.signi), -8000), per_turn=1)))
define_card("WXDi-P04-012",  # Deus Two
    as_a_soul(auto(attacks(), power(target(OPPONENT.signi), -10000), per_turn=1)))
define_card("WXDi-P04-013",  # Deus Three
    const(power(OPPONENT.signi.where(
                    lambda card: count(facing(card))
                    > count(facing(card).that_are(Status.WITHOUT_A_SOUL))),
                -2000),
          when=YOUR_TURN),
    action(FREE, attach_soul(target(YOU.signi), choose(under(THIS)))),
    action(exceed(3), recovered := target(YOU.trash.signi.with_guard(False), up_to=3),
           if_you_do(exclude(choose(YOU.lrig_deck.pieces)), to_hand(recovered)), per_game=True))
define_card("WXDi-P04-014",  # Machina One
    as_a_soul(auto(attacks(), to_hand(target(YOU.trash.signi.with_guard(False))), per_turn=1)))
define_card("WXDi-P04-015",  # Machina Two
    as_a_soul(auto(attacks(), vanish(target(OPPONENT.signi.level(at_most=2))), per_turn=1)))
define_card("WXDi-P04-016",  # Machina Three
    auto(attacks(YOU.signi.excluding(YOU.signi.that_are(Status.WITHOUT_A_SOUL))),
         mill(2, OPPONENT)),
    action(FREE, attach_soul(target(YOU.signi), choose(under(THIS)))),
    action(exceed(3), foes := target(OPPONENT.signi, up_to=2),
           if_you_do(exclude(choose(YOU.lrig_deck.pieces)), power(foes, -12000)), per_game=True))
define_card("WXDi-P04-017",  # Ex Gazer
    enter(vanish(target(OPPONENT.signi.power(at_most=10000)))))
define_card("WXDi-P04-018",  # Ex Echo
    enter(draw(3), cost=trash(choose(YOU.hand.of(RED)))),
    auto(IS_EXCEEDED, may_pay(discard(1), draw(1))))
define_card("WXDi-P04-019",  # Ex Crossbeam
    enter(vanish(target(OPPONENT.signi))),
    enter(vanish(target(OPPONENT.signi.power(at_most=10000))), cost=R + 4 * ANY))
define_card("WXDi-P04-020",  # Ex Crossfire
    enter(foe := target(OPPONENT.signi), may_pay(pay_times(ANY, level_of(foe)), vanish(foe))),
    enter(trash(target(OPPONENT.ener.sharing(Likeness.NO_COLOR, OPPONENTS_LRIG), up_to=2))))
define_card("WXDi-P04-021",  # Ex Stepout
    enter(either(draw(2), ener_charge(2))),
    enter(grant(target(YOU.signi), ASSASSIN)))
define_card("WXDi-P04-022",  # Deus Recovery
    enter(mill(2),
          then(to_hand(both(red := target(YOU.trash.signi.of(RED), up_to=1),
                            target(YOU.trash.signi.of(BLACK).but(red), up_to=1))))),
    auto(IS_EXCEEDED, may_pay(discard(1), to_hand(target(YOU.trash.signi.of(RED, BLACK))))))
define_card("WXDi-P04-023",  # Deus Limited
    enter(this_turn(cannot(attacks(OPPONENT.signi),
                           when=happened_this_turn(attacks(OPPONENT.signi))))),
    enter(to_hand(target(YOU.trash.signi.with_guard(False))), cost=2 * ANY))
define_card("WXDi-P04-024",  # Deus Digger
    enter(put_on_field(target(YOU.trash.signi), enter=False)),
    enter(attach_soul(target(YOU.signi), choose(YOU.lrig_trash.lrigs | YOU.lrig_trash.assists))))
define_card("WXDi-P04-025",  # Machina Seeds
    enter(power(target(OPPONENT.signi), -7000)),
    auto(IS_EXCEEDED, power(target(OPPONENT.signi), -2000)))
define_card("WXDi-P04-026",  # Machina Repair
    enter(to_life(target(YOU.trash.with_life_burst(False)))))
define_card("WXDi-P04-027",  # Machina Bind
    enter(grant(target(OPPONENT.signi, up_to=2), auto(attacks(), power(THIS, -20000)))),
    enter(grant(target(OPPONENT.signi), auto(attacks(), power(THIS, -20000))), cost=K + 2 * ANY))
define_card("WXDi-P04-028",  # At =Tre=, the Opened Door
    auto(YOUR_ATTACK_PHASE_STARTS, power(target(YOU.signi), +5000)),
    enter(to_ener(target(YOU.trash.signi.with_guard(False), up_to=2))),
    action(trash(choose(YOU.ener.signi, 7).together(Group.DIFFERENT_CLASSES)),
           to_ener(OPPONENT.signi), ener_charge(2), per_game=True))
define_card("WXDi-P04-029",  # Tawil =Hangout=
    enter(vanish(target(OPPONENT.signi))),
    enter(draw(count(THIS_WAY)), cost=trash(choose(YOU.hand, up_to=3))))
define_card("WXDi-P04-030",  # Umr =Outsider=
    enter(down(OPPONENT.signi)))
define_card("WXDi-P04-031",  # At =Eject=
    enter(this_turn(auto(attacks(THAT), negate_attack(), once=True), about=target(OPPONENT.signi))),
    enter(this_turn(auto(attacks(THAT), negate_attack(), once=True), about=target(OPPONENT.signi)),
          cost=2 * ANY))
define_card("WXDi-P04-033",  # Douman, Blessed Evil Queen
    auto(step_starts(YOU, Step.MAIN),
         may_pay(trash(THIS), to_hand(target(YOU.trash.signi.with_guard())))),
    enter(to_hand(target(OPPONENT.signi.level(at_most=2))),
          cost=trash(choose(YOU.hand.signi.with_guard()))))
define_card("WXDi-P04-034",  # Kintoki, Crimson General Queen
    harmony(YOU.lrigs.of(BLACK)),
    auto(YOUR_ATTACK_PHASE_STARTS,
         when(there_is(YOU.cards.now_in(Zone.SOUL)) & (count(OPPONENT.ener) >= 2),
              trash(choose(OPPONENT.ener, by=OPPONENT)))),
    enter(grant(THIS, ASSASSIN), cost=R + K))
define_card("WXDi-P04-035",  # Alexandrite, Natural Pyroxene
    auto(gains(YOU.signi.other, ASSASSIN), may_pay(R + ANY, grant(THIS, ASSASSIN))),
    auto(gains(YOU.signi.other, Keyword.NARROW_ASSASSIN), may_pay(R + ANY, same_assassin(THIS))),
    auto(gains(YOU.signi.other, LANCER), may_pay(R + ANY, grant(THIS, LANCER))),
    auto(gains(YOU.signi.other, Keyword.NARROW_LANCER), may_pay(R + ANY, same_lancer(THIS))),
    auto(gains(YOU.signi.other, DOUBLE_CRUSH), may_pay(R + ANY, grant(THIS, DOUBLE_CRUSH))),
    burst=one_of(vanish(target(OPPONENT.signi.that_are(UP))), draw(1)))
define_card("WXDi-P04-036",  # Columbus, Azure General Queen
    harmony(YOU.lrigs, YOU.lrigs),
    const(power(THIS, +3000), when=count(YOU.lrig_deck) <= 1),
    auto(YOUR_ATTACK_PHASE_STARTS,
         when(it_is(UP), may_pay(discard(3), vanish(target(OPPONENT.signi))))))
define_card("WXDi-P04-037",  # Orion, Natural Planet Queen
    redirect(leaves(OPPONENT.signi), Zone.TRASH, when=OPPONENTS_TURN),
    auto(TURN_ENDS, draw(1), when=OPPONENTS_TURN),
    action(trash(choose(YOU.hand.level(1))), freeze(OPPONENT.signi)),
    burst=[down(foe := target(OPPONENT.signi)), freeze(foe), draw(1)])
define_card("WXDi-P04-038",  # Notre Dame, Code: Labyrinth
    auto(draws(OPPONENT), discard(1, OPPONENT), when=A_MAIN_PHASE | AN_ATTACK_PHASE, per_turn=1),
    auto(is_vanished(), may_pay(discard(2), put_on_field(THIS.now_in(Zone.ENER), down=True))),
    burst=may_pay(discard(2), vanish(target(OPPONENT.signi))))
define_card("WXDi-P04-039",  # Newton, Jade Wisdom Queen
    auto(YOUR_ATTACK_PHASE_STARTS,
         when(is_even(level_of(YOU.lrigs)), to_hand(target(YOU.ener.signi, up_to=1)))),
    enter(when(is_odd(level_of(YOU.lrigs)), ener_charge(1))),
    burst=one_of(vanish(target(OPPONENT.signi.that_are(UP))), ener_charge(1)))
define_card("WXDi-P04-040",  # Ibaraki - Douji, Jade Evil Queen
    LANCER,
    auto(YOUR_ATTACK_PHASE_STARTS, unless(YOU, 3 * ANY, trash(THIS))))
define_card("WXDi-P04-041",  # Muramasa, Full Armed
    auto(attacks(),
         may_pay([trash(choose(YOU.signi.other)), K], to_hand(target(YOU.trash.signi)))),
    auto(OPPONENTS_ATTACK_PHASE_STARTS, may_pay(K, to_hand(target(YOU.trash.signi.of(BLACK))))),
    burst=[to_hand(target(YOU.trash.signi, up_to=2)), discard(1)])
define_card("WXDi-P04-042",  # Steampunk, Code: Ancients
    auto(moves_from(YOU.lrigs, Zone.UNDER), may_pay(ANY, power(target(OPPONENT.signi), -8000)),
         when=YOUR_TURN, per_turn=1),
    action(down(choose(YOU.lrigs.level(2), 2)), put_on_field(THIS.now_in(Zone.TRASH)),
           from_trash=True))
define_card("WXDi-P04-043",  # Dragon Maid, Phantom Dragon Queen
    auto(A_PLAYER_REFRESHES, may_pay(K, power(target(OPPONENT.signi), -10000))),
    auto(attacks(), mill_either_deck(4)))
define_card("WXDi-P04-044",  # Lepus, Natural Planet
    burst=to_hand(target(OPPONENT.signi.power(at_most=8000))))
define_card("WXDi-P04-045",  # R - Inglight, Code: Art
    auto(is_vanished(), may_pay(reveal(choose(YOU.hand.spells, 2)), draw(1))),
    auto(step_starts(YOU, Step.MAIN), reveal(seen := top(YOU.deck)),
         when(there_is(among(seen).spells), draw(1))))
define_card("WXDi-P04-046",  # Lemon Tetra, Phantom Aquatic Beast
    auto(YOU_GUARD, draw(1)))
define_card("WXDi-P04-047",  # Isis, Blessed Angel
    enter(look_at(seen := top(YOU.deck, 3)), take(taken := choose(among(seen).of(ANGEL), up_to=1)),
          to_bottom(seen), when(count(taken) >= 1, discard(1))),
    burst=[grant(target(OPPONENT.signi), CANNOT_ATTACK), draw(1)])
define_card("WXDi-P04-048",  # Wei Yan, Blessed General
    const(grant(THIS, shadow_against(ANY_CARD.level(3))), when=it_is(Status.IN_THE_CENTER_LANE)))
define_card("WXDi-P04-049",  # Antnest, Code: Maze
    auto(ATTACK_PHASE_STARTS, lose_abilities(target(facing(THIS)))),
    burst=[draw(1), this_turn(const(gain_guard(YOU.hand.signi)))])
define_card("WXDi-P04-050",  # Huang Zhong, Blessed General
    const(power(THIS, +5000), when=it_is(UP)),
    const(power(next_to(YOU.signi, THIS), +3000), when=it_is(UP)))
define_card("WXDi-P04-051",  # Rhongomyniad, Full Armed
    auto(attacks(YOU.lrigs),
         may_pay([down(choose(YOU.signi.of(WHITE).that_are(UP), 3)), W], up(THAT),
                 lose_abilities(THAT))))
define_card("WXDi-P04-052",  # Rebirth Return
    to_hand(target(OPPONENT.signi.level(at_most=2))),
    discard_at_random(),
    burst=one_of(to_hand(target(OPPONENT.signi.that_are(UP))), discard_at_random()))
define_card("WXDi-P04-053",  # Gracia, Crimson General
    const(power(THIS, +4000), when=there_is(YOU.lrig_trash)))
define_card("WXDi-P04-054",  # Iwatooshi, Lightly Armed
    auto(YOUR_ATTACK_PHASE_STARTS,
         may_pay(ANY, trash(target(OPPONENT.ener.sharing(Likeness.NO_COLOR, OPPONENTS_LRIG))))))
define_card("WXDi-P04-055",  # Cuelebre, Phantom Dragon
    burst=vanish(target(OPPONENT.signi.power(at_most=8000))))
define_card("WXDi-P04-056",  # Corgi, Phantom Terra Beast
    const(power(THIS, 2000 * level_of(YOUR_LRIG)), when=YOUR_TURN),
    const(grant(THIS, auto(attacks(), may_pay(discard(1), draw(1)))), when=power_of(THIS) >= 8000),
    burst=may_pay(R + ANY, vanish(target(OPPONENT.signi.power(at_most=12000)))))
define_card("WXDi-P04-057",  # Bedivere, Crimson General
    const(grant(THIS,
                auto(attacks(),
                     one_of(trash(target(OPPONENT.ener.sharing(Likeness.NO_COLOR, OPPONENTS_LRIG))),
                            vanish(target(OPPONENT.signi.power(at_most=2000)))))),
          when=it_is(Status.IN_THE_CENTER_LANE)))
define_card("WXDi-P04-058",  # Morax, Crimson Evil
    auto(attacks(),
         when(happened_this_turn(caused_by(arrives(OPPONENT.trash, Zone.ENER), YOU)),
              ener_charge(1))),
    burst=[foe := target(OPPONENT.signi), unless(OPPONENT, 2 * ANY, vanish(foe))])
define_card("WXDi-P04-059",  # Y - Akitoriki, Code: Art
    auto(you_use(ANY_CARD.spells),
         may_pay(down(THIS), vanish(target(OPPONENT.signi.power(at_most=5000))))))
define_card("WXDi-P04-060",  # Bathin, Crimson Evil
    action([ANY, trash(choose(YOU.signi.other.of(DEVIL)))],
           vanish(target(OPPONENT.signi.power(at_most=8000))), per_turn=1))
define_card("WXDi-P04-061",  # Cancer, Natural Planet
    enter(vanish(target(OPPONENT.signi.power(at_most=12000))),
          cost=trash(choose(YOU.hand.level(1), 2))))
define_card("WXDi-P04-062",  # Roaring Sunshine
    vanish(target(OPPONENT.signi)),
    look_at(seen := top(YOU.deck, 3)),
    to_hand(choose(among(seen))),
    to_bottom(seen),
    burst=one_of(vanish(target(OPPONENT.signi.power(at_most=5000))),
                 grant(target(OPPONENT.signi), CANNOT_ATTACK)))
define_card("WXDi-P04-063",  # Norma, Natural Planet
    auto(caused_by(arrives(OPPONENT.trash, Zone.HAND), YOU), freeze(target(OPPONENT.signi))))
define_card("WXDi-P04-064",  # Ga, Natural Element
    burst=[draw(2), discard(1, OPPONENT)])
define_card("WXDi-P04-065",  # Plankton, Natural Bacteria
    auto(is_frozen(OPPONENT.signi), power(THAT, -1000), per_turn=1))
define_card("WXDi-P04-067",  # Team Palette, Azure Beauty
    auto(YOUR_ATTACK_PHASE_STARTS, draw(1), draw(1, OPPONENT)))
define_card("WXDi-P04-068",  # Halphas, Azure Evil
    auto(is_vanished(), draw(1)),
    enter(discard(1)),
    burst=this_turn(auto(attacks(THAT), unless(OPPONENT, discard(3, OPPONENT), negate_attack())),
                    about=target(OPPONENT.lrigs_or_signi)))
define_card("WXDi-P04-069",  # Glasya, Azure Evil
    action(trash(THIS), freeze(target(OPPONENT.signi, up_to=2))),
    action([U + ANY, trash(THIS)],
           when(there_is_no(OPPONENT.hand), vanish(target(OPPONENT.signi)))))
define_card("WXDi-P04-070",  # EXCHANGE
    discard_at_random(),
    when(there_is(THIS_WAY.signi),
         to_hand(target(YOU.trash.level(level_of(THIS_WAY)).with_guard(False)))),
    burst=one_of(draw(2), to_hand_or_field(target(YOU.trash.signi.with_guard(False)))))
define_card("WXDi-P04-071",  # Sátyros, Jade Angel
    enter(when(colors_among(THIS_WAY) >= 3, grant(target(YOU.signi.of(ANGEL)), LANCER)),
          cost=trash(choose(YOU.ener.of(ANGEL), 3))))
define_card("WXDi-P04-072",  # Takaoni, First Play
    enter(exchange(YOU.ener.level(2)), cost=ANY))
define_card("WXDi-P04-073",  # Tasmanian, Phantom Terra Beast
    burst=vanish(target(OPPONENT.signi.power(at_least=7000))))
define_card("WXDi-P04-074",  # Mulu, Jade General
    const(grant(THIS, auto(attacks(), one_of(to_hand(target(YOU.ener.signi)), ener_charge(1)))),
          when=it_is(Status.IN_THE_CENTER_LANE)))
define_card("WXDi-P04-075",  # Leraje, Jade Evil
    enter(base_power(target(OPPONENT.signi), 10000)))
define_card("WXDi-P04-076",  # Bullfrog, Phantom Aquatic Beast
    const(power(THIS, +5000), when=count(YOU.hand) >= 5),
    auto(attacks(), may_pay(G, draw(1))),
    burst=may_pay(2 * G, vanish(target(OPPONENT.signi))))
define_card("WXDi-P04-077",  # Zeruel, Jade Angel
    enter(to_ener(target(OPPONENT.signi, up_to=2)), cost=W + R + U + G + K))
define_card("WXDi-P04-078",  # Caesar, Code: Eat
    auto(enters(OPPONENT.signi), ener_charge(1), per_turn=2))
define_card("WXDi-P04-079",  # Unbreakable Javelin
    grant(target(YOU.signi), LANCER),
    lose_abilities(OPPONENT.signi),
    base_power(OPPONENT.signi, 10000),
    burst=one_of(power(YOU.signi, +10000), dig(3, YOU.deck.signi, found=to_hand_or_field)))
define_card("WXDi-P04-080",  # Ipetam, Lightly Armed
    burst=power(target(OPPONENT.signi), -8000))
define_card("WXDi-P04-081",  # Longhorn Beetle, Phantom Insect
    enter(when(there_is(with_hosted_cards(YOU.signi)), power(target(OPPONENT.signi), -1000))))
define_card("WXDi-P04-082",  # Brutus, Doomed General
    const(grant(THIS, auto(attacks(), mill_either_deck(4))), when=it_is(Status.IN_THE_CENTER_LANE)))
define_card("WXDi-P04-083",  # Fire Ant Type: Zwei
    const(power(facing(THIS), -1000 * level_of(facing(THIS))), when=YOUR_TURN))
define_card("WXDi-P04-084",  # Dogu, Code: Anti
    auto(attacks(), power(target(OPPONENT.signi), -2000)))
define_card("WXDi-P04-085",  # W - Inecellar, Code: Art
    auto(you_use(ANY_CARD.spells), power(target(OPPONENT.signi), -3000), mill(2, OPPONENT),
         per_turn=1))
define_card("WXDi-P04-086",  # Black Pack
    power(target(OPPONENT.signi), -10000),
    power(target(YOU.signi), +10000),
    burst=one_of(vanish(target(OPPONENT.signi.level(1))), ener_charge(2)))
