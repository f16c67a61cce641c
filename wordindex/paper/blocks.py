"""Things of a known size that can be drawn anywhere, and ways to put them together."""

from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

from wordindex.core.letters import reads_from_right
from wordindex.paper.lettering import PLAIN, POINT, in_drawing_order, width_of, wrapped
from wordindex.paper.pen import BLACK, MID, Pen
from wordindex.paper.style import Style

START, MIDDLE, END = 0.0, 0.5, 1.0  # Where a thing stands in more room than it needs.
_LEADING, _BASELINE = 1.27, 0.98  # Of the font's size.


class Block(NamedTuple):
    width: float
    height: float
    draw: Callable[[Pen, float, float], None]  # Given its top corner.


def space(width: float = 0, height: float = 0) -> Block:
    return Block(width, height, lambda pen, x, y: None)


def placed(width: float, height: float, parts: Sequence[tuple[float, float, Block]]) -> Block:
    def draw(pen: Pen, x: float, y: float) -> None:
        for across, down, part in parts:
            part.draw(pen, x + across, y + down)

    return Block(width, height, draw)


def stacked(blocks: Iterable[Block], gap: float = 0, align: float = START) -> Block:
    shown = [block for block in blocks if block.height]
    width, parts, down = max((block.width for block in shown), default=0), [], 0.0
    for block in shown:
        parts.append(((width - block.width) * align, down, block))
        down += block.height + gap
    return placed(width, max(down - gap, 0), parts)


def beside(blocks: Iterable[Block], gap: float = 0, align: float = MIDDLE) -> Block:
    shown = [block for block in blocks if block.width]
    height, parts, across = max((block.height for block in shown), default=0), [], 0.0
    for block in shown:
        parts.append((across, (height - block.height) * align, block))
        across += block.width + gap
    return placed(max(across - gap, 0), height, parts)


def widened(block: Block, width: float, align: float = START) -> Block:
    width = max(width, block.width)
    return placed(width, block.height, [((width - block.width) * align, 0, block)])


def padded(block: Block, above: float = 0, below: float = 0) -> Block:
    return placed(block.width, above + block.height + below, [(0, above, block)])


def at_both_ends(first: Block, last: Block, width: float, align: float = MIDDLE) -> Block:
    return beside([widened(first, width - last.width), last], align=align)


def flowed(blocks: Iterable[Block], width: float, gap: float) -> list[Block]:
    """In as many lines as they need."""
    rows: list[list[Block]] = []
    for block in blocks:
        if rows and sum(each.width + gap for each in rows[-1]) + block.width <= width + 0.01:
            rows[-1].append(block)
        else:
            rows.append([block])
    return [beside(row, gap) for row in rows]


def in_columns(blocks: Sequence[Block], width: float, most: int, gap: float) -> list[Block]:
    """The rows of a table that is read down one column and then down the next."""
    widest = max((block.width for block in blocks), default=0)
    columns = max(min(int((width + gap + 0.01) / (widest + gap)), most), 1)
    rows, column = -(-len(blocks) // columns), (width + gap) / columns - gap
    return [beside([widened(block, column) for block in blocks[row::rows]], gap, START) for row in range(rows)]


def rule(width: float, weight: float = 0.5, grey: float = MID) -> Block:
    return Block(width, weight * POINT, lambda pen, x, y: pen.line([(x, y), (x + width, y)], weight, grey))


def lines(
    text: str, width: float, style: Style, size: float | None = None, font: str = PLAIN, grey: float = BLACK
) -> list[Block]:
    points, from_right = size or style.text, reads_from_right(text, style.from_right)

    def block(line: str) -> Block:
        def draw(pen: Pen, x: float, y: float) -> None:
            pen.text(x, y + points * POINT * _BASELINE, in_drawing_order(line, from_right), font, points, grey)

        return Block(width_of(line, font, points), points * POINT * _LEADING, draw)

    return list(map(block, wrapped(text, width, font, points)))


def paragraph(
    text: str, width: float, style: Style, size: float | None = None, font: str = PLAIN, grey: float = BLACK
) -> Block:
    return stacked(lines(text, width, style, size, font, grey))


def hanging(label: Block, indent: float, rest: Sequence[Block]) -> list[Block]:
    """Lines that stand clear of a label, which is beside the first."""
    labels = [widened(label, indent), *[space(indent)] * len(rest)]
    return [beside(pair, align=START) for pair in zip(labels, rest or [space()], strict=False)]
