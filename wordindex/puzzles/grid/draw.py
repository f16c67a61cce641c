"""A board on paper."""

from itertools import chain, groupby, repeat

from wordindex.core.letters import alphabetical, fold
from wordindex.paper.blocks import (
    START,
    Block,
    beside,
    hanging,
    lines,
    padded,
    paragraph,
    rule,
    space,
    stacked,
    widened,
)
from wordindex.paper.boxes import box, cell_centres
from wordindex.paper.lettering import BOLD
from wordindex.paper.pen import DARK, Pen
from wordindex.paper.style import GUTTER, Room, Style
from wordindex.puzzles.grid.difficulty import TARGET_NAMES
from wordindex.puzzles.grid.notation import parse_board
from wordindex.puzzles.grid.puzzle import MadeGrid
from wordindex.puzzles.grid.rules import BLANK_TILE, HOLE, Board, Rules, boggle_points, tiles_of
from wordindex.puzzles.grid.tracing import first_paths
from wordindex.solving.trie import Trie, WordsInMemory

WORDING = {
    "grid": "Letter grid",
    "grid_chapter": "Letter grids",
    "grid_rule": "Find words of {letters} or more letters by joining tiles that touch, even at a corner.",
    "grid_rule_sides": "Find words of {letters} or more letters by joining tiles that touch side to side.",
    "grid_once": "Use a tile only once in a word.",
    "grid_again": "You may come back to a tile.",
    "grid_blank": "A ? is any letter.",
    "points_by_length": "Letters = points: {table}.",
    "points_by_letter": "Each letter scores a point.",
    "hidden": "Hidden words:",
    "targets": "Points to aim for:",
    "good": "good",
    "great": "great",
    "expert": "expert",
}
_TILE, _WRITING_LINE, _WRITING_WIDTH = 1.3, 0.8, 3.0  # Against a box to write in.
_LEAST_LINES = 3
_BOGGLE_LENGTHS = {"3–4": 4, "5": 5, "6": 6, "7": 7, "8+": 8}


def rule_for(puzzle: MadeGrid, style: Style) -> str:
    sentences = [
        style.say("grid_rule_sides" if puzzle.no_diagonals else "grid_rule", letters=puzzle.min_length),
        style.say("grid_again" if puzzle.reuse_tiles else "grid_once"),
    ]
    if BLANK_TILE in tiles_of(parse_board(puzzle.board, style.language)):
        sentences.append(style.say("grid_blank"))
    return " ".join(sentences + _scoring(puzzle, style))


def can_be_worked(puzzle: MadeGrid) -> bool:
    return len(puzzle.familiar) > len(puzzle.included) + 2


def body(puzzle: MadeGrid, room: Room, style: Style, worked: bool) -> list[Block]:
    """The lines to write on go beside the board or, if that is too wide, below it."""
    board, line = parse_board(puzzle.board, style.language), style.box * _WRITING_LINE
    notes = [*_hidden_words(puzzle, room.width, style), *_targets(puzzle, room.width, style)]
    height = max(room.height - stacked(notes).height - _LEAST_LINES * line - 1, room.height / 2)
    side = max(min(style.box * _TILE, room.width / len(board[0]), height / len(board)), style.smallest_cell * 1.45)
    example = _example(puzzle, style) if worked else ""
    tiles = _tiles(puzzle, board, side, example, style)
    width = room.width - tiles.width - GUTTER
    if width < style.box * _WRITING_WIDTH:
        return [tiles, _writing_lines(room.width, _LEAST_LINES, example, style), *notes]
    writing = _writing_lines(width, max(round(tiles.height / line), _LEAST_LINES), example, style)
    return [beside([tiles, writing], GUTTER, START), *notes]


