"""A ladder on paper."""

import math

from wordindex.languages import Language
from wordindex.letters import fold, letters_of, upper
from wordindex.messages import counted
from wordindex.puzzles.ladder.make import MadeLadder
from wordindex.sheets.blocks import BOX, GUTTER, Block, Room
from wordindex.sheets.pen import Pen

SMALLEST_BOX = 7.0


def drawing(puzzle: MadeLadder, room: Room, language: Language) -> tuple[str, Block]:
    """A long ladder goes on in further columns."""
    start, end = (upper(letters_of(word, language), language) for word in (puzzle.start, puzzle.end))
    sizes = [len(start), *(len(fold(word, language)) for word in puzzle.solution[1:-1]), len(end)]
    rungs, letters = len(sizes), max(sizes)
    third = (room.width - 2 * GUTTER) / 3
    # Slightly smaller boxes are better than a ladder that cannot stand beside two others.
    width = third if third / letters >= 0.9 * BOX else room.width
    side = max(min(BOX, width / letters), SMALLEST_BOX)
    columns = math.ceil(rungs / int((room.height - 25) / side))
    rows, stride = math.ceil(rungs / columns), letters * side + GUTTER

    def draw(pen: Pen, x: float, y: float) -> None:
        for rung in range(rungs):
            word = start if rung == 0 else end if rung == rungs - 1 else ""
            for place in range(sizes[rung]):
                left, top = x + rung // rows * stride + place * side, y + rung % rows * side
                pen.box(left, top, side, word[place : place + 1], shaded=bool(word))

    others = f" ({counted(puzzle.total - 1, 'other ladder')} as short)" if puzzle.total > 1 else ""
    key = " → ".join(upper(word, language) for word in puzzle.solution) + others
    instructions = (
        f"Change{', add or take out' if puzzle.add_remove else ''} one letter at each step, and make a word each time."
    )
    return instructions, Block(max(columns * stride - GUTTER, third), rows * side, draw, [key])
