"""The straight lines of a board, and the words that they spell."""

from collections import defaultdict
from collections.abc import Iterator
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

    def cells(self, run: range) -> list[Cell]:
        return self._cells[run.start : run.stop]

    def spelling(self, word: str) -> Iterator[list[Cell]]:
        start = -1
        while (start := self.text.find(word, start + 1)) >= 0:
            yield self.cells(range(start, start + len(word)))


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
