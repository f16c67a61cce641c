"""Boxes to write letters in, and boards of letters."""

from collections.abc import Callable, Collection, Sequence

from wordindex.core.letters import reads_from_right
from wordindex.paper.blocks import Block, beside, stacked
from wordindex.paper.lettering import BOLD, PLAIN, drawable, width_of
from wordindex.paper.pen import BLACK, DARK, Pen, Point
from wordindex.paper.style import Style

_POINTS_A_MILLIMETRE = 1.6  # Of a letter's size, against its box's.
_SMALLEST_BOX = 6.0


def side_for(letters: int, width: float, style: Style) -> float:
    """The style's own, or less if so many boxes would not fit."""
    return max(min(style.box, width / max(letters, 1)), _SMALLEST_BOX, style.smallest_cell * 1.1)


def letter_size(letters: str, side: float, font: str, style: Style) -> float:
    return max(min(side * _POINTS_A_MILLIMETRE, 0.85 * side / (width_of(letters, font, 1) or 1)), style.least)


def box(letters: str, side: float, style: Style, *, given: bool = False, circled: bool = False) -> Block:
    """Letters that are not `given` stand for a solver's own."""
    letters, font = drawable(letters), BOLD if given else PLAIN

    def draw(pen: Pen, x: float, y: float) -> None:
        centre = (x + side / 2, y + side / 2)
        pen.frame(x, y, side, side, shaded=given)
        if circled:
            pen.circle(centre, side * 0.46)
        if letters:
            pen.centred(centre, letters, font, letter_size(letters, side, font, style), BLACK if given else DARK)

    return Block(side, side, draw)


def word_boxes(
    word: str,
    side: float,
    width: float,
    style: Style,
    *,
    shown: int = 0,
    given: bool = False,
    circled: Collection[int] = (),
) -> Block:
    """A box for each letter, with the first `shown` filled in. Circles count from 1, in the word's own direction."""
    boxes = [
        box(style.in_case(letter) if place <= shown else "", side, style, given=given, circled=place in circled)
        for place, letter in enumerate(word, 1)
    ]
    step = 1 if reads_from_right(word, style.from_right) == style.from_right else -1
    across = max(int(width / side + 0.01), 1)
    return stacked((beside(boxes[first : first + across][::step]) for first in range(0, len(boxes), across)), 1)


def cell_centres(columns: int, side: float, corner: Point, style: Style) -> Callable[[Sequence[int]], Point]:
    """From a [row, column], counted from 1, to its place. A board is never mirrored: its first column is the left."""

    def centre(cell: Sequence[int]) -> Point:
        row, column = cell
        return corner[0] + (columns - column + 0.5 if style.from_right else column - 0.5) * side, corner[1] + (
            row - 0.5
        ) * side

    return centre
