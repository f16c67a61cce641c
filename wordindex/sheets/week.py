"""Choosing each day's puzzles.

Searches and scrambles take any word, so they carry the theme. Ladders, Jumbles and boards take only the words that
suit them, so they are made first, and the words that they leave are dealt among the carriers. A kind that cannot be
made for these words and readers gives way to the next.
"""

from collections.abc import Sequence
from contextlib import suppress

from wordindex.puzzles.difficulty import RISING, level_wanted
from wordindex.puzzles.kinds import KINDS, Puzzle
from wordindex.puzzles.making import Impossible
from wordindex.sheets.editor import Editor

_CARRIERS = ("search", "scramble")
_COMPANIONS = ("ladder", "jumble", "grid", "ladder", "jumble")
_MOST_WORDS = {"search": 12, "scramble": 8}
PUZZLES_A_DAY = 2


def week(editor: Editor, days: int) -> list[list[Puzzle]]:
    levels = [level_wanted(editor.options["difficulty"] or RISING, day, days) for day in range(days)]
    pages: list[list[Puzzle]] = [[] for _ in levels]
    for day, level in enumerate(levels):
        for kind in _in_turn(_COMPANIONS, day):
            with suppress(Impossible):
                pages[day] += editor.make(kind, 1, difficulty=level)
                break
    for day, level in enumerate(levels):
        for kind in _in_turn(_CARRIERS, day):
            with suppress(Impossible):
                if kind in KINDS:
                    pages[day][:0] = editor.make(kind, 1, word_count=_MOST_WORDS[kind], difficulty=level)
                    break
        if not pages[day]:
            pages[day] += editor.make(_COMPANIONS[0], 1)
    return pages


def _in_turn(kinds: Sequence[str], day: int) -> list[str]:
    """The day's own kind, and then those that may stand in for it."""
    first = day % len(kinds)
    return list(dict.fromkeys([*kinds[first:], *kinds[:first]]))
