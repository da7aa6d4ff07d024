"""Cards of WX02."""

from .. import (
    ALL_SIGNI, ANCIENT_WEAPON, ANGEL, ANY, ARM, BLACK, DEVIL, DOUBLE_CRUSH, EARTH_BEAST,
    ELECTRIC_MACHINE, GEM, GREEN, LANCER, OPPONENT, ORE, PLANT, RED, SKY_BEAST, THAT, THIS,
    THIS_WAY, UP, WATER_BEAST, WEAPON, YOU, G, K, R, U, W, Duration, Keyword, Zone, action, among,
    any_targets, arrange, arrives, at_end_of_turn, at_random, attacks, auto, base_power, choose,
    const, count, crush, discard, down, draw, during, ener_charge, enter, extra_burst, found,
    freeze, grant, if_you_do, is_crushed, is_vanished, look_at, may, mill, one_of, power,
    put_on_field, reveal, search, shuffle, target, then, there_is, to_ener, to_hand, to_life, top,
    trash, vanish, when,
)
from ..definitions import define_card

define_card("WX02-001",  # Tamayorihime, Sweet Olive Miko
    enter(search(YOU.deck.signi), cost=W),
    action(W + R, vanish(target(OPPONENT.signi.power(at_most=7000)))),
    action(W + G + ANY, vanish(target(OPPONENT.signi.power(at_least=10000)))))
define_card("WX02-002",  # Yuzuki-Four, Fire of Nature
    const(extra_burst(YOU, to_ener(top(YOU.deck)))),
    enter(crush(1, YOU)),
    action(down(THIS), crush(1)))
define_card("WX02-003",  # Eldora×Mark IV
    auto(is_crushed(YOU), may(draw(1))))
define_card("WX02-004",  # Ulith, Infinite Enma
    action([K, trash(choose(YOU.hand.signi.of(BLACK)))],
           power(target(OPPONENT.signi), -10000)))
define_card("WX02-005",  # White Hope
    put_on_field(found(YOU.deck.of(ARM, WEAPON).level(at_most=2), 2)),
    at_end_of_turn(trash(THAT), about=THIS_WAY),
    shuffle())
define_card("WX02-006",  # Black Desire
    when(count(YOU.trash) >= 25, vanish(ALL_SIGNI)))
define_card("WX02-007",  # Yuzuki-Three, Roaring Flame Sin
    action(R, vanish(target(OPPONENT.signi.power(at_most=5000)))),
    action(G, power(YOU.signi, +5000)))
define_card("WX02-013",  # Ulith, Enma of Screaming Hell
    enter(power(target(OPPONENT.signi), -7000), cost=discard(1)))
define_card("WX02-014",  # Ulith, Enma of Black Rope Hell
    const(power(YOU.signi.of(BLACK), +1000)))
define_card("WX02-015",  # Ulith, Enma of Reviving Hell
    enter(mill(3)))
define_card("WX02-016",  # Gothic Boundary
    to_hand(target(OPPONENT.signi)))
define_card("WX02-017",  # Burning Spirit
    crush(1, YOU),
    when(there_is(THIS_WAY.with_life_burst()),
         vanish(OPPONENT.signi.power(at_most=10000))))
define_card("WX02-018",  # Fiery Spring Landscape
    reveal(seen := top(YOU.deck)),
    when(there_is(among(seen).of(ORE, GEM)), draw(2)))
define_card("WX02-019",  # Cross Life Cloth
    if_you_do(to_hand(top(YOU.life)), to_life(choose(YOU.hand))))
define_card("WX02-020",  # Bloody Slash
    it := target(OPPONENT.signi),
    if_you_do(trash(choose(YOU.signi)), vanish(it)))
define_card("WX02-021",  # Arcgain, Archangel of Pioneering
    const(grant(YOU.signi.of(ANGEL), Keyword.UNAFFECTED_BY_OPPONENTS_ARTS,
        Keyword.UNAFFECTED_BY_OPPONENTS_SPELLS, Keyword.UNAFFECTED_BY_OPPONENTS_SIGNI)),
    enter(put_on_field(found(YOU.deck.of(ANGEL))), shuffle(), cost=2 * W),
    burst=[search(YOU.deck.of(ANGEL)), then(down(target(OPPONENT.lrig_or_signi)))])
define_card("WX02-022",  # Gunsnipe, Ballista
    enter(grant(target(YOU.signi), DOUBLE_CRUSH), cost=R),
    const(power(YOU.signi.of(WEAPON), +2000), when=count(YOU.life) <= 3),
    burst=vanish(any_targets(OPPONENT.signi, total_power=8000)))
define_card("WX02-023",  # Spiral Carmilla, Water Phantom Princess
    enter(draw(1), cost=U),
    const(power(YOU.signi.of(WATER_BEAST), +2000),
          when=count(YOU.hand) - count(OPPONENT.hand) >= 2),
    burst=one_of(draw(1), trash(at_random(OPPONENT.hand))))
