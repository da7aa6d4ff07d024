"""One game, for analysis, search and tests."""

from __future__ import annotations

import operator
import threading
from collections.abc import Mapping
from typing import Any

import numpy as np

from .cards.registry import get_card_registry
from .decks import DeckLike
from .engine.encoding.actions import ACTIONS, ActionMask
from .engine.encoding.observation import Observation
from .engine.entry_points.single_game import GameCommand, advance_game, deal_game, write_observation
from .engine.jit.decorators import bypass_type_dispatch
from .engine.jit.records import allocate_records, clone_records, get_dtype
from .engine.state import MAX_LOG_ENTRIES, State
from .engine.vocabulary import NOBODY, Action, Prompt, Step
from .positions import PositionLike
from .positions.state_export import export_position
from .presentation.ansi import render_board_text
from .presentation.descriptions import describe_action, describe_decision
from .presentation.event_text import describe_event
from .serialization.move_dicts import Move, iterate_moves, normalize_move
from .serialization.pickling import check_cards_are_loaded, create_snapshot, restore_snapshot
from .serialization.player_records import load_deck_records, normalize_seed
from .spaces import Bytes, view_as_rows

_ACT = int(GameCommand.ACT)
_RESUME = int(GameCommand.RESUME)
_WRITE_MASK = int(GameCommand.WRITE_MASK)
_OVER = int(Step.OVER)


class IllegalActionError(ValueError):
    """An action or move that is illegal in the current state."""


def _check_player(player: int) -> int:
    if player not in (0, 1):
        raise ValueError(f"player must be 0 or 1, got {player!r}")
    return int(player)


