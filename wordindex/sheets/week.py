"""Choosing each day's puzzles.

Some kinds take any word, so they carry the theme. The others take only the words that suit them, so they are made
first, and the words that they leave are dealt among the carriers. A kind that cannot be made for these words and
readers, or that takes none of the words, gives way to the next.
"""

import math
from collections.abc import Sequence
from contextlib import suppress
from typing import Any, NamedTuple, TypeVar

from wordindex.core.readers import YOUNG, is_at_most
from wordindex.making.difficulty import HARD, MEDIUM, RISING, level_wanted
from wordindex.making.puzzle import Puzzle
from wordindex.making.setter import Impossible
from wordindex.puzzles.kind import Carrying, MadeKind
from wordindex.puzzles.kinds import MADE_KINDS
from wordindex.sheets.planner import Planner

Item = TypeVar("Item")
PUZZLES_A_DAY = 2


class _Carrier(NamedTuple):
    kind: MadeKind[Any, Any]
    carrying: Carrying


def week(planner: Planner, days: int) -> list[list[Puzzle]]:
    options = planner.options
    levels = [level_wanted(options["difficulty"] or RISING, day, days) for day in range(days)]
    if is_at_most(options["age"], YOUNG - 1) and not options["difficulty"]:  # Beginners do not read backwards.
        levels = [MEDIUM if level == HARD else level for level in levels]
    kinds = [
        kind
        for kind in sorted(MADE_KINDS, key=lambda kind: kind.turn)
        if kind.count_in_a_day(options, planner.language)
    ]
    companions = [kind for kind in kinds if not kind.carrying and planner.has_a_dictionary]
    carriers = [_Carrier(kind, kind.carrying) for kind in kinds if kind.carrying]
    wanted = range(days) if planner.part.day is None else [planner.part.day]
    pages = {day: _companion(planner, _in_turn(companions, day), levels[day]) for day in wanted}

    # A kind that takes every word goes last, for those that the others could not use.
    waiting = sorted(range(days), key=lambda day: _in_turn(carriers, day)[0].carrying.takes_every_word)
    for day in filter(pages.__contains__, waiting):
        to_come = waiting[waiting.index(day) + 1 :] if planner.part.day is None else range(day + 1, days)
        later = [_in_turn(carriers, each)[0].carrying for each in to_come]
        pages[day][:0] = _carrier(planner, _in_turn(carriers, day), levels[day], later, bool(pages[day]))
    return list(pages.values())


def _companion(planner: Planner, kinds: list[MadeKind[Any, Any]], level: str | None) -> list[Puzzle]:
    for kind in kinds:
        count = kind.count_in_a_day(planner.options, planner.language)
        for difficulty in (level, None):
            with suppress(Impossible):
                if made := planner.make(kind, count, is_asked_for=False, difficulty=difficulty):
                    return made
    return []


def _carrier(
    planner: Planner, carriers: list[_Carrier], level: str | None, later: list[Carrying], has_other: bool
) -> list[Puzzle]:
    """`later` has the carriers that are still to be made."""
    for kind, carrying in carriers:
        try:
            return planner.make(kind, 1, difficulty=level, word_count=_word_count(planner, carrying, later))
        except Impossible:
            if kind is carriers[-1].kind and not has_other:
                raise
    return []


def _word_count(planner: Planner, carrying: Carrying, later: list[Carrying]) -> int:
    """The usual number, or this puzzle's share of the theme's unused words if that is more."""

    def usual(each: Carrying) -> int:
        return each.for_the_young if is_at_most(planner.options["age"], YOUNG) else each.usual

    if asked := planner.options["word_count"]:
        return asked
    count = usual(carrying)
    if planner.theme:
        uses = planner.uses()
        unused = sum(not uses[word] for word in planner.theme.words)
        share = math.ceil(unused * count / sum(map(usual, [carrying, *later])))
        # A teacher's list must be covered, even if a day then takes two pages.
        most = count + carrying.more_for_a_topic if planner.theme.topic else planner.most_words(carrying)
        count = min(max(count, min(share, most)), len(planner.theme.words))
    return max(min(count, planner.most_words(carrying)), 1)


def _in_turn(kinds: Sequence[Item], day: int) -> list[Item]:
    """The day's own kind, and then those that may stand in for it."""
    return [kinds[(day + step) % len(kinds)] for step in range(len(kinds))]
