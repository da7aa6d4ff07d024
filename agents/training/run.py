"""A training run: its budget, opponent league, evaluations and output directory."""

import copy
import random
import sys
import time
from collections.abc import Callable
from pathlib import Path

import torch
from stable_baselines3.common.callbacks import BaseCallback
from stable_baselines3.common.logger import configure
from stable_baselines3.common.utils import update_learning_rate

from wixoss_env import Agent, load_agent
from wixoss_env.tensors.devices import check_engine, resolve_device

from ..arena import match
from ..network.cuda_encoding import can_encode_on
from ..policy_agent import PolicyAgent
from .checkpoints import Checkpoint, EvaluationPoint
from .imitation import run_imitation_step
from .league import LeagueEnv, build_deck_pool
from .outputs import write_outputs
from .ppo import LeaguePPO

MAX_FROZEN_NETWORKS = 8
MIN_OPPONENT_FRACTION = 0.1
RANDOM_BOT_FRACTION = 1 / 8
"""The fraction of the scripted bots' environments that use `random` instead of `heuristic`."""
IMITATION_LEARNING_RATE = 4e-3
CHECKPOINT_INTERVAL_RANGE = (10_000, 2_000_000)
"""The minimum and maximum samples between checkpoints. Within this range the interval triples."""


class TrainingRun(BaseCallback):
    """Trains `checkpoint` until its budget is used. `progress_callback` is called every step."""

    def __init__(self, directory: Path, checkpoint: Checkpoint) -> None:
        super().__init__()
        self.directory, self.checkpoint, self.history = directory, checkpoint, checkpoint.history
        self.settings = settings = checkpoint.history.settings
        self.stop_requested = False
        self.progress_callback: Callable[[], object] = lambda: None
        self.opponents = {name: load_agent(name) for name in ("random", "heuristic")}
        if name := settings.opponent:
            network = checkpoint.opponent
            self.opponents[name] = load_agent(name) if network is None else PolicyAgent(network)
        self.decks, self.field = (
            [deck.to_deck() for deck in self.history.deck_copies[name]]
            for name in ("decks", "field")
        )
        decks = build_deck_pool(self.decks, settings.random_share)
        field = build_deck_pool(self.field, settings.random_share)
        device = resolve_device(settings.device)  # SB3 would silently fall back to the CPU.
        check_engine(settings.engine, device)
        env_device = device if can_encode_on(device) else "cpu"
        self.env = LeagueEnv(settings.n_envs, decks, field, env_device, settings.engine)
        for network in (checkpoint.network, *checkpoint.frozen_networks):
            network.to(settings.device)
        ppo_settings = {"n_steps", "batch_size", "n_epochs", "gae_lambda", "clip_range", "vf_coef"}
        self.ppo = LeaguePPO(
            self.env,
            checkpoint.network,
            learning_rate=lambda _: settings.learning_rate * (1 - self.progress),
            seed=(settings.seed * settings.n_envs + self.history.samples) % 2**32,
            device=settings.device,
            **settings.model_dump(include=ppo_settings),
        )
        self.ppo.num_timesteps = self.history.samples
        for name, weights in checkpoint.network.named_parameters():
            saved_state = checkpoint.optimizer_state.get(name, {})
            state = {key: tensor.to(weights.device) for key, tensor in saved_state.items()}
            checkpoint.optimizer_state[name] = self.ppo.policy.optimizer.state[weights] = state
        self._last_step_time = time.perf_counter()

    @property
    def progress(self) -> float:
        return self.history.progress

    def train(self) -> None:
        """Train until the budget is used or `stop_requested` is set, then save all outputs."""
        if self.progress >= 1:  # Killed after its last checkpoint: only the outputs are missing.
            write_outputs(self.directory, self.checkpoint, with_plot=True)
            return
        self.checkpoint.save(self.directory)  # Persists the overrides of a resumed run.
        self.ppo.set_logger(configure(str(self.directory / "tensorboard"), ["tensorboard"]))
        self.ppo.policy.run_network(self.env.reset(), self.env.action_masks())
        self.env.select_actions(self.opponents["heuristic"], torch.arange(1).to(self.env.device))
        self._last_step_time = time.perf_counter()  # Excludes compilation from the budget.
        try:
            self._run_imitation()
            self.ppo.learn(sys.maxsize, self, reset_num_timesteps=False)
            self._evaluate_and_save(with_plot=True)
        finally:
            self.ppo.logger.close()

    def _run_imitation(self) -> None:
        while self.history.is_imitating and self._on_step():
            update_learning_rate(self.ppo.policy.optimizer, IMITATION_LEARNING_RATE)
            run_imitation_step(self.ppo.policy, self.env)
            self.ppo.num_timesteps += self.env.num_envs
            self._save_checkpoint_if_due()

    def _on_step(self) -> bool:
        now = time.perf_counter()
        self.history.seconds += now - self._last_step_time
        self.history.samples, self._last_step_time = self.ppo.num_timesteps, now
        self.progress_callback()
        return self.progress < 1 and not self.stop_requested

    def _on_rollout_start(self) -> None:
        self._save_checkpoint_if_due()
        self.ppo.ent_coef = self.settings.ent_coef * (1 - 2 / 3 * self.progress)
        self.env.assign_opponents(self._select_opponents())

    def _select_opponents(self) -> list[tuple[Agent, float]]:
        settings = self.settings
        if settings.opponent:
            # Losing every game gives no gradient, so self-play dominates at a low win rate.
            win_rates = self.history.curve[-1].win_rates if self.history.curve else {}
            fraction = MIN_OPPONENT_FRACTION + 2 * win_rates.get(settings.opponent, 0)
            return [(self.opponents[settings.opponent], min(1, fraction))]
        frozen_network = random.choice(self.checkpoint.frozen_networks or [self.checkpoint.network])
        return [
            (self.opponents["random"], settings.bot_share * RANDOM_BOT_FRACTION),
            (self.opponents["heuristic"], settings.bot_share * (1 - RANDOM_BOT_FRACTION)),
            (PolicyAgent(frozen_network), settings.past_share),
        ]

    def _save_checkpoint_if_due(self) -> None:
        """If a checkpoint is due, freeze a copy of the network, evaluate and save."""
        min_interval, max_interval = (
            interval * self.settings.batch_scale for interval in CHECKPOINT_INTERVAL_RANGE
        )
        last_samples = self.history.curve[-1].samples if self.history.curve else 0
        due_samples = last_samples + min(max(2 * last_samples, min_interval), max_interval)
        if self._on_step() and self.history.samples >= due_samples:
            frozen_networks = self.checkpoint.frozen_networks
            frozen_networks.append(copy.deepcopy(self.checkpoint.network))
            if len(frozen_networks) > MAX_FROZEN_NETWORKS:
                del frozen_networks[random.randrange(MAX_FROZEN_NETWORKS // 2)]
            self._evaluate_and_save()

    def _evaluate_and_save(self, *, with_plot: bool = False) -> None:
        settings, history, network = self.settings, self.history, self.checkpoint.network
        match_arguments = (settings.evaluation_games, self.decks, self.field)
        win_rates = {
            name: match(PolicyAgent(network), opponent, *match_arguments).win_rate
            for name, opponent in self.opponents.items()
        }
        history.curve.append(
            EvaluationPoint(seconds=history.seconds, samples=history.samples, win_rates=win_rates)
        )
        for name, rate in win_rates.items():
            self.ppo.logger.record(f"eval/win_rate_against_{Path(name).name}", rate)
        self.ppo.logger.dump(history.samples)
        self.checkpoint.save(self.directory)
        write_outputs(self.directory, self.checkpoint, with_plot=with_plot)
