"""Cards of WX13."""

from .. import (
    ALL_SIGNI, ANY, ANY_CARD, AN_ATTACK_PHASE, ASSASSIN, ATOM, ATTACK_PHASE, BLACK, CANNOT_ATTACK,
    CHARMED, COLORLESS, DEVIL, DOUBLE_CRUSH, DRAGON_BEAST, EARTH_BEAST, FREE, FROZEN, GREEN, HEAVEN,
    LABYRINTH, LANCER, MAIN_PHASE, MODES_CHOSEN, NOTED, OPPONENT, OPPONENTS_ATTACK_PHASE_STARTS,
    OPPONENTS_TURN, POISON_FANG, RED, SKY_BEAST, SPACE, SPELL_CUT_IN, THAT, THE_SPELL, THIS,
    THIS_WAY, TIMES_PAID, WATER_BEAST, WHITE, YOU, YOUR_ATTACK_PHASE_STARTS, YOUR_LRIG, G, K, R, U,
    W, Duration, Group, Keyword, Likeness, Phase, Rule, SigniClass, Status, Step, Zone, action,
    activate_burst, among, any_number, any_of, any_targets, arrives, arts_per_turn, at_end_of_turn,
    attack_is_negated, attacks, auto, base_power, both, bursts, cannot, caused_by, charm, charms_of,
    choose, colors_among, const, count, counter_spell, crush, declare_name, discard, down, draw,
    during, either, ener_charge, enter, enter_before_spell, enters, exceed, exclude, found, freeze,
    gains_abilities, grant, happened_this_turn, if_you_do, in_zone, instead, is_affected,
    is_crushed, is_downed, is_vanished, it_is, leaves, level_of, look_at, loses_all_power,
    lower_cost, may, may_pay, minimum, names_among, note, one_of, one_or_more_of, optional_times,
    power, power_falls, power_of, put_on_field, put_under, raise_cost, redirect, repeat, reveal,
    rule, search, set_cost, shuffle, step_starts, swap, target, there_is, there_is_no, this_turn,
    to_bottom, to_check_zone, to_deck, to_ener, to_hand, to_life, to_lrig_trash, to_top, top, trash,
    up, uses, vanish, when,
)
from ..definitions import define_card

define_card("WX13-001",  # True Yuzuki-Five
    const(set_cost(THIS, FREE), when=count(YOU.life) <= 1),
    enter(trash(target(OPPONENT.ener, up_to=2)), cost=R),
    enter(to_life(top(YOU.deck)), cost=G),
    action(exceed(5), trash(YOU.ener), trash(YOU.hand), vanish(OPPONENT.signi),
           timing=(MAIN_PHASE, ATTACK_PHASE)))
define_card("WX13-002",  # Hanare, Dark One of Salvation
    auto(step_starts(YOU, Step.MAIN),
        put_on_field(target(YOU.trash.of(POISON_FANG).level(at_most=3))),
        at_end_of_turn(trash(THAT), about=THIS_WAY)),
    action(exceed(1), up(target(YOU.signi.of(POISON_FANG)))),
    action(exceed(3), reveal(seen := top(YOU.deck, 3)),
        put_on_field(any_number(among(seen).of(POISON_FANG))), trash(seen),
        timing=(MAIN_PHASE, ATTACK_PHASE)))
define_card("WX13-003",  # Ice Flame Shoot
    any_of(down(target(OPPONENT.lrig)), freeze(target(OPPONENT.lrig)),
           vanish(target(OPPONENT.signi.power(at_most=7000))),
           [vanish(target(OPPONENT.signi.non_resonas)), discard(1)]),
    price=const(raise_cost(THIS, 2 * ANY, MODES_CHOSEN - 2), when=MODES_CHOSEN >= 3))
define_card("WX13-004",  # Withered Tree, Living Flower
    foe := target(OPPONENT.signi),
    note(level_of(foe)),
    vanish(foe),
    to_ener(top(YOU.deck, NOTED)),
    price=const(set_cost(THIS, G + K + 3 * ANY), when=OPPONENTS_TURN))
