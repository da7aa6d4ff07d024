"""Cards of WX05."""

from .. import (
    ALL_LRIGS_AND_SIGNI, ALL_SIGNI, ANCIENT_WEAPON, ANGEL, ANY, ARM, ATOM, ATTACK_PHASE,
    BEAUTIFUL_TECHNIQUE, BLACK, BLUE, CANNOT_ATTACK, CRUSHES_THIS_TURN, DEVIL, DOUBLE_CRUSH,
    DRAGON_BEAST, EARTH_BEAST, FROZEN, GEM, GREEN, LABYRINTH, LANCER, NOTED, OPPONENT, ORE, PLANT,
    POISON_FANG, RED, SKY_BEAST, THAT, THE_OTHER, THIS, THIS_WAY, UP, WATER_BEAST, WEAPON, WHITE,
    YOU, YOUR_ATTACK_PHASE_STARTS, YOUR_LRIG, YOUR_MAIN_PHASE, YOU_GUARD, G, K, R, U, W, Duration,
    Keyword, Likeness, Rule, Status, Zone, action, among, any_number, any_of, any_targets, arrange,
    arrives, at_end_of_turn, at_random, attack_is_negated, attacks, auto, base_power, battles,
    borrow_actions, both, caused_by, charm, choose, colors_among, const, could_pay, count, crush,
    damage, declare_color, discard, down, downs_this_main_phase, draw, during, either, end_turn,
    ener_charge, enter, enters, exceed, extra_turn, facing, found, freeze, grant, if_you_do,
    is_affected, is_crushed, is_downed, is_vanished, level_of, look_at, lose_abilities, may,
    may_pay, mill, names_among, negate_attack, note, one_of, power, power_of, put_on_field,
    put_under, raise_cost, rearrange, reveal, rule, search, set_cost, shuffle, target, then,
    there_is, there_is_no, this_turn, to_bottom, to_deck, to_ener, to_hand, to_life, to_lrig_deck,
    top, trash, trash_charms, under, up, use_free, vanish, when,
)
from ..definitions import define_card

define_card("WX05-001",  # Mayu, Genesis Miko
    enter(put_under(THIS, YOU.lrig_trash.lrigs),
          to_lrig_deck(YOU.lrig_trash.arts.of(WHITE, BLACK))),
    action(exceed(1), lose_abilities(OPPONENT.signi)),
    action(exceed(5), trash(YOU.ener), trash(YOU.hand), extra_turn()),
    cost=put_under(YOUR_LRIG, choose(YOU.lrig_deck.other.of_lrig_type("Tama", "Iona"))))
define_card("WX05-002",  # Hanayo-Five
    const(borrow_actions(YOU.lrig_trash.lrigs)),
    const(grant(YOU.signi, DOUBLE_CRUSH)),
    action(exceed(5), vanish(any_targets(OPPONENT.signi, total_power=30000))),
    when=there_is(YOU.lrig.with_name_part("Hanayo", ja="花代")))
define_card("WX05-003",  # Code Piruluk ACRO
    const(borrow_actions(YOU.lrig_trash.lrigs)),
    enter(trash(OPPONENT.hand)),
    action(exceed(5), draw(6 - count(YOU.hand))),
    when=there_is(YOU.lrig.with_name_part("Piruluk", ja="ピルルク")))
define_card("WX05-004",  # Midoriko, Type Five
    const(borrow_actions(YOU.lrig_trash.lrigs)),
    enter(to_life(top(YOU.deck))),
    action(exceed(5),
           [trash(player.ener.of(WHITE, RED, BLUE, GREEN, BLACK))
                for player in (YOU, OPPONENT)]),
    when=there_is(YOU.lrig.with_name_part("Midoriko", ja="緑姫")))
