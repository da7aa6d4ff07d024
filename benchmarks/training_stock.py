"""Stock MaskablePPO over DummyVecEnv, with no wrapper: the baseline of `training_curves.py`.

    taskset -c 0 python benchmarks/training_stock.py --minutes 5 > stock.jsonl

It prints one line per evaluation, as in a run's `curve.jsonl`. It counts CPU seconds on one
thread and excludes evaluations, which can only favor the baseline.
"""

import json
import time
from dataclasses import dataclass

import gymnasium as gym
import torch
import typer
from numpy.typing import ArrayLike
from sb3_contrib import MaskablePPO
from stable_baselines3.common.vec_env import DummyVecEnv

from wixoss_agents.arena import match
from wixoss_env import STARTER_DECKS, Decisions


@dataclass
class GreedyAgent:
    model: MaskablePPO

    def act(self, decisions: Decisions) -> ArrayLike:
        observations, masks = decisions.observations, decisions.masks
        return self.model.predict(observations, action_masks=masks, deterministic=True)[0]


def make_env() -> gym.Env:
    return gym.make("Wixoss-v0", deck=STARTER_DECKS, opponent_deck=STARTER_DECKS)


def create_stock_model() -> MaskablePPO:
    torch.set_num_threads(1)
    envs = DummyVecEnv([make_env] * 32)
    envs.reset()  # Excludes compilation from the training time.
    settings = {"n_steps": 128, "batch_size": 512, "n_epochs": 2, "seed": 0}
    return MaskablePPO("MlpPolicy", envs, policy_kwargs={"net_arch": [256, 256]}, **settings)


def main(minutes: float = 5) -> None:
    model, max_seconds = create_stock_model(), 60 * minutes
    seconds = next_evaluation = 0.0
    while seconds < max_seconds:
        start_time = time.process_time()
        model.learn(1, reset_num_timesteps=False)
        seconds += time.process_time() - start_time
        if seconds >= min(next_evaluation, max_seconds):
            next_evaluation = max(seconds + 2, seconds * 1.4)
            rates = {
                opponent: match(GreedyAgent(model), opponent, 500).win_rate
                for opponent in ("random", "heuristic")
            }
            point = {"seconds": seconds, "samples": model.num_timesteps, "win_rates": rates}
            print(json.dumps(point), flush=True)


if __name__ == "__main__":
    typer.run(main)
