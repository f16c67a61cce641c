"""A ladder on paper."""

import math
from itertools import chain, repeat

from wordindex.core.letters import fold, letters_of, reads_from_right
from wordindex.paper.bank import word_bank
from wordindex.paper.blocks import START, Block, beside, lines, padded, paragraph, stacked, widened
from wordindex.paper.boxes import side_for, word_boxes
from wordindex.paper.pen import BLACK, DARK
from wordindex.paper.style import GUTTER, Room, Style
from wordindex.puzzles.ladder.hint import with_its_move
from wordindex.puzzles.ladder.puzzle import MadeLadder

WORDING = {
    "ladder": "Word ladder",
    "ladder_chapter": "Word ladders",
    "ladder_rule": "Get from the top word to the bottom one. "
    "Change one letter at each step, and make a word each time.",
    "ladder_rule_add_remove": "Get from the top word to the bottom one. "
    "Change, add or take out one letter at each step, and make a word each time.",
    "ladder_clues": "The clues tell you the words.",
    "other_ways": "other ways: {count}",
}
_USUAL_LETTERS = 5  # Narrower ladders take as much room, so that a book's columns line up.
_RUNG_GAP = 1.0
_CLUE_SHARE = 0.45  # Of the width, at least.


def rule_for(puzzle: MadeLadder, style: Style) -> str:
    rule = style.say("ladder_rule_add_remove" if puzzle.add_remove else "ladder_rule")
    return f"{rule} {style.say('ladder_clues')}" if _is_clued(puzzle) else rule


def can_be_worked(puzzle: MadeLadder) -> bool:
    return len(puzzle.solution) > 3


def body(puzzle: MadeLadder, room: Room, style: Style, worked: bool) -> list[Block]:
    start, end = (letters_of(word, style.language) for word in (puzzle.start, puzzle.end))
    words = [start, *(fold(word, style.language) for word in puzzle.solution[1:-1]), end]
    longest, width = max(map(len, words)), room.width * (1 - _CLUE_SHARE) if _is_clued(puzzle) else room.width
    side, ends = side_for(longest, width, style), (0, len(words) - 1)
    rungs = [
        word_boxes(word, side, width, style, shown=len(word) * (at in ends or (worked and at == 1)), given=at in ends)
        for at, word in enumerate(words)
    ]
    if not _is_clued(puzzle):
        return [widened(_in_columns(rungs, room.height), min(_USUAL_LETTERS * side, room.width))]
    indent, rows = max(rung.width for rung in rungs) + 4, []
    for at, (rung, clue) in enumerate(zip(rungs, chain(puzzle.clues or [], repeat(None)), strict=False)):
        if clue and style.is_young and at not in ends:
            clue = with_its_move(clue, words[at - 1], words[at], style.language)
        text = paragraph(clue or "", room.width - indent, style, grey=DARK if at in ends else BLACK)
        rows.append(padded(widened(beside([widened(rung, indent), text]), room.width), below=_RUNG_GAP))
    return [*rows, *word_bank(dict.fromkeys(puzzle.solution[1:-1]), room.width, style)]


def key(puzzle: MadeLadder, room: Room, style: Style) -> list[Block]:
    arrow = " ← " if reads_from_right(puzzle.start) else " → "
    text = arrow.join(map(style.in_case, puzzle.solution))
    # The page says nothing of words to avoid, so a count that leaves them out would be wrong there.
    has_every_way = not (_is_clued(puzzle) or puzzle.avoid or puzzle.common)
    if puzzle.total > 1 and has_every_way and puzzle.shortest in (None, puzzle.steps):
        text += f" ({style.say('other_ways', count=puzzle.total - 1)})"
    return lines(text, room.width, style)


def _is_clued(puzzle: MadeLadder) -> bool:
    return any(puzzle.clues or ())


def _in_columns(rungs: list[Block], height: float) -> Block:
    """A long ladder goes on in further columns."""
    columns = math.ceil(len(rungs) / max(int(height / (rungs[0].height + _RUNG_GAP)), 1))
    rows = math.ceil(len(rungs) / columns)
    return beside([stacked(rungs[at : at + rows], _RUNG_GAP) for at in range(0, len(rungs), rows)], GUTTER, START)
