"""The methods that tell of the index's words and lists, and change them."""

import math
import os
from typing import Unpack

import wordindex
from wordindex.api.base import IndexMethods, Progress, ignore
from wordindex.core.arguments import PathLike, Words, checked
from wordindex.core.errors import InputError
from wordindex.core.options import DefineOptions, EditedOnly, Force, ListingOptions, ListWords, WordFile, WordOptions
from wordindex.solving.budget import Clock
from wordindex.store import files as index_files
from wordindex.store.model import ADD, REMOVE, RUDE_WORDS, STOPWORDS, WORDS, Edit


class ListMethods(IndexMethods):
    def info(self) -> "wordindex.IndexInfo":
        from wordindex.lexicon.lookup import describe

        with self._index.reading() as reader:
            return describe(reader)

    def __contains__(self, word: object) -> bool:
        return isinstance(word, str) and self.check_word(word).valid

    @checked
    def check_word(self, words: Words, **options: Unpack[WordOptions]) -> "wordindex.WordCheck":
        """Whether each word counts, exactly as it is typed but for letter case and accents."""
        from wordindex.solving.checking import check_words

        with self._words(options, any_age=True) as lexicon:
            return check_words(lexicon, list(words))

    @checked
    def lookup(self, word: str, **options: Unpack[WordOptions]) -> "wordindex.LookupResult":
        from wordindex.lexicon.lookup import look_up

        with self._words({**options, "phrases": True}) as lexicon:
            return look_up(lexicon, word)

    @checked
    def define(self, word: str, **options: Unpack[DefineOptions]) -> "wordindex.DefineResult":
        """What a word means: by the index's own lists first and then, in English, by the word book and WordNet."""
        from wordindex.lexicon.meanings import define

        with self._words(options) as lexicon:
            return define(lexicon, word)

    @checked
    def words(self, **options: Unpack[ListWords]) -> list[str]:
        """Every playable word in alphabetical order; or only those of a topic, or that the user added or removed."""
        if options["own"] or options["removed"]:
            return self._edited(WORDS, options)
        with self._words(options) as lexicon:
            if options["topic"] is None:
                return [entry.spelling for entry in lexicon.matches("*")]
            from wordindex.lexicon.topics import topic_of

            return topic_of(options["topic"], lexicon.language, lexicon.but(clean=True).offered).words

    @checked
    def scores(self, **options: Unpack[ListingOptions]) -> dict[str, float | None]:
        """Every playable word with its list's score or, unless that is the only list in play, its Zipf frequency."""
        from wordindex.lexicon.lists import scores

        with self._index.reading() as reader, self._words(options) as lexicon:
            return scores(reader, lexicon, self._notify)

    @checked
    def verify(self, *, time_limit: float | None = None) -> "wordindex.VerifyReport":
        """Read the whole index. Raises a `StoreError` that says what is wrong, unless it is as wordindex left it.

        Half a check proves nothing, so it also raises one if it is given a `time_limit` and runs out of it.
        """
        from wordindex.store.verify import verify

        clock = Clock(time_limit, default=math.inf)
        with self._index.reading() as reader:
            return verify(reader.file, clock.expired)

    def lists(self) -> "wordindex.ListsResult":
        from wordindex.lexicon.lists import describe_lists

        with self._index.reading() as reader:
            return describe_lists(reader)

    @checked
    def diff_lists(self, first: str, second: str) -> "wordindex.ListDiff":
        from wordindex.lexicon.lists import diff

        with self._index.reading() as reader:
            return diff(reader, first, second)

    @checked
    def remove_list(self, name: str, *, progress: Progress = ignore) -> "wordindex.IngestReport":
        """Remove a list, and those of its words that no other list has."""
        from wordindex.ingest.build import remove_list

        with self._index.letting_go():
            return remove_list(self._path, name, self._notify, progress)

    @checked
    def rude_words(self, **options: Unpack[EditedOnly]) -> list[str]:
        """Every word that is marked rude; or only those that the user marked, or unmarked."""
        if options["own"] or options["removed"]:
            return self._edited(RUDE_WORDS, options)
        with self._index.reading() as reader:
            return reader.rude_words()

    @checked
    def stopwords(self, **options: Unpack[EditedOnly]) -> list[str]:
        """Every stopword; or only those that the user added, or removed."""
        if options["own"] or options["removed"]:
            return self._edited(STOPWORDS, options)
        with self._index.reading() as reader:
            return list(dict.fromkeys(spelling for spelling, _ in reader.stopwords()))

    @checked
    def add_words(self, words: Words = (), **options: Unpack[WordFile]) -> "wordindex.EditReport":
        return self._edit(WORDS, ADD, words, options)

    @checked
    def remove_words(self, words: Words = (), **options: Unpack[WordFile]) -> "wordindex.EditReport":
        return self._edit(WORDS, REMOVE, words, options)

    @checked
    def add_stopwords(self, words: Words = (), **options: Unpack[WordFile]) -> "wordindex.EditReport":
        return self._edit(STOPWORDS, ADD, words, options)

    @checked
    def remove_stopwords(self, words: Words = (), **options: Unpack[WordFile]) -> "wordindex.EditReport":
        return self._edit(STOPWORDS, REMOVE, words, options)

    @checked
    def add_rude_words(self, words: Words = (), **options: Unpack[WordFile]) -> "wordindex.EditReport":
        return self._edit(RUDE_WORDS, ADD, words, options)

    @checked
    def remove_rude_words(self, words: Words = (), **options: Unpack[WordFile]) -> "wordindex.EditReport":
        return self._edit(RUDE_WORDS, REMOVE, words, options)

    @staticmethod
    @checked
    def export_edits(file: PathLike, db: PathLike | None = None, *, force: Force = False) -> "wordindex.ExportReport":
        """Write all of the user's edits to one file. It needs no open index, so it works on a damaged one."""
        from wordindex.ingest.exports import export_edits

        return export_edits(index_files.locate(db)[0], os.fspath(file), force)

    @checked
    def import_edits(self, file: PathLike) -> "wordindex.EditReport":
        """Make the edits in a file from `export_edits`, beside those that the index has."""
        from wordindex.ingest.edits import edit
        from wordindex.ingest.exports import read_edits

        with self._index.reading() as reader:
            return edit(self._path, read_edits(os.fspath(file), reader.language), self._notify, restoring=True)

    def _edit(self, target: str, action: str, words: Words, options: WordFile) -> "wordindex.EditReport":
        from wordindex.ingest.edits import edit, read_words

        with self._index.reading() as reader:
            file = options["file"]
            read, notices = read_words(os.fspath(file), reader.language, options["format"]) if file else ([], [])
            report = edit(self._path, [Edit(target, action, word) for word in [*words, *read]], self._notify)
        report.notices.extend(notices)
        return report

    def _edited(self, target: str, options: EditedOnly) -> list[str]:
        if options["own"] and options["removed"]:
            raise InputError.of("bad_option", "<own> and <removed> are two different lists; ask for one.")
        with self._index.reading() as reader:
            return reader.edited(target, ADD if options["own"] else REMOVE)
