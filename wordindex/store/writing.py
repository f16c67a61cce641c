"""The right to write an index, and replacing one without ever leaving it half made."""

import atexit
import os
import shutil
import sqlite3
import tempfile
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import cache
from pathlib import Path

from filelock import FileLock, Timeout
from sqlalchemy import Connection
from sqlalchemy.exc import DBAPIError

from wordindex.core.errors import StoreError
from wordindex.core.outputs import replacing
from wordindex.store import checksums, files, migrate
from wordindex.store.engine import driver_of, transaction
from wordindex.store.verify import verify

_copying = threading.Lock()


def holds_data(path: Path) -> bool:
    """An empty file, as `mktemp` leaves, has nothing to lose and may be replaced."""
    return path.exists() and not (path.is_file() and path.stat().st_size == 0)


@contextmanager
def sole_writer(path: Path, notify: Callable[[str], None]) -> Iterator[None]:
    """Waits for other writers, clears up after a killed one, and migrates an older index."""
    files.check_sqlite()
    with _explaining(path):
        if holds_data(path):
            files.connect(path).close()  # Refuse a foreign file before anything is made beside it.
        path.parent.mkdir(parents=True, exist_ok=True)
        lock = FileLock(_beside(path, "lock"))
        try:
            lock.acquire(timeout=0.5)
        except Timeout:
            notify("Waiting for another wordindex to finish writing the index.")
            lock.acquire()
        try:
            _beside(path, "building").unlink(missing_ok=True)
            if holds_data(path):
                migrate.upgrade_file(path)
            yield
        finally:
            # Safe while the lock is held: a waiter that gets the unlinked file notices and starts again.
            with suppress(OSError):
                os.unlink(lock.lock_file)
            lock.release()


@contextmanager
def replacement(path: Path) -> Iterator[Connection]:
    """An empty index that takes the place of `path` if the block ends normally. Needs `sole_writer`."""
    scratch = _beside(path, "building")
    with replacing(path, scratch):
        migrate.create(scratch)
        with transaction(scratch, *migrate.SCRATCH_PRAGMAS, "cache_size = -64000") as new:
            yield new
            checksums.write_all(driver_of(new))
        # SQLite would apply a stale journal to the new file.
        for suffix in ("-journal", "-wal", "-shm"):
            path.with_name(path.name + suffix).unlink(missing_ok=True)


def _beside(path: Path, purpose: str) -> Path:
    return path.with_name(f".{path.name}.wordindex-{purpose}")


def upgraded(path: Path, notify: Callable[[str], None]) -> Path | None:
    """Upgrades an older index. If it cannot be written, returns an upgraded copy that lasts as long as the process."""
    try:
        with sole_writer(path, notify):
            notify(f"Upgraded {path} to this version's format.")
    except StoreError as error:
        if error.code != "index_access":
            raise
        notify(f"{path} has an older format and cannot be written, so a copy of it is upgraded for this run.")
        with _copying:
            return _upgraded_copy(path, files.identity(path))
    return None


@cache
def _upgraded_copy(path: Path, _identity: object) -> Path:
    with _explaining(path):
        folder = tempfile.mkdtemp(prefix="wordindex-")
        atexit.register(shutil.rmtree, folder, ignore_errors=True)
        migrate.upgrade_copy(path, Path(folder, "index.db"))
    return Path(folder, "index.db")


@contextmanager
def _explaining(path: Path) -> Iterator[None]:
    try:
        yield
    except (DBAPIError, OSError, sqlite3.Error) as error:
        try:
            files.raise_explained(getattr(error, "orig", error), path)
        except sqlite3.Error as failure:
            if holds_data(path):
                verify(path)
            raise files.own_fault(failure, path) from failure
