"""The rollout buffer for self-play, in tensors on the device where the games run."""

from collections.abc import Generator
from typing import Any

import torch
from sb3_contrib.common.maskable.buffers import MaskableRolloutBuffer, MaskableRolloutBufferSamples
from torch import Tensor


def compute_seat_advantages(
    values: Tensor, movers: Tensor, rewards: Tensor, dones: Tensor, gae_lambda: float
) -> tuple[Tensor, Tensor]:
    """Compute undiscounted GAE along each seat's own decisions, from `(n_steps, n_envs)` tensors.

    `rewards` are player 0's. Also returns which advantages are known: a seat's last decision in
    an unfinished game only provides the bootstrap value for the one before.
    """
    advantages, seats = torch.empty_like(values), movers.long()
    final_returns = torch.stack([rewards, -rewards], 1)
    targets = torch.full_like(final_returns[0], torch.nan)
    for step in reversed(range(len(values))):
        targets = torch.where(dones[step], final_returns[step], targets)
        seat = seats[step, None]
        advantages[step] = targets.gather(0, seat)[0] - values[step]
        target = values[step] + gae_lambda * advantages[step].nan_to_num()
        targets.scatter_(0, seat, target[None])
    return advantages.nan_to_num(), ~advantages.isnan()


class SelfPlayRolloutBuffer(MaskableRolloutBuffer):
    """Stores each column in its own dtype, and yields only the learner's decisions."""

    def __init__(self, *args: Any, storage_device: torch.device, **kwargs: Any) -> None:
        self._storage_device = storage_device
        self.columns: dict[str, Tensor] = {}
        super().__init__(*args, **kwargs)

    def reset(self) -> None:
        """Do nothing: each rollout overwrites every row."""

    def add_step(self, step: int, **rows: Tensor) -> None:
        """Store each of `rows` at index `step` of the column of its name."""
        for name, row in rows.items():
            if name not in self.columns:
                shape = (self.buffer_size, *row.shape)
                self.columns[name] = row.new_empty(shape, device=self._storage_device)
            self.columns[name][step] = row

    def compute_advantages(self) -> None:
        columns = self.columns
        columns["advantages"], is_known = compute_seat_advantages(
            columns["values"],
            columns["movers"],
            columns["rewards"],
            columns["dones"],
            self.gae_lambda,
        )
        columns["returns"] = columns["advantages"] + columns["values"]
        columns["is_trainable"] &= is_known
        # MaskablePPO logs the explained variance of these two arrays.
        self.values, self.returns = (columns[name].cpu().numpy() for name in ("values", "returns"))

    def get(  # type: ignore[override]
        self, batch_size: int
    ) -> Generator[MaskableRolloutBufferSamples, None, None]:
        columns = {name: column.flatten(0, 1) for name, column in self.columns.items()}
        trainable = columns["is_trainable"].nonzero()[:, 0]
        order = trainable[torch.randperm(len(trainable), device=trainable.device)]
        size = min(batch_size, len(order))
        for indices in order[: len(order) // size * size].view(-1, size):
            observations, masks = (  # These stay where they are encoded.
                columns[name].index_select(0, indices) for name in ("observations", "action_masks")
            )
            scalars = (
                columns[name][indices].to(self.device)
                for name in ("actions", "values", "log_probs", "advantages", "returns")
            )
            yield MaskableRolloutBufferSamples._make((observations, *scalars, masks))
