"""A batch of sub-environments whose episodes are single attack phases."""

from __future__ import annotations

import os
from collections.abc import Iterable, Mapping, Sequence
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from ..agent import AgentLike
from ..attack_phases import PlayedPositions, attack_phases, check_attack_phases
from ..batch import Batch, Decks, EnvIndices, StepResults
from ..engine.determinization import resample_state
from ..engine.entry_points.batch import NO_SEED, BatchCommand
from ..engine.jit.decorators import entry
from ..engine.jit.records import get_dtype, view_as_bytes
from ..engine.rng import draw_random_int, draw_seed, seed_generator
from ..engine.state import MAX_LOG_ENTRIES, Ending, State
from ..engine.vocabulary import Event
from ..game import Game
from ..positions import PositionLike
from ..serialization.pickling import check_cards_are_loaded, create_snapshot, restore_snapshot
from ..serialization.player_records import DEFAULT_DECK, DEFAULT_OPPONENT_DECK, DefaultDeckName

type PositionSource = Game | PositionLike
type PositionSources = PlayedPositions | PositionSource | Iterable[PositionSource] | NDArray[Any]

DEFAULT_GAME_COUNT = 1000
CRUSH_REWARD = 0.1


@entry("the WIXOSS rules for attack phases")
def _reset_phases(
    games: Any,
    sub_envs: Any,
    pools: Any,
    phases: Any,
    sample_phase: bool,
    env_indices: Any,
    seeds: Any,
) -> None:
    """Load a determinization of an attack phase, for the attacker, into each of `env_indices`.

    With `sample_phase` the phase is drawn from `phases`; otherwise `phases` has one row per index.
    The game is set to end with this turn, and to log its crushes.
    """
    for index in range(len(env_indices)):
        game, sub_env = games[env_indices[index]], sub_envs[env_indices[index]]
        if seeds[index] != NO_SEED:
            seed_generator(sub_env.reset_generator, seeds[index])
        phase = phases[
            draw_random_int(sub_env.reset_generator, len(phases)) if sample_phase else index
        ]
        resample_state(game, phase, pools[0], phase.turn_player, draw_seed(sub_env.reset_generator))
        sub_env.requested_seat = phase.turn_player
        game.turn_limit, game.logging, game.log_count = phase.turn, True, 0


@entry()
def _add_crush_rewards(games: Any, env_indices: Any, outcomes: Any, crush_reward: float) -> None:
    """Add `crush_reward` per crush since the last step, and terminate at the end of the turn."""
    for index in range(len(env_indices)):
        game, outcome = games[env_indices[index]], outcomes[index]
        for log_index in range(min(game.log_count, MAX_LOG_ENTRIES)):
            log_entry = game.log[log_index]
            if log_entry.event == Event.IS_CRUSHED and log_entry.player != outcome.seat:
                outcome.reward += crush_reward
        game.log_count = 0
        if game.ending == Ending.TURN_LIMIT:
            outcome.terminated, outcome.truncated = True, False


def load_phase_records(positions: PositionSources) -> Any:
    """Return the `State` records of `positions`, which must all be in an attack phase."""
    if isinstance(positions, PlayedPositions):
        records = positions.records
    elif isinstance(positions, np.ndarray) and positions.dtype == get_dtype(State):
        records = positions
        check_cards_are_loaded(records)
    else:
        is_single = isinstance(positions, Game | str | os.PathLike | Mapping)
        sources: Any = [positions] if is_single else positions
        games = (
            source if isinstance(source, Game) else Game.from_position(source, 0)
            for source in sources
        )
        buffer = bytearray().join(game.record.tobytes() for game in games)
        records = np.frombuffer(buffer, get_dtype(State))
    check_attack_phases(records)
    return np.ascontiguousarray(view_as_bytes(records)).view(get_dtype(State))


def _check_deck_is_used(name: str, positions: PositionSources | None) -> None:
    """Refuse the deck argument `name` if `positions` is given, since it would be ignored."""
    if positions is not None:
        raise ValueError(
            f"{name} has no effect unless positions is None, since a position holds its own "
            f"cards; omit {name}, or pass it to attack_phases() to collect positions"
        )