define_card("WX13-005A",  # Full Moon, White Natural Star
    cannot(is_affected(YOU.signi.other.resonas, by=OPPONENT.cards.signi)),
    enter(during(Duration.UNTIL_YOUR_NEXT_TURN,
                 cannot(attacks(OPPONENT.signi),
                        when=happened_this_turn(attacks(OPPONENT.signi), Phase.ATTACK)))),
    cost=trash(choose(YOU.signi.or_in(Zone.HAND).non_resonas.of(SPACE), 3)), timing=MAIN_PHASE)
define_card("WX13-005B",  # New Moon, White Natural Star
    enter_before_spell(one_of(exclude(target(OPPONENT.trash.signi, up_to=2)),
            this_turn(const(rule(OPPONENT, Rule.CANNOT_USE_SPELLS), arts_per_turn(OPPONENT, 0))))),
    cost=trash(choose(YOU.signi.or_in(Zone.HAND).or_in(Zone.ENER).non_resonas.of(SPACE), 2)),
    timing=SPELL_CUT_IN)
define_card("WX13-006A",  # Ougusoku, Black Phantom Insect (FA)
    const(power(OPPONENT.signi.that_are(CHARMED), -5000)),
    auto(leaves(), to_hand(target(YOU.trash.of(SigniClass.INSECT), up_to=2))),
    enter(power(OPPONENT.signi.that_are(CHARMED), -10000)),
    cost=trash(choose(YOU.signi.or_in(Zone.HAND).non_resonas.of(SigniClass.INSECT), 3)),
    timing=MAIN_PHASE)
define_card("WX13-006B",  # Ougusoku, Black Phantom Insect (HS)
    enter_before_spell(one_of(exclude(target(OPPONENT.trash.spells, up_to=2)),
            to_hand(target(YOU.trash.of(SigniClass.INSECT).level(at_most=3), up_to=2)))),
    cost=trash(choose(YOU.signi.or_in(Zone.HAND).or_in(Zone.ENER)
            .non_resonas.of(SigniClass.INSECT), 2)),
    timing=SPELL_CUT_IN)
define_card("WX13-007",  # Sashe Ryunnu, Benevolent Messenger
    const(arts_per_turn(OPPONENT, 1)),
    action(exceed(1), to_hand(target(YOU.signi)), timing=(MAIN_PHASE, ATTACK_PHASE),
           per_turn=1),
    action(exceed(2), put_on_field(any_number(YOU.lrig_deck.resonas.of(SPACE))),
           timing=ATTACK_PHASE))
define_card("WX13-009",  # Sashe Quartier, Benevolent Messenger
    enter(put_on_field(target(YOU.trash.signi.of(WHITE))),
        at_end_of_turn(trash(THAT), about=THIS_WAY)))
define_card("WX13-010",  # Xeno Entrance
    search(YOU.deck.signi.of(WHITE)),
    encore=W)
define_card("WX13-012",  # Standing Flame Cross
    one_of([ally := target(YOU.signi),
            put_on_field(found(YOU.deck.signi.sharing(Likeness.CROSS_PARTNER, ally), up_to=3)
                         .together(Group.DIFFERENT_NAMES)),
            shuffle()],
           [foe := target(OPPONENT.signi),
            when(there_is(YOU.signi.that_are(Status.CROSSED)), vanish(foe))]))
define_card("WX13-013",  # Three Burning Gathered Steps
    first := target(ALL_SIGNI.where(
        lambda card: count(ALL_SIGNI.sharing(Likeness.POWER, card)) >= 3)),
    others := target(ALL_SIGNI.but(first).sharing(Likeness.POWER, first), 2),
    when(count(others) >= 2, vanish(both(first, others))))
define_card("WX13-015",  # Under One
    when(there_is(THE_SPELL.costing(at_most=1)), counter_spell()),
    encore=U + ANY)
define_card("WX13-016",  # Levia, Blue Water Phantom
    auto(attacks(), when(count(YOU.hand)<7, draw(7 - count(YOU.hand)))),
    cost=trash(choose(YOU.signi.non_resonas.of(WATER_BEAST), 3)),
    timing=MAIN_PHASE)
define_card("WX13-017",  # Aiyai★Call
    enter(put_on_field(target(YOU.trash.signi.of(GREEN))),
        at_end_of_turn(trash(THAT), about=THIS_WAY)))
