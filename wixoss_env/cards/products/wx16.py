"""Cards of WX16."""

from .. import (
    ALL_SIGNI, APPARITION, ASSASSIN, ATTACK_PHASE, BACTERIA, BLACK, CANNOT_ATTACK, COLORLESS,
    COOKING, DOUBLE_CRUSH, FREE, LANCER, NOTED, OPPONENT, OPPONENTS_ATTACK_PHASE_STARTS,
    OPPONENTS_LRIG, OPPONENTS_TURN, PAID_EXTRA, RED, THAT, THIS, THIS_WAY, TIMES_PAID, TRICK,
    TURN_ENDS, VALOR, YOU, YOUR_ATTACK_PHASE_STARTS, YOUR_LRIG, YOUR_TRAPS, YOUR_TRAP_ACTIVATES,
    YOUR_TURN, G, K, U, W, AttackVariant, Counter, Duration, Icon, Keyword, Likeness, Marker,
    SigniClass, Status, Step, Zone, action, among, any_targets, at_end_of_turn, attach_accessory,
    attacks, auto, base_power, bet, both, bursts, can_attack, cannot, caused_by, change_level,
    choose, coins, const, count, crush, depending, dig, discard, down, draw, during, either,
    ener_charge, enter, enters, exclude, facing, found, freeze, gain, grant, host_of, if_you_do,
    in_signi_zones, in_zone, instead, is_affected, is_crushed, is_risen_on, is_vanished,
    last_power_of, layer, leaves, level_of, look_at, lose_this_ability, lower_cost, mark_lane,
    marked_lanes, may, may_pay, mill, must, note, one_of, one_or_more_of, optional_times, power,
    power_of, put_on_field, redirect, remove_marker, repeat, restrict_cost, reveal, search,
    set_trap, shuffle, skip, some_of, take, takes_damage, target, there_is, there_is_no, this_turn,
    to_bottom, to_ener, to_hand, to_hand_or_field, to_life, to_top, top, trash, under, up, vanish,
    when, wisdom,
)
from ..definitions import define_card

define_card("WX16-001",  # Donna FOURTH
    instead(is_vanished(YOU.signi.of(APPARITION)), lose_this_ability(until_end_of_turn=True),
        when=OPPONENTS_TURN),
    enter(search(YOU.deck.of(APPARITION), up_to=2)),
    action(coins(3), this_turn(skip(OPPONENT, Step.SIGNI_ATTACK)),
        this_turn(skip(YOU, Step.SIGNI_ATTACK)), timing=ATTACK_PHASE))
define_card("WX16-005",  # Never End
    one_or_more_of(
        vanish(target(OPPONENT.signi.level(at_most=marked_lanes(OPPONENT,
         Marker.VIRUS) + marked_lanes(YOU, Marker.VIRUS)))),
        put_on_field(target(YOU.trash.level(at_most=marked_lanes(OPPONENT, Marker.VIRUS)
                + marked_lanes(YOU, Marker.VIRUS))), enter=False),
        when(marked_lanes(OPPONENT, Marker.VIRUS) >= 3,
            repeat(3, remove_marker(OPPONENT, Marker.VIRUS)), to_life(top(YOU.deck))),
        up_to=3, when=PAID_EXTRA),
    cost=bet(2))
define_card("WX16-006",  # Innocent Defense
    some_of(grant(target(OPPONENT.lrig), CANNOT_ATTACK),
            [down(victim := target(OPPONENT.signi)), freeze(victim)],
            grant(target(YOU.signi), Keyword.CANNOT_BE_VANISHED),
            to_hand(target(YOU.trash.signi.sharing(Likeness.COLOR, YOUR_LRIG), up_to=2)),
            up_to=2),
    price=const(restrict_cost(THIS)))
define_card("WX16-009",  # Donna FIRST
    enter(gain(Counter.COINS), cost=discard(1)))
