"""Cards of WXEX1."""

from .. import (
    ALL_SIGNI, ANCIENT_WEAPON, ANGEL, ANY, ANY_CARD, AN_ATTACK_PHASE, ARM, ASSASSIN, ATOM,
    ATTACK_PHASE, ATTACK_PHASE_STARTS, BACTERIA, BEAUTIFUL_TECHNIQUE, BLACK, BLUE, CHARMED,
    COLORLESS, COOKING, DEVIL, DOUBLE_CRUSH, DOWN, DRAGON_BEAST, EARTH_BEAST, ELECTRIC_MACHINE,
    FREE, FROZEN, GREEN, LANCER, MAIN_PHASE, NOTED, OPPONENT, OPPONENTS_ATTACK_PHASE_STARTS,
    OPPONENTS_TURN, PLANT, POISON_FANG, RED, RIDING_MACHINE, SKY_BEAST, SPACE, SPELL_CUT_IN, THAT,
    THE_OTHER, THIS, THIS_WAY, TRIPLE_CRUSH, VALOR, WATER_BEAST, WEAPON, WHITE, YOU,
    YOUR_ATTACK_PHASE_STARTS, YOUR_LRIG, YOUR_TRAPS, YOUR_TURN, YOU_BET, G, K, R, U, W, AbilityKind,
    Counter, Duration, Group, Icon, Keyword, Likeness, Marker, Rule, SigniClass, Status, Zone,
    ability_activates, action, activates, also_levels, among, arrives, at_random, attach_accessory,
    attack_cost, attacks, auto, base_level, base_limit, becomes, both, bursts, cannot, caused_by,
    changes_lane, charm, charms_of, choose, coins, const, count, counter_spell, crush,
    declare_number, discard, down, draw, draws, during, either, ener_charge, enter, enters,
    everywhere, exclude, facing, for_a_resona, found, freeze, gain, grant, host_of, if_you_do,
    in_zone, is_affected, is_downed, is_vanished, it_is, last_level_of, last_power_of, lasting,
    layer_icons_of, leaves, level_of, look_at, lose_abilities, lose_abilities_of_kind, mark_lane,
    marked_lanes, may, may_pay, mill, names_among, note, one_of, places_signi, power, power_of,
    put_on_field, put_on_lrig, redirect, remove_marker, repeat, reveal, rule, search, set_trap,
    shuffle, shuffled_to_bottom, some_of, subjects_this_turn, take, target, then, there_is,
    there_is_no, this_turn, times_this_turn, to_bottom, to_deck, to_ener, to_hand, to_hand_or_field,
    to_top, top, trash, trash_charms, turn_face_up, under, unless, up, use_free, vanish, when,
    wisdom, you_use, you_used_this_turn,
)
from ..definitions import define_card

define_card("WXEX1-01",  # Tamayorihime, Crimson Wing Miko
    cannot(caused_by(is_downed(YOU.signi.of(WEAPON)), OPPONENT), when=YOUR_TURN),
    const(grant(YOU.signi.of(ARM), Keyword.NOT_VANISHED_BY_OPPONENTS_EFFECTS), when=OPPONENTS_TURN),
    enter(search(YOU.deck.of(ARM), YOU.deck.of(WEAPON))))
define_card("WXEX1-02",  # Remember Last Night, Star-Reading Miko
    const(lose_abilities_of_kind(OPPONENT.signi.that_are(FROZEN), AbilityKind.CONST),
        lose_abilities_of_kind(OPPONENT.signi.that_are(FROZEN), AbilityKind.AUTO)),
    auto(ATTACK_PHASE_STARTS, freeze(target(OPPONENT.signi))),
    action(coins(1), to_hand(target(OPPONENT.signi.that_are(FROZEN))), timing=ATTACK_PHASE,
        per_turn=1))
define_card("WXEX1-03",  # Tawil=Fyra, the Opener
    action(FREE, foe := target(OPPONENT.signi), trash(cards := found(YOU.deck.of(ANGEL), 7)),
        shuffle(), when(count(among(cards).now_in(Zone.TRASH)) >= 7, trash(foe)), per_turn=1),
    action(coins(1), other_foe := target(OPPONENT.signi),
        if_you_do(to_deck(choose(YOU.trash.of(ANGEL), 7).together(Group.DIFFERENT_NAMES)),
        shuffle(), trash(other_foe)), timing=ATTACK_PHASE, per_turn=1))
define_card("WXEX1-04",  # Sashe, Messenger of the Warm Embrace
    auto(enters(YOU.signi.resonas),
        one_of([draw(1), ener_charge(1)], to_hand(target(OPPONENT.signi)),
        grant(THAT, Keyword.CANNOT_BE_VANISHED)), when=YOUR_TURN, per_turn=1),
    action(coins(2), grant(OPPONENT.signi, attack_cost(THIS, 2 * ANY)), timing=ATTACK_PHASE))
