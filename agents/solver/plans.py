"""A solver line as a readable policy tree, and an explanation of why it is the best."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from wixoss_env import Game
from wixoss_env.engine.encoding.actions import choice_to_action
from wixoss_env.engine.jit.bitset import count_bits, iterate_bits
from wixoss_env.engine.rules.attackers import get_ready_attackers
from wixoss_env.engine.state import MAX_LOG_ENTRIES, LogEntry, State
from wixoss_env.engine.types import ActionId, CardId, ChoiceId
from wixoss_env.engine.vocabulary import (
    SIGNI_SPOTS,
    Action,
    CardType,
    Event,
    Prompt,
    Spot,
    Step,
    Zone,
)
from wixoss_env.presentation.descriptions import describe_action
from wixoss_env.serialization.player_records import get_card_definition

from .core.search_records import GUARD_BUCKETS, MAX_LEAVES, SolverTask
from .lines import Line
from .search_driver import SearchLimits, run_solver, workspace

MAX_STATES_PER_BRANCH = 300
"""A branch with more information states than this is not expanded."""
MIN_BRANCH_PROBABILITY = 0.01
"""A branch with a lower reach probability is not expanded."""
MAX_PLAN_DEPTH = 12
_EPSILON = 1e-9
_MIN_EXPLAINED_FRACTION = 0.2
"""The fraction of the gap between two lines that a response must explain to be cited."""
_ATTACKER_SPOTS = SIGNI_SPOTS | 1 << Spot.LRIG


@dataclass(frozen=True)
class Branch:
    """One outcome of a move. Its values are cumulative from the root of the plan."""

    probability: float
    """Conditional on reaching the move."""
    responses: tuple[str, ...]
    """The Life Bursts, cards, abilities, Guards, Traps and preventions that the defender uses."""
    text: str
    lethal: float
    crushed: float
    next_plan: Plan | None
    """None if the attack is over."""


@dataclass(frozen=True)
class Plan:
    move: str
    branches: list[Branch]
    """In descending order of probability; empty if the tree is truncated at this move."""

    def _is_linear(self) -> bool:
        return len(self.branches) == 1 and not self.branches[0].responses

    def _format_rows(self) -> Iterator[str]:
        yield self.move if self.branches else f"{self.move}, and so on"
        if self._is_linear():
            yield from (
                self.branches[0].next_plan._format_rows() if self.branches[0].next_plan else ()
            )
            return
        for branch in self.branches:
            connector, indent = ("└─", "  ") if branch is self.branches[-1] else ("├─", "│ ")
            values = f"lethal {format_percent(branch.lethal)}, {branch.crushed:.2f} crushed"
            yield f"{connector} {format_percent(branch.probability)} {branch.text} ({values})"
            yield from (
                f"{indent}   {row}"
                for row in (branch.next_plan._format_rows() if branch.next_plan else ())
            )

    def __str__(self) -> str:
        return "\n".join(self._format_rows())


def format_percent(probability: float) -> str:
    """Format `probability` with at most one decimal, never rounding to 0% or 100%."""
    if _EPSILON < probability < 1 - _EPSILON:
        probability = min(max(probability, 0.001), 0.999)
    return f"{abs(probability):.1%}".replace(".0%", "%")


class _Trace(NamedTuple):
    """The search result of one decision, copied from the workspace."""

    games: Any
    choices: list[int]
    chosen: NDArray[np.int64]
    belief: NDArray[np.float64]
    leaves: Any


@dataclass(frozen=True)
class _PlanState:
    """An information state of the attacker within a plan."""

    reach: NDArray[np.float64]
    """Reach probabilities, by the defender's unseen Guard count."""
    lethal: float = 0.0
    crushed: float = 0.0
    """The values of this state, including earlier crushes, weighted by reach probability."""
    crushed_before: int = 0
    responses: tuple[str, ...] = ()
    bursts_seen: tuple[str, ...] = ()
    stopped_attackers: tuple[str, ...] = ()
    blocked: bool = False
    """Whether the defender has filled a lane or gained Life Cloth."""
    trace: _Trace | None = None
    """The attacker's next decision, if there is one."""

    def without_events(self) -> _PlanState:
        return _PlanState(self.reach, crushed_before=self.crushed_before, trace=self.trace)

    def add_reach(self, other: _PlanState) -> _PlanState:
        return replace(self, reach=self.reach + other.reach)


