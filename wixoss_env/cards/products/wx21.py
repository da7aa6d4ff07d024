"""Cards of WX21."""

from .. import (
    ALL_SIGNI, ANGEL, ANY, ANY_CARD, AN_ATTACK_PHASE, APPARITION, ASSASSIN, ATOM, ATTACK_PHASE,
    ATTACK_PHASE_STARTS, BACTERIA, BEAUTIFUL_TECHNIQUE, BLACK, BLUE, CANNOT_ATTACK, COLORLESS,
    COOKING, DOUBLE_CRUSH, DRAGON_BEAST, EARTH_BEAST, ELECTRIC_MACHINE, FREE, GREEN, LANCER,
    MAIN_PHASE, NOTED, OPPONENT, OPPONENTS_ATTACK_PHASE_STARTS, OPPONENTS_LRIG, OPPONENTS_TURN,
    PAID_EXTRA, POISON_FANG, RED, SHADOW, SKY_BEAST, THAT, THIS, THIS_WAY, TURN_ENDS, WATER_BEAST,
    WEAPON, WHITE, YOU, YOUR_ATTACK_PHASE_STARTS, YOUR_TRAPS, YOUR_TURN, G, R, U, W, AbilityKind,
    Group, Keyword, Likeness, Marker, Rule, SigniClass, Status, Step, Zone, action, among, arrives,
    attach_accessory, attacks, auto, base_level, become, borrow_abilities, both, cannot, caused_by,
    choose, coins, colors_among, const, count, dig, discard, down, draw, either, ener_charge, enter,
    enter_when, enters, exceed, exclude, for_a_resona, found, gain_class, grant, happened_this_turn,
    host_of, if_you_do, in_zone, is_affected, is_downed, is_revealed, is_vanished, last_level_of,
    layer, leaves, level_of, lose_classes, loses_all_power, mark_lane, marked_lanes,
    marker_is_placed, marker_is_removed, may, may_pay, mill, minimum, must_pay, note, one_of,
    optional, pays_as, power, power_of, put_on_field, put_under, redirect, remove_marker, repeat,
    reveal, rule, search, set_cost, set_trap, shuffle, shuffled_to_bottom, skip, some_of,
    step_starts, takes_damage, target, then, there_are, there_is, times_this_turn, to_bottom,
    to_deck, to_ener, to_hand, to_life, to_top, top, trash, turn_ends, turn_face_down, under,
    unless, up, use_free, vanish, when, wisdom, wisdom_levels, you_use,
)
from ..definitions import define_card

define_card("WX21-001",  # Dona FIFTH
    auto(ATTACK_PHASE_STARTS,
        one_of(grant(target(YOU.signi.of(APPARITION)), ASSASSIN),
            power(target(YOU.signi.of(APPARITION)), +10000),
            to_hand(target(YOU.trash.of(APPARITION))))),
    action(coins(2), to_hand(target(YOU.signi.of(APPARITION), up_to=3)),
        put_on_field(choose(YOU.hand.of(APPARITION), up_to=3)), timing=ATTACK_PHASE))
define_card("WX21-002",  # Yuzuki Three, Snow Moon Blossom
    const(rule(YOU, Rule.SKIP_GROW_PHASE)),
    auto(YOUR_ATTACK_PHASE_STARTS, to_ener(top(YOU.deck)),
        then(to_hand(target(YOU.ener.of(DRAGON_BEAST), up_to=1)))),
    action(R + G, reveal(seen := top(YOU.deck, 5)),
        to_hand(choose(among(seen).of(DRAGON_BEAST), up_to=2)), trash(seen), per_turn=1))
define_card("WX21-003",  # Finishing Blow Aya! V
    const(borrow_abilities(under(THIS).lrigs, AbilityKind.AUTO)),
    action(to_hand(choose(YOUR_TRAPS)), to_hand(target(OPPONENT.signi)),
        repeat(3, set_trap(choose(YOU.hand, up_to=1))), per_turn=1),
    action(coins(2), turn_face_down(target(OPPONENT.signi), as_trap=True), timing=ATTACK_PHASE))
define_card("WX21-004",  # Mama♥5
    auto(step_starts(YOU, Step.MAIN), to_ener(top(YOU.deck)),
        then(to_hand(target(YOU.ener.of(SigniClass.WISDOM), up_to=1)))),
    auto(leaves(YOU.signi.of(SigniClass.WISDOM)),
        put_on_field(target(YOU.ener.of(SigniClass.WISDOM).level(last_level_of(THAT)), up_to=1),
            down=True), when=AN_ATTACK_PHASE, per_turn=1),
    action(coins(1), foe := target(OPPONENT.signi),
        if_you_do(trash(choose(YOU.hand.of(SigniClass.WISDOM))), trash(foe)), timing=ATTACK_PHASE,
        per_turn=1))
