"""Cards of WXK10."""

from .. import (
    ALL_SIGNI, ANCIENT_WEAPON, ANGEL, ANY, ANY_CARD, APPARITION, ARM, ASSASSIN, ATOM, ATTACK_PHASE,
    BACTERIA, BEAUTIFUL_TECHNIQUE, BLACK, BLUE, CANNOT_ATTACK, CHANGES_LANE, CHARMED, COLORLESS,
    COOKING, DEVIL, DOUBLE_CRUSH, DRAGON_BEAST, ELECTRIC_MACHINE, FREE, FROZEN, GREEN, LABYRINTH,
    LANCER, NOTED, NOT_A_GUARD_STEP, OPPONENT, OPPONENTS_LRIG, OPPONENTS_TURN, ORIGIN_SPIRIT, PLANT,
    RED, S_LANCER, THAT, THIS, THIS_WAY, TRICK, UP, VALOR, WATER_BEAST, WEAPON, WHITE, YOU,
    YOUR_ATTACK_PHASE_STARTS, YOUR_LRIG, YOUR_SEEDS, YOUR_TURN, G, K, R, U, W, Cause, Counter,
    Duration, Group, Icon, Keyword, Likeness, Rule, SigniClass, Status, Vanishing, Zone, action,
    among, amount_if, any_number, arrange, arrives, at_end_of_turn, attach_accessory, attacks, auto,
    base_power, blooms, bottom, cannot, caused_by, change_level, charm, charms_of, choose,
    classes_among, coins, const, count, crush, declare_lanes, declare_number, discard, dismount,
    down, draw, draws, during, either, ener_charge, enter, enters, exceed, exclude, found, freeze,
    grant, host_of, if_you_do, in_declared_lanes, in_lane_of, in_zone, is_affected, is_attached_to,
    is_crushed, is_revealed, is_targeted, is_upped, is_vanished, it_is, last_level_of, last_under,
    lasting, leaves, level_of, levels_among, look_at, lose_abilities, loses_abilities, maximum, may,
    may_pay, mill, multiply, names_among, negate_attack, note, note_name, one_of, one_or_more_of,
    pays_as, power, power_is_raised, power_of, prevent_damage, printed_power_of, puppet,
    put_as_attacker, put_on_field, put_under, redirect, repeat, reveal, rule, search, set_color,
    set_seed, shuffle, shuffled_to_bottom, some_of, swap, take, takes_damage, target, then,
    there_are, there_is, this_turn, to_beat, to_bottom, to_check_zone, to_deck, to_ener, to_hand,
    to_hand_or_field, to_life, to_top, top, top_until, trash, trash_charms, turn_face_up, unless,
    vanish, when, with_hosted_cards, you_use, your,
)
from ..definitions import define_card

define_card("WXK10-001",  # Sunflower Fire
    grant(target(OPPONENT.lrig), CANNOT_ATTACK),
    then(to_hand(target(OPPONENT.signi.level(level_of(OPPONENTS_LRIG)))),
        vanish(target(OPPONENT.signi.level(at_most=level_of(OPPONENTS_LRIG) - 1)))))
define_card("WXK10-002",  # Mendako Guillotine
    some_of(this_turn(const(rule(OPPONENT, Rule.CANNOT_USE_SPELLS))),
        lose_abilities(target(OPPONENT.signi)), exclude(target(OPPONENT.trash, up_to=3)),
        [trash(target(OPPONENT.signi)), discard(2)],
        [mill(2), then(to_hand(target(YOU.trash.signi.of(WHITE, BLACK), up_to=2)))], up_to=2))
define_card("WXK10-003",  # Burning Wind, Water Moon
    some_of(discard(1, OPPONENT), down(target(OPPONENT.signi)),
        [foe := target(OPPONENT.signi.power(at_most=12000)), when(count(YOU.signi) + 2 <=
        count(OPPONENT.signi), vanish(foe))], when(count(YOU.life) + 2 <= count(OPPONENT.life),
        crush()), up_to=2))
define_card("WXK10-004",  # Protection Mapping
    either(draw(level_of(YOUR_LRIG)), ener_charge(level_of(YOUR_LRIG))),
    to_life(top(YOU.deck)),
    during(Duration.THROUGH_NEXT_TURN,
        cannot(caused_by(leaves(YOU.hand.or_in(Zone.DECK).or_in(Zone.LIFE).or_in(Zone.ENER).or_in(
            Zone.TRASH).or_in(Zone.LRIG_DECK).or_in(Zone.LRIG_TRASH).or_in(Zone.CHECK)),
        OPPONENT))))
define_card("WXK10-005",  # Purple Trunks, Green Leaves
    prevent_damage(),
    this_turn(multiply(power_is_raised(OPPONENT.signi), -1)),
    declare_lanes(None),
    this_turn(const(power(in_declared_lanes(), +10000))))
