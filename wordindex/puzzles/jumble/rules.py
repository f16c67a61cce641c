"""Clues and their circles."""

from collections.abc import Iterable
from typing import NamedTuple


class Clue(NamedTuple):
    scrambled: str
    letters: str
    circled: tuple[int, ...]  # Positions in the solved word, from 1.
    as_is: bool


def circled_letters(word: str, circled: Iterable[int]) -> str:
    return "".join(word[place - 1] for place in circled)


def is_well_scrambled(scramble: str, word: str, most_in_place: int) -> bool:
    """It does not start as the word does, nor keep three of its letters in a row, forwards or backwards."""
    in_place = sum(mixed == own for mixed, own in zip(scramble, word, strict=True))
    runs = [word[place : place + 3] for place in range(len(word) - 2)]
    kept = any(run in scramble or run[::-1] in scramble for run in runs)
    return in_place <= most_in_place and scramble[0] != word[0] and not kept
