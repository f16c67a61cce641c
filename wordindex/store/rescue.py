"""Reading the user's edits out of an index, however damaged."""

import sqlite3
import string
from contextlib import closing, suppress
from pathlib import Path
from typing import NamedTuple

from wordindex.core.errors import StoreError
from wordindex.store import files
from wordindex.store.checksums import is_unchanged
from wordindex.store.model import REVISIONS, Edit

_EDITS = "SELECT target, action, spelling FROM edits"


class Rescue(NamedTuple):
    edits: list[Edit]  # Those that could be read.
    all_read: bool
    as_written: bool | None  # Whether they agree with their checksum; None if that is lost.


def rescue_edits(path: Path) -> Rescue:
    try:
        files.connect(path).close()
    except StoreError as error:
        if error.code != "damaged_index":
            raise
    found: set[Edit] = set()
    with closing(files.open_file(path)) as connection:
        connection.text_factory = lambda raw: raw.decode(errors="replace")
        connection.execute("PRAGMA writable_schema = ON")  # Else SQLite refuses a file that is cut short.

        def read(clause: str, *parameters: str) -> sqlite3.Error | None:
            try:
                for row in connection.execute(f"{_EDITS} {clause}", parameters):
                    found.add(Edit(*map(str, row)))
            except (sqlite3.Error, UnicodeError) as error:
                return sqlite3.DatabaseError(error)
            return None

        if failure := read(""):
            # A scan stops at the first bad page, so go on from the far end and from each letter.
            read("ORDER BY letters DESC")
            for letter in string.ascii_lowercase:
                read("WHERE letters >= ?", letter)
        as_written = False if failure else _match_their_checksum(connection, path)
    if failure and not found:
        template = "The index {path} is too damaged for any edit to be read ({cause})."
        raise StoreError.of("damaged_index", template, path=str(path), cause=str(failure))
    return Rescue(list(found), failure is None, as_written)


def _match_their_checksum(connection: sqlite3.Connection, path: Path) -> bool | None:
    with suppress(StoreError):
        if files.revision(connection, path) == REVISIONS[0]:  # That format has no checksums.
            return True
    try:
        return is_unchanged(connection, "edits")
    except (sqlite3.Error, UnicodeError):
        return False
