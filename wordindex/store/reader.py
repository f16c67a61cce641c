"""Every statement that a query runs, on plain `sqlite3`: importing SQLAlchemy would take longer than a query.

No statement outlives its call. A reader that held its lock through a long search would block every edit.
"""

import json
import os
import re
import sqlite3
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from typing import Any

from wordindex.errors import OutOfTime
from wordindex.languages import language_named
from wordindex.letters import SIGNATURE_BITS, signature, sorted_key
from wordindex.store import files, model
from wordindex.store.model import Entry, WordChoice

LAST_CHARACTER = "\U0010ffff"
PAGE = 5_000
_SIGNATURE_RANGES = 1_000

_ENTRY = "w.letters, w.spelling, w.kind, w.frequency, w.tier"
_CHOSEN = "(1 << w.tier) & :tiers AND w.frequency >= :frequency"
_AFTER = "(w.letters, w.spelling) > (:letters, :spelling) AND w.letters < :end"
_PAGE_OF_MATCHES = f"{_AFTER} AND w.letters GLOB :glob AND {_CHOSEN} ORDER BY w.letters, w.spelling LIMIT {PAGE}"

# Lists travel as one JSON parameter, since builds of SQLite limit the number of parameters.
# CROSS JOIN fixes the order of the loops.
SQL = {
    "settings": "SELECT name, value FROM settings",
    "sources": "SELECT name FROM sources ORDER BY id",
    "tiers": "SELECT tier, count(*) FROM words GROUP BY tier",
    "any_word": "SELECT 1 FROM words LIMIT 1",
    "all_stopwords": "SELECT spelling, origin FROM stopwords ORDER BY letters, spelling",
    "all_edits": "SELECT spelling FROM edits WHERE target = :target AND action = :action ORDER BY letters",
    "stopwords": "SELECT spelling, origin FROM stopwords WHERE letters = :letters",
    "source": """SELECT s.name FROM words w JOIN sources s ON s.id = w.source_id
        WHERE w.letters = :letters AND w.spelling = :spelling""",
    "entries": f"SELECT {_ENTRY} FROM json_each(:items) j CROSS JOIN words w ON w.letters = j.value",
    "buckets": f"""SELECT j.value, (
            SELECT group_concat(m.letters, ' ') FROM masked_keys m CROSS JOIN words w ON w.letters = m.letters
            WHERE m.mask = j.value AND {_CHOSEN}
        ) FROM json_each(:items) j""",
    "starting": """SELECT group_concat(letters, ' ') FROM (
            SELECT letters FROM words WHERE letters > :prefix AND letters < :end ORDER BY letters LIMIT :most
        )""",
    # Hops from each first word to the first with another next letter, instead of reading them all.
    "branches": """WITH RECURSIVE hop(first) AS (
            SELECT (SELECT min(letters) FROM words WHERE letters > :prefix AND letters < :end)
            UNION ALL
            SELECT (SELECT min(letters) FROM words WHERE letters > substr(first, 1, :size) || :last AND letters < :end)
            FROM hop WHERE first IS NOT NULL
        ) SELECT group_concat(first, ' ') FROM hop""",
    "anagrams": f"""SELECT {_ENTRY} FROM sorted_keys s CROSS JOIN words w ON w.letters = s.letters
        WHERE s.signature = :signature AND s.key = :key""",
    "within": f"""SELECT s.key, {_ENTRY} FROM json_each(:items) j
        CROSS JOIN sorted_keys s ON s.signature >= j.value AND s.signature < j.value + :span
        CROSS JOIN words w ON w.letters = s.letters
        WHERE ({{lacking}}) = 0 AND length(s.key) BETWEEN :shortest AND :longest AND {_CHOSEN}""",
    "matches": f"SELECT {_ENTRY} FROM words w WHERE {_PAGE_OF_MATCHES}",
    "matches_of_length": f"""SELECT {_ENTRY} FROM words w INDEXED BY words_by_length
        WHERE w.length = :length AND {_PAGE_OF_MATCHES}""",
    "matches_with_ending": f"""SELECT {_ENTRY} FROM words w INDEXED BY words_by_ending
        WHERE w.ending = :ending AND {_PAGE_OF_MATCHES}""",
}


