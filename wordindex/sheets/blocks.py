"""Each puzzle as a block of a known size, and its line in the answer key."""

import math
import re
from collections.abc import Callable
from typing import NamedTuple

from wordindex import data
from wordindex.errors import InputError
from wordindex.languages import Language
from wordindex.letters import letters_of, upper
from wordindex.messages import counted, listed
from wordindex.puzzles.grid.make import MadeGrid
from wordindex.puzzles.grid.notation import parse_board
from wordindex.puzzles.grid.rules import BLANK_TILE, HOLE, tiles_of
from wordindex.puzzles.jumble.make import MadeJumble
from wordindex.puzzles.jumble.notation import parse_answer, parse_clues
from wordindex.puzzles.ladder.make import MadeLadder
from wordindex.sheets.pen import BOLD, LINE, Pen, width_of, wrapped

Puzzle = MadeLadder | MadeGrid | MadeJumble
BOX, SMALLEST_BOX, TILE = 10.0, 7.0, 12.0  # Millimetres.
GUTTER = 7.0
_HEADING = 6.0
_WRITING_LINE, _WRITING_WIDTH = 8.0, 36.0


class Room(NamedTuple):
    """The most that a block may take."""

    width: float
    height: float


class Block(NamedTuple):
    width: float
    height: float
    draw: Callable[[Pen, float, float], None]
    key: list[str]  # Paragraphs for the answer key.
    heading: str = ""


def block_for(puzzle: Puzzle, number: int, room: Room, language: Language) -> Block:
    if isinstance(puzzle, MadeLadder):
        name, (instructions, body) = "Word ladder", _ladder(puzzle, room, language)
    elif isinstance(puzzle, MadeGrid):
        name, (instructions, body) = "Letter grid", _grid(puzzle, room, language)
    else:
        name, (instructions, body) = "Jumble", _jumble(puzzle, room, language)
    heading, lines = f"{number}. {name}", wrapped(instructions, body.width)
    top = _HEADING + LINE * len(lines) + 1.5
    if top + body.height > room.height or body.width > room.width + 0.01:
        raise InputError.of("too_large", "Puzzle {number} does not fit on a page; make it smaller.", number=number)

    def draw(pen: Pen, x: float, y: float) -> None:
        pen.text(x, y + 4, heading, BOLD, 12)
        for row, line in enumerate(lines):
            pen.text(x, y + _HEADING + LINE * row + 3, line, grey=0.2)
        body.draw(pen, x, y + top)

    return Block(body.width, top + body.height, draw, body.key, heading)


def _ladder(puzzle: MadeLadder, room: Room, language: Language) -> tuple[str, Block]:
    """A long ladder goes on in further columns."""
    start, end = (upper(letters_of(word, language), language) for word in (puzzle.start, puzzle.end))
    rungs, letters = max(len(puzzle.solution), 2), max(len(start), len(end))
    third = (room.width - 2 * GUTTER) / 3
    # Slightly smaller boxes are better than a ladder that cannot stand beside two others.
    width = third if third / letters >= 0.9 * BOX else room.width
    side = max(min(BOX, width / letters), SMALLEST_BOX)
    columns = math.ceil(rungs / int((room.height - 25) / side))
    rows, stride = math.ceil(rungs / columns), letters * side + GUTTER

    def draw(pen: Pen, x: float, y: float) -> None:
        for rung in range(rungs):
            word = start if rung == 0 else end if rung == rungs - 1 else ""
            for place in range(letters):
                left, top = x + rung // rows * stride + place * side, y + rung % rows * side
                pen.box(left, top, side, word[place : place + 1], shaded=bool(word))

    others = f" ({counted(puzzle.total - 1, 'other ladder')} as short)" if puzzle.total > 1 else ""
    key = " → ".join(upper(word, language) for word in puzzle.solution) + others
    instructions = "Change one letter at each step, and make a word each time."
    return instructions, Block(max(columns * stride - GUTTER, third), rows * side, draw, [key])


