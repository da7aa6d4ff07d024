"""The attack solver: exact attack orders, from a search of the rest of the turn."""

from .batch_solver import Solutions, solve_many
from .lines import Line
from .plans import Branch, Plan, format_percent
from .rollouts import WinRate, win_rates
from .solutions import Solution, best_action, solve

__all__ = [
    "Branch",
    "Line",
    "Plan",
    "Solution",
    "Solutions",
    "WinRate",
    "best_action",
    "format_percent",
    "solve",
    "solve_many",
    "win_rates",
]
