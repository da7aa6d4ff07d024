"""Cards of WXEX2."""

from .. import (
    ALL_SIGNI, ANCIENT_WEAPON, ANGEL, ANY, ANY_CARD, AN_ATTACK_PHASE, APPARITION, ARM, ASSASSIN,
    ATOM, ATTACK_PHASE, ATTACK_PHASE_STARTS, A_MAIN_PHASE, BACTERIA, BEAUTIFUL_TECHNIQUE, BLACK,
    BLUE, CANNOT_ATTACK, CHARMED, COLORLESS, COOKING, DEVIL, DOUBLE_CRUSH, DOWN, DRAGON_BEAST,
    EARTH_BEAST, FREE, FROZEN, GEM, GREEN, LABYRINTH, LANCER, MAIN_PHASE, MULTI_ENER, NOTED,
    NOT_A_GUARD_STEP, OPPONENT, OPPONENTS_TURN, ORE, PLANT, POISON_FANG, RED, RIDE, RIDING_MACHINE,
    SHADOW, SKY_BEAST, SPACE, S_LANCER, THAT, THIS, THIS_WAY, TRICK, UP, VALOR, WATER_BEAST, WEAPON,
    WHITE, YOU, YOUR_ATTACK_PHASE_STARTS, YOUR_LRIG, YOUR_MAIN_PHASE, YOUR_TRAPS, YOUR_TURN, G, K,
    R, U, W, AbilityKind, AttackVariant, Cause, Duration, Group, Icon, Keyword, Likeness, Marker,
    Rule, SigniClass, Status, Step, Vanishing, Zone, action, activate_burst, activate_trap,
    activate_trap_of, activates, among, any_number, any_targets, arrives, arts_per_turn,
    at_end_of_turn, attach_accessory, attacks, attacks_another_lane, auto, becomes, borrow_actions,
    borrow_colors, both, by_ability, can_attack, cannot, caused_by, charm, cheer, choose, coins,
    colors_among, const, count, crush, declare_lanes, declare_name, depending, difference, discard,
    down, draw, during, either, ener_charge, enter, enters, exceed, exclude, found, freeze,
    gain_class, gains_abilities, gets_an_accessory, grant, guards, host_of, if_you_do,
    in_declared_lanes, in_zone, instead, is_affected, is_downed, is_frozen, is_revealed,
    is_vanished, it_is, last_level_of, layer, leaves, level_of, look_at, lose_abilities,
    lose_classes, loses_abilities, loses_the_game, mark_center_lane, mark_lane, marked_lanes, may,
    may_pay, mill, must, names_among, negate_attack, note, power, power_falls, power_of,
    power_of_each, prevent_damage, put_on_field, put_on_opponents_field, put_under, raise_cost,
    rearrange, redirect, remove_marker, reveal, ride, rule, search, set_trap, shuffle, skip, take,
    takes_damage, target, then, there_is, there_is_no, this_turn, to_bottom, to_check_zone, to_deck,
    to_ener, to_hand, to_hand_or_field, to_life, to_lrig_deck, to_lrig_trash, to_top, top, trash,
    trash_charms, under, unless, up, use_free, uses, vanish, when, wisdom, wisdom_levels, you_use,
)
from ..definitions import define_card

define_card("WXEX2-01",  # Tamayorihime, Blessed Halo Miko
    auto(is_downed(YOU.signi), up(both(target(ALL_SIGNI.of(ARM, WEAPON)), THIS)),
        when=AN_ATTACK_PHASE, per_turn=1),
    auto(attacks(), may(if_you_do(down(ally := choose(YOU.signi.that_are(UP))),
                note(level_of(ally)), this_turn(cannot(guards(OPPONENT, ANY_CARD.level(NOTED))))))),
    action(exceed(2), put_on_field(found(YOU.deck.of(ARM, WEAPON))), shuffle(),
        timing=ATTACK_PHASE))
define_card("WXEX2-02",  # Remember Late Night, Star-Reading Miko
    const(raise_cost(OPPONENT.lrigs, ANY, count(OPPONENT.signi.that_are(FROZEN)))),
    auto(is_frozen(OPPONENT.signi), discard(1, OPPONENT), per_turn=1),
    enter(freeze(OPPONENT.signi)),
    action(exceed(1), down(foe := target(OPPONENT.signi)), freeze(foe), timing=ATTACK_PHASE))
define_card("WXEX2-03",  # Ut'ulls, Divine Ultimate Gate
    auto(ATTACK_PHASE_STARTS,
        grant(THIS, const(lose_abilities(OPPONENT.lrig), when=there_is(YOU.signi.of(ANGEL))),
            const(lose_abilities(OPPONENT.signi.or_in(Zone.TRASH)),
                when=there_is(YOU.signi.of(ANCIENT_WEAPON))))),
    action(exceed(1), put_on_field(target(YOU.trash.signi, up_to=2)), per_turn=1),
    cost=put_under(YOUR_LRIG,
        choose(YOU.cards.now_in(Zone.FIELD).keys.with_name_part("Tawil", ja="タウィル")
            | YOU.cards.now_in(Zone.FIELD).keys.with_name_part("Umuru", ja="ウムル"))))
define_card("WXEX2-04",  # Yuki, Pure-Hearted Miko
    auto(attacks(ALL_SIGNI), rearrange(YOU), per_turn=1),
    action(W, foe := target(OPPONENT.signi),
        if_you_do(to_bottom(choose(YOU.trash.of(LABYRINTH))), to_bottom(foe)), per_turn=1),
    action(exceed(1), declare_lanes(None),
        during(Duration.THROUGH_NEXT_TURN,
            const(lose_abilities(in_declared_lanes(), regain=False))),
        timing=(MAIN_PHASE, ATTACK_PHASE)))
