"""Muon for the hidden layers and Adam for the rest, as one optimizer."""

from typing import Any

import torch
from torch import Tensor

from ..network.model import Network

MOMENTUM = 0.9
WEIGHT_DECAY = 0.05
_NEWTON_SCHULZ_COEFFICIENTS = (3.4445, -4.7750, 2.0315)
_ADAM_STEP_SIZE = 0.2
"""The typical size of an entry of Adam's update, which Muon's is scaled to match."""


def autocast_bfloat16(device: torch.device) -> torch.autocast:
    """Multiply matrices in bfloat16 on a processor that has instructions for it."""
    if device.type == "cuda":
        is_native = torch.cuda.get_device_capability(device) >= (8, 0)
        return torch.autocast("cuda", torch.bfloat16, enabled=is_native)
    is_native = device.type == "cpu" and torch.cpu._is_avx512_bf16_supported()
    return torch.autocast("cpu", torch.bfloat16, enabled=is_native)


def orthogonalize_matrix(matrix: Tensor) -> Tensor:
    """Return `matrix` with every singular value near 1, by Newton-Schulz iteration."""
    if matrix.shape[0] > matrix.shape[1]:
        return orthogonalize_matrix(matrix.T).T
    linear, cubic, quintic = _NEWTON_SCHULZ_COEFFICIENTS
    matrix = matrix / (matrix.norm() + 1e-12)
    with autocast_bfloat16(matrix.device):
        for _ in range(5):
            gram = matrix @ matrix.T
            polynomial = torch.addmm(gram, gram, gram, beta=cubic, alpha=quintic)
            matrix = torch.addmm(matrix, polynomial, matrix, beta=linear)
    return matrix


class Muon(torch.optim.Adam):
    """Torch's own Muon takes only matrices, and uses bfloat16 even where that is emulated."""

    def __init__(self, network: Network, learning_rate: float) -> None:
        super().__init__(network.parameters(), learning_rate, (MOMENTUM, 0.99), fused=True)
        self.matrices = [layer.weight for layer in network.get_hidden_layers()]

    @torch.no_grad()
    def step(self, closure: Any = None) -> Any:
        rate = self.param_groups[0]["lr"]
        for matrix in self.matrices:
            if matrix.grad is None:
                continue
            average = self.state[matrix].setdefault("exp_avg", torch.zeros_like(matrix))
            average.lerp_(matrix.grad, 1 - MOMENTUM)
            update = orthogonalize_matrix(matrix.grad.lerp_(average, MOMENTUM))
            matrix.mul_(1 - rate * WEIGHT_DECAY)
            matrix.sub_(update, alpha=rate * _ADAM_STEP_SIZE * max(matrix.shape) ** 0.5)
            matrix.grad = None  # Adam skips it.
        return super().step(closure)
