"""Cards of WX04."""

from .. import (
    ALL_SIGNI, ANY, ARM, ATOM, BEAUTIFUL_TECHNIQUE, BLACK, BLUE, CHARMED, DEVIL, DOUBLE_CRUSH,
    DRAGON_BEAST, EARTH_BEAST, FROZEN, GEM, LABYRINTH, LANCER, MAIN_PHASE, MULTI_ENER, OPPONENT,
    OPPONENTS_TURN, ORE, POISON_FANG, RED, SKY_BEAST, SPELL_CUT_IN, THAT, THE_OTHER, THIS, THIS_WAY,
    UP, WEAPON, WHITE, YOU, YOUR_LRIG, YOUR_TURN, G, K, R, U, W, Duration, Group, Keyword, Likeness,
    Rule, Zone, action, among, any_targets, arrives, arts_per_turn, attacks, auto, base_level,
    base_power, battles, both, charm, choose, const, count, counter_spell, crush, discard,
    double_power, down, draw, during, either, ener_charge, enter, exceed, facing, found, freeze,
    grant, if_you_do, is_crushed, is_vanished, level_of, look_at, lower_cost, may, may_pay, mill,
    move_to_lane_of, negate_attack, one_of, power, put_on_field, raise_cost, rearrange, remember,
    reveal, rule, search, shuffle, take, target, then, there_is, there_is_no, this_turn, to_bottom,
    to_check_zone, to_deck, to_ener, to_hand, to_life, to_lrig_deck, top, top_until, trash,
    trash_charms, uncounterable, up, use_free, vanish, when, you_use,
)
from ..definitions import define_card

define_card("WX04-001",  # Tamayorihime, Vermilion Miko
    enter(to_lrig_deck(target(YOU.lrig_trash.arts.of(WHITE))), cost=W),
    action(trash(choose(YOU.hand.of(ARM, WEAPON), 2)), to_hand(target(OPPONENT.signi))),
    action(exceed(2), put_on_field(found(YOU.deck.signi)), shuffle(), per_turn=1))
define_card("WX04-002",  # Yuzuki-Fourth Warning
    const(power(YOU.signi, +2000), when=count(OPPONENT.ener) <= 4),
    action(trash(YOU.ener.of(RED)), when(count(THIS_WAY) >= 3, crush(1))))
define_card("WX04-003",  # Mirurun Yocto
    enter(look_at(OPPONENT.hand),
          use_free(choose(OPPONENT.hand.spells, up_to=1), ignore_limiting=True)),
    action([U, trash(choose(YOU.hand.spells)), trash(choose(YOU.hand.of(ATOM)))],
           vanish(target(OPPONENT.signi))),
    action(2 * U, counter_spell(), timing=SPELL_CUT_IN))
define_card("WX04-004",  # Anne=Fourth, Melody of Horror
    const(power(YOU.signi, +2000), when=count(YOU.signi.of(BEAUTIFUL_TECHNIQUE)) >= 3),
    auto(attacks(OPPONENT.signi),
         when(there_is_no(facing(THAT)),
              may_pay([G + ANY, trash(choose(YOU.hand.of(BEAUTIFUL_TECHNIQUE)))],
                      negate_attack()))),
    action(G + W, search(YOU.deck.of(BEAUTIFUL_TECHNIQUE))))
define_card("WX04-005",  # Iona, Ultima/Maiden
    const(rule(YOU, Rule.SKIP_GROW_PHASE)),
    const(rule(YOU, Rule.DRAW_ONLY_ONE), rule(OPPONENT, Rule.DRAW_ONLY_ONE)),
    const(rule(YOU, Rule.ONLY_ONE_SIGNI), rule(OPPONENT, Rule.ONLY_ONE_SIGNI)),
    when=count(YOU.life) <= 1)
define_card("WX04-006",  # Ulith, Vermilion Enma
    enter(to_hand(target(YOU.trash.signi)), cost=K),
    action(trash(choose(YOU.hand.signi.of(BLACK), 2)), vanish(target(OPPONENT.signi))),
    action(exceed(2),
           if_you_do(trash(choose(YOU.signi.of(BLACK))), to_life(top(YOU.deck))),
           per_turn=1))
define_card("WX04-007",  # Tamayorihime, Sixteenth Night Miko
    enter(search(YOU.deck.spells.of(WHITE)), cost=ANY))
define_card("WX04-008",  # Fafnir
    this_turn(const(lower_cost(YOU.cards.spells, 2 * W), uncounterable(YOU.cards.spells),
                    once=True)))
