"""Reading the user's edits out of an index, however damaged."""

import sqlite3
import string
from contextlib import closing
from pathlib import Path

from wordindex.errors import StoreError
from wordindex.store import files
from wordindex.store.model import Edit

_EDITS = "SELECT target, action, spelling FROM edits"


def rescue_edits(path: Path) -> tuple[list[Edit], bool]:
    """The edits that can be read, and whether those are all."""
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
    if failure and not found:
        template = "The index {path} is too damaged for any edit to be read ({cause})."
        raise StoreError.of("damaged_index", template, path=str(path), cause=str(failure))
    return list(found), failure is None
