"""The docs' generated blocks are current, their references resolve, and their examples run."""

import json
import pkgutil
import re
import runpy
from pathlib import Path

import gymnasium as gym
import pytest

from wixoss_env.cards.registry import get_card_registry

ROOT = Path(__file__).parents[2]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
DOCUMENTS = [*PAGES, ROOT / "CHANGELOG.md", *sorted((ROOT / "notebooks").glob("*.ipynb"))]
PAGES_WITH_EXAMPLES = [page for page in PAGES if "```python" in page.read_text("utf-8")]
SOURCE_DIRECTORIES = "agents benchmarks docs examples notebooks scripts tests wixoss_app wixoss_env"
USER_FILES = {"my_cards.py", "FILE.py"}
"""Files that the docs assume the reader has written."""
ENTRY_POINT_GROUP = "wixoss_env.agents"


def parametrize_paths(paths):
    return pytest.mark.parametrize("path", paths, ids=lambda path: path.name)


def read_markdown(path):
    """Return the text of a page, or the Markdown cells of a notebook."""
    text = path.read_text("utf-8")
    if path.suffix != ".ipynb":
        return text
    cells = json.loads(text)["cells"]
    return "\n".join("".join(cell["source"]) for cell in cells if cell["cell_type"] == "markdown")


def list_anchors(text):
    headings = re.findall(r"^#+ (.*)", text, re.MULTILINE)
    return [re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings]


def find_broken_links(text, path):
    """Return the relative links in `text`, the contents of `path`, that have no target."""
    broken_links = []
    for link in re.findall(r"\]\((?!https?:)([^)\s]+)\)", text):
        file_name, _, anchor = link.partition("#")
        target = path.parent / file_name if file_name else path
        if not target.exists() or (anchor and anchor not in list_anchors(read_markdown(target))):
            broken_links.append(link)
    return broken_links


@pytest.fixture(scope="module")
def path_suffixes():
    """Every path in the repository, relative to each of its ancestors."""
    paths = [
        *ROOT.glob("*.*"),
        *(path for name in SOURCE_DIRECTORIES.split() for path in (ROOT / name).glob("**/*")),
        *(ROOT / name for name in SOURCE_DIRECTORIES.split()),
    ]
    all_parts = [path.relative_to(ROOT).parts for path in paths]
    return {"/".join(parts[start:]) for parts in all_parts for start in range(len(parts))}


def find_missing_paths(text, path_suffixes):
    """Return the Python files, and the paths from a repository directory, that do not exist."""
    missing_paths = []
    for match in re.findall(r"(?<![\w./:~-])\w[\w./-]*", text):
        token = match.rstrip(".")
        first_part, separator, _ = token.partition("/")
        is_repository_path = token.endswith(".py") or (separator and first_part in path_suffixes)
        if is_repository_path and token.rstrip("/") not in path_suffixes | USER_FILES:
            missing_paths.append(token)
    return missing_paths


@pytest.mark.slow
def test_generated_blocks_are_current():
    regenerate_blocks = runpy.run_path(str(ROOT / "docs" / "generate.py"))["regenerate_blocks"]
    texts = {page.name: page.read_text("utf-8") for page in PAGES}
    stale_pages = [name for name, text in texts.items() if regenerate_blocks(text) != text]
    assert stale_pages == [], "run `make docs`"


@parametrize_paths(DOCUMENTS)
def test_relative_links_resolve(path):
    assert find_broken_links(read_markdown(path), path) == []


def test_link_check_reports_missing_files_and_anchors():
    text = "[a](rules.md#loops) [b](rules.md#missing) [c](missing.md) [d](#missing)"
    expected = ["rules.md#missing", "missing.md", "#missing"]
    assert find_broken_links(text, ROOT / "docs" / "game.md") == expected


@parametrize_paths(DOCUMENTS)
def test_repository_paths_exist(path, path_suffixes):
    assert find_missing_paths(read_markdown(path), path_suffixes) == []


def test_path_check_reports_missing_paths(path_suffixes):
    text = "`engine/state.py`, `agents/solver/`, `runs/001`, `missing.py` and `engine/missing/`."
    assert find_missing_paths(text, path_suffixes) == ["missing.py", "engine/missing/"]


@pytest.mark.slow
@parametrize_paths(PAGES)
def test_qualified_names_resolve(path):
    names = set(re.findall(r"\bwixoss_(?:env|agents|app)(?:\.\w+)+", read_markdown(path)))
    for name in names - {ENTRY_POINT_GROUP}:
        assert pkgutil.resolve_name(name) is not None


def test_documented_spaces_match_environment():
    env = gym.make("wixoss_env:Wixoss-v0")
    text = read_markdown(ROOT / "docs" / "environment.md")
    assert f"`{env.observation_space}`" in text
    assert f"`{env.action_space}`" in text


@pytest.mark.slow
@parametrize_paths(PAGES_WITH_EXAMPLES)
def test_python_examples_run(path, tmp_path, monkeypatch):
    (tmp_path / "examples").symlink_to(ROOT / "examples")
    monkeypatch.chdir(tmp_path)
    examples = re.findall(r"```python\n(.*?)```", read_markdown(path), re.DOTALL)
    namespace = {"__name__": "example"}
    try:
        exec("\n".join(examples), namespace)
    finally:
        get_card_registry().remove_own_cards()
    assert len(namespace) > 2
