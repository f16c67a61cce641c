"""Which tiles touch, whether a board spells a word, and what a word scores."""

from collections.abc import Callable, Sequence
from functools import lru_cache
from itertools import product
from typing import NamedTuple

from wordindex.core.clock import Check

HOLE, BLANK_TILE = ".", "?"
Board = list[list[str]]  # Rows of tiles.
Path = list[list[int]]  # [row, column] from 1.
Cell = int  # Numbered row by row, from 0.
Scoring = Callable[[str], int]

_POINTS = {1: 0, 2: 0, 3: 1, 4: 1, 5: 2, 6: 3, 7: 5}  # By length.
_LONG_WORD_POINTS = 11


def boggle_points(word: str) -> int:
    return _POINTS.get(len(word), _LONG_WORD_POINTS)


class Rules(NamedTuple):
    min_length: int = 3
    diagonals: bool = True
    reuse_tiles: bool = False  # A path may come back to a tile, but not stay on it.
    points: Scoring = boggle_points
    straight: bool = False  # A path keeps the direction of its first step.


def tiles_of(board: Board) -> list[str]:
    return [tile for row in board for tile in row]


def places_of(board: Board) -> Path:
    """Each cell's row and column."""
    return [[row, column] for row in range(1, len(board) + 1) for column in range(1, len(board[0]) + 1)]


@lru_cache(maxsize=4)
def touching(height: int, width: int, diagonals: bool) -> list[list[Cell]]:
    """For each cell, the cells around it."""
    return [
        [
            down * width + across
            for down in range(max(row - 1, 0), min(row + 2, height))
            for across in range(max(column - 1, 0), min(column + 2, width))
            if (down, across) != (row, column) and (diagonals or down == row or across == column)
        ]
        for row, column in product(range(height), range(width))
    ]


def next_cells(path: list[Cell], around: list[list[Cell]], width: int, straight: bool) -> Sequence[Cell]:
    """Where a path may start or go on, whether or not it has been there."""
    if not path:
        return range(len(around))
    if not straight or len(path) == 1:
        return around[path[-1]]
    before, last = path[-2:]
    onward, column = 2 * last - before, 2 * (last % width) - before % width
    return [onward] if 0 <= column < width and 0 <= onward < len(around) else []


def path_of(word: str, board: Board, rules: Rules, check: Check) -> Path | None:
    """A path of touching tiles that spells `word`."""
    tiles, around = tiles_of(board), touching(len(board), len(board[0]), rules.diagonals)
    reuse_tiles = rules.reuse_tiles and not rules.straight
    tried: set[tuple[Cell, str]] = set()  # If tiles may be reused, the way to a cell makes no difference.

    def finish(path: list[Cell], rest: str) -> list[Cell] | None:
        check()
        for cell in next_cells(path, around, len(board[0]), rules.straight):
            free = (cell, rest) not in tried if reuse_tiles else cell not in path
            if free and (tiles[cell] == BLANK_TILE or rest.startswith(tiles[cell])):
                tried.add((cell, rest))
                left = rest[len(tiles[cell]) :]
                if whole := (finish([*path, cell], left) if left else [*path, cell]):
                    return whole
        return None

    cells, places = finish([], word), places_of(board)
    return [places[cell] for cell in cells] if cells else None