define_card("WXEX2-05",  # Sashe Pleine, Praying Messenger
    const(grant(YOU.signi.resonas.of(SPACE), ASSASSIN)),
    auto(leaves(YOU.signi.resonas), put_on_field(found(YOU.deck.of(SPACE))), shuffle(), per_turn=1),
    action(coins(1), to_hand(target(OPPONENT.signi)), timing=ATTACK_PHASE, per_turn=1))
define_card("WXEX2-06",  # Donna FOURTH+++
    auto(ATTACK_PHASE_STARTS,
         lose_classes(victim := target(ALL_SIGNI)), gain_class(victim, APPARITION)),
    auto(attacks(ALL_SIGNI.of(APPARITION)),
         to_hand(target(YOU.trash.signi.not_of(COLORLESS).level(last_level_of(THAT))))),
    action(coins(1),
           during(Duration.THROUGH_OPPONENTS_NEXT_TURN,
                  cannot(takes_damage(YOU, by=OPPONENT.lrigs))),
           during(Duration.THROUGH_OPPONENTS_NEXT_TURN,
                  cannot(caused_by(leaves(YOU.hand.or_in(Zone.ENER), Zone.DECK, Zone.TRASH),
                                   OPPONENT)))))
define_card("WXEX2-07",  # Radiant Hanayo Five
    const(grant(YOU.signi.of(GEM), DOUBLE_CRUSH, Keyword.CANNOT_BE_VANISHED), when=YOUR_TURN),
    action(trash(choose(YOU.hand.of(ORE))), grant(target(YOU.signi.of(RED)), ASSASSIN)),
    action(exceed(5), vanish(OPPONENT.signi), note(count(THIS_WAY)),
        then(to_hand(target(YOU.trash.of(ORE, GEM), up_to=NOTED))), timing=ATTACK_PHASE))
define_card("WXEX2-08",  # Undefeated Yuzuki Five
    auto(attacks(), unless(OPPONENT, 2 * ANY,
            during(Duration.THIS_ATTACK, const(rule(OPPONENT, Rule.CANNOT_GUARD))))),
    enter(during(Duration.THROUGH_OPPONENTS_NEXT_TURN, cannot(loses_the_game(YOU))), cost=2 * R
        + 2 * G),
    action(exceed(1), ener_charge(2),
        then(put_on_field(target(YOU.ener.of(DRAGON_BEAST), up_to=3))), per_turn=1),
    action(exceed(1), exclude(target(ANY_CARD.now_in(Zone.ENER))), per_turn=2))
define_card("WXEX2-09",  # Ril, Memory of the Oath
    instead(caused_by(leaves(YOU.signi.with_icon(Icon.RISE)
                .where(lambda card: count(under(card)) >= 3)), OPPONENT), trash(under(THAT)),
        optional=True, when=AN_ATTACK_PHASE),
    action(FREE, put_on_field(target(YOU.trash.signi.with_icon(Icon.RISE))), timing=ATTACK_PHASE,
        per_turn=1),
    action(coins(1), declare_name(player=OPPONENT),
        this_turn(cannot(uses(OPPONENT,
                    ANY_CARD.arts.excluding(ANY_CARD.sharing(Likeness.NOTED_NAME))))),
        per_game=True))
define_card("WXEX2-11",  # Layla=Overdrive
    RIDE,
    can_attack(THIS, AttackVariant.WHILE_IN_DRIVE),
    const(rule(OPPONENT, Rule.CANNOT_GUARD), when=there_is(YOU.signi.that_are(Status.IN_DRIVE))),
    enter(to_hand(target(YOU.trash.of(RIDING_MACHINE), up_to=2))),
    action(coins(1), ride(YOU.signi.of(RIDING_MACHINE)),
           grant(YOU.signi.that_are(Status.IN_DRIVE), DOUBLE_CRUSH),
           timing=ATTACK_PHASE, per_turn=1))
define_card("WXEX2-12",  # Allos Piruluk ACRO
    const(borrow_actions(YOU.lrig_trash.lrigs.with_name_part("Piruluk", ja="ピルルク"))),
    auto(arrives(YOU.trash, Zone.HAND), draw(1), when=NOT_A_GUARD_STEP, per_turn=1),
    action(trash(choose(YOU.hand.signi.of(BLUE))), discard(1, OPPONENT)),
    action(exceed(5),
        pile := any_number(OPPONENT.lrig_deck, by=OPPONENT),
        either([look_at(pile), to_lrig_trash(choose(among(pile).arts))],
            [look_at(OPPONENT.lrig_deck.but(pile)),
             to_lrig_trash(choose(OPPONENT.lrig_deck.but(pile).arts))])))
define_card("WXEX2-13",  # Eldora×Mark V ULTRA
    auto(attacks(YOU.signi.of(WATER_BEAST)),
        to_check_zone(card := found(YOU.deck.with_life_burst())), shuffle(),
        activate_burst(among(card).now_in(Zone.CHECK)), to_ener(among(card).now_in(Zone.CHECK)),
        per_turn=1),
    enter(card := found(YOU.deck), to_life(card), shuffle(), crush(1, YOU)),
    action(exceed(1), draw(2), per_turn=1),
    action(exceed(3), to_life(choose(YOU.hand))))
