"""Chance that is the same on every machine."""

import random
from collections.abc import Sequence
from typing import TypeVar

Item = TypeVar("Item")


class Dice:
    """Python promises the same numbers from a seed only for `random()`, so everything is built on that."""

    def __init__(self, seed: str) -> None:
        self._random = random.Random(seed.encode(errors="replace")).random

    def below(self, count: int) -> int:
        return int(self._random() * count)

    def choice(self, items: Sequence[Item]) -> Item:
        return items[self.below(len(items))]

    def shuffled(self, items: Sequence[Item]) -> list[Item]:
        return sorted(items, key=lambda _: self._random())
