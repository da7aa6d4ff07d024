"""The base selectors: each player's zones, and references to known cards."""

from dataclasses import dataclass, replace

from ...engine.bytecode import CardSetRegister, RelativePlayer
from ...engine.vocabulary import CardType, Zone
from ..model.expressions import CardSelector
from ..model.printed_values import LRIG_TYPES, SIGNI_TYPES

__all__ = [
    "ALL_LRIGS_AND_SIGNI",
    "ALL_SIGNI",
    "ANY_CARD",
    "OPPONENT",
    "OPPONENTS_LRIG",
    "THAT",
    "THE_OTHER",
    "THE_SPELL",
    "THIS",
    "THIS_WAY",
    "YOU",
    "YOUR_LRIG",
    "YOUR_TRAPS",
]


@dataclass(frozen=True)
class PlayerReference:
    """`YOU` or `OPPONENT`. Its properties are selectors for that player's zones."""

    who: RelativePlayer

    def _select(self, zone: Zone, *types: CardType) -> CardSelector:
        return CardSelector((self.who,), (zone,), types)

    signi = property(lambda self: self._select(Zone.FIELD, *SIGNI_TYPES))
    lrig = property(lambda self: self._select(Zone.FIELD, CardType.LRIG))
    lrig_or_signi = property(lambda self: self._select(Zone.FIELD, CardType.LRIG, *SIGNI_TYPES))
    lrigs = property(lambda self: self._select(Zone.FIELD, *LRIG_TYPES))
    lrigs_or_signi = property(lambda self: self._select(Zone.FIELD).lrigs_or_signi)
    beat = property(lambda self: self._select(Zone.BEAT))
    hand = property(lambda self: self._select(Zone.HAND))
    deck = property(lambda self: self._select(Zone.DECK))
    life = property(lambda self: self._select(Zone.LIFE))
    ener = property(lambda self: self._select(Zone.ENER))
    trash = property(lambda self: self._select(Zone.TRASH))
    lrig_deck = property(lambda self: self._select(Zone.LRIG_DECK))
    lrig_trash = property(lambda self: self._select(Zone.LRIG_TRASH))
    cards = property(lambda self: CardSelector((self.who,), tuple(Zone)))


YOU, OPPONENT = PlayerReference(RelativePlayer.YOU), PlayerReference(RelativePlayer.OPPONENT)
ALL_SIGNI = CardSelector(tuple(RelativePlayer), (Zone.FIELD,), SIGNI_TYPES)
ALL_LRIGS_AND_SIGNI = replace(ALL_SIGNI, types=(CardType.LRIG, *SIGNI_TYPES))
THIS = replace(ALL_SIGNI, types=(), card_sets=(CardSetRegister.THIS,))
THAT = replace(THIS, card_sets=(CardSetRegister.SUBJECT,))
THE_OTHER = replace(THIS, card_sets=(CardSetRegister.OTHER,))
YOUR_LRIG = replace(THIS, card_sets=(CardSetRegister.LRIG,))
OPPONENTS_LRIG = replace(THIS, card_sets=(CardSetRegister.OPPONENTS_LRIG,))
ANY_CARD = CardSelector(tuple(RelativePlayer), tuple(Zone))
THIS_WAY = CardSelector(tuple(RelativePlayer), tuple(Zone), card_sets=(CardSetRegister.AFFECTED,))


THE_SPELL = CardSelector((RelativePlayer.OPPONENT,), (Zone.CHECK,), (CardType.SPELL,))
YOUR_TRAPS = CardSelector((RelativePlayer.YOU,), (Zone.TRAP,))
