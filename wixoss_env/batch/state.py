"""The records and settings of a batch: allocation, validation and pickling."""

from __future__ import annotations

import functools
import math
import operator
from collections.abc import Callable, Mapping, Sequence
from typing import Any, ClassVar, NamedTuple

import numpy as np
from numpy.typing import ArrayLike, NDArray

from ..agent import Agent, AgentLike, BotAgent, load_agent
from ..cards.registry import get_card_registry
from ..engine.entry_points.batch import (
    NO_BOT,
    NO_SEED,
    RANDOM_INDEX,
    BatchSettings,
    SubEnvState,
    run_batch,
)
from ..engine.jit.decorators import bypass_type_dispatch
from ..engine.jit.records import allocate_records, clone_records
from ..engine.state import State
from ..serialization.pickling import create_snapshot, restore_snapshot
from ..serialization.player_records import (
    DEFAULT_DECK,
    DEFAULT_OPPONENT_DECK,
    SEED_COUNT,
    Decks,
    load_deck_records,
    normalize_seed,
    to_deck_list,
)
from ..spaces import ACTIONS, OBSERVATION_SIZE, Layout, get_observation_size
from ..utils.array_pool import ArrayPool
from ..utils.thread_pool import PicklableLock, resolve_thread_count

type EnvIndices = NDArray[np.int64]

MAX_GAMES = 2**20


class KernelInputs(NamedTuple):
    """The arrays of records that describe a batch, apart from its games."""

    sub_envs: Any
    settings: Any
    pools: Any
    decks: Any