define_card("WXEX1-05",  # Donna FOURTH++
    enter(search(YOU.deck.signi.with_icon(Icon.LAYER), up_to=2)),
    action(coins(2), put_on_field(found(YOU.deck.signi.with_icon(Icon.LAYER))), shuffle(),
        timing=(MAIN_PHASE, ATTACK_PHASE), per_turn=1))
define_card("WXEX1-06",  # Flame Hanayo Four
    enter(search(YOU.deck.signi.with_name_part("Flathro", ja="フレイスロ"), up_to=2)),
    action(coins(2), reveal(seen := top(YOU.deck, 5)),
        note(count(among(seen).with_name_part("Flathro", ja="フレイスロ"))),
        to_hand(choose(among(seen).signi)), shuffled_to_bottom(seen),
        when(NOTED >= 3, vanish(target(OPPONENT.signi))), timing=(MAIN_PHASE, ATTACK_PHASE),
        per_turn=1))
define_card("WXEX1-07",  # Yuzuki Four Beacons
    auto(YOUR_ATTACK_PHASE_STARTS, card := target(OPPONENT.ener, by=OPPONENT),
        when(count(OPPONENT.ener) >= 5, trash(card))),
    enter(either(trash(OPPONENT.ener.of(RED, BLUE, GREEN, BLACK)),
            trash(OPPONENT.ener.of(WHITE, BLUE, GREEN, BLACK)),
            trash(OPPONENT.ener.of(WHITE, RED, GREEN, BLACK)),
            trash(OPPONENT.ener.of(WHITE, RED, BLUE, BLACK)),
            trash(OPPONENT.ener.of(WHITE, RED, BLUE, GREEN)), by=OPPONENT)),
    action(coins(1), if_you_do(crush(1, YOU), draw(3)), per_turn=1))
define_card("WXEX1-08",  # Ril, Memory of Sincerity
    auto(YOU_BET, gain(Counter.COINS), per_turn=1, grouped=True),
    auto(enters(YOU.signi.with_icon(Icon.RISE)), reveal(card := top(YOU.deck)),
         to_hand(among(card).of(VALOR)), per_turn=1),
    action(coins(3), vanish(ALL_SIGNI.with_icon(Icon.RISE, False)), timing=ATTACK_PHASE))
define_card("WXEX1-09",  # Carnival -QN-
    enter(reveal(seen := top(YOU.deck, 2)), to_hand(choose(among(seen).level(4), up_to=2)),
        trash(seen)),
    action(coins(4), then(trash(target(OPPONENT.signi.or_in(Zone.ENER).level(1)))),
        then(trash(target(OPPONENT.signi.or_in(Zone.ENER).level(2)))),
        then(trash(target(OPPONENT.signi.or_in(Zone.ENER).level(3)))),
        then(trash(target(OPPONENT.signi.or_in(Zone.ENER).level(4)))),
        then(trash(target(OPPONENT.signi.or_in(Zone.ENER).level(5)))), timing=ATTACK_PHASE))
define_card("WXEX1-10",  # Code Piruluk EC
    enter(discard(1, OPPONENT), when(count(YOU.trash.of(ELECTRIC_MACHINE)) >= 6, draw(2))),
    action(trash(choose(YOU.hand.of(ELECTRIC_MACHINE), 2)), down(foe := target(OPPONENT.signi)),
        freeze(foe), timing=ATTACK_PHASE, per_turn=1),
    action(coins(1), during(Duration.NEXT_TURN,
            cannot(draws(OPPONENT), when=times_this_turn(draws(OPPONENT)) >= 1))))
define_card("WXEX1-12",  # Mirurun Amala
    enter(reveal(seen := top(YOU.deck, 2)),
        to_hand(both(choose(among(seen).of(ATOM)), choose(among(seen).spells))), trash(seen)),
    action(trash(choose(YOU.hand.of(ATOM), 2)), to_hand(found(YOU.deck)), shuffle(), per_turn=1),
    action(coins(1), counter_spell(), timing=SPELL_CUT_IN))
define_card("WXEX1-13",  # Ultra Aya! IV
    auto(OPPONENTS_ATTACK_PHASE_STARTS, trap := target(YOUR_TRAPS),
        may(if_you_do(to_hand(trap), look_at(seen := top(YOU.deck, 2)),
                set_trap(choose(among(seen))), to_bottom(seen)))),
    action(coins(1), look_at(seen := top(YOU.deck, 5)),
        repeat(2, set_trap(choose(among(seen), up_to=1))), shuffled_to_bottom(seen),
        timing=ATTACK_PHASE, per_turn=1))
define_card("WXEX1-14",  # Midoriko, Type Four Open
    auto(YOUR_ATTACK_PHASE_STARTS, up(YOU.signi.of(PLANT))),
    action(coins(1), foe := target(OPPONENT.signi),
        if_you_do(trash(choose(YOU.ener.of(PLANT), 3)), to_ener(foe)), timing=ATTACK_PHASE))
