"""Cards of WX03."""

from .. import (
    ALL_SIGNI, ANCIENT_WEAPON, ANGEL, ANY, BLACK, BLUE, DEVIL, DOUBLE_CRUSH, ELECTRIC_MACHINE, FREE,
    FROZEN, GREEN, LANCER, NOTED, OPPONENT, PLANT, RED, THAT, THIS, THIS_WAY, WATER_BEAST, WEAPON,
    WHITE, YOU, YOUR_LRIG, YOUR_TURN, G, K, R, U, W, Duration, Likeness, Status, Zone, action,
    arrives, at_end_of_turn, at_random, auto, base_power, becomes_true, both, choose, const, count,
    crush, discard, down, draw, during, enter, enters, found, freeze, grant, if_you_do, is_crushed,
    level_of, levels_among, lower_cost, may, note, one_of, power, power_of, put_on_field, search,
    set_cost, shuffle, target, there_is, there_is_no, to_ener, to_hand, to_life, top, trash,
    use_free, vanish, when,
)
from ..definitions import define_card

define_card("WX03-001",  # Umuru=Fyra, Wielder of the Key of Creation
    action([2 * K, trash(paid := choose(YOU.signi.of(ANCIENT_WEAPON)))],
           vanish(target(ALL_SIGNI.level(level_of(paid))))))
define_card("WX03-002",  # Holy Act
    trash(target(OPPONENT.signi.not_of(ANGEL))),
    price=const(set_cost(THIS, 2 * W), when=there_is(OPPONENT.lrig.of(BLACK))))
define_card("WX03-003",  # Gorgeous Hellfire
    vanish(target(OPPONENT.signi.power(at_most=15000))),
    price=const(set_cost(THIS, 2 * R), when=there_is(OPPONENT.lrig.of(GREEN))))
define_card("WX03-004",  # Two Dust
    trash(at_random(OPPONENT.hand, 2)),
    price=const(set_cost(THIS, U), when=there_is(OPPONENT.lrig.of(RED))))
define_card("WX03-005",  # Body and Soul
    to_life(top(YOU.deck)),
    price=const(set_cost(THIS, G), when=there_is(OPPONENT.lrig.of(BLUE))))
define_card("WX03-011",  # Umuru=Tre, Wielder of the Key of Creation
    enter(put_on_field(target(YOU.trash.of(ANCIENT_WEAPON))), cost=K))
define_card("WX03-012",  # Umuru=Två, Wielder of the Key of Creation
    enter(trash(found(YOU.deck)), shuffle(), cost=K))
define_card("WX03-013",  # Umuru=Ett, Wielder of the Key of Creation
    enter(draw(1), cost=discard(1)))
define_card("WX03-014",  # Dead Splash
    put_on_field(target(YOU.trash.signi.of(BLACK))),
    price=const(set_cost(THIS, K), when=there_is(OPPONENT.lrig.of(WHITE))))
define_card("WX03-015",  # Death Colossao
    may(trash(YOU.signi),
        when(levels_among(THIS_WAY.now_in(Zone.TRASH)) >= 3, vanish(OPPONENT.signi))))
define_card("WX03-016",  # Rabiel, Protector of Holy Arts
    enter(to_hand(target(OPPONENT.signi)),
          cost=[W, trash(choose(YOU.lrig_deck.arts.of(WHITE)))]))
define_card("WX03-017",  # Pencilrocket, Explosive Gun
    enter(vanish(target(OPPONENT.signi.power(at_most=10000))),
          cost=[2 * R, trash(choose(YOU.lrig_deck.arts.of(RED)))]))
define_card("WX03-018",  # Kareira, Water Phantom
    enter(draw(2), cost=[U, trash(choose(YOU.lrig_deck.arts.of(BLUE)))]))
define_card("WX03-019",  # Marigold, Natural Plant
    enter(to_ener(top(YOU.deck, 2)), cost=trash(choose(YOU.lrig_deck.arts.of(GREEN)))))
define_card("WX03-020",  # Code Anti Partheno
    enter(put_on_field(target(YOU.trash.signi)), cost=2 * K),
    auto(enters(YOU.signi.that_are(Status.FROM_THE_TRASH)), power(YOU.signi, +2000)),
    burst=one_of(put_on_field(target(YOU.trash.of(ANCIENT_WEAPON))),
                 vanish(target(OPPONENT.signi.level(at_most=2)))))
define_card("WX03-021",  # Lost Technology
    may(trash(YOU.signi),
        when(count(THIS_WAY.now_in(Zone.TRASH).of(ANCIENT_WEAPON)) >= 3, crush(2))))
define_card("WX03-022",  # Samidare, Ultimate Sword
    enter(search(YOU.deck.of(WEAPON)), cost=R))
define_card("WX03-023",  # Kakumaru, Hand Sword
    const(base_power(THIS, 8000),
          when=there_is(YOU.signi.named("Ayabon, Hand Grenade"))),
    enter(put_on_field(found(YOU.deck.named("Ayabon, Hand Grenade"))), shuffle(),
          cost=R + ANY))
define_card("WX03-024",  # Get Grow
    use_free(choose(YOU.lrig_deck.lrigs.level(level_of(YOUR_LRIG)))),
    burst=during(Duration.YOUR_NEXT_TURN,
        const(set_cost(YOU.lrig_deck.lrigs.sharing(Likeness.LRIG_TYPES, YOUR_LRIG), FREE))))
define_card("WX03-025",  # Shizuku, Natural Stone
    enter(search(YOU.deck.of(PLANT)), cost=G))
