"""A native Stable-Baselines3 `VecEnv`. Importing this module imports torch."""

import time
from collections.abc import Iterable, Sequence
from typing import Any

import gymnasium as gym
import numpy as np
from numpy.typing import NDArray
from stable_baselines3.common.monitor import Monitor
from stable_baselines3.common.vec_env import VecEnv
from stable_baselines3.common.vec_env.base_vec_env import VecEnvIndices, VecEnvStepReturn

from .agent import AgentLike
from .batch import Decks, StepResults
from .envs.attack_batch import AttackBatch
from .envs.base import EnvBase
from .envs.game_env import WixossEnv, make_observation_space
from .envs.rendering import render_sub_env, validate_render_mode
from .serialization.player_records import DEFAULT_DECK, DEFAULT_OPPONENT_DECK
from .spaces import ACTIONS, Bytes


class WixossVecEnv(EnvBase, VecEnv):
    """`WixossEnv` for many games at once, with its arguments, `threads` and `max_episode_steps`.

    `MaskablePPO` takes it as it is. A finished game's info has `episode`, `is_success` and
    `illegal_action`, so no monitor is needed.
    """

    def __init__(
        self,
        num_envs: int = 1,
        deck: Decks = DEFAULT_DECK,
        opponent_deck: Decks = DEFAULT_OPPONENT_DECK,
        opponent: AgentLike = "heuristic",
        *,
        max_episode_steps: int | None = None,
        render_mode: str | None = None,
        **options: Any,
    ) -> None:
        if opponent is None:
            raise ValueError(
                "SB3 needs an opponent, got None; to act for both seats, use gym.make_vec"
            )
        self._create_batch(
            num_envs, options, deck=deck, opponent_deck=opponent_deck, opponent=opponent
        )
        self.batch.limit_episode_steps(max_episode_steps)
        self._arguments["max_episode_steps"] = max_episode_steps
        self._start_time = time.time()
        self.render_mode = validate_render_mode(render_mode)
        self._returns, self._lengths = np.zeros(num_envs), np.zeros(num_envs, int)
        self._masks: NDArray[np.bool_] | None = None
        self._actions: Any = None
        super().__init__(num_envs, make_observation_space(self.batch), gym.spaces.Discrete(ACTIONS))
        self.metadata = WixossEnv.metadata.copy()

    def set_options(self, options: list[dict[str, Any]] | dict[str, Any] | None = None) -> None:
        """Set the options of the next `reset`. The one option is `position`."""
        if options is not None and not isinstance(options, dict):
            if len(options) != self.num_envs:
                raise ValueError(f"expected {self.num_envs} options dicts, got {len(options)}")
            option_dicts = options
        else:
            option_dicts = [options or {}]
        for option_dict in option_dicts:
            if message := self._describe_unknown_options(option_dict):
                raise ValueError(message)
        super().set_options(options)

    def reset(self) -> Bytes:
        with self.batch.lock:
            self._apply_wrapper_settings()
            results = self.batch.reset(self._seeds)
            self._store_reset_infos(range(self.num_envs), results)
            for env_index, options in enumerate(self._options):
                if "position" in options:
                    loaded = self.batch.reset(
                        [self._seeds[env_index]], [env_index], options["position"]
                    )
                    self._overwrite_rows(results, [env_index], loaded)
            self._reset_seeds()
            self._reset_options()
            self._returns[:] = self._lengths[:] = 0
            self._masks = results.masks
            return results.observations

    def _store_reset_infos(self, env_indices: Iterable[int], results: StepResults) -> None:
        masks, seats = results.masks.astype(np.int8), results.outcomes["seat"].tolist()
        for env_index, mask, seat in zip(env_indices, masks, seats, strict=True):
            self.reset_infos[env_index] = {"action_mask": mask, "seat": seat}

    def _overwrite_rows(
        self, results: StepResults, env_indices: list[int], source: StepResults
    ) -> None:
        self._store_reset_infos(env_indices, source)
        results.observations[env_indices] = source.observations
        results.masks[env_indices] = source.masks

    def step(self, actions: NDArray[Any]) -> VecEnvStepReturn:
        with self.batch.lock:
            return super().step(actions)

    def step_async(self, actions: NDArray[Any]) -> None:
        self._actions = actions

    def step_wait(self) -> VecEnvStepReturn:
        with self.batch.lock:
            self._apply_wrapper_settings()
            results = self.batch.step(self._actions)
            outcomes = results.outcomes
            rewards = outcomes["reward"].copy()
            dones = outcomes["terminated"] | outcomes["truncated"]
            self._returns += rewards
            self._lengths += 1
            infos: list[dict[str, Any]] = [{} for _ in range(self.num_envs)]
            if len(ended := np.flatnonzero(dones)):
                elapsed_seconds = round(time.time() - self._start_time, 6)
                columns = (outcomes, self._returns, self._lengths)
                rows = zip(
                    ended.tolist(), *(column[ended].tolist() for column in columns), strict=True
                )
                for (env_index, outcome, episode_return, length), final_obs in zip(
                    rows, results.observations[ended], strict=True
                ):
                    _, terminated, truncated, illegal, _, seat, winner = outcome
                    infos[env_index] = {
                        "terminal_observation": final_obs,
                        "TimeLimit.truncated": truncated and not terminated,
                        "illegal_action": illegal,
                        "is_success": winner == seat,
                        "episode": {"r": episode_return, "l": length, "t": elapsed_seconds},
                    }
                self._returns[ended] = self._lengths[ended] = 0
                self._overwrite_rows(results, ended.tolist(), self.batch.reset(env_indices=ended))
            self._masks = results.masks
            if len(ended) and outcomes["illegal_action"].any():
                self._warn_of_ignored_mask()
            return results.observations, rewards, dones, infos

    def action_masks(self) -> NDArray[np.bool_]:
        with self.batch.lock:
            return self.batch.observe().masks if self._masks is None else self._masks

    def env_method(
        self, method_name: str, *args: Any, indices: VecEnvIndices = None, **kwargs: Any
    ) -> Any:
        env_indices = self._get_indices(indices)
        if method_name == "action_masks":
            return (
                self.action_masks() if indices is None else self.action_masks()[list(env_indices)]
            )
        if method_name == "render":
            return [
                render_sub_env(self.batch, env_index, self.render_mode) for env_index in env_indices
            ]
        if method_name == "set_wrapper_attr":
            self.set_attr(*args, indices=indices, **kwargs)  # type: ignore[misc]
            return [True for _ in env_indices]
        raise AttributeError(f"the sub-environments have no method {method_name!r}")

    def get_attr(self, attr_name: str, indices: VecEnvIndices = None) -> list[Any]:
        return [getattr(self, attr_name) for _ in self._get_indices(indices)]

    def set_attr(self, attr_name: str, value: Any, indices: VecEnvIndices = None) -> None:
        if set(self._get_indices(indices)) != set(range(self.num_envs)):
            raise ValueError(f"all games share {attr_name!r}, so indices must be None or all")
        self._set_existing_attribute(attr_name, value)

    def env_is_wrapped(self, wrapper_class: type, indices: VecEnvIndices = None) -> list[bool]:
        """True for `Monitor`, which tells `evaluate_policy` to read `info["episode"]`."""
        return [wrapper_class is Monitor for _ in self._get_indices(indices)]

    def get_images(self) -> Sequence[Any]:
        images: Sequence[Any] = self.env_method("render")
        return images

    def render(self, mode: str | None = None) -> Any:
        return (
            "\n\n".join(self.get_images()) if self.render_mode == "ansi" else super().render(mode)
        )

    def close(self) -> None:
        """Do nothing: the environment holds no resources."""


class WixossAttackVecEnv(WixossVecEnv):
    """`WixossAttackEnv` for many attack phases at once, as a `WixossVecEnv`."""

    batch_type = AttackBatch
