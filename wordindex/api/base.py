"""What the parts of `WordIndex` share."""

from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import wordindex
from wordindex.core.errors import OutOfTime
from wordindex.lexicon.lexicon import Lexicon
from wordindex.lexicon.open_index import OpenIndex
from wordindex.store.model import WordChoice

Notify = Callable[[str], None]
Progress = Callable[[str, int, int], None]  # Stage, work done and its total (0 if unknown).


def ignore(*_: object) -> None:
    pass


class IndexMethods:
    def __init__(self, path: Path, notify: Notify) -> None:
        """Use `WordIndex.open`."""
        self._path = path
        self._notify = notify
        self._index = OpenIndex(path, notify)

    @contextmanager
    def _words(self, options: Mapping[str, Any], *, any_age: bool = False) -> Iterator[Lexicon]:
        """The words that a question may use. A solver keeps to `age`, but a player may use a word of `any_age`."""
        chosen = {name: options[name] for name in WordChoice._fields if name in options}
        choice = WordChoice(**chosen, lists=tuple(options.get("list", ())))
        with self._index.words(choice._replace(age=None) if any_age else choice) as lexicon:
            if choice.age:
                lexicon.check_ages()
            if choice.clean:
                lexicon.check_marks()
            yield lexicon

    def _made(self, kind: str, options: Any, *given: Any) -> "wordindex.MakeResult[Any]":
        from wordindex.making.setter import MakeResult, clock_for, seed_of
        from wordindex.puzzles.kinds import KINDS
        from wordindex.puzzles.saved import with_after_read

        with self._words(options, any_age=True) as lexicon:
            clock = clock_for(options)
            try:
                return KINDS[kind].make(lexicon, with_after_read(options, lexicon.language, clock.check), clock, *given)
            except OutOfTime:
                return MakeResult(seed_of(options), [], complete=False, timed_out=True, reason=clock.ran_out())
