"""What one GPU thread does for one sub-environment of a batch.

Thread `index` works on sub-environment `env_indices[index]`, which indexes all per-game arrays.
"""

from typing import Annotated, Any

from numba import int64, uint8

from ..bots.dispatch import select_bot_choice
from ..card_tables import CardPool
from ..encoding.actions import ActionMask, choice_to_action, write_mask
from ..entry_points.batch import (
    BatchSettings,
    StepOutcome,
    SubEnvState,
    fill_observation_row,
    run_command,
)
from ..jit.decorators import kernel
from ..state import PlayerState, State


@kernel
def run_commands(
    index: int,
    env_indices: Annotated[Any, int64[::1]],
    games: Annotated[Any, State],
    pools: Annotated[Any, CardPool],
    sub_envs: Annotated[Any, SubEnvState],
    settings: Annotated[Any, BatchSettings],
    decks: Annotated[Any, PlayerState],
    command: int,
    values: Annotated[Any, int64[::1]],
    outcomes: Annotated[Any, StepOutcome],
) -> None:
    """Run a `BatchCommand`, with an action or a seed from `values`."""
    env_index = env_indices[index]
    run_command(
        games[env_index],
        pools[0],
        sub_envs[env_index],
        settings[0],
        decks,
        command,
        values[env_index],
        outcomes[env_index],
    )


@kernel
def write_observations(
    index: int,
    env_indices: Annotated[Any, int64[::1]],
    games: Annotated[Any, State],
    pools: Annotated[Any, CardPool],
    sub_envs: Annotated[Any, SubEnvState],
    outcomes: Annotated[Any, StepOutcome],
    observation_size: int,
    observations: Annotated[Any, uint8[::1]],
    masks: Annotated[Any, ActionMask],
) -> None:
    """Write the action mask, and the observation into its row of the flat, zeroed array."""
    env_index = env_indices[index]
    row = observations[env_index * observation_size : (env_index + 1) * observation_size]
    viewer = outcomes[env_index].to_move
    fill_observation_row(games[env_index], pools[0], sub_envs[env_index], viewer, row)
    write_mask(games[env_index], masks[env_index])


@kernel
def select_bot_actions(
    index: int,
    env_indices: Annotated[Any, int64[::1]],
    games: Annotated[Any, State],
    pools: Annotated[Any, CardPool],
    sub_envs: Annotated[Any, SubEnvState],
    bot: int,
    actions: Annotated[Any, int64[::1]],
) -> None:
    """Write the action of `bot` in a game that is not over."""
    env_index = env_indices[index]
    actions[env_index] = choice_to_action(
        games[env_index],
        select_bot_choice(games[env_index], pools[0], bot, sub_envs[env_index].bot_generator),
    )
