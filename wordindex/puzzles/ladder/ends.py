"""Which words belong together at the two ends of a ladder: the written pairs, and then words near in meaning."""

from collections.abc import Collection, Iterator, Sequence
from functools import cache

from wordindex import data
from wordindex.lexicon.content_words import content_headwords
from wordindex.making.setter import Setter
from wordindex.store.model import NAME

Pair = tuple[str, str]
# Similarities in thousandths. Pairs within one tier are taken in any order, so that seeds differ.
_TIERS = (550, 480, 420, 370, 330, 300)
_STRONG_TICKETS = 2  # An opposite or a first association gets this many draws for an early place.
_ROWS = 500  # Of the table of similarities at a time, which bounds the memory.


@cache
def written_pairs() -> dict[Pair, bool]:
    """Each pair, and whether it is a strong one."""
    lines = data.lines_under_headings(data.PAIRS)
    return {(start, end): heading == "strong" for heading, line in lines for start, end in [line.split()]}


class Relations:
    """All that is known is English, so in another language no words are related."""

    def __init__(self, setter: Setter) -> None:
        self._setter, self._dice = setter, setter.dice
        self._is_english = setter.lexicon.language.code == "en"

    def written(self, lengths: Collection[int]) -> list[Pair]:
        pairs = {pair: strong for pair, strong in written_pairs().items() if len(pair[0]) in lengths}
        tickets = [pair for pair, strong in pairs.items() for _ in range(_STRONG_TICKETS if strong else 1)]
        return list(dict.fromkeys(self._dice.shuffled(tickets))) if self._is_english else []

    def near(self, starts: Sequence[str], ends: Sequence[str]) -> Iterator[Pair]:
        """Pairs of one length that are near in meaning, the nearest first."""
        starts, ends = self._meaningful(starts), self._meaningful(ends)
        if not starts or not ends:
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
        if meaningful := self._meaningful(ends):
            from wordindex.lexicon.vectors import SAME, english_vectors

            for end, similarity in zip(meaningful, english_vectors().similarities(start, meaningful), strict=True):
                is_written = (start, end) in written_pairs() or (end, start) in written_pairs()
                is_form = start in end or end in start
                closeness[end] = SAME if is_written else -1 if is_form else _tier(similarity)
        return closeness

    def _meaningful(self, words: Sequence[str]) -> list[str]:
        return [word for word in words if word in content_headwords()] if self._is_english else []

    def _are_names(self, pair: Pair) -> bool:
        """Mark and jack are near only as Mark and Jack."""
        return {entry.letters for entry in self._setter.lexicon.stored(pair) if entry.kind == NAME} == set(pair)


def _tier(similarity: int) -> int:
    return next((tier for tier in _TIERS if similarity >= tier), 0)
