"""Both seats of one game, as a PettingZoo AEC environment.

Importing this module registers `Wixoss-v0` with PettingZoo.
"""

from __future__ import annotations

import warnings
from typing import Any

import gymnasium as gym
import numpy as np
import pettingzoo
from pettingzoo import AECEnv
from pettingzoo.utils.wrappers import OrderEnforcingWrapper

from .batch import Decks, StepResults
from .envs.base import EnvBase
from .envs.game_env import WixossEnv, make_observation_space
from .envs.rendering import render_sub_env, validate_render_mode
from .game import Game
from .spaces import ACTIONS

type ObservationDict = dict[str, Any]


class WixossAECEnv(EnvBase, AECEnv[str, ObservationDict, int | None]):
    """`WixossEnv` with no opponent of its own. One agent may act several times in a row.

    `player_0` plays `deck` and `player_1` plays `opponent_deck`. `seat` is `player_0`'s, drawn
    each game by default, and `strict` is as in `WixossEnv`. A waiting agent keeps the observation
    of its last decision, with an empty mask: a current one could leak the other's decision.

    Agents are asked wherever `Game` stops, even with one legal action, so the order of their turns
    leaks no hidden card. `skip_forced` skips decisions with one legal action: then a defender who
    is asked must hold a Guard, so no policy may observe that order.
    """

    metadata = WixossEnv.metadata | {"name": "wixoss_v0", "is_parallelizable": False}
    _hidden_arguments = ("opponent", "life_reward", "threads")

    def __init__(
        self,
        deck: Decks = "white-hope",
        opponent_deck: Decks = "red-ambition",
        *,
        skip_forced: bool = False,
        render_mode: str | None = None,
        **options: Any,
    ) -> None:
        self.render_mode = validate_render_mode(render_mode)
        self.possible_agents = ["player_0", "player_1"]
        self.action_spaces = {agent: gym.spaces.Discrete(ACTIONS) for agent in self.possible_agents}
        self._create_batch(
            1,
            options,
            deck=deck,
            opponent_deck=opponent_deck,
            opponent=None,
            skip_forced=skip_forced,
        )
        self.observation_spaces = {
            agent: gym.spaces.Dict(
                observation=make_observation_space(self.batch),
                action_mask=gym.spaces.Box(0, 1, (ACTIONS,), np.int8),
            )
            for agent in self.possible_agents
        }

    @property
    def game(self) -> Game:
        """A copy of the game, including hidden cards, for analysis or for describing actions."""
        with self.batch.lock:
            return self.batch.copy_game(0)

    def observation_space(self, agent: str) -> gym.Space[Any]:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> gym.Space[Any]:
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        """`options` may hold `position`, in which `player_0` is to move unless `seat` is set."""
        with self.batch.lock:
            if message := self._describe_unknown_options(options):
                warnings.warn(message, stacklevel=2)  # PettingZoo's api_test forbids an error.
            self._apply_wrapper_settings()
            results = self.batch.reset(seed, position=(options or {}).get("position"))
            self.agents = self.possible_agents.copy()
            self._agents_by_seat = self.agents[:: -1 if results.outcomes["seat"].item() else 1]
            self._last_observations = {
                agent: np.zeros(self.batch.observation_size, np.uint8) for agent in self.agents
            }
            self.rewards = dict.fromkeys(self.agents, 0.0)
            self._cumulative_rewards = self.rewards.copy()
            self.terminations = dict.fromkeys(self.agents, False)
            self.truncations = self.terminations.copy()
            self.infos = {
                agent: {"seat": self._agents_by_seat.index(agent)} for agent in self.agents
            }
            self._store_results(results)

    def step(self, action: int | None) -> None:
        with self.batch.lock:
            acting_agent = self.agent_selection
            if self.terminations[acting_agent] or self.truncations[acting_agent]:
                self._was_dead_step(action)
                return
            if action is None:
                raise ValueError(f"action is None, but {acting_agent} has not finished")
            results = self.batch.step_single(action)
            self._store_results(results)
            outcome = results.outcomes[0]
            if outcome.terminated or outcome.truncated:
                game = self.game
                for seat, agent in enumerate(self._agents_by_seat):
                    self._last_observations[agent] = game.observe(seat)
                    self.terminations[agent] = bool(outcome.terminated)
                    self.truncations[agent] = bool(outcome.truncated)
                    if outcome.terminated:
                        self.rewards[agent] = 1.0 if seat == game.winner else -1.0
                self.infos[acting_agent] = self.infos[acting_agent] | {
                    "illegal_action": bool(outcome.illegal_action)
                }
                self._accumulate_rewards()
                if outcome.illegal_action:
                    self._warn_of_ignored_mask()

    def _store_results(self, results: StepResults) -> None:
        self.agent_selection = self._agents_by_seat[results.outcomes["to_move"].item()]
        self._last_observations[self.agent_selection] = results.observations[0]
        self._mask = results.masks[0].view(np.int8)

    def observe(self, agent: str) -> ObservationDict:
        with self.batch.lock:
            mask = self._mask * (agent == self.agent_selection)
            return {"observation": self._last_observations[agent].copy(), "action_mask": mask}

    def render(self) -> Any:
        """Render the board as the acting agent observes it."""
        return render_sub_env(self.batch, 0, self.render_mode)

    def close(self) -> None:
        """Do nothing: the environment holds no resources."""


def env(*arguments: Any, **options: Any) -> AECEnv[str, ObservationDict, int | None]:
    """Return a `WixossAECEnv` that raises if it is used before `reset`."""
    return OrderEnforcingWrapper(WixossAECEnv(*arguments, **options))


if hasattr(pettingzoo, "register"):  # Python 3.15 gets PettingZoo 1.24, which has no registry.
    pettingzoo.register("aec", "Wixoss-v0", entry_point=f"{__name__}:env")
