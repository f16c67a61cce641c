"""What is printed with each puzzle: its number, its heading and, where it is needed, its rule."""

from collections import Counter
from collections.abc import Sequence
from typing import Any, NamedTuple

from wordindex.core.errors import InputError
from wordindex.lexicon.topics import heading_for, written_topic
from wordindex.making.puzzle import OnATopic, Puzzle
from wordindex.making.versions import Version
from wordindex.paper.style import Style
from wordindex.puzzles.kind import Drawing
from wordindex.puzzles.kinds import kind_named
from wordindex.sheets.wording import about_letters


class Numbered(NamedTuple):
    number: int
    puzzle: Puzzle
    heading: str
    rule: str  # Empty if it stands elsewhere.
    worked: bool  # One of its answers is filled in.
    level: str | None  # The one that is printed.
    topic: str = ""  # As it is printed.
    is_titled: bool = False  # The topic is the user's own title.

    @property
    def drawing(self) -> Drawing[Any]:
        return _drawing(self.puzzle)

    def too_large(self) -> InputError:
        template = "Puzzle {number} does not fit on a page; make it smaller[, or choose a larger <paper>]."
        return InputError.of("too_large", template, number=self.number)


class Chapter(NamedTuple):
    """Puzzles that start a page: a day's, or in a book those of one kind."""

    heading: str
    entries: list[Numbered]


def numbered(puzzles: Sequence[Puzzle], style: Style, version: Version | None, country: str | None) -> list[Numbered]:
    """For the young, the first of each kind is worked. Where children get different levels, none is printed."""
    entries, unworked = [], {puzzle.kind for puzzle in puzzles if style.is_young}
    for number, puzzle in enumerate(puzzles, 1):
        worked = puzzle.kind in unworked and _drawing(puzzle).can_be_worked(puzzle)
        unworked -= {puzzle.kind} if worked else set()
        heading = f"{number}. {style.say(puzzle.kind)}"
        level = None if version and version.level else puzzle.difficulty
        rule = " ".join([_drawing(puzzle).rule_for(puzzle, style), *about_letters(puzzle, style.language)])
        entries.append(Numbered(number, puzzle, heading, rule, worked, level))
        if isinstance(puzzle, OnATopic) and (topic := puzzle.topic):
            printed = heading_for(topic, style.language, country)
            entries[-1] = entries[-1]._replace(topic=printed, is_titled=not written_topic(topic, style.language))
    return entries


def by_day(entries: list[Numbered], days: list[int] | None, style: Style) -> list[Chapter]:
    chapters, first = [], 0
    for number, count in enumerate(days or [len(entries)], 1):
        chapters.append(Chapter(style.say("day", number=number) if days else "", entries[first : first + count]))
        first += count
    return chapters


def usual_rules(entries: list[Numbered]) -> dict[str, str]:
    """The rule that most puzzles of each kind have."""
    counts = Counter((entry.puzzle.kind, entry.rule) for entry in entries)
    return {
        kind: max((rule for each, rule in counts if each == kind), key=lambda rule: counts[kind, rule])
        for kind, _ in counts
    }


def with_topic(entry: Numbered, title: str) -> Numbered:
    """A puzzle on a topic names it, unless the title does."""
    names = {entry.topic, entry.puzzle.topic or ""} if isinstance(entry.puzzle, OnATopic) else set()
    if not entry.topic or (not entry.is_titled and any(name.lower() in title.lower() for name in names)):
        return entry
    return entry._replace(heading=f"{entry.heading}: {entry.topic}")


def _drawing(puzzle: Puzzle) -> Drawing[Any]:
    return kind_named(puzzle.kind).drawing()