define_card("WXK10-006",  # World End, Song Key of the Last Age
    auto(YOUR_ATTACK_PHASE_STARTS, when(classes_among(YOU.signi.not_of(ORIGIN_SPIRIT)) >= 2,
        either(draw(1), ener_charge(1)))),
    action(coins(1), to_deck(target(OPPONENT.signi)), shuffle(OPPONENT)),
    action([trash(THIS), trash(choose(YOU.lrig_deck.arts.excluding(ANY_CARD.crafts)))],
        put_on_field(target(YOU.trash.signi)), timing=ATTACK_PHASE))
define_card("WXK10-007",  # Eraser Smash
    one_of([center := target(OPPONENT.lrig), when(OPPONENTS_TURN, lose_abilities(center,
        regain=False))], [foe := target(OPPONENT.signi), may_pay(W, grant(foe, CANNOT_ATTACK))]),
    encore=coins(2))
define_card("WXK10-008",  # Blazing Rage
    one_of(when(OPPONENTS_TURN, this_turn(const(set_color(OPPONENT.ener, COLORLESS),
        lose_abilities(OPPONENT.ener)))), [foe := target(OPPONENT.signi.power(at_most=7000)),
        may_pay(R, vanish(foe))]),
    encore=coins(2))
define_card("WXK10-009",  # Fortune Imagine
    one_or_more_of(
        [down(target(OPPONENT.signi)),
         freeze(OPPONENT.signi)],
        [trash(bottom(YOU.deck)),
         put_on_field(THIS_WAY.now_in(Zone.TRASH).signi)],
        [trash(bottom(YOU.deck)),
         when(there_is(THIS_WAY.signi), note(level_of(THIS_WAY)),
         down(OPPONENT.signi.level(NOTED)))],
        up_to=2, when=there_is(YOU.lrig.of_lrig_type("Remember"))))
define_card("WXK10-010",  # Don't Call
    one_of([this_turn(cannot(caused_by(draws(OPPONENT), OPPONENT))),
            this_turn(cannot(caused_by(leaves(OPPONENT.cards, Zone.HAND), OPPONENT)))],
           may_pay(U, down(target(OPPONENT.signi)))),
    encore=coins(2))
define_card("WXK10-011",  # Hail of Bullets
    some_of(to_ener(target(OPPONENT.signi)), [put_on_field(target(YOU.ener.signi, up_to=2)),
        power(YOU.signi, +5000)], during(Duration.OPPONENTS_NEXT_TURN,
        cannot(attacks(OPPONENT.signi.that_are(Status.IN_THE_CENTER_LANE)))),
        up_to=amount_if(there_is(YOU.lrig.of_lrig_type("Midoriko")), 3, 2)))
define_card("WXK10-012",  # Hovering Flight
    one_of(this_turn(cannot(is_upped(OPPONENT.lrig_or_signi))), may_pay(G,
        this_turn(auto(attacks(OPPONENT.lrig), negate_attack())))),
    encore=coins(2))
define_card("WXK10-013",  # Criminal Retouch
    one_of(when(OPPONENTS_TURN, this_turn(cannot(caused_by(enters(OPPONENT.signi), OPPONENT)))),
        may_pay(K, power(target(OPPONENT.signi), -7000))),
    encore=coins(2))
define_card("WXK10-014",  # Heimat Ray
    grant(target(YOU.lrig), action(exceed(1), lose_abilities(target(OPPONENT.signi)),
        timing=ATTACK_PHASE, per_turn=1), action(exceed(1), to_hand(target(YOU.trash.signi)),
        timing=ATTACK_PHASE, per_turn=2), action(exceed(2), down(target(OPPONENT.signi)),
        timing=ATTACK_PHASE)))
define_card("WXK10-015",  # Lulu Suzuhara, Supporter
    const(pays_as(white := YOU.ener.of(WHITE), RED), pays_as(white, BLUE)),
    action(discard(1), to_hand(target(OPPONENT.signi.level(at_most=2))), per_turn=1),
    action(trash(THIS), to_hand(target(OPPONENT.signi)), timing=ATTACK_PHASE),
    coin_cost=amount_if(there_is(YOU.lrig.of_lrig_type("Nijisanji")), 0, 1))
define_card("WXK10-016",  # Tama & Yuki, Key of Genesis
    enter(search(YOU.deck.signi.that_are(Status.WITHOUT_ABILITIES))),
    action(discard(1), discard(1, OPPONENT), per_turn=1),
    action(trash(THIS), lose_abilities(target(OPPONENT.signi, up_to=2)), timing=ATTACK_PHASE))
define_card("WXK10-017",  # Sashe & Myu, Midnight Sun Emissary
    enter(look_at(seen := top(YOU.deck, 3)), arrange(seen)),
    action(FREE, declare_number(), reveal(seen := top(YOU.deck)),
        to_hand(among(seen).level(NOTED)), per_turn=1),
    action(trash(THIS), reveal(seen := top(YOU.deck)), put_on_field(among(seen).signi,
        enter=False), timing=ATTACK_PHASE))
