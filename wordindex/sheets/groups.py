"""A book from a list in titled groups. Each puzzle that takes any list gets the next group's words and title."""

from collections.abc import Mapping
from dataclasses import replace
from itertools import cycle
from typing import Any

from wordindex.core import limits
from wordindex.core.messages import Message
from wordindex.core.typed_words import named
from wordindex.making.difficulty import level_wanted
from wordindex.making.puzzle import Puzzle
from wordindex.making.setter import Impossible
from wordindex.making.themes import Theme
from wordindex.puzzles.kind import MadeKind
from wordindex.puzzles.kinds import MADE_KINDS
from wordindex.sheets.planner import Part, Planner

Counts = Mapping[MadeKind[Any, Any], int]


def one_for_each(groups: Mapping[str, Theme]) -> Counts:
    """The counts, if none are given."""
    limits.check(len(groups), limits.SHEET_PUZZLES, "The book", "groups", "theme")
    return {next(kind for kind in MADE_KINDS if kind.carrying and kind.carrying.takes_every_word): len(groups)}


def grouped(planner: Planner, groups: Mapping[str, Theme], counts: Counts) -> list[Puzzle]:
    puzzles: list[Puzzle] = []
    titles = cycle([title for title in groups if title == planner.part.group] or groups)
    for kind, count in counts.items():
        if count and not kind.carrying:
            puzzles += planner.make(kind, count)
        for number in range(count if kind.carrying else 0):
            title, level = next(titles), level_wanted(planner.options["difficulty"], number, count)
            limits.check(len(title), limits.TITLE_CHARACTERS, "A group's title", "characters", "theme")
            try:
                made: Any = planner.make(kind, 1, theme=groups[title], difficulty=level)[0]
            except Impossible as impossible:
                template = "In the group {title:quoted}: {cause}"
                raise Impossible(
                    Message(impossible.reason.code, template, title=title, cause=impossible.reason)
                ) from None
            puzzles.append(replace(made, topic=title))
    if planner.part == Part():
        _note_any_odd_groups(planner, list(groups), sum(count for kind, count in counts.items() if kind.carrying))
    return puzzles


def _note_any_odd_groups(planner: Planner, titles: list[str], puzzles: int) -> None:
    if puzzles < len(titles):
        template = "No puzzle was left for {titles:or}; ask for more."
        planner.notices.append(Message("groups_left", template, titles=named(titles[puzzles:])))
    elif puzzles > len(titles):
        template = "The list has {groups:,} groups for {puzzles:,} puzzles, so it starts again from the first."
        planner.notices.append(Message("groups_again", template, groups=len(titles), puzzles=puzzles))