define_card("WXEX1-15",  # Anne=Fourth, Retuned Butterfly
    auto(enters(YOU.signi.of(BEAUTIFUL_TECHNIQUE).that_are(Status.NOT_FROM_THE_HAND)),
        foe := target(OPPONENT.signi), when(YOUR_TURN, may_pay(G | W, to_hand(foe))), per_turn=1),
    enter(look_at(seen := top(YOU.deck, 4)), take(choose(among(seen).of(GREEN), up_to=1)),
        to_ener(choose(among(seen).of(WHITE), up_to=1)), to_bottom(seen)),
    action(coins(1), ener_charge(2), per_turn=1))
define_card("WXEX1-16",  # Aiyai★Full House
    auto(enters(YOU.signi.resonas),
         paid := target(subjects_this_turn(for_a_resona(arrives(YOU.trash), THAT)), up_to=2),
         when(YOUR_TURN, to_ener(paid)), per_turn=1),
    action(coins(1), grant(target(YOU.signi.resonas), Keyword.CANNOT_BE_VANISHED),
           timing=ATTACK_PHASE))
define_card("WXEX1-17",  # Mel=Gin Tonic
    enter(reveal(seen := top(YOU.deck, 2)), to_hand(choose(among(seen).of(COOKING), up_to=2)),
        trash(seen)),
    action(coins(1), to_ener(found(YOU.deck.signi.with_icon(Icon.ACCESSORY), 2)), shuffle(),
        per_turn=1))
define_card("WXEX1-18",  # Mama♥4 MODE4
    auto(is_vanished(YOU.signi.of(SigniClass.WISDOM)), put_on_field(THAT.now_in(Zone.ENER)),
         when=AN_ATTACK_PHASE, per_turn=1),
    enter(reveal(seen := top(YOU.deck, 2)),
          to_hand(choose(among(seen).of(SigniClass.WISDOM), up_to=2)), trash(seen)),
    action(coins(1), this_turn(const(rule(YOU, Rule.WISDOM_IS_ACTIVE), when=AN_ATTACK_PHASE))))
define_card("WXEX1-19",  # Ulith, Enma of the Abyss
    enter(to_hand(target(YOU.trash))),
    action(coins(1), to_ener(first := target(YOU.trash)),
        to_hand(second := target(YOU.trash.but(first))),
        to_bottom(target(YOU.trash.but(first).but(second))), per_turn=1))
define_card("WXEX1-20",  # Iona, Evolve/Maiden
    enter(reveal(seen := top(YOU.deck, 3)),
        to_hand(choose(among(seen).signi.of(WHITE, BLACK), up_to=2)),
        trash(seen)),
    action(coins(2), put_on_lrig(choose(YOU.lrig_deck.of_lrig_type("Iona"))), timing=ATTACK_PHASE))
define_card("WXEX1-21",  # Umuru=Fyra, Wielder of the Alluring Orchid Key
    enter(mill(5), draw(2)),
    action(FREE, if_you_do(vanish(choose(YOU.signi)), mill(5)), per_turn=1),
    action(coins(1), foe := target(OPPONENT.signi),
        if_you_do(to_deck(choose(YOU.trash.of(ANCIENT_WEAPON), 10)), shuffle(),
            power(foe, -20000)), timing=(MAIN_PHASE, ATTACK_PHASE)))
define_card("WXEX1-22",  # Myu=Phose
    action(FREE,
        some_of(draw(1), ener_charge(1), power(target(OPPONENT.signi), -8000),
            up_to=count(OPPONENT.signi.that_are(CHARMED))),
        per_turn=1),
    action(coins(1),
        charms := target(OPPONENT.trash, up_to=3),
        hosts := target(OPPONENT.signi, up_to=3),
        repeat(count(charms),
            charm(choose(among(hosts).excluding(OPPONENT.signi.that_are(CHARMED))),
                choose(among(charms)))),
        timing=(MAIN_PHASE, ATTACK_PHASE)))
define_card("WXEX1-23",  # Hanare, Watchful Dark One
    enter(put_on_field(target(YOU.trash.of(POISON_FANG)))),
    action(coins(1), foe := target(OPPONENT.signi),
        trash(discarded := choose(YOU.hand.of(POISON_FANG))), power(foe, -1 * power_of(discarded)),
        timing=ATTACK_PHASE, per_turn=1))
define_card("WXEX1-24",  # Nanashi, Fourth Prison
    action(remove_marker(OPPONENT, Marker.VIRUS),
        one_of([draw(1), ener_charge(1)], repeat(3, mark_lane(OPPONENT, Marker.VIRUS)),
            this_turn(cannot(places_signi(OPPONENT, Marker.VIRUS)))), per_turn=1),
    action(coins(2), trash(target(OPPONENT.signi.that_are(Status.INFECTED))),
        timing=(MAIN_PHASE, ATTACK_PHASE)))
define_card("WXEX1-25",  # Guzuko, Worthless Princess of Pathos
    auto(enters(YOU.signi.of(SigniClass.PLAYGROUND), Zone.TRASH),
        card := target(YOU.trash.of(SigniClass.PLAYGROUND).level(at_most=last_level_of(THAT) - 1)),
        when(YOUR_TURN, put_on_field(card)), per_turn=1),
    enter(look_at(seen := top(YOU.deck, 5)), to_hand(choose(among(seen))),
        trash(choose(among(seen))), to_bottom(seen)))
