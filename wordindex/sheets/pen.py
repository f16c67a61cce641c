"""Drawing on a page, in millimetres from its top left corner."""

import unicodedata
from functools import cache

from reportlab.lib.units import mm
from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.ttfonts import TTFont
from reportlab.pdfgen.canvas import Canvas

from wordindex import data
from wordindex.errors import InputError

PLAIN, BOLD = "wordindex", "wordindex-bold"
BODY = 9.5  # Points.
LINE = 4.6
_CAPITAL_HEIGHT = 0.73  # Of the font's size.


@cache
def load_fonts() -> dict[int, int]:
    """Returns the characters that they have. A PDF's own fonts have no Polish or Russian letters."""
    fonts = [TTFont(name, str(path)) for name, path in zip((PLAIN, BOLD), data.FONTS, strict=True)]
    for font in fonts:
        pdfmetrics.registerFont(font)
    return dict(fonts[1].face.charToGlyph)


def width_of(text: str, font: str = PLAIN, size: float = BODY) -> float:
    load_fonts()
    return float(pdfmetrics.stringWidth(text, font, size) / mm)


def wrapped(text: str, width: float, font: str = PLAIN, size: float = BODY) -> list[str]:
    lines = [""]
    for word in unicodedata.normalize("NFC", text).split():
        if lines[-1] and width_of(f"{lines[-1]} {word}", font, size) <= width:
            lines[-1] += f" {word}"
            continue
        lines.append("")
        for char in word:  # A word that is wider than the page is cut.
            if width_of(lines[-1] + char, font, size) > width:
                lines.append("")
            lines[-1] += char
    return [line for line in lines if line]


class Pen:
    def __init__(self, canvas: Canvas, page_height: float) -> None:
        self._canvas, self._height = canvas, page_height

    def text(
        self, x: float, baseline: float, text: str, font: str = PLAIN, size: float = BODY, grey: float = 0
    ) -> None:
        if missing := next((char for char in text if ord(char) not in load_fonts()), None):
            raise InputError.of("unprintable", "The sheet's font has no {char:quoted}; leave it out.", char=missing)
        self._canvas.setFont(font, size)
        self._canvas.setFillGray(grey)
        self._canvas.drawString(x * mm, (self._height - baseline) * mm, _in_drawing_order(text))

    def rule(self, x: float, y: float, length: float, weight: float = 0.5, grey: float = 0.55) -> None:
        self._stroke(weight, grey)
        self._canvas.line(x * mm, (self._height - y) * mm, (x + length) * mm, (self._height - y) * mm)

    def box(
        self, x: float, y: float, side: float, letters: str = "", shaded: bool = False, circled: bool = False
    ) -> None:
        self._stroke(0.9, 0.1)
        self._canvas.setFillGray(0.91)
        self._canvas.rect(x * mm, (self._height - y - side) * mm, side * mm, side * mm, fill=shaded)
        if circled:
            self._canvas.circle((x + side / 2) * mm, (self._height - y - side / 2) * mm, side * 0.46 * mm)
        size = side * mm * 0.55
        size *= min(1, 0.8 * side / (width_of(letters, BOLD, size) or 1))
        self.text(
            x + (side - width_of(letters, BOLD, size)) / 2,
            y + (side + size / mm * _CAPITAL_HEIGHT) / 2,
            letters,
            BOLD,
            size,
        )

    def _stroke(self, weight: float, grey: float) -> None:
        self._canvas.setLineWidth(weight)
        self._canvas.setStrokeGray(grey)


def _in_drawing_order(text: str) -> str:
    """A PDF draws from left to right, so each Hebrew word is turned round."""
    words = text.split(" ")
    return " ".join(
        word[::-1] if any(unicodedata.bidirectional(char) == "R" for char in word) else word for word in words
    )
