"""Interleaved timing of benchmarks, in processes pinned to CPU cores."""

import contextlib
import gc
import importlib
import multiprocessing
import os
import time
from collections.abc import Sequence
from concurrent.futures import ProcessPoolExecutor
from typing import Any, NamedTuple

from rich.console import Console
from rich.progress import track

from .random_play import Workload
from .rows import Benchmark

TIME_BUDGET_SECONDS = 2
"""A benchmark that has used this much CPU time skips the remaining rounds."""

_workload_cache: dict[str, Workload] = {}


class Timing(NamedTuple):
    count: int
    cpu_seconds: float
    wall_seconds: float

    @property
    def per_cpu_second(self) -> float:
        return self.count / self.cpu_seconds

    @property
    def per_wall_second(self) -> float:
        return self.count / self.wall_seconds


def _set_cpu_affinity(core_count: int) -> None:
    """Pin the process. Call it before importing libraries, which size thread pools from it."""
    os.sched_setaffinity(0, sorted(os.sched_getaffinity(0))[-core_count:])


def create_pinned_process(core_count: int = 1) -> ProcessPoolExecutor:
    return ProcessPoolExecutor(
        1, multiprocessing.get_context("spawn"), _set_cpu_affinity, (core_count,)
    )


def _call_by_name(name: str, *arguments: object) -> Any:
    module, function = name.split(".")
    return getattr(importlib.import_module(f".{module}", __package__), function)(*arguments)


def run_in_subprocess(name: str, *arguments: object) -> Any:
    """Call `name`, a `module.function` of this package, which only the subprocess imports."""
    with create_pinned_process() as process:
        return process.submit(_call_by_name, name, *arguments).result()


def _time_benchmark(row: Benchmark) -> Timing:
    """Time one round of `row`, repeating it if Numba compiled during the round."""
    from numba.core import event  # noqa: PLC0415 (only once this process is pinned)

    if row.name not in _workload_cache:
        _workload_cache[row.name] = _call_by_name(row.case, *row.arguments)
        gc.freeze()  # Keeps this workload's objects out of later garbage collections.
    with event.install_recorder("numba:compile") as compiles:
        cpu_start, wall_start = time.process_time(), time.perf_counter()
        count = _workload_cache[row.name]()
        timing = Timing(count, time.process_time() - cpu_start, time.perf_counter() - wall_start)
    return _time_benchmark(row) if compiles.buffer else timing


def time_benchmarks(rows: Sequence[Benchmark], rounds: int) -> dict[str, Timing]:
    """Return the fastest round of each of `rows`. Rounds interleave, so noise affects all."""
    timings: dict[str, list[Timing]] = {row.name: [] for row in rows}
    process_keys = {row: (row.case.partition(".")[0], row.cores) for row in rows}
    with contextlib.ExitStack() as stack:
        processes = {
            (module, cores): stack.enter_context(create_pinned_process(cores))
            for module, cores in set(process_keys.values())
        }
        schedule = [*rows] * rounds
        for row in track(
            schedule, "Timing", auto_refresh=False, console=Console(stderr=True), transient=True
        ):
            if sum(timing.cpu_seconds for timing in timings[row.name]) < TIME_BUDGET_SECONDS:
                timings[row.name].append(
                    processes[process_keys[row]].submit(_time_benchmark, row).result()
                )
    return {
        name: Timing(
            samples[0].count,
            min(timing.cpu_seconds for timing in samples),
            min(timing.wall_seconds for timing in samples),
        )
        for name, samples in timings.items()
    }
