"""An answer as a setter or a player writes it: `"pier" pressure`, `(a) piece of cake`."""

import re
from typing import NamedTuple

from wordindex.core import limits
from wordindex.core.errors import InputError
from wordindex.core.languages import Language
from wordindex.core.letters import DASHES, fold, letters_of, lower
from wordindex.solving.slots import Layout, Slot

_SMALL_WORDS = frozenset("a an the his her their its my your our".split())
_PIECES = re.compile(
    rf"""(?P<printed>\([^()]*\))|(?P<quote>["“”])|(?P<dash>\s*[{DASHES}]\s*)|(?P<gap>\s+)|[^{DASHES}\s"“”]+"""
)


class Solution(NamedTuple):
    text: str
    words: list[str]  # The letters of each word that goes in the boxes.
    answer: str  # Its slots, as the solver takes them.

    @property
    def letters(self) -> str:
        return "".join(self.words)

    @property
    def joke(self) -> str:
        """What `piece of cake` and `(a) piece of cake` share."""
        return "".join(word for word in re.findall(r"\w+", self.text) if word not in _SMALL_WORDS) or self.letters


def parse_solution(phrase: str, language: Language, field: str = "phrase") -> Solution:
    """Quotes mark a pun and brackets a printed word, as in the answer's slots."""
    limits.check(len(phrase), limits.PATTERN_CHARACTERS, "The phrase", "characters", field)
    text = " ".join(lower(re.sub(r"[?!.,;:…](?=[\s\"”]|$)", "", phrase), language).split())
    words, answer = [], ""
    for piece in _PIECES.finditer(text):
        if piece.lastgroup:
            answer += {"printed": piece[0], "quote": '"', "dash": "-", "gap": ","}[piece.lastgroup]
        elif fold(piece[0], language):
            words.append(letters_of(piece[0], language, field))
            answer += str(len(words[-1]))
    if not words or answer.count('"') % 2:
        fault = (
            "A quote in the phrase is never closed."
            if words
            else "The phrase has no letters; give one such as dog days."
        )
        raise InputError.of("bad_phrase", fault, field)
    limits.check(sum(map(len, words)), limits.PHRASE_LETTERS, "The phrase", "letters", field)
    return Solution(text, words, answer)


def boxed_words(written: Solution, layout: Layout) -> list[str]:
    """The words that go in the boxes. The printed words may have been typed too, without their brackets."""
    if len(written.words) != len(layout):
        return written.words
    return [word for word, part in zip(written.words, layout, strict=True) if isinstance(part, Slot)]


def fills(words: list[str], layout: Layout) -> bool:
    slots = [part for part in layout if isinstance(part, Slot)]
    return len(slots) == len(words) and all(map(Slot.fits, slots, words))
