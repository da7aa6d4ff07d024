"""Model files: a directory of weights (safetensors) and metadata (JSON). Neither holds code."""

import contextlib
import os
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Annotated, Any

import safetensors.torch
import torch
from pydantic import AfterValidator, BaseModel, ValidationError
from safetensors import SafetensorError

from wixoss_env.spaces import VERSION
from wixoss_env.utils.atomic_write import write_atomically

from .model import Network, NetworkShape

MODEL_FORMAT_VERSION = 2
"""Incremented whenever the files, the network or its inputs change."""
WEIGHTS_FILE_NAME = "model.safetensors"
METADATA_FILE_NAME = "model.json"
POLICY_DIRECTORY = Path(__file__).parents[1] / "policy"
MAX_FILE_BYTES = 2**30

type DirectoryPath = str | os.PathLike[str]


class ModelError(ValueError):
    """A model or checkpoint is missing, invalid or incompatible."""


def _require_version(expected: int) -> AfterValidator:
    def check_version(actual: int) -> int:
        if actual != expected:
            remedy = "upgrade wixoss-env" if actual > expected else "train the model again"
            raise ValueError(f"expected version {expected}, got {actual}; {remedy}")
        return actual

    return AfterValidator(check_version)


class ModelMetadata(BaseModel):
    format: Annotated[int, _require_version(MODEL_FORMAT_VERSION)]
    environment_version: Annotated[int, _require_version(VERSION)]
    network: NetworkShape
    commands: list[str] = []
    """The command lines that produced the model, oldest first."""
    training: dict[str, Any] = {}
    """The settings and duration of its last run; informational only."""


def build_metadata(network: Network, **provenance: Any) -> ModelMetadata:
    return ModelMetadata(
        format=MODEL_FORMAT_VERSION,
        environment_version=VERSION,
        network=network.shape,
        **provenance,
    )


def format_first_error(error: ValidationError) -> str:
    details = error.errors()[0]
    return ": ".join([*map(str, details["loc"]), details["msg"].removeprefix("Value error, ")])


@contextlib.contextmanager
def translate_load_errors(path: Path, max_bytes: int = MAX_FILE_BYTES) -> Iterator[None]:
    """Check `path`, and convert validation and safetensors errors to `ModelError`."""
    if not path.is_file():
        raise ModelError(f"{path.parent} has no {path.name}; expected a training run's directory")
    if path.stat().st_size > max_bytes:
        raise ModelError(f"{path} is larger than {max_bytes} bytes")
    try:
        yield
    except ValidationError as error:
        raise ModelError(f"{path} cannot be used: {format_first_error(error)}") from error
    except SafetensorError as error:
        raise ModelError(f"{path} is truncated or damaged: {error}") from error


def write_bytes_atomically(path: Path, content: bytes) -> None:
    with write_atomically(path) as temporary_path:
        temporary_path.write_bytes(content)


def build_network(shape: NetworkShape, weights: Mapping[str, torch.Tensor], path: Path) -> Network:
    with torch.device("meta"):
        network = Network(shape)
    expected = {name: tensor.shape for name, tensor in network.state_dict().items()}
    if {name: tensor.shape for name, tensor in weights.items()} != expected:
        raise ModelError(f"the weights in {path} do not match the network shape ({shape})")
    copies = {name: tensor.to(torch.float32, copy=True) for name, tensor in weights.items()}
    if not all(tensor.isfinite().all() for tensor in copies.values()):
        raise ModelError(f"the weights in {path} are not all finite")
    network.load_state_dict(copies, assign=True)
    return network


def save_model(directory: DirectoryPath, network: Network, **provenance: Any) -> None:
    """Write half-precision weights and metadata to `directory`, which must exist."""
    weights = {name: tensor.cpu().half() for name, tensor in network.state_dict().items()}
    write_bytes_atomically(Path(directory, WEIGHTS_FILE_NAME), safetensors.torch.save(weights))
    metadata = build_metadata(network, **provenance).model_dump_json(indent=2) + "\n"
    write_bytes_atomically(Path(directory, METADATA_FILE_NAME), metadata.encode())


def read_metadata(directory: DirectoryPath) -> ModelMetadata:
    with translate_load_errors(path := Path(directory, METADATA_FILE_NAME)):
        return ModelMetadata.model_validate_json(path.read_bytes())


def load_network(directory: DirectoryPath) -> Network:
    shape = read_metadata(directory).network
    with translate_load_errors(path := Path(directory, WEIGHTS_FILE_NAME)):
        return build_network(shape, safetensors.torch.load_file(path), path)
