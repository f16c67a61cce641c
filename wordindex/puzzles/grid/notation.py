"""Reading a board as people type it. `cat/dog`, `c a t/d o g` and two lines of a file are all the same board."""

import re
import unicodedata
from collections.abc import Sequence
from math import isqrt
from typing import Any

from wordindex.core import limits
from wordindex.core.arguments import TypedBoard
from wordindex.core.errors import InputError
from wordindex.core.languages import Language
from wordindex.core.letters import fold, is_letters
from wordindex.core.messages import quoted
from wordindex.puzzles.grid.rules import BLANK_TILE, HOLE, Board

_EMPTY = "The board is empty; type its rows with / between them, as in cat/dog."
_TOKEN = r"[^\s,;|\"]+"
_SIZE = r"([0-9]{1,4})(?:(?: ?[x×] ?| )([0-9]{1,4}))?"
_BANK_HEADING = re.compile(r"(?i)\s*(?:[^:]*:|word ?bank$|word ?list$|words(?: to find)?$|find these words$)")


def parse_board(typed: TypedBoard, language: Language, qu: bool = False) -> Board:
    if not isinstance(typed, str) and all(isinstance(row, str) for row in typed):
        typed = "\n".join(map(str, typed)) + "\n/"
    if isinstance(typed, str):
        try:
            board = _from_text(typed, language)
        except InputError:
            if not qu:
                raise
            board = _from_text(re.sub("(?i)qu", "q", typed), language)  # The Qu tile may be written out in a run.
    else:
        board = [
            _row(re.findall(_TOKEN, row), language) if isinstance(row, str) else _tiles(row, language) for row in typed
        ]
        _check_shape(board, None)
    return [["qu" if tile == "q" else tile for tile in row] for row in board] if qu else board


def without_bank(text: str) -> tuple[str, list[str]]:
    """A saved word search, and the words under it. They follow a heading, or a blank line after two rows or more."""
    lines = text.strip().splitlines()
    has_title = len(lines) > 3 and not lines[1].strip() and bool(lines[2].strip() and lines[3].strip())
    lines = lines[2:] if has_title and _width(lines[0]) != _width(lines[2]) and not lines[0][0].isdigit() else lines
    for place, line in enumerate(lines[2:], 2):
        follows_rows = not line.strip() and all(map(str.strip, lines[:place]))
        if follows_rows or (_BANK_HEADING.match(line.strip()) and not line.lstrip().startswith("#")):
            rest = [each.strip() for each in lines[place:] if each.strip() and not each.lstrip().startswith("#")]
            return "\n".join(lines[:place]), [word for each in rest for word in _words_on(each, len(rest))]
    return text, []


def _width(line: str) -> int:
    return len("".join(re.findall(_TOKEN, line)))


def _words_on(line: str, lines: int) -> list[str]:
    """One space stands inside an entry, as in `sea lion`, unless nothing else parts a line of many words."""
    line = _BANK_HEADING.sub("", line, count=1)
    entries = re.split(r"[,;|\t]|\s{2,}", line)
    if len(entries) == 1 and (len(line.split()) > 3 or (lines == 1 and len(line.split()) > 2)):
        entries = line.split()
    return list(filter(None, (re.sub(r"^[\W\d_]+", "", entry.strip()) for entry in entries)))


def written(board: Board) -> str:
    """The board as `parse_board` reads it."""
    return "/".join(" ".join(row) for row in board) + ("/" if len(board) == 1 else "")


