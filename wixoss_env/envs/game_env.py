"""The Gymnasium environment and its native vector environment."""

from __future__ import annotations

import functools
from typing import Any

import gymnasium as gym
import numpy as np
from gymnasium.vector import AutoresetMode, VectorEnv
from gymnasium.vector.utils import batch_space
from numpy.typing import ArrayLike, NDArray

from ..agent import AgentLike
from ..batch import Batch, Decks, StepResults
from ..game import Game
from ..serialization.player_records import DEFAULT_DECK, DEFAULT_OPPONENT_DECK, SEED_COUNT
from ..spaces import ACTIONS, Bytes, ObservationSpace
from .base import EnvBase, resembles_setting
from .rendering import RENDER_MODES, render_sub_env, validate_render_mode

type Info = dict[str, Any]
_INT8 = np.dtype(np.int8)


def make_observation_space(batch: Batch) -> gym.Space[Any]:
    return ObservationSpace(0, 255, (batch.observation_size,), np.uint8)


class WixossEnv(EnvBase, gym.Env[Bytes, int]):
    """One game of WIXOSS against an opponent that the environment plays.

    ## Actions
    `Discrete`, with the legal ones in `info["action_mask"]` and `action_masks()`. A decision with
    only one legal action is made for you. An illegal action loses the game.

    ## Observations
    A flat array of bytes from your seat; `wixoss_env.decode` names them.

    ## Rewards
    +1 for a win, -1 for a loss, and 0 at every other step.

    ## Start
    Your mulligan, or `reset(options={"position": path_or_mapping})`, where you are the player to
    move unless `seat` is set.

    ## End
    Terminated when a player takes damage with no Life Cloth. Truncated after 200 turns, or in a
    loop that neither player can stop.

    ## Arguments
    - `deck`, `opponent_deck`: a bundled name, a file or a `Deck`; or a list to draw from each game.
    - `opponent`: a built-in name, a saved model's directory or an `Agent`.
    - `seat`: 0 to go first, 1 to go second; by default drawn each game.
    - `life_reward`: shaping for each Life Cloth of lead gained. It sums to 0 over a dealt game.
    - `strict`: raise on an illegal action and leave the game as it was.
    - `observation`: `"default"`, or `"compact"` for card ids in place of card features.

    Each but the last is also an attribute that can be assigned. The decks and `seat` apply from
    the next game, and the others from the next step.

    ## Versions
    - v0: the first.
    """

    metadata: dict[str, Any] = {"render_modes": RENDER_MODES, "render_fps": 2}  # noqa: RUF012

    def __init__(
        self,
        deck: Decks = DEFAULT_DECK,
        opponent_deck: Decks = DEFAULT_OPPONENT_DECK,
        opponent: AgentLike = "heuristic",
        *,
        render_mode: str | None = None,
        **options: Any,
    ) -> None:
        if opponent is None:
            raise ValueError(
                "a single env needs an opponent, got None; to act for both seats, use gym.make_vec"
            )
        self.render_mode = validate_render_mode(render_mode)
        self.action_space = gym.spaces.Discrete(ACTIONS)  # type: ignore[assignment]
        self._create_batch(1, options, deck=deck, opponent_deck=opponent_deck, opponent=opponent)
        self.observation_space = make_observation_space(self.batch)
        self._is_running = False

    @property
    def game(self) -> Game:
        """A copy of the game, including hidden cards, for analysis or for describing actions."""
        with self.batch.lock:
            return self.batch.copy_game(0)

    def action_masks(self) -> NDArray[np.bool_]:
        with self.batch.lock:
            mask: NDArray[np.bool_] = self.batch.observe().masks[0]
            return mask

    def set_wrapper_attr(self, name: str, value: Any, *, force: bool = True) -> bool:
        """As in Gymnasium, except that `force` raises instead of creating an unused attribute."""
        if not (force or hasattr(self, name) or resembles_setting(name)):
            return False
        self._set_existing_attribute(name, value)
        return True

    def reset(self, *, seed: int | None = None, options: Info | None = None) -> tuple[Bytes, Info]:
        with self.batch.lock:
            if message := self._describe_unknown_options(options):
                raise ValueError(message)
            self._apply_wrapper_settings()
            super().reset(seed=seed)
            if seed is None and not self.batch.is_initialized:
                seed = int(self.np_random.integers(SEED_COUNT))
            results = self.batch.reset(seed, position=(options or {}).get("position"))
            self._is_running = True
            info = {
                "action_mask": results.masks[0].view(np.int8),
                "seat": results.outcomes["seat"].item(),
            }
            return results.observations[0], info

    def step(self, action: int) -> tuple[Bytes, float, bool, bool, Info]:
        self.batch.lock.acquire()  # Half the cost of a `with` statement.
        try:
            if not self._is_running:
                raise gym.error.ResetNeeded(
                    "call reset() before the first step and after a game ends"
                )
            observations, masks, outcomes = self.batch.step_single(action)
            reward, terminated, truncated, illegal, _, seat, winner = outcomes.item()
            info = {"action_mask": masks[0].view(_INT8), "seat": seat, "illegal_action": illegal}
            if terminated or truncated:
                self._is_running = False
                info["is_success"] = winner == seat
                if illegal:
                    self._warn_of_ignored_mask()
            return observations[0], reward, terminated, truncated, info
        finally:
            self.batch.lock.release()

    def render(self) -> Any:
        return render_sub_env(self.batch, 0, self.render_mode)


