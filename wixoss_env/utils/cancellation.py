"""Stopping long work on Ctrl-C.

Python handles a signal only on the main thread, and never inside a compiled call. A long call
therefore runs on another thread and polls a flag, which the waiting main thread sets.
"""

import contextlib
import functools
import os
import threading
from collections.abc import Callable, Iterator
from concurrent.futures import CancelledError, ThreadPoolExecutor, wait
from contextvars import ContextVar

import numpy as np
from numpy.typing import NDArray

POLL_SECONDS = 0.1
"""A wait with no timeout is not interruptible on every platform."""


class CancellationToken:
    """A request to stop, shared by the threads that work on one job."""

    def __init__(self) -> None:
        self._is_cancelled = False
        self._flags: dict[int, NDArray[np.bool_]] = {}
        self._lock = threading.Lock()

    def cancel(self) -> None:
        with self._lock:
            self._is_cancelled = True
            for flag in self._flags.values():
                flag.fill(True)

    def raise_if_cancelled(self) -> None:
        if self._is_cancelled:
            raise CancelledError

    @contextlib.contextmanager
    def link_flag(self, flag: NDArray[np.bool_]) -> Iterator[None]:
        """Mirror this token in `flag`, which compiled code polls. Raises if it was cancelled."""
        with self._lock:
            flag.fill(self._is_cancelled)
            self._flags[id(flag)] = flag
        try:
            yield
        finally:
            with self._lock:
                del self._flags[id(flag)]
        self.raise_if_cancelled()

    def run_task[Argument, Result](
        self, task: Callable[[Argument], Result], argument: Argument
    ) -> Result:
        """Call `task` with this token as the calling thread's current token."""
        previous = _current_token.set(self)
        try:
            return task(argument)
        finally:
            _current_token.reset(previous)


_current_token: ContextVar[CancellationToken | None] = ContextVar("cancellation", default=None)


def raise_if_cancelled() -> None:
    """Raise `CancelledError` if the calling thread's job was cancelled. For long Python loops."""
    if token := _current_token.get():
        token.raise_if_cancelled()


@functools.cache
def _get_executor(_process_id: int) -> ThreadPoolExecutor:
    """Keyed by process, since threads do not survive a fork."""
    return ThreadPoolExecutor(1, "wixoss-interruptible")


def run_interruptibly[Result](task: Callable[[CancellationToken], Result]) -> Result:
    """Return `task(token)`. Ctrl-C cancels the token, and is raised once `task` has stopped."""
    token = _current_token.get() or CancellationToken()
    if threading.current_thread() is not threading.main_thread():
        return task(token)
    futures = []
    try:
        futures.append(_get_executor(os.getpid()).submit(task, token))
        while wait(futures, POLL_SECONDS).not_done:
            continue
    except BaseException:
        token.cancel()
        wait(futures)
        raise
    return futures[0].result()