define_card("WX04-009",  # Yuzuki-Three Armament
    enter(trash(target(OPPONENT.ener.having(MULTI_ENER), by=OPPONENT))))
define_card("WX04-010",  # Rekindling Effort
    trash(target(OPPONENT.ener, up_to=2)),
    when=count(OPPONENT.ener) >= 4)
define_card("WX04-011",  # Code Piruluk E
    enter(use_free(choose(
              YOU.lrig_deck.arts.of(BLUE).usable_in(MAIN_PHASE).costing(at_most=3))),
          cost=U))
define_card("WX04-015",  # Mind Mines
    to_check_zone(it := remember(among(top_until(OPPONENT.deck.spells)).spells)),
    shuffle(OPPONENT),
    use_free(choose(aside := among(it).now_in(Zone.CHECK), up_to=1), ignore_limiting=True),
    trash(aside))
define_card("WX04-016",  # Midoriko, Abundant Girl Type Three
    const(rule(YOU, Rule.SKIP_GROW_PHASE)),
    const(power(YOU.signi.of(SKY_BEAST, EARTH_BEAST), +2000)))
define_card("WX04-020",  # Golden Opportunity
    reveal(seen := top(YOU.deck, 3)),
    to_hand(among(seen).of(BEAUTIFUL_TECHNIQUE)),
    trash(seen))
define_card("WX04-021",  # Ulith, Enma of Suffering
    action(trash_charms(1), mill(3), mill(3, OPPONENT), per_turn=1),
    action(trash_charms(2), to_hand(target(YOU.trash.signi.of(BLACK))), per_turn=1),
    action(trash_charms(3), vanish(target(OPPONENT.signi))))
define_card("WX04-025",  # Dark Matter
    trash(both(target(YOU.signi), target(OPPONENT.signi, by=OPPONENT))),
    when(there_is_no(YOU.signi), to_life(top(YOU.deck))))
define_card("WX04-026",  # Oversalvage
    to_hand(target(YOU.trash.signi.sharing(Likeness.COLOR, YOUR_LRIG), up_to=2)))
define_card("WX04-027",  # Doping
    power(target(ALL_SIGNI), +3000))
define_card("WX04-028",  # Banishing
    vanish(target(OPPONENT.signi)))
define_card("WX04-029",  # Code Labyrinth Quinn
    auto(attacks(OPPONENT.signi), power(YOU.signi.of(LABYRINTH), +1000),
        when(there_is(THAT) & there_is_no(facing(THAT)), may(move_to_lane_of(THAT, THIS)))),
    burst=[reveal(it := found(YOU.deck.of(LABYRINTH))),
           when(there_is(among(it)), either(to_hand(it), put_on_field(it))), shuffle()])
define_card("WX04-030",  # Tri Signal
    to_deck(target(OPPONENT.signi)),
    shuffle(OPPONENT),
    price=const(lower_cost(THIS, W, count(YOU.signi.of(LABYRINTH)))),
    burst=if_you_do(trash(choose(YOU.hand.of(LABYRINTH))),
                    trash(target(OPPONENT.signi, by=OPPONENT))))
define_card("WX04-031",  # Orochi, Phantom Dragon Princess
    const(grant(THIS, DOUBLE_CRUSH), when=count(OPPONENT.ener) <= 4),
    auto(attacks(), trash(target(OPPONENT.ener))),
    burst=[trash(target(OPPONENT.ener.having(MULTI_ENER))),
           then(vanish(target(OPPONENT.signi.power(at_most=8000))))])
define_card("WX04-032",  # Expelling Flames of the Dragon Phoenix
    if_you_do(vanish(target(OPPONENT.signi.power(at_most=10000))),
              trash(target(OPPONENT.ener))),
    price=const(lower_cost(THIS, R, count(YOU.signi.of(DRAGON_BEAST)))),
    burst=[trash(target(OPPONENT.ener)),
           when(count(OPPONENT.ener) <= 4, vanish(target(ALL_SIGNI.power(at_most=10000))))])
define_card("WX04-033",  # Neon, Natural Source Princess
    const(raise_cost(OPPONENT.cards.spells, ANY)),
    auto(you_use(YOU.cards.spells), power(YOU.signi.of(ATOM), +2000)),
    action(down(choose(YOU.signi.of(ATOM).that_are(UP), 2)),
           vanish(target(OPPONENT.signi))),
    burst=[draw(1), when(there_is(YOU.signi.of(ATOM)), vanish(target(OPPONENT.signi)))])
