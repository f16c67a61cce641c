"""What the parts of `WordIndex` share."""

from collections.abc import Callable, Mapping
from contextlib import AbstractContextManager
from pathlib import Path
from typing import Any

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

    def _words(self, options: Mapping[str, Any]) -> AbstractContextManager[Lexicon]:
        """The words that a question's options leave to a player."""
        chosen = {name: options[name] for name in WordChoice._fields if name in options}
        return self._index.words(WordChoice(**chosen, lists=tuple(options.get("list", ()))))