define_card("WX16-010",  # Call Wonder
    when(PAID_EXTRA, put_on_field(found(YOU.deck.of(APPARITION), 2)),
        otherwise=put_on_field(found(YOU.deck.of(APPARITION)))),
    shuffle(),
    cost=bet(2))
define_card("WX16-011",  # Coin Boundary
    depending(PAID_EXTRA, to_hand(target(OPPONENT.signi)),
        otherwise=to_hand(target(OPPONENT.signi.level(at_most=3)))),
    cost=bet(1))
define_card("WX16-012",  # Kill Two Birds with One Stone
    vanish(target(OPPONENT.signi)),
    when(OPPONENTS_TURN, crush(1)))
define_card("WX16-013",  # Absolute Aya! III
    enter(gain(Counter.COINS), cost=U))
define_card("WX16-014",  # Sparkling Aya! II
    enter(gain(Counter.COINS)))
define_card("WX16-015",  # Attacking Aya! I
    enter(look_at(seen := top(YOU.deck)), may(set_trap(seen)), cost=coins(1)))
define_card("WX16-016",  # Out Dust
    when(level_of(YOUR_LRIG) >= level_of(OPPONENTS_LRIG), discard(level_of(YOUR_LRIG)),
         discard(level_of(YOUR_LRIG), OPPONENT),
         otherwise=[discard(level_of(OPPONENTS_LRIG)),
                    discard(level_of(OPPONENTS_LRIG), OPPONENT)]))
define_card("WX16-017",  # Resetrap
    traps := any_targets(YOUR_TRAPS),
    allies := any_targets(YOU.signi.of(TRICK)),
    note(count(among(traps))),
    to_hand(both(traps, allies)),
    repeat(NOTED, set_trap(choose(YOU.hand))))
define_card("WX16-020",  # Mama♥1
    enter(gain(Counter.COINS), cost=discard(1)))
define_card("WX16-021",  # Earth-Shattering
    this_turn(can_attack(YOU.signi.of(SigniClass.WISDOM), AttackVariant.DAMAGING_IN_ANY_LANE)))
define_card("WX16-022",  # Lavish Meal
    accessories := any_targets(YOU.ener.signi.with_icon(Icon.ACCESSORY)),
    hosts := any_targets(YOU.signi),
    repeat(count(accessories),
        attach_accessory(
            choose(among(hosts)),
            choose(among(accessories)))))
define_card("WX16-023",  # Black Ache
    some_of(to_hand(target(YOU.trash.signi.of(BLACK))),
        exclude(target(OPPONENT.trash, up_to=2)),
        power(target(OPPONENT.signi), -7000),
        count=TIMES_PAID + 1),
    cost=optional_times(remove_marker(OPPONENT, Marker.VIRUS), up_to=2))
define_card("WX16-024",  # Karaten, Phantom Apparition Princess
    layer(APPARITION, cannot(is_affected(THIS, by=OPPONENT.cards.power(at_least=15000)))),
    layer(APPARITION, auto(caused_by(leaves(), OPPONENT), draw(2))),
    burst=[reveal(card := found(YOU.deck.of(APPARITION))), to_hand_or_field(card), shuffle()])
define_card("WX16-025",  # Snow Queen, Phantom Apparition Princess
    auto(leaves(), put_on_field(choose(YOU.hand.power(at_most=last_power_of(THIS) - 1), up_to=1))),
    enter(to_hand(target(OPPONENT.signi)), cost=trash(choose(YOU.hand.of(APPARITION), 2))),
    action(2 * W, to_hand(target(YOU.trash.of(APPARITION).not_named("幻怪姫 スノークイーン")))),
    burst=to_hand(target(YOU.trash.of(APPARITION), up_to=2)))
define_card("WX16-026",  # Datemasa, One-Eyed Dragon General
    auto(enters(YOU.signi.with_icon(Icon.RISE)),
         one_of(grant(THIS, Keyword.CANNOT_BE_VANISHED),
                vanish(target(OPPONENT.signi.power(at_most=7000))),
                power(target(YOU.signi), +5000))),
    action(FREE, put_on_field(choose(YOU.hand.signi.with_icon(Icon.RISE))), timing=ATTACK_PHASE),
    burst=to_hand(both(first := target(YOU.trash.signi.with_icon(Icon.RISE), up_to=1),
                       target(YOU.trash.of(VALOR).but(first), up_to=1))))
