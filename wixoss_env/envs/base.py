"""What every environment class shares: argument checks, live settings and the mask warning."""

from __future__ import annotations

import copy
import difflib
import functools
import inspect
import warnings
from collections.abc import Collection, Iterator, Mapping
from typing import Any, ClassVar

from ..batch import Batch
from ..utils.call_stack import find_library_wrappers, is_inside_env_checker

_MIN_NAME_SIMILARITY = 0.85
_WRAPPER_SETTINGS = frozenset({*Batch.mutable_settings, "positions", "crush_reward"})


class IllegalActionWarning(UserWarning):
    """An action outside the action mask forfeited a game."""


def _detach_value(value: Any) -> Any:
    """Copy a list or dict and exhaust an iterator, so that a stored setting cannot change."""
    if isinstance(value, Iterator):
        return list(value)
    return copy.copy(value) if isinstance(value, list | dict) else value


class Setting:
    """A constructor argument as an attribute of an env. Assigning it reconfigures the batch."""

    def __set_name__(self, owner: type, name: str) -> None:
        self._name = name

    def __get__(self, env: EnvBase | None, owner: type | None = None) -> Any:
        if env is None:
            return self
        if self._name not in env._arguments:
            raise env._build_setting_error(self._name)
        return _detach_value(env._arguments[self._name])

    def __set__(self, env: EnvBase, value: Any) -> None:
        if self._name not in env._list_mutable_settings():
            raise env._build_setting_error(self._name)
        with env.batch.lock:
            arguments = env._arguments | {self._name: _detach_value(value)}
            env.batch.apply_setting(self._name, arguments)
            env._arguments = arguments


class EnvBase:
    """Owns an env's `Batch`. Methods that touch the games hold `batch.lock`."""

    batch_type: ClassVar[type[Batch]] = Batch
    _hidden_arguments: ClassVar[tuple[str, ...]] = ()
    """Arguments of `batch_type` that this env does not offer."""
    _has_warned_of_mask = False

    deck = Setting()
    opponent_deck = Setting()
    opponent = Setting()
    seat = Setting()
    life_reward = Setting()
    positions = Setting()
    crush_reward = Setting()
    observation = Setting()
    strict = Setting()
    skip_forced = Setting()
    threads = Setting()
    autoreset_mode = Setting()
    max_episode_steps = Setting()

    def _create_batch(self, size: int, options: Mapping[str, Any], **arguments: Any) -> None:
        """Create `batch` from the constructor's named `arguments` and its other `options`."""
        defaults = {
            name: parameter.default
            for name, parameter in _get_parameters(self.batch_type).items()
            if name not in ("size", *self._hidden_arguments)
        }
        if unknown := sorted(options.keys() - defaults.keys()):
            valid_names = {**_get_parameters(type(self)), **defaults}
            raise TypeError(
                f"{type(self).__name__} got unknown arguments {unknown}; "
                f"valid arguments are {', '.join(valid_names)}"
            )
        values = {
            name: _detach_value(value)
            for name, value in {**defaults, **arguments, **options}.items()
        }
        self.batch = self.batch_type(size, **values)
        self._arguments = {name: values[name] for name in defaults}

    def _list_mutable_settings(self) -> list[str]:
        return [name for name in self.batch.mutable_settings if name in self._arguments]

    def _build_setting_error(self, name: str) -> AttributeError:
        problem = (
            f"accepts {name!r} only in its constructor"
            if name in self._arguments
            else f"has no setting {name!r}"
        )
        return AttributeError(
            f"{type(self).__name__} {problem}; "
            f"assignable settings are {', '.join(self._list_mutable_settings())}"
        )

    def __setattr__(self, name: str, value: Any) -> None:
        """Refuse a misspelled setting. Libraries and subclasses may add other attributes."""
        if (
            resembles_setting(name)
            and not hasattr(type(self), name)
            and type(self).__module__.startswith("wixoss_env.")
        ):
            raise self._build_setting_error(name)
        super().__setattr__(name, value)

    def _set_existing_attribute(self, name: str, value: Any) -> None:
        if not hasattr(self, name):
            raise self._build_setting_error(name)
        setattr(self, name, value)

    def _apply_wrapper_settings(self) -> None:
        """Move settings that were assigned to a wrapper, as SB3's `set_attr` does, to this env."""
        for wrapper in find_library_wrappers(self):
            for name in [name for name in vars(wrapper) if name in _WRAPPER_SETTINGS]:
                setattr(self, name, vars(wrapper).pop(name))

    def _describe_unknown_options(
        self, options: Mapping[str, Any] | None, valid_names: Collection[str] = ("position",)
    ) -> str:
        """Return a message that names the unknown keys of `options`, or "" if there are none."""
        if not options or not (unknown := [name for name in options if name not in valid_names]):
            return ""
        return (
            f"{type(self).__name__} got unknown reset options {unknown}; valid options are "
            f"{', '.join(valid_names)}. To change one of {', '.join(self._list_mutable_settings())}"
            ", assign the attribute of env.unwrapped"
        )

    def _warn_of_ignored_mask(self) -> None:
        """Warn at this env's first forfeit. Python deduplicates the constant text across envs."""
        if self._has_warned_of_mask or is_inside_env_checker():
            return
        self._has_warned_of_mask = True
        warnings.warn(
            "An action outside the action mask forfeited a game. Choose actions from action_mask "
            "or action_masks(). With Stable-Baselines3, use MaskablePPO, MaskableEvalCallback and "
            "sb3_contrib's evaluate_policy, and pass action_masks to predict(): PPO and "
            "EvalCallback ignore the mask. strict=True raises IllegalActionError instead.",
            IllegalActionWarning,
            stacklevel=1,
        )


_SETTING_NAMES = [name for name, member in vars(EnvBase).items() if isinstance(member, Setting)]


@functools.cache
def resembles_setting(name: str) -> bool:
    """Return whether `name` is a setting of any env, or a probable misspelling of one."""
    return not name.startswith("_") and bool(
        difflib.get_close_matches(name, _SETTING_NAMES, 1, _MIN_NAME_SIMILARITY)
    )


def _get_parameters(constructor: type) -> dict[str, inspect.Parameter]:
    parameters = inspect.signature(constructor).parameters.values()
    return {
        parameter.name: parameter
        for parameter in parameters
        if parameter.kind is not parameter.VAR_KEYWORD
    }
