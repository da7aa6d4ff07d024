"""Cards of WX14."""

from .. import (
    ALL_SIGNI, ANGEL, ANY, ANY_CARD, AN_ATTACK_PHASE, ARM, ASSASSIN, ATOM, ATTACK_PHASE,
    BEAUTIFUL_TECHNIQUE, BLACK, BLUE, CHANGES_LANE, COLORLESS, DOUBLE_CRUSH, DRAGON_BEAST,
    EARTH_BEAST, ELECTRIC_MACHINE, FREE, GEM, GREEN, IS_EXCEEDED, LANCER, MAIN_PHASE, OPPONENT,
    OPPONENTS_LRIG, OPPONENTS_TURN, ORE, PLANT, POISON_FANG, RED, SKY_BEAST, SPACE, SPELL_CUT_IN,
    THAT, THE_OTHER, THIS, THIS_WAY, UP, WEAPON, WHITE, YOU, YOUR_LRIG, YOUR_TURN, YOUR_TURN_ENDS,
    YOU_GUARD, G, K, R, U, W, Duration, Group, Keyword, Likeness, Rule, SigniClass, Status, Zone,
    action, among, arrange, arrives, at_random, attack_ends, attack_is_negated, attacks, auto,
    base_power, both, cannot, caused_by, chain, charm, choose, colors_among, const, count,
    counter_spell, crush, damage, discard, discard_at_random, down, draw, during, either,
    ener_charge, enter, enter_before_spell, enter_triggers, enters, everywhere, exceed, exclude,
    for_a_resona, found, freeze, gains_abilities, grant, happened_this_turn, if_you_do,
    ignore_limiting, ignore_lrig_type, in_zone, instead, is_affected, is_crushed, is_downed,
    is_upped, is_vanished, last_level_of, lasting, leaves, level_of, levels_among, look_at,
    lose_abilities, lower_cost, may, may_pay, mill, move_to_empty_lane, one_of, power, power_of,
    put_on_field, put_under, reveal, rule, search, shuffle, some_of, takes_damage, target, then,
    there_is, there_is_no, through_opponents_turn, to_bottom, to_deck, to_ener, to_hand,
    to_hand_or_field, top, trash, unless, up, use, use_free, uses, vanish, when, you_use,
)
from ..definitions import define_card

define_card("WX14-001",  # Yuki, Miko of Utmost Happiness
    enter(put_under(THIS, YOU.lrig_trash.lrigs)),
    action(exceed(1), to_bottom(target(OPPONENT.signi)), per_turn=1),
    action(exceed(1), lose_abilities(target(OPPONENT.signi), regain=False),
        timing=(MAIN_PHASE, ATTACK_PHASE)))
define_card("WX14-002",  # Code Piruluk APEX
    auto(you_use(ANY_CARD.spells), vanish(target(OPPONENT.signi)), per_turn=1),
    action(exceed(2), use(target(YOU.trash.spells.of(BLUE, BLACK)), discount=U + K,
        then_exclude=True), timing=(MAIN_PHASE, ATTACK_PHASE)))
define_card("WX14-003",  # The Spinner
    everywhere(const(ignore_lrig_type(THIS))),
    const(ignore_limiting(YOU.cards.level(5))),
    auto(attacks(OPPONENT.signi),
         may_pay(trash(choose(YOU.hand.signi.sharing(Likeness.COLOR, THAT))),
                 during(Duration.THIS_ATTACK,
                        cannot(takes_damage(YOU, by=OPPONENT.signi.that_are(Status.ATTACKING)))))),
    action(ANY, during(Duration.NEXT_TURN, cannot(takes_damage(YOU, by=OPPONENT.lrigs)))))
define_card("WX14-004",  # Flaming Dragon, Poisonous Snake
    some_of(power(target(OPPONENT.signi, up_to=2), -8000),
        vanish(OPPONENT.signi.power(at_most=7000)),
        vanish(ALL_SIGNI.having(ASSASSIN) | ALL_SIGNI.having(Keyword.NARROW_ASSASSIN)
            | ALL_SIGNI.having(LANCER) | ALL_SIGNI.having(Keyword.NARROW_LANCER)
            | ALL_SIGNI.having(DOUBLE_CRUSH)),
        to_hand(target(YOU.trash.signi, up_to=2)), up_to=2))
