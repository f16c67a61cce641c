"""Sheets to hand out: each day starts a page that has a line for a name, and the keys have pages of their own."""

from wordindex.paper.blocks import END, Block, at_both_ends, beside, padded, paragraph, rule, space, stacked
from wordindex.paper.lettering import BOLD
from wordindex.paper.pen import BLACK, DARK
from wordindex.paper.style import Room, Style
from wordindex.sheets.filling import paginated
from wordindex.sheets.keys import key_pages
from wordindex.sheets.numbering import by_day, with_topic
from wordindex.sheets.pages import Manuscript, Page, Pages

_MARGIN, _SMALL_MARGIN = 15.0, 11.0
_NAME_LINE = 48.0


def handout(manuscript: Manuscript, is_small: bool) -> Pages:
    title, style, paper, check = manuscript.title, manuscript.style, manuscript.paper, manuscript.check
    margin, size = (_SMALL_MARGIN, max(15, style.heading)) if is_small else (_MARGIN, 20)
    width, height = paper.width - 2 * margin, paper.height - 2 * margin
    days = by_day([with_topic(entry, title) for entry in manuscript.entries], manuscript.days, style)
    pages, parted = [], []

    def add(head: Block, bodies: list[Block], bookmark: str) -> None:
        for at, body in enumerate(bodies):
            pages.append(Page([(margin, margin, stacked([head, body]))], "" if at else bookmark))

    name = beside([paragraph(style.say("name"), width, style, grey=DARK), padded(rule(_NAME_LINE), below=1)], 2, END)
    for day in days:
        head = _head(" · ".join(filter(None, [title.strip(), day.heading])), name, width, size, style)
        laid_out = paginated(day.entries, Room(width, height - head.height), style, check)
        add(head, laid_out.pages, day.heading)
        parted += laid_out.parted

    answers = style.say("answers")
    head = _head(f"{answers}: {title}" if title.strip() else answers, space(), width, size, style)
    seed = manuscript.seed_line(width)
    add(head, key_pages(days, Room(width, height - head.height - seed.height), style, check), answers)
    pages[-1].parts.append((margin, margin + height - seed.height, seed))
    return Pages(pages, parted)


def _head(title: str, name: Block, width: float, size: float, style: Style) -> Block:
    """The name goes beside the title, or below it if the title is long."""
    words = paragraph(title, width, style, size, BOLD)
    if words.height > 2 * size * 0.5:
        words = paragraph(title, width, style, style.heading, BOLD)
    is_short = words.width + name.width + 4 <= width
    top = at_both_ends(words, name, width, END) if is_short else stacked([words, name], 3)
    return padded(stacked([top, rule(width, 1.2, BLACK)], 1.5), below=4)
