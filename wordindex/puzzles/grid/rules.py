"""Which tiles touch, whether a board spells a word, and what a word scores."""

from functools import lru_cache
from itertools import product

HOLE = "."
Board = list[list[str]]  # Rows of tiles.
Path = list[list[int]]  # [row, column] from 1.
Cell = int  # Numbered row by row, from 0.

_POINTS = {1: 0, 2: 0, 3: 1, 4: 1, 5: 2, 6: 3, 7: 5}  # By length.
_LONG_WORD_POINTS = 11


def points(word: str) -> int:
    return _POINTS.get(len(word), _LONG_WORD_POINTS)


def tiles_of(board: Board) -> list[str]:
    return [tile for row in board for tile in row]


def places_of(board: Board) -> Path:
    """Each cell's row and column."""
    return [[row, column] for row in range(1, len(board) + 1) for column in range(1, len(board[0]) + 1)]


@lru_cache(maxsize=4)
def touching(height: int, width: int) -> list[list[Cell]]:
    """For each cell, the cells around it."""
    return [
        [
            down * width + across
            for down in range(max(row - 1, 0), min(row + 2, height))
            for across in range(max(column - 1, 0), min(column + 2, width))
            if (down, across) != (row, column)
        ]
        for row, column in product(range(height), range(width))
    ]


def path_of(word: str, board: Board) -> Path | None:
    """A path of touching tiles that spells `word` and uses no tile twice."""
    tiles, around = tiles_of(board), touching(len(board), len(board[0]))

    def finish(path: list[Cell], rest: str) -> list[Cell] | None:
        if not rest:
            return path
        for cell in around[path[-1]] if path else range(len(tiles)):
            fits = cell not in path and rest.startswith(tiles[cell])
            if fits and (whole := finish([*path, cell], rest[len(tiles[cell]) :])):
                return whole
        return None

    cells, places = finish([], word), places_of(board)
    return [places[cell] for cell in cells] if cells else None
