"""Checkpoints: all state needed to resume a run, in one safetensors file."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Collection
from dataclasses import dataclass, field
from pathlib import Path

import safetensors
import safetensors.torch
from pydantic import BaseModel, Field
from torch import Tensor

from ..network.model import Network, NetworkShape
from ..network.model_files import (
    ModelError,
    ModelMetadata,
    build_metadata,
    build_network,
    translate_load_errors,
    write_bytes_atomically,
)
from .inputs import DeckCopy, load_opponent_network
from .settings import Settings

CHECKPOINT_FILE_NAME = "checkpoint.safetensors"
MAX_IMITATION_SAMPLES = 400_000
MAX_CHECKPOINT_BYTES = 2**33
"""Holds the largest `NetworkShape` with its optimizer state, frozen networks and an opponent."""


class EvaluationPoint(BaseModel):
    """One evaluation on the learning curve."""

    seconds: float
    samples: int
    win_rates: dict[str, float]


class TrainingHistory(BaseModel):
    settings: Settings
    commands: list[str] = Field(default=[], description="the model's command lines, oldest first")
    seconds: float = Field(default=0, ge=0)
    samples: int = Field(default=0, ge=0)
    curve: list[EvaluationPoint] = []
    deck_copies: dict[str, list[DeckCopy]] = Field(
        default={}, description="by the name of the setting, `decks` or `field`"
    )

    @property
    def progress(self) -> float:
        """The fraction of the training budget used, from 0 to 1."""
        if self.settings.samples:
            return min(1, self.samples / self.settings.samples)
        return min(1, self.seconds / (60 * self.settings.minutes))

    @property
    def is_imitating(self) -> bool:
        """Whether the run is in its warm start."""
        return (
            self.settings.start is None
            and self.progress < self.settings.imitation
            and self.samples < MAX_IMITATION_SAMPLES * self.settings.batch_scale
        )


@dataclass
class Checkpoint:
    history: TrainingHistory
    network: Network
    frozen_networks: list[Network] = field(default_factory=list)
    optimizer_state: dict[str, dict[str, Tensor]] = field(default_factory=dict)
    """Keyed by parameter name."""
    opponent: Network | None = None
    """A copy of the model that `settings.opponent` names, if it names one."""

    def copy_inputs(self, changed_settings: Collection[str] = ()) -> None:
        """Read the decks and the opponent that have no copy yet or are in `changed_settings`."""
        settings, deck_copies = self.history.settings, self.history.deck_copies
        for name, sources in (("decks", settings.decks), ("field", settings.field)):
            if name in changed_settings or name not in deck_copies:
                deck_copies[name] = [DeckCopy.from_source(source) for source in sources]
        if "opponent" in changed_settings or self.opponent is None:
            self.opponent = load_opponent_network(settings.opponent)

    def save(self, directory: Path) -> None:
        """Write to `directory`. Raise `ModelError` if a weight is not finite in half precision."""
        if not all(weights.half().isfinite().all() for weights in self.network.parameters()):
            raise ModelError(
                f"training diverged: the weights are not all finite, so {directory} keeps its last "
                "checkpoint; resume it with a lower learning_rate"
            )
        metadata = {
            "description": build_metadata(self.network).model_dump_json(),
            "history": self.history.model_dump_json(),
        }
        groups = {"network": self.network.state_dict()}
        if self.opponent is not None:
            groups["opponent"] = self.opponent.state_dict()
            metadata["opponent"] = self.opponent.shape.model_dump_json()
        groups |= {
            f"past {index:03}": frozen.state_dict()
            for index, frozen in enumerate(self.frozen_networks)
        }
        groups |= {f"moments {name}": state for name, state in self.optimizer_state.items()}
        tensors = {
            f"{group}/{name}": tensor.cpu()
            for group, members in groups.items()
            for name, tensor in members.items()
        }
        write_bytes_atomically(
            directory / CHECKPOINT_FILE_NAME, safetensors.torch.save(tensors, metadata)
        )

    @classmethod
    def load(cls, directory: Path) -> Checkpoint:
        groups: dict[str, dict[str, Tensor]] = defaultdict(dict)
        path = directory / CHECKPOINT_FILE_NAME
        with (
            translate_load_errors(path, MAX_CHECKPOINT_BYTES),
            safetensors.safe_open(path, "pt") as file,
        ):
            metadata = defaultdict(str, file.metadata() or {})
            shape = ModelMetadata.model_validate_json(metadata["description"]).network
            history = TrainingHistory.model_validate_json(metadata["history"])
            opponent_shape = NetworkShape.model_validate_json(metadata["opponent"] or "{}")
            for key in sorted(file.keys()):
                group, _, name = key.partition("/")
                groups[group][name] = file.get_tensor(key).clone()
        checkpoint = cls(history, build_network(shape, groups.pop("network", {}), path))
        shapes = {name: weights.shape for name, weights in checkpoint.network.named_parameters()}
        for group, members in groups.items():
            kind, _, name = group.partition(" ")
            if kind == "past":
                checkpoint.frozen_networks.append(build_network(shape, members, path))
            elif kind == "opponent":
                checkpoint.opponent = build_network(opponent_shape, members, path)
            elif all(tensor.shape in ((), shapes.get(name)) for tensor in members.values()):
                checkpoint.optimizer_state[name] = members
            else:
                raise ModelError(f"the optimizer state in {path} does not match its network")
        return checkpoint
