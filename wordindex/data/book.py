"""Reading a language's word book. It has a file for each first letter, so that one word costs one small file.

    travel | 8 | verb | travels traveled:us travelled:uk | to go on a trip

A line has the headword, its age band, the part of speech of its meaning, its forms and its meaning. `us` or `uk` after
the band, or after a form, marks a spelling of one country.
"""

from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from wordindex.data import FOLDER, files_in, lines_of

_FORM_OF = "form of "


class Headword(NamedTuple):
    word: str
    age: int
    country: str | None
    part: str
    forms: dict[str, str | None]  # Each with its country.
    meaning: str  # Empty for some long words of the last two bands.

    @property
    def definition(self) -> str:
        """Its meaning with the word in any blank, for a reader who is not being quizzed."""
        return self.meaning.replace("___", self.word)

    @property
    def base(self) -> str | None:
        """On the line of an irregular form, its headword: mouse, for mice."""
        return self.part.removeprefix(_FORM_OF) if self.part.startswith(_FORM_OF) else None


def exists(language: str) -> bool:
    return (FOLDER / language / "book").is_dir()


def pages(language: str) -> Iterator[str]:
    """The text of each."""
    return (path.read_text(encoding="utf-8") for path in files_in(language, "book"))


def headwords(language: str) -> Iterator[Headword]:
    return (_parsed(line) for text in pages(language) for line in text.splitlines())


def page(language: str, letter: str) -> list[Headword]:
    """The headwords that start with a letter."""
    return list(map(_parsed, lines_of(FOLDER / language / "book" / f"{letter}.txt"))) if letter.isalpha() else []


def banded_words(language: str) -> Iterator[tuple[str, int, str | None]]:
    """Each headword and each form, with its age and country. Every ingest reads these."""
    for text in pages(language):
        for line in text.splitlines():
            word, band, _, forms, _ = line.split("|")
            age, country = _band(band)
            yield word.strip(), age, country
            for written in forms.split():
                form, own = with_country(written, country)
                yield form, age, own


def _parsed(line: str) -> Headword:
    word, band, part, forms, meaning = map(str.strip, line.split("|"))
    age, country = _band(band)
    return Headword(word, age, country, part, dict(with_country(each, country) for each in forms.split()), meaning)


@cache
def _band(written: str) -> tuple[int, str | None]:
    age, _, country = written.strip().partition(" ")
    return int(age), country or None


def with_country(written: str, country: str | None = None) -> tuple[str, str | None]:
    """A form has its headword's country unless it names its own."""
    form, _, own = written.partition(":")
    return form, own or country
