"""The methods for Jumbles."""

from typing import Unpack

import wordindex
from wordindex.api.base import IndexMethods
from wordindex.core.arguments import SpacedWords, checked, plain
from wordindex.puzzles.jumble.options import Answer, CheckJumble, HintJumble, MakeJumble, SolveJumble


class JumbleMethods(IndexMethods):
    @checked
    def jumble(
        self,
        clues: SpacedWords,
        answer: Answer = None,
        *,
        caption_optional: bool = False,
        **options: Unpack[SolveJumble],
    ) -> "wordindex.JumbleResult":
        """Unscramble clues such as `GHUDO:1,2,4`, and rank the answers that their circled letters make.

        With `caption_optional`, a missing caption model gives a `notice` instead of an error.
        """
        from wordindex.puzzles.jumble.solve import solve

        with self._words(options) as lexicon:
            return solve(lexicon, plain(clues), plain(answer), options, self._notify, caption_optional=caption_optional)

    @checked
    def make_jumble(
        self, phrase: str | None = None, **options: Unpack[MakeJumble]
    ) -> "wordindex.MakeResult[wordindex.MadeJumble]":
        """Jumbles whose answer is `phrase`, or else a known one. They have four clues, or more if need be."""
        return self._made("jumble", options, phrase)

    @checked
    def check_jumble(self, clues: SpacedWords, guess: str, **options: Unpack[CheckJumble]) -> "wordindex.JumbleCheck":
        """Whether a guess is words that use exactly the circled letters; with `solution`, whether it is that."""
        from wordindex.puzzles.jumble.check import check

        with self._words(options, any_age=True) as lexicon:
            return check(lexicon, plain(clues), guess, options)

    @checked
    def hint_jumble(self, clues: SpacedWords, answer: Answer = None, **options: Unpack[HintJumble]) -> "wordindex.Hint":
        """A hint for the first clue whose word is not among those `found`, and then for the answer."""
        from wordindex.puzzles.jumble.hint import hint

        with self._words(options, any_age=True) as lexicon:
            return hint(lexicon, plain(clues), plain(answer), options)
