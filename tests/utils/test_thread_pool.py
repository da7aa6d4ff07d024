"""`run_in_threads`."""

import numpy as np
import pytest

from wixoss_env.utils.thread_pool import run_in_threads


@pytest.mark.parametrize(("threads", "caller_extra"), [(1, 0), (2, 0), (3, 4), (20, 0)])
def test_chunks_cover_the_range_once_and_in_order(threads, caller_extra):
    chunks = run_in_threads(lambda chunk: list(range(10))[chunk], 10, threads, caller_extra)
    assert len(chunks) == threads
    assert np.concatenate(chunks).tolist() == list(range(10))


def test_an_error_is_raised_after_every_chunk_has_run():
    started = []

    def divide_chunk(chunk):
        started.append(chunk.start)
        return 1 / (chunk.start - 1)

    with pytest.raises(ZeroDivisionError):
        run_in_threads(divide_chunk, 3, 3)
    assert sorted(started) == [0, 1, 2]
    assert run_in_threads(lambda chunk: chunk.start, 3, 3) == [0, 1, 2]
