"""Chains of words that use every letter of a box, the fewest words first and then the most familiar.

A word has three letters or more, and no two in a row from one side. Each starts with the last letter of the one
before. A chain has no idle word at either end, though one in the middle may only lead to another letter.
"""

import heapq
import math
import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import reduce
from itertools import pairwise
from operator import or_
from typing import NamedTuple

from wordindex.core import limits
from wordindex.core.clock import Check, Clock
from wordindex.core.errors import InputError, OutOfTime
from wordindex.core.languages import Language
from wordindex.core.letters import letters_of
from wordindex.core.messages import Message
from wordindex.lexicon.lexicon import Lexicon, commonest_first, ranking_frequency
from wordindex.puzzles.chain.options import SolveChain
from wordindex.solving.budget import Budget, Result
from wordindex.store.model import Entry

_SHORTEST, _USUAL_SIDES, _USUAL_SIDE, _USUAL_CHAINS = 3, 4, 3, 10
_WELL_KNOWN, _IN_THE_BOOK = 4.0, 1.0  # In Zipf. No word is more familiar than the first, and the book adds the second.


@dataclass(frozen=True)
class ChainResult(Result):
    chains: list[list[str]]


class _Word(NamedTuple):
    cost: int
    spelling: str
    last: str
    letters: int  # A bit for each.


def solve(lexicon: Lexicon, typed: Sequence[str], options: SolveChain, clock: Clock) -> ChainResult:
    budget: Budget[list[str]] = Budget(options, clock, default_limit=_USUAL_CHAINS)
    limits.check(options["max_words"] or 0, limits.CHAIN_WORDS, "The chain", "words", "max_words")
    sides = sides_of(typed, lexicon.language)
    box, most = None, options["max_words"] or limits.CHAIN_WORDS
    with suppress(OutOfTime):
        box = _Box(lexicon, sides, clock)
        for size in range(1, limits.CHAIN_WORDS + 1):
            if size > most or budget.left_out or box.unused:
                break
            budget.take(box.chains(size, math.inf if budget.limit is None else budget.limit - budget.count + 1))
            if budget.count and not options["max_words"]:
                most = min(most, size if options["all"] else size + 1)
            clock.check()
    return ChainResult(budget.items, **budget.outcome(lambda: _why_none(box.unused if box else [], most)))


def sides_of(typed: Sequence[str], language: Language) -> list[str]:
    """Twelve letters with nothing between them are the usual four sides."""
    sides = [letters_of(side, language, "sides") for side in re.findall(r"[^\s/,;|-]+", " ".join(typed))]
    if len(whole := "".join(sides)) == _USUAL_SIDES * _USUAL_SIDE and len(sides) in (1, len(whole)):
        sides = [whole[first : first + _USUAL_SIDE] for first in range(0, len(whole), _USUAL_SIDE)]
    limits.check(len(whole), limits.CHAIN_LETTERS, "The box", "letters", "sides")
    if len(sides) < 2:
        raise InputError.of("bad_sides", "Give each side's letters, with / between, as in tyi/spr/bmg/aoh.", "sides")
    if twice := next((letter for letter in whole if whole.count(letter) > 1), None):
        raise InputError.of("bad_sides", "{letter:quoted} is on the box twice; check the sides.", "sides", letter=twice)
    return sides


class _Box:
    def __init__(self, lexicon: Lexicon, sides: list[str], clock: Clock) -> None:
        self._check: Check = clock.check
        side_of = {letter: number for number, side in enumerate(sides) for letter in side}
        bits = {letter: 1 << place for place, letter in enumerate(side_of)}
        entries = [
            entry
            for first in side_of
            for entry in lexicon.matches(first + f"[{''.join(side_of)}]" * (_SHORTEST - 1) + "*", clock.expired)
            if side_of.keys() >= set(entry.letters)
            and all(side_of[one] != side_of[other] for one, other in pairwise(entry.letters))
        ]
        words: dict[str, _Word] = {}
        for entry in sorted(entries, key=lambda each: (_cost(each), commonest_first(each))):
            own = reduce(or_, map(bits.__getitem__, entry.letters))
            words.setdefault(entry.letters, _Word(_cost(entry), entry.spelling, entry.letters[-1], own))
        self._starting: dict[str, list[_Word]] = defaultdict(list, {"": list(words.values())})  # The cheapest first.
        for letters, word in words.items():
            self._starting[letters[0]].append(word)
        self._every_letter = sum(bits.values())
        self._onward: dict[tuple[str, int, int], list[tuple[int, _Word]]] = {}
        self.unused = [letter for letter in side_of if not any(letter in word for word in words)]

    def chains(self, size: int, wanted: float) -> Iterator[list[str]]:
        """The cheapest first. Each start of a chain waits in a heap, at the cost of the best chain that it has."""
        heap: list[tuple[int, int, tuple[_Word, ...]]] = [(0, 0, ())]
        made = waited = 0
        while heap and made < wanted:
            _, _, chain = heapq.heappop(heap)
            if len(chain) == size:
                if reduce(or_, (word.letters for word in chain[1:]), 0) != self._every_letter:
                    made += 1
                    yield [word.spelling for word in chain]
                continue
            self._check()
            missing = self._every_letter & ~reduce(or_, (word.letters for word in chain), 0)
            spent = sum(word.cost for word in chain)
            for least, word in self._ways_on(chain[-1].last if chain else "", missing, size - len(chain)):
                if word not in chain:
                    waited += 1
                    heapq.heappush(heap, (spent + least, waited, (*chain, word)))

    def _ways_on(self, first: str, missing: int, size: int) -> list[tuple[int, _Word]]:
        """Each word from which `size` words in all can use the missing letters, with the least that they cost."""
        if (first, missing, size) not in self._onward:
            words = self._starting[first]
            if size == 1:
                ways = [(word.cost, word) for word in words if word.letters & missing == missing]
            else:
                self._check()
                ways = [
                    (word.cost + further[0][0], word)
                    for word in words
                    if (left := missing & ~word.letters) and (further := self._ways_on(word.last, left, size - 1))
                ]
            self._onward[first, missing, size] = sorted(ways, key=lambda way: way[0])
        return self._onward[first, missing, size]


def _cost(entry: Entry) -> int:
    zipf = min(ranking_frequency(entry), _WELL_KNOWN) + _IN_THE_BOOK * bool(entry.age or entry.own)
    return round(100 * (_WELL_KNOWN + _IN_THE_BOOK - zipf))


def _why_none(unused: list[str], most: int) -> Message:
    if unused:
        return Message("no_chain", "No word that keeps to the sides has {letters:or}; check them.", letters=unused)
    advice = "[; raise <max_words>]" if most < limits.CHAIN_WORDS else "; check the sides"
    return Message("no_chain", "No chain of at most {most:count word} uses every letter" + advice + ".", most=most)
