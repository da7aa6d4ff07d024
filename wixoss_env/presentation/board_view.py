"""One player's view of the board: the only data that text, image and browser renderers show."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from ..cards import Card
from ..cards.formatting import format_enum_name
from ..cards.registry import get_card_registry
from ..cards.text.ability_text import describe_ability
from ..engine.jit.bitset import iterate_bits
from ..engine.state import SLOTS, Ending, State
from ..engine.vocabulary import (
    LANES,
    LRIG_SPOTS,
    NO_CARD,
    NOBODY,
    CardType,
    Keyword,
    Marker,
    Rule,
    Spot,
    Step,
    Zone,
)
from ..serialization.player_records import get_card_definition
from ..serialization.visible_cards import VisibleCard, VisibleCardReader
from . import labels
from .descriptions import describe_decision

STEP_NAMES = {
    Step.MULLIGAN: "mulligan",
    Step.DRAW: "draw phase",
    Step.ENER: "ener phase",
    Step.GROW: "grow phase",
    Step.MAIN: "main phase",
    Step.PRE_ATTACK: "attacker's ARTS step",
    Step.DEFENSE: "defender's ARTS step",
    Step.SIGNI_ATTACK: "SIGNI attack step",
    Step.LRIG_ATTACK: "LRIG attack step",
    Step.END: "end phase",
    Step.DISCARD: "end phase",
    Step.OVER: "game over",
}
ZONE_LIST_FIELDS = (
    *("life", "hand", "ener", "check", "deck", "trash"),
    *("lrig_deck", "lrig_trash", "beat", "excluded"),
)
_NON_FIELD_KEYWORDS = 1 << Keyword.GUARD | 1 << Keyword.MULTI_ENER


class BoardAnnotation(NamedTuple):
    """A marker, counter or effect on a lane or a player, such as a Virus or `2 coins`."""

    text: str
    meaning: str = ""
    card: Card | None = None
    """The source card of the effect."""


class AttachmentView(NamedTuple):
    kind: str
    card: VisibleCard

    def __str__(self) -> str:
        return f"{self.kind}: {self.card.name}" if self.card else self.kind


@dataclass(frozen=True)
class UnitView:
    """A card on the field with its current values, which a face-down card lacks."""

    card: VisibleCard
    level: int = 0
    power: int = 0
    down: bool = False
    frozen: bool = False
    attacking: bool = False
    keywords: list[str] = field(default_factory=list)
    """Includes statuses."""
    gained: list[str] = field(default_factory=list)
    """Abilities gained in addition to the printed ones."""
    attached: list[AttachmentView] = field(default_factory=list)
    under: list[VisibleCard] = field(default_factory=list)

    @property
    def notes(self) -> list[str]:
        is_lrig = self.card and self.card.type in (CardType.LRIG, CardType.ASSIST)
        under = [f"{len(self.under)} under it"] if self.under and not is_lrig else []
        gained = [f"Abilities +{len(self.gained)}"] if self.gained else []
        return [*self.keywords, *gained, *map(str, self.attached), *under]


@dataclass(frozen=True)
class LaneView:
    """The markers and face-down cards in a lane."""

    markers: list[BoardAnnotation]
    face_down: list[AttachmentView]

    @property
    def notes(self) -> list[str]:
        return [*(marker.text for marker in self.markers), *map(str, self.face_down)]


@dataclass(frozen=True)
class PlayerView:
    name: str
    seat: int
    spots: dict[Spot, UnitView]
    """Occupied spots only."""
    limit: int
    lanes: list[LaneView]
    notes: list[BoardAnnotation]
    ener_heading: str
    life: list[VisibleCard]
    hand: list[VisibleCard]
    ener: list[Card]
    check: list[VisibleCard]
    deck: list[VisibleCard]
    trash: list[VisibleCard]
    lrig_deck: list[VisibleCard]
    lrig_trash: list[VisibleCard]
    beat: list[VisibleCard]
    excluded: list[VisibleCard]


@dataclass(frozen=True)
class BoardView:
    heading: str
    far: PlayerView
    near: PlayerView
    status: str


def get_display_name(card: VisibleCard) -> str:
    return card.name if card else "?"


class _PlayerViewBuilder:
    """Reads the half of the board that belongs to `owner`, as `viewer` observes it."""

    def __init__(self, game: State, owner: int, viewer: int) -> None:
        self._game, self._owner, self._player = game, owner, game.players[owner]
        self.cards = VisibleCardReader(self._player, viewer)

    def _list_attachments(self, kinds: dict[Zone, str], spot: int) -> list[AttachmentView]:
        return [
            AttachmentView(kind, card)
            for zone, kind in kinds.items()
            for card in self.cards.list_attachments(zone, spot)
        ]

    def _list_under(self, spot: Spot) -> list[VisibleCard]:
        cards = self.cards.list_under(spot)
        is_lrig = LRIG_SPOTS >> spot & 1
        return sorted(cards, key=lambda card: card.level if card else 0) if is_lrig else cards

    def _iterate_keywords(self, spot: Spot) -> Iterator[str]:
        unit = self._player.units[spot]
        for keyword in iterate_bits(int(unit.keywords) & ~_NON_FIELD_KEYWORDS):
            yield labels.get_keyword_name(Keyword(keyword))
        statuses = int(unit.statuses)
        yield from (name for status, name in labels.STATUS_NAMES.items() if statuses >> status & 1)
        if self._player.silenced >> spot & 1:
            yield "No abilities"
        if unit.attack_tax:
            yield f"Attack costs {unit.attack_tax}"

    def build_unit(self, spot: Spot) -> UnitView:
        unit = self._player.units[spot]
        card = self.cards.get_card(int(unit.card) % SLOTS)
        if card is None:
            return UnitView(None)
        abilities = map(get_card_registry().get_ability, unit.abilities[: unit.ability_count])
        return UnitView(
            card,
            level=int(unit.level),
            power=max(0, int(unit.power)),
            down=bool(unit.down),
            frozen=bool(unit.frozen),
            attacking=bool(self._game.attack.attacker == unit.card),
            keywords=list(dict.fromkeys(self._iterate_keywords(spot))),
            gained=[
                describe_ability(ability) for ability in abilities if ability not in card.abilities
            ],
            attached=self._list_attachments(labels.ATTACHMENT_NAMES, spot),
            under=self._list_under(spot),
        )

    def build_lane(self, lane: int) -> LaneView:
        markers = iterate_bits(int(self._player.markers[lane]))
        notes = [BoardAnnotation(*labels.MARKER_LABELS[Marker(marker)]) for marker in markers]
        return LaneView(notes, self._list_attachments(labels.FACE_DOWN_NAMES, lane))

    def iterate_notes(self) -> Iterator[BoardAnnotation]:
        """Yield the player's counters, rule changes, and active or delayed timed effects."""
        player, game = self._player, self._game
        for counter, count in enumerate(player.counters):
            if count and (label := labels.format_counter(counter, count)):
                yield BoardAnnotation(*label)
        if set_aside := self.cards.list_set_aside():
            names = ", ".join(card.name if card else "?" for card in set_aside)
            yield BoardAnnotation(f"Set aside: {len(set_aside)}", names)
        rules = int(player.rules)
        yield from (
            BoardAnnotation(text) for rule, text in labels.RULE_NAMES.items() if rules >> rule & 1
        )
        if player.guard_tax:
            yield BoardAnnotation(f"Guard costs {player.guard_tax}")
        for effect in game.timed_effects[: game.timed_effect_count]:
            is_player_effect = effect.card == NO_CARD and not effect.ended
            if is_player_effect and effect.controller == self._owner and effect.source != NO_CARD:
                source = get_card_definition(game, effect.source)
                prefix = "From a later turn: " if effect.start_turn_mask else ""
                text = prefix + labels.get_ability_text(effect.amount)
                yield BoardAnnotation(source.name, text, source)


