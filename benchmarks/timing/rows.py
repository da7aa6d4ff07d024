"""The benchmarks and their goals. Cases are named by string, so listing them imports nothing."""

from collections.abc import Iterator
from typing import Any, NamedTuple

DECK_SET_LABELS = {
    "starter": "starter decks",
    "classic": "classic decks",
    "modern": "modern decks",
    "random-classic": "random classic decks",
    "random-modern": "random modern decks",
}
MAIN_DECK_SETS = ("starter", "modern")
BATCH_SIZES = (1, 64, 1024, 65_536)
MIN_THREADED_BATCH_SIZE = 512
"""A smaller batch runs on one thread."""


class Goal(NamedTuple):
    """At least `min_ratio` times the rate of `baseline`: in wall time if multicore, else CPU."""

    baseline: str
    min_ratio: float | None = None


class Benchmark(NamedTuple):
    name: str
    label: str
    case: str
    """`module.function` in this package."""
    arguments: tuple[Any, ...] = ()
    goal: Goal | None = None
    cores: int = 1

    def with_two_cores(self, min_ratio: float | None) -> "Benchmark":
        goal = Goal(self.name, min_ratio)
        return self._replace(name=f"{self.name}-threads", goal=goal, cores=2)


PGX_BASELINE = "pgx-1024"


def _iterate_baselines() -> Iterator[Benchmark]:
    for size in BATCH_SIZES:
        row = Benchmark(
            f"pgx-{size}",
            f"pgx `leduc_holdem`, batch {size:,}",
            "reference_envs.prepare_pgx_leduc",
            (size,),
        )
        yield from [row, row.with_two_cores(None)] if row.name == PGX_BASELINE else [row]
    for name in ("dou_dizhu", "hanabi", "gin_rummy"):
        yield Benchmark(name, f"OpenSpiel `{name}`", "reference_envs.prepare_open_spiel", (name,))
    yield Benchmark("uno", "RLCard `uno`", "reference_envs.prepare_rlcard_uno")
    yield Benchmark("cartpole", "Gymnasium `CartPole-v1`", "reference_envs.prepare_cart_pole")
    yield Benchmark(
        "texas_holdem", "PettingZoo `texas_holdem`", "reference_envs.prepare_texas_holdem"
    )


def _make_benchmark(
    kind: str, label: str, case: str, deck_set: str, goal: Goal, *extra_arguments: Any
) -> Benchmark:
    return Benchmark(
        f"{kind}-{deck_set}",
        f"{label}, {DECK_SET_LABELS[deck_set]}",
        f"interfaces.prepare_{case}",
        (deck_set, *extra_arguments),
        goal,
    )


def _make_vector_benchmark(
    deck_set: str, batch_size: int, min_ratio: float | None = None
) -> Benchmark:
    goal = Goal(f"pgx-{batch_size}", min_ratio)
    return _make_benchmark(
        f"vector-{batch_size}",
        f"Vector env, batch {batch_size:,}",
        "vector_env",
        deck_set,
        goal,
        batch_size,
    )


def _make_playout_benchmark(deck_set: str) -> Benchmark:
    return _make_benchmark(
        "playouts", "Playouts in the core", "playouts", deck_set, Goal(PGX_BASELINE, 4)
    )


def _iterate_interface_benchmarks() -> Iterator[Benchmark]:
    yield from (
        _make_vector_benchmark(deck_set, 1024, 2 if deck_set == "starter" else 1.2)
        for deck_set in DECK_SET_LABELS
    )
    for deck_set in MAIN_DECK_SETS:
        label = "Vector env against `heuristic`"
        yield _make_benchmark(
            "heuristic", label, "vector_env", deck_set, Goal(PGX_BASELINE, 1.2), 1024, "heuristic"
        )
    yield from (
        _make_vector_benchmark(deck_set, size)
        for size in BATCH_SIZES
        if size != 1024
        for deck_set in MAIN_DECK_SETS
    )
    for deck_set in MAIN_DECK_SETS:
        yield _make_benchmark(
            "sb3", "SB3 VecEnv", "sb3_env", deck_set, Goal(f"heuristic-{deck_set}", 0.7)
        )
    for kind, label, case, goal in (
        ("single", "One env from `gym.make`", "single_env", Goal("cartpole", 1)),
        ("game", "`Game`", "game", Goal("hanabi", 2)),
        ("pettingzoo", "PettingZoo", "pettingzoo_env", Goal("texas_holdem", 5)),
    ):
        yield from (
            _make_benchmark(kind, label, case, deck_set, goal)
            for deck_set in (*MAIN_DECK_SETS, "random-modern")
        )
    yield from map(_make_playout_benchmark, DECK_SET_LABELS)
    yield Benchmark(
        "clearing",
        "Only zeroing a batch's outputs",
        "interfaces.prepare_zero_fill",
        (),
        Goal(PGX_BASELINE),
    )
    yield _make_vector_benchmark("starter", MIN_THREADED_BATCH_SIZE)._replace(goal=None)
    for size, min_ratio in ((64, None), (MIN_THREADED_BATCH_SIZE, 1), (1024, 1.7), (65_536, 1.7)):
        yield _make_vector_benchmark("starter", size).with_two_cores(min_ratio)
    yield _make_playout_benchmark("starter").with_two_cores(1.7)


def _iterate_training_benchmarks() -> Iterator[Benchmark]:
    yield Benchmark("stock", "Stock MaskablePPO", "workloads.prepare_stock_training", (12_288,))
    yield Benchmark("train", "`train.py`", "workloads.prepare_training", (2**19,), Goal("stock", 4))


def _iterate_workload_benchmarks() -> Iterator[Benchmark]:
    for name, label, case, arguments, base_size in (
        ("solver-starter", "Solver, {:,} starter positions", "solver", ("starter",), 100),
        ("solver-modern", "Solver, {:,} modern positions", "solver", ("modern",), 5),
        ("policy", "`policy`, {:,} decisions", "agent", ("policy",), 1024),
        ("champion", "`champion`, {:,} decisions", "agent", ("champion",), 32),
        ("ismcts", "`ismcts`, {:,} decisions", "agent", ("ismcts",), 8),
        ("arena-bots", "Arena, {:,} games of two bots", "arena", ("random",), 1000),
        ("arena-policy", "Arena, {:,} games of `policy`", "arena", ("policy",), 1000),
        ("fuzzer", "Fuzzer, {:,} games", "fuzzer", (), 4096),
        ("decks", "Loading {:,} deck files", "deck_loading", (), 100),
    ):
        for size in (base_size, 10 * base_size):
            yield Benchmark(
                f"{name}-{size}",
                label.format(size),
                f"workloads.prepare_{case}",
                (*arguments, size),
            )
    label = "`ismcts` with ten times the playouts, 8 decisions"
    yield Benchmark("ismcts-deep", label, "workloads.prepare_agent", ("ismcts:20000", 8))
    label = "Refusing deck files ten times too long"
    yield Benchmark("decks-too-long", label, "workloads.prepare_deck_rejection", (10,))


SECTIONS = {
    "decisions": [*_iterate_interface_benchmarks(), *_iterate_baselines()],
    "training": list(_iterate_training_benchmarks()),
    "workloads": list(_iterate_workload_benchmarks()),
}
BENCHMARKS = {row.name: row for rows in SECTIONS.values() for row in rows}