define_card("WX13-018",  # In High Spirits
    power(target(ALL_SIGNI), +4000),
    encore=G + ANY)
define_card("WX13-019",  # Swingride, Green Second Play
    auto(is_crushed(OPPONENT, by=YOU.signi.non_resonas), up(THIS)),
    enter(reveal(seen := top(YOU.deck, 3)), to_hand(choose(among(seen))),
        to_ener(choose(among(seen)))),
    cost=trash(choose(YOU.signi.or_in(Zone.HAND).non_resonas.of(SigniClass.PLAYGROUND), 3)),
    timing=MAIN_PHASE)
define_card("WX13-021",  # Hanare, Dark One of Puppets
    enter(power(target(OPPONENT.signi), -5000 * count(YOU.signi.of(POISON_FANG)))))
define_card("WX13-023",  # Myuu=Molt
    enter(put_on_field(target(YOU.trash.signi.of(BLACK))),
        at_end_of_turn(trash(THAT), about=THIS_WAY)))
define_card("WX13-025",  # Forbidden Game
    power(target(OPPONENT.signi), -12000),
    when(there_is(YOU.lrig.of_lrig_type("Hanare")),
        put_on_field(target(YOU.trash.of(POISON_FANG).level(at_most=3)))),
    cost=optional_times(trash(choose(YOU.hand.of(POISON_FANG))), up_to=2),
    price=const(lower_cost(THIS, 2 * K + ANY, TIMES_PAID)))
define_card("WX13-026",  # Next Punish
    power(target(OPPONENT.signi), -12000),
    this_turn(const(arts_per_turn(YOU, 0))),
    price=const(lower_cost(THIS, 3 * K), when=happened_this_turn(is_vanished(OPPONENT.signi))))
define_card("WX13-027",  # Servant Alive
    to_hand(target(YOU.trash.signi.of(COLORLESS).with_guard(), up_to=2)))
define_card("WX13-028",  # Colorless Servants
    redirect(is_vanished(), Zone.LRIG_TRASH),
    enter(to_hand(target(YOU.trash.signi.with_name_part("Servant", ja="サーバント"))), cost=ANY),
    cost=trash(choose(YOU.ener.signi.with_name_part("Servant", ja="サーバント"), 2)),
    timing=ATTACK_PHASE)
define_card("WX13-029",  # Northern Seven, Natural Star Space Princess
    auto(YOUR_ATTACK_PHASE_STARTS,
        one_of(this_turn(cannot(is_vanished(YOU.signi))),
            this_turn(cannot(leaves(YOU.signi, Zone.HAND))),
            this_turn(cannot(gains_abilities(YOU.signi))),
            this_turn(cannot(caused_by(is_downed(YOU.signi), OPPONENT))))),
    burst=trash(target(OPPONENT.signi)))
define_card("WX13-030",  # Bahamut, Phantom Dragon Deity Princess
    ASSASSIN,
    DOUBLE_CRUSH,
    burst=vanish(any_targets(OPPONENT.signi, total_power=10000)))
define_card("WX13-031",  # Gustaft, Center Ballista
    instead(is_vanished(), per_turn=1),
    auto(HEAVEN, up(YOU.signi), when=it_is(Status.CROSSED), per_turn=1),
    right_of="Dora, Roaring Left Gun", left_of="Doslaf, Roaring Right Gun",
    burst=to_hand(target(YOU.trash.signi.with_cross(), up_to=2)))
define_card("WX13-032",  # Demenigisu, Deep Water Phantom Princess
    auto(bursts(YOU), to_top(target(OPPONENT.signi))),
    auto(attacks(),
        reveal(revealed := top(YOU.deck)),
        when(there_is(among(revealed).with_life_burst()),
            to_check_zone(revealed),
            activate_burst(revealed),
            to_ener(among(revealed).now_in(Zone.CHECK)))),
    burst=[reveal(revealed := top(YOU.deck)), to_life(among(revealed).with_life_burst())])
define_card("WX13-033",  # MIRROR
    draw(1),
    card := target(YOU.lrig_trash.lrigs.level(0).sharing(Likeness.LRIG_TYPES, YOUR_LRIG)),
    may(put_under(YOUR_LRIG, card)))
