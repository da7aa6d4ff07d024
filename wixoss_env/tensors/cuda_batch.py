"""Games that live on a GPU, where the engine's own kernels step them."""

import numpy as np
import torch
from torch import Tensor

from ..agent import Agent, BotAgent, Decisions
from ..batch import Batch
from ..engine.cuda.thread_kernels import run_commands, select_bot_actions, write_observations
from ..engine.entry_points.batch import BatchCommand, StepOutcome, SubEnvState
from ..engine.state import State
from ..game import Game, IllegalActionError
from ..spaces import ACTIONS, OBSERVATION_SIZE
from . import launcher
from .base import Seeds, TensorBatch, TensorResults
from .records import allocate_rows, download_records, upload_records


class CudaBatch(TensorBatch):
    """`batch` gives the decks, the settings and the seeds. Its own games stay undealt."""

    def __init__(self, batch: Batch, device: torch.device) -> None:
        super().__init__(batch, device)
        self._games = allocate_rows(State, len(batch), device)
        self._sub_envs = upload_records(batch.get_kernel_inputs().sub_envs, device)
        self._all_indices = torch.arange(len(batch), device=device)
        self._upload_settings()

    def _upload_settings(self) -> None:
        inputs = self.batch.get_kernel_inputs()
        self._settings_revision = self.batch.settings_revision
        self._settings, self._pools, self._decks = (
            upload_records(records, self.device)
            for records in (inputs.settings, inputs.pools, inputs.decks)
        )

    def reset(self, seed: Seeds = None) -> TensorResults:
        seeds = torch.from_numpy(self.batch.expand_seed(seed))
        return self._run(BatchCommand.RESET, seeds.to(self.device))

    def step(self, actions: Tensor) -> TensorResults:
        return self._run(BatchCommand.STEP, actions.to(self.device))

    def copy_game(self, env_index: int) -> Game:
        return Game.from_record(download_records(self._games[[env_index]], State))

    def _allocate_outputs(self, observation_size: int) -> tuple[Tensor, Tensor, Tensor]:
        count = len(self.batch)
        return (
            torch.zeros((count, observation_size), dtype=torch.uint8, device=self.device),
            torch.empty((count, ACTIONS), dtype=torch.bool, device=self.device),
            allocate_rows(StepOutcome, count, self.device),
        )

    def _observe_by_default_layout(self, env_indices: Tensor) -> Tensor:
        outputs = self._allocate_outputs(OBSERVATION_SIZE)
        self._launch(BatchCommand.OBSERVE, env_indices, self._all_indices, *outputs)
        return outputs[0][env_indices]

    def _run(self, command: BatchCommand, values: Tensor) -> TensorResults:
        if self._settings_revision != self.batch.settings_revision:
            self._upload_settings()
        outputs = self._allocate_outputs(self.batch.observation_size)
        self._launch(command, self._all_indices, values, *outputs)
        results = TensorResults.from_outcomes(*outputs)
        opponent = self.batch.opponent
        if opponent is None or isinstance(opponent, BotAgent):
            return results
        actions = torch.empty_like(values)
        while len(waiting := (results.to_move != results.seat).nonzero()[:, 0]):
            actions[waiting] = self.select_actions(opponent, results, waiting)
            results.observations[waiting] = 0
            self._launch(BatchCommand.STEP, waiting, actions, *outputs)
            if results.illegal_action[waiting].any():
                raise IllegalActionError(f"the opponent {opponent!r} chose an illegal action")
        return results

    def _launch(
        self,
        command: BatchCommand,
        env_indices: Tensor,
        values: Tensor,
        observations: Tensor,
        masks: Tensor,
        outcomes: Tensor,
    ) -> None:
        shared = len(env_indices), env_indices, self._games, self._pools
        inputs = self._sub_envs, self._settings, self._decks, command, values
        launcher.launch_threads(run_commands, *shared, *inputs, outcomes)
        outputs = self._sub_envs, outcomes, observations.shape[1], observations.view(-1), masks
        launcher.launch_threads(write_observations, *shared, *outputs)

    def _select_from_records(
        self, agent: Agent, results: TensorResults, env_indices: Tensor
    ) -> Tensor:
        if isinstance(agent, BotAgent):
            actions = torch.empty_like(self._all_indices)
            inputs = env_indices, self._games, self._pools, self._sub_envs, agent.bot
            launcher.launch_threads(select_bot_actions, len(env_indices), *inputs, actions)
            return actions[env_indices]
        sub_envs = download_records(self._sub_envs[env_indices], SubEnvState)
        decisions = Decisions(
            self._get_agent_observations(results, env_indices).cpu().numpy(),
            results.masks[env_indices].cpu().numpy(),
            download_records(self._games[env_indices], State),
            sub_envs,
            np.arange(len(env_indices)),
        )
        selected = np.array(agent.act(decisions), np.int64)
        self._sub_envs[env_indices] = upload_records(
            sub_envs, self.device
        )  # It may have drawn seeds.
        return torch.from_numpy(selected).to(self.device)
