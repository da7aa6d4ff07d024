"""The saved-game schema: plain data that needs neither the engine nor the card pool.

A `place` is a location key: a seat and a spot or zone, such as `0.lane_2`, `1.hand` or
`1.lane_0_trap`. A card is its card number, or None if it is hidden from the viewer. Locations,
steps and kinds are open sets of names.
"""

from typing import Annotated, Final, Literal, NotRequired

from pydantic import ConfigDict, Field, with_config
from typing_extensions import TypedDict

FORMAT_NAME: Final = "wixoss-game"
FORMAT_VERSION = 1
MAX_TEXT_LENGTH = 4000
MAX_ITEMS = 256

_BoundedLength = Field(max_length=MAX_ITEMS)
Text = Annotated[str, Field(max_length=MAX_TEXT_LENGTH)]
Texts = Annotated[list[Text], _BoundedLength]
Seat = Annotated[int, Field(ge=0, le=1)]
LocationKey = Annotated[str, Field(pattern=r"^[01]\.[a-z0-9_]{1,40}$")]
CardNumbers = Annotated[list[Text | None], _BoundedLength]


class CardJson(TypedDict):
    """The printed attributes of a card."""

    name: Text
    name_ja: Text
    type: Text
    colors: Texts
    level: int
    power: int
    cost: Annotated[list[Texts], _BoundedLength]
    """Per ener symbol, the colors that can pay it; an empty list means any color."""
    keywords: Texts
    burst: bool
    summary: Text
    text: Text


class AttachmentJson(TypedDict):
    kind: Text
    card: Text | None


class SpotJson(TypedDict, total=False):
    """A field position. It is empty if `card` is absent."""

    card: Text | None
    level: int
    power: int
    limit: int
    down: bool
    frozen: bool
    attacking: bool
    keywords: Texts
    gained: Texts
    """Granted abilities, excluding the printed ones."""
    attached: Annotated[list[AttachmentJson], _BoundedLength]
    under: CardNumbers


class LogLineJson(TypedDict):
    """A line of the log."""

    kind: Text
    seat: Seat
    text: Text
    cards: NotRequired[Texts]
    """The numbers of the cards that `text` mentions."""


class NoteJson(TypedDict):
    """A marker, a counter or a timed effect."""

    text: Text
    meaning: NotRequired[Text]
    card: NotRequired[Text]


class ViewJson(TypedDict):
    """One seat's view. In a file, an omitted location is unchanged from the previous moment."""

    spots: Annotated[dict[LocationKey, SpotJson], _BoundedLength]
    zones: Annotated[dict[LocationKey, CardNumbers], _BoundedLength]
    notes: Annotated[dict[LocationKey, Annotated[list[NoteJson], _BoundedLength]], _BoundedLength]
    """Notes by lane, or under `SEAT.player` for a player."""


class TargetJson(TypedDict, total=False):
    place: LocationKey
    card: Text


class ChoiceJson(TargetJson):
    text: Text
    passes: NotRequired[bool]
    lethal: NotRequired[float]
    crushed: NotRequired[float]


class QuestionJson(TypedDict):
    seat: Seat
    text: Text
    reason: Text
    top_level: bool
    """Whether the decision is a top-level move, as opposed to a nested choice."""
    source: NotRequired[Text]
    """The card that caused the decision."""
    choices: Annotated[list[ChoiceJson], _BoundedLength]
    picked: Annotated[list[TargetJson], _BoundedLength]
    chosen: NotRequired[int]
    better: NotRequired[int]
    """The solver's choice, if `chosen` was worse. Both are indices into `choices`."""


class ViewUpdateJson(ViewJson):
    """A seat's view, with the log lines visible to it since the previous moment."""

    log: list[LogLineJson]


class TurnJson(TypedDict):
    turn: int
    turn_player: Seat
    step: Text


class MomentJson(TurnJson):
    views: Annotated[list[ViewUpdateJson], Field(min_length=1, max_length=2)]
    """One per entry of the game's `seats`."""
    question: NotRequired[QuestionJson]


class PlayerJson(TypedDict):
    name: Text
    deck: Text


class ResultJson(TypedDict):
    winner: Seat | None
    text: Text


@with_config(ConfigDict(strict=True, allow_inf_nan=False, extra="forbid"))
class SavedGame(TypedDict):
    format: Literal["wixoss-game"]
    format_version: int
    players: Annotated[list[PlayerJson], Field(min_length=2, max_length=2)]
    seats: Annotated[list[Seat], Field(min_length=1, max_length=2)]
    """The seats whose views and questions are included."""
    result: ResultJson | None
    cards: dict[Text, CardJson]
    moments: Annotated[list[MomentJson], Field(min_length=1, fail_fast=True)]