define_card("WX16-027",  # Sanayuki, Crossed Flame Spear
    enter(look_at(seen := top(YOU.deck, 2)), to_hand(choose(among(seen))), to_bottom(seen)),
    action(FREE, foe := target(OPPONENT.signi), if_you_do(trash(choose(under(THIS))), vanish(foe)),
        timing=ATTACK_PHASE, per_turn=1),
    rise=choose(YOU.signi.of(VALOR), 2),
    burst=vanish(target(OPPONENT.signi.power(at_most=12000))))
define_card("WX16-028",  # Chumoi, Super Trap
    auto(attacks(),
        signi_target := target(facing(THIS)),
        may(mill(1), when(there_is(THIS_WAY.with_icon(Icon.TRAP)), to_hand(signi_target)))),
    enter(if_you_do(to_hand(returned := target(YOUR_TRAPS)),
        set_trap(choose(YOU.hand), lane_of=returned))),
    in_zone(Zone.TRASH, auto(YOUR_TRAP_ACTIVATES, may_pay(U, to_hand(THIS.now_in(Zone.TRASH))))))
define_card("WX16-029",  # Lupinne, Large Trap
    auto(is_vanished(), may(set_trap(THIS.now_in(Zone.ENER))), when=OPPONENTS_TURN),
    trap=may_pay(trash(choose(YOU.hand.of(TRICK))),
        during(Duration.THIS_ATTACK, cannot(takes_damage(YOU, by=THAT)),
        about=target(ALL_SIGNI.that_are(Status.ATTACKING)))),
    burst=search(YOU.deck.of(TRICK)))
define_card("WX16-030",  # #Schröd#, Mysterious Box of Logical Wisdom
    auto(attacks(), may_pay(G, put_on_field(target(YOU.ener.of(SigniClass.WISDOM))))),
    auto(is_crushed(OPPONENT, by=THIS), may_pay(2 * G, to_life(top(YOU.deck))),
         when=wisdom(11)),
    burst=when(count(YOU.life) <= 2, to_life(top(YOU.deck))))
define_card("WX16-031",  # Code Order Wedding
    const(power(YOU.signi.that_are(Status.WITH_AN_ACCESSORY), 2000)),
    auto(YOUR_ATTACK_PHASE_STARTS,
        when(power_of(THIS) >= 15000, either(draw(2), to_ener(top(YOU.deck, 2))))),
    max_accessories=2,
    burst=to_hand(both(target(YOU.trash.signi.of(COOKING), up_to=1),
        target(YOU.trash.signi.with_icon(Icon.ACCESSORY), up_to=1))))
define_card("WX16-032",  # Influ, Natural Bacteria Princess
    const(power(THIS, 1000 * marked_lanes(OPPONENT, Marker.VIRUS))),
    auto(attacks(), power(OPPONENT.signi.that_are(Status.INFECTED), -5000)),
    enter(mark_lane(OPPONENT, Marker.VIRUS)),
    burst=trash(target(OPPONENT.signi.that_are(Status.INFECTED))))
define_card("WX16-033",  # Last Farewell
    trash(in_signi_zones(OPPONENT)),
    repeat(marked_lanes(OPPONENT, Marker.VIRUS), remove_marker(OPPONENT, Marker.VIRUS)),
    price=[const(lower_cost(THIS, K, count(YOU.signi.of(BACTERIA)))),
        const(lower_cost(THIS, K, marked_lanes(OPPONENT, Marker.VIRUS)))],
    burst=[foe := target(OPPONENT.signi), if_you_do(vanish(choose(YOU.signi)), trash(foe))])
