"""The root node of a card definition, and its validation."""

from collections.abc import Iterator
from dataclasses import dataclass

from wixoss_env.engine.card_tables import MAX_LRIG_TYPES

from ...engine.state import MAX_CARDS
from ...engine.vocabulary import MAX_COINS, MAX_LEVEL, AbilityKind, Color, Timing
from ..errors import CardError
from ..formatting import format_enum_name
from .abilities import Ability
from .ener import FREE, Ener
from .expressions import CardOperand
from .printed_values import MAX_POWER, SINGLE_USE_TYPES, UNLIMITED, Icon, PrintedValues
from .signi_classes import SigniClass

MAX_PRINTED_ABILITIES = 6
_MAX_VALUES = {"level": MAX_LEVEL, "limit": UNLIMITED, "power": MAX_POWER, "coins": MAX_COINS}
_MAX_VALUES["max_accessories"] = UNLIMITED
_ELEMENT_TYPES = {
    "colors": Color,
    "converts": Color,
    "classes": SigniClass,
    "lrig_types": str,
    "limiting": str,
    "abilities": Ability,
}


@dataclass(frozen=True, eq=False, repr=False)
class CardDefinition(PrintedValues):
    """A card's printed values and abilities. Invalid values raise `CardError`."""

    abilities: tuple[Ability, ...] = ()
    play: Ability | None = None
    """The cost and effect of using the card or growing into it."""
    burst: Ability | None = None
    trap: Ability | None = None
    song: Ability | None = None
    rise: tuple[CardOperand, ...] = ()
    """The SIGNI that it is put on, and the cards of other zones that go under it."""
    needs_one_partner: bool = False
    max_accessories: int = 1

    def __post_init__(self) -> None:
        if error := next(self._find_errors(), None):
            raise CardError(f"{self.number} {self.name}: {error}")

    def _find_errors(self) -> Iterator[str]:
        for name, expected_type in _ELEMENT_TYPES.items():
            for element in getattr(self, name):
                if not isinstance(element, expected_type):
                    yield f"expected {name} of type {expected_type.__name__}, got {element!r:.60}"
        for name, maximum in _MAX_VALUES.items():
            if not (isinstance(value := getattr(self, name), int) and 0 <= value <= maximum):
                yield f"{name} must be a whole number from 0 to {maximum}, got {value!r}"
        if not all(isinstance(value, str) and value for value in (self.number, self.name)):
            yield "number and name must be non-empty strings"
        if not self.colors:
            yield "colors must contain a color or COLORLESS"
        if (type_count := max(len(self.lrig_types), len(self.limiting))) > MAX_LRIG_TYPES:
            yield f"lrig_types and only= take at most {MAX_LRIG_TYPES} LRIG types, got {type_count}"
        if len(self.abilities) > MAX_PRINTED_ABILITIES:
            yield f"a card has at most {MAX_PRINTED_ABILITIES} abilities, got {len(self.abilities)}"
        if len(self.cost.symbols) > MAX_CARDS:
            yield f"cost must be at most {MAX_CARDS} ener, got {len(self.cost.symbols)}"
        if (self.burst or self.trap) and not self.in_main_deck:
            yield f"burst= and trap= require a SIGNI or a spell, got {format_enum_name(self.type)}"
        if self.type in SINGLE_USE_TYPES and not all(
            ability.works_off_field for ability in self.abilities
        ):
            yield "price= takes a Const that changes the cost of THIS"
        if any(ability.once for ability in self.abilities):
            yield "once=True requires a timed ability; use per_turn= or per_game="
        static_abilities = [item for item in self.abilities if item.role and not item.is_everywhere]
        if any(item.works_off_field and not item.zone for item in static_abilities):
            yield "a prohibition or replacement off the field requires in_zone()"
        actions = [item for item in self.abilities if item.zone and item.kind == AbilityKind.ACTION]
        timings = [timing for ability in actions for timing in ability.timings]
        if len({ability.zone for ability in actions}) > 1 or len(set(timings)) < len(timings):
            yield "Actions off the field must share one zone and have different timings"

    @property
    def cost(self) -> Ener:
        return self.play.ener if self.play else FREE

    @property
    def timings(self) -> tuple[Timing, ...]:
        return self.play.timings if self.play else ()

    @property
    def has_abilities(self) -> bool:
        return bool(self.abilities or self.keywords)

    def allows_timing(self, timing: Timing) -> bool:
        return self.play is not None and timing in (*self.timings, *self.play.gained_timings)

    def has_icon(self, icon: Icon) -> bool:
        implied = {
            Icon.RISE: self.rise,
            Icon.TRAP: self.trap,
            Icon.CROSS: self.right_of or self.left_of,
            Icon.LAYER: any(ability.keyword == "Layer" for ability in self.abilities),
            Icon.HARMONY: any(ability.keyword == "Harmony" for ability in self.abilities),
        }
        return icon in self.icons or bool(implied.get(icon))

    def list_abilities(self) -> list[Ability]:
        """Return every ability of the card in printed order, including those that it grants."""
        top_level = [*self.abilities, *filter(None, (self.play, self.burst, self.trap, self.song))]
        return [ability for root in top_level for ability in root.list_subtree()]
