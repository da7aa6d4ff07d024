"""The warm start: imitation learning from the heuristic, before reinforcement learning."""

import torch

from wixoss_env import Action
from wixoss_env.agent import BotAgent
from wixoss_env.engine.bots.dispatch import Bot

from .league import LeagueEnv
from .ppo import NetworkPolicy

ENTROPY_BONUS = 0.5
"""Keeps the policy stochastic enough for PPO to explore actions that the heuristic never takes."""


def run_imitation_step(policy: NetworkPolicy, env: LeagueEnv) -> None:
    """Learn the heuristic's choice in every game, then play the network's own (DAgger)."""
    live = (~env.is_finished).nonzero()[:, 0]
    labels = torch.full((env.num_envs,), Action.PASS, device=env.device)
    labels[live] = env.select_actions(BotAgent(Bot.HEURISTIC), live)
    output = policy.run_network(env.results.observations, env.results.masks)
    likelihood = output.get_log_probability(labels.to(policy.device))
    policy.optimizer.zero_grad()
    torch.autograd.backward(-(likelihood + ENTROPY_BONUS * output.entropy()).mean())
    policy.optimizer.step()
    env.step(output.sample())
