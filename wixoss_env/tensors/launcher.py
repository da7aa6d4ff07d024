"""Launching a thread kernel on torch's current CUDA stream, through cuda-core."""

import functools
import importlib.util
from collections.abc import Callable
from typing import Any

import numpy as np
import torch
from torch import Tensor

from ..engine.cuda.ptx import ENTRY_POINT, WARP_SIZE, BuildOptions, build_ptx

_BLOCK_SIZE = 64
OPTIONS = BuildOptions()


@functools.cache
def is_available() -> bool:
    """Return whether cuda-core, which the `cuda` extra installs, can be imported."""
    return all(map(importlib.util.find_spec, ("cuda", "cuda.core")))


@functools.cache
def _load_kernel(function: Callable[..., None], options: BuildOptions) -> Any:
    from cuda.core import ObjectCode  # noqa: PLC0415  It is an optional dependency.

    return ObjectCode.from_ptx(build_ptx(function, options)).get_kernel(ENTRY_POINT)


def flatten_arguments(arguments: tuple[Tensor | int, ...]) -> list[int]:
    """Return each integer as it is, and each contiguous tensor as its address and row count."""
    values: list[int] = []
    for argument in arguments:
        if isinstance(argument, Tensor):
            assert argument.is_contiguous()
            values += argument.data_ptr(), len(argument)
        else:
            values.append(int(argument))
    return values


def launch_threads(
    function: Callable[..., None], count: int, *arguments: Tensor | int, lanes: int = WARP_SIZE
) -> None:
    """Queue `function(index, *arguments)` for each index below `count`, on `lanes` threads a warp.

    The first argument is a tensor, whose device runs the kernel. Fewer `lanes` reduce divergence.
    """
    from cuda.core import Device, LaunchConfig, Stream, launch  # noqa: PLC0415

    if not count:
        return
    assert isinstance(arguments[0], Tensor)
    device = arguments[0].device
    block_count = -(-count // (lanes * _BLOCK_SIZE // WARP_SIZE))
    with torch.cuda.device(device):
        Device(device.index).set_current()
        launch(
            Stream.from_handle(torch.cuda.current_stream().cuda_stream),
            LaunchConfig(grid=block_count, block=_BLOCK_SIZE),
            _load_kernel(function, OPTIONS),
            *map(np.int64, (count, lanes, *flatten_arguments(arguments))),
        )
