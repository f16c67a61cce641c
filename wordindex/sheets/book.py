"""A book: a title page, the contents and rules, the puzzles, and the keys."""

from itertools import groupby

from wordindex.paper.blocks import (
    END,
    MIDDLE,
    START,
    Block,
    at_both_ends,
    lines,
    padded,
    paragraph,
    rule,
    space,
    stacked,
    widened,
)
from wordindex.paper.lettering import BOLD
from wordindex.paper.pen import BLACK, DARK
from wordindex.paper.style import Room, Style
from wordindex.sheets.filling import cut_to_height, paginated
from wordindex.sheets.keys import key_pages
from wordindex.sheets.numbering import Chapter, Numbered, by_day, usual_rules, with_topic
from wordindex.sheets.pages import Manuscript, Page, Pages

_INSIDE, _OUTSIDE, _TOP, _BOTTOM = 19.0, 13.0, 13.0, 11.0  # Margins. The binding takes some of the inside one.
_MOST_LISTED = 12  # Chapters in the contents. A year of days is found by its running heads.


def book(manuscript: Manuscript) -> Pages:
    style, paper, check = manuscript.style, manuscript.paper, manuscript.check
    width, height = paper.width - _INSIDE - _OUTSIDE, paper.height - _TOP - _BOTTOM
    rules = usual_rules(manuscript.entries)
    chapters = _chapters(manuscript, rules)
    foot = paragraph("0", width, style, style.small).height + 3

    def room_under(heading: str) -> Room:
        return Room(width, height - _head(heading, width, style).height - foot)

    bodies: list[tuple[str, list[Block]]] = []
    parted = []
    for chapter in chapters:
        laid_out = paginated(chapter.entries, room_under(chapter.heading), style, check)
        bodies.append((chapter.heading, laid_out.pages))
        parted += laid_out.parted
    answers = style.say("answers")
    bodies.append((answers, key_pages(chapters, room_under(answers), style, check)))

    def front(first_page: int) -> list[Block]:
        blocks = [*_contents(bodies, first_page, width, style), *_rules(rules, width, style)]
        return list(map(stacked, cut_to_height(blocks, height - foot)))

    front_pages = front(2 + len(front(0)))  # The contents take the same room whatever their numbers are.
    contents = [(page, "") for page in front_pages]
    for heading, blocks in bodies:
        head = _head(heading, width, style)
        contents += [(stacked([head, block]), "" if at else heading) for at, block in enumerate(blocks)]

    pages = [_title_page(manuscript, rules, Room(width, height))]
    for number, (content, bookmark) in enumerate(contents, 2):
        margin, side = (_INSIDE, END) if number % 2 else (_OUTSIDE, START)
        folio = widened(paragraph(str(number), width, style, style.small), width, side)
        pages.append(Page([(margin, _TOP, content), (margin, _TOP + height - folio.height, folio)], bookmark))
    return Pages(pages, parted)


def _chapters(manuscript: Manuscript, rules: dict[str, str]) -> list[Chapter]:
    """Days, or kinds if the puzzles come kind by kind. Putting them in that order would renumber them."""
    style = manuscript.style

    def in_a_book(entry: Numbered, heading: str) -> Numbered:
        rule = "" if entry.rule == rules[entry.puzzle.kind] else entry.rule
        return with_topic(entry._replace(heading=heading, rule=rule), manuscript.title)

    runs = [(kind, list(run)) for kind, run in groupby(manuscript.entries, lambda entry: entry.puzzle.kind)]
    if manuscript.days or len(runs) > len(rules):
        days = by_day([in_a_book(entry, entry.heading) for entry in manuscript.entries], manuscript.days, style)
        return [day._replace(heading=day.heading or style.say("title")) for day in days]
    return [
        Chapter(
            style.say(f"{kind}_chapter"), [in_a_book(each, style.say("puzzle", number=each.number)) for each in run]
        )
        for kind, run in runs
    ]


def _head(heading: str, width: float, style: Style) -> Block:
    return padded(
        stacked([paragraph(heading, width, style, style.heading + 2, BOLD), rule(width, 1.2, BLACK)], 1), 0, 4
    )


def _title_page(manuscript: Manuscript, rules: dict[str, str], room: Room) -> Page:
    style = manuscript.style
    sizes = (size for size in (40, 32, 26, 20) if _suits_title(manuscript.title, size, room, style))
    title = lines(manuscript.title, room.width, style, next(sizes, style.heading), BOLD)
    kinds = [
        line for kind in rules for line in lines(style.say(f"{kind}_chapter"), room.width, style, style.heading + 2)
    ]
    parts = [stacked(title, 0, MIDDLE), rule(room.width / 3, 1.2, BLACK), stacked(kinds, 2, MIDDLE)]
    block, seed = widened(stacked(parts, 9, MIDDLE), room.width, MIDDLE), manuscript.seed_line(room.width)
    return Page(
        [
            (_INSIDE, _TOP + (room.height - block.height) * 0.38, block),
            (_INSIDE, _TOP + room.height - seed.height, widened(seed, room.width, MIDDLE)),
        ]
    )


def _suits_title(title: str, size: float, room: Room, style: Style) -> bool:
    """No word is cut, and there are few lines."""
    is_whole = all(len(lines(word, room.width, style, size, BOLD)) <= 1 for word in title.split())
    return is_whole and len(lines(title, room.width, style, size, BOLD)) <= 4


def _contents(bodies: list[tuple[str, list[Block]]], page: int, width: float, style: Style) -> list[Block]:
    rows = []
    for heading, blocks in bodies:
        number = paragraph(str(page), width, style, grey=DARK)
        rows.append(padded(at_both_ends(paragraph(heading, width * 0.8, style), number, width), below=1.5))
        page += len(blocks)
    listed = rows if len(rows) <= _MOST_LISTED else [rows[0], rows[-1]]
    return [_head(style.say("contents"), width, style), *listed, space(height=8)]


def _rules(rules: dict[str, str], width: float, style: Style) -> list[Block]:
    blocks = [
        padded(stacked([paragraph(style.say(kind), width, style, font=BOLD), paragraph(text, width, style)], 1), 0, 4)
        for kind, text in rules.items()
    ]
    return [stacked([_head(style.say("how_to_play"), width, style), blocks[0]]), *blocks[1:]]
