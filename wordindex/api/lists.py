"""The methods that tell of the index's words and lists, and change them."""

from __future__ import annotations

import os
from typing import TYPE_CHECKING

from wordindex.api.base import IndexMethods, PathLike, Words, choice_of, ignore
from wordindex.arguments import checked
from wordindex.errors import InputError
from wordindex.store import files as index_files
from wordindex.store.model import ADD, REMOVE, RUDE_WORDS, STOPWORDS, WORDS, Edit, WordChoice

if TYPE_CHECKING:
    from wordindex.ingest.build import IngestReport
    from wordindex.ingest.edits import EditReport
    from wordindex.ingest.exports import ExportReport
    from wordindex.ingest.filling import Progress
    from wordindex.lexicon.lists import ListDiff, ListsResult
    from wordindex.lexicon.lookup import IndexInfo, LookupResult
    from wordindex.lexicon.meanings import DefineResult
    from wordindex.store.verify import VerifyReport


class ListMethods(IndexMethods):
    def info(self) -> IndexInfo:
        from wordindex.lexicon.lookup import describe

        with self._index.reading() as reader:
            return describe(reader)

    @checked
    def lookup(
        self, word: str, *, names: bool = False, min_frequency: float = 0, list: Words = (), clean: bool = False
    ) -> LookupResult:
        from wordindex.lexicon.lookup import look_up

        with self._index.words(choice_of(names, min_frequency, list, clean, phrases=True)) as lexicon:
            return look_up(lexicon, word)

    @checked
    def define(self, word: str) -> DefineResult:
        """What a word means: by the index's own lists first, and then, in English, by WordNet."""
        from wordindex.lexicon.meanings import define

        with self._index.words(WordChoice()) as lexicon:
            return define(lexicon, word)

    @checked
    def words(
        self,
        *,
        own: bool = False,
        removed: bool = False,
        names: bool = False,
        min_frequency: float = 0,
        list: Words = (),
        clean: bool = False,
        phrases: bool = False,
    ) -> list[str]:
        """Every playable word in alphabetical order; or only those that the user added, or removed."""
        if own or removed:
            return self._edited(WORDS, own, removed)
        with self._index.words(choice_of(names, min_frequency, list, clean, phrases=phrases)) as lexicon:
            return [entry.spelling for entry in lexicon.matches("*")]

    @checked
    def scores(
        self,
        *,
        names: bool = False,
        min_frequency: float = 0,
        list: Words = (),
        clean: bool = False,
        phrases: bool = False,
    ) -> dict[str, float | None]:
        """Every playable word with its list's score or, unless that is the only list in play, its Zipf frequency."""
        from wordindex.lexicon.lists import scores

        choice = choice_of(names, min_frequency, list, clean, phrases=phrases)
        with self._index.reading() as reader, self._index.words(choice) as lexicon:
            return scores(reader, lexicon)

    def verify(self) -> VerifyReport:
        """Read the whole index. Raises a `StoreError` that says what is wrong, unless it is as wordindex left it."""
        from wordindex.store.verify import verify

        with self._index.reading() as reader:
            return verify(reader.file)

    def lists(self) -> ListsResult:
        from wordindex.lexicon.lists import describe_lists

        with self._index.reading() as reader:
            return describe_lists(reader)

    @checked
    def diff_lists(self, first: str, second: str) -> ListDiff:
        from wordindex.lexicon.lists import diff

        with self._index.reading() as reader:
            return diff(reader, first, second)

    @checked
    def remove_list(self, name: str, *, progress: Progress = ignore) -> IngestReport:
        """Remove a list, and those of its words that no other list has."""
        from wordindex.ingest.build import remove_list

        with self._index.reading():
            return remove_list(self._path, name, self._notify, progress)

    @checked
    def rude_words(self, *, own: bool = False, removed: bool = False) -> list[str]:
        """Every word that is marked rude; or only those that the user marked, or unmarked."""
        if own or removed:
            return self._edited(RUDE_WORDS, own, removed)
        with self._index.reading() as reader:
            return reader.rude_words()

    @checked
    def stopwords(self, *, own: bool = False, removed: bool = False) -> list[str]:
        """Every stopword; or only those that the user added, or removed."""
        if own or removed:
            return self._edited(STOPWORDS, own, removed)
        with self._index.reading() as reader:
            return list(dict.fromkeys(spelling for spelling, _ in reader.stopwords()))

    @checked
    def add_words(self, words: Words = (), *, file: PathLike | None = None, format: str | None = None) -> EditReport:
        return self._edit(WORDS, ADD, words, file, format)

    @checked
    def remove_words(self, words: Words = (), *, file: PathLike | None = None, format: str | None = None) -> EditReport:
        return self._edit(WORDS, REMOVE, words, file, format)

    @checked
    def add_stopwords(
        self, words: Words = (), *, file: PathLike | None = None, format: str | None = None
    ) -> EditReport:
        return self._edit(STOPWORDS, ADD, words, file, format)

    @checked
    def remove_stopwords(
        self, words: Words = (), *, file: PathLike | None = None, format: str | None = None
    ) -> EditReport:
        return self._edit(STOPWORDS, REMOVE, words, file, format)

    @checked
    def add_rude_words(
        self, words: Words = (), *, file: PathLike | None = None, format: str | None = None
    ) -> EditReport:
        return self._edit(RUDE_WORDS, ADD, words, file, format)

    @checked
    def remove_rude_words(
        self, words: Words = (), *, file: PathLike | None = None, format: str | None = None
    ) -> EditReport:
        return self._edit(RUDE_WORDS, REMOVE, words, file, format)

    @staticmethod
    @checked
    def export_edits(file: PathLike, db: PathLike | None = None) -> ExportReport:
        """Write all of the user's edits to one file. It needs no open index, so it works on a damaged one."""
        from wordindex.ingest.exports import export_edits

        return export_edits(index_files.locate(db)[0], os.fspath(file))

    @checked
    def import_edits(self, file: PathLike) -> EditReport:
        """Make the edits in a file from `export_edits`, beside those that the index has."""
        from wordindex.ingest.edits import edit
        from wordindex.ingest.exports import read_edits

        with self._index.reading():
            return edit(self._path, read_edits(os.fspath(file)), self._notify, restoring=True)

    def _edit(self, target: str, action: str, words: Words, file: PathLike | None, format: str | None) -> EditReport:
        from wordindex.ingest.edits import edit, read_words

        with self._index.reading() as reader:
            read, notices = read_words(os.fspath(file), reader.language, format) if file else ([], [])
            report = edit(self._path, [Edit(target, action, word) for word in [*words, *read]], self._notify)
        report.notices.extend(notices)
        return report

    def _edited(self, target: str, own: bool, removed: bool) -> list[str]:
        if own and removed:
            raise InputError.of("bad_option", "<own> and <removed> are two different lists; ask for one.")
        with self._index.reading() as reader:
            return reader.edited(target, ADD if own else REMOVE)
