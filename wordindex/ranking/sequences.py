"""How English runs: what a word costs after the two before it, from a trigram model.

The table is searched where it lies, since loading it would take longer than a query. It is a row of little-endian
arrays, named in `SECTIONS`, behind their sizes in bytes. Words are numbered in the order of their letters. Each
`starts` array cuts the sorted arrays after it into one run for each word, or each context.
"""

import mmap
import struct
from bisect import bisect_left
from collections.abc import Iterator, Sequence
from functools import cache, lru_cache
from typing import Literal

from wordindex import data

SECTIONS: dict[str, Literal["B", "b", "H", "I"]] = {
    "spellings": "B",
    "word_costs": "B",
    "word_backoffs": "b",  # Added to the cost of a word that was never seen after this one.
    "pair_starts": "I",
    "pair_words": "H",
    "pair_costs": "B",
    "context_starts": "I",  # A context is a pair that some triple starts with.
    "context_words": "H",
    "context_backoffs": "b",
    "triple_starts": "I",
    "triple_words": "H",
    "triple_costs": "B",
}
HEADER = struct.Struct(f"<{len(SECTIONS)}I")
ALIGNMENT = 4
STEP = 4  # What one unit in the table is worth as a cost.

Token = int  # A word's number in the table.
UNKNOWN_TOKEN = -1
END = 0  # Of a sentence. Its spelling, </s>, sorts first.


def letters_of_token(spelling: str) -> str:
    return spelling.replace("'", "")


class Sequences:
    def __init__(self) -> None:
        with data.SEQUENCES.open("rb") as file:
            whole = memoryview(mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ))
        self._arrays, at = {}, HEADER.size
        for (name, kind), size in zip(SECTIONS.items(), HEADER.unpack_from(whole), strict=True):
            self._arrays[name] = whole[at : at + size].cast(kind)
            at += size + -size % ALIGNMENT
        self.spellings = str(self._arrays["spellings"], "ascii").split()
        self.word_costs = self._arrays["word_costs"]
        # Rival answers share most of their words, so nearly every look-up has been made before.
        self.tokens = lru_cache(maxsize=50_000)(self._tokens)
        self.cost = lru_cache(maxsize=100_000)(self._cost)
        self.after_one = lru_cache(maxsize=100_000)(self._after_one)
        self._context = lru_cache(maxsize=100_000)(self._find_context)

    def _cost(self, first: Token, second: Token, word: Token) -> int:
        """What `word` costs after `first` and `second`. Those may be UNKNOWN_TOKEN."""
        context = self._context(first, second)
        if context is None:
            return self.after_one(second, word)
        place = self._find("triple_starts", "triple_words", context, word)
        if place is None:
            return STEP * self._arrays["context_backoffs"][context] + self.after_one(second, word)
        return STEP * self._arrays["triple_costs"][place]

    def cost_of_run(self, tokens: Sequence[Token]) -> int:
        """What known words cost in a row, in the middle of a sentence."""
        padded = [UNKNOWN_TOKEN, UNKNOWN_TOKEN, *tokens]
        return sum(self.cost(*padded[place : place + 3]) for place in range(len(tokens)))

    def is_seen_pair(self, first: Token, second: Token) -> bool:
        return self._find("pair_starts", "pair_words", first, second) is not None

    def pairs(self) -> tuple[memoryview, memoryview, memoryview]:
        """Where each first word's run of pairs starts, and each pair's second word and cost in steps."""
        return self._arrays["pair_starts"], self._arrays["pair_words"], self._arrays["pair_costs"]

    def seen_after(self, words: Sequence[Token]) -> Iterator[tuple[memoryview, memoryview]]:
        """The words seen after the last of one or two, with their costs in steps; then those seen after both."""
        context = self._context(*words) if len(words) == 2 else None
        for name, run in (("pair", words[-1]), ("triple", context)):
            if run is not None:
                own = slice(*self._arrays[f"{name}_starts"][run : run + 2])
                yield self._arrays[f"{name}_words"][own], self._arrays[f"{name}_costs"][own]

    def _tokens(self, letters: str) -> list[Token]:
        """The words with these letters, such as were and we're, commonest first."""
        first = last = bisect_left(self.spellings, letters, key=letters_of_token)
        while last < len(self.spellings) and letters_of_token(self.spellings[last]) == letters:
            last += 1
        return sorted(range(first, last), key=lambda token: self.word_costs[token])

    def _after_one(self, before: Token, word: Token) -> int:
        if before == UNKNOWN_TOKEN:
            return STEP * self.word_costs[word]
        place = self._find("pair_starts", "pair_words", before, word)
        if place is None:
            return STEP * (self._arrays["word_backoffs"][before] + self.word_costs[word])
        return STEP * self._arrays["pair_costs"][place]

    def _find_context(self, first: Token, second: Token) -> int | None:
        return None if first == UNKNOWN_TOKEN else self._find("context_starts", "context_words", first, second)

    def _find(self, starts: str, words: str, run: int, word: Token) -> int | None:
        bounds, tokens = self._arrays[starts], self._arrays[words]
        end = bounds[run + 1]
        place = bisect_left(tokens, word, bounds[run], end)
        return place if place < end and tokens[place] == word else None


english = cache(Sequences)
