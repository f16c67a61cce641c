"""A checksum for each table, so that `verify` can find any change that wordindex did not make.

It is the sum of one for each row. An edit can then take out its rows' old ones and put in the new, without reading the
rest, and without vouching for rows that were damaged before.
"""

import sqlite3
import zlib
from collections.abc import Iterable, Iterator
from contextlib import contextmanager

# A frequency is below 9, so this many of its digits are all that it has.
_FREQUENCY = "CAST(frequency * 1e15 AS INTEGER), typeof(frequency)"
_COLUMNS = {
    "words": f"letters, spelling, length, kind, {_FREQUENCY}, tier, quote(source_id), rude, own",
    "stopwords": "letters, spelling, origin",
    "edits": "letters, target, spelling, action",
    "settings": "name, value",
    "list_words": f"list_id, letters, spelling, kind, {_FREQUENCY}, quote(score), source_id",
    "definitions": "letters, list_id, place, spelling, quote(part), text",
    "lists": "id, name, named, scored, size",
    "sources": "id, name, quote(list_id)",
    "places": "place",
    "sqlite_master": "type, name, tbl_name, quote(sql)",
}
TABLES = tuple(_COLUMNS)  # The keys have none: they are worked out again from the words.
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


def changed_tables(connection: sqlite3.Connection, tables: Iterable[str] = TABLES) -> list[str]:
    stored = dict(connection.execute("SELECT part, checksum FROM checksums"))
    return [table for table in tables if stored.get(table) != _sum(connection, table)]


def _sum(connection: sqlite3.Connection, table: str, rows: str = "1", *parameters: str) -> int:
    connection.create_function("crc32", 1, zlib.crc32, deterministic=True)
    columns = _COLUMNS[table]
    row = f"printf('{'%s|' * len(columns.split(', '))}', {columns})"  # A third quicker than joining with ||.
    statement = f"SELECT coalesce(sum(crc32(CAST({row} AS BLOB))), 0) FROM {table} WHERE {rows}"
    return int(connection.execute(statement, parameters).fetchone()[0])
