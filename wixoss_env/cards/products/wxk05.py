"""Cards of WXK05."""

from .. import (
    ALL_SIGNI, ANCIENT_WEAPON, ANY, ANY_CARD, APPARITION, ARM, ASSASSIN, ATTACK_PHASE,
    ATTACK_PHASE_STARTS, BLACK, BLUE, CANNOT_ATTACK, COOKING, CRIMSON_LOTUS, DECORATE, DEVIL,
    DOUBLE_CRUSH, FREE, FROZEN, GREEN, LANCER, MAIN_PHASE, MODES_CHOSEN, MULTI_ENER, OPPONENT,
    PLANT, RED, RIDING_MACHINE, THAT, THE_OTHER, THIS, THIS_WAY, TRICK, VALOR, WATER_BEAST, WHITE,
    YOU, YOUR_LRIG, YOUR_MAIN_PHASE, YOUR_SEEDS, YOUR_TURN, G, K, R, U, W, Counter, Duration, Group,
    Keyword, Likeness, SigniClass, Status, Zone, action, among, amount_if, any_number, any_of,
    arrange, arrives, attach_accessory, attacks, auto, becomes, blood_crystal_arm, blooms, both,
    bottom, cannot, caused_by, choose, coins, const, count, counter_spell, dig, discard,
    discard_at_random, down, draw, during, either, ener_charge, enter, enters, exceed, extra_turn,
    found, freeze, gain, gets_an_accessory, grant, happened_this_turn, host_of, if_you_do,
    in_lane_of, in_signi_zones, in_zone, is_crushed, is_revealed, is_vanished, it_is, leaves,
    level_of, levels_among, look_at, lose_abilities, lower_cost, max_signi, may, may_pay,
    names_among, one_of, pay_times, power, power_of, put_on_field, put_under, raise_cost, redirect,
    reveal, search, set_cost, set_seed, shuffle, shuffled_to_bottom, some_of, subjects_this_turn,
    take, target, then, there_is, there_is_no, this_turn, times_this_turn, to_bottom, to_deck,
    to_ener, to_hand, to_hand_or_field, to_life, to_top, top, trash, turn_ends, turn_face_up, under,
    unless, up, vanish, when, you_use,
)
from ..definitions import define_card

define_card("WXK05-001",  # Mayu, Reunion Miko
    enter(unless(OPPONENT, either(discard(2, OPPONENT), trash(choose(OPPONENT.ener, 3,
        by=OPPONENT)), by=OPPONENT), then(trash(target(OPPONENT.signi, by=OPPONENT))))),
    action([coins(1), exceed(4)], extra_turn(), during(Duration.NEXT_TURN,
        cannot(enters(YOU.signi, Zone.HAND), when=YOUR_MAIN_PHASE))),
    cost=put_under(YOUR_LRIG, choose(YOU.cards.keys.now_in(Zone.FIELD).named("一途の巫女 ユキ"))))
define_card("WXK05-002",  # Bleeding Force
    any_of(to_hand(target(OPPONENT.signi)), [trash(target(OPPONENT.signi)), discard(2)],
           search(YOU.deck.signi.of(WHITE), up_to=2)),
    price=[const(raise_cost(THIS, 2 * W + ANY, MODES_CHOSEN - 1), when=MODES_CHOSEN >= 2),
           const(lower_cost(THIS, 2 * W), when=there_is(YOU.lrig.of_lrig_type("Iona")))])
define_card("WXK05-003",  # Blood Crystal Radiation
    some_of([trash(YOU.hand), draw(4)], vanish(target(OPPONENT.signi.power(at_most=7000))),
        [vanish(target(OPPONENT.signi.power(at_most=12000))), discard(1)],
        [foe := target(OPPONENT.signi),
        if_you_do(trash(choose(YOU.hand.signi.level(4))), vanish(foe))],
        up_to=amount_if(there_is(YOU.lrig.of_lrig_type("LoV")), 3, 2)))
define_card("WXK05-004",  # Giant Killing
    some_of(discard(2, OPPONENT), [down(foe := target(OPPONENT.lrig)), freeze(foe)],
        [to_top(target(OPPONENT.signi)), discard(1)], if_you_do(counter_spell(), ener_charge(4)),
        up_to=2),
    price=const(lower_cost(THIS, 2 * U), when=there_is(YOU.lrig.of_lrig_type("Eldora"))))
