"""Benchmark results as Markdown tables and a chart."""

from __future__ import annotations

import re
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from .rows import BENCHMARKS, Benchmark

if TYPE_CHECKING:
    from .runner import Timing

CHART_PATH = Path(__file__).parents[2] / "docs" / "speed.png"
CHART_EXCLUDE_PATTERN = re.compile(r"-(1|64|512|65536)\b|clearing|classic|random|threads")


def format_table(heading: Sequence[str], *rows: Sequence[str]) -> str:
    lines = (heading, ("---", *["--:"] * (len(heading) - 1)), *rows)
    return "\n".join(f"| {' | '.join(cells)} |" for cells in lines)


def format_goal(goal: str, is_met: bool) -> str:
    return f"{goal}, {'met' if is_met else '**missed**'}"


def format_rate(rate: float) -> str:
    return f"{float(f'{rate:.3g}'):,.10g}"


def _format_comparison(row: Benchmark, timings: Mapping[str, Timing]) -> tuple[str, str]:
    if row.goal is None:
        return "", ""
    timing, baseline, min_ratio = timings[row.name], timings[row.goal.baseline], row.goal.min_ratio
    if row.cores > 1:
        ratio, baseline_label = timing.per_wall_second / baseline.per_wall_second, "one core"
    else:
        ratio = timing.per_cpu_second / baseline.per_cpu_second
        baseline_label = f"`{row.goal.baseline}`"
    ratio_text = f"{ratio:.2f}"
    goal_text = format_goal(f"{min_ratio}", float(ratio_text) >= min_ratio) if min_ratio else ""
    return f"{ratio_text} x {baseline_label}", goal_text


def format_rates_table(rows: Sequence[Benchmark], timings: Mapping[str, Timing]) -> str:
    """Format `rows` with ratios to their baselines, or with durations if none has a goal."""
    if not any(row.goal for row in rows):
        cells = ((row.label, timings[row.name]) for row in rows)
        return format_table(
            ("Work", "CPU seconds", "Per CPU second"),
            *(
                (label, f"{timing.cpu_seconds:.3g}", format_rate(timing.per_cpu_second))
                for label, timing in cells
            ),
        )
    return format_table(
        ("Row", "Per CPU second", "Ratio", "Goal"),
        *(
            (
                f"{row.label}, two cores" if row.cores > 1 else row.label,
                format_rate(timings[row.name].per_cpu_second),
                *_format_comparison(row, timings),
            )
            for row in rows
        ),
    )


def draw_chart(timings: Mapping[str, Timing]) -> None:
    from matplotlib.figure import Figure  # noqa: PLC0415 (it would count in the memory measured)
    from matplotlib.patches import Patch  # noqa: PLC0415

    rates = {
        name: timing.per_cpu_second
        for name, timing in timings.items()
        if not CHART_EXCLUDE_PATTERN.search(name)
    }
    rows = [BENCHMARKS[name] for name in sorted(rates, key=rates.__getitem__)]
    colors = {"WIXOSS": "tab:blue", "other games": "tab:gray"}
    figure = Figure((8, 1 + len(rows) / 4), dpi=100, layout="constrained")
    axes = figure.subplots()
    bars = axes.barh(
        [row.label.replace("`", "") for row in rows],
        [rates[row.name] for row in rows],
        color=[
            colors["other games" if row.case.startswith("reference_envs.") else "WIXOSS"]
            for row in rows
        ],
    )
    axes.bar_label(bars, fmt=format_rate, padding=3, fontsize="small")
    axes.set(xscale="log", xlabel="decisions per CPU second")
    axes.margins(x=0.25, y=0.01)
    axes.legend(
        handles=[Patch(color=color, label=name) for name, color in colors.items()],
        loc="lower right",
    )
    figure.savefig(CHART_PATH)