define_card("WX02-024",  # Gauche Agnes, Natural Plant Princess
    enter(vanish(target(OPPONENT.signi.power(at_least=15000))), cost=G),
    action(down(choose(YOU.signi.of(PLANT).that_are(UP))), to_ener(top(YOU.deck))),
    burst=one_of(vanish(target(OPPONENT.signi.power(at_least=10000))), to_ener(top(YOU.deck))))
define_card("WX02-025",  # Anna Mirage, Devil Princess
    enter(trash(target(YOU.signi))),
    auto(is_vanished(YOU.signi.of(DEVIL)), vanish(target(OPPONENT.signi, by=OPPONENT))),
    burst=[reveal(seen := top(YOU.deck, 5)), to_hand(choose(among(seen).of(DEVIL))),
           trash(seen)])
define_card("WX02-026",  # Wish Crisis
    if_you_do(trash(target(YOU.signi.of(ANGEL))),
              put_on_field(found(YOU.deck.of(ANGEL), 2)), shuffle()),
    burst=[put_on_field(found(YOU.deck.of(ANGEL)), enter=False), shuffle()])
define_card("WX02-027",  # Price of Scorched Earth
    trash(any_targets(YOU.signi.of(ARM, WEAPON))),
    then(vanish(target(OPPONENT.signi, count(THIS_WAY)))),
    burst=[vanish(target(OPPONENT.signi)), discard(1)])
define_card("WX02-028",  # Enigma Aura
    grant(YOU.lrig,
          auto(attacks(), trash(any_targets(YOU.signi)),
               to_life(top(YOU.deck, count(THIS_WAY))))),
    burst=put_on_field(target(YOU.trash.signi.of(BLACK)), enter=False))
define_card("WX02-029",  # Mitsurugi, Treasured Instrument
    enter(search(YOU.deck.signi), cost=trash(choose(YOU.hand.of(ARM, WEAPON)))),
    burst=ener_charge(1))
define_card("WX02-030",  # Mikagami, Treasured Instrument
    action(down(THIS), reveal(seen := top(YOU.deck)), to_hand(among(seen).of(ARM))),
    burst=draw(1))
define_card("WX02-031",  # Get Bound
    to_hand(target(OPPONENT.signi)),
    burst=to_hand(target(OPPONENT.signi.level(at_most=2))))
define_card("WX02-032",  # Opalal, Natural Stone
    enter(vanish(target(ALL_SIGNI.power(at_most=7000))),
          cost=trash(choose(YOU.hand.of(ORE, GEM)))),
    burst=ener_charge(1))
define_card("WX02-033",  # Carnelian, Natural Stone
    action(down(THIS), reveal(seen := top(YOU.deck)), to_hand(among(seen).of(ORE, GEM))),
    burst=draw(1))
define_card("WX02-034",  # Unwanted Impulse
    it := target(ALL_SIGNI),
    when(there_is(YOU.ener.of(RED)) & there_is(YOU.ener.of(GREEN)), vanish(it)),
    burst=[it := target(ALL_SIGNI),
           when(there_is(YOU.ener.of(RED)) & there_is(YOU.ener.of(GREEN)), vanish(it))])
define_card("WX02-035",  # Code Art CPU
    enter(freeze(target(OPPONENT.signi)), draw(1),
          cost=trash(choose(YOU.hand.of(ELECTRIC_MACHINE)))),
    burst=ener_charge(1))
define_card("WX02-036",  # Code Art GRB
    action(down(THIS), reveal(seen := top(YOU.deck)),
           to_hand(among(seen).of(ELECTRIC_MACHINE))),
    burst=draw(1))
define_card("WX02-037",  # SPRASH
    if_you_do(vanish(target(YOU.signi.of(WATER_BEAST))), draw(2)),
    burst=[draw(1), when(there_is(YOU.signi.of(WATER_BEAST)), draw(1))])
define_card("WX02-038",  # Kiji, Phantom Beast
    enter(to_ener(top(YOU.deck, 2)), cost=trash(choose(YOU.hand.of(SKY_BEAST, EARTH_BEAST)))),
    burst=ener_charge(1))
define_card("WX02-039",  # Hachi, Phantom Beast
    action(down(THIS), reveal(seen := top(YOU.deck)),
           to_hand(among(seen).of(SKY_BEAST, EARTH_BEAST))),
    burst=draw(1))
define_card("WX02-040",  # Plant Wear
    grant(YOU.signi.of(SKY_BEAST, EARTH_BEAST, PLANT), LANCER),
    burst=during(Duration.YOUR_NEXT_TURN, const(grant(YOU.signi, LANCER))))
define_card("WX02-041",  # Heavy Loss
    vanish(target(OPPONENT.signi.power(at_least=10000))),
    burst=vanish(target(OPPONENT.signi.power(at_least=12000))))
define_card("WX02-042",  # Code Anti Palbek
    action([K, down(THIS)], put_on_field(target(YOU.trash.signi))))
define_card("WX02-043",  # Code Anti Kythera
    action(down(THIS), reveal(seen := top(YOU.deck, 3)),
           to_hand(choose(among(seen).of(ANCIENT_WEAPON))), trash(seen)))
