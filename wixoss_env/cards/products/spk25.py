"""Cards of SPK25."""

from .. import Counter, discard, enter, gain
from ..definitions import define_card

define_card("SPK25-01",  # Anne=First, Golden Symmetry
    enter(gain(Counter.COINS), cost=discard(1)))
define_card("SPK25-02",  # Mirurun Ong
    enter(gain(Counter.COINS), cost=discard(1)))
define_card("SPK25-03",  # Sashe Croiss, Golden Love Messenger
    enter(gain(Counter.COINS), cost=discard(1)))
define_card("SPK25-04",  # Aiyai★Chip
    enter(gain(Counter.COINS), cost=discard(1)))
define_card("SPK25-05",  # Hanare, Black Gold Dark One
    enter(gain(Counter.COINS), cost=discard(1)))
