"""The method that prints puzzles."""

import os
from typing import Unpack

import wordindex
from wordindex.api.base import IndexMethods
from wordindex.arguments import Made, PathLike, checked
from wordindex.sheets.options import SheetOptions


class SheetMethods(IndexMethods):
    @checked
    def sheet(self, output: PathLike, made: Made = (), **options: Unpack[SheetOptions]) -> "wordindex.SheetReport":
        """Write a PDF of new puzzles, and of those `made` before: results of the makers, or files of their JSON."""
        from wordindex.sheets.contents import write_sheet

        with self._words(options, any_age=True) as lexicon:
            return write_sheet(lexicon, os.fspath(output), made, options)
