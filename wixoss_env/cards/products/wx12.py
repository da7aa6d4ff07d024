"""Cards of WX12."""

from .. import (
    AGAIN, ANCIENT_WEAPON, ANGEL, ANY, ANY_CARD, AN_ATTACK_PHASE, ASSASSIN, ATTACK_PHASE, BLACK,
    BLUE, CANNOT_ATTACK, DOUBLE_CRUSH, DRAGON_BEAST, EARTH_BEAST, ELECTRIC_MACHINE, FROZEN, GREEN,
    GUARD, IS_EXCEEDED, LANCER, MAIN_PHASE, NOTED, OPPONENT, OPPONENTS_ATTACK_PHASE_STARTS,
    OPPONENTS_LRIG, PAID_EXTRA, RED, SKY_BEAST, THAT, THIS, THIS_WAY, TURN_ENDS, WHITE, YOU,
    YOUR_ATTACK_PHASE_STARTS, YOUR_LRIG, YOUR_TURN, YOUR_TURN_ENDS, G, K, R, U, W, AbilityKind,
    Cause, Duration, Keyword, Likeness, Rule, SigniClass, Status, Step, Zone, action, among,
    any_number, arrange, attacks, auto, base_power, borrow_actions, both, by_ability, cannot,
    caused_by, choose, const, count, crush, damage, depending, discard, down, draw, during,
    ener_charge, enter, enter_triggers, enters, everywhere, exclude, extra_burst, facing, found,
    freeze, grant, happened_this_turn, if_you_do, in_zone, instead, is_affected, is_crushed,
    is_upped, is_vanished, leaves, level_of, look_at, lose_abilities, lose_keywords, loses_the_game,
    lower_cost, max_signi, may, may_pay, mill, names_among, negate_attack, note, one_of,
    one_or_more_of, optional, power, power_is_changed, power_of, put_on_field, rearrange,
    repeatable, reveal, rule, search, shuffle, step_starts, takes_damage, target, there_is,
    there_is_no, this_turn, to_bottom, to_ener, to_hand, to_life, to_top, top, trash, under, up,
    use, vanish, when, you_use,
)
from ..definitions import define_card

define_card("WX12-001",  # Tawil=Fem, Prolonged of Life
    const(borrow_actions(under(THIS).lrigs)),
    auto(attacks(OPPONENT.signi),
        may_pay(trash(choose(YOU.hand.of(ANGEL), 2)),
            during(Duration.THIS_ATTACK,
                cannot(takes_damage(YOU, by=OPPONENT.signi.that_are(Status.ATTACKING)))))),
    auto(YOUR_TURN_ENDS, to_hand(target(YOU.trash.of(ANGEL)))))
define_card("WX12-002",  # Yuzuki-Four, Vermilion Maiden
    auto(OPPONENTS_ATTACK_PHASE_STARTS,
        when(count(YOU.life) >= 3, this_turn(cannot(loses_the_game(YOU))))),
    enter(trash(YOU.ener), to_life(top(YOU.deck))),
    action(ANY, this_turn(const(extra_burst(YOU, ener_charge(1)))),
        timing=(MAIN_PHASE, ATTACK_PHASE), per_turn=1))
define_card("WX12-003",  # Code Piruluk VERMILION
    auto(you_use(ANY_CARD.spells), down(foe := target(OPPONENT.signi)), freeze(foe), per_turn=1),
    enter(search(YOU.deck.spells)),
    action(2 * ANY, use(choose(YOU.hand.spells.of(BLUE,
                    BLACK).costing(at_least=2).costing(at_most=4))), timing=ATTACK_PHASE))
define_card("WX12-004",  # Dragon-Guided Wave
    foe := target(OPPONENT.signi),
    if_you_do(crush(1, YOU), note(count(THIS_WAY.with_life_burst())), vanish(foe),
        when(there_is(YOU.lrig.of_lrig_type("Yuzuki")) & (NOTED >= 1), to_life(top(YOU.deck)))))
define_card("WX12-005",  # Cthulhu Call
    one_or_more_of(
        grant(target(OPPONENT.lrig_or_signi), CANNOT_ATTACK),
        put_on_field(target(YOU.trash.signi.of(WHITE, BLACK))),
        up_to=2, when=there_is(YOU.lrig.of_lrig_type("Tawil", "Umuru"))))
