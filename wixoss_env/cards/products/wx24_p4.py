"""Cards of WX24-P4."""

from .. import (
    ALL_SIGNI, ANY, ANY_CARD, AN_ATTACK_PHASE, ASSASSIN, A_MAIN_PHASE, A_PLAYER_REFRESHES, BLACK,
    BLUE, CANNOT_ATTACK, DEVIL, DOUBLE_CRUSH, EARTH_BEAST, FREE, GREEN, LANCER, NOTED,
    NOT_YOUR_MAIN_PHASE, OPPONENT, OPPONENTS_LRIG, OPPONENTS_TURN, PLANT, RED, S_LANCER, THAT, THIS,
    THIS_WAY, TURN_ENDS, UP, WHITE, YOU, YOUR_ATTACK_PHASE_STARTS, YOUR_LRIG, YOUR_MAGIC_BOXES,
    YOUR_TURN, YOUR_TURN_ENDS, G, R, W, AbilityKind, Counter, Duration, Group, Keyword, Likeness,
    Rule, SigniClass, Status, Step, Vanishing, Zone, action, among, any_number, arrange, arrives,
    at_random, attack_ends, attack_is_negated, attack_tax, attacks, auto, borrow_abilities,
    borrow_names, both, cannot, caused_by, changes_lane, choose, const, cost_of, count, crush,
    damage, declare_lanes, declare_number, depending, dig, discard, discard_at_random, down, draw,
    draws, during, either, ener_charge, enter, enters, exceed, facing, freeze, gain, grant, grows,
    guard_by_paying, happened_this_turn, if_you_do, in_declared_lanes, in_lane_of, in_signi_zones,
    instead, is_crushed, is_targeted, is_vanished, lancer_against, leaves, level_of, look_at,
    lose_abilities, magic_box_opens, may, may_pay, mill, mill_either_deck, negate_attack, note,
    one_of, places_signi_in_declared_lanes, power, power_of, prevent_damage, printed_power_of,
    put_on_field, put_under, rearrange, recollect, redirect, reveal, rule, set_magic_box,
    shadow_against, shuffle, step_starts, take, takes_damage, target, then, there_is, there_is_no,
    this_turn, through_opponents_turn, to_bottom, to_deck, to_ener, to_hand, to_hand_or_field,
    to_life, to_lrig_trash, top, trash, under, unless, up, use_free, vanish, when, your,
)
from ..definitions import define_card

define_card("WX24-P4-001",  # Friendship Flame
    attack_tax(target(OPPONENT.lrigs), 4),
    grant(target(OPPONENT.signi), auto(attacks(), unless(YOU, 4 * ANY, vanish(THIS)))))
define_card("WX24-P4-002",  # Crystal Dust
    down(OPPONENT.lrigs_or_signi),
    freeze(OPPONENT.lrigs_or_signi),
    through_opponents_turn(lose_abilities(OPPONENT.signi)),
    during(Duration.THROUGH_NEXT_TURN,
           redirect(leaves(OPPONENT.signi.that_are(Status.WITHOUT_ABILITIES)), Zone.TRASH)))
define_card("WX24-P4-003",  # Emotional Conflict
    foe := target(OPPONENT.signi),
    when(there_is(among(foe)),
         to_hand(both(foe, target(YOU.trash.power(at_least=(foe_power := power_of(foe)),
                                                  at_most=foe_power))))))
define_card("WX24-P4-004",  # One's Own Burning Cause
    draw(3),
    then(foe := target(OPPONENT.signi), may_pay(discard(level_of(foe)), vanish(foe))))
define_card("WX24-P4-005",  # Rivalry of Dragon and Flower
    shuffle(),
    to_life(top(YOU.deck)),
    may(if_you_do(crush(1, YOU), crush(1))))
define_card("WX24-P4-006",  # Butterfly Effect
    down(foe := target(OPPONENT.lrigs)),
    note(level_of(foe)),
    prevent_damage(by=OPPONENT.cards.level(at_most=NOTED - 1)))
define_card("WX24-P4-007",  # BluPur Frustration
    unless(OPPONENT, trash(choose(OPPONENT.signi, by=OPPONENT)), discard(3, OPPONENT)),
    unless(OPPONENT, discard(3, OPPONENT), trash(choose(OPPONENT.signi, by=OPPONENT))),
    during(Duration.OPPONENTS_NEXT_TURN,
           cannot(caused_by(leaves(OPPONENT.trash), OPPONENT),
                  when=A_MAIN_PHASE | AN_ATTACK_PHASE)))
