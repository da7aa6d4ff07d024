"""The files that a run derives from its checkpoint: the model, the learning curve and its plot."""

from pathlib import Path

import torch

from ..network.model_files import (
    ModelError,
    load_network,
    read_metadata,
    save_model,
    write_bytes_atomically,
)
from .checkpoints import Checkpoint, TrainingHistory
from .learning_curves import plot_curves

CURVE_FILE_NAME = "curve.jsonl"
PLOT_FILE_NAME = "learning-curve.png"


def _serialize_curve(history: TrainingHistory) -> bytes:
    return "".join(point.model_dump_json() + "\n" for point in history.curve).encode()


def write_outputs(directory: Path, checkpoint: Checkpoint, *, with_plot: bool) -> None:
    """Write the plot first, so that it is up to date whenever the other files are."""
    history = checkpoint.history
    if with_plot:
        write_bytes_atomically(
            directory / PLOT_FILE_NAME, plot_curves({"the model": history.curve})
        )
    summary = history.model_dump(include={"settings", "seconds", "samples"})
    save_model(directory, checkpoint.network, commands=history.commands, training=summary)
    write_bytes_atomically(directory / CURVE_FILE_NAME, _serialize_curve(history))


def are_outputs_current(directory: Path, checkpoint: Checkpoint) -> bool:
    """Return whether every output in `directory` exists and was written from `checkpoint`."""
    try:
        saved_weights = load_network(directory).state_dict()
        saved_samples = read_metadata(directory).training.get("samples")
        saved_curve = (directory / CURVE_FILE_NAME).read_bytes()
    except (ModelError, FileNotFoundError):
        return False
    weights = checkpoint.network.state_dict()
    return (
        (directory / PLOT_FILE_NAME).exists()
        and saved_samples == checkpoint.history.samples
        and saved_curve == _serialize_curve(checkpoint.history)
        and saved_weights.keys() == weights.keys()
        and all(torch.equal(saved_weights[name].half(), weights[name].half()) for name in weights)
    )
