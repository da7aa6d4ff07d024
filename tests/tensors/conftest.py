import pytest
import torch
from support.cuda_emulation import launch_threads_on_host

from wixoss_env.tensors import launcher


@pytest.fixture(params=["emulated", "gpu"])
def cuda_device(request, monkeypatch):
    """A device for the CUDA kernels: a GPU, or the CPU with the launcher replaced."""
    if request.param == "emulated":
        monkeypatch.setattr(launcher, "launch_threads", launch_threads_on_host)
        return torch.device("cpu")
    if not torch.cuda.is_available():
        pytest.skip("there is no GPU")
    return torch.device("cuda", 0)
