"""Cards of WDA-F01."""

from .. import (
    COLORLESS, OPPONENT, PAID_EXTRA, YOU, Counter, among, any_number, bet, count, depending,
    discard, draw, enter, exclude, gain, lose_abilities, one_or_more_of, put_on_field, reveal,
    shuffle, target, to_deck, top, trash,
)
from ..definitions import define_card

define_card("WDA-F01-05",  # Tamayorihime, First Moon Miko
    enter(gain(Counter.COINS), cost=discard(1)))
define_card("WDA-F01-08",  # Third Destiny
    one_or_more_of(
        [reveal(seen := top(YOU.deck, 3)),
            put_on_field(any_number(among(seen).signi.not_of(COLORLESS)), enter=False),
            trash(seen)],
        exclude(target(OPPONENT.trash, up_to=3)),
        [to_deck(target(YOU.trash, up_to=3)), shuffle(), draw(1)],
        up_to=2, when=count(YOU.life) <= 2))
define_card("WDA-F01-09",  # Erase Refrain
    depending(PAID_EXTRA, lose_abilities(OPPONENT.signi),
              otherwise=lose_abilities(target(OPPONENT.signi))),
    cost=bet(1))
