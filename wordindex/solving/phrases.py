"""Phrases that use up a pool of letters: all of them as they come, or the cheapest first."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import suppress
from functools import cached_property
from itertools import combinations_with_replacement, islice, product
from typing import NamedTuple

from wordindex.core.errors import OutOfTime
from wordindex.solving.beam import beam_splits
from wordindex.solving.splitting import UNBOUNDED, KeyTable, Splitter, average_pool

_FIRST_SLOT = 0xE000  # Private-use characters, which are never letters.
_FIRST_STEP = 60
_POOLS_SAMPLED = 5_000
_LARGEST_BATCH = 100_000


class Word(NamedTuple):
    slot: str  # The symbol of the slots that it may fill, if there are slots.
    letters: str
    spelling: str
    cost: int


class Phrase(NamedTuple):
    cost: int
    words: tuple[Word, ...]  # Sorted, and so in the order of their slots.
    pool: str


CostedPools = Callable[[], Iterable[tuple[str, int]]]  # Each pool with a cost of its own.


def slot_symbol(number: int) -> str:
    return chr(_FIRST_SLOT + number)


class Phrases:
    def __init__(
        self, words: Mapping[str, list[Word]], pools: CostedPools, max_words: int | None, check: Callable[[], None]
    ) -> None:
        """`words` are listed under their sorted key plus their slot's symbol."""
        self._words = {key: sorted(group, key=lambda word: (word.cost, word)) for key, group in words.items()}
        self._pools = pools
        self._check = check
        self._max_words = max_words

    def each(self, found: Callable[[tuple[str, ...]], None]) -> None:
        """Call `found` with the spellings of every phrase, in the order of slots, or else longest word first."""
        spellings = {key: [word.spelling for word in group] for key, group in self._words.items()}
        place = {key: (group[0].slot, -len(key), key) for key, group in self._words.items()}

        def spell(_: str, keys: tuple[str, ...]) -> None:
            ordered = sorted(keys, key=place.__getitem__)  # A lambda here costs a twentieth of `--all`.
            if len(set(keys)) == len(keys):
                for phrase in product(*map(spellings.__getitem__, ordered)):
                    found(phrase)
            else:
                runs = [combinations_with_replacement(spellings[key], count) for key, count in Counter(ordered).items()]
                for parts in product(*runs):
                    found(sum(parts, ()))

        if self._words:
            Splitter(self._table(None), self._max_words, self._check).search(self._pools(), spell)

    def cheapest_first(self, first_batch: int) -> Iterator[list[Phrase]]:
        """Batches in order. If time runs out, the last holds the best found by then."""
        if not self._words:
            return
        try:
            splitter = Splitter(self._priced_table, self._max_words, self._check)
        except OutOfTime:
            return
        after, size = Phrase(-UNBOUNDED, (), ""), first_batch
        while True:
            best: list[Phrase] = []
            try:
                self._collect(splitter, best, size + 1, after)
            except OutOfTime:
                yield sorted(set(best))[:size]
                return
            yield best[:size]
            if len(best) <= size:
                return
            after, size = best[size - 1], min(size * 8, _LARGEST_BATCH)

    def good(self, width: int) -> list[Phrase]:
        """Cheap phrases, not proven the cheapest, in a time that grows only with the pool's length and `width`."""
        found: set[Phrase] = set()
        with suppress(OutOfTime):
            pools = islice(self._pools(), _POOLS_SAMPLED)
            for pool, keys in (
                beam_splits(self._priced_table, pools, self._max_words, width, self._check) if self._words else ()
            ):
                groups = [self._words[key] for key in keys]
                cheapest = [group[0] for group in groups]
                # Each word in turn gives way to the next with its letters.
                others = [
                    [*cheapest[:at], group[1], *cheapest[at + 1 :]] for at, group in enumerate(groups) if len(group) > 1
                ]
                found.update(
                    Phrase(sum(word.cost for word in words), tuple(sorted(words)), pool)
                    for words in [cheapest, *others]
                )
        return sorted(found)

    @cached_property
    def _priced_table(self) -> KeyTable:
        return self._table(average_pool(pool for pool, _ in islice(self._pools(), _POOLS_SAMPLED)))

    def _table(self, demand: Mapping[str, float] | None) -> KeyTable:
        return KeyTable(
            {key: group[0].cost for key, group in self._words.items()}, self._max_words, demand, self._check
        )

    def _collect(self, splitter: Splitter, best: list[Phrase], size: int, after: Phrase) -> None:
        """Fill `best` with the `size` cheapest phrases beyond `after`, raising a ceiling until there are enough."""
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
            for cost, words in self._spellings(
                splitter, groups, pool_costs[pool] + sum(group[0].cost for group in groups)
            ):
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

    def _spellings(
        self, splitter: Splitter, groups: list[list[Word]], cheapest: int
    ) -> Iterator[tuple[int, tuple[Word, ...]]]:
        """Each choice of a word from every group, within the ceiling. Equal groups are side by side."""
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
