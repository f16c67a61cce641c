"""The words and phrases that a rack makes."""

from collections import defaultdict
from collections.abc import Iterator
from contextlib import suppress
from itertools import combinations_with_replacement

from wordindex.core.clock import Clock
from wordindex.core.errors import OutOfTime
from wordindex.core.letters import is_letters, words_of
from wordindex.lexicon.lexicon import Lexicon, commonest_first
from wordindex.puzzles.anagram.rack import Rack
from wordindex.ranking.costs import cost_in_phrase
from wordindex.solving.phrases import Phrases, Word
from wordindex.store.model import RUDE, Entry


class Finder:
    def __init__(self, lexicon: Lexicon, rack: Rack, clock: Clock) -> None:
        self._lexicon, self._rack, self._clock = lexicon, rack, clock
        self.rude: set[str] = set()  # The rude spellings that have been met.
        self.phrase_entries: dict[str, list[list[str]]] = defaultdict(list)  # Their words, under the first.

    def single_words(self, lengths: range) -> Iterator[Entry]:
        """Longest first, then commonest, with rude words after them all."""
        # Piled by rank as they come, so that no long sort follows the deadline.
        piles = defaultdict(list)
        with suppress(OutOfTime):
            for _, entry, _ in self._candidates(self._lexicon, lengths):
                piles[entry.rude == RUDE, -len(entry.letters), *commonest_first(entry)[:2]].append(entry)
        return (entry for rank in sorted(piles) for entry in sorted(piles[rank]))

    def one_word_answers(self) -> list[Entry]:
        rack = self._rack
        if rack.size not in rack.lengths or rack.max_words == 0:
            return []
        return list(self.single_words(range(rack.size, rack.size + 1)))

    def phrases(self, lexicon: Lexicon) -> Phrases:
        """The search for two words or more, from this search's lexicon or a narrower one."""
        rack, words = self._rack, defaultdict(list)
        if rack.max_words is None or rack.max_words > 1:
            for key, entry, symbols in self._candidates(
                lexicon, range(rack.lengths.start, min(rack.lengths.stop, rack.size))
            ):
                for symbol in symbols:
                    words[key + symbol].append(Word(symbol, entry.letters, entry.spelling, cost_in_phrase(entry)))
        fixed = rack.letters + "".join(rack.symbols[slot] for slot in rack.open_slots)
        alphabet = sorted({letter for key in words for letter in key if is_letters(letter)}) if rack.blanks else []

        def pools() -> Iterator[tuple[str, int]]:
            return ((fixed + "".join(chosen), 0) for chosen in combinations_with_replacement(alphabet, rack.blanks))

        return Phrases(words, pools, len(rack.open_slots) or rack.max_words, self._clock.check)

    def known_phrases(self) -> list[Entry]:
        """The entries of several words that use all the letters, the bundled ones included. Commonest first."""
        rack = self._rack
        found = self._lexicon.but(phrases=True).within(
            rack.letters, rack.blanks, range(rack.size, rack.size + 1), self._clock.expired
        )
        return sorted((entry for _, entry in found if len(words_of(entry.spelling)) > 1), key=commonest_first)

    def repeats_an_entry(self, spellings: list[str]) -> bool:
        """Whether it has all the words of an entry such as `ice cream`, and so is given with that entry instead."""
        return any(
            all(spellings.count(word) >= words.count(word) for word in words)
            for spelling in spellings
            for words in self.phrase_entries.get(spelling, ())
        )

    def _candidates(self, lexicon: Lexicon, lengths: range) -> Iterator[tuple[str, Entry, list[str]]]:
        rack = self._rack
        for key, entry in lexicon.within(rack.letters, rack.blanks, lengths, self._clock.expired):
            if entry.letters not in rack.excluded and (symbols := rack.symbols_for(entry.letters)):
                if entry.rude == RUDE:
                    self.rude.add(entry.spelling)
                if not rack.slots and not entry.spelling.isalpha() and len(words := words_of(entry.spelling)) > 1:
                    self.phrase_entries[words[0]].append(words)
                yield key, entry, symbols
