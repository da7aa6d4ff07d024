"""The values printed on a card, which predicates can test without knowing its abilities."""

import enum
import re
from abc import ABC, abstractmethod
from dataclasses import dataclass

from ...engine.vocabulary import CardType, Color, Keyword, Timing
from .ener import Ener
from .signi_classes import SigniClass

SIGNI_TYPES = (CardType.SIGNI, CardType.RESONA)
LRIG_TYPES = (CardType.LRIG, CardType.ASSIST)
STACK_TYPES = (*LRIG_TYPES, CardType.ARTS, CardType.KEY)
"""The types of card that can be under a LRIG."""
SINGLE_USE_TYPES = (CardType.SPELL, CardType.ARTS, CardType.PIECE)
DIVA_NUMBER_PATTERN = re.compile("WXDi-|WX2[4-9]-|SPDi|PR-Di")
MAX_POWER = 1_000_000
"""Also stands for a printed power of infinity."""
UNLIMITED = 99
"""A LRIG limit above any possible total of SIGNI levels."""


class Icon(enum.Enum):
    """An icon that other cards' text can ask for."""

    DISSONA = enum.auto()
    RISE = enum.auto()
    TRAP = enum.auto()
    CROSS = enum.auto()
    ACCESSORY = enum.auto()
    LAYER = enum.auto()
    RECOLLECT = enum.auto()
    TEAM = enum.auto()
    HARMONY = enum.auto()


@dataclass(frozen=True, eq=False, repr=False)
class PrintedValues(ABC):
    number: str
    name: str
    type: CardType
    colors: tuple[Color, ...]
    name_ja: str = ""
    aliases: tuple[str, ...] = ()
    reprints: tuple[str, ...] = ()
    level: int = 0
    limit: int = 0
    power: int = 0
    classes: tuple[SigniClass, ...] = ()
    lrig_types: tuple[str, ...] = ()
    limiting: tuple[str, ...] = ()
    keywords: tuple[Keyword, ...] = ()
    team: str = ""
    coins: int = 0
    right_of: tuple[str, ...] = ()
    """The names of which the SIGNI on its left must have one, for a Cross."""
    left_of: tuple[str, ...] = ()
    converts: tuple[Color, ...] = ()
    is_craft: bool = False
    is_relay: bool = False
    is_team_piece: bool = False
    icons: tuple[Icon, ...] = ()
    """The icons that the card index lists; `has_icon` adds those that the definition implies."""

    @property
    @abstractmethod
    def has_abilities(self) -> bool:
        """Whether it has a printed ability or keyword. A Life Burst is neither."""

    @abstractmethod
    def has_icon(self, icon: Icon) -> bool: ...

    @abstractmethod
    def allows_timing(self, timing: Timing) -> bool:
        """Return whether `timing` is printed, or gained under the use condition."""

    @property
    @abstractmethod
    def cost(self) -> Ener:
        """The ener cost of using the card or growing into it."""

    @property
    @abstractmethod
    def timings(self) -> tuple[Timing, ...]:
        """The use timings; empty for a card that has none."""

    @property
    def in_main_deck(self) -> bool:
        return self.type in (CardType.SIGNI, CardType.SPELL)

    @property
    def has_diva_classes(self) -> bool:
        """Whether `classes` are of the Diva era, and so match no older class of the same name."""
        return (
            bool(DIVA_NUMBER_PATTERN.match(self.number))
            and SigniClass.ORIGIN_SPIRIT not in self.classes
        )

    @property
    def names(self) -> set[str]:
        """The names by which a definition can refer to it: `name`, and `name_ja` if it has one."""
        return {self.name, self.name_ja} - {""}

    def __repr__(self) -> str:
        return f"<{self.number} {self.name}>"
