"""Compare a run of `wixoss train` with the output of `training_stock.py`.

    python benchmarks/training_curves.py runs/001/curve.jsonl stock.jsonl docs/training-curves.png

It plots both curves, and prints their throughput and time to reach each win-rate threshold.
"""

from pathlib import Path

import typer

from wixoss_agents.training.checkpoints import EvaluationPoint
from wixoss_agents.training.learning_curves import plot_curves


def read_curve(path: Path) -> list[EvaluationPoint]:
    return [EvaluationPoint.model_validate_json(line) for line in path.read_text().splitlines()]


def find_time_to_threshold(curve: list[EvaluationPoint], opponent: str, threshold: float) -> float:
    """Return the time from which the win rate against `opponent` stays at least `threshold`.

    The first crossing would be noisy: an untrained network may reach a threshold by chance.
    """
    reached = float("inf")
    for point in reversed(curve):
        if point.win_rates[opponent] < threshold:
            break
        reached = point.seconds
    return reached


def main(run_path: Path, stock_path: Path, plot_path: Path) -> None:
    curves = {"wixoss train": read_curve(run_path), "stock MaskablePPO": read_curve(stock_path)}
    plot_path.write_bytes(plot_curves(curves, "log"))
    for name, curve in curves.items():
        print(f"{name}: {curve[-1].samples / curve[-1].seconds:,.0f} samples per second")
    print("seconds to reach and keep a win rate:", *curves, sep="\t")
    thresholds = {"random": (0.6, 0.8, 0.95, 0.99), "heuristic": (0.01, 0.03, 0.25, 0.55, 0.8)}
    for opponent, rates in thresholds.items():
        for rate in rates:
            times = (
                f"{find_time_to_threshold(curve, opponent, rate):.1f}" for curve in curves.values()
            )
            print(f"{rate:.0%} against {opponent}", *times, sep="\t")


if __name__ == "__main__":
    typer.run(main)
