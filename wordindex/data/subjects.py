"""Reading the school subjects. Each has a file, with a line of names and then its units.

    names: maths, math, mathematics

    [statistics] averages, graphs
    mean | the average found by adding up and sharing out equally
    survey, tally

A word with no meaning of its own helps to tell the unit. It takes the file's first meaning for it, if there is one.
"""

from functools import cache
from pathlib import Path
from typing import NamedTuple

from wordindex.data import SUBJECTS, heading_names, lines_of


class Unit(NamedTuple):
    """What one list of a subject would be about."""

    names: list[str]  # Its own first.
    words: dict[str, str]  # Each with its meaning, or an empty one.


class Subject(NamedTuple):
    names: list[str]
    units: list[Unit]


@cache
def subjects() -> list[Subject]:
    return list(map(_subject, sorted(SUBJECTS.glob("*.txt"))))


def _subject(path: Path) -> Subject:
    names, *lines = lines_of(path)
    units: list[Unit] = []
    for line in lines:
        if line.startswith("["):
            units.append(Unit(heading_names(line), {}))
        else:
            words, _, meaning = line.partition(" | ")
            units[-1].words.update(dict.fromkeys(words.split(", "), meaning))
    return Subject(names.removeprefix("names: ").split(", "), units)