def _from_text(text: str, language: Language) -> Board:
    limits.check(len(text), limits.BOARD_CHARACTERS, "The board", "characters", "board")
    lines = re.split(r"[\r\n]", text)
    comments = [line for line in lines if line.lstrip().startswith("#")] if len(lines) > 1 else []
    lines = [row for line in lines if line not in comments for row in line.split("/") if re.search(_TOKEN, row)]
    size = None
    if lines and (declared := re.fullmatch(_SIZE, " ".join(re.findall(_TOKEN, lines[0])))):
        size, lines = (int(declared[1]), int(declared[2] or declared[1])), lines[1:]
    if not lines:
        raise _bad(_EMPTY)
    rows = _cells(lines)
    if len(rows) > 1:
        # A row without spaces is a run of tiles, except that a column such as qu/i/t has one to a row.
        column = all(len(row) == 1 and (len(row[0]) == 1 or row[0].lower() == "qu") for row in rows)
        board = [_tiles(row, language) if column else _row(row, language) for row in rows]
    elif not size and any("/" in line for line in text.splitlines() if line not in comments):
        board = [_row(rows[0], language)]
    else:
        board = _unmarked(rows[0], size, language)
    _check_shape(board, size)
    for tokens in _cells(comments) if comments else ():
        tiles = list(tokens[0]) if len(tokens) == 1 else tokens
        if len(tiles) == len(board[0]) and max(map(len, tiles)) <= 2:
            raise _bad("{row:quoted} may be a row or a comment; use . for a hole.", row=" ".join(tokens))
    return board


def _cells(lines: list[str]) -> list[list[str]]:
    """Each line's tokens. Where a spreadsheet's cell is empty there is a hole, unless its whole column is."""
    rows = [[re.findall(_TOKEN, cell) for cell in re.split("[\t,;|]", line)] for line in lines]
    if (
        len(rows) == 1
        or any(len(cell) > 1 for row in rows for cell in row)
        or max(sum(map(bool, row)) for row in rows) < 2
    ):
        return [[token for cell in row for token in cell] for row in rows]
    used = [column for row in rows for column, cell in enumerate(row) if cell]
    return [[cell[0] if cell else HOLE for cell in row[min(used) : max(used) + 1]] for row in rows]


def _row(tokens: list[str], language: Language) -> list[str]:
    return _letters(tokens[0], language) if len(tokens) == 1 else _tiles(tokens, language)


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
        template = "{tiles:count tile} do not make a square; put / between the rows" + _qu_hint(letters)
        raise _bad(template, tiles=len(tiles))
    return [tiles[first : first + width] for first in range(0, len(tiles), width or 1)]


def _check_shape(board: Board, size: tuple[int, int] | None) -> None:
    limits.check(sum(map(len, board)), limits.BOARD_TILES, "The board", "tiles", "board")
    if not any(board):
        raise _bad(_EMPTY)
    height, width = len(board), len(board[0])
    for number, row in enumerate(board, 1):
        if len(row) != width:
            template = "Row {row} has {tiles:count tile} but row 1 has {width}; make the rows equal, with . for a hole"
            raise _bad(template + _qu_hint(row + board[0]), row=number, tiles=len(row), width=width)
    if size and size != (height, width):
        template = "The first line says {rows} by {columns} but the board is {height} by {width}; correct one."
        raise _bad(template, rows=size[0], columns=size[1], height=height, width=width)


def _letters(token: str, language: Language) -> list[str]:
    if token.isascii() and token.isalpha():
        return list(fold(token, language))
    # A tile as printed may fold to two letters (ß), so the split comes before the folding.
    return _tiles(list(unicodedata.normalize("NFC", token)), language)


def _tiles(tokens: Sequence[str], language: Language) -> list[str]:
    tiles = [token if token in (HOLE, BLANK_TILE) else fold(token, language) for token in tokens]
    for token, tile in zip(tokens, tiles, strict=True):
        if token not in (HOLE, BLANK_TILE) and not (is_letters(token) and tile):
            raise _bad("{tile:quoted} is not a tile; use letters, . for a hole or ? for a blank.", tile=token)
        limits.check(len(tile), limits.TILE_LETTERS, f"The tile {quoted(token)}", "letters", "board")
    return tiles


def _qu_hint(tiles: list[str]) -> str:
    return "[, and for a Qu tile type q and use <qu>]." if "qu" in "".join(tiles) else "."


def _bad(template: str, **values: Any) -> InputError:
    return InputError.of("bad_board", template, "board", **values)
