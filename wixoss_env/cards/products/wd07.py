"""Cards of WD07."""

from .. import (
    ANCIENT_WEAPON, BLACK, OPPONENT, THAT, THIS, THIS_WAY, WHITE, YOU, Group, K, Keyword, Rule,
    action, among, arrange, attacks, auto, base_power, choose, const, discard, down, draw, enter,
    facing, found, grant, if_you_do, look_at, mill, one_of, power, power_of, put_on_field, remember,
    rule, search, shuffle, take, target, there_is, to_bottom, to_hand, top, trash, vanish, when,
)
from ..definitions import define_card

define_card("WD07-001",  # Iona, Full/Maiden
    const(rule(OPPONENT, Rule.MUST_ATTACK)),
    const(power(OPPONENT.signi, -2000),
          when=there_is(YOU.signi.of(WHITE)) & there_is(YOU.signi.of(BLACK))),
    action([K, trash(choose(YOU.hand.signi.of(WHITE))),
            trash(choose(YOU.hand.signi.of(BLACK)))],
           trash(target(OPPONENT.signi))))
define_card("WD07-002",  # Iona, Pale/Maiden
    const(rule(OPPONENT, Rule.MUST_ATTACK)),
    enter(power(OPPONENT.signi, -2000), cost=K))
define_card("WD07-003",  # Iona, Half/Maidenf
    const(rule(OPPONENT, Rule.MUST_ATTACK)),
    const(power(YOU.signi, +1000),
          when=there_is(YOU.signi.of(WHITE)) & there_is(YOU.signi.of(BLACK))))
define_card("WD07-004",  # Iona, Crescent/Maiden
    const(rule(OPPONENT, Rule.MUST_ATTACK)))
define_card("WD07-006",  # Grave Night
    trash(found(YOU.deck.signi, 3).together(Group.DIFFERENT_LEVELS)),
    shuffle())
define_card("WD07-007",  # Black Crisis
    mill(4),
    milled := remember(THIS_WAY),
    when(there_is(among(milled).of(BLACK)), to_hand(target(YOU.trash.signi.of(BLACK)))),
    when(there_is(among(milled).of(WHITE)), search(YOU.deck.signi.of(WHITE))))
define_card("WD07-008",  # Death Beam
    vanish(target(OPPONENT.signi)))
define_card("WD07-009",  # Code Maze Pyramid
    const(grant(THIS, Keyword.LURE)),
    action(down(THIS), look_at(seen := top(YOU.deck, 3)),
           take(choose(among(seen).signi.of(WHITE, BLACK))), arrange(seen)),
    burst=search(YOU.deck.signi.of(BLACK)))
define_card("WD07-010",  # Code Maze Babel
    const(grant(THIS, Keyword.LURE)),
    action([down(THIS), discard(1)], search(YOU.deck.of(BLACK).level(at_most=3))),
    burst=draw(1))
define_card("WD07-011",  # Code Maze Triumph
    const(grant(THIS, Keyword.LURE)),
    action([down(THIS), discard(1)], search(YOU.deck.of(BLACK).level(at_most=2))),
    burst=draw(1))
define_card("WD07-012",  # Code Anti Vimana
    auto(attacks(OPPONENT.signi),
         when(power_of(facing(THAT)) - power_of(THAT) >= 1, vanish(THAT))),
    enter(it := target(OPPONENT.signi),
          if_you_do(to_bottom(choose(YOU.trash.of(ANCIENT_WEAPON),
                                     4).together(Group.DIFFERENT_LEVELS)),
                    power(it, -10000)),
          cost=K),
    burst=power(target(OPPONENT.signi), -10000))
define_card("WD07-013",  # Code Anti Iron
    const(base_power(THIS, 12000), when=there_is(YOU.signi.other.of(ANCIENT_WEAPON))))
define_card("WD07-014",  # Code Anti Moa
    const(base_power(THIS, 8000), when=there_is(YOU.signi.other.of(ANCIENT_WEAPON))))
define_card("WD07-015",  # Code Anti Clay
    const(base_power(THIS, 5000), when=there_is(YOU.signi.other.of(ANCIENT_WEAPON))))
define_card("WD07-018",  # Slash Miracle
    one_of(search(YOU.deck.signi), power(target(OPPONENT.signi), -8000)),
    burst=one_of([put_on_field(found(YOU.deck.signi.of(WHITE))), shuffle()],
                 put_on_field(target(YOU.trash.signi.of(BLACK)))))
