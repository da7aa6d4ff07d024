"""Arrays of engine records as `uint8` tensors with a row per record."""

from typing import Any

import numpy as np
import torch
from torch import Tensor

from ..engine.jit.records import Record, get_dtype


def upload_records(records: Any, device: torch.device) -> Tensor:
    """Return a contiguous array of `records` on `device`. On the CPU it shares their memory."""
    rows = np.ndarray((len(records), records.itemsize), np.uint8, records)
    return torch.from_numpy(rows).to(device)


def download_records(rows: Tensor, record: type[Record]) -> Any:
    """Return `rows` as an array of `record`s on the host."""
    return np.ndarray(len(rows), get_dtype(record), rows.cpu().contiguous().numpy())


def allocate_rows(record: type[Record], count: int, device: torch.device) -> Tensor:
    """Return `count` zeroed `record`s on `device`."""
    return torch.zeros((count, get_dtype(record).itemsize), dtype=torch.uint8, device=device)


def view_fields(rows: Tensor, record: type[Record], *names: str) -> list[Tensor]:
    """Return a view of each of the scalar fields `names` of `rows`, which hold `record`s."""
    fields: Any = get_dtype(record).fields
    return [
        rows.view(getattr(torch, dtype.name))[:, offset // dtype.itemsize]
        for dtype, offset in map(fields.__getitem__, names)
    ]
