"""A Jumble on paper. That name is a trademark, so it is printed and played under a plain one."""

import re

from wordindex.core.letters import fold, reads_from_right
from wordindex.paper.blocks import START, Block, beside, flowed, in_columns, lines, padded, paragraph, stacked, widened
from wordindex.paper.boxes import box, side_for, word_boxes
from wordindex.paper.lettering import BOLD
from wordindex.paper.style import GUTTER, Room, Style
from wordindex.puzzles.jumble.notation import parse_answer, parse_clues
from wordindex.puzzles.jumble.puzzle import MadeJumble
from wordindex.solving.slots import OPEN_BOX, Slot, marked_parts

WORDING = {
    "answer": "Answer:",
    "jumble": "Scrambled riddle",
    "jumble_chapter": "Scrambled riddles",
    "jumble_rule": "Unscramble each word. Then arrange the circled letters to make the answer.",
}


def rule_for(puzzle: MadeJumble, style: Style) -> str:
    return style.say("jumble_rule")


def can_be_worked(puzzle: MadeJumble) -> bool:
    return len(puzzle.clue_words) == len(puzzle.clues) > 1


def body(puzzle: MadeJumble, room: Room, style: Style, worked: bool) -> list[Block]:
    clues = parse_clues(puzzle.clues, [], style.language)
    layout = parse_answer(puzzle.answer, sum(len(clue.circled) for clue in clues), style.language)
    labels = [paragraph(style.in_case(clue.letters), room.width / 2, style, style.heading, BOLD) for clue in clues]
    indent, longest = max(label.width for label in labels) + 3, max(len(clue.letters) for clue in clues)
    half = (room.width - GUTTER) / 2 - indent
    width = half if half / longest >= 0.85 * style.box else room.width - indent  # Two columns, if boxes shrink little.
    side, entries = side_for(longest, width, style), []
    for at, (clue, label) in enumerate(zip(clues, labels, strict=True)):
        word = fold(puzzle.clue_words[0], style.language) if worked and at == 0 else ""
        boxes = word_boxes(word or clue.letters, side, width, style, shown=len(word), circled=clue.circled)
        entries.append(beside([widened(label, indent), boxes]))

    caption = lines(puzzle.caption or style.say("answer"), room.width, style, font=BOLD)
    longest = max(len(slot.pattern) for slot in layout if isinstance(slot, Slot))
    words = _answer(puzzle.answer, min(side, side_for(longest + 1, room.width, style)), room.width, style)
    step = 1 if reads_from_right(clues[0].letters) == style.from_right else -1
    answer = flowed([beside(word[::step], align=START) for word in words[::step]], room.width, side / 2)[::step]
    return [
        *(padded(widened(row, room.width), below=1.8) for row in in_columns(entries, room.width, 2, GUTTER)),
        padded(stacked([stacked(caption), *answer], 2), above=1.5),
    ]


def key(puzzle: MadeJumble, room: Room, style: Style) -> list[Block]:
    solution = re.sub(r'"([^"]*)"', r"“\1”", re.sub("[()]", "", puzzle.solution))
    return [
        *lines(style.in_case(", ".join(puzzle.clue_words)), room.width, style),
        *lines(style.in_case(solution), room.width, style, font=BOLD),
    ]


def _answer(answer: str, side: float, width: float, style: Style) -> list[list[Block]]:
    """The boxes, quotes and hyphens of each word, and the words that are printed. A line may break between any two."""
    words: list[list[Block]] = []
    joins_last = False

    def printed(text: str, above: float) -> Block:
        mark = paragraph(style.in_case(text), width, style, style.heading, BOLD)
        return padded(widened(mark, mark.width + 1, 0.5), above=max(side - mark.height, 0) * above)

    def marks(text: str) -> list[Block]:
        """A quote stands at the top. A curly one would face the wrong way in a script that runs from the right."""
        return [printed(mark, 0.5) if mark == "-" else printed('"' if style.from_right else mark, 0) for mark in text]

    for part, before, after in marked_parts(answer, style.language):
        if isinstance(part, Slot):
            own = [box(style.in_case(letter.strip(OPEN_BOX)), side, style, circled=True) for letter in part.pattern]
        else:
            own = [printed(part, 0.5)]
        blocks = [*marks(before), *own, *marks(after)]
        if not joins_last or beside(words[-1] + blocks).width > width - 4:
            words.append([])
        for block in blocks:
            if beside([*words[-1], block]).width > width:
                words.append([])
            words[-1].append(block)
        joins_last = after.endswith("-")
    return [word for word in words if word]