define_card("WXEX1-26",  # The Earth
    const(base_limit(OPPONENT, 5)),
    auto(YOUR_ATTACK_PHASE_STARTS, grant(YOU.signi.of(SPACE), ASSASSIN, DOUBLE_CRUSH)),
    cost=trash(choose(YOU.signi.non_resonas.of(SPACE).or_in(Zone.ENER), 5)),
    timing=[MAIN_PHASE, ATTACK_PHASE])
define_card("WXEX1-27",  # Flacoaster, Green Fifth Play
    action(FREE, to_ener(target(OPPONENT.signi)), ener_charge(1), per_turn=1),
    action(FREE, grant(target(YOU.signi.of(SigniClass.PLAYGROUND)),
        cannot(is_affected(THIS, by=OPPONENT.cards))), timing=ATTACK_PHASE, per_turn=1),
    cost=trash(choose(YOU.signi.non_resonas.of(SigniClass.PLAYGROUND).or_in(Zone.ENER), 3)),
    timing=MAIN_PHASE)
define_card("WXEX1-28",  # Ambly Pygi, Black Phantom Insect
    action(FREE, foe := target(OPPONENT.signi), charm(target(OPPONENT.signi.but(foe)), foe),
           timing=(MAIN_PHASE, ATTACK_PHASE), per_turn=1),
    action(FREE, if_you_do(trash(charms_of(choose(OPPONENT.signi.that_are(CHARMED)))),
                           to_hand(target(YOU.trash.of(SigniClass.INSECT)))),
           timing=(MAIN_PHASE, ATTACK_PHASE), per_turn=1),
    cost=trash(choose(YOU.signi.non_resonas.of(SigniClass.INSECT).or_in(Zone.ENER), 5)),
    timing=[MAIN_PHASE, ATTACK_PHASE])
define_card("WXEX1-29",  # Ramiel, Archangel of Visions
    auto(leaves(OPPONENT.signi, Zone.TRASH), when(YOUR_TURN, ener_charge(1))),
    auto(attacks(), trash(target(OPPONENT.signi.sharing(Likeness.COLOR, YOUR_LRIG)))),
    enter(foe := target(OPPONENT.signi), when(count(YOU.signi.of(ANGEL)) >= 3, trash(foe))),
    burst=trash(target(OPPONENT.signi)))
define_card("WXEX1-30",  # Leonids, Natural Star Princess
    redirect(leaves(OPPONENT.signi.that_are(FROZEN)), Zone.TRASH),
    auto(leaves(OPPONENT.signi.that_are(FROZEN)), foe := target(OPPONENT.signi),
        when(YOUR_TURN, to_hand(foe)), per_turn=1),
    enter(search(YOU.deck.signi.of(WHITE), YOU.deck.signi.of(BLUE)), cost=W + U),
    burst=to_hand(both(first := target(YOU.trash.signi.of(WHITE)),
            target(YOU.trash.signi.of(BLUE).but(first)))))
define_card("WXEX1-31",  # Shemhaza, Guiding Fallen Angel
    const(grant(YOU.signi.of(ANGEL), Keyword.UNAFFECTED_BY_OPPONENTS_LRIGS,
            auto(attacks(), to_hand(target(OPPONENT.signi)))),
        when=there_is_no(YOU.ener.or_in(Zone.TRASH).of(RED, BLUE, GREEN))),
    enter(put_on_field(found(YOU.deck.of(ANGEL))), shuffle(), cost=W),
    burst=[down(target(OPPONENT.lrig_or_signi)), to_hand(target(YOU.trash.of(ANGEL)))])
define_card("WXEX1-33",  # Rhodonite, Natural Pyroxene
    const(grant(THIS, ASSASSIN), when=power_of(THIS) >= 10000),
    const(grant(THIS, DOUBLE_CRUSH), when=(power_of(THIS) >= 20000) & (power_of(THIS)<30000)),
    const(grant(THIS, TRIPLE_CRUSH), when=power_of(THIS) >= 30000),
    auto(you_use(ANY_CARD.spells.of(RED)), power(THIS, +5000)),
    burst=to_hand(target(YOU.trash.of(RED))))
define_card("WXEX1-34",  # Red Dragon, Phantom Dragon Princess
    auto(attacks(), unless(OPPONENT, 3 * ANY, grant(YOU.signi.of(DRAGON_BEAST), ASSASSIN))),
    enter(trash(target(OPPONENT.ener, by=OPPONENT)), cost=R + ANY),
    action(G, to_hand(target(YOU.ener.of(DRAGON_BEAST).not_named("幻竜姫 レッドドラゴン"),
                up_to=2)), per_turn=1),
    burst=vanish(target(OPPONENT.signi.power(at_most=12000))))