define_card("WXEX2-14",  # Mirurun Alaya
    auto(attacks(), to_hand(both(target(YOU.trash.of(ATOM)), target(YOU.trash.spells)))),
    action(ANY, use_free(choose(YOU.hand.spells.costing(at_most=4)), ignore_limiting=True),
        per_turn=1),
    action(exceed(2), use_free(target(ANY_CARD.now_in(Zone.TRASH).spells.costing(at_most=4)),
        ignore_limiting=True), timing=ATTACK_PHASE))
define_card("WXEX2-15",  # Magical Aya! IV
    auto(YOUR_ATTACK_PHASE_STARTS, trap := target(YOUR_TRAPS), when(there_is(among(trap)),
        may(activate_trap(trap), look_at(seen := top(YOU.deck, 3)), set_trap(choose(among(seen))),
        to_bottom(seen)))),
    action(coins(1), draw(1), reveal(seen := top(YOU.deck)), when(there_is(among(seen).of(TRICK)),
        prevent_damage()), timing=ATTACK_PHASE, per_turn=1))
define_card("WXEX2-16",  # Midoriko, Type Five Open
    auto(YOUR_ATTACK_PHASE_STARTS, card := target(YOU.ener.signi, up_to=1),
        up(YOU.signi.of(GREEN)), to_hand(card)),
    auto(attacks(YOU.signi), grant(target(YOU.signi.of(GREEN)), S_LANCER), per_turn=1),
    action(exceed(5), to_lrig_deck(YOU.lrig_trash.arts.of(GREEN))))
define_card("WXEX2-17",  # Anne Fifth, Clear Song of Glory
    auto(attacks(OPPONENT.lrig_or_signi), negate_attack(), per_turn=1),
    auto(YOUR_ATTACK_PHASE_STARTS,
        may(if_you_do(vanish(ally := choose(YOU.signi.of(BEAUTIFUL_TECHNIQUE))),
        put_on_field(found(YOU.deck.of(BEAUTIFUL_TECHNIQUE).level(at_most=last_level_of(ally)))),
        shuffle()))),
    action(exceed(1), to_hand(target(OPPONENT.signi)), timing=ATTACK_PHASE))
define_card("WXEX2-18",  # Aiyai★Four of a Kind
    auto(attacks(YOU.signi.of(SigniClass.PLAYGROUND)), up(THAT), per_turn=1),
    action(FREE, foe := target(OPPONENT.signi),
        if_you_do(vanish(choose(YOU.signi.non_resonas.of(SigniClass.PLAYGROUND))), to_ener(foe)),
        per_turn=1),
    action(coins(2), ener_charge(3), then(to_hand(target(YOU.ener.of(SigniClass.PLAYGROUND),
        up_to=5))), timing=ATTACK_PHASE))
define_card("WXEX2-19",  # Mel=Mint Beer
    auto(arrives(YOU.trash, Zone.ACCESSORY),
        to_ener(target(YOU.trash.level(at_most=2).with_icon(Icon.ACCESSORY))), per_turn=1),
    action(FREE, card := choose(YOU.signi.with_icon(Icon.ACCESSORY)),
        if_you_do(attach_accessory(choose(YOU.signi.of(COOKING).but(card)), card), draw(1)),
        per_turn=1),
    action(coins(2), during(Duration.OPPONENTS_NEXT_TURN, skip(OPPONENT, Step.MAIN)),
        during(Duration.OPPONENTS_NEXT_TURN, must(attacks(ALL_SIGNI))), per_game=True))
define_card("WXEX2-20",  # Mama♥4 MODE5
    auto(attacks(YOU.signi.of(SigniClass.WISDOM)),
        to_hand_or_field(target(YOU.ener.of(SigniClass.WISDOM), up_to=1)), per_turn=1),
    enter(to_life(top(YOU.deck)), cost=G),
    action(coins(2), grant(THIS, auto(attacks(OPPONENT.signi),
        may_pay(trash(card := choose(YOU.hand.signi)),
        then(to_ener(target(OPPONENT.signi.that_are(DOWN).level(level_of(card)))))))),
        timing=ATTACK_PHASE))
define_card("WXEX2-21",  # Ulith, Evil Eye Enma
    auto(attacks(), mill(count(YOU.trash.of(DEVIL)), OPPONENT), when(there_is(THIS_WAY) &
        there_is_no(OPPONENT.deck), during(Duration.THIS_ATTACK, const(rule(OPPONENT,
        Rule.CANNOT_GUARD))))),
    action(K, mill(6)),
    action(exceed(5), trash(ALL_SIGNI), to_lrig_trash(ANY_CARD.keys.now_in(Zone.FIELD)),
        timing=ATTACK_PHASE))
define_card("WXEX2-22",  # Umuru=Fem, Wielder of the Alluring Orchid Key
    cannot(caused_by(leaves(YOU.hand.or_in(Zone.DECK).or_in(Zone.LIFE).or_in(Zone.ENER).or_in(
        Zone.TRASH).or_in(Zone.LRIG_DECK).or_in(Zone.LRIG_TRASH).or_in(Zone.CHECK)),
        OPPONENT)),
    enter(put_on_field(target(YOU.trash.of(ANCIENT_WEAPON), up_to=3))),
    action(exceed(1), if_you_do(trash(foe := target(OPPONENT.signi)), mill(last_level_of(foe))),
        timing=ATTACK_PHASE))