define_card("WX04-034",  # SHORT
    one_of([them := target(OPPONENT.signi, 1),
        if_you_do(trash(choose(YOU.hand.of(ATOM), 2).together(Group.DIFFERENT_NAMES)),
                 vanish(them))],
        [them := target(OPPONENT.signi, 2),
        if_you_do(trash(choose(YOU.hand.of(ATOM), 4).together(Group.DIFFERENT_NAMES)),
              vanish(them))],
        [them := target(OPPONENT.signi, 3),
        if_you_do(trash(choose(YOU.hand.of(ATOM), 6).together(Group.DIFFERENT_NAMES)),
              vanish(them))]))
define_card("WX04-035",  # Contempora, Inexplicable Superboast
    const(grant(YOU.signi.of(BEAUTIFUL_TECHNIQUE),
        Keyword.UNAFFECTED_BY_OPPONENTS_LRIGS, Keyword.UNAFFECTED_BY_OPPONENTS_SIGNI)),
    auto(arrives(here := THIS.now_in(Zone.TRASH), by=OPPONENT),
         may_pay(G, to_hand(here))),
    burst=[to_ener(top(YOU.deck)),
           when(count(YOU.ener.of(BEAUTIFUL_TECHNIQUE)) >= 5, to_life(top(YOU.deck)))])
define_card("WX04-036",  # Rebirth
    vanish(any_targets(YOU.signi.of(BEAUTIFUL_TECHNIQUE))),
    put_on_field(found(YOU.deck.of(BEAUTIFUL_TECHNIQUE), count(THIS_WAY))),
    shuffle(),
    burst=[reveal(seen := top(YOU.deck, 3)), to_hand(among(seen).of(BEAUTIFUL_TECHNIQUE)),
           trash(seen)])
define_card("WX04-037",  # Vier=Rikabuto
    auto(attacks(), power(OPPONENT.signi, -1000 * count(YOU.signi.of(POISON_FANG)))),
    auto(arrives(OPPONENT.trash.signi, Zone.FIELD), to_ener(top(YOU.deck)), when=YOUR_TURN),
    burst=[power(target(ALL_SIGNI), -10000),
           when(there_is(YOU.signi.of(POISON_FANG)), power(target(ALL_SIGNI), -7000))])
define_card("WX04-038",  # Violence Splash
    this_turn(const(rule(YOU, Rule.POWERLESS_SIGNI_ARE_TRASHED),
                    rule(OPPONENT, Rule.POWERLESS_SIGNI_ARE_TRASHED),
                    rule(YOU, Rule.SIGNI_WEAKEN_DOUBLY))),
    burst=[it := target(YOU.trash.signi.of(BLACK)),
           when(there_is(among(it)), either(to_hand(it), put_on_field(it)))])
define_card("WX04-040",  # Hammer, Ultimate Breaker
    const(base_power(THIS, 15000), when=there_is(YOU.signi.of(WEAPON))),
    action(trash(both(weapon := choose(YOU.signi.of(WEAPON)),
                      choose(YOU.signi.of(ARM).but(weapon)))),
           vanish(target(OPPONENT.signi)), when=count(YOU.signi.of(ARM, WEAPON)) >= 2),
    burst=when(there_is(YOU.hand.of(ARM))
            & there_is(YOU.hand.of(WEAPON)) & (count(YOU.hand.of(ARM, WEAPON)) >= 2),
        trash(both(arm := choose(YOU.hand.of(ARM)), choose(YOU.hand.of(WEAPON).but(arm)))),
        when(count(THIS_WAY) >= 2, to_hand(target(OPPONENT.signi)),
             then(vanish(target(OPPONENT.signi))))))
define_card("WX04-041",  # Code Maze Skyju
    const(base_power(THIS, 10000), when=there_is(YOU.signi.other.of(LABYRINTH))),
    enter(rearrange(OPPONENT)))
define_card("WX04-043",  # Obsidian, Natural Stone
    action([2 * R, trash(choose(YOU.signi.of(ORE, GEM), 3))], vanish(ALL_SIGNI)),
    burst=vanish(target(OPPONENT.signi.power(at_most=12000))))
define_card("WX04-044",  # Tyranno, Phantom Dragon
    action(down(THIS), vanish(target(OPPONENT.signi.power(at_most=8000))),
           when=count(OPPONENT.ener) <= 4))
define_card("WX04-046",  # Code Art ACG
    const(rule(OPPONENT, Rule.CANNOT_TRASH_OWN_SIGNI)),
    action(down(THIS), freeze(target(OPPONENT.signi))),
    burst=[down(it := target(OPPONENT.signi)), freeze(it), draw(1)])
