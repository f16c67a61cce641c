"""The straight lines of a board, and the words that they spell."""

from collections import defaultdict
from collections.abc import Collection, Iterator
from functools import lru_cache

from wordindex.puzzles.grid.rules import Cell

Direction = tuple[int, int]  # Rows down and columns right, for each letter.
AXES: list[Direction] = [(0, 1), (1, 0), (1, 1), (-1, 1)]
EMPTY = "."
_BREAK = -1  # Stands between two lines, in place of a cell.


class Lines:
    """Every line of a board, forwards and then backwards, as one text."""

    def __init__(self, tiles: list[str], width: int) -> None:
        self._cells = _in_line_order(len(tiles) // width, width)
        with_break = [*tiles, EMPTY]
        self.text = "".join([with_break[cell] for cell in self._cells])

    def cells(self, start: int, word: str) -> list[Cell]:
        return self._cells[start : start + len(word)]

    def spelling(self, word: str) -> Iterator[list[Cell]]:
        start = -1
        while (start := self.text.find(word, start + 1)) >= 0:
            yield self.cells(start, word)


class ManyWords:
    """Words to look for all at once, by their first letters."""

    def __init__(self, words: Collection[str]) -> None:
        self._prefix = min([3, *map(len, words)])
        self._by_prefix = defaultdict(list)
        for word in sorted(words):
            self._by_prefix[word[: self._prefix]].append(word)

    def on(self, lines: Lines) -> Iterator[list[Cell]]:
        text, prefix, by_prefix = lines.text, self._prefix, self._by_prefix
        for start in [start for start in range(len(text)) if text[start : start + prefix] in by_prefix]:
            for word in by_prefix[text[start : start + prefix]]:
                if text.startswith(word, start):
                    yield lines.cells(start, word)


@lru_cache(maxsize=16)
def _in_line_order(height: int, width: int) -> list[Cell]:
    order: list[Cell] = []
    for down, right in AXES:
        lines: dict[int, list[Cell]] = defaultdict(list)
        for cell in range(height * width):
            row, column = divmod(cell, width)
            lines[row * right - column * down].append(cell)  # The same number all along one line.
        for line in lines.values():
            order += [*line, _BREAK]
    return order + order[::-1]