def key(puzzle: MadeGrid, room: Room, style: Style) -> list[Block]:
    """The words that readers know, by length and then in the order of the alphabet."""
    hidden = f"{style.say('hidden')} {', '.join(map(style.in_case, puzzle.included))}" if puzzle.included else ""
    blocks = lines(hidden, room.width, style)
    letters = {word: fold(word, style.language) for word in [*style.suitable(puzzle.familiar), *puzzle.included]}
    words = sorted(alphabetical(letters, style.language), key=lambda word: len(letters[word]))
    for length, group in groupby(words, key=lambda word: len(letters[word])):
        label = paragraph(f"({length})", room.width, style, grey=DARK)
        indent = label.width + 1.5
        blocks += hanging(label, indent, lines(", ".join(group), room.width - indent, style))
    return blocks


def _scoring(puzzle: MadeGrid, style: Style) -> list[str]:
    scoring = puzzle.scoring(style.language) if puzzle.targets and not style.is_young else None
    if scoring == "boggle":
        points = {label: boggle_points("a" * length) for label, length in _BOGGLE_LENGTHS.items()}
        return [style.say("points_by_length", table=", ".join(f"{label} = {each}" for label, each in points.items()))]
    return [style.say("points_by_letter")] if scoring else []


def _targets(puzzle: MadeGrid, width: float, style: Style) -> list[Block]:
    text = " · ".join(f"{style.say(name)} {score}" for name, score in zip(TARGET_NAMES, puzzle.targets, strict=False))
    return (
        [padded(paragraph(f"{style.say('targets')} {text}", width, style, font=BOLD), 2.5)]
        if text and not style.is_young
        else []
    )


def _hidden_words(puzzle: MadeGrid, width: float, style: Style) -> list[Block]:
    """Each has its clue, or else its first letter."""
    blocks = [padded(paragraph(style.say("hidden"), width, style, font=BOLD), 2.5, 0.5)] if puzzle.included else []
    tick = paragraph("☐", width, style, grey=DARK)
    for word, clue in zip(puzzle.included, chain(puzzle.clues, repeat(None)), strict=False):
        letters = fold(word, style.language)
        text = f"{clue or style.in_case(letters[:1]) + '…'} ({len(letters)})"
        indent = tick.width + 1.5
        blocks.append(padded(stacked(hanging(tick, indent, lines(text, width - indent, style))), below=0.5))
    return blocks


def _example(puzzle: MadeGrid, style: Style) -> str:
    """A word of about four letters, which is long enough to turn a corner."""
    words = [fold(word, style.language) for word in style.suitable(puzzle.familiar)]
    hidden = [fold(word, style.language) for word in puzzle.included]
    others = [word for word in words if not any(each in word or word in each for each in hidden)]
    return min(others, key=lambda word: abs(len(word) - 4), default="")


def _tiles(puzzle: MadeGrid, board: Board, side: float, example: str, style: Style) -> Block:
    rules = Rules(1, not puzzle.no_diagonals, puzzle.reuse_tiles, len)
    path = first_paths(board, Trie(WordsInMemory([example])), rules, lambda: None).get(example) if example else None
    step = -1 if style.from_right else 1
    tiles = stacked(beside(_tile(tile, side, style) for tile in row[::step]) for row in board)

    def draw(pen: Pen, x: float, y: float) -> None:
        tiles.draw(pen, x, y)
        if path:
            pen.trail(list(map(cell_centres(len(board[0]), side, (x, y), style), path)), side * 0.3)

    return widened(tiles._replace(draw=draw), side * len(board[0]))


def _tile(tile: str, side: float, style: Style) -> Block:
    return space(side, side) if tile == HOLE else box(style.in_case(tile[0]) + tile[1:], side, style, given=True)


def _writing_lines(width: float, rows: int, example: str, style: Style) -> Block:
    columns = max(int((width + 4) / (style.box * _WRITING_WIDTH + 4)), 1)
    length, height = (width + 4) / columns - 4, style.box * _WRITING_LINE

    def line(text: str) -> Block:
        written = paragraph(style.in_case(text), length, style, style.heading, grey=DARK)
        return padded(stacked([written, rule(length)]), above=max(height - written.height, 0))

    return stacked(
        beside([line("" if row or column else example) for column in range(columns)], 4) for row in range(rows)
    )
