"""A damaged compile cache is rebuilt, and the cache is pruned. Each test has its own directory."""

import errno
import os
import runpy
import subprocess
import sys
import time
from pathlib import Path

import numba
import pytest

from wixoss_env.engine.jit import cache
from wixoss_env.engine.jit.cache_files import MAX_AGE_SECONDS, prune_cache

PROGRAM = """
from wixoss_env.engine.jit.decorators import entry, kernel

@kernel
def _double(value: int) -> int:
    return 2 * value

@entry()
def compute(value):
    return _double(int(value)) + 2

print(compute(20), "cached" if compute.stats.cache_hits else "compiled")
"""
CORRUPTIONS = {
    "emptied": lambda data: b"",
    "truncated": lambda data: data[: len(data) // 2],
    "zeroed": lambda data: bytes(len(data)),
    "partly-zeroed": lambda data: (
        data[: len(data) // 3].ljust(len(data) // 2, b"\0") + data[len(data) // 2 :]
    ),
    "bit-flipped": lambda data: data[:-1] + bytes([data[-1] ^ 1]),
}


@pytest.fixture
def cache_directory(tmp_path, monkeypatch):
    monkeypatch.setenv("NUMBA_CACHE_DIR", str(tmp_path))
    monkeypatch.setattr(numba.config, "CACHE_DIR", str(tmp_path))
    cache.find_cache_directory.cache_clear()
    yield cache.find_cache_directory()
    cache.find_cache_directory.cache_clear()


@pytest.fixture
def program_path(tmp_path):
    path = tmp_path / "program.py"
    path.write_text(PROGRAM)
    return path


def create_file(path, age_seconds, size=1):
    path.write_bytes(bytes(size))
    os.utime(path, (time.time() - age_seconds,) * 2)
    return path


@pytest.mark.parametrize("corruption", CORRUPTIONS)
@pytest.mark.parametrize("suffix", [".nbc", ".nbi", ".bc"])
@pytest.mark.slow
def test_a_damaged_file_is_compiled_again(
    suffix, corruption, cache_directory, program_path, capsys
):
    runpy.run_path(str(program_path))
    (path,) = cache_directory.glob(f"*{suffix}")
    path.write_bytes(CORRUPTIONS[corruption](path.read_bytes()))
    if suffix == ".bc":  # Bitcode is read only when an entry point is compiled.
        next(cache_directory.glob("*.nbi")).unlink()
    runpy.run_path(str(program_path))
    runpy.run_path(str(program_path))
    assert capsys.readouterr().out.splitlines() == ["42 compiled", "42 compiled", "42 cached"]


@pytest.mark.slow
def test_a_new_process_repairs_the_cache_for_the_next(cache_directory, program_path):
    def run_program():
        return subprocess.check_output([sys.executable, program_path], text=True).strip()

    assert run_program() == "42 compiled"
    for path in cache_directory.iterdir():
        path.write_bytes(CORRUPTIONS["partly-zeroed"](path.read_bytes()))
    assert run_program() == "42 compiled"
    assert run_program() == "42 cached"


@pytest.mark.slow
def test_each_signature_loads_its_own_code(cache_directory, tmp_path):
    path = tmp_path / "program.py"
    path.write_text(
        "from wixoss_env.engine.jit.decorators import entry\n@entry()\ndef add(x): return x + x"
    )
    for _ in range(2):
        add = runpy.run_path(str(path))["add"]
        assert add(2) == 4
        assert add(0.25) == 0.5
    assert len(add.stats.cache_hits) == len(list(cache_directory.glob("*.nbc"))) == 2


@pytest.mark.parametrize("corruption", CORRUPTIONS)
def test_a_damaged_cached_file_is_recreated(corruption, cache_directory):
    cache.load_or_create("name", lambda: b"first")
    path = cache_directory / "name"
    path.write_bytes(CORRUPTIONS[corruption](path.read_bytes()))
    assert cache.load_or_create("name", lambda: b"second") == b"second"
    assert cache.load_or_create("name", lambda: b"third") == b"second"


def test_a_file_under_another_name_is_not_trusted(cache_directory):
    cache.load_or_create("first", lambda: b"first")
    (cache_directory / "first").rename(cache_directory / "second")
    assert cache.load_or_create("second", lambda: b"second") == b"second"


def test_a_full_disk_only_prevents_caching(cache_directory, monkeypatch):
    def fail_to_write(path, _contents):
        path.touch()
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(Path, "write_bytes", fail_to_write)
    assert cache.load_or_create("name", lambda: b"contents") == b"contents"
    assert list(cache_directory.iterdir()) == []


@pytest.mark.slow
def test_compiling_prunes_expired_cache_files_and_no_others(cache_directory, program_path):
    digest = "a" * 24
    entry_name = f"rules.step_{digest}-7.py314"
    for name in (f"{digest}.bc", f"{entry_name}.nbi", f"{entry_name}.1.nbc", "b" * 32):
        create_file(cache_directory / name, MAX_AGE_SECONDS + 60)
    expired = set(cache_directory.iterdir())
    expected = {
        create_file(cache_directory / f"{'c' * 24}.bc", MAX_AGE_SECONDS - 3600),
        create_file(cache_directory / "notes.txt", MAX_AGE_SECONDS + 60),
        create_file(cache_directory / "other.step-7.py314.nbi", MAX_AGE_SECONDS + 60),
    }
    runpy.run_path(str(program_path))
    remaining = set(cache_directory.iterdir())
    assert remaining >= expected
    assert remaining.isdisjoint(expired)
    prune_cache(cache_directory, max_bytes=0)
    assert {path.suffix for path in cache_directory.iterdir()} == {".txt", ".nbi"}
    assert len(list(cache_directory.iterdir())) == 2


def test_pruning_by_size_keeps_the_most_recently_used_files(cache_directory):
    paths = [cache_directory / f"{cache.make_cache_key(index)}.bc" for index in range(4)]
    for age_seconds, path in enumerate(paths, start=100):
        cache.load_or_create(path.name, lambda: bytes(1000))
        os.utime(path, (time.time() - age_seconds,) * 2)
    cache.load_or_create(paths[-1].name, pytest.fail)
    prune_cache(cache_directory, max_bytes=2500)
    assert set(cache_directory.iterdir()) == {paths[0], paths[-1]}


@pytest.mark.parametrize(
    ("edited_path", "changes_digest"),
    [("rules.py", True), ("outer/inner/rules.py", True), ("data/rules.py", False)],
)
def test_the_source_digest_covers_subpackages(edited_path, changes_digest, tmp_path):
    digests = []
    for version in ("1", "2"):
        root = tmp_path / version
        for directory in ("outer/inner", "data"):
            (root / directory).mkdir(parents=True)
        for name in ("outer/__init__.py", "outer/inner/__init__.py", edited_path):
            (root / name).write_text(version if name == edited_path else "")
        digests.append(cache.hash_sources(root))
    assert (digests[0] != digests[1]) == changes_digest
