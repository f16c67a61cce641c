"""The method for word searches. Solving, checking and hinting are the grid's, with `straight`."""

from typing import Unpack

import wordindex
from wordindex.api.base import IndexMethods
from wordindex.core.arguments import Words, checked
from wordindex.puzzles.search.options import MakeSearch


class SearchMethods(IndexMethods):
    @checked
    def make_search(
        self, words: Words = (), **options: Unpack[MakeSearch]
    ) -> "wordindex.MakeResult[wordindex.MadeSearch]":
        """Word searches that hide `words`, which need not be in the index; or else the theme's, or a topic's."""
        return self._made("search", options, words)
