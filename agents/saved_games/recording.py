"""Recording of a game's full history during play."""

from __future__ import annotations

import os
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from wixoss_env import Game
from wixoss_env.cards.formatting import capitalize_first, format_enum_name
from wixoss_env.engine.state import Ending
from wixoss_env.presentation.descriptions import DEFAULT_PLAYER_NAMES, get_subject_forms
from wixoss_env.presentation.event_text import EventLine, describe_declaration, describe_log

from .files import save_game
from .review import annotate_attacks, is_attack_choice
from .schema import (
    FORMAT_NAME,
    FORMAT_VERSION,
    MomentJson,
    PlayerJson,
    QuestionJson,
    ResultJson,
    SavedGame,
    ViewJson,
    ViewUpdateJson,
)
from .views import ViewSerializer, serialize_turn

MAX_NAME_LENGTH = 200


@dataclass
class HistoryEntry:
    """One state in a game's history, and the action taken from it."""

    record: Any
    logs: Sequence[Sequence[EventLine]]
    """By seat: the log lines visible to that seat since the previous entry."""
    action: int | None = None


def _copy_with_logging(record: Any) -> Game:
    copied = record.copy()
    copied["logging"], copied["log_count"] = True, 0
    return Game.from_record(copied)


def _diff_mappings[Value](
    current: Mapping[str, Value], previous: Mapping[str, Value]
) -> dict[str, Value]:
    return {
        key: value
        for key, value in current.items()
        if (value or None) != (previous.get(key) or None)
    }


def _sanitize_name(text: str) -> str:
    """Truncate `text` and replace unencodable characters, which a path may contain."""
    return text.encode(errors="replace").decode()[:MAX_NAME_LENGTH]


class Recording:
    """A copy of a game that records every step, so that it can be saved or rewound."""

    def __init__(
        self,
        game: Game,
        names: Sequence[str] = DEFAULT_PLAYER_NAMES,
        decks: Sequence[str] = ("", ""),
    ) -> None:
        """`names` and `decks` are the display names of the players and decks, by seat."""
        self.game = _copy_with_logging(game.record)
        self._names = list(map(_sanitize_name, names))
        if names[0] == names[1]:
            self._names = [f"{self._names[0]} ({seat})" for seat in DEFAULT_PLAYER_NAMES]
        self.players: list[PlayerJson] = [
            {"name": name, "deck": _sanitize_name(deck)}
            for name, deck in zip(self._names, decks, strict=True)
        ]
        self.history = [HistoryEntry(game.record.copy(), ((), ()))]

    def step(self, action: int) -> None:
        """Apply `action` as `Game.step` does, and record it."""
        game, names = self.game, self._names
        game.step(action)
        declared = describe_declaration(self.history[-1].record, action, names)
        logs = [
            [*declared, *describe_log(game.record[0], game.last_log, seat, names)]
            for seat in (0, 1)
        ]
        self.history[-1].action = int(action)
        self.history.append(HistoryEntry(game.record.copy(), logs))

    def replay_actions(self, actions: Iterable[int]) -> None:
        """Apply `actions` as an environment does, taking forced decisions automatically."""
        self._skip_forced_decisions()
        for action in actions:
            self.step(action)
            self._skip_forced_decisions()

    def _skip_forced_decisions(self) -> None:
        while len(legal := self.game.legal_actions()) == 1:
            self.step(legal[0])

    def append_state(self, game: Game) -> None:
        """Continue from `game`, a state that no legal action reaches, such as a forfeit."""
        self.game = _copy_with_logging(game.record)
        self.history.append(HistoryEntry(game.record.copy(), ((), ())))

    def rewind(self, index: int) -> None:
        """Undo every step after `history[index]`."""
        del self.history[index + 1 :]
        self.history[-1].action = None
        self.game = _copy_with_logging(self.history[-1].record)

    @property
    def result(self) -> ResultJson | None:
        if not self.game.over:
            return None
        winner, ending = self.game.winner, Ending(self.game.record[0].ending)
        if winner is None:
            return {"winner": None, "text": f"Play stopped: {format_enum_name(ending).lower()}"}
        suffix = " by an illegal action" if ending == Ending.ILLEGAL_ACTION else ""
        text = "{player} win{s}".format(**get_subject_forms(self._names[winner])) + suffix
        return {"winner": winner, "text": capitalize_first(text)}

    def to_saved_game(self, viewer: int | None = None, *, solver: bool = True) -> SavedGame:
        """Serialize the game so far. With `viewer`, include only what that seat can see.

        With `solver`, annotate each attack for which the solver finds a better action.
        """
        seats, serializer = [0, 1] if viewer is None else [viewer], ViewSerializer()
        moments: list[MomentJson] = []
        attacks: list[tuple[Game, QuestionJson]] = []
        previous_views: list[ViewJson] = [{"spots": {}, "zones": {}, "notes": {}} for _ in seats]
        for entry in self.history:
            game = Game.from_record(entry.record)
            legal = game.legal_actions()
            has_question = len(legal) > 1 and game.to_move in seats
            has_log_lines = any(entry.logs[seat] for seat in seats)
            if moments and not (has_question or has_log_lines or entry is self.history[-1]):
                continue
            views = [serializer.serialize_view(game, seat) for seat in seats]
            updates: list[ViewUpdateJson] = [
                {
                    "spots": _diff_mappings(view["spots"], previous["spots"]),
                    "zones": _diff_mappings(view["zones"], previous["zones"]),
                    "notes": _diff_mappings(view["notes"], previous["notes"]),
                    "log": serializer.serialize_log(entry.logs[seat]),
                }
                for seat, view, previous in zip(seats, views, previous_views, strict=True)
            ]
            previous_views = views
            moments.append({**serialize_turn(game), "views": updates})
            if has_question:
                question = moments[-1]["question"] = serializer.serialize_question(game)
                if entry.action is not None:
                    question["chosen"] = legal.index(entry.action)
                    if solver and is_attack_choice(game):
                        attacks.append((game, question))
        annotate_attacks(attacks)
        return {
            "format": FORMAT_NAME,
            "format_version": FORMAT_VERSION,
            "players": self.players,
            "seats": seats,
            "result": self.result,
            "cards": serializer.serialize_cards(),
            "moments": moments,
        }

    def save(self, path: str | os.PathLike[str], *, solver: bool = True) -> None:
        """Write the game so far to `path`, with both seats' views, for `wixoss replay`."""
        save_game(self.to_saved_game(solver=solver), path)
