"""What the CPU engine and the CUDA engine have in common."""

import abc
from collections.abc import Sequence
from typing import NamedTuple, Protocol, Self, runtime_checkable

import torch
from torch import Tensor

from ..agent import Agent
from ..batch import Batch
from ..engine.entry_points.batch import StepOutcome
from ..game import Game
from ..spaces import OBSERVATION_SIZE
from .records import view_fields

type Seeds = int | Sequence[int | None] | None


class TensorResults(NamedTuple):
    """The outputs of a reset or a step, with a row per game. The caller owns them."""

    observations: Tensor
    masks: Tensor
    reward: Tensor
    terminated: Tensor
    truncated: Tensor
    illegal_action: Tensor
    to_move: Tensor
    seat: Tensor
    winner: Tensor

    @classmethod
    def from_outcomes(cls, observations: Tensor, masks: Tensor, outcomes: Tensor) -> Self:
        """Name the fields of the `StepOutcome` records in `outcomes`, without a copy."""
        return cls(observations, masks, *view_fields(outcomes, StepOutcome, *cls._fields[2:]))


@runtime_checkable
class TensorAgent(Protocol):
    """An agent that needs only observations and masks, which then stay on their device."""

    def act_on_tensors(self, observations: Tensor, masks: Tensor) -> Tensor:
        """Return a legal action for each row."""


class TensorBatch(abc.ABC):
    """A `Batch` with tensors on `device`. The step after a game's end deals the next game."""

    def __init__(self, batch: Batch, device: torch.device) -> None:
        self.batch, self.device = batch, device

    @abc.abstractmethod
    def reset(self, seed: Seeds = None) -> TensorResults:
        """Deal new games, seeded as by `Batch.reset`."""

    @abc.abstractmethod
    def step(self, actions: Tensor) -> TensorResults:
        """Take one of the contiguous `int64` `actions` in each game."""

    @abc.abstractmethod
    def copy_game(self, env_index: int) -> Game:
        """Return a copy of one game, hidden cards included."""

    def select_actions(self, agent: Agent, results: TensorResults, env_indices: Tensor) -> Tensor:
        """Return what `agent` plays in the unfinished games `env_indices` of the last `results`."""
        if isinstance(agent, TensorAgent):
            rows = self._get_agent_observations(results, env_indices), results.masks[env_indices]
            return agent.act_on_tensors(*rows).to(self.device, torch.int64)
        return self._select_from_records(agent, results, env_indices)

    def _get_agent_observations(self, results: TensorResults, env_indices: Tensor) -> Tensor:
        """Return the observations of `env_indices` in the default layout, which agents read."""
        if self.batch.observation_size == OBSERVATION_SIZE:
            return results.observations[env_indices]
        return self._observe_by_default_layout(env_indices)

    @abc.abstractmethod
    def _observe_by_default_layout(self, env_indices: Tensor) -> Tensor: ...

    @abc.abstractmethod
    def _select_from_records(
        self, agent: Agent, results: TensorResults, env_indices: Tensor
    ) -> Tensor:
        """`select_actions` for an agent that may read the game records."""
