"""Reading a Jumble as it is typed: clues such as `GHUDO:1,2,4`, and the answer's slots, `3 2 (and) "3" d??`."""

import re
import unicodedata
from collections.abc import Sequence
from typing import NamedTuple

from wordindex import limits
from wordindex.errors import InputError, counted, quoted
from wordindex.languages import Language
from wordindex.letters import fold, letters_of

UNKNOWN = "?"
_TOKENS = re.compile(r"""(?P<printed>\([^()]*\)|\[[^\[\]]*\])|(?P<quote>["“”])|(?P<slot>[^\s,\-–—"“”]+)""")


class Clue(NamedTuple):
    scrambled: str
    letters: str
    circled: tuple[int, ...]  # Positions in the solved word, from 1.
    as_is: bool


class Slot(NamedTuple):
    pattern: str  # Known letters, and ? for the others.
    pun: bool

    def fits(self, letters: str) -> bool:
        return len(letters) == len(self.pattern) and all(
            known in (UNKNOWN, letter) for known, letter in zip(self.pattern, letters, strict=True)
        )


Layout = list[Slot | str]  # A string is printed in the paper.


def parse_clues(texts: Sequence[str], as_is: Sequence[str], language: Language) -> list[Clue]:
    if not texts:
        raise InputError("bad_clue", "There are no clues; give one such as GHUDO:1,2,4.", "clues")
    limits.check(len(texts), limits.CLUES, "The puzzle", "clues", "clues")
    solved = {letters_of(word, language, "as_is"): word for word in as_is}
    clues = []
    for text in texts:
        scrambled, _, circles = text.partition(":")
        letters = letters_of(scrambled, language, "clues")
        clues.append(Clue(scrambled.strip(), letters, _circles(circles, scrambled, len(letters)), letters in solved))
    for letters, word in solved.items():
        if all(clue.letters != letters for clue in clues):
            raise InputError(
                "bad_clue",
                f"--as-is {quoted(word)} is not one of the clues; type the clue itself that way.",
                "as_is",
            )
    limits.check(sum(len(clue.circled) for clue in clues), limits.PHRASE_LETTERS, "The puzzle", "circles", "clues")
    return clues


def _circles(text: str, scrambled: str, size: int) -> tuple[int, ...]:
    numbers = text.replace(",", " ").split()
    fault = None
    for number in numbers:
        if not re.fullmatch("[0-9]{1,9}", number):
            fault = f"{quoted(number)} is not a position; write the circles as in GHUDO:1,2,4"
        elif not 1 <= int(number) <= size:
            fault = f"circle {number} is out of range; positions run from 1 to {size}, with commas between"
    if not fault and len(set(map(int, numbers))) < len(numbers):
        fault = "a position is circled twice; list each once"
    if fault:
        raise InputError("bad_clue", f"In {quoted(scrambled)}, {fault}.", "clues")
    return tuple(sorted(map(int, numbers)))


def parse_answer(text: str, circles: int, language: Language) -> Layout:
    limits.check(len(text), limits.PATTERN_CHARACTERS, "The answer", "characters", "answer")
    layout: Layout = []
    pun = False
    for token in _TOKENS.finditer(unicodedata.normalize("NFC", text)):
        if token["quote"]:
            pun = not pun
        elif token["printed"]:
            layout += token["printed"][1:-1].lower().split()
        else:
            layout.append(Slot(_pattern(token["slot"], language), pun))
    if pun:
        raise _bad_answer('A quote in the answer is never closed; mark a pun as in "4" 3 3.')
    boxes = sum(len(slot.pattern) for slot in layout if isinstance(slot, Slot))
    if not boxes:
        raise _bad_answer("The answer has no lengths; give them as in --answer 3,4.")
    if boxes != circles:
        raise _bad_answer(
            f"The clues have {counted(circles, 'circled letter')} but the answer has {boxes}; make them agree."
        )
    return layout


def _pattern(slot: str, language: Language) -> str:
    if re.fullmatch("[0-9]+", slot) and int(slot):
        limits.check(int(slot), limits.PHRASE_LETTERS, "A word of the answer", "letters", "answer")
        return UNKNOWN * int(slot)
    pattern = fold(re.sub("[._]", UNKNOWN, slot), language)
    if not pattern.replace(UNKNOWN, "a").isalpha():
        raise _bad_answer(f"{quoted(slot)} in the answer is not a length (4), a pattern (d???) or a word in brackets.")
    return pattern


def _bad_answer(message: str) -> InputError:
    return InputError("bad_answer", message, "answer")
