"""`WordIndex`: the one way in, for Python programs, the command line and the web server alike.

Solvers and writers are imported inside the methods that use them, because start-up is most of a query's time.
"""

from __future__ import annotations

import os
from collections.abc import Callable, Iterable, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Self

from wordindex.arguments import checked, plain
from wordindex.errors import InputError
from wordindex.lexicon.shelf import Shelf
from wordindex.search.budget import Bounds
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
    from wordindex.puzzles.anagram.solve import AnagramResult
    from wordindex.puzzles.grid.notation import TypedBoard
    from wordindex.puzzles.grid.solve import GridResult
    from wordindex.puzzles.jumble.solve import JumbleResult
    from wordindex.puzzles.ladder.solve import LadderResult, NeighboursResult
    from wordindex.puzzles.pattern.solve import MatchResult

# `checked` has a rule for each of these, and hands the method a plain string or list.
PathLike = str | os.PathLike[str]
Paths = PathLike | Iterable[PathLike]
Words = Iterable[str]
Clues = Iterable[str]
Slots = str | int | Sequence[int | str]


def _ignore(*_: object) -> None:
    pass


def _choice(names: bool, min_frequency: float, lists: Words, clean: bool, phrases: bool = False) -> WordChoice:
    return WordChoice(names, min_frequency, tuple(lists), clean, phrases)