class WixossVectorEnv(EnvBase, VectorEnv[Bytes, Any, Any]):
    """`WixossEnv` for many games at once, in one compiled call that is shared among threads.

    It takes the same arguments, and also `threads`, `autoreset_mode` and `max_episode_steps`. With
    `opponent=None` the caller moves for both seats: each observation is that of the player
    `info["to_move"]`, and each reward is that of the player who just acted.
    """

    metadata: dict[str, Any] = WixossEnv.metadata | {"autoreset_mode": AutoresetMode.NEXT_STEP}

    def __init__(
        self,
        num_envs: int = 1,
        deck: Decks = DEFAULT_DECK,
        opponent_deck: Decks = DEFAULT_OPPONENT_DECK,
        opponent: AgentLike | None = "heuristic",
        *,
        autoreset_mode: AutoresetMode | str = AutoresetMode.NEXT_STEP,
        max_episode_steps: int | None = None,
        render_mode: str | None = None,
        **options: Any,
    ) -> None:
        self._create_batch(
            num_envs, options, deck=deck, opponent_deck=opponent_deck, opponent=opponent
        )
        self.batch.limit_episode_steps(max_episode_steps)
        self._autoreset = AutoresetMode(autoreset_mode)
        self._arguments.update(autoreset_mode=self._autoreset, max_episode_steps=max_episode_steps)
        self.metadata = self.metadata | {"autoreset_mode": self._autoreset}
        self.num_envs, self.render_mode = num_envs, validate_render_mode(render_mode)
        self.single_observation_space = make_observation_space(self.batch)
        self.single_action_space = gym.spaces.Discrete(ACTIONS)
        self.action_space = batch_space(self.single_action_space, num_envs)
        self._ended, self._all_true = np.zeros(num_envs, bool), np.ones(num_envs, bool)

    @functools.cached_property
    def observation_space(self) -> gym.Space[Any]:  # type: ignore[override]
        """Built lazily, because its bounds take four times the memory of the observations."""
        return batch_space(self.single_observation_space, self.num_envs)

    def action_masks(self) -> NDArray[np.bool_]:
        with self.batch.lock:
            return self.batch.observe().masks

    def game(self, index: int) -> Game:
        """Return a copy of game `index`, including hidden cards."""
        with self.batch.lock:
            return self.batch.copy_game(index)

    def get_attr(self, name: str) -> tuple[Any, ...]:
        """Return an attribute once per game, as `SyncVectorEnv.get_attr` does."""
        return (getattr(self, name),) * self.num_envs

    def set_attr(self, name: str, values: Any) -> None:
        """Assign an attribute. As in `SyncVectorEnv`, a list or tuple holds one value per game."""
        if isinstance(values, list | tuple):
            if len(values) != self.num_envs or any(value != values[0] for value in values):
                raise ValueError(
                    f"all games share {name!r}, so a list must hold {self.num_envs} equal values; "
                    f"to assign the list itself, use envs.unwrapped.{name} = values"
                )
            values = values[0]
        self._set_existing_attribute(name, values)

    def _build_info(self, results: StepResults) -> Info:
        outcomes, present = results.outcomes, self._all_true[: len(results.masks)]
        return {
            "to_move": outcomes["to_move"].copy(),
            "seat": outcomes["seat"].copy(),
            "illegal_action": outcomes["illegal_action"].copy(),
            "is_success": outcomes["winner"] == outcomes["seat"],
            "action_mask": results.masks.view(np.int8),
            "_to_move": present.copy(),
            "_seat": present.copy(),
            "_illegal_action": present.copy(),
            "_is_success": outcomes["terminated"] | outcomes["truncated"],
            "_action_mask": present.copy(),
        }

    def reset(self, *, seed: Any = None, options: Info | None = None) -> tuple[Bytes, Info]:
        """Reset game `i` with `seed + i`. `options` may hold `position` and `reset_mask`."""
        with self.batch.lock:
            if message := self._describe_unknown_options(options, ("position", "reset_mask")):
                raise ValueError(message)
            self._apply_wrapper_settings()
            super().reset(seed=seed if isinstance(seed, int) else None)
            reset_mask, position = (
                (options or {}).get(name) for name in ("reset_mask", "position")
            )
            if reset_mask is not None and np.asarray(reset_mask).dtype != bool:
                raise TypeError(f"reset_mask must be an array of booleans, got {reset_mask!r}")
            if reset_mask is not None and np.ndim(seed) == 1:
                seed = np.array(seed, object)[reset_mask].tolist()
            results = self.batch.reset(seed, reset_mask, position)
            self._ended[slice(None) if reset_mask is None else reset_mask] = False
            results = results if reset_mask is None else self.batch.observe()
            return results.observations, self._build_info(results)

    def step(self, actions: ArrayLike) -> tuple[Bytes, Any, Any, Any, Info]:
        with self.batch.lock:
            if self._autoreset is AutoresetMode.DISABLED and self._ended.any():
                raise gym.error.ResetNeeded(f"games {np.flatnonzero(self._ended)} have ended")
            self._apply_wrapper_settings()
            results = self.batch.step(actions)
            outcomes, info = results.outcomes, self._build_info(results)
            terminated, truncated = outcomes["terminated"].copy(), outcomes["truncated"].copy()
            has_forfeit = np.count_nonzero(info["illegal_action"])
            if self._autoreset is AutoresetMode.DISABLED:
                self._ended = terminated | truncated
            elif (
                self._autoreset is AutoresetMode.SAME_STEP
                and (ended := terminated | truncated).any()
            ):
                self._reset_ended(ended, results.observations, info)
            if has_forfeit:
                self._warn_of_ignored_mask()
            return results.observations, outcomes["reward"].copy(), terminated, truncated, info

    def _reset_ended(self, ended: NDArray[np.bool_], observations: Bytes, info: Info) -> None:
        """Reset the `ended` games in place, saving `final_obs` and `final_info`."""
        final_obs = np.full(self.num_envs, None)
        for env_index in np.flatnonzero(ended):
            final_obs[env_index] = observations[env_index].copy()
        final_info = {name: ended.copy() if name[0] == "_" else info[name].copy() for name in info}
        restarted = self.batch.reset(env_indices=ended)
        observations[ended] = restarted.observations
        for name, values in self._build_info(restarted).items():
            info[name][ended] = values
        info |= {"final_obs": final_obs, "_final_obs": ended, "final_info": final_info}
        info["_final_info"] = ended.copy()

    def render(self) -> Any:
        if self.render_mode is None:
            return None
        env_indices = range(self.num_envs)
        return tuple(
            render_sub_env(self.batch, env_index, self.render_mode) for env_index in env_indices
        )
