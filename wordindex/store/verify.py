"""Finding out whether an index is as wordindex left it."""

import sqlite3
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import closing
from dataclasses import dataclass
from pathlib import Path

from wordindex.core.errors import OutOfTime, StoreError
from wordindex.core.letters import MASK, signature, sorted_key
from wordindex.store import files
from wordindex.store.checksums import TABLES, changed_tables
from wordindex.store.model import REVISIONS

_STEPS_BETWEEN_CHECKS = 50_000  # Of SQLite's virtual machine, which takes a few milliseconds over them.


@dataclass(frozen=True)
class VerifyReport:
    db: str
    words: int  # How many entries were checked.


def verify(path: Path, out_of_time: Callable[[], bool] = lambda: False) -> VerifyReport:
    """Raises `damaged_index`, with what is wrong, unless the index is sound."""
    with closing(files.connect(path)) as connection:
        connection.set_progress_handler(out_of_time, _STEPS_BETWEEN_CHECKS)
        try:
            connection.execute("BEGIN")  # So that an edit cannot come between two of the checks.
            if fault := next(_faults(connection, path, out_of_time), None):
                raise files.damaged(path, fault)
            return VerifyReport(str(path), connection.execute("SELECT count(*) FROM words").fetchone()[0])
        except (sqlite3.Error, UnicodeError, OutOfTime) as error:
            if out_of_time():  # An interrupted statement fails as a damaged one does.
                template = "The time limit ran out before the whole index was checked[; <wordindex verify> has none]."
                raise StoreError.of("timed_out", template) from None
            raise files.explained(error, path) from error


def _faults(connection: sqlite3.Connection, path: Path, out_of_time: Callable[[], bool]) -> Iterator[str]:
    [(verdict,)] = connection.execute("PRAGMA integrity_check(1)").fetchall()
    if verdict != "ok":
        yield verdict.splitlines()[-1]
    if files.revision(connection, path) == REVISIONS[0]:  # That format has no checksums.
        return
    yield from (f"the table {table} has changed" for table in changed_tables(connection))
    # One bit tells text from a blob with the same bytes, which neither a checksum nor a hash would notice.
    for table in (*TABLES, "sorted_keys", "masked_keys"):
        columns = [name for (name,) in connection.execute("SELECT name FROM pragma_table_info(?)", [table])]
        types = ", ".join(f'typeof("{name}")' for name in columns)
        if connection.execute(f"SELECT 1 FROM {table} WHERE 'blob' IN ({types})").fetchone():
            yield f"the table {table} holds a value of the wrong type"
    # Sums of hashes compare the keys with what the words call for, without holding either.
    sorted_wanted = masked_wanted = 0
    for (length,) in connection.execute("SELECT DISTINCT length FROM words").fetchall():
        words = [
            word for (word,) in connection.execute("SELECT DISTINCT letters FROM words WHERE length = ?", [length])
        ]
        sorted_wanted += sum(hash((signature(key := sorted_key(word)), key, word)) for word in words)
        for place in range(length):
            if out_of_time():
                raise OutOfTime
            masked = [word[:place] + MASK + word[place + 1 :] for word in words]
            counts = Counter(masked)
            masked_wanted += sum(hash(row) for row in zip(masked, words, strict=True) if counts[row[0]] > 1)
    for table, wanted in (("sorted_keys", sorted_wanted), ("masked_keys", masked_wanted)):
        if sum(map(hash, connection.execute(f"SELECT * FROM {table}"))) != wanted:
            yield f"the table {table} does not match the words"
