"""The observation and action spaces, and decoding of observations into named fields."""

import functools
from typing import Any, Literal

import gymnasium as gym
import numpy as np
from numpy.typing import NDArray

from .engine.encoding.actions import ACTIONS
from .engine.encoding.compact import CompactObservation
from .engine.encoding.observation import Observation
from .engine.jit.records import get_dtype
from .utils.call_stack import get_caller_name

VERSION = 1
"""Incremented whenever the meaning of observations or actions changes. Saved models record it."""

OBSERVATION_DTYPE = get_dtype(Observation)
OBSERVATION_SIZE = OBSERVATION_DTYPE.itemsize

COMPACT_DTYPE = get_dtype(CompactObservation)

type Layout = Literal["default", "compact"]
type Bytes = NDArray[np.uint8]

__all__ = [
    "ACTIONS",
    "OBSERVATION_SIZE",
    "VERSION",
    "Bytes",
    "ObservationSpace",
    "decode",
    "view_as_rows",
]


class ObservationSpace(gym.spaces.Box):
    """A `uint8` `Box` that refuses `VecNormalize(norm_obs=True)`.

    `VecNormalize` keeps an integer space, so SB3's buffers would cast its output back to `uint8`.
    The space is the only object of ours that it sees through every kind of `VecEnv`.
    SB3's model files pickle the space, so this class must keep its name and module.
    """

    @property
    def shape(self) -> tuple[int, ...]:
        # VecNormalize reads the shape only to allocate the statistics for norm_obs=True.
        if get_caller_name() == "VecNormalize.__init__" and self.dtype == np.uint8:
            raise ValueError(
                "VecNormalize with norm_obs=True would have its output cast back to uint8. Pass "
                "norm_obs=False, or wrap each single env in "
                "gymnasium.wrappers.DtypeObservation(env, numpy.float32)"
            )
        return super().shape


def get_observation_size(layout: Layout) -> int:
    sizes = {"default": OBSERVATION_SIZE, "compact": COMPACT_DTYPE.itemsize}
    if layout not in tuple(sizes):
        raise ValueError(f"observation must be 'default' or 'compact', got {layout!r}")
    return sizes[layout]


def view_as_rows(records: Any, dtype: type) -> NDArray[Any]:
    """Return a 2-D `dtype` view of observation or mask `records`, one row per record."""
    return np.ndarray((len(records), records.itemsize), dtype, records)


@functools.cache
def _widen_card_ids(dtype: Any) -> Any:
    """Return `dtype` with the two bytes of each `id` field as one integer."""
    if dtype.subdtype:
        return np.dtype((_widen_card_ids(dtype.base), dtype.shape))
    fields = [
        (name, "<u2" if name == "id" else _widen_card_ids(dtype[name]))
        for name in dtype.names or ()
    ]
    return np.dtype(fields) if fields else dtype


def decode(observations: Bytes) -> Any:
    """Return a view of one or many `observations` by field: `decode(obs).players.life`."""
    array = np.ascontiguousarray(observations, np.uint8)
    is_compact = array.shape[-1:] == (COMPACT_DTYPE.itemsize,)
    dtype = _widen_card_ids(COMPACT_DTYPE) if is_compact else OBSERVATION_DTYPE
    return array.view(dtype)[..., 0].view(np.recarray)