define_card("WXEX1-35",  # Jeanne, Holy and Fair General
    const(grant(THIS, Keyword.UNAFFECTED_BY_OPPONENTS_ARTS),
        when=count(YOU.signi.with_icon(Icon.RISE)) >= 3),
    auto(attacks(), may_pay(trash(choose(under(THIS), 2)), up(THIS)), per_turn=1),
    rise=[YOU.signi.of(RED).level(at_most=3),
        choose(YOU.trash.signi.of(RED), 3).together(Group.DIFFERENT_LEVELS)],
    burst=vanish(target(OPPONENT.signi)))
define_card("WXEX1-36",  # Himiko, Natural Star Princess
    auto(attacks(), may(if_you_do(trash(discarded := choose(YOU.hand.of(SPACE))),
                vanish(target(OPPONENT.signi.level(level_of(discarded))))))),
    enter(take(found(YOU.deck.of(SPACE), 3).total_level(8)), shuffle(), cost=R + ANY),
    burst=[reveal(seen := top(YOU.deck)),
        when(there_is(among(seen).level(4)), vanish(target(OPPONENT.signi)))])
define_card("WXEX1-37",  # Code Accel Apache
    cannot(is_affected(YOU.signi.that_are(Status.IN_DRIVE), by=OPPONENT.cards.keys
            | OPPONENT.cards.arts)),
    auto(becomes(YOU.signi, Status.IN_DRIVE),
        grant(target(YOU.signi.of(RIDING_MACHINE)), ASSASSIN), per_turn=1),
    burst=to_hand_or_field(target(YOU.trash.of(RIDING_MACHINE))))
define_card("WXEX1-38",  # Code Heart A C R
    auto(YOUR_ATTACK_PHASE_STARTS,
        when(you_used_this_turn(ANY_CARD.spells), to_top(at_random(OPPONENT.hand)))),
    enter(foe := target(OPPONENT.signi),
        when(names_among(YOU.trash.spells) >= 5, trash(foe),
            otherwise=when(names_among(YOU.trash.spells) >= 3, vanish(foe))), cost=ANY),
    burst=to_hand(both(target(YOU.trash.of(ELECTRIC_MACHINE)), target(YOU.trash.spells))))
define_card("WXEX1-39",  # Hammerhead, Water Phantom Princess
    enter(take(found(YOU.deck.of(WATER_BEAST), 3).together(Group.DIFFERENT_LEVELS)), shuffle(),
        cost=U + ANY),
    action(U, to_top(both(THIS, target(OPPONENT.signi))), timing=ATTACK_PHASE),
    burst=[foe := target(OPPONENT.signi), when(count(YOU.hand) >= 4, to_top(foe))])
define_card("WXEX1-40",  # Yb, Natural Source Princess
    const(grant(YOU.signi.of(ATOM), Keyword.UNAFFECTED_BY_OPPONENTS_SIGNI),
        when=names_among(YOU.trash.of(ATOM)) >= 10),
    const(grant(YOU.signi.of(ATOM), Keyword.UNAFFECTED_BY_OPPONENTS_LRIGS),
        when=names_among(YOU.trash.of(ATOM)) >= 15),
    auto(is_vanished(), when(names_among(YOU.trash.of(ATOM)) >= 5, discard(1, OPPONENT))),
    burst=[down(foes := target(OPPONENT.signi, up_to=2)), freeze(foes)])
define_card("WXEX1-41",  # Biririgun, Super Trap
    auto(arrives(YOUR_TRAPS), either(draw(1), ener_charge(1)), per_turn=1),
    enter(card := target(OPPONENT.signi), mill(1),
          when(there_is(THIS_WAY.with_icon(Icon.TRAP)), vanish(card))),
    trap=may_pay(U, vanish(OPPONENT.signi.that_are(DOWN))),
    burst=[down(target(OPPONENT.signi)), draw(1)])
define_card("WXEX1-42",  # Dragon Tree, Natural Plant Princess
    auto(is_downed(YOU.signi.other.of(PLANT)),
        vanish(target(OPPONENT.signi.power(at_most=last_power_of(THAT)))), per_turn=1),
    enter(to_hand(target(YOU.ener.of(PLANT), up_to=1))),
    burst=to_hand_or_field(target(YOU.ener.of(PLANT))))
define_card("WXEX1-43",  # Graffi, Feat on the Wall
    auto(ATTACK_PHASE_STARTS, put_on_field(target(YOU.ener.of(BEAUTIFUL_TECHNIQUE), up_to=1))),
    auto(is_vanished(YOU.signi.of(BEAUTIFUL_TECHNIQUE)),
        may_pay(trash(choose(YOU.hand.of(BEAUTIFUL_TECHNIQUE))), to_hand(target(OPPONENT.signi)))),
    burst=[ener_charge(1), when(there_is(THIS_WAY.of(BEAUTIFUL_TECHNIQUE)),
            to_hand(target(OPPONENT.signi)))])
define_card("WXEX1-44",  # Code Order Tonra
    auto(ATTACK_PHASE_STARTS,
        to_ener(target(OPPONENT.signi.level(at_most=count(YOU.cards.now_in(Zone.ACCESSORY)))))),
    enter(to_ener(choose(YOU.hand.signi.with_icon(Icon.ACCESSORY), up_to=2)),
        note(count(THIS_WAY)), then(to_hand(target(YOU.ener.of(COOKING), NOTED)))),
    burst=to_hand_or_field(target(YOU.trash.of(COOKING))))