define_card("WX12-006",  # Freefall, Green Fourth Play
    auto(attacks(), up(target(YOU.signi)), per_turn=1),
    auto(is_upped(YOU.signi), up(THIS)),
    cost=trash(choose(YOU.hand.or_in(Zone.ENER).of(SigniClass.PLAYGROUND), 3)),
    timing=MAIN_PHASE)
define_card("WX12-008",  # Tawil=Tre, the Opener
    auto(IS_EXCEEDED, this_turn(const(max_signi(OPPONENT, 2)))))
define_card("WX12-009",  # Crystal Break
    vanish(first := target(OPPONENT.signi.that_are(FROZEN))),
    depending(there_is(YOU.lrig.of_lrig_type("Remember")),
        vanish(target(OPPONENT.signi.that_are(FROZEN).but(first)))))
define_card("WX12-010",  # White Maze Hodesapa
    const(rule(OPPONENT, Rule.MUST_ATTACK)),
    auto(attacks(OPPONENT.signi), power(THAT, -2000)),
    enter(rearrange(OPPONENT), up(any_number(THIS_WAY.now_in(Zone.FIELD)))),
    cost=[trash(choose(YOU.hand.signi.of(WHITE))), trash(choose(YOU.hand.signi.of(BLACK)))],
    timing=(MAIN_PHASE, ATTACK_PHASE))
define_card("WX12-011",  # Yuzuki-Three, Flower Bloom Rebellion
    auto(step_starts(YOU, Step.GROW), may(this_turn(cannot(enter_triggers(YOU.lrig))))))
define_card("WX12-012",  # Code Piruluk Phi
    enter(discard(1, OPPONENT), cost=U),
    enter(to_hand(target(YOU.trash.signi.of(BLACK))), cost=K))
define_card("WX12-013",  # Draw Dissolve
    draw(level_of(YOUR_LRIG)),
    power(OPPONENT.signi, -2000 * count(YOU.hand)),
    price=[const(lower_cost(THIS, ANY), when=there_is(YOU.lrig_trash.arts.of(BLUE))),
        const(lower_cost(THIS, ANY), when=there_is(YOU.lrig_trash.arts.of(BLACK)))])
define_card("WX12-014",  # Arowana Panic
    to_top(target(OPPONENT.signi)),
    when(there_is(YOU.lrig.of_lrig_type("Eldora")),
        may(if_you_do(crush(1, YOU), to_life(top(YOU.deck))))))
define_card("WX12-015",  # #Tyrazaus#, Green Phantom Dragon
    auto(leaves(), put_on_field(found(YOU.deck.signi.with_name_part("Phantom Dragon Princess",
                    ja="幻竜姫"))), shuffle()),
    enter(vanish(target(OPPONENT.signi.power(at_most=10000)))),
    enter(vanish(target(OPPONENT.signi.power(at_least=15000)))),
    cost=[trash(choose(YOU.ener.of(RED, DRAGON_BEAST))),
        trash(choose(YOU.ener.of(GREEN, DRAGON_BEAST)))],
    timing=MAIN_PHASE)
define_card("WX12-016",  # Umr=Tre, Wielder of the Key of Impartiality
    auto(IS_EXCEEDED, to_hand(target(YOU.trash.signi.of(WHITE, BLACK), up_to=2))))
define_card("WX12-017",  # Dark Art †MGT†
    auto(OPPONENTS_ATTACK_PHASE_STARTS,
        may_pay(trash(choose(YOU.hand.spells)), down(foe := target(OPPONENT.signi)), freeze(foe))),
    enter(to_hand(target(YOU.trash.spells.of(BLUE, BLACK)))),
    cost=[trash(choose(YOU.signi.non_resonas.of(BLUE, ELECTRIC_MACHINE))),
        trash(choose(YOU.signi.non_resonas.of(BLACK, ELECTRIC_MACHINE)))],
    timing=MAIN_PHASE)
define_card("WX12-018",  # Gabrielt, Future of the True Angel
    cannot(is_affected(THIS, by=OPPONENT.cards.excluding(ANY_CARD.arts))),
    const(grant(THIS, auto(attacks(),
                when(count(YOU.signi.of(ANGEL)) >= 3, trash(OPPONENT.signi)))),
        when=count(YOU.lrig_trash.arts) >= 4),
    burst=trash(target(OPPONENT.signi)))
