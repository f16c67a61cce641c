"""A rack's anagrams, likeliest first.

One-word answers come first, then phrases by the rarity of their words. The leading phrases are ranked again by how
well they read.
"""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from itertools import permutations

from wordindex.core.clock import Clock
from wordindex.core.errors import OutOfTime
from wordindex.core.letters import fold, words_of
from wordindex.lexicon.lexicon import Lexicon
from wordindex.puzzles.anagram.finder import Finder
from wordindex.puzzles.anagram.rack import Anagram, Rack
from wordindex.ranking.phrasing import best_order
from wordindex.solving.phrases import Phrase, Word
from wordindex.store.model import RUDE

# How many phrases are ranked again. It ignores the limit, so that a longer list never reorders a shorter one.
SHORTLIST = 100
# Past this many letters, with each blank counted as six, a beam search finds good phrases before any are proven best.
LONG_RACK = 24
_BLANK_LETTERS = 6
_BEAM_WORK = (1_200, 4_800)  # Width times letters, for the first answers and for more.
# The beam keeps to words this common, by the least number of letters. A longer rack has enough of them.
_BEAM_FLOORS = {45: 3.5, 0: 2.8}
_OWN_COST = 0.5  # What the words' rarity counts for beside how they read.
_KNOWN_PHRASE = 300
_ECHOES_AFTER = 10  # How many answers come before a phrase that only repeats the input.


class Ranking:
    def __init__(self, lexicon: Lexicon, rack: Rack, clock: Clock) -> None:
        self.proven = True  # Whether no phrase of commoner words can have been missed.
        self._lexicon, self._rack, self._clock = lexicon, rack, clock
        self._search = Finder(lexicon, rack, clock)
        self._known: dict[tuple[str, ...], list[str]] = {}  # The order of each known phrase's words.

    def likeliest_first(self) -> Iterator[Anagram]:
        rack, rude = self._rack, []
        if not rack.size:
            yield self._arranged([])[1]
            return
        given = self.known_answers()
        yield from given
        given = [sorted(words) for words in given]
        with suppress(OutOfTime):
            for anagram in self._echoes_held_back(self._anagrams()):
                if given and sorted(anagram) in given:
                    continue
                if self._search.rude.isdisjoint(anagram):
                    yield anagram
                else:
                    rude.append(anagram)
        yield from rude

    def known_answers(self) -> list[Anagram]:
        """The known phrases that fill the slots. They lead, even if one is just what was typed."""
        known = [] if self._rack.included else self._search.known_phrases()
        phrases = [words_of(entry.spelling) for entry in known if entry.rude != RUDE]
        self._known = {tuple(sorted(words)): words for words in reversed(phrases)}
        return list({tuple(sorted(words)): words for words in phrases if self._fills_slots(words)}.values())

    def one_entry_answers(self) -> Iterator[Anagram]:
        """Those in which one word or listed phrase uses all the letters that the included words leave."""
        for entry in self._search.one_word_answers():
            symbol = self._rack.symbols_for(entry.letters)[0]
            yield self._arranged([Word(symbol, entry.letters, entry.spelling, 0)])[1]

    def _anagrams(self) -> Iterator[Anagram]:
        yield from self.one_entry_answers()
        for number, batch in enumerate(self._batches()):
            batch = [
                each for each in batch if not self._search.repeats_an_entry([word.spelling for word in each.words])
            ]
            shortlist = [] if number else batch[:SHORTLIST]
            arranged = [(phrase.cost, *self._arranged(phrase.words)) for phrase in shortlist]
            yield from (
                anagram for _, anagram in sorted((_OWN_COST * cost + flow, anagram) for cost, flow, anagram in arranged)
            )
            for phrase in batch[len(shortlist) :]:
                yield self._arranged(phrase.words)[1]
                self._clock.check()

    def _batches(self) -> Iterator[list[Phrase]]:
        rack, seen = self._rack, set[tuple[Word, ...]]()
        if rack.size + (_BLANK_LETTERS - 1) * rack.blanks > LONG_RACK:
            floor = next(zipf for size, zipf in _BEAM_FLOORS.items() if rack.size >= size)
            # A list with few common words may need them all.
            for lexicon in (
                self._lexicon.but(min_frequency=max(floor, self._lexicon.choice.min_frequency)),
                self._lexicon,
            ):
                phrases = self._search.phrases(lexicon)
                for width in (work // max(rack.size, LONG_RACK, 1) for work in _BEAM_WORK):
                    if batch := [phrase for phrase in phrases.good(width) if phrase.words not in seen]:
                        self.proven = False
                        seen.update(phrase.words for phrase in batch)
                        yield batch
        for batch in self._search.phrases(self._lexicon).cheapest_first(SHORTLIST):
            yield [phrase for phrase in batch if phrase.words not in seen]

    def _arranged(self, found: Sequence[Word]) -> tuple[int, Anagram]:
        """The words with the included ones, in the order that reads best, and what that costs."""
        rack = self._rack
        words = sorted([*rack.included, *found], key=lambda word: -len(word.letters))
        symbols = [rack.symbols[slot] for slot in rack.slots] or [""] * len(words)
        places = [[at for at, word in enumerate(words) if word.slot == symbol] for symbol in symbols]
        if self._lexicon.language.code == "en" and len(words) > 1:
            cost, order = best_order([word.letters for word in words], places)
        else:
            cost, order = 0, tuple(own[symbols[:number].count(symbols[number])] for number, own in enumerate(places))
        anagram = [words[at].spelling for at in order]
        if not rack.slots and (known := self._known.get(tuple(sorted(anagram)))):
            return cost - _KNOWN_PHRASE, known
        return cost, anagram

    def _fills_slots(self, spellings: list[str]) -> bool:
        rack, words = self._rack, [fold(word, self._lexicon.language) for word in spellings]
        return len(words) == len(rack.slots) and all(
            slot.fits(word) and len(word) in rack.word_lengths and word not in rack.excluded
            for slot, word in zip(rack.slots, words, strict=True)
        )

    def _echoes_held_back(self, anagrams: Iterable[Anagram]) -> Iterator[Anagram]:
        """The input is an anagram of itself, but a dull one. As one word it follows the other single words."""
        words: list[Anagram] = []
        phrases: list[Anagram] = []
        shown = 0
        for anagram in anagrams:
            if words and shown and len(anagram) > 1:
                yield from words
                words.clear()
            if (shown < _ECHOES_AFTER or len(anagram) == 1) and self._is_echo(anagram):
                (words if len(anagram) == 1 else phrases).append(anagram)
                continue
            yield anagram
            shown += self._search.rude.isdisjoint(anagram)
            if shown == _ECHOES_AFTER:
                yield from phrases
                phrases.clear()
        yield from words + phrases

    def _is_echo(self, anagram: Anagram) -> bool:
        """Whether it only reorders the typed words, or puts the spaces elsewhere."""
        words, typed = Counter(fold(word, self._lexicon.language) for word in anagram), self._rack.typed_words
        orders = permutations(typed) if len(typed) <= 3 else [typed]
        return words == Counter(typed) or any(_spell(words, "".join(order)) for order in orders)


def _spell(words: Counter[str], text: str) -> bool:
    """Whether the words, in some order, run together as `text`."""
    return not text or any(
        text.startswith(word) and _spell(words - Counter([word]), text.removeprefix(word)) for word in words
    )