define_card("WX05-005",  # Tamayorihime, Sunspot Miko
    const(rule(YOU, Rule.SIGNI_ARE_BLACK), rule(OPPONENT, Rule.SIGNI_ARE_BLACK)),
    action([trash(choose(YOU.ener.of(BLACK))), K], trash(target(OPPONENT.signi)),
           when=could_pay(YOU.ener, 2 * K)),
    action(exceed(5), down(OPPONENT.lrig_or_signi), timing=ATTACK_PHASE),
    when=count(YOU.trash.of(BLACK)) >= 10)
define_card("WX05-006",  # Ulith, Enma of Nihilism
    const(rule(YOU, Rule.ALL_ENER_IS_MULTI)),
    const(rule(YOU, Rule.IGNORE_LIMITING)),
    action(exceed(5), it := choose(YOU.hand), declare_color(OPPONENT), reveal(it),
        when(there_is(among(it)) & there_is_no(among(it).sharing(Likeness.NOTED_COLOR)),
             trash(OPPONENT.signi))),
    when=colors_among(YOU.ener) >= 3)
define_card("WX05-007",  # Last Select
    it := target(OPPONENT.signi),
    if_you_do(trash(choose(under(YOUR_LRIG), 4)), trash(it)))
define_card("WX05-008",  # Yuzuki-Five
    enter(trash(target(OPPONENT.ener, up_to=3))),
    action(exceed(1), trash(target(OPPONENT.ener)), per_turn=1),
    action(exceed(2), use_free(choose(YOU.hand.spells.of(RED)))),
    when=there_is(YOU.lrig.with_name_part("Yuzuki", ja="遊月")))
define_card("WX05-009",  # Lit Situation
    if_you_do(down(mine := target(YOU.signi.of(DRAGON_BEAST).that_are(UP))),
              vanish(target(OPPONENT.signi.power(at_most=power_of(mine))))))
define_card("WX05-010",  # Eldora=Mark V
    enter(look_at(YOU.life), trash(any_number(YOU.life)),
          to_life(top(YOU.deck, count(THIS_WAY))), look_at(YOU.life), arrange(YOU.life)),
    action(exceed(2), if_you_do(crush(1, YOU), to_life(choose(YOU.hand)))),
    when=there_is(YOU.lrig.with_name_part("Eldora", ja="エルドラ")))
define_card("WX05-011",  # Mirurun Tico
    const(rule(OPPONENT, Rule.CANNOT_USE_SPELLS)),
    action(exceed(1), look_at(seen := top(YOU.deck, 5)),
           to_bottom(low := any_number(among(seen))), arrange(among(seen).but(low))),
    action(exceed(2), may(use_free(target(OPPONENT.trash.spells), ignore_limiting=True))),
    when=there_is(YOU.lrig.with_name_part("Mirurun", ja="ミルルン")))
define_card("WX05-012",  # Fortune Five
    reveal(seen := top(YOU.deck, 5)),
    note(names_among(among(seen).of(ATOM))),
    when(NOTED >= 3, down(it := target(OPPONENT.signi)), freeze(it)),
    when(NOTED >= 4, draw(1)),
    when(NOTED >= 5, vanish(target(OPPONENT.signi))),
    to_bottom(seen))
define_card("WX05-013",  # Anne Fifth, Violating God Seal
    enter(to_hand(target(YOU.trash.of(BEAUTIFUL_TECHNIQUE), up_to=3))),
    action(exceed(2), attacker := target(OPPONENT.signi.that_are(Status.ATTACKING)),
           when(there_is(among(attacker)), negate_attack()), timing=attacks(OPPONENT.signi)),
    action(exceed(3), reveal(YOU.hand),
           when(names_among(YOU.hand.of(BEAUTIFUL_TECHNIQUE)) >= 8,
                to_hand(OPPONENT.signi))),
    when=there_is(YOU.lrig.with_name_part("Anne", ja="アン")))
define_card("WX05-014",  # Different Strokes
    this_turn(const(grant(YOU.signi.of(BEAUTIFUL_TECHNIQUE),
        Keyword.UNAFFECTED_BY_OPPONENTS_SPELLS, Keyword.UNAFFECTED_BY_OPPONENTS_SIGNI))))
