"""Benchmark every interface against other environments: `make benchmark`. See docs/speed.md."""

from fnmatch import fnmatch
from typing import Annotated

import typer
from timing.docs_page import write_rates, write_table
from timing.report import draw_chart, format_rates_table
from timing.rows import BENCHMARKS, SECTIONS, Benchmark
from timing.runner import run_in_subprocess, time_benchmarks

DEFAULT_SECTIONS = [*SECTIONS, "replies", "memory", "starts"]


def select_benchmarks(section: str, patterns: list[str]) -> list[Benchmark]:
    """Return the benchmarks of `section` that match `patterns`, and their baselines."""
    rows = SECTIONS[section]
    names = {
        row.name
        for row in rows
        if section in patterns or any(fnmatch(row.name, pattern) for pattern in patterns)
    }
    while (
        baselines := {BENCHMARKS[name].goal.baseline for name in names if BENCHMARKS[name].goal}
        - names
    ):
        names |= baselines
    return [row for row in rows if row.name in names]


def main(
    parts: Annotated[
        list[str] | None,
        typer.Argument(
            help=f"{', '.join(DEFAULT_SECTIONS)} or soak; or rows, such as 'vector-1024-*'."
        ),
    ] = None,
    rounds: Annotated[int, typer.Option(min=1)] = 5,
    minutes: Annotated[float, typer.Option(min=0, help="The soak test's duration.")] = 60,
    busy: Annotated[float, typer.Option(min=0.01, max=1, help="Its duty cycle on one core.")] = 1,
    write: Annotated[
        bool, typer.Option(help="Write each complete section to docs/speed.md.")
    ] = False,
) -> None:
    """Print Markdown tables: by default, of everything but the soak."""
    parts = parts or DEFAULT_SECTIONS
    standalone = {
        "starts": ("startup.benchmark_startup",),
        "memory": ("memory.benchmark_memory",),
        "replies": ("server_latency.benchmark_latency",),
        "soak": ("memory.run_soak_test", minutes, busy),
    }
    for part in parts:
        if part not in standalone and not any(
            select_benchmarks(section, [part]) for section in SECTIONS
        ):
            raise typer.BadParameter(
                f"{part!r} matches none of {', '.join([*DEFAULT_SECTIONS, *BENCHMARKS])}"
            )

    for section, call in standalone.items():
        if section in parts:
            table = run_in_subprocess(*call)
            print(table, end="\n\n", flush=True)
            if write:
                write_table(section, table)
    for section in SECTIONS:
        if rows := select_benchmarks(section, parts):
            timings = time_benchmarks(rows, rounds)
            print(format_rates_table(rows, timings), end="\n\n", flush=True)
            if write and section in parts:
                write_rates(section, timings)
                if section == "decisions":
                    draw_chart(timings)


if __name__ == "__main__":
    typer.run(main)
