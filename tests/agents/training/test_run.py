"""Training runs, with small budgets in decisions."""

from pathlib import Path

import pytest
import torch
from sb3_contrib import MaskablePPO
from support.training import TINY_SETTINGS, flatten_weights, train_tiny_run

from wixoss_agents.network.model_files import (
    read_metadata,
)
from wixoss_agents.training import Settings, new_run
from wixoss_agents.training.checkpoints import (
    CHECKPOINT_FILE_NAME,
    EvaluationPoint,
)
from wixoss_env import load_agent


def test_docs_list_settings_with_defaults():
    manual = (Path(__file__).parents[3] / "docs" / "training.md").read_text()
    for name, default in Settings():
        assert f"`{name}`" in manual
        if isinstance(default, int | float) and name not in ("minutes", "seed"):
            assert f"| `{name}` | {default} |" in manual


@pytest.mark.slow
def test_imitation_alone_beats_random():
    run = train_tiny_run(samples=15_000, imitation=1, n_envs=128, evaluation_games=60)
    assert run.history.curve[-1].win_rates["random"] >= 0.95


@pytest.mark.slow
def test_ppo_alone_beats_random():
    sizes = {"n_envs": 64, "n_steps": 64, "evaluation_games": 60}
    run = train_tiny_run(
        samples=100_000, imitation=0, opponent="random", learning_rate=5e-3, **sizes
    )
    assert isinstance(run.ppo, MaskablePPO)
    assert run.history.curve[-1].win_rates["random"] >= 0.95


@pytest.mark.parametrize(("win_rate", "share"), [(0, 0.1), (0.2, 0.5), (0.6, 1)])
def test_opponent_fraction_grows_with_win_rate(win_rate, share):
    run = new_run(Settings(**TINY_SETTINGS, opponent="heuristic"))
    run.history.curve.append(
        EvaluationPoint(seconds=1, samples=1, win_rates={"heuristic": win_rate})
    )
    assert run._select_opponents() == [(load_agent("heuristic"), pytest.approx(share))]


@pytest.mark.slow
def test_same_seed_reproduces_run():
    first, again, other = (flatten_weights(train_tiny_run(seed=seed)) for seed in (1, 1, 2))
    assert torch.equal(first, again)
    assert not torch.equal(first, other)


def test_existing_run_is_not_overwritten(tmp_path):
    first, second = train_tiny_run(samples=1), train_tiny_run(samples=1)
    assert [first.directory.name, second.directory.name] == ["001", "002"]
    before = (first.directory / CHECKPOINT_FILE_NAME).read_bytes()
    with pytest.raises(FileExistsError, match="not empty"):
        train_tiny_run(first.directory)
    assert (first.directory / CHECKPOINT_FILE_NAME).read_bytes() == before


@pytest.mark.slow
def test_fine_tuning_keeps_strength_and_commands():
    run = train_tiny_run(start="policy", network={}, decks=["blue-appli"], evaluation_games=60)
    assert run.history.curve[-1].win_rates["heuristic"] > 0.6
    assert read_metadata(run.directory).commands[0].startswith("wixoss train")
