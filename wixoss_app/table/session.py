"""One game between a human user and an agent."""

from collections.abc import Sequence
from typing import Any

from wixoss_agents.saved_games import Recording, SavedGame
from wixoss_agents.saved_games.views import ViewSerializer, serialize_turn
from wixoss_env import Agent, Deck, Game, choose_action
from wixoss_env.engine.vocabulary import Prompt, Step
from wixoss_env.presentation.descriptions import YOU
from wixoss_env.presentation.event_text import EventLine

from . import position_export
from .coach import is_attack_phase


class GameSession:
    """A game session. Until the game ends, it sends the browser only the user's view."""

    def __init__(
        self,
        game: Game,
        decks: Sequence[Deck],
        seat: int,
        opponent: Agent,
        opponent_name: str,
        seed: int,
    ) -> None:
        """`decks` are by seat. `seat` is the user's, and `seed` is the opponent's."""
        self.seat, self._opponent, self._seed, self._decks = seat, opponent, seed, decks
        names = (opponent_name, YOU) if seat else (YOU, opponent_name)
        self._recording = Recording(game, names, [deck.name for deck in decks])
        self._undo_stack: list[int] = []
        """The history indices at which the user made a choice."""

    @property
    def game(self) -> Game:
        return self._recording.game

    @property
    def is_awaiting_input(self) -> bool:
        """Forced decisions are taken automatically, except for ending the user's main phase."""
        game, state = self.game, self.game.record[0]
        if game.over or game.to_move != self.seat:
            return False
        in_main_phase = state.step == Step.MAIN and state.decision.prompt == Prompt.MOVE
        return bool(in_main_phase or len(game.legal_actions()) > 1)

    def check_awaiting_input(self) -> None:
        if not self.is_awaiting_input:
            raise ValueError("It is not your move.")

    def apply_choice(self, choice: int) -> None:
        """Apply the legal action with the index `choice`."""
        self.check_awaiting_input()
        actions = self.game.legal_actions()
        if not 0 <= choice < len(actions):
            raise ValueError(f"choice must be from 0 to {len(actions) - 1}, got {choice}")
        self._undo_stack.append(len(self._recording.history) - 1)
        self._recording.step(actions[choice])
        if not self._recording.history[-1].logs[self.seat]:
            self._step_until_event(with_opponent=False)

    def advance_game(self) -> None:
        """Step until the user's log gains a line or the user must decide."""
        self._step_until_event(with_opponent=True)

    def _step_until_event(self, *, with_opponent: bool) -> None:
        recording = self._recording
        while not (self.game.over or self.is_awaiting_input):
            if self.game.to_move != self.seat and not with_opponent:
                return
            seed = self._seed + len(recording.history)
            recording.step(choose_action(self._opponent, self.game, seed))
            if recording.history[-1].logs[self.seat]:
                return

    def undo_choice(self) -> None:
        """Rewind to before the user's last choice."""
        if not self._undo_stack:
            raise ValueError("There is nothing to undo.")
        self._recording.rewind(self._undo_stack.pop())

    def get_log(self) -> list[EventLine]:
        return [line for entry in self._recording.history for line in entry.logs[self.seat]]

    def get_state(self, log_offset: int = 0) -> dict[str, Any]:
        """Return the state that the page renders, omitting the first `log_offset` log lines."""
        game, recording = self.game, self._recording
        serializer, log = ViewSerializer(), self.get_log()
        is_top_level = self.is_awaiting_input and game.record[0].decision.prompt == Prompt.MOVE
        return {
            **serialize_turn(game),
            "seat": self.seat,
            "players": recording.players,
            "view": serializer.serialize_view(game, self.seat),
            "question": serializer.serialize_question(game) if self.is_awaiting_input else None,
            "result": recording.result,
            "log_start": min(log_offset, len(log)),
            "log": serializer.serialize_log(log[log_offset:]),
            "cards": serializer.serialize_cards(),
            "can_undo": bool(self._undo_stack),
            "can_export": bool(is_top_level),
            "can_solve": is_attack_phase(game),
        }

    def to_saved_game(self) -> SavedGame:
        return self._recording.to_saved_game(None if self.game.over else self.seat)

    def to_position(self) -> dict[str, Any]:
        self.check_awaiting_input()
        if self.game.record[0].decision.prompt != Prompt.MOVE:
            raise ValueError(
                "A position cannot represent an incomplete move; finish this one first."
            )
        return position_export.export_position(self.game, self.seat, self._decks)
