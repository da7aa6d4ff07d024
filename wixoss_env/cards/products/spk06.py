"""Cards of SPK06."""

from .. import DEVIL, OPPONENT, YOU, YOUR_LRIG, choose, down, put_on_field, target, trash, under
from ..definitions import define_card

define_card("SPK06-02",  # Grave Blue
    put_on_field(target(YOU.trash.of(DEVIL), up_to=2)),
    trash(YOU.hand))
define_card("SPK06-05",  # Arc Cross Counter
    down(OPPONENT.lrig_or_signi),
    cost=trash(choose(under(YOUR_LRIG), 4)))
