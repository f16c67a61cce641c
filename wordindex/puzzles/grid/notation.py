"""Reading a board as people type it. `cat/dog`, `c a t/d o g` and two lines of a file are all the same board."""

import re
import unicodedata
from math import isqrt

from wordindex import limits
from wordindex.errors import InputError, counted, quoted
from wordindex.languages import Language
from wordindex.letters import fold

HOLE = "."
Board = list[list[str]]  # Rows of tiles.


def parse_board(text: str, language: Language, qu: bool = False) -> Board:
    limits.check(len(text), limits.BOARD_CHARACTERS, "The board", "characters", "board")
    lines = [line for line in re.split(r"[/\r\n]", text) if not line.lstrip().startswith("#")]
    rows = [tokens for line in lines if (tokens := re.findall(r"[^\s,;|\"]+", line))]
    size = None
    if rows and (declared := re.fullmatch(r"([0-9]{1,4})(?: ?[x×] ?| )([0-9]{1,4})", " ".join(rows[0]))):
        size, rows = (int(declared[1]), int(declared[2])), rows[1:]
    if not rows:
        raise _bad("The board is empty; type its rows with / between them, as in cat/dog.")
    if len(rows) > 1:
        # A row without spaces is a run of tiles, except that a column such as qu/i/t has one to a row.
        column = all(len(row) == 1 and (len(row[0]) == 1 or row[0].lower() == "qu") for row in rows)
        board = [_tiles(row, language) if column or len(row) > 1 else _letters(row[0], language) for row in rows]
    elif "/" in text and not size:
        board = [_tiles(rows[0], language) if len(rows[0]) > 1 else _letters(rows[0][0], language)]
    else:
        board = _unmarked(rows[0], size, language)
    _check_shape(board, size)
    return [["qu" if qu and tile == "q" else tile for tile in row] for row in board]


def _unmarked(tokens: list[str], size: tuple[int, int] | None, language: Language) -> Board:
    """A board with no row marks is square, unless its size was given."""
    groups = [_letters(token, language) for token in tokens]
    letters = [letter for group in groups for letter in group]
    if not size and all(len(group) == len(groups) for group in groups):
        return groups
    count = len(tokens)
    spaced = count > 1 and (count == size[0] * size[1] if size else isqrt(count) ** 2 == count)
    tiles = _tiles(tokens, language) if spaced and min(map(len, groups)) == 1 else letters
    width = size[1] if size else isqrt(len(tiles))
    if not size and width * width != len(tiles):
        raise _bad(
            f"{counted(len(tiles), 'tile')} do not make a square; put / between the rows{_qu_hint(''.join(letters))}."
        )
    return [tiles[first : first + width] for first in range(0, len(tiles), width or 1)]


def _check_shape(board: Board, size: tuple[int, int] | None) -> None:
    limits.check(sum(map(len, board)), limits.BOARD_TILES, "The board", "tiles", "board")
    for number, row in enumerate(board, 1):
        if len(row) != len(board[0]):
            raise _bad(
                f"Row {number} has {counted(len(row), 'tile')} but row 1 has {len(board[0])}; "
                f"make the rows equal, with . for a hole{_qu_hint(''.join(row) + ''.join(board[0]))}."
            )
    if size and size != (len(board), len(board[0])):
        raise _bad(
            f"The first line says {size[0]} by {size[1]} but the board is {len(board)} by {len(board[0])}; correct one."
        )


def _letters(token: str, language: Language) -> list[str]:
    if token.isascii() and token.isalpha():
        return list(fold(token, language))
    # A tile as printed may fold to two letters (ß), so the split comes before the folding.
    return _tiles(list(unicodedata.normalize("NFC", token)), language)


def _tiles(tokens: list[str], language: Language) -> list[str]:
    tiles = [token if token == HOLE else fold(token, language) for token in tokens]
    for token, tile in zip(tokens, tiles, strict=True):
        if token != HOLE and (not tile.isalpha() or HOLE in token):
            raise _bad(f"{quoted(token)} is not a tile; use letters, or . for a hole.")
        limits.check(len(tile), limits.TILE_LETTERS, f"The tile {quoted(token)}", "letters", "board")
    return tiles


def _qu_hint(letters: str) -> str:
    return ", and for a Qu tile type q and give --qu" if "qu" in letters else ""


def _bad(message: str) -> InputError:
    return InputError("bad_board", message, "board")