define_card("WXEX1-45",  # Einstein, Theory of Relative Wisdom
    action(FREE, trash(target(OPPONENT.signi)),
        when=wisdom(9), per_turn=1),
    const(grant(YOU.signi.of(SigniClass.WISDOM), Keyword.UNAFFECTED_BY_OPPONENTS_LRIGS),
        when=wisdom(11)),
    enter(take(found(YOU.deck.of(SigniClass.WISDOM), 2).total_level(at_most=5)), shuffle(), cost=G),
    burst=vanish(target(OPPONENT.signi, up_to=2).total_level(4)))
define_card("WXEX1-46",  # Gilles de Rais, Pact with the Abyss
    const(grant(YOU.signi.of(DEVIL), ASSASSIN)),
    enter(to_hand(target(YOU.trash.of(DEVIL).level(at_most=4), up_to=2)), cost=K),
    enter(use_free(target(OPPONENT.lrig_trash.arts), then_exclude=True), cost=K))
define_card("WXEX1-47",  # Code Anti Nightgaun
    auto(YOUR_ATTACK_PHASE_STARTS, mill(7),
        when(count(THIS_WAY.of(ANCIENT_WEAPON)) >= 5, vanish(target(OPPONENT.signi)), crush(1))),
    enter(if_you_do(to_bottom(choose(YOU.trash.of(ANCIENT_WEAPON),
                    4).together(Group.DIFFERENT_LEVELS)), draw(1))),
    burst=to_hand_or_field(target(YOU.trash.of(ANCIENT_WEAPON))))
define_card("WXEX1-48",  # Code Anti Makana
    auto(arrives(THIS.now_in(Zone.TRASH), Zone.DECK), may(put_on_field(THIS.now_in(Zone.TRASH)))),
    auto(attacks(), foe := target(OPPONENT.signi),
        when(count(YOU.signi.that_are(DOWN)).equals(1), vanish(foe))),
    action(trash(THIS), power(target(OPPONENT.signi), -12000), timing=ATTACK_PHASE),
    burst=power(target(OPPONENT.signi), -12000))
define_card("WXEX1-49",  # Gouge Out, Keeper of Demon Doves
    auto(attacks(), to_hand_or_field(target(YOU.trash.of(DEVIL).power(at_most=7000)))),
    auto(caused_by(arrives(ANY_CARD.now_in(Zone.TRASH), Zone.DECK), ANY_CARD),
        foe := target(OPPONENT.signi), ener_charge(1), power(foe, -8000), at_least=3, per_turn=1),
    burst=[mill(5), mill(5, OPPONENT), then(to_hand(target(YOU.trash.signi)))])
define_card("WXEX1-50",  # Drei=Choco Killer
    auto(YOUR_ATTACK_PHASE_STARTS,
        when(there_is(YOU.signi.of(POISON_FANG).power(at_least=20000)), draw(1), ener_charge(1))),
    action(K, look_at(OPPONENT.hand),
        put_on_field(choose(OPPONENT.hand.not_of(COLORLESS).level(at_most=3)), enter=False,
            by=OPPONENT), per_turn=1),
    burst=one_of(draw(1), ener_charge(1)))
define_card("WXEX1-51",  # Hashofu, Bacteria Queen
    const(power(OPPONENT.signi.that_are(Status.INFECTED), -2000)),
    cannot(activates(OPPONENT.signi.that_are(Status.INFECTED))),
    action(K, repeat(2, may(mark_lane(OPPONENT, Marker.VIRUS))), per_turn=1),
    burst=[foe := target(OPPONENT.signi), mark_lane(OPPONENT, Marker.VIRUS), power(foe, -10000)])
define_card("WXEX1-52",  # Atarinashi, Death Play Princess
    auto(leaves(YOU.signi.of(SigniClass.PLAYGROUND), Zone.TRASH),
        put_on_field(target(YOU.trash.of(SigniClass.PLAYGROUND)
        .level(at_most=last_level_of(THAT) - 1))), when=AN_ATTACK_PHASE, per_turn=1),
    enter(foe := target(OPPONENT.signi), if_you_do(trash(choose(YOU.signi.other)), vanish(foe))),
    burst=[vanish(target(OPPONENT.signi)), trash(target(YOU.signi))])
define_card("WXEX1-53",  # Phalanx, Greatshield Spear
    auto(caused_by(enters(YOU.signi.of(ARM, WEAPON)), ANY_CARD),
         vanish(target(OPPONENT.signi.power(at_most=last_power_of(THAT)))), per_turn=1),
    enter(foe := target(OPPONENT.signi.level(at_most=3)),
          if_you_do(to_deck(choose(YOU.trash.signi, 2)
                            .one_each(ANY_CARD.of(ARM), ANY_CARD.of(WEAPON))),
                    shuffle(), to_hand(foe)),
          cost=ANY))
