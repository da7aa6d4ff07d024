"""The environments' render modes."""

from typing import Any

import numpy as np

from ..batch import Batch

RENDER_MODES = ["ansi", "rgb_array"]


def validate_render_mode(render_mode: str | None) -> str | None:
    if render_mode not in (None, *RENDER_MODES):
        raise ValueError(f"render_mode must be None or one of {RENDER_MODES}, got {render_mode!r}")
    return render_mode


def render_sub_env(batch: Batch, env_index: int, render_mode: str | None) -> Any:
    """Render game `env_index` for the player whose observation was last returned."""
    if render_mode is None:
        return None
    with batch.lock:
        game = batch.copy_game(env_index)
        viewer = int(batch.observe([env_index]).outcomes["to_move"][0])
    return game.render(viewer) if render_mode == "ansi" else np.array(game.picture(viewer))
