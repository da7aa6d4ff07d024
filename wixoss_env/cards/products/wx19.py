"""Cards of WX19."""

from .. import (
    ALL_SIGNI, ANY, ANY_CARD, AN_ATTACK_PHASE, ARM, ATTACK_PHASE, ATTACK_PHASE_STARTS, BACTERIA,
    BLACK, BLUE, CANNOT_ATTACK, DOUBLE_CRUSH, EARTH_BEAST, FREE, LANCER, MAIN_PHASE, MULTI_ENER,
    NOTED, OPPONENT, OPPONENTS_LRIG, OPPONENTS_TURN, PAID_EXTRA, SKY_BEAST, THAT, THIS, THIS_WAY,
    TIMES_PAID, WATER_BEAST, WEAPON, WHITE, YOU, YOUR_LRIG, YOUR_TRAPS, YOUR_TURN, YOUR_TURN_ENDS,
    G, K, R, W, Cause, Counter, Duration, Group, Icon, Keyword, Likeness, Marker, SigniClass,
    Status, Zone, accessories_of, action, activate_trap, activate_trap_of, also_levels, among,
    arrange, at_random, attacks, auto, base_level, become, bet, both, by_damage, by_lancer, cannot,
    caused_by, chain, change_hand_limit, charms_of, choose, coins, const, count, crush,
    declare_name, declare_number, discard, down, draw, during, either, ener_charge, enter, enters,
    everywhere, exceed, exclude, facing, found, gain, grant, guard_cost, guards, if_you_do,
    in_lane_of, in_zone, is_affected, is_crushed, is_upped, is_vanished, last_level_of, lasting,
    leaves, level_of, look_at, lose_abilities, lose_keywords, lower_cost, mark_lane, marked_lanes,
    marker_is_placed, may, may_pay, not_caused_by, note, one_of, one_or_more_of, power, power_of,
    put_on_field, redirect, remove_marker, repeat, restrict_cost, reveal, search, set_trap, shuffle,
    some_of, swap, takes_damage, target, then, there_is, there_is_no, this_turn, to_bottom,
    to_check_zone, to_deck, to_ener, to_hand, to_hand_or_field, to_life, to_lrig_deck, to_top, top,
    trash, under, up, use_free, vanish, when, wisdom,
)
from ..definitions import define_card
from .wxdi_p07 import SERVANT_ZERO

define_card("WX19-001",  # Tamayorihime Five Remodeled, the Flame
    guard_cost(OPPONENT, trash(choose(YOU.hand.with_guard()))),
    action(exceed(1), put_on_field(found(YOU.deck.of(ARM, WEAPON))), shuffle(), per_turn=2),
    action(coins(2), if_you_do(trash(choose(YOU.hand.named("アーク・オーラ"))),
            down(OPPONENT.lrig_or_signi), trash(YOU.ener)), timing=ATTACK_PHASE))
define_card("WX19-002",  # Carnival -MAIS-
    const(lose_keywords(OPPONENT.ener, MULTI_ENER)),
    auto(ATTACK_PHASE_STARTS, become(target(OPPONENT.signi), SERVANT_ZERO)),
    enter(gain(Counter.COINS, 5)),
    action(coins(3), use_free(target(YOU.lrig_trash.arts.costing(at_most=5))), timing=ATTACK_PHASE))
define_card("WX19-003",  # Eldora×Mark V MASTER
    const(change_hand_limit(YOU, +2)),
    auto(leaves(YOU.signi.of(WATER_BEAST)),
         put_on_field(choose(YOU.hand.of(WATER_BEAST).level(at_most=last_level_of(THAT) - 1),
                             up_to=1)),
         when=OPPONENTS_TURN, per_turn=1),
    enter(draw(2 * count(YOU.signi.of(WATER_BEAST)))),
    action(exceed(1), put_on_field(found(YOU.deck.of(WATER_BEAST))), shuffle(),
           timing=ATTACK_PHASE, per_turn=2))
define_card("WX19-004",  # Avalon Throw
    some_of(trash(target(OPPONENT.signi)),
            put_on_field(target(YOU.trash.signi.sharing(Likeness.COLOR, YOUR_LRIG))),
            to_lrig_deck(target(YOU.lrig_trash.arts.costing(at_least=2))),
            up_to=2),
    chain(2 * W + 2 * K),
    price=const(restrict_cost(THIS, WHITE, BLACK)))
