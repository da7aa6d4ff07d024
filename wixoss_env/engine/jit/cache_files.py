"""The compile cache's files: checksummed, written atomically, and pruned by age and size.

Any process may delete any file at any time. That only causes a recompile, so nothing is locked.
"""

import contextlib
import functools
import hashlib
import os
import re
import time
import uuid
from pathlib import Path

CACHE_FORMAT = 2
"""Part of every file's name, so that releases with other file layouts can share the directory."""
MAX_AGE_SECONDS = 30 * 24 * 3600
MAX_CACHE_BYTES = 512 * 2**20

_CHECKSUM_BYTES = hashlib.sha256().digest_size
_OWN_FILE_NAME = re.compile(
    r"[0-9a-f]{24}\.\w+"  # From `stored`.
    r"|.+_[0-9a-f]{24}-\d+\.py\d+.*\.nb[ic](\.tmp\.\w+)?"  # An entry point's index or code.
    r"|[0-9a-f]{32}"  # A temporary file that a killed process left.
)


def _compute_checksum(path: Path, contents: bytes) -> bytes:
    """Covers the file's name too, so that another file's intact contents do not pass."""
    return hashlib.sha256(os.fsencode(path.name) + b"\0" + contents).digest()


def read_cache_file(path: Path) -> bytes | None:
    """Return the contents of `path` and mark it as used; None if it is missing or damaged."""
    try:
        data = path.read_bytes()
    except OSError:
        return None
    checksum, contents = data[:_CHECKSUM_BYTES], data[_CHECKSUM_BYTES:]
    if checksum != _compute_checksum(path, contents):
        return None
    with contextlib.suppress(OSError):
        os.utime(path)
    return contents


def write_cache_file(path: Path, contents: bytes) -> None:
    """Write `contents` to `path` atomically. A failure, such as a full disk, leaves it uncached."""
    _prune_once(path.parent)
    temporary_path = path.with_name(uuid.uuid4().hex)
    with contextlib.suppress(OSError):
        try:
            temporary_path.write_bytes(_compute_checksum(path, contents) + contents)
            temporary_path.replace(path)
        finally:
            temporary_path.unlink(missing_ok=True)


def prune_cache(directory: Path, max_bytes: int = MAX_CACHE_BYTES) -> None:
    """Delete cache files unused for `MAX_AGE_SECONDS`, and the least recent past `max_bytes`."""
    files = []
    for path in directory.glob("*"):
        if _OWN_FILE_NAME.fullmatch(path.name):
            with contextlib.suppress(OSError):
                status = path.lstat()
                files.append((status.st_mtime, status.st_size, path))
    oldest_allowed, total_bytes = time.time() - MAX_AGE_SECONDS, 0
    for last_used, size, path in sorted(files, reverse=True):
        total_bytes += size
        if last_used < oldest_allowed or total_bytes > max_bytes:
            with contextlib.suppress(OSError):
                path.unlink()


_prune_once = functools.cache(prune_cache)
"""Runs before a process's first write, so a start with a warm cache never lists the directory."""