define_card("WX13-034",  # Mammo, Phantom Beast Deity
    const(grant(THIS, Keyword.UNAFFECTED_BY_OPPONENTS_ARTS), when=there_is_no(YOU.lrig_deck)),
    const(grant(YOU.signi, auto(attacks(),
                vanish(target(OPPONENT.signi.power(at_most=power_of(THIS) - 1)))))),
    burst=[foe := target(OPPONENT.signi.power(at_least=10000)), to_ener(top(YOU.deck)),
           vanish(foe)])
define_card("WX13-035",  # Gogatsudoll, Third Play
    auto(attacks(), to_ener(top(YOU.deck))),
    enter(when(AN_ATTACK_PHASE, to_ener(top(YOU.deck, 3)))),
    burst=[look_at(seen := top(YOU.deck, 2)), card := choose(among(seen)),
        either(to_hand(card), to_ener(card)), may(to_bottom(seen))])
define_card("WX13-036",  # Vier=Patra
    auto(caused_by(power_falls(OPPONENT.signi), YOU), power(THIS, NOTED)),
    enter(to_hand(target(YOU.trash.of(POISON_FANG).level(1)))),
    action(power(THIS, -20000), foe := target(OPPONENT.signi, by=OPPONENT), discard(1, OPPONENT),
        trash(foe), when=power_of(THIS) >= 20000, per_turn=1),
    burst=to_hand(target(YOU.trash.of(POISON_FANG), up_to=2)))
define_card("WX13-037",  # Scarab, Phantom Insect
    auto(is_vanished(), repeat(count(OPPONENT.signi),
            charm(choose(OPPONENT.signi.excluding(OPPONENT.signi.that_are(CHARMED)), by=OPPONENT),
                top(OPPONENT.deck)))),
    auto(attacks(YOU.signi.of(SigniClass.INSECT)), power(target(OPPONENT.signi), -4000)),
    enter(when(count(OPPONENT.signi.that_are(CHARMED)) >= 2,
            trash(charms_of(choose(OPPONENT.signi.that_are(CHARMED), 2))), otherwise=trash(THIS))))
define_card("WX13-038",  # Ifrid, Night King of a Thousand Nights
    auto(arrives(THIS.now_in(Zone.TRASH), Zone.DECK), power(target(OPPONENT.signi), -2000)),
    action(exclude(choose(YOU.trash.named("千夜の夜王 イフリード"), 4)),
        power(target(OPPONENT.signi), -15000), timing=ATTACK_PHASE, from_trash=True),
    burst=ener_charge(1))
define_card("WX13-039",  # Horoscope, Natural Star
    auto(attacks(), to_hand(target(OPPONENT.signi.that_are(FROZEN)))),
    burst=[down(foes := target(OPPONENT.signi, up_to=2)), freeze(foes)])
define_card("WX13-040",  # ⁑Thinker⁑, Embodiment of Meditation
    in_zone(Zone.TRASH,
            auto(caused_by(attack_is_negated(OPPONENT.signi), YOU),
                 may_pay([W, exclude(THIS.now_in(Zone.TRASH))], to_hand(target(OPPONENT.signi))))))
define_card("WX13-041",  # Gandiva, Large Bow
    action(down(THIS), search(YOU.deck.signi.with_name_part("Bow", ja="弓")
                              .not_named("Gandiva, Large Bow"))))
define_card("WX13-042",  # Code Maze Colosseum
    action(down(THIS), reveal(seen := top(YOU.deck)), to_hand(among(seen).of(LABYRINTH))),
    burst=draw(1))
define_card("WX13-043",  # Tommygun, Ballista
    const(grant(THIS, CANNOT_ATTACK)),
    auto(step_starts(YOU, Step.MAIN),
        when(there_is(YOU.lrig.of(RED)), if_you_do(trash(THIS), crush(1, burst=False)))))
define_card("WX13-044",  # Bismuth, Natural Stone
    auto(uses(OPPONENT, ANY_CARD.arts), may(if_you_do(vanish(THIS), vanish(OPPONENT.signi)))))
