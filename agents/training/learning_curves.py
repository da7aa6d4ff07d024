"""The learning-curve plot."""

import io
from collections.abc import Mapping, Sequence

from matplotlib.figure import Figure
from matplotlib.ticker import PercentFormatter

from .checkpoints import EvaluationPoint


def plot_curves(curves: Mapping[str, Sequence[EvaluationPoint]], scale: str = "linear") -> bytes:
    """Return a PNG of win rate over time, with one line per run in `curves` and opponent."""
    figure = Figure((7, 4), dpi=110, layout="constrained")
    axes = figure.subplots()
    for name, curve in curves.items():
        minutes = [point.seconds / 60 for point in curve]
        for opponent in curve[-1].win_rates:
            win_rates = [point.win_rates.get(opponent, float("nan")) for point in curve]
            label = f"{name} against {opponent}".replace("$", r"\$")
            axes.plot(minutes, win_rates, marker=".", label=label)
    axes.set(xlabel="minutes of training", xscale=scale, ylabel="win rate", ylim=(-0.02, 1.02))
    axes.yaxis.set_major_formatter(PercentFormatter(1))
    axes.grid(alpha=0.3)
    axes.legend(fontsize="small")
    figure.savefig(buffer := io.BytesIO(), format="png")
    return buffer.getvalue()
