"""Cards of WXDi-P16."""

from .. import (
    ALL_SIGNI, ANY, ANY_CARD, ANY_TEAM, ASSASSIN, ATTACKS_THIS_TURN, ATTACK_PHASE_STARTS, BLACK,
    BLUE, CANNOT_ATTACK, COLORLESS, DOWN, FREE, FROZEN, GREEN, LANCER, NOT_A_DRAW_PHASE,
    NOT_A_GROW_PHASE, OPPONENT, OPPONENTS_TURN, RED, SHADOW, S_LANCER, THAT, THIS, THIS_WAY,
    TURN_ENDS, UP, WHITE, YOU, YOUR_ATTACK_PHASE_STARTS, YOUR_LRIG, YOUR_TURN, YOUR_TURN_ENDS, G, K,
    R, U, W, Cause, Counter, Duration, Group, Icon, Keyword, Likeness, Marker, Rule, SigniClass,
    Status, Step, Vanishing, Zone, action, add_craft, among, any_number, arrange, arrives,
    at_end_of_turn, attack_cost, attacks, auto, auto_triggers, borrow_colors, cannot, caused_by,
    change_limit, choose, coins, const, count, crush, depending, dig, discard, discard_at_random,
    down, draw, dream_team, during, either, ener_charge, enter, enter_triggers, everywhere, exclude,
    facing, freeze, gain, gain_guard, grant, grow_into_back, grows, guard_tax, happened_this_turn,
    host_of, if_you_do, in_step, in_zone, is_crushed, is_vanished, it_is, lasting, leaves, level_of,
    look_at, lose_abilities, loses_the_game, lower_cost, marked_lanes, may_pay, mill, one_of, power,
    power_of, prevent_damage, put_on_field, put_under, redirect, remember, rule, set_color,
    shadow_against, shuffle, some_of, spends, take, takes_damage, target, team, then, there_is,
    there_is_no, this_turn, through_opponents_turn, times_this_turn, to_bottom, to_deck, to_ener,
    to_hand, to_hand_or_field, to_life, to_lrig_trash, top, trash, under, unless, vanish, when,
)
from ..definitions import define_card

UTULUS_BACK = define_card("WXDi-P16-001B",  # Ut'ulls, Gate Overseer
    enter(to_lrig_trash(choose(under(YOUR_LRIG))), exclude(target(OPPONENT.signi))),
    action(ANY, put_on_field(target(YOU.trash.signi.of(WHITE, BLACK))), per_turn=2))
INVINCIBLE_STORY = define_card("WXDi-P16-TK01",  # Invincible Story
    some_of(may_pay(W, gain(Counter.LRIG_BARRIERS)),
        may_pay(W, gain(Counter.LRIG_BARRIERS)),
        may_pay(R, vanish(target(OPPONENT.signi))),
        may_pay(R, vanish(target(OPPONENT.signi))),
        may_pay(U, draw(3)),
        may_pay(U, draw(3)),
        up_to=2))
define_card("WXDi-P16-001A",  # NEXT GATE
    when(~happened_this_turn(grows(YOU.lrig)), grow_into_back(UTULUS_BACK)),
    team=dream_team(there_is(YOU.lrigs.of(WHITE, BLACK))))
define_card("WXDi-P16-002",  # D - LIVE!!
    during(Duration.OPPONENTS_NEXT_TURN, cannot(takes_damage(YOU, by=OPPONENT.lrigs))),
    during(Duration.OPPONENTS_NEXT_TURN,
           cannot(caused_by(leaves(YOU.deck.or_in(Zone.HAND).or_in(Zone.ENER), Zone.TRASH),
                            OPPONENT),
                  when=NOT_A_GROW_PHASE)),
    during(Duration.OPPONENTS_NEXT_TURN, auto(TURN_ENDS, draw(1), ener_charge(1))),
    when(level_of(YOUR_LRIG) >= 2,
         lasting(Duration.THROUGH_YOUR_NEXT_ENER_PHASE, change_limit(YOUR_LRIG, +2))),
    team=team("Mugen Shoujo", level=1))