define_card("WXK05-005",  # Charge of the Beast Herd
    when(~there_is(YOU.lrig.of_lrig_type("Yuzuki")), to_deck(YOU.hand | YOU.ener |
        in_signi_zones(YOU))),
    to_deck(YOU.trash),
    shuffle(),
    draw(3),
    ener_charge(4),
    reveal(seen := top(YOU.deck, 5)),
    put_on_field(any_number(among(seen).signi.of(GREEN)), enter=False),
    trash(seen))
define_card("WXK05-007",  # Yuki, Flower Tidings Miko
    enter(draw(1)),
    enter(gain(Counter.COINS)),
    enter(dig(4, YOU.deck, found=set_seed, rest=shuffled_to_bottom)))
define_card("WXK05-009",  # Sashe, Innocent Messenger
    enter(this_turn(const(max_signi(OPPONENT, 2)))),
    action(trash(THIS),
           this_turn(auto(attacks(OPPONENT.signi),
                          unless(OPPONENT, pay_times(ANY, times_this_turn(attacks(ALL_SIGNI)),
                                                     OPPONENT),
                                 trash(THAT)))),
           timing=ATTACK_PHASE))
define_card("WXK05-010",  # Yukime, Melody of Autumn Rain
    enter(some_of(to_hand(target(OPPONENT.signi)), to_hand(target(OPPONENT.signi)),
        search(YOU.deck.signi), search(YOU.deck.signi), up_to=2)),
    action(trash(THIS), lose_abilities(target(OPPONENT.cards.keys.now_in(Zone.FIELD)))))
define_card("WXK05-011",  # Yuri Lv3 Double Prime, Vessel of Wisdom Blood
    enter(draw(1)),
    action(FREE, blood_crystal_arm(target(YOU.signi.of(CRIMSON_LOTUS)), YOU.hand), per_turn=1))
define_card("WXK05-013",  # Church of Saint Mardius
    const(grant(YOUR_LRIG,
                action(exceed(4), vanish(OPPONENT.signi), timing=ATTACK_PHASE))),
    const(power(YOU.signi, +1000), when=YOUR_TURN))
define_card("WXK05-014",  # Eldora TYPE×III//
    DECORATE,
    enter(draw(1)),
    enter(gain(Counter.COINS)))
define_card("WXK05-015",  # Don't Rush
    down(foe := target(OPPONENT.signi, up_to=2)), freeze(foe),
    price=const(set_cost(THIS, 2 * U), when=there_is(OPPONENT.lrig.of(GREEN, BLACK))))
define_card("WXK05-016",  # Allos Piruluk KEY
    enter(discard_at_random(2)),
    action(trash(THIS), put_on_field(target(subjects_this_turn(arrives(YOU.trash.signi,
        Zone.HAND))), enter=False), timing=(MAIN_PHASE, ATTACK_PHASE)))
define_card("WXK05-017",  # Yuzuki Three Fulfilled, Claw and Fang
    enter(draw(1)),
    enter(gain(Counter.COINS)))
define_card("WXK05-018",  # Preemptive Ward
    put_on_field(target(YOU.ener.signi.of(GREEN), up_to=2), enter=False),
    ener_charge(3),
    price=const(set_cost(THIS, 2 * G), when=there_is(OPPONENT.lrig.of(WHITE, BLACK))))
