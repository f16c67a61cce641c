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

from wordindex.search.prices import letter_prices, price_of

UNBOUNDED = sys.maxsize
_ONE_WORD = "\0"  # The symbol that prices a limit on the number of words.
_FIELD = 8  # Bits for each letter's count.

Found = Callable[[str, tuple[str, ...]], None]  # Takes the pool and its keys.


class Splitter:
    """With prices, a key counts by its surplus: what it costs above the price of its letters."""

    def __init__(self, costs: Mapping[str, int], max_words: int | None, check: Callable[[], None]) -> None:
        self.ceiling = UNBOUNDED  # Dearer splits are passed over. `found` may lower it at any time.
        self.cut_at = UNBOUNDED  # The cheapest that a split passed over could be.
        self.nodes = 0
        self._costs = costs
        self._max_words = max_words
        self._check = check
        self._symbols = sorted(set().union(*costs))
        self._unit = {symbol: 1 << _FIELD * place for place, symbol in enumerate(self._symbols)}
        self._prices = dict.fromkeys([*self._symbols, _ONE_WORD], 0)
        self._numbered = False

    def price_for(self, demand: Mapping[str, float]) -> None:
        """Tighten the bounds for pools like `demand`. They stay true for any pool."""
        wanted = {symbol: demand.get(symbol, 0.0) for symbol in self._symbols}
        if self._max_words:
            costs = {key + _ONE_WORD: cost for key, cost in self._costs.items()}
            self._prices = letter_prices(costs, wanted | {_ONE_WORD: self._max_words}, _ONE_WORD, self._check)
        else:
            self._prices |= letter_prices(self._costs, wanted, None, self._check)
        self._numbered = False

    def _pack(self, symbols: str) -> int:
        return sum([self._unit[symbol] for symbol in symbols])

    def _number(self) -> None:
        """Number the keys by their surplus, and tabulate the sets that the search needs."""
        order = sorted((cost - price_of(key + _ONE_WORD, self._prices), key) for key, cost in self._costs.items())
        self._surplus = [surplus for surplus, _ in order]
        self._keys = [key for _, key in order]
        self._packed = [self._pack(key) for key in self._keys]
        self._numbers = {packed: number for number, packed in enumerate(self._packed)}
        width = len(self._symbols)
        table = b"".join(packed.to_bytes(width, "little") for packed in self._packed)
        # `_at_most[symbol][n]` is the set of keys with at most n of it, and `_no_longer[n]` of at most n symbols.
        self._at_most = [_at_most(table[place::width]) for place in range(width)]
        self._used = [tuple(compress(range(width), table[row : row + width])) for row in range(0, len(table), width)]
        self._no_longer = _at_most(bytes(map(len, self._keys)))
        self._numbered = True

    def search(self, pools: Iterable[tuple[str, int]], found: Found) -> None:
        """Call `found` with every split of every pool, given with its own cost, that may be within the ceiling."""
        if not self._numbered:
            self._number()
        self.cut_at = UNBOUNDED
        keys, packed, surplus, number_of = self._keys, self._packed, self._surplus, self._numbers.get
        everything, width = (1 << len(keys)) - 1, len(self._symbols)
        at_most, no_longer, used = self._at_most, self._no_longer, self._used
        holding = [everything ^ sets[0] for sets in at_most]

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
                    counts = left.to_bytes(width, "little")
                    for place in used[number]:
                        onward &= at_most[place][counts[place]]
                    if onward:
                        key = keys[number]
                        split(pool, left, size - len(key), onward, total, words - 1, (*chosen, key))
                # Every split with this key has now been seen.
                live ^= bit

        base = self._prices[_ONE_WORD] * (self._max_words or 0)
        for pool, cost in pools:
            self._check()
            if self._unit.keys() >= set(pool):
                spent = cost + base + price_of(pool, self._prices)
                rest = self._pack(pool)
                live = reduce(and_, map(getitem, at_most, rest.to_bytes(width, "little")))
                if spent > self.ceiling:
                    self.cut_at = min(self.cut_at, spent)
                else:
                    split(pool, rest, len(pool), live, spent, self._max_words or len(pool), ())


def _at_most(counts: bytes) -> list[int]:
    """For each n that a byte can hold, the set of places whose count is at most n."""
    backwards = counts[::-1]  # Spelled out as binary digits, since setting the bits one by one is quadratic.
    sets = [int(backwards.translate(b"1" * (most + 1) + b"0" * (255 - most)), 2) for most in range(max(counts) + 1)]
    return sets + sets[-1:] * (256 - len(sets))


def average_pool(pools: Iterable[str]) -> dict[str, float]:
    listed = list(pools)
    return {symbol: count / len(listed) for symbol, count in Counter("".join(listed)).items()}