define_card("WX21-005",  # Nanashi, That After
    redirect(is_vanished(OPPONENT.signi.that_are(Status.INFECTED)), Zone.TRASH),
    enter(to_hand(target(YOU.trash.signi, up_to=2))),
    action(down(THIS), repeat(3, mark_lane(OPPONENT, Marker.VIRUS))),
    action(coins(1), grant(target(OPPONENT.signi.that_are(Status.INFECTED)), CANNOT_ATTACK),
        timing=ATTACK_PHASE))
define_card("WX21-006",  # Liwat=Fyra, Distant Messenger
    auto(ATTACK_PHASE_STARTS, foe := target(OPPONENT.signi),
        when(there_are(3, YOU.signi.of(ANGEL), Group.DIFFERENT_COLORS), vanish(foe),
            to_ener(top(YOU.deck)), draw(1))),
    action(exceed(2), put_on_field(found(YOU.deck.of(ANGEL))), shuffle(),
        timing=(MAIN_PHASE, ATTACK_PHASE)))
define_card("WX21-007",  # Anti Defense
    grant(foe := target(OPPONENT.signi.level(at_most=4)), CANNOT_ATTACK),
    trash(among(foe).of(GREEN, BLACK)))
define_card("WX21-010",  # Black and White Conflating Roar
    foes := target(OPPONENT.signi, 2).together(Group.SAME_POWER),
    note(count(among(foes).of(WHITE, BLACK))),
    vanish(foes),
    when(NOTED >= 1, trash(target(OPPONENT.ener, 2, by=OPPONENT))))
define_card("WX21-011",  # Don't Fight
    down(foe := target(OPPONENT.signi)),
    when(there_is(among(foe).of(WHITE, RED)), draw(2)))
define_card("WX21-012",  # Cetus, Blue Water Phantom
    auto(YOUR_ATTACK_PHASE_STARTS, to_top(target(OPPONENT.signi))),
    auto(OPPONENTS_ATTACK_PHASE_STARTS, down(target(OPPONENT.signi))),
    cost=trash(choose(YOU.signi.or_in(Zone.HAND).non_resonas.of(WATER_BEAST), 3)),
    timing=MAIN_PHASE)
define_card("WX21-014",  # Infinite Variety
    foe := target(OPPONENT.signi),
    note(count(among(foe).of(RED, BLUE))),
    to_ener(foe),
    when(NOTED >= 1, to_life(top(YOU.deck))))
define_card("WX21-015",  # Reindeer, Green Phantom Beast
    const(grant(THIS, Keyword.CANNOT_BE_VANISHED), when=there_is(YOU.signi.other.of(SKY_BEAST))),
    const(power(THIS, +2000), grant(THIS, LANCER), when=there_is(YOU.signi.other.of(EARTH_BEAST))),
    enter(grant(target(ALL_SIGNI.of(EARTH_BEAST)), LANCER)),
    enter(grant(target(ALL_SIGNI.of(SKY_BEAST)), Keyword.CANNOT_BE_VANISHED)),
    cost=trash(choose(YOU.signi.or_in(Zone.ENER).non_resonas.of(SKY_BEAST, EARTH_BEAST), 2)),
    timing=MAIN_PHASE)
define_card("WX21-016",  # Bad Color
    foe := target(OPPONENT.signi.level(at_most=3)),
    note(count(among(foe).of(BLUE, GREEN))),
    vanish(foe),
    when(NOTED >= 1, to_hand(target(YOU.trash.signi))))
define_card("WX21-017",  # Liwat=Tre, Guided Messenger
    const(set_cost(THIS, FREE), when=PAID_EXTRA),
    cost=optional(trash(choose(YOU.hand.of(ANGEL), 2))))
define_card("WX21-018",  # Liwat=Två, Satisfied Messenger
    const(set_cost(THIS, FREE), when=PAID_EXTRA),
    cost=optional(trash(choose(YOU.hand.of(ANGEL)))))