def _grid(puzzle: MadeGrid, room: Room, language: Language) -> tuple[str, Block]:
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
    risky = data.rude_words() if language.code == "en" else {}  # They count in play, but need not be read out.
    if rest := [word for word in puzzle.words if word not in familiar and word not in risky]:
        key.append(f"{'Other words' if familiar else 'Words'} ({len(rest)}): {', '.join(rest)}.")
    return instructions, Block(room.width, max(height, top + rows * _WRITING_LINE), draw, key)


def _jumble(puzzle: MadeJumble, room: Room, language: Language) -> tuple[str, Block]:
    clues = parse_clues(puzzle.clues, [], language)
    parse_answer(puzzle.answer, sum(len(clue.circled) for clue in clues), language)
    scrambles = [upper(clue.letters, language) for clue in clues]
    label = max(width_of(text, BOLD, 12) for text in scrambles) + 3
    longest = max(map(len, scrambles))
    # Two columns if the boxes can stay near their full size.
    columns = 2 if label + longest * 9 <= (room.width - GUTTER) / 2 else 1
    column = (room.width + GUTTER) / columns
    side, rows = min(BOX, (column - GUTTER - label) / longest), math.ceil(len(clues) / columns)
    caption = wrapped(puzzle.caption or "", room.width, size=11)
    answer_top = rows * (side + 2) + 2 + len(caption) * 5.5 + (1.5 if caption else 0)
    marks = _answer_marks(puzzle.answer, room.width, language)

    def draw(pen: Pen, x: float, y: float) -> None:
        for number, (clue, text) in enumerate(zip(clues, scrambles, strict=True)):
            left, top = x + number // rows * column, y + number % rows * (side + 2)
            pen.text(left, top + side / 2 + 1.5, text, BOLD, 12)
            for place in range(len(text)):
                pen.box(left + label + place * side, top, side, circled=place + 1 in clue.circled)
        for row, line in enumerate(caption):
            pen.text(x, y + rows * (side + 2) + 5 + row * 5.5, line, size=11)
        for across, down, text in marks:
            if text:
                pen.text(x + across, y + answer_top + down + (4 if text in "“”" else BOX / 2 + 1.5), text, BOLD, 12)
            else:
                pen.box(x + across, y + answer_top + down, BOX, circled=True)

    key = [
        ", ".join(upper(word, language) for word in puzzle.clue_words),
        f"Answer: {upper(puzzle.solution, language)}",
    ]
    instructions = "Unscramble each word. Then arrange the circled letters to make the answer."
    return instructions, Block(room.width, answer_top + marks[-1][1] + BOX, draw, key)


def _answer_marks(answer: str, width: float, language: Language) -> list[tuple[float, float, str]]:
    """Where each box goes, with no text, and each quote, hyphen and printed word. Lines break between words."""
    marks, across, down, quotes = [(0.0, 0.0, "Answer:")], width_of("Answer:", BOLD, 12) + 4, 0.0, 0
    for piece in re.findall(r"""\([^()]*\)|["“”]|-|[^\s,\-"“”()]+""", answer):
        if piece in '"“”':
            texts, quotes = ["”" if quotes % 2 else "“"], quotes + 1
        elif piece == "-" or piece.startswith("("):
            texts = [upper(piece.strip("()"), language)]
        else:
            texts = [""] * (int(piece) if piece.isdigit() else len(piece))
        sizes = [width_of(text, BOLD, 12) + 1 if text else BOX for text in texts]
        if texts[0] not in ("”", "-") and marks[-1][2] not in ("“", "-", "Answer:"):
            across += 5
        if across + sum(sizes) > width - 4 and sum(sizes) <= width - 4 and texts[0] not in ("”", "-"):
            opening = marks.pop()[2] if marks[-1][2] == "“" else None
            across, down = 0.0, down + BOX + 2
            if opening:
                marks.append((across, down, opening))
                across += width_of(opening, BOLD, 12) + 1
        for text, size in zip(texts, sizes, strict=True):
            if across + size > width:
                across, down = 0.0, down + BOX + 2
            marks.append((across + (0.5 if text else 0), down, text))
            across += size
    return marks
