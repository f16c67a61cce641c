"""The answers, in columns."""

from collections.abc import Sequence

from wordindex.core.clock import Check
from wordindex.paper.blocks import START, Block, beside, hanging, padded, paragraph, rule, stacked, widened
from wordindex.paper.lettering import BOLD, width_of
from wordindex.paper.style import GUTTER, Room, Style
from wordindex.sheets.filling import cut_to_height
from wordindex.sheets.numbering import Chapter, Numbered

_BOOK_TEXT, _HANDOUT_TEXT = 7.5, 9.5
_COLUMN_WIDTH = 5.0  # At least: millimetres for each point of the type's size.
_MOST_COLUMNS = {True: 3, False: 2}  # By whether it is a book.
_ROOM_FOR_HEADINGS = 4.0  # Times the type's size, in points: a board leaves this much of its column's height.


def key_pages(chapters: Sequence[Chapter], room: Room, style: Style, check: Check) -> list[Block]:
    """In as many columns as leave room for the widest board."""
    style = style._replace(text=max(_BOOK_TEXT if style.is_book else _HANDOUT_TEXT, style.least))
    most = min(int((room.width + GUTTER) / (_COLUMN_WIDTH * style.text + GUTTER)), _MOST_COLUMNS[style.is_book])
    digits = len(str(chapters[-1].entries[-1].number))
    indent = width_of("0" * digits + ". ", BOLD, style.text)
    for across in range(max(most, 1), 0, -1):
        column = Room((room.width + GUTTER) / across - GUTTER, room.height)
        keys = []
        for chapter in chapters:
            for entry in chapter.entries:
                check()
                heading = chapter.heading if entry is chapter.entries[0] else ""
                keys.append((entry, _key(entry, heading, indent, column, style)))
        unfit = [entry for entry, key in keys if any(_overflows(part, column) for part in key)]
        if not unfit:
            break
    else:
        raise unfit[0].too_large()
    blocks = [block for _, key in keys for block in (key if stacked(key).height > room.height / 2 else [stacked(key)])]
    columns = [widened(stacked(each), column.width) for each in cut_to_height(blocks, room.height)]
    return [beside(columns[first : first + across], GUTTER, START) for first in range(0, len(columns), across)]


def _overflows(block: Block, room: Room) -> bool:
    return block.width > room.width + 0.1 or block.height > room.height


def _key(entry: Numbered, heading: str, indent: float, column: Room, style: Style) -> list[Block]:
    """A book gives only the number. The headings stay with the first line."""
    above = []
    if heading:
        name = paragraph(heading, column.width, style, style.heading, BOLD)
        above.append(padded(stacked([name, rule(column.width)], 0.5), 1, 1.5))
    height = column.height - _ROOM_FOR_HEADINGS * style.text * 0.45
    if style.is_book:
        number = paragraph(f"{entry.number}.", indent, style, font=BOLD)
        parts = entry.drawing.key(entry.puzzle, Room(column.width - indent, height), style)
        if stacked(parts).width <= column.width - indent + 0.1:
            parts = hanging(number, indent, parts)
        else:
            above.append(number)
    else:
        above.append(padded(paragraph(entry.heading, column.width, style, font=BOLD), below=0.5))
        parts = entry.drawing.key(entry.puzzle, Room(column.width, height), style)
    parts = [stacked([*above, *parts[:1]]), *parts[1:]]
    return [*parts[:-1], padded(parts[-1], below=1.3 if style.is_book else 3)]
