"""The tables of docs/speed.md: the results that users choose by, without the goals."""

import re
from collections.abc import Iterable, Mapping
from pathlib import Path

from .report import format_rate, format_table
from .rows import BENCHMARKS, DECK_SET_LABELS, MAIN_DECK_SETS
from .runner import Timing

PAGE_PATH = Path(__file__).parents[2] / "docs" / "speed.md"
INTERFACES = (
    *("vector-1", "vector-64", "vector-1024", "vector-65536", "heuristic"),
    *("sb3", "single", "game", "pettingzoo", "playouts"),
)
WORKLOADS = ("policy-10240", "arena-bots-10000", "arena-policy-10000", "decks-1000")


def write_table(block_name: str, table: str) -> None:
    """Put `table`, without a last column "Goal", in the block `block_name` if the page has one."""
    if table.partition("\n")[0].endswith("| Goal |"):
        table = re.sub(r"[^|\n]*\|$", "", table, flags=re.MULTILINE)
    block = re.compile(rf"(?<=<!-- {block_name} -->\n).*?(?=<!-- end -->)", re.DOTALL)
    text = block.sub(lambda _: f"{table}\n", PAGE_PATH.read_text("utf-8"), count=1)
    PAGE_PATH.write_text(text, "utf-8")


def _format_rates(heading: str, names: Iterable[str], timings: Mapping[str, Timing]) -> str:
    rows = ((BENCHMARKS[name].label, format_rate(timings[name].per_cpu_second)) for name in names)
    return format_table((heading, "Per CPU second"), *rows)


def _format_interfaces(timings: Mapping[str, Timing]) -> str:
    rows = []
    for interface in INTERFACES:
        names = [f"{interface}-{deck_set}" for deck_set in MAIN_DECK_SETS]
        label = BENCHMARKS[names[0]].label.rpartition(", ")[0]
        rows.append((label, *(format_rate(timings[name].per_cpu_second) for name in names)))
    deck_labels = (DECK_SET_LABELS[deck_set].capitalize() for deck_set in MAIN_DECK_SETS)
    return format_table(("Interface", *deck_labels), *rows)


def _format_speedups(timings: Mapping[str, Timing]) -> str:
    rows = []
    for name, timing in timings.items():
        if (row := BENCHMARKS[name]).cores > 1:
            speedup = timing.per_wall_second / timings[row.goal.baseline].per_wall_second
            rows.append((row.label, f"{speedup:.2f}"))
    return format_table(("Case", "Speedup"), *rows)


def write_rates(section: str, timings: Mapping[str, Timing]) -> None:
    """Update the tables of `section` from `timings`, which covers all of its benchmarks."""
    if section == "decisions":
        references = (
            name
            for name in timings
            if BENCHMARKS[name].case.startswith("reference_envs") and BENCHMARKS[name].cores == 1
        )
        write_table(section, _format_interfaces(timings))
        write_table("references", _format_rates("Environment", references, timings))
        write_table("threads", _format_speedups(timings))
    elif section == "training":
        write_table(section, _format_rates("Trainer", timings, timings))
    else:
        write_table(section, _format_rates("Workload", WORKLOADS, timings))