define_card("WXK10-018",  # Ril & Mel, Memory of Jade Fire
    enter(one_of(grant(target(YOU.signi), ASSASSIN), grant(target(YOU.signi), LANCER))),
    action(either(trash(choose((YOU.cards.now_in(Zone.UNDER).signi |
        YOU.cards.now_in(Zone.UNDER).spells) | YOU.cards.now_in(Zone.ACCESSORY) |
        YOU.cards.now_in(Zone.SOUL))), trash_charms(1)), draw(1), per_turn=1),
    action(trash(THIS), to_life(top(YOU.deck)), discard(2)))
define_card("WXK10-019",  # Allos & Code Piruluk KEY
    enter(to_ener(found(YOU.deck)), shuffle()),
    action(discard(1), during(Duration.NEXT_TURN, cannot(takes_damage(YOU, by=OPPONENT.lrigs)))),
    action(trash(THIS), to_ener(card := target(OPPONENT.signi)),
           when(there_is(THIS_WAY), note_name(card),
                during(Duration.THROUGH_NEXT_TURN,
                       cannot(enters(OPPONENT.signi.sharing(Likeness.NOTED_NAME)))))))
define_card("WXK10-020",  # Ulith & Carnival, Twin Hell Enma
    enter(to_hand(target(YOU.trash.of(BLACK)))),
    action(K, trash(milled := top(YOU.deck, 3)), then(power(target(OPPONENT.signi), -1000 *
        level_of(among(milled).now_in(Zone.TRASH).signi))), per_turn=1),
    action(trash(THIS), grant(target(YOU.lrig), auto(attacks(), to_life(target(YOU.signi))))))
define_card("WXK10-021",  # Shogi, Master Wisdom Play
    auto(caused_by(enters(YOU.signi.of(WHITE)), ANY_CARD.signi), foe := target(OPPONENT.signi),
        may_pay(W, to_hand(foe)), per_turn=1),
    auto(attacks(), foe := target(OPPONENT.signi), may(if_you_do(trash(THIS), trash(foe)))),
    burst=to_hand(target(YOU.trash.of(WHITE))))
define_card("WXK10-022",  # Code VL Era Otogibara
    auto(enters(OPPONENT.signi), lose_abilities(THAT), when=YOUR_TURN),
    auto(attacks(), to_hand(target(OPPONENT.signi.that_are(Status.WITHOUT_ABILITIES)))),
    enter(reveal(seen := top(YOU.deck)), to_ener(among(seen).signi.not_of(COLORLESS))),
    burst=lasting(Duration.THROUGH_YOUR_NEXT_TURN, lose_abilities(target(OPPONENT.signi))))
define_card("WXK10-023",  # Monken, Riding Attire
    enter(search(YOU.deck.signi.of(RED).level(at_most=3).sharing(Likeness.CLASS,
        discarded := choose(YOU.hand.signi.of(RED))), up_to=2), cost=[R, trash(discarded)]),
    action(down(choose(YOU.lrig.that_are(UP))),
        vanish(target(OPPONENT.signi.power(at_most=12000))), per_turn=1),
    burst=vanish(target(OPPONENT.signi.power(at_most=12000))))
define_card("WXK10-024",  # Grende, Ancient Flame Demon
    cannot(caused_by(loses_abilities(YOU.signi.other.of(RED)), OPPONENT)),
    auto(you_use(ANY_CARD.spells.of(RED)), ener_charge(1), per_turn=1),
    auto(YOUR_ATTACK_PHASE_STARTS, grant(target(YOU.signi.of(RED).having(DOUBLE_CRUSH)),
        ASSASSIN)),
    burst=to_hand(target(YOU.trash.of(RED))))
define_card("WXK10-025",  # Tapipi, Tempting Demon of Taste
    auto(caused_by(draws(YOU), ANY_CARD), power(target(OPPONENT.signi), -4000), grouped=True,
        per_turn=2),
    auto(attacks(), when(count(YOU.hand) < count(OPPONENT.hand), to_bottom(choose(OPPONENT.hand,
        by=OPPONENT)))),
    enter(to_hand(target(YOU.trash.of(BLUE).level(at_most=3))), cost=U),
    burst=to_bottom(target(OPPONENT.signi, by=OPPONENT)))
define_card("WXK10-026",  # Moses, Water Wisdom Blue Sky
    auto(attacks(), may(trash(card := bottom(YOU.deck)), then(power(target(OPPONENT.signi),
        -printed_power_of(card))))),
    action(trash(discarded := choose(YOU.hand.signi.of(BLUE))), look_at(OPPONENT.hand),
        note(printed_power_of(discarded)), trash(choose(OPPONENT.hand.signi.where(lambda card:
        printed_power_of(card).equals(NOTED)))), per_turn=1),
    burst=[look_at(OPPONENT.hand), trash(choose(OPPONENT.hand.not_of(COLORLESS)))])
define_card("WXK10-027",  # Zuchigumo, Phantom Apparition Bacteria
    const(grant(YOU.signi.of(GREEN).power(at_least=15000).having(LANCER)
        | YOU.signi.of(GREEN).power(at_least=15000).having(Keyword.NARROW_LANCER), S_LANCER)),
    auto(attacks(), grant(target(YOU.signi.of(GREEN).where(lambda card: power_of(card) >
        printed_power_of(card))), LANCER)),
    enter(power(target(YOU.signi.other), +3000)),
    burst=prevent_damage())
