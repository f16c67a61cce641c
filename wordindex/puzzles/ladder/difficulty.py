"""How hard a ladder is, and so what shapes to look for."""

from wordindex.making.difficulty import EASY, HARD, MEDIUM
from wordindex.puzzles.ladder.rules import Ladder

ANY_LENGTH = (3, 4, 5, 6)  # Longer words hardly connect.
_MOST_POINTS = {EASY: 4, MEDIUM: 6}
_STEPS = {None: range(3, 8), EASY: range(3, 5), MEDIUM: range(4, 6), HARD: range(5, 8)}
_CLUED_STEPS = {None: range(4, 8), EASY: range(4, 6), MEDIUM: range(5, 8), HARD: range(6, 10)}


def steps_for(level: str | None, clued: bool) -> range:
    return (_CLUED_STEPS if clued else _STEPS)[level]


def difficulty_of(ladder: Ladder, hardest_word: int, clued: bool) -> str:
    """A point a step, up to two for the hardest word, and one a detour. Clues show the way, and save a point."""
    start, end, steps = ladder[0], ladder[-1], len(ladder) - 1
    changes = sum(old != new for old, new in zip(start, end, strict=False)) + abs(len(start) - len(end))
    return _level_of(steps + hardest_word + (-1 if clued else max(steps - changes, 0)))


def can_have(level: str | None, steps: int, clued: bool) -> bool:
    """Whether any ladder of so many steps has that level."""
    points = range(steps - 1, steps + 2) if clued else range(steps, steps + 3 + max(steps - 2, 0))
    return level is None or level in map(_level_of, points)


def _level_of(points: int) -> str:
    return next((level for level, most in _MOST_POINTS.items() if points <= most), HARD)
