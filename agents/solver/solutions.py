"""Solving of one position."""

import functools
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import Any

from wixoss_env import Game
from wixoss_env.attack_phases import check_attack_phases
from wixoss_env.engine.vocabulary import Prompt, Step
from wixoss_env.positions import PositionLike
from wixoss_env.serialization.move_dicts import iterate_moves

from ..statistics import Interval, compute_binomial_interval, compute_mean_interval
from .batch_solver import load_position
from .core.search_records import SolverTask
from .lines import Line
from .plans import Plan, PlanBuilder, explain_best_line
from .search_driver import (
    DEFAULT_BUDGET,
    DEFAULT_SAMPLES,
    ROUNDING_DIGITS,
    SearchLimits,
    build_attack_orders,
    run_solver,
)


@dataclass(frozen=True)
class Solution:
    """A position's value to the attacker, and one line per root move, best for the mover first."""

    lethal: float
    crushed: float
    ener: float
    lines: list[Line]
    nodes: int
    _plan_builder: PlanBuilder = field(repr=False, compare=False)

    @property
    def exact(self) -> bool:
        return all(line.exact for line in self.lines)

    @property
    def best(self) -> Line:
        return self.lines[0]

    @functools.cached_property
    def plan(self) -> Plan:
        """The best line as a printable policy tree."""
        return self._plan_builder.build_plan(self.best.actions)

    @functools.cached_property
    def why(self) -> str:
        """One sentence that compares the best line with the runner-up."""
        return explain_best_line(self._plan_builder, self.plan, self.lines)

    def to_dict(self) -> dict[str, Any]:
        """Return the values as JSON-serializable data."""
        values = {name: getattr(self, name) for name in ("exact", "lethal", "crushed", "ener")}
        return values | {"nodes": self.nodes, "lines": [line.to_dict() for line in self.lines]}


def _compute_intervals(root_line: Any) -> dict[str, Interval]:
    samples, means, squares = int(root_line["samples"]), root_line["mean"], root_line["mean_square"]
    intervals = {
        "lethal": compute_binomial_interval(round(float(means["lethal"]), ROUNDING_DIGITS), samples)
    }
    for name in ("crushed", "ener"):
        low, high = compute_mean_interval(float(means[name]), float(squares[name]), samples)
        intervals[name] = Interval(max(low, 0.0), high)
    return intervals


def _round_score(score: Any) -> tuple[float, float, float]:
    lethal, crushed, ener = (round(value, ROUNDING_DIGITS) for value in score.item())
    return lethal, crushed, ener


def _iterate_lines(
    game: Game, result: Any, task: SolverTask, orders: Any, limits: SearchLimits
) -> Iterator[Line]:
    is_move = game.record["decision"]["prompt"].item() == Prompt.MOVE
    for root_line in result["lines"][: result["count"]]:
        action = int(root_line["action"])
        text = game.describe(action)
        for move, actions in iterate_moves(game.record, action) if is_move else [(None, [action])]:
            evaluated, label = root_line, text
            if len(actions) > 1:  # The action starts several moves, such as one per ability.
                successor = game.clone()
                successor.step(action)
                nested = run_solver(task, successor.record, orders, limits)[0]
                options = nested["lines"][: nested["count"]]
                evaluated = options[options["action"] == actions[1]][0]
                label = f"{text}: {successor.describe(actions[1])}"
            intervals = _compute_intervals(evaluated) if evaluated["samples"] else None
            yield Line(
                move, tuple(map(int, actions)), label, *_round_score(evaluated["mean"]), intervals
            )


def _check_lanes(game: Game, order: Sequence[int]) -> None:
    """Reject negative lanes in `order`, and empty ones once the attacks have begun."""
    state = game.record[0]
    for lane in order:
        is_empty = lane < 0 or not state.players[state.turn_player].occupied >> lane & 1
        if is_empty and (lane < 0 or state.step >= Step.SIGNI_ATTACK):
            raise ValueError(f"order: the attacker has no SIGNI in lane {lane}; lanes count from 0")


def solve(
    position: Game | PositionLike,
    order: Sequence[int] | None = None,
    *,
    lrig: bool = True,
    own_hand: bool = False,
    budget: int = DEFAULT_BUDGET,
    samples: int = DEFAULT_SAMPLES,
    seed: int = 0,
) -> Solution:
    """Search the rest of the turn from any point of the attack phase, from the attacker's view.

    With `order`, only those lanes attack, in that order, and then the LRIG unless `lrig` is false.
    With `own_hand`, a defender who is to move is evaluated with the Guards actually in their hand.
    A line that is not exact within `budget` nodes is estimated by `samples` rollouts from `seed`.
    """
    game, limits = load_position(position), SearchLimits(budget, samples, seed)
    check_attack_phases(game.record)
    orders = build_attack_orders(order, lrig, 1)
    _check_lanes(game, () if order is None else order)
    task = SolverTask.SOLVE_FOR_MOVER if own_hand else SolverTask.SOLVE
    result = run_solver(task, game.record, orders, limits)[0]
    sign = -1 if game.to_move == game.record["turn_player"].item() else 1
    lines = sorted(
        _iterate_lines(game, result, task, orders, limits),
        key=lambda line: (sign * round(line.lethal, 9), sign * round(line.crushed, 9)),
    )
    plan_builder = PlanBuilder(game.record.copy(), orders, limits)
    return Solution(*_round_score(result["mean"]), lines, int(result["nodes"]), plan_builder)


def best_action(
    game: Game, *, budget: int = DEFAULT_BUDGET, samples: int = DEFAULT_SAMPLES, seed: int = 0
) -> int:
    """Return the best action for the player to move, attacker or defender.

    A defender sees the attacker's hand, so an agent must resample `game` first to avoid a leak.
    """
    check_attack_phases(game.record)
    orders, limits = build_attack_orders(None, True, 1), SearchLimits(budget, samples, seed)
    result = run_solver(SolverTask.SOLVE_FOR_MOVER, game.record, orders, limits)[0]
    return int(result["lines"][result["best"]]["action"])