define_card("WX13-045",  # Dora, Roaring Left Gun
    auto(attacks(), grant(target(YOU.signi.level(at_most=3)), ASSASSIN),
         when=it_is(Status.CROSSED)),
    left_of="Doslaf, Roaring Right Gun")
define_card("WX13-046",  # Doslaf, Roaring Right Gun
    auto(attacks(), vanish(target(OPPONENT.signi.power(at_most=5000), up_to=1)), power(THIS, +4000),
         when=it_is(Status.CROSSED)),
    right_of="Dora, Roaring Left Gun")
define_card("WX13-047",  # Bonds of the Same Gun
    if_you_do(vanish(target(YOU.signi.with_cross())), search(YOU.deck.signi.with_cross())))
define_card("WX13-048",  # Teppouo, Water Phantom
    enter(declare_name(), reveal(seen := top(OPPONENT.deck)),
        when(there_is(among(seen).sharing(Likeness.NOTED_NAME)), trash(seen), draw(2),
            otherwise=draw(1)), cost=trash(choose(YOU.hand.of(WATER_BEAST)))),
    burst=[draw(1), look_at(top(OPPONENT.deck)), look_at(top(OPPONENT.life))])
define_card("WX13-049",  # Lithium, Natural Source
    const(grant(THIS, Keyword.NOT_VANISHED_BY_OPPONENTS_EFFECTS),
        when=count(YOU.trash.spells) >= 3),
    auto(attacks(), card := target(YOU.trash.spells),
        when(names_among(YOU.trash.of(ATOM)) >= 7, to_hand(card))),
    burst=search(YOU.deck.of(ATOM) | YOU.deck.spells))
define_card("WX13-050",  # VOICE CHANGE
    card := target(YOU.trash),
    if_you_do(trash(top(YOU.life)), to_life(card)))
define_card("WX13-051",  # #Moridra#, Phantom Dragon
    auto(caused_by(is_vanished(OPPONENT.signi), YOU.signi.of(DRAGON_BEAST)),
         to_ener(top(YOU.deck))),
    auto(arrives(THIS.now_in(Zone.TRASH), Zone.HAND, by=OPPONENT), to_ener(top(YOU.deck, 2))))
define_card("WX13-052",  # Koinobori, Third Play
    auto(is_vanished(OPPONENT.signi, by=THIS), reveal(seen := top(YOU.deck)),
        when(there_is(among(seen).of(SigniClass.PLAYGROUND)),
            may(if_you_do(vanish(THIS), put_on_field(seen, down=True))))))
define_card("WX13-053",  # Hototogi, Phantom Beast
    const(power(THIS, 1000 * minimum(count(YOU.trash.of(SKY_BEAST, EARTH_BEAST)), 10))),
    const(grant(THIS, Keyword.UNAFFECTED_BY_OPPONENTS_ARTS),
        when=count(YOU.trash.of(SKY_BEAST)) >= 7),
    const(grant(THIS, LANCER), when=count(YOU.trash.of(EARTH_BEAST)) >= 7))
define_card("WX13-054",  # Fukinagashi, Second Play
    auto(attacks(), declare_name(), reveal(seen := top(YOU.deck, 4)),
        to_ener(among(seen).sharing(Likeness.NOTED_NAME)), to_bottom(seen)))
define_card("WX13-055",  # Solomon, Four Nights of a Thousand Nights
    enter(card := target(YOU.trash.of(DEVIL), up_to=1), when(there_is_no(YOU.hand), to_hand(card))))
define_card("WX13-056",  # Vier=Nerozaran
    auto(OPPONENTS_ATTACK_PHASE_STARTS,
        may_pay(trash(THIS), power(target(OPPONENT.signi, up_to=2), -10000))),
    burst=power(target(OPPONENT.signi), -10000))
define_card("WX13-057",  # Oniyanma, Phantom Insect
    const(grant(THIS, auto(attacks(), power(target(OPPONENT.signi), -5000))),
        when=it_is(Status.IN_THE_CENTER_LANE)),
    enter(if_you_do(trash(charms_of(choose(OPPONENT.signi.that_are(CHARMED)))),
        otherwise=trash(THIS))))
