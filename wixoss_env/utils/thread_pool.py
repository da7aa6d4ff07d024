"""A thread pool for compiled functions, which release the GIL."""

import _thread
import functools
import itertools
import os
import queue
import threading
from collections.abc import Callable
from typing import Any

import numba


class PicklableLock(_thread.RLock):  # type: ignore[misc]
    """A reentrant lock whose copies, by pickle or `deepcopy`, are new unlocked locks."""

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), ()


def resolve_thread_count(threads: int | None) -> int:
    """Return `threads`, or by default the usable core count (or `NUMBA_NUM_THREADS`)."""
    if threads is not None and threads < 1:
        raise ValueError(f"threads must be at least 1, got {threads}")
    return int(threads or numba.config.NUMBA_NUM_THREADS)


class _ChunkTask[Result]:
    """A task run by the first thread to lock it. A `Future` has ten times the overhead."""

    def __init__(self, function: Callable[[slice], Result], chunk: slice) -> None:
        self._function: Callable[[slice], Result] | None = function
        self._chunk, self._lock = chunk, threading.Lock()
        self._error: Exception | None = None

    def run_or_wait(self) -> None:
        """Run the task, or wait for the thread that has started it."""
        with self._lock:
            function, self._function = self._function, None
            try:
                if function:
                    self._result = function(self._chunk)
            except Exception as error:
                self._error = error

    def get_result(self) -> Result:
        if self._error:
            raise self._error
        return self._result


@functools.cache
def _get_worker_queue(_pid: int, index: int) -> queue.SimpleQueue[_ChunkTask[Any]]:
    """Return the queue of worker `index`. Keyed by process id, as threads do not survive a fork."""
    tasks: queue.SimpleQueue[_ChunkTask[Any]] = queue.SimpleQueue()

    def run_tasks() -> None:
        while True:
            tasks.get().run_or_wait()

    threading.Thread(target=run_tasks, name=f"wixoss-{index}", daemon=True).start()
    return tasks


def run_in_threads[Result](
    function: Callable[[slice], Result], total: int, threads: int, caller_extra: int = 0
) -> list[Result]:
    """Call `function` on `threads` chunks of `range(total)` in parallel, one on this thread.

    This thread takes `caller_extra` more items, to offset the workers' wake-up latency.
    """
    rest = total - caller_extra
    bounds = [0, *(caller_extra + rest * index // threads for index in range(1, threads + 1))]
    tasks = [_ChunkTask(function, slice(*ends)) for ends in itertools.pairwise(bounds)]
    for index in range(1, threads):
        _get_worker_queue(os.getpid(), index).put(tasks[index])
    for task in tasks:
        task.run_or_wait()
    return [task.get_result() for task in tasks]
