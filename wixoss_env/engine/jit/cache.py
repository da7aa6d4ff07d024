"""A content-addressed disk cache of compiled code, shared by all installations."""

import functools
import hashlib
import logging
import pickle
import sys
import tempfile
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any

import numba
import platformdirs
from llvmlite import binding
from numba.core import caching, registry

from .cache_files import CACHE_FORMAT, read_cache_file, write_cache_file

ENGINE_DIRECTORY = Path(__file__).parents[1]
HAS_BMI2 = "+bmi2" in registry.cpu_target.target_context.codegen().magic_tuple()[-1]
"""Whether the CPU has the BMI2 instructions `pext` and `pdep`."""

_COMPILER_SETTINGS = (
    CACHE_FORMAT,
    sys.version_info[:2],
    numba.__version__,
    binding.get_process_triple(),
    HAS_BMI2,
    numba.config.OPT,
    numba.config.BOUNDSCHECK,
)


def _hash_parts(*parts: object) -> str:
    return hashlib.sha256(repr(parts).encode()).hexdigest()[:24]


def make_cache_key(*sources: object) -> str:
    """Return a cache key from the compiler settings and the `repr` of `sources`."""
    return _hash_parts(_COMPILER_SETTINGS, sources)


@functools.cache
def hash_file(path: Path) -> str:
    return hashlib.sha256(path.read_bytes()).hexdigest()


def _find_sources(directory: Path) -> Iterator[Path]:
    """Yield the modules in `directory` and its subpackages, but in no other subdirectory."""
    yield from sorted(directory.glob("*.py"))
    for marker in sorted(directory.glob("*/__init__.py")):
        yield from _find_sources(marker.parent)


@functools.cache
def hash_sources(*directories: Path) -> str:
    """Return a hash of the engine's sources and of those in `directories`, subpackages included."""
    paths = dict.fromkeys(
        path for directory in (ENGINE_DIRECTORY, *directories) for path in _find_sources(directory)
    )
    return _hash_parts(numba.config.DISABLE_JIT, *map(hash_file, paths))


@functools.cache
def find_cache_directory() -> Path | None:
    """Return the first writable of `NUMBA_CACHE_DIR`, the user's cache and the package's cache."""
    candidates = (
        numba.config.CACHE_DIR,
        platformdirs.user_cache_dir(),
        ENGINE_DIRECTORY / "__pycache__",
    )
    for path in (Path(candidate, "wixoss-env") for candidate in candidates if candidate):
        try:
            path.mkdir(parents=True, exist_ok=True)
            tempfile.TemporaryFile(dir=path).close()
        except OSError:
            continue
        return path
    logging.getLogger("wixoss_env").warning(
        "Set NUMBA_CACHE_DIR to a writable directory, or every start compiles the rules."
    )
    return None


def load_or_create(name: str, create: Callable[[], bytes]) -> bytes:
    """Return the file `name` of the cache, which `create` fills if it is missing or damaged."""
    if (directory := find_cache_directory()) is None:
        return create()
    if (contents := read_cache_file(directory / name)) is None:
        write_cache_file(directory / name, contents := create())
    return contents


class _VerifiedCacheFile(caching.IndexDataCacheFile):
    """Numba's index and data files, unpickled only after their checksums have been verified."""

    def save(self, key: Any, data: Any) -> None:
        # Numba numbers its data files, so two processes that save different signatures at once
        # can take the same name. With names by content, that race only loses an index entry.
        contents = self._dump(data)
        name = f"{Path(self._index_name).stem}.{hashlib.sha256(contents).hexdigest()[:16]}.nbc"
        write_cache_file(Path(self._data_path(name)), contents)
        self._save_index(self._load_index() | {key: name})

    def _load_index(self) -> dict[Any, str]:
        source_stamp, overloads = self._load_data(self._index_name) or (None, {})
        return overloads if source_stamp == self._source_stamp else {}

    def _save_index(self, overloads: dict[Any, str]) -> None:
        write_cache_file(Path(self._index_path), self._dump((self._source_stamp, overloads)))

    def _load_data(self, name: str) -> Any:
        contents = read_cache_file(Path(self._data_path(name)))
        return None if contents is None else pickle.loads(contents)


class _CacheLocator(caching.InTreeCacheLocator):
    def get_cache_path(self) -> str:
        return str(find_cache_directory())


class _CacheImpl(caching.CompileResultCacheImpl):
    _locator_classes = (_CacheLocator,)


class EntryCache(caching.FunctionCache):
    """Numba's machine code cache, located in `find_cache_directory()`."""

    _impl_class = _CacheImpl

    def __init__(self, function: Callable[..., Any]) -> None:
        super().__init__(function)
        source_stamp = self._impl.locator.get_source_stamp()
        filename_base = self._impl.filename_base
        self._cache_file = _VerifiedCacheFile(self._cache_path, filename_base, source_stamp)

    def load_overload(self, signature: Any, context: Any) -> Any:
        """Load without refreshing Numba's registries, whose imports take over half a second."""
        with self._guard_against_spurious_io_errors():
            return self._load_overload(signature, context)
