"""Cards of WX01."""

from .. import (
    ALL_SIGNI, ANY, BLUE, DOUBLE_CRUSH, GREEN, OPPONENT, OPPONENTS_TURN, RED, THAT, THIS, WHITE,
    YOU, YOUR_LRIG, YOUR_TURN, G, R, U, W, Likeness, Rule, action, among, any_number, arrange,
    at_random, attacks, auto, base_power, choose, const, count, counter_spell, crush, discard, down,
    draw, ener_charge, enter, freeze, grant, if_you_do, look_at, lower_cost, lowest_guard, power,
    put_on_field, rule, search, shuffle, target, there_is, there_is_no, this_turn, to_deck, to_ener,
    to_hand, to_life, top, trash, up, vanish, when, you_use,
)
from ..definitions import define_card

define_card("WX01-001",  # Tamayorihime, Sun Miko
    action([W, trash(choose(YOU.hand.signi.of(WHITE)))], to_hand(target(OPPONENT.signi))))
define_card("WX01-002",  # Tamayorihime, Dawn Miko
    const(power(YOU.signi, +3000),
          when=there_is(YOU.signi.of(WHITE)) & there_is(YOU.signi.of(RED))),
    enter(trash(target(OPPONENT.signi.power(at_most=10000)))),
    action([2 * W + R, down(THIS)], trash(target(OPPONENT.signi))))
define_card("WX01-003",  # Hanayo-Four, Hundred-Fire Profusion
    action([R, trash(choose(YOU.hand.signi.of(RED)))],
           vanish(target(OPPONENT.signi.power(at_most=10000)))))
define_card("WX01-004",  # Hanayo-Two Remodeled, Roaring Flame
    const(rule(YOU, Rule.SKIP_GROW_PHASE)),
    const(power(YOU.signi, +5000), when=YOUR_TURN),
    action(3 * R, this_turn(const(lowest_guard(OPPONENT, 3)))))
define_card("WX01-005",  # Code Piruluk Omega
    action(trash(choose(YOU.hand.signi.of(BLUE))), trash(at_random(OPPONENT.hand))))
define_card("WX01-006",  # Midoriko, War Empress Type Four
    action(trash(choose(YOU.hand.signi.of(GREEN))), power(target(YOU.signi), +10000)))
define_card("WX01-007",  # Tamayorihime, Lunar Eclipse Miko
    enter(search(YOU.deck.level(at_most=2)), cost=W))
define_card("WX01-008",  # Tamayorihime, Shooting Star Miko
    const(power(YOU.signi.of(WHITE), +1000)))
define_card("WX01-009",  # Tamayorihime, Nova Miko
    enter(draw(1), cost=discard(1)))
define_card("WX01-010",  # Xenogate
    search(YOU.deck.signi.of(WHITE)))
define_card("WX01-011",  # Hanayo-Three, Blazing Flame Dance
    enter(vanish(target(OPPONENT.signi.power(at_most=7000))), cost=R))
define_card("WX01-012",  # Hanayo-Two, Hard Flame
    const(power(YOU.signi.of(RED), +1000)))
define_card("WX01-013",  # Hanayo-One, the Flame
    enter(draw(1), cost=discard(1)))
define_card("WX01-014",  # Dominating Fury
    vanish(target(OPPONENT.signi.power(at_most=10000))))
define_card("WX01-015",  # Code Piruluk Gamma
    enter(discard(1, OPPONENT), cost=U))
define_card("WX01-016",  # Code Piruluk Beta
    const(power(YOU.signi.of(BLUE), +1000)))
define_card("WX01-017",  # Code Piruluk Alpha
    enter(draw(1), cost=discard(1)))
define_card("WX01-018",  # Anti-Spell
    counter_spell())
define_card("WX01-019",  # Midoriko, Shining Empress Girl Type Four
    const(power(YOU.signi, +1000)))
