"""Cards of SP01."""

from .. import YOU, const, power, there_is
from ..definitions import define_card

define_card("SP01-001",  # Tama, Full Moon Miko
    const(power(YOU.signi, +2000), when=there_is(YOU.signi.named("甲冑 ローメイル"))))
