"""A price for each letter, such that no word costs less than its letters.

An example: the pool is a, n, t; `an` costs 6, `at` 8, `ant` 11 and `t` 7. The prices a = 2, n = 3, t = 6 are fair,
since no word is cheaper than its letters: 5 <= 6, 8 <= 8, 11 <= 11 and 6 <= 7. So every phrase that uses up the pool
costs at least 2 + 3 + 6 = 11. `ant` costs just that. `an` is 1 above its letters' price, so a phrase with `an` in it
costs at least 12, and a search for phrases under 12 need not try it.

The higher the prices, the more a search can skip. The highest solve a small linear programme, one row a letter. It
is solved here by the simplex method, because importing a solver takes longer than the whole search.
"""

import heapq
import math
from collections.abc import Callable, Mapping
from typing import TypeVar

_DEAREST = 2_000.0  # A letter's price if no word can use it up.
_TOLERANCE = 1e-6
_ROUNDS = 12
_WORDS_A_ROUND = 40


Price = TypeVar("Price", int, float)


def price_of(word: str, prices: Mapping[str, Price]) -> Price:
    # Unlike a comprehension, `map` runs no bytecode for each letter, and this is the simplex's inner loop.
    return sum(map(prices.__getitem__, word))


def letter_prices(
    costs: Mapping[str, int], demand: Mapping[str, float], spare: str | None, check: Callable[[], None]
) -> dict[str, int]:
    """Prices that make `demand` as dear as possible. The symbol `spare` may be left over, so it is never above 0."""
    symbols = sorted(demand)
    rows = range(len(symbols))
    place = dict(zip(symbols, rows, strict=True))
    # The basis starts as single letters, each at its full price.
    inverse = [[float(row == column) for column in rows] for row in rows]
    # Slightly uneven amounts keep the simplex from circling among ties.
    amounts = [demand[symbol] + 1e-4 * (row + 1) ** 0.5 for row, symbol in enumerate(symbols)]
    prices = dict.fromkeys(symbols, _DEAREST)
    working: dict[str, float] = {spare: 0.0} if spare else {}

    def surpluses(words: Mapping[str, float]) -> list[tuple[float, str]]:
        return [(cost - price_of(word, prices), word) for word, cost in words.items()]

    # Each round takes in the words that are furthest below their letters' price, and pivots until none of those is.
    for _ in range(_ROUNDS):
        check()
        bargains = heapq.nsmallest(_WORDS_A_ROUND, surpluses(costs))
        if bargains[0][0] > -_TOLERANCE:
            break
        working |= {word: costs[word] for gap, word in bargains if gap < 0}
        for _ in range(4 * len(symbols)):
            check()
            gap, word = min(surpluses(working))
            if gap > -_TOLERANCE:
                break
            uses = [place[symbol] for symbol in word]
            column = [sum([row[use] for use in uses]) for row in inverse]
            limits = [(amounts[row] / column[row], row) for row in rows if column[row] > _TOLERANCE]
            if not limits:
                break
            step, leaving = min(limits)
            pivot = [value / column[leaving] for value in inverse[leaving]]
            for row in rows:
                if factor := column[row]:
                    inverse[row] = [value - factor * other for value, other in zip(inverse[row], pivot, strict=True)]
                    amounts[row] -= factor * step
            inverse[leaving], amounts[leaving] = pivot, step
            for symbol, change in zip(symbols, pivot, strict=True):
                prices[symbol] += gap * change
    # Rounding, or stopping early, may leave a word below its letters' price. Lowering all prices mends that.
    whole = {symbol: math.floor(price + _TOLERANCE) for symbol, price in prices.items()}
    if spare:
        whole[spare] = min(whole[spare], 0)
    cut = min((cost - price_of(word, whole)) // len(word) for word, cost in costs.items())
    return {symbol: price + min(cut, 0) for symbol, price in whole.items()}
