"""Cards of SP23."""

from .. import DOUBLE_CRUSH, YOU, Icon, count, draw, grant, one_of
from ..definitions import define_card

define_card("SP23-009",  # Serious Charring Dance
    one_of(grant(YOU.signi.with_icon(Icon.RISE), DOUBLE_CRUSH),
           draw(count(YOU.signi.with_icon(Icon.RISE)))))