define_card("WX14-005",  # Sea and Sky Becoming One Blue
    chain(G + U),
    some_of(down(target(OPPONENT.signi, up_to=2)), to_hand(target(YOU.ener, up_to=2)),
        to_ener(top(YOU.deck, 2)), draw(2), up_to=2))
define_card("WX14-006A",  # Athle (HARD), Green Fourth Play
    auto(attacks(YOU.signi), to_ener(top(YOU.deck))),
    enter(grant(YOU.signi.of(SigniClass.PLAYGROUND),
            auto(is_vanished(OPPONENT.signi, by=THIS), up(THIS)))),
    cost=trash(choose(YOU.signi.or_in(Zone.HAND).or_in(Zone.ENER)
            .non_resonas.of(SigniClass.PLAYGROUND), 3)),
    timing=MAIN_PHASE)
define_card("WX14-006B",  # Athle (NORMAL), Green Second Play
    enter_before_spell(one_of(to_ener(top(YOU.deck, 3)),
            exclude(both(target(OPPONENT.trash.signi, up_to=1),
                    target(OPPONENT.trash.spells, up_to=1))))),
    cost=trash(choose(YOU.signi.or_in(Zone.HAND).or_in(Zone.ENER)
            .non_resonas.of(SigniClass.PLAYGROUND), 2)),
    timing=SPELL_CUT_IN)
define_card("WX14-008",  # Tamayorihime, Miko of the Moment of Dyeing
    enter(search(YOU.deck.signi), cost=discard(1)))
