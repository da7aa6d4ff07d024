"""Time `TensorEnv` and training on a GPU, beside pgx on the same GPU. See docs/gpu.md."""

import functools
import os
import statistics
import tempfile
import time
from collections.abc import Callable, Iterator
from typing import Annotated

import torch
import typer

from wixoss_agents.training import Settings, new_run
from wixoss_env import STARTER_DECKS
from wixoss_env.fuzzing import random_deck
from wixoss_env.tensor_env import TensorEnv
from wixoss_env.tensors.devices import Engine

BATCH_SIZES = (1024, 16_384, 65_536, 262_144, 1_048_576)
PGX_GAMES = ("leduc_holdem", "sparrow_mahjong")
WARM_UP_STEPS = 400
"""Enough to spread the games over all turns."""
ROUND_COUNT, STEPS_PER_ROUND = 3, 20


def measure_rate(run_round: Callable[[], float]) -> float:
    """Return the median decisions per second of `run_round`, which returns its decision count."""
    rates = []
    for _ in range(ROUND_COUNT):
        start = time.perf_counter()
        rates.append(run_round() / (time.perf_counter() - start))
    return statistics.median(rates)


def measure_tensor_env(
    env_count: int, decks: list, engine: Engine, opponent: str | None = None
) -> float:
    """Return decisions per second. Sampling is timed, and steps that only deal are not counted."""
    env = TensorEnv(env_count, "cuda", decks, decks, opponent, engine=engine)
    masks = env.reset(seed=0)[1]["action_mask"]

    def run_steps(step_count: int) -> float:
        nonlocal masks
        finished_counts = []
        for _ in range(step_count):
            actions = torch.rand_like(masks, dtype=torch.half).add_(masks, alpha=2).argmax(1)
            _, _, terminated, truncated, infos = env.step(actions)
            masks = infos["action_mask"]
            finished_counts.append((terminated | truncated).sum())
        return step_count * env_count - torch.stack(finished_counts).sum().item()

    run_steps(WARM_UP_STEPS)
    return measure_rate(functools.partial(run_steps, STEPS_PER_ROUND))


def measure_pgx(env_count: int, game: str) -> float:
    """Return decisions per second, with sampling, the step and the autoreset in one JAX call."""
    os.environ["XLA_PYTHON_CLIENT_PREALLOCATE"] = "false"
    import jax  # noqa: PLC0415
    import pgx  # noqa: PLC0415
    from pgx.experimental import auto_reset  # noqa: PLC0415

    env, key = pgx.make(game), jax.random.PRNGKey(0)
    state = jax.jit(jax.vmap(env.init))(jax.random.split(key, env_count))

    @jax.jit
    def step(state, key):
        key, action_key, step_key = jax.random.split(key, 3)
        logits = jax.numpy.where(state.legal_action_mask, 0.0, -jax.numpy.inf)
        actions = jax.random.categorical(action_key, logits)
        step_keys = jax.random.split(step_key, env_count)
        return jax.vmap(auto_reset(env.step, env.init))(state, actions, step_keys), key

    def run_steps() -> float:
        nonlocal state, key
        for _ in range(STEPS_PER_ROUND):
            state, key = step(state, key)
        jax.block_until_ready(state)
        return STEPS_PER_ROUND * env_count

    run_steps()
    return measure_rate(run_steps)


def list_env_rows() -> Iterator[tuple[str, Callable[[int], float], int]]:
    """Yield each row's label, its measurement by batch size, and its largest batch size."""
    modern, starters = [random_deck(seed, era="modern") for seed in range(100)], list(STARTER_DECKS)
    cuda = functools.partial(measure_tensor_env, engine="cuda")
    yield "CUDA engine, random modern decks", functools.partial(cuda, decks=modern), 2**20
    yield "CUDA engine, starter decks", functools.partial(cuda, decks=starters), 2**20
    against_bot = functools.partial(cuda, decks=modern, opponent="heuristic")
    yield "CUDA engine, random modern decks, against `heuristic`", against_bot, 2**18
    cpu = functools.partial(measure_tensor_env, decks=modern, engine="cpu")
    yield "CPU engine, random modern decks", cpu, 2**16


def print_table(rows: list[tuple[str, Callable[[int], float], int]]) -> None:
    print("| Million decisions per second |", *(f"{size:,} |" for size in BATCH_SIZES))
    print("|---|" + "--:|" * len(BATCH_SIZES))
    for label, measure, max_size in rows:
        cells = (
            f"{measure(size) / 1e6:.1f} |" if size <= max_size else "|" for size in BATCH_SIZES
        )
        print(f"| {label} |", *cells, flush=True)


def print_training_rate(minutes: float, engine: Engine) -> None:
    with tempfile.TemporaryDirectory() as directory:
        run = new_run(Settings(minutes=minutes, device="cuda", engine=engine), directory)
        run.train()
    history = run.history
    print(f"Training, {engine} engine: {history.samples / history.seconds:,.0f} samples per second")
    for point in history.curve:
        print(f"{point.seconds:6.1f} s {point.samples:13,} samples: {point.win_rates}")


def main(
    parts: Annotated[list[str] | None, typer.Argument(help="env, pgx or training.")] = None,
    minutes: Annotated[float, typer.Option(min=0.1, help="How long to train.")] = 1,
) -> None:
    """Print the figures of `parts`, by default all."""
    parts = parts or ["env", "pgx", "training"]
    if unknown := set(parts) - {"env", "pgx", "training"}:
        raise typer.BadParameter(f"expected env, pgx or training, got {sorted(unknown)}")
    print(torch.cuda.get_device_name(), f"with {os.cpu_count()} CPU cores")
    rows = list(list_env_rows()) if "env" in parts else []
    if "pgx" in parts:
        rows += [
            (f"pgx `{one}`", functools.partial(measure_pgx, game=one), 2**20) for one in PGX_GAMES
        ]
    if rows:
        print_table(rows)
    if "training" in parts:
        for engine in ("cpu", "cuda"):
            print_training_rate(minutes, engine)


if __name__ == "__main__":
    typer.run(main)
