"""Resetting, stepping and observing the games of a batch."""

from __future__ import annotations

import operator
from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import ArrayLike, NDArray

from ..agent import Decisions
from ..engine.entry_points.batch import (
    BatchCommand,
    StepOutcome,
)
from ..engine.jit.records import get_dtype, view_as_bytes
from ..engine.state import State
from ..game import Game, IllegalActionError
from ..positions import PositionLike
from ..serialization.pickling import check_cards_are_loaded
from ..serialization.player_records import (
    SEED_COUNT,
)
from ..spaces import ACTIONS, OBSERVATION_SIZE, Bytes
from ..utils.thread_pool import run_in_threads
from .state import BatchState, EnvIndices

MIN_GAMES_PER_THREAD = 256
"""With fewer games, waking another thread costs more time than it saves."""
_CALLER_EXTRA_GAMES = 96
"""Extra games that the calling thread steps while the worker threads wake up."""
_MIN_POOLED_BATCH_SIZE = 1024
_OUTCOME_DTYPE = get_dtype(StepOutcome)
_UINT8, _BOOL = np.dtype(np.uint8), np.dtype(np.bool_)
"""NumPy would otherwise convert the scalar types at every step."""


class StepResults(NamedTuple):
    """The output of a batch call, one row per game. The caller owns the arrays."""

    observations: Bytes
    masks: NDArray[np.bool_]
    outcomes: Any
    """`StepOutcome`s: reward, terminated, truncated, illegal_action, to_move, seat, winner."""


def _to_state_records(position: Any) -> Any:
    if isinstance(position, np.ndarray) and position.dtype == get_dtype(State):
        check_cards_are_loaded(position)
        return position
    game = position.clone() if isinstance(position, Game) else Game.from_position(position, 0)
    return game.record


