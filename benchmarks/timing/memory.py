"""Process memory use by batch size, and over a soak test."""

import time
from pathlib import Path

import gymnasium as gym
import numpy as np

from . import interfaces
from .deck_lists import get_deck_kwargs
from .random_play import sample_legal_actions
from .report import format_goal, format_table
from .runner import run_in_subprocess

BATCH_SIZES = (1, 64, 1024, 16_384, 65_536)
MAX_MEGABYTES = 1000
SAMPLE_COUNT = 6


def _read_memory_megabytes(field: str) -> float:
    """Read `field` of /proc/self/status; `getrusage` would include the parent's memory."""
    kibibytes = Path("/proc/self/status").read_text().partition(f"{field}:")[2].split()[0]
    return int(kibibytes) * 1024 / 1e6


def measure_peak_memory(batch_size: int) -> float:
    envs = gym.make_vec("Wixoss-v0", batch_size, **get_deck_kwargs("modern"))
    (_held, info), generator = envs.reset(seed=0), np.random.default_rng(0)
    for _ in range(10):
        _held, *_, info = envs.step(sample_legal_actions(info["action_mask"], generator))
    return _read_memory_megabytes("VmHWM")


def benchmark_memory() -> str:
    measure_peak_memory(1)  # Compiling is not counted.
    peaks = {size: run_in_subprocess("memory.measure_peak_memory", size) for size in BATCH_SIZES}
    rows = [
        (
            f"{size:,}",
            f"{peak:.0f}",
            f"{(peak - peaks[1]) * 1000 / size:.1f}" if size >= 1024 else "",
            format_goal(f"{MAX_MEGABYTES:,}", peak < MAX_MEGABYTES)
            if size == BATCH_SIZES[-1]
            else "",
        )
        for size, peak in peaks.items()
    ]
    return format_table(("Environments", "Peak MB", "KB per environment", "Goal"), *rows)


def run_soak_test(minutes: float, duty_cycle: float) -> str:
    """Cycle through every interface for `minutes`, using the fraction `duty_cycle` of a core."""
    cases = ("vector_env", "sb3_env", "single_env", "pettingzoo_env", "game")
    replays = [getattr(interfaces, f"prepare_{case}")("random-modern") for case in cases]
    rows, decision_count, start_time = [], 0, time.monotonic()
    for deadline in np.linspace(0, minutes, SAMPLE_COUNT + 1):
        while not decision_count or time.monotonic() - start_time < 60 * deadline:
            cpu_start = time.process_time()
            decision_count += sum(replay() for replay in replays)
            time.sleep((time.process_time() - cpu_start) * (1 / duty_cycle - 1))
        rows.append(
            (
                f"{deadline:.3g}",
                f"{decision_count / 1e6:,.0f}",
                f"{_read_memory_megabytes('VmRSS'):.1f}",
            )
        )
    return format_table(("Minutes", "Million decisions", "Resident MB"), *rows)
