"""Sheets to hand out: each day starts a page that has a line for a name, and the keys have pages of their own."""

from collections.abc import Sequence

from wordindex.making.difficulty import LEVELS
from wordindex.paper.blocks import END, Block, at_both_ends, beside, padded, paragraph, rule, stacked, widened
from wordindex.paper.lettering import BOLD
from wordindex.paper.pen import BLACK, DARK
from wordindex.paper.style import Room, Style
from wordindex.sheets.filling import paginated
from wordindex.sheets.keys import key_pages
from wordindex.sheets.numbering import by_day, with_topic
from wordindex.sheets.pages import Manuscript, Page, Pages

_MARGIN, _SMALL_MARGIN = 15.0, 11.0
_NAME_LINE = 48.0


def handouts(versions: Sequence[Manuscript], is_small: bool) -> Pages:
    """All the keys come last, so that they can be kept back together."""
    made = [_handout(manuscript, is_small) for manuscript in versions]
    pages = [page for puzzles, _ in made for page in puzzles.pages] + [page for _, keys in made for page in keys]
    return Pages(pages, sorted({number for puzzles, _ in made for number in puzzles.parted}))


def least_room(manuscript: Manuscript, is_small: bool) -> Room:
    """That a puzzle may get: on a day's page, in a set for a class."""
    style, (margin, size) = manuscript.style, _margin_and_size(manuscript.style, is_small)
    width = manuscript.paper.width - 2 * margin
    head = _head(f"{manuscript.title} · {style.say('day', number=10)}", _name_line(width, style), width, size, style)
    corner = paragraph("#1", width, style, style.small)
    return Room(width, manuscript.paper.height - 2 * margin - head.height - corner.height)


def _margin_and_size(style: Style, is_small: bool) -> tuple[float, float]:
    return (_SMALL_MARGIN, max(15, style.heading)) if is_small else (_MARGIN, 20)


def _name_line(width: float, style: Style) -> Block:
    return beside([paragraph(style.say("name"), width, style, grey=DARK), padded(rule(_NAME_LINE), below=1)], 2, END)


def _handout(manuscript: Manuscript, is_small: bool) -> tuple[Pages, list[Page]]:
    """The pages of its puzzles, and those of its key."""
    title, style, paper, check = manuscript.title, manuscript.style, manuscript.paper, manuscript.check
    margin, size = _margin_and_size(style, is_small)
    width, height = paper.width - 2 * margin, paper.height - 2 * margin
    days = by_day([with_topic(entry, title) for entry in manuscript.entries], manuscript.days, style)
    pages, parted, version = [], [], manuscript.version
    mark = version.mark if version else ""
    corner = widened(paragraph(mark, width, style, style.small, grey=DARK), width, END)
    height -= corner.height

    def headed(head: Block, bodies: list[Block], name: str) -> list[Page]:
        bookmark = " ".join(filter(None, [mark, name]))
        parts = ([(margin, margin, stacked([head, body])), (margin, margin + height, corner)] for body in bodies)
        return [Page(own, "" if at else bookmark) for at, own in enumerate(parts)]

    name = _name_line(width, style)
    for day in days:
        head = _head(" · ".join(filter(None, [title.strip(), day.heading])), name, width, size, style)
        laid_out = paginated(day.entries, Room(width, height - head.height), style, check)
        pages += headed(head, laid_out.pages, day.heading)
        parted += laid_out.parted

    answers = style.say("answers")
    level = style.say(version.level) if version and version.level in LEVELS else ""
    which = paragraph(f"{mark} {level}".strip(), width, style, style.heading)
    head = _head(f"{answers}: {title}" if title.strip() else answers, which, width, size, style)
    seed = manuscript.seed_line(width)
    keys = headed(head, key_pages(days, Room(width, height - head.height - seed.height), style, check), answers)
    keys[-1].parts.append((margin, margin + height - seed.height, seed))
    return Pages(pages, parted), keys


def _head(title: str, name: Block, width: float, size: float, style: Style) -> Block:
    """The name goes beside the title, or below it if the title is long."""
    words = paragraph(title, width, style, size, BOLD)
    if words.height > 2 * size * 0.5:
        words = paragraph(title, width, style, style.heading, BOLD)
    is_short = words.width + name.width + 4 <= width
    top = at_both_ends(words, name, width, END) if is_short else stacked([words, name], 3)
    return padded(stacked([top, rule(width, 1.2, BLACK)], 1.5), below=4)
