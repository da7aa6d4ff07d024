"""Recomputation of the derived fields of a `State` that Python code has written to."""

from typing import Any

from ..engine.abilities.continuous_effects import apply_continuous_effects
from ..engine.jit.decorators import entry
from ..engine.state import State


@entry()
def recompute_derived_fields(games: Any, pools: Any) -> None:
    """Reapply all continuous effects of `games[0]`. The triggers that this queues are kept."""
    game: State = games[0]
    game.needs_full_reset = True
    apply_continuous_effects(game, pools[0])
