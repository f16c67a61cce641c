"""How hard a Jumble is: up to two points each for its clue words' ages, their lengths and how well they are hidden."""

from collections.abc import Collection
from statistics import fmean

from wordindex.making.difficulty import EASY, HARD, LEVELS, MEDIUM

SHORTEST_CLUE = {None: 5, EASY: 4, MEDIUM: 5, HARD: 6}
LONGEST_THEME_WORD = {None: 9, EASY: 6, MEDIUM: 7, HARD: 9}
_MOST_POINTS = {EASY: 1, MEDIUM: 3}
_MEAN_LENGTHS = (5, 6)  # A point for being above each.


def difficulty_of(words: Collection[str], word_levels: Collection[int], hiding: str) -> str:
    for_length = sum(fmean(map(len, words)) > length for length in _MEAN_LENGTHS)
    points = int(fmean(word_levels) + 0.5) + for_length + LEVELS.index(hiding)
    return next((level for level, most in _MOST_POINTS.items() if points <= most), HARD)


def pairs_to_keep(word: str, hiding: str) -> int:
    """Of the word's neighbouring letters, in its scramble."""
    return {EASY: len(word) // 2, MEDIUM: 1, HARD: 0}[hiding]
