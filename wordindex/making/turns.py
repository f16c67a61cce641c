"""The order in which topics come to a batch that was given none."""

from collections import defaultdict
from collections.abc import Sequence
from itertools import count

from wordindex.core.languages import Language
from wordindex.core.letters import fold
from wordindex.making.puzzle import OnATopic, Puzzle

_MOST_SHARED = 0.8  # Of a puzzle's words, with an earlier puzzle on its topic.
_MOST_MISSED = 15  # Turns in a row. Then the topics are worn out, as happens soon if the readers know few words.


class Turns:
    def __init__(self, earlier: Sequence[Puzzle], language: Language) -> None:
        self._numbers, self._missed = count(1), 0
        self._last: dict[str | None, int] = {}
        self._sets: dict[str | None, list[set[str]]] = defaultdict(list)
        for puzzle in earlier:
            if isinstance(puzzle, OnATopic):
                self._last[puzzle.topic] = next(self._numbers)
                self._sets[puzzle.topic].append({fold(word, language) for word in puzzle.called_for()})

    def next_of(self, topics: list[str]) -> str:
        """The first of those that have waited longest."""
        return min(topics, key=lambda topic: self._last.get(topic, 0))

    def take(self, topic: str, words: set[str]) -> bool:
        """Returns whether a puzzle should be made of them. A topic misses its turn if it has had nearly the same."""
        self._last[topic] = next(self._numbers)
        if self._missed == _MOST_MISSED:
            return True
        if any(len(words & each) > _MOST_SHARED * len(words) for each in self._sets[topic]):
            self._missed += 1
            return False
        self._missed = 0
        self._sets[topic].append(words)
        return True