define_card("WX16-034",  # Koropo, Phantom Apparition
    layer(APPARITION, cannot(is_affected(THIS, by=OPPONENT.cards.arts.costing(at_most=1)))),
    burst=one_of(draw(1), ener_charge(1)))
define_card("WX16-035",  # Zashiwara, Phantom Apparition
    action(down(THIS), search(YOU.deck.of(APPARITION).level(at_most=3).not_named("幻怪 ザシワラ"))))
define_card("WX16-036",  # Ability Mind
    one_of(when(level_of(YOUR_LRIG).equals(1) | level_of(YOUR_LRIG).equals(4),
                to_ener(top(YOU.deck))),
        when(level_of(YOUR_LRIG).equals(2) | level_of(YOUR_LRIG).equals(4), draw(1)),
        [card := target(YOU.trash.signi.of(COLORLESS)),
            when(level_of(YOUR_LRIG).equals(3) | level_of(YOUR_LRIG).equals(4), to_hand(card))]))
define_card("WX16-037",  # Saizo, Spy of the Ten Braves
    auto(is_risen_on(), grant(host_of(THIS), Keyword.CANNOT_BE_VANISHED)),
    auto(is_vanished(), dig(4, YOU.deck.signi.with_icon(Icon.RISE))),
    burst=one_of(draw(1), ener_charge(1)))
define_card("WX16-038",  # Sarutobi, Patient Monkey of the Ten Braves
    enter(look_at(seen := top(YOU.deck)),
        put_on_field(choose(among(seen).of(VALOR).with_icon(Icon.RISE), up_to=1))),
    auto(is_risen_on(), look_at(seen := top(YOU.deck)),
        put_on_field(choose(among(seen).of(VALOR).with_icon(Icon.RISE, False), up_to=1))),
    rise=YOU.signi.of(RED).level(at_most=2))
define_card("WX16-039",  # Yurikama, Sickle-Swinger of the Ten Braves
    auto(is_risen_on(), grant(host_of(THIS), DOUBLE_CRUSH)))
define_card("WX16-040",  # Goemon, Large Trap
    in_zone(Zone.TRASH, auto(YOUR_TRAP_ACTIVATES,
            may_pay(U, if_you_do(put_on_field(THIS.now_in(Zone.TRASH)),
                at_end_of_turn(exclude(THAT), about=THIS),
                this_turn(redirect(leaves(THAT), Zone.EXCLUDED), about=THIS))))),
    burst=[draw(2), discard(1)])
define_card("WX16-041",  # Ali Baba, Large Trap
    enter(search(YOU.deck.of(TRICK)), cost=trash(choose(YOU.hand.with_icon(Icon.TRAP)))),
    trap=to_top(target(OPPONENT.signi.power(at_least=15000))),
    burst=search(YOU.deck.with_icon(Icon.TRAP)))
define_card("WX16-042",  # UNLUCKY
    if_you_do(trash(first := choose(YOU.hand.signi)),
        vanish(target(OPPONENT.signi.level(level_of(first))))),
    repeat(2, may(if_you_do(trash(card := choose(YOU.hand.signi)),
                vanish(target(OPPONENT.signi.level(level_of(card))))))))
define_card("WX16-043",  # #Imaginary#, Number of Imaginary Wisdom
    action(down(THIS), look_at(seen := top(YOU.deck, 2)),
        take(choose(among(seen).of(SigniClass.WISDOM), up_to=1)), to_bottom(seen)),
    action(down(THIS), look_at(seen := top(YOU.deck, 2)), to_hand(choose(among(seen))),
        to_bottom(seen), when=wisdom(11)))
define_card("WX16-045",  # Code Eat Chocosp
    enter(search(YOU.deck.of(COOKING)),
        cost=trash(choose(YOU.hand.signi.with_icon(Icon.ACCESSORY)))),
    in_zone(Zone.ENER, action(2 * G, attach_accessory(target(YOU.signi), THIS.now_in(Zone.ENER)))),
    in_zone(Zone.ACCESSORY, const(grant(host_of(THIS).of(COOKING),
                auto(attacks(), vanish(target(OPPONENT.signi.power(at_most=power_of(THIS)))))))),
    burst=draw(1))