define_card("WX12-019",  # Flathro Lieutenant General, Crossbow Flame
    enter(reveal(seen := top(YOU.deck, 2)),
        to_hand(among(seen).with_name_part("Flathro", ja="フレイスロ")), trash(seen)),
    action(trash(choose(YOU.hand.with_name_part("Flathro", ja="フレイスロ"))),
        vanish(target(OPPONENT.signi.power(at_most=2000 * count(YOU.trash.with_name_part("Flathro",
                    ja="フレイスロ")))))),
    burst=to_hand(target(YOU.trash.signi.with_name_part("Flathro", ja="フレイスロ"), up_to=2)))
define_card("WX12-020",  # Daihouika, Water Phantom Princess
    auto(YOUR_ATTACK_PHASE_STARTS, draw(2)),
    auto(YOUR_TURN_ENDS, discard(1)),
    auto(attacks(), foe := target(OPPONENT.signi), trash(discarded := any_number(YOU.hand)),
        power(foe, -6000 * count(discarded))),
    burst=[draw(1), when(count(YOU.hand) <= 4, draw(1))])
define_card("WX12-021",  # #Spazaus#, Phantom Dragon Princess
    enter(reveal(seen := top(YOU.deck, 2)), to_ener(among(seen).of(DRAGON_BEAST)), arrange(seen)),
    action(G + R + ANY, trash(target(OPPONENT.ener)), when=level_of(OPPONENTS_LRIG) >= 4),
    burst=[vanish(target(OPPONENT.signi.power(at_most=10000))),
        when(count(OPPONENT.ener) >= 8,
            trash(choose(OPPONENT.ener, count(OPPONENT.ener) - 7, by=OPPONENT)))])
define_card("WX12-022",  # Hawk, Phantom Beast
    cannot(enters(THIS), when=there_is_no(YOU.signi.power(at_least=10000))),
    auto(attacks(), to_ener(top(YOU.deck))),
    auto(is_crushed(OPPONENT, by=THIS), may_pay(5 * G, damage()), per_turn=1))
define_card("WX12-023",  # Code Ancients Hellboros
    const(lose_abilities(OPPONENT.trash.or_in(Zone.LRIG_TRASH))),
    cannot(is_affected(OPPONENT.trash.or_in(Zone.LRIG_TRASH), by=ANY_CARD)),
    auto(enters(YOU.signi, Zone.TRASH), power(target(OPPONENT.signi), -7000)),
    action(K, put_on_field(target(YOU.trash.of(ANCIENT_WEAPON).level(at_most=4))),
           timing=ATTACK_PHASE),
    burst=to_hand(target(YOU.trash.signi, up_to=2)))
define_card("WX12-024",  # Code Heart †CCM†
    instead(is_vanished(), cost=vanish(choose(YOU.signi.other.of(ELECTRIC_MACHINE))),
        optional=True),
    const(lower_cost(YOU.cards.spells.of(BLUE, BLACK), ANY)),
    action([trash(choose(YOU.hand.of(BLUE, ELECTRIC_MACHINE))),
            trash(choose(YOU.hand.of(BLACK, ELECTRIC_MACHINE)))], vanish(target(OPPONENT.signi)),
        discard(1, OPPONENT)),
    burst=[reveal(seen := top(YOU.deck, 5)), to_hand(choose(among(seen).of(BLUE), up_to=1)),
        to_hand(choose(among(seen).of(BLACK), up_to=1)), trash(seen)])
define_card("WX12-025",  # Alkes, Natural Star
    everywhere(const(lose_keywords(THIS.now_in(Zone.HAND), GUARD),
        when=there_is_no(YOU.lrig.of_lrig_type("Sashe")))),
    burst=ener_charge(1))
define_card("WX12-026",  # Leguas, Shin Armor
    enter(reveal(seen := top(YOU.deck)), to_hand(among(seen).level(4))),
    enter(foe := target(OPPONENT.signi),
        when(there_is(YOU.signi.with_name_part("Romail", ja="ローメイル")), to_hand(foe)), cost=W),
    enter(to_hand(target(OPPONENT.signi)),
        cost=trash(choose(YOU.hand.signi.with_name_part("Romail", ja="ローメイル")))))
define_card("WX12-027",  # Sahohime, Spring Princess of Smiling
    enter(when(names_among(YOU.trash.of(ANGEL)) >= 5, draw(1))))
define_card("WX12-028",  # Velocira, Phantom Dragon
    const(grant(THIS, auto(is_crushed(OPPONENT, by=THIS), trash(target(OPPONENT.ener)))),
          when=there_is(YOU.signi.other.of(DRAGON_BEAST))))
