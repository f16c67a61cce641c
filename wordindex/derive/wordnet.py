"""Reading Debian's `wordnet-base`."""

import re
from collections import Counter
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import NamedTuple

from wordindex import data

FOLDER = Path("/usr/share/wordnet")
COPYRIGHT = Path("/usr/share/doc/wordnet-base/copyright")
PARTS = {"noun": "noun", "verb": "verb", "adj": "adjective", "adv": "adverb"}  # By the files' suffixes.
_SUFFIX_OF_CODE = {"1": "noun", "2": "verb", "3": "adj", "4": "adv", "5": "adj"}
# The usage labels disparagement, ethnic slur and obscenity.
_OFFENSIVE = re.compile(r";u (06717170|06718862|07124340) n")


class Sense(NamedTuple):
    part: str
    lemmas: list[str]
    definition: str
    is_instance: bool  # One person, place or thing.
    offensive_for: set[str]  # Those of its lemmas for which it is sexual, insulting or a slur.
    everyday_for: set[str]  # Those that usually mean it, although WordNet has another sense first.


def _lines(name: str) -> list[str]:
    return [line for line in (FOLDER / name).read_text(encoding="latin-1").splitlines() if not line.startswith(" ")]


def _labelled(*headings: str) -> dict[tuple[str, str], set[str]]:
    """The senses under these headings of en/senses.txt, each with the lemmas that it is labelled for."""
    found: dict[tuple[str, str], set[str]] = {}
    for heading, line in data.lines_under_headings(data.SENSES):
        if heading in headings:
            sense, lemmas, _ = line.split(" | ", 2)
            suffix, offset = sense.split()
            found.setdefault((suffix, offset), set()).update(lemmas.split(", "))
    return found


@cache
def senses() -> dict[tuple[str, str], Sense]:
    """By their file's suffix and their offset in it."""
    found = {}
    offensive, everyday = _labelled("sexual", "insulting"), _labelled("everyday")
    for suffix, part in PARTS.items():
        for line in _lines(f"data.{suffix}"):
            fields, _, gloss = line.partition(" | ")
            columns = fields.split()
            lemmas = [
                re.sub(r"\(\w+\)$", "", lemma).replace("_", " ")
                for lemma in columns[4 : 4 + 2 * int(columns[3], 16) : 2]
            ]
            definition = re.split(r'[;:]? *"', gloss, maxsplit=1)[0].strip(" ;").replace("`", "'")
            key = suffix, columns[0]
            offensive_for = set(lemmas) if _OFFENSIVE.search(fields) else offensive.get(key, set())
            found[key] = Sense(part, lemmas, definition, " @i " in fields, offensive_for, everyday.get(key, set()))
    return found


def _tagged_counts() -> Counter[tuple[str, str]]:
    """How often each lemma was met in the tagged texts, by the suffix of its part of speech."""
    counts: Counter[tuple[str, str]] = Counter()
    for line in _lines("cntlist.rev"):
        key, _, count = line.split()
        lemma, _, code = key.partition("%")
        counts[lemma, _SUFFIX_OF_CODE[code[0]]] += int(count)
    return counts


def entries() -> Iterator[tuple[str, int, list[Sense]]]:
    """Each lower-case lemma as one part of speech, how often it was met in text, and its senses, commonest first."""
    met = _tagged_counts()
    for suffix in PARTS:
        for line in _lines(f"index.{suffix}"):
            lemma, _, count, *rest = line.split()
            own = [senses()[suffix, offset] for offset in rest[-int(count) :]]
            yield lemma.replace("_", " "), met[lemma, suffix], own


def irregular_forms() -> Iterator[tuple[str, str, str]]:
    """Form, part of speech and lemma, such as geese, noun and goose."""
    for suffix, part in PARTS.items():
        for line in _lines(f"{suffix}.exc"):
            form, *lemmas = (word.replace("_", " ") for word in line.split())
            yield from ((form, part, lemma) for lemma in lemmas)


def uses_of_senses() -> dict[tuple[str, tuple[str, str]], float]:
    """How often each lower-case lemma was met in each sense, with a little added that is more for its first senses."""
    met = {}
    for line in _lines("cntlist.rev"):
        key, place, count = line.split()
        lemma, _, code = key.partition("%")
        met[lemma, _SUFFIX_OF_CODE[code[0]], int(place)] = int(count)
    found = {}
    for suffix in PARTS:
        for line in _lines(f"index.{suffix}"):
            lemma, _, count, *rest = line.split()
            for rank, offset in enumerate(rest[-int(count) :], 1):
                found[lemma.replace("_", " "), (suffix, offset)] = met.get((lemma, suffix, rank), 0) + 2 / rank
    return found


def pointers() -> dict[tuple[str, str], list[tuple[str, str, str]]]:
    """For each sense, the sign, offset and part-of-speech code of those that it points to."""
    return {
        (suffix, line[:8]): re.findall(r" (\S+) (\d{8}) ([nvasr]) \w{4}", line.partition(" | ")[0])
        for suffix in PARTS
        for line in _lines(f"data.{suffix}")
    }
