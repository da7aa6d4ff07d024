"""Cards of SP24."""

from .. import (
    COOKING, YOU, Icon, Zone, among, attach_accessory, draw, found, may, put_on_field, shuffle,
    target, then, to_ener, to_life, top, trash,
)
from ..definitions import define_card

define_card("SP24-009",  # Waitless Wait
    trash(YOU.signi),
    trash(YOU.hand),
    draw(5),
    to_life(top(YOU.deck)))
define_card("SP24-010",  # Introduction, Development, Twist, Conclusion
    put_on_field(it := found(YOU.deck.of(COOKING)), enter=False),
    shuffle(),
    to_ener(top(YOU.deck, 2)),
    then(card := target(YOU.ener.signi.with_icon(Icon.ACCESSORY)),
         may(attach_accessory(among(it).now_in(Zone.FIELD), card))))