define_card("WX12-029",  # Aquamarine, Natural Stone
    auto(by_ability(caused_by(leaves(YOU.signi, Zone.TRASH), ANY_CARD, Cause.COST),
            AbilityKind.ACTION), to_ener(top(YOU.deck)), per_turn=1),
    burst=ener_charge(1))
define_card("WX12-030",  # Code Art PSM
    enter(search(YOU.deck.spells.sharing(Likeness.COLOR, discarded := choose(YOU.hand.spells))),
        cost=trash(discarded)))
define_card("WX12-031",  # Vanadium, Natural Source
    auto(step_starts(YOU, Step.MAIN), foe := target(OPPONENT.signi),
        may(if_you_do(vanish(THIS), vanish(foe)))))
define_card("WX12-032",  # TORNADO
    foe := target(OPPONENT.signi),
    when(count(YOU.hand) >= count(OPPONENT.hand), vanish(foe)),
    cost=optional(trash(choose(YOU.hand.spells.of(BLUE).other))),
    price=const(lower_cost(THIS, 2 * U), when=PAID_EXTRA))
define_card("WX12-033",  # Souryuu, Phantom Beast
    const(base_power(YOU.signi, 15000),
        when=there_is(YOU.signi.with_name_part("Seiryu", ja="セイリュ"))),
    const(grant(THIS, LANCER), when=there_is(YOU.trash.with_name_part("Seiryu", ja="セイリュ"))),
    cannot(caused_by(power_is_changed(YOU.signi.of(SKY_BEAST, EARTH_BEAST)), OPPONENT)))
define_card("WX12-034",  # Sunabase, Third Play
    everywhere(const(lose_keywords(THIS.now_in(Zone.HAND), GUARD),
                     when=there_is_no(YOU.lrig.of_lrig_type("Aiyai")))),
    burst=ener_charge(1))
define_card("WX12-035",  # Recorders, Tone of Nostalgia
    in_zone(Zone.TRASH, auto(attacks(OPPONENT.signi),
            may_pay([2 * G + W, exclude(THIS.now_in(Zone.TRASH))], negate_attack()))),
    burst=ener_charge(1))
define_card("WX12-036",  # Aphud, Phantom Insect
    everywhere(const(lose_keywords(THIS.now_in(Zone.HAND), GUARD),
            when=there_is_no(YOU.lrig.of_lrig_type("Myu")))),
    burst=ener_charge(1))
define_card("WX12-037",  # Metsumi, Fallen Cannon Daughter
    const(base_power(THIS, 12000), grant(THIS, Keyword.CANNOT_BE_VANISHED),
        when=count(YOU.trash) >= 25),
    enter(repeatable(
        trash(both(top(YOU.deck, 5), top(OPPONENT.deck, 5))),
        when(there_is(THIS_WAY.with_name_part("Metsum", ja="メツム")), may(AGAIN)))))
define_card("WX12-038",  # Zwei=Entora
    auto(TURN_ENDS, vanish(facing(THIS))),
    burst=ener_charge(1))