define_card("WX21-020",  # Primal Saga
    one_of(to_ener(top(YOU.deck, 6)), [vanish(first := target(OPPONENT.signi)),
            down(target(OPPONENT.signi.but(first))), draw(1)],
        [power(target(YOU.signi.of(ANGEL)), +5000), grant(target(YOU.signi.of(ANGEL)), LANCER),
            grant(target(YOU.signi.of(ANGEL)), DOUBLE_CRUSH)]))
define_card("WX21-021",  # Rigelru, Natural Star Princess
    const(gain_class(THIS, None)),
    auto(for_a_resona(arrives(THIS.now_in(Zone.TRASH), Zone.FIELD)),
         to_hand(found(YOU.deck)), shuffle()),
    action(exclude(choose(YOU.trash.named("羅星姫 リゲルル"), 4)), trash(target(OPPONENT.signi)),
           timing=ATTACK_PHASE, from_trash=True),
    burst=[to_hand(found(YOU.deck)), shuffle()])
define_card("WX21-022",  # Tamamozen, Phantom Apparition Ghostly Princess
    layer(APPARITION, const(grant(THIS, SHADOW), when=OPPONENTS_TURN & AN_ATTACK_PHASE)),
    skip(OPPONENT, Step.LRIG_ATTACK),
    burst=if_you_do(to_hand(card := choose(YOU.trash.of(APPARITION))),
        to_hand(target(OPPONENT.signi.level(at_most=level_of(card))))))
define_card("WX21-023",  # Guetzal, Phantom Dragon
    auto(attacks(), reveal(shown := choose(YOU.hand.of(DRAGON_BEAST),
                up_to=4).together(Group.DIFFERENT_NAMES)),
         when(count(shown) >= 2, to_ener(top(YOU.deck))),
        when(count(shown) >= 3, trash(target(OPPONENT.ener, by=OPPONENT))),
        when(count(shown) >= 4, grant(THIS, ASSASSIN))),
    burst=[reveal(seen := top(YOU.deck, 3)), to_hand(choose(among(seen).of(DRAGON_BEAST))),
        trash(seen)])
define_card("WX21-026",  # Zirconium, Natural Source Princess
    action(trash(choose(YOU.hand.of(ATOM))), draw(2), per_turn=1),
    action(U, vanish(both(THIS, target(OPPONENT.signi))), timing=ATTACK_PHASE),
    action(U + ANY, must_pay(to_deck(choose(YOU.trash.signi.not_of(COLORLESS),
                    10).together(Group.DIFFERENT_NAMES)), shuffle(),
            put_on_field(THIS.now_in(Zone.TRASH))), timing=ATTACK_PHASE, from_trash=True),
    burst=[draw(1), when(count(YOU.hand) <= 4, draw(1))])
define_card("WX21-027",  # Bienenbaum, Forbidden Knowledge
    auto(attacks(), exclude(both(THIS, target(OPPONENT.signi)))),
    auto(leaves(), either(to_ener(top(YOU.deck)), draw(1)), when=YOUR_TURN & AN_ATTACK_PHASE),
    burst=one_of(grant(OPPONENT.lrig, CANNOT_ATTACK), search(YOU.deck.of(BEAUTIFUL_TECHNIQUE))))
define_card("WX21-028",  # #Freyjn#, Beautiful Fertility
    enter(reveal(seen := top(YOU.deck, 2)), to_ener(among(seen).of(ANGEL)), to_bottom(among(seen))),
    action(FREE, foe := target(OPPONENT.signi), ener := target(OPPONENT.ener),
           trashed := target(OPPONENT.trash),
           if_you_do(to_deck(choose(YOU.ener.of(ANGEL), 3)
                             .one_each(ANY_CARD.of(RED), ANY_CARD.of(BLUE), ANY_CARD.of(GREEN))),
                     shuffle(), to_bottom(both(foe, ener, trashed), shuffled=True)),
           per_turn=1),
    burst=[reveal(shown := top(YOU.deck, 4)),
           to_hand(choose(among(shown).of(ANGEL), up_to=2).together(Group.DIFFERENT_COLORS)),
           trash(among(shown))])
define_card("WX21-029",  # #Edison#, Invention of Flashing Wisdom
    const(wisdom_levels(THIS, 1, 9), when=AN_ATTACK_PHASE),
    enter(to_ener(target(OPPONENT.signi)), when=wisdom(8)),
    auto(attacks(), trash(target(OPPONENT.signi)), when=wisdom(12)),
    burst=ener_charge(3))