define_card("WXEX2-24",  # Myu=Flutter
    auto(arrives(OPPONENT.trash, Zone.ATTACHED), to_hand(target(YOU.trash.of(SigniClass.INSECT))),
        per_turn=1),
    auto(ATTACK_PHASE_STARTS, charm(target(OPPONENT.signi), target(OPPONENT.trash))),
    action(coins(1), grant(target(OPPONENT.signi.that_are(CHARMED)), CANNOT_ATTACK),
        timing=ATTACK_PHASE))
define_card("WXEX2-25",  # Hanare, Dark One of Deliverance
    auto(caused_by(enters(OPPONENT.signi), OPPONENT), unless(OPPONENT, discard(1, OPPONENT),
        trash(THAT)), per_turn=1),
    action(K, put_on_field(target(YOU.trash.of(POISON_FANG),
        up_to=3).together(Group.DIFFERENT_LEVELS)), per_turn=1),
    action(coins(1), grant(target(OPPONENT.lrig),
        const(power(YOU.signi.level(at_most=level_of(THIS) - 1), -8000))), timing=ATTACK_PHASE))
define_card("WXEX2-26",  # Nanashi, Fourth Flower
    const(power_of_each(OPPONENT.signi.that_are(Status.INFECTED),
                        lambda card: -2000 * level_of(card)),
          when=YOUR_TURN & AN_ATTACK_PHASE),
    auto(is_vanished(OPPONENT.signi), mark_lane(OPPONENT, Marker.VIRUS)),
    action(coins(2),
           during(Duration.THROUGH_NEXT_TURN, const(grant(YOU.signi.of(BACTERIA), SHADOW))),
           per_game=True))
define_card("WXEX2-27",  # Guzuko, Worthless Princess of Tragedy
    auto(attacks(), to_hand_or_field(target(YOU.trash.of(SigniClass.PLAYGROUND)))),
    action(K, foe := target(OPPONENT.signi),
        if_you_do(trash(choose(YOU.signi.of(SigniClass.PLAYGROUND))), trash(foe)),
        timing=ATTACK_PHASE, per_turn=1),
    action(coins(1), this_turn(auto(takes_damage(OPPONENT), mill(20, OPPONENT))), per_turn=1))
define_card("WXEX2-28",  # Gungnire, Ultimate Spear
    instead(caused_by(leaves(YOU.signi.of(WEAPON)), OPPONENT), cost=down(THIS), optional=True),
    enter(cheer(), cost=W),
    action(R, put_on_field(first := found(YOU.deck.of(WEAPON))),
        when(there_is(among(first).now_in(Zone.FIELD)),
        put_on_field(found(YOU.deck.of(WEAPON).level(at_least=level_of(first) + 1)))), shuffle(),
        per_turn=1),
    burst=to_hand(target(YOU.trash.of(WEAPON), up_to=2)))
define_card("WXEX2-29",  # Persedes, Natural Star Princess
    auto(caused_by(enters(OPPONENT.signi), ANY_CARD), freeze(THAT), lose_abilities(THAT)),
    enter(cheer(), cost=W),
    action(ANY,
        if_you_do(trash(trashed := target(OPPONENT.signi)),
            note(level_of(trashed)),
            put_on_field(found(YOU.deck.signi.level(NOTED))),
            put_on_field(found(OPPONENT.deck.signi.level(NOTED), by=OPPONENT), by=OPPONENT),
            shuffle(), shuffle(OPPONENT)),
        per_turn=1),
    burst=to_hand_or_field(target(YOU.trash.signi.of(WHITE))))
define_card("WXEX2-30",  # Code Labyrinth Tsuten
    redirect(leaves(OPPONENT.signi.that_are(Status.WITHOUT_ABILITIES)), Zone.DECK,
        when=AN_ATTACK_PHASE),
    enter(cheer(), cost=W),
    action(trash(choose(YOU.signi.other.of(LABYRINTH))),
        put_on_field(found(YOU.deck.of(LABYRINTH))), shuffle(),
        then(lose_abilities(target(OPPONENT.signi))), per_turn=1),
    burst=to_hand(target(OPPONENT.signi)))
define_card("WXEX2-31",  # Heracles, Glory of the Lion
    auto(caused_by(leaves(YOU.signi.other), OPPONENT), may(if_you_do(trash(THIS),
        put_on_field(found(YOU.deck.signi.sharing(Likeness.NAME, THAT)), enter=False),
        shuffle()))),
    enter(cheer(), cost=W),
    action(down(THIS), foe := target(OPPONENT.signi),
        if_you_do(to_deck(choose(YOU.trash.of(ANGEL), 4).together(Group.DIFFERENT_LEVELS)),
        shuffle(), to_hand(foe))))
define_card("WXEX2-32",  # Monoceros, Natural Star Princess
    instead(caused_by(leaves(YOU.signi.resonas.of(SPACE)), OPPONENT), cost=trash(THIS),
        optional=True, when=YOUR_TURN),
    enter(cheer(), cost=W),
    action(down(THIS), put_on_field(card := found(YOU.deck.of(SPACE))), shuffle(),
        at_end_of_turn(trash(THAT), about=among(card).now_in(Zone.FIELD))),
    burst=to_hand(target(YOU.trash.of(SPACE), up_to=2)))
define_card("WXEX2-33",  # Gashaskull, Phantom Apparition Princess
    layer(APPARITION, const(power(THIS, +3000), when=YOUR_TURN)),
    enter(cheer(), cost=W),
    action(trash(card := choose(YOU.hand.of(APPARITION))),
        search(YOU.deck.of(APPARITION).level(level_of(card)), up_to=2), per_turn=1))
