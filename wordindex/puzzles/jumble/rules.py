"""Clues and their circles."""

from collections.abc import Iterable
from typing import NamedTuple


class CircledClue(NamedTuple):
    scrambled: str
    letters: str
    circled: tuple[int, ...]  # Positions in the solved word, from 1.
    as_is: bool


def circled_letters(word: str, circled: Iterable[int]) -> str:
    return "".join(word[place - 1] for place in circled)