define_card("WXEX1-54",  # Geminids, Natural Star
    enter(to_hand(target(OPPONENT.signi.that_are(FROZEN)))),
    action(exclude(THIS.now_in(Zone.TRASH)), freeze(target(OPPONENT.signi, up_to=2)),
        timing=(MAIN_PHASE, ATTACK_PHASE), when=there_is(YOU.lrig.of_lrig_type("Remember")),
        from_trash=True),
    converts=BLUE)
define_card("WXEX1-55",  # Code Maze Labyrin
    auto(caused_by(changes_lane(ALL_SIGNI), YOU), lose_abilities(target(OPPONENT.signi)),
        per_turn=1),
    auto(attacks(), may_pay(W, to_hand(target(OPPONENT.signi.that_are(Status.WITHOUT_ABILITIES))))))
define_card("WXEX1-56",  # Monochro, White Light and Black Shadow
    const(power(YOU.signi.of(BEAUTIFUL_TECHNIQUE), +1000), when=OPPONENTS_TURN),
    converts=GREEN)
define_card("WXEX1-57",  # Mastema, Heretic of Heaven
    enter(reveal(seen := top(YOU.deck)), to_hand(among(seen).of(WHITE, BLACK, ANGEL))),
    action([W, trash(ally := choose(YOU.signi.other.of(ANGEL)))],
        to_hand(target(OPPONENT.signi.level(last_level_of(ally)))), per_turn=1),
    burst=ener_charge(1))
define_card("WXEX1-58",  # Pictor, Natural Star
    auto(for_a_resona(arrives(THIS.now_in(Zone.TRASH), Zone.FIELD), resonas=ANY_CARD.of(SPACE)),
        lasting(Duration.UNTIL_YOUR_NEXT_TURN,
            grant(THE_OTHER, Keyword.UNAFFECTED_BY_OPPONENTS_LRIGS))),
    enter(declare_number(), reveal(seen := top(YOU.deck)), to_hand(among(seen).level(NOTED))))
define_card("WXEX1-59",  # Yamanba, Phantom Apparition
    auto(attacks(), ener_charge(layer_icons_of(YOU.signi))),
    burst=ener_charge(1))
define_card("WXEX1-60",  # Flathro Warrant Officer, Roaring Flame
    auto(attacks(YOU.signi.with_name_part("Flathro", ja="フレイスロ")),
        up(target(ALL_SIGNI.other.with_name_part("Flathro", ja="フレイスロ"))), per_turn=1),
    enter(to_deck(target(YOU.trash.signi.with_name_part("Flathro", ja="フレイスロ"), up_to=5)),
        note(count(THIS_WAY)), shuffle(), then(vanish(target(OPPONENT.signi.level(NOTED))))))
define_card("WXEX1-61",  # Charles, King of Victory
    enter(to_hand(target(YOU.trash.signi.with_icon(Icon.RISE))), cost=R),
    action(trash(choose(YOU.cards.now_in(Zone.UNDER)
                .where(lambda card: there_is(host_of(card).signi)))),
        vanish(target(OPPONENT.signi.power(at_most=8000))), per_turn=1))
define_card("WXEX1-62",  # Khepri, Natural Star
    everywhere(const(also_levels(THIS.now_in(Zone.DECK).or_in(Zone.HAND).or_in(Zone.TRASH),
                                 4))),
    auto(attacks(), victim := target(OPPONENT.signi.power(at_most=1000)),
         reveal(seen := top(YOU.deck)), when(there_is(among(seen).level(4)), vanish(victim))))
define_card("WXEX1-63",  # Heaven-Startling Fist
    one_of([ally := target(YOU.signi.of(RIDING_MACHINE)),
            foe := target(OPPONENT.signi.power(at_most=12000)),
            if_you_do(vanish(ally), vanish(foe))],
        if_you_do(vanish(target(YOU.signi.of(RIDING_MACHINE).that_are(Status.IN_DRIVE))),
            search(YOU.deck.of(RIDING_MACHINE)))))
define_card("WXEX1-64",  # Morpho Butterfly, Phantom Insect
    auto(attacks(), foe := target(OPPONENT.signi),
        trash(discarded := choose(YOU.hand.of(SigniClass.INSECT), up_to=1)),
        power(foe, -2000 * level_of(discarded))))
define_card("WXEX1-65",  # Dr. Fish, Water Phantom
    auto(attacks(), may_pay(U, mill(1, OPPONENT),
            when(there_is(THIS_WAY.signi.sharing(Likeness.LEVEL, facing(THIS))),
                to_top(facing(THIS))))))
define_card("WXEX1-66",  # B, Natural Source
    auto(attacks(), during(Duration.UNTIL_YOUR_NEXT_TURN,
            const(rule(OPPONENT, Rule.CANNOT_USE_SPELLS)))),
    enter(foe := target(OPPONENT.signi), reveal(seen := top(YOU.deck, 4)),
        when(names_among(among(seen).of(ATOM)) >= 4, vanish(foe)), shuffled_to_bottom(seen)),
    burst=ener_charge(1))
