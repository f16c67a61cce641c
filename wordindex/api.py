"""`WordIndex`: the one way in, for Python programs, the command line and the web server alike.

Solvers and writers are imported inside the methods that use them, because start-up is most of a query's time.
"""

from __future__ import annotations

import os
import re
import threading
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Self

from wordindex.errors import InputError, StoreError, quoted
from wordindex.lexicon.lexicon import Lexicon, shown_for
from wordindex.search.budget import Budget
from wordindex.store import files, model
from wordindex.store.reader import Reader, Shown

if TYPE_CHECKING:
    from wordindex.ingest.build import IngestReport, Progress
    from wordindex.ingest.edits import EditReport
    from wordindex.lexicon.lookup import IndexInfo, LookupResult
    from wordindex.puzzles.anagram.solve import AnagramResult
    from wordindex.puzzles.grid.solve import GridResult, Trie
    from wordindex.puzzles.jumble.solve import JumbleResult
    from wordindex.puzzles.ladder.solve import LadderResult, NeighboursResult
    from wordindex.puzzles.pattern.solve import MatchResult

PathLike = str | os.PathLike[str]
_LEXICONS_KEPT = 3


def _ignore(*_: object) -> None:
    pass


class WordIndex:
    """An open index. It follows later ingests and edits, and threads may share it, one question at a time.

    Every solver takes `names` and `min_frequency` to choose the words, and `limit`, `all` and `time_limit` to bound
    the results. Where there is a `stream`, it is called with each result instead of the results being kept.
    """

    def __init__(self, path: Path, notify: Callable[[str], None]) -> None:
        """Use `WordIndex.open`."""
        self._path = path
        self._notify = notify
        self._lock = threading.RLock()
        self._closed = False
        self._trie: Trie | None = None
        self._connect()

    @classmethod
    def open(
        cls,
        db: PathLike | None = None,
        *,
        notify: Callable[[str], None] = _ignore,
        progress: Progress = _ignore,
    ) -> Self:
        """Open `db`, else $WORDINDEX_DB, else the default index, which is built if it is not there."""
        path, is_default = files.locate(db)
        if is_default and not path.exists():
            from wordindex.ingest.build import build_default

            build_default(path, notify, progress)
        return cls(path, notify)

    @staticmethod
    def build(
        files: PathLike | Iterable[PathLike] = (),
        db: PathLike | None = None,
        *,
        stopwords: PathLike | Iterable[PathLike] | None = None,
        default_stopwords: bool = True,
        language: str | None = None,
        encoding: str | None = None,
        format: str | None = None,
        column: str | None = None,
        score_column: str | None = None,
        append: bool = False,
        notify: Callable[[str], None] = _ignore,
        progress: Progress = _ignore,
    ) -> IngestReport:
        """Ingest word lists, or the bundled one if none is named. The user's edits are kept."""
        from wordindex.formats.columns import Choice
        from wordindex.ingest.build import Order, build
        from wordindex.store.files import locate

        choice = Choice(column, score_column)
        order = Order(
            _paths(files),
            _paths(stopwords or ()),
            default_stopwords,
            language,
            encoding,
            format,
            choice,
            append,
        )
        return build(locate(db)[0], order, notify, progress)

    @property
    def path(self) -> Path:
        return self._path

    @property
    def language(self) -> str:
        with self._words() as lexicon:
            return lexicon.language.code

    def close(self) -> None:
        with self._lock:
            self._closed = True
            self._reader.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def info(self) -> IndexInfo:
        from wordindex.lexicon.lookup import describe

        with self._words() as lexicon:
            return describe(lexicon.reader)

    def lookup(self, word: str, *, names: bool = False, min_frequency: float = 0) -> LookupResult:
        from wordindex.lexicon.lookup import look_up

        with self._words(names, min_frequency) as lexicon:
            return look_up(lexicon, word)

    def neighbours(
        self,
        word: str,
        *,
        allow_unknown: bool = False,
        names: bool = False,
        min_frequency: float = 0,
        limit: int | None = None,
        all: bool = False,
        time_limit: float | None = None,
    ) -> NeighboursResult:
        """The words that differ from `word` by one letter, commonest first."""
        from wordindex.puzzles.ladder.solve import neighbours

        with self._words(names, min_frequency) as lexicon:
            return neighbours(lexicon, Budget(None, limit, all, time_limit), word, allow_unknown)

    def ladder(
        self,
        start: str,
        end: str,
        *,
        avoid: Iterable[str] = (),
        common: bool = False,
        add_remove: bool = False,
        allow_unknown: bool = False,
        names: bool = False,
        min_frequency: float = 0,
        limit: int | None = None,
        all: bool = False,
        time_limit: float | None = None,
        stream: Callable[[list[str]], None] | None = None,
    ) -> LadderResult:
        """The shortest ladders from `start` to `end`, most familiar first."""
        from wordindex.puzzles.ladder.solve import solve

        with self._words(names, min_frequency) as lexicon:
            budget = Budget(1, limit, all, time_limit, stream)
            return solve(lexicon, budget, start, end, _listed(avoid), common, add_remove, allow_unknown)

    def anagram(
        self,
        letters: str,
        *,
        max_words: int | None = None,
        min_length: int = 1,
        max_length: int | None = None,
        lengths: str | Sequence[int] | None = None,
        include: Iterable[str] = (),
        exclude: Iterable[str] = (),
        partial: bool = False,
        names: bool = False,
        min_frequency: float = 0,
        limit: int | None = None,
        all: bool = False,
        time_limit: float | None = None,
        stream: Callable[[list[str]], None] | None = None,
        ranked: bool = True,
    ) -> AnagramResult:
        """Words and phrases with exactly these letters; `?` is a blank. With `all`, unranked is much faster."""
        from wordindex.puzzles.anagram.solve import Question, solve

        with self._words(names, min_frequency) as lexicon:
            budget = Budget(20, limit, all, time_limit, stream)
            sizes = (max_words, min_length, max_length, _lengths(lengths))
            question = Question(lexicon, letters, *sizes, _listed(include), _listed(exclude), partial)
            return solve(lexicon, budget, question, ranked)

    def grid(
        self,
        board: str | Sequence[str | Sequence[str]],
        *,
        qu: bool = False,
        min_length: int = 3,
        names: bool = False,
        min_frequency: float = 0,
        limit: int | None = None,
        all: bool = False,
        time_limit: float | None = None,
    ) -> GridResult:
        """Every word on a board, longest first. `board` is text, or a list of rows."""
        from wordindex.puzzles.grid.solve import Trie, solve

        if not isinstance(board, str):
            board = "".join((row if isinstance(row, str) else " ".join(row)) + "/" for row in board)
        with self._words(names, min_frequency) as lexicon:
            self._trie = self._trie or Trie(lexicon.reader)
            return solve(lexicon, self._trie, Budget(None, limit, all, time_limit), board, qu, min_length)

    def jumble(
        self,
        clues: str | Iterable[str],
        answer: str | Sequence[int | str] | None = None,
        *,
        as_is: Iterable[str] = (),
        caption: str | None = None,
        model: PathLike | None = None,
        names: bool = False,
        min_frequency: float = 0,
        limit: int | None = None,
        all: bool = False,
        time_limit: float | None = None,
    ) -> JumbleResult:
        """Unscramble clues such as `GHUDO:1,2,4`, and rank the answers that their circled letters make."""
        from wordindex.puzzles.jumble.notation import parse_answer, parse_clues
        from wordindex.puzzles.jumble.solve import solve

        with self._words(names, min_frequency) as lexicon:
            typed = clues.split() if isinstance(clues, str) else list(clues)
            parsed = parse_clues(typed, _listed(as_is), lexicon.language)
            layout = judge = None
            if answer is not None:
                slots = answer if isinstance(answer, str) else " ".join(map(str, answer))
                layout = parse_answer(slots, sum(len(clue.circled) for clue in parsed), lexicon.language)
            if layout and caption and caption.strip():
                from wordindex.ranking.caption import judge_for

                judge = judge_for(caption, os.fspath(model) if model else None, self._notify)
            return solve(lexicon, Budget(20, limit, all, time_limit), parsed, layout, judge)

    def match(
        self,
        pattern: str,
        *,
        containing: str = "",
        without: str = "",
        regex: bool = False,
        names: bool = False,
        min_frequency: float = 0,
        limit: int | None = None,
        all: bool = False,
        time_limit: float | None = None,
        stream: Callable[[str], None] | None = None,
        ranked: bool = True,
    ) -> MatchResult:
        """The words that fit a pattern such as `c?t`, commonest first. Unranked, memory stays bounded."""
        from wordindex.puzzles.pattern.solve import solve

        with self._words(names, min_frequency) as lexicon:
            budget = Budget(None, limit, all, time_limit, stream)
            return solve(lexicon, budget, pattern, containing, without, regex, ranked)

    def words(self, *, own: bool = False, removed: bool = False, names: bool = False) -> list[str]:
        """Every playable word in alphabetical order; or only those that the user added, or removed."""
        with self._words(names) as lexicon:
            if own or removed:
                return self._edited(model.WORDS, own, removed)
            return [entry.spelling for entry in lexicon.reader.matches("*", lexicon.shown, bool)]

    def stopwords(self, *, own: bool = False, removed: bool = False) -> list[str]:
        """Every stopword; or only those that the user added, or removed."""
        with self._words() as lexicon:
            if own or removed:
                return self._edited(model.STOPWORDS, own, removed)
            return list(dict.fromkeys(spelling for spelling, _ in lexicon.reader.stopwords()))

    def add_words(
        self, words: Iterable[str] = (), *, file: PathLike | None = None, format: str | None = None
    ) -> EditReport:
        return self._edit(model.WORDS, model.ADD, words, file, format)

    def remove_words(
        self, words: Iterable[str] = (), *, file: PathLike | None = None, format: str | None = None
    ) -> EditReport:
        return self._edit(model.WORDS, model.REMOVE, words, file, format)

    def add_stopwords(
        self, words: Iterable[str] = (), *, file: PathLike | None = None, format: str | None = None
    ) -> EditReport:
        return self._edit(model.STOPWORDS, model.ADD, words, file, format)

    def remove_stopwords(
        self, words: Iterable[str] = (), *, file: PathLike | None = None, format: str | None = None
    ) -> EditReport:
        return self._edit(model.STOPWORDS, model.REMOVE, words, file, format)

    def _edit(
        self, target: str, action: str, words: Iterable[str], file: PathLike | None, format: str | None
    ) -> EditReport:
        from wordindex.ingest.edits import edit, read_words

        with self._words() as lexicon:
            read, notices = read_words(os.fspath(file), lexicon.language, format) if file else ([], [])
            report = edit(self._path, target, action, _listed(words) + read, self._notify)
        report.notices.extend(notices)
        return report

    def _edited(self, target: str, own: bool, removed: bool) -> list[str]:
        if own and removed:
            raise InputError("bad_option", "--own and --removed are two different lists; ask for one.")
        return self._reader.edits(target, model.ADD if own else model.REMOVE)

    def _connect(self) -> None:
        reader = Reader(self._path)
        if reader.outdated:
            from wordindex.store.writing import sole_writer

            reader.close()
            with sole_writer(self._path, self._notify):
                self._notify(f"Upgraded {self._path} to this version's format.")
            reader = Reader(self._path)
        self._reader = reader
        self._lexicons: dict[Shown, Lexicon] = {}
        self._trie = None

    @contextmanager
    def _words(self, names: bool = False, min_frequency: float = 0) -> Iterator[Lexicon]:
        """The words for one question, as the file has them now."""
        shown = shown_for(names, min_frequency)
        with self._lock:
            if self._closed:
                raise StoreError("closed_index", "This WordIndex is closed; open it again.")
            if self._reader.changed():
                earlier = self._reader
                self._connect()
                earlier.close()
            if shown not in self._lexicons:
                if len(self._lexicons) == _LEXICONS_KEPT:
                    self._lexicons.clear()
                self._lexicons[shown] = Lexicon(self._reader, shown)
            yield self._lexicons[shown]


def _listed(words: Iterable[str]) -> list[str]:
    """A lone string is one word, not its letters."""
    return [words] if isinstance(words, str) else list(words)


def _paths(paths: PathLike | Iterable[PathLike]) -> list[str]:
    return [os.fspath(paths)] if isinstance(paths, str | os.PathLike) else [os.fspath(path) for path in paths]


def _lengths(lengths: str | Sequence[int] | None) -> list[int]:
    if not isinstance(lengths, str):
        return list(lengths or ())
    if not re.fullmatch(r"[\s,]*([0-9]{1,9}([\s,-]+|$))*", lengths):
        raise InputError("bad_anagram", f"{quoted(lengths)} is not a list of lengths; write them as in 4,5.", "lengths")
    return list(map(int, re.findall("[0-9]+", lengths)))
