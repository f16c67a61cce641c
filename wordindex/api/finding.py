"""The methods that find words: by their letters, or by a pattern."""

from collections.abc import Callable
from typing import Unpack

import wordindex
from wordindex.api.base import IndexMethods
from wordindex.core.arguments import checked
from wordindex.core.options import Ranked
from wordindex.puzzles.anagram.options import SolveAnagram
from wordindex.puzzles.pattern.options import SolvePattern


class FindingMethods(IndexMethods):
    @checked
    def anagram(
        self,
        letters: str,
        *,
        stream: Callable[[list[str]], None] | None = None,
        ranked: Ranked = True,
        **options: Unpack[SolveAnagram],
    ) -> "wordindex.AnagramResult":
        """Words and phrases with exactly these letters; `?` is a blank. With `all`, unranked is much faster."""
        from wordindex.puzzles.anagram.solve import solve

        with self._words(options) as lexicon:
            return solve(lexicon, letters, options, stream, ranked=ranked)

    @checked
    def match(
        self,
        pattern: str | None = None,
        *,
        stream: Callable[[str], None] | None = None,
        ranked: Ranked = True,
        **options: Unpack[SolvePattern],
    ) -> "wordindex.MatchResult":
        """The words that fit a pattern such as `c?t`, commonest first. Unranked, memory stays bounded."""
        from wordindex.puzzles.pattern.solve import solve

        with self._words(options) as lexicon:
            return solve(lexicon, pattern, options, stream, ranked=ranked)