define_card("WX19-005",  # Exalted Golden Age
    some_of(vanish(target(OPPONENT.signi.power(at_most=12000))),
        [cards := target(OPPONENT.ener, 2, by=OPPONENT),
            when(count(OPPONENT.ener) >= 4, trash(cards))], [draw(3), trash(at_random(YOU.hand))],
        crush(1), up_to=TIMES_PAID + 2),
    cost=bet(2))
define_card("WX19-006",  # Doubt Khrysos
    one_or_more_of(
        trash(target(OPPONENT.signi.level(at_least=4))),
        to_life(choose(YOU.trash, by=OPPONENT)),
        [exclude(OPPONENT.trash.spells), when(count(THIS_WAY) >= 2, draw(2))],
        up_to=2, when=PAID_EXTRA),
    cost=bet(2))
define_card("WX19-007",  # Tamayorihime, Golden Miko
    enter(to_hand(target(ALL_SIGNI))),
    enter(when(level_of(OPPONENTS_LRIG) >= 4,
            use_free(choose(YOU.lrig_deck.lrigs.named("炎・タマヨリヒメ・伍",
                    "炎・タマヨリヒメ・伍改")))), cost=W),
    action(exceed(2), grant(target(OPPONENT.signi), CANNOT_ATTACK), timing=ATTACK_PHASE))
define_card("WX19-008",  # Tamayorihime, Golden Crimson Miko
    enter(gain(Counter.COINS, 2)))
define_card("WX19-009",  # Yuki, Platinum Miko
    enter(gain(Counter.COINS, 2)))
define_card("WX19-010",  # Remember Dusk, Star-Reading Miko
    enter(gain(Counter.COINS, 2)))
define_card("WX19-011",  # Tawil=Tre, the Radiant
    enter(gain(Counter.COINS, 2)))
define_card("WX19-012",  # Tamayorihime, Gold-Shining Miko
    enter(gain(Counter.COINS)))
define_card("WX19-013",  # Tamayorihime, Small Gold Miko
    enter(gain(Counter.COINS), discard(1)))
define_card("WX19-014",  # Get Up
    grant(YOUR_LRIG, auto(attacks(), up(THIS), per_turn=1)),
    encore=coins(1))
define_card("WX19-015",  # Yuzuki Three, Golden Fire
    enter(gain(Counter.COINS, 3), cost=R))
define_card("WX19-016",  # Milulun Deci
    enter(gain(Counter.COINS, 3)))
define_card("WX19-017",  # Exclamation
    put_on_field(choose(YOU.hand.of(WATER_BEAST))),
    encore=coins(2))
define_card("WX19-018",  # Anne=Third, Ode to Cherry Blossoms
    enter(gain(Counter.COINS, 3)))
define_card("WX19-019",  # Aiyai★Coin
    enter(gain(Counter.COINS, 2)))
define_card("WX19-020",  # Hanare, Dark One of Metal Machines
    enter(gain(Counter.COINS, 3)))
define_card("WX19-021",  # Aias, Ultimate Shield
    const(grant(YOU.signi.of(ARM), Keyword.UNAFFECTED_BY_OPPONENTS_LRIGS),
        when=there_is(YOU.signi.of(WEAPON))),
    const(power(YOU.signi.of(ARM), +3000), when=there_is(YOU.signi.of(WEAPON)) & OPPONENTS_TURN),
    auto(attacks(YOU.lrig), up(THAT), per_turn=1),
    enter(put_on_field(found(YOU.deck.of(WEAPON))), shuffle(), cost=ANY),
    burst=down(target(OPPONENT.lrig_or_signi)))
define_card("WX19-022",  # Code Labyrinth Neuwan
    enter(to_bottom(target(blank := OPPONENT.signi.that_are(Status.WITHOUT_ABILITIES))), cost=W),
    action(down(THIS), down(target(OPPONENT.signi)), timing=ATTACK_PHASE),
    in_zone(Zone.HAND,
            action([2 * W + ANY, trash(THIS.now_in(Zone.HAND))], to_hand(target(blank)),
                   timing=ATTACK_PHASE, when=there_is(YOU.lrig.of_lrig_type("Iona")))),
    burst=[draw(1), lose_abilities(OPPONENT.lrig_or_signi, regain=False)])
