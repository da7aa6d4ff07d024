"""Action values estimated by policy rollouts in determinizations."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from wixoss_env import decode
from wixoss_env.batch import Batch
from wixoss_env.engine.vocabulary import NOBODY
from wixoss_env.utils.cancellation import raise_if_cancelled

from ..policy_agent import PolicyAgent


def estimate_action_values(
    policy: PolicyAgent, states: Any, seeds: NDArray[np.int64], actions: NDArray[np.int64]
) -> NDArray[np.float64]:
    """Return the value, in [-1, 1], of each of `actions` for the player to move in `states`.

    `policy` plays both seats until that player's first decision of their next turn, where its value
    head can see their hand and bootstraps the rest. Equal `seeds` give equal shuffles.
    """
    batch = Batch(len(states), opponent=None, threads=1)
    initial = batch.reset(seeds.tolist(), position=states)
    movers, decoded = initial.outcomes["to_move"], decode(initial.observations)
    horizons = decoded.turn.astype(np.int64) + 1 + decoded.my_turn
    values, active = np.empty(len(states)), np.arange(len(states))
    while len(active):
        raise_if_cancelled()
        observations, masks, outcomes = batch.step(actions, active)
        probabilities, estimates = policy.evaluate(observations, masks)
        ended, winners = outcomes["terminated"] | outcomes["truncated"], outcomes["winner"]
        viewers = np.where(ended, winners, outcomes["to_move"])
        returns = np.where(ended, winners != NOBODY, estimates)
        is_mover = viewers == movers[active]
        values[active] = np.where(is_mover, returns, -returns)
        continues = ~(ended | is_mover & (decode(observations).turn >= horizons[active]))
        active, actions = active[continues], probabilities.argmax(axis=1)[continues]
    return values
