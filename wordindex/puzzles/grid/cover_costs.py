"""How unlikely a word is in a Strands puzzle, and a whole cover. A cost is about minus the logarithm of a chance."""

from collections.abc import Collection, Mapping, Sequence
from itertools import pairwise

import numpy as np

from wordindex.core.languages import ENGLISH
from wordindex.lexicon.lexicon import Lexicon
from wordindex.lexicon.thesaurus import Array, english_thesaurus
from wordindex.ranking import sequences
from wordindex.ranking.clue.wording import words_in
from wordindex.store.model import ABBREVIATION, CONTRACTION, NAME, RUDE, WORD, Entry

SHORTEST = 4
A_CROSSING = 2.2  # No two strands of a published puzzle cross.
# These were fitted on published puzzles. What a word costs:
_A_WORD, _A_ZIPF_STEP, _FOUR_LETTERS, _A_NAME, _A_PHRASE, _RUDE, _GIVEN = 3.0, 1.0, 0.9, 1.0, 2.0, 20.0, -100.0
# What it gains for each unit of cosine, with the clue and with the other words above chance:
_NEAR_THE_CLUE, _NEAR_THE_OTHERS, _CHANCE = 2.0, 5.0, 0.2
# What it costs to be run on to a word, what it gains if it often follows that one, and what a lone plural costs:
_RUN_ON, _FOLLOWING, _ODD_ONE_OUT = 4.4, 1.8, 0.9
_WELL_KNOWN, _IN_THE_BOOK, _SMALL_WORD = 3.3, 0.5, 4.3  # In Zipf.


class CoverCosts:
    def __init__(self, lexicon: Lexicon, traced: Collection[str], given: Mapping[str, str], clue: str | None) -> None:
        """Any word that is traced may count, names and phrases too. So may those that the player has found."""
        entries = lexicon.but(names=True, phrases=True).entries(traced)
        entries = [each for each in entries if len(each.letters) >= SHORTEST or _is_a_small_word(each)]
        best = {entry.letters: entry for entry in sorted(entries, key=_unfamiliarity, reverse=True)}
        self.spellings = {word: entry.spelling for word, entry in best.items()} | dict(given)
        self._places = {word: place for place, word in enumerate(self.spellings)}
        self._is_english = lexicon.language == ENGLISH
        nearness: Array = np.zeros(len(self._places))
        if self._is_english:
            self._vectors = np.array([_direction(words_in(text)) for text in self.spellings.values()])
            nearness = self._vectors @ _direction(words_in(clue or ""))
        self._costs = {
            word: _GIVEN if word in given else _unfamiliarity(best[word]) - _NEAR_THE_CLUE * float(nearness[place])
            for word, place in self._places.items()
        }

    def of_word(self, word: str) -> float:
        return self._costs[word]

    def of_cover(self, spanning: Sequence[str], others: Sequence[str]) -> float:
        """Words that are run together should be ones that are said together."""
        cost = sum(self._costs[word] for word in [*spanning, *others]) + _RUN_ON * (len(spanning) - 1)
        if not self._is_english:
            return cost
        vectors = self._vectors[[self._places[word] for word in [*spanning, *others] if len(word) >= SHORTEST]]
        nearness = (vectors @ vectors.sum(axis=0) - (vectors * vectors).sum(axis=1)) / max(len(vectors) - 1, 1)
        pull = sum(max(_pull(*pair), -1) for pair in pairwise(spanning))
        plurals = sum(word.endswith("s") and not word.endswith("ss") for word in others)
        cost += _ODD_ONE_OUT * min(plurals, len(others) - plurals)
        return cost - _NEAR_THE_OTHERS * float((nearness - _CHANCE).sum()) - _FOLLOWING * pull


def _is_a_small_word(entry: Entry) -> bool:
    """One that is too short to stand alone, and common enough to be part of a phrase."""
    return entry.kind == WORD and (entry.frequency >= _SMALL_WORD or (len(entry.letters) > 2 and bool(entry.age)))


def _unfamiliarity(entry: Entry) -> float:
    zipf = _WELL_KNOWN if entry.own else entry.frequency + _IN_THE_BOOK * bool(entry.age)
    cost = _A_WORD + _A_ZIPF_STEP * max(_WELL_KNOWN - zipf, 0) + _FOUR_LETTERS * (len(entry.letters) <= SHORTEST)
    cost += _A_NAME * {NAME: 1, ABBREVIATION: 3, CONTRACTION: 3}.get(entry.kind, 0)
    return cost + _A_PHRASE * (" " in entry.spelling) + _RUDE * (entry.rude == RUDE)


def _direction(words: list[str]) -> Array:
    thesaurus = english_thesaurus()
    return thesaurus.direction(thesaurus.rows[thesaurus.numbers(words)])


def _pull(first: str, second: str) -> float:
    """How many Zipf steps likelier the second word is after the first."""
    table = sequences.english()
    before, word = (next(iter(table.tokens(each)), sequences.UNKNOWN_TOKEN) for each in (first, second))
    return (table.after_one(sequences.UNKNOWN_TOKEN, word) - table.after_one(before, word)) / 100