define_card("WX19-023",  # Surface-to-Air, Ballista
    const(grant(YOU.signi.of(WEAPON), Keyword.UNAFFECTED_BY_OPPONENTS_SIGNI),
        when=there_is(YOU.signi.of(ARM))),
    const(power(YOU.signi.of(WEAPON), +3000), when=there_is(YOU.signi.of(ARM)) & YOUR_TURN),
    auto(attacks(YOU.lrig), lasting(Duration.THIS_ATTACK, grant(THAT, DOUBLE_CRUSH)), per_turn=1),
    enter(vanish(target(OPPONENT.signi.power(at_most=12000))), cost=ANY),
    burst=trash(target(OPPONENT.signi, by=OPPONENT)))
define_card("WX19-024",  # ≡Ra≡, Natural Star Space Princess
    everywhere(const(also_levels(THIS.now_in(Zone.DECK).or_in(Zone.HAND).or_in(Zone.TRASH),
                                 4))),
    auto(attacks(), reveal(seen := top(YOU.deck)),
         when(there_is(among(seen).level(4)), vanish(target(OPPONENT.signi)))),
    action(FREE, trash(target(OPPONENT.signi.with_name_part("Servant", ja="サーバント"))),
           timing=(MAIN_PHASE, ATTACK_PHASE)),
    burst=vanish(target(OPPONENT.signi)))
define_card("WX19-025",  # Dokkiri, Large Trap
    auto(attacks(), look_at(seen := top(YOU.deck, 3)),
        to_check_zone(card := choose(among(seen).with_icon(Icon.TRAP), up_to=1)), to_bottom(seen),
        activate_trap_of(card)),
    trap=to_ener(top(YOU.deck, 2)),
    burst=one_of(draw(1), ener_charge(1)))
define_card("WX19-026",  # Colored Carp, Water Phantom Princess
    auto(attacks(), declare_name(), reveal(seen := top(OPPONENT.deck)),
        when(there_is(among(seen).sharing(Likeness.NOTED_NAME)), trash(seen), up(THIS)),
        per_turn=1),
    auto(caused_by(leaves(YOU.signi.of(WATER_BEAST)), OPPONENT), may(draw(1))),
    burst=one_of(draw(1), to_top(target(OPPONENT.signi.level(at_most=3)))))
define_card("WX19-028",  # Peafowl, Phantom Beast Deity
    auto(by_lancer(is_crushed(OPPONENT, by=YOU.signi)), draw(1)),
    auto(YOUR_TURN_ENDS, when(there_is_no(OPPONENT.life), to_ener(top(YOU.deck, 2)))),
    enter(put_on_field(choose(YOU.lrig_deck.resonas.of(SKY_BEAST, EARTH_BEAST)))),
    burst=vanish(target(OPPONENT.signi.power(at_least=8000))))
define_card("WX19-029",  # †Super Experience†, Death Play Princess
    auto(is_vanished() | caused_by(leaves(THIS, Zone.TRASH), ANY_CARD),
        chosen := target(ALL_SIGNI), either(up(chosen), down(chosen)), when=AN_ATTACK_PHASE),
    action([2 * K, trash(choose(YOU.hand.of(SigniClass.PLAYGROUND), 2))],
        put_on_field(THIS.now_in(Zone.TRASH), down=True), timing=ATTACK_PHASE, from_trash=True),
    burst=to_hand_or_field(target(YOU.trash.of(SigniClass.PLAYGROUND))))
define_card("WX19-030",  # Norous, Natural Bacteria
    cannot(enters(THIS), when=marked_lanes(OPPONENT, Marker.VIRUS) <= 2),
    enter(to_ener(top(YOU.deck)), draw(1), then(vanish(target(OPPONENT.signi.power(at_most=8000)))),
          cost=remove_marker(OPPONENT, Marker.VIRUS)),
    burst=one_of(draw(1), mark_lane(OPPONENT, Marker.VIRUS)))
define_card("WX19-031",  # Achilles, Greatshield
    auto(attacks(YOU.lrig), may_pay(trash(THIS), up(THAT))))
