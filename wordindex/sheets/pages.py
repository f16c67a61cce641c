"""Laying the puzzles out on pages, with the answer key on pages of its own."""

import io
from collections.abc import Sequence

from reportlab.lib.units import mm
from reportlab.pdfgen.canvas import Canvas

from wordindex.languages import Language
from wordindex.lexicon.lexicon import Check
from wordindex.puzzles.kinds import Puzzle
from wordindex.sheets.blocks import GUTTER, Block, Room, block_for
from wordindex.sheets.options import PAPERS
from wordindex.sheets.pen import BOLD, LINE, PLAIN, Pen, load_fonts, width_of, wrapped

_MARGIN, _FOOT = 15.0, 15.0
_TITLE, _TITLE_LINE = 20, 8.5


def as_pdf(
    puzzles: Sequence[Puzzle], language: Language, check: Check, *, title: str, paper: str, seed: str | None
) -> tuple[bytes, int]:
    """The file, and its number of pages."""
    pages = _Pages(check, title, *PAPERS[paper.lower()])
    blocks = [block_for(puzzle, number, pages.room, language) for number, puzzle in enumerate(puzzles, 1)]
    pages.puzzles(blocks)
    pages.key(blocks, seed)
    return pages.finished()


class _Pages:
    def __init__(self, check: Check, title: str, width: float, height: float) -> None:
        load_fonts()
        self._check = check
        self._file = io.BytesIO()
        # `invariant` leaves the date out, so that a seed gives the same file.
        self._canvas = Canvas(self._file, (width * mm, height * mm), invariant=True, initialFontName=PLAIN)
        self._canvas.setTitle(title)
        self._canvas.setCreator("wordindex")
        self._pen = Pen(self._canvas, height)
        self._title, self._width, self._bottom = title, width - 2 * _MARGIN, height - _FOOT
        self._count = 0
        self._y = self._start_page(title, with_name=True)
        self.room = Room(self._width, self._bottom - self._y)

    def puzzles(self, blocks: list[Block]) -> None:
        """In rows: narrow ones go side by side."""
        rows: list[list[Block]] = []
        for block in blocks:
            if rows and sum(each.width + GUTTER for each in rows[-1]) + block.width <= self._width + 0.01:
                rows[-1].append(block)
            else:
                rows.append([block])
        for row in rows:
            height, x = max(block.height for block in row), _MARGIN
            if self._y + height > self._bottom:
                self._y = self._start_page(self._title)
            for block in row:
                block.draw(self._pen, x, self._y)
                x += block.width + GUTTER
            self._y += height + GUTTER

    def key(self, blocks: list[Block], seed: str | None) -> None:
        heading = f"Answers: {self._title}" if self._title.strip() else "Answers"
        self._y = self._start_page(heading)
        for block in blocks:
            self._check()
            lines = [(block.heading, BOLD)] + [
                (line, PLAIN) for text in block.key for line in wrapped(text, self._width)
            ]
            for place, (line, font) in enumerate(lines):
                if self._y + LINE * (1 if place else 2) > self._bottom:
                    self._y = self._start_page(heading)
                self._pen.text(_MARGIN, self._y + 3.5, line, font)
                self._y += LINE + 0.4
            self._y += 3
        if seed is not None:
            self._pen.text(_MARGIN, self._bottom + 5, wrapped(f"Seed: {seed}", self._width)[0], size=8, grey=0.4)

    def finished(self) -> tuple[bytes, int]:
        self._canvas.save()
        return self._file.getvalue(), self._count

    def _start_page(self, heading: str, with_name: bool = False) -> float:
        """Returns where the page's contents start."""
        self._check()
        if self._count:
            self._canvas.showPage()
        self._count += 1
        name = 62 if with_name else 0
        lines = wrapped(heading, self._width - name - 3, BOLD, _TITLE)
        for row, line in enumerate(lines):
            self._pen.text(_MARGIN, _MARGIN + 5 + row * _TITLE_LINE, line, BOLD, _TITLE)
        y = _MARGIN + 5 + max(len(lines) - 1, 0) * _TITLE_LINE
        if with_name:
            left, label = _MARGIN + self._width - name, width_of("Name ")
            self._pen.text(left, y, "Name", grey=0.2)
            self._pen.rule(left + label, y, name - label)
        self._pen.rule(_MARGIN, y + 3.5, self._width, weight=1.2, grey=0)
        return y + 8
