"""A Jumble on paper."""

import math
import re

from wordindex.languages import Language
from wordindex.letters import upper
from wordindex.puzzles.jumble.make import MadeJumble
from wordindex.puzzles.jumble.notation import parse_answer, parse_clues
from wordindex.sheets.blocks import BOX, GUTTER, Block, Room
from wordindex.sheets.pen import BOLD, Pen, width_of, wrapped


def drawing(puzzle: MadeJumble, room: Room, language: Language) -> tuple[str, Block]:
    clues = parse_clues(puzzle.clues, [], language)
    parse_answer(puzzle.answer, sum(len(clue.circled) for clue in clues), language)
    scrambles = [upper(clue.letters, language) for clue in clues]
    label = max(width_of(text, BOLD, 12) for text in scrambles) + 3
    longest = max(map(len, scrambles))
    # Two columns if the boxes can stay near their full size.
    columns = 2 if label + longest * 9 <= (room.width - GUTTER) / 2 else 1
    column = (room.width + GUTTER) / columns
    side, rows = min(BOX, (column - GUTTER - label) / longest), math.ceil(len(clues) / columns)
    caption = wrapped(puzzle.caption or "", room.width, size=11)
    answer_top = rows * (side + 2) + 2 + len(caption) * 5.5 + (1.5 if caption else 0)
    marks = _answer_marks(puzzle.answer, room.width, language)

    def draw(pen: Pen, x: float, y: float) -> None:
        for number, (clue, text) in enumerate(zip(clues, scrambles, strict=True)):
            left, top = x + number // rows * column, y + number % rows * (side + 2)
            pen.text(left, top + side / 2 + 1.5, text, BOLD, 12)
            for place in range(len(text)):
                pen.box(left + label + place * side, top, side, circled=place + 1 in clue.circled)
        for row, line in enumerate(caption):
            pen.text(x, y + rows * (side + 2) + 5 + row * 5.5, line, size=11)
        for across, down, text in marks:
            if text:
                pen.text(x + across, y + answer_top + down + (4 if text in "“”" else BOX / 2 + 1.5), text, BOLD, 12)
            else:
                pen.box(x + across, y + answer_top + down, BOX, circled=True)

    key = [
        ", ".join(upper(word, language) for word in puzzle.clue_words),
        f"Answer: {upper(puzzle.solution, language)}",
    ]
    instructions = "Unscramble each word. Then arrange the circled letters to make the answer."
    return instructions, Block(room.width, answer_top + marks[-1][1] + BOX, draw, key)


def _answer_marks(answer: str, width: float, language: Language) -> list[tuple[float, float, str]]:
    """Where each box goes, with no text, and each quote, hyphen and printed word. Lines break between words."""
    marks, across, down, quotes = [(0.0, 0.0, "Answer:")], width_of("Answer:", BOLD, 12) + 4, 0.0, 0
    for piece in re.findall(r"""\([^()]*\)|["“”]|-|[^\s,\-"“”()]+""", answer):
        if piece in '"“”':
            texts, quotes = ["”" if quotes % 2 else "“"], quotes + 1
        elif piece == "-" or piece.startswith("("):
            texts = [upper(piece.strip("()"), language)]
        else:
            texts = [""] * (int(piece) if piece.isdigit() else len(piece))
        sizes = [width_of(text, BOLD, 12) + 1 if text else BOX for text in texts]
        if texts[0] not in ("”", "-") and marks[-1][2] not in ("“", "-", "Answer:"):
            across += 5
        if across + sum(sizes) > width - 4 and sum(sizes) <= width - 4 and texts[0] not in ("”", "-"):
            opening = marks.pop()[2] if marks[-1][2] == "“" else None
            across, down = 0.0, down + BOX + 2
            if opening:
                marks.append((across, down, opening))
                across += width_of(opening, BOLD, 12) + 1
        for text, size in zip(texts, sizes, strict=True):
            if across + size > width:
                across, down = 0.0, down + BOX + 2
            marks.append((across + (0.5 if text else 0), down, text))
            across += size
    return marks