def _get_short_name(game: State, card: CardId) -> str:
    return get_card_definition(game, card).name.split(",")[0]


def _format_action(games: Any, action: ActionId) -> str:
    return describe_action(games, action).replace("(your ", "(")


def _format_move(trace: _Trace, choice_index: int) -> str:
    game, choice = trace.games[0], trace.choices[choice_index]
    if choice == Action.PASS and game.decision.prompt == Prompt.MOVE:
        pass_labels = {
            Step.SIGNI_ATTACK: "Hold back the SIGNI",
            Step.LRIG_ATTACK: "Hold back the LRIG",
        }
        return pass_labels.get(Step(game.step), "Use no more cards or abilities")
    return _format_action(trace.games, int(choice_to_action(game, choice)))


def _is_assist_growing(game: State, entry: LogEntry) -> bool:
    return bool(
        entry.event == Event.ENTERS
        and get_card_definition(game, entry.card).type == CardType.ASSIST
    )


def _record_responses(
    state: _PlanState, previous: State, choice: ChoiceId, game: State
) -> _PlanState:
    """Return `state` updated with the defender's responses in the log of `game`."""
    responses, bursts, crushed = list(state.responses), list(state.bursts_seen), 0
    is_defending = previous.decision.player != previous.turn_player
    if is_defending and Action.ACTIVATE <= choice < Action.ACTIVATE_ELSEWHERE:
        unit = previous.players[previous.decision.player].units[choice - Action.ACTIVATE]
        responses.append(f"{_get_short_name(previous, unit.card)}'s ability")
    if previous.decision.prompt == Prompt.TRAP and choice == Action.YES:
        responses.append("a Trap")
    for entry in game.log[: min(game.log_count, MAX_LOG_ENTRIES)]:
        if entry.player == game.turn_player:
            continue
        if entry.event == Event.IS_CRUSHED:
            crushed += 1
            if get_card_definition(game, entry.card).burst is not None:
                bursts.append(_get_short_name(game, entry.card))
        elif entry.event == Event.BURSTS:
            responses.append(f"{_get_short_name(game, entry.card)}'s Life Burst")
        elif entry.event == Event.IS_USED or _is_assist_growing(game, entry):
            responses.append(_get_short_name(game, entry.card))
        elif entry.event == Event.GUARDS:
            responses.append("a Guard")
        elif entry.event == Event.DAMAGE_IS_PREVENTED:
            responses.append("a prevention")
    old_attacker, new_attacker = (
        snapshot.players[game.turn_player] for snapshot in (previous, game)
    )
    stopped_spots = (
        get_ready_attackers(old_attacker, _ATTACKER_SPOTS)
        & ~get_ready_attackers(new_attacker, _ATTACKER_SPOTS)
        if is_defending
        else 0
    )
    stopped = [
        _get_short_name(previous, old_attacker.units[spot].card)
        for spot in iterate_bits(int(stopped_spots))
    ]
    old_defender, new_defender = (
        snapshot.players[1 - game.turn_player] for snapshot in (previous, game)
    )
    old_life, new_life = (
        count_bits(side.zones[Zone.LIFE]) for side in (old_defender, new_defender)
    )
    has_gained = new_defender.occupied & ~old_defender.occupied or new_life > old_life
    return replace(
        state,
        blocked=state.blocked or bool(has_gained),
        crushed_before=state.crushed_before + crushed,
        responses=tuple(responses),
        bursts_seen=tuple(bursts),
        stopped_attackers=(*state.stopped_attackers, *stopped),
    )


