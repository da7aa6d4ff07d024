"""The CUDA engine gives the CPU's games, byte for byte."""

import importlib.metadata
import subprocess

import numpy as np
import pytest
import torch

from wixoss_agents.network.cuda_encoding import encode_games, encode_on_cuda, gather_terms
from wixoss_agents.policy_agent import PolicyAgent
from wixoss_env import BUNDLED_DECKS, IllegalActionError, load_agent
from wixoss_env.batch import Batch
from wixoss_env.engine.cuda import thread_kernels
from wixoss_env.engine.cuda.ptx import BuildOptions, build_ptx
from wixoss_env.fuzzing import random_deck
from wixoss_env.tensors.cpu_batch import CpuBatch
from wixoss_env.tensors.cuda_batch import CudaBatch

pytestmark = pytest.mark.slow
CPU = torch.device("cpu")


class SeededAgent:
    """Picks a legal action with the seeds that its games provide."""

    def act(self, decisions):
        pairs = zip(decisions.masks, decisions.seeds(), strict=True)
        return [np.flatnonzero(mask)[seed % mask.sum()] for mask, seed in pairs]


def sample_actions(masks, generator):
    return torch.multinomial(masks.float(), 1, generator=generator)[:, 0]


def create_pair(device, count, opponent):
    decks = [*BUNDLED_DECKS, *map(random_deck, range(24))]
    first, second = (Batch(count, decks, decks, opponent, life_reward=0.1) for _ in range(2))
    return CpuBatch(first, CPU), CudaBatch(second, device)


@pytest.mark.parametrize("opponent", [None, "random", "heuristic", SeededAgent()])
def test_same_seed_gives_identical_games(cuda_device, opponent):
    is_large = cuda_device.type == "cuda" and not isinstance(opponent, SeededAgent)
    count = 4099 if is_large else 24
    cpu, cuda = create_pair(cuda_device, count, opponent)
    generator, finished_count = torch.Generator().manual_seed(0), 0
    expected, actual = cpu.reset(7), cuda.reset(7)
    for step in range(500):
        for name, tensor in expected._asdict().items():
            assert torch.equal(getattr(actual, name).cpu(), tensor), f"{name} at step {step}"
        actions = sample_actions(expected.masks, generator)
        actions[0] = step - 20  # Mostly illegal, and some outside the action space.
        expected, actual = cpu.step(actions), cuda.step(actions)
        finished_count += int(expected.terminated[1:].sum())
    assert finished_count > count // 2
    for index in range(0, count, count // 24):
        assert cuda.copy_game(index).record.tobytes() == cpu.copy_game(index).record.tobytes()


@pytest.mark.parametrize("name", ["random", "heuristic"])
def test_bots_select_the_same_actions(cuda_device, name):
    cpu, cuda = create_pair(cuda_device, 32, None)
    agent, env_indices = load_agent(name), torch.arange(32)
    expected, actual = cpu.reset(0), cuda.reset(0)
    for _ in range(20):
        actions = cpu.select_actions(agent, expected, env_indices)
        selected = cuda.select_actions(agent, actual, env_indices.to(cuda_device))
        assert selected.tolist() == actions.tolist()
        expected, actual = cpu.step(actions), cuda.step(actions)


def test_illegal_opponent_action_raises(cuda_device):
    class IllegalAgent:
        def act(self, decisions):
            return decisions.masks.argmin(1)

    with pytest.raises(IllegalActionError, match="opponent"):
        CudaBatch(Batch(4, opponent=IllegalAgent(), seat=1), cuda_device).reset(0)


def test_cuda_encoding_gives_the_network_the_same_inputs(cuda_device, monkeypatch):
    games, _ = create_pair(cuda_device, 256, None)
    results, generator = games.reset(0), torch.Generator().manual_seed(0)
    for _ in range(120):
        results = games.step(sample_actions(results.masks, generator))
    agent = PolicyAgent.load()
    expected = agent.evaluate(results.observations.numpy(), results.masks.numpy())
    monkeypatch.setattr("wixoss_agents.network.model.encode_batch", encode_on_cuda)
    agent.network.to(cuda_device)
    actual = agent.evaluate(results.observations.to(cuda_device), results.masks.to(cuda_device))
    np.testing.assert_allclose(actual[0], expected[0], atol=1e-4)
    np.testing.assert_allclose(actual[1], expected[1], atol=1e-4)


@pytest.mark.parametrize(
    "function",
    [
        thread_kernels.run_commands,
        thread_kernels.write_observations,
        thread_kernels.select_bot_actions,
        encode_games,
        gather_terms,
    ],
)
def test_ptx_assembles(function, tmp_path):
    try:
        files = importlib.metadata.files("triton")
    except importlib.metadata.PackageNotFoundError:
        pytest.skip("ptxas comes with triton, which torch installs only on Linux")
    ptxas = next(file.locate() for file in files if file.name == "ptxas")
    source, binary = tmp_path / "kernel.ptx", tmp_path / "kernel.cubin"
    source.write_bytes(build_ptx(function, BuildOptions()))
    subprocess.run([ptxas, "-arch=sm_90", "-O0", source, "-o", binary], check=True)
    assert b".extern .func" not in source.read_bytes()
    assert binary.read_bytes().startswith(b"\x7fELF")