define_card("WX03-026",  # Ayabon, Hand Grenade
    const(base_power(THIS, 8000),
          when=there_is(YOU.signi.named("Kakumaru, Hand Sword"))),
    const(grant(THIS, DOUBLE_CRUSH), when=count(YOU.lrig_trash) >= 7))
define_card("WX03-027",  # End of Eternity
    use_free(choose(YOU.lrig_deck.lrigs.level(level_of(YOUR_LRIG)))),
    burst=during(Duration.YOUR_NEXT_TURN,
        const(set_cost(YOU.lrig_deck.lrigs.sharing(Likeness.LRIG_TYPES, YOUR_LRIG), FREE))))
define_card("WX03-028",  # Code Art RGN
    const(lower_cost(YOU.cards.arts.of(BLUE), ANY)),
    const(base_power(THIS, 18000), when=there_is_no(YOU.lrig_deck)))
define_card("WX03-029",  # Code Art CVY
    const(power(THIS, +2000), when=there_is(YOU.signi.of(ELECTRIC_MACHINE).level(1))),
    const(power(THIS, +3000), when=there_is(YOU.signi.of(ELECTRIC_MACHINE).level(3))),
    const(power(THIS, +5000), when=there_is(YOU.signi.of(ELECTRIC_MACHINE).level(4))))
define_card("WX03-030",  # PICK UP
    when(count(YOU.hand) >= count(OPPONENT.hand), note(count(YOU.hand)),
         otherwise=note(count(OPPONENT.hand))),
    trash(YOU.hand),
    trash(OPPONENT.hand),
    draw(NOTED),
    draw(NOTED, OPPONENT))
define_card("WX03-031",  # Beiar, Phantom Beast
    auto(is_crushed(OPPONENT, by=YOU.signi), to_ener(top(YOU.deck))),
    enter(power(YOU.signi, +5000)))
define_card("WX03-032",  # Kano, Natural Plant
    auto(arrives(YOU.ener), power(THIS, +3000), when=YOUR_TURN),
    auto(becomes_true(power_of(THIS) >= 15000),
         vanish(both(THIS, target(OPPONENT.signi)))))
define_card("WX03-033",  # Super Loss
    vanish(OPPONENT.signi.power(at_least=12000)),
    burst=to_ener(top(YOU.deck, 2)))
define_card("WX03-034",  # Code Anti Costaric
    enter(it := target(OPPONENT.signi),
          when(there_is(THIS.that_are(Status.FROM_THE_TRASH)), power(it, -5000))),
    burst=if_you_do(trash(choose(YOU.hand.of(ANCIENT_WEAPON))), draw(2)))
define_card("WX03-035",  # Code Anti Megatron
    action([down(THIS), trash(choose(YOU.signi.other.of(ANCIENT_WEAPON)))],
           vanish(target(OPPONENT.signi.level(at_most=3)))))
define_card("WX03-036",  # Overflowing Knowledge
    draw(3))
define_card("WX03-037",  # Archold, Gospel of the Future
    const(power(YOU.signi.other.of(ANGEL), +2000)),
    burst=search(YOU.deck.of(ANGEL)))
define_card("WX03-038",  # Zantetsu, Kunai
    const(power(YOU.signi.of(RED), +2000)),
    const(base_power(THIS, 5000), when=there_is(YOU.signi.of(RED))))
define_card("WX03-039",  # Claymore, Trap Gun
    const(power(YOU.signi.other.of(WEAPON), +2000)),
    burst=search(YOU.deck.of(WEAPON)))
define_card("WX03-040",  # Corundum, Natural Stone
    const(power(YOU.signi.of(GREEN), +2000)),
    const(base_power(THIS, 5000), when=there_is(YOU.signi.of(GREEN))))
define_card("WX03-041",  # Hiramena, Water Phantom
    const(power(YOU.signi.other.of(WATER_BEAST), +2000)),
    burst=search(YOU.deck.of(WATER_BEAST)))
define_card("WX03-042",  # Code Art KEY
    action(down(THIS), freeze(target(OPPONENT.signi.level(at_most=2)))),
    burst=draw(1))
define_card("WX03-043",  # ICE BREAK
    vanish(target(OPPONENT.signi.that_are(FROZEN))),
    burst=[down(it := target(OPPONENT.signi)), freeze(it)])
define_card("WX03-044",  # Glamis, Natural Plant
    const(power(YOU.signi.other.of(PLANT), +2000)),
    burst=search(YOU.deck.of(PLANT)))
define_card("WX03-045",  # Komaris, Phantom Beast
    action(down(THIS), power(YOU.signi, +5000)),
    burst=draw(1))
define_card("WX03-046",  # Strike Impact
    power(it := target(ALL_SIGNI), +5000),
    when(power_of(it) >= 15000, grant(it, LANCER)))
define_card("WX03-047",  # Code Anti Aztec
    enter(put_on_field(target(YOU.trash.of(ANCIENT_WEAPON).level(1))),
          at_end_of_turn(trash(THAT), about=THIS_WAY)))
define_card("WX03-048",  # Code Anti Cryskull
    enter(base_power(THIS.that_are(Status.FROM_THE_TRASH), 5000)))
define_card("WX03-049",  # Self Slash
    vanish(target(OPPONENT.signi, by=OPPONENT)),
    burst=vanish(target(OPPONENT.signi, by=OPPONENT)))
define_card("WX03-050",  # Lives Gut
    to_hand(target(YOU.trash.of(DEVIL))),
    burst=to_hand(target(YOU.trash.of(DEVIL), up_to=2)))
