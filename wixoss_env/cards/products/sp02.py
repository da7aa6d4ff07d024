"""Cards of SP02."""

from .. import YOU, YOUR_TURN, const, power, there_is
from ..definitions import define_card

define_card("SP02-001",  # Yuzuki-Four
    const(power(YOU.signi, +2000), when=YOUR_TURN & there_is(YOU.signi.named("羅石 ヴォルカノ"))))