class Reader:
    def __init__(self, path: Path) -> None:
        self.path = path
        self._file = self._file_identity()  # Taken first: a swap just after it then shows as a change.
        self._connection = files.connect(path)
        self._version = self._data_version()
        self.outdated = files.revision(self._connection, path) != model.REVISIONS[-1]
        settings = {} if self.outdated else dict(self._rows("settings"))
        self.language = language_named(settings.get("language", "en"))
        self.alphabet: str = settings.get("alphabet", "")

    def close(self) -> None:
        self._connection.close()

    def changed(self) -> bool:
        """Whether an ingest has replaced the file, or an edit changed it, since it was opened."""
        return self._file_identity() != self._file or self._data_version() != self._version

    def sources(self) -> list[str]:
        return [name for (name,) in self._rows("sources")]

    def count_by_tier(self) -> dict[int, int]:
        return dict(self._rows("tiers"))

    def is_empty(self) -> bool:
        return not self._rows("any_word")

    def stopwords(self, letters: str | None = None) -> list[tuple[str, str]]:
        """Spelling and origin of every stopword, or of those with these letters."""
        return self._rows("all_stopwords") if letters is None else self._rows("stopwords", letters=letters)

    def edits(self, target: str, action: str) -> list[str]:
        return [spelling for (spelling,) in self._rows("all_edits", target=target, action=action)]

    def source(self, entry: Entry) -> str | None:
        rows = self._rows("source", letters=entry.letters, spelling=entry.spelling)
        return rows[0][0] if rows else None

    def entries(self, words: Sequence[str]) -> list[Entry]:
        """Every spelling of these strings of letters, hidden ones too."""
        return list(map(Entry._make, self._rows("entries", items=json.dumps(words))))

    def buckets(self, masks: Sequence[str], choice: WordChoice) -> dict[str, list[str]]:
        """The words under each mask. A mask that fits only one word is not stored and comes back empty."""
        rows = self._rows("buckets", items=json.dumps(masks), **_parameters(choice))
        return {mask: joined.split() if joined else [] for mask, joined in rows}

    def starting(self, prefix: str, most: int) -> list[str]:
        """The letters of the first few longer words that start with `prefix`, hidden ones too."""
        [(joined,)] = self._rows("starting", prefix=prefix, end=prefix + LAST_CHARACTER, most=most)
        return joined.split() if joined else []

    def branches(self, prefix: str) -> list[str]:
        """For each letter that can follow `prefix`, the first word that has it there."""
        end = prefix + LAST_CHARACTER
        [(joined,)] = self._rows("branches", prefix=prefix, end=end, size=len(prefix) + 1, last=LAST_CHARACTER)
        return joined.split() if joined else []

    def anagrams(self, letters: str) -> list[Entry]:
        """Every entry with exactly these letters, hidden ones too."""
        key = sorted_key(letters)
        return list(map(Entry._make, self._rows("anagrams", signature=signature(key), key=key)))

    def within(
        self, letters: str, blanks: int, lengths: range, choice: WordChoice, expired: Callable[[], bool]
    ) -> Iterator[tuple[str, Entry]]:
        """Key and entry of each word that a rack can make, among a few that its signature cannot rule out."""
        rack = signature(sorted_key(letters))
        starts, span = _signature_ranges(rack, blanks)
        # `x & (x - 1)` clears one bit, so each blank forgives one lacking letter.
        lacking = "s.signature & :foreign" if blanks <= 4 else "0"
        for _ in range(min(blanks, 4)):
            lacking = f"({lacking}) & (({lacking}) - 1)"
        bounds = {"span": span, "foreign": ~rack, "shortest": lengths.start, "longest": lengths.stop - 1}
        statement = SQL["within"].format(lacking=lacking)
        for first in range(0, len(starts), 50):
            items = json.dumps(starts[first : first + 50])
            for row in self._run_until(expired, statement, bounds | _parameters(choice) | {"items": items}):
                yield row[0], Entry._make(row[1:])

    def matches(self, glob: str, choice: WordChoice, expired: Callable[[], bool]) -> Iterator[Entry]:
        """The entries whose letters fit a GLOB, in alphabetical order. Its start, end and length narrow the scan."""
        places = re.sub(r"\[.*?\]", "?", glob)
        prefix, ending = re.split(r"[*?]", places)[0], places[-2:]
        length = None if "*" in places else len(places)
        # Short words are few, so for them the length is the better filter.
        if len(ending) == 2 and ending.isalpha() and (length is None or length > 6):
            statement = SQL["matches_with_ending"]
        else:
            statement = SQL["matches" if length is None else "matches_of_length"]
        fixed = {
            "glob": glob,
            "end": prefix + LAST_CHARACTER,
            "length": length,
            "ending": ending,
            **_parameters(choice),
        }
        after = {"letters": prefix, "spelling": ""}
        while True:
            page = list(map(Entry._make, self._run_until(expired, statement, fixed | after)))
            yield from page
            if len(page) < PAGE:
                return
            after = {"letters": page[-1].letters, "spelling": page[-1].spelling}

    def _rows(self, name: str, **parameters: object) -> list[Any]:
        return self._run(SQL[name], parameters)

    def _run(self, statement: str, parameters: dict[str, Any]) -> list[Any]:
        try:
            return self._connection.execute(statement, parameters).fetchall()
        except sqlite3.Error as error:
            raise files.explained(error, self.path) from error

    def _run_until(self, expired: Callable[[], bool], statement: str, parameters: dict[str, Any]) -> Iterator[Any]:
        """The rows of a scan. If time runs out first: those found by then, and then `OutOfTime`."""
        rows: list[Any] = []
        self._connection.set_progress_handler(expired, 200_000)
        try:
            if not expired():
                rows.extend(self._connection.execute(statement, parameters))
        except sqlite3.Error as error:
            if getattr(error, "sqlite_errorcode", 0) != sqlite3.SQLITE_INTERRUPT:
                raise files.explained(error, self.path) from error
            if not expired():  # SQLite swallows what the handler raises, and only Ctrl-C is raised there.
                raise KeyboardInterrupt from None
        finally:
            self._connection.set_progress_handler(None, 0)
        cut_short = expired()
        yield from rows
        if cut_short:
            raise OutOfTime

    def _data_version(self) -> object:
        return self._run("PRAGMA data_version", {})

    def _file_identity(self) -> object:
        try:
            status = os.stat(self.path)
        except OSError:
            return None
        return status.st_dev, status.st_ino, status.st_mtime_ns


def _parameters(choice: WordChoice) -> dict[str, object]:
    return {"tiers": sum(1 << tier for tier in choice.tiers), "frequency": choice.min_frequency}


def _signature_ranges(rack: int, blanks: int) -> tuple[list[int], int]:
    """The starts and the common width of the runs of signatures that a rack's words can lie in.

    Decides one letter's bit after another, from the top, until there are too many runs to seek to.
    """
    runs = [(0, blanks)]
    bit = 1 << 2 * SIGNATURE_BITS
    while bit > 1 << SIGNATURE_BITS and len(runs) * 2 <= _SIGNATURE_RANGES:
        bit >>= 1
        cost = 0 if rack & bit else 1
        runs += [(start | bit, spare - cost) for start, spare in runs if spare >= cost]
    return sorted(start for start, _ in runs), bit
