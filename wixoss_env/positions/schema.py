"""The schema of position files and of the input of `Game.from_position`."""

# ruff: noqa: RUF012 (pydantic copies a mutable default)

from collections.abc import Iterator, Sequence
from typing import Any, ClassVar, Self

from pydantic import Field, model_validator

from ..cards import Card
from ..cards.model.printed_values import MAX_POWER
from ..engine.vocabulary import (
    LANES,
    MAX_COINS,
    MAX_COUNT,
    SUBSCRIBERS_PER_COUNT,
    CardType,
    Spot,
    Step,
    Zone,
)
from ..serialization.player_records import Placement
from . import ASSISTS, FORMAT_VERSION, LISTED_ZONES, PENDING_CHOICE_KEY
from .field_types import (
    MAX_LEVEL_OVERRIDE,
    MID_EFFECT_MESSAGE,
    Accessory,
    AnyCard,
    CenterStackCard,
    Count,
    FaceDown,
    HiddenLrigCards,
    HiddenMainCards,
    Key,
    Keywords,
    Lrig,
    LrigDeckCard,
    MainCard,
    Markers,
    Signi,
    Soul,
    Statuses,
    TurnStep,
    UnderSigni,
    normalize_key,
)
from .state_schema import StateSchema
from .strict_model import StrictModel

MAX_TURN = 10_000
REST = "rest"


class SigniSchema(StrictModel):
    """A SIGNI on the field with its attachments, or an empty spot if `card` is None."""

    card: Signi | None = None
    down: bool = False
    frozen: bool = False
    power: int | None = Field(default=None, ge=-MAX_POWER, le=MAX_POWER)
    level: int | None = Field(default=None, ge=0, le=MAX_LEVEL_OVERRIDE)
    keywords: Keywords = []
    statuses: Statuses = []
    puppet: bool = False
    under: list[UnderSigni] = []
    charm: FaceDown = []
    accessory: Accessory | None = None
    more_accessories: list[Accessory] = []
    soul: Soul | None = None

    @classmethod
    def expand_shorthand(cls, data: Any) -> Any:
        if data in (None, ""):
            return {}
        return {"card": data} if isinstance(data, str) else data

    @model_validator(mode="after")
    def _check_card(self) -> Self:
        card = self.card
        if card is None:
            if given := [key for key in SigniSchema.model_fields if getattr(self, key)]:
                raise ValueError(f"a lane with {given[0]!r} needs a 'card'")
        elif len(self.more_accessories) >= card.max_accessories:
            raise ValueError(
                f"{card.number} {card.name} can have at most {card.max_accessories} Accessories"
            )
        elif self.puppet and (card.is_craft or not card.in_main_deck):
            raise ValueError(f"{card.number} {card.name} is in no main deck, so it is no puppet")
        return self

    def iterate_placements(self, spot: Spot) -> Iterator[Placement]:
        if self.card:
            yield Placement(self.card, Zone.FIELD, spot, self.puppet)
        yield from _make_placements(self.under, Zone.UNDER, spot)
        yield from _make_placements(self.charm, Zone.ATTACHED, spot)
        yield from _make_placements([self.accessory, *self.more_accessories], Zone.ACCESSORY, spot)
        yield from _make_placements([self.soul], Zone.SOUL, spot)


class LaneSchema(SigniSchema):
    markers: Markers = []
    trap: FaceDown = []
    seed: FaceDown = []
    face_down: list[Signi] = []

    def iterate_placements(self, spot: Spot) -> Iterator[Placement]:
        yield from super().iterate_placements(spot)
        yield from _make_placements(self.trap, Zone.TRAP, spot)
        yield from _make_placements(self.seed, Zone.SEED, spot)
        yield from _make_placements(self.face_down, Zone.FACE_DOWN, spot)


