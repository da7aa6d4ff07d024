"""Collection of attack phase positions from complete games."""

from __future__ import annotations

import operator
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, Literal, overload

import numpy as np
from numpy.typing import NDArray

from .agent import AgentLike, load_agent
from .batch import Batch, Decks, EnvIndices, StepResults
from .engine.jit.records import get_dtype, view_as_bytes
from .engine.state import State
from .engine.vocabulary import Prompt, Step
from .game import Game, IllegalActionError
from .serialization.pickling import Snapshot, create_snapshot, restore_snapshot
from .utils.cancellation import raise_if_cancelled

type PositionFilter = Callable[[Any, EnvIndices], NDArray[np.bool_]]
"""Maps all `State` records and the active `env_indices` to a mask of the indices to record."""

MAX_GAMES = 100_000
"""About 2.5 GB of positions. For more, call again with other seeds."""
_START_STEPS = {"pre_attack": Step.PRE_ATTACK, "signi_attack": Step.SIGNI_ATTACK}


@dataclass(frozen=True, eq=False, repr=False)
class PlayedPositions:
    """An agent's decision points, one row each, ordered by game and then by time."""

    records: Any
    """The engine's `State` records, including hidden cards."""
    games: NDArray[np.int64]
    """The game index of each row. Positions of one game are not independent."""
    actions: NDArray[np.int64]
    """The action that the agent took in each position."""

    def __len__(self) -> int:
        return len(self.records)

    @overload
    def __getitem__(self, index: int | np.integer[Any]) -> Game: ...

    @overload
    def __getitem__(self, index: slice | Sequence[int] | NDArray[Any]) -> PlayedPositions: ...

    def __getitem__(self, index: Any) -> Game | PlayedPositions:
        """A `Game` for an integer; a subset for a slice, a boolean mask or an index array."""
        if not isinstance(index, slice) and np.ndim(index) == 0:
            return Game.from_record(self.records[operator.index(index), np.newaxis])
        rows = np.arange(len(self))[index]
        if rows.ndim != 1:
            raise IndexError(f"index must be one-dimensional, got shape {np.shape(index)}")
        records = view_as_bytes(self.records)[rows].view(get_dtype(State))
        return PlayedPositions(records, self.games[rows], self.actions[rows])

    def __repr__(self) -> str:
        return f"<{len(self)} positions from {len(np.unique(self.games))} games>"

    def __reduce__(self) -> tuple[Any, ...]:
        return _unpickle_positions, (create_snapshot(self.records), self.games, self.actions)

    def __deepcopy__(self, _memo: object) -> PlayedPositions:
        """Return `self`: it is immutable, and Gymnasium deep-copies env arguments repeatedly."""
        return self


def _unpickle_positions(snapshot: Snapshot, *columns: NDArray[np.int64]) -> PlayedPositions:
    return PlayedPositions(restore_snapshot(snapshot), *columns)


def collect_positions(
    batch: Batch, results: StepResults, agent: AgentLike, position_filter: PositionFilter
) -> PlayedPositions:
    """Play `batch` to the end with `agent`, starting from its latest `results`.

    Return the decision points that `position_filter` selects.
    """
    policy, active = load_agent(agent), np.arange(len(batch))
    records = view_as_bytes(batch.records)
    chunks = [(records[:0], active[:0], active[:0])]
    while (is_running := batch.records["step"][active] != Step.OVER).any():
        raise_if_cancelled()
        active = active[is_running]
        results = StepResults(*(column[is_running] for column in results))
        actions = policy.act(batch.get_decisions(results, active))
        selected = position_filter(batch.records, active)
        chunks.append((records[active[selected]], active[selected], np.asarray(actions)[selected]))
        results = batch.step(actions, active)
        if results.outcomes["illegal_action"].any():
            raise IllegalActionError(f"the agent {agent!r} chose an illegal action")
    states, games, actions = map(np.concatenate, zip(*chunks, strict=True))
    order = np.argsort(games, kind="stable")
    return PlayedPositions(states[order].view(get_dtype(State)), games[order], actions[order])


def attack_phases(
    games: int,
    deck: Decks = "white-hope",
    opponent_deck: Decks = "red-ambition",
    agent: AgentLike = "heuristic",
    opponent: AgentLike = "heuristic",
    *,
    start: Literal["pre_attack", "signi_attack"] = "pre_attack",
    seed: int | None = None,
) -> PlayedPositions:
    """Collect every attack phase that `agent` plays with `deck` in `games` games, about 5 each.

    A position is the attacker's first unforced move at or after the step `start`. It follows the
    defender's ARTS and assists if `start` is `"signi_attack"`, or if the attacker had none to use.
    Game `i` gets `seed + i`, and samples the first player and, from any lists, its decks.
    """
    if not 1 <= games <= MAX_GAMES:
        raise ValueError(f"games must be from 1 to {MAX_GAMES}, got {games}")
    if start not in _START_STEPS:
        raise ValueError(f"start must be {' or '.join(map(repr, _START_STEPS))}, got {start!r}")
    last_turns = np.zeros(games, int)

    def is_phase_start(records: Any, env_indices: EnvIndices) -> NDArray[np.bool_]:
        steps, turns = records["step"][env_indices], records["turn"][env_indices]
        decisions = records["decision"]
        selected: NDArray[np.bool_] = (_START_STEPS[start] <= steps) & (steps <= Step.LRIG_ATTACK)
        selected &= decisions["player"][env_indices] == records["turn_player"][env_indices]
        selected &= decisions["prompt"][env_indices] == Prompt.MOVE
        selected &= turns > last_turns[env_indices]
        last_turns[env_indices[selected]] = turns[selected]
        return selected

    batch = Batch(games, deck, opponent_deck, opponent)
    return collect_positions(batch, batch.reset(seed), agent, is_phase_start)


def check_attack_phases(records: Any) -> None:
    """Raise `ValueError` unless every `State` in `records` is in an attack phase."""
    steps = records["step"]
    for index in np.flatnonzero((steps < Step.PRE_ATTACK) | (steps > Step.LRIG_ATTACK))[:1]:
        subject = f"position {index}" if len(records) > 1 else "this position"
        raise ValueError(
            "expected a step of the attack phase (pre_attack, defense, signi_attack or "
            f"lrig_attack), but {subject} is at {Step(steps[index]).name.lower()}"
        )
