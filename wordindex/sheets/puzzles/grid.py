"""A board on paper."""

from wordindex.languages import Language
from wordindex.letters import upper
from wordindex.messages import counted, listed
from wordindex.puzzles.grid.make import MadeGrid
from wordindex.puzzles.grid.notation import parse_board
from wordindex.puzzles.grid.rules import BLANK_TILE, HOLE, tiles_of
from wordindex.sheets.blocks import GUTTER, Block, Room
from wordindex.sheets.pen import Pen

TILE = 12.0
_WRITING_LINE, _WRITING_WIDTH = 8.0, 36.0


def drawing(puzzle: MadeGrid, room: Room, language: Language) -> tuple[str, Block]:
    """The lines to write on go beside the board or, if that is too wide, below it."""
    board = parse_board(puzzle.board, language)
    side = min(TILE, room.width / len(board[0]), (room.height - 60) / len(board))
    width, height = side * len(board[0]), side * len(board)
    beside = int((room.width - width) / (_WRITING_WIDTH + 4))
    left, top = (width + GUTTER, 0.0) if beside else (0.0, height + 2)
    columns, rows = beside or 4, max(int(height / _WRITING_LINE), 4) if beside else 4
    stride = (room.width - left + 4) / columns

    def draw(pen: Pen, x: float, y: float) -> None:
        for row, tiles in enumerate(board):
            for column, tile in enumerate(tiles):
                if tile != HOLE:
                    pen.box(x + column * side, y + row * side, side, upper(tile[0], language) + tile[1:], shaded=True)
        for line in range(columns * rows):
            pen.rule(x + left + line % columns * stride, y + top + (line // columns + 1) * _WRITING_LINE, stride - 4)

    instructions = f"Find words of {puzzle.min_length} or more letters by joining tiles that touch"
    instructions += " side to side." if puzzle.no_diagonals else ", even at a corner."
    instructions += " You may come back to a tile." if puzzle.reuse_tiles else " Use a tile only once in a word."
    if BLANK_TILE in tiles_of(board):
        instructions += " A ? is any letter."
    if puzzle.included:
        instructions += f" Can you find the {counted(len(puzzle.included), 'hidden word')}?".replace(" 1 ", " ")
    familiar = set(puzzle.familiar)
    key = [f"Hidden: {listed(puzzle.included)}."] if puzzle.included else []
    key += [f"Familiar words ({len(familiar)}): {', '.join(puzzle.familiar)}."] if familiar else []
    return instructions, Block(room.width, max(height, top + rows * _WRITING_LINE), draw, key)
