"""Word ladders: cold, cord, card, ward, warm.

A breadth-first search grows from both ends, a whole level at a time, with one fetch a level. Where the two meet,
the words on shortest ladders form a small graph, and the ladders are read off it, most familiar first.
"""

import sys
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass
from itertools import chain, islice, pairwise, takewhile

from wordindex.errors import InputError, OutOfTime, counted, quoted
from wordindex.languages import language_named
from wordindex.letters import fold, letters_of, lower
from wordindex.lexicon.lexicon import Check, Lexicon, commonest_first
from wordindex.ranking.costs import rarity
from wordindex.search.budget import Budget, Result
from wordindex.store.model import Entry, meant_by

Ladder = list[str]
Level = set[str]

# --common keeps to the first of these Zipf floors that leaves a way through.
FAMILIARITY = (3.5, 3.0, 2.5, 2.0, 1.5, 1.0, 0.0)


@dataclass(frozen=True)
class LadderResult(Result):
    steps: int | None
    ladders: list[Ladder]
    total: int  # How many ladders are as short, shown or not.


@dataclass(frozen=True)
class NeighboursResult(Result):
    words: list[str]


class Graph:
    """The moves open to one question."""

    def __init__(
        self,
        lexicon: Lexicon,
        ends: tuple[str, str],
        avoid: set[str],
        add_remove: bool,
        check: Check,
    ) -> None:
        self.lexicon = lexicon
        self.ends = ends
        self.floor = 0.0
        self._avoid = avoid
        self._add_remove = add_remove
        self._check = check
        # The index knows no move to an end word that it does not offer, so those are added here.
        self._extra: dict[str, Level] = {}
        offered = lexicon.spellings(ends)
        for end, other in (ends, ends[::-1]):
            if not offered[end]:
                near = {*lexicon.replacements(end), *(lexicon.resizings(end) if add_remove else ())}
                for word in lexicon.offered(near) + [other] * _one_move(end, other, add_remove):
                    self._extra.setdefault(end, set()).add(word)
                    self._extra.setdefault(word, set()).add(end)

    def moves(self, level: Collection[str]) -> dict[str, Level]:
        """A map that has each word of `level` with the words one move away, allowed or not."""
        self._check()
        moves = self.lexicon.neighbours(level, self._check)
        if self._add_remove:
            resized = self.lexicon.resized(level, self._check)
            moves = {word: moves[word] | resized[word] for word in level}
        if self._extra:
            moves = {word: moves[word].union(self._extra.get(word, ())) for word in level}
        return moves

    def around(self, level: Level) -> Level:
        return set().union(*map(self.moves(level).__getitem__, level))

    def allowed(self, words: Level) -> Level:
        if self._avoid:
            words -= self._avoid
        if not self.floor:
            return words
        spellings = self.lexicon.spellings(words)
        return {
            word
            for word in words
            if word in self.ends or any(entry.frequency >= self.floor for entry in spellings[word])
        }


def _one_move(first: str, second: str, add_remove: bool) -> bool:
    if len(first) == len(second):
        return sum(map(str.__ne__, first, second)) == 1
    shorter, longer = sorted((first, second), key=len)
    return add_remove and any(longer[:place] + longer[place + 1 :] == shorter for place in range(len(longer)))


def solve(
    lexicon: Lexicon,
    budget: Budget[Ladder],
    start: str,
    end: str,
    avoid: Sequence[str],
    common: bool,
    add_remove: bool,
    allow_unknown: bool,
) -> LadderResult:
    language = lexicon.language
    ends = letters_of(start, language, "start"), letters_of(end, language, "end")
    typed = dict(zip(ends, (start, end), strict=True))
    avoided = {letters_of(word, language, "avoid") for word in avoid}
    if len(ends[0]) != len(ends[1]) and not add_remove:
        raise InputError(
            "bad_ladder",
            f"{quoted(start)} has {counted(len(ends[0]), 'letter')} and {quoted(end)} has {len(ends[1])}; "
            "choose words of one length, or give --add-remove.",
            "end",
        )
    if avoided.intersection(ends):
        raise InputError("bad_ladder", "A ladder cannot avoid its own first or last word; change --avoid.", "avoid")
    offered = lexicon.spellings(ends)
    absent = [] if allow_unknown else [word for letters, word in typed.items() if not offered[letters]]
    levels: list[Level] = []
    island: tuple[str, Level] = ("", set())
    total = 0
    try:
        if not absent:
            graph = Graph(lexicon, ends, avoided, add_remove, budget.check)
            for graph.floor in FAMILIARITY if common else (0.0,):
                levels, island = _search(graph)
                if levels:
                    rungs = Rungs(graph, levels, typed)
                    total = rungs.total
                    budget.take(islice(rungs.ladders(budget.check), min(budget.limit or total, sys.maxsize)))
                    budget.left_out = budget.count < total
                    break
    except OutOfTime:
        pass

    def why_none() -> str:
        from wordindex.lexicon import absence as reasons

        if absent:
            causes = " ".join(reasons.why_absent(word, lexicon) for word in absent)
            return f"{causes} --allow-unknown accepts it as an end word."
        cut_off, words = island
        name = quoted(lower(typed[cut_off], language))
        left = " that are not avoided" if avoided else ""
        if len(words) == 1:
            return f"{name} has no neighbours{left}: it is cut off on an island of 1 word."
        members = f" ({reasons.listed(sorted(words))})" if len(words) <= 8 else ""
        return f"The words are not connected: {name} is cut off on an island of {len(words):,} words{left}{members}."

    return LadderResult(
        len(levels) - 1 if budget.count else None,
        budget.items,
        total,
        complete=budget.complete,
        timed_out=budget.timed_out,
        reason=budget.reason(why_none),
    )