define_card("WXDi-P16-003",  # Pure White Barrier
    gain(Counter.LRIG_BARRIERS, 2),
    when=there_is(YOU.lrigs.of(WHITE)),
    price=const(lower_cost(THIS, W, count(YOU.lrigs.of(WHITE))),
                when=count(YOU.lrigs.of(WHITE)) >= 2))
define_card("WXDi-P16-004",  # Crimson Heat Ray
    trash(top(OPPONENT.life)),
    when=there_is(YOU.lrigs.of(RED)),
    price=const(lower_cost(THIS, R, count(YOU.lrigs.of(RED))), when=count(YOU.lrigs.of(RED)) >= 2))
define_card("WXDi-P16-005",  # Sparkling Blue
    down(OPPONENT.lrigs_or_signi),
    freeze(OPPONENT.lrigs_or_signi),
    during(Duration.OPPONENTS_NEXT_TURN, const(rule(OPPONENT, Rule.DRAW_ONLY_ONE))),
    when=there_is(YOU.lrigs.of(BLUE)),
    price=const(lower_cost(THIS, U, count(YOU.lrigs.of(BLUE))),
                when=count(YOU.lrigs.of(BLUE)) >= 2))
define_card("WXDi-P16-006",  # Jade Cooking
    shuffle(),
    to_life(top(YOU.deck)),
    when=there_is(YOU.lrigs.of(GREEN)),
    price=const(lower_cost(THIS, G, count(YOU.lrigs.of(GREEN))),
                when=count(YOU.lrigs.of(GREEN)) >= 2))
define_card("WXDi-P16-007",  # Black Surprise
    this_turn(const(rule(YOU, Rule.EFFECTS_WEAKEN_DOUBLY))),
    this_turn(const(rule(OPPONENT, Rule.VANISHED_SIGNI_ARE_TRASHED))),
    when=there_is(YOU.lrigs.of(BLACK)),
    price=const(lower_cost(THIS, K, count(YOU.lrigs.of(BLACK))),
                when=count(YOU.lrigs.of(BLACK)) >= 2))
define_card("WXDi-P16-008",  # Tawil =Tre=, Gate Overseer
    const(power(YOU.signi.of(WHITE), +1000)),
    enter(look_at(seen := top(YOU.deck, 4)), to_hand(choose(among(seen), up_to=1)),
          trash(choose(among(seen), up_to=1)), to_bottom(seen)),
    action(FREE, foe := target(OPPONENT.signi),
           if_you_do(to_deck(choose(YOU.trash.of(WHITE), 7)), shuffle(), trash(foe)),
           per_game=True))
define_card("WXDi-P16-009",  # Gabriela, Guidance Gatherer
    auto(attacks(), through_opponents_turn(power(target(YOU.signi), 10000))),
    enter(draw(1), ener_charge(1)),
    action(FREE,
        add_craft(INVINCIBLE_STORY),
        when(count(YOU.life) <= 2, this_turn(const(lower_cost(YOU.cards.pieces.crafts, ANY)))),
        per_game=True))
define_card("WXDi-P16-010",  # Azaela, Shining Beyond
    auto(attacks(), when(count(OPPONENT.ener) >= 2, trash(choose(OPPONENT.ener, by=OPPONENT)))),
    enter(draw(1), ener_charge(1)),
    action(FREE,
        add_craft(INVINCIBLE_STORY),
        when(count(OPPONENT.life) <= 2, this_turn(const(lower_cost(YOU.cards.pieces.crafts, ANY)))),
        per_game=True))
define_card("WXDi-P16-011",  # Michaela, Beginning and End of Hope
    auto(attacks(), to_bottom(target(OPPONENT.signi))),
    enter(draw(1), ener_charge(1)),
    action(FREE,
        add_craft(INVINCIBLE_STORY),
        when(count(OPPONENT.hand) <= 2, this_turn(const(lower_cost(YOU.cards.pieces.crafts, ANY)))),
        per_game=True))
