"""Saving and loading of model files."""

import json
import pickle
import shutil

import numpy as np
import pytest
import safetensors.torch
import torch

from wixoss_agents.network import model_files
from wixoss_agents.network.model_files import POLICY_DIRECTORY, ModelError, load_network, save_model
from wixoss_agents.policy_agent import PolicyAgent
from wixoss_env.spaces import VERSION


@pytest.fixture
def directory(tmp_path, network):
    save_model(tmp_path, network)
    return tmp_path


def test_save_and_load_preserve_outputs(directory, network, decisions):
    loaded = PolicyAgent.load(directory).evaluate(*decisions)
    for after, before in zip(loaded, PolicyAgent(network).evaluate(*decisions), strict=True):
        assert np.allclose(after, before, atol=0.01)
    metadata = json.loads((directory / "model.json").read_text())
    assert (metadata["format"], metadata["environment_version"]) == (
        model_files.MODEL_FORMAT_VERSION,
        VERSION,
    )


@pytest.mark.parametrize(
    ("change", "message"),
    [
        (
            {"format": 99, "network": "unheard of"},
            "format: expected version 2, got 99.*upgrade wixoss-env",
        ),
        ({"format": 1}, "format: expected version 2, got 1.*train the model again"),
        ({"environment_version": 0}, "environment_version: expected version 1, got 0"),
        ({"network": {"width": 64}}, "do not match the network shape"),
        ({"network": {"width": 10**9}}, "network: width"),
    ],
)
def test_mismatched_metadata_raises(directory, change, message):
    path = directory / "model.json"
    path.write_text(json.dumps(json.loads(path.read_text()) | change))
    with pytest.raises(ModelError, match=message):
        load_network(directory)


@pytest.mark.parametrize("name", ["model.json", "model.safetensors"])
@pytest.mark.parametrize("kept_fraction", [0, 0.5, 0.95])
def test_truncated_file_raises_with_its_name(directory, name, kept_fraction):
    content = (directory / name).read_bytes()
    (directory / name).write_bytes(content[: int(len(content) * kept_fraction)])
    with pytest.raises(ModelError, match=name):
        load_network(directory)


def test_directory_without_model_raises(tmp_path):
    with pytest.raises(ModelError, match=r"has no model\.json"):
        load_network(tmp_path)


def test_non_finite_weights_raise(directory, network):
    weights = network.state_dict() | {"value.bias": torch.tensor([torch.nan])}
    safetensors.torch.save_file(weights, directory / "model.safetensors")
    with pytest.raises(ModelError, match="not all finite"):
        load_network(directory)


def test_pickled_weights_are_not_executed(directory):
    class Copy:
        def __reduce__(self):
            return shutil.copy, (directory / "model.json", directory / "ran")

    (directory / "model.safetensors").write_bytes(pickle.dumps(Copy()))
    with pytest.raises(ModelError, match="damaged"):
        load_network(directory)
    assert not (directory / "ran").exists()


def test_bundled_policy_is_small_and_records_commands():
    assert sum(path.stat().st_size for path in POLICY_DIRECTORY.iterdir()) < 5_000_000
    assert model_files.read_metadata(POLICY_DIRECTORY).commands[0].startswith("wixoss train")
