"""Validated field types of a position: cards by zone, enum names and counts."""

import reprlib
import unicodedata
from collections.abc import Callable, Collection, Iterable
from typing import Annotated

from pydantic import BeforeValidator, Field, GetPydanticSchema, PlainValidator
from pydantic_core import core_schema

from ..cards import Card
from ..cards.model.printed_values import SIGNI_TYPES, SINGLE_USE_TYPES
from ..cards.registry import get_card_registry
from ..engine.jit.decorators import Enum
from ..engine.state import MAX_CARDS
from ..engine.vocabulary import MAX_COUNT, CardType, Keyword, Marker, Status, Step
from ..utils.input_files import format_suggestion
from . import STORED_STATUSES

MAX_LEVEL_OVERRIDE = 20
UNKNOWN_CARD_VALUES = (None, "?")
MID_EFFECT_MESSAGE = "so this position was taken while an effect or a rule was resolving"
_EXCLUDED_KEYWORDS = (
    Keyword.GUARD,
    Keyword.MULTI_ENER,
    Keyword.NARROW_SHADOW,
    Keyword.NARROW_LANCER,
    Keyword.NARROW_ASSASSIN,
)


def normalize_key(text: str) -> str:
    """Convert `text` to the lower snake case of keys and keywords."""
    return "_".join(unicodedata.normalize("NFKC", text).casefold().replace("-", " ").split())


def _make_card_validator(
    location: str,
    types: Collection[CardType],
    allow_unknown: bool = False,
    craft_types: Collection[CardType] = (),
) -> GetPydanticSchema:
    def parse_card(text: object) -> Card | None:
        if allow_unknown and text in UNKNOWN_CARD_VALUES:
            return None
        if not isinstance(text, str):
            raise ValueError(f"expected a card's number or name, not {reprlib.repr(text)}")
        card = get_card_registry().find_card(text)
        if card.is_craft and card.type in craft_types:
            return card
        if card.type not in types:
            raise ValueError(f"{card.number} {card.name} ({card.type.name}) cannot be {location}")
        if card.is_craft:
            raise ValueError(
                f"{card.number} {card.name} is a Craft, which is only on the field or in the "
                "LRIG deck"
            )
        return card

    # A PlainValidator would have pydantic build a schema for the whole card language.
    return GetPydanticSchema(lambda *_: core_schema.no_info_plain_validator_function(parse_card))


def make_enum_parser[Member: Enum](
    label: str, members: Iterable[Member]
) -> Callable[[object], Member]:
    names = {member.name.lower(): member for member in members}

    def parse_member(text: object) -> Member:
        word = normalize_key(text) if isinstance(text, str) else ""
        if word not in names:
            raise ValueError(
                f"{reprlib.repr(text)} is not a {label}; {format_suggestion(word, names)}"
            )
        return names[word]

    return parse_member


def _parse_step(text: object) -> Step:
    step = make_enum_parser("step", Step)(text)
    if step in (Step.DRAW, Step.END, Step.DISCARD):
        raise ValueError(
            f"nobody makes a move in the {step.name.lower()} step, {MID_EFFECT_MESSAGE}"
        )
    return step


def _expand_count(zone: object) -> object:
    """Expand an integer `zone` into that many unknown cards."""
    if isinstance(zone, list):
        return zone
    if type(zone) is int and 0 <= zone <= MAX_CARDS:
        return [None] * zone
    raise ValueError(
        f"expected a list of cards or a count from 0 to {MAX_CARDS}, not {reprlib.repr(zone)}"
    )


_MAIN_TYPES = {CardType.SIGNI, CardType.SPELL}
_LRIG_TYPES = {CardType.LRIG, CardType.ASSIST}
_MAIN_LOCATION = "where only SIGNI and spells go"
_LRIG_LOCATION = "among the LRIG deck's cards"
MainCard = Annotated[Card, _make_card_validator(_MAIN_LOCATION, _MAIN_TYPES)]
LrigDeckCard = Annotated[Card, _make_card_validator(_LRIG_LOCATION, set(CardType) - _MAIN_TYPES)]
Lrig = Annotated[
    Card, _make_card_validator("in the LRIG zone", _LRIG_TYPES, craft_types=_LRIG_TYPES)
]
CenterStackCard = Annotated[
    Card,
    _make_card_validator(
        "in the LRIG zone", {*_LRIG_TYPES, CardType.ARTS, CardType.KEY}, craft_types=_LRIG_TYPES
    ),
]
Soul = Annotated[Card, _make_card_validator("a Soul", _LRIG_TYPES)]
Key = Annotated[Card, _make_card_validator("a Key", {CardType.KEY})]
Signi = Annotated[
    Card,
    _make_card_validator("in a SIGNI zone", SIGNI_TYPES, craft_types=SIGNI_TYPES),
]
UnderSigni = Annotated[
    Card,
    _make_card_validator("under a SIGNI", _MAIN_TYPES | {CardType.RESONA}, craft_types=SIGNI_TYPES),
]
Accessory = Annotated[
    Card, _make_card_validator(_MAIN_LOCATION, _MAIN_TYPES, craft_types={CardType.SIGNI})
]
AnyCard = Annotated[Card, _make_card_validator("here", set(CardType))]
CardOrCraft = Annotated[
    Card, _make_card_validator("here", set(CardType), craft_types=set(CardType))
]
HiddenMainCard = Annotated[
    Card | None, _make_card_validator(_MAIN_LOCATION, _MAIN_TYPES, allow_unknown=True)
]
HiddenLrigCard = Annotated[
    Card | None,
    _make_card_validator(
        _LRIG_LOCATION,
        set(CardType) - _MAIN_TYPES,
        allow_unknown=True,
        craft_types=(*SINGLE_USE_TYPES, *SIGNI_TYPES),
    ),
]

HiddenMainCards = Annotated[list[HiddenMainCard], BeforeValidator(_expand_count)]
HiddenLrigCards = Annotated[list[HiddenLrigCard], BeforeValidator(_expand_count)]
FaceDown = Annotated[list[HiddenMainCard], BeforeValidator(lambda card: [card])]
"""One card, stored as a list so that an unknown card differs from no card."""

Count = Annotated[int, Field(ge=0, le=MAX_COUNT)]
TurnStep = Annotated[Step, PlainValidator(_parse_step)]
_parse_keyword = make_enum_parser(
    "keyword", (word for word in Keyword if word not in _EXCLUDED_KEYWORDS)
)
Keywords = list[Annotated[Keyword, PlainValidator(_parse_keyword)]]
Markers = list[Annotated[Marker, PlainValidator(make_enum_parser("marker", Marker))]]
Statuses = list[Annotated[Status, PlainValidator(make_enum_parser("status", STORED_STATUSES))]]
