"""Filling pages with whole puzzles.

Puzzles stand in rows, and keep their order. Each page is tried at a few scales, since slightly smaller boxes are better
than a day that takes two pages, or a page that is left half empty.
"""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from wordindex.core.clock import Check
from wordindex.making.difficulty import LEVELS
from wordindex.paper.blocks import (
    MIDDLE,
    START,
    Block,
    at_both_ends,
    beside,
    padded,
    paragraph,
    rule,
    space,
    stacked,
    widened,
)
from wordindex.paper.lettering import BOLD
from wordindex.paper.pen import DARK
from wordindex.paper.style import GUTTER, Room, Style
from wordindex.sheets.numbering import Numbered

_SCALES = (1.0, 0.93, 0.86, 0.8)
_LARGER_SCALES = (1.25, 1.12)  # For a handout that has room to spare.
_TIGHT_SCALE = 0.72  # Only to keep a handout's day on one page.
_FULL = 0.72  # The share of a page's height past which nothing is shrunk to make room for more.
_ROW_GAP, _WIDEST_GAP = 5.0, 16.0
_MOST_ACROSS = 3


class _Row(NamedTuple):
    parts: list[Block]
    puzzles: int


class Paginated(NamedTuple):
    pages: list[Block]
    parted: list[int]  # The numbers of any puzzles that no page could hold.
    places: list[int]  # For each puzzle, the page that it starts on, counted from 0.


def paginated(entries: Sequence[Numbered], room: Room, style: Style, check: Check) -> Paginated:
    pages: list[Block] = []
    parted, places, done = [], list[int](), 0
    while done < len(entries):
        check()
        page = len(pages)
        scales = _SCALES if style.is_book or done else (*_LARGER_SCALES, *_SCALES, _TIGHT_SCALE)
        if rows := _best_page(entries[done:], room, style, scales):
            pages.append(_spread([stacked(row.parts) for row in rows], room.height))
            done += sum(row.puzzles for row in rows)
        else:
            entry = entries[done]
            row = next(_rows([entry], room, style.scaled(_SCALES[-1])))
            if any(part.width > room.width + 0.1 or part.height > room.height for part in row.parts):
                raise entry.too_large()
            pages += map(stacked, cut_to_height(row.parts, room.height))
            parted.append(entry.number)
            done += 1
        places += [page] * (done - len(places))
    return Paginated(pages, parted, places)


def fits_a_page(entry: Numbered, room: Room, style: Style) -> bool:
    return bool(_best_page([entry], room, style, _SCALES[-1:]))


def cut_to_height(blocks: Sequence[Block], height: float) -> list[list[Block]]:
    pieces: list[list[Block]] = [[]]
    left = height
    for block in blocks:
        if block.height > left and pieces[-1]:
            pieces.append([])
            left = height
        pieces[-1].append(block)
        left -= block.height
    return pieces


def _best_page(entries: Sequence[Numbered], room: Room, style: Style, scales: Sequence[float]) -> list[_Row]:
    """At the largest scale that holds them all; else that fills the page well; else that holds the most."""
    tried = []
    for scale in scales:
        rows, height = [], -_ROW_GAP
        for row in _rows(entries, room, style.scaled(scale)):
            block = stacked(row.parts)
            if height + _ROW_GAP + block.height > room.height + 0.01 or block.width > room.width + 0.1:
                break
            rows.append(row)
            height += _ROW_GAP + block.height
        count, is_full = sum(row.puzzles for row in rows), height >= _FULL * room.height
        if count == len(entries) or (is_full and style.is_book):
            return rows
        if scale in _SCALES:
            tried.append(((is_full, 0 if is_full else count), rows))
    return max(tried, key=lambda trial: trial[0])[1]


def _spread(rows: list[Block], height: float) -> Block:
    spare = height - sum(row.height for row in rows)
    return stacked(rows, min(max(spare / len(rows), _ROW_GAP), _WIDEST_GAP))


def _rows(entries: Sequence[Numbered], room: Room, style: Style) -> Iterator[_Row]:
    """Narrow puzzles stand side by side, and a run of puzzles that share a rule has it once on each page."""
    waiting: list[tuple[Numbered, list[Block]]] = []
    last_rule, first_words = "", space()
    for entry in entries:
        words = _words(entry, entry.rule != last_rule, room.width, style)
        height = room.height - _heading(entry, room.width, style).height - words.height
        body = entry.drawing.body(entry.puzzle, Room(room.width, height), style, entry.worked)
        if waiting and not _can_join(entry, body, waiting, room.width):
            yield _row(waiting, first_words, room.width, style)
            waiting = []
        if not waiting:
            first_words = words
        waiting.append((entry, body))
        last_rule = entry.rule
    yield _row(waiting, first_words, room.width, style)


def _can_join(entry: Numbered, body: list[Block], row: list[tuple[Numbered, list[Block]]], width: float) -> bool:
    widest = max(part.width for parts in [body, *(parts for _, parts in row)] for part in parts)
    has_room = len(row) < _MOST_ACROSS and (len(row) + 1) * (widest + GUTTER) - GUTTER <= width + 0.01
    return has_room and entry.rule == row[0][0].rule and not entry.worked


def _row(row: list[tuple[Numbered, list[Block]]], words: Block, width: float, style: Style) -> _Row:
    column = (width + GUTTER) / len(row) - GUTTER
    headings = beside([_heading(entry, column, style) for entry, _ in row], GUTTER, 1)
    if len(row) > 1:
        bodies = [beside([widened(stacked(body), column, MIDDLE) for _, body in row], GUTTER, START)]
    else:
        bodies = row[0][1]
    return _Row([stacked([headings, words]), *bodies], len(row))


def _heading(entry: Numbered, width: float, style: Style) -> Block:
    """A book names the difficulty, if there is room. A handout has only the stars."""
    level = entry.level or ""
    stars = ("★" * (LEVELS.index(level) + 1)).ljust(len(LEVELS), "☆") if level in LEVELS else ""
    mark = paragraph(stars, width, style, style.small, grey=DARK)
    name = paragraph(entry.heading, width - mark.width - 2, style, style.heading, BOLD)
    if stars and style.is_book:
        named = paragraph(f"{style.say(level)} {stars}", width, style, style.small, grey=DARK)
        mark = named if name.width + named.width + 2 <= width else mark
    return padded(stacked([at_both_ends(name, mark, width), rule(width)], 0.6), below=2)


def _words(entry: Numbered, with_rule: bool, width: float, style: Style) -> Block:
    sentences = [entry.rule if with_rule else "", style.say("worked") if entry.worked else ""]
    words = paragraph(" ".join(sentences), width, style, max(style.text - 1, style.least), grey=DARK)
    return padded(words, below=2.5 if words.height else 0.5)
