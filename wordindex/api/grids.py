"""The methods for letter grids."""

from typing import Unpack

import wordindex
from wordindex.api.base import IndexMethods
from wordindex.core.arguments import TypedBoard, Words, checked, plain
from wordindex.puzzles.grid.options import CheckGrid, HintGrid, MakeGrid, SolveGrid


class GridMethods(IndexMethods):
    @checked
    def grid(self, board: TypedBoard, **options: Unpack[SolveGrid]) -> "wordindex.GridResult":
        """Every word on a board, longest first. `board` is text, or a list of rows."""
        from wordindex.puzzles.grid.solve import solve

        with self._words(options) as lexicon:
            return solve(lexicon, board, options)

    @checked
    def make_grid(self, **options: Unpack[MakeGrid]) -> "wordindex.MakeResult[wordindex.MadeGrid]":
        """Boards with a number of words in the range, and the words of `include` among them."""
        return self._made("grid", options)

    @checked
    def check_grid(self, board: TypedBoard, words: Words = (), **options: Unpack[CheckGrid]) -> "wordindex.GridCheck":
        """The path and score of each of a player's words, or why it does not count. `file` has more of them."""
        from wordindex.puzzles.grid.check import check

        with self._words(options, any_age=True) as lexicon:
            return check(lexicon, board, plain(words), options)

    @checked
    def hint_grid(self, board: TypedBoard, found: Words = (), **options: Unpack[HintGrid]) -> "wordindex.Hint":
        """A hint for a word that is not among those `found`."""
        from wordindex.puzzles.grid.hint import hint

        with self._words(options, any_age=True) as lexicon:
            return hint(lexicon, board, plain(found), options)
