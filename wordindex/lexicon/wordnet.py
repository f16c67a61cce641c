"""WordNet's senses of a word, and the words of which it may be a form.

They are not in the index but in a zip file, with one member for each first two letters. A line has a word's letters
and then a `Row`.
"""

import re
import zipfile
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from wordindex import data

OFFENSIVE = "offensive"  # A sexual or insulting sense, or a slur.
NAMESAKE = "namesake"  # A name or an abbreviation that only shares its letters with a word, as ME does with me.
FORM = "form"  # An irregular form. Its text is its lemma.

# Each regular ending, with what the lemma may have had in its place.
_PLURALS = {"s": "", "ses": "s", "xes": "x", "zes": "z", "ches": "ch", "shes": "sh", "oes": "o", "ies": "y"}
_ENDINGS = {
    "noun": [*_PLURALS.items(), ("men", "man")],
    "verb": [*_PLURALS.items(), ("ied", "y"), ("ed", "e"), ("ed", ""), ("ing", "e"), ("ing", "")],
    "adjective": [("ier", "y"), ("iest", "y"), ("er", "e"), ("er", ""), ("est", "e"), ("est", "")],
}


class Row(NamedTuple):
    spelling: str
    part: str
    text: str
    mark: str  # One of the three above, or empty.


def member_for(letters: str) -> str:
    return letters[:2]


def senses(letters: str) -> list[Row]:
    return [row for row in _rows(letters) if row.mark != FORM]


def lemmas(letters: str) -> Iterator[tuple[str, str]]:
    """The words of which this may be a form, each with its part of speech."""
    irregular = [(row.text, row.part) for row in _rows(letters) if row.mark == FORM]
    yield from irregular
    for part, endings in _ENDINGS.items():
        if letters.endswith("ss") or any(part == own for _, own in irregular):
            continue
        for ending, replacement in endings:
            stem = letters.removesuffix(ending) + replacement
            # A short vowel doubles its consonant, so `hoped` is not from hop. The doubled forms count as irregular.
            doubling = ending[0] in "ei" and not replacement and re.fullmatch("[^aeiou]*[aeiou][^aeiouwxy]", stem)
            if letters.endswith(ending) and len(stem) > 2 and not doubling:
                yield stem, part


def parts_with_ending(letters: str) -> list[str]:
    """The parts of speech whose regular forms can end as this does."""
    return [part for part, endings in _ENDINGS.items() if any(letters.endswith(ending) for ending, _ in endings)]


@lru_cache(maxsize=32)
def _member(name: str) -> str:
    with zipfile.ZipFile(data.DEFINITIONS) as archive:
        return archive.read(name).decode() if name in archive.namelist() else ""


def _rows(letters: str) -> list[Row]:
    lines = re.findall(rf"(?m)^{re.escape(letters)}\t(.*)$", _member(member_for(letters)))
    return [Row(*line.split("\t")) for line in lines]
