"""Inspection of an env's callers, for the cases in which a library offers an env no callback."""

import sys
from collections.abc import Iterator
from types import FrameType
from typing import Any

_FORWARDING_METHODS = frozenset({"reset", "step", "step_wait"})
_WRAPPER_PACKAGES = ("gymnasium.", "pettingzoo.", "sb3_contrib.", "stable_baselines3.", "wixoss_")


def find_library_wrappers(env: object) -> Iterator[Any]:
    """Yield the wrappers that forwarded the current `reset` or `step` call to `env`.

    A wrapper refers to its env, but not the reverse. Users' own wrapper classes are skipped.
    """
    frame: FrameType | None = sys._getframe(1)
    while frame and frame.f_code.co_name not in _FORWARDING_METHODS:
        frame = frame.f_back
    while frame and frame.f_code.co_name in _FORWARDING_METHODS:
        caller = frame.f_locals.get("self")
        if (
            caller is not env
            and type(caller).__module__.startswith(_WRAPPER_PACKAGES)
            and getattr(caller, "unwrapped", None) is env
        ):
            yield caller
        frame = frame.f_back


def is_inside_env_checker() -> bool:
    """Return whether Gymnasium's or Stable-Baselines3's `check_env` is on the call stack."""
    frame: FrameType | None = sys._getframe(1)
    while frame and frame.f_code.co_name != "check_env":
        frame = frame.f_back
    return frame is not None


def get_caller_name() -> str:
    """Return the qualified name of the function that called the caller of this function."""
    caller = sys._getframe(1).f_back
    return caller.f_code.co_qualname if caller else ""