define_card("WX01-020",  # Midoriko, Feminine Girl Type Three
    enter(to_ener(top(YOU.deck))))
define_card("WX01-021",  # Midoriko, Bridal Combat Girl Type Two
    const(power(YOU.signi.of(GREEN), +1000)))
define_card("WX01-022",  # Midoriko, Dancing Combat Girl Type One
    enter(draw(1), cost=discard(1)))
define_card("WX01-023",  # Late Bloomer
    trash(OPPONENT.ener),
    trash(OPPONENT.signi))
define_card("WX01-024",  # Fantastic
    power(target(ALL_SIGNI), +5000))
define_card("WX01-025",  # Salvage
    to_hand(target(YOU.trash.signi.sharing(Likeness.COLOR, YOUR_LRIG))))
define_card("WX01-026",  # Charging
    to_ener(top(YOU.deck)))
define_card("WX01-027",  # Energe, Original Spear
    const(rule(YOU, Rule.ALL_ENER_IS_MULTI)),
    enter(up(target(YOU.signi)), cost=W),
    action(2 * W, this_turn(const(rule(OPPONENT, Rule.VANISHED_SIGNI_ARE_TRASHED)))),
    burst=search(YOU.deck.of(WHITE)))
define_card("WX01-028",  # Arc Aura
    grant(YOU.lrig,
          auto(attacks(), if_you_do(trash(choose(YOU.signi, up_to=1)), up(THIS)))),
    burst=down(OPPONENT.lrig_or_signi))
define_card("WX01-029",  # Adamasphere, Natural Pyroxene
    auto(attacks(YOU.signi.of(RED)), power(THAT, +2000)),
    enter(vanish(target(OPPONENT.signi.power(at_most=7000))), cost=R),
    action(2 * R, grant(THIS, DOUBLE_CRUSH)),
    burst=vanish(target(OPPONENT.signi.power(at_most=10000))))
define_card("WX01-030",  # Fires of Atonement
    vanish(target(OPPONENT.signi.power(at_most=12000))),
    grant(YOU.lrig, DOUBLE_CRUSH),
    burst=if_you_do(trash(top(YOU.life)), crush(1)))
define_card("WX01-031",  # Code Heart VAC
    const(lower_cost(YOU.cards.spells.of(BLUE), ANY)),
    enter(discard(1, OPPONENT), cost=U),
    action(2 * U, to_hand(target(YOU.trash.spells))),
    burst=discard(1, OPPONENT))
define_card("WX01-032",  # SNATCHER
    discard(2, OPPONENT),
    when(there_is_no(OPPONENT.hand), draw(1)),
    burst=trash(at_random(OPPONENT.hand)))
define_card("WX01-033",  # Osaki, Phantom Beast Deity
    auto(you_use(YOU.cards.spells.of(GREEN)), to_ener(top(YOU.deck))),
    enter(to_hand(target(YOU.ener)), cost=G),
    action(2 * G, to_deck(YOU.trash.of(GREEN)), shuffle()),
    burst=ener_charge(2))
define_card("WX01-034",  # Repair
    to_life(top(YOU.deck)),
    when(count(YOU.ener) >= 10, to_life(top(YOU.deck))),
    burst=to_life(top(YOU.deck)))
define_card("WX01-035",  # Athena, Goddess of Blessing
    action([W, down(THIS)], to_hand(target(OPPONENT.signi))))
define_card("WX01-036",  # Catapaul, Large Bow
    enter(look_at(seen := top(YOU.deck)),
          when(there_is_no(YOU.signi.other),
               put_on_field(choose(among(seen).level(at_most=2), up_to=1)))),
    burst=search(YOU.deck.of(WHITE).level(4)))
define_card("WX01-037",  # Valkyrie, Unforgettable Fantasy
    action(down(THIS),
        search(YOU.deck.level(at_most=3).not_named("Valkyrie, Unforgettable Fantasy"))))
