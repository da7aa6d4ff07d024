"""Checkpoints and the resumption of runs."""

import shutil
from pathlib import Path

import pytest
import torch
from support.training import flatten_weights, train_tiny_run

from wixoss_agents.network.model import Network, NetworkShape
from wixoss_agents.network.model_files import (
    MAX_FILE_BYTES,
    ModelError,
    load_network,
)
from wixoss_agents.training import resume_run
from wixoss_agents.training.checkpoints import (
    CHECKPOINT_FILE_NAME,
    MAX_CHECKPOINT_BYTES,
    Checkpoint,
)
from wixoss_agents.training.run import MAX_FROZEN_NETWORKS
from wixoss_env import load_agent, load_deck


def write_deck(path, name):
    deck = load_deck(name)
    Path(path).write_text("\n".join(card.number for card in deck.lrig + deck.main))


@pytest.mark.slow
def test_resume_restores_weights_optimizer_and_frozen_networks():
    run = train_tiny_run(samples=16_000, n_envs=128, batch_size=2048)
    resumed = resume_run(run.directory, samples=500)
    assert resumed.settings.samples == run.history.samples + 500
    assert torch.equal(flatten_weights(resumed), flatten_weights(run))
    before, after = (one.ppo.policy.optimizer.state_dict()["state"] for one in (run, resumed))
    assert all(before.values())
    torch.testing.assert_close(after, before, rtol=0, atol=0)
    pools = [
        [frozen.state_dict() for frozen in one.checkpoint.frozen_networks] for one in (run, resumed)
    ]
    assert len(pools[0]) == 1
    torch.testing.assert_close(*pools, rtol=0, atol=0)


def test_interrupted_save_keeps_last_checkpoint(monkeypatch):
    run = train_tiny_run(samples=1)
    saved, run.history.samples = run.history.samples, 999

    def write_half_and_interrupt(path, content):
        with path.open("wb") as file:
            file.write(content[: len(content) // 2])
        raise KeyboardInterrupt

    monkeypatch.setattr(Path, "write_bytes", write_half_and_interrupt)
    with pytest.raises(KeyboardInterrupt):
        run.checkpoint.save(run.directory)
    assert Checkpoint.load(run.directory).history.samples == saved


def test_truncated_or_foreign_checkpoint_raises():
    directory = train_tiny_run(samples=1).directory
    (directory / CHECKPOINT_FILE_NAME).write_bytes(
        (directory / CHECKPOINT_FILE_NAME).read_bytes()[:-1]
    )
    with pytest.raises(ModelError, match="truncated"):
        resume_run(directory)
    (directory / "model.safetensors").replace(directory / CHECKPOINT_FILE_NAME)
    with pytest.raises(ModelError, match="cannot be used"):
        resume_run(directory)


@pytest.mark.slow
@pytest.mark.parametrize("setting", ["decks", "field"])
def test_resume_uses_copy_of_edited_or_deleted_deck(setting):
    write_deck("mine.txt", "white-hope")
    expected = [load_deck("mine.txt")]
    directory = train_tiny_run(samples=1, **{setting: ["mine.txt"]}).directory
    write_deck("mine.txt", "red-ambition")
    assert getattr(resume_run(directory, samples=1), setting) == expected
    Path("mine.txt").unlink()
    resumed = resume_run(directory, samples=1)
    resumed.train()
    assert getattr(resumed, setting) == expected


def test_resume_rereads_only_overridden_decks():
    write_deck("mine.txt", "white-hope")
    original = load_deck("mine.txt")
    directory = train_tiny_run(samples=1, decks=["mine.txt"], field=["mine.txt"]).directory
    write_deck("mine.txt", "red-ambition")
    resumed = resume_run(directory, samples=1, decks=["mine.txt"])
    assert resumed.decks == [load_deck("mine.txt")]
    assert resumed.field == [original]


@pytest.mark.slow
def test_resume_uses_copy_of_deleted_opponent():
    train_tiny_run("rival", samples=1, network={"width": 16})
    expected = load_network("rival").state_dict()
    directory = train_tiny_run(samples=1, opponent="rival").directory
    shutil.rmtree("rival")
    resumed = resume_run(directory, samples=1)
    resumed.train()
    actual = resumed.opponents["rival"].network.state_dict()
    torch.testing.assert_close(actual, expected, rtol=0, atol=0)
    changed = resume_run(directory, samples=1, opponent="random")
    assert changed.opponents["random"] == load_agent("random")


def test_largest_run_fits_file_size_limits():
    limits = NetworkShape.model_json_schema()["properties"]
    with torch.device("meta"):
        network = Network(
            NetworkShape(**{name: limit["maximum"] for name, limit in limits.items()})
        )
    network_bytes = sum(weights.nbytes for weights in network.parameters())
    # The learner, two optimizer moments, the frozen networks and an opponent.
    copy_count = 1 + 2 + MAX_FROZEN_NETWORKS + 1
    assert network_bytes < MAX_FILE_BYTES
    assert 1.1 * copy_count * network_bytes < MAX_CHECKPOINT_BYTES


def test_checkpoint_may_exceed_model_size_limit():
    directory = train_tiny_run(samples=1).directory
    with (directory / CHECKPOINT_FILE_NAME).open("r+b") as file:
        file.truncate(MAX_FILE_BYTES + 1)  # Sparse padding, which only the parser rejects.
    with pytest.raises(ModelError, match="truncated or damaged"):
        Checkpoint.load(directory)


@pytest.mark.parametrize("weight", [float("nan"), 1e6])
@pytest.mark.slow
def test_diverged_weights_do_not_replace_checkpoint(weight):
    run = train_tiny_run(samples=1)
    run.checkpoint.network.value.bias.data.fill_(weight)
    with pytest.raises(ModelError, match="diverged"):
        run.checkpoint.save(run.directory)
    assert Checkpoint.load(run.directory).network.value.bias.abs() < 1


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        ({"minutes": 1}, "either"),
        ({"imitation": 0.01}, "past it"),
        ({"opponent": "random", "bot_share": 0.2}, "bot_share=0.2"),
        ({"network": {"width": 64}}, "keeps its network"),
    ],
)
@pytest.mark.slow
def test_resume_rejects_ineffective_setting(changes, message):
    with pytest.raises(ValueError, match=message):
        resume_run(train_tiny_run(samples=1).directory, samples=1, **changes)