define_card("WX05-015",  # Hate Impress
    if_you_do(trash(mine := choose(YOU.signi.of(POISON_FANG))),
              power(OPPONENT.signi, -2000 * level_of(mine))))
define_card("WX05-016",  # End Hole
    when(could_pay(THIS_WAY, W + R + U + G + K), end_turn()))
define_card("WX05-017",  # Lucky Guard
    grant(target(YOU.signi), Keyword.CANNOT_BE_VANISHED))
define_card("WX05-018",  # Arc Energe, Original Spear
    const(rule(OPPONENT, Rule.SKIP_ENER_PHASE)),
    const(rule(OPPONENT, Rule.VANISHED_SIGNI_ARE_TRASHED),
          when=there_is(YOU.signi.named("Energe, Original Spear"))),
    enter(put_on_field(found(YOU.deck.of(ARM), 2)), shuffle(), cost=3 * W),
    burst=search(YOU.deck))
define_card("WX05-019",  # Code Labyrinth Louvre
    const(lose_abilities(facing(THIS))),
    const(power(THIS, +3000),
          when=count(OPPONENT.signi.that_are(Status.WITHOUT_ABILITIES)) >= 2),
    auto(arrives(OPPONENT.deck, Zone.FIELD), search(YOU.deck.of(LABYRINTH))),
    burst=[during(Duration.YOUR_NEXT_TURN, const(lose_abilities(OPPONENT.signi))), draw(1)])
define_card("WX05-020",  # Diabride, Natural Pyroxene
    auto(is_crushed(OPPONENT, by=THIS), up(THIS), when=CRUSHES_THIS_TURN >= 2,
         per_turn=1),
    auto(is_affected(YOU.signi.of(ORE, GEM), by=OPPONENT.cards.arts), damage(),
         per_turn=1),
    burst=[vanish(target(OPPONENT.signi.power(at_most=10000))),
           when(count(YOU.life) <= 2, crush(1))])
define_card("WX05-021",  # Mušḫuššu, Phantom Dragon Princess
    const(grant(THIS, DOUBLE_CRUSH, auto(attacks(), vanish(target(OPPONENT.signi)))),
          when=power_of(THIS) >= 20000),
    auto(arrives(OPPONENT.trash, Zone.ENER, by=YOU), power(THIS, +4000)),
    action(3 * R, vanish(target(OPPONENT.signi.power(at_most=12000)))),
    burst=[reveal(seen := top(YOU.deck)),
           when(there_is(among(seen).of(DRAGON_BEAST)), draw(2), otherwise=draw(1))])
define_card("WX05-022",  # Code Love Heart CMR
    const(rule(OPPONENT, Rule.CANNOT_GAIN_CARDS)),
    action(trash(YOU.hand), it := target(OPPONENT.signi),
           when(count(THIS_WAY) >= 2, vanish(it)), per_turn=1),
    burst=[down(it := target(OPPONENT.lrig)), freeze(it)])
define_card("WX05-023",  # Uranium, Natural Source
    const(grant(THIS, CANNOT_ATTACK)),
    const(power(THIS, 2000 * count(under(THIS)))),
    enter(if_you_do(put_under(
            THIS, target(YOU.trash.of(ATOM).not_named("Uranium, Natural Source"), 3)),
        otherwise=trash(THIS))),
    action(down(THIS), to_hand(target(under(THIS))),
           when(there_is_no(under(THIS)), vanish(both(THIS, target(OPPONENT.signi))))),
    burst=to_hand(both(target(YOU.trash.spells), target(YOU.trash.of(ATOM)))))