define_card("WXEX2-34",  # Phosphylla, Natural Pyroxene
    auto(attacks(), draw(count(YOU.signi.of(ORE))), ener_charge(count(YOU.signi.other.of(GEM)))),
    enter(cheer(), cost=R),
    action(R, to_hand(target(YOU.trash.of(ORE), 2).together(Group.DIFFERENT_LEVELS)), per_turn=1),
    burst=[draw(1), ener_charge(1)])
define_card("WXEX2-35",  # Giganodo, Phantom Dragon Princess
    auto(is_vanished(OPPONENT.signi, by=YOU.signi.of(DRAGON_BEAST)),
        trash(THAT.now_in(Zone.ENER)), when=YOUR_TURN, per_turn=1),
    auto(attacks(), unless(OPPONENT, ANY, crush())),
    enter(cheer(), cost=R),
    burst=[trash(target(OPPONENT.ener)), draw(1)])
define_card("WXEX2-36",  # Karuruna, Archer of the Sun
    cannot(is_affected(YOU.signi.with_icon(Icon.RISE),
        by=OPPONENT.cards.signi.with_icon(Icon.RISE, has_it=False)), when=OPPONENTS_TURN),
    enter(cheer(), cost=R),
    action(down(THIS), put_on_field(target(YOU.trash.of(VALOR).level(at_most=3)))))
define_card("WXEX2-37",  # Big Vang, Natural Star Princess
    auto(attacks(), grant(target(YOU.signi.other.of(SPACE)), DOUBLE_CRUSH)),
    enter(cheer(), cost=R),
    action(trash(card := choose(YOU.hand.of(SPACE))),
        search(YOU.deck.of(SPACE).level(at_most=level_of(card) - 1), up_to=2), per_turn=1),
    burst=to_hand_or_field(target(YOU.trash.of(SPACE))))
define_card("WXEX2-38",  # Code Drive Fire Engine
    const(grant(THIS, Keyword.CANNOT_BE_VANISHED), when=it_is(Status.IN_DRIVE)),
    auto(attacks(), vanish(OPPONENT.signi), when=it_is(Status.IN_DRIVE)),
    enter(put_on_field(found(YOU.deck.of(RIDING_MACHINE).level(at_most=4), 2)), shuffle(), cost=R),
    burst=vanish(any_targets(OPPONENT.signi, total_power=10000)))
define_card("WXEX2-39",  # Funashimu, Great Phantom Insect
    auto(attacks(), trash(any_number(YOU.hand.of(SigniClass.INSECT))), when(there_is(THIS_WAY),
        note(count(THIS_WAY)), draw(NOTED + 1))),
    enter(cheer(), cost=U),
    auto(caused_by(arrives(THIS.now_in(Zone.TRASH), Zone.HAND), ANY_CARD, Cause.COST) |
        caused_by(arrives(THIS.now_in(Zone.TRASH), Zone.HAND), ANY_CARD.of(SigniClass.INSECT)),
        may(put_on_field(THIS.now_in(Zone.TRASH)))),
    burst=[discard(1), discard(2, OPPONENT)])
define_card("WXEX2-40",  # Gupipi, Water Phantom Princess
    auto(is_vanished(OPPONENT.signi, Vanishing.IN_BATTLE, by=YOU.signi.of(WATER_BEAST)),
        may(activate_burst(THAT.now_in(Zone.ENER).or_in(Zone.TRASH)))),
    enter(cheer(), cost=U),
    action(U, draw(3), at_end_of_turn(discard(2)), per_turn=1),
    burst=to_hand_or_field(target(YOU.trash.of(WATER_BEAST))))
define_card("WXEX2-41",  # W, Natural Principle Princess
    enter(put_under(THIS, choose(YOU.trash.of(ATOM), up_to=15).together(Group.DIFFERENT_NAMES))),
    action(trash(choose(under(THIS), 3)), discard(1, OPPONENT), timing=ATTACK_PHASE, per_turn=2),
    action(trash(choose(under(THIS), 6)), trash(target(OPPONENT.signi)), timing=ATTACK_PHASE),
    burst=[down(OPPONENT.signi), freeze(OPPONENT.signi)])
define_card("WXEX2-42",  # Trickar, Super Trap
    auto(attacks(), activate_trap_of(target(YOU.signi.of(TRICK)))),
    enter(cheer(), cost=U),
    trap=may_pay(trash(paid := choose(YOU.hand.signi.of(TRICK))),
        then(to_top(target(OPPONENT.signi.level(level_of(paid)))))),
    burst=[discard(1), to_top(target(OPPONENT.signi))])
define_card("WXEX2-43",  # Harpyi, Phantom Beast Deity
    auto(YOUR_ATTACK_PHASE_STARTS, grant(target(YOU.signi.other.of(SKY_BEAST, EARTH_BEAST)),
        LANCER)),
    enter(cheer(), cost=G),
    action(G, take(found(YOU.deck.of(SKY_BEAST, EARTH_BEAST),
        2).together(Group.DIFFERENT_LEVELS)), shuffle(), per_turn=1),
    burst=to_hand_or_field(target(YOU.trash.of(SKY_BEAST, EARTH_BEAST))))
define_card("WXEX2-44",  # Katsuhoku, Two Noble Brushes
    cannot(is_vanished(ALL_SIGNI), when=OPPONENTS_TURN & A_MAIN_PHASE),
    auto(YOUR_ATTACK_PHASE_STARTS, may(either([to_deck(YOU.trash), shuffle()],
        [to_deck(OPPONENT.trash), shuffle(OPPONENT)]))),
    auto(attacks(), to_ener(OPPONENT.signi), when(there_is(YOU.signi.of(WHITE,
        BEAUTIFUL_TECHNIQUE)), to_hand(OPPONENT.ener))),
    burst=to_ener(OPPONENT.signi.power(at_least=8000)))
