"""A book: a title page, the contents and rules, the puzzles, and the keys."""

from itertools import groupby

from wordindex.paper.blocks import (
    END,
    START,
    Block,
    paragraph,
    stacked,
    widened,
)
from wordindex.paper.style import Room
from wordindex.sheets.filling import paginated
from wordindex.sheets.front_pages import Listed, contents_and_rules, opening_pages, running_head
from wordindex.sheets.keys import key_pages
from wordindex.sheets.numbering import Chapter, Numbered, by_day, usual_rules, with_topic
from wordindex.sheets.pages import Manuscript, Page, Pages

_OUTSIDE, _TOP, _BOTTOM = 13.0, 13.0, 11.0  # Margins.
# The binding takes some of the inside one. Amazon KDP asks for 0.75 in up to 700 pages, and for 0.875 in beyond.
_INSIDE, _THICK, _INSIDE_IF_THICK = 19.4, 700, 22.6
FEWEST_PAGES = 24  # That KDP binds.
_MOST_CHAPTERS = 12  # In the contents. A year of days is found by its running heads.


def book(manuscript: Manuscript) -> Pages:
    laid_out = _laid_out(manuscript, _INSIDE)
    return laid_out if len(laid_out.pages) <= _THICK else _laid_out(manuscript, _INSIDE_IF_THICK)


def least_room(manuscript: Manuscript) -> Room:
    """That a puzzle may get."""
    return _room_under(manuscript.style.say("title"), manuscript, _INSIDE_IF_THICK)


def _room_under(heading: str, manuscript: Manuscript, inside: float) -> Room:
    style, width = manuscript.style, manuscript.paper.width - inside - _OUTSIDE
    foot = paragraph("0", width, style, style.small).height + 3
    head = running_head(heading, width, style).height if heading else 0
    return Room(width, manuscript.paper.height - _TOP - _BOTTOM - head - foot)


def _laid_out(manuscript: Manuscript, inside: float) -> Pages:
    style, paper, check = manuscript.style, manuscript.paper, manuscript.check
    width, height = paper.width - inside - _OUTSIDE, paper.height - _TOP - _BOTTOM
    rules = usual_rules(manuscript.entries)
    chapters = _chapters(manuscript, rules)
    bodies: list[Block] = []
    listed: list[Listed] = []
    parted = []

    def room_under(heading: str) -> Room:
        return _room_under(heading, manuscript, inside)

    def add(heading: str, pages: list[Block]) -> None:
        head = running_head(heading, width, style)
        bodies.extend(stacked([head, page]) for page in pages)

    for chapter in chapters:
        laid_out = paginated(chapter.entries, room_under(chapter.heading), style, check)
        if len(chapters) <= _MOST_CHAPTERS or chapter is chapters[0]:
            listed.append(Listed(chapter.heading, len(bodies)))
        places = zip(chapter.entries, laid_out.places, strict=True)
        listed += [
            Listed(f"{each.number}. {each.topic}", len(bodies) + at, True) for each, at in places if each.is_titled
        ]
        add(chapter.heading, laid_out.pages)
        parted += laid_out.parted
    listed.append(Listed(answers := style.say("answers"), len(bodies)))
    add(answers, key_pages(chapters, room_under(answers), style, check))

    unnumbered = opening_pages(manuscript, rules, Room(width, height))
    front = contents_and_rules(listed, len(unnumbered), rules, room_under(""), style)
    pages = []
    for number, content in enumerate([*unnumbered, *front, *bodies], 1):
        margin, side = (inside, END) if number % 2 else (_OUTSIDE, START)
        folio = widened(paragraph(str(number) * (number > len(unnumbered)), width, style, style.small), width, side)
        pages.append(Page([(margin, _TOP, content), (margin, _TOP + height - folio.height, folio)]))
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