class PlanBuilder:
    """Builds the plan of a line by tracing the search one decision at a time."""

    def __init__(self, games: Any, orders: Any, limits: SearchLimits) -> None:
        self._games, self._orders, self._limits = games, orders, limits
        self._traces: dict[int, _Trace | None] = {}

    @property
    def is_defending(self) -> bool:
        return bool(self._games[0].decision.player != self._games[0].turn_player)

    def _run_trace(self, games: Any, task: SolverTask = SolverTask.CONTINUE_TRACE) -> _Trace | None:
        count = run_solver(task, games, self._orders, self._limits)["count"].item()
        searches = workspace.searches
        root, leaf_count = searches["plies"][0, :1], searches["leaf_count"].item()
        if not count or leaf_count > MAX_LEAVES:
            return None
        return _Trace(
            root["game"].copy(),
            root["choices"][0, :count].tolist(),
            root["chosen"][0].astype(np.int64),
            root["belief"][0].copy(),
            searches["leaves"][0, :leaf_count].copy(),
        )

    def _iterate_successors(
        self, start: _PlanState, trace: _Trace, choices: Any
    ) -> Iterator[_PlanState]:
        """Apply `choices`, one per Guard count, and yield the attacker's next decisions."""
        for index, leaf in enumerate(trace.leaves):
            reach = (start.reach * (choices == leaf["line"])) @ leaf["reach"]
            if reach.sum() < _EPSILON:
                continue
            scores, games = leaf["value"]["scores"], trace.leaves["game"][index : index + 1].copy()
            state = _record_responses(start, trace.games[0], trace.choices[leaf["line"]], games[0])
            if not leaf["finished"] and leaf["key"] not in self._traces:
                self._traces[leaf["key"]] = self._run_trace(games)
            state = replace(
                state,
                reach=reach,
                lethal=reach @ scores["lethal"],
                crushed=reach @ (scores["crushed"] + start.crushed_before),
                trace=None if leaf["finished"] else self._traces[leaf["key"]],
            )
            decision = games[0].decision
            if state.trace is None:
                yield state
            elif (
                decision.player != games[0].turn_player
                or decision.prompt == Prompt.PAY_ENER
                or state.trace.choices == [Action.PASS]
            ):
                yield from self._iterate_successors(state, state.trace, state.trace.chosen)
            else:
                yield state

    def build_plan(self, actions: Sequence[int]) -> Plan:
        """Return the policy tree of the line that begins with `actions`."""
        self._traces.clear()
        game, (*prefix, action) = Game.from_record(self._games), actions
        for prefix_action in prefix:
            game.step(prefix_action)
        trace = self._run_trace(game.record, SolverTask.TRACE)
        if trace is None:
            return Plan(_format_action(game.record, action), [])
        legal_actions = [choice_to_action(trace.games[0], choice) for choice in trace.choices]
        trace = trace._replace(chosen=np.full(GUARD_BUCKETS, legal_actions.index(action)))
        return self._build_subtree([_PlanState(trace.belief, trace=trace)], MAX_PLAN_DEPTH)

    def _build_subtree(self, states: list[_PlanState], remaining_depth: int) -> Plan:
        """Return the plan for `states`, in all of which the attacker makes the same move."""
        merged: dict[tuple[int, int], _PlanState] = {}
        for state in states:
            key, fresh = (id(state.trace), state.crushed_before), state.without_events()
            merged[key] = merged[key].add_reach(state) if key in merged else fresh
        total = sum(member.reach.sum() for member in states)
        first = states[0].trace
        assert first
        move = _format_move(first, first.chosen[0])
        if (
            not remaining_depth
            or total < MIN_BRANCH_PROBABILITY
            or len(merged) > MAX_STATES_PER_BRANCH
        ):
            return Plan(move, [])
        groups = defaultdict(list)
        for start in merged.values():
            assert start.trace
            for successor in self._iterate_successors(start, start.trace, start.trace.chosen):
                next_move = successor.trace and _format_move(
                    successor.trace, successor.trace.chosen[0]
                )
                responses = _get_relevant_responses(successor)
                groups[responses, successor.stopped_attackers, next_move].append(successor)
        branches = []
        for (responses, stopped, next_move), successors in groups.items():
            probability = sum(successor.reach.sum() for successor in successors)
            is_unique = sum(key[:2] == (responses, stopped) for key in groups) == 1
            branch = Branch(
                float(probability / total),
                responses,
                _format_branch(successors, is_unique),
                float(sum(successor.lethal for successor in successors) / probability),
                float(sum(successor.crushed for successor in successors) / probability),
                self._build_subtree(successors, remaining_depth - 1) if next_move else None,
            )
            branches.append(branch)
        return Plan(move, sorted(branches, key=lambda branch: -round(branch.probability, 9)))