define_card("WX21-030",  # Pezt, Natural Bacteria Infection Princess
    auto(marker_is_placed(OPPONENT, Marker.VIRUS) | marker_is_removed(OPPONENT, Marker.VIRUS),
        power(target(OPPONENT.signi), -5000)),
    action(FREE, either(mark_lane(OPPONENT, Marker.VIRUS), remove_marker(OPPONENT, Marker.VIRUS)),
        timing=(MAIN_PHASE, ATTACK_PHASE), per_turn=1),
    in_zone(Zone.HAND, action([trash(THIS.now_in(Zone.HAND)),
                remove_marker(OPPONENT, Marker.VIRUS), remove_marker(OPPONENT, Marker.VIRUS),
                remove_marker(OPPONENT, Marker.VIRUS)], power(target(OPPONENT.signi), -10000),
            timing=ATTACK_PHASE, when=marked_lanes(OPPONENT, Marker.VIRUS) >= 3)),
    burst=to_hand(target(YOU.trash.of(BACTERIA), up_to=2)))
define_card("WX21-031-CB",  # Ultimate Nipako
    action([W, down(THIS), trash(choose(YOU.hand.named("究極 ニパ子")))],
        trash(target(OPPONENT.signi)), up(THIS), per_turn=1),
    action([W, to_hand(THIS)], down(target(OPPONENT.signi)), timing=ATTACK_PHASE))
define_card("WX21-032",  # ≡Promeus≡, Taboo Flame
    auto(attacks(), foe := target(OPPONENT.signi.power(at_most=power_of(THIS))),
        when(there_is(YOU.signi.other.of(ANGEL).sharing(Likeness.NO_COLOR, THIS)), vanish(foe))))
define_card("WX21-033-CB",  # Miyo Asato
    enter(reveal(seen := top(YOU.deck)), to_hand(among(seen).of(WEAPON).level(at_least=2))),
    action([down(THIS), trash(discarded := choose(YOU.hand.of(WEAPON)))],
        vanish(target(OPPONENT.signi.level(level_of(discarded))))),
    burst=draw(1))
define_card("WX21-034",  # Tarbo, Phantom Dragon
    auto(YOUR_ATTACK_PHASE_STARTS, model := target(YOU.signi.non_resonas.of(DRAGON_BEAST)),
         may_pay(R | G, become(THIS, model), base_level(THIS, 2))),
    burst=ener_charge(1))
define_card("WX21-035",  # Purgatory of Binding Love
    some_of(trash(target(OPPONENT.ener.sharing(Likeness.NO_COLOR, OPPONENTS_LRIG))),
            to_ener(top(YOU.deck, 2)), vanish(target(OPPONENT.signi.power(at_most=7000))),
            vanish(target(OPPONENT.signi.power(at_least=12000))), up_to=2),
    cost=optional(trash(choose(YOU.hand.of(DRAGON_BEAST), 2)
                        .one_each(ANY_CARD.of(RED), ANY_CARD.of(GREEN)))),
    price=const(set_cost(THIS, FREE), when=PAID_EXTRA))
define_card("WX21-036",  # Pigeonhat, Middle Trap
    auto(is_vanished(), may(set_trap(THIS.now_in(Zone.ENER)))),
    trap=[foe := target(OPPONENT.signi),
        when(happened_this_turn(is_vanished(YOU.signi)), may_pay(U, vanish(foe)))],
    burst=draw(1))
define_card("WX21-037",  # Code Art EBL
    auto(YOUR_ATTACK_PHASE_STARTS,
         when(times_this_turn(you_use(ANY_CARD.spells)) >= 3, discard(1, OPPONENT))),
    enter(dig(4, YOU.deck.spells.of(BLUE, BLACK), rest=shuffled_to_bottom)))
define_card("WX21-038",  # NOISY
    use_free(choose(YOU.hand.spells.costing(at_most=3))))
define_card("WX21-039",  # #Gullinbur#, Swift Blade
    auto(attacks(), when(there_are(3, YOU.signi.of(ANGEL), Group.DIFFERENT_COLORS),
        to_ener(top(YOU.deck, 2)),
        otherwise=when(there_is(YOU.signi.other.of(ANGEL).sharing(Likeness.NO_COLOR, THIS)),
        to_ener(top(YOU.deck))))))
define_card("WX21-040",  # #Hyakuyou#, Nostalgia of Measuring Wisdom
    enter(search(YOU.deck.of(SigniClass.WISDOM).level(at_least=4)),
          when=wisdom(8)),
    cannot(is_affected(YOU.signi.of(SigniClass.WISDOM), by=OPPONENT.cards.arts.costing(at_most=1)),
           when=wisdom(11)))
