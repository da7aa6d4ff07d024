"""Cards of SP17."""

from .. import (
    ANCIENT_WEAPON, ANGEL, ANY_CARD, BLACK, COLORLESS, NOTED, OPPONENT, OPPONENTS_TURN, THIS,
    THIS_WAY, UP, YOU, Group, Keyword, Zone, action, any_targets, attacks, auto, caused_by, choose,
    count, crush, down, draw, enter, enters, found, grant, level_of, may, mill, note, one_of, power,
    put_on_field, shuffle, target, then, there_is, to_ener, to_hand, top, trash, vanish, when,
)
from ..definitions import define_card

define_card("SP17-001",  # Soap Wave
    one_of([trash(found(YOU.deck.of(ANGEL), 10).together(Group.DIFFERENT_NAMES)), shuffle()],
           when(OPPONENTS_TURN, grant(YOU.signi.of(ANGEL), Keyword.CANNOT_BE_VANISHED))))
define_card("SP17-002",  # Ancient Wave
    trash(any_targets(YOU.signi.of(BLACK))),
    note(level_of(THIS_WAY)),
    when(NOTED >= 3, vanish(target(OPPONENT.signi))),
    when(NOTED >= 6, draw(2)),
    when(NOTED >= 9, crush(1)),
    when(NOTED >= 12, put_on_field(target(YOU.trash.signi, up_to=3))))
define_card("SP17-003",  # Tobiel, Sun Staff of Midsummer
    action([down(THIS), down(choose(YOU.signi.other.of(ANGEL).that_are(UP)))],
           to_hand(target(OPPONENT.signi))))
define_card("SP17-004",  # Code Anti Nyarctho
    auto(attacks(), mill(3), note(count(THIS_WAY.signi.of(BLACK))),
         then(power(target(OPPONENT.signi), -3000 * NOTED))),
    enter(mill(1),
          when(there_is(THIS_WAY.of(ANCIENT_WEAPON)),
               may(put_on_field(THIS_WAY.now_in(Zone.TRASH))))),
    burst=power(target(OPPONENT.signi), -1000 * count(YOU.trash)))
define_card("SP17-005",  # Code Anti Hastur
    auto(enters(YOU.signi, Zone.TRASH), to_ener(top(YOU.deck)), per_turn=1))
define_card("SP17-006",  # †Valkyrie†, Unforgettable Phantom Funeral
    auto(caused_by(enters(YOU.signi.of(ANGEL)), ANY_CARD), power(target(OPPONENT.signi), -7000),
         per_turn=1),
    enter(mill(3)),
    burst=[mill(3), then(to_hand(target(YOU.trash.signi.not_of(COLORLESS))))])