class AssistSchema(StrictModel):
    lrig: list[Lrig] = []
    down: bool = False
    frozen: bool = False

    @classmethod
    def expand_shorthand(cls, data: Any) -> Any:
        if data in (None, ""):
            return {}
        stack = [data] if isinstance(data, str) else data
        return {"lrig": stack} if isinstance(stack, list) else data

    @model_validator(mode="after")
    def _check_lrig(self) -> Self:
        _check_stack(self.lrig, self.down or self.frozen)
        if self.lrig and (top := self.lrig[-1]).type == CardType.LRIG and top.level:
            raise ValueError(f"{top.number} {top.name} is a center LRIG; it belongs in 'lrig'")
        return self


class PlayerSchema(StrictModel):
    """One player's zones. In hidden zones, None is a card to be filled from `deck_list`."""

    rejected_keys: ClassVar = {"check": f"a card is in the check zone, {MID_EFFECT_MESSAGE}"}

    deck_list: Any = None
    lrig: list[CenterStackCard] = []
    lrig_down: bool = False
    lrig_frozen: bool = False
    lrig_keywords: Keywords = []
    assists: list[AssistSchema] = Field([], max_length=len(ASSISTS))
    key: Key | None = None
    signi: list[LaneSchema] = Field([], max_length=LANES)
    cheer: SigniSchema = SigniSchema()
    hand: HiddenMainCards = []
    ener: list[MainCard] = []
    trash: list[MainCard] = []
    life: HiddenMainCards = []
    deck: HiddenMainCards | None = []
    lrig_deck: HiddenLrigCards | None = []
    lrig_trash: list[LrigDeckCard] = []
    excluded: list[AnyCard] = []
    beat: list[MainCard] = []
    checked: list[MainCard] = []
    set_aside: HiddenMainCards = []
    spent: list[AnyCard] = []
    coins: int = Field(0, ge=0, le=MAX_COINS)
    lrig_barriers: Count = 0
    signi_barriers: Count = 0
    limit_uppers: int = Field(0, ge=0, le=1)
    subscribers: int = Field(
        0, ge=0, le=MAX_COUNT * SUBSCRIBERS_PER_COUNT, multiple_of=SUBSCRIBERS_PER_COUNT
    )
    collabolivers: Count = 0
    mikomiko_bodyguards: Count = 0
    relay_pieces_used: Count = 0
    discards_this_turn: Count = 0
    charges_this_turn: Count = 0

    @classmethod
    def expand_shorthand(cls, data: Any) -> Any:
        """Expand shorthands. A `deck` or `lrig_deck` of None takes the rest of the deck list."""
        if not isinstance(data, dict):
            return data
        rests = {key: None for key in ("deck", "lrig_deck") if _is_rest(data.get(key))}
        data = data | rests
        if isinstance(data.get("deck"), str):
            if "deck_list" in data:
                raise ValueError("'deck' and 'deck_list' both name a list; keep one")
            return data | {"deck_list": data["deck"], "deck": None}
        return data if data.get("deck_list") is None else {"deck": None} | data

    @model_validator(mode="after")
    def _check_lrig(self) -> Self:
        _check_stack(self.lrig, self.lrig_down or self.lrig_frozen or bool(self.lrig_keywords))
        if self.lrig and (top := self.lrig[-1]).type in (CardType.ARTS, CardType.KEY):
            raise ValueError(
                f"{top.number} {top.name} cannot be in the LRIG zone except under a LRIG"
            )
        if self.lrig and (top := self.lrig[-1]).type == CardType.ASSIST:
            raise ValueError(f"{top.number} {top.name} is an assist; it belongs in 'assists'")
        if not self.lrig and any(assist.lrig for assist in self.assists):
            raise ValueError("there are 'assists', but 'lrig' is empty")
        return self

    def list_signi_spots(self) -> list[tuple[Spot, SigniSchema]]:
        return [*zip(Spot, self.signi, strict=False), (Spot.CHEER, self.cheer)]

    def iterate_placements(self, opponent: Self) -> Iterator[Placement]:
        """Yield each specified card's location. The puppets of `opponent` belong to this player."""
        for zone in (*LISTED_ZONES, Zone.BEAT):
            yield from _make_placements(getattr(self, zone.name.lower()) or (), zone)
        yield from _make_placements(self.checked, Zone.CHECK)
        yield from _make_placements(self.set_aside, Zone.SEED)
        stacks = [self.lrig, *(assist.lrig for assist in self.assists)]
        for spot, stack in zip((Spot.LRIG, *ASSISTS), stacks, strict=False):
            yield from _make_placements(stack[:-1], Zone.UNDER, spot)
            yield from _make_placements(stack[-1:], Zone.FIELD, spot)
        yield from _make_placements([self.key], Zone.FIELD, Spot.KEY)
        for spot, signi in self.list_signi_spots():
            yield from signi.iterate_placements(spot)
        lent = [signi.card for _, signi in opponent.list_signi_spots() if signi.puppet]
        yield from _make_placements(lent, Zone.LENT)


