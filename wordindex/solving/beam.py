"""Good splits of a pool that is too long to search in full.

Words are taken one at a time, as in `splitting`: always one that holds the scarcest letter left. But at each number of
letters left, only the few cheapest ways of getting there go on, so the work grows with the length and no faster.
"""

import heapq
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from itertools import compress
from typing import NamedTuple

from wordindex.solving.splitting import KeyTable

_BRANCHES = 12  # How many keys are tried at each step.
_LAST_LETTERS, _LAST_BRANCHES = 16, 60  # Near the end few keys lead to a full split, so more are tried.


class _Partial(NamedTuple):
    outlook: int  # `spent`, and the least that its scarcest letter will add.
    spent: int
    keys: tuple[int, ...]
    rest: int
    live: int  # The keys that fit in `rest`.
    branch: int  # Those that hold its scarcest letter.
    pool: str


def beam_splits(
    table: KeyTable, pools: Iterable[tuple[str, int]], max_words: int | None, width: int, check: Callable[[], None]
) -> Iterator[tuple[str, tuple[str, ...]]]:
    """Pools with their keys, each split once."""
    by_size: dict[int, dict[tuple[int, tuple[int, ...]], _Partial]] = defaultdict(dict)
    seen: set[tuple[int, ...]] = set()

    def offer(size: int, spent: int, keys: tuple[int, ...], rest: int, live: int, pool: str) -> None:
        words = max_words - len(keys) if max_words else size
        options = [live & holders for holders in compress(table.holding, rest.to_bytes(table.width, "little"))]
        options.append(live ^ (live & table.no_longer[(size - 1) // words]))
        if branch := min(options, key=int.bit_count):
            cheapest = table.surplus[(branch & -branch).bit_length() - 1]
            by_size[size][rest, keys] = _Partial(spent + cheapest, spent, keys, rest, live, branch, pool)

    for pool, cost in pools:
        check()
        if start := table.start(pool):
            offer(len(pool), cost + start.price, (), start.rest, start.live, pool)
    while by_size:
        size = max(by_size)
        for partial in heapq.nsmallest(width, by_size.pop(size).values()):
            check()
            branch = partial.branch
            for _ in range(_BRANCHES if size > _LAST_LETTERS else _LAST_BRANCHES):
                if not branch:
                    break
                number = (branch & -branch).bit_length() - 1
                branch ^= 1 << number
                keys, rest = tuple(sorted((*partial.keys, number))), partial.rest - table.packed[number]
                last = table.numbers.get(rest)
                room = not max_words or len(keys) < max_words
                whole = keys if not rest else tuple(sorted((*keys, last))) if last is not None and room else None
                if whole and whole not in seen:
                    seen.add(whole)
                    yield partial.pool, tuple(table.keys[each] for each in whole)
                if rest and (not max_words or len(keys) + 2 <= max_words):
                    live = table.still_fitting(partial.live, number, rest)
                    offer(
                        size - len(table.keys[number]),
                        partial.spent + table.surplus[number],
                        keys,
                        rest,
                        live,
                        partial.pool,
                    )