define_card("WX04-047",  # Helium, Natural Source
    action(down(THIS), draw(2),
           may_pay(trash(choose(YOU.hand.of(ATOM))), otherwise=discard(2))))
define_card("WX04-049",  # Shienko, Phantom Beast
    const(base_level(THIS, 2),
          when=there_is(YOU.signi.other.of(SKY_BEAST, EARTH_BEAST))),
    action(2 * G, double_power(YOU.signi)))
define_card("WX04-050",  # Cubi, Distorted Reality
    action(down(THIS), seen := top_until(YOU.deck.of(BEAUTIFUL_TECHNIQUE)),
           to_hand(among(seen).of(BEAUTIFUL_TECHNIQUE)), to_bottom(seen, shuffled=True)))
define_card("WX04-052",  # Paimon, Fallen Nihilism
    const(grant(YOU.signi.of(DEVIL), Keyword.CHARM_SHIELD)),
    enter(may(charm(THIS, top(YOU.deck)))),
    burst=[mill(3), then(to_hand(target(YOU.trash.of(DEVIL))))])
define_card("WX04-053",  # Drei=Capsule
    action(down(THIS), power(target(OPPONENT.signi), -5000)))
define_card("WX04-054",  # Servant X
    const(power(YOU.signi.other.with_name_part("Servant", ja="サーバント"), +3000)),
    MULTI_ENER,
    action(3 * ANY, search(YOU.deck.signi.with_name_part("Servant", ja="サーバント"))))
define_card("WX04-056",  # Axe, Large Breaker
    const(power(YOU.signi.other.of(ARM), +2000)),
    burst=search(YOU.deck.of(ARM)))
define_card("WX04-058",  # Code Maze Tajmaha
    const(base_power(THIS, 7000), when=there_is(YOU.signi.other.of(LABYRINTH))),
    enter(rearrange(YOU)))
define_card("WX04-059",  # Mornin, Medium Breaker
    const(power(YOU.signi.of(RED), +2000)),
    const(base_power(THIS, 8000), when=there_is(YOU.signi.of(RED))))
define_card("WX04-061",  # Code Maze Towerb
    const(base_power(THIS, 3000), when=there_is(YOU.signi.other.of(LABYRINTH))),
    enter(may(move_to_lane_of(target(YOU.signi), THIS))))
define_card("WX04-062",  # Stick, Small Breaker
    enter(up(target(YOU.signi.of(ARM)))))
define_card("WX04-063",  # Get Gate
    take(found(YOU.deck.signi, 5).together(Group.PAID_COLORS)),
    shuffle())
define_card("WX04-064",  # No Gain
    this_turn(immune := const(grant(YOU.lrig_or_signi, Keyword.UNAFFECTED_BY_OWN_ARTS,
                                    Keyword.UNAFFECTED_BY_OPPONENTS_ARTS))),
    during(Duration.OPPONENTS_NEXT_TURN, immune),
    burst=during(Duration.NEXT_TURN, const(arts_per_turn(OPPONENT, 0))))
define_card("WX04-066",  # Tanza, Natural Stone
    action([2 * R, trash(THIS)], vanish(target(OPPONENT.signi.power(at_most=8000)))),
    burst=draw(1))
define_card("WX04-068",  # Wyvern, Phantom Dragon
    enter(trash(target(OPPONENT.ener.having(MULTI_ENER))), cost=discard(1)))
define_card("WX04-069",  # Turquo, Natural Stone
    action([2 * R, trash(THIS)], grant(target(YOU.signi.of(ORE, GEM)), DOUBLE_CRUSH)))
define_card("WX04-071",  # Topaz, Natural Stone
    action([R, trash(THIS)], search(YOU.deck.spells.of(RED).costing(at_most=1))))
define_card("WX04-072",  # Echidna, Phantom Dragon
    action(trash(THIS), trash(target(OPPONENT.ener.having(MULTI_ENER)))),
    burst=draw(1))
define_card("WX04-073",  # Twisted Dance of Flame Destruction
    it := target(OPPONENT.signi.power(at_most=8000)),
    if_you_do(crush(1, YOU), vanish(it)))
define_card("WX04-074",  # Doubting Lament
    vanish(both(target(OPPONENT.signi.power(at_most=5000)),
                target(OPPONENT.signi.power(at_least=10000)))),
    burst=[vanish(target(OPPONENT.signi.power(at_most=5000))), to_ener(top(YOU.deck))])