define_card("WXEX2-45",  # Readashitsu, Fourth Play Princess
    auto(is_vanished(), put_on_field(target(YOU.ener.of(SigniClass.PLAYGROUND).level(at_most=3),
        up_to=1))),
    auto(attacks(), to_hand(target(YOU.ener.of(SigniClass.PLAYGROUND), up_to=2)), per_turn=1),
    enter(cheer(), cost=G),
    burst=to_ener(target(OPPONENT.signi)))
define_card("WXEX2-46",  # Code Order PPA Pie
    auto(attacks(), ener_charge(count(YOU.cards.now_in(Zone.ACCESSORY)))),
    enter(cheer(), cost=G),
    action(trash(choose(YOU.cards.now_in(Zone.ACCESSORY))),
        put_on_field(found(YOU.deck.of(COOKING))), shuffle(), per_turn=1),
    burst=to_ener(target(YOU.trash.of(COOKING), up_to=2)))
define_card("WXEX2-47",  # Nikolates, Alternating Current of Electric Wisdom
    const(wisdom_levels(THIS, 0, 4), when=AN_ATTACK_PHASE),
    cannot(is_vanished(), when=wisdom(15)),
    enter(cheer(), cost=G),
    action(G, put_on_field(found(YOU.deck.of(SigniClass.WISDOM), 2)
                           .together(Group.DIFFERENT_LEVELS)),
           shuffle(), per_turn=1),
    burst=vanish(target(OPPONENT.signi.level(at_least=3))))
define_card("WXEX2-48",  # Asmode, Demon of Lust
    auto(attacks(), card := target(YOU.trash.of(DEVIL)), when(there_is_no(YOU.life),
        to_life(card))),
    enter(cheer(), cost=K),
    action(trash(cards := choose(YOU.hand, count(YOU.hand))), depending(count(cards) >= 2,
        put_on_field(target(YOU.trash.of(DEVIL), up_to=3)),
        otherwise=put_on_field(target(YOU.trash.of(DEVIL).level(at_most=3)))), per_turn=1),
    burst=[to_life(top(YOU.deck)), discard(2)])
define_card("WXEX2-49",  # Code Anti Nodens
    cannot(caused_by(loses_abilities(YOU.signi.of(ANCIENT_WEAPON)), OPPONENT)),
    cannot(caused_by(gains_abilities(YOU.signi.of(ANCIENT_WEAPON)), OPPONENT)),
    auto(attacks(), trash(milled := top(YOU.deck, 3)),
        then(to_hand_or_field(target(among(milled).now_in(Zone.TRASH).signi)))),
    enter(cheer(), cost=K),
    burst=to_hand(target(YOU.trash.signi)))
define_card("WXEX2-50",  # Emma Cricket, Great Phantom Insect
    const(grant(THIS, SHADOW), when=there_is(OPPONENT.signi.that_are(CHARMED))),
    enter(cheer(), cost=K),
    action(FREE,
        if_you_do(put_on_opponents_field(target(OPPONENT.trash.signi)),
            note(level_of(THIS_WAY)),
            then(put_on_field(
                target(YOU.trash.signi.of(SigniClass.INSECT).level(at_most=NOTED))))),
        per_turn=1),
    burst=to_hand(target(YOU.trash.signi.of(SigniClass.INSECT), up_to=2)))
define_card("WXEX2-51",  # Soyuragi, Super Evil of Wandering Variation
    auto(leaves(YOU.signi.with_name_part("Yuragi", ja="ユラギ")),
         put_on_field(target(YOU.trash.with_name_part("Yuragi", ja="ユラギ")
                             .level(at_most=last_level_of(THAT) - 1), up_to=1)),
         when=AN_ATTACK_PHASE),
    auto(attacks(), vanish(ALL_SIGNI.other)),
    enter(mill(3), mill(3, OPPONENT),
          then(put_on_field(target(YOU.trash.of(BLACK).power(at_most=12000))))),
    burst=to_hand_or_field(target(YOU.trash.signi.of(BLACK))))
define_card("WXEX2-52",  # Vier=Kyogen
    auto(caused_by(power_falls(OPPONENT.signi), YOU), power(THIS, NOTED)),
    enter(cheer(), cost=K),
    action(K, put_on_field(target(YOU.trash.of(POISON_FANG),
        up_to=2).total_power(at_most=power_of(THIS))), per_turn=1))
define_card("WXEX2-53",  # Akudama, Bacteria Queen
    enter(cheer(), cost=K),
    action(K, to_hand(target(YOU.trash.of(BACTERIA))), per_turn=1),
    action([remove_marker(OPPONENT, Marker.VIRUS), remove_marker(OPPONENT, Marker.VIRUS)],
        put_on_field(THIS.now_in(Zone.TRASH)), from_trash=True, when=marked_lanes(OPPONENT,
        Marker.VIRUS) >= 2),
    burst=to_hand_or_field(target(YOU.trash.of(BACTERIA))))
define_card("WXEX2-54",  # King Game, Death Play Princess
    cannot(activates(OPPONENT.cards.signi), when=YOUR_TURN),
    auto(attacks(), ally := target(YOU.signi.other.of(SigniClass.PLAYGROUND)),
        may(if_you_do(trash(ally),
        put_on_field(target(YOU.trash.of(SigniClass.PLAYGROUND).level(last_level_of(ally) -
        1)))))),
    enter(cheer(), cost=K),
    burst=to_hand(choose(YOU.trash.of(SigniClass.PLAYGROUND), up_to=2)))
