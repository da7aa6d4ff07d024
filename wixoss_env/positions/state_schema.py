"""The schema of a position's `state` key: everything that the board does not show."""

# ruff: noqa: RUF012 (pydantic copies a mutable default)

from typing import Annotated, Any, Self

from pydantic import Field, PlainValidator, field_validator, model_validator

from ..cards import SigniClass
from ..cards.model.printed_values import MAX_POWER
from ..cards.registry import get_card_registry
from ..engine.abilities.timed_effects import MAX_POWER_CHANGE, MAX_TIMESTAMP
from ..engine.bytecode import Change, Period, Phase
from ..engine.rules.repetition import REPEAT_LIMIT
from ..engine.rules.rule_processing import MAX_REFRESHES_PER_TURN
from ..engine.state import (
    EXTRA_TURN_LIMIT,
    MAX_ABILITIES,
    MAX_CARDS,
    MAX_HISTORY_ENTRIES,
    MAX_TIMED_EFFECTS,
    MAX_USE_COUNTS,
)
from ..engine.vocabulary import (
    FIRST_PUBLIC_ZONE,
    MAX_COUNT,
    UNBOUNDED,
    Cause,
    Event,
    Spot,
    Step,
    Zone,
)
from ..utils.input_files import format_suggestion
from .field_types import CardOrCraft, Count, Statuses, make_enum_parser, normalize_key
from .state_vocabulary import (
    ABILITY_CHANGES,
    END_TURN_MASKS,
    PILES,
    QUALIFIER_ENUMS,
    SPOT_ZONES,
    START_TURN_MASKS,
    TIMED_CHANGES,
    VALUE_ENUMS,
    list_ability_ids,
)
from .strict_model import StrictModel

MAX_TURN_LIMIT = 20_000
_MAX_QUALIFIER = 62
_VALUE_RANGES: dict[int, tuple[int, int]] = {
    Change.BASE_POWER: (-UNBOUNDED, UNBOUNDED),
    Change.POWER: (-max(MAX_POWER, MAX_POWER_CHANGE), max(MAX_POWER, MAX_POWER_CHANGE)),
    Change.LOSE_ABILITIES: (0, 1),
    Change.ATTACKS_ALLOWED: (-MAX_COUNT, MAX_COUNT),
    Change.ADD_CLASS: (-len(SigniClass), len(SigniClass) - 1),
    Change.LEVEL: (-MAX_COUNT, MAX_COUNT),
    Change.LIMIT: (-MAX_COUNT, MAX_COUNT),
    Change.ABILITY: (0, 0),
}

Seat = Annotated[int, Field(ge=0, le=1)]
Index = Annotated[int, Field(ge=0, lt=MAX_CARDS)]
Timestamp = Annotated[int, Field(ge=0, lt=MAX_TIMESTAMP)]
RepeatCount = Annotated[int, Field(ge=0, le=REPEAT_LIMIT)]
ZoneName = Annotated[Zone, PlainValidator(make_enum_parser("zone", Zone))]
SpotName = Annotated[Spot, PlainValidator(make_enum_parser("spot", Spot))]
_HIDDEN_ZONES = [zone for zone in Zone if zone < FIRST_PUBLIC_ZONE]


def _parse_value(key: str, value: int | str, enum: Any, minimum: int, maximum: int) -> int:
    """Return `value` as a member of `enum`, or without one as an integer in the given range."""
    if enum:
        return int(make_enum_parser(f"valid {key!r}", enum)(value))
    if isinstance(value, str) or not minimum <= value <= maximum:
        raise ValueError(f"{key!r} must be an integer from {minimum} to {maximum}, got {value!r}")
    return value


class CardReference(StrictModel):
    """One copy of a card. Without a `zone`, it is in one of the hidden zones."""

    player: Seat
    card: CardOrCraft
    zone: ZoneName | None = None
    spot: SpotName | None = None
    index: Index | None = None
    copy_index: Index = 0

    @model_validator(mode="after")
    def _check_location(self) -> Self:
        if self.spot is not None and self.zone not in SPOT_ZONES:
            raise ValueError("'spot' needs a 'zone' on the field")
        if self.index is not None and self.zone not in PILES:
            raise ValueError("'index' needs the 'zone' 'deck' or 'life'")
        return self


class AbilityReference(StrictModel):
    card: CardOrCraft
    index: int = Field(ge=0)

    @model_validator(mode="after")
    def _check_index(self) -> Self:
        if self.index >= (count := len(list_ability_ids(self.card))):
            raise ValueError(
                f"'index' must be below {count}, the ability count of {self.card.number}, "
                f"got {self.index}"
            )
        return self

    def get_id(self) -> int:
        return list_ability_ids(self.card)[self.index]


