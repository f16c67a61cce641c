"""Laying a word on a board along a winding path, sharing tiles with the words that are there already."""

import re
from typing import NamedTuple

from wordindex.making.dice import Dice
from wordindex.puzzles.grid.rules import HOLE, Cell

_MOST_STEPS = 3_000


class Placing(NamedTuple):
    tiles: dict[Cell, str]  # Those that are fixed.
    paths: dict[str, list[Cell]]  # Of the words that were laid.

    def on(self, cells: int) -> list[str]:
        return [self.tiles.get(cell, HOLE) for cell in range(cells)]


def place(word: str, layout: Placing, around: list[list[Cell]], reuse_tiles: bool, dice: Dice) -> Placing | None:
    wanted, steps = re.findall("qu|.", word), 0

    def finish(path: list[Cell], tiles: dict[Cell, str]) -> Placing | None:
        nonlocal steps
        if len(path) == len(wanted):
            return Placing(tiles, layout.paths | {word: path})
        tile = wanted[len(path)]
        cells = dice.shuffled(around[path[-1]] if path else range(len(around)))
        for cell in sorted(cells, key=lambda cell: cell not in tiles):
            if steps < _MOST_STEPS and tiles.get(cell, tile) == tile and (reuse_tiles or cell not in path):
                steps += 1
                if whole := finish([*path, cell], tiles | {cell: tile}):
                    return whole
        return None

    return finish([], layout.tiles)
