"""What stands before a book's puzzles: the title page, the copyright, the contents and the rules."""

import re
from typing import NamedTuple

from wordindex.paper.blocks import (
    MIDDLE,
    Block,
    at_both_ends,
    beside,
    lines,
    padded,
    paragraph,
    placed,
    rule,
    space,
    stacked,
    widened,
)
from wordindex.paper.lettering import BOLD
from wordindex.paper.pen import BLACK, DARK
from wordindex.paper.style import Room, Style
from wordindex.sheets.filling import cut_to_height
from wordindex.sheets.pages import Manuscript

_INDENT = 5.0


class Listed(NamedTuple):
    """A line of the contents."""

    heading: str
    page: int  # Counted from 0, at the first puzzle's.
    is_a_puzzle: bool = False


def running_head(heading: str, width: float, style: Style) -> Block:
    words = paragraph(heading, width, style, style.heading + 2, BOLD)
    return padded(stacked([words, rule(width, 1.2, BLACK)], 1), 0, 4)


def opening_pages(manuscript: Manuscript, rules: dict[str, str], room: Room) -> list[Block]:
    """The title page and, if there is one, the copyright at the foot of its back."""
    style, (subtitle, author, notice) = manuscript.style, manuscript.front

    def centred(text: str, size: float) -> Block:
        return stacked(lines(text, room.width, style, size), 0, MIDDLE)

    sizes = (size for size in (40, 32, 26, 20) if _suits_title(manuscript.title, size, room, style))
    title = stacked(lines(manuscript.title, room.width, style, next(sizes, style.heading), BOLD), 0, MIDDLE)
    kinds = stacked([centred(style.say(f"{kind}_chapter"), style.heading + 2) for kind in rules], 2, MIDDLE)
    below = centred(subtitle, style.heading + 2) if subtitle else kinds
    parts = [
        title,
        rule(room.width / 3, 1.2, BLACK),
        below,
        padded(centred(author, style.heading + 4), 8 * bool(author)),
    ]
    block = widened(stacked(parts, 9, MIDDLE), room.width, MIDDLE)
    pages = [placed(*room, [(0, max(room.height - block.height, 0) * 0.38, block)])]
    if notice:
        marked = notice if re.search(r"(?i)©|\(c\)|copyright|licen[cs]e|public domain", notice) else f"© {notice}"
        text = stacked([paragraph(line, room.width, style, style.small) for line in marked.splitlines()], 1.5)
        pages.append(placed(*room, [(0, max(room.height - text.height, 0), text)]))
    return pages


def contents_and_rules(
    listed: list[Listed], before: int, rules: dict[str, str], room: Room, style: Style
) -> list[Block]:
    """`before` is how many pages stand before these."""

    def pages(first_page: int) -> list[Block]:
        blocks = [*_contents(listed, first_page, room.width, style), *_rules(rules, room.width, style)]
        return list(map(stacked, cut_to_height(blocks, room.height)))

    return pages(before + len(pages(0)) + 1)  # The contents take the same room whatever their numbers are.


def _suits_title(title: str, size: float, room: Room, style: Style) -> bool:
    """No word is cut, and there are few lines."""
    is_whole = all(len(lines(word, room.width, style, size, BOLD)) <= 1 for word in title.split())
    return is_whole and len(lines(title, room.width, style, size, BOLD)) <= 4


def _contents(listed: list[Listed], first_page: int, width: float, style: Style) -> list[Block]:
    rows = []
    for heading, page, is_a_puzzle in listed:
        name = beside([space(_INDENT * is_a_puzzle), paragraph(heading, width * 0.8, style)])
        number = paragraph(str(first_page + page), width, style, grey=DARK)
        rows.append(padded(at_both_ends(name, number, width), below=0.6 if is_a_puzzle else 1.5))
    return [running_head(style.say("contents"), width, style), *rows, space(height=8)]


def _rules(rules: dict[str, str], width: float, style: Style) -> list[Block]:
    blocks = [
        padded(stacked([paragraph(style.say(kind), width, style, font=BOLD), paragraph(text, width, style)], 1), 0, 4)
        for kind, text in rules.items()
    ]
    return [stacked([running_head(style.say("how_to_play"), width, style), blocks[0]]), *blocks[1:]]