define_card("WX13-058",  # Drei=Dio Daughter
    const(grant(THIS, action(down(THIS), this_turn(const(rule(YOU, Rule.SIGNI_WEAKEN_DOUBLY))))),
        when=there_is(YOU.signi.with_name_part("Daiohime", ja="ダイオ姫"))),
    action(trash(THIS), foe := target(OPPONENT.signi),
        when(there_is(YOU.trash.signi.with_name_part("Daiohime", ja="ダイオ姫")),
            power(OPPONENT.signi, -1000 * level_of(YOUR_LRIG)),
            otherwise=power(foe, -1000 * level_of(YOUR_LRIG)))))
define_card("WX13-059",  # Drei=Agrippina
    action(trash(THIS), power(target(OPPONENT.signi), -2000 * level_of(YOUR_LRIG))),
    burst=one_of(draw(1), power(target(OPPONENT.signi), -5000)))
define_card("WX13-060",  # Strange Kind
    one_or_more_of(
        this_turn(auto(loses_all_power(OPPONENT.signi), draw(1))),
        power(target(OPPONENT.signi), -1000 * level_of(YOU.signi.of(POISON_FANG))),
        up_to=2, when=level_of(YOUR_LRIG) >= 4))
define_card("WX13-061",  # Caps Four, Natural Star
    enter(put_on_field(found(YOU.deck.level(1), 2)), shuffle(), cost=W))
define_card("WX13-062",  # Haradhanu, Large Bow
    enter(foe := target(OPPONENT.signi.level(at_most=2)),
        when(count(YOU.signi.with_name_part("Bow", ja="弓")) >= 3, to_hand(foe))))
define_card("WX13-063",  # Caps Three, Natural Star
    enter(to_hand(target(OPPONENT.signi.level(at_most=3), up_to=2)),
        cost=[W, to_lrig_trash(choose(YOU.signi.resonas))]))
define_card("WX13-064",  # Caps Two, Natural Star
    action([down(THIS), trash(choose(YOU.hand.of(SPACE)))],
        search(YOU.deck.of(SPACE).level(at_most=3))))
define_card("WX13-065",  # Martiel, Blessing of the Rainy Season
    enter(to_deck(target(YOU.trash.not_of(COLORLESS))), shuffle(), cost=W))
define_card("WX13-066",  # Caps One, Natural Star
    action([down(THIS), trash(choose(YOU.hand.of(SPACE)))],
        search(YOU.deck.of(SPACE).level(at_most=2))))
define_card("WX13-067",  # Tin'o, Natural Stone
    action([R, trash(THIS)], vanish(target(OPPONENT.signi.power(at_most=8000)))))
define_card("WX13-068",  # Faival, Explosive Gun
    const(base_power(THIS, 8000), when=it_is(Status.CROSSED)),
    auto(HEAVEN, grant(target(YOU.signi.level(1)), ASSASSIN)),
    left_of="爆砲 フウバ")
define_card("WX13-069",  # Fuuba, Explosive Gun
    const(base_power(THIS, 8000), when=it_is(Status.CROSSED)),
    auto(is_vanished(), may_pay(R, search(YOU.deck.with_cross().level(at_most=3)))),
    right_of="爆砲 ファイバル")
define_card("WX13-070",  # Antimony, Natural Stone
    action([R, trash(THIS)], vanish(target(OPPONENT.signi.power(at_most=5000)))))
define_card("WX13-071",  # Monaz, Natural Stone
    action([R, trash(THIS)], vanish(target(OPPONENT.signi.power(at_most=3000)))))
define_card("WX13-072",  # Idabiuo, Water Phantom
    auto(enters(YOU.signi.of(WATER_BEAST)), look_at(top(OPPONENT.life))))
define_card("WX13-073",  # Honbiuo, Water Phantom
    auto(is_vanished(), look_at(life_card := top(OPPONENT.life)),
        look_at(deck_card := top(OPPONENT.deck)), may(swap(life_card, deck_card))))
define_card("WX13-074",  # Code Art BRD
    auto(arrives(THIS.now_in(Zone.TRASH), Zone.HAND), freeze(target(OPPONENT.signi))),
    burst=[freeze(target(OPPONENT.signi)), draw(1)])
