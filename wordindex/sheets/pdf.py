"""From puzzles to a PDF."""

import io
from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from reportlab.lib.units import mm
from reportlab.pdfbase.pdfdoc import PDFDictionary, PDFInfo, PDFString
from reportlab.pdfgen.canvas import Canvas

from wordindex.core.clock import Check
from wordindex.core.messages import Message
from wordindex.core.readers import OLDER_CHILD, YOUNG, is_at_most
from wordindex.lexicon.key_words import fit_for_a_key
from wordindex.lexicon.lexicon import Lexicon
from wordindex.making.puzzle import Puzzle
from wordindex.paper.lettering import PLAIN, load_fonts
from wordindex.paper.pen import Pen
from wordindex.paper.style import Room, Style
from wordindex.puzzles.saved import Saved
from wordindex.sheets import book, handout
from wordindex.sheets.filling import fits_a_page
from wordindex.sheets.numbering import numbered, with_topic
from wordindex.sheets.options import DEFAULT_TITLE, FRONT_MATTER, PAPERS, SMALL_PAPERS, SheetOptions, paper_of
from wordindex.sheets.pages import FrontMatter, Manuscript, Page
from wordindex.sheets.wording import wording_of

_LEAST, _LEAST_IN_A_BOOK, _LARGE_PRINT = 5.0, 7.05, 16.0  # In points. A printer takes none under 7, however rounded.


class Printed(NamedTuple):
    content: bytes
    pages: int
    notices: list[Message]


class _Properties(PDFInfo):  # type: ignore[misc]
    """ReportLab's own would call the author anonymous, and date the file in 2000."""

    def format(self, document: object) -> object:
        texts = {"Title": self.title, "Author": self.author, "Subject": self.subject, "Creator": "wordindex"}
        return PDFDictionary({name: PDFString(text) for name, text in texts.items() if text}).format(document)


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
    title = _title(options, style)
    paper = paper_of(options)
    front = FrontMatter(*(str(options.get(name) or "").strip() for name in FRONT_MATTER))
    manuscripts = [
        Manuscript(title, entries, own.days, seed, Room(*PAPERS[paper]), style, check, version, front)
        for version, own in sheet.by_version()
        for entries in [numbered(own.puzzles, style, version, options["spelling"])]
    ]
    layout = book.book(manuscripts[0]) if options["book"] else handout.handouts(manuscripts, paper in SMALL_PAPERS)
    notices = []
    if layout.parted:
        template = "No page could hold puzzle {numbers:and} whole[; choose a larger <paper>]."
        notices.append(Message("parted", template, numbers=list(map(str, layout.parted))))
    if options["book"] and len(layout.pages) < book.FEWEST_PAGES:
        template = "The book has {pages} pages, and Amazon KDP prints none with fewer than {fewest}; add puzzles."
        notices.append(Message("thin_book", template, pages=len(layout.pages), fewest=book.FEWEST_PAGES))
    if language.is_known and language.code != "en":
        template = "The {language} headings and rules are model-translated, so read them once."
        notices.append(Message("translated", template, language=language.name))
    return Printed(_drawn(layout.pages, manuscripts[0], on_drawn), len(layout.pages), notices)


def page_test(lexicon: Lexicon, options: SheetOptions, check: Check) -> Callable[[Puzzle], bool]:
    """Whether one page would hold a puzzle, wherever it came on the sheet."""
    style, paper = _style(lexicon, options), paper_of(options)
    blank = Manuscript(_title(options, style), [], None, None, Room(*PAPERS[paper]), style, check)
    room = book.least_room(blank) if options["book"] else handout.least_room(blank, paper in SMALL_PAPERS)

    def fits(puzzle: Puzzle) -> bool:
        [entry] = numbered([puzzle], style, None, options["spelling"])
        return fits_a_page(with_topic(entry._replace(heading=f"10{entry.heading}"), blank.title), room, style)

    return fits


def _title(options: SheetOptions, style: Style) -> str:
    return style.say("title") if options["title"] == DEFAULT_TITLE else options["title"]


def _style(lexicon: Lexicon, options: SheetOptions) -> Style:
    is_young, language = is_at_most(options["age"], YOUNG), lexicon.language
    text, box = (11.5, 12.0) if is_young else (10.5, 10.5) if is_at_most(options["age"], OLDER_CHILD) else (10.0, 9.5)
    suitable = partial(fit_for_a_key, lexicon, options)
    style = Style(
        language,
        wording_of(language),
        text,
        _LEAST_IN_A_BOOK if options["book"] else _LEAST,
        box,
        is_young,
        options["book"],
        suitable,
    )
    style = style._replace(has_word_bank=options["word_bank"], is_lower_case=options["lower_case"])
    return style._replace(text=_LARGE_PRINT, least=_LARGE_PRINT, box=12.0) if options["large_print"] else style


def _drawn(pages: list[Page], manuscript: Manuscript, on_drawn: Callable[[int, int], None]) -> bytes:
    load_fonts()
    file, (width, height), style = io.BytesIO(), manuscript.paper, manuscript.style
    # `invariant` leaves chance out, so that a seed gives the same file.
    canvas = Canvas(file, (width * mm, height * mm), invariant=True, initialFontName=PLAIN, initialFontSize=style.text)
    canvas._doc.info = _Properties()
    canvas.setTitle(manuscript.title)
    canvas.setAuthor(manuscript.front.author)
    canvas.setSubject(manuscript.front.subtitle)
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
