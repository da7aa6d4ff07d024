"""Seeded shards of a long job, run locally or on a Ray cluster with identical results."""

import contextlib
import functools
import multiprocessing
import pickle
import socket
import time
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import (
    Executor,
    Future,
    ProcessPoolExecutor,
    ThreadPoolExecutor,
    as_completed,
)
from typing import Any
from urllib.parse import urlsplit

import cloudpickle
from rich.console import Console
from rich.progress import Progress

from .cards.registry import OwnCards
from .utils.cancellation import CancellationToken
from .utils.thread_pool import resolve_thread_count

type Futures[Result] = Iterator[list[Future[Result]]]

CONNECT_TIMEOUT_SECONDS = 10
RAY_CLIENT_PORT = 10001
"""Where `ray start --head` serves Ray Client by default."""
LOG_INTERVAL_SECONDS = 10


def split_range(total: int, size: int) -> list[range]:
    """Split `range(total)` into ranges of at most `size`, which must not depend on the machine."""
    return [range(start, min(start + size, total)) for start in range(0, total, size)]


def run_shards[Shard, Result](
    work: Callable[[Shard], Result],
    shards: Sequence[Shard],
    *,
    workers: int | None = None,
    processes: bool = False,
    ray: str | None = None,
    progress: str | None = None,
) -> list[Result]:
    """`[work(shard) for shard in shards]`, in parallel. A shard carries its own seeds.

    By default `workers` threads share the work, one per core, which suits compiled code.
    `processes` spawns that many processes instead, for work that is mostly Python, and `ray` sends
    it to the Ray cluster at that address; both pickle `work`, the shards and the user's own cards.
    `progress` labels a bar on stderr. The first error stops the run and is raised here.
    """
    workers = min(resolve_thread_count(workers), len(shards))
    with _track_progress(progress, len(shards)) as report_done:
        if ray is None and workers <= 1:
            return [report_done(work(shard)) for shard in shards]
        with (
            _submit_locally(work, shards, workers, processes)
            if ray is None
            else _submit_to_ray(work, shards, ray)
        ) as futures:
            for future in as_completed(futures):
                report_done(future.result())
            results: list[Any] = [future.result() for future in futures]
            return results if ray is None else list(map(pickle.loads, results))


@contextlib.contextmanager
def _track_progress[Result](label: str | None, total: int) -> Iterator[Callable[[Result], Result]]:
    """Yield a pass-through callback that advances a terminal bar, or else logs periodically."""
    console, last_log_time = Console(stderr=True), time.monotonic()
    bar = Progress(console=console, transient=True, disable=not (label and console.is_terminal))
    task = bar.add_task(label or "", total=total)

    def report_done(result: Result) -> Result:
        nonlocal last_log_time
        bar.advance(task)
        if label and bar.disable and time.monotonic() - last_log_time > LOG_INTERVAL_SECONDS:
            console.print(f"{label}: {bar.tasks[task].percentage:.0f}%")
            last_log_time = time.monotonic()
        return result

    with bar:
        yield report_done


@contextlib.contextmanager
def _submit_locally[Shard, Result](
    work: Callable[[Shard], Result], shards: Sequence[Shard], workers: int, processes: bool
) -> Futures[Result]:
    executor: Executor = (
        ProcessPoolExecutor(workers, multiprocessing.get_context("spawn"))
        if processes
        else ThreadPoolExecutor(workers, "wixoss-shard")
    )
    token = CancellationToken()
    task = work if processes else functools.partial(token.run_task, work)
    try:
        yield [executor.submit(task, shard) for shard in shards]
    finally:
        token.cancel()
        executor.shutdown(cancel_futures=True)


def _run_pickled_shard(pickled_work: bytes, pickled_shard: bytes) -> bytes:
    """Payloads are bytes, since a Ray Client server unpickles any other object that it relays."""
    _, work = pickle.loads(pickled_work)
    pickled_result: bytes = cloudpickle.dumps(work(pickle.loads(pickled_shard)))
    return pickled_result


@contextlib.contextmanager
def _submit_to_ray[Shard](
    work: Callable[[Shard], Any], shards: Sequence[Shard], address: str
) -> Futures[Any]:
    """Futures of pickled results. A program that has called `ray.init` keeps its connection."""
    try:
        import ray  # noqa: PLC0415 (an optional extra)
    except ImportError:
        raise ValueError(
            "running on Ray needs the package's ray extra, as in pip install '.[ray]'"
        ) from None
    with contextlib.ExitStack() as stack:
        if not ray.is_initialized():
            has_local_node = bool(ray._private.services.find_gcs_addresses())
            address = _resolve_address(address, has_local_node)
            stack.enter_context(ray.init(address, logging_level="error", log_to_driver=False))
        remote_function = ray.remote(_run_pickled_shard)
        work_ref = ray.put(cloudpickle.dumps((OwnCards(), work)))
        tasks = [remote_function.remote(work_ref, cloudpickle.dumps(shard)) for shard in shards]
        for task in tasks:
            stack.callback(ray.cancel, task)
        try:
            yield [task.future() for task in tasks]
        except ray.exceptions.RayTaskError as error:
            raise error.cause from None


def _resolve_address(address: str, has_local_node: bool) -> str:
    """Return a reachable address for `ray.init`, which needs a local node unless it is `ray://`.

    Ray itself retries a wrong address for minutes, and starts a cluster given an empty one.
    """
    if address == "auto":
        return address
    parts = urlsplit("//" + address.removeprefix("ray://"))
    if not (parts.hostname and parts.port):
        raise ValueError(f"a Ray address is HOST:PORT, ray://HOST:PORT or auto, not {address!r}")
    _check_reachable(parts.hostname, parts.port, f"no Ray cluster answers at {address}")
    if has_local_node or address.startswith("ray://"):
        return address
    client_address = f"ray://{parts.netloc.rpartition(':')[0]}:{RAY_CLIENT_PORT}"
    _check_reachable(
        parts.hostname,
        RAY_CLIENT_PORT,
        f"this machine runs no Ray node, and no Ray Client server answers at {client_address}: "
        f"give its address as ray://HOST:PORT, or run `ray start --address={address}` here",
    )
    return client_address


def _check_reachable(host: str, port: int, message: str) -> None:
    """Raise `ConnectionError` with `message` unless `host` accepts a connection on `port`."""
    try:
        socket.create_connection((host, port), CONNECT_TIMEOUT_SECONDS).close()
    except OSError as error:
        raise ConnectionError(f"{message} ({error})") from None
