"""Splitting a pool of letters into sorted keys, each set of keys once. Anagrams and Jumbles both search here.

An example: split `dormitory` among the keys of dirty, room, dorm, riot, dim and rotor.

    1. Some word must take the y, and only dirty has one, so there is one branch to try and not six.
    2. That leaves m, o, o and r. Of the keys, only room's still fits, and it uses them all: dirty room.
    3. Every split with dirty has now been seen, so its key is dropped. Nothing else has the y, and the search ends.

So the search always branches on the letter that the fewest keys hold. A slot of a given length is just one more
letter: the pool has one for each such slot, and so has every key that may fill it.

Two encodings make it fast. Letter counts are the bytes of one integer, so taking a word out of the pool is a
subtraction. A set of keys is the bits of another, cheapest key first, so dropping the keys that no longer fit, or
that cost too much, takes a few ANDs.
"""

import sys
from bisect import bisect_right
from collections import Counter
from collections.abc import Callable, Iterable, Mapping
from functools import reduce
from itertools import compress
from operator import and_, getitem
from typing import NamedTuple

from wordindex.solving.prices import letter_prices, price_of

UNBOUNDED = sys.maxsize
_ONE_WORD = "\0"  # The symbol that prices a limit on the number of words.
_FIELD = 8  # Bits for each letter's count.

Found = Callable[[str, tuple[str, ...]], None]  # Takes the pool and its keys.


class Start(NamedTuple):
    price: int
    rest: int
    live: int


class KeyTable:
    """The keys, numbered by their surplus: what each costs above the price of its letters."""

    def __init__(
        self,
        costs: Mapping[str, int],
        max_words: int | None,
        demand: Mapping[str, float] | None,
        check: Callable[[], None],
    ) -> None:
        """The prices give the tightest bounds for pools like `demand`, and true ones for any. Without it they are 0."""
        symbols = sorted(set().union(*costs))
        self._prices = dict.fromkeys([*symbols, _ONE_WORD], 0)
        if demand is not None:
            wanted = {symbol: demand.get(symbol, 0.0) for symbol in symbols}
            if max_words:
                counted = {key + _ONE_WORD: cost for key, cost in costs.items()}
                self._prices = letter_prices(counted, wanted | {_ONE_WORD: max_words}, _ONE_WORD, check)
            else:
                self._prices |= letter_prices(costs, wanted, None, check)
        self._price_of_words = self._prices[_ONE_WORD] * (max_words or 0)
        self._unit = {symbol: 1 << _FIELD * place for place, symbol in enumerate(symbols)}
        order = sorted((cost - price_of(key + _ONE_WORD, self._prices), key) for key, cost in costs.items())
        check()
        self.width = width = len(symbols)
        self.surplus = [surplus for surplus, _ in order]
        self.keys = [key for _, key in order]
        self.packed = [price_of(key, self._unit) for key in self.keys]
        self.numbers = {packed: number for number, packed in enumerate(self.packed)}
        check()
        rows = b"".join(packed.to_bytes(width, "little") for packed in self.packed)
        # `at_most[symbol][n]` is the set of keys with at most n of it, and `no_longer[n]` of at most n symbols.
        self.at_most = [_at_most(rows[place::width]) for place in range(width)]
        self.no_longer = _at_most(bytes(map(len, self.keys)))
        self.holding = [sets[-1] ^ sets[0] for sets in self.at_most]
        self.used = [tuple(compress(range(width), rows[row : row + width])) for row in range(0, len(rows), width)]

    def start(self, pool: str) -> Start | None:
        """None if the pool has a letter that no key holds."""
        if not self._unit.keys() >= set(pool):
            return None
        rest = price_of(pool, self._unit)
        live = reduce(and_, map(getitem, self.at_most, rest.to_bytes(self.width, "little")))
        return Start(self._price_of_words + price_of(pool, self._prices), rest, live)

    def still_fitting(self, live: int, taken: int, rest: int) -> int:
        """Those of `live` that fit in `rest`, which is what the key numbered `taken` has left."""
        counts = rest.to_bytes(self.width, "little")
        for place in self.used[taken]:
            live &= self.at_most[place][counts[place]]
        return live


class Splitter:
    def __init__(self, table: KeyTable, max_words: int | None, check: Callable[[], None]) -> None:
        self.ceiling = UNBOUNDED  # Dearer splits are passed over. `found` may lower it at any time.
        self.cut_at = UNBOUNDED  # The cheapest that a split passed over could be.
        self.nodes = 0
        self._table = table
        self._max_words = max_words
        self._check = check

    def search(self, pools: Iterable[tuple[str, int]], found: Found) -> None:
        """Call `found` with every split of every pool, given with its own cost, that may be within the ceiling."""
        self.cut_at = UNBOUNDED
        table = self._table
        keys, packed, surplus, number_of = table.keys, table.packed, table.surplus, table.numbers.get
        holding, no_longer, width, still_fitting = table.holding, table.no_longer, table.width, table.still_fitting

        def split(pool: str, rest: int, size: int, live: int, spent: int, words: int, chosen: tuple[str, ...]) -> None:
            """Split `rest`, which has `size` symbols, into at most `words` keys.

            `live` is the set of keys that fit in it and have not been tried here already. `spent` is the least that
            a split which starts with the `chosen` keys can cost.
            """
            self.nodes += 1
            if self.nodes % 64 == 0:
                self._check()
            last = number_of(rest)
            if last is not None and live >> last & 1:
                found(pool, (*chosen, keys[last]))
            if words < 2:
                return
            # Every split holds each letter left, and a key of at least the average length.
            options = [live & holders for holders in compress(holding, rest.to_bytes(width, "little"))]
            options.append(live ^ (live & no_longer[(size - 1) // words]))
            branch = min(options, key=int.bit_count)
            while branch:
                bit = branch & -branch  # The lowest bit, which is the cheapest key.
                branch ^= bit
                number = bit.bit_length() - 1
                left = rest - packed[number]
                if words == 2:  # The last word can be looked up, which spares a call.
                    last = number_of(left)
                    if last is not None and live >> last & 1:
                        found(pool, (*chosen, keys[number], keys[last]))
                elif left:
                    total, onward = spent + surplus[number], live
                    affordable = bisect_right(surplus, self.ceiling - total)
                    if onward.bit_length() > affordable:
                        if total + surplus[affordable] < self.cut_at:
                            self.cut_at = total + surplus[affordable]
                        onward &= (1 << affordable) - 1
                    if onward := still_fitting(onward, number, left):
                        key = keys[number]
                        split(pool, left, size - len(key), onward, total, words - 1, (*chosen, key))
                # Every split with this key has now been seen.
                live ^= bit

        for pool, cost in pools:
            self._check()
            if start := table.start(pool):
                spent = cost + start.price
                if spent > self.ceiling:
                    self.cut_at = min(self.cut_at, spent)
                else:
                    split(pool, start.rest, len(pool), start.live, spent, self._max_words or len(pool), ())


def _at_most(counts: bytes) -> list[int]:
    """For each n that a byte can hold, the set of places whose count is at most n."""
    backwards = counts[::-1]  # Spelled out as binary digits, since setting the bits one by one is quadratic.
    sets = [int(backwards.translate(b"1" * (most + 1) + b"0" * (255 - most)), 2) for most in range(max(counts) + 1)]
    return sets + sets[-1:] * (256 - len(sets))


def average_pool(pools: Iterable[str]) -> dict[str, float]:
    listed = list(pools)
    return {symbol: count / len(listed) for symbol, count in Counter("".join(listed)).items()}
