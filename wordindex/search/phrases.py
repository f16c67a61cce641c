"""Phrases that use up a pool of letters: all of them as they come, or the cheapest first."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping
from itertools import combinations_with_replacement, islice, product
from typing import NamedTuple

from wordindex.errors import OutOfTime
from wordindex.search.splitting import UNBOUNDED, Splitter, average_pool

_FIRST_SLOT = 0xE000  # Private-use characters, which are never letters.
_FIRST_STEP = 60
_LARGEST_BATCH = 100_000


class Word(NamedTuple):
    slot: str  # The symbol of the slots that it may fill, if there are slots.
    letters: str
    spelling: str
    cost: int
    resembles: str | None = None  # For a made-up word, the letters of the real one.


class Phrase(NamedTuple):
    cost: int
    words: tuple[Word, ...]  # Sorted, and so in the order of their slots.
    pool: str


Pools = Callable[[], Iterable[tuple[str, int]]]  # Each pool with a cost of its own.


def slot_symbol(number: int) -> str:
    return chr(_FIRST_SLOT + number)


class Phrases:
    def __init__(
        self, words: Mapping[str, list[Word]], pools: Pools, max_words: int | None, check: Callable[[], None]
    ) -> None:
        """`words` are listed under their sorted key plus their slot's symbol."""
        self._words = {key: sorted(group, key=lambda word: (word.cost, word)) for key, group in words.items()}
        self._pools = pools
        self._check = check
        self._splitter = Splitter({key: group[0].cost for key, group in self._words.items()}, max_words, check)

    def each(self, found: Callable[[tuple[str, ...]], None]) -> None:
        """Call `found` with the spellings of every phrase, in the order of slots, or else longest word first."""
        spellings = {key: [word.spelling for word in group] for key, group in self._words.items()}
        place = {key: (group[0].slot, -len(key), key) for key, group in self._words.items()}

        def spell(_: str, keys: tuple[str, ...]) -> None:
            ordered = sorted(keys, key=lambda key: place[key])
            if len(set(keys)) == len(keys):
                for phrase in product(*[spellings[key] for key in ordered]):
                    found(phrase)
            else:
                runs = [combinations_with_replacement(spellings[key], count) for key, count in Counter(ordered).items()]
                for parts in product(*runs):
                    found(sum(parts, ()))

        if self._words:
            self._splitter.search(self._pools(), spell)

    def cheapest_first(self, first_batch: int) -> Iterator[list[Phrase]]:
        """Batches in order. If time runs out, the last holds the best found by then."""
        if not self._words:
            return
        try:
            self._splitter.price_for(average_pool(pool for pool, _ in islice(self._pools(), 5_000)))
        except OutOfTime:
            return
        after, size = Phrase(-UNBOUNDED, (), ""), first_batch
        while True:
            best: list[Phrase] = []
            try:
                self._collect(best, size + 1, after)
            except OutOfTime:
                yield sorted(set(best))[:size]
                return
            yield best[:size]
            if len(best) <= size:
                return
            after, size = best[size - 1], min(size * 8, _LARGEST_BATCH)

    def _collect(self, best: list[Phrase], size: int, after: Phrase) -> None:
        """Fill `best` with the `size` cheapest phrases beyond `after`, raising a ceiling until there are enough."""
        splitter = self._splitter
        pool_costs: dict[str, int] = {}
        known = after.cost - 1  # Everything up to this cost is in `best` already, or before `after`.

        def pools() -> Iterator[tuple[str, int]]:
            for pool, cost in self._pools():
                pool_costs.clear()
                pool_costs[pool] = cost
                yield pool, cost

        def trim() -> None:
            best.sort()
            del best[size:]
            if len(best) == size:
                splitter.ceiling = min(splitter.ceiling, best[-1].cost)

        def spell(pool: str, keys: tuple[str, ...]) -> None:
            groups = [self._words[key] for key in sorted(keys)]
            for cost, words in self._spellings(groups, pool_costs[pool] + sum(group[0].cost for group in groups)):
                if cost > known and (phrase := Phrase(cost, tuple(sorted(words)), pool)) > after:
                    best.append(phrase)
                    if len(best) >= size + size // 4 + 1:
                        self._check()
                        trim()

        ceiling, step, effort = max(after.cost, 0), _FIRST_STEP, 0
        while True:
            splitter.ceiling, splitter.nodes = ceiling, 0
            splitter.search(pools(), spell)
            trim()
            if len(best) == size or splitter.cut_at == UNBOUNDED:
                return
            # Each pass repeats the last, so the ceiling rises fast enough for the work to grow severalfold.
            if splitter.nodes < 3 * effort:
                step *= 2
            known, effort = ceiling, splitter.nodes
            ceiling = max(ceiling + step, splitter.cut_at)

    def _spellings(self, groups: list[list[Word]], cheapest: int) -> Iterator[tuple[int, tuple[Word, ...]]]:
        """Each choice of a word from every group, within the ceiling. Equal groups are side by side."""
        splitter = self._splitter
        stack: list[tuple[int, tuple[Word, ...], int]] = [(cheapest, (), 0)]
        while stack:
            cost, words, previous = stack.pop()
            place = len(words)
            if cost > splitter.ceiling:
                splitter.cut_at = min(splitter.cut_at, cost)
            elif place == len(groups):
                yield cost, words
            else:
                group = groups[place]
                first = previous if place and group is groups[place - 1] else 0
                for number in reversed(range(first, len(group))):
                    stack.append((cost + group[number].cost - group[0].cost, (*words, group[number]), number))
