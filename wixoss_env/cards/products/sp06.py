"""Cards of SP06."""

from .. import (
    ATOM, NOTED, OPPONENT, THIS, THIS_WAY, YOU, U, Group, Keyword, action, any_targets, base_power,
    const, count, discard, draw, grant, names_among, note, power, shuffle, target, then, to_bottom,
    to_top, vanish,
)
from ..definitions import define_card

define_card("SP06-001",  # Mirurun Zepto
    const(power(YOU.signi, +2000), when=names_among(YOU.signi.of(ATOM)) >= 3))
define_card("SP06-009",  # Chemical Flash
    to_bottom(any_targets(YOU.trash.of(ATOM)).together(Group.DIFFERENT_NAMES)),
    note(count(THIS_WAY)),
    then(vanish(any_targets(OPPONENT.signi).total_level(at_most=NOTED))),
    shuffle())
define_card("SP06-010",  # Welcome Draw
    draw(3),
    discard(2))
define_card("SP06-011",  # Nickel, Natural Source
    const(base_power(THIS, 15000), when=names_among(YOU.trash.of(ATOM)) >= 7),
    const(grant(YOU.signi.of(ATOM), Keyword.UNAFFECTED_BY_OPPONENTS_SPELLS)),
    action(U, to_top(target(OPPONENT.trash.spells))),
    burst=[draw(2), discard(1)])
