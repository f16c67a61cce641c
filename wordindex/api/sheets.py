"""The method that prints puzzles."""

from typing import Unpack

import wordindex
from wordindex.api.base import IndexMethods, Progress, ignore
from wordindex.core.arguments import Made, checked, plain
from wordindex.sheets.options import Output, SheetOptions


class SheetMethods(IndexMethods):
    @checked
    def sheet(
        self, output: Output, made: Made = (), *, progress: Progress = ignore, **options: Unpack[SheetOptions]
    ) -> "wordindex.SheetReport":
        """Write new puzzles, and those `made` before: results of the makers, or files of their JSON.

        `output` names a PDF, or a page to play if it ends in `.html`. With None, the puzzles are only returned.
        A puzzle's printed number is its place in the report's `puzzles`, counted from 1.
        """
        from wordindex.sheets.contents import write_sheet

        with self._words(options, any_age=True) as lexicon:
            return write_sheet(lexicon, plain(output), made, options, progress)