define_card("WX05-024",  # Lion, Phantom Beast Deity
    const(rule(OPPONENT, Rule.CANNOT_RAISE_OR_LOWER_POWER)),
    const(grant(YOU.signi.power(at_least=15000), Keyword.UNAFFECTED_BY_OPPONENTS_SPELLS,
                Keyword.UNAFFECTED_BY_OPPONENTS_SIGNI)),
    burst=[it := target(OPPONENT.signi.power(at_least=10000)), to_ener(top(YOU.deck)), vanish(it)])
define_card("WX05-025",  # Suiboku, Single Stroke Worthy of Nobility
    auto(is_vanished(YOU.signi.of(BEAUTIFUL_TECHNIQUE)),
         may_pay(G + W, put_on_field(THAT.now_in(Zone.ENER)))),
    auto(YOU_GUARD | caused_by(attack_is_negated(OPPONENT.signi), YOU), to_ener(top(YOU.deck))),
    burst=[to_ener(top(YOU.deck)),
           this_turn(auto(attacks(ALL_LRIGS_AND_SIGNI), negate_attack(), once=True))])
define_card("WX05-026",  # Code Ancients Necronomico
    auto(enters(YOU.signi.of(ANCIENT_WEAPON).that_are(Status.FROM_THE_TRASH)),
         to_hand(target(YOU.trash)), per_turn=1),
    burst=[trash(found(YOU.deck.signi)), shuffle(), then(to_hand(target(YOU.trash)))])
define_card("WX05-027",  # Luciferl, Fallen Talented Woman
    auto(is_crushed(OPPONENT, by=THIS), power(target(OPPONENT.signi), -10000)),
    enter(put_on_field(target(YOU.trash.of(DEVIL).level(at_most=3), up_to=2)),
          cost=3 * K),
    burst=one_of(vanish(ALL_SIGNI.of(ANGEL)),
                 [it := target(YOU.trash.of(DEVIL)),
                  when(there_is(among(it)), either(to_hand(it), put_on_field(it)))]))
define_card("WX05-028",  # Aphrodite, Flower Bloom of Late Beginnings
    auto(attacks(facing(THIS)), may_pay(W, power(THIS, +3000))),
    auto(enters(THIS.that_are(Status.NOT_FROM_THE_HAND)),
         may_pay(2 * W, trash(target(OPPONENT.signi)))))
define_card("WX05-029",  # Gaevolg, Ultimate Spear
    action([W, down(THIS)], trash(target(OPPONENT.signi)), when=power_of(THIS) >= 12000))
define_card("WX05-030",  # Get Grimoire
    reveal(shown := choose(YOU.hand.of(ARM))),
    search(YOU.deck.sharing(Likeness.NAME, shown), up_to=3),
    burst=if_you_do(trash(choose(YOU.hand.of(ARM))), search(YOU.deck.of(ARM), up_to=2)))
define_card("WX05-032",  # Avenger, Ballista
    action(trash(choose(YOU.hand.of(WEAPON))),
           vanish(target(OPPONENT.signi.power(at_most=8000)))),
    action(trash(choose(YOU.hand.of(WEAPON), 3)), crush(1, burst=False)),
    burst=vanish(target(OPPONENT.signi.power(at_most=10000))))
define_card("WX05-033",  # Peridot, Natural Stone
    enter(it := target(OPPONENT.signi.power(at_most=15000)),
          when(there_is(YOU.signi.named("Sapphi, Natural Stone"))
                   & there_is(YOU.signi.named("Rubyl, Natural Stone")),
               vanish(it))))
define_card("WX05-034",  # Most Treasured Fragment
    grant(YOU.signi.of(ORE, GEM), DOUBLE_CRUSH),
    price=const(raise_cost(THIS, ANY, count(YOU.life))),
    burst=[this_turn(central := const(grant(YOU.signi.that_are(Status.IN_THE_CENTER_LANE),
                                            DOUBLE_CRUSH))),
           during(Duration.NEXT_TURN, central)])
