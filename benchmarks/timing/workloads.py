"""Training and other long-running workloads."""

import functools
import tempfile
from collections.abc import Iterator
from pathlib import Path

import numpy as np
from training_stock import create_stock_model

from wixoss_agents.arena import match
from wixoss_agents.solver import solve_many
from wixoss_agents.training import Settings, new_run
from wixoss_env import Deck, check_deck, load_agent, load_deck
from wixoss_env.attack_phases import attack_phases
from wixoss_env.batch import Batch
from wixoss_env.fuzzing import fuzz

from .deck_lists import get_deck_kwargs, load_deck_set
from .random_play import Workload, sample_legal_actions

_temporary_directory = tempfile.TemporaryDirectory()


def prepare_training(samples: int) -> Workload:
    """Prepare a full run with evaluations and checkpoints, but without the faster imitation."""

    def train(samples: int) -> int:
        run = new_run(
            Settings(samples=samples, imitation=0), tempfile.mkdtemp(dir=_temporary_directory.name)
        )
        run.train()
        return run.history.samples

    train(1)
    return functools.partial(train, samples)


def prepare_stock_training(samples: int) -> Workload:
    model = create_stock_model().learn(1)
    return lambda: model.learn(samples).num_timesteps


def prepare_solver(deck_set: str, position_count: int) -> Workload:
    phases = attack_phases(position_count, seed=0, **get_deck_kwargs(deck_set))
    records = phases.records[:position_count]
    solve_many(records[:1], budget=1)
    return lambda: len(solve_many(records).positions)


def prepare_agent(name: str, decision_count: int) -> Workload:
    """Prepare one batched `act` call on `decision_count` games, each at a random step."""
    batch, generator = Batch(decision_count, **get_deck_kwargs("starter")), np.random.default_rng(0)
    batch.reset(0)
    step_counts = generator.integers(40, size=decision_count)
    for step in range(step_counts.max()):
        env_indices = np.flatnonzero(step_counts > step)
        outcomes = batch.step(
            sample_legal_actions(batch.observe(env_indices).masks, generator), env_indices
        ).outcomes
        batch.reset(env_indices=env_indices[outcomes["terminated"] | outcomes["truncated"]])
    loaded_agent, pending = load_agent(name), batch.get_decisions(batch.observe())
    loaded_agent.act(pending[:8])
    return lambda: len(loaded_agent.act(pending))


def prepare_arena(name: str, game_count: int) -> Workload:
    match(name, "heuristic", 2)

    def play() -> int:
        match(name, "heuristic", game_count)
        return game_count

    return play


def prepare_fuzzer(game_count: int) -> Workload:
    fuzz(1, 1)
    return lambda: fuzz(game_count, 0).counts["games"]


def _write_deck_files(count: int, repeats: int) -> Iterator[Path]:
    loaded: list[Deck] = load_deck_set("random-classic")
    for index in range(count):
        deck = loaded[index % len(loaded)]
        path = Path(_temporary_directory.name, f"{index}x{repeats}.txt")
        lines = [f"{card.number} {card.name}\n" for card in (*deck.lrig, *deck.main)]
        path.write_text("".join(lines) * repeats, "utf-8")
        yield path


def prepare_deck_loading(file_count: int) -> Workload:
    paths = list(_write_deck_files(file_count, 1))
    return lambda: len([load_deck(path) for path in paths])


def prepare_deck_rejection(length_factor: int) -> Workload:
    paths = list(_write_deck_files(10, length_factor))
    return lambda: sum(not check_deck(path).legal for path in paths)
