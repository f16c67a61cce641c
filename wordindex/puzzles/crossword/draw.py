"""A crossword on paper."""

from wordindex.core.letters import reads_from_right
from wordindex.making.puzzle import articles_by_word
from wordindex.paper.bank import word_bank
from wordindex.paper.blocks import (
    MIDDLE,
    START,
    Block,
    beside,
    flowed,
    hanging,
    lines,
    padded,
    paragraph,
    stacked,
    widened,
)
from wordindex.paper.boxes import cell_centres, letter_size
from wordindex.paper.lettering import BOLD, PLAIN, POINT, drawable, width_of
from wordindex.paper.pen import BLACK, DARK, Pen
from wordindex.paper.style import CLUE_WIDTH, GUTTER, Room, Style
from wordindex.puzzles.crossword.puzzle import DIRECTIONS, CrossedWord, MadeCrossword, Square

WORDING = {
    "crossword": "Crossword",
    "crossword_chapter": "Crosswords",
    "crossword_rule": "Write each clue's answer in the grid, starting at its number.",
    "crossword_scrambled": "Where a clue is mixed-up letters, put them in order.",
    "across": "Across",
    "down": "Down",
}
_SQUARE, _ROOMY_SQUARE, _LEAST_SQUARE = 0.85, 1.1, 0.62  # Against a box to write in.
_SQUARE_IN_A_KEY, _SMALLEST_SQUARE = 5.0, 4.5
_NUMBER_POINTS = 0.8  # For each millimetre of a square.


def rule_for(puzzle: MadeCrossword, style: Style) -> str:
    rule = style.say("crossword_rule")
    return f"{rule} {style.say('crossword_scrambled')}" if puzzle.without_clues() else rule


def can_be_worked(puzzle: MadeCrossword) -> bool:
    return len(puzzle.words) > 3


def body(puzzle: MadeCrossword, room: Room, style: Style, worked: bool) -> list[Block]:
    """The clues go beside the grid or below it, whichever takes less height."""
    written = puzzle.words[0].squares if worked else []
    bank = word_bank(articles_by_word(puzzle.words), room.width, style)
    # In large print a square must still hold its number.
    smallest = max(_SMALLEST_SQUARE, width_of("00", PLAIN, style.least) + 1.2)
    is_roomy = style.is_book or smallest > _SMALLEST_SQUARE
    side = max(min(style.box * (_ROOMY_SQUARE if is_roomy else _SQUARE), room.width / puzzle.columns), smallest)

    below = _clues(puzzle, room.width, style)
    height = room.height - stacked([*below, *bank]).height - 3.1
    least = max(min(style.box * _LEAST_SQUARE, side, (room.height - 3.1) / puzzle.rows), smallest)
    grid = _grid(puzzle, max(min(side, height / puzzle.rows), least), written, style)
    choices = [[padded(widened(grid, room.width, MIDDLE), below=3), *below, *bank]]

    grid = _grid(puzzle, side, written, style)
    if (width := room.width - grid.width - GUTTER) >= CLUE_WIDTH * style.text:
        choices.append([beside([grid, widened(stacked(_clues(puzzle, width, style)), width)], GUTTER, START), *bank])
    fitting = [choice for choice in choices if stacked(choice).height <= room.height]
    return min(fitting, key=lambda choice: stacked(choice).height, default=choices[0])


def key(puzzle: MadeCrossword, room: Room, style: Style) -> list[Block]:
    """The filled grid or, if its letters would be too small, the words by number."""
    side = min(max(_SQUARE_IN_A_KEY, style.smallest_cell), room.width / puzzle.columns, (room.height - 2) / puzzle.rows)
    if side >= max(style.smallest_cell, _SQUARE_IN_A_KEY / 2):
        grid = _grid(puzzle, side, list(puzzle.letters(style.language)), style, is_a_key=True)
        nouns = ", ".join(style.listed(each.word, each.article) for each in puzzle.words if each.article)
        return [padded(grid, 0.8, 0.8), *lines(nouns, room.width, style)]
    blocks = []
    for direction, words in _by_direction(puzzle):
        texts = (f"{each.number} {style.listed(each.word, each.article)}" for each in words)
        answers = [paragraph(text, room.width, style) for text in texts]
        blocks += flowed([paragraph(style.say(direction), room.width, style, font=BOLD), *answers], room.width, 5)
    return blocks


def _by_direction(puzzle: MadeCrossword) -> list[tuple[str, list[CrossedWord]]]:
    lists = {name: [each for each in puzzle.words if each.direction == name] for name in DIRECTIONS}
    return [(name, sorted(words, key=lambda each: each.number)) for name, words in lists.items() if words]


def _clues(puzzle: MadeCrossword, width: float, style: Style) -> list[Block]:
    """In two columns if there is room and they are few. Otherwise in blocks that a page may break between."""
    is_wide = width > 2 * CLUE_WIDTH * style.text + GUTTER and len(puzzle.words) < 40
    column = (width - GUTTER) / 2 if is_wide else width
    indent = width_of(f"{max(each.number for each in puzzle.words)} ", BOLD, style.text) + 0.8

    def clue(each: CrossedWord) -> Block:
        text = each.clue_with_lengths(style.language)
        number = paragraph(str(each.number), indent, style, font=BOLD)
        rest = lines(text if each.is_clued else style.in_case(text), column - indent, style)
        return padded(stacked(hanging(number, indent, rest)), below=0.6)

    lists = []
    for direction, words in _by_direction(puzzle):
        first, *others = map(clue, words)
        lists.append(
            [stacked([padded(paragraph(style.say(direction), column, style, font=BOLD), 1, 0.8), first]), *others]
        )
    if is_wide:
        return [beside([widened(stacked(each), column) for each in lists], GUTTER, START)]
    return [widened(block, width) for each in lists for block in each]


def _grid(puzzle: MadeCrossword, side: float, written: list[Square], style: Style, is_a_key: bool = False) -> Block:
    """The letters that are `written` stand for a solver's own."""
    letters, given = puzzle.letters(style.language), set() if is_a_key else puzzle.given_squares()
    numbers = {} if is_a_key else {each.squares[0]: str(each.number) for each in puzzle.words}
    small = max(min(side * _NUMBER_POINTS, 7), style.least)
    is_mirrored = reads_from_right(puzzle.words[0].word) != style.from_right  # A number is where its word starts.

    def draw(pen: Pen, x: float, y: float) -> None:
        centre = cell_centres(puzzle.columns, side, (x, y), style)
        for square, letter in letters.items():
            across, down = centre(square)
            pen.frame(across - side / 2, down - side / 2, side, side, shaded=square in given)
            if number := numbers.get(square):
                start = side / 2 - 0.5 - width_of(number, PLAIN, small) if is_mirrored else 0.5 - side / 2
                pen.text(across + start, down - side / 2 + 0.4 + small * POINT * 0.75, number, PLAIN, small)
            if square in given or square in written:
                text, font = drawable(style.in_case(letter)), BOLD if square in given else PLAIN
                size = letter_size(text, side * (1.05 if is_a_key else 0.85), font, style)
                nudge = min(small * POINT * 0.3, side * 0.2) if number else 0  # Clear of the number.
                place = across + (-nudge if is_mirrored else nudge), down + nudge
                pen.centred(place, text, font, size, BLACK if is_a_key or square in given else DARK)

    return Block(puzzle.columns * side, puzzle.rows * side, draw)
