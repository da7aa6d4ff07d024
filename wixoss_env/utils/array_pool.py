"""Reuse of the memory of large caller-owned arrays, to avoid an allocation per step."""

import collections
import weakref
from collections.abc import Callable
from typing import Any

import numpy as np
from numpy.typing import DTypeLike, NDArray


class ArrayPool:
    """Allocates arrays of one shape, reusing the buffers of arrays that were garbage-collected.

    The OS zeroes each new page on first access, which takes as long as a step.
    """

    def __init__(
        self, shape: tuple[int, ...], dtype: DTypeLike, allocate: Callable[..., Any] = np.empty
    ) -> None:
        self._shape_and_dtype, self._allocate = (shape, dtype), allocate
        self._free_buffers: collections.deque[memoryview] = collections.deque(maxlen=2)

    def allocate(self) -> NDArray[Any]:
        buffer = (
            self._free_buffers.pop()
            if self._free_buffers
            else self._allocate(*self._shape_and_dtype).data
        )
        # A memoryview is not an array, so every view of this array keeps the array itself alive.
        array = np.asarray(buffer)
        weakref.finalize(array, self._free_buffers.append, buffer)
        return array

    def __reduce__(self) -> tuple[Any, ...]:
        return ArrayPool, self._shape_and_dtype