define_card("WX24-P4-008",  # Green-Garbed Heart
    look_at(seen := top(YOU.deck, 3)), put_on_field(any_number(among(seen).signi)),
    to_hand(any_number(among(seen))), to_ener(seen),
    then(grant(target(YOU.signi), Keyword.SHOOT), grant(target(YOU.signi), LANCER)))
define_card("WX24-P4-009",  # Deciduous Return
    to_deck(YOU.trash), shuffle(),
    this_turn(instead(is_crushed(YOU, by=OPPONENT.cards.signi), cost=mill(10), optional=True)))
define_card("WX24-P4-010",  # Crimson Reborn
    put_on_field(target(YOU.trash.signi, up_to=2)),
    then(ally := target(YOU.signi), either(grant(ally, ASSASSIN), grant(ally, DOUBLE_CRUSH))))
define_card("WX24-P4-011",  # Tamayorihime, Past Days Miko
    const(borrow_names(previous := YOU.lrig_trash.of_lrig_type("Tama").level(3)),
          borrow_abilities(previous, AbilityKind.AUTO)),
    enter(this_turn(auto(attacks(THAT), up(THAT), once=True), about=THIS), cost=exceed(4)),
    action(W + ANY,
           when(recollect(4),
                this_turn(auto(is_vanished(ALL_SIGNI, Vanishing.IN_BATTLE, by=YOU.signi),
                               unless(OPPONENT, 2 * ANY, damage())))),
           per_game=True))
define_card("WX24-P4-012",  # Ruuko Kominato, Purpose of Days Passing
    const(borrow_names(previous := YOU.lrig_trash.of_lrig_type("Ruko").level(3)),
          borrow_abilities(previous, AbilityKind.AUTO)),
    enter(look_at(seen := top(YOU.deck, 10)), to_hand(choose(among(seen), up_to=2)), shuffle(),
          cost=exceed(4)),
    action(FREE,
           when(recollect(4), trash(target(OPPONENT.signi)),
                this_turn(auto(YOUR_ATTACK_PHASE_STARTS, up(YOU.signi), once=True))),
           per_game=True))
define_card("WX24-P4-013",  # Remember Night, Miko of Astrology
    const(borrow_names(previous := YOU.lrig_trash.of_lrig_type("Remember").level(3)),
        borrow_abilities(previous, AbilityKind.AUTO)),
    enter(gain(Counter.LRIG_BARRIERS), cost=exceed(4)),
    action(FREE, when(recollect(4), reveal(seen := top(YOU.deck)),
        when(there_is(among(seen).signi), note(level_of(seen)),
        this_turn(const(lose_abilities(OPPONENT.cards.signi.level(NOTED)))),
        then(to_hand(target(OPPONENT.signi.level(NOTED))))), draw(1)), per_game=True))
define_card("WX24-P4-014",  # Hanayo Four, Profuse Bloom of Flourishing Petals
    const(borrow_names(previous := YOU.lrig_trash.of_lrig_type("Hanayo").level(3)),
          borrow_abilities(previous, AbilityKind.AUTO)),
    enter(when(count(YOU.hand) < 4, draw(4 - count(YOU.hand))), cost=exceed(4)),
    action(FREE,
           when(recollect(4),
                one_of(crush(1),
                       when(there_is_no(OPPONENT.life),
                            to_lrig_trash(choose(OPPONENT.lrig_deck, by=OPPONENT))))),
           per_game=True))
define_card("WX24-P4-015",  # Yuzuki Four, Dance of Passionate Flames
    const(borrow_names(previous := YOU.lrig_trash.of_lrig_type("Yuzuki").level(3)),
          borrow_abilities(previous, AbilityKind.AUTO)),
    enter(may_pay(crush(1, YOU), then(vanish(target(OPPONENT.signi, 2))),
                  otherwise=then(vanish(target(OPPONENT.signi)))),
          cost=exceed(4)),
    action(FREE,
           when(recollect(4) & (level_of(OPPONENTS_LRIG) >= 3),
                trash(choose(OPPONENT.ener, 5, by=OPPONENT))),
           per_game=True))
define_card("WX24-P4-016",  # Chiyori, Final Chapter
    const(borrow_names(previous := YOU.lrig_trash.of_lrig_type("Chiyori").level(3)),
          borrow_abilities(previous, AbilityKind.AUTO)),
    enter(either(draw(2), ener_charge(2)), cost=exceed(4)),
    action(R + ANY,
           when(recollect(4),
                this_turn(cannot(caused_by(attack_is_negated(ALL_SIGNI), YOU))),
                this_turn(auto(magic_box_opens(YOU), ally := target(YOU.signi),
                               either(grant(ally, ASSASSIN), grant(ally, DOUBLE_CRUSH)),
                               when=AN_ATTACK_PHASE))),
           per_game=True))
