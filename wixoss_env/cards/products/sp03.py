"""Cards of SP03."""

from .. import OPPONENT, power, target
from ..definitions import define_card

define_card("SP03-010",  # Thousand Punish
    power(target(OPPONENT.signi), -2000))