define_card("WX16-046",  # Bluemold, Natural Bacteria
    const(power(THIS, 1000 * marked_lanes(OPPONENT, Marker.VIRUS))),
    auto(TURN_ENDS, vanish(target(OPPONENT.signi.that_are(Status.INFECTED))), when=OPPONENTS_TURN),
    burst=one_of(draw(1), repeat(2, may(mark_lane(OPPONENT, Marker.VIRUS)))))
define_card("WX16-047",  # Blackmold, Natural Bacteria
    auto(OPPONENTS_ATTACK_PHASE_STARTS,
         grant(OPPONENT.signi.that_are(Status.INFECTED), must(attacks()))))
define_card("WX16-048",  # Bad Advantage
    some_of(power(target(OPPONENT.signi), -7000), power(OPPONENT.signi, -2000),
        to_hand(target(YOU.trash.signi.of(BLACK))), [mill(5), mill(5, OPPONENT)], count=TIMES_PAID
        + 1),
    cost=optional_times(remove_marker(OPPONENT, Marker.VIRUS), up_to=3))
define_card("WX16-049",  # Konaki, Phantom Apparition
    layer(APPARITION, const(power(THIS, +2000))))
define_card("WX16-050",  # Azuara, Phantom Apparition
    layer(APPARITION, const(power(THIS, +2000))))
define_card("WX16-051",  # Sunakake, Phantom Apparition
    layer(APPARITION, const(grant(THIS, LANCER), when=power_of(THIS) >= 8000)),
    burst=draw(1))
define_card("WX16-052",  # Karakasa, Phantom Apparition
    layer(APPARITION, const(power(THIS, +1000))))
define_card("WX16-053",  # Kesepasa, Phantom Apparition
    layer(APPARITION, cannot(is_affected(THIS, by=OPPONENT.cards.level(at_most=2)))),
    burst=ener_charge(1))
define_card("WX16-054",  # Get Monster
    dig(5, YOU.deck.of(APPARITION), up_to=2))
define_card("WX16-055",  # Mordre, Revenge of the Round Table
    enter(vanish(target(OPPONENT.signi)), cost=trash(choose(YOU.signi.with_icon(Icon.RISE)))))
define_card("WX16-056",  # Galahad, Bloody Spear of the Round Table
    enter(vanish(target(OPPONENT.signi.power(at_most=7000))),
        cost=trash(choose(YOU.hand.of(VALOR)))),
    enter(vanish(target(OPPONENT.signi.power(at_most=10000))),
        cost=trash(choose(YOU.hand.signi.with_icon(Icon.RISE)))),
    burst=draw(1))
define_card("WX16-057",  # Elaine, Maiden of the Round Table
    enter(dig(3, YOU.deck.signi.with_icon(Icon.RISE))))
define_card("WX16-058",  # Sumouguma, War Beast of Ashigara
    enter(depending(there_is(YOU.signi.with_icon(Icon.RISE)),
            vanish(target(OPPONENT.signi.power(at_most=2000))),
            otherwise=vanish(target(OPPONENT.signi.power(at_most=1000))))),
    burst=draw(1))
define_card("WX16-059",  # Kintaro, Axe Bearer of Ashigara
    const(base_power(THIS, 10000), when=YOUR_TURN),
    rise=YOU.signi.of(RED).level(1))
define_card("WX16-060",  # Obliterating Fang Thrust
    grant(target(YOU.signi.of(RED)), ASSASSIN))
define_card("WX16-061",  # Fakelove, Medium Trap
    enter(if_you_do(trash(choose(YOUR_TRAPS)), look_at(seen := top(YOU.deck, 3)),
                    set_trap(choose(among(seen))), to_bottom(seen))))
define_card("WX16-062",  # Doodle, Medium Trap
    trap=to_hand(target(OPPONENT.signi.level(3))),
    burst=ener_charge(1))
