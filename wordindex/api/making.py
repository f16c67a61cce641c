"""The methods that make puzzles and print them."""

from __future__ import annotations

import os
from typing import TYPE_CHECKING

from wordindex.api.base import IndexMethods, PathLike, Words, choice_of
from wordindex.arguments import checked, plain
from wordindex.store.model import FAMILIAR

if TYPE_CHECKING:
    from wordindex.puzzles.grid.make import MadeGrid
    from wordindex.puzzles.jumble.make import MadeJumble
    from wordindex.puzzles.ladder.make import MadeLadder
    from wordindex.puzzles.making import MakeResult
    from wordindex.sheets.contents import Made, SheetReport


class Making(IndexMethods):
    """`list` and its fellows are what a player may use. The same `seed`, lists and options give the same puzzles.

    The setter looks first in the list named by `theme`, and keeps to words of Zipf `familiar` or more.
    """

    @checked
    def make_ladder(
        self,
        *,
        length: int | None = None,
        steps: int | None = None,
        start: str | None = None,
        end: str | None = None,
        unique: bool = False,
        count: int = 1,
        seed: str | int | None = None,
        theme: str | None = None,
        familiar: float = FAMILIAR,
        names: bool = False,
        min_frequency: float = 0,
        list: Words = (),
        clean: bool = False,
        time_limit: float | None = None,
    ) -> MakeResult[MadeLadder]:
        """Ladders that no other beats; with `unique`, that no other equals. By default, of four letters and steps."""
        from wordindex.puzzles.ladder.make import Question, make
        from wordindex.puzzles.making import Batch

        question = Question(length=length, steps=steps, start=start, end=end, unique=unique)
        with self._index.words(choice_of(names, min_frequency, list, clean)) as lexicon:
            return make(lexicon, question, Batch(count, plain(seed), theme, familiar, time_limit))

    @checked
    def make_grid(
        self,
        *,
        size: str | int = "4x4",
        min_words: int | None = None,
        max_words: int | None = None,
        include: Words = (),
        blanks: int = 0,
        min_length: int = 3,
        no_diagonals: bool = False,
        reuse_tiles: bool = False,
        scoring: PathLike = "boggle",
        count: int = 1,
        seed: str | int | None = None,
        theme: str | None = None,
        familiar: float = FAMILIAR,
        names: bool = False,
        min_frequency: float = 0,
        list: Words = (),
        clean: bool = False,
        time_limit: float | None = None,
    ) -> MakeResult[MadeGrid]:
        """Boards with a number of words in the range, and the words of `include` among them."""
        from wordindex.puzzles.grid.make import Question, make
        from wordindex.puzzles.grid.scoring import HouseRules
        from wordindex.puzzles.making import Batch

        house = HouseRules(min_length, no_diagonals, reuse_tiles, os.fspath(scoring))
        question = Question(plain(size), min_words, max_words, include=plain(include), blanks=blanks, house=house)
        with self._index.words(choice_of(names, min_frequency, list, clean)) as lexicon:
            return make(lexicon, question, Batch(count, plain(seed), theme, familiar, time_limit))

    @checked
    def make_jumble(
        self,
        phrase: str | None = None,
        *,
        clues: int | None = None,
        caption: str | None = None,
        count: int = 1,
        seed: str | int | None = None,
        theme: str | None = None,
        familiar: float = FAMILIAR,
        names: bool = False,
        min_frequency: float = 0,
        list: Words = (),
        clean: bool = False,
        time_limit: float | None = None,
    ) -> MakeResult[MadeJumble]:
        """Jumbles whose answer is `phrase`, or else a known one. They have four clues, or more if need be."""
        from wordindex.puzzles.jumble.make import Question, make
        from wordindex.puzzles.making import Batch

        with self._index.words(choice_of(names, min_frequency, list, clean)) as lexicon:
            return make(
                lexicon, Question(phrase, clues, caption), Batch(count, plain(seed), theme, familiar, time_limit)
            )

    @checked
    def sheet(
        self,
        output: PathLike,
        made: Made = (),
        *,
        ladders: int | None = None,
        grids: int | None = None,
        jumble: Words = (),
        title: str = "Word puzzles",
        paper: str = "a4",
        seed: str | int | None = None,
        theme: str | None = None,
        familiar: float = FAMILIAR,
        names: bool = False,
        min_frequency: float = 0,
        list: Words = (),
        clean: bool = False,
        time_limit: float | None = None,
    ) -> SheetReport:
        """Write a PDF of new puzzles, and of those `made` before: results of the makers, or files of their JSON."""
        from wordindex.puzzles.making import Batch
        from wordindex.sheets.contents import SheetPlan, write_sheet

        plan = SheetPlan(plain(made), ladders, grids, plain(jumble), title=title, paper=paper)
        with self._index.words(choice_of(names, min_frequency, list, clean)) as lexicon:
            return write_sheet(os.fspath(output), lexicon, plan, Batch(1, plain(seed), theme, familiar, time_limit))