def _make_placements(
    cards: Sequence[Card | None], zone: Zone, spot: Spot = Spot.LRIG
) -> list[Placement]:
    return [Placement(card, zone, spot) for card in cards if card]


def _check_stack(stack: list[Card], has_details: bool) -> None:
    if has_details and not stack:
        raise ValueError("a LRIG is down, frozen or has keywords, but 'lrig' is empty")
    if any(card.level > stack[-1].level for card in stack):
        raise ValueError(
            f"'lrig' runs from bottom to top, and {stack[-1].number} cannot lie on a higher level"
        )


def _is_rest(zone: object) -> bool:
    return isinstance(zone, str) and normalize_key(zone) == REST


class Position(StrictModel):
    rejected_keys: ClassVar = {
        PENDING_CHOICE_KEY: (
            f"{PENDING_CHOICE_KEY!r} is set: this position was taken during a nested choice, "
            "which it does not hold; call position() when legal_moves() is not empty, or copy "
            "the game with clone()"
        )
    }

    format_version: int = Field(FORMAT_VERSION, ge=1, le=FORMAT_VERSION)
    turn: int = Field(2, ge=1, le=MAX_TURN)
    turn_player: int = Field(0, ge=0, le=1)
    step: TurnStep = Step.MAIN
    winner: int | None = Field(None, ge=0, le=1)
    players: list[PlayerSchema] = Field(min_length=2, max_length=2)
    state: StateSchema | None = None

    @model_validator(mode="after")
    def _check_step(self) -> Self:
        if self.state and self.step in (Step.MULLIGAN, Step.OVER):
            raise ValueError(f"'state' is not allowed at the step {self.step.name.lower()!r}")
        if self.step == Step.MULLIGAN:
            if "turn" not in self.model_fields_set:
                self.turn = 1
            if self.turn != 1 or any(side.life for side in self.players):
                raise ValueError("the mulligan is on turn 1, before there is any Life Cloth")
        if self.turn == 1 and Step.PRE_ATTACK <= self.step <= Step.LRIG_ATTACK:
            raise ValueError(f"turn 1 has no attack phase, so no {self.step.name.lower()} step")
        return self

    @model_validator(mode="after")
    def _resolve_winner(self) -> Self:
        if self.step != Step.OVER and self.winner is not None:
            raise ValueError(f"'winner' needs the step 'over', got {self.step.name.lower()!r}")
        if self.step == Step.OVER and "winner" not in self.model_fields_set:
            self.winner = infer_winner(self.turn_player, [len(side.life) for side in self.players])
        return self


def infer_winner(turn_player: int, life_counts: list[int]) -> int | None:
    """Return the winner that Life Cloth imply: only a player with none can lose by damage."""
    seats = turn_player, 1 - turn_player
    return next((seat for seat in seats if not life_counts[1 - seat]), None)
