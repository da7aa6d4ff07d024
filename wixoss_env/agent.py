"""The `Agent` protocol, and loading agents by name or path."""

from __future__ import annotations

import os
from dataclasses import dataclass
from importlib.metadata import entry_points
from typing import Any, Protocol, runtime_checkable

import numpy as np
from numpy.typing import ArrayLike, NDArray

from .cards.registry import get_card_registry
from .engine.bots.dispatch import Bot
from .engine.encoding.actions import ActionMask
from .engine.entry_points.batch import SubEnvState, write_bot_actions
from .engine.entry_points.single_game import GameCommand, advance_game
from .engine.jit.decorators import bypass_type_dispatch
from .engine.jit.records import allocate_records
from .engine.rng import draw_seed, seed_generator
from .engine.state import State
from .game import Game
from .serialization.player_records import normalize_seed
from .spaces import ACTIONS, Bytes

BOTS = {bot.name.lower(): bot for bot in Bot}


@dataclass(frozen=True)
class Decisions:
    """A batch of pending decisions for one agent, each observed by its acting player."""

    observations: Bytes
    masks: NDArray[np.bool_]
    _games: Any
    _sub_envs: Any
    _env_indices: NDArray[np.int64]

    def __len__(self) -> int:
        return len(self.masks)

    def __getitem__(self, rows: Any) -> Decisions:
        """Select decisions by a slice, a boolean mask or an array of indices."""
        return Decisions(
            self.observations[rows],
            self.masks[rows],
            self._games,
            self._sub_envs,
            self._env_indices[rows],
        )

    def seeds(self) -> NDArray[np.int64]:
        """Draw a seed for each decision from its game's agent random stream.

        An agent that takes all its randomness from here is independent of the batch size.
        """
        generators = self._sub_envs["bot_generator"][self._env_indices].view(np.recarray)
        seeds = np.array(draw_seed(generators), np.int64)
        self._sub_envs["bot_generator"][self._env_indices] = generators
        return seeds

    def worlds(self, seeds: ArrayLike) -> Any:
        """Determinize for compiled search: each row of `seeds` gives a row of `State`s."""
        seed_rows = np.reshape(seeds, (len(self), -1))
        states = allocate_records(State, seed_rows.size)
        pools, masks = get_card_registry().array, allocate_records(ActionMask)
        outputs = iter(states[:, np.newaxis])
        for env_index, row in zip(self._env_indices, seed_rows.tolist(), strict=True):
            game = self._games[env_index : env_index + 1]
            command = GameCommand.RESAMPLE_FOR_0 + game["decision"]["player"].item()
            for seed in row:
                bypass_type_dispatch(advance_game)(
                    next(outputs), game, pools, masks, command, normalize_seed(seed)
                )
        return states.reshape(np.shape(seeds))

    def sample(self, index: int, seed: int) -> Game:
        """Return a copy of game `index` with all that its acting player cannot know resampled."""
        return Game.from_record(self[[index]].worlds([seed]))


@runtime_checkable
class Agent(Protocol):
    def act(self, decisions: Decisions) -> ArrayLike:
        """Return a legal action for each of `decisions`."""


type AgentLike = Agent | str | os.PathLike[str]


@dataclass(frozen=True)
class BotAgent:
    """A compiled bot as an `Agent`. As an environment's opponent it runs inside the engine."""

    bot: Bot

    def act(self, decisions: Decisions) -> NDArray[np.int64]:
        actions = np.empty(len(decisions), np.int64)
        games, sub_envs, env_indices = decisions._games, decisions._sub_envs, decisions._env_indices
        write_bot_actions(
            games, sub_envs, get_card_registry().array, int(self.bot), env_indices, actions
        )
        return actions


def load_agent(agent: AgentLike) -> Agent:
    """Return the agent for a built-in name, a saved model's directory or an `Agent` object."""
    if isinstance(agent, Agent):
        return agent
    if not isinstance(agent, str | os.PathLike):
        raise TypeError(f"agent must be a name, a directory or an object with act(), got {agent!r}")
    if agent in BOTS:
        return BotAgent(BOTS[str(agent)])
    loader = entry_points(group="wixoss_env.agents")["load"].load()
    loaded: Agent = loader(agent)
    return loaded


def choose_action(agent: Agent, game: Game, seed: int | None = None) -> int:
    """Return the action that `agent` selects for the player to move in `game`."""
    game = game.clone()  # Another thread may step the original during `agent.act`.
    legal_actions = game.legal_actions()
    if not legal_actions:
        raise ValueError("the game is over, so it has no legal action")
    if len(legal_actions) == 1:
        return legal_actions[0]
    sub_envs, masks = allocate_records(SubEnvState), np.zeros((1, ACTIONS), np.bool_)
    seed_generator(sub_envs[0].bot_generator, normalize_seed(seed))
    masks[0, legal_actions] = True
    observations = game.observe(game.to_move)[np.newaxis]
    decisions = Decisions(observations, masks, game.record, sub_envs, np.zeros(1, np.int64))
    return int(np.asarray(agent.act(decisions)).item())
