"""Reading the word book. It has a file for each first letter, so that one word costs one small file.

    travel | 8 | verb | travels traveled:us travelled:uk | to go on a trip

A line has the headword, its age band, the part of speech of its meaning, its forms and its meaning. `us` or `uk` after
the band, or after a form, marks a spelling of one country.
"""

import re
import string
from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from wordindex.data import FOLDER

BOOK = FOLDER / "book-en"
BANDS = (6, 8, 11, 14)
COUNTRIES = ("us", "uk")
FORM_OF = "form of "  # In the place of a part of speech, on the line of an irregular form such as mice.


class Headword(NamedTuple):
    word: str
    age: int
    country: str | None
    part: str
    forms: dict[str, str | None]  # Each with its country.
    meaning: str  # Empty for some long words of the last band.


def band_for(age: int) -> int:
    return max((band for band in BANDS if band <= age), default=BANDS[0])


def headwords() -> Iterator[Headword]:
    for letter in string.ascii_lowercase:
        yield from map(_parsed, _page(letter).splitlines())


def headword(word: str) -> Headword | None:
    found = re.search(rf"(?m)^{re.escape(word)} *\|.*", _page(word[:1].lower()))
    return _parsed(found[0]) if found else None


def headwords_with_form(form: str) -> list[Headword]:
    """Those of which this is a form, such as do for does. An irregular form's own line names its headword."""
    lines = [line for line in _page(form[:1]).splitlines() if form in line]
    found = [each for each in map(_parsed, lines) if form in each.forms]
    own = headword(form)
    base = headword(own.part.removeprefix(FORM_OF)) if own and own.part.startswith(FORM_OF) else None
    return [base, *found] if base and base not in found else found


@cache
def _page(letter: str) -> str:
    return (BOOK / f"{letter}.txt").read_text(encoding="utf-8") if letter and letter in string.ascii_lowercase else ""


def _parsed(line: str) -> Headword:
    word, band, part, forms, meaning = map(str.strip, line.split("|"))
    age, _, country = band.partition(" ")
    marked = {form: own or country or None for form, _, own in (each.partition(":") for each in forms.split())}
    return Headword(word, int(age), country or None, part, marked, meaning)
