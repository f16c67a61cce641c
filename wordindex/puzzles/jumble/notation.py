"""Reading a Jumble as it is typed: clues such as `GHUDO:1,2,4`, and the answer's slots, `3 2 (and) "3" d??`."""

import re
from collections.abc import Iterable, Sequence
from typing import Any

from wordindex.core import limits
from wordindex.core.errors import InputError
from wordindex.core.languages import Language
from wordindex.core.letters import letters_of
from wordindex.puzzles.jumble.rules import CircledClue
from wordindex.solving.slots import Layout, Slot, parse_layout


def parse_clues(texts: Sequence[str], as_is: Iterable[str], language: Language) -> list[CircledClue]:
    if not texts:
        raise InputError.of("bad_clue", "There are no clues; give one such as GHUDO:1,2,4.", "clues")
    limits.check(len(texts), limits.CLUES, "The puzzle", "clues", "clues")
    named, numbers = list(as_is), {str(number) for number in range(1, len(texts) + 1)}
    if beyond := [name for name in named if name.isdigit() and name not in numbers]:
        template = "<as_is> names clue {number:.9}, but the puzzle has {size:count clue}."
        raise InputError.of("bad_clue", template, "as_is", number=beyond[0], size=len(texts))
    solved = {letters_of(word, language, "as_is"): word for word in named if word not in numbers}
    clues = []
    for number, text in enumerate(texts, 1):
        scrambled, _, circles = text.partition(":")
        letters = letters_of(scrambled, language, "clues")
        is_solved = letters in solved or str(number) in named
        clues.append(CircledClue(scrambled.strip(), letters, _circles(circles, scrambled, len(letters)), is_solved))
    for letters, word in solved.items():
        if all(clue.letters != letters for clue in clues):
            template = (
                "{word:quoted} is marked with <as_is> but is not one of the clues; type the clue itself that way."
            )
            raise InputError.of("bad_clue", template, "as_is", word=word)
    limits.check(sum(len(clue.circled) for clue in clues), limits.PHRASE_LETTERS, "The puzzle", "circles", "clues")
    return clues


def _circles(text: str, scrambled: str, size: int) -> tuple[int, ...]:
    def bad(fault: str, **values: Any) -> InputError:
        return InputError.of("bad_clue", "In {clue:quoted}, " + fault, "clues", clue=scrambled, **values)

    circles: list[int] = []
    for number in text.replace(",", " ").split():
        if not re.fullmatch("[0-9]{1,9}", number):
            raise bad("{typed:quoted} is not a position; write the circles as in GHUDO:1,2,4.", typed=number)
        if not 1 <= int(number) <= size:
            fault = "circle {circle} is out of range; positions run from 1 to {size}, with commas between."
            raise bad(fault, circle=int(number), size=size)
        if int(number) in circles:
            raise bad("a position is circled twice; list each once.")
        circles.append(int(number))
    return tuple(sorted(circles))


def parse_answer(text: str, circles: int, language: Language) -> Layout:
    layout = parse_layout(text, language, "bad_answer", "answer")
    boxes = sum(len(slot.pattern) for slot in layout if isinstance(slot, Slot))
    if not boxes:
        raise _bad_answer("The answer has no lengths; give them as in 3,4.")
    if boxes != circles and re.fullmatch("[1-9]+", text.strip()) and sum(map(int, text.strip())) == circles:
        raise _bad_answer("Put commas between the lengths, as in {parted}.", parted=",".join(text.strip()))
    if boxes != circles:
        template = "The clues have {circles:count circled letter} but the answer has {boxes}; make them agree."
        raise _bad_answer(template, circles=circles, boxes=boxes)
    return layout


def _bad_answer(template: str, **values: Any) -> InputError:
    return InputError.of("bad_answer", template, "answer", **values)
