"""A Gymnasium wrapper that saves an environment's games."""

import os
from collections import Counter
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from pathlib import Path
from typing import Any, SupportsFloat

import gymnasium as gym
import numpy as np
from numpy.typing import ArrayLike

from wixoss_env import BUNDLED_DECKS, Agent, Decisions, Deck, Game, load_deck
from wixoss_env.agent import BotAgent
from wixoss_env.envs.game_env import Info, WixossEnv
from wixoss_env.serialization.player_records import get_card_definitions
from wixoss_env.spaces import Bytes

from .output_directory import format_file_name, generate_file_prefix, prepare_directory
from .recording import Recording


@dataclass(frozen=True)
class _ReportingAgent:
    """Wraps `agent`, and calls `on_action` with each action before it is applied."""

    agent: Agent
    on_action: Callable[[int], None]

    def act(self, decisions: Decisions) -> ArrayLike:
        actions = self.agent.act(decisions)
        self.on_action(np.asarray(actions).item())
        return actions


def _load_candidate_decks(env: gym.Env[Any, Any]) -> list[Deck]:
    """Return the decks in the constructor arguments of `env`, then the bundled decks."""
    arguments = env.spec.kwargs if env.spec else {}
    deck_arguments = [arguments.get(name, []) for name in ("deck", "opponent_deck")]
    deck_lists = [decks if isinstance(decks, list | tuple) else [decks] for decks in deck_arguments]
    return [load_deck(deck) for decks in (*deck_lists, BUNDLED_DECKS) for deck in decks]


def _find_deck_name(game: Game, seat: int, decks: Iterable[Deck]) -> str:
    player = game.record[0].players[seat]
    cards = Counter(get_card_definitions(player, player.card_index.cards))
    return next((deck.name for deck in decks if Counter(deck.main + deck.lrig) <= cards), "")


class SaveGames(gym.Wrapper[Bytes, int, Bytes, int]):
    """Saves every `every`th game of a `Wixoss-v0` or `WixossAttack-v0` for `wixoss replay`.

    The wrapper does not alter the games. A game is written when it ends, and its path is then
    `info["saved_game"]`. A game interrupted by `reset` or `close` is written up to its last step.
    With `solver`, attacks for which the solver finds a better action are annotated.
    """

    def __init__(
        self,
        env: gym.Env[Bytes, int],
        directory: str | os.PathLike[str],
        *,
        every: int = 1,
        solver: bool = True,
    ) -> None:
        super().__init__(env)
        if not isinstance(env.unwrapped, WixossEnv):
            raise TypeError(f"env must be a single WIXOSS environment, got {env}")
        if every < 1:
            raise ValueError(f"every must be at least 1, got {every}")
        self._batch, self._decks = env.unwrapped.batch, _load_candidate_decks(env)
        assert self._batch.opponent is not None
        self._opponent: Agent = self._batch.opponent
        self._directory, self._file_prefix = prepare_directory(directory), generate_file_prefix()
        self._every, self._solver, self._game_count = every, solver, 0
        self._initial_game: Game | None = None
        self._actions: list[int] = []
        self._seat, self._has_moved, self._is_recording = 0, False, False

    def _wrap_opponent(self) -> None:
        """Wrap the env's current opponent, which users may assign at any time."""
        opponent = self._batch.opponent
        assert opponent is not None
        self._opponent = opponent.agent if isinstance(opponent, _ReportingAgent) else opponent
        wrapped = _ReportingAgent(self._opponent, self._record_action)
        self._batch.opponent = wrapped if self._is_recording else self._opponent

    def _record_action(self, action: int) -> None:
        self._initial_game = self._initial_game or self._batch.copy_game(0)
        self._actions.append(action)

    def reset(self, *, seed: int | None = None, options: Info | None = None) -> tuple[Bytes, Info]:
        self._save_unfinished_game()
        should_save = self._is_recording = self._game_count % self._every == 0
        self._wrap_opponent()
        observation, info = super().reset(seed=seed, options=options)
        self._game_count += 1
        self._seat, self._has_moved = info["seat"], False
        if should_save:
            self._initial_game = self._initial_game or self._batch.copy_game(0)
        return observation, info

    def step(self, action: int) -> tuple[Bytes, SupportsFloat, bool, bool, Info]:
        self._wrap_opponent()
        action_index = len(self._actions)
        observation, reward, terminated, truncated, info = super().step(action)
        if self._initial_game is not None:
            self._has_moved = True
            if not info["illegal_action"]:
                self._actions.insert(action_index, int(action))
            if terminated or truncated:
                info["saved_game"] = str(self._save_game(self._initial_game))
        return observation, reward, terminated, truncated, info

    def close(self) -> None:
        self._save_unfinished_game()
        super().close()

    def _save_unfinished_game(self) -> None:
        if self._initial_game is not None and self._has_moved:
            self._save_game(self._initial_game)
        self._initial_game, self._actions = None, []

    def _save_game(self, initial_game: Game) -> Path:
        actions, self._initial_game, self._actions = self._actions, None, []
        opponent = self._opponent
        name = opponent.bot.name.lower() if isinstance(opponent, BotAgent) else "the opponent"
        names = [name, name]
        names[self._seat] = "the learner"
        recording = Recording(
            initial_game,
            names,
            [_find_deck_name(initial_game, seat, self._decks) for seat in (0, 1)],
        )
        recording.replay_actions(actions)
        if (final_game := self._batch.copy_game(0)).over and not recording.game.over:
            recording.append_state(final_game)
        path = self._directory / format_file_name(self._file_prefix, self._game_count)
        recording.save(path, solver=self._solver)
        return path
