"""Deliberate faults in the compiler and the engine. The engine's need NUMBA_DISABLE_JIT=1."""

import contextlib
import pkgutil
from unittest import mock

from wixoss_env.engine.bytecode import Duration


def _share_one_local(original):
    return lambda allocator: contextlib.nullcontext(0)


def _cap_at_one(original):
    return lambda *arguments: min(original(*arguments), 1)


def _select_controller(original):
    return lambda frame, who: frame.origin.controller


def _end_this_turn(original):
    return lambda duration, controller: original(Duration.THIS_TURN, controller)


def _clamp_at_zero(original):
    return lambda *arguments: max(original(*arguments), 0)


PLANTED_FAULTS = {
    "loops and modes share one local": (
        "cards.compiler.registers.RegisterAllocator.allocate_local",
        _share_one_local,
    ),
    "a stored number is at most 1": ("engine.interpreter.dispatch.evaluate_amount", _cap_at_one),
    "the controller makes every choice": (
        "engine.interpreter.choice_ops.resolve_player",
        _select_controller,
    ),
    "every change ends this turn": (
        "engine.abilities.timed_effects._get_end_turn_mask",
        _end_this_turn,
    ),
    "a Const never lowers power": (
        "engine.abilities.continuous_effects.evaluate_amount",
        _clamp_at_zero,
    ),
}


def plant_fault(name):
    """Return a context manager in which the fault `name` is present."""
    path, wrap_function = PLANTED_FAULTS[name]
    path = f"wixoss_env.{path}"
    return mock.patch(path, wrap_function(pkgutil.resolve_name(path)))