class BatchState:
    """The games, decks and settings that `Batch` steps."""

    mutable_settings: ClassVar[tuple[str, ...]] = (
        "deck",
        "opponent_deck",
        "opponent",
        "seat",
        "life_reward",
        "strict",
    )

    def __init__(
        self,
        size: int,
        deck: Decks = DEFAULT_DECK,
        opponent_deck: Decks = DEFAULT_OPPONENT_DECK,
        opponent: AgentLike | None = "heuristic",
        *,
        seat: int | None = None,
        life_reward: float = 0.0,
        observation: Layout = "default",
        strict: bool = False,
        skip_forced: bool = True,
        threads: int | None = None,
    ) -> None:
        if not 1 <= size <= MAX_GAMES:
            raise ValueError(f"num_envs must be from 1 to {MAX_GAMES}, got {size}")
        self.lock = PicklableLock()
        self.settings_revision = 0
        """Incremented by each `apply_setting`."""
        self._pools = get_card_registry().array
        self._games = allocate_records(State, size)
        self._sub_envs = allocate_records(SubEnvState, size)
        self._settings = allocate_records(BatchSettings)
        self._settings["skip_forced"] = skip_forced
        self.observation_size = get_observation_size(observation)
        self._settings["records_moves"] = self.observation_size != OBSERVATION_SIZE
        self._max_episode_steps: int | None = None
        self._reward_corrections: NDArray[np.float64] | None = None
        """Per game: the shaping reward due to player 0 after a change of `life_reward`."""
        self._set_seat(seat)
        self._set_life_reward(life_reward)
        self._set_decks(
            *(load_deck_records(*to_deck_list(decks)) for decks in (deck, opponent_deck))
        )
        self._all_indices, self._action_buffer = np.arange(size), np.zeros(1, np.int64)
        self._observation_pool = ArrayPool((size, self.observation_size), np.uint8)
        self._mask_pool = ArrayPool((size, ACTIONS), np.bool_)
        self._strict, self._threads = strict, resolve_thread_count(threads)
        self.is_initialized = False
        self.opponent = None if opponent is None else load_agent(opponent)

    def __len__(self) -> int:
        return len(self._all_indices)

    @property
    def opponent(self) -> Agent | None:
        """The learner's opponent, or None if the caller acts for both seats."""
        return self._opponent

    @opponent.setter
    def opponent(self, agent: Agent | None) -> None:
        bot = agent.bot if isinstance(agent, BotAgent) else NO_BOT
        self._settings["bot"], self._settings["both_seats"] = bot, agent is None
        self._opponent, self._python_opponent = agent, agent if bot == NO_BOT else None

    @property
    def records(self) -> Any:
        """The live `State` record of each sub-environment, including hidden cards."""
        return self._games

    def apply_setting(self, name: str, arguments: Mapping[str, Any]) -> None:
        """Apply `arguments[name]`, one of `mutable_settings`. An invalid value changes nothing.

        `arguments` holds all the constructor's arguments. The decks and `seat` apply
        from each sub-environment's next game, and the others from the next step.
        """
        self._assign_setting(name, arguments)
        self.settings_revision += 1

    def _assign_setting(self, name: str, arguments: Mapping[str, Any]) -> None:
        value, deck_count = arguments[name], self._settings["deck_counts"][0, 0]
        match name:
            case "deck":
                self._set_decks(load_deck_records(*to_deck_list(value)), self._decks[deck_count:])
            case "opponent_deck":
                self._set_decks(self._decks[:deck_count], load_deck_records(*to_deck_list(value)))
            case "opponent":
                if (value is None) != (self.opponent is None):
                    raise ValueError("opponent cannot change to or from None; create another env")
                self.opponent = None if value is None else load_agent(value)
            case "seat":
                self._set_seat(value)
            case "life_reward":
                self._set_life_reward(value)
            case "strict":
                self._strict = bool(value)
            case _:
                raise ValueError(f"name must be one of {self.mutable_settings}, got {name!r}")

    def get_kernel_inputs(self) -> KernelInputs:
        """Return the live arrays that `run_command` takes, for an engine on another device."""
        return KernelInputs(self._sub_envs, self._settings, self._pools, self._decks)

    def expand_seed(self, seed: int | Sequence[int | None] | None) -> NDArray[np.int64]:
        """Return the engine's seed for each sub-environment, as a `reset` of all would use it."""
        seeds = self._resolve_seeds(seed, self._all_indices)
        self.is_initialized = True
        return seeds

    def _set_decks(self, learner_decks: Any, opponent_decks: Any) -> None:
        joined = bytearray(learner_decks.tobytes() + opponent_decks.tobytes())
        self._decks = np.frombuffer(joined, learner_decks.dtype)
        self._settings["deck_counts"] = len(learner_decks), len(opponent_decks)
        self._sub_envs["requested_decks"] = RANDOM_INDEX
        vars(self).pop("_bound_kernel", None)

    def _set_seat(self, seat: int | None) -> None:
        if seat not in (None, 0, 1):
            raise ValueError(f"seat must be 0, 1 or None, got {seat!r}")
        self._sub_envs["requested_seat"] = RANDOM_INDEX if seat is None else seat

    def _set_life_reward(self, life_reward: float) -> None:
        """Also rescale the shaping that running games have received, so that it still sums to 0."""
        if not math.isfinite(life_reward):
            raise ValueError(f"life_reward must be finite, got {life_reward}")
        difference = float(life_reward) - self._settings["life_reward"].item()
        corrections = difference * self._sub_envs["life_lead"]
        if self._reward_corrections is not None:
            corrections += self._reward_corrections
        self._reward_corrections = corrections if corrections.any() else None
        self._settings["life_reward"] = life_reward

    def limit_episode_steps(self, max_episode_steps: int | None) -> None:
        """Make `step` truncate each game at `max_episode_steps`. None or -1 is no limit."""
        if max_episode_steps is None or max_episode_steps == -1:
            self._max_episode_steps = None
            return
        if operator.index(max_episode_steps) < 1:
            raise ValueError(f"max_episode_steps must be at least 1, got {max_episode_steps}")
        self._max_episode_steps = max_episode_steps
        self._step_counts = np.zeros(len(self), np.int64)

    def set_matchups(self, seats: ArrayLike, decks: ArrayLike, opponent_decks: ArrayLike) -> None:
        """Fix each sub-environment's seat and its deck list indices for later resets."""
        counts = (2, *self._settings["deck_counts"][0])
        requested = [
            np.broadcast_to(argument, len(self)) for argument in (seats, decks, opponent_decks)
        ]
        names = ("seats", "decks", "opponent_decks")
        for name, values, count in zip(names, requested, counts, strict=True):
            if not np.isin(values, range(count)).all():
                raise ValueError(f"{name} must be integers from 0 to {count - 1}, got {values}")
        self._sub_envs["requested_seat"] = requested[0]
        self._sub_envs["requested_decks"] = np.stack(requested[1:], axis=1)

    def _resolve_indices(self, env_indices: ArrayLike | None) -> EnvIndices:
        if not self.is_initialized:
            raise RuntimeError("call reset() on every game first")
        if env_indices is None:
            return self._all_indices
        indices: EnvIndices = self._all_indices[np.asarray(env_indices)].reshape(-1)
        if len(indices) > 1 and (indices[1:] <= indices[:-1]).any():
            raise ValueError(f"env_indices must be strictly increasing, got {indices}")
        return indices

    def _resolve_seeds(self, seed: Any, env_indices: EnvIndices) -> NDArray[np.int64]:
        if seed is None and self.is_initialized:
            return np.full(len(env_indices), NO_SEED)
        if np.ndim(seed) == 0:
            return (normalize_seed(seed) + env_indices) & SEED_COUNT - 1
        if len(seed) != len(env_indices):
            raise ValueError(f"expected {len(env_indices)} seeds, got {len(seed)}")
        return np.array(
            [
                NO_SEED if item is None and self.is_initialized else normalize_seed(item)
                for item in seed
            ]
        )

    @functools.cached_property
    def _bound_kernel(self) -> Callable[..., None]:
        arguments = (self._games, self._sub_envs, self._settings, self._pools, self._decks)
        return functools.partial(bypass_type_dispatch(run_batch), *arguments)

    def __getstate__(self) -> dict[str, Any]:
        """Snapshots carry the own cards that the games and decks hold."""
        with self.lock:
            decks = allocate_records(State, len(self._decks))
            decks["players"][:, 0] = self._decks
            return {
                name: value for name, value in vars(self).items() if name != "_bound_kernel"
            } | {
                "_pools": None,
                "_sub_envs": clone_records(self._sub_envs),
                "_games": create_snapshot(self._games),
                "_decks": create_snapshot(decks),
            }

    def __setstate__(self, state: dict[str, Any]) -> None:
        self.__dict__ |= state
        self._pools, self._games = get_card_registry().array, restore_snapshot(state["_games"])
        self._decks = np.ascontiguousarray(restore_snapshot(state["_decks"])["players"][:, 0])
