"""Wordle rows, such as `speed:..y.y`, and what they tell about the answer.

The game colours the greens first. Then, from the left, a letter is yellow while the answer has a copy of it that no
other tile has claimed. So `speed:..y..` says that the answer has exactly one e, in neither the third nor the fourth
place.
"""

import re
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any, NamedTuple

from wordindex.core import limits
from wordindex.core.errors import InputError
from wordindex.core.languages import Language
from wordindex.core.letters import letters_of

GREEN, YELLOW, GREY = "g", "y", "."
# The squares are those that the game shares, in its usual colours and its high-contrast ones.
_COLOURS = {
    sign: colour for colour, signs in {GREEN: "g🟩🟧", YELLOW: "y🟨🟦", GREY: ".-xb⬛⬜"}.items() for sign in signs
}
_SLACK_SQUARES = dict(
    zip("large_green large_orange large_yellow large_blue black_large white_large".split(), "🟩🟧🟨🟦⬛⬜", strict=True)
)
_SLACK = rf"(?i):?({'|'.join(_SLACK_SQUARES)})_square:?"
_IGNORED = re.compile(r"[\s\ufe0f]")  # A phone may follow a square with a variation selector.


class Guess(NamedTuple):
    letters: str
    colours: str


@dataclass(frozen=True)
class NextGuess:
    word: str
    left: float  # How many words it is expected to leave.


class Guesses:
    """What all the rows say together. `glob` has the part that the index can apply."""

    def __init__(self, typed: Iterable[str], language: Language) -> None:
        texts = list(typed)
        limits.check(len(texts), limits.GUESSES, "The question", "guesses", "guess")
        self._rows = [_parsed(text, language) for text in texts]
        first = self._rows[0]
        if other := next((row for row in self._rows if len(row.letters) != len(first.letters)), None):
            template = "{first:quoted} and {other:quoted} differ in length; every guess must be as long as the answer."
            raise _bad(template, first=first.letters, other=other.letters)
        self._counts = [limit for row in self._rows for limit in _counts(row)]
        self.glob = "".join(map(self._glob_at, range(len(first.letters))))

    def allow(self, word: str) -> bool:
        return (
            len(word) == len(self._rows[0].letters)
            and all(least <= word.count(letter) <= most for letter, least, most in self._counts)
            and all(
                (own == guessed) == (colour == GREEN)
                for row in self._rows
                for own, guessed, colour in zip(word, *row, strict=True)
            )
        )

    def _glob_at(self, place: int) -> str:
        green = next((row.letters[place] for row in self._rows if row.colours[place] == GREEN), None)
        absent = {letter for letter, _, most in self._counts if not most}
        return green or f"[^{''.join(sorted(absent | {row.letters[place] for row in self._rows}))}]"


def _counts(row: Guess) -> list[tuple[str, int, int]]:
    """Each letter, with the fewest and the most copies of it that the answer can have."""
    tiles = list(zip(*row, strict=True))
    lit = Counter(letter for letter, colour in tiles if colour != GREY)
    return [
        (letter, lit[letter], lit[letter] if (letter, GREY) in tiles else len(tiles)) for letter in set(row.letters)
    ]


def _parsed(text: str, language: Language) -> Guess:
    row = re.sub(_SLACK, lambda square: _SLACK_SQUARES[square[1].lower()], text)
    word, _, typed = (row if ":" in row else re.sub("(?=[🟩🟧🟨🟦⬛⬜])", ":", row, count=1)).partition(":")
    # A phone turns three dots into one character.
    signs = _IGNORED.sub("", typed).lower().replace("…", "...")
    if not signs:
        raise _bad("The guess {text:quoted} has no colours; write them after a colon, as in speed:..y.g.", text=text)
    letters = letters_of(word, language, "guess")
    if stray := next((sign for sign in signs if sign not in _COLOURS), None):
        template = "{stray:quoted} in {text:quoted} is no colour; use g for green, y for yellow and . for grey."
        raise _bad(template, stray=stray, text=text)
    if len(signs) != len(letters):
        template = "{word:quoted} has {letters:count letter} but {colours:count colour}; give one for each letter."
        raise _bad(template, word=word, letters=len(letters), colours=len(signs))
    guess = Guess(letters, "".join(_COLOURS[sign] for sign in signs))
    tiles = list(zip(*guess, strict=True))
    for place, (letter, colour) in enumerate(tiles):
        if colour == YELLOW and (letter, GREY) in tiles[:place]:
            template = "{word:quoted} has a grey {letter} before a yellow one, which the game never shows; swap them."
            raise _bad(template, word=word, letter=letter.upper())
    return guess


def _bad(template: str, **values: Any) -> InputError:
    return InputError.of("bad_guess", template, "guess", **values)
