"""Reading the idioms. A line has the forms of one and its meaning, after a `!` if it is unfit for a class's puzzle.

!a bad apple / a rotten apple | one dishonest member of a group
"""

import re
from functools import cache
from typing import NamedTuple

from wordindex.data import IDIOMS, lines_of

# Signs of a sentence that is said to someone, which is never listed with one's in the place of your.
_SPOKEN = re.compile(r"\b(you|I|me|my|is|are|got|for your thoughts|Bob's|ball's|not on|in your dreams|\w+n't)\b")
# The first word can go from a simile or from a short name of a thing, but not from a proverb.
_THING = r"\S+ (\S+|(of|in|on|off|from|for|to) \S+( \S+){0,2})"
_DROPPABLE = re.compile(rf"as (?P<simile>\w+ as (?!I ).+)|(an?|the) (?P<noun>{_THING})")


class Idiom(NamedTuple):
    forms: list[str]  # The usual one first.
    meaning: str
    unfit: bool  # For a made puzzle. Solvers still find it.


@cache
def idioms() -> list[Idiom]:
    rows = (line.split(" | ") for line in lines_of(IDIOMS))
    return [Idiom(forms.removeprefix("!").split(" / "), meaning, forms.startswith("!")) for forms, meaning in rows]


def variants(form: str) -> list[str]:
    """The other ways in which a dictionary or a puzzle gives a form: bite one's tongue, busy as a bee."""
    found = []
    if " your" in form and not _SPOKEN.search(form):
        found.append(form.replace(" yourself", " oneself").replace(" your ", " one's "))
    if shorter := _DROPPABLE.fullmatch(form):
        found.append(shorter["simile"] or shorter["noun"])
    return [variant for variant in found if variant != form]