class EffectSchema(StrictModel):
    """A timed change to `target`, or without one a timed `ability` of `controller`."""

    controller: Seat
    change: Annotated[Change, PlainValidator(make_enum_parser("change", TIMED_CHANGES))]
    target: CardReference | None = None
    value: int | str = 0
    ability: AbilityReference | None = None
    source: CardReference | None = None
    subject: CardReference | None = None
    noted: int | str | None = None
    starts: str = "now"
    until: str = "end_of_turn"
    last_step: Annotated[Step, PlainValidator(make_enum_parser("step", Step))] | None = None
    timestamp: Timestamp = 0

    @field_validator("starts", "until")
    @classmethod
    def _check_time(cls, text: str, info: Any) -> str:
        names = START_TURN_MASKS if info.field_name == "starts" else END_TURN_MASKS
        if (word := normalize_key(text)) not in names:
            raise ValueError(f"{text!r} is not a valid time; {format_suggestion(word, names)}")
        return word

    @model_validator(mode="after")
    def _check_operands(self) -> Self:
        if (self.ability is None) == (self.change in ABILITY_CHANGES):
            raise ValueError(
                "'ability' is required for the change 'ability' or 'lose_ability' only"
            )
        if self.target is None and not (self.ability and self.source):
            raise ValueError("an effect needs a 'target', or else an 'ability' and a 'source'")
        has_noted = self.noted is not None and self.change != Change.ABILITY
        if self.target and (has_noted or self.starts != "now"):
            raise ValueError(
                "an effect with a 'target' has no 'starts', and no 'noted' unless it grants"
            )
        if self.change == Change.BECOME:
            registry = get_card_registry()
            self.value = registry.get_definition_id(registry.find_card(str(self.value)))
            return self
        bounds = _VALUE_RANGES.get(self.change, (0, MAX_COUNT))
        self.value = _parse_value("value", self.value, VALUE_ENUMS.get(self.change), *bounds)
        return self


class AbilityUseSchema(StrictModel):
    card: CardReference
    ability: AbilityReference
    count: int = Field(1, ge=1, lt=MAX_COUNT)


class HistorySchema(StrictModel):
    """Equal events: one per entry of `cards`, or `count` of them in a hidden zone."""

    event: Annotated[Event, PlainValidator(make_enum_parser("known event", Event))]
    player: Seat | None = None
    qualifier: int | str = 0
    cause: Annotated[Cause, PlainValidator(make_enum_parser("cause", Cause))] = Cause.RULE
    causing_player: Seat = 0
    source: CardReference | None = None
    owner: Seat = 0
    zone: ZoneName = Zone.DECK
    outdated: bool = False
    source_outdated: bool = False
    play_cost: bool = False
    phase: Annotated[Phase, PlainValidator(make_enum_parser("phase", Phase))] = Phase.DRAW
    turns_ago: int = Field(0, ge=0, le=Period.EARLIER)
    cards: list[CardReference] = []
    count: int = Field(0, ge=0, le=MAX_CARDS * MAX_HISTORY_ENTRIES)

    @model_validator(mode="after")
    def _check_subjects(self) -> Self:
        enum = QUALIFIER_ENUMS.get(self.event)
        self.qualifier = _parse_value("qualifier", self.qualifier, enum, 0, _MAX_QUALIFIER)
        is_public = self.zone >= FIRST_PUBLIC_ZONE
        if (bool(self.cards), bool(self.count)) != (is_public, not is_public):
            raise ValueError("an event has 'cards' if its 'zone' is public, and else a 'count'")
        if any(reference.player != self.owner for reference in self.cards):
            raise ValueError(f"the 'player' of all 'cards' must be the 'owner', {self.owner}")
        return self


class SpotStateSchema(StrictModel):
    spot: SpotName
    attacks_from_spot: RepeatCount = 0
    entered_from: ZoneName = Zone.HAND
    attacks: int = Field(0, ge=0, lt=MAX_COUNT)
    crushes: Count = 0
    ability_uses: Count = 0
    timestamp: Timestamp = 0
    has_no_power: bool = False
    statuses: Statuses = []
    true_conditions: list[Annotated[int, Field(ge=0, lt=MAX_ABILITIES)]] = []


class CardUseSchema(StrictModel):
    card: CardOrCraft
    count: RepeatCount = 1


class ZoneContentsSchema(StrictModel):
    player: Seat
    zone: Annotated[Zone, PlainValidator(make_enum_parser("hidden zone", _HIDDEN_ZONES))]
    cards: list[CardOrCraft]


class CreatedCardSchema(StrictModel):
    card: CardOrCraft
    zone: ZoneName
    spot: SpotName | None = None


class PlayerStateSchema(StrictModel):
    arts_used: Count = 0
    has_removed: bool = False
    refreshes: int = Field(default=0, ge=0, lt=MAX_REFRESHES_PER_TURN)
    spots: list[SpotStateSchema] = Field(default=[], max_length=len(Spot))
    card_uses: list[CardUseSchema] = []
    spent_copies: list[CardReference] = []
    created_cards: list[CreatedCardSchema] = []
    deck_copy_indices: list[Index] = Field(default=[], max_length=MAX_CARDS)
    tracked_cards: list[CardReference] = []
    known_cards: list[CardReference] = []
    known_contents: list[ZoneContentsSchema] = []


class StateSchema(StrictModel):
    turn_limit: int | None = Field(None, ge=1, le=MAX_TURN_LIMIT)
    extra_turn: bool = False
    extra_turn_count: int = Field(0, ge=0, le=EXTRA_TURN_LIMIT)
    attacks: Count = 0
    effects: list[EffectSchema] = Field([], max_length=MAX_TIMED_EFFECTS)
    ability_uses: list[AbilityUseSchema] = Field([], max_length=MAX_USE_COUNTS)
    history: list[HistorySchema] = []
    players: list[PlayerStateSchema] = Field(
        default_factory=lambda: [PlayerStateSchema(), PlayerStateSchema()],
        min_length=2,
        max_length=2,
    )