define_card("WX19-032",  # Ohan, Small Shield
    enter(when(there_is(YOU.signi.of(WEAPON)), draw(1))),
    burst=draw(1))
define_card("WX19-033",  # Code Maze Hohenschw
    action(down(THIS), search(YOU.deck.signi.with_cross())))
define_card("WX19-034",  # Gatling, Roaring Gun
    auto(attacks(YOU.lrig), may_pay(trash(THIS), during(
        Duration.THIS_ATTACK,
            redirect(leaves(ANY_CARD.now_in(Zone.CHECK), Zone.ENER), Zone.TRASH)))))
define_card("WX19-035",  # Quilizer, Small Gun
    enter(foe := target(OPPONENT.signi.power(at_most=2000)),
        when(there_is(YOU.signi.of(ARM)), vanish(foe))),
    burst=draw(1))
define_card("WX19-036",  # ≡Horus≡, Natural Star
    action([2 * R, exclude(THIS.now_in(Zone.TRASH))], reveal(seen := top(YOU.deck)),
        put_on_field(among(seen).level(4)), timing=ATTACK_PHASE,
        when=there_is(YOU.lrig.of_lrig_type("Carnival")), from_trash=True),
    burst=one_of(draw(1), ener_charge(1)))
define_card("WX19-037",  # Beartrap, Medium Trap
    enter(to_hand(target(YOUR_TRAPS, up_to=3))))
define_card("WX19-038",  # Piranha, Water Phantom
    enter(look_at(top(OPPONENT.deck)), draw(1), cost=discard(1)),
    burst=draw(1))
define_card("WX19-039",  # WILY
    look_at(seen := top(YOU.deck, 3)),
    set_trap(choose(among(seen))),
    to_hand(choose(among(seen))),
    trap=[look_at(OPPONENT.hand), trash(choose(OPPONENT.hand))],
    burst=draw(1))
define_card("WX19-040",  # CAPTURE
    to_deck(target(YOU.trash.of(WATER_BEAST), 5)),
    note(count(THIS_WAY)),
    shuffle(),
    when(NOTED >= 5, draw(2)))
define_card("WX19-041",  # #Encounter#, Distance of Time Wisdom
    action(2 * G, put_on_field(THIS.now_in(Zone.TRASH)),
        timing=ATTACK_PHASE, from_trash=True,
        when=wisdom(4) | wisdom(7)),
    in_zone(Zone.TRASH, const(lower_cost(THIS.now_in(Zone.TRASH), G), when=wisdom(7))))
define_card("WX19-042",  # Mallard, Phantom Beast
    enter(grant(target(YOU.signi.of(SKY_BEAST,
                    EARTH_BEAST).level(at_most=level_of(OPPONENTS_LRIG) - 1)), LANCER)))
define_card("WX19-043",  # †Chinchiro†, Imitating Play
    enter(trash(found(YOU.deck.of(SigniClass.PLAYGROUND))), shuffle()))
define_card("WX19-044",  # †Daishou†, Different Blood Play
    auto(caused_by(leaves(THIS, Zone.TRASH), YOU),
        may_pay(K, up(target(YOU.signi.of(SigniClass.PLAYGROUND).level(3))))))
define_card("WX19-045",  # Pollen, Natural Bacteria
    in_zone(Zone.HAND, action(trash(THIS.now_in(Zone.HAND)),
            when(marked_lanes(OPPONENT, Marker.VIRUS) <= 1,
                repeat(2 - marked_lanes(OPPONENT, Marker.VIRUS),
                    mark_lane(OPPONENT, Marker.VIRUS))), timing=ATTACK_PHASE,
            when=there_is(YOU.lrig.of_lrig_type("Nanashi")))))
define_card("WX19-046",  # Dueli, Ultimate Shield
    cannot(is_affected(THIS, by=OPPONENT.cards.lrigs_or_signi), when=OPPONENTS_TURN),
    cannot(by_damage(is_crushed(YOU), 0), when=OPPONENTS_TURN),
    cannot(caused_by(takes_damage(YOU), OPPONENT) | caused_by(leaves(YOU.life), OPPONENT)
           | caused_by(is_crushed(YOU), OPPONENT)))
