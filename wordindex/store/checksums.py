"""A checksum for each table, so that `verify` can find any change that wordindex did not make.

It is the sum of one for each row. An edit can then take out its rows' old ones and put in the new, without reading the
rest, and without vouching for rows that were damaged before.
"""

import sqlite3
import zlib
from collections.abc import Iterable, Iterator
from contextlib import contextmanager

# A frequency is below 9, so this many of its digits are all that it has.
_FREQUENCY = ["CAST(frequency * 1e15 AS INTEGER)", "typeof(frequency)"]
_SCHEMA = ["type", "name", "tbl_name", "quote(sql)"]
# The keys have no checksum: they are worked out again from the words.
TABLES = tuple("words stopwords edits settings list_words definitions lists sources places sqlite_master".split())
_CHOSEN = "letters IN (SELECT value FROM json_each(?))"
_EDITED = {"words": _CHOSEN, "stopwords": _CHOSEN, "edits": _CHOSEN, "settings": "? IS NOT NULL"}


def write_all(connection: sqlite3.Connection) -> None:
    connection.executemany(
        "INSERT OR REPLACE INTO checksums VALUES (?, ?)", [(table, _sum(connection, table)) for table in TABLES]
    )


@contextmanager
def updating(connection: sqlite3.Connection, letters: str) -> Iterator[None]:
    """Wraps an edit of the words whose letters are in this JSON array, and updates the checksums after it."""
    before = {table: _sum(connection, table, rows, letters) for table, rows in _EDITED.items()}
    yield
    for table, rows in _EDITED.items():
        change = _sum(connection, table, rows, letters) - before[table]
        connection.execute("UPDATE checksums SET checksum = checksum + ? WHERE part = ?", (change, table))


@contextmanager
def rewriting(connection: sqlite3.Connection) -> Iterator[None]:
    """Wraps a migration, which may change any row. A table that was damaged before it still shows as damaged."""
    damaged = changed_tables(connection) if _stored(connection) else []
    yield
    if _has_table(connection):
        write_all(connection)
        connection.executemany("UPDATE checksums SET checksum = -1 WHERE part = ?", [(table,) for table in damaged])


def changed_tables(connection: sqlite3.Connection, tables: Iterable[str] = TABLES) -> list[str]:
    stored = _stored(connection)
    return [table for table in tables if stored.get(table) != _sum(connection, table)]


def is_unchanged(connection: sqlite3.Connection, table: str) -> bool | None:
    """None if the file has no checksum for the table, or has lost it."""
    try:
        stored = _stored(connection)[table]
    except (KeyError, sqlite3.Error):
        return None
    return stored == _sum(connection, table)


def _has_table(connection: sqlite3.Connection) -> bool:
    return bool(connection.execute("SELECT 1 FROM pragma_table_info('checksums')").fetchall())


def _stored(connection: sqlite3.Connection) -> dict[str, int]:
    """Format 0001 has none."""
    return dict(connection.execute("SELECT part, checksum FROM checksums")) if _has_table(connection) else {}


def _values(connection: sqlite3.Connection, table: str) -> list[str]:
    """What is summed of a row: every stored column that the file has, so that a new one needs no line here."""
    if table == "sqlite_master":
        return _SCHEMA
    values = []
    for name, required in connection.execute('SELECT name, "notnull" FROM pragma_table_info(?)', [table]):
        column = f"{table}.`{name}`"
        values += _FREQUENCY if name == "frequency" else [column if required else f"quote({column})"]
    return values


def _sum(connection: sqlite3.Connection, table: str, rows: str = "1", *parameters: str) -> int:
    connection.create_function("crc32", 1, zlib.crc32, deterministic=True)
    values = _values(connection, table)
    row = f"printf('{'%s|' * len(values)}', {', '.join(values)})"  # A third quicker than joining with ||.
    statement = f"SELECT coalesce(sum(crc32(CAST({row} AS BLOB))), 0) FROM {table} WHERE {rows}"
    return int(connection.execute(statement, parameters).fetchone()[0])
