"""The import contracts in pyproject.toml accept the source, and reject each kind of violation."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

pytest.importorskip("importlinter")

pytestmark = pytest.mark.slow

ROOT = Path(__file__).parents[1]
PACKAGE_DIRECTORIES = {
    "wixoss_agents": "agents",
    "wixoss_app": "wixoss_app",
    "wixoss_env": "wixoss_env",
}
TORCH_CONTRACT = "Importing wixoss_env does not import torch"


@pytest.fixture
def source_copy(tmp_path):
    """A copy of the packages under their import names, with pyproject.toml."""
    ignore = shutil.ignore_patterns("__pycache__", "*.safetensors")
    for package, directory in PACKAGE_DIRECTORIES.items():
        shutil.copytree(ROOT / directory, tmp_path / package, ignore=ignore)
    shutil.copy(ROOT / "pyproject.toml", tmp_path)
    return tmp_path


def run_import_linter(directory):
    script = "from importlinter.cli import lint_imports_command; lint_imports_command()"
    return subprocess.run(
        [sys.executable, "-c", script, "--no-cache"],
        cwd=directory,
        env=os.environ | {"COLUMNS": "200", "NO_COLOR": "1"},
        capture_output=True,
        encoding="utf-8",
        check=False,
    )


def test_source_satisfies_contracts(source_copy):
    result = run_import_linter(source_copy)
    assert result.returncode == 0, result.stdout + result.stderr


@pytest.mark.parametrize(
    ("module_path", "imported_module", "contract"),
    [
        ("wixoss_env/game.py", "wixoss_agents.statistics", "Top-level layers"),
        ("wixoss_env/engine/state.py", "wixoss_env.cards.names", "Layers of wixoss_env"),
        ("wixoss_env/engine/rng.py", "wixoss_env.engine.state", "Layers of wixoss_env.engine"),
        ("wixoss_env/cards/model/ener.py", "wixoss_env.cards.text", "Layers of wixoss_env.cards"),
        ("wixoss_env/engine/rules/zones.py", "wixoss_env.engine.rules.attack", "No import cycles"),
        ("wixoss_env/game.py", "torch", TORCH_CONTRACT),
        ("wixoss_env/__init__.py", "wixoss_env.sb3", TORCH_CONTRACT),
    ],
)
def test_forbidden_import_breaks_contract(source_copy, module_path, imported_module, contract):
    with (source_copy / module_path).open("a", encoding="utf-8") as module_file:
        module_file.write(f"import {imported_module}\n")
    result = run_import_linter(source_copy)
    assert result.returncode == 1
    assert f"{contract} BROKEN" in result.stdout