class WordIndex:
    """An open index. It follows later ingests and edits, and threads may share it, one question at a time.

    Every solver takes `names`, `min_frequency`, `list` and `clean` to choose the words, and `limit`, `all` and
    `time_limit` to bound the results. A `stream` is called with each result, which is then not kept.
    """

    def __init__(self, path: Path, notify: Callable[[str], None]) -> None:
        """Use `WordIndex.open`."""
        self._path = path
        self._notify = notify
        self._shelf = Shelf(path, notify)

    @classmethod
    @checked
    def open(
        cls,
        db: PathLike | None = None,
        *,
        notify: Callable[[str], None] = _ignore,
        progress: Progress = _ignore,
    ) -> Self:
        """Open `db`, else $WORDINDEX_DB, else the default index, which is built if it is not there."""
        path, is_default = index_files.locate(db)
        if is_default and not path.exists():
            from wordindex.ingest.build import build_default

            build_default(path, notify, progress)
        return cls(path, notify)

    @staticmethod
    @checked
    def build(
        files: Paths = (),
        db: PathLike | None = None,
        *,
        stopwords: Paths | None = None,
        default_stopwords: bool = True,
        language: str | None = None,
        encoding: str | None = None,
        format: str | None = None,
        column: str | int | None = None,
        score_column: str | int | None = None,
        append: bool = False,
        list: str | None = None,
        notify: Callable[[str], None] = _ignore,
        progress: Progress = _ignore,
    ) -> IngestReport:
        """Ingest word lists, or the bundled one if none is named. The user's edits are kept."""
        from wordindex.formats.columns import NamedColumns
        from wordindex.formats.reading import ReadingOptions
        from wordindex.ingest.build import IngestPlan, build

        path, is_default = index_files.locate(db)
        reading = ReadingOptions(encoding, format, NamedColumns(plain(column), plain(score_column)))
        plan = IngestPlan(
            files=plain(files), stopwords=plain(stopwords or []), default_stopwords=default_stopwords,
            language=language, reading=reading, append=append, list_name=list, is_default_index=is_default,
        )  # fmt: skip
        return build(path, plan, notify, progress)

    @property
    def path(self) -> Path:
        return self._path

    @property
    def language(self) -> str:
        with self._shelf.reading() as reader:
            return reader.language.code

    def close(self) -> None:
        self._shelf.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def info(self) -> IndexInfo:
        from wordindex.lexicon.lookup import describe

        with self._shelf.reading() as reader:
            return describe(reader)

    @checked
    def lookup(
        self, word: str, *, names: bool = False, min_frequency: float = 0, list: Words = (), clean: bool = False
    ) -> LookupResult:
        from wordindex.lexicon.lookup import look_up

        with self._shelf.words(_choice(names, min_frequency, list, clean, phrases=True)) as lexicon:
            return look_up(lexicon, word)

    @checked
    def define(self, word: str) -> DefineResult:
        """What a word means: by the index's own lists first, and then, in English, by WordNet."""
        from wordindex.lexicon.meanings import define

        with self._shelf.words(WordChoice()) as lexicon:
            return define(lexicon, word)

    @checked
    def neighbours(
        self,
        word: str,
        *,
        allow_unknown: bool = False,
        names: bool = False,
        min_frequency: float = 0,
        list: Words = (),
        clean: bool = False,
        limit: int | None = None,
        all: bool = False,
        time_limit: float | None = None,
    ) -> NeighboursResult:
        """The words that differ from `word` by one letter, commonest first."""
        from wordindex.puzzles.ladder.solve import neighbours

        with self._shelf.words(_choice(names, min_frequency, list, clean)) as lexicon:
            return neighbours(lexicon, word, Bounds(limit, all, time_limit), allow_unknown=allow_unknown)

    @checked
    def ladder(
        self,
        start: str,
        end: str,
        *,
        avoid: Words = (),
        common: bool = False,
        add_remove: bool = False,
        allow_unknown: bool = False,
        names: bool = False,
        min_frequency: float = 0,
        list: Words = (),
        clean: bool = False,
        limit: int | None = None,
        all: bool = False,
        time_limit: float | None = None,
        stream: Callable[[list[str]], None] | None = None,
    ) -> LadderResult:
        """The shortest ladders from `start` to `end`, most familiar first."""
        from wordindex.puzzles.ladder.solve import Question, solve

        question = Question(
            start, end, avoid=plain(avoid), common=common, add_remove=add_remove, allow_unknown=allow_unknown
        )
        with self._shelf.words(_choice(names, min_frequency, list, clean)) as lexicon:
            return solve(lexicon, question, Bounds(limit, all, time_limit, stream))

    @checked
    def anagram(
        self,
        letters: str,
        *,
        max_words: int | None = None,
        min_length: int = 1,
        max_length: int | None = None,
        lengths: Slots | None = None,
        include: Words = (),
        exclude: Words = (),
        partial: bool = False,
        phrases: bool = False,
        names: bool = False,
        min_frequency: float = 0,
        list: Words = (),
        clean: bool = False,
        limit: int | None = None,
        all: bool = False,
        time_limit: float | None = None,
        stream: Callable[[list[str]], None] | None = None,
        ranked: bool = True,
    ) -> AnagramResult:
        """Words and phrases with exactly these letters; `?` is a blank. With `all`, unranked is much faster."""
        from wordindex.puzzles.anagram.rack import Question
        from wordindex.puzzles.anagram.solve import solve

        question = Question(
            letters, max_words=max_words, min_length=min_length, max_length=max_length, lengths=plain(lengths),
            include=plain(include), exclude=plain(exclude), partial=partial, ranked=ranked,
        )  # fmt: skip
        with self._shelf.words(_choice(names, min_frequency, list, clean, phrases=phrases)) as lexicon:
            return solve(lexicon, question, Bounds(limit, all, time_limit, stream))

    @checked
    def grid(
        self,
        board: TypedBoard,
        *,
        qu: bool = False,
        min_length: int = 3,
        names: bool = False,
        min_frequency: float = 0,
        list: Words = (),
        clean: bool = False,
        limit: int | None = None,
        all: bool = False,
        time_limit: float | None = None,
    ) -> GridResult:
        """Every word on a board, longest first. `board` is text, or a list of rows."""
        from wordindex.puzzles.grid.solve import solve

        with self._shelf.words(_choice(names, min_frequency, list, clean)) as lexicon:
            return solve(lexicon, board, Bounds(limit, all, time_limit), qu=qu, min_length=min_length)

    @checked
    def jumble(
        self,
        clues: Clues,
        answer: Slots | None = None,
        *,
        as_is: Words = (),
        caption: str | None = None,
        model: PathLike | None = None,
        caption_optional: bool = False,
        names: bool = False,
        min_frequency: float = 0,
        list: Words = (),
        clean: bool = False,
        limit: int | None = None,
        all: bool = False,
        time_limit: float | None = None,
    ) -> JumbleResult:
        """Unscramble clues such as `GHUDO:1,2,4`, and rank the answers that their circled letters make.

        With `caption_optional`, a missing caption model gives a `notice` instead of an error.
        """
        from wordindex.puzzles.jumble.solve import Question, solve

        question = Question(
            plain(clues),
            plain(answer),
            as_is=plain(as_is),
            caption=caption,
            model=plain(model),
            caption_optional=caption_optional,
        )
        with self._shelf.words(_choice(names, min_frequency, list, clean)) as lexicon:
            return solve(lexicon, question, Bounds(limit, all, time_limit), self._notify)

    @checked
    def match(
        self,
        pattern: str,
        *,
        containing: str = "",
        without: str = "",
        regex: bool = False,
        phrases: bool = False,
        names: bool = False,
        min_frequency: float = 0,
        list: Words = (),
        clean: bool = False,
        limit: int | None = None,
        all: bool = False,
        time_limit: float | None = None,
        stream: Callable[[str], None] | None = None,
        ranked: bool = True,
    ) -> MatchResult:
        """The words that fit a pattern such as `c?t`, commonest first. Unranked, memory stays bounded."""
        from wordindex.puzzles.pattern.solve import Question, solve

        question = Question(pattern, containing=containing, without=without, regex=regex, ranked=ranked)
        with self._shelf.words(_choice(names, min_frequency, list, clean, phrases=phrases)) as lexicon:
            return solve(lexicon, question, Bounds(limit, all, time_limit, stream))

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
        with self._shelf.words(_choice(names, min_frequency, list, clean, phrases=phrases)) as lexicon:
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

        choice = _choice(names, min_frequency, list, clean, phrases=phrases)
        with self._shelf.reading() as reader, self._shelf.words(choice) as lexicon:
            return scores(reader, lexicon)

    def lists(self) -> ListsResult:
        from wordindex.lexicon.lists import describe_lists

        with self._shelf.reading() as reader:
            return describe_lists(reader)

    @checked
    def diff_lists(self, first: str, second: str) -> ListDiff:
        from wordindex.lexicon.lists import diff

        with self._shelf.reading() as reader:
            return diff(reader, first, second)

    @checked
    def remove_list(self, name: str, *, progress: Progress = _ignore) -> IngestReport:
        """Remove a list, and those of its words that no other list has."""
        from wordindex.ingest.build import remove_list

        with self._shelf.reading():
            return remove_list(self._path, name, self._notify, progress)

    @checked
    def rude_words(self, *, own: bool = False, removed: bool = False) -> list[str]:
        """Every word that is marked rude; or only those that the user marked, or unmarked."""
        if own or removed:
            return self._edited(RUDE_WORDS, own, removed)
        with self._shelf.reading() as reader:
            return list(reader.rude_words())

    @checked
    def stopwords(self, *, own: bool = False, removed: bool = False) -> list[str]:
        """Every stopword; or only those that the user added, or removed."""
        if own or removed:
            return self._edited(STOPWORDS, own, removed)
        with self._shelf.reading() as reader:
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

        with self._shelf.reading():
            return edit(self._path, read_edits(os.fspath(file)), self._notify, restoring=True)

    def _edit(self, target: str, action: str, words: Words, file: PathLike | None, format: str | None) -> EditReport:
        from wordindex.ingest.edits import edit, read_words

        with self._shelf.reading() as reader:
            read, notices = read_words(os.fspath(file), reader.language, format) if file else ([], [])
            report = edit(self._path, [Edit(target, action, word) for word in [*words, *read]], self._notify)
        report.notices.extend(notices)
        return report

    def _edited(self, target: str, own: bool, removed: bool) -> list[str]:
        if own and removed:
            raise InputError.of("bad_option", "<own> and <removed> are two different lists; ask for one.")
        with self._shelf.reading() as reader:
            return reader.edited(target, ADD if own else REMOVE)