define_card("WX19-047",  # Lantern, Greatshield
    cannot(caused_by(leaves(YOU.ener, Zone.TRASH), OPPONENT)),
    cannot(caused_by(leaves(YOU.hand, Zone.TRASH), OPPONENT)))
define_card("WX19-048",  # Tinbe, Medium Shield
    cannot(is_affected(YOU.signi.with_name_part("Shield", ja="盾"), by=OPPONENT.cards.signi),
           when=OPPONENTS_TURN),
    burst=ener_charge(1))
define_card("WX19-049",  # Hayato, Small Shield
    enter(reveal(seen := top(YOU.deck, 2)),
          to_hand(choose(among(seen).signi.with_name_part("Shield", ja="盾"))), arrange(seen)),
    burst=draw(1))
define_card("WX19-050",  # Code Maze Berg
    action(FREE, down(target(OPPONENT.signi.that_are(Status.WITHOUT_ABILITIES))),
        timing=ATTACK_PHASE, per_turn=1))
define_card("WX19-051",  # Code Maze Falken
    auto(enters(ALL_SIGNI), power(THIS, +2000), per_turn=2),
    action(FREE, lose_abilities(target(OPPONENT.signi), regain=False),
        timing=(MAIN_PHASE, ATTACK_PHASE), when=power_of(THIS) >= 10000, per_turn=1))
define_card("WX19-052",  # Code Maze Herrenchi
    auto(enters(ALL_SIGNI), power(THIS, +2000), per_turn=2),
    action(FREE, lose_abilities(target(OPPONENT.signi), regain=False),
        timing=(MAIN_PHASE, ATTACK_PHASE), when=power_of(THIS) >= 7000, per_turn=1))
define_card("WX19-053",  # Code Maze Linder
    auto(enters(ALL_SIGNI), power(THIS, +1000), per_turn=2),
    action(FREE, lose_abilities(target(OPPONENT.signi), regain=False),
        timing=(MAIN_PHASE, ATTACK_PHASE), when=power_of(THIS) >= 3000, per_turn=1))
define_card("WX19-054",  # Taser, Ballista
    auto(attacks(YOU.lrig), declare_number(),
        this_turn(cannot(guards(OPPONENT, ANY_CARD.level(NOTED)))), per_turn=1))
define_card("WX19-055",  # M60, Roaring Gun
    auto(is_vanished(OPPONENT.signi, by=THIS), vanish(target(OPPONENT.signi.power(at_most=7000))),
        per_turn=1),
    burst=one_of(draw(1), ener_charge(1)))
define_card("WX19-056",  # Type 14, Explosive Gun
    auto(is_vanished(OPPONENT.signi, by=THIS), vanish(target(OPPONENT.signi.power(at_most=3000))),
        per_turn=1),
    burst=ener_charge(1))
define_card("WX19-057",  # SPAS, Small Gun
    auto(is_vanished(OPPONENT.signi, by=THIS), vanish(target(OPPONENT.signi.power(at_most=1000))),
        per_turn=1),
    burst=draw(1))
define_card("WX19-058",  # Pitfall, Super Trap
    action(down(THIS), activate_trap(target(in_lane_of(THIS, YOUR_TRAPS)))))
define_card("WX19-059",  # Whoopee, Large Trap
    trap=draw(2),
    burst=[draw(1), set_trap(choose(YOU.hand, up_to=1))])
define_card("WX19-060",  # Dojou, Water Phantom
    action(down(THIS), to_top(target(OPPONENT.trash))))
define_card("WX19-061",  # Suzuki, Water Phantom
    enter(reveal(revealed := top(YOU.deck)),
        when(there_is(among(revealed).of(BLUE)), look_at(top(OPPONENT.deck))),
        when(there_is(among(revealed).signi.of(WATER_BEAST)), draw(1)),
        when(there_is(among(revealed).spells), may(swap(top(OPPONENT.deck), top(OPPONENT.life))))),
    burst=draw(1))
define_card("WX19-062",  # Goldfish, Water Phantom
    auto(attacks(), declare_name(), reveal(seen := top(OPPONENT.deck)),
         when(there_is(among(seen).sharing(Likeness.NOTED_NAME)),
              trash(seen), either(to_ener(top(YOU.deck)), draw(1)))),
    burst=ener_charge(1))
