"""Checks of a torch device, and of the engine that runs the games for it."""

from typing import Literal

import torch

from . import launcher

type Engine = Literal["cpu", "cuda"]


def resolve_device(device: str | torch.device) -> torch.device:
    """Return `device` with its index, or raise `ValueError` if torch cannot use it."""
    try:
        probe = torch.zeros(1, device=device)
        probe.cpu()
    except (AssertionError, ImportError, RuntimeError) as error:
        reason = str(error).splitlines()[0]
        raise ValueError(f"torch cannot use the device {str(device)!r}: {reason}") from error
    return probe.device


def check_engine(engine: Engine, device: torch.device) -> None:
    """Raise `ValueError` if `engine` cannot run the games for `device`."""
    if engine not in ("cpu", "cuda"):
        raise ValueError(f"engine must be 'cpu' or 'cuda', got {engine!r}")
    if engine == "cuda" and device.type != "cuda":
        raise ValueError(f"engine='cuda' needs a CUDA device, got device={str(device)!r}")
    if engine == "cuda" and not launcher.is_available():
        raise ValueError("engine='cuda' needs the `cuda` extra: pip install \".[cuda]\"")