define_card("WX01-038",  # Get Dantalian
    search(YOU.deck.signi.of(WHITE), YOU.deck.signi.of(RED)))
define_card("WX01-039",  # Cannon, Ballista
    action([R, down(THIS)], vanish(target(OPPONENT.signi.power(at_most=10000)))))
define_card("WX01-040",  # Orichalc, Natural Stone
    enter(vanish(target(OPPONENT.signi.power(at_most=3000)))),
    burst=vanish(target(OPPONENT.signi.power(at_most=5000))))
define_card("WX01-041",  # Ordnance, Roaring Gun
    action(down(THIS), vanish(target(OPPONENT.signi.power(at_most=7000)))))
define_card("WX01-042",  # Fissure of Condemnation
    crush(1))
define_card("WX01-043",  # Araial, Water Phantom
    action([U, down(THIS)], draw(2)))
define_card("WX01-044",  # Code Art PZL
    enter(freeze(target(OPPONENT.signi.level(at_most=3)))),
    burst=[discard(1), discard(1, OPPONENT)])
define_card("WX01-045",  # Shark Lance, Water Phantom
    action(down(THIS), draw(1)))
define_card("WX01-046",  # BAD CONDITION
    vanish(target(OPPONENT.signi)),
    when=there_is_no(OPPONENT.hand))
define_card("WX01-047",  # Mandore, Natural Plant
    action(down(THIS), to_hand(target(YOU.ener))))
define_card("WX01-049",  # Baromet, Natural Plant
    action(down(THIS), to_ener(top(YOU.deck))))
define_card("WX01-050",  # Enlarge
    power(YOU.signi, +5000))
define_card("WX01-051",  # Servant Q
    burst=ener_charge(1))
define_card("WX01-052",  # Encompassing Knowledge
    draw(2),
    burst=ener_charge(1))
define_card("WX01-054",  # Egis, Ultimate Shield
    const(base_power(THIS, 18000), when=OPPONENTS_TURN))
define_card("WX01-055",  # Riot, Large Shield
    const(base_power(THIS, 12000), when=OPPONENTS_TURN))
define_card("WX01-056",  # Square, Medium Shield
    const(base_power(THIS, 8000), when=OPPONENTS_TURN))
define_card("WX01-057",  # Sephiram, Shooting Bow
    enter(look_at(seen := top(YOU.deck)),
          when(there_is_no(YOU.signi.other),
               put_on_field(choose(among(seen).level(at_most=2), up_to=1)))),
    burst=draw(1))
define_card("WX01-058",  # Michael, Voice of Reconciliation
    action([down(THIS), discard(1)], search(YOU.deck.of(WHITE).level(at_most=3))))
define_card("WX01-059",  # Bow, Shooting Bow
    enter(look_at(seen := top(YOU.deck)),
          when(there_is_no(YOU.signi.other),
               put_on_field(choose(among(seen).level(1), up_to=1)))),
    burst=draw(1))
define_card("WX01-060",  # Round, Small Shield
    const(base_power(THIS, 5000), when=OPPONENTS_TURN))
define_card("WX01-061",  # Haniel, Thoughts of Seeking
    action([down(THIS), discard(1)], search(YOU.deck.of(WHITE).level(at_most=2))))
define_card("WX01-062",  # Get Open
    look_at(seen := top(YOU.deck, 5)),
    trash(any_number(among(seen))),
    arrange(seen))
define_card("WX01-063",  # Get Ready
    up(YOU.signi),
    burst=search(YOU.deck.signi))
define_card("WX01-065",  # Emeralda, Natural Stone
    const(base_power(THIS, 18000), when=YOUR_TURN))
define_card("WX01-066",  # Rubyl, Natural Stone
    const(base_power(THIS, 12000), when=YOUR_TURN))
define_card("WX01-067",  # Rin, Natural Stone
    enter(discard(1)),
    burst=draw(1))