define_card("WX19-063",  # Medaka, Water Phantom
    enter(look_at(seen := top(OPPONENT.deck)), may(trash(seen))))
define_card("WX19-064",  # PULLING
    one_of(either(remove_marker(OPPONENT, Marker.VIRUS), remove_marker(YOU, Marker.VIRUS)),
        trash(target(ANY_CARD.now_in(Zone.TRAP))),
        [host := target(ALL_SIGNI),
            trash(charms_of(host) | accessories_of(host) | under(host)
                | under(host).now_in(Zone.SOUL))]),
    trap=[draw(1), then(activate_trap(target(YOUR_TRAPS)))],
    burst=to_hand(target(YOU.trash.with_icon(Icon.TRAP))))
define_card("WX19-065",  # #Age#, Passage of Time Wisdom
    action(exclude(THIS.now_in(Zone.TRASH)), ally := target(YOU.signi),
           either(base_level(ally, 1), base_level(ally, 2), base_level(ally, 3),
                  base_level(ally, 4)),
           when=there_is(YOU.lrig.of_lrig_type("Mama")), from_trash=True))
define_card("WX19-067",  # #Kabusoku#, Allocation of Forest Wisdom
    enter(base_level(target(ALL_SIGNI), 1)))
define_card("WX19-068",  # #Concentration#, Table Salt of Dissolving Wisdom
    enter(draw(1), when=wisdom(7)),
    enter(either(to_ener(top(YOU.deck)), draw(1)),
        when=wisdom(9)),
    burst=draw(1))
define_card("WX19-069",  # Robin, Phantom Beast
    action(down(THIS), reveal(seen := top(YOU.deck, 3)),
           to_hand(both(first := choose(among(seen).of(SKY_BEAST)),
                        choose(among(seen).of(EARTH_BEAST).but(first)))),
           trash(seen)))
define_card("WX19-070",  # Albat, Phantom Beast
    action(exclude(THIS.now_in(Zone.TRASH)),
        grant(target(YOU.signi.of(SKY_BEAST, EARTH_BEAST).level(at_least=4)), LANCER),
        from_trash=True))
define_card("WX19-071",  # Cuckoo, Phantom Beast
    auto(by_lancer(is_crushed(OPPONENT, by=YOU.signi)),
        search(YOU.deck.of(SKY_BEAST, EARTH_BEAST)), per_turn=1))
define_card("WX19-072",  # Pigeon, Phantom Beast
    auto(attacks(YOU.signi.of(EARTH_BEAST)), grant(THIS, LANCER)))
define_card("WX19-073",  # †Fan-Tan†, Death Play
    auto(caused_by(leaves(THIS, Zone.TRASH), YOU), vanish(target(OPPONENT.signi))))
define_card("WX19-074",  # †Tehonbiki†, Wretched Play
    enter(if_you_do(trash(choose(YOU.signi.other)), either(to_ener(top(YOU.deck)), draw(1)))))
define_card("WX19-075",  # †Pai Gow†, Imitating Play
    enter(if_you_do(trash(choose(YOU.signi.other)), to_ener(top(YOU.deck)))))
define_card("WX19-076",  # †Keno†, Different Blood Play
    enter(if_you_do(trash(choose(YOU.signi.other)), draw(1))))
define_card("WX19-077",  # PM, Natural Bacteria
    cannot(not_caused_by(is_upped(OPPONENT.signi.that_are(Status.INFECTED)), ANY_CARD,
                         Cause.COST, Cause.EFFECT, Cause.LIFE_BURST)))
define_card("WX19-078",  # Mumps, Natural Bacteria
    redirect(is_vanished(facing(THIS).that_are(Status.INFECTED)), Zone.TRASH))
define_card("WX19-079",  # Herpes, Natural Bacteria
    auto(marker_is_placed(OPPONENT, Marker.VIRUS), power(target(OPPONENT.signi), -2000)))
define_card("WX19-080",  # Hakusen, Natural Bacteria
    enter(if_you_do(to_deck(choose(YOU.trash.of(BACTERIA), 3).together(Group.DIFFERENT_LEVELS)),
            shuffle(), mark_lane(OPPONENT, Marker.VIRUS))))