define_card("WX21-041",  # Code Eat Aurorasau
    in_zone(Zone.ENER, action(FREE, attach_accessory(target(YOU.signi), THIS.now_in(Zone.ENER)))),
    in_zone(Zone.ACCESSORY, const(grant(host_of(THIS).of(COOKING),
                cannot(caused_by(is_downed(THIS), OPPONENT))))))
define_card("WX21-042",  # #Amarga#, Phantom Dragon
    enter(put_under(THIS, target(YOU.trash.of(DRAGON_BEAST), up_to=2))),
    auto(attacks(), if_you_do(trash(choose(under(THIS))), to_ener(top(YOU.deck)))))
define_card("WX21-043",  # Drei=Helleborin
    enter(grant(target(OPPONENT.signi.level(at_most=3)), auto(TURN_ENDS, trash(THIS)))),
    action([trash(choose(YOU.hand.of(POISON_FANG))), trash(THIS)],
        grant(target(YOU.signi.of(POISON_FANG)), ASSASSIN)))
define_card("WX21-044",  # †Shateki†, Disaster Play
    in_zone(Zone.ENER, const(pays_as(THIS.now_in(Zone.ENER), GREEN))),
    enter_when(caused_by(enters(THIS, Zone.HAND), ANY_CARD.signi.of(SigniClass.PLAYGROUND)),
               to_ener(top(YOU.deck, 2))),
    enter_when(caused_by(enters(THIS, Zone.TRASH), ANY_CARD.signi.of(SigniClass.PLAYGROUND)),
               to_hand(target(YOU.trash.of(SigniClass.PLAYGROUND)))),
    burst=to_hand(target(YOU.trash.of(SigniClass.PLAYGROUND))))
define_card("WX21-045",  # RS, Natural Bacteria
    auto(marker_is_removed(OPPONENT, Marker.VIRUS), mark_lane(OPPONENT, Marker.VIRUS), per_turn=1),
    action([remove_marker(OPPONENT, Marker.VIRUS), remove_marker(OPPONENT, Marker.VIRUS),
            remove_marker(OPPONENT, Marker.VIRUS)], foe := target(OPPONENT.signi),
        discard(1, OPPONENT), mill(3, OPPONENT), power(foe, -5000),
        when=marked_lanes(OPPONENT, Marker.VIRUS) >= 3, per_turn=1),
    burst=draw(1))
define_card("WX21-046",  # Code Art †HPL†
    auto(attacks(), foe := target(OPPONENT.signi),
         if_you_do(to_deck(choose(YOU.trash.spells, 3).together(Group.DIFFERENT_COSTS)),
                   shuffle(), draw(1), power(foe, -8000))),
    burst=search(YOU.deck.spells))
define_card("WX21-047",  # Arneb, Natural Star
    auto(for_a_resona(arrives(THIS.now_in(Zone.TRASH), Zone.FIELD)),
        may_pay(W, to_hand(target(OPPONENT.signi)))))
define_card("WX21-048",  # Castor, Natural Star
    auto(enters(YOU.signi.resonas), either(to_ener(top(YOU.deck)), draw(1)), per_turn=1),
    burst=draw(1))
define_card("WX21-049",  # Hitodama, Phantom Apparition
    action(down(THIS), lose_classes(victim := target(ALL_SIGNI)), gain_class(victim, APPARITION),
           timing=(MAIN_PHASE, ATTACK_PHASE)))
define_card("WX21-050",  # Wanyuudou, Phantom Apparition
    layer(APPARITION, cannot(caused_by(is_downed(THIS), OPPONENT))))
define_card("WX21-051",  # ≡Anafiel≡, Divine Flogging
    enter(foe := target(OPPONENT.signi.power(at_most=3000)),
        when(colors_among(YOU.signi.of(ANGEL)) >= 2, vanish(foe))),
    burst=vanish(target(OPPONENT.signi.power(at_most=3000))))
define_card("WX21-052",  # ≡Hera≡, Flame Blade of Jealousy
    const(grant(YOU.signi.of(ANGEL),
            auto(turn_ends(OPPONENT),
                may_pay(trash(THIS), vanish(target(OPPONENT.signi.power(at_most=5000),
                    up_to=2)))))))
define_card("WX21-053",  # Nothoto, Phantom Dragon
    auto(caused_by(is_revealed(), YOU.signi.of(DRAGON_BEAST)),
        vanish(target(OPPONENT.signi.power(at_most=3000)))))
