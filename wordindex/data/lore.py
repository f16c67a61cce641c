"""Reading the lore: what a crossword's answer may be, beside a dictionary's words. Each file holds one sort.

    Dwight Eisenhower / Ike | US president and general; husband of Mamie

A line has the forms of an entry, and then its senses.
"""

from collections.abc import Iterator
from typing import NamedTuple

from wordindex.data import files_in, lines_of

SORTS = ("people", "places", "brands", "titles", "abbreviations", "affixes", "foreign", "spoken", "phrases", "words")


class Lore(NamedTuple):
    sort: str
    forms: list[str]
    senses: list[str]


def lore() -> Iterator[Lore]:
    for path in files_in("en", "lore"):
        for line in lines_of(path):
            forms, senses = line.split(" | ")
            yield Lore(path.stem, forms.split(" / "), senses.split("; "))