define_card("WX13-075",  # Tachiuo, Water Phantom
    auto(is_vanished(), look_at(seen := top(OPPONENT.life)),
        may(if_you_do(trash(seen), to_life(top(OPPONENT.deck))))))
define_card("WX13-076",  # Code Art BEC
    auto(arrives(THIS.now_in(Zone.TRASH), Zone.HAND), freeze(target(OPPONENT.signi))),
    burst=draw(1))
define_card("WX13-077",  # Yurikamome, Phantom Beast
    auto(is_vanished(), may_pay(G, search(YOU.deck.of(SKY_BEAST).level(4)))),
    enter(when(there_is(YOU.trash.named("幻獣 メジロ"))
            & there_is(YOU.trash.named("幻獣 ウグイス")), to_ener(top(YOU.deck)))),
    burst=ener_charge(1))
define_card("WX13-078",  # #Erimaki#, Phantom Dragon
    const(base_power(THIS, 12000), when=colors_among(YOU.ener) >= 2))
define_card("WX13-079",  # Uguisu, Phantom Beast
    enter(search(YOU.deck.named("幻獣 ユリカモメ")), cost=G))
define_card("WX13-080",  # #Agohige#, Phantom Dragon
    const(base_power(THIS, 8000), when=colors_among(YOU.ener) >= 2))
define_card("WX13-081",  # Kazaguruma, Second Play
    auto(attacks(), look_at(seen := top(YOU.deck, 5)), to_top(kept := any_number(among(seen))),
        to_bottom(among(seen).but(kept))),
    burst=ener_charge(1))
define_card("WX13-082",  # Kamikabuto, First Play
    auto(attacks(), look_at(seen := top(YOU.deck, 3)), to_top(kept := any_number(among(seen))),
        to_bottom(among(seen).but(kept))),
    burst=ener_charge(1))
define_card("WX13-083",  # Mejiro, Phantom Beast
    enter(search(YOU.deck.named("幻獣 ウグイス")), cost=G))
define_card("WX13-084",  # #Kinobori#, Phantom Dragon
    const(base_power(THIS, 5000), when=colors_among(YOU.ener) >= 2))
define_card("WX13-085",  # Vier=Cali
    auto(is_vanished(OPPONENT.signi), power(THIS, +5000)),
    auto(attacks(), foe := target(OPPONENT.signi),
        when(power_of(THIS) >= 20000, power(foe, -10000))))
define_card("WX13-086",  # Ginyanma, Phantom Insect
    enter(when(there_is_no(OPPONENT.signi.that_are(CHARMED)), trash(THIS))))
define_card("WX13-087",  # Drei=Chlofo
    auto(is_vanished(OPPONENT.signi), power(THIS, +5000)))
define_card("WX13-088",  # Marid, Three Nights of a Thousand Nights
    enter(foe := target(OPPONENT.signi), when(there_is_no(YOU.hand), power(foe, -7000))))
define_card("WX13-089",  # Akatonbo, Phantom Insect
    enter(when(there_is_no(OPPONENT.signi.that_are(CHARMED)), trash(THIS))))
define_card("WX13-090",  # Shaytan, Two Nights of a Thousand Nights
    enter(when(there_is_no(YOU.hand), to_ener(top(YOU.deck)))))
define_card("WX13-091",  # Zwei=Zohi
    auto(is_vanished(OPPONENT.signi), power(THIS, +4000)))
define_card("WX13-092",  # Zwei=Cebor
    enter(put_on_field(target(YOU.trash.of(POISON_FANG).level(1))), cost=K))
define_card("WX13-093",  # Yago, Phantom Insectago, Phantom Insect
    enter(when(there_is_no(OPPONENT.signi.that_are(CHARMED)), trash(THIS))))
define_card("WX13-094",  # Ein=Ninetokiri
    auto(is_vanished(OPPONENT.signi), power(THIS, +3000)))
define_card("WX13-095",  # Ein=Lucbor
    action(trash(THIS), power(target(OPPONENT.signi), -2000)))
define_card("WX13-096",  # Djinn, One Night of a Thousand Nights
    enter(when(there_is_no(YOU.hand), draw(1))))
