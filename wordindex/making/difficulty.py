"""What the kinds share of difficulty. Each kind's maker has its own measure, and docs/puzzles.md gives them all."""

from wordindex.store.model import Entry

EASY, MEDIUM, HARD = LEVELS = ("easy", "medium", "hard")
RISING = "rising"
_LEVEL_OF_BAND = {6: 0, 8: 0, 11: 1, 14: 2}
_EVERYDAY, _COMMON = 4.3, 3.5  # Zipf values, for words that have no band.


def level_wanted(difficulty: str | None, number: int, count: int) -> str | None:
    """For puzzle `number` of `count`, counted from 0. A rising batch has a third of each level."""
    if difficulty != RISING:
        return difficulty
    return LEVELS[(len(LEVELS) * min(number, count - 1) + 1) // count]


def word_level(entry: Entry) -> int:
    """0 for a word that children of eight know, 1 for one that those of eleven do, and else 2."""
    if entry.age:
        return _LEVEL_OF_BAND[entry.age]
    return 0 if entry.frequency >= _EVERYDAY else 1 if entry.frequency >= _COMMON else 2