define_card("WX24-P4-017",  # Lost Code Piruluk X
    const(borrow_names(previous := YOU.lrig_trash.of_lrig_type("Piruluk").level(3)),
          borrow_abilities(previous, AbilityKind.AUTO)),
    enter(to_hand(target(YOU.trash.spells, up_to=1)),
          to_hand(target(YOU.trash.signi.of(BLUE), up_to=1)), cost=exceed(4)),
    action(FREE,
           when(recollect(4),
                this_turn(auto(draws(YOU) | arrives(OPPONENT.trash, Zone.HAND),
                               power(target(OPPONENT.signi), -4000)))),
           per_game=True))
define_card("WX24-P4-018",  # Akira☆Lovely
    const(borrow_names(previous := YOU.lrig_trash.of_lrig_type("Akira").level(3)),
          borrow_abilities(previous, AbilityKind.AUTO)),
    enter(unless(OPPONENT, discard(3, OPPONENT), vanish(target(OPPONENT.signi))), cost=exceed(4)),
    action(FREE,
           when(recollect(4), draw(3),
                this_turn(auto(leaves(YOU.signi), either(draw(1), discard(1, OPPONENT)),
                               when=AN_ATTACK_PHASE))),
           per_game=True))
define_card("WX24-P4-019",  # Eldora×Mark IV FINAL
    const(borrow_names(previous := YOU.lrig_trash.of_lrig_type("Eldora").level(3)),
          borrow_abilities(previous, AbilityKind.AUTO)),
    enter(draw(2), cost=exceed(4)),
    action(FREE,
           when(recollect(4),
                one_of(if_you_do(to_hand(top(YOU.life)), to_life(choose(YOU.hand))),
                       when(there_is_no(YOU.life), shuffle(), to_life(top(YOU.deck))))),
           per_game=True))
