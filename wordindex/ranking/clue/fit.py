"""How well each word fits an English clue: its evidence, weighed. `python -m tests.benchmarks.clues` fits the weights.

A score is the natural logarithm of a chance, but for a constant.
"""

from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from wordindex.lexicon.thesaurus import NO_SENSE, OFFENSIVE, PLAIN, Array, english_thesaurus
from wordindex.ranking.clue.evidence import ClueEvidence, CrosswordClue, evidence_for
from wordindex.ranking.clue.wording import words_in
from wordindex.store.model import LORE, PHRASE, SET_PHRASE, WITH_NAMES, Entry

WEIGHTS = {
    "like the clue": 8.1,
    "like one word": -1.7,
    "like each word": 0.1,
    "in the clue": -9.6,
    "fills a phrase": 7.7,
    "fits the blank": 1.7,
    "said beside": 1.5,
    "plain letters": 3.0,
    "sense like the clue": 7.4,
    "everyday sense": -0.9,
    "everyday sense like the clue": 1.4,
    "sense covers the clue": 3.5,
    "linked to a word": 1.4,
    "same form": 1.6,
    "other ending": -1.2,
    "rare sense": -0.5,
    "only in the lore": -1.1,
    "names rare words": 5.0,
    "lore covers the clue": -2.7,
    "a name": -1.9,
    "a name, by a capital": 1.1,
    "said, by quotes": 5.1,
    "short": -0.8,
    "short, by a sign": 3.7,
}
# These are set and not fitted: a fit on ordinary answers would shut the others out. The benchmark shows what they cost.
_ORDINARY, _A_ZIPF_STEP, _RARE = 3.0, 0.6, 2.3
_IF_RARE, _IF_A_NAME, _IF_A_PHRASE = -1.5, -0.5, -1.0  # Abbreviations and contractions count as names.
_IF_BORROWED = -4.0  # For a name that fits only as the word that it is spelt like: Crow, for a bird.
# The evidence that a sense is what the clue means, and how much of it is a good fit. Half of true answers have as much.
_OF_MEANING = ("sense like the clue", "sense covers the clue", "linked to a word")
_GOOD_FIT = 4.5


class Fit(NamedTuple):
    scores: Array
    senses: Array  # For each entry, the one that fits best, unless that is offensive.
    fits_well: Array  # For each entry, whether its best sense does, and better than any that is barred.


def fit(clue: str, entries: Sequence[Entry], *, clean: bool) -> Fit | None:
    """None if no word of the clue is known. If `clean`, an offensive sense is no evidence."""
    read = CrosswordClue(clue, clean=clean)
    if not read.is_understood:
        return None
    evidence = evidence_for(read, entries)
    scores, best = weighed(evidence, WEIGHTS)
    senses, registers = evidence.readings.items[best], evidence.registers[best]
    is_borrowed = _are_names(entries) & (registers == PLAIN) & (senses != NO_SENSE)
    meaning = np.sum([WEIGHTS[name] * evidence.of_readings[name][best] for name in _OF_MEANING], axis=0)
    return Fit(
        scores + likelihoods(entries) + _IF_BORROWED * is_borrowed,
        np.where(registers == OFFENSIVE, NO_SENSE, senses),
        (meaning >= _GOOD_FIT) & ~evidence.misread,
    )


def weighed(evidence: ClueEvidence, weights: dict[str, float]) -> tuple[Array, Array]:
    """Each term's score and the place of its best reading. Readings are rival ways to be right, so chances add."""
    firsts = evidence.readings.starts[:-1]
    chances = np.exp(np.sum([weights[name] * values for name, values in evidence.of_readings.items()], axis=0))
    scores = np.sum([weights[name] * values for name, values in evidence.of_terms.items()], axis=0)
    best = np.flatnonzero(chances == np.repeat(np.maximum.reduceat(chances, firsts), evidence.readings.sizes))
    return scores + np.log(np.add.reduceat(chances, firsts)), best[np.searchsorted(best, firsts)]


def likelihoods(entries: Sequence[Entry]) -> Array:
    """The score of each entry whatever the clue."""
    zipf = np.array([_ORDINARY if entry.own else entry.frequency for entry in entries])
    of_words = _A_ZIPF_STEP * np.minimum(zipf - _ORDINARY, 0) + _IF_RARE * (zipf < _RARE)
    of_words += _IF_A_NAME * _are_names(entries)
    return np.where([entry.kind in (PHRASE, SET_PHRASE) for entry in entries], _IF_A_PHRASE, of_words)


def _are_names(entries: Sequence[Entry]) -> Array:
    return np.array([entry.tier == WITH_NAMES and entry.kind != LORE for entry in entries])


def likeness(clue: str, definitions: Sequence[str]) -> list[float]:
    """The cosine of each text with the clue."""
    thesaurus, texts = english_thesaurus(), [words_in(text) or ["the"] for text in [clue, *definitions]]
    rows = thesaurus.rows[thesaurus.numbers(word for words in texts for word in words)]
    starts = np.cumsum([0, *map(len, texts)])
    own = thesaurus.direction(rows[: starts[1]])
    return [float(own @ thesaurus.direction(rows[start:end])) for start, end in pairwise(starts[1:])]
