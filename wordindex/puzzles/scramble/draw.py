"""Scrambled words on paper."""

from itertools import accumulate, pairwise

from wordindex.core.letters import letters_of, parts_of
from wordindex.making.puzzle import articles_by_word
from wordindex.paper.bank import word_bank
from wordindex.paper.blocks import Block, beside, flowed, in_columns, lines, padded, paragraph, stacked, widened
from wordindex.paper.boxes import side_for, word_boxes
from wordindex.paper.lettering import BOLD
from wordindex.paper.style import GUTTER, Room, Style
from wordindex.puzzles.scramble.puzzle import MadeScramble

WORDING = {
    "scramble": "Word scramble",
    "scramble_chapter": "Word scrambles",
    "scramble_rule": "Put the letters in order, and write each word in its boxes.",
}
_GAP = 3.0
_WORD_GAP = 0.6  # Against a box.
_LEAST_CLUE_WIDTH = 4.8  # Millimetres for each point of the type's size: about 25 characters.


def rule_for(puzzle: MadeScramble, style: Style) -> str:
    return style.say("scramble_rule")


def can_be_worked(puzzle: MadeScramble) -> bool:
    return len(puzzle.words) > 2


def body(puzzle: MadeScramble, room: Room, style: Style, worked: bool) -> list[Block]:
    """Each word has a scramble, boxes and a clue. They are arranged in whichever way takes least height."""
    words = [letters_of(each.word, style.language) for each in puzzle.words]
    lengths = [list(map(len, parts_of(each.scrambled, style.language))) for each in puzzle.words]
    side = side_for(max(sum(each) + len(each) - 1 for each in lengths), room.width, style)
    labels = [
        paragraph(style.in_case(each.scrambled), room.width, style, style.text + 1, BOLD) for each in puzzle.words
    ]
    shown = [len(each.given()) for each in puzzle.words]
    shown[0] = len(words[0]) if worked else shown[0]
    boxes = [_boxes(*each, side, room.width, style) for each in zip(words, lengths, shown, strict=True)]
    entries = list(zip(labels, boxes, (each.clue or "" for each in puzzle.words), strict=True))
    indent, boxes_width = max(label.width for label in labels) + _GAP, max(row.width for row in boxes) + _GAP

    def in_a_line(label: Block, row: Block, clue: str) -> Block:
        text = padded(paragraph(clue, room.width - indent - boxes_width, style), 0.4, 0.4)
        return beside([widened(label, indent), widened(row, boxes_width - _GAP * (not clue)), text])

    def boxes_beside_text(label: Block, row: Block, clue: str) -> Block:
        width = room.width - boxes_width
        return beside([widened(stacked([label, paragraph(clue, width, style)]), width + _GAP), row])

    def clue_above(label: Block, row: Block, clue: str) -> Block:
        return padded(stacked([paragraph(clue, room.width, style), beside([widened(label, indent), row])], 0.6), 0.8)

    def in_a_pile(label: Block, row: Block, clue: str) -> Block:
        return padded(stacked([label, paragraph(clue, room.width, style), row], 0.4), 0.8)

    for_clues = _LEAST_CLUE_WIDTH * style.text * any(each.clue for each in puzzle.words)
    least_widths = {
        in_a_line: indent + boxes_width + for_clues,
        boxes_beside_text: max(indent, for_clues) + boxes_width,
        clue_above: indent + boxes_width - _GAP,
        in_a_pile: 0,
    }
    tables = [
        in_columns([arranged(*entry) for entry in entries], room.width, 1 if for_clues else 2, GUTTER)
        for arranged, width in least_widths.items()
        if width <= room.width
    ]
    rows = [padded(widened(row, room.width), below=1.6) for row in min(tables, key=lambda rows: stacked(rows).height)]
    return [*rows, *word_bank(articles_by_word(puzzle.words), room.width, style)]


def _boxes(word: str, lengths: list[int], shown: int, side: float, width: float, style: Style) -> Block:
    """The words of a phrase stand apart."""
    places = pairwise([0, *accumulate(lengths)])
    parts = [word_boxes(word[start:end], side, width, style, shown=shown - start) for start, end in places]
    return stacked(flowed(parts, width, side * _WORD_GAP), 1)


def key(puzzle: MadeScramble, room: Room, style: Style) -> list[Block]:
    return lines(", ".join(style.listed(each.word, each.article) for each in puzzle.words), room.width, style)
