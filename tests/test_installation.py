"""The Makefile picks its interpreter, a wheel is complete, and the source parses on Python 3.12."""

import ast
import os
import shutil
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]
PACKAGE_NAMES = {"agents": "wixoss_agents", "wixoss_app": "wixoss_app", "wixoss_env": "wixoss_env"}
FAKE_PYTHON = """#!/bin/sh
case "$1 $2" in
    --version*) echo "Python {version}" ;;
    "-m venv") rm -rf .venv; mkdir -p .venv/bin; cp "$0" .venv/bin/python; touch .venv/bin/pip ;;
    *) echo "{version} $1 $2" >> calls.log ;;
esac
"""
needs_make = pytest.mark.skipif(not shutil.which("make"), reason="needs make")


@pytest.mark.slow
def test_every_source_file_parses_as_python_3_12():
    directories = (*PACKAGE_NAMES, "benchmarks", "docs", "examples", "tests")
    paths = [path for name in directories for path in (ROOT / name).rglob("*.py")]
    assert len(paths) > 100
    for path in (*paths, *ROOT.glob("*.py")):
        ast.parse(path.read_bytes(), path, feature_version=(3, 12))


@pytest.mark.slow
def test_a_wheel_holds_exactly_the_source_and_data_files(tmp_path):
    for name in ("pyproject.toml", "README.md"):
        shutil.copy(ROOT / name, tmp_path)
    for name in PACKAGE_NAMES:
        shutil.copytree(ROOT / name, tmp_path / name, ignore=shutil.ignore_patterns("__py*", ".*"))
    (tmp_path / "agents/new/data").mkdir(parents=True)
    (tmp_path / "agents/new/__init__.py").touch()
    (tmp_path / "agents/new/data/index.bin").touch()
    expected = {
        f"{package}/{path.relative_to(tmp_path / name).as_posix()}"
        for name, package in PACKAGE_NAMES.items()
        for path in (tmp_path / name).rglob("*")
        if path.is_file()
    }
    cache_directory = tmp_path / "wixoss_env/engine/__pycache__/wixoss-env"
    cache_directory.mkdir(parents=True)
    (cache_directory / "kernel.bc").touch()
    (cache_directory.parent / "jit.cpython-314.pyc").touch()
    script = "from setuptools import build_meta; build_meta.build_wheel('dist')"
    subprocess.run([sys.executable, "-c", script], cwd=tmp_path, check=True)
    with zipfile.ZipFile(next(tmp_path.glob("dist/*.whl"))) as wheel:
        assert {name for name in wheel.namelist() if ".dist-info/" not in name} == expected


@pytest.fixture
def checkout(tmp_path):
    """The Makefile and its inputs, with a `bin` whose only Python is a fake 3.15."""
    for name in ("Makefile", ".python-version", "pyproject.toml", "constraints.txt"):
        shutil.copy(ROOT / name, tmp_path)
    create_fake_python(tmp_path / "bin/python3", "3.15.1")
    for name in ("cat", "cp", "grep", "make", "mkdir", "rm", "touch"):
        (tmp_path / "bin" / name).symlink_to(shutil.which(name))
    return tmp_path


def create_fake_python(path, version):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(FAKE_PYTHON.format(version=version))
    path.chmod(0o755)


def run_make_train(checkout):
    environment = {"PATH": os.fspath(checkout / "bin"), "HOME": os.fspath(checkout)}
    return subprocess.run(
        ["make", "train"],
        cwd=checkout,
        env=environment,
        capture_output=True,
        text=True,
        check=False,
    )


def read_calls(checkout):
    return [line.strip() for line in (checkout / "calls.log").read_text().splitlines()]


@needs_make
@pytest.mark.parametrize(
    "interpreter", ["bin/python3.14", "bin/python3", ".pyenv/versions/3.14.2/bin/python3"]
)
def test_make_finds_python_3_14_and_installs_once(interpreter, checkout):
    create_fake_python(checkout / interpreter, "3.14.2")
    for _ in range(2):
        assert run_make_train(checkout).returncode == 0
    assert read_calls(checkout) == ["3.14.2 -m pip", "3.14.2 train.py", "3.14.2 train.py"]


@needs_make
def test_make_rebuilds_a_venv_of_another_version(checkout):
    create_fake_python(checkout / "bin/python3.14", "3.14.2")
    create_fake_python(checkout / ".venv/bin/python", "3.11.7")
    (checkout / ".venv/bin/pip").touch()
    (checkout / ".venv/installed").touch()
    assert run_make_train(checkout).returncode == 0
    assert read_calls(checkout) == ["3.14.2 -m pip", "3.14.2 train.py"]


@needs_make
def test_make_says_in_one_line_what_to_install_and_keeps_the_venv(checkout):
    create_fake_python(checkout / ".venv/bin/python", "3.11.7")
    result = run_make_train(checkout)
    assert result.returncode != 0
    (line,) = (result.stdout + result.stderr).splitlines()
    assert "Install Python 3.14" in line
    assert (checkout / ".venv/bin/python").exists()
