"""Finding the shortest ladders.

A breadth-first search grows from both ends, a whole level at a time, with one fetch a level. Where the two meet,
the words on shortest ladders form a small graph, and the ladders are read off it, most familiar first.
"""

import math
from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from wordindex.core.clock import Check
from wordindex.puzzles.ladder.rules import Graph, Ladder, Level
from wordindex.ranking.costs import rarity
from wordindex.store.model import RUDE, Entry

_RUDE = -1  # Stands for a cost until the ladder's length is known.
_NOT_IN_BOOK = 700  # What such a word costs extra: more than any two words of the book differ by.
_RAREST = 1_000 + _NOT_IN_BOOK  # No decent word costs more.


class Island(NamedTuple):
    """All that can be reached from an end that is cut off."""

    end: str
    words: Level


class _Side:
    """The search from one end."""

    def __init__(self, end: str) -> None:
        self.end = end
        self.levels = [{end}]
        self.seen = {end}

    def grow(self, graph: Graph) -> bool:
        """Add the next level, and say whether there was one."""
        level = graph.beyond(self.levels[-1], self.seen)
        self.levels.append(level)
        self.seen |= level
        return bool(level)

    def narrowed_to(self, meeting: Level, graph: Graph) -> list[Level]:
        """The levels, with only the words that lead to `meeting`."""
        levels = [*self.levels[:-1], meeting]
        for step in reversed(range(1, len(levels) - 1)):
            levels[step] &= graph.around(levels[step + 1])
        return levels


def shortest_levels(graph: Graph, start: str, end: str, most_steps: float = math.inf) -> list[Level] | Island:
    """The words at each step of the shortest ladders or, if there is none, the smaller of the two ends' islands.

    There are no levels if it would take more than `most_steps`.
    """
    forward, backward = _Side(start), _Side(end)
    while not (meeting := forward.levels[-1] & backward.levels[-1]):
        if len(forward.levels) + len(backward.levels) - 2 >= most_steps:
            return []
        narrow, wide = (
            (backward, forward) if len(backward.levels[-1]) < len(forward.levels[-1]) else (forward, backward)
        )
        if not narrow.grow(graph):
            while len(wide.seen) < len(narrow.seen):
                if not wide.grow(graph):
                    return Island(wide.end, wide.seen)
            return Island(narrow.end, narrow.seen)
    return forward.narrowed_to(meeting, graph) + backward.narrowed_to(meeting, graph)[-2::-1]


class _Rung(NamedTuple):
    spelling: str
    cost: int


def _as_rung(entry: Entry) -> _Rung:
    if entry.rude == RUDE:
        return _Rung(entry.spelling, _RUDE)
    return _Rung(entry.spelling, rarity(entry) + (0 if entry.age or entry.own else _NOT_IN_BOOK))


class ShortestLadders:
    """The shortest ladders as a graph, from which millions can be listed in order without holding any.

    Each word has the set of total costs that the rungs after it can come to, as the bits of one integer: adding a
    rung's cost to them all is then one shift. The ladders of one total are found by following only the rungs that
    can still make it.
    """

    def __init__(self, graph: Graph, levels: list[Level], spelled_ends: dict[str, str]) -> None:
        [self._start], [self._end] = levels[0], levels[-1]
        self.steps = len(levels) - 1
        words = [word for level in levels for word in level]
        neighbours = graph.neighbours(words)
        offered = graph.lexicon.derived(words, _as_rung)
        # An edit may hide a word while this runs.
        self._rungs = {word: offered[word] or _Rung(word, 0) for word in words}
        # A rude rung costs more than a whole decent ladder, and no more than that, since each cost takes a bit.
        for word in [word for word, rung in self._rungs.items() if rung.cost == _RUDE]:
            self._rungs[word] = _Rung(self._rungs[word].spelling, _RAREST * self.steps)
        self._rungs |= {word: _Rung(spelling, 0) for word, spelling in spelled_ends.items()}
        self._next: dict[str, list[str]] = {}
        self._totals = {self._end: 1}
        ways = {self._end: 1}
        for following, level in pairwise(reversed(levels)):
            for word in level:
                self._next[word] = sorted(following & neighbours[word])
                totals = count = 0
                for rung in self._next[word]:
                    totals |= self._totals[rung] << self._rungs[rung].cost
                    count += ways[rung]
                self._totals[word], ways[word] = totals, count
        self.total = ways[self._start]

    def most_familiar_first(self, check: Check) -> Iterator[Ladder]:
        totals = self._totals[self._start]
        while totals:
            lowest_bit = totals & -totals
            totals ^= lowest_bit
            stack = [(self._start, lowest_bit.bit_length() - 1, [self._rungs[self._start].spelling])]
            while stack:
                word, cost_left, ladder = stack.pop()
                if word == self._end:
                    yield ladder
                    check()
                    continue
                for rung in reversed(self._next[word]):
                    spelling, cost = self._rungs[rung]
                    if cost <= cost_left and self._totals[rung] >> (cost_left - cost) & 1:
                        stack.append((rung, cost_left - cost, [*ladder, spelling]))