define_card("WXK10-028",  # Electeel, Electric Water Phantom
    auto(YOUR_ATTACK_PHASE_STARTS, to_ener(found(YOU.deck.signi.of(GREEN))), shuffle()),
    action(2 * G, vanish(target(OPPONENT.signi.power(at_most=power_of(THIS) - 1))), per_turn=1),
    burst=to_hand_or_field(target(YOU.ener.signi.of(GREEN))))
define_card("WXK10-029",  # Tiama, Trap Tome Dragon
    auto(attacks(), may_pay(trash(choose(YOU.hand.signi.of(BLACK))),
        vanish(target(OPPONENT.signi.where(lambda card: ~power_of(card)
        .equals(printed_power_of(card))))))),
    enter(reveal(seen := top(YOU.deck, 3)),
        to_hand(choose(among(seen).signi.sharing(Likeness.CLASS,
        discarded := choose(YOU.hand.signi.of(BLACK))), up_to=2)), trash(seen),
        cost=[K, trash(discarded)]),
    burst=[discard(1), then(vanish(target(OPPONENT.signi)))])
define_card("WXK10-030",  # Seven Goats, Capricorn Army Fairy Tale
    enter(reveal(seen := top(YOU.deck, 4)), then(power(target(OPPONENT.signi), -1000 *
        level_of(among(seen).signi))), trash(seen), cost=K),
    auto(arrives(THIS.now_in(Zone.TRASH), Zone.DECK), may_pay(K,
        to_hand(THIS.now_in(Zone.TRASH)))),
    burst=[mill(3), then(to_hand(target(YOU.trash.signi)))])
define_card("WXK10-031",  # Gyroscope, Praiseworthy Space Play
    auto(attacks(), may_pay(ANY, reveal(seen := top_until(YOU.deck.signi)),
        then(to_hand(target(OPPONENT.signi.level(at_most=level_of(among(seen).signi) - 1)))),
        trash(seen))),
    enter(declare_number(), reveal(seen := top(YOU.deck)), to_ener(among(seen).level(NOTED))))
define_card("WXK10-032",  # Cardan, Cipher of Secret Wisdom
    auto(attacks(), may(if_you_do(trash(THIS),
        put_on_field(choose(YOU.hand.of(SigniClass.WISDOM)), enter=False)))),
    enter(take(found(YOU.deck.of(SigniClass.WISDOM), 2).together(Group.DIFFERENT_LEVELS)),
        shuffle(), cost=2 * W + ANY),
    burst=search(YOU.deck.of(WHITE)))
define_card("WXK10-033",  # Cagliostro, Alchemy of Trap Wisdom
    auto(attacks(), may(if_you_do(trash(THIS), put_on_field(choose(YOU.hand.level(3)))))),
    enter(search(YOU.deck.level(level_of(card := choose(YOU.hand.signi)) +
        2).sharing(Likeness.CLASS, card)), cost=trash(card)),
    burst=draw(1))
define_card("WXK10-034",  # Code VL Toko Inui
    auto(attacks(), when(there_is(YOU.signi.named("コードVL リゼ・ヘルエスタ")) &
        there_is(YOU.signi.named("コードVL アンジュ・カトリーナ")), draw(1))),
    enter(search(YOU.deck.of(ELECTRIC_MACHINE).level(2)), cost=discard(1)),
    burst=draw(1))
define_card("WXK10-035",  # Code VL Lize Helesta
    cannot(is_affected(YOU.signi.of(ELECTRIC_MACHINE), by=OPPONENT.cards.signi.level(at_most=1)),
        when=your(Counter.SUBSCRIBERS) < 50),
    cannot(is_affected(YOU.signi.of(ELECTRIC_MACHINE), by=OPPONENT.cards.signi.level(at_most=2)),
        when=your(Counter.SUBSCRIBERS) >= 50),
    auto(attacks(),
         when(there_is(YOU.signi.named("コードVL アンジュ・カトリーナ")), ener_charge(1))))
define_card("WXK10-036",  # Code VL Ange Katrina
    const(power(YOU.signi.of(ELECTRIC_MACHINE), +1000), when=your(Counter.SUBSCRIBERS) < 50),
    const(power(YOU.signi.of(ELECTRIC_MACHINE), +2000), when=your(Counter.SUBSCRIBERS) >= 50),
    auto(attacks(), foe := target(OPPONENT.signi),
        when(there_is(YOU.signi.named("コードVL リゼ・ヘルエスタ")), may_pay(ANY, to_hand(foe)))))
define_card("WXK10-037",  # Oxcart, Ancient Vehicle
    const(power(YOU.signi.of(RED), +2000), when=YOUR_TURN),
    action(down(choose(YOU.lrig.that_are(UP))),
        search(YOU.deck.of(RED).level(at_most=level_of(YOUR_LRIG))), per_turn=1))
define_card("WXK10-038",  # Librella, Full Armed
    enter(to_hand(target(YOU.trash.signi.with_icon(Icon.RISE).sharing(Likeness.CLASS,
        card := choose(YOU.hand.signi)))), cost=trash(card)),
    action(down(THIS), grant(target(YOU.signi.with_icon(Icon.RISE)), ASSASSIN)))