define_card("WXK05-020",  # Alfou, Anxious Bride
    action(FREE, power(target(OPPONENT.signi), -1000 * (count(YOU.trash) // 3)), per_turn=1),
    action(trash(THIS), power(target(OPPONENT.signi), -1000 * count(YOU.trash))))
define_card("WXK05-021",  # Dendro, Natural Plant Princess
    auto(blooms(YOU.signi.other), foe := target(OPPONENT.signi), may_pay(W, to_hand(foe)),
        per_turn=1),
    action(trash(choose(YOU.ener.of(PLANT), 2)), dig(3, YOU.deck.of(PLANT), up_to=2), per_turn=1),
    burst=[draw(1), reveal(seen := top(YOU.deck)), to_ener(among(seen).of(PLANT))])
define_card("WXK05-022",  # Code Accel Panzer Girl
    auto(attacks(), foe := target(OPPONENT.signi),
        may(if_you_do(trash(choose(YOU.signi.other.of(RIDING_MACHINE))), vanish(foe)))),
    auto(is_crushed(OPPONENT, by=THIS), may_pay(3 * R, reveal(seen := top(YOU.deck, 3)),
        put_on_field(choose(among(seen).signi.of(RED))), trash(seen)),
        when=it_is(Status.IN_DRIVE), per_turn=1),
    burst=to_hand_or_field(target(YOU.trash.of(RIDING_MACHINE))))
define_card("WXK05-023",  # Angolmois, Vermilion Familiar
    auto(becomes(THIS, Status.BLOOD_CRYSTAL_ARMED), vanish(target(ALL_SIGNI))),
    auto(you_use(ANY_CARD.spells.of(RED)), foe := target(OPPONENT.signi), may_pay(R, vanish(foe)),
        per_turn=1),
    enter(dig(5, YOU.deck.spells.of(RED), rest=shuffled_to_bottom), cost=R),
    burst=dig(5, YOU.deck.signi.of(RED), YOU.deck.spells.of(RED), rest=shuffled_to_bottom))
define_card("WXK05-024",  # Anastasia, Youngest Daughter of Hell
    cannot(leaves(YOU.signi.of(DEVIL), Zone.HAND)),
    redirect(leaves(THIS), Zone.EXCLUDED),
    action(U + ANY, foe := target(OPPONENT.signi),
        when(there_is_no(YOU.hand), if_you_do(put_on_field(THIS.now_in(Zone.TRASH)), trash(foe))),
        from_trash=True),
    burst=one_of([other_foe := target(OPPONENT.signi),
        when(count(YOU.hand) <= 1, vanish(other_foe))], draw(1)))
define_card("WXK05-025",  # FX, Fluctuation of Currency Wisdom
    enter(draw(2), to_bottom(choose(YOU.hand, 2)), then(freeze(target(OPPONENT.signi)))),
    action([U, trash(bottom(YOU.deck, 4))],
        when(level_of(THIS_WAY.signi) >= 11,
            vanish(first := target(OPPONENT.signi.that_are(FROZEN))),
            when(there_is(YOU.lrig.of_lrig_type("Remember")),
                vanish(target(OPPONENT.signi.that_are(FROZEN))))),
        per_turn=1),
    burst=[down(target(OPPONENT.signi)), freeze(OPPONENT.signi)])
define_card("WXK05-026",  # Code Order BCPIC
    enter(attach_accessory(target(YOU.signi.of(COOKING)), choose(YOU.hand.of(COOKING)))),
    action(trash(choose(YOU.cards.now_in(Zone.ACCESSORY))), draw(1), per_turn=1),
    action([U, trash(choose(YOU.cards.now_in(Zone.ACCESSORY)))], grant(THIS, ASSASSIN),
        per_turn=1),
    burst=one_of([down(foe := target(OPPONENT.signi)), freeze(foe)], draw(1)))
define_card("WXK05-027",  # Crystal Jelly, Water Phantom Princess
    auto(ATTACK_PHASE_STARTS,
         to_hand(target(YOU.ener.signi.not_named("幻水姫 オワンクラゲ"), up_to=1))),
    auto(attacks(),
         may_pay([G, reveal(choose(YOU.hand.of(WATER_BEAST), 4).together(Group.DIFFERENT_NAMES))],
                 to_ener(target(OPPONENT.signi)))),
    burst=to_hand(target(YOU.trash.of(WATER_BEAST), up_to=2)))
define_card("WXK05-028",  # Party Bazooka, Large Trap
    const(power(THIS, +4000), when=YOUR_TURN & (level_of(YOUR_LRIG) >= 4)),
    enter(foe := target(OPPONENT.signi),
        when(there_is_no(YOU.signi.or_in(Zone.ENER).or_in(Zone.TRASH).or_in(Zone.UNDER).or_in(
            Zone.ACCESSORY).or_in(Zone.CHECK).or_in(Zone.BEAT).or_in(Zone.LRIG_TRASH).even_level),
        vanish(foe)), cost=discard(1)),
    action(FREE, trash(milled := top(YOU.deck, 3)),
        when(level_of(among(milled).now_in(Zone.TRASH).signi).equals(7),
        to_hand(choose(among(milled).now_in(Zone.TRASH).signi))), per_turn=1))
define_card("WXK05-030",  # Soaring Flash
    trash(target(OPPONENT.signi, 5).or_fewer.one_each(
        *(kinds := [ANY_CARD.of(color) for color in (WHITE, RED, BLUE, GREEN, BLACK)]))),
    take(found(YOU.deck, up_to=5).one_each(*kinds)),
    shuffle(),
    in_zone(Zone.ENER, const(grant(THIS.now_in(Zone.ENER), MULTI_ENER))))
define_card("WXK05-031",  # Tin Robot, Praiseworthy Play
    enter(when(happened_this_turn(enters(THIS, Zone.DECK)),
               search(YOU.deck.of(SigniClass.PLAYGROUND)))),
    action(W, to_bottom(THIS), dig(3, YOU.deck.of(SigniClass.PLAYGROUND), rest=arrange)))
define_card("WXK05-032",  # Saisa, Natural Plant
    cannot(enters(THIS)),
    auto(attacks(), trash(OPPONENT.signi)),
    burst=to_hand_or_field(target(YOU.trash.of(PLANT))))
define_card("WXK05-033",  # Iju, Natural Plant
    enter(foe := target(OPPONENT.signi.level(at_most=3)), when(names_among(YOU.signi.of(PLANT)) >=
        3, may_pay(trash(choose(YOU.ener.of(PLANT))), to_hand(foe)))),
    auto(blooms(), vanish(both(THIS, target(OPPONENT.signi)))),
    burst=one_of(draw(1), ener_charge(1)))
define_card("WXK05-034",  # Amaryllis, Natural Plant
    enter(trash(target(OPPONENT.signi.level(2))), cost=trash(choose(YOU.ener.of(PLANT), 2))),
    burst=draw(1))
define_card("WXK05-035",  # Onimaru, Ultimate Attire
    const(power(THIS, 2000), grant(THIS, Keyword.UNAFFECTED_BY_OPPONENTS_LRIGS),
        when=count(under(THIS).signi.level(4)) >= 3),
    enter(signi_target := target(OPPONENT.signi),
        when(levels_among(under(THIS).signi.level(at_least=1, at_most=3)) >= 3,
            vanish(signi_target))),
    rise=[YOU.signi.of(ARM), YOU.ener.signi.of(ARM), YOU.trash.signi.of(ARM)],
    burst=[discard(2), draw(3)])
define_card("WXK05-036",  # Dark Alice, Vermilion Familiar
    const(power(THIS, +3000), grant(THIS, DOUBLE_CRUSH),
        when=there_is(YOU.signi.named("紅蓮の使い魔 アリス"))),
    auto(becomes(THIS, Status.BLOOD_CRYSTAL_ARMED),
        put_on_field(found(YOU.deck.named("紅蓮の使い魔 アリス"))), shuffle()))
define_card("WXK05-037",  # Alice, Vermilion Familiar
    const(grant(THIS, ASSASSIN), when=there_is(YOU.signi.named("紅蓮の使い魔 ダークアリス"))),
    enter(vanish(target(OPPONENT.signi.power(at_most=2000))), cost=R),
    burst=draw(1))
define_card("WXK05-038",  # Marut, Vermilion Familiar
    enter(search(YOU.deck.of(CRIMSON_LOTUS,
        ANCIENT_WEAPON).level(level_of(card := choose(YOU.hand.of(CRIMSON_LOTUS,
        ANCIENT_WEAPON))))), cost=trash(card)),
    burst=draw(1))
define_card("WXK05-039",  # Code Eat Panna
    action(down(THIS), ally := target(YOU.signi.of(COOKING)), look_at(seen := top(YOU.deck, 2)),
        attach_accessory(ally, choose(among(seen).of(COOKING), up_to=1)), to_bottom(seen)))
define_card("WXK05-040",  # Code Eat Ice Cone
    auto(turn_ends(OPPONENT), to_hand(THIS)),
    auto(arrives(THIS.now_in(Zone.ACCESSORY)), look_at(card := top(OPPONENT.life)),
        may(if_you_do(trash(card), to_life(top(OPPONENT.deck))))))
define_card("WXK05-041",  # Code Eat Mint
    auto(turn_ends(OPPONENT), to_hand(THIS)),
    auto(arrives(THIS.now_in(Zone.ACCESSORY)), foe := target(OPPONENT.signi), when(YOUR_TURN,
        may_pay(U, power(foe, -12000))), when=there_is(host_of(THIS).level(at_least=4)),
        per_turn=1))
define_card("WXK05-042",  # Kesakiri, Phantom Apparition
    auto(you_use(ANY_CARD.arts), power(target(ALL_SIGNI), +5000), per_turn=1),
    auto(attacks(), when(power_of(THIS) >= 12000, draw(2))),
    auto(attacks(), vanish(target(OPPONENT.signi.power(at_least=15000)))),
    burst=vanish(target(OPPONENT.signi.power(at_least=12000))))
define_card("WXK05-043",  # Tylos, Water Phantom
    auto(attacks(), foe := target(OPPONENT.signi.level(at_most=3)),
        when(power_of(THIS) >= 10000, draw(1)), when(power_of(THIS) >= 12000, vanish(foe))),
    enter(ally := target(YOU.signi.of(WATER_BEAST)),
        reveal(revealed := any_number(YOU.hand.of(WATER_BEAST))),
        power(ally, 1000 * count(revealed))),
    burst=one_of(draw(1), ener_charge(1)))
define_card("WXK05-044",  # Pterygo, Water Phantom
    enter(reveal(card := choose(YOU.hand.of(WATER_BEAST).level(at_least=3))),
        when(there_is(among(card)), search(YOU.deck.signi.sharing(Likeness.NAME, card))), cost=G))
define_card("WXK05-045",  # Yadokukero, Water Phantom
    auto(caused_by(is_revealed(YOU.hand), YOU), draw(1), discard(1), per_turn=1, grouped=True))
define_card("WXK05-046",  # Izo, Manslayer of the Bakumatsu
    auto(arrives(THIS.now_in(Zone.TRASH), Zone.DECK), foe := target(OPPONENT.signi),
        when(YOUR_TURN, power(foe, -1000 * count(YOU.trash.named("幕末の人斬り イゾウ"))))),
    burst=power(target(OPPONENT.signi), -3000))
define_card("WXK05-047",  # Mugen the Infinite
    const(grant(THIS, CANNOT_ATTACK), when=count(YOU.cards.keys.now_in(Zone.FIELD)) <= 1))
define_card("WXK05-049",  # Captain Duck, Great Knowledge Play
    enter(reveal(seen := top(YOU.deck)), to_hand(among(seen).of(SigniClass.PLAYGROUND)), cost=W))
define_card("WXK05-050",  # Yamarenge, Natural Plant
    action([W, trash(THIS)], dig(3, YOU.deck.of(PLANT), found=put_on_field,
        rest=shuffled_to_bottom)),
    auto(blooms(), seed := target(YOUR_SEEDS), may_pay(W, turn_face_up(seed),
        look_at(seen := top(YOU.deck, 1)), set_seed(seen))))
define_card("WXK05-051",  # Kodemari, Natural Plant
    auto(attacks(), reveal(seen := top(YOU.deck, 3)), when(names_among(among(seen).of(PLANT)) >=
        3, up(THIS)), shuffled_to_bottom(seen), per_turn=1))
define_card("WXK05-052",  # Clematis, Natural Plant
    enter(foes := target(OPPONENT.signi, up_to=2), when(there_is(in_lane_of(THIS, YOUR_SEEDS)),
        during(Duration.NEXT_TURN, const(grant(THAT, CANNOT_ATTACK)), about=foes))))
define_card("WXK05-053",  # Zephyran, Natural Plant
    const(grant(THIS, auto(attacks(), when(there_is(in_lane_of(THIS, YOUR_SEEDS)),
        ener_charge(1)))), when=it_is(Status.IN_THE_CENTER_LANE)))
define_card("WXK05-054",  # Sakuraran, Natural Plant
    enter(reveal(seen := top(YOU.deck)), to_hand(among(seen).of(PLANT)), cost=W))
define_card("WXK05-055",  # Code Ride Drill Car
    enter(reveal(seen := top(YOU.deck)), to_hand(among(seen).of(RIDING_MACHINE)), cost=R))
define_card("WXK05-056",  # Slave, Lightly Armed
    enter(reveal(seen := top(YOU.deck)), to_hand(among(seen).of(ARM)), cost=R))
define_card("WXK05-057",  # Animus, Vermilion Familiar
    action(down(THIS), vanish(target(OPPONENT.signi)), when=it_is(Status.BLOOD_CRYSTAL_ARMED)),
    action(R, up(THIS), per_turn=1))
define_card("WXK05-058",  # Bestla, Vermilion Familiar
    auto(becomes(THIS, Status.BLOOD_CRYSTAL_ARMED),
        vanish(target(OPPONENT.signi.power(at_most=8000)))),
    auto(is_vanished(OPPONENT.signi, by=THIS), draw(1), per_turn=1),
    burst=one_of(draw(1), ener_charge(1)))
define_card("WXK05-059",  # Bergelmir, Vermilion Familiar
    const(power(THIS, +6000), when=it_is(Status.BLOOD_CRYSTAL_ARMED)),
    auto(attacks(), foe := target(OPPONENT.signi.power(at_most=power_of(THIS) - 1)), may_pay(R,
        vanish(foe))))
define_card("WXK05-060",  # Gremory, Vermilion Familiar
    const(power(YOU.signi, +3000), when=it_is(Status.BLOOD_CRYSTAL_ARMED)),
    enter(power(YOU.signi.of(CRIMSON_LOTUS, ANCIENT_WEAPON), +2000)))
define_card("WXK05-061",  # Mumumeme, Vermilion Familiar
    enter(reveal(seen := top(YOU.deck)),
          when(there_is(among(seen).of(CRIMSON_LOTUS, ANCIENT_WEAPON)), to_hand(seen)), cost=R))
define_card("WXK05-062",  # Oruc, Red General of the Demon Sea
    enter(reveal(seen := top(YOU.deck)), to_hand(among(seen).of(DEVIL)), cost=U))
define_card("WXK05-063",  # Hagen, Fluid of Circular Wisdom
    enter(reveal(seen := top(YOU.deck)),
          when(there_is(among(seen).of(SigniClass.WISDOM)), to_hand(seen)), cost=U))
define_card("WXK05-064",  # Code Eat Roll Ice
    auto(gets_an_accessory(YOU.signi), power(target(OPPONENT.signi), -3000), per_turn=2),
    enter(card := target(YOU.cards.now_in(Zone.ACCESSORY)), ally := target(YOU.signi.of(COOKING)),
        may(attach_accessory(ally, card))))
define_card("WXK05-065",  # Code Eat Tiramisu
    auto(gets_an_accessory(), when(there_is(THE_OTHER.now_in(Zone.ACCESSORY).level(at_most=2)),
        ener_charge(1)), when(there_is(THE_OTHER.now_in(Zone.ACCESSORY).level(at_least=3)),
        draw(1)), per_turn=1),
    burst=one_of(draw(1), ener_charge(1)))
define_card("WXK05-066",  # Code Eat Ice Rock
    auto(gets_an_accessory(), foe := target(OPPONENT.signi.level(at_most=3)), may_pay(2 * U,
        to_top(foe))))
define_card("WXK05-067",  # Code Eat Mizuman
    auto(gets_an_accessory(), foe := target(OPPONENT.signi.level(at_most=2)), may_pay(2 * U,
        to_top(foe))))
define_card("WXK05-068",  # Code Eat Bakepuri
    enter(reveal(seen := top(YOU.deck)), to_hand(among(seen).of(COOKING)), cost=U))
define_card("WXK05-069",  # Tankoro, Phantom Apparition
    enter(reveal(seen := top(YOU.deck)), to_hand(among(seen).of(APPARITION)), cost=G))
define_card("WXK05-070",  # Konohakero, Water Phantom
    auto(caused_by(is_revealed(), YOU), foe := target(OPPONENT.signi.power(at_least=10000)),
        when(YOUR_TURN,
             may_pay([G, trash(choose(YOU.hand.named("幻水 コノハケロ")))], to_ener(foe)))))
define_card("WXK05-071",  # Protero, Water Phantom
    enter(ally := target(YOU.signi.of(WATER_BEAST)),
        may_pay(reveal(choose(YOU.hand.of(WATER_BEAST), 3)), grant(ally, LANCER))))
define_card("WXK05-072",  # Otter, Water Phantom
    enter(power(target(YOU.signi.of(WATER_BEAST)), +5000)),
    auto(caused_by(is_revealed(), YOU), may_pay([G, trash(choose(YOU.hand.named("幻水 カワウソ")))],
        power(YOU.signi.of(WATER_BEAST), +5000))))
define_card("WXK05-073",  # Midokame, Water Phantom
    auto(attacks(), when(power_of(THIS) >= 7000, draw(1), ener_charge(1))))
define_card("WXK05-074",  # Nekokero, Water Phantom
    enter(reveal(seen := top(YOU.deck)), to_hand(among(seen).of(WATER_BEAST)), cost=G))
define_card("WXK05-075",  # Max Jack, Small Trap
    enter(reveal(seen := top(YOU.deck)), to_hand(among(seen).of(TRICK)), cost=K))
define_card("WXK05-076",  # Xun Yu, King's Aide of the Wei Army
    enter(reveal(seen := top(YOU.deck)), to_hand(among(seen).of(VALOR)), cost=K))
