"""What the parts of `WordIndex` share."""

from __future__ import annotations

import os
from collections.abc import Callable, Iterable, Sequence
from pathlib import Path

from wordindex.lexicon.open_index import OpenIndex
from wordindex.store.model import WordChoice

# `checked` has a rule for each of these, and hands the method a plain string or list.
PathLike = str | os.PathLike[str]
Paths = PathLike | Iterable[PathLike]
Words = Iterable[str]
Clues = Iterable[str]
Slots = str | int | Sequence[int | str]


def ignore(*_: object) -> None:
    pass


def choice_of(names: bool, min_frequency: float, lists: Words, clean: bool, phrases: bool = False) -> WordChoice:
    return WordChoice(names, min_frequency, tuple(lists), clean, phrases)


class IndexMethods:
    def __init__(self, path: Path, notify: Callable[[str], None]) -> None:
        """Use `WordIndex.open`."""
        self._path = path
        self._notify = notify
        self._index = OpenIndex(path, notify)