class Game:
    """A game of WIXOSS that stops at every top-level move and every real choice.

    It also stops where continuing would leak a hidden card: a defender with cards in hand is
    always asked to Guard, even if passing is all that they can do.

    Method calls from several threads are serialized.
    """

    def __init__(
        self,
        deck: DeckLike = "white-hope",
        opponent_deck: DeckLike = "red-ambition",
        seed: int | None = None,
        *,
        log: bool = False,
    ) -> None:
        """Player 0 plays `deck` and goes first. With `log`, `events` lists the public events."""
        games, decks = allocate_records(State), load_deck_records(deck, opponent_deck)
        deal_game(games, get_card_registry().array, decks[:1], decks[1:], normalize_seed(seed))
        games["logging"] = log
        self._load_state(games, _RESUME)

    @classmethod
    def from_position(
        cls, position: PositionLike, seed: int | None = None, *, log: bool = False
    ) -> Game:
        """Load a game from a JSON or TOML file, or a mapping, in the format of `position()`."""
        from .positions.state_builder import load_position_record  # noqa: PLC0415 (pydantic is slow to import)

        games = load_position_record(position, normalize_seed(seed))
        games["logging"] = log
        return cls.__new__(cls)._load_state(games, _RESUME)

    @classmethod
    def from_record(cls, games: Any) -> Game:
        """Copy a game from `games`, an array of one engine `State` with a pending decision."""
        if games.dtype != get_dtype(State) or games.shape[1:] or not len(games):
            raise TypeError(f"games must be an array of one engine State, got shape {games.shape}")
        check_cards_are_loaded(games[:1])
        return cls.__new__(cls)._load_state(clone_records(games[:1]), _WRITE_MASK)

    def _load_state(self, games: Any, command: int, value: int = 0, source: Any = None) -> Game:
        self._record, self._lock = games, threading.RLock()
        self.events: list[str] = []
        self.last_log: Any = ()
        """With `log`, the engine's `LogEntry` records of the last step."""
        self._pools = get_card_registry().array
        self._masks = allocate_records(ActionMask)
        self._observations = allocate_records(Observation)
        self._mask = view_as_rows(self._masks, np.bool_)[0]
        self._observation = view_as_rows(self._observations, np.uint8)[0]
        self._step, self._acting_player = games["step"], games["decision"]["player"]
        self._logging = games["logging"].item()
        self._advance = bypass_type_dispatch(advance_game)
        self._observe = bypass_type_dispatch(write_observation)
        self._advance(
            games, games if source is None else source, self._pools, self._masks, command, value
        )
        return self

    @property
    def record(self) -> Any:
        """The engine's state: an array of one record, for compiled code to read."""
        return self._record

    @property
    def over(self) -> bool:
        return self._step.item() == _OVER

    @property
    def to_move(self) -> int:
        """The acting player, or the last one to act if the game is over."""
        return self._acting_player.item()

    @property
    def winner(self) -> int | None:
        """0 or 1; None while the game is in progress, or if it was truncated."""
        winner = self.record["winner"].item()
        return None if winner == NOBODY else int(winner)

    @property
    def question(self) -> str:
        """The pending decision of `to_move`, in English."""
        with self._lock:
            return describe_decision(self.record[0])

    def legal_actions(self) -> list[int]:
        self._lock.acquire()  # Half the cost of a `with` statement.
        try:
            return [] if self._step.item() == _OVER else self._mask.nonzero()[0].tolist()
        finally:
            self._lock.release()

    def step(self, action: int) -> None:
        """Apply `action`. An illegal one raises `IllegalActionError` and changes nothing."""
        self._lock.acquire()  # Half the cost of a `with` statement.
        try:
            action = operator.index(action)
            games = self._record
            if not (
                0 <= action < ACTIONS
                and self._advance(games, games, self._pools, self._masks, _ACT, action)
            ):
                raise self._build_illegal_error(f"action {action}", self.legal_actions())
            if self._logging:
                self._read_log()
        finally:
            self._lock.release()

    def _build_illegal_error(self, description: str, legal: list[Any]) -> IllegalActionError:
        if self.over:
            return IllegalActionError(f"{description} is illegal: the game is over")
        return IllegalActionError(
            f"{description} is illegal here ({self.question}); choose from {legal}"
        )

    def _read_log(self) -> None:
        game: State = self.record[0]
        count, game.log_count = game.log_count, 0
        log_indices = np.arange(max(0, count - MAX_LOG_ENTRIES), count) % MAX_LOG_ENTRIES
        self.last_log = self.record["log"][0, log_indices]
        self.events += filter(None, (describe_event(game, entry) for entry in self.last_log))

    def describe(self, action: int) -> str:
        """Describe the legal `action` in English."""
        with self._lock:
            if operator.index(action) not in self.legal_actions():
                raise self._build_illegal_error(f"action {action}", self.legal_actions())
            return describe_action(self.record, int(action))

    def observe(self, player: int) -> Bytes:
        """Return the observation of `player`, as the environments encode it."""
        with self._lock:
            self._observe(self._record, self._pools, _check_player(player), self._observations)
            return self._observation.copy()

    def _list_moves(self) -> list[tuple[Move, list[int]]]:
        if self.record[0].decision.prompt != Prompt.MOVE:
            return []
        return [
            pair for action in self.legal_actions() for pair in iterate_moves(self.record, action)
        ]

    def legal_moves(self) -> list[Move]:
        """Return the legal top-level moves; none while a nested choice is pending."""
        with self._lock:
            return [move for move, _ in self._list_moves()]

    def play(self, move: Mapping[str, Any]) -> None:
        """Apply the actions of the top-level `move`. Its cards may be given by name.

        `{"do": "remove", "zones": [0, 2]}` removes several SIGNI simultaneously.
        """
        with self._lock:
            requested = normalize_move(dict(move))
            parts = [requested]
            if requested.get("do") == "remove" and requested.get("zones") and len(requested) == 2:
                parts = [
                    {"do": "remove", "zone": zone} for zone in dict.fromkeys(requested["zones"])
                ]
            legal = self._list_moves()
            sequences = [
                next((actions for candidate, actions in legal if candidate == part), [])
                for part in parts
            ]
            if not all(sequences):
                raise self._build_illegal_error(str(move), [candidate for candidate, _ in legal])
            for actions in sequences:
                for action in actions:
                    self.step(action)
            if self.record[0].decision.prompt == Prompt.REMOVE_MORE:
                self.step(Action.PASS)

    def position(self, viewer: int | None = None) -> dict[str, Any]:
        """Return the game as plain data. Cards hidden from `viewer`, if given, are None.

        During a nested choice the result has `pending_choice`, and `from_position` refuses it.
        """
        with self._lock:
            return export_position(
                self.record[0], None if viewer is None else _check_player(viewer)
            )

    def render(self, player: int | None = None) -> str:
        """Render the board as text, as `player` observes it; by default, the player to move."""
        with self._lock:
            return render_board_text(
                self.record[0], self.to_move if player is None else _check_player(player)
            )

    def picture(self, player: int | None = None) -> Any:
        """Render the board as a `PIL.Image`, which is also how a notebook displays a game."""
        from .presentation.image import render_board_image  # noqa: PLC0415 (only pictures need fonts)

        with self._lock:
            return render_board_image(
                self.record[0], self.to_move if player is None else _check_player(player)
            )

    def _repr_png_(self) -> bytes:
        png: bytes = self.picture()._repr_png_()
        return png

    def clone(self) -> Game:
        """Return an exact copy, including the random state."""
        with self._lock:
            copy = self.from_record(self.record)
            copy.events += self.events
            return copy

    def resample(self, player: int, seed: int | None = None) -> Game:
        """Return a copy with all that `player` cannot know resampled. Deck lists are preserved."""
        with self._lock:
            command = GameCommand.RESAMPLE_FOR_0 + _check_player(player)
            copy = self.__new__(type(self))._load_state(
                allocate_records(State), command, normalize_seed(seed), self.record
            )
            copy.events += self.events
            return copy

    def __getstate__(self) -> tuple[Any, list[str]]:
        with self._lock:
            return create_snapshot(self.record), self.events.copy()

    def __setstate__(self, state: tuple[Any, list[str]]) -> None:
        self._load_state(restore_snapshot(state[0]), _WRITE_MASK).events.extend(state[1])

    __copy__ = clone
    __str__ = render