define_card("WX24-P4-020",  # Midoriko Type Kindled Hearts
    const(borrow_names(previous := YOU.lrig_trash.of_lrig_type("Midoriko").level(3)),
          borrow_abilities(previous, AbilityKind.AUTO)),
    enter(put_on_field(target(YOU.ener.signi, up_to=1)), then(grant(target(YOU.signi), S_LANCER)),
          cost=exceed(4)),
    action(FREE,
           when(recollect(4),
                through_opponents_turn(
                    power(YOU.signi, +5000),
                    grant(YOU.signi,
                          shadow_against(ANY_CARD.signi.power(at_most=power_of(THIS) // 2))))),
           per_game=True))
define_card("WX24-P4-021",  # Hitoe, Fourth Formula
    const(borrow_names(previous := YOU.lrig_trash.of_lrig_type("Hitoe").level(3)),
          borrow_abilities(previous, AbilityKind.CONST)),
    enter(ener_charge(3), then(to_hand(target(YOU.ener, up_to=1))), cost=exceed(4)),
    action(FREE,
           when(recollect(4),
                through_opponents_turn(
                    grant(THIS, instead(takes_damage(YOU), cost=G + ANY, optional=True)))),
           per_game=True))
define_card("WX24-P4-022",  # Anne-Fourth, Growth of Tradition's Tone
    const(borrow_names(previous := YOU.lrig_trash.of_lrig_type("Anne").level(3)),
          borrow_abilities(previous, AbilityKind.AUTO)),
    enter(dig(4, YOU.deck.signi, up_to=3, found=put_on_field, rest=to_ener), cost=exceed(4)),
    action(FREE,
           when(recollect(4), to_hand(
               target(in_signi_zones(OPPONENT, face_down=False) | OPPONENT.ener, up_to=5).one_each(
                   *map(ANY_CARD.of, (WHITE, RED, BLUE, GREEN, BLACK))))),
           per_game=True))
define_card("WX24-P4-023",  # Urith, Enma of Death's Boundary
    const(borrow_names(previous := YOU.lrig_trash.of_lrig_type("Ulith").level(3)),
          borrow_abilities(previous, AbilityKind.AUTO)),
    enter(to_hand(target(YOU.trash.signi.with_guard(False), up_to=2)), cost=exceed(4)),
    action(trash(choose(YOU.signi)),
           when(recollect(4),
                either(trash(OPPONENT.hand), trash(OPPONENT.ener), trash(OPPONENT.signi),
                       by=OPPONENT)),
           per_game=True))
define_card("WX24-P4-024",  # Iona, Fourth/Maiden
    const(borrow_names(previous := YOU.lrig_trash.of_lrig_type("Iona").level(3)),
          borrow_abilities(previous, AbilityKind.AUTO)),
    enter(to_hand(target(YOU.trash)), cost=exceed(4)),
    action(FREE,
           when(recollect(4), declare_lanes(OPPONENT),
                this_turn(const(power(in_declared_lanes(), -3000))),
                during(Duration.NEXT_TURN, cannot(places_signi_in_declared_lanes(OPPONENT)))),
           per_game=True))
define_card("WX24-P4-025",  # Alfou, Bride of Black Affection
    const(borrow_names(previous := YOU.lrig_trash.of_lrig_type("Alfou").level(3)),
          borrow_abilities(previous, AbilityKind.AUTO)),
    enter(mill_either_deck(6), cost=exceed(4)),
    action(FREE,
           when(recollect(4), to_deck(YOU.trash.with_life_burst(False)), note(count(THIS_WAY)),
                shuffle(), power(OPPONENT.signi, -1000 * NOTED)),
           per_game=True))
define_card("WX24-P4-026",  # Cross Sword
    look_at(seen := top(YOU.deck, 5)),
    take(choose(among(seen).signi, up_to=2)),
    when(there_is(THIS_WAY.of(WHITE)) & there_is(THIS_WAY.of(RED, BLUE, GREEN, BLACK))
         & (count(THIS_WAY.of(WHITE, RED, BLUE, GREEN, BLACK)) >= 2),
         through_opponents_turn(grant(YOUR_LRIG, guard_by_paying(discard(1))))),
    to_bottom(seen))
define_card("WX24-P4-027",  # Crystal Shield
    one_of(grant(target(OPPONENT.lrigs_or_signi), CANNOT_ATTACK),
           trash(target(OPPONENT.signi.of(RED, BLACK)))))
define_card("WX24-P4-028",  # Strong Fire Wand
    trash(chosen := choose(YOU.hand, 2)),
    draw(4),
    when(there_is((discarded := among(chosen).now_in(Zone.TRASH)).of(RED))
         & there_is(discarded.of(WHITE, BLUE, GREEN, BLACK))
         & (count(discarded.of(WHITE, RED, BLUE, GREEN, BLACK)) >= 2),
         vanish(target(OPPONENT.signi.power(at_most=10000)))))
define_card("WX24-P4-029",  # Fiery Arrows as Bright as Light
    one_of(grant(target(OPPONENT.signi), auto(attacks(), unless(YOU, 4 * ANY, vanish(THIS)))),
           vanish(target(OPPONENT.signi.of(WHITE, BLUE)))))
define_card("WX24-P4-030",  # Glare At
    draw(4),
    discard(2),
    when(there_is(THIS_WAY.of(BLUE)) & there_is(THIS_WAY.of(WHITE, RED, GREEN, BLACK))
         & (count(THIS_WAY.of(WHITE, RED, BLUE, GREEN, BLACK)) >= 2),
         discard_at_random()))
define_card("WX24-P4-031",  # Cross Water
    one_of(down(target(OPPONENT.lrigs_or_signi)), to_bottom(target(OPPONENT.signi.of(RED, GREEN)))))
define_card("WX24-P4-032",  # Invitation to Beauty's Exhibition
    to_ener(target(YOU.trash.with_guard(False), up_to=2)),
    when(there_is(THIS_WAY.of(GREEN)) & there_is(THIS_WAY.of(WHITE, RED, BLUE, BLACK))
         & (count(THIS_WAY.of(WHITE, RED, BLUE, GREEN, BLACK)) >= 2),
         draw(2)))
define_card("WX24-P4-033",  # Scattered Blossoms, Fallen Leaves
    one_of(this_turn(auto(attacks(THAT), negate_attack(), once=True), about=target(OPPONENT.signi)),
           to_ener(target(OPPONENT.signi.of(BLUE, BLACK)))))
define_card("WX24-P4-034",  # Curse String
    mill(5),
    then(to_hand(target(THIS_WAY.signi.now_in(Zone.TRASH), up_to=2))),
    when(there_is(THIS_WAY.of(BLACK)) & there_is(THIS_WAY.of(WHITE, RED, BLUE, GREEN))
         & (count(THIS_WAY.of(WHITE, RED, BLUE, GREEN, BLACK)) >= 2),
         mill(8, OPPONENT)))
define_card("WX24-P4-035",  # Anti Sphere
    one_of(grant(target(OPPONENT.signi), auto(attacks(), power(THIS, -20000))),
           power(target(OPPONENT.signi.of(WHITE, GREEN)), -20000)))
define_card("WX24-P4-036",  # Grow Enhance
    gain(Counter.LIMIT_UPPERS),
    during(Duration.THIS_GAME, auto(grows(YOU.lrig), draw(1))))
define_card("WX24-P4-037",  # Snow Charging
    look_at(seen := top(YOU.deck, 10)),
    chosen := choose(among(seen), up_to=2),
    to_hand(any_number(among(chosen))),
    to_ener(chosen),
    shuffle())
define_card("WX24-P4-038",  # Aspiring Challenge
    grant(YOU.lrigs,
          action(down(THIS), put_on_field(target(YOU.trash.signi.sharing(Likeness.COLOR, THIS))),
                 per_turn=1),
          action(down(THIS), vanish(target(OPPONENT.signi.level(level_of(THIS)))), per_turn=1)))
define_card("WX24-P4-039",  # Remember Prison
    enter(declare_number(), this_turn(cannot(attacks(OPPONENT.signi.level(NOTED))))))
define_card("WX24-P4-040",  # Milulun☆Steal
    enter(draw(2)),
    enter(look_at(OPPONENT.hand), trash(chosen := choose(OPPONENT.hand)),
          use_free(choose(among(chosen).now_in(Zone.TRASH).spells.costing(at_most=1), up_to=1))))
define_card("WX24-P4-041",  # Alfou Rose Doll
    enter(put_on_field(target(YOU.trash.signi), enter=False)),
    enter(mill(4), mill(4, OPPONENT), cost=ANY))
define_card("WX24-P4-042",  # Hanare//Poison Slash
    enter(this_turn(const(rule(OPPONENT, Rule.VANISHED_SIGNI_ARE_TRASHED)))),
    enter(power(OPPONENT.signi, -5000)))
define_card("WX24-P4-043",  # Magellan, Natural Star Princess
    auto(leaves(YOU.signi), reveal(seen := top(YOU.deck)),
         either(when(there_is(among(seen).level(1)),
                     may(put_on_field(seen, enter=False, down=True))),
                draw(1)),
         when=OPPONENTS_TURN, per_turn=1),
    enter(dig(3, YOU.deck, found=to_hand, rest=arrange), cost=W),
    burst=trash(target(OPPONENT.signi.that_are(UP))))
define_card("WX24-P4-044",  # Ushi Oni, Phantom Apparition Princess
    const(grant(THIS, shadow_against(ANY_CARD.sharing(Likeness.COLOR, YOU.lrig_trash.arts))),
          when=OPPONENTS_TURN),
    const(power(YOU.signi, 1000 * count(YOU.lrig_trash.arts)), when=OPPONENTS_TURN),
    auto(YOUR_TURN_ENDS, may_pay(2 * ANY, to_hand(target(YOU.trash.signi.with_guard())))))
define_card("WX24-P4-045",  # Card Magic, Great Trap
    auto(attacks(),
         may_pay(R + ANY, to_life(target(OPPONENT.signi)),
                 when(there_is(THIS_WAY.now_in(Zone.LIFE)), grant(THIS, DOUBLE_CRUSH)))),
    burst=one_of(vanish(target(OPPONENT.signi.that_are(UP))), draw(1)))
define_card("WX24-P4-046",  # Code Accel Haul Truck
    auto(YOUR_ATTACK_PHASE_STARTS, put_under(THIS, choose(YOU.hand.or_in(Zone.ENER), up_to=3))),
    auto(attacks(),
         may(if_you_do(trash(choose(under(THIS).signi, 3).together(Group.DIFFERENT_LEVELS)),
                       grant(THIS, ASSASSIN)))),
    enter(when(recollect(4), put_under(THIS, target(YOU.trash.signi)))))
define_card("WX24-P4-047",  # Megamouth Shark, Water Phantom Princess
    auto(attacks(), one_of(when(count(YOU.hand) <= 4, draw(2)),
        when(count(YOU.hand) >= 5,
        may_pay(trash(choose(YOU.hand.of(BLUE), 2)), power(target(OPPONENT.signi), -12000))))),
    burst=one_of(down(target(OPPONENT.signi, up_to=2)), draw(1)))
define_card("WX24-P4-048",  # The Scream, Verdant Beauty Princess
    const(power(YOU.signi.other, +2000)),
    auto(attacks(),
         may(if_you_do(to_bottom(returned := target(YOU.trash.signi)),
                       may_pay(G + ANY,
                               to_ener(target(OPPONENT.signi.power(
                                   at_least=(returned_power := power_of(returned)),
                                   at_most=returned_power))))))),
    burst=one_of(vanish(target(OPPONENT.signi.that_are(UP))), ener_charge(1)))
define_card("WX24-P4-049",  # Ravana, Wicked Devil Princess
    auto(A_PLAYER_REFRESHES, ener_charge(1), per_turn=1),
    auto(attacks(), may(mill(3), mill(level_of(THIS_WAY.signi), OPPONENT))),
    burst=one_of(power(target(OPPONENT.signi.that_are(UP)), -15000), draw(1)))
define_card("WX24-P4-050",  # Howitzer, Roaring Gun
    auto(YOUR_ATTACK_PHASE_STARTS,
         may_pay(discard(1), vanish(target(OPPONENT.signi.power(at_most=8000))))),
    action(down(THIS), this_turn(redirect(caused_by(is_vanished(OPPONENT.signi), THIS), Zone.TRASH,
                                          once=True))))
define_card("WX24-P4-051",  # Code Ancients Naglfar
    const(power(YOU.signi, +2000), when=OPPONENTS_TURN),
    auto(leaves(), chosen := target(YOU.trash.signi),
         may(if_you_do(trash(choose(YOU.ener.level(level_of(chosen)))), to_hand(chosen))),
         when=NOT_YOUR_MAIN_PHASE))
define_card("WX24-P4-052",  # Lanthanium, Natural Source
    auto(is_vanished(), discard_at_random()),
    auto(attack_ends(), may_pay(vanish(THIS), vanish(target(OPPONENT.signi.power(at_most=8000))))))
define_card("WX24-P4-053",  # Ramanujan, Azure Verdant Wisdom Princess
    auto(YOUR_ATTACK_PHASE_STARTS,
         one_of(when(count(YOU.hand) <= count(YOU.ener) - 1, draw(1)),
                when(count(YOU.ener) <= count(YOU.hand) - 1, ener_charge(1)),
                when(count(YOU.hand).equals(count(YOU.ener)), draw(1), ener_charge(1)))))
define_card("WX24-P4-054",  # Drei-Chironex
    auto(YOUR_ATTACK_PHASE_STARTS,
         foe := target(OPPONENT.signi.where(lambda card: power_of(card) > printed_power_of(card))),
         may_pay(ANY, power(foe, -2 * (power_of(foe) - printed_power_of(foe))))),
    enter(power(target(ALL_SIGNI), +5000)))
define_card("WX24-P4-055",  # Kitchen Knife, Small Equipment
    auto(is_vanished(ALL_SIGNI, Vanishing.IN_BATTLE, by=YOU.signi.other.of(WHITE)), draw(1),
         per_turn=1),
    burst=dig(3, YOU.deck.signi, found=to_hand_or_field))
define_card("WX24-P4-056",  # Seraphiel, Holy Angel
    auto(YOUR_TURN_ENDS, through_opponents_turn(power(target(YOU.signi.other.of(WHITE)), +4000))))
define_card("WX24-P4-057",  # Sombrero, Natural Star
    enter(dig(3, YOU.deck.signi, rest=arrange), cost=ANY))
define_card("WX24-P4-058",  # Jiganemaru, Medium Equipment
    Keyword.SHOOT,
    auto(is_vanished(ALL_SIGNI, Vanishing.IN_BATTLE, by=YOU.signi),
         through_opponents_turn(power(THIS, +5000)), per_turn=1))
define_card("WX24-P4-059",  # Kanekuma-Douji, Holy Devil
    auto(step_starts(YOU, Step.MAIN),
         may_pay([trash(THIS), ANY], to_hand(target(YOU.trash.signi.with_guard())))),
    action(down(THIS), through_opponents_turn(power(THIS, +4000))),
    burst=grant(target(OPPONENT.lrigs), CANNOT_ATTACK))
define_card("WX24-P4-060",  # Fuchsia, Natural Star
    auto(YOUR_TURN_ENDS, reveal(seen := top(YOU.deck)),
         when(there_is(among(seen).level(1)), through_opponents_turn(power(THIS, +7000)))),
    burst=[grant(target(OPPONENT.signi), CANNOT_ATTACK), draw(1)])
define_card("WX24-P4-061",  # Get Almandel
    when(there_is(YOU.lrigs.level(at_least=4)), dig(5, YOU.deck.signi, up_to=2),
         otherwise=dig(5, YOU.deck.signi.level(at_most=2), up_to=2)),
    burst=to_hand(target(OPPONENT.signi.that_are(UP))))
define_card("WX24-P4-062",  # Cinnabar, Natural Stone
    enter(ener_charge(1), cost=trash(choose(YOU.hand.of(RED)))),
    burst=unless(OPPONENT, 3 * ANY, vanish(target(OPPONENT.signi.power(at_most=10000)))))
define_card("WX24-P4-063",  # Pteranodon, Phantom Dragon
    auto(attacks(), trash(target(OPPONENT.ener.sharing(Likeness.NO_COLOR, OPPONENTS_LRIG)))))
define_card("WX24-P4-064",  # Handkerchief Magic, Small Trap
    auto(attacks(), look_at(seen := top(YOU.deck)), may(set_magic_box(seen))))
define_card("WX24-P4-065",  # Obsidian, Natural Stone
    auto(attacks(),
         when(your(Counter.DISCARDS_THIS_TURN) >= 2,
              vanish(target(OPPONENT.signi.power(at_most=3000))))))
define_card("WX24-P4-066",  # Allosaurus, Phantom Dragon
    auto(YOUR_ATTACK_PHASE_STARTS,
         when(count(OPPONENT.ener) >= 2, may_pay(ANY, trash(choose(OPPONENT.ener, by=OPPONENT))))),
    burst=may_pay(ANY, vanish(target(OPPONENT.signi.power(at_most=12000)))))
define_card("WX24-P4-067",  # Henmen, Medium Trap
    auto(attacks(),
        trash(box := choose(in_lane_of(THIS, YOUR_MAGIC_BOXES), up_to=1)),
        when(there_is(among(box).now_in(Zone.TRASH).with_life_burst()),
            vanish(target(OPPONENT.signi.power(at_most=5000)))),
        when(there_is(among(box).now_in(Zone.TRASH).with_life_burst(False)),
            negate_attack(),
            trash(target(OPPONENT.ener.sharing(Likeness.NO_COLOR, OPPONENTS_LRIG), up_to=3)))),
    burst=vanish(target(OPPONENT.signi.power(at_most=8000))))
define_card("WX24-P4-068",  # Selection of Prolonged Life
    depending(there_is(YOU.lrigs.level(at_least=4)),
              vanish(target(OPPONENT.signi.power(at_most=10000))),
              otherwise=vanish(target(OPPONENT.signi.power(at_most=8000)))),
    burst=vanish(target(OPPONENT.signi.that_are(UP))))
define_card("WX24-P4-069",  # Code Art W Ater Server
    enter(look_at(seen := top(YOU.deck, 5)), take(chosen := choose(among(seen).spells, up_to=1)),
          to_bottom(seen), when(there_is(among(chosen).now_in(Zone.HAND)), discard(1))),
    burst=[draw(3), discard(1)])
define_card("WX24-P4-070",  # Vinyl Pool, First Play
    auto(leaves(),
         put_on_field(choose(YOU.hand.of(SigniClass.PLAYGROUND).level(1), up_to=1), enter=False,
                      down=True),
         when=YOUR_TURN & AN_ATTACK_PHASE))
define_card("WX24-P4-071",  # Skipjack Tuna, Water Phantom
    enter(power(target(OPPONENT.signi), -3000), cost=trash(choose(YOU.hand.of(BLUE)))))
define_card("WX24-P4-072",  # Code Art W Ater Cutter
    action(trash(paid := choose(YOU.hand, up_to=3)),
           use_free(choose(YOU.hand.spells.where(lambda card: cost_of(card) <= count(paid)))),
           per_turn=1))
define_card("WX24-P4-073",  # Bubble Ball, Second Play
    auto(YOUR_TURN_ENDS,
         when(happened_this_turn(caused_by(enters(THIS), YOU)), to_bottom(target(OPPONENT.signi)))),
    burst=down(target(OPPONENT.lrigs)))
define_card("WX24-P4-074",  # Sacabambaspis, Water Phantom
    const(power(THIS, +4000), when=count(YOU.hand) >= 4),
    burst=dig(3, YOU.deck.signi, found=to_hand_or_field))
define_card("WX24-P4-075",  # Rainy Day
    draw(1),
    when(there_is(YOU.lrigs.level(at_least=4)), discard_at_random(),
         otherwise=discard(1, OPPONENT)),
    burst=this_turn(auto(attacks(THAT), unless(OPPONENT, discard(3, OPPONENT), negate_attack())),
                    about=target(OPPONENT.lrigs_or_signi)))
define_card("WX24-P4-076",  # Masked Palm Civet, Phantom Beast
    auto(YOUR_TURN_ENDS, when(power_of(THIS) >= 5000, ener_charge(1))),
    burst=[ener_charge(1), prevent_damage(by=OPPONENT.lrigs)])
define_card("WX24-P4-077",  # Narcissus, Natural Plant
    const(power(THIS, +5000), when=there_is(YOU.ener.of(PLANT))))
define_card("WX24-P4-078",  # Fresco, Verdant Beauty
    const(power(THIS, +2000), when=OPPONENTS_TURN),
    const(grant(THIS, shadow_against(ANY_CARD.power(at_most=5000))), when=OPPONENTS_TURN))
define_card("WX24-P4-079",  # Moose, Phantom Beast
    auto(YOUR_ATTACK_PHASE_STARTS, power(target(YOU.signi.of(EARTH_BEAST)), +5000)),
    enter(grant(THIS, lancer_against(OPPONENT.signi.power(at_most=10000))), cost=2 * G))
define_card("WX24-P4-080",  # Cineraria, Natural Plant
    enter(when(count(YOU.ener.of(PLANT)) >= 3, put_on_field(target(YOU.ener.of(PLANT), up_to=1)))),
    burst=[ener_charge(1), prevent_damage(by=ANY_CARD.signi)])
define_card("WX24-P4-081",  # Pendulum Art, Verdant Beauty
    auto(TURN_ENDS, ener_charge(1), when=OPPONENTS_TURN),
    action(down(THIS), through_opponents_turn(power(target(YOU.signi), +3000))),
    burst=may_pay(ANY, vanish(target(OPPONENT.signi.power(at_least=7000)))))
define_card("WX24-P4-082",  # Verdure
    ener_charge(2),
    when(there_is(YOU.lrigs.level(at_least=4)),
         put_on_field(target(YOU.ener.signi.of(GREEN), up_to=1))),
    burst=[ener_charge(1), then(to_hand_or_field(target(YOU.ener.signi, up_to=1)))])
define_card("WX24-P4-083",  # Marchosias, Wicked Devil
    auto(attacks(), may_pay(trash(choose(YOU.signi)), power(target(OPPONENT.signi), -3000))),
    burst=to_hand(target(YOU.trash.signi)))
define_card("WX24-P4-084",  # Code Maze Night Tunnel
    enter(rearrange(OPPONENT)),
    action(mill(3), through_opponents_turn(power(THIS, +4000)), per_turn=1))
define_card("WX24-P4-085",  # Andrealphus, Wicked Devil
    auto(attacks(), may(mill(1), mill(level_of(THIS_WAY.signi), OPPONENT))))
define_card("WX24-P4-086",  # Vapula, Wicked Devil
    action([ANY, trash(choose(YOU.signi.other.of(DEVIL)))],
           put_on_field(target(YOU.trash.signi.of(BLACK))), per_turn=1))
define_card("WX24-P4-087",  # Code Maze Cachtice
    auto(enters(facing(THIS)) | changes_lane(facing(THIS)),
         this_turn(redirect(is_vanished(THAT), Zone.TRASH), about=THAT), per_turn=1),
    burst=may_pay(ANY, power(target(OPPONENT.signi), -12000)))
define_card("WX24-P4-088",  # Bandersnatch, Wicked Devil
    auto(arrives(ANY_CARD.now_in(Zone.TRASH), Zone.DECK, by=YOU),
         through_opponents_turn(power(THIS, +4000)), when=YOUR_TURN, per_turn=1),
    burst=to_hand_or_field(target(YOU.trash.of(DEVIL))))
define_card("WX24-P4-089",  # Dark Penetrate
    power(target(OPPONENT.signi), -7000),
    depending(there_is(YOU.lrigs.level(at_least=4)), power(target(OPPONENT.signi), -2000)),
    burst=power(target(OPPONENT.signi.that_are(UP)), -15000))
define_card("WX24-P4-101",  # Mikomiko☆Tehee
    enter(unless(OPPONENT, discard(1, OPPONENT), draw(2))),
    enter(down(target(OPPONENT.signi))))
define_card("WX24-P4-102",  # Green Beryl, Natural Stone
    auto(is_targeted(THIS), ener_charge(1), when=OPPONENTS_TURN, per_turn=1))
define_card("WX24-P4-103",  # Zwei-Berod
    enter(power(target(OPPONENT.signi), -1000 * level_of(THIS_WAY)),
          cost=down(any_number(YOU.lrigs.that_are(UP)))))
define_card("WX24-P4-104",  # Kamiyoyo, Second Play
    auto(is_crushed(OPPONENT, by=THIS), foe := target(OPPONENT.signi.power(at_most=7000)),
         may(if_you_do(vanish(THIS), vanish(foe)))))
define_card("WX24-P4-105",  # Closterium, Natural Bacteria
    auto(attacks(), reveal(revealed := at_random(OPPONENT.hand)),
         when(there_is(YOU.lrigs.sharing(Likeness.COLOR, revealed)), trash(revealed))))
