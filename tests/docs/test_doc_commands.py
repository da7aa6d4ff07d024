"""Every `wixoss` command in the docs runs, limited to a few games or samples."""

import re
import shlex
import shutil
from pathlib import Path

import pytest
import torch

import wixoss_agents
from wixoss_app.cli import main
from wixoss_app.table import server
from wixoss_env import load_deck
from wixoss_env.cards.registry import get_card_registry

ROOT = Path(__file__).parents[2]
COMMAND_PATTERN = re.compile(r"^(?:\$ )?wixoss (.*)\n(wixoss: )?", re.MULTILINE)
"""A command, and the start of an error message if the page shows one for it."""
PAGES = [
    page
    for page in (ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md")))
    if COMMAND_PATTERN.search(page.read_text("utf-8"))
]
EXTRA_ARGUMENTS = {
    "arena": ["--games", "2"],
    "fuzz": ["--games", "20"],
    "train": ["--samples", "1"],
    "play": ["--port", "0"],
    "replay": ["--port", "0"],
}


@pytest.fixture
def user_directory(tmp_path, monkeypatch):
    """The files that the docs assume the reader has. Servers stop as soon as they listen."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(server, "run_server", lambda app, listener, browser: listener.close())
    deck = load_deck("no-limit")
    numbers = [card.number for card in deck.lrig + deck.main]
    Path("my-deck.txt").write_text("\n".join(numbers))
    Path("tama.txt").write_text("\n".join(numbers[:-1]))
    own_cards = re.search(r"```python\n(.*?)```", (ROOT / "docs/cards.md").read_text("utf-8"), re.S)
    Path("my_cards.py").write_text(own_cards[1], "utf-8")
    Path("examples").symlink_to(ROOT / "examples")
    shutil.copy(ROOT / "tests/saved_games/version-1.json", "game.json")
    shutil.copytree(Path(wixoss_agents.__file__).parent / "policy", "runs/my-run")
    yield
    get_card_registry().remove_own_cards()


@pytest.mark.slow
@pytest.mark.usefixtures("user_directory")
@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_documented_commands_run(page):
    for line, expected_error in COMMAND_PATTERN.findall(page.read_text("utf-8")):
        arguments = shlex.split(line, comments=True)
        if "--ray" in arguments:  # It names the reader's own cluster.
            continue
        extra_arguments = [extra for name in arguments for extra in EXTRA_ARGUMENTS.get(name, [])]
        if "--targeted" in arguments:  # It takes no game count.
            extra_arguments = []
        with pytest.raises(SystemExit) as exit_info:
            main([*arguments, *extra_arguments])
        lacks_device = "cuda" in arguments and not torch.cuda.is_available()
        assert bool(exit_info.value.code) == bool(expected_error or lacks_device), line
