"""Splitting a pool of letters into sorted keys, each set of keys once. Anagrams and Jumbles both search here.

Keys are numbered cheapest first and a set of keys is one integer, so dropping those that no longer fit, or cost too
much, takes a few ANDs. The search branches on the letter that the fewest keys hold. A slot of a given length is just
one more letter: the pool has one for each such slot, and so has every key that may fill it.
"""

import sys
from bisect import bisect_right
from collections import Counter
from collections.abc import Callable, Iterable, Mapping
from functools import reduce
from itertools import compress
from operator import and_, getitem

from wordindex.search.prices import letter_prices

UNBOUNDED = sys.maxsize
_ONE_WORD = "\0"  # The symbol that prices a limit on the number of words.
_FIELD = 8  # Bits for each letter's count.

Found = Callable[[str, tuple[str, ...]], None]  # Takes the pool and its keys.


class Splitter:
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

    def _number(self) -> None:
        price, each = self._prices.__getitem__, self._prices[_ONE_WORD]
        order = sorted((cost - each - sum(map(price, key)), key) for key, cost in self._costs.items())
        self._surplus = [surplus for surplus, _ in order]
        self._keys = [key for _, key in order]
        self._packed = [sum(map(self._unit.__getitem__, key)) for key in self._keys]
        self._numbers = {packed: number for number, packed in enumerate(self._packed)}
        width = len(self._symbols)
        table = b"".join(packed.to_bytes(width, "little") for packed in self._packed)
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
            """`live` is the set of keys that fit in `rest` and have not been tried here already."""
            self.nodes += 1
            if not self.nodes & 63:
                self._check()
            last = number_of(rest)
            if last is not None and live >> last & 1:
                found(pool, (*chosen, keys[last]))
            if words < 2:
                return
            # Every split holds each letter left, and a key of at least the average length.
            options = list(map(live.__and__, compress(holding, rest.to_bytes(width, "little"))))
            options.append(live ^ live & no_longer[(size - 1) // words])
            branch = min(options, key=int.bit_count)
            while branch:
                bit = branch & -branch
                branch ^= bit
                number = bit.bit_length() - 1
                left = rest - packed[number]
                if words == 2:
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
                spent = cost + base + sum(map(self._prices.__getitem__, pool))
                rest = sum(map(self._unit.__getitem__, pool))
                live = reduce(and_, map(getitem, at_most, rest.to_bytes(width, "little")))
                if spent > self.ceiling:
                    self.cut_at = min(self.cut_at, spent)
                else:
                    split(pool, rest, len(pool), live, spent, self._max_words or len(pool), ())


def _at_most(counts: bytes) -> list[int]:
    """For each n that a byte can hold, the set of places whose count is at most n."""
    backwards = counts[::-1]
    sets = [int(backwards.translate(b"1" * (most + 1) + b"0" * (255 - most)), 2) for most in range(max(counts) + 1)]
    return sets + sets[-1:] * (256 - len(sets))


def average_pool(pools: Iterable[str]) -> dict[str, float]:
    listed = list(pools)
    return {symbol: count / len(listed) for symbol, count in Counter("".join(listed)).items()}
