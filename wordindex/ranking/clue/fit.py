"""How well each word fits an English clue: its evidence, weighed. `python -m tests.benchmarks.clues` fits the weights.

A score is the natural logarithm of a chance, but for a constant.
"""

from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from wordindex.lexicon.thesaurus import Array, english_thesaurus
from wordindex.ranking.clue.evidence import Clue, Evidence, evidence_for
from wordindex.ranking.clue.wording import words_in
from wordindex.store.model import PHRASE, SET_PHRASE, Entry

WEIGHTS = {
    "like the clue": 7.2,
    "like one word": -2.8,
    "like each word": -0.4,
    "in the clue": -8.4,
    "fills a phrase": 2.8,
    "fits the blank": 2.1,
    "said beside": 0.7,
    "plain letters": 2.0,
    "sense like the clue": 3.8,
    "everyday sense": -0.8,
    "everyday sense like the clue": 1.3,
    "sense covers the clue": 6.0,
    "linked to a word": 0.9,
    "same form": 1.1,
    "other ending": -1.1,
    "rare sense": -0.6,
}
# These are set and not fitted. The clues at hand all have ordinary words for answers, so a fit would shut others out.
_ORDINARY, _A_ZIPF_STEP, _RARE = 3.0, 0.6, 2.3
_IF_RARE, _IF_A_PHRASE = -1.5, -1.0


class Fit(NamedTuple):
    scores: Array
    senses: Array  # For each entry, the one that fits best.


def fit(clue: str, entries: Sequence[Entry]) -> Fit | None:
    """None if no word of the clue is known."""
    read = Clue(words_in(clue))
    if not read.is_understood:
        return None
    scores, senses = weighed(evidence_for(read, [entry.letters for entry in entries]), WEIGHTS)
    return Fit(scores + likelihoods(entries), senses)


def weighed(evidence: Evidence, weights: dict[str, float]) -> Fit:
    """A word's readings are rival ways for it to be right, so their chances add."""
    starts, senses = evidence.readings
    chances = np.exp(np.sum([weights[name] * values for name, values in evidence.of_readings.items()], axis=0))
    scores = np.sum([weights[name] * values for name, values in evidence.of_terms.items()], axis=0)
    best = np.flatnonzero(chances == np.repeat(np.maximum.reduceat(chances, starts[:-1]), evidence.readings.sizes))
    return Fit(scores + np.log(np.add.reduceat(chances, starts[:-1])), senses[best[np.searchsorted(best, starts[:-1])]])


def likelihoods(entries: Sequence[Entry]) -> Array:
    """The score of each entry whatever the clue."""
    zipf = np.array([_ORDINARY if entry.own else entry.frequency for entry in entries])
    of_words = _A_ZIPF_STEP * np.minimum(zipf - _ORDINARY, 0) + _IF_RARE * (zipf < _RARE)
    return np.where([entry.kind in (PHRASE, SET_PHRASE) for entry in entries], _IF_A_PHRASE, of_words)


def likeness(clue: str, definitions: Sequence[str]) -> list[float]:
    """The cosine of each text with the clue."""
    thesaurus, texts = english_thesaurus(), [words_in(text) or ["the"] for text in [clue, *definitions]]
    rows = thesaurus.rows[thesaurus.numbers(word for words in texts for word in words)]
    starts = np.cumsum([0, *map(len, texts)])
    own = thesaurus.direction(rows[: starts[1]])
    return [float(own @ thesaurus.direction(rows[start:end])) for start, end in pairwise(starts[1:])]
