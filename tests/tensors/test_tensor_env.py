"""`TensorEnv` on the CPU, and on a GPU with either engine wherever there is one."""

import gymnasium as gym
import numpy as np
import pytest
import torch

from wixoss_env import STARTER_DECKS, decode
from wixoss_env.engine.vocabulary import Color
from wixoss_env.envs.base import IllegalActionWarning
from wixoss_env.tensor_env import TensorEnv

needs_gpu = pytest.mark.skipif(not torch.cuda.is_available(), reason="there is no GPU")


@pytest.fixture(
    params=[
        pytest.param({"device": "cpu"}, id="cpu"),
        pytest.param({"device": "cuda", "engine": "cpu"}, id="gpu-from-cpu", marks=needs_gpu),
        pytest.param({"device": "cuda", "engine": "cuda"}, id="gpu", marks=needs_gpu),
    ]
)
def placement(request):
    return request.param


def select_last_legal(infos):
    masks = infos["action_mask"]
    return (masks * torch.arange(masks.shape[1], device=masks.device)).argmax(1)


@pytest.mark.parametrize("opponent", [None, "heuristic", "policy"])
@pytest.mark.slow
def test_games_equal_those_of_the_vector_env(placement, opponent):
    arguments = {"deck": STARTER_DECKS, "opponent": opponent, "life_reward": 0.05}
    env = TensorEnv(num_envs=8, **placement, **arguments)
    reference = gym.make_vec("wixoss_env:Wixoss-v0", num_envs=8, **arguments)
    observations, infos = env.reset(seed=3)
    assert np.array_equal(observations.cpu(), reference.reset(seed=3)[0])
    finished_count = 0
    for _ in range(20 if opponent == "policy" else 250):
        actions = select_last_legal(infos)
        *outputs, infos = env.step(actions)
        *expected, expected_infos = reference.step(actions.cpu().numpy())
        for tensor, array in zip(outputs, expected, strict=True):
            assert tensor.device == env.device
            assert np.array_equal(tensor.cpu(), array)
        for name, tensor in infos.items():
            assert np.array_equal(tensor.cpu(), expected_infos.get(name, [False] * 8)), name
        finished_count += expected[2].sum()
    assert finished_count or opponent == "policy"
    assert env.game(-1).position() == reference.unwrapped.game(7).position()


def test_returned_tensors_are_not_overwritten(placement):
    env = TensorEnv(num_envs=1024, **placement)
    observations, infos = env.reset(seed=0)
    kept = [observations, *infos.values()]
    copies = [tensor.clone() for tensor in kept]
    for _ in range(4):
        infos = env.step(select_last_legal(infos))[-1]
    assert all(map(torch.equal, kept, copies))


def test_async_step_equals_step(placement):
    first, second = (TensorEnv(num_envs=8, **placement) for _ in range(2))
    first.reset(seed=0)
    actions = select_last_legal(second.reset(seed=0)[1])
    first.step_async(actions)
    with pytest.raises(RuntimeError, match="step_wait"):
        first.step(actions)
    assert torch.equal(first.step_wait()[0], second.step(actions)[0])
    with pytest.raises(RuntimeError, match="step_async"):
        first.step_wait()


def test_assigned_deck_applies_from_the_next_game(placement):
    env = TensorEnv(num_envs=4, deck="white-hope", **placement)
    env.reset(seed=0)
    env.deck = "blue-appli"
    seen = decode(env.reset()[0].cpu().numpy())
    assert (seen.cards.face.colors[:, 0] == 1 << Color.BLUE).all()
    with pytest.raises(AttributeError, match="only in its constructor"):
        env.seat = 0


def test_ignoring_the_mask_forfeits_with_a_warning(placement):
    env = TensorEnv(num_envs=2, **placement)
    env.reset(seed=0)
    with pytest.warns(IllegalActionWarning):
        _, rewards, terminated, _, infos = env.step(torch.tensor([-1, 2**40]))
    assert rewards.tolist() == [-1, -1]
    assert terminated.all()
    assert infos["illegal_action"].all()


def test_invalid_actions_are_refused():
    env = TensorEnv(num_envs=2)
    with pytest.raises(gym.error.ResetNeeded):
        env.step(torch.zeros(2, dtype=torch.int64))
    env.reset(seed=0)
    with pytest.raises(TypeError, match="integers"):
        env.step(torch.zeros(2))
    with pytest.raises(ValueError, match=r"2 actions, got shape \(2, 1\)"):
        env.step(torch.zeros(2, 1, dtype=torch.int64))


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ({"device": "cuda:99"}, "cannot use the device 'cuda:99'"),
        ({"engine": "cuda"}, "needs a CUDA device"),
        ({"engine": "gpu"}, "engine must be"),
    ],
)
def test_unusable_device_or_engine_is_refused(arguments, message):
    with pytest.raises(ValueError, match=message):
        TensorEnv(**arguments)