define_card("WXEX2-55",  # Krishna, Origin of Avatars
    auto(attacks(),
         to_hand(target(OPPONENT.signi.level(at_most=count(YOU.signi.of(ANGEL)))))),
    enter(cheer(), cost=W))
define_card("WXEX2-56",  # Quadrans, Natural Star
    enter(reveal(seen := top(YOU.deck)), to_hand(among(seen).of(SPACE).level(at_least=2))),
    action(down(THIS), to_hand(target(OPPONENT.signi.level(at_most=3).that_are(FROZEN)))),
    converts=BLUE,
    burst=draw(1))
define_card("WXEX2-57",  # David, Symbol of Excellence
    auto(attacks(), ally := target(YOU.signi.of(GREEN, BEAUTIFUL_TECHNIQUE)),
        to_hand(target(OPPONENT.signi.sharing(Likeness.LEVEL, ally)))),
    enter(cheer(), cost=W))
define_card("WXEX2-58",  # Caelum, Natural Star
    auto(attacks(), ally := target(YOU.signi.resonas),
        to_hand(target(OPPONENT.signi.sharing(Likeness.LEVEL, ally)))),
    in_zone(Zone.TRASH, auto(enters(YOU.signi.resonas), may_pay(W,
        put_on_field(THIS.now_in(Zone.TRASH))), when=YOUR_MAIN_PHASE)))
define_card("WXEX2-60",  # Flathro Signaller, Crossbow Flame
    instead(is_vanished(), cost=vanish(choose(YOU.signi.other.of(WEAPON))), optional=True),
    auto(attacks(), up(target(YOU.signi.other.of(WEAPON))), per_turn=1),
    enter(cheer(), cost=R),
    burst=to_hand_or_field(target(YOU.trash.of(WEAPON))))
define_card("WXEX2-61",  # Arjuna, Archer of the Sun
    auto(attacks(), card := target(YOU.trash.of(VALOR).level(at_most=3)),
        put_under(target(YOU.signi.with_icon(Icon.RISE)), card)),
    action(trash(choose(under(THIS))), grant(target(YOU.signi.with_icon(Icon.RISE)), ASSASSIN),
        per_turn=1),
    rise=YOU.signi.of(RED).level(at_most=2))
define_card("WXEX2-62",  # Sunspot, Natural Star
    auto(attacks(), trash(milled := top(YOU.deck, 2)),
        note(level_of(among(milled).now_in(Zone.TRASH).signi)), when(NOTED.equals(7), crush()),
        when(NOTED >= 7, vanish(target(OPPONENT.signi.power(at_most=7000))))),
    enter(search(YOU.deck.of(SPACE).level(1)), cost=R),
    burst=draw(1))
define_card("WXEX2-63",  # Code Ride Ambulance
    auto(becomes(THIS, Status.IN_DRIVE),
        vanish(target(OPPONENT.signi.level(at_most=level_of(YOUR_LRIG))))),
    enter(cheer(), cost=R),
    enter(reveal(seen := top(YOU.deck)), to_hand(among(seen).of(RIDING_MACHINE))))
define_card("WXEX2-64",  # Saury, Water Phantom
    enter(reveal(seen := top(YOU.deck)), to_hand(among(seen).of(WATER_BEAST).level(at_least=2))),
    action(down(THIS), reveal(seen := top(OPPONENT.deck)),
        then(to_top(target(OPPONENT.signi.sharing(Likeness.NAME, seen))))),
    burst=draw(1))
define_card("WXEX2-65",  # Sc, Natural Source
    const(power(THIS, +5000), when=names_among(YOU.trash.of(ATOM)) >= 7),
    auto(attacks(), discard(1, OPPONENT)),
    enter(cheer(), cost=U))
define_card("WXEX2-67",  # Bamboo, Natural Plant
    enter(cheer(), cost=G),
    action(G, put_on_field(found(YOU.deck.of(PLANT))), shuffle(), power(YOU.signi.of(PLANT),
        +4000), per_turn=1))
define_card("WXEX2-68",  # Argentino, Phantom Dragon
    auto(caused_by(is_revealed(), YOU.signi.of(DRAGON_BEAST)),
        power(target(YOU.signi.of(DRAGON_BEAST)), +3000),
        then(ally := target(YOU.signi.of(DRAGON_BEAST)),
        may_pay(trash(choose(YOU.hand.named("幻竜 アルゼンチノ"))), grant(ally, S_LANCER)))))
define_card("WXEX2-69",  # Code Eat Meloshiro
    auto(gets_an_accessory(), vanish(target(OPPONENT.signi.power(at_most=power_of(THIS)))),
        per_turn=1),
    in_zone(Zone.ENER, action(FREE, attach_accessory(target(YOU.signi), THIS.now_in(Zone.ENER)))),
    in_zone(Zone.ACCESSORY, const(power(host_of(THIS).of(COOKING), +3000),
        grant(host_of(THIS).of(COOKING), auto(attacks(),
        during(Duration.THROUGH_OPPONENTS_NEXT_TURN, const(arts_per_turn(OPPONENT, 0),
        rule(OPPONENT, Rule.CANNOT_USE_SPELLS))))), when=YOUR_TURN)),
    burst=draw(1))