define_card("WX01-068",  # Kohaku, Natural Stone
    const(base_power(THIS, 8000), when=YOUR_TURN))
define_card("WX01-069",  # Ranchan, Explosive Gun
    action([down(THIS), discard(1)], vanish(target(OPPONENT.signi.power(at_most=5000)))))
define_card("WX01-070",  # Macury, Natural Stone
    enter(discard(1)),
    burst=draw(1))
define_card("WX01-071",  # Sapphi, Natural Stone
    const(base_power(THIS, 5000), when=YOUR_TURN))
define_card("WX01-072",  # Dragunov, Small Gun
    action([down(THIS), discard(1)], vanish(target(OPPONENT.signi.power(at_most=2000)))))
define_card("WX01-073",  # Flame Ball, Falling Star
    vanish(target(OPPONENT.signi.power(at_most=15000))),
    burst=vanish(target(OPPONENT.signi.power(at_most=10000))))
define_card("WX01-074",  # Prismatic Fire Pillar
    vanish(target(OPPONENT.signi.power(at_most=10000))))
define_card("WX01-076",  # Code Art IDOL
    const(base_power(THIS, 18000), when=count(YOU.hand) - count(OPPONENT.hand) >= 3))
define_card("WX01-077",  # Code Art ADB
    const(base_power(THIS, 12000), when=count(YOU.hand) - count(OPPONENT.hand) >= 2))
define_card("WX01-078",  # Code Art STG
    const(base_power(THIS, 8000), when=count(YOU.hand) - count(OPPONENT.hand) >= 2))
define_card("WX01-079",  # Code Art WTC
    enter(freeze(target(OPPONENT.signi.level(at_most=2)))),
    burst=draw(1))
define_card("WX01-080",  # Shakotan, Water Phantom
    action([down(THIS), discard(1)], draw(2), discard(1)))
define_card("WX01-081",  # Code Art TV
    enter(freeze(target(OPPONENT.signi.level(1)))),
    burst=draw(1))
define_card("WX01-082",  # Code Art FAN
    const(base_power(THIS, 5000), when=count(YOU.hand) - count(OPPONENT.hand) >= 1))
define_card("WX01-083",  # Kumanomin, Water Phantom
    action([down(THIS), discard(1)], draw(1)))
define_card("WX01-084",  # THREE OUT
    draw(3),
    discard(1))
define_card("WX01-085",  # FREEZE
    down(OPPONENT.signi),
    freeze(OPPONENT.signi),
    burst=[down(them := target(OPPONENT.signi, up_to=2)), freeze(them)])
define_card("WX01-087",  # Cait Sith, Phantom Beast
    const(base_power(THIS, 18000), when=count(YOU.ener) - count(OPPONENT.ener) >= 5))
define_card("WX01-089",  # Kuro, Phantom Beast
    const(base_power(THIS, 12000), when=count(YOU.ener) - count(OPPONENT.ener) >= 4))
define_card("WX01-092",  # Shiro, Phantom Beast
    const(base_power(THIS, 8000), when=count(YOU.ener) - count(OPPONENT.ener) >= 3))
define_card("WX01-093",  # Dandelion, Natural Plant
    action([down(THIS), discard(1)], to_ener(top(YOU.deck))))
define_card("WX01-096",  # Mi-Ke, Phantom Beast
    const(base_power(THIS, 5000), when=count(YOU.ener) - count(OPPONENT.ener) >= 2))
define_card("WX01-097",  # Salvia, Natural Plant
    action([down(THIS), discard(1)], to_ener(top(YOU.deck))))
define_card("WX01-098",  # Germinate
    to_ener(top(YOU.deck, 2)))
define_card("WX01-099",  # Reverse Summon
    put_on_field(target(YOU.ener.signi)),
    burst=to_hand(target(YOU.ener)))
define_card("WX01-100",  # Servant T
    burst=ener_charge(1))
