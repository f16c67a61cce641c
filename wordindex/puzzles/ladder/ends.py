"""Which words belong together at the two ends of a ladder: the written pairs, and then words near in meaning."""

from collections.abc import Collection, Iterator, Sequence
from functools import cached_property
from itertools import product

from wordindex.core.languages import ENGLISH
from wordindex.core.letters import fold
from wordindex.data.topics import school_topics, written_pairs
from wordindex.lexicon.content_words import content_headwords
from wordindex.making.setter import Setter
from wordindex.store.model import NAME

Pair = tuple[str, str]
# Similarities in thousandths. Pairs within one tier are taken in any order, so that seeds differ.
_TIERS = (550, 480, 420, 370, 330, 300)
_TOGETHER = 420
_ROWS = 500  # Of the table of similarities at a time, which bounds the memory.


class Relations:
    """English words are near by their vectors. Those of another language are near if they share a topic."""

    def __init__(self, setter: Setter) -> None:
        self._setter, self._dice = setter, setter.dice
        self._language = language = setter.lexicon.language
        written = written_pairs(language.code).items()
        self._written = {(fold(start, language), fold(end, language)): grade for (start, end), grade in written}

    def written(self, lengths: Collection[int]) -> list[Pair]:
        """The best first."""
        pairs = self._dice.shuffled([pair for pair in self._written if len(pair[0]) in lengths])
        return sorted(pairs, key=self.grade)

    def grade(self, written: Pair) -> int:
        return self._written[written]

    def near(self, starts: Sequence[str], ends: Sequence[str]) -> Iterator[Pair]:
        """Pairs of one length that are near in meaning, the nearest first."""
        starts, ends = self._meaningful(starts), self._meaningful(ends)
        if not starts or not ends:
            return
        if self._language != ENGLISH:
            yield from self._dice.shuffled(self._sharing_a_topic(set(starts), set(ends)))
            return
        from wordindex.lexicon.vectors import english_vectors  # NumPy doubles the time of one puzzle.

        tiers: dict[int, list[Pair]] = {tier: [] for tier in _TIERS}
        for length in sorted(set(map(len, starts))):
            rows, columns = ([word for word in words if len(word) == length] for words in (starts, ends))
            for first in range(0, len(rows), _ROWS):
                self._setter.clock.check()
                table = english_vectors().table(rows[first : first + _ROWS], columns)
                for row, column in zip(*(table >= _TIERS[-1]).nonzero(), strict=True):
                    tiers[_tier(table[row, column])].append((rows[first + row], columns[column]))
        for pairs in tiers.values():
            yield from (pair for pair in self._dice.shuffled(pairs) if not self._are_names(pair))

    def closeness(self, start: str, ends: Sequence[str]) -> dict[str, int]:
        """How well each of `ends` goes with `start`. A written pair is closest, and a small word or a form is last."""
        closeness = dict.fromkeys(ends, -1)
        meaningful = self._meaningful(ends)
        if self._language != ENGLISH:
            closeness |= dict.fromkeys(meaningful, 0)
            closeness |= {end: 1 for _, end in self._sharing_a_topic({start}, set(meaningful))}
        elif meaningful:
            from wordindex.lexicon.vectors import SAME, english_vectors

            for end, similarity in zip(meaningful, english_vectors().similarities(start, meaningful), strict=True):
                is_form = start in end or end in start
                closeness[end] = SAME if self._is_written(start, end) else -1 if is_form else _tier(similarity)
        return closeness

    def belong_together(self, start: str, end: str) -> bool:
        if self._is_written(start, end):
            return True
        return self.closeness(start, [end])[end] >= (_TOGETHER if self._language == ENGLISH else 1)

    def _is_written(self, start: str, end: str) -> bool:
        return (start, end) in self._written or (end, start) in self._written

    @cached_property
    def _topics(self) -> list[set[str]]:
        return [{fold(word, self._language) for word in topic.words} for topic in school_topics(self._language.code)]

    def _meaningful(self, words: Sequence[str]) -> list[str]:
        return [word for word in words if word in content_headwords(self._language)]

    def _sharing_a_topic(self, starts: set[str], ends: set[str]) -> list[Pair]:
        pairs = {pair for words in self._topics for pair in product(words & starts, words & ends)}
        return sorted((start, end) for start, end in pairs if len(start) == len(end) and start != end)

    def _are_names(self, pair: Pair) -> bool:
        """Mark and jack are near only as Mark and Jack."""
        return {entry.letters for entry in self._setter.lexicon.stored(pair) if entry.kind == NAME} == set(pair)


def _tier(similarity: int) -> int:
    return next((tier for tier in _TIERS if similarity >= tier), 0)