def _build_player_view(game: State, owner: int, viewer: int) -> PlayerView:
    player, builder = game.players[owner], _PlayerViewBuilder(game, owner, viewer)
    spots = {
        spot: builder.build_unit(spot) for spot in map(Spot, iterate_bits(int(player.occupied)))
    }
    zones: dict[str, Any] = {
        name: builder.cards.list_zone(Zone[name.upper()]) for name in ZONE_LIST_FIELDS
    }
    is_hidden = Spot.LRIG in spots and not spots[Spot.LRIG].card
    is_all_multi = int(player.rules) >> Rule.ALL_ENER_IS_MULTI & 1
    return PlayerView(
        "You" if owner == viewer else "Opponent",
        seat=owner,
        spots=spots,
        limit=0 if is_hidden else int(player.limit),
        lanes=[builder.build_lane(lane) for lane in range(LANES)],
        notes=list(builder.iterate_notes()),
        ener_heading="Ener, all Multi" if is_all_multi else "Ener",
        **zones,
    )


def _format_status(game: State, viewer: int) -> str:
    if game.step != Step.OVER:
        return (
            describe_decision(game)
            if game.decision.player == viewer
            else "The opponent is deciding"
        )
    if game.winner == NOBODY:
        return f"Play stopped with no winner ({format_enum_name(Ending(game.ending)).lower()})"
    cause = " by an illegal action" if game.ending == Ending.ILLEGAL_ACTION else ""
    return f"You {'won' if game.winner == viewer else 'lost'}{cause}"


def build_board_view(game: State, viewer: int) -> BoardView:
    """Return the board as `viewer` observes it."""
    possessive = "your" if game.turn_player == viewer else "the opponent's"
    step = STEP_NAMES[Step(game.step)]
    is_in_turn = game.step not in (Step.MULLIGAN, Step.OVER)
    return BoardView(
        f"Turn {game.turn}: {possessive} turn, {step}"
        if is_in_turn
        else f"Turn {game.turn}: {step}",
        far=_build_player_view(game, 1 - viewer, viewer),
        near=_build_player_view(game, viewer, viewer),
        status=_format_status(game, viewer),
    )
