"""A word search on paper."""

from wordindex.paper.blocks import (
    MIDDLE,
    START,
    Block,
    beside,
    hanging,
    in_columns,
    lines,
    padded,
    paragraph,
    stacked,
    widened,
)
from wordindex.paper.boxes import cell_centres, letter_size
from wordindex.paper.lettering import PLAIN, drawable
from wordindex.paper.pen import DARK, Pen
from wordindex.paper.style import CLUE_WIDTH, GUTTER, Room, Style
from wordindex.puzzles.grid.notation import parse_board
from wordindex.puzzles.grid.rules import Board
from wordindex.puzzles.search.puzzle import HiddenWord, MadeSearch

WORDING = {
    "search": "Word search",
    "search_chapter": "Word searches",
    "search_rule": "Find each word in a straight line. The arrows show which ways the words run.",
    "search_rule_clues": "Find each word, or each clue's answer, in a straight line. "
    "The arrows show which ways the words run.",
}
_ARROWS = {(0, 1): "→", (1, 0): "↓", (1, 1): "↘", (-1, 1): "↗", (0, -1): "←", (-1, 0): "↑", (-1, -1): "↖", (1, -1): "↙"}
_CELL, _CELL_IN_A_BOOK, _LEAST_CELL = 0.8, 1.4, 0.55  # Against a box to write in.
_CELL_IN_A_KEY = 4.8
_MOST_COLUMNS = 5
_RIM = 0.15  # Of a cell, between the letters and the frame.


def rule_for(puzzle: MadeSearch, style: Style) -> str:
    """A book has one rule for them all."""
    return style.say("search_rule_clues" if style.is_book or puzzle.shows_clues() else "search_rule")


def can_be_worked(puzzle: MadeSearch) -> bool:
    return len(puzzle.words) > 2


def body(puzzle: MadeSearch, room: Room, style: Style, worked: bool) -> list[Block]:
    """The words go beside the board or below it, whichever takes less height. In a book, a search fills its page."""
    board, ringed = parse_board(puzzle.board, style.language), puzzle.words[:1] if worked else []
    across, down = len(board[0]) + 2 * _RIM, len(board) + 2 * _RIM
    cell = min(style.box * (_CELL_IN_A_BOOK if style.is_book else _CELL), room.width / across)

    below = _word_list(puzzle, room.width, _MOST_COLUMNS, style, worked)
    height = room.height - stacked(below).height - 3.1
    least = min(style.box * _LEAST_CELL, cell, (room.height - 3.1) / down)
    drawn = _drawn(board, max(min(cell, height / down), least), ringed, style)
    choices = [[padded(widened(drawn, room.width, MIDDLE), below=3), *below]]

    drawn = _drawn(board, cell, ringed, style)
    width = room.width - drawn.width - GUTTER
    longest = max(paragraph(f"☐ {_listed(each, style)}", room.width, style).width + 1 for each in puzzle.words)
    if not style.is_book and width >= (CLUE_WIDTH * style.text if puzzle.shows_clues() else longest):
        lists = [stacked(_word_list(puzzle, width, columns, style, worked)) for columns in (1, _MOST_COLUMNS)]
        words = lists[0] if lists[0].height <= drawn.height else lists[1]
        choices.append([beside([drawn, widened(words, width)], GUTTER, START)])
    fitting = [choice for choice in choices if stacked(choice).height <= room.height]
    return min(fitting, key=lambda choice: stacked(choice).height, default=choices[0])


def key(puzzle: MadeSearch, room: Room, style: Style) -> list[Block]:
    board = parse_board(puzzle.board, style.language)
    cell = min(_CELL_IN_A_KEY, room.width / (len(board[0]) + 2 * _RIM), (room.height - 2) / (len(board) + 2 * _RIM))
    answers = ", ".join(_listed(each, style) for each in puzzle.words if each.article or puzzle.shows_clues())
    return [padded(_drawn(board, cell, puzzle.words, style), 0.8, 0.8), *lines(answers, room.width, style)]


def _word_list(puzzle: MadeSearch, width: float, most_columns: int, style: Style, worked: bool) -> list[Block]:
    """The directions in which words run, and then each word or clue, with a box to tick."""
    steps = {
        (each.path[1][0] - each.path[0][0], each.path[1][1] - each.path[0][1]) for each in puzzle.words if each.path[1:]
    }
    arrows = " ".join(arrow for step, arrow in _ARROWS.items() if step in steps)
    has_clues, entries = puzzle.shows_clues(), []
    columns = min(most_columns, 2) if has_clues and width > 2.6 * CLUE_WIDTH * style.text else 1
    for at, each in enumerate(puzzle.words):
        is_found = worked and at == 0
        tick = paragraph("☑" if is_found else "☐", width, style, grey=DARK)
        text = _clue(each, is_found, style) if has_clues and each.clue else _listed(each, style)
        indent = tick.width + 1.5
        entries.append(stacked(hanging(tick, indent, lines(text, (width + 4) / columns - 4 - indent, style))))
    rows = in_columns(entries, width, columns if has_clues else most_columns, 4)
    gap = 0.9 if has_clues else 1.6
    return [padded(paragraph(arrows, width, style, style.heading), below=1), *(padded(row, below=gap) for row in rows)]


def _listed(hidden: HiddenWord, style: Style) -> str:
    return style.listed(hidden.word, hidden.article)


def _clue(hidden: HiddenWord, is_found: bool, style: Style) -> str:
    """The young get the first letter too."""
    if is_found:
        return f"{hidden.clue}: {_listed(hidden, style)}"
    start = f"{style.in_case(hidden.word[0])}…, " if style.is_young else ""
    return f"{hidden.clue} ({start}{len(hidden.path)})"


def _drawn(board: Board, cell: float, ringed: list[HiddenWord], style: Style) -> Block:
    cell = max(cell, style.smallest_cell)
    width, height = (len(board[0]) + 2 * _RIM) * cell, (len(board) + 2 * _RIM) * cell
    size = letter_size("I", cell * 1.08, PLAIN, style)

    def draw(pen: Pen, x: float, y: float) -> None:
        centre = cell_centres(len(board[0]), cell, (x + _RIM * cell, y + _RIM * cell), style)
        pen.frame(x, y, width, height)
        for each in ringed:
            pen.ring(centre(each.path[0]), centre(each.path[-1]), cell * 0.41)
        for row, tiles in enumerate(board, 1):
            for column, tile in enumerate(tiles, 1):
                pen.centred(centre((row, column)), drawable(style.in_case(tile)), PLAIN, size)

    return Block(width, height, draw)
