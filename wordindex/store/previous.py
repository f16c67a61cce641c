"""What an ingest takes over from the index that it replaces."""

from collections.abc import Iterator
from contextlib import closing
from pathlib import Path
from typing import Any

from wordindex.core.languages import language_named
from wordindex.store import checksums, files
from wordindex.store.builder import Meaning
from wordindex.store.model import FILE, Edit, WordList

_BATCH = 50_000


class PreviousIndex:
    def __init__(self, path: Path | None) -> None:
        """With no path there is no index yet, and so nothing to take."""
        self._path = path
        self._check("settings", "edits", "stopwords", "lists", "sources")
        self._lists_checked = False
        self.settings: dict[str, str] = dict(self._rows("SELECT name, value FROM settings"))
        self.language = language_named(self.settings.get("language", "en"))
        self.edits = [Edit(*row) for row in self._rows("SELECT target, action, spelling FROM edits")]
        self.file_stopwords = [row[0] for row in self._rows("SELECT spelling FROM stopwords WHERE origin = ?", FILE)]
        self.lists = [WordList(*row) for row in self._rows("SELECT id, name, named, scored, size FROM lists")]

    def sources(self, kept: WordList) -> dict[str, int]:
        if not self._lists_checked:
            self._check("list_words", "definitions")
            self._lists_checked = True
        return dict(self._rows("SELECT name, id FROM sources WHERE list_id = ? ORDER BY id", kept.id))

    def words(self, kept: WordList, source: int) -> Iterator[list[tuple[str, str, str, float | None]]]:
        """Letters, spelling, kind and score, in batches."""
        statement = "SELECT letters, spelling, kind, score FROM list_words WHERE list_id = ? AND source_id = ?"
        return self._batches(statement, kept.id, source)

    def definitions(self, kept: WordList) -> Iterator[list[Meaning]]:
        statement = "SELECT letters, spelling, part, text FROM definitions WHERE list_id = ? ORDER BY letters, place"
        return ([Meaning(*row) for row in batch] for batch in self._batches(statement, kept.id))

    def _check(self, *tables: str) -> None:
        """Damage that was carried over would get a new checksum, and never be found."""
        if self._path:
            with closing(files.connect(self._path)) as old:
                if changed := checksums.changed_tables(old, tables):
                    raise files.damaged(self._path, f"the table {changed[0]} has changed")

    def _rows(self, statement: str, *parameters: object) -> list[Any]:
        return [row for batch in self._batches(statement, *parameters) for row in batch]

    def _batches(self, statement: str, *parameters: object) -> Iterator[list[Any]]:
        if self._path:
            with closing(files.connect(self._path)) as old:
                cursor = old.execute(statement, parameters)
                while batch := cursor.fetchmany(_BATCH):
                    yield batch
