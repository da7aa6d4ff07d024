"""A vector environment with torch tensors in and out. Importing this module imports torch."""

import contextlib
import functools
from collections.abc import Iterator
from concurrent.futures import Future, ThreadPoolExecutor

import gymnasium as gym
import torch
from torch import Tensor

from .agent import AgentLike
from .batch import Decks
from .envs.base import EnvBase
from .envs.game_env import make_observation_space
from .game import Game
from .spaces import ACTIONS, Layout
from .tensors.base import Seeds, TensorResults
from .tensors.devices import Engine
from .tensors.engines import create_tensor_batch

type Infos = dict[str, Tensor]
type StepOutput = tuple[Tensor, Tensor, Tensor, Tensor, Infos]


class TensorEnv(EnvBase):
    """The games of `WixossVectorEnv`, as tensors on `device`.

    `engine` says where the rules run: `"cpu"` on `threads` CPU threads, or `"cuda"` on the GPU. The
    same seed gives the same games on both. The step after a game's end ignores its action and deals
    the next game, and every step returns new tensors. `deck`, `opponent_deck` and `opponent` can be
    assigned between steps.
    """

    _hidden_arguments = ("strict", "skip_forced")

    def __init__(
        self,
        num_envs: int = 1,
        device: str | torch.device = "cpu",
        deck: Decks = "white-hope",
        opponent_deck: Decks = "red-ambition",
        opponent: AgentLike | None = "heuristic",
        *,
        engine: Engine = "cpu",
        seat: int | None = None,
        life_reward: float = 0.0,
        observation: Layout = "default",
        threads: int | None = None,
    ) -> None:
        options = {
            "seat": seat,
            "life_reward": life_reward,
            "observation": observation,
            "threads": threads,
        }
        self._create_batch(
            num_envs, options, deck=deck, opponent_deck=opponent_deck, opponent=opponent
        )
        self._games = create_tensor_batch(self.batch, device, engine)
        self._engine = engine
        self._step_count = 0
        self._pending: Future[StepOutput] | None = None
        self.single_observation_space = make_observation_space(self.batch)
        self.single_action_space = gym.spaces.Discrete(ACTIONS)

    @property
    def num_envs(self) -> int:
        return len(self.batch)

    @property
    def device(self) -> torch.device:
        return self._games.device

    @property
    def engine(self) -> Engine:
        return self._engine

    def reset(self, *, seed: Seeds = None) -> tuple[Tensor, Infos]:
        """Deal new games. Game `i` gets `seed + i`."""
        with self._acquire():
            results = self._games.reset(seed)
        return results.observations, _build_infos(results)

    def step(self, actions: Tensor) -> StepOutput:
        """Return observations, rewards, terminated, truncated and infos."""
        with self._acquire():
            return self._step(self._check_actions(actions))

    def step_async(self, actions: Tensor) -> None:
        """Start `step` in the background, so that the caller can run a network meanwhile."""
        with self._acquire():
            # Waiting here keeps the worker from queuing behind the caller's next GPU work.
            checked = self._check_actions(actions)
            if self._engine == "cpu":
                self._pending = self._executor.submit(self._step, checked.to("cpu", copy=True))
            else:  # Kernel launches are asynchronous already.
                self._pending = Future()
                self._pending.set_result(self._step(checked))

    def step_wait(self) -> StepOutput:
        """Return the output of the step that `step_async` started."""
        with self.batch.lock:
            pending, self._pending = self._pending, None
        if pending is None:
            raise RuntimeError("call step_async() before step_wait()")
        return pending.result()

    def game(self, index: int) -> Game:
        """Return a copy of one game, hidden cards included."""
        with self._acquire():
            self._check_has_reset()
            return self._games.copy_game(range(self.num_envs)[index])

    def _list_mutable_settings(self) -> list[str]:
        return ["deck", "opponent_deck", "opponent"]

    @functools.cached_property
    def _executor(self) -> ThreadPoolExecutor:
        return ThreadPoolExecutor(1, "wixoss-tensor-env")

    @contextlib.contextmanager
    def _acquire(self) -> Iterator[None]:
        with self.batch.lock:
            if self._pending is not None:
                raise RuntimeError("call step_wait() after step_async()")
            yield

    def _check_has_reset(self) -> None:
        if not self.batch.is_initialized:
            raise gym.error.ResetNeeded("call reset() first")

    def _check_actions(self, actions: Tensor) -> Tensor:
        self._check_has_reset()
        values = torch.as_tensor(actions)
        if values.is_floating_point() or values.is_complex() or values.dtype == torch.bool:
            raise TypeError(f"actions must be integers, got {values.dtype}")
        if values.shape != (self.num_envs,):
            raise ValueError(f"expected {self.num_envs} actions, got shape {tuple(values.shape)}")
        return values.long().contiguous()

    def _step(self, actions: Tensor) -> StepOutput:
        with self.batch.lock:
            results = self._games.step(actions)
        self._step_count += 1
        # Reading the flags waits for the GPU, so only steps 1, 2, 4, 8, ... are checked.
        if self._step_count.bit_count() == 1 and results.illegal_action.any():
            self._warn_of_ignored_mask()
        flags = results.terminated, results.truncated
        return results.observations, results.reward, *flags, _build_infos(results)


def _build_infos(results: TensorResults) -> Infos:
    return {
        "action_mask": results.masks,
        "to_move": results.to_move,
        "seat": results.seat,
        "illegal_action": results.illegal_action,
        "is_success": results.winner == results.seat,
    }
