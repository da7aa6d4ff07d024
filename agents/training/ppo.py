"""MaskablePPO for `LeagueEnv`. The update is sb3-contrib's own; the rollouts track seats."""

from typing import Any

import torch
from sb3_contrib import MaskablePPO
from sb3_contrib.common.maskable.policies import MaskableActorCriticPolicy
from stable_baselines3.common.callbacks import BaseCallback
from stable_baselines3.common.type_aliases import Schedule
from torch import Tensor

from ..network.model import Network, PolicyOutput
from .league import LeagueEnv
from .optimizer import Muon, autocast_bfloat16
from .rollout_buffer import SelfPlayRolloutBuffer


class NetworkPolicy(MaskableActorCriticPolicy):
    """A `Network` instead of SB3's extractor, heads and distribution."""

    def __init__(self, *spaces_and_schedule: Any, network: Network) -> None:
        self._unregistered = [network]
        super().__init__(*spaces_and_schedule)

    def _build(self, lr_schedule: Schedule) -> None:
        self.network = self._unregistered.pop()
        self.optimizer = Muon(self.network, lr_schedule(1))

    def run_network(self, observations: Any, masks: Any) -> PolicyOutput:
        with autocast_bfloat16(self.device):
            output: PolicyOutput = self.network(observations, masks)
        return output

    def evaluate_actions(
        self, obs: Any, actions: Tensor, action_masks: Any = None
    ) -> tuple[Tensor, Tensor, Tensor]:
        output = self.run_network(obs, action_masks)
        return output.values, output.get_log_probability(actions), output.entropy()


class LeaguePPO(MaskablePPO):
    policy: NetworkPolicy
    rollout_buffer: SelfPlayRolloutBuffer

    def __init__(self, env: LeagueEnv, network: Network, **settings: Any) -> None:
        super().__init__(
            NetworkPolicy,
            env,
            gamma=1,
            rollout_buffer_class=SelfPlayRolloutBuffer,
            rollout_buffer_kwargs={"storage_device": env.device},
            policy_kwargs={"network": network},
            **settings,
        )

    @torch.no_grad()
    def collect_rollouts(
        self,
        env: Any,
        callback: BaseCallback,
        rollout_buffer: Any,
        n_rollout_steps: int,
        use_masking: bool = True,
    ) -> bool:
        """Fill `rollout_buffer`. Only the learner's decisions count as timesteps."""
        callback.on_rollout_start()
        for step in range(n_rollout_steps):
            if not callback.on_step():
                return False
            results = env.results
            output = self.policy.run_network(results.observations, results.masks)
            actions = output.sample()
            rollout_buffer.add_step(
                step,
                observations=results.observations,
                action_masks=results.masks,
                actions=actions,
                values=output.values,
                log_probs=output.get_log_probability(actions),
                movers=results.to_move,
                is_trainable=~(env.is_opponent_to_move | env.is_finished),
            )
            with autocast_bfloat16(self.device):
                _, rewards, dones, _ = env.step(actions)
            rollout_buffer.add_step(step, rewards=rewards, dones=dones)
        self.num_timesteps += int(rollout_buffer.columns["is_trainable"].sum())
        rollout_buffer.compute_advantages()
        callback.on_rollout_end()
        return True
