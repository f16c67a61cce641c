"""Each puzzle as a block of a known size, and its line in the answer key."""

from collections.abc import Callable
from typing import NamedTuple

from wordindex.errors import InputError
from wordindex.languages import Language
from wordindex.puzzles.kinds import Puzzle, kind_named
from wordindex.sheets.pen import BOLD, LINE, Pen, wrapped

BOX = 10.0  # Millimetres.
GUTTER = 7.0
_HEADING = 6.0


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
    kind = kind_named(puzzle.kind)
    instructions, body = kind.module("sheets.puzzles.{}").drawing(puzzle, room, language)
    heading, lines = f"{number}. {kind.title}", wrapped(instructions, body.width)
    top = _HEADING + LINE * len(lines) + 1.5
    if top + body.height > room.height or body.width > room.width + 0.01:
        raise InputError.of("too_large", "Puzzle {number} does not fit on a page; make it smaller.", number=number)

    def draw(pen: Pen, x: float, y: float) -> None:
        pen.text(x, y + 4, heading, BOLD, 12)
        for row, line in enumerate(lines):
            pen.text(x, y + _HEADING + LINE * row + 3, line, grey=0.2)
        body.draw(pen, x, y + top)

    return Block(body.width, top + body.height, draw, body.key, heading)
