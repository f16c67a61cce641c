"""Ways to use every tile of a board once, from a list of pieces that each cover some.

A way grows by covering its first empty tile, so each is built in one order only. The ways that have got as far as a
tile are compared by their cost, less the least that their tiles could have cost, and only the best go on.
"""

from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from wordindex.core.clock import Check

_ALTERNATIVES = 12  # Ways that cover the same tiles. More would crowd out those that cover others.


class _Ways(NamedTuple):
    covered: NDArray[np.uint64]
    costs: NDArray[np.float64]
    pieces: NDArray[np.int32]  # A row for each way, filled out with -1.

    def only(self, rows: NDArray[Any]) -> "_Ways":
        return _Ways(self.covered[rows], self.costs[rows], self.pieces[rows])


def tilings(
    masks: Sequence[int], costs: Sequence[float], around: Sequence[int], most: int, width: int, check: Check
) -> list[list[int]]:
    """The places of the pieces of each, the cheapest first. A mask has a bit for each tile, and so has `around`.

    A way has no more than `most` pieces, and `width` of them go on from each tile.
    """
    tiles = len(around)
    pieces, bits = np.array(masks, np.uint64), np.uint64(1) << np.arange(tiles, dtype=np.uint64)
    has = (pieces[:, None] & bits) != 0
    if not len(pieces) or not has.any(axis=0).all():
        return []
    own, first = np.array(costs), has.argmax(axis=1)
    own = own - has @ np.where(has, (own / has.sum(axis=1))[:, None], np.inf).min(axis=0)
    waiting: list[list[_Ways]] = [[] for _ in range(tiles + 1)]
    waiting[0].append(_Ways(np.zeros(1, np.uint64), np.zeros(1), np.full((1, most), -1, np.int32)))
    for tile in range(tiles):
        check()
        if not waiting[tile]:
            continue
        ways, fitting = _best(waiting[tile], width, bits, around), np.flatnonzero(first == tile)
        used = (ways.pieces >= 0).sum(axis=1)
        rows, columns = np.nonzero(((ways.covered[:, None] & pieces[fitting]) == 0) & (used < most)[:, None])
        added = fitting[columns]
        longer = _Ways(ways.covered[rows] | pieces[added], ways.costs[rows] + own[added], ways.pieces[rows])
        longer.pieces[np.arange(len(rows)), used[rows]] = added
        lowest_empty = ~longer.covered & (longer.covered + np.uint64(1))
        following = np.where(lowest_empty == 0, tiles, np.searchsorted(bits, lowest_empty))
        for later in np.unique(following):
            waiting[later].append(longer.only(following == later))
    if not waiting[tiles]:
        return []
    whole = _Ways(*map(np.concatenate, zip(*waiting[tiles], strict=True)))
    best = whole.pieces[np.argsort(whole.costs, kind="stable")[:width]]
    return [[piece for piece in row if piece >= 0] for row in best.tolist()]


def _best(parts: list[_Ways], width: int, bits: NDArray[np.uint64], around: Sequence[int]) -> _Ways:
    """None of them leaves a tile that no empty one touches."""
    ways = _Ways(*map(np.concatenate, zip(*parts, strict=True)))
    order = np.argsort(ways.costs, kind="stable")[: 8 * width]
    covered = ways.covered[order]
    is_sound = np.ones(len(order), bool)
    for bit, others in zip(bits, map(np.uint64, around), strict=True):
        is_sound &= (covered & (bit | others)) != others
    order, covered = order[is_sound], covered[is_sound]
    alike = np.argsort(covered, kind="stable")
    place_among_alike = np.arange(len(alike)) - np.searchsorted(covered[alike], covered[alike])
    kept = order[np.sort(alike[place_among_alike < _ALTERNATIVES])[:width]]
    return ways.only(kept)
