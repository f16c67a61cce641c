"""Text as a PDF needs it: measured, broken into lines, and in the order in which it is drawn."""

import re
import unicodedata
from functools import cache, lru_cache

from reportlab.lib.units import mm
from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.ttfonts import TTFont

from wordindex import data
from wordindex.core.errors import InputError

PLAIN, BOLD = "wordindex", "wordindex-bold"
POINT = 1 / mm  # In millimetres.
# The fonts have these scripts' letters, but each letter's shape depends on its neighbours.
_JOINED_SCRIPTS = {"ARABIC": "Arabic", "NKO": "N'Ko"}
_UNBROKEN = re.compile(r"\S+(?: (?:\.\.\.|\([\d,-]+\))\S*)?")  # A word, with a caption's dots or a clue's length.


@cache
def load_fonts() -> frozenset[str]:
    """Returns the characters that both have. A PDF's own fonts have no Polish or Russian letters."""
    plain, bold = (TTFont(name, str(path)) for name, path in zip((PLAIN, BOLD), data.FONTS, strict=True))
    pdfmetrics.registerFont(plain)
    pdfmetrics.registerFont(bold)
    return frozenset(map(chr, plain.face.charToGlyph.keys() & bold.face.charToGlyph.keys()))


def drawable(text: str) -> str:
    """The text without invisible marks such as soft hyphens, or an error if it would come out wrong."""
    if text.isascii() and text.isprintable():
        return text
    text = unicodedata.normalize("NFC", " ".join(text.split()))
    text = "".join(char for char in text if unicodedata.category(char) != "Cf")
    for char in text:
        if script := _JOINED_SCRIPTS.get(unicodedata.name(char, "").partition(" ")[0]):
            template = "{text:quoted} cannot be printed: {script} letters join, and a PDF sheet draws each one apart."
            raise InputError.of("unprintable", template, text=text, script=script)
        if char not in load_fonts():
            template = "{text:quoted} cannot be printed: the sheet's font has no {char:quoted} (U+{point:04X})."
            raise InputError.of("unprintable", template, text=text, char=char, point=ord(char))
    return text


@lru_cache(20_000)
def _width_at_one_point(text: str, font: str) -> float:
    load_fonts()
    return float(pdfmetrics.stringWidth(text, font, 1) * POINT)


def width_of(text: str, font: str, size: float) -> float:
    return _width_at_one_point(text, font) * size


def wrapped(text: str, width: float, font: str, size: float) -> list[str]:
    lines: list[str] = []
    left, space = 0.0, width_of(" ", font, size)
    for word in _UNBROKEN.findall(" ".join(drawable(text).split())):
        for piece in _cut(word, width, font, size):
            needed = width_of(piece, font, size)
            if lines and space + needed <= left + 0.01:
                lines[-1] += f" {piece}"
                left -= space + needed
            else:
                lines.append(piece)
                left = width - needed
    return lines


def _cut(word: str, width: float, font: str, size: float) -> list[str]:
    """The word, in pieces if it is wider than a line."""
    if width_of(word, font, size) <= width + 0.01:
        return [word]
    pieces = [word[0]]
    for char in word[1:]:
        if width_of(pieces[-1] + char, font, size) > width:
            pieces.append("")
        pieces[-1] += char
    return pieces


def in_drawing_order(line: str, from_right: bool) -> str:
    """A PDF draws from left to right. `from_right` is the direction of the line's paragraph."""
    if not from_right and (line.isascii() or "R" not in map(unicodedata.bidirectional, line)):
        return line
    from bidi.algorithm import get_display  # Unlike `bidi.get_display`, this turns brackets round.

    return str(get_display(line, base_dir="R" if from_right else "L"))
