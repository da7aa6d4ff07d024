"""`wixoss train`."""

from __future__ import annotations

import json
import shlex
import signal
import sys
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

if TYPE_CHECKING:
    from wixoss_agents.training import TrainingRun

INTERRUPTED_EXIT_CODE = 128 + signal.SIGINT


def _make_option(help_text: str, *names: str, **kwargs: Any) -> Any:
    return typer.Option(*names, help=help_text, show_default=False, **kwargs)


def train(
    minutes: Annotated[float | None, _make_option("How long to train. Default: 10.")] = None,
    samples: Annotated[
        int | None, _make_option("Train on this many decisions instead, which is reproducible.")
    ] = None,
    out: Annotated[
        Path | None, _make_option("A new directory for the run. Default: runs/001, ...")
    ] = None,
    resume: Annotated[
        bool, _make_option("Continue the run in --out, or the latest in runs/.", "--resume")
    ] = False,
    deck: Annotated[
        list[str] | None,
        _make_option("A deck to learn, by name or file; repeatable. Default: starters."),
    ] = None,
    field: Annotated[
        list[str] | None, _make_option("A deck to face; repeatable. Default: the five starters.")
    ] = None,
    start: Annotated[
        str | None, _make_option("Start from `policy` or a model directory, not from scratch.")
    ] = None,
    opponent: Annotated[
        str | None, _make_option("Train against this agent instead of the league.")
    ] = None,
    seed: Annotated[int | None, _make_option("Default: 0.")] = None,
    device: Annotated[
        str | None, _make_option("A torch device, such as cuda. Default: cpu.")
    ] = None,
    threads: Annotated[
        int, _make_option("The number of torch threads. Default: 1.", min=1, max=256)
    ] = 1,
    settings: Annotated[
        str, _make_option("""More settings as JSON, such as '{"ent_coef": 0.05}'.""")
    ] = "{}",
) -> None:
    """Train an agent with MaskablePPO and self-play. Ctrl-C saves and stops."""
    import torch
    from pydantic import TypeAdapter, ValidationError

    from wixoss_agents.network.model_files import format_first_error
    from wixoss_agents.training import Settings, new_run, resume_run

    options = {"minutes": minutes, "samples": samples, "decks": deck, "field": field}
    all_options = options | {"start": start, "opponent": opponent, "seed": seed, "device": device}
    torch.set_num_threads(threads)
    try:
        overrides = TypeAdapter(dict[str, Any]).validate_json(settings)
        flags = {name: value for name, value in all_options.items() if value is not None}
        if repeated := sorted(overrides.keys() & flags.keys()):
            raise ValueError(f"{repeated[0]} is given both as an option and in --settings")
        overrides |= flags
        command = _format_command(overrides, resume)
        run = (
            resume_run(out, command, **overrides)
            if resume
            else new_run(Settings(**overrides), out, command)
        )
    except ValidationError as error:
        raise ValueError(f"invalid settings: {format_first_error(error)}") from error
    _train_with_progress(run)
    directory = shlex.quote(str(run.directory))
    print(f"Trained on {run.history.samples:,} decisions and saved in {directory}.")
    print(f"Win rate in {run.settings.evaluation_games} games: {_format_win_rates(run)}.")
    if run.stop_requested:
        print(f"Resume with: wixoss train --resume --out {directory}")
        raise typer.Exit(INTERRUPTED_EXIT_CODE)
    print(f"Test it with: wixoss arena {directory} heuristic")


def _format_command(overrides: dict[str, Any], resume: bool) -> str:
    """Return the command line equivalent to `overrides`, for the model's metadata."""
    arguments, remaining = ["wixoss", "train"], dict(overrides)
    if resume:
        arguments.append("--resume")
    for name in ("start", "minutes", "samples", "opponent", "seed"):
        arguments += [f"--{name}", str(remaining.pop(name))] if name in remaining else []
    return shlex.join(arguments + (["--settings", json.dumps(remaining)] if remaining else []))


def _format_win_rates(run: TrainingRun) -> str:
    rates = run.history.curve[-1].win_rates if run.history.curve else {}
    return ", ".join(f"{rate:.0%} against {name}" for name, rate in rates.items())


def _train_with_progress(run: TrainingRun) -> None:
    from rich.console import Console
    from rich.progress import Progress

    reported_count = len(run.history.curve)

    def request_stop(*_: object) -> None:
        run.stop_requested = True
        signal.signal(signal.SIGINT, signal.default_int_handler)

    def report_progress() -> None:
        nonlocal reported_count
        progress.update(task, completed=run.progress)
        for point in run.history.curve[reported_count:]:
            line = f"{point.seconds:5.0f} s {point.samples:13,} decisions: {_format_win_rates(run)}"
            progress.console.print(line, markup=False, highlight=False, soft_wrap=True)
        reported_count = len(run.history.curve)

    run.progress_callback = report_progress
    previous_handlers = {
        signum: signal.signal(signum, request_stop) for signum in (signal.SIGINT, signal.SIGTERM)
    }
    try:
        print(f"Training in {run.directory}. Ctrl-C saves and stops.", file=sys.stderr)
        with Progress(console=Console(stderr=True), refresh_per_second=2) as progress:
            task = progress.add_task("Training", total=1, completed=int(run.progress))
            run.train()
    finally:
        for signum, handler in previous_handlers.items():
            signal.signal(signum, handler)


def register(app: typer.Typer) -> None:
    app.command()(train)
