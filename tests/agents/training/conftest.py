"""Fixtures of the training tests."""

import pytest
import torch


@pytest.fixture(autouse=True)
def _use_temporary_directory_and_one_thread(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    torch.set_num_threads(1)
