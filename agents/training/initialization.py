"""Creation and resumption of training runs."""

import math
from collections.abc import Set as AbstractSet
from pathlib import Path

import torch

from wixoss_env.tensors.devices import resolve_device

from ..network.cuda_encoding import can_encode_on
from ..network.model import Network, NetworkShape
from ..network.model_files import POLICY_DIRECTORY, DirectoryPath, load_network, read_metadata
from .checkpoints import CHECKPOINT_FILE_NAME, Checkpoint, TrainingHistory
from .outputs import are_outputs_current, write_outputs
from .run import TrainingRun
from .settings import Settings

RUNS_DIRECTORY = Path("runs")
FINE_TUNING_LEARNING_RATE = 5e-4
"""The default for training from scratch would initially degrade a trained model."""
GPU_DEFAULTS = {"n_envs": 2**15, "batch_size": 2**16}
"""The CPU's sizes would leave a GPU idle. One with less than GPU_MEMORY_BYTES gets a fraction."""
GPU_MEMORY_BYTES = 2**34


def _create_numbered_directory() -> Path:
    RUNS_DIRECTORY.mkdir(exist_ok=True)
    used_numbers = [int(path.name) for path in RUNS_DIRECTORY.iterdir() if path.name.isdecimal()]
    directory = RUNS_DIRECTORY / f"{max(used_numbers, default=0) + 1:03}"
    try:
        directory.mkdir()
    except FileExistsError:  # Another run started at the same moment.
        return _create_numbered_directory()
    return directory


def _reject_ineffective_settings(history: TrainingHistory, given: AbstractSet[str]) -> None:
    """Raise ValueError if a setting named in `given` would have no effect on the run."""
    settings = history.settings
    if {"minutes", "samples"} <= given and settings.samples:
        raise ValueError(
            f"set either minutes or samples, got minutes={settings.minutes} "
            f"and samples={settings.samples}"
        )
    if "imitation" in given and settings.imitation and not history.is_imitating:
        reason = "a run with `start` has none" if settings.start else "this run is past it"
        raise ValueError(f"imitation={settings.imitation} sets the warm start, and {reason}")
    for name in ("past_share", "bot_share"):
        if name in given and settings.opponent and (share := getattr(settings, name)):
            raise ValueError(
                f"{name}={share} sets the league, which opponent={settings.opponent!r} replaces"
            )


def _check_start_shape(settings: Settings, shape: NetworkShape) -> None:
    """Raise ValueError if `settings.network` asks for another size than `shape`."""
    for name, requested in settings.network.model_dump(exclude_unset=True).items():
        if requested != (actual := getattr(shape, name)):
            raise ValueError(
                f"network {name}={requested} cannot be used with start={settings.start!r}, "
                f"which has {name}={actual}"
            )


def _apply_gpu_defaults(settings: Settings, given: AbstractSet[str]) -> Settings:
    """Return `settings` with GPU-sized batches if a GPU encodes them and no size is `given`."""
    device = resolve_device(settings.device)
    if given & GPU_DEFAULTS.keys() or not can_encode_on(device):
        return settings
    divisor = math.ceil(GPU_MEMORY_BYTES / torch.cuda.get_device_properties(device).total_memory)
    return settings.model_copy(
        update={name: size // divisor for name, size in GPU_DEFAULTS.items()}
    )


def new_run(
    settings: Settings, directory: DirectoryPath | None = None, command: str = ""
) -> TrainingRun:
    """Create a run in `directory`, which must be new or empty (default: the next `runs/NNN`)."""
    if directory is not None and Path(directory).exists() and any(Path(directory).iterdir()):
        raise FileExistsError(
            f"{directory} is not empty; pass --resume to continue, or another --out"
        )
    history = TrainingHistory(settings=settings)
    _reject_ineffective_settings(history, settings.model_fields_set)
    if settings.start is None:
        torch.manual_seed(settings.seed)
        network = Network(settings.network)
    else:
        model_directory = POLICY_DIRECTORY if settings.start == "policy" else settings.start
        network = load_network(model_directory)
        _check_start_shape(settings, network.shape)
        requested = settings.model_dump(exclude_unset=True) | {"network": network.shape}
        history.settings = Settings.model_validate(
            {"learning_rate": FINE_TUNING_LEARNING_RATE} | requested
        )
        history.commands = read_metadata(model_directory).commands
    history.settings = _apply_gpu_defaults(history.settings, settings.model_fields_set)
    history.commands += [command] if command else []
    checkpoint = Checkpoint(history, network)
    checkpoint.copy_inputs()
    run = TrainingRun(Path(), checkpoint)  # Invalid settings raise here, before any write.
    run.directory = _create_numbered_directory() if directory is None else Path(directory)
    run.directory.mkdir(parents=True, exist_ok=True)
    run.checkpoint.save(run.directory)
    return run


def resume_run(
    directory: DirectoryPath | None = None, command: str = "", **overrides: object
) -> TrainingRun:
    """Load the run in `directory` (default: the latest in `runs/`), with `Settings` `overrides`.

    It finishes its budget, unless `minutes` or `samples` sets an additional one. It keeps
    its copies of the decks and the opponent, unless `overrides` names them again.
    """
    if directory is None:
        checkpoints = sorted(
            RUNS_DIRECTORY.glob(f"*/{CHECKPOINT_FILE_NAME}"), key=lambda path: path.stat().st_mtime
        )
        if not checkpoints:
            raise FileNotFoundError(
                f"{RUNS_DIRECTORY}/ has no run to resume; pass its directory as --out"
            )
        directory = checkpoints[-1].parent
    if immutable := overrides.keys() & {"start", "network"}:
        raise ValueError(f"a resumed run keeps its network, so {immutable.pop()} cannot be given")
    checkpoint = Checkpoint.load(Path(directory))
    history = checkpoint.history
    is_finished = history.progress >= 1
    if is_finished and not are_outputs_current(Path(directory), checkpoint):
        if not overrides:
            checkpoint.copy_inputs()
            return TrainingRun(Path(directory), checkpoint)
        write_outputs(Path(directory), checkpoint, with_plot=True)
    if history.commands and not is_finished:
        history.commands[-1] += f"  # stopped {history.seconds / 60:.1f} minutes into the run"
    requested = Settings.model_validate(history.settings.model_dump() | overrides)
    budget: dict[str, object] = {}
    if "minutes" in overrides:
        budget = {"minutes": history.seconds / 60 + requested.minutes, "samples": None}
    if overrides.get("samples") and requested.samples:
        budget = {"samples": history.samples + requested.samples}
    history.settings = requested.model_copy(update=budget)
    history.commands += [command] if command else []
    if history.progress >= 1:
        raise ValueError(f"the run in {directory} has finished; pass --minutes to train further")
    _reject_ineffective_settings(history, overrides.keys())
    checkpoint.copy_inputs(overrides.keys())
    return TrainingRun(Path(directory), checkpoint)