define_card("WX05-036",  # Jinbei, Water Phantom
    auto(YOUR_ATTACK_PHASE_STARTS, up(YOU.signi.of(WATER_BEAST))),
    action(down(choose(YOU.signi.of(WATER_BEAST).that_are(UP), 3)), draw(2), discard(1)),
    burst=[discard(1), trash(at_random(OPPONENT.hand, 2))])
define_card("WX05-037",  # Code Art SPK
    enter(freeze(target(OPPONENT.signi)),
          when(there_is(OPPONENT.signi)
                   & (count(OPPONENT.signi.that_are(FROZEN)) >= count(OPPONENT.signi)),
               discard(1, OPPONENT))))
define_card("WX05-038",  # SPIRAL
    it := target(OPPONENT.signi),
    when(count(YOU.hand) >= 4, vanish(it)),
    price=const(set_cost(THIS, U),
                when=there_is(YOU.signi.named("Spiral Carmilla, Water Phantom Princess"))),
    burst=[draw(1),
           if_you_do(reveal(choose(YOU.hand.named("Spiral Carmilla, Water Phantom Princess"),
                                   up_to=1)),
                     draw(1))])
define_card("WX05-040",  # Sakura, Natural Plant
    auto(is_vanished(OPPONENT.signi), to_ener(top(YOU.deck)), when=YOUR_MAIN_PHASE),
    auto(is_downed(YOU.signi, by_an_effect=True), to_ener(top(YOU.deck))),
    burst=[to_ener(top(YOU.deck)), then(to_hand(target(YOU.ener, up_to=1)))])
define_card("WX05-041",  # Rhino, Phantom Beast
    action(down(THIS), grant(target(YOU.signi.of(SKY_BEAST, EARTH_BEAST)), LANCER)))
define_card("WX05-042",  # Increasing Force
    this_turn(auto(is_downed(plants := YOU.signi.of(PLANT)),
        vanish(target(OPPONENT.signi)), then(to_hand(target(YOU.ener))), draw(1), per_turn=1,
        once=True, when=YOUR_MAIN_PHASE & downs_this_main_phase(plants).equals(3))),
    burst=[to_ener(top(YOU.deck)), when(count(YOU.ener) <= 4, to_ener(top(YOU.deck)))])
define_card("WX05-044",  # Code Anti Marsface
    action([down(THIS), vanish(choose(YOU.signi.other.of(ANCIENT_WEAPON)))],
           power(target(OPPONENT.signi), -7000)),
    action([down(THIS), trash(choose(YOU.signi.other.of(ANCIENT_WEAPON), 2))],
           power(OPPONENT.signi, -10000)))
define_card("WX05-045",  # Final Destruction
    grant(YOU.lrig, action(down(THIS), vanish(OPPONENT.signi))),
    at_end_of_turn(trash(YOU.hand)),
    burst=[trash(YOU.hand), vanish(ALL_SIGNI)])
define_card("WX05-046",  # Code Maze Sagfami
    enter(rearrange(OPPONENT), draw(1), cost=trash(choose(YOU.hand.of(LABYRINTH)))),
    burst=ener_charge(1))
define_card("WX05-047",  # Lævateinn, Greatsword
    auto(battles(THIS, against=OPPONENT.signi.level(4)), vanish(THE_OTHER)))
define_card("WX05-048",  # Code Maze Metron
    const(power(YOU.signi, +2000), when=count(YOU.signi.of(LABYRINTH)) >= 3))
define_card("WX05-049",  # Brionac, Medium Spear
    action([2 * W + ANY, trash(THIS)], search(YOU.deck.of(ARM, WEAPON), up_to=2)))
define_card("WX05-050",  # Code Maze Michel
    action([3 * W, trash(THIS)], to_deck(target(OPPONENT.signi.level(at_most=3))),
           shuffle(OPPONENT)))
define_card("WX05-051",  # Engetsu, Small Sword
    auto(is_vanished(), may_pay(W, search(YOU.deck.named("Brionac, Medium Spear")))),
    burst=draw(1))
