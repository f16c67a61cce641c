"""Reading the idioms. A line has the forms of one and its meaning, after a `!` if it is unfit for a class's puzzle.

!a bad apple / a rotten apple | one dishonest member of a group
"""

from functools import cache
from typing import NamedTuple

from wordindex.data import IDIOMS, lines_of


class Idiom(NamedTuple):
    forms: list[str]  # The usual one first.
    meaning: str
    unfit: bool  # For a made puzzle. Solvers still find it.


@cache
def idioms() -> list[Idiom]:
    rows = (line.split(" | ") for line in lines_of(IDIOMS))
    return [Idiom(forms.removeprefix("!").split(" / "), meaning, forms.startswith("!")) for forms, meaning in rows]
