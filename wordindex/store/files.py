"""Finding an index file, opening it, and telling it from other files."""

import os
import sqlite3
from contextlib import closing
from pathlib import Path, PurePath
from typing import NoReturn
from urllib.parse import quote_from_bytes

from wordindex.core.errors import StoreError
from wordindex.store import model

BUSY_SECONDS = 60
OLDEST_SQLITE = (3, 31)  # The first with generated columns.
_SQLITE_MAGIC = b"SQLite format 3\0"
_STATEMENT_FAULTS = (sqlite3.SQLITE_ERROR, sqlite3.SQLITE_CONSTRAINT, sqlite3.SQLITE_MISMATCH, sqlite3.SQLITE_RANGE)


def locate(db: str | os.PathLike[str] | None) -> tuple[Path, bool]:
    """The index's path, and whether it is the default one, which may be built unasked."""
    named = os.environ.get("WORDINDEX_DB") or None if db is None else db
    if named is not None:
        # Links are followed so that an ingest replaces the file and leaves the link.
        return Path(os.path.realpath(os.path.expanduser(named))), False
    import platformdirs

    folder = platformdirs.user_data_path("wordindex", appauthor=False)
    return Path(os.path.realpath(folder / "index.db")), True


def identity(path: Path) -> object:
    """Something that changes when the file is replaced or written."""
    try:
        status = os.stat(path)
    except OSError:
        return None
    return status.st_dev, status.st_ino, status.st_mtime_ns


def connect(path: Path) -> sqlite3.Connection:
    """A connection to an existing index, of any revision that this version knows."""
    connection = open_file(path)
    try:
        revision(connection, path)
    except BaseException:
        connection.close()
        raise
    return connection


def uri_of(path: PurePath) -> str:
    """With no host part, which SQLite refuses. A Windows share is `file:////server/share/words.db`."""
    posix = path.as_posix()
    return "file://" + quote_from_bytes(os.fsencode(posix if posix.startswith("/") else f"/{posix}"), safe="/:")


def check_sqlite() -> None:
    if sqlite3.sqlite_version_info < OLDEST_SQLITE:
        template = "wordindex needs SQLite {needed} or later, and this Python has {found}; use a newer build of Python."
        raise StoreError.of(
            "old_sqlite", template, needed=".".join(map(str, OLDEST_SQLITE)), found=sqlite3.sqlite_version
        )
    # They are an option of the build: off unless asked for before 3.38, and on unless left out since.
    with closing(sqlite3.connect(":memory:")) as connection:
        try:
            connection.execute("SELECT value FROM json_each('[]')")
        except sqlite3.OperationalError:
            template = "wordindex needs SQLite's JSON functions (JSON1), which this Python's lacks; use another build."
            raise StoreError.of("old_sqlite", template) from None


def open_file(path: Path) -> sqlite3.Connection:
    check_sqlite()
    try:
        if not path.exists():
            template = "There is no index at {path}[; build it with <wordindex ingest> and the same <db>]."
            raise StoreError.of("no_index", template, path=str(path))
        if not path.is_file():
            raise _foreign(path)
        # Not mode=ro, which cannot roll back what a killed writer left. A read-only file opens all the same.
        return sqlite3.connect(
            f"{uri_of(path)}?mode=rw",
            uri=True,
            timeout=BUSY_SECONDS,
            isolation_level=None,
            check_same_thread=False,
        )
    except (OSError, sqlite3.Error) as error:
        raise explained(error, path) from error


def revision(connection: sqlite3.Connection, path: Path) -> str | None:
    try:
        if connection.execute("PRAGMA application_id").fetchone()[0] != model.APPLICATION_ID:
            raise _foreign(path)
        row = connection.execute("SELECT version_num FROM alembic_version").fetchone()
    except (sqlite3.Error, UnicodeDecodeError) as error:
        raise explained(error, path) from error
    if row and row[0] not in model.REVISIONS:
        template = "The index {path} was made by a newer wordindex; upgrade wordindex to use it."
        raise StoreError.of("newer_index", template, path=str(path))
    return row[0] if row else None


def is_current(connection: sqlite3.Connection, path: Path) -> bool:
    """Whether the index has this version's format, marks and default stopwords."""
    if revision(connection, path) != model.REVISIONS[-1]:
        return False
    try:
        return bool(
            connection.execute("SELECT 1 FROM settings WHERE name = 'marks' AND value = ?", [model.MARKS]).fetchall()
        )
    except (sqlite3.Error, UnicodeDecodeError) as error:
        raise explained(error, path) from error


def raise_explained(error: Exception, path: Path) -> NoReturn:
    """As `explained`, unless the statement itself may be at fault. Only `verify` can then tell which it is."""
    code = getattr(error, "sqlite_errorcode", sqlite3.SQLITE_ERROR) & 0xFF
    if isinstance(error, sqlite3.Error) and code in _STATEMENT_FAULTS:
        raise error
    raise explained(error, path) from error


def explained(error: Exception, path: Path) -> StoreError:
    """A failure of SQLite or of the file system, in the user's terms."""
    code = getattr(error, "sqlite_errorcode", 0) & 0xFF
    if code in (sqlite3.SQLITE_BUSY, sqlite3.SQLITE_LOCKED):
        template = "Another program has the index {path} locked; close it and try again."
        return StoreError.of("index_busy", template, path=str(path))
    if code == sqlite3.SQLITE_NOTADB:
        with path.open("rb") as file:
            if file.read(len(_SQLITE_MAGIC)) != _SQLITE_MAGIC:
                return _foreign(path)
    access = (sqlite3.SQLITE_FULL, sqlite3.SQLITE_IOERR, sqlite3.SQLITE_READONLY, sqlite3.SQLITE_CANTOPEN)
    if isinstance(error, OSError) or code in access:
        cause = getattr(error, "strerror", None) or error
        template = "Cannot use {path} ({cause}); check the folder's permissions and free disk space."
        return StoreError.of("index_access", template, path=str(path), cause=str(cause))
    return damaged(path, str(error))


def damaged(path: Path, cause: str) -> StoreError:
    template = (
        "The index {path} is damaged ({cause}).[ Save your edits with <wordindex edits export>, then move it aside, "
        "run <wordindex ingest> again for each of your named lists too, and <wordindex edits import>.]"
    )
    return StoreError.of("damaged_index", template, path=str(path), cause=" ".join(cause.split())[:200])


def own_fault(error: sqlite3.Error, path: Path) -> StoreError:
    template = "A statement failed ({cause}), but the index {path} is sound. This is a fault in wordindex."
    return StoreError.of("internal_error", template, path=str(path), cause=str(error))


def _foreign(path: Path) -> StoreError:
    template = "{path} is not a wordindex database and was left alone[; give <db> another path]."
    return StoreError.of("not_an_index", template, path=str(path))
