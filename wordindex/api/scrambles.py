"""The methods for scrambles."""

from typing import Unpack

import wordindex
from wordindex.api.base import IndexMethods
from wordindex.core.arguments import Words, checked
from wordindex.puzzles.scramble.options import CheckScramble, HintScramble, MakeScramble


class ScrambleMethods(IndexMethods):
    @checked
    def make_scramble(
        self, words: Words = (), **options: Unpack[MakeScramble]
    ) -> "wordindex.MakeResult[wordindex.MadeScramble]":
        """Scrambles of `words`, which need not be in the index; or else of the theme's, or a topic's."""
        return self._made("scramble", options, words)

    @checked
    def check_scramble(self, scrambled: str, guess: str, **options: Unpack[CheckScramble]) -> "wordindex.ScrambleCheck":
        """Whether a guess is a word with exactly the scramble's letters; with `solution`, whether it is that."""
        from wordindex.puzzles.scramble.check import check

        with self._words(options, any_age=True) as lexicon:
            return check(lexicon, scrambled, guess, options)

    @checked
    def hint_scramble(self, scrambled: str, **options: Unpack[HintScramble]) -> "wordindex.Hint":
        """A hint for `solution`, or else for the likeliest word with the scramble's letters."""
        from wordindex.puzzles.scramble.hint import hint

        with self._words(options, any_age=True) as lexicon:
            return hint(lexicon, scrambled, options)
