"""Training runs that are small enough for tests."""

import torch

from wixoss_agents.training import Settings, new_run

TINY_SETTINGS = {
    "network": {"width": 32, "action_width": 16},
    "n_envs": 32,
    "n_steps": 32,
    "batch_size": 256,
    "evaluation_games": 2,
}


def train_tiny_run(directory=None, **settings):
    run = new_run(Settings(**TINY_SETTINGS | {"samples": 2000} | settings), directory)
    run.train()
    return run


def flatten_weights(run):
    return torch.nn.utils.parameters_to_vector(run.checkpoint.network.parameters())
