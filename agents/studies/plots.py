"""Dot plots of estimates with error bars."""

from collections.abc import Mapping
from typing import Any

import numpy as np
from matplotlib.axes import Axes

from ..statistics import Estimate

_SERIES_GAP = 0.17


def plot_estimates(
    axes: Axes, series: Mapping[str, Mapping[Any, Estimate]], scale: float = 100
) -> None:
    """Plot one row per key, top to bottom, and one color per series, multiplied by `scale`."""
    rows = list(dict.fromkeys(row for estimates in series.values() for row in estimates))
    for index, (name, estimates) in enumerate(series.items()):
        means, lows, highs = scale * np.reshape(list(estimates.values()), (-1, 3)).T
        offset = _SERIES_GAP * (index - (len(series) - 1) / 2)
        heights = [rows.index(row) + offset for row in estimates]
        axes.errorbar(means, heights, xerr=(means - lows, highs - means), fmt="o", label=name)
    axes.axvline(0, color="black", linewidth=0.8)
    axes.set_yticks(range(len(rows)), map(str, rows))
    axes.set_ylim(max(1, len(rows)) - 0.5, -0.5)
    axes.grid(axis="x", alpha=0.3)
    axes.spines[["top", "right"]].set_visible(False)
