"""The ways to fill a Jumble's slots from its circled letters, cheapest words first."""

from collections import defaultdict
from collections.abc import Iterator
from contextlib import suppress
from itertools import accumulate, pairwise
from typing import NamedTuple

from wordindex.core.clock import Clock
from wordindex.core.errors import OutOfTime
from wordindex.core.letters import sorted_key
from wordindex.lexicon.lexicon import Lexicon
from wordindex.puzzles.jumble.puns import MadeUp, made_up_words, those_that_are_new
from wordindex.puzzles.jumble.readings import Reading, ReadingsByPool, letters_of_any
from wordindex.ranking.costs import cost_at, cost_in_phrase
from wordindex.solving.phrases import Phrase, Phrases, Word, slot_symbol
from wordindex.solving.slots import OPEN_BOX, Slot

# Nobody puns on `the`, so in quotes a word gains nothing by being commoner than this.
_LEAST_QUOTED_COST = cost_at(4.5)
_QUOTES_MADE_UP = 2  # How many pairs of quotes are each tried with a made-up word.


class Candidate(NamedTuple):
    cost: int  # Of its words, without the clues'.
    words: tuple[Word, ...]  # One a slot.
    reading: Reading
    made_up: MadeUp | None = None
    made_up_slots: range = range(0)


Batches = Iterator[list[Candidate]]


class Candidates:
    def __init__(self, lexicon: Lexicon, slots: list[Slot], pools: ReadingsByPool, clock: Clock) -> None:
        # Answers have names and contractions in them even when the clues do not. They cost more.
        self.lexicon = lexicon.but(names=True)
        self._slots, self._pools, self._clock = slots, pools, clock
        self._letters = letters_of_any(pools)
        lengths = [len(slot.pattern) for slot in slots]
        # The boxes show letters, so we're and were are one answer.
        by_length: dict[int, dict[str, Word]] = defaultdict(dict)
        for _, entry in self.lexicon.within(self._letters, 0, range(min(lengths), max(lengths) + 1), clock.expired):
            word, same = Word("", entry.letters, entry.spelling, cost_in_phrase(entry)), by_length[len(entry.letters)]
            same[entry.letters] = min(word, same.get(entry.letters, word), key=lambda word: (word.cost, word))
        self._listed = {letters: word for same in by_length.values() for letters, word in same.items()}
        self._fitting = [self._words_for(slot, list(by_length[len(slot.pattern)].values())) for slot in slots]

    def is_listed(self, word: Word) -> bool:
        return word.letters in self._listed

    def of_listed_words(self, first_batch: int) -> Batches:
        for batch in self._search(self._fitting, first_batch):
            yield [Candidate(phrase.cost - reading.cost, phrase.words, reading) for phrase, reading in batch]

    def with_a_made_up_word(self, first_batch: int) -> list[Batches]:
        quotes = sorted({slot.pun for slot in self._slots if slot.pun})[:_QUOTES_MADE_UP]
        return [self._made_up_in(quote, first_batch) for quote in quotes]

    def _words_for(self, slot: Slot, of_its_length: list[Word]) -> list[Word]:
        # A slot that is typed out in full is accepted even if the list lacks the word.
        if OPEN_BOX not in slot.pattern and not self.lexicon.stored([slot.pattern]):
            return [Word("", slot.pattern, slot.pattern, 0)]
        fitting = (
            [word for word in of_its_length if slot.fits(word.letters)]
            if slot.pattern.strip(OPEN_BOX)
            else of_its_length
        )
        return [word._replace(cost=max(word.cost, _LEAST_QUOTED_COST)) for word in fitting] if slot.pun else fitting

    def _made_up_in(self, quote: int, first_batch: int) -> Batches:
        """For the search, the slots in the quotes are one."""
        places = [place for place, slot in enumerate(self._slots) if slot.pun == quote]
        first, stop = places[0], places[-1] + 1
        quoted = self._slots[first:stop]
        made: dict[str, MadeUp] = {}
        with suppress(OutOfTime):
            made = {pun.letters: pun for pun in made_up_words(self.lexicon, self._letters, quoted, self._clock)}
        joined = [Word("", pun.letters, pun.letters, pun.cost) for pun in made.values()]
        cuts = list(pairwise([0, *accumulate(len(slot.pattern) for slot in quoted)]))
        for batch in self._search([*self._fitting[:first], joined, *self._fitting[stop:]], first_batch):
            candidates, puns = [], {phrase.words[first].letters for phrase, _ in batch}
            pieces_of = {letters: tuple(letters[start:end] for start, end in cuts) for letters in puns}
            new = those_that_are_new(self.lexicon, pieces_of.values())
            for (cost, words, _), reading in batch:
                pun = made[words[first].letters]
                if (pieces := pieces_of[pun.letters]) not in new:
                    continue
                parted = (*words[:first], *(Word("", piece, piece, 0) for piece in pieces), *words[first + 1 :])
                candidates.append(Candidate(cost - reading.cost, parted, reading, pun, range(first, stop)))
            yield candidates

    def _search(self, fitting: list[list[Word]], first_batch: int) -> Iterator[list[tuple[Phrase, Reading]]]:
        symbols = "".join(map(slot_symbol, range(len(fitting))))
        by_key = defaultdict(list)
        for symbol, words in zip(symbols, fitting, strict=True):
            for _, letters, spelling, cost in words:
                by_key[sorted_key(letters) + symbol].append(Word(symbol, letters, spelling, cost))
        readings = {pool + symbols: reading for pool, reading in self._pools.items()}
        pools = [(pool, reading.cost) for pool, reading in readings.items()]
        for batch in Phrases(by_key, lambda: pools, len(fitting), self._clock.check).cheapest_first(first_batch):
            yield [(phrase, readings[phrase.pool]) for phrase in batch]
