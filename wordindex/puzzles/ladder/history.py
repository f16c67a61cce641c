"""What the ladders made so far have used, so that the next does not repeat it."""

from itertools import pairwise

from wordindex.puzzles.ladder.rules import Ladder


class History:
    def __init__(self) -> None:
        self.pairs: set[frozenset[str]] = set()  # The two ends of each.
        self.runs: set[frozenset[str]] = set()  # Each three words in a row, in either direction.
        self._ends_and_steps: set[frozenset[str]] = set()
        self._latest: set[str] = set()

    def add(self, ladder: Ladder) -> None:
        self.pairs.add(frozenset((ladder[0], ladder[-1])))
        self.runs.update(map(frozenset, zip(ladder, ladder[1:], ladder[2:], strict=False)))
        self._ends_and_steps |= _ends_and_steps_of(ladder)
        self._latest = set(ladder)

    def is_echoed_by(self, ladder: Ladder) -> bool:
        """Whether it has an end or a step of an earlier one, or any word of the latest."""
        return bool(self._ends_and_steps & _ends_and_steps_of(ladder) or self._latest.intersection(ladder))


def _ends_and_steps_of(ladder: Ladder) -> set[frozenset[str]]:
    return set(map(frozenset, [ladder[:1], ladder[-1:], *pairwise(ladder)]))
