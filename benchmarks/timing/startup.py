"""Startup latency: the time from launching Python to a first result."""

import importlib.util
import os
import shutil
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from .report import format_goal, format_table

HELP_SCRIPT = "from wixoss_app.cli import main; main(['--help'])"
FIRST_STEP_SCRIPT = (
    "import gymnasium as g; e = g.make('wixoss_env:Wixoss-v0'); e.reset(); e.step(0)"
)
WARM_RUNS = 3


def _time_script(script: str, **variables: str) -> float:
    command, start_time = [sys.executable, "-P", "-c", script], time.perf_counter()
    subprocess.run(command, env=os.environ | variables, check=True, stdout=subprocess.DEVNULL)
    return time.perf_counter() - start_time


def _time_fastest_run(script: str, **variables: str) -> float:
    return min(_time_script(script, **variables) for _ in range(WARM_RUNS))


def benchmark_startup() -> str:
    """Time startup. The cold start uses a read-only copy with no bytecode, the worst case."""
    package = Path(importlib.util.find_spec("wixoss_env").origin).parent
    with tempfile.TemporaryDirectory() as directory:
        copy = Path(directory, package.name)
        shutil.copytree(package, copy, ignore=shutil.ignore_patterns("__pycache__"))
        for init_file in list(copy.rglob("__init__.py")):
            # A regular file named `__pycache__` blocks cache writes, even for root.
            init_file.with_name("__pycache__").touch()
        cache = {"XDG_CACHE_HOME": directory, "NUMBA_CACHE_DIR": ""}
        read_only = cache | {"PYTHONPATH": directory}
        rows = [
            ("`wixoss --help`", _time_fastest_run(HELP_SCRIPT), 0.3),
            (
                "First step, cold, read-only install",
                _time_script(FIRST_STEP_SCRIPT, **read_only),
                90,
            ),
            (
                "First step, warm, read-only install",
                _time_fastest_run(FIRST_STEP_SCRIPT, **read_only),
                2,
            ),
            ("First step, warm", _time_fastest_run(FIRST_STEP_SCRIPT, **cache), 2),
        ]
    return format_table(
        ("From starting Python", "Seconds", "Goal"),
        *(
            (label, f"{seconds:.3g}", format_goal(f"{max_seconds}", seconds <= max_seconds))
            for label, seconds, max_seconds in rows
        ),
    )
