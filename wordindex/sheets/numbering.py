"""What is printed with each puzzle: its number, its heading and, where it is needed, its rule."""

from collections import Counter
from collections.abc import Sequence
from types import ModuleType
from typing import NamedTuple

from wordindex.core.errors import InputError
from wordindex.paper.style import Style
from wordindex.puzzles.kinds import Puzzle, kind_named


class Entry(NamedTuple):
    number: int
    puzzle: Puzzle
    heading: str
    rule: str  # Empty if it stands elsewhere.
    worked: bool  # One of its answers is filled in.

    @property
    def drawing(self) -> ModuleType:
        return _drawing(self.puzzle)

    def too_large(self) -> InputError:
        template = "Puzzle {number} does not fit on a page; make it smaller[, or choose a larger <paper>]."
        return InputError.of("too_large", template, number=self.number)


class Chapter(NamedTuple):
    """Puzzles that start a page: a day's, or in a book those of one kind."""

    heading: str
    entries: list[Entry]


def entries_of(puzzles: Sequence[Puzzle], style: Style) -> list[Entry]:
    """For the young, the first of each kind is worked."""
    entries, unworked = [], {puzzle.kind for puzzle in puzzles if style.is_young}
    for number, puzzle in enumerate(puzzles, 1):
        worked = puzzle.kind in unworked and _drawing(puzzle).can_be_worked(puzzle)
        unworked -= {puzzle.kind} if worked else set()
        heading = f"{number}. {style.say(puzzle.kind)}"
        entries.append(Entry(number, puzzle, heading, _drawing(puzzle).rule_for(puzzle, style), worked))
    return entries


def by_day(entries: list[Entry], days: list[int] | None, style: Style) -> list[Chapter]:
    chapters, first = [], 0
    for number, count in enumerate(days or [len(entries)], 1):
        chapters.append(Chapter(style.say("day", number=number) if days else "", entries[first : first + count]))
        first += count
    return chapters


def usual_rules(entries: list[Entry]) -> dict[str, str]:
    """The rule that most puzzles of each kind have."""
    counts = Counter((entry.puzzle.kind, entry.rule) for entry in entries)
    return {
        kind: max((rule for each, rule in counts if each == kind), key=lambda rule: counts[kind, rule])
        for kind, _ in counts
    }


def with_topic(entry: Entry, title: str) -> Entry:
    """A search or a scramble names its topic, unless the title does."""
    topic = getattr(entry.puzzle, "topic", None) or ""
    if topic.lower() in title.lower():
        return entry
    return entry._replace(heading=f"{entry.heading}: {topic[0].upper()}{topic[1:]}")


def _drawing(puzzle: Puzzle) -> ModuleType:
    return kind_named(puzzle.kind).module("sheets.puzzles.{}")
