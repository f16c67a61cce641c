"""The phrase that a made Jumble spells: the setter's own, or one that the index knows."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from wordindex import data, limits
from wordindex.errors import InputError
from wordindex.languages import Language
from wordindex.letters import DASHES, fold, letters_of, lower, words_of
from wordindex.puzzles.making import Setter
from wordindex.store.model import DECENT

_KNOWN_LENGTHS = range(8, 14)
_KNOWN_PHRASE = 2.4  # A phrase is rarer than its words, and still known.
# An English phrase with one of these is a saying, and not the name of a thing.
_SMALL_WORDS = frozenset("a all and as at by for in it no of off on out over the to up with".split())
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


def known_solutions(setter: Setter) -> Iterator[Solution]:
    """Sayings, then other phrases, and then long familiar words, each once."""
    language, dice = setter.lexicon.language, setter.dice
    phrases = setter.lexicon.but(phrases=True, min_frequency=_KNOWN_PHRASE)
    lengths = dice.shuffled(_KNOWN_LENGTHS)
    seen: set[str] = set()

    def of_length(length: int, sayings: bool) -> Iterator[str]:
        found = [
            entry.spelling for entry in phrases.matches("?" * length, setter.clock.expired) if entry.rude == DECENT
        ]
        spaced = [
            spelling
            for spelling in found
            if " " in spelling and data.rude_words().keys().isdisjoint(words_of(spelling))
        ]
        yield from dice.shuffled([each for each in spaced if _SMALL_WORDS.isdisjoint(words_of(each)) != sayings])

    def long_words(length: int) -> Iterator[str]:
        yield from dice.shuffled(list(setter.familiar(length).values()))

    for sources in (
        [of_length(length, sayings=True) for length in lengths],
        [of_length(length, sayings=False) for length in lengths],
        [long_words(length) for length in lengths],
    ):
        # One of each length in turn. A length is fetched only when its turn comes, since most batches are of one.
        while sources:
            source = sources.pop(0)
            if spelling := next(source, None):
                sources.append(source)
                solution = parse_solution(spelling, language)
                if solution.letters not in seen:
                    seen.add(solution.letters)
                    yield solution