def _search(graph: Graph) -> tuple[list[Level], tuple[str, Level]]:
    """The words at each step of the shortest ladders; or none, and the end that is cut off with its island."""
    sides = [[{end}] for end in graph.ends]
    seen = [{end} for end in graph.ends]
    while not (meeting := sides[0][-1] & sides[1][-1]):
        turn = len(sides[1][-1]) < len(sides[0][-1])
        # A word is marked as soon as it is reached, so no later level can hold it too.
        level = graph.allowed(graph.around(sides[turn][-1]) - seen[turn])
        if not level:
            return [], _smaller_island(graph, turn, seen, sides[not turn][-1])
        sides[turn].append(level)
        seen[turn] |= level
    for side in sides:
        side[-1] = meeting
        for step in reversed(range(1, len(side) - 1)):
            side[step] &= graph.around(side[step + 1])
    return sides[0] + sides[1][-2::-1], ("", set())


def _smaller_island(graph: Graph, closed: int, seen: list[Level], frontier: Level) -> tuple[str, Level]:
    other = 1 - closed
    while frontier and len(seen[other]) < len(seen[closed]):
        frontier = graph.allowed(graph.around(frontier) - seen[other])
        seen[other] |= frontier
    side = other if len(seen[other]) < len(seen[closed]) else closed
    return graph.ends[side], seen[side]


def _rung(entry: Entry) -> tuple[str, int]:
    return entry.spelling, rarity(entry)


class Rungs:
    """The shortest ladders as a graph, from which millions can be listed in order without holding any."""

    def __init__(self, graph: Graph, levels: list[Level], typed: dict[str, str]) -> None:
        lexicon = graph.lexicon
        self._start, self._end = graph.ends
        words = list(chain.from_iterable(levels))
        moves = graph.moves(words)
        rungs = lexicon.derived(words, _rung)
        # A word is not offered if it is an unlisted end word, or if an edit hides it while this runs.
        self._rungs = {word: rungs[word] or (word, 0) for word in words}
        spellings = lexicon.spellings(typed)
        for word, text in typed.items():
            if not spellings[word]:
                self._rungs[word] = lower(text, lexicon.language), 0
            elif len(spellings[word]) > 1 and (meant := meant_by(text, spellings[word], lexicon.language)):
                self._rungs[word] = _rung(meant[0])
        self._next: dict[str, list[str]] = {}
        # Bit n of a word's totals is set if the rungs after it can cost exactly n.
        self._totals = {self._end: 1}
        ways = {self._end: 1}
        for level, following in zip(levels[-2::-1], levels[::-1], strict=False):
            for word in level:
                self._next[word] = sorted(following & moves[word])
                totals = count = 0
                for rung in self._next[word]:
                    totals |= self._totals[rung] << self._rungs[rung][1]
                    count += ways[rung]
                self._totals[word], ways[word] = totals, count
        self.total = ways[self._start]

    def ladders(self, check: Check) -> Iterator[Ladder]:
        totals = self._totals[self._start]
        while totals:
            cheapest = totals & -totals
            totals ^= cheapest
            stack = [(self._start, cheapest.bit_length() - 1, [self._rungs[self._start][0]])]
            while stack:
                word, left, ladder = stack.pop()
                if word == self._end:
                    yield ladder
                    check()
                    continue
                for rung in reversed(self._next[word]):
                    after = left - self._rungs[rung][1]
                    if after >= 0 and self._totals[rung] >> after & 1:
                        stack.append((rung, after, [*ladder, self._rungs[rung][0]]))


def changes(ladder: Ladder, code: str) -> list[int | None]:
    """For each rung, where in its spelling the new letter is. None for the first, and where a letter was dropped."""
    language = language_named(code)
    places: list[int | None] = [None]
    for before, rung in pairwise(ladder):
        old, new = fold(before, language), fold(rung, language)
        same = sum(takewhile(bool, map(str.__eq__, old, new)))
        found = (place for place in range(len(rung)) if len(fold(rung[: place + 1], language)) > same)
        places.append(next(found, None) if len(new) >= len(old) else None)
    return places


def spelled_neighbours(lexicon: Lexicon, letters: str) -> list[str]:
    listed = lexicon.spellings([letters])[letters]
    near = set(lexicon.neighbours([letters])[letters] if listed else lexicon.neighbours_of_unlisted(letters))
    spellings = lexicon.spellings(near)
    return [entry.spelling for entry in sorted((e for word in near for e in spellings[word]), key=commonest_first)]


def neighbours(lexicon: Lexicon, budget: Budget[str], word: str, allow_unknown: bool) -> NeighboursResult:
    letters = letters_of(word, lexicon.language, "word")
    known = allow_unknown or bool(lexicon.spellings([letters])[letters])
    if known:
        budget.take(spelled_neighbours(lexicon, letters))

    def why_none() -> str:
        from wordindex.lexicon import absence as reasons

        if known:
            return f"{quoted(lower(word, lexicon.language))} has no neighbours: no word differs from it by one letter."
        return f"{reasons.why_absent(word, lexicon)} --allow-unknown lists its neighbours all the same."

    return NeighboursResult(
        budget.items, complete=budget.complete, timed_out=budget.timed_out, reason=budget.reason(why_none)
    )
