"""The setter's way between two ends, through words that the readers know.

A way is chosen a step at a time, keeping the cheapest way to each word. A word that children know costs little, a hard
one or a plural more, and one of the theme's is a gain.
"""

import re
from collections.abc import Collection, Iterator
from itertools import islice, pairwise

from wordindex.core.languages import ENGLISH
from wordindex.data import poor_words
from wordindex.lexicon.content_words import content_headwords
from wordindex.lexicon.vocabulary import Vocabulary
from wordindex.making.setter import Setter
from wordindex.puzzles.ladder.rules import Graph, Ladder, Level, Moves, is_move
from wordindex.puzzles.ladder.shortest import Island, shortest_levels

_LEVEL_COSTS = (10, 50, 250)  # One harder word costs more than several of the level below.
_FORM_COST = 30  # For what looks like a plural or a past tense, whose clue is dull too.
_THEME_GAIN = 300
_CHANCE = 10
_FORM = re.compile("([^s]s|[^e]ed)$")
_ALWAYS_CLUED = 5  # The word book has a meaning for each of its words of this many letters or fewer.


class Routes:
    def __init__(
        self, setter: Setter, vocabulary: Vocabulary, graph: Graph, moves: Moves, given: Collection[str], clued: bool
    ) -> None:
        """The `given` ends need not be in the `vocabulary`."""
        self.runs_taken: Collection[frozenset[str]] = ()  # No way has these three words in a row.
        self._vocabulary = vocabulary
        self._setter, self._graph, self._moves, self._given, self._clued = setter, graph, moves, given, clued
        self._usable: dict[str, bool] = {}
        self._near: dict[str, Level] = {}
        self._costs: dict[str, int] = {}

    def familiar(self, length: int) -> dict[str, str]:
        return self._vocabulary.of_length(length, self._setter.clock.expired)

    def usable(self, words: Level) -> Level:
        """Those that may stand in a ladder."""
        if new := words.difference(self._usable):
            theme, familiar = self._setter.theme_words, self.familiar
            known = {word for word in new if word in theme or word in familiar(len(word))}
            allowed = self._moves.rungs_among(known, self._setter.lexicon)
            allowed = self._with_clues(allowed) if self._clued else allowed
            self._usable |= {word: word in allowed or word in self._given for word in new}
        return {word for word in words if self._usable[word]}

    def shortest_of_all(self, start: str, end: str, steps: range, unique: bool) -> Ladder | None:
        """A way that no ladder beats, in any word that a player may use."""
        levels = shortest_levels(self._graph, start, end, steps[-1])
        if isinstance(levels, Island) or len(levels) - 1 not in steps or (unique and max(map(len, levels)) > 1):
            return None
        return self._cheapest([self.usable(level) for level in levels])

    def ends_of_all(self, start: str, steps: range, unique: bool) -> list[str]:
        """The words to which `shortest_of_all` has a way."""
        ends, reached = [], {start}
        levels = islice(self._graph.levels_from(start), steps.stop)
        for number, (before, level) in enumerate(pairwise(levels), 1):
            reached = self._around(reached) & level
            if unique:
                near = self._graph.neighbours(reached)
                reached = {word for word in reached if len(near[word] & before) == 1}
            if not reached:
                break
            ends += sorted(reached) if number in steps else []
        return ends

    def known_ways(self, start: str, end: str, steps: range) -> Iterator[Ladder]:
        """For each number of steps, the fewest first, a way if there is one. A rarer word may give a shorter one."""
        within: list[Level] = []  # The words that are at most 0, 1, 2... steps from the end.
        levels = self._levels_from(end)
        for number in range(steps.stop):
            level = next(levels, set())
            within.append(within[-1] | level if within else level)
            if start not in within[-1] and not level:
                return
            if start in within[-1] and number in steps and (ladder := self._cheapest([{start}, *within[-2::-1]])):
                yield ladder

    def known_ends(self, start: str, steps: range) -> list[str]:
        """The words to which `known_ways` may have a way."""
        levels = islice(self._levels_from(start), min(2, steps.start), steps.stop)
        return [word for level in levels for word in sorted(level)]

    def _levels_from(self, start: str) -> Iterator[Level]:
        level, seen = {start}, {start}
        while level:
            yield level
            level = self._around(level) - seen
            seen |= level

    def _around(self, words: Level) -> Level:
        if new := words.difference(self._near):
            near = self._graph.neighbours(new)
            usable = self.usable(set().union(*map(near.__getitem__, new)))
            self._near |= {word: near[word] & usable for word in new}
        self._setter.clock.check()
        return set().union(*map(self._near.__getitem__, words))

    def _cheapest(self, choices: list[Level]) -> Ladder | None:
        """A ladder with a word from each of the choices in turn, and no step that could be left out."""
        ways = {start: (0, [start]) for start in choices[0]}
        for choice in choices[1:]:
            self._price(self._around(set(ways)) & choice)
            longer: dict[str, tuple[int, Ladder]] = {}
            for cost, ladder in sorted(ways.values()):
                for rung in (self._near[ladder[-1]] & choice).difference(longer):
                    is_idle = len(ladder) > 1 and is_move(ladder[-2], rung, self._moves.add_remove)
                    is_stale = frozenset((*ladder[-2:], rung)) in self.runs_taken
                    if (
                        rung not in ladder
                        and not (is_idle or is_stale)
                        and (choice is choices[-1] or rung not in choices[-1])
                    ):
                        longer[rung] = cost + self._costs[rung], [*ladder, rung]
            ways = longer
        return min(ways.values())[1] if ways else None

    def _price(self, words: Level) -> None:
        setter, language = self._setter, self._setter.lexicon.language
        for word, level in setter.word_levels(sorted(words.difference(self._costs))).items():
            is_form = _FORM.search(word) if language == ENGLISH else word not in content_headwords(language)
            cost = _LEVEL_COSTS[-1 if word in poor_words(language.code) else level]
            self._costs[word] = cost + (_FORM_COST if is_form else 0) + setter.dice.below(_CHANCE)
            if word in setter.theme_words:
                self._costs[word] = -_THEME_GAIN

    def _with_clues(self, words: Level) -> Level:
        """The book is read only where it might have no clue, since reading it all takes as long as starting up."""
        spellings = self._setter.lexicon.spellings(words)
        return {
            word
            for word in words
            if (len(word) <= _ALWAYS_CLUED and any(entry.age for entry in spellings[word]))
            or self._setter.clue(self.familiar(len(word))[word])
        }
