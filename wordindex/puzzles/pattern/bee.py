"""Spelling Bee: words of four letters or more from seven letters, each with the centre."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from wordindex.core.errors import InputError
from wordindex.core.languages import ENGLISH, Language
from wordindex.core.letters import letters_of
from wordindex.lexicon.lexicon import Lexicon
from wordindex.store.model import WORD, Entry

SHORTEST, _LETTERS, _FOR_A_PANGRAM = 4, 7, 7
_ACCEPTED_FROM, _KNOWN_STEM = 2.0, 2.2  # In Zipf.
# What speaks for an English word that the book lacks, as fitted on published puzzles.
_A_ZIPF_STEP, _A_LETTER, _IF_DEFINED, _IF_A_FORM, _ENOUGH = 1.1, 0.3, 0.8, 1.4, 4.25


@dataclass(frozen=True)
class Bee:
    likely: list[str]  # Those that an editor would accept.
    pangrams: list[str]
    scores: dict[str, int]
    total: int  # Of the likely words.


def hive_of(typed: str, language: Language) -> str:
    """Its letters, the centre first."""
    letters = letters_of(typed, language, "bee")
    if len(set(letters)) != _LETTERS or len(letters) != _LETTERS:
        template = "A bee has seven different letters, the centre first, as in tablecd; {typed:quoted} has {count}."
        count = f"{len(letters)}, with one twice" if len(set(letters)) < len(letters) else len(letters)
        raise InputError.of("bad_bee", template, "bee", typed=typed, count=count)
    return letters


def likely_among(entries: Sequence[Entry], lexicon: Lexicon) -> set[Entry]:
    """Those that an editor would accept. In English that is an American one."""
    fit = [entry for entry in entries if entry.suits_a_daily_game]
    if lexicon.language != ENGLISH:
        floor = _ACCEPTED_FROM if lexicon.language.is_known else 0
        return {entry for entry in fit if entry.age or entry.own or entry.frequency >= floor}
    from wordindex.lexicon import wordnet  # Any other pattern starts sooner without it.

    def is_a_form_of_a_known_word(word: str) -> bool:
        stem = re.sub("(ing|ed)$", "", word)
        stems = [stem, f"{stem}e", f"{stem}y", stem[:-1]] if stem != word else []
        return any(
            each.kind == WORD and each.frequency > _KNOWN_STEM for each in lexicon.stored(stems) if each.letters[2:]
        )

    def points(entry: Entry) -> float:
        is_defined = any(row.spelling == entry.spelling for row in wordnet.senses(entry.letters))
        found = _A_ZIPF_STEP * entry.frequency + _A_LETTER * min(len(entry.letters), 9) + _IF_DEFINED * is_defined
        return found + _IF_A_FORM * is_a_form_of_a_known_word(entry.letters)

    return {each for each in fit if each.own or (each.country != "uk" and (each.age or points(each) > _ENOUGH))}


def scored(likely: Sequence[Entry], others: Sequence[Entry]) -> Bee:
    def score(word: str) -> int:
        return (1 if len(word) == SHORTEST else len(word)) + _FOR_A_PANGRAM * (len(set(word)) == _LETTERS)

    return Bee(
        likely=[entry.spelling for entry in likely],
        pangrams=[entry.spelling for entry in [*likely, *others] if len(set(entry.letters)) == _LETTERS],
        scores={entry.spelling: score(entry.letters) for entry in [*likely, *others]},
        total=sum(score(entry.letters) for entry in likely),
    )
