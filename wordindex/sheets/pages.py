"""What a handout and a book are laid out from, and what they become."""

from typing import NamedTuple

from wordindex.core.clock import Check
from wordindex.making.versions import Version
from wordindex.paper.blocks import Block, lines, stacked
from wordindex.paper.pen import DARK
from wordindex.paper.style import Room, Style
from wordindex.sheets.numbering import Numbered


class FrontMatter(NamedTuple):
    subtitle: str = ""
    author: str = ""
    copyright: str = ""


class Manuscript(NamedTuple):
    title: str
    entries: list[Numbered]
    days: list[int] | None  # How many of them each day has.
    seed: str | None
    paper: Room
    style: Style
    check: Check
    version: Version | None = None
    front: FrontMatter = FrontMatter()

    def seed_line(self, width: float) -> Block:
        text = "" if self.seed is None else self.style.say("seed", seed=self.seed)
        return stacked(lines(text, width, self.style, max(7.5, self.style.least), grey=DARK)[:1])


class Page(NamedTuple):
    parts: list[tuple[float, float, Block]]  # Each with its top corner.
    bookmark: str = ""


class Pages(NamedTuple):
    pages: list[Page]
    parted: list[int]  # The numbers of any puzzles that no page could hold.