define_card("WX14-009",  # Hanayo-Five, the Flame
    const(lower_cost(THIS, R, count(YOU.trash.with_name_part("Flathro", ja="フレイスロ")) // 7)),
    auto(leaves(YOU.signi.with_name_part("Flathro", ja="フレイスロ")),
         put_on_field(choose(YOU.hand.signi.with_name_part("Flathro", ja="フレイスロ")
                             .level(at_most=last_level_of(THAT) - 1), up_to=1), down=True)),
    action(exceed(1), to_hand(target(YOU.trash.signi.with_name_part("Flathro", ja="フレイスロ"))),
           per_turn=2))
define_card("WX14-010",  # Yuzuki-Two, the Convicted
    auto(attacks(), when(there_is(YOU.signi.of(RED)) & there_is(YOU.signi.of(GREEN)), draw(1),
            discard(1))))
define_card("WX14-011",  # Flame Gained, Fire Lost
    one_of([draw(4), exclude(at_random(YOU.hand, 2))],
        [vanish(target(OPPONENT.signi)), draw(1, OPPONENT), to_ener(top(OPPONENT.deck))]))
define_card("WX14-012",  # Flame Army Struggle
    if_you_do(discard(2), put_on_field(found(YOU.deck.signi.with_name_part("Flathro",
                    ja="フレイスロ"), 2)), shuffle()))
define_card("WX14-013",  # Code Piruluk Pi
    auto(attacks(), when(there_is(YOU.signi.of(BLUE)) & there_is(YOU.signi.of(BLACK)), draw(1),
            discard(1))))
define_card("WX14-014",  # Steel Spell Run
    use_free(target(OPPONENT.trash.spells), ignore_limiting=True, then_exclude=True),
    encore=U + ANY)
define_card("WX14-015",  # Midoriko, Harmonious Girl Type Three
    enter(to_ener(top(YOU.deck, count(YOU.signi.of(PLANT))))))
define_card("WX14-016",  # Laborious Work
    to_hand(target(OPPONENT.signi)),
    encore=trash(choose(YOU.hand.of(BEAUTIFUL_TECHNIQUE))))
define_card("WX14-018",  # Iona, Ancient/Maiden
    const(rule(OPPONENT, Rule.MUST_ATTACK)),
    auto(enters(YOU.signi, Zone.TRASH), power(target(OPPONENT.signi), -5000)),
    action(exceed(1), mill(5), timing=(MAIN_PHASE, ATTACK_PHASE)),
    action(exceed(2), during(Duration.NEXT_TURN, auto(attack_ends(OPPONENT.signi), vanish(THAT)))))
define_card("WX14-020",  # Hanare, Dark One of Causing Trouble
    auto(IS_EXCEEDED, put_on_field(target(YOU.trash.of(POISON_FANG).level(at_most=3)))))
define_card("WX14-021",  # Curse of Spell
    exclude(OPPONENT.trash.spells),
    when(count(THIS_WAY) >= 3, vanish(target(OPPONENT.signi))))
define_card("WX14-022",  # Crisis Chance
    card := target(YOU.trash.signi),
    when(there_is_no(YOU.hand), to_hand(card)),
    when(there_is_no(YOU.ener), to_ener(top(YOU.deck, 2))),
    when(there_is_no(YOU.signi), put_on_field(choose(YOU.hand.signi))))
define_card("WX14-023",  # Code Castle Versa
    cannot(enter_triggers(OPPONENT.signi)),
    cannot(caused_by(gains_abilities(OPPONENT.signi), OPPONENT)),
    action(W, to_hand(target(OPPONENT.signi.that_are(Status.WITHOUT_ABILITIES))),
        timing=(MAIN_PHASE, ATTACK_PHASE)),
    burst=to_bottom(target(OPPONENT.signi)))
define_card("WX14-024",  # ⁑Mouth⁑, Holy Shield of Truth
    const(base_power(THIS, 12000), when=count(YOU.signi.of(GREEN, BEAUTIFUL_TECHNIQUE)) >= 2),
    auto(enters(YOU.signi.of(BEAUTIFUL_TECHNIQUE).that_are(Status.NOT_FROM_THE_HAND)),
        may_pay(W, to_hand(target(OPPONENT.signi)))),
    burst=[reveal(card := found(YOU.deck.of(BEAUTIFUL_TECHNIQUE))),
        when(there_is(among(card)), either(to_hand(card), to_ener(card), put_on_field(card))),
        shuffle()])
define_card("WX14-025",  # Flathro General, Attacking Crossbow Flame
    auto(enters(OPPONENT.signi), when(there_is(THAT.power(at_most=8000)), vanish(THAT)),
        when=YOUR_TURN),
    enter(when(count(YOU.signi.with_name_part("Flathro", ja="フレイスロ")) >= 3,
            vanish(OPPONENT.signi)), cost=3 * R),
    burst=[vanish(target(OPPONENT.signi)),
        when(count(YOU.trash.signi.with_name_part("Flathro", ja="フレイスロ")) >= 10, crush(1))])
define_card("WX14-026",  # Suikaline, Natural Stone
    instead(is_vanished(), crush(1, YOU), optional=True, when=OPPONENTS_TURN & there_is(YOU.life)),
    enter(discard(1), when(there_is(THIS_WAY.of(ORE, GEM)) & there_is(YOU.lrig.of(RED)),
            grant(THIS, ASSASSIN))),
    burst=[draw(1), may(if_you_do(crush(1, YOU), draw(1)))])
define_card("WX14-027",  # Beryllium, Natural Source Princess
    auto(caused_by(leaves(YOU.signi.of(ATOM)), OPPONENT), discard_at_random()),
    auto(uses(YOU, ANY_CARD.spells, owner=OPPONENT), card := target(OPPONENT.signi),
         either(vanish(card), discard(1, OPPONENT))),
    enter(use(target(OPPONENT.trash.spells)), cost=U),
    burst=[look_at(OPPONENT.hand), trash(choose(OPPONENT.hand))])
define_card("WX14-028",  # Baobaboon, Natural Plant Flower Princess
    enter(search(YOU.deck.signi.not_of(GREEN).level(5))),
    in_zone(Zone.HAND, action(exclude(THIS.now_in(Zone.HAND)), to_ener(top(YOU.deck)),
            timing=(MAIN_PHASE, ATTACK_PHASE))),
    burst=[to_ener(found(YOU.deck.not_of(COLORLESS), 2).together(Group.DIFFERENT_COLORS)),
        shuffle()])
define_card("WX14-029",  # Wasli, Third Play
    auto(arrives(YOU.hand, Zone.ENER),
        may(if_you_do(vanish(THIS), put_on_field(target(YOU.ener.signi), down=True)))),
    auto(arrives(THIS.now_in(Zone.TRASH), Zone.HAND, Zone.DECK),
        when(there_is(YOU.lrig.of_lrig_type("Aiyai")), to_ener(THIS.now_in(Zone.TRASH)))),
    burst=[to_ener(top(YOU.deck)), when(there_is(THIS_WAY.of(SigniClass.PLAYGROUND)), draw(1))])
define_card("WX14-030",  # Code Love Heart †MCMR†
    action(FREE, if_you_do(to_deck(choose(YOU.trash.signi.not_of(COLORLESS),
                    4).together(Group.DIFFERENT_LEVELS)), shuffle(),
            one_of(vanish(target(OPPONENT.signi)), counter_spell(),
                put_on_field(target(YOU.trash.of(ELECTRIC_MACHINE).level(at_most=4))))),
        timing=(ATTACK_PHASE, SPELL_CUT_IN)),
    burst=[down(foe := target(OPPONENT.lrig)), freeze(foe)])
define_card("WX14-031",  # †Arcgain†, Archangel of a Thousand Sufferings
    auto(is_vanished(YOU.signi.of(ANGEL)), power(target(OPPONENT.signi), -3000)),
    enter(put_on_field(target(YOU.trash.of(ANGEL))), cost=2 * K),
    action(K, foe := target(OPPONENT.signi),
        if_you_do(vanish(choose(YOU.signi.other.of(ANGEL))), power(foe, -3000)),
        timing=(MAIN_PHASE, ATTACK_PHASE), per_turn=1),
    burst=to_hand(both(first := target(YOU.trash.of(WHITE)),
            target(YOU.trash.of(BLACK).but(first)))))
define_card("WX14-033",  # Kakutsu, Large Fist
    cannot(enters(THIS), when=count(YOU.signi.of(ARM)) <= 1),
    auto(is_vanished(OPPONENT.signi, by=THIS), may_pay(vanish(choose(YOU.signi.other)), up(THIS))))
define_card("WX14-034",  # ⁑Merli⁑, Deluge of Water Currents
    cannot(is_affected(YOU.signi.of(BEAUTIFUL_TECHNIQUE), by=OPPONENT.cards),
        when=level_of(YOUR_LRIG) <= 2))
define_card("WX14-035",  # Flathro Lieutenant, Roaring Flame
    enter(search(YOU.deck.signi.with_name_part("Flathro", ja="フレイスロ")), cost=R),
    burst=search(YOU.deck.signi.with_name_part("Flathro", ja="フレイスロ")))
define_card("WX14-036",  # Ruolite, Natural Stone
    const(base_power(THIS, 12000), when=level_of(OPPONENTS_LRIG) >= 4),
    const(grant(THIS, ASSASSIN), when=level_of(OPPONENTS_LRIG).equals(5)))
define_card("WX14-037",  # Advancing Flame Army
    one_of([ally := target(YOU.signi.with_name_part("Flathro", ja="フレイスロ")),
            foe := target(OPPONENT.signi.power(at_most=7000)),
            if_you_do(vanish(ally), vanish(foe))],
        if_you_do(vanish(target(YOU.signi.with_name_part("Flathro", ja="フレイスロ"))),
            reveal(seen := top(YOU.deck, 3)),
            to_hand(choose(among(seen).signi.with_name_part("Flathro", ja="フレイスロ"))),
            to_bottom(seen))))
define_card("WX14-038",  # Sodium, Natural Source
    enter(look_at(OPPONENT.hand), trash(choose(OPPONENT.hand.spells.costing(at_most=1)))))
define_card("WX14-039",  # Silicon, Natural Source
    enter(when(there_is(OPPONENT.trash.spells), draw(1))))
define_card("WX14-040",  # Yashi, Natural Plant
    enter(to_hand(target(OPPONENT.signi.level(at_most=3))), cost=W),
    enter(vanish(target(OPPONENT.signi.power(at_most=10000))), cost=R),
    enter(discard(1, OPPONENT), cost=U),
    enter(put_on_field(target(YOU.trash.signi.of(GREEN))), cost=K))
define_card("WX14-041",  # Cobra, Phantom Dragon
    enter(chosen := target(OPPONENT.ener, by=OPPONENT),
          when(count(OPPONENT.ener) >= 3, trash(chosen)),
          cost=trash(choose(YOU.hand.of(RED, DRAGON_BEAST)))),
    enter(reveal(seen := top(YOU.deck, 2)), to_ener(among(seen).of(DRAGON_BEAST)), arrange(seen),
          cost=trash(choose(YOU.hand.of(GREEN, DRAGON_BEAST)))),
    burst=ener_charge(1))
define_card("WX14-042",  # Hulahoop, Third Play
    const(base_power(THIS, 12000), when=there_is(YOU.signi.resonas)),
    auto(YOUR_TURN_ENDS, may_pay(trash(THIS),
            through_opponents_turn(grant(YOUR_LRIG,
                    action(FREE, vanish(target(OPPONENT.signi.power(at_least=12000))),
                    timing=ATTACK_PHASE, per_turn=1))))))
define_card("WX14-043",  # Tonbi, Phantom Beast
    enter(reveal(seen := top(YOU.deck)), to_hand(among(seen).of(SKY_BEAST))),
    burst=draw(1))
define_card("WX14-044",  # Code Anti Zekofun
    auto(arrives(THIS.now_in(Zone.TRASH), Zone.DECK), may(put_on_field(THIS.now_in(Zone.TRASH)))),
    auto(is_vanished(), foe := target(OPPONENT.signi),
        when(there_is(YOU.lrig.of(BLACK)), may_pay(K, power(foe, -12000))), when=OPPONENTS_TURN),
    burst=[mill(3), then(to_hand(target(YOU.trash.signi.not_of(COLORLESS))))])
define_card("WX14-045",  # Shahri, Five Nights of a Thousand Nights
    enter(trash(target(OPPONENT.signi)),
        cost=[trash(choose(YOU.signi.level(1))), trash(choose(YOU.signi.level(2)))]),
    burst=to_hand_or_field(target(YOU.trash.of(BLACK).level(at_most=2))))
define_card("WX14-046",  # Drei=Rodbor
    action(down(THIS), reveal(seen := top(YOU.deck, 3)),
        put_on_field(choose(among(seen).of(POISON_FANG))), to_bottom(seen)))
define_card("WX14-047",  # †Archold†, Spurting Shadow of the Future
    action([down(THIS), trash(ally := choose(YOU.signi.other.of(ANGEL)))],
        search(YOU.deck.level(at_most=4).sharing(Likeness.COLOR,
                ally).not_named("未来の噴陰 †アークホールド†"))))
define_card("WX14-048",  # Toxic Spikes
    one_of([ally := target(YOU.signi.of(POISON_FANG)),
            cards := target(YOU.trash.of(POISON_FANG).level(1), up_to=2),
            if_you_do(vanish(ally), put_on_field(cards))],
        [ally := target(YOU.signi.of(POISON_FANG)), foe := target(OPPONENT.signi),
            if_you_do(vanish(ally), power(foe, -3000 * levels_among(YOU.trash.of(POISON_FANG))))]))
define_card("WX14-049",  # Rukpat, Natural Star
    auto(for_a_resona(arrives(THIS.now_in(Zone.TRASH), Zone.FIELD), resonas=ANY_CARD.of(SPACE)),
        lasting(Duration.UNTIL_YOUR_NEXT_TURN,
            grant(THE_OTHER, Keyword.UNAFFECTED_BY_OPPONENTS_SIGNI))))
define_card("WX14-050",  # Code Maze Reihai
    auto(attacks(OPPONENT.signi), may(move_to_empty_lane(THIS))),
    auto(CHANGES_LANE, power(THIS, +3000)))
define_card("WX14-051",  # Ninteke, Large Fist
    auto(is_vanished(), up(target(YOU.signi.of(ARM)))))
define_card("WX14-052",  # Code Maze Shingyo
    auto(attacks(OPPONENT.signi), may(move_to_empty_lane(THIS))),
    auto(CHANGES_LANE, power(THIS, +3000)))
define_card("WX14-053",  # Code Maze Tessaku
    auto(attacks(OPPONENT.signi), may(move_to_empty_lane(THIS))),
    auto(CHANGES_LANE, power(THIS, +3000)))
define_card("WX14-054",  # Zahhak, Phantom Dragon
    action(down(THIS),
           when(count(OPPONENT.ener) >= 8,
                trash(choose(OPPONENT.ener, count(OPPONENT.ener) - 7, by=OPPONENT)))))
define_card("WX14-055",  # Molga, Natural Stone
    action([down(THIS), down(choose(YOU.signi.other.of(ORE, GEM).that_are(UP)))],
        vanish(target(OPPONENT.signi.power(at_most=12000)))))
define_card("WX14-056",  # Dahaka, Phantom Dragon
    enter(damage(YOU)))
define_card("WX14-057",  # Flathro Corporal, Explosive Flame
    enter(foe := target(OPPONENT.signi.power(at_most=3000)),
          when(count(YOU.trash.signi.with_name_part("Flathro", ja="フレイスロ")) >= 5,
               vanish(foe))),
    burst=draw(1))
define_card("WX14-058",  # Flathro Private E-2, Small Flame
    const(base_power(THIS, 10000),
        when=there_is(YOU.signi.level(at_least=3).with_name_part("Flathro", ja="フレイスロ"))))
define_card("WX14-059",  # Flathro Private E-1, Small Flame
    enter(search(YOU.deck.level(at_most=2).with_name_part("Flathro", ja="フレイスロ")),
        cost=discard(1)),
    burst=draw(1))
define_card("WX14-060",  # Nayohagi, Water Phantom
    const(base_power(THIS, 15000), grant(THIS, cannot(is_affected(THIS, by=OPPONENT.cards))),
        when=OPPONENTS_TURN & (count(YOU.hand) >= 6)))
define_card("WX14-061",  # Tsunodashi, Water Phantom
    const(base_power(THIS, 12000), grant(THIS, cannot(is_affected(THIS, by=OPPONENT.cards))),
        when=OPPONENTS_TURN & (count(YOU.hand) >= 6)))
define_card("WX14-062",  # STAR ARROW
    discard_at_random(1),
    draw(1),
    search(YOU.deck.signi, YOU.deck.spells))
define_card("WX14-063",  # Sotetsu, Natural Plant
    const(power(THIS, 1000 * colors_among(YOU.ener))))
define_card("WX14-064",  # Minimali, Thoroughness of Omission
    in_zone(Zone.TRASH, auto(YOU_GUARD | caused_by(attack_is_negated(OPPONENT.signi), YOU),
            when(there_is(YOU.lrig.of_lrig_type("Anne")),
                may_pay(exclude(THIS.now_in(Zone.TRASH)), draw(1))))))
define_card("WX14-065",  # Satoukibi, Natural Plant
    const(power(THIS, 1000 * colors_among(YOU.ener))))
define_card("WX14-066",  # Gumboat, Second Play
    auto(caused_by(arrives(THIS.now_in(Zone.ENER), Zone.HAND, Zone.DECK), ANY_CARD.lrigs_or_signi),
         to_ener(top(YOU.deck)), when=AN_ATTACK_PHASE))
define_card("WX14-067",  # Ukiwa, First Play
    auto(attacks(), to_ener(choose(YOU.hand, up_to=1))))
define_card("WX14-068",  # Haibisu, Natural Plant
    const(power(THIS, 1000 * colors_among(YOU.ener))))
define_card("WX14-069",  # Flower Song
    to_ener(top(YOU.deck, 2)),
    when(count(THIS_WAY.of(PLANT)) >= 2, to_ener(top(YOU.deck))))
define_card("WX14-070",  # Vier=Villiers
    action(down(THIS), foe := target(OPPONENT.signi),
        when(happened_this_turn(caused_by(is_upped(), ANY_CARD)), power(foe, -7000),
            otherwise=power(foe, -5000))),
    action(trash(choose(YOU.signi.of(POISON_FANG))), up(THIS)))
define_card("WX14-071",  # Code Anti Maigiri
    auto(arrives(THIS.now_in(Zone.TRASH), Zone.DECK), may(put_on_field(THIS.now_in(Zone.TRASH)))),
    auto(is_vanished(), foe := target(OPPONENT.signi),
        when(there_is(YOU.lrig.of(BLACK)), may_pay(K, power(foe, -7000))), when=OPPONENTS_TURN))
define_card("WX14-072",  # †Michael†, Abolished Harmony of Reconciliation
    enter(may_pay(reveal(choose(YOU.hand.of(ANGEL))), trash(found(YOU.deck.of(ANGEL))), shuffle(),
            otherwise=trash(THIS))))
define_card("WX14-073",  # Code Art †HMF†
    const(base_power(THIS, 8000), when=there_is(YOU.trash.spells)),
    enter(foe := target(OPPONENT.signi), when(count(YOU.trash.spells) >= 3, power(foe, -3000))))
define_card("WX14-074",  # Code Anti Tayusou
    auto(is_vanished(), foe := target(OPPONENT.signi),
        when(there_is(YOU.lrig.of(BLACK)), power(foe, -3000)), when=OPPONENTS_TURN))
define_card("WX14-075",  # †Haniel†, Death's Shadow of Seeking
    enter(unless(YOU, reveal(choose(YOU.hand.of(ANGEL))), trash(THIS))))
define_card("WX14-076",  # Mosquito, Phantom Insect
    action(down(THIS), card := target(OPPONENT.trash), charm(target(OPPONENT.signi), card)))
define_card("WX14-077",  # Code Art †DMF†
    const(base_power(THIS, 5000), when=there_is(YOU.trash.spells)))
define_card("WX14-078",  # Code Anti Jomodoki
    auto(is_vanished(), foe := target(OPPONENT.signi),
        when(there_is(YOU.lrig.of(BLACK)), power(foe, -2000)), when=OPPONENTS_TURN))
define_card("WX14-079",  # Ice Finger
    if_you_do(vanish(target(OPPONENT.signi)), draw(2)))
define_card("WX14-CB01",  # Sun
    cannot(is_affected(YOU.signi.of(WEAPON), by=OPPONENT.cards.signi)),
    auto(is_downed(THIS, by_an_effect=True), to_ener(top(YOU.deck))),
    enter(search(YOU.deck.named("暁月")), cost=W))
define_card("WX14-CB02",  # Akatsuki
    const(grant(YOU.signi.named("燦"), Keyword.CANNOT_BE_VANISHED)),
    auto(attacks(), may_pay(down(choose(YOU.signi.of(ARM).that_are(UP))),
            to_hand(target(OPPONENT.signi)))),
    burst=search(YOU.deck.named("暁月"), YOU.deck.named("燦")))
define_card("WX14-CB03",  # Serval, Phantom Beast
    const(grant(THIS, LANCER), when=level_of(OPPONENTS_LRIG) >= 4),
    auto(attacks(), when(level_of(OPPONENTS_LRIG).equals(5),
            may_pay(trash(choose(YOU.hand.of(SKY_BEAST, EARTH_BEAST))), up(THIS))), per_turn=1),
    burst=draw(1))
define_card("WX14-CB04",  # Kitakitsune, Phantom Beast
    auto(attacks(), power(YOU.signi.of(SKY_BEAST, EARTH_BEAST), +3000)),
    auto(attacks(), when(there_is(YOU.signi.power(at_least=10000)), draw(1))))
define_card("WX14-CB05",  # Okapi, Phantom Beast
    const(power(THIS, 3000 * level_of(YOUR_LRIG))),
    const(grant(THIS, LANCER), when=power_of(THIS) >= 15000),
    auto(is_crushed(YOU), vanish(THIS)))