define_card("WXEX1-67",  # Walk Water, Large Trap
    auto(attacks(), may_pay(U,
            to_hand(target(OPPONENT.signi.level(at_most=count(ANY_CARD.now_in(Zone.TRAP))))))),
    in_zone(Zone.TRAP, action(reveal(THIS.now_in(Zone.TRAP)),
            turn_face_up(THIS.now_in(Zone.TRAP)))))
define_card("WXEX1-68",  # Kozakura, Phantom Beast
    auto(attacks(), may_pay(trash(choose(YOU.hand.of(SKY_BEAST, EARTH_BEAST))),
            up(target(YOU.signi.of(SKY_BEAST, EARTH_BEAST)))), per_turn=1),
    enter(put_on_field(target(YOU.ener.of(SKY_BEAST, EARTH_BEAST), up_to=1))),
    burst=one_of(vanish(target(OPPONENT.signi.power(at_least=12000))),
        to_hand(target(YOU.trash.signi.of(GREEN)))))
define_card("WXEX1-69",  # Diplodocus, Phantom Dragon
    auto(attacks(), card := target(YOU.ener.of(DRAGON_BEAST), up_to=1),
        reveal(shown := choose(YOU.hand.of(DRAGON_BEAST), up_to=3)),
        when(count(shown) >= 2, to_hand(card)),
        when(count(shown) >= 3, power(THIS, +2000), grant(THIS, LANCER))))
define_card("WXEX1-70",  # Code Eat Seabura
    const(grant(THIS, LANCER), when=it_is(Status.WITH_AN_ACCESSORY)),
    in_zone(Zone.ENER, action(FREE, attach_accessory(target(YOU.signi), THIS.now_in(Zone.ENER)))),
    in_zone(Zone.ACCESSORY, const(grant(host_of(THIS).of(COOKING), LANCER))))
define_card("WXEX1-71",  # Wasazan, Word Problem of Seeking Wisdom
    const(grant(YOU.signi.of(SigniClass.WISDOM), LANCER),
        when=wisdom(8)),
    enter(ally := target(YOU.signi.of(SigniClass.WISDOM)),
        either(base_level(ally, 1), base_level(ally, 2), base_level(ally, 3))))
define_card("WXEX1-72",  # Car Eraser, Fourth Play
    auto(for_a_resona(arrives(THIS.now_in(Zone.TRASH), Zone.FIELD),
            resonas=ANY_CARD.of(SigniClass.PLAYGROUND)),
        lasting(Duration.UNTIL_YOUR_NEXT_TURN, grant(THE_OTHER, Keyword.CANNOT_BE_VANISHED))),
    enter(this_turn(cannot(bursts(OPPONENT), once=True))))
define_card("WXEX1-73",  # Mammon, Charity of Money
    action(down(THIS), charm(THIS, top(YOU.deck))),
    action(trash_charms(1), power(target(OPPONENT.signi), -3000)))
define_card("WXEX1-74",  # Code Anti Lesady
    auto(arrives(THIS.now_in(Zone.TRASH), Zone.DECK),
        power(target(OPPONENT.signi), -1000 * level_of(YOUR_LRIG))),
    enter(trash(found(YOU.deck.of(ANCIENT_WEAPON))), shuffle()),
    burst=draw(1))
define_card("WXEX1-75",  # Madarazou, Phantom Insect
    enter(card := target(OPPONENT.trash), charm(target(OPPONENT.signi), card)),
    action(exclude(THIS.now_in(Zone.TRASH)), card := target(OPPONENT.trash),
        charm(target(OPPONENT.signi), card), timing=(MAIN_PHASE, ATTACK_PHASE),
        when=there_is(YOU.lrig.of_lrig_type("Myu")), from_trash=True))
define_card("WXEX1-76",  # Stepmother, Greedy Mistress
    const(power(THIS, +6000), grant(THIS, LANCER), when=count(YOU.trash) >= 15),
    const(grant(THIS, Keyword.CANNOT_BE_VANISHED), when=YOUR_TURN & (count(YOU.trash) >= 30)),
    enter(mill(3), mill(3, OPPONENT)))
define_card("WXEX1-77",  # Ein=Schmidt
    auto(ability_activates(OPPONENT.signi, AbilityKind.ENTER), discard(1, OPPONENT), per_turn=1))
define_card("WXEX1-78",  # Cholera, Natural Bacteria
    enter(mark_lane(OPPONENT, Marker.VIRUS)),
    action([remove_marker(OPPONENT, Marker.VIRUS), remove_marker(OPPONENT, Marker.VIRUS)],
        to_hand(target(YOU.trash.of(BACTERIA).not_named("羅菌 コレラ"))),
        when=marked_lanes(OPPONENT, Marker.VIRUS) >= 2, per_turn=1))
define_card("WXEX1-79",  # Shinobi Set, Different Blood Play
    enter(when(it_is(Status.FROM_THE_TRASH), to_hand(target(YOU.trash.of(SigniClass.PLAYGROUND))))))