define_card("WX04-076",  # Code Art DEF
    action(down(THIS), vanish(target(ALL_SIGNI.that_are(FROZEN).level(at_most=3)))))
define_card("WX04-078",  # Code Art RPG
    const(base_power(THIS, 10000), when=there_is(OPPONENT.signi.that_are(FROZEN))))
define_card("WX04-079",  # Fluorine, Natural Source
    const(power(YOU.signi, +2000), when=count(YOU.signi.of(ATOM)) >= 3))
define_card("WX04-081",  # Chlorine, Natural Source
    auto(is_vanished(), may_pay(U, search(YOU.deck.named("Fluorine, Natural Source")))),
    burst=draw(1))
define_card("WX04-082",  # Code Art SML
    auto(attacks(facing(THIS)), freeze(THAT)))
define_card("WX04-083",  # PRECIOUS
    draw(5),
    discard(2))
define_card("WX04-084",  # ATTRACTION
    search(YOU.deck.spells.costing(1), YOU.deck.spells.costing(2),
           YOU.deck.spells.costing(3)))
define_card("WX04-086",  # Tosa, Phantom Beast
    const(power(YOU.signi.other.of(SKY_BEAST, EARTH_BEAST), +2000)),
    burst=search(YOU.deck.of(SKY_BEAST, EARTH_BEAST)))
define_card("WX04-088",  # Beagle, Phantom Beast
    const(base_power(THIS, 10000),
        when=there_is(THIS.having(LANCER)) | there_is(THIS.having(Keyword.NARROW_LANCER))),
    action(3 * G, grant(THIS, LANCER)))
define_card("WX04-089",  # Surrelis, Unresolved Deviation
    const(power(YOU.signi, +2000), when=count(YOU.signi.of(BEAUTIFUL_TECHNIQUE)) >= 3))
define_card("WX04-091",  # Chihuahuan, Phantom Beast
    action([2 * G + ANY, trash(THIS)],
           vanish(target(OPPONENT.signi.power(at_least=12000)))),
    burst=draw(1))
define_card("WX04-092",  # Puri, Innocuous Match
    auto(is_vanished(),
         may_pay(G, search(YOU.deck.named("Surrelis, Unresolved Deviation")))),
    burst=draw(1))
define_card("WX04-093",  # Inactivity
    [[put_on_field(among(seen).signi), trash(seen)]
         for seen in map(top_until, 3 * [YOU.deck.signi])],
    burst=[look_at(seen := top(YOU.deck, 3)), to_hand(choose(among(seen))), trash(seen)])
define_card("WX04-094",  # Angry Roar
    power(it := target(YOU.signi.of(SKY_BEAST, EARTH_BEAST)), +2000),
    when(count(YOU.signi.of(SKY_BEAST, EARTH_BEAST)) >= 3,
         grant(it, LANCER, auto(is_crushed(OPPONENT, by=THIS), to_ener(top(YOU.deck))))))
define_card("WX04-096",  # Oriens, Fallen Transgression
    const(base_power(THIS, 12000), when=there_is(THIS.that_are(CHARMED))),
    action(down(THIS), may(charm(target(YOU.signi.of(DEVIL)), top(YOU.deck)))),
    burst=draw(1))
define_card("WX04-098",  # Maimon, Fallen Confession
    const(base_power(THIS, 10000), when=there_is(THIS.that_are(CHARMED))))
define_card("WX04-099",  # Zwei=Sarina
    auto(battles(THIS, against=OPPONENT.signi.level(at_most=2)), vanish(THE_OTHER),
         when=OPPONENTS_TURN))
define_card("WX04-101",  # Ein=Dagger
    action(trash(THIS), power(target(OPPONENT.signi), -1000 * level_of(YOUR_LRIG))),
    burst=draw(1))
define_card("WX04-102",  # Ariton, Fallen Annihilation
    auto(arrives(here := THIS.now_in(Zone.TRASH), Zone.HAND, Zone.DECK),
         may(charm(target(YOU.signi), here))))
define_card("WX04-103",  # Evil's Soul
    power(target(OPPONENT.signi), -1000 * level_of(YOU.signi.of(DEVIL))),
    then(may(charm(target(YOU.signi.of(DEVIL)), THIS.now_in(Zone.CHECK)))))
define_card("WX04-104",  # End Slash
    trash(target(OPPONENT.signi)),
    burst=trash(target(OPPONENT.signi)))
define_card("WX04-105",  # Growing Future
    to_ener(top(YOU.deck)),
    burst=ener_charge(1))