define_card("WXDi-P16-012",  # At =Tre=, the Converged Gate
    enter(to_ener(choose(YOU.hand, up_to=3))),
    action(FREE,
           one_of(when(there_is_no(YOU.hand), draw(2)),
                  when(there_is_no(YOU.ener), ener_charge(2))),
           per_turn=1),
    action(trash(YOU.ener.or_in(Zone.HAND)),
           when(count(THIS_WAY) >= 5, shuffle(), to_life(top(YOU.deck))), per_game=True))
define_card("WXDi-P16-013",  # Umr =Tre=, Gate Overseer
    enter(mill(3), mill(3, OPPONENT)),
    action(FREE, power(target(OPPONENT.signi), -5000 * (count(YOU.trash.of(BLACK)) // 10)),
           per_turn=1),
    action(FREE, put_on_field(target(YOU.trash.signi.of(BLACK), up_to=2)), per_game=True))
define_card("WXDi-P16-032",  # Gabriela, Majestic!!
    enter(look_at(seen := top(YOU.deck, 3)),
          take(choose(among(seen).level(at_least=1, at_most=3), up_to=3)
               .together(Group.DIFFERENT_LEVELS)),
          to_bottom(seen)))
define_card("WXDi-P16-033",  # Gabriela, Dazzling!!
    enter(trash(target(OPPONENT.signi.power(at_most=5000)))))
define_card("WXDi-P16-034",  # Gabriela, Brilliant!!
    enter(dig(5, YOU.deck, up_to=2, found=to_hand)),
    enter(through_opponents_turn(grant(THIS, attack_cost(OPPONENT.signi, ANY)))))
define_card("WXDi-P16-035",  # Gabriela, Graceful!!
    enter(look_at(seen := top(YOU.deck, 5)), to_hand(choose(among(seen), up_to=1)),
          put_on_field(choose(among(seen).signi, up_to=1), enter=False), to_bottom(seen)))
define_card("WXDi-P16-036",  # Gabriela, Bye-Bye!!
    enter(lose_abilities(target(OPPONENT.signi))),
    enter(grant(target(OPPONENT.signi), CANNOT_ATTACK)),
    enter(to_hand(target(YOU.trash.signi.with_guard())), cost=W + ANY))
define_card("WXDi-P16-037",  # Azaela "Arrow of Courage"
    enter(vanish(target(OPPONENT.signi.power(at_most=5000)))),
    enter(ener_charge(1)))
define_card("WXDi-P16-038",  # Azaela "Smiling Wings"
    enter(draw(count(THIS_WAY) + 1), cost=trash(choose(YOU.hand, up_to=4))))
define_card("WXDi-P16-039",  # Azaela "Flames of Reversal"
    enter(vanish(target(OPPONENT.signi.power(at_most=10000)))),
    enter(through_opponents_turn(grant(THIS, auto(is_crushed(YOU) | is_crushed(OPPONENT),
                                                  either(draw(1), ener_charge(1)), per_turn=2)))))
define_card("WXDi-P16-040",  # Azaela "Fists of Victory"
    enter(vanish(target(OPPONENT.signi.power(at_most=12000)))),
    enter(crush(1), cost=R + 4 * ANY))
define_card("WXDi-P16-041",  # Azaela "Invincible Shield"
    enter(this_turn(cannot(loses_the_game(YOU))), cost=trash(top(YOU.life))))
define_card("WXDi-P16-042",  # Michaela, Pierce
    enter(draw(2)))
define_card("WXDi-P16-043",  # Michaela, Dance
    enter(look_at(OPPONENT.hand), trash(choose(OPPONENT.hand)), cost=discard(1)))
define_card("WXDi-P16-044",  # Michaela, Fangs
    enter(freeze(target(OPPONENT.lrigs))),
    enter(through_opponents_turn(grant(THIS, cannot(auto_triggers(OPPONENT.signi))))))
define_card("WXDi-P16-045",  # Michaela, Kick
    enter(down(target(OPPONENT.signi))),
    enter(to_bottom(target(OPPONENT.signi.that_are(DOWN))), cost=U + 2 * ANY))
define_card("WXDi-P16-046",  # Michaela, Blade
    enter(down(target(OPPONENT.signi, up_to=2))),
    enter(when(count(OPPONENT.life) - count(YOU.life) >= 1, down(target(OPPONENT.signi))),
          cost=discard(2)))
define_card("WXDi-P16-047",  # Sashe//Dissona, Galactic Queen
    attack_cost(facing(THIS), ANY),
    auto(YOUR_ATTACK_PHASE_STARTS,
        may_pay(W + 2 * ANY, during(Duration.THROUGH_OPPONENTS_NEXT_TURN,
        const(change_limit(OPPONENT.lrig, -1),
        when=YOUR_TURN | ~NOT_A_DRAW_PHASE | in_step(Step.ENER) | in_step(Step.GROW)
        | in_step(Step.MAIN))))),
    burst=[draw(2), this_turn(const(gain_guard(YOU.hand.signi)))])
define_card("WXDi-P16-048",  # Zeusias, Mugen Crimson Angel Queen
    auto(attacks(),
         some_of(through_opponents_turn(grant(THIS, SHADOW)),
                 may_pay(discard(1), vanish(target(OPPONENT.signi.power(at_most=8000)))),
                 discard_at_random(), up_to=2),
         when=team("Mugen Shoujo")))
define_card("WXDi-P16-049",  # Heavy Machine Gun, Roaring Cannon
    auto(YOUR_ATTACK_PHASE_STARTS,
         one_of(when(count(YOU.life) >= 3, vanish(target(OPPONENT.signi.power(at_most=7000)))),
                when(count(YOU.life) <= 2,
                     may_pay(R, vanish(target(OPPONENT.signi.power(at_most=12000))))))))
define_card("WXDi-P16-050",  # Milulun//Fesonne, Element Queen
    auto(YOUR_ATTACK_PHASE_STARTS,
         may_pay([trash(choose(YOU.hand.spells)), U], vanish(target(OPPONENT.signi)))),
    auto(attacks(), look_at(OPPONENT.hand), trash(choose(OPPONENT.hand.spells))),
    burst=one_of(down(target(OPPONENT.signi, up_to=2)), draw(1)))
define_card("WXDi-P16-051",  # Tobira, Code: Labyrinth
    action(discard(2), at_end_of_turn(either(draw(2), ener_charge(2))), per_turn=1),
    action(G + ANY,
           when(there_is(YOU.lrigs.named("収斂せし扉 アト=トレ")),
                when(there_is_no(YOU.ener), grant(THIS, S_LANCER), otherwise=grant(THIS, LANCER)))),
    burst=one_of(vanish(target(OPPONENT.signi.that_are(UP))), ener_charge(1)))
define_card("WXDi-P16-052",  # Grizzly, Phantom Beast Deity
    auto(attacks(),
         when(power_of(THIS) >= 30000, vanish(target(OPPONENT.signi.power(at_most=12000))),
              otherwise=when(power_of(THIS) >= 20000,
                             vanish(target(OPPONENT.signi.power(at_most=8000)))))),
    action(down(choose(YOU.signi.other.that_are(UP))), power(THIS, power_of(THIS_WAY)), per_turn=1))
define_card("WXDi-P16-053",  # Cao Cao, Doomed General Queen
    auto(attacks(), mill(4, OPPONENT),
         then(may_pay(2 * K + ANY,
                      vanish(target(OPPONENT.signi.sharing(Likeness.NAME, OPPONENT.trash)))))),
    burst=power(target(OPPONENT.signi), -10000))
define_card("WXDi-P16-054",  # Akino//THE DOOR, Aquatic Queen
    const(grant(THIS,
                const(power(THIS, +5000), grant(THIS, Keyword.NOT_VANISHED_BY_OPPONENTS_EFFECTS),
                      when=OPPONENTS_TURN)),
          when=it_is(Status.AT_A_GATE)),
    auto(attacks(),
         when(marked_lanes(YOU, Marker.GATE) >= 1,
              one_of(to_hand(target(OPPONENT.signi.power(at_most=5000))), draw(2)))))
define_card("WXDi-P16-055",  # Yog-Niggura, Ultra Gate Angel Queen
    auto(YOUR_ATTACK_PHASE_STARTS,
         when(there_is(YOU.lrigs.with_name_part("Gate Overseer", ja="扉の俯瞰者")),
              one_of(may_pay(W, to_hand(target(YOU.trash.signi.with_guard()))),
                     may_pay(K, power(target(OPPONENT.signi), -10000))))),
    action(FREE, mill(3), per_turn=1))
define_card("WXDi-P16-056",  # Piruluk//THE DOOR, Code: Heart
    auto(YOUR_ATTACK_PHASE_STARTS, foe := target(OPPONENT.signi),
         may_pay(discard(1), hosts := remember(YOU.signi.of(SigniClass.LIBERATION)),
                 when(count(under(hosts)) >= 4, power(foe, -8000), otherwise=power(foe, -5000)))),
    enter(put_under(THIS, target(YOU.trash.of(SigniClass.LIBERATION)))))
define_card("WXDi-P16-057",  # Urith//THE DOOR, Doomed Jade Queen
    auto(spends(YOU, Counter.COINS),
         one_of(to_ener(target(YOU.trash.of(SigniClass.STRUGGLE))),
                to_hand(target(YOU.ener.signi))),
         per_turn=1, grouped=True),
    auto(attacks(),
         when(times_this_turn(spends(YOU, Counter.COINS)) >= 3,
              may_pay(K + G + ANY, vanish(target(OPPONENT.signi))))))
define_card("WXDi-P16-058",  # Spinner of Stories//Memoria
    const(borrow_colors(YOU.lrigs)),
    const(grant(THIS, shadow_against(ANY_CARD.sharing(Likeness.COLOR, THIS))), when=OPPONENTS_TURN),
    auto(YOUR_ATTACK_PHASE_STARTS,
         may_pay(2 * ANY, vanish(target(OPPONENT.signi.sharing(Likeness.NO_COLOR, THIS))))))
define_card("WXDi-P16-059",  # Deus//THE DOOR, Lightly Armed
    const(grant(THIS, const(guard_tax(OPPONENT, 1))), when=it_is(Status.AT_A_GATE)),
    auto(YOUR_TURN_ENDS,
         when(marked_lanes(YOU, Marker.GATE) >= 1,
              through_opponents_turn(grant(target(YOU.signi),
                                           shadow_against(ANY_CARD.lrigs_or_signi.level(
                                                              at_most=2)))))))
define_card("WXDi-P16-060",  # Nova//Fesonne, Natural Planet
    auto(YOUR_TURN_ENDS, dig(4, YOU.deck.signi.with_guard())))
define_card("WXDi-P16-061",  # Kamakama, Lightly Armed
    action(down(THIS), through_opponents_turn(power(THIS, +7000))),
    burst=[draw(1), this_turn(const(gain_guard(YOU.hand.signi)))])
define_card("WXDi-P16-062",  # Machina//THE DOOR, Code: Ride
    const(grant(THIS, auto(ATTACK_PHASE_STARTS,
                           unless(OPPONENT, ANY, lose_abilities(target(OPPONENT.signi))))),
          when=it_is(Status.AT_A_GATE)),
    const(power(YOU.signi.that_are(Status.AT_A_GATE), +2000)),
    burst=dig(3, YOU.deck.signi, found=to_hand_or_field))
define_card("WXDi-P16-063",  # Alto//Dissona, Erupting Cannon
    auto(attacks(), when(ATTACKS_THIS_TURN.equals(1), through_opponents_turn(power(THIS, +4000))),
        when(ATTACKS_THIS_TURN.equals(2),
        grant(THIS, redirect(is_vanished(OPPONENT.signi, Vanishing.IN_BATTLE, by=THIS),
        Zone.TRASH)))),
    burst=[grant(target(OPPONENT.signi), CANNOT_ATTACK), draw(1)])
define_card("WXDi-P16-064",  # Iona//THE DOOR, Code: Anti
    auto(YOUR_TURN_ENDS,
         when(count(OPPONENT.ener) >= 2,
              may_pay(trash(choose(YOU.cards.now_in(Zone.UNDER).of(SigniClass.LIBERATION))),
                      trash(choose(OPPONENT.ener, by=OPPONENT))))),
    in_zone(Zone.UNDER,
            const(grant(host_of(THIS).of(SigniClass.LIBERATION),
                        auto(YOUR_ATTACK_PHASE_STARTS,
                             may_pay(R + 2 * ANY, grant(THIS, ASSASSIN)))))))
define_card("WXDi-P16-065",  # Ril//Fesonne, Crimson General
    auto(YOUR_TURN_ENDS, when(times_this_turn(is_crushed(OPPONENT)) >= 2, ener_charge(1))),
    action(coins(1), vanish(target(OPPONENT.signi.power(at_most=2000))), per_turn=1),
    burst=vanish(target(OPPONENT.signi.power(at_most=8000))))
define_card("WXDi-P16-066",  # Mule Hare, Phantom Terra Beast
    auto(YOUR_ATTACK_PHASE_STARTS, power(target(YOU.signi), +5000)),
    burst=[discard(1), draw(3)])
define_card("WXDi-P16-067",  # Tama//THE DOOR, High Armed
    enter(put_under(THIS, target(YOU.trash.of(SigniClass.LIBERATION))), cost=ANY),
    burst=vanish(target(OPPONENT.signi.power(at_most=8000))))
define_card("WXDi-P16-068",  # Layla//Dissona, Code: Ride
    auto(is_crushed(OPPONENT, by=THIS),
         may_pay(R, vanish(target(OPPONENT.signi.power(at_most=8000)))), per_turn=1))
define_card("WXDi-P16-069",  # Futase//THE DOOR, Azure Beauty
    auto(YOUR_TURN_ENDS,
         may_pay(trash(choose(YOU.cards.now_in(Zone.UNDER).of(SigniClass.LIBERATION))),
                 to_bottom(target(OPPONENT.signi)))),
    in_zone(Zone.UNDER,
            const(grant(host_of(THIS).of(SigniClass.LIBERATION),
                        auto(YOUR_ATTACK_PHASE_STARTS,
                             at_end_of_turn(to_bottom(THAT), about=target(OPPONENT.signi)))))))
define_card("WXDi-P16-070",  # Sanga//THE DOOR, Type: Eins
    const(grant(THIS, auto(YOUR_TURN_ENDS, to_bottom(target(OPPONENT.signi)))),
          when=it_is(Status.AT_A_GATE)),
    auto(YOUR_TURN_ENDS,
         when(marked_lanes(YOU, Marker.GATE) >= 1,
              through_opponents_turn(power(target(YOU.signi), +1000 * count(YOU.hand))))))
define_card("WXDi-P16-071",  # Tamago//Fesonne, Natural Planet
    action(down(THIS), freeze(target(OPPONENT.signi, up_to=2))),
    burst=[down(foe := target(OPPONENT.signi)), freeze(foe), discard(1, OPPONENT)])
define_card("WXDi-P16-072",  # Murmurn, Azure Evil
    auto(caused_by(arrives(THIS.now_in(Zone.TRASH), Zone.HAND), ANY_CARD, Cause.COST, Cause.EFFECT,
                   Cause.LIFE_BURST),
         may_pay(ANY, draw(1))))
define_card("WXDi-P16-073",  # Ann//THE DOOR, Azure Beauty
    enter(draw(1), cost=put_under(THIS, choose(YOU.hand.of(SigniClass.LIBERATION)))),
    burst=[down(foe := target(OPPONENT.signi)), freeze(foe), draw(1)])
define_card("WXDi-P16-074",  # Madoka//THE DOOR, Code: Anti
    const(grant(THIS,
                auto(YOUR_ATTACK_PHASE_STARTS, may_pay(ANY, power(target(OPPONENT.signi), -5000)))),
          when=it_is(Status.AT_A_GATE)),
    auto(is_vanished(YOU.signi.that_are(Status.AT_A_GATE)), discard(1, OPPONENT), per_turn=1),
    burst=[draw(3), discard(1)])
define_card("WXDi-P16-075",  # Eldora//Dissona, Aquatic Beast
    action([U, down(THIS)], to_bottom(target(OPPONENT.signi.that_are(FROZEN).power(at_most=3000)))))
define_card("WXDi-P16-076",  # Hanare//THE DOOR, Type: Eins
    auto(YOUR_ATTACK_PHASE_STARTS,
         when(times_this_turn(spends(YOU, Counter.COINS)) >= 3,
              may_pay(2 * G, vanish(target(OPPONENT.signi.power(at_least=10000)))))),
    action(coins(1), power(target(ALL_SIGNI), +3000)))
define_card("WXDi-P16-077",  # Bang//Fesonne, Jade Evil
    action([2 * G, trash(THIS)],
           to_ener(choose(OPPONENT.signi.power(at_least=10000), by=OPPONENT))))
define_card("WXDi-P16-078",  # Vidar, Jade Angel
    auto(YOUR_ATTACK_PHASE_STARTS, may_pay(down(THIS), ener_charge(1))),
    burst=[ener_charge(1), prevent_damage(by=ANY_CARD.signi)])
define_card("WXDi-P16-079",  # Remember//THE DOOR, Natural Planet
    auto(YOUR_ATTACK_PHASE_STARTS,
         through_opponents_turn(power(target(YOU.signi.other.of(SigniClass.STRUGGLE)), +3000))),
    action(coins(2), to_hand(target(YOU.ener.signi)), per_turn=1),
    burst=[ener_charge(1), prevent_damage(by=OPPONENT.lrigs)])
define_card("WXDi-P16-080",  # Aiyai//Dissona, Second Play
    enter(to_hand(target(YOU.ener.level(level_of(THIS_WAY)))),
          cost=to_ener(choose(YOU.hand.signi))))
define_card("WXDi-P16-081",  # Haity//THE DOOR, Doomed Evil
    action(trash(THIS),
           when(times_this_turn(spends(YOU, Counter.COINS)) >= 2,
                power(target(OPPONENT.signi), -3000))),
    action(coins(2), power(target(OPPONENT.signi), -5000), per_turn=1))
define_card("WXDi-P16-082",  # Guzuko//Fesonne, Strange Blood Play
    auto(is_crushed(OPPONENT, by=THIS), may_pay(trash(THIS), power(target(OPPONENT.signi), -5000))),
    action(coins(2), put_on_field(THIS.now_in(Zone.TRASH)), from_trash=True))
define_card("WXDi-P16-083",  # Alfou//THE DOOR, Doomed Evil
    action(K, put_on_field(target(YOU.trash.of(SigniClass.STRUGGLE))),
           at_end_of_turn(when(times_this_turn(spends(YOU, Counter.COINS)) <= 0, trash(THAT)),
                          about=THIS_WAY),
           per_turn=1),
    action(coins(1), mill(3), per_turn=1),
    burst=to_hand(target(YOU.trash.signi)))
define_card("WXDi-P16-084",  # Myu//Dissona, Phantom Insect
    cannot(enter_triggers(OPPONENT.signi.level(at_most=2))),
    burst=power(target(OPPONENT.signi), -8000))
define_card("WXDi-P16-085",  # Pb, Natural Element
    action([trash(choose(YOU.hand.level(1))), trash(THIS)],
           put_on_field(target(YOU.trash.level(3)))),
    burst=to_hand_or_field(target(YOU.trash.level(at_most=2).with_guard(False))))
define_card("WXDi-P16-086",  # L - Mic, Code: Art
    enter(look_at(seen := top(YOU.deck, 4)), kept := choose(among(seen), up_to=1),
          when(there_is(among(kept)), either(to_hand(kept), to_ener(kept))),
          to_bottom(lower := any_number(among(seen))), arrange(among(seen).but(lower)),
          cost=discard(1), when=team("Card Jockey")),
    everywhere(const(set_color(THIS, COLORLESS), when=~team("Card Jockey"))))
define_card("WXDi-P16-087",  # H - Mic, Natural Crystal
    enter(draw(2), discard(2),
          when(level_of(THIS_WAY.signi) <= 3, through_opponents_turn(power(THIS, +5000)),
               otherwise=vanish(target(OPPONENT.signi.power(at_most=2000)))),
          when=team("No Limit")),
    everywhere(const(set_color(THIS, COLORLESS), when=~team("No Limit"))))
define_card("WXDi-P16-088",  # A - Arrow, Chaos Angel
    auto(attacks(YOU.lrigs),
         unless(OPPONENT,
                either(ANY, discard(1, OPPONENT), trash(choose(OPPONENT.signi, by=OPPONENT))),
                crush(1)),
         when=team("Mugen Shoujo"), per_turn=1),
    everywhere(const(set_color(THIS, COLORLESS), when=~team("Mugen Shoujo"))))
define_card("WXDi-P16-089",  # E - Cutter, Code: Ride
    auto(attacks(),
         depending(it_is(Status.WITHOUT_A_SOUL), vanish(target(OPPONENT.signi.power(at_most=2000))),
                   otherwise=vanish(target(OPPONENT.signi.power(at_most=3000)))),
         when=team("Deus Ex Machina")),
    everywhere(const(set_color(THIS, COLORLESS), when=~team("Deus Ex Machina"))))
define_card("WXDi-P16-090",  # T - Cymbal, Natural Planet
    const(power(THIS, 1000 * level_of(YOU.lrigs)), when=team("Uchu no Hajimari")),
    const(grant(THIS, shadow_against(ANY_CARD.signi.level(at_most=2))),
          when=team("Uchu no Hajimari") & level_of(YOU.lrigs).equals(7)),
    everywhere(const(set_color(THIS, COLORLESS), when=~team("Uchu no Hajimari"))))
define_card("WXDi-P16-091",  # M - Ruler, Natural Bacteria
    auto(YOUR_ATTACK_PHASE_STARTS, unless(OPPONENT, ANY, discard(1, OPPONENT)),
         when=team("Kyurukyurun")),
    everywhere(const(set_color(THIS, COLORLESS), when=~team("Kyurukyurun"))))
define_card("WXDi-P16-092",  # Tru'nembra, Code: Maze
    auto(attacks(),
         one_of(vanish(target(OPPONENT.signi.power(at_most=2000))), draw(1), ener_charge(1)),
         when=team("Ancient Surprise")),
    everywhere(const(set_color(THIS, COLORLESS), when=~team("Ancient Surprise"))))
define_card("WXDi-P16-093",  # M - Ball, Type: Eins
    auto(YOUR_ATTACK_PHASE_STARTS, draw(1, OPPONENT), discard_at_random(1),
         discarded := remember(THIS_WAY), mill(level_of(among(discarded).signi), OPPONENT),
         when(there_is(among(discarded).spells), ener_charge(1)),
         when=team("DIAGRAM")),
    everywhere(const(set_color(THIS, COLORLESS), when=~team("DIAGRAM"))))
define_card("WXDi-P16-094",  # Beacon to the Future
    depending(ANY_TEAM,
              one_of([put_on_field(target(YOU.trash.signi.with_icon(Icon.TEAM))),
                      through_opponents_turn(power(THIS_WAY.now_in(Zone.FIELD), +3000))],
                     [look_at(seen := top(YOU.deck, 5)), to_ener(choose(among(seen), up_to=2)),
                      to_bottom(among(seen))])),
    burst=to_hand(target(YOU.trash.signi)))
