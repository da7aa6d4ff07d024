"""Cards of WDA-F04."""

from .. import (
    THIS, YOU, YOUR_LRIG, Counter, Likeness, Step, action, among, auto, gain, reveal, step_starts,
    to_hand, top, trash,
)
from ..definitions import define_card

define_card("WDA-F04-10",  # Ril, Memory of Twin Attacks
    auto(step_starts(YOU, Step.MAIN), reveal(seen := top(YOU.deck)),
         to_hand(among(seen).signi.sharing(Likeness.COLOR, YOUR_LRIG))),
    action(trash(THIS), gain(Counter.COINS, 2)))
