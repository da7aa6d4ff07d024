"""Creating the `TensorBatch` for a device."""

import torch

from ..batch import Batch
from .base import TensorBatch
from .cpu_batch import CpuBatch
from .cuda_batch import CudaBatch
from .devices import Engine, check_engine, resolve_device


def create_tensor_batch(
    batch: Batch, device: str | torch.device, engine: Engine = "cpu"
) -> TensorBatch:
    """Wrap `batch` so that its tensors are on `device` and its games run on `engine`."""
    resolved = resolve_device(device)
    check_engine(engine, resolved)
    batch_type = CudaBatch if engine == "cuda" else CpuBatch
    return batch_type(batch, resolved)