define_card("WX05-052",  # Get Almandal
    any_of(search(YOU.deck.of(WHITE).level(at_most=2)),
           when(there_is(YOU.lrig.of(WHITE).level(at_least=4)), search(YOU.deck.signi))))
define_card("WX05-054",  # Lintwurm, Phantom Dragon
    const(power(YOU.signi.other.of(DRAGON_BEAST), +2000)),
    burst=search(YOU.deck.of(DRAGON_BEAST)))
define_card("WX05-056",  # Komodo, Phantom Dragon
    const(base_power(THIS, 10000), when=level_of(YOUR_LRIG) >= 4))
define_card("WX05-058",  # Tokage, Phantom Dragon
    const(power(THIS, 1000 * level_of(YOU.signi.other.of(DRAGON_BEAST)))))
define_card("WX05-059",  # Life-Extending Selection
    any_of(vanish(target(OPPONENT.signi.power(at_most=3000))),
           [it := target(OPPONENT.signi.power(at_most=10000)),
            when(there_is(YOU.lrig.of(RED).level(at_least=4)), vanish(it))]))
define_card("WX05-061",  # Thorium, Natural Source
    enter(reveal(seen := top(YOU.deck, 5)), to_hand(choose(among(seen).of(ATOM))),
          to_bottom(seen), cost=trash(choose(YOU.hand.of(ATOM)))),
    burst=ener_charge(1))
define_card("WX05-063",  # Actinium, Natural Source
    const(base_power(THIS, 10000), when=level_of(YOUR_LRIG) >= 4))
define_card("WX05-065",  # Chromium, Natural Source
    const(power(THIS, 1000 * level_of(YOU.signi.other.of(ATOM)))))
define_card("WX05-066",  # RAINY
    any_of(discard(1, OPPONENT),
           when(there_is(YOU.lrig.of(BLUE).level(at_least=4)), draw(3), discard(1))))
define_card("WX05-068",  # Colla, Opposing Methodology
    enter(reveal(seen := top(YOU.deck, 2)), to_hand(among(seen).of(BEAUTIFUL_TECHNIQUE)),
          to_bottom(seen), cost=trash(choose(YOU.hand.of(BEAUTIFUL_TECHNIQUE)))),
    burst=ener_charge(1))
define_card("WX05-069",  # Pop, Vividly Famous Party
    const(base_power(THIS, 10000), when=level_of(YOUR_LRIG) >= 4))
define_card("WX05-072",  # Crayon, Endorsement of Graffiti
    const(power(THIS, 1000 * level_of(YOU.signi.other.of(BEAUTIFUL_TECHNIQUE)))))
define_card("WX05-073",  # Howl
    any_of(power(YOU.signi, +2000),
        when(there_is(YOU.lrig.of(GREEN).level(at_least=4)), power(YOU.signi, +5000))))
define_card("WX05-075",  # Code Anti Arahabaki
    enter(put_on_field(target(YOU.trash.of(ANCIENT_WEAPON).level(at_least=3))),
          cost=trash(choose(YOU.hand.of(ANCIENT_WEAPON)))),
    burst=ener_charge(1))
define_card("WX05-076",  # Loki, Bewitching Magic
    const(power(YOU.signi.other.of(DEVIL), +2000)),
    burst=search(YOU.deck.of(DEVIL)))
define_card("WX05-078",  # Ahriman, Fallen Glance
    action([down(THIS), trash_charms(1)], power(target(OPPONENT.signi), -5000)))
define_card("WX05-080",  # Hecate, Sloth of Mission
    action(down(THIS), charm(target(YOU.signi.of(DEVIL)), THIS)))
define_card("WX05-081",  # Revive Flare
    any_of([mill(3), then(put_on_field(target(YOU.trash.of(BLACK).level(at_most=2))))],
           [it := target(YOU.trash.signi.of(BLACK)),
            when(there_is(YOU.lrig.of(BLACK).level(at_least=4)), put_on_field(it))]))