define_card("WXK10-039",  # CH4, Natural Source
    ASSASSIN,
    enter(unless(YOU, trash(choose(YOU.signi.other.of(ATOM), 2)), trash(THIS))))
define_card("WXK10-040",  # Demon Core, Natural Source Demon
    auto(caused_by(draws(YOU), YOU), power(THIS, +1000), when=YOUR_TURN, grouped=True),
    auto(attacks(), foe := target(OPPONENT.signi.power(at_most=power_of(THIS) - 1)),
        may_pay(trash(choose(YOU.hand.signi.of(RED))), vanish(foe))),
    burst=draw(1))
define_card("WXK10-041",  # Belial, Flame Demon Injustice
    auto(YOUR_ATTACK_PHASE_STARTS, ener_charge(1), when=levels_among(YOU.beat.level(at_least=1,
        at_most=4)) >= 4),
    auto(attacks(), vanish(OPPONENT.signi), when=there_are(4, YOU.beat.signi, Group.SAME_LEVEL)),
    enter(draw(1), cost=to_beat(choose(YOU.signi.not_named("炎魔の不正 ベリアル"))),
          when=count(YOU.beat)
        <= 4),
    burst=[discard(1), vanish(target(OPPONENT.signi))])
define_card("WXK10-042",  # Nephilim, Fallen Blue Sky
    auto(attacks(), power(target(OPPONENT.signi), -1000 * (count(YOU.trash.signi.of(BLUE)) // 2))),
    enter(discard(1), discard(1, OPPONENT)))
define_card("WXK10-043",  # Kessho, Maze Shape of Snow Wisdom
    enter(draw(1), to_bottom(choose(YOU.hand)), draw(1, OPPONENT), to_bottom(choose(OPPONENT.hand,
        by=OPPONENT))),
    action([2 * U, to_bottom(THIS)], to_bottom(target(OPPONENT.signi.level(at_most=3)))),
    burst=draw(1))
define_card("WXK10-044",  # Code Maze Dwar
    auto(enters(OPPONENT.signi.that_are(Status.AT_A_GATE)), to_bottom(choose(OPPONENT.hand,
        by=OPPONENT))),
    enter(to_top(
        target(OPPONENT.signi.level(at_most=level_of(card := choose(YOU.hand.of(LABYRINTH)))))),
        cost=[U, trash(card)]),
    burst=to_top(target(OPPONENT.signi.level(at_most=3))))
define_card("WXK10-045",  # Boreas, North Wind Blue Sky
    auto(YOUR_ATTACK_PHASE_STARTS,
        when(count(YOU.hand) > count(OPPONENT.hand),
            vanish(target(OPPONENT.signi.level(at_most=count(YOU.hand) - count(OPPONENT.hand)))))),
    enter(to_check_zone(choose(OPPONENT.hand, by=OPPONENT)),
        at_end_of_turn(to_hand(THAT.now_in(Zone.CHECK)), about=THIS_WAY)),
    burst=[discard(1, OPPONENT), when(count(YOU.hand) <= 3, draw(1))])
define_card("WXK10-046",  # Raiju, Electric Phantom Apparition
    auto(you_use(ANY_CARD.arts), power(target(ALL_SIGNI), +2000)),
    auto(attacks(), when(power_of(THIS) >= 7000, draw(1))),
    auto(attacks(), foe := target(OPPONENT.signi.level(at_most=3)), when(power_of(THIS) >= 15000,
        to_ener(foe))))
define_card("WXK10-047",  # Marimo, Natural Water Plant
    const(power(THIS, +4000),
          when=maximum(*[names_among(YOU.ener.signi.of(kind)) for kind in SigniClass]) >= 5),
    auto(arrives(YOU.ener, by=YOU), grant(THIS, LANCER)),
    burst=ener_charge(1))
define_card("WXK10-048",  # DHA, Natural Bacteria
    auto(enters(YOU.signi.of(BACTERIA)), charm(THAT, target(YOU.trash.of(BACTERIA))), per_turn=2),
    enter(to_hand(target(YOU.ener.of(BACTERIA).level(at_most=3), up_to=1))),
    burst=[foe := target(OPPONENT.signi), may_pay(G, to_ener(foe))])
define_card("WXK10-049",  # Yeast, Edible Bacteria
    auto(is_attached_to(), ener_charge(1), per_turn=1),
    auto(attacks(), when(there_is(with_hosted_cards(THIS, or_under=False)), grant(THIS, LANCER))))
define_card("WXK10-050",  # Code Art N T C
    auto(caused_by(is_targeted(THIS, by=YOU), ANY_CARD.named("改造素材")),
         to_ener(target(YOU.trash.of(ELECTRIC_MACHINE), 2).together(Group.DIFFERENT_LEVELS))),
    action(trash(choose(YOU.ener.of(ELECTRIC_MACHINE).level(at_least=1, at_most=4), 4)
                 .together(Group.DIFFERENT_LEVELS)),
           to_ener(target(OPPONENT.signi, up_to=2).total_level(at_most=6))),
    burst=to_ener(target(OPPONENT.signi.level(at_least=3))))
define_card("WXK10-051",  # Ryoma, Phantom Warrior Dragon
    auto(attacks(), foe := target(OPPONENT.signi),
        may_pay(to_deck(choose(YOU.trash.signi.of(BLACK), 4).together(Group.DIFFERENT_LEVELS)),
        shuffle(), power(foe, -(power_of(THIS) // 2)))),
    action(K, power(target(YOU.signi.of(BLACK)), +5000), mill(3), per_turn=2))
define_card("WXK10-052",  # Valac, Phantom Dragon
    auto(caused_by(arrives(YOU.trash.of(DRAGON_BEAST), Zone.DECK), YOU),
        power(target(OPPONENT.signi), -2000)),
    auto(attacks(), declare_number(5, at_least=0), mill(NOTED)),
    burst=[vanish(target(OPPONENT.signi)), mill(10)])
define_card("WXK10-053",  # Timer Bomb, Natural Star
    redirect(is_vanished(OPPONENT.signi.level(at_most=1)), Zone.TRASH),
    action(K, reveal(seen := top(YOU.deck)), then(change_level(target(OPPONENT.signi),
        -level_of(among(seen).signi))), to_hand(seen), per_turn=1),
    burst=trash(target(OPPONENT.signi.level(level_of(YOUR_LRIG)))))
define_card("WXK10-054",  # Picatrix, Crossbow Tome
    auto(is_vanished(), to_hand(target(last_under(THIS).now_in(Zone.TRASH).of(WEAPON)))),
    action(trash(choose((YOU.cards.now_in(Zone.UNDER).signi |
        YOU.cards.now_in(Zone.UNDER).spells), 2)), base_power(target(OPPONENT.signi), 0),
        per_turn=1),
    rise=YOU.signi.of(WEAPON),
    burst=base_power(target(OPPONENT.signi), 0))
define_card("WXK10-055",  # Senshoku, Thousand-Fur Fairy Tale
    auto(attacks(), card := target(YOU.trash.of(BEAUTIFUL_TECHNIQUE)),
        may(if_you_do(trash(choose(YOU.signi)), to_hand(card)))),
    auto(is_vanished(OPPONENT.signi, Vanishing.IN_BATTLE, by=THIS),
        card := target(OPPONENT.trash.level(at_most=last_level_of(THAT))), may(puppet(card))),
    burst=puppet(target(OPPONENT.trash.signi)))
define_card("WXK10-056",  # Alyone, Original Sibling Fairy Tale
    auto(caused_by(leaves(YOU.signi.other, Zone.TRASH), ANY_CARD, Cause.COST),
        power(target(OPPONENT.signi), -1000 * last_level_of(THAT)), per_turn=1),
    enter(to_hand(target(YOU.trash.level(at_most=2).sharing(Likeness.CLASS,
        card := choose(YOU.hand.signi)))), cost=trash(card)),
    burst=ener_charge(1))
define_card("WXK10-057",  # Bobsleigh, Praiseworthy Play
    auto(attacks(),
         may_pay(to_hand(THIS), reveal(card := top(YOU.deck)),
                 put_as_attacker(among(card).signi))),
    action([W, to_top(choose(YOU.signi.other))], to_hand(target(OPPONENT.signi.level(at_most=3))),
           per_turn=1))
define_card("WXK10-058",  # Papercra, Great Knowledge Play
    auto(attacks(), to_hand(target(YOU.signi))))
define_card("WXK10-059",  # Odorikoso, Natural Plant
    auto(attacks(), seed := target(YOUR_SEEDS), may(turn_face_up(seed))),
    auto(blooms(YOU.signi.other), look_at(seen := top(YOU.deck, 1)), either(set_seed(seen),
        to_ener(seen)), per_turn=1),
    auto(blooms(), to_hand(target(OPPONENT.signi.level(at_most=3)))))
define_card("WXK10-060",  # Yukiyanagi, Natural Plant
    const(power(THIS, +3000), when=there_is(in_lane_of(THIS, YOUR_SEEDS))),
    enter(reveal(seen := top(YOU.deck, 3)), when(names_among(among(seen).of(PLANT)) >= 3,
        to_ener(choose(among(seen)))), shuffled_to_bottom(seen)))
define_card("WXK10-061",  # Scytale, Cipher of Secret Wisdom
    auto(attacks(), may(if_you_do(to_hand(THIS),
        put_on_field(choose(YOU.hand.of(SigniClass.WISDOM).level(2)), enter=False)))))
define_card("WXK10-062",  # Code Ride Wrecker
    const(power(YOU.signi.that_are(Status.IN_DRIVE), +2000)),
    auto(attacks(), foe := target(OPPONENT.signi.power(at_most=power_of(THIS) - 1)), may_pay(R,
        vanish(foe))))
define_card("WXK10-063",  # Code Ride Unpan
    auto(is_crushed(OPPONENT, by=YOU.signi.that_are(Status.IN_DRIVE)), target(YOU.lrig),
         may(dismount())))
define_card("WXK10-064",  # Higekiri, Full Armed
    const(power(THIS, +2000 * count(YOU.signi.with_icon(Icon.RISE)))),
    enter(vanish(target(OPPONENT.signi.power(at_most=power_of(THIS)))),
          cost=trash(choose(YOU.hand.of(ARM)))))
define_card("WXK10-065",  # Kuwanago, Lightly Armed
    enter(discard(1)))
define_card("WXK10-066",  # Code Anti Nephthys
    enter(trash(found(YOU.deck.of(ANCIENT_WEAPON))), shuffle()),
    action(trash(choose(YOU.hand.of(ANCIENT_WEAPON))),
        foe := target(OPPONENT.signi.power(at_most=8000)),
        if_you_do(to_bottom(choose(YOU.trash.of(ANCIENT_WEAPON), 2).total_level(5)), vanish(foe)),
        per_turn=1))
define_card("WXK10-067",  # Code Anti Mondes
    enter(ally := target(YOU.signi.other.of(ANCIENT_WEAPON)),
        search(YOU.deck.signi.sharing(Likeness.NAME, ally)), cost=R))
define_card("WXK10-068",  # C3H8, Natural Source
    const(power(THIS, 1000 * level_of(OPPONENTS_LRIG))),
    auto(attacks(), foe := target(OPPONENT.signi.power(at_most=power_of(THIS) - 1)),
        when(level_of(YOUR_LRIG) <= level_of(OPPONENTS_LRIG), vanish(foe))),
    burst=ener_charge(1))
define_card("WXK10-069",  # Allocen, Flame Demon Red Eye
    auto(arrives(THIS.now_in(Zone.BEAT)), foe := target(OPPONENT.signi.power(at_most=2000)),
         when(count(YOU.beat).equals(2), vanish(foe))))
define_card("WXK10-070",  # Vepar, Tempest of the Demon Sea
    auto(arrives(YOU.trash, Zone.HAND), power(target(OPPONENT.signi), -1000),
        when=NOT_A_GUARD_STEP),
    enter(power(target(OPPONENT.signi), -7000), discard(1)),
    burst=one_of(draw(1), discard(1, OPPONENT)))
define_card("WXK10-071",  # Beleth, Brass of the Demon Sea
    enter(power(target(OPPONENT.signi), -2000), cost=trash(choose(YOU.hand.of(DEVIL)))),
    enter(vanish(target(OPPONENT.signi.level(at_most=3))), cost=trash(choose(YOU.hand.of(DEVIL),
        2))))
define_card("WXK10-072",  # Slipst, Aerodynamics of Running Wisdom
    auto(is_vanished(OPPONENT.signi.that_are(FROZEN), Vanishing.IN_BATTLE, by=THIS), crush()),
    action(to_bottom(choose(YOU.hand)), freeze(OPPONENT.signi)),
    burst=[down(foe := target(OPPONENT.signi)), freeze(foe)])
define_card("WXK10-073",  # Singula, Anomaly of Technical Wisdom
    auto(attacks(), freeze(target(OPPONENT.signi))),
    enter(to_bottom(target(YOU.trash.of(SigniClass.WISDOM).level(at_most=3), up_to=1))))
define_card("WXK10-074",  # Code Eat Warabimochi
    enter(ally := target(YOU.signi.of(COOKING)), attach_accessory(ally,
        found(YOU.deck.of(COOKING))), shuffle(), cost=U),
    in_zone(Zone.ACCESSORY, const(grant(host_of(THIS), auto(attacks(), look_at(OPPONENT.hand),
        trash(choose(OPPONENT.hand.power(at_most=power_of(THIS) - 1))))))))
define_card("WXK10-075",  # Code Eat Ramune
    const(grant(THIS, auto(attacks(), power(target(OPPONENT.signi), -power_of(THIS)))),
        when=it_is(Status.WITH_AN_ACCESSORY)),
    in_zone(Zone.ACCESSORY, const(grant(host_of(THIS), auto(attacks(),
        foe := target(OPPONENT.signi), may_pay(U, power(foe, -power_of(THIS))))))),
    burst=draw(1))
define_card("WXK10-076",  # Code Maze Tetrapo
    auto(caused_by(arrives(OPPONENT.deck), YOU), power(target(OPPONENT.signi), -1000),
        grouped=True, per_turn=2),
    burst=ener_charge(1))
define_card("WXK10-077",  # Eurus, Water Jar Blue Sky
    enter(draw(1), cost=trash(choose(YOU.hand.of(ANGEL)))),
    auto(arrives(THIS.now_in(Zone.TRASH), Zone.HAND), may_pay(U, draw(1))))
define_card("WXK10-078",  # Treant, Phantom Apparition
    const(power(YOU.signi.of(APPARITION).in_right_lane, +4000)),
    const(grant(YOU.signi.of(APPARITION).in_left_lane, LANCER)),
    action(FREE, swap(target(YOU.signi.other), THIS), per_turn=1))
define_card("WXK10-079",  # Mokudaruma, Phantom Apparition
    const(power(YOU.signi.that_are(Status.IN_THE_CENTER_LANE), +2000)),
    auto(CHANGES_LANE, grant(THIS, auto(attacks(), ener_charge(1))), per_turn=1))
define_card("WXK10-080",  # Sobek, Water Phantom
    auto(attacks(), ally := target(YOU.signi.of(WATER_BEAST)),
        may_pay(reveal(choose(YOU.hand.of(WATER_BEAST), 2)), power(ally, +5000))),
    auto(caused_by(is_revealed(), YOU), ally := target(YOU.signi.of(WATER_BEAST)),
        may_pay(trash(choose(YOU.hand.named("幻水 セベク"))), grant(ally,
        Keyword.UNAFFECTED_BY_OPPONENTS_SIGNI))))
define_card("WXK10-081",  # Limulus, Water Phantom
    const(grant(THIS, LANCER), when=power_of(THIS) >= 7000),
    enter(ally := target(YOU.signi.of(WATER_BEAST)),
        reveal(cards := any_number(YOU.hand.of(WATER_BEAST)).together(Group.DIFFERENT_NAMES)),
        power(ally, 1000 * count(cards))),
    burst=draw(1))
define_card("WXK10-082",  # Olein, Natural Bacteria
    action(trash(charms_of(charmed := any_number(YOU.signi.that_are(CHARMED), at_least=1))),
        vanish(target(OPPONENT.signi.level(count(charmed)))), per_turn=1),
    burst=draw(1))
define_card("WXK10-083",  # Code Art T M B
    enter(during(Duration.THROUGH_NEXT_TURN, cannot(caused_by(leaves(YOU.ener, Zone.TRASH),
        OPPONENT)))),
    enter(to_ener(choose(YOU.hand.not_of(COLORLESS), up_to=1))))
define_card("WXK10-084",  # Mushroom Caterpillar, Large Trap
    auto(attacks(YOU.signi.of(TRICK).odd_level), power(target(OPPONENT.signi.even_level), -1000 *
        level_of(THAT))),
    auto(attacks(YOU.signi.of(TRICK).even_level), power(target(OPPONENT.signi.odd_level), -1000 *
        level_of(THAT))),
    action(FREE, change_level(THIS, -1), per_turn=1))
define_card("WXK10-085",  # Bill the Lizard, Small Trap
    enter(trash(milled := top(YOU.deck, 2)),
        when(level_of(among(milled).now_in(Zone.TRASH).signi).equals(4),
        power(target(OPPONENT.signi), -2000)),
        when(level_of(among(milled).now_in(Zone.TRASH).signi).equals(6), ener_charge(1))),
    burst=ener_charge(1))
define_card("WXK10-086",  # Yu Jin, Fortitude of the Wei Army
    enter(trash(found(YOU.deck.of(VALOR))), shuffle()),
    action(K, put_on_field(target(YOU.trash.of(VALOR).level(at_most=2))), per_turn=1))
define_card("WXK10-087",  # Yue Jin, Resolve of the Wei Army
    enter(trash(milled := top(YOU.deck, 3)), then(power(target(OPPONENT.signi), -1000 *
        count(among(milled).now_in(Zone.TRASH).of(VALOR)))),
        cost=trash(choose(YOU.hand.of(VALOR)))))
define_card("WXK10-088",  # Botis, Phantom Dragon
    enter(trash(milled := top(YOU.deck, 3)),
        when(count(among(milled).now_in(Zone.TRASH).of(DRAGON_BEAST)) >= 3, grant(THIS, LANCER))),
    action(trash(choose(YOU.hand.of(DRAGON_BEAST))), power(THIS, +3000)))
define_card("WXK10-089",  # Kanisei, Natural Star
    auto(attacks(), foe := target(OPPONENT.signi),
        when(level_of(YOU.signi) <= level_of(OPPONENT.signi),
        power(foe, -1000 * level_of(YOU.signi)))))
define_card("WXK10-090",  # Galdra, Small Book
    auto(attacks(), put_under(target(YOU.signi.of(WEAPON)), target(YOU.trash.signi))),
    burst=ener_charge(1))
define_card("WXK10-091",  # Heinrich, Frog King Fairy Tale
    enter(if_you_do(trash(foe := target(OPPONENT.signi.level(at_most=3))),
        put_on_field(found(OPPONENT.deck.level(at_most=last_level_of(foe)), by=OPPONENT),
        enter=False, by=OPPONENT), shuffle(OPPONENT))),
    action(trash(THIS),
        puppet(target(OPPONENT.trash.level(at_most=3).not_of(BEAUTIFUL_TECHNIQUE)))))
define_card("WXK10-104",  # Fatal Crown
    repeat(level_of(YOUR_LRIG), one_of(grant(target(ALL_SIGNI), DOUBLE_CRUSH, S_LANCER),
        grant(target(YOU.lrig), cannot(is_affected(THIS, by=OPPONENT.cards))),
        grant(target(YOU.lrig), auto(attacks(), trash(choose(OPPONENT.ener,
        maximum(count(OPPONENT.ener) - 2, 0), by=OPPONENT)))))))
