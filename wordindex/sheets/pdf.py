"""From puzzles to a PDF."""

import io
from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from reportlab.lib.units import mm
from reportlab.pdfgen.canvas import Canvas

from wordindex.core.clock import Check
from wordindex.core.messages import Message
from wordindex.core.readers import OLDER_CHILD, YOUNG, is_at_most
from wordindex.lexicon.key_words import fit_for_a_key
from wordindex.lexicon.lexicon import Lexicon
from wordindex.paper.lettering import PLAIN, load_fonts
from wordindex.paper.pen import Pen
from wordindex.paper.style import Room, Style
from wordindex.puzzles.saved import Saved
from wordindex.sheets.book import book
from wordindex.sheets.handout import handouts
from wordindex.sheets.numbering import numbered
from wordindex.sheets.options import DEFAULT_TITLE, PAPERS, SMALL_PAPERS, SheetOptions, paper_of
from wordindex.sheets.pages import Manuscript, Page
from wordindex.sheets.wording import wording_of

_LARGE_PRINT = 16.0


class Printed(NamedTuple):
    content: bytes
    pages: int
    notices: list[Message]


def as_pdf(
    lexicon: Lexicon,
    sheet: Saved,
    seed: str | None,
    options: SheetOptions,
    check: Check,
    on_drawn: Callable[[int, int], None],
) -> Printed:
    """`on_drawn` is told how many pages have been drawn, and how many there are."""
    language = lexicon.language
    style = _style(lexicon, options)
    title = style.say("title") if options["title"] == DEFAULT_TITLE else options["title"]
    paper = paper_of(options)
    manuscripts = [
        Manuscript(
            title, numbered(own.puzzles, style, version), own.days, seed, Room(*PAPERS[paper]), style, check, version
        )
        for version, own in sheet.by_version()
    ]
    layout = book(manuscripts[0]) if options["book"] else handouts(manuscripts, paper in SMALL_PAPERS)
    notices = []
    if layout.parted:
        template = "No page could hold puzzle {numbers:and} whole[; choose a larger <paper>]."
        notices.append(Message("parted", template, numbers=list(map(str, layout.parted))))
    if language.is_known and language.code != "en":
        template = "The {language} headings and rules are model-translated, so read them once."
        notices.append(Message("translated", template, language=language.name))
    return Printed(_drawn(layout.pages, manuscripts[0], on_drawn), len(layout.pages), notices)


def _style(lexicon: Lexicon, options: SheetOptions) -> Style:
    is_young, language = is_at_most(options["age"], YOUNG), lexicon.language
    text, box = (11.5, 12.0) if is_young else (10.5, 10.5) if is_at_most(options["age"], OLDER_CHILD) else (10.0, 9.5)
    suitable = partial(fit_for_a_key, lexicon, options)
    style = Style(language, wording_of(language), text, 5.0, box, is_young, options["book"], suitable)
    style = style._replace(has_word_bank=options["word_bank"], is_lower_case=options["lower_case"])
    return style._replace(text=_LARGE_PRINT, least=_LARGE_PRINT, box=12.0) if options["large_print"] else style


def _drawn(pages: list[Page], manuscript: Manuscript, on_drawn: Callable[[int, int], None]) -> bytes:
    load_fonts()
    file, (width, height), style = io.BytesIO(), manuscript.paper, manuscript.style
    # `invariant` leaves the date out, so that a seed gives the same file.
    canvas = Canvas(file, (width * mm, height * mm), invariant=True, initialFontName=PLAIN, initialFontSize=style.text)
    canvas.setTitle(manuscript.title)
    canvas.setCreator("wordindex")
    if style.from_right:
        canvas.setViewerPreference("Direction", "R2L")
    pen = Pen(canvas, width, height, style.from_right)
    for number, page in enumerate(pages, 1):
        manuscript.check()
        for x, y, block in page.parts:
            block.draw(pen, x, y)
        if page.bookmark:
            canvas.bookmarkPage(str(number))
            canvas.addOutlineEntry(page.bookmark, str(number))
        canvas.showPage()
        on_drawn(number, len(pages))
    canvas.save()
    return file.getvalue()
