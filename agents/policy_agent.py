"""The agent that acts greedily on a policy network."""

from __future__ import annotations

import copy
from dataclasses import dataclass, field
from typing import Any

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor

from wixoss_env import Decisions
from wixoss_env.spaces import Bytes

from .network.model import Network
from .network.model_files import POLICY_DIRECTORY, DirectoryPath, load_network

TIE_TOLERANCE = 1e-3
"""Log-probabilities within this distance tie, so that rounding errors do not select the action."""


@dataclass(frozen=True)
class PolicyAgent:
    """Selects the network's most probable action from observations only. It is thread-safe."""

    network: Network = field(repr=False)
    _replicas: dict[torch.device, PolicyAgent] = field(
        default_factory=dict, init=False, repr=False, compare=False
    )

    @classmethod
    def load(cls, directory: DirectoryPath = POLICY_DIRECTORY) -> PolicyAgent:
        """Load the model in `directory`; by default, the bundled `policy`."""
        return cls(load_network(directory))

    @torch.inference_mode()
    def evaluate(
        self, observations: Bytes, masks: NDArray[np.bool_]
    ) -> tuple[NDArray[np.float32], NDArray[np.float32]]:
        """Return the action probabilities, and the viewer's value estimates in [-1, 1]."""
        output = self.network(observations, masks)
        probabilities, values = output.get_dense_probabilities(), output.values.clamp(-1, 1)
        return probabilities.cpu().numpy(), values.cpu().numpy()

    def act(self, decisions: Decisions) -> NDArray[np.int64]:
        return self._select_greedy_actions(decisions.observations, decisions.masks).cpu().numpy()

    def act_on_tensors(self, observations: Tensor, masks: Tensor) -> Tensor:
        """`act` for tensors. On a GPU it uses a copy of the weights there, made on first use."""
        device = observations.device
        if device.type != "cuda" or device == self.network.words.device:
            return self._select_greedy_actions(observations, masks)
        if device not in self._replicas:
            self._replicas[device] = PolicyAgent(copy.deepcopy(self.network).to(device))
        return self._replicas[device].act_on_tensors(observations, masks)

    @torch.inference_mode()
    def _select_greedy_actions(self, observations: Bytes | Tensor, masks: Any) -> Tensor:
        output = self.network(observations, masks)
        scores = output.log_probabilities
        is_best = scores >= scores.amax(1, keepdim=True) - TIE_TOLERANCE
        actions: Tensor = output.actions.gather(1, is_best.byte().argmax(1, keepdim=True))
        return actions[:, 0]
