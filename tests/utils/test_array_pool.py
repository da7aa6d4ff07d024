"""`ArrayPool`."""

import numpy as np
import pytest

from wixoss_env import decode
from wixoss_env.spaces import OBSERVATION_SIZE
from wixoss_env.utils.array_pool import ArrayPool


@pytest.mark.parametrize(
    "create_view", [lambda rows: rows[1, 2:], lambda rows: rows.T.data, decode]
)
def test_a_buffer_is_not_reused_while_a_view_of_it_exists(create_view):
    pool = ArrayPool((2, OBSERVATION_SIZE), np.uint8)
    first = pool.allocate()
    address, view = first.ctypes.data, create_view(first)
    del first
    second = pool.allocate()
    assert second.ctypes.data != address
    del view
    assert pool.allocate().ctypes.data == address