define_card("WXEX2-70",  # Pinball, Third Play
    auto(attacks(), foe := target(OPPONENT.signi.level(at_most=3)),
        may(if_you_do(vanish(choose(YOU.signi.other.of(SigniClass.PLAYGROUND))), to_ener(foe))),
        per_turn=1),
    enter(to_ener(found(YOU.deck.of(SigniClass.PLAYGROUND))), shuffle()))
define_card("WXEX2-71",  # Hojinzan, Rule of Arrayed Wisdom
    auto(attacks_another_lane(YOU.signi), grant(THAT, LANCER), per_turn=1),
    enter(put_on_field(target(YOU.ener.of(SigniClass.WISDOM).level(at_most=3))),
        when=wisdom(2)),
    action(FREE, grant(target(YOU.signi.other.of(SigniClass.WISDOM)), can_attack(THIS,
        AttackVariant.FAR_LANE)), when=wisdom(5),
        per_turn=1))
define_card("WXEX2-72",  # Code Art T S C
    auto(you_use(ANY_CARD.spells), power(target(OPPONENT.signi), -4000), per_turn=2),
    enter(cheer(), cost=K),
    burst=to_hand(target(YOU.trash.spells)))
define_card("WXEX2-73",  # Valefor, Temptation of Thieves
    auto(attacks(), power(target(OPPONENT.signi), -1000 * names_among(YOU.trash.of(DEVIL)))),
    action(trash_charms(1), put_on_field(THIS.now_in(Zone.TRASH)), from_trash=True))
define_card("WXEX2-74",  # Code Anti Brown
    auto(attacks(), trash(milled := top(YOU.deck, 4)), then(power(target(OPPONENT.signi), -2000 *
        count(among(milled).now_in(Zone.TRASH).of(ANCIENT_WEAPON))))),
    enter(if_you_do(to_bottom(choose(YOU.trash.of(ANCIENT_WEAPON),
        4).together(Group.DIFFERENT_LEVELS)), ener_charge(1))))
define_card("WXEX2-75",  # Vier=Oxygen
    const(rule(OPPONENT, Rule.VANISHED_SIGNI_ARE_TRASHED), when=YOUR_TURN & AN_ATTACK_PHASE),
    auto(attacks(), to_hand_or_field(target(YOU.trash.of(POISON_FANG).not_named("フィア=サンソ")))),
    enter(cheer(), cost=K),
    burst=to_hand_or_field(target(YOU.trash.of(POISON_FANG))))
define_card("WXEX2-76",  # Stick Insect, Phantom Insect
    auto(enters(OPPONENT.signi), charm(THAT, top(OPPONENT.deck)), per_turn=1),
    auto(is_vanished(OPPONENT.signi.that_are(CHARMED), Vanishing.IN_BATTLE, by=THIS), crush()))
define_card("WXEX2-77",  # Cendrillon, Keeper of White Doves
    const(power(THIS, 5000 * (count(YOU.trash) // 10)), when=YOUR_TURN),
    enter(cheer(), cost=K),
    auto(arrives(THIS.now_in(Zone.TRASH), Zone.DECK), may(put_on_field(THIS.now_in(Zone.TRASH)))))
define_card("WXEX2-78",  # Zwei=Insomnia
    auto(by_ability(caused_by(leaves(YOU.signi.of(POISON_FANG), Zone.TRASH), ANY_CARD,
        Cause.COST), AbilityKind.ACTION),
        to_hand(target(
            YOU.trash.of(POISON_FANG).level(last_level_of(THAT)).not_named("ツヴァイ=フミン"))),
        per_turn=1),
    enter(power(target(OPPONENT.signi), -1000)))
define_card("WXEX2-79",  # Otafuku, Natural Bacteria
    enter(mark_center_lane(OPPONENT, Marker.VIRUS)),
    action(K,
        infected := target(OPPONENT.signi.that_are(Status.INFECTED)),
        vanished := choose(YOU.signi.other.of(BACTERIA)),
        note(power_of(vanished)),
        if_you_do(vanish(vanished), power(infected, -1 * NOTED)),
        per_turn=1))
define_card("WXEX2-80",  # High & Low, Imitating Play
    auto(caused_by(leaves(THIS, Zone.TRASH), YOU), reveal(own := choose(YOU.hand)),
        reveal(other := choose(OPPONENT.hand, by=OPPONENT)), note(difference(level_of(own),
        level_of(other))), when(there_is(among(own).signi) | there_is(among(other).signi),
        put_on_field(target(YOU.trash.of(BLACK,
        SigniClass.PLAYGROUND).level(at_most=NOTED).not_named("似之遊 ハイ&ロー"))))))
define_card("WXEX2-81",  # Gigas, Embracing Giant
    const(borrow_colors(under(THIS).of(ANGEL))),
    auto(attacks(),
        trash(target(OPPONENT.signi.level(at_most=colors_among(YOU.signi.of(ANGEL)))))),
    enter(put_under(THIS, target(YOU.trash.of(ANGEL).level(at_most=4), up_to=3))),
    MULTI_ENER)
define_card("WXEX2-84",  # Mayu, True Name Miko
    enter(cards := target(YOU.lrig_trash.arts, up_to=2), put_under(YOUR_LRIG,
        YOU.lrig_trash.lrigs), to_lrig_deck(cards)),
    action(exceed(2), trash(OPPONENT.signi), reveal(seen := top(OPPONENT.deck, 2)),
        put_on_field(choose(among(seen).signi, up_to=2, by=OPPONENT), by=OPPONENT), trash(seen)),
    cost=put_under(YOUR_LRIG, choose(YOU.lrig_deck.lrigs.other.of_lrig_type("Tama", "Iona"))))
