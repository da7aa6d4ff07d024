"""Serialization of a game to plain data, restricted to what one seat may see."""

from collections.abc import Iterable

from wixoss_env import Card, Game
from wixoss_env.cards.formatting import format_enum_name
from wixoss_env.engine import vocabulary
from wixoss_env.presentation import prompts
from wixoss_env.presentation.board_view import (
    ZONE_LIST_FIELDS,
    BoardAnnotation,
    PlayerView,
    UnitView,
    VisibleCard,
    build_board_view,
)
from wixoss_env.presentation.event_text import EventLine
from wixoss_env.presentation.labels import FACE_DOWN_NAMES
from wixoss_env.serialization.player_records import get_card_definition

from .schema import (
    CardJson,
    ChoiceJson,
    LogLineJson,
    NoteJson,
    QuestionJson,
    SpotJson,
    TargetJson,
    TurnJson,
    ViewJson,
)


def _serialize_card(card: Card) -> CardJson:
    return {
        "name": card.name,
        "name_ja": card.name_ja,
        "type": card.type.name.lower(),
        "colors": [color.name.lower() for color in card.colors],
        "level": card.level,
        "power": card.power,
        "cost": [[color.name.lower() for color in symbol] for symbol in card.cost.symbols],
        "keywords": list(map(format_enum_name, card.keywords)),
        "burst": card.burst is not None,
        "summary": card.summary,
        "text": card.text,
    }


def _format_location(seat: int, *parts: vocabulary.Spot | vocabulary.Zone) -> str:
    return f"{seat}.{prompts.format_location(*parts)}"


def serialize_turn(game: Game) -> TurnJson:
    state = game.record[0]
    step = vocabulary.Step(state.step).name.lower()
    return {"turn": int(state.turn), "turn_player": int(state.turn_player), "step": step}


class ViewSerializer:
    """Serializes views, questions and log lines, and collects the cards that they reference."""

    def __init__(self) -> None:
        self._referenced_cards: set[Card] = set()

    def serialize_cards(self) -> dict[str, CardJson]:
        return {
            card.number: _serialize_card(card)
            for card in sorted(self._referenced_cards, key=lambda card: card.number)
        }

    def _reference_card(self, card: Card) -> str:
        self._referenced_cards.add(card)
        return card.number

    def _reference_cards(self, cards: Iterable[VisibleCard]) -> list[str | None]:
        return [self._reference_card(card) if card else None for card in cards]

    def _serialize_spot(self, occupant: UnitView | None) -> SpotJson:
        if occupant is None:
            return {}
        spot: SpotJson = {"card": self._reference_cards([occupant.card])[0]}
        if occupant.card:
            spot |= {"level": occupant.level, "power": occupant.power}
        details = {
            "down": occupant.down,
            "frozen": occupant.frozen,
            "attacking": occupant.attacking,
            "keywords": occupant.keywords,
            "gained": occupant.gained,
            "attached": [
                {"kind": kind, "card": self._reference_cards([card])[0]}
                for kind, card in occupant.attached
            ],
            "under": self._reference_cards(occupant.under),
        }
        spot.update({name: value for name, value in details.items() if value})  # type: ignore[typeddict-item]
        return spot

    def _serialize_note(self, note: BoardAnnotation) -> NoteJson:
        serialized: NoteJson = {"text": note.text}
        if note.meaning:
            serialized["meaning"] = note.meaning
        if note.card:
            serialized["card"] = self._reference_card(note.card)
        return serialized

    def _add_side(self, view: ViewJson, side: PlayerView) -> None:
        seat = side.seat
        for spot in vocabulary.Spot:
            serialized = self._serialize_spot(side.spots.get(spot))
            view["spots"][_format_location(seat, spot)] = serialized
            if spot == vocabulary.Spot.LRIG and serialized.get("card"):
                serialized["limit"] = side.limit
        for name in ZONE_LIST_FIELDS:
            view["zones"][f"{seat}.{name}"] = self._reference_cards(getattr(side, name))
        for spot, lane in zip(vocabulary.Spot, side.lanes, strict=False):
            markers = list(map(self._serialize_note, lane.markers))
            view["notes"][_format_location(seat, spot)] = markers
            for zone, kind in FACE_DOWN_NAMES.items():
                cards = (hidden.card for hidden in lane.face_down if hidden.kind == kind)
                view["zones"][_format_location(seat, spot, zone)] = self._reference_cards(cards)
        view["notes"][f"{seat}.player"] = list(map(self._serialize_note, side.notes))

    def serialize_view(self, game: Game, viewer: int) -> ViewJson:
        board = build_board_view(game.record[0], viewer)
        view: ViewJson = {"spots": {}, "zones": {}, "notes": {}}
        for side in (board.near, board.far):
            self._add_side(view, side)
        return view

    def _serialize_target(self, game: Game, target: prompts.ClickTarget | None) -> TargetJson:
        if target is None:
            return {}
        seat, location, card = target
        if card == vocabulary.NO_CARD:
            return {"place": f"{seat}.{location}"}
        return {
            "place": f"{seat}.{location}",
            "card": self._reference_card(get_card_definition(game.record[0], card)),
        }

    def serialize_question(self, game: Game) -> QuestionJson:
        """Serialize the decision for the player to move only, one choice per legal action."""
        choices: list[ChoiceJson] = [
            {
                "text": prompts.format_caption(game.record, action),
                **self._serialize_target(game, prompts.get_action_target(game.record, action)),
            }
            for action in game.legal_actions()
        ]
        if game.legal_actions()[0] == vocabulary.Action.PASS:
            choices[0]["passes"] = True
        state = game.record[0]
        question: QuestionJson = {
            "seat": game.to_move,
            "text": prompts.format_heading(state),
            "reason": prompts.explain_decision(state),
            "top_level": bool(state.decision.prompt == vocabulary.Prompt.MOVE),
            "choices": choices,
            "picked": [
                self._serialize_target(game, picked) for picked in prompts.iterate_picked(state)
            ],
        }
        if state.decision.source != vocabulary.NO_CARD:
            question["source"] = self._reference_card(
                get_card_definition(state, state.decision.source)
            )
        return question

    def serialize_log(self, lines: Iterable[EventLine]) -> list[LogLineJson]:
        serialized: list[LogLineJson] = []
        for line in lines:
            serialized.append({"kind": line.kind, "seat": line.player, "text": line.text})
            if line.cards:
                serialized[-1]["cards"] = list(map(self._reference_card, line.cards))
        return serialized