def _get_relevant_responses(state: _PlanState) -> tuple[str, ...]:
    """Return the defender's responses, excluding Life Bursts that did not affect the attack."""
    return tuple(
        response
        for response in state.responses
        if state.stopped_attackers or state.blocked or not response.endswith("Life Burst")
    )


def _format_branch(states: list[_PlanState], is_unique: bool) -> str:
    responses, stopped = _get_relevant_responses(states[0]), states[0].stopped_attackers
    text = f"they use {' and '.join(responses)}" if responses else "nothing stops you"
    text += f", stopping {' and '.join(stopped)}" if stopped else ""
    if is_unique:
        return text
    bursts = sorted({" and ".join(state.bursts_seen) or "no Life Burst" for state in states})
    return f"{text}, after turning up {' or '.join(bursts)}"


def _attribute_losses(plan: Plan | None, metric: str) -> Counter[str]:
    """Return, per response, the attacker's loss in `metric` relative to the mean of `plan`."""
    losses: Counter[str] = Counter()
    branches = plan.branches if plan else []
    mean = sum(branch.probability * getattr(branch, metric) for branch in branches)
    for branch in branches:
        branch_losses = _attribute_losses(branch.next_plan, metric)
        branch_losses.update(dict.fromkeys(branch.responses, mean - getattr(branch, metric)))
        losses.update(
            {response: branch.probability * loss for response, loss in branch_losses.items()}
        )
    return losses


def explain_best_line(builder: PlanBuilder, plan: Plan, lines: Sequence[Line]) -> str:
    best = lines[0]
    worse = [
        line
        for line in lines
        if max(abs(line.lethal - best.lethal), abs(line.crushed - best.crushed)) > _EPSILON
    ]
    if not worse:
        return "There is one line." if len(lines) == 1 else "Every first move does as well."
    runner_up = worse[0]
    runner_up_plan = builder.build_plan(runner_up.actions)
    metric = "lethal" if abs(runner_up.lethal - best.lethal) > _EPSILON else "crushed"
    comparison = f"{best.crushed:.2f} Life Cloth crushed against {runner_up.crushed:.2f}"
    if metric == "lethal":
        comparison = (
            f"{format_percent(best.lethal)} lethal against {format_percent(runner_up.lethal)}"
        )
    losses = _attribute_losses(plan, metric)
    other_losses = _attribute_losses(runner_up_plan, metric)
    avoided = max(
        other_losses, key=lambda response: other_losses[response] - losses[response], default=""
    )
    gap = getattr(best, metric) - getattr(runner_up, metric)
    compares_attacks = not builder.is_defending and runner_up.actions != (Action.PASS,)
    reason = "does best"
    if compares_attacks and other_losses[avoided] - losses[avoided] > gap * _MIN_EXPLAINED_FRACTION:
        reason = f"plays around {avoided}"
    caveat = "" if best.exact and runner_up.exact else " These are estimates: see their intervals."
    return f'"{plan.move}" first {reason}: {comparison} for "{runner_up_plan.move}".{caveat}'
