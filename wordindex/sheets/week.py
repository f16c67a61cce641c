"""Choosing each day's puzzles.

Searches and scrambles take any word, so they carry the theme. Ladders, Jumbles and boards take only the words that
suit them, so they are made first, and the words that they leave are dealt among the carriers. A kind that cannot be
made for these words and readers gives way to the next.
"""

import math
from collections.abc import Sequence
from contextlib import suppress

from wordindex.making.difficulty import HARD, MEDIUM, RISING, level_wanted
from wordindex.making.setter import Impossible
from wordindex.puzzles.kinds import Puzzle
from wordindex.sheets.options import YOUNG
from wordindex.sheets.planner import Editor

_CARRIERS = ("search", "scramble")
_COMPANIONS = ("ladder", "jumble", "grid", "ladder", "jumble")
_WITHOUT_RIDDLES = ("ladder", "grid")  # Riddles are English, and beginners do not see a pun.
_USUAL_WORDS = {"search": 14, "scramble": 8}
_USUAL_FOR_THE_YOUNG = {"search": 10, "scramble": 6}
_MORE_FOR_A_THEME = {"search": 4, "scramble": 2}  # Any more would take the companion's room on the page.
PUZZLES_A_DAY = 2


def week(editor: Editor, days: int) -> list[list[Puzzle]]:
    age, difficulty = editor.options["age"] or math.inf, editor.options["difficulty"]
    levels = [level_wanted(difficulty or RISING, day, days) for day in range(days)]
    if age < YOUNG and not difficulty:  # Beginners do not read backwards.
        levels = [MEDIUM if level == HARD else level for level in levels]
    kinds = _COMPANIONS if age >= YOUNG and editor.lexicon.language.code == "en" else _WITHOUT_RIDDLES
    pages = [_companion(editor, _in_turn(kinds, day), level) for day, level in enumerate(levels)]

    # Searches go last, since they take even the words that cannot be scrambled.
    waiting = sorted(range(days), key=lambda day: _in_turn(_CARRIERS, day)[0] == "search")
    for done, day in enumerate(waiting):
        later = [_in_turn(_CARRIERS, each)[0] for each in waiting[done + 1 :]]
        pages[day][:0] = _carrier(editor, _in_turn(_CARRIERS, day), levels[day], later, bool(pages[day]))
    return pages


def _companion(editor: Editor, kinds: list[str], level: str | None) -> list[Puzzle]:
    for kind in kinds:
        for difficulty in (level, None):
            with suppress(Impossible):
                # A ladder that has no clues beside it fills only half of the page's width.
                return editor.make(kind, 2 if kind == "ladder" and not editor.clued else 1, difficulty=difficulty)
    return []


def _carrier(editor: Editor, kinds: list[str], level: str | None, later: list[str], has_other: bool) -> list[Puzzle]:
    """`later` are the kinds of the carriers that are still to be made."""
    for kind in kinds:
        try:
            return editor.make(kind, 1, difficulty=level, word_count=_word_count(editor, kind, later))
        except Impossible:
            if kind == kinds[-1] and not has_other:
                raise
    return []


def _word_count(editor: Editor, kind: str, later: list[str]) -> int:
    """The usual number, or this puzzle's share of the theme's unused words if that is more."""
    usual = _USUAL_FOR_THE_YOUNG if (editor.options["age"] or math.inf) <= YOUNG else _USUAL_WORDS
    count = usual[kind]
    if editor.theme:
        uses = editor.uses()
        unused = sum(not uses[word] for word in editor.theme.words)
        share = math.ceil(unused * usual[kind] / sum(usual[each] for each in [kind, *later]))
        # A teacher's list must be covered, even if a day then takes two pages.
        most = count + _MORE_FOR_A_THEME[kind] if editor.options["topic"] else editor.most_words(kind)
        count = min(max(count, min(share, most)), len(editor.theme.words))
    return max(min(count, editor.most_words(kind)), 1)


def _in_turn(kinds: Sequence[str], day: int) -> list[str]:
    """The day's own kind, and then those that may stand in for it."""
    first = day % len(kinds)
    return list(dict.fromkeys([*kinds[first:], *kinds[:first]]))