define_card("WX21-054",  # Dinos, Phantom Dragon
    const(grant(THIS, auto(takes_damage(OPPONENT, by=THIS), trash(target(OPPONENT.ener)))),
          when=count(OPPONENT.ener) >= 5),
    enter(unless(YOU, reveal(choose(YOU.hand.of(DRAGON_BEAST), 2)
                             .one_each(ANY_CARD.of(RED), ANY_CARD.of(GREEN))), trash(THIS))),
    burst=draw(1))
define_card("WX21-055",  # §Minerva§, Timbre of Destruction
    enter(when(colors_among(YOU.signi.of(ANGEL)) >= 2, draw(1))),
    burst=draw(1))
define_card("WX21-056",  # §Njörðr§, Holy Harpoon of the Fishing Harbor
    const(grant(YOU.signi.of(ANGEL), auto(turn_ends(OPPONENT), may_pay(trash(THIS), draw(2))))))
define_card("WX21-057",  # Icicle, Small Trap
    auto(is_vanished(), set_trap(choose(YOU.hand, up_to=1))),
    enter(to_hand(target(YOUR_TRAPS))))
define_card("WX21-058",  # Halibut, Water Phantom
    burst=some_of(down(target(OPPONENT.lrig)), down(target(OPPONENT.signi)), draw(1),
        ener_charge(1), up_to=2))
define_card("WX21-059",  # LOUPE
    if_you_do(vanish(allies := target(YOU.signi.of(ATOM), 2)),
        put_on_field(found(YOU.deck.of(ATOM).level(last_level_of(allies)))), shuffle()))
define_card("WX21-060",  # #Argus#, Sleepless Ridge
    enter(when(colors_among(YOU.signi.of(ANGEL)) >= 2, to_ener(top(YOU.deck)))),
    burst=ener_charge(1))
define_card("WX21-061",  # #Vanadis#, Guardian of Fertility
    const(grant(YOU.signi.of(ANGEL),
            auto(turn_ends(OPPONENT), may_pay(trash(THIS), to_ener(top(YOU.deck, 2)))))))
define_card("WX21-062",  # Code Eat Ginger
    const(power(THIS, 2000 * count(YOU.cards.now_in(Zone.ACCESSORY)))),
    auto(attacks(), when(power_of(THIS) >= 5000, to_ener(top(YOU.deck)), draw(1))))
define_card("WX21-063",  # Yezosika, Phantom Beast
    enter(vanish(target(OPPONENT.signi.power(at_least=15000)))),
    burst=vanish(target(OPPONENT.signi.power(at_least=15000))))
define_card("WX21-064",  # #Toros#, Phantom Dragon
    auto(caused_by(is_revealed(), YOU.signi.of(DRAGON_BEAST)),
        when(count(YOU.ener) <= 3, to_ener(top(YOU.deck)))))
define_card("WX21-065",  # #Procera#, Phantom Dragon
    enter(reveal(choose(YOU.hand.of(DRAGON_BEAST), up_to=2).together(Group.DIFFERENT_NAMES))))
define_card("WX21-066",  # Drei=Inusugina
    enter(power(target(OPPONENT.signi), -1000 * minimum(count(YOU.trash.of(POISON_FANG)), 10))))
define_card("WX21-067",  # Ein=Tetrodo
    auto(loses_all_power(OPPONENT.signi), draw(1), per_turn=1),
    burst=draw(1))
define_card("WX21-068",  # Rota, Natural Bacteria
    auto(marker_is_removed(OPPONENT, Marker.VIRUS), power(target(OPPONENT.signi), -2000)))
define_card("WX21-069",  # Youren, Natural Bacteria
    enter(mark_lane(OPPONENT, Marker.VIRUS), cost=remove_marker(OPPONENT, Marker.VIRUS)))
define_card("WX21-070",  # Code Art †CFM†
    enter(trash(found(YOU.deck.spells)), shuffle()))
define_card("WX21-071",  # Wise Spark
    power(foe := target(OPPONENT.signi), -8000),
    when(there_is(THIS_WAY) & (power_of(foe) <= 0), draw(1), discard(1, OPPONENT)),
    cost=optional([trash(choose(YOU.hand.of(color, ELECTRIC_MACHINE))) for color in (BLUE, BLACK)]),
    price=const(set_cost(THIS, FREE), when=PAID_EXTRA))
