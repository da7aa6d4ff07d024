"""The training games: the learner against itself, frozen checkpoints and other agents."""

import itertools
import math
from collections.abc import Sequence
from typing import Any

import numpy as np
import torch
from torch import Tensor

from wixoss_env import Agent, Deck, load_deck
from wixoss_env.batch import Batch, Decks
from wixoss_env.decks import DeckLike
from wixoss_env.fuzzing import random_deck
from wixoss_env.sb3 import WixossVecEnv
from wixoss_env.tensors.base import TensorResults
from wixoss_env.tensors.devices import Engine
from wixoss_env.tensors.engines import create_tensor_batch

RANDOM_DECK_COUNT = 200
"""Training's random decks have the seeds below this, so any other seed gives an unseen deck."""


def build_deck_pool(names: Sequence[DeckLike], share: float) -> list[Deck]:
    """Return the decks `names`, repeated so that random legal decks are about `share` of all."""
    decks = [load_deck(name) for name in names]
    if not share:
        return decks
    repeats = math.ceil(RANDOM_DECK_COUNT * (1 - share) / share / len(decks))
    return decks * repeats + [random_deck(seed) for seed in range(RANDOM_DECK_COUNT)]


class LeagueEnv(WixossVecEnv):
    """A `WixossVecEnv` of tensors on `device`, in which a step is one decision by either seat.

    The learner plays both seats, except in the sub-environments assigned to an opponent. There the
    opponent holds the deck from `field`, and its action replaces the learner's, so it is called
    once a step however long its turns are. A reward is player 0's. The step after a game's end
    only deals the next game.
    """

    def __init__(
        self,
        num_envs: int,
        decks: Decks,
        field: Decks,
        device: str | torch.device = "cpu",
        engine: Engine = "cpu",
    ) -> None:
        super().__init__(num_envs)
        threads = 1 if torch.device(device).type == "cpu" else None
        self.batch = Batch(num_envs, decks, field, None, threads=threads)
        self.games = create_tensor_batch(self.batch, device, engine)
        self.device = self.games.device
        self._opponents: list[tuple[Agent, slice]] = []
        self._has_opponent = torch.zeros(num_envs, dtype=torch.bool, device=self.device)
        self._learner_seats: Tensor
        self.results: TensorResults

    def assign_opponents(self, opponents: Sequence[tuple[Agent, float]]) -> None:
        """Give each agent a fraction of the sub-environments, with their games in progress."""
        agents, fractions = [pair[0] for pair in opponents], [pair[1] for pair in opponents]
        edges = np.rint(np.cumsum([0, *fractions]) * self.num_envs).astype(int).tolist()
        ranges = itertools.starmap(slice, itertools.pairwise(edges))
        self._opponents = list(zip(agents, ranges, strict=True))
        self._has_opponent = torch.arange(self.num_envs, device=self.device) < edges[-1]

    @property
    def is_finished(self) -> Tensor:
        return self.results.terminated | self.results.truncated

    @property
    def is_opponent_to_move(self) -> Tensor:
        is_other_seat = self.results.to_move != self._learner_seats
        return self._has_opponent & is_other_seat & ~self.is_finished

    def select_actions(self, agent: Agent, env_indices: Tensor) -> Tensor:
        """Return what `agent` plays in the unfinished games `env_indices`."""
        return self.games.select_actions(agent, self.results, env_indices)

    def reset(self) -> Any:
        self.results = self.games.reset(self._seeds)
        self._reset_seeds()
        self._learner_seats = self.results.seat
        return self.results.observations

    def action_masks(self) -> Any:
        return self.results.masks

    def step(self, actions: Any) -> Any:
        actions = torch.as_tensor(actions, dtype=torch.int64, device=self.device).clone()
        was_finished, waiting = self.is_finished, self.is_opponent_to_move
        for agent, assigned in self._opponents:
            if len(env_indices := assigned.start + waiting[assigned].nonzero()[:, 0]):
                actions[env_indices] = self.select_actions(agent, env_indices)
        self.results = results = self.games.step(actions)
        if results.illegal_action.any():
            raise ValueError("an agent chose an illegal action")
        self._learner_seats = torch.where(was_finished, results.seat, self._learner_seats)
        rewards = torch.where(results.terminated, 1.0 - 2 * results.winner, 0)
        return results.observations, rewards, self.is_finished, [{}] * self.num_envs

    def step_wait(self) -> Any:
        return self.step(self._actions)
