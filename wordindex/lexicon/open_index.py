"""An open index file, which hands each question a lexicon of the file as it is now."""

import sqlite3
import threading
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from wordindex.core.errors import InputError, StoreError
from wordindex.core.reporting import Notify
from wordindex.lexicon.lexicon import Lexicon
from wordindex.store.files import own_fault
from wordindex.store.model import WordChoice
from wordindex.store.reader import Reader, list_named

_LEXICONS_KEPT = 3


class OpenIndex:
    def __init__(self, path: Path, notify: Notify) -> None:
        self.path = path
        self.notify = notify
        self._lock = threading.RLock()
        self._closed = False
        self._reader: Reader | None = self._connect()
        self._lexicons: dict[WordChoice, Lexicon] = {}
        # A `stream` callback may ask questions of its own, edit or close. The search that called it keeps its reader.
        self._questions = 0
        self._retired: list[Reader] = []

    def close(self) -> None:
        with self._lock:
            self._closed = True
            self._retire()

    @contextmanager
    def letting_go(self) -> Iterator[None]:
        """Closes the file until the next question, since Windows does not let an open one be replaced."""
        with self._lock:
            with self.reading():  # Refuses an index that is closed or gone.
                self._retire()
            yield

    @contextmanager
    def reading(self) -> Iterator[Reader]:
        """The reader for one question. Other threads wait their turn."""
        with self._lock:
            if self._closed:
                raise StoreError.of("closed_index", "This WordIndex is closed; open it again.")
            if self._reader is None or self._reader.changed():
                self._retire()
                self._reader = self._connect()
            reader = self._reader
            self._questions += 1
            try:
                yield reader
            except sqlite3.Error as error:  # A statement failed, and only a full check can tell whose fault that is.
                from wordindex.store.verify import verify  # Seldom needed.

                verify(reader.file)
                raise own_fault(error, self.path) from error
            finally:
                self._questions -= 1
                self._close_retired()

    @contextmanager
    def words(self, options: Mapping[str, Any], *, any_age: bool = False) -> Iterator[Lexicon]:
        """The words that a question may use. A solver keeps to `age`, but a player may use a word of `any_age`."""
        chosen = {name: options[name] for name in WordChoice._fields if name in options}
        choice = WordChoice(**chosen, lists=tuple(options.get("list", ())))
        choice = choice._replace(age=None) if any_age else choice
        if not 0 <= choice.min_frequency <= 9:
            template = "<min_frequency> is a Zipf value from 0 to 9; 3 keeps everyday words."
            raise InputError.of("bad_option", template, "min_frequency")
        with self.reading() as reader:
            if choice not in self._lexicons:
                for name in choice.lists:
                    list_named(name, reader.lists)
                if len(self._lexicons) == _LEXICONS_KEPT:
                    self._lexicons.clear()
                self._lexicons[choice] = Lexicon(reader, choice)
            lexicon = self._lexicons[choice].in_language(options.get("language"))
            if options.get("age"):
                lexicon.check_ages()
            if choice.clean:
                lexicon.check_marks()
            yield lexicon

    def _retire(self) -> None:
        self._retired += [self._reader] if self._reader else []
        self._reader, self._lexicons = None, {}
        self._close_retired()

    def _close_retired(self) -> None:
        while self._retired and not self._questions:
            self._retired.pop().close()

    def _connect(self) -> Reader:
        reader = Reader(self.path)
        if not reader.outdated:
            return reader
        from wordindex.store.writing import upgraded  # Loads SQLAlchemy.

        reader.close()
        return Reader(self.path, upgraded(self.path, self.notify))
