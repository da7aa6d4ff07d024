"""Games that CPU threads step, with the results delivered to any torch device."""

from typing import Any

import numpy as np
import torch
from numpy.typing import DTypeLike, NDArray
from torch import Tensor

from ..agent import Agent
from ..batch import Batch, StepResults
from ..game import Game
from ..utils.array_pool import ArrayPool
from .base import Seeds, TensorBatch, TensorResults
from .records import upload_records

_HOST = torch.device("cpu")


def _allocate_pinned(shape: tuple[int, ...], dtype: DTypeLike) -> NDArray[Any]:
    return torch.from_numpy(np.empty(shape, dtype)).pin_memory().numpy()


class CpuBatch(TensorBatch):
    def __init__(self, batch: Batch, device: torch.device) -> None:
        super().__init__(batch, device)
        self._host_results: StepResults
        if device.type == "cuda":  # The copy from pinned memory is several times faster.
            batch._observation_pool = ArrayPool(
                (len(batch), batch.observation_size), np.uint8, _allocate_pinned
            )

    def reset(self, seed: Seeds = None) -> TensorResults:
        return self._deliver(self.batch.reset(seed))

    def step(self, actions: Tensor) -> TensorResults:
        return self._deliver(self.batch.step(actions.cpu().numpy()))

    def copy_game(self, env_index: int) -> Game:
        return self.batch.copy_game(env_index)

    def _deliver(self, results: StepResults) -> TensorResults:
        self._host_results = results
        observations, masks = map(torch.from_numpy, (results.observations, results.masks))
        tensors = observations, masks, upload_records(results.outcomes, _HOST)
        return TensorResults.from_outcomes(*(tensor.to(self.device) for tensor in tensors))

    def _observe_by_default_layout(self, env_indices: Tensor) -> Tensor:
        observations = self.batch.observe_by_default_layout(env_indices.cpu().numpy())
        return torch.from_numpy(observations).to(self.device)

    def _select_from_records(
        self, agent: Agent, results: TensorResults, env_indices: Tensor
    ) -> Tensor:
        rows, latest = env_indices.cpu().numpy(), self._host_results
        waiting = StepResults(latest.observations[rows], latest.masks[rows], None)
        actions = np.array(agent.act(self.batch.get_decisions(waiting, rows)), np.int64)
        return torch.from_numpy(actions).to(self.device)
