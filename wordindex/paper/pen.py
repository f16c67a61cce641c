"""Drawing on a page, in millimetres from the top corner at which reading starts.

A page that is read from the right is the mirror image of one that is read from the left, so only the pen needs to know.
"""

import math
from collections.abc import Sequence
from itertools import pairwise

from reportlab.lib.units import mm
from reportlab.pdfgen.canvas import Canvas

from wordindex.paper.lettering import POINT, width_of

Point = tuple[float, float]
BLACK, DARK, MID, PALE = 0.0, 0.3, 0.55, 0.9  # Greys, so that a photocopy loses nothing.
_THINNEST = 0.75  # Points. A book's printer takes no thinner line.
_CAPITAL_HEIGHT = 0.73  # Of the font's size.


class Pen:
    def __init__(self, canvas: Canvas, width: float, height: float, from_right: bool) -> None:
        self._canvas, self._width, self._height, self._from_right = canvas, width, height, from_right

    def text(self, x: float, baseline: float, text: str, font: str, size: float, grey: float = BLACK) -> None:
        """`text` is in drawing order."""
        self._canvas.setFont(font, size)
        self._canvas.setFillGray(grey)
        self._canvas.drawString(*self._corner(x, baseline, width_of(text, font, size)), text)

    def centred(self, centre: Point, text: str, font: str, size: float, grey: float = BLACK) -> None:
        x, y = centre
        self.text(x - width_of(text, font, size) / 2, y + size * POINT * _CAPITAL_HEIGHT / 2, text, font, size, grey)

    def line(self, points: Sequence[Point], weight: float, grey: float) -> None:
        self._stroke(weight, grey)
        path = self._canvas.beginPath()
        path.moveTo(*self._corner(*points[0]))
        for point in points[1:]:
            path.lineTo(*self._corner(*point))
        self._canvas.drawPath(path)

    def frame(self, x: float, y: float, width: float, height: float, shaded: bool = False) -> None:
        self._stroke(0.8, BLACK)
        self._canvas.setFillGray(PALE)
        self._canvas.rect(*self._corner(x, y + height, width), width * mm, height * mm, fill=shaded)

    def circle(self, centre: Point, radius: float) -> None:
        self._stroke(0.8, BLACK)
        self._canvas.circle(*self._corner(*centre), radius * mm)

    def ring(self, first: Point, last: Point, radius: float) -> None:
        """Round a straight run of letters, as a pencil would go."""
        (x, y), (far_x, far_y) = self._corner(*first), self._corner(*last)
        reach, angle = radius * mm, math.degrees(math.atan2(far_y - y, far_x - x))
        path = self._canvas.beginPath()
        path.arc(x - reach, y - reach, x + reach, y + reach, angle + 90, 180)
        path.arcTo(far_x - reach, far_y - reach, far_x + reach, far_y + reach, angle - 90, 180)
        path.close()
        self._stroke(0.7, DARK)
        self._canvas.drawPath(path)

    def trail(self, centres: Sequence[Point], clear: float) -> None:
        """Arrows from each letter to the next, which keep `clear` of the letters."""
        for (x, y), (far_x, far_y) in pairwise(centres):
            angle = math.atan2(far_y - y, far_x - x)
            tip = _moved((far_x, far_y), angle, -clear)
            self.line([_moved((x, y), angle, clear), tip], 1.3, BLACK)
            self.line([_moved(tip, angle - 0.5, -1.8), tip, _moved(tip, angle + 0.5, -1.8)], 1.3, BLACK)

    def _corner(self, x: float, y: float, width: float = 0) -> Point:
        """In the PDF's terms, the left end of something that starts at `x`."""
        return (self._width - x - width if self._from_right else x) * mm, (self._height - y) * mm

    def _stroke(self, weight: float, grey: float) -> None:
        self._canvas.setLineWidth(max(weight, _THINNEST))
        self._canvas.setStrokeGray(grey)


def _moved(point: Point, angle: float, distance: float) -> Point:
    return point[0] + distance * math.cos(angle), point[1] + distance * math.sin(angle)