define_card("WX12-039",  # Sayuragi, Lesser Sin of Wandering Fluctuation
    auto(attacks(), mill(3), mill(3, OPPONENT)),
    enter(power(target(OPPONENT.signi), -1000 * (count(ANY_CARD.now_in(Zone.TRASH)) // 4))),
    burst=when(there_is(YOU.lrig.of_lrig_type("Alfou")), mill(10), mill(10, OPPONENT)))
define_card("WX12-040",  # Code Maze Spanacra
    enter(to_hand(target(OPPONENT.signi.level(at_most=3).that_are(Status.WITHOUT_ABILITIES))),
        cost=W),
    burst=one_of(draw(1), to_hand(target(OPPONENT.signi.level(at_most=2)))))
define_card("WX12-041",  # Code Maze Ekarite
    enter(when(there_is(OPPONENT.signi.that_are(Status.WITHOUT_ABILITIES)),
               to_ener(top(YOU.deck)))))
define_card("WX12-042",  # Code Maze Krelim
    enter(when(there_is(OPPONENT.signi.that_are(Status.WITHOUT_ABILITIES)), draw(1))))
define_card("WX12-043",  # Flathro Second Lieutenant, Roaring Flame
    enter(foe := target(OPPONENT.signi.power(at_most=8000)),
        when(there_is(YOU.trash.named("小炎 フレイスロ兵長"))
            & there_is(YOU.trash.named("爆炎 フレイスロ軍曹")), vanish(foe))),
    burst=one_of(vanish(target(OPPONENT.signi.power(at_most=5000))),
        search(YOU.deck.signi.with_name_part("Flathro", ja="フレイスロ"))))
define_card("WX12-044",  # Flathro Sergeant, Explosive Flame
    action([down(THIS), discard(1)], search(YOU.deck.named("轟炎 フレイスロ少尉"))))
define_card("WX12-045",  # Flathro Lance Corporal, Small Flame
    action([down(THIS), discard(1)], search(YOU.deck.named("爆炎 フレイスロ軍曹"))))
define_card("WX12-046",  # Aorika, Water Phantom
    const(grant(THIS, ASSASSIN), when=there_is(YOU.lrig.of(BLUE)) & (count(YOU.hand) >= 7)),
    auto(YOUR_TURN_ENDS, when(count(YOU.hand) >= 7, trash(THIS))),
    burst=one_of(draw(1), ener_charge(1)))
define_card("WX12-047",  # Yariika, Water Phantom
    auto(attacks(), draw(1)),
    auto(YOUR_TURN_ENDS, when(happened_this_turn(attacks()), discard(1))))
define_card("WX12-048",  # Hotaruika, Water Phantom
    auto(attacks(), draw(1)),
    auto(YOUR_TURN_ENDS, when(happened_this_turn(attacks()), discard(1))))
define_card("WX12-049",  # INSIGHT
    look_at(seen := top(YOU.deck, 3)),
    to_hand(choose(among(seen))),
    to_bottom(seen),
    price=[const(lower_cost(THIS, U), when=there_is(YOU.signi.of(BLUE, ELECTRIC_MACHINE))),
        const(lower_cost(THIS, K), when=there_is(YOU.signi.of(BLACK, ELECTRIC_MACHINE)))])
define_card("WX12-050",  # #Iguanodon#, Phantom Dragon
    action(down(THIS), reveal(seen := top(YOU.deck)), to_ener(among(seen).of(DRAGON_BEAST))),
    burst=one_of(draw(1), ener_charge(1)))
define_card("WX12-051",  # #Stegoceras#, Phantom Dragon
    enter(when(count(YOU.ener) <= 3, reveal(seen := top(YOU.deck)),
            to_ener(among(seen).of(DRAGON_BEAST)))))
define_card("WX12-052",  # #Dracorex#, Phantom Dragon
    enter(when(there_is_no(YOU.ener), reveal(seen := top(YOU.deck)),
               to_ener(among(seen).of(DRAGON_BEAST)))))
define_card("WX12-053",  # Code Art †DRS†
    auto(attacks(), power(target(OPPONENT.signi), -3000 * (count(YOU.trash.spells) // 4))))
define_card("WX12-054",  # Code Art †JV†
    enter(mill(3), when(there_is(THIS_WAY.spells), draw(1))))
define_card("WX12-055",  # Code Art †SC†
    enter(mill(2), when(there_is(THIS_WAY.spells), draw(1))))
define_card("WX12-056",  # Purple Stain
    vanish(target(OPPONENT.signi)),
    price=const(lower_cost(THIS, ANY, count(YOU.trash.named("パープル・ステイン")))))
define_card("WX12-CB01",  # Bolshack, Phantom Dragon
    const(power(THIS, 1000 * count(YOU.trash.of(DRAGON_BEAST))), when=YOUR_TURN & AN_ATTACK_PHASE),
    const(grant(THIS, DOUBLE_CRUSH), when=power_of(THIS) >= 12000),
    auto(attacks(), foe := target(OPPONENT.signi.power(at_most=10000)),
        when(count(YOU.trash.of(DRAGON_BEAST)) >= 10, vanish(foe))),
    burst=draw(1))
define_card("WX12-CB02",  # Punito, Phantom Beast
    auto(YOUR_ATTACK_PHASE_STARTS, reveal(seen := top(YOU.deck)),
        note(level_of(among(seen).signi)), when(NOTED.equals(1), power(THIS, +5000)),
        when(NOTED.equals(2), to_ener(top(YOU.deck))), when(NOTED.equals(3), grant(THIS, LANCER)),
        when(NOTED.equals(4), draw(1)), when(NOTED.equals(5), vanish(target(OPPONENT.signi)))))