class AttackBatch(Batch):
    """See `WixossAttackEnv` for the arguments."""

    mutable_settings = ("positions", "deck", "opponent_deck", "opponent", "crush_reward", "strict")

    def __init__(
        self,
        size: int,
        deck: Decks = DEFAULT_DECK,
        opponent_deck: Decks = DEFAULT_OPPONENT_DECK,
        opponent: AgentLike | None = "heuristic",
        *,
        positions: PositionSources | None = None,
        crush_reward: float = CRUSH_REWARD,
        strict: bool = False,
        threads: int | None = None,
    ) -> None:
        if opponent is None:
            raise ValueError("the attack env needs an opponent to defend, got None")
        for name, value in (("deck", deck), ("opponent_deck", opponent_deck)):
            if not isinstance(value, DefaultDeckName):
                _check_deck_is_used(name, positions)
        super().__init__(size, deck, opponent_deck, opponent, strict=strict, threads=threads)
        self._set_phases(positions, deck, opponent_deck)
        self._crush_reward = float(crush_reward)

    def _set_phases(
        self, positions: PositionSources | None, deck: Decks, opponent_deck: Decks
    ) -> None:
        if positions is None:
            positions = attack_phases(DEFAULT_GAME_COUNT, deck, opponent_deck, seed=0)
        phases = load_phase_records(positions)
        if not len(phases):
            raise ValueError("positions must hold at least one position, got none")
        self._phases = phases

    def _assign_setting(self, name: str, arguments: Mapping[str, Any]) -> None:
        if name in ("deck", "opponent_deck"):
            _check_deck_is_used(name, arguments["positions"])
        if name in ("positions", "deck", "opponent_deck"):
            self._set_phases(arguments["positions"], arguments["deck"], arguments["opponent_deck"])
        elif name == "crush_reward":
            self._crush_reward = float(arguments[name])
        else:
            super()._assign_setting(name, arguments)

    def reset(
        self,
        seed: int | Sequence[int | None] | None = None,
        env_indices: ArrayLike | None = None,
        position: PositionSources | None = None,
    ) -> StepResults:
        """Start episodes from the batch's phases, or from `position`: one, or one per index."""
        indices = self._all_indices if env_indices is None else self._resolve_indices(env_indices)
        phases = self._phases if position is None else load_phase_records(position)
        sample_phase = position is None or len(phases) == 1
        if not sample_phase and len(phases) != len(indices):
            raise ValueError(f"expected 1 or {len(indices)} positions, got {len(phases)}")
        seeds = self._resolve_seeds(seed, indices)
        _reset_phases(
            self._games, self._sub_envs, self._pools, phases, sample_phase, indices, seeds
        )
        self.is_initialized = True
        return super()._run_command(BatchCommand.LOAD, indices, np.full(len(indices), NO_SEED))

    def _run_command(
        self, command: BatchCommand, env_indices: EnvIndices, values: NDArray[np.int64]
    ) -> StepResults:
        """Step the games, but reset each finished one to an attack phase instead of a new game."""
        finished = self._sub_envs["end_reported"][env_indices]
        if not finished.any():
            results = super()._run_command(command, env_indices, values)
            _add_crush_rewards(self._games, env_indices, results.outcomes, self._crush_reward)
            return results
        stepped = self._run_command(command, env_indices[~finished], values[~finished])
        restarted = self.reset(env_indices=env_indices[finished])
        results = StepResults(
            *(np.empty((len(env_indices), *column.shape[1:]), column.dtype) for column in restarted)
        )
        for merged, stepped_rows, reset_rows in zip(results, stepped, restarted, strict=True):
            merged[~finished], merged[finished] = stepped_rows, reset_rows
        return results

    def __getstate__(self) -> dict[str, Any]:
        return super().__getstate__() | {"_phases": create_snapshot(self._phases)}

    def __setstate__(self, state: dict[str, Any]) -> None:
        super().__setstate__(state | {"_phases": restore_snapshot(state["_phases"])})
