"""Fixtures of the network tests."""

import numpy as np
import pytest
import torch

from wixoss_agents.network.model import Network, NetworkShape
from wixoss_env import BUNDLED_DECKS
from wixoss_env.agent import load_agent
from wixoss_env.batch import Batch

SMALL_SHAPE = NetworkShape(width=32, action_width=16)


@pytest.fixture(scope="module")
def decisions():
    """Observations and masks from all stages of games between all the bundled decks."""
    batch, bot = Batch(20, BUNDLED_DECKS, BUNDLED_DECKS, None), load_agent("heuristic")
    seen = [batch.reset(0)]
    for _ in range(150):
        live = seen[-1].masks.sum(1) > 1
        actions = np.zeros(len(batch), int)
        actions[live] = bot.act(batch.get_decisions(seen[-1])[live])
        seen.append(batch.step(actions))
    observations, masks, _ = map(np.concatenate, zip(*seen[::10], strict=True))
    return observations, masks


@pytest.fixture
def network():
    torch.manual_seed(0)
    network = Network(SMALL_SHAPE)
    torch.nn.init.normal_(network.words, std=0.5)  # As if every embedding had been trained.
    return network