define_card("WX16-063",  # Nezukozo, Small Trap
    action(down(THIS), to_hand(target(YOUR_TRAPS))))
define_card("WX16-064",  # Keshiotoshi, Small Trap
    trap=vanish(OPPONENT.signi.power(at_most=2000)),
    burst=draw(1))
define_card("WX16-065",  # FUNNY
    draw(1),
    discard(1, OPPONENT),
    trap=when(OPPONENTS_TURN, draw(1), discard(1, OPPONENT)),
    burst=one_of(draw(1), discard(1, OPPONENT)))
define_card("WX16-066",  # BAD SIDE
    look_at(OPPONENT.hand),
    trash(choose(OPPONENT.hand.signi.not_of(COLORLESS))),
    trap=vanish(target(OPPONENT.signi.level(at_most=2))),
    burst=to_top(target(OPPONENT.signi.level(at_most=2))))
define_card("WX16-067",  # #Catch-Up#, Word of Following Wisdom
    cannot(bursts(OPPONENT, crushed_by=THIS),
        when=wisdom(8)),
    auto(attacks(), ally := target(YOU.signi.of(SigniClass.WISDOM)),
        may(either(change_level(ally, +1), change_level(among(ally).level(at_least=2), -1)))))
define_card("WX16-068",  # #Root#, Square of Root Wisdom
    auto(is_vanished(facing(THIS)), when(there_is_no(THIS.that_are(Status.ATTACKING)), up(THIS))),
    action(down(THIS), power(target(YOU.signi), +5000)))
define_card("WX16-069",  # #Crane-Turtle#, Word of Foot Wisdom
    enter(put_on_field(found(YOU.deck.of(SigniClass.WISDOM).level(1))), shuffle(),
        when=wisdom(3)),
    burst=draw(1))
define_card("WX16-070",  # #Work#, Word of Working Wisdom
    auto(attacks(), may(either(change_level(THIS, +1), change_level(THIS, +2)))))
define_card("WX16-071",  # #Planting-Trees#, Word of Tree Wisdom
    enter(reveal(seen := top(YOU.deck)), to_hand(among(seen).of(SigniClass.WISDOM)),
        when=wisdom(1)),
    burst=draw(1))
define_card("WX16-072",  # Code Eat Cheesetar
    enter(dig(3, YOU.deck.signi.with_icon(Icon.ACCESSORY), found=to_ener)))
define_card("WX16-073",  # Code Eat Muffin
    const(power(YOU.signi.that_are(Status.WITH_AN_ACCESSORY), +2000)))
define_card("WX16-074",  # Code Eat Masyru
    in_zone(Zone.ENER, action(FREE, attach_accessory(choose(YOU.signi), THIS.now_in(Zone.ENER)))),
    in_zone(Zone.ACCESSORY, const(grant(host_of(THIS).of(COOKING),
        auto(is_vanished(), draw(1))))),
    burst=draw(1))
define_card("WX16-075",  # Resurrection
    to_life(top(YOU.deck)),
    burst=ener_charge(1))
define_card("WX16-076",  # Watermold, Natural Bacteria
    auto(is_vanished(), power(target(OPPONENT.signi.that_are(Status.INFECTED)), -8000)))
define_card("WX16-077",  # Sootmold, Natural Bacteria
    enter(to_ener(top(YOU.deck)), cost=remove_marker(OPPONENT, Marker.VIRUS)))
define_card("WX16-078",  # Cottonmold, Natural Bacteria
    auto(is_vanished(), power(target(OPPONENT.signi.that_are(Status.INFECTED)), -5000)))
define_card("WX16-079",  # Coronav, Natural Bacteria
    auto(is_vanished(ALL_SIGNI.that_are(Status.INFECTED), by=THIS), draw(1)))
define_card("WX16-080",  # Spidermold, Natural Bacteria
    auto(is_vanished(), power(target(OPPONENT.signi.that_are(Status.INFECTED)), -2000)))