class Batch(BatchState):
    """Sub-environments that each play one game after another. See `WixossEnv` for the arguments.

    The kernels release the GIL, so threads that share a batch must hold `lock` during each call.
    """

    def reset(
        self,
        seed: int | Sequence[int | None] | None = None,
        env_indices: ArrayLike | None = None,
        position: PositionLike | Game | NDArray[Any] | None = None,
    ) -> StepResults:
        """Start new games in all sub-environments or in `env_indices`, optionally from `position`.

        Sub-environment `i` gets `seed + i`; without a seed it continues its own random stream.
        `position` may be a `Game`, or an array with one `State` record per sub-environment.
        """
        indices = self._all_indices if env_indices is None else self._resolve_indices(env_indices)
        seeds = self._resolve_seeds(seed, indices)
        if position is not None:
            view_as_bytes(self._games)[indices] = view_as_bytes(_to_state_records(position))
        self.is_initialized = True
        return self._run_command(
            BatchCommand.RESET if position is None else BatchCommand.LOAD, indices, seeds
        )

    def step(self, actions: ArrayLike, env_indices: ArrayLike | None = None) -> StepResults:
        """Apply `actions` to all games or to `env_indices`. A finished game is reset instead."""
        indices = self._resolve_indices(env_indices)
        values = _to_action_array(actions, len(indices))
        if self._strict:
            self._check_actions(indices, values)
        if self._max_episode_steps is None:
            return self._run_command(BatchCommand.STEP, indices, values)
        step_counts = np.where(
            self._sub_envs["end_reported"][indices], 0, self._step_counts[indices] + 1
        )
        results = self._run_command(BatchCommand.STEP, indices, values)
        self._step_counts[indices] = step_counts
        is_at_limit = step_counts >= self._max_episode_steps
        results.outcomes["truncated"] |= is_at_limit
        self._sub_envs["end_reported"][indices[is_at_limit]] = True
        # A truncated game is due no reward correction.
        self._sub_envs["life_lead"][indices[is_at_limit]] = 0
        return results

    def step_single(self, action: int) -> StepResults:
        """Step a batch of size 1. `action` may be an integer of any magnitude."""
        action = operator.index(action)
        self._action_buffer[0] = action if abs(action) < SEED_COUNT else ACTIONS
        indices = self._resolve_indices(None)
        if self._strict:
            self._check_actions(indices, self._action_buffer)
        return self._run_command(BatchCommand.STEP, indices, self._action_buffer)

    def observe(self, env_indices: ArrayLike | None = None) -> StepResults:
        """Return the current observations and action masks without stepping."""
        indices = self._resolve_indices(env_indices)
        return self._call_engine(BatchCommand.OBSERVE, indices, indices)

    def observe_by_default_layout(self, env_indices: EnvIndices) -> Bytes:
        """Return the current observations in the default layout, which agents read."""
        count = len(env_indices)
        observations = np.empty((count, OBSERVATION_SIZE), _UINT8)
        outputs = observations, np.empty((count, ACTIONS), _BOOL), np.empty(count, _OUTCOME_DTYPE)
        self._bound_kernel(BatchCommand.OBSERVE, env_indices, env_indices, *outputs)
        return observations

    def get_decisions(
        self, results: StepResults, env_indices: ArrayLike | None = None
    ) -> Decisions:
        """Return an agent's input for the unfinished games whose latest output is `results`."""
        indices = self._resolve_indices(env_indices)
        observations = results.observations
        if self.observation_size != OBSERVATION_SIZE:
            observations = self.observe_by_default_layout(indices)
        return Decisions(observations, results.masks, self._games, self._sub_envs, indices)

    def copy_game(self, env_index: int) -> Game:
        """Return a copy of game `env_index`, including hidden cards."""
        return Game.from_record(self._games.take(self._resolve_indices([env_index])))

    def _check_actions(self, env_indices: EnvIndices, actions: NDArray[np.int64]) -> None:
        masks = self._call_engine(BatchCommand.OBSERVE, env_indices, env_indices).masks
        legal = (
            (actions >= 0)
            & (actions < ACTIONS)
            & masks[np.arange(len(env_indices)), actions % ACTIONS]
        )
        for row in np.flatnonzero(~legal & ~self._sub_envs["end_reported"][env_indices])[:1]:
            raise IllegalActionError(
                f"action {actions[row]} is illegal in game {env_indices[row]}; "
                f"choose from {np.flatnonzero(masks[row]).tolist()}"
            )

    def _call_engine(
        self, command: BatchCommand, env_indices: EnvIndices, values: NDArray[np.int64]
    ) -> StepResults:
        count = len(env_indices)
        if count >= _MIN_POOLED_BATCH_SIZE and count == len(self):
            observations, masks = self._observation_pool.allocate(), self._mask_pool.allocate()
        else:
            observations = np.empty((count, self.observation_size), _UINT8)
            masks = np.empty((count, ACTIONS), _BOOL)
        outcomes = np.empty(count, _OUTCOME_DTYPE)
        if count < 2 * MIN_GAMES_PER_THREAD or self._threads == 1:
            self._bound_kernel(command, env_indices, values, observations, masks, outcomes)
        else:
            self._run_parallel(command, env_indices, values, observations, masks, outcomes)
        return tuple.__new__(StepResults, (observations, masks, outcomes))  # Skips a Python call.

    def _run_parallel(self, command: BatchCommand, *arrays: Any) -> None:
        count, run = len(arrays[0]), self._bound_kernel
        thread_count = min(self._threads, count // MIN_GAMES_PER_THREAD)
        run_in_threads(
            lambda chunk: run(command, *[array[chunk] for array in arrays]),
            count,
            thread_count,
            _CALLER_EXTRA_GAMES,
        )

    def _run_command(
        self, command: BatchCommand, env_indices: EnvIndices, values: NDArray[np.int64]
    ) -> StepResults:
        results = self._call_engine(command, env_indices, values)
        if self._python_opponent is not None:
            self._step_opponent(env_indices, results)
        if self._max_episode_steps is not None and command != BatchCommand.STEP:
            self._step_counts[env_indices] = 0
        if (corrections := self._reward_corrections) is not None:
            if command == BatchCommand.STEP:
                results.outcomes["reward"] += corrections[env_indices] * (
                    1 - 2 * results.outcomes["seat"]
                )
            corrections[env_indices] = 0
            self._reward_corrections = corrections if corrections.any() else None
        return results

    def _step_opponent(self, env_indices: EnvIndices, results: StepResults) -> None:
        """Query the Python opponent in batches until the learner is to move in every game."""
        assert self._python_opponent is not None
        outcomes = results.outcomes
        while len(rows := np.flatnonzero(outcomes["to_move"] != outcomes["seat"])):
            pending = StepResults(results.observations[rows], results.masks[rows], None)
            actions = _to_action_array(
                self._python_opponent.act(self.get_decisions(pending, env_indices[rows])), len(rows)
            )
            replies = self._call_engine(BatchCommand.STEP, env_indices[rows], actions)
            if replies.outcomes["illegal_action"].any():
                raise IllegalActionError(
                    f"the opponent {self._python_opponent!r} chose an illegal action"
                )
            for column, update in zip(results, replies, strict=True):
                column[rows] = update


def _to_action_array(actions: ArrayLike, count: int) -> NDArray[np.int64]:
    values = np.asarray(actions)
    if values.dtype.kind not in "iu":
        raise TypeError(f"actions must be integers, got {values.dtype}")
    if values.shape != (count,):
        raise ValueError(f"expected {count} actions, got an array of shape {values.shape}")
    return np.ascontiguousarray(values, np.int64)
