"""The methods for word ladders."""

from collections.abc import Callable
from typing import Unpack

import wordindex
from wordindex.api.base import IndexMethods
from wordindex.core.arguments import SpacedWords, checked, plain
from wordindex.puzzles.ladder.options import CheckLadder, FindNeighbours, HintLadder, MakeLadder, SolveLadder


class LadderMethods(IndexMethods):
    @checked
    def neighbours(self, word: str, **options: Unpack[FindNeighbours]) -> "wordindex.NeighboursResult":
        """The words that differ from `word` by one letter, commonest first."""
        from wordindex.puzzles.ladder.solve import neighbours

        with self._words(options) as lexicon:
            return neighbours(lexicon, word, options)

    @checked
    def ladder(
        self, start: str, end: str, *, stream: Callable[[list[str]], None] | None = None, **options: Unpack[SolveLadder]
    ) -> "wordindex.LadderResult":
        """The shortest ladders from `start` to `end`, most familiar first."""
        from wordindex.puzzles.ladder.solve import solve

        with self._words(options) as lexicon:
            return solve(lexicon, start, end, options, stream)

    @checked
    def make_ladder(self, **options: Unpack[MakeLadder]) -> "wordindex.MakeResult[wordindex.MadeLadder]":
        """Ladders that no other beats; with `unique`, that no other equals. By default, of four letters and steps."""
        return self._made("ladder", options)

    @checked
    def check_ladder(self, rungs: SpacedWords, **options: Unpack[CheckLadder]) -> "wordindex.LadderCheck":
        """What is wrong with a ladder, and how it compares with the shortest."""
        from wordindex.puzzles.ladder.check import check

        with self._words(options, any_age=True) as lexicon:
            return check(lexicon, plain(rungs), options)

    @checked
    def hint_ladder(self, rungs: SpacedWords, end: str, **options: Unpack[HintLadder]) -> "wordindex.Hint":
        """A hint for the rung after the last of `rungs`."""
        from wordindex.puzzles.ladder.hint import hint

        with self._words(options, any_age=True) as lexicon:
            return hint(lexicon, plain(rungs), end, options)
