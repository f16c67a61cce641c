"""Reading the word book. It has a file for each first letter, so that one word costs one small file.

    travel | 8 | verb | travels traveled:us travelled:uk | to go on a trip

A line has the headword, its age band, the part of speech of its meaning, its forms and its meaning. `us` or `uk` after
the band, or after a form, marks a spelling of one country.
"""

import string
from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from wordindex.data import ENGLISH

BOOK = ENGLISH / "book"
_FORM_OF = "form of "


class Headword(NamedTuple):
    word: str
    age: int
    country: str | None
    part: str
    forms: dict[str, str | None]  # Each with its country.
    meaning: str  # Empty for some long words of the last two bands.

    @property
    def base(self) -> str | None:
        """On the line of an irregular form, its headword: mouse, for mice."""
        return self.part.removeprefix(_FORM_OF) if self.part.startswith(_FORM_OF) else None


def headwords() -> Iterator[Headword]:
    for letter in string.ascii_lowercase:
        yield from page(letter)


def page(letter: str) -> list[Headword]:
    """The headwords that start with a letter. There are none outside a to z."""
    if letter not in set(string.ascii_lowercase):
        return []
    return list(map(_parsed, _lines(letter)))


def banded_words() -> Iterator[tuple[str, int, str | None]]:
    """Each headword in small letters and each form, with its age and country. Every English ingest reads these."""
    for letter in string.ascii_lowercase:
        for line in _lines(letter):
            word, band, _, forms, _ = line.split("|")
            age, country = _band(band)
            yield word.strip().lower(), age, country
            for written in forms.split():
                form, own = _form(written, country)
                yield form, age, own


def _lines(letter: str) -> list[str]:
    return (BOOK / f"{letter}.txt").read_text(encoding="utf-8").splitlines()


def _parsed(line: str) -> Headword:
    word, band, part, forms, meaning = map(str.strip, line.split("|"))
    age, country = _band(band)
    return Headword(word, age, country, part, dict(_form(written, country) for written in forms.split()), meaning)


@cache
def _band(written: str) -> tuple[int, str | None]:
    age, _, country = written.strip().partition(" ")
    return int(age), country or None


def _form(written: str, country: str | None) -> tuple[str, str | None]:
    """A form has its headword's country unless it names its own."""
    form, _, own = written.partition(":")
    return form, own or country
