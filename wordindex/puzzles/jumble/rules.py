"""Clues, their circles, and the slots that the circled letters fill."""

from collections.abc import Iterable
from typing import NamedTuple

UNKNOWN = "?"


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


def circled_letters(word: str, circled: Iterable[int]) -> str:
    return "".join(word[place - 1] for place in circled)
