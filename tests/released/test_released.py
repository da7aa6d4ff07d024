"""What release 0.1.0 wrote and documented still works.

Each test reads the fixtures in `tests/released`, and the larger set in ../shared if it is there.
"""

import gzip
import json
import runpy
import shutil
from pathlib import Path

import pytest
import torch
from safetensors.torch import load_file
from support.reference_data import SHARED, needs_shared

from wixoss_agents.arena import match
from wixoss_agents.network.model_files import read_metadata
from wixoss_agents.saved_games import load_game
from wixoss_agents.training import Settings, new_run, resume_run
from wixoss_app.cli import main
from wixoss_env import Action, Game, choose_action, load_agent
from wixoss_env.cards.registry import get_card_registry
from wixoss_env.spaces import ACTIONS, OBSERVATION_DTYPE, OBSERVATION_SIZE, VERSION

ROOT = Path(__file__).parents[2]
FIXTURES = ROOT / "tests" / "released"
RELEASE = SHARED / "released" / "c116251"
MIN_AGREEMENT = 0.98
"""Below 1, because fixes to the rules may change a few positions."""
SMALL_ROLLOUTS = {"n_envs": 32, "n_steps": 32, "batch_size": 256, "evaluation_games": 2}
DOC_PAGES = (
    *("agents", "attack_env", "cards", "decks", "environment", "fuzzing"),
    *("observations", "positions", "readme", "solver", "table", "training"),
)


@pytest.fixture(
    params=[
        pytest.param(FIXTURES, id="fixtures"),
        pytest.param(RELEASE, id="shared", marks=needs_shared),
    ]
)
def release_directory(request):
    return request.param


@pytest.fixture(autouse=True)
def _use_temporary_directory_and_one_thread(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    torch.set_num_threads(1)


def load_positions(directory):
    """Return a (row, game) pair for each stored position."""
    with gzip.open(directory / "positions.jsonl.gz") as file:
        return [(row, Game.from_position(row["position"], seed=0)) for row in map(json.loads, file)]


def assert_mostly_true(matches):
    mismatch_indices = [index for index, is_match in enumerate(matches) if not is_match]
    assert sum(matches) >= MIN_AGREEMENT * len(matches), f"rows {mismatch_indices} differ"


def describe_fields(dtype, prefix="", base_offset=0):
    for name in dtype.names:
        field, offset = dtype.fields[name][:2]
        offset += base_offset
        type_name = "record" if field.base.names else field.base.name
        yield prefix + name, f"{offset} {type_name} {field.base.itemsize} {list(field.shape)}"
        if field.base.names:
            yield from describe_fields(field.base, f"{prefix}{name}.", offset)


def test_observation_and_action_layout_is_unchanged():
    expected = json.loads((FIXTURES / "layout.json").read_text())
    assert VERSION == 1
    assert OBSERVATION_SIZE == 3086
    assert ACTIONS == 183
    assert dict(describe_fields(OBSERVATION_DTYPE)) == expected["observation"]
    assert {name: Action[name] for name in expected["actions"]} == expected["actions"]


def has_released_observations(row, game):
    released = bytes.fromhex("".join(row["observations"]))
    actual = b"".join(game.observe(seat).tobytes() for seat in (0, 1))
    changes = {pair for pair in zip(released, actual, strict=True) if pair[0] != pair[1]}
    # The definition of this card was corrected after the release, which cleared two feature bits.
    has_corrected_card = "WXDi-D07-004" in json.dumps(row["position"])
    return not changes or (has_corrected_card and changes == {(160, 128), (1, 0)})


def test_positions_keep_their_observations():
    assert_mostly_true([has_released_observations(*pair) for pair in load_positions(FIXTURES)])


@pytest.mark.slow
def test_positions_keep_their_legal_actions_and_model_actions(release_directory):
    positions, agent = load_positions(release_directory), load_agent(release_directory / "run")
    assert len(positions) == (641 if release_directory == RELEASE else 100)
    assert_mostly_true([game.legal_actions() == row["legal_actions"] for row, game in positions])
    assert_mostly_true(
        [choose_action(agent, game, 0) == row["model_action"] for row, game in positions]
    )


@pytest.mark.slow
def test_released_model_beats_random(release_directory):
    assert match(release_directory / "run", "random", games=40).win_rate > 0.75


@pytest.mark.slow
def test_run_starts_from_released_model(release_directory):
    source = release_directory / "run"
    run = new_run(Settings(start=str(source), samples=1, **SMALL_ROLLOUTS))
    expected = load_file(source / "model.safetensors")
    actual = {name: weights.half() for name, weights in run.checkpoint.network.state_dict().items()}
    torch.testing.assert_close(actual, expected, rtol=0, atol=0)
    run.train()
    assert read_metadata(run.directory).training["samples"] > 0


@pytest.mark.slow
def test_released_run_resumes_with_full_state(release_directory):
    source = release_directory / "run"
    Path("run").mkdir()
    for path in source.iterdir():
        shutil.copyfile(path, Path("run", path.name))
    run = resume_run("run", samples=1, **SMALL_ROLLOUTS)
    checkpoint = run.checkpoint
    groups = {"network": checkpoint.network.state_dict()}
    groups |= {
        f"past {index:03}": frozen.state_dict()
        for index, frozen in enumerate(checkpoint.frozen_networks)
    }
    for name, weights in checkpoint.network.named_parameters():
        groups[f"moments {name}"] = run.ppo.policy.optimizer.state[weights]
    actual = {
        f"{group}/{name}": tensors[name] for group, tensors in groups.items() for name in tensors
    }
    torch.testing.assert_close(actual, load_file(source / "checkpoint.safetensors"), rtol=0, atol=0)
    run.train()
    sample_count = read_metadata(source).training["samples"]
    assert read_metadata("run").training["samples"] > sample_count
    assert Path("run/curve.jsonl").read_text().startswith((source / "curve.jsonl").read_text())


@pytest.mark.parametrize(
    "path",
    [
        ROOT / "tests" / "saved_games" / "version-1.json",
        ROOT / "tests" / "saved_games" / "version-1-modern.json",
        pytest.param(RELEASE / "saved-game.json", marks=needs_shared),
    ],
    ids=lambda path: path.name,
)
def test_released_saved_game_loads_and_replays(path, capsys):
    expected = json.loads(path.read_bytes())
    saved = load_game(path)
    assert {key: saved[key] for key in expected} == expected
    with pytest.raises(SystemExit) as stopped:
        main(["replay", str(path), "--text"])
    assert stopped.value.code == 0
    last_line = capsys.readouterr().out.splitlines()[-1]
    assert last_line == (saved["result"] or {"text": "The game was not finished"})["text"]


@pytest.mark.slow
@needs_shared
@pytest.mark.parametrize("page", DOC_PAGES)
def test_released_doc_example_runs(page):
    Path("examples").symlink_to(ROOT / "examples")
    try:
        names = runpy.run_path(str(RELEASE / "doc-examples" / f"{page}_example.py"))
    finally:
        get_card_registry().remove_own_cards()
    assert any(not name.startswith("__") for name in names)
