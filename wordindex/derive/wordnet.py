"""Reading Debian's `wordnet-base`."""

import re
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import NamedTuple

FOLDER = Path("/usr/share/wordnet")
COPYRIGHT = Path("/usr/share/doc/wordnet-base/copyright")
PARTS = {"noun": "noun", "verb": "verb", "adj": "adjective", "adv": "adverb"}  # By the files' suffixes.
# The usage labels disparagement, ethnic slur and obscenity.
_OFFENSIVE = re.compile(r";u (06717170|06718862|07124340) n")


class Sense(NamedTuple):
    part: str
    lemmas: list[str]
    definition: str
    is_instance: bool  # One person, place or thing.
    is_offensive: bool


def _lines(name: str) -> list[str]:
    return [line for line in (FOLDER / name).read_text(encoding="latin-1").splitlines() if not line.startswith(" ")]


@cache
def senses() -> dict[tuple[str, str], Sense]:
    """By their file's suffix and their offset in it."""
    found = {}
    for suffix, part in PARTS.items():
        for line in _lines(f"data.{suffix}"):
            fields, _, gloss = line.partition(" | ")
            columns = fields.split()
            lemmas = [
                re.sub(r"\(\w+\)$", "", lemma).replace("_", " ")
                for lemma in columns[4 : 4 + 2 * int(columns[3], 16) : 2]
            ]
            definition = re.split(r'[;:]? *"', gloss, maxsplit=1)[0].strip(" ;").replace("`", "'")
            found[suffix, columns[0]] = Sense(
                part, lemmas, definition, " @i " in fields, bool(_OFFENSIVE.search(fields))
            )
    return found


def entries() -> Iterator[tuple[str, int, list[Sense]]]:
    """Each lower-case lemma as one part of speech, how many senses were met in text, and all, commonest first."""
    for suffix in PARTS:
        for line in _lines(f"index.{suffix}"):
            lemma, _, count, *rest = line.split()
            own = [senses()[suffix, offset] for offset in rest[-int(count) :]]
            yield lemma.replace("_", " "), int(rest[-int(count) - 1]), own


def irregular_forms() -> Iterator[tuple[str, str, str]]:
    """Form, part of speech and lemma, such as geese, noun and goose."""
    for suffix, part in PARTS.items():
        for line in _lines(f"{suffix}.exc"):
            form, *lemmas = (word.replace("_", " ") for word in line.split())
            yield from ((form, part, lemma) for lemma in lemmas)
