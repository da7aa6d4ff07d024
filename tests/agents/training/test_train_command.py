"""`wixoss train`."""

import json
import signal
from pathlib import Path

import pytest
import torch
from support.training import TINY_SETTINGS, flatten_weights, train_tiny_run

from wixoss_agents.network.model_files import (
    load_network,
    read_metadata,
)
from wixoss_agents.training import TrainingRun, resume_run
from wixoss_agents.training.checkpoints import (
    CHECKPOINT_FILE_NAME,
    Checkpoint,
)
from wixoss_app.cli import main


def run_train_command(*arguments):
    with pytest.raises(SystemExit) as stopped:
        main(["train", *arguments])
    return stopped.value.code


@pytest.mark.slow
def test_command_writes_model_curve_logs_and_checkpoint(tmp_path, capsys):
    assert (
        run_train_command(
            "--minutes", "0.005", "--out", "run", "--settings", json.dumps(TINY_SETTINGS)
        )
        == 0
    )
    directory = tmp_path / "run"
    assert "saved in run" in capsys.readouterr().out
    assert load_network(directory).shape.width == 32
    assert read_metadata(directory).commands[0].startswith("wixoss train --minutes 0.005")
    assert (directory / "learning-curve.png").read_bytes().startswith(b"\x89PNG")
    assert list(directory.glob("tensorboard/events.*"))
    last = json.loads((directory / "curve.jsonl").read_text().splitlines()[-1])
    assert last["seconds"] == Checkpoint.load(directory).history.seconds >= 0.3


@pytest.mark.slow
def test_sigint_saves_and_resume_finishes_run(tmp_path, monkeypatch, capsys):
    with monkeypatch.context() as patch:
        patch.setattr(TrainingRun, "_on_rollout_end", lambda _: signal.raise_signal(signal.SIGINT))
        assert (
            run_train_command("--samples", "4000", "--settings", json.dumps(TINY_SETTINGS)) == 130
        )
    assert "wixoss train --resume --out runs/001" in capsys.readouterr().out
    assert 0 < read_metadata("runs/001").training["samples"] < 4000
    assert run_train_command("--resume") == 0
    assert 4000 <= read_metadata("runs/001").training["samples"] < 5100
    assert "# stopped" in read_metadata("runs/001").commands[0]
    assert run_train_command("--resume") == 2
    assert "has finished" in capsys.readouterr().err


@pytest.mark.slow
@pytest.mark.parametrize(
    "name", ["learning-curve.png", "model.safetensors", "model.json", "curve.jsonl"]
)
def test_resume_writes_outputs_missing_after_last_checkpoint(name, monkeypatch):
    run = resume_run(train_tiny_run(samples=1).directory, samples=2000)
    replace_file = Path.replace

    def replace_or_exit(temporary_path, target):
        if target.name == name:
            raise SystemExit
        return replace_file(temporary_path, target)

    with monkeypatch.context() as patch:
        patch.setattr(Path, "replace", replace_or_exit)
        with pytest.raises(SystemExit):
            run.train()
    checkpoint_bytes = (run.directory / CHECKPOINT_FILE_NAME).read_bytes()
    assert run_train_command("--resume") == 0
    saved = torch.nn.utils.parameters_to_vector(load_network(run.directory).parameters())
    assert torch.equal(saved.half(), flatten_weights(run).half())
    assert read_metadata(run.directory).training["samples"] == run.history.samples
    assert len((run.directory / "curve.jsonl").read_text().splitlines()) == len(run.history.curve)
    assert (run.directory / CHECKPOINT_FILE_NAME).read_bytes() == checkpoint_bytes
    assert run_train_command("--resume") == 2


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["--minutes", "0"], "minutes: Input should be greater than 0"),
        (["--minutes", "nan"], "minutes"),
        (["--minutes", "1", "--samples", "5"], "either"),
        (["--deck", "no-such-deck"], "no-such-deck"),
        (["--start", "nowhere"], "nowhere has no model.json"),
        (["--device", "cuda:99"], "cannot use the device 'cuda:99'"),
        (["--settings", "{"], "Invalid JSON"),
        (["--settings", '{"gama": 1}'], "gama"),
        (["--resume"], "no run to resume"),
        (["--minutes", "1", "--settings", '{"samples": 5}'], "either"),
        (["--seed", "1", "--settings", '{"seed": 2}'], "seed is given both"),
        (["--start", "policy", "--settings", '{"network": {"width": 64}}'], "has width=256"),
        (["--start", "policy", "--settings", '{"network": {"blocks": 2}}'], "has blocks=1"),
        (["--start", "policy", "--settings", '{"imitation": 0.5}'], "imitation=0.5"),
        (["--opponent", "random", "--settings", '{"past_share": 0.3}'], "past_share=0.3"),
        (["--opponent", "random", "--settings", '{"bot_share": 0.3}'], "bot_share=0.3"),
    ],
)
def test_invalid_input_prints_one_error_and_writes_nothing(arguments, message, tmp_path, capsys):
    assert run_train_command(*arguments) == 2
    (line,) = capsys.readouterr().err.splitlines()
    assert message in line
    assert not list(tmp_path.iterdir())