define_card("WX02-044",  # Baal, Reason of the Mortal Sin
    action(down(THIS), reveal(seen := top(YOU.deck)), to_hand(among(seen).of(DEVIL))),
    burst=draw(1))
define_card("WX02-045",  # Sacrifice Slash
    mine := target(YOU.signi),
    it := target(OPPONENT.signi),
    if_you_do(vanish(mine), vanish(it)),
    burst=vanish(target(OPPONENT.signi)))
define_card("WX02-046",  # Kiuael, Faint Smile of Sacrifice
    const(base_power(THIS, 12000), when=there_is(YOU.signi.other.of(ANGEL))))
define_card("WX02-047",  # Ciel, Fictitious Love
    const(base_power(THIS, 8000), when=there_is(YOU.signi.other.of(ANGEL))))
define_card("WX02-048",  # Magatama, Treasured Instrument
    enter(look_at(seen := top(YOU.deck, 3)), arrange(seen)))
define_card("WX02-049",  # Saniel, Focus of Philanthropy
    const(base_power(THIS, 5000), when=there_is(YOU.signi.other.of(ANGEL))))
define_card("WX02-050",  # Sword Ability
    search(YOU.deck.of(ARM), YOU.deck.of(ANGEL)))
define_card("WX02-051",  # Launchergear, Roaring Gun
    const(base_power(THIS, 12000), when=there_is(YOU.signi.other.of(WEAPON))))
define_card("WX02-052",  # MP5, Explosive Gun
    const(base_power(THIS, 8000), when=there_is(YOU.signi.other.of(WEAPON))))
define_card("WX02-053",  # Hisui, Natural Stone
    enter(vanish(target(OPPONENT.signi.power(at_most=2000)))))
define_card("WX02-054",  # Smith, Small Gun
    const(base_power(THIS, 5000), when=there_is(YOU.signi.other.of(WEAPON))))
define_card("WX02-055",  # Jeweled Sword of Shining Desire
    grant(target(YOU.signi.of(ORE, GEM, WEAPON)), DOUBLE_CRUSH))
define_card("WX02-056",  # Octo, Water Phantom
    const(base_power(THIS, 12000), when=there_is(YOU.signi.other.of(WATER_BEAST))))
define_card("WX02-057",  # Pearl, Water Phantom
    const(base_power(THIS, 8000), when=there_is(YOU.signi.other.of(WATER_BEAST))))
define_card("WX02-058",  # Code Art MMR
    enter(draw(1), discard(1)))
define_card("WX02-059",  # Kozame, Water Phantom
    const(base_power(THIS, 5000), when=there_is(YOU.signi.other.of(WATER_BEAST))))
define_card("WX02-060",  # SEARCHER
    search(YOU.deck.spells),
    burst=search(YOU.deck.spells))
define_card("WX02-061",  # BLUEGAIN
    draw(count(YOU.signi.of(ELECTRIC_MACHINE, WATER_BEAST))))
define_card("WX02-062",  # Mizuaoi, Natural Plant
    const(base_power(THIS, 12000), when=there_is(YOU.signi.other.of(PLANT))))
define_card("WX02-063",  # Lotus, Natural Plant
    const(base_power(THIS, 8000), when=there_is(YOU.signi.other.of(PLANT))))
define_card("WX02-064",  # Monkey, Phantom Beast
    enter(to_ener(top(YOU.deck))))
define_card("WX02-065",  # Suberia, Natural Plant
    const(base_power(THIS, 5000), when=there_is(YOU.signi.other.of(PLANT))))
define_card("WX02-066",  # Abundance
    to_ener(top(YOU.deck, count(YOU.signi.of(SKY_BEAST, EARTH_BEAST, PLANT)))))
define_card("WX02-068",  # Morriga, Devil's Bravery
    enter(power(target(OPPONENT.signi), -5000), cost=trash(choose(YOU.hand.of(DEVIL)))),
    burst=vanish(target(OPPONENT.signi.level(at_most=2))))
define_card("WX02-069",  # Code Anti Nebra
    action(2 * K, put_on_field(THIS.now_in(Zone.TRASH)), from_trash=True))
define_card("WX02-070",  # Anima, Reaper of Truth
    enter(mill(3)))
define_card("WX02-071",  # Code Anti Delhi
    action(K + ANY, put_on_field(THIS.now_in(Zone.TRASH)), from_trash=True))
define_card("WX02-072",  # Code Anti Machupi
    action([down(THIS), discard(1)], power(target(OPPONENT.signi), -5000)))
define_card("WX02-073",  # Code Anti Texahammer
    auto(arrives(here := THIS.now_in(Zone.TRASH), Zone.DECK), may(put_on_field(here))),
    burst=draw(1))
define_card("WX02-074",  # Grim, Melancholy of Lesser Sins
    const(base_power(THIS, 5000), when=count(YOU.trash) >= 2))
define_card("WX02-075",  # Grave Maker
    mill(6))
