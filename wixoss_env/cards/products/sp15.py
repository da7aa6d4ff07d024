"""Cards of SP15."""

from .. import YOU, YOUR_LRIG, Likeness, search
from ..definitions import define_card

define_card("SP15-001",  # Selector
    search(YOU.deck.sharing(Likeness.LIMITING, YOUR_LRIG)))
