"""The methods that solve a puzzle."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING

from wordindex.api.base import Clues, IndexMethods, PathLike, Slots, Words, choice_of
from wordindex.arguments import checked, plain
from wordindex.search.budget import Bounds

if TYPE_CHECKING:
    from wordindex.puzzles.anagram.solve import AnagramResult
    from wordindex.puzzles.grid.notation import TypedBoard
    from wordindex.puzzles.grid.solve import GridResult
    from wordindex.puzzles.jumble.solve import JumbleResult
    from wordindex.puzzles.ladder.solve import LadderResult, NeighboursResult
    from wordindex.puzzles.pattern.solve import MatchResult


class Solving(IndexMethods):
    @checked
    def neighbours(
        self,
        word: str,
        *,
        add_remove: bool = False,
        allow_unknown: bool = False,
        names: bool = False,
        min_frequency: float = 0,
        list: Words = (),
        clean: bool = False,
        limit: int | None = None,
        all: bool = False,
        time_limit: float | None = None,
    ) -> NeighboursResult:
        """The words that differ from `word` by one letter, commonest first."""
        from wordindex.puzzles.ladder.solve import neighbours

        with self._index.words(choice_of(names, min_frequency, list, clean)) as lexicon:
            return neighbours(
                lexicon, word, Bounds(limit, all, time_limit), add_remove=add_remove, allow_unknown=allow_unknown
            )

    @checked
    def ladder(
        self,
        start: str,
        end: str,
        *,
        avoid: Words = (),
        common: bool = False,
        add_remove: bool = False,
        allow_unknown: bool = False,
        names: bool = False,
        min_frequency: float = 0,
        list: Words = (),
        clean: bool = False,
        limit: int | None = None,
        all: bool = False,
        time_limit: float | None = None,
        stream: Callable[[list[str]], None] | None = None,
    ) -> LadderResult:
        """The shortest ladders from `start` to `end`, most familiar first."""
        from wordindex.puzzles.ladder.solve import Question, solve

        question = Question(
            start, end, avoid=plain(avoid), common=common, add_remove=add_remove, allow_unknown=allow_unknown
        )
        with self._index.words(choice_of(names, min_frequency, list, clean)) as lexicon:
            return solve(lexicon, question, Bounds(limit, all, time_limit, stream))

    @checked
    def anagram(
        self,
        letters: str,
        *,
        max_words: int | None = None,
        min_length: int = 1,
        max_length: int | None = None,
        lengths: Slots | None = None,
        include: Words = (),
        exclude: Words = (),
        partial: bool = False,
        phrases: bool = False,
        names: bool = False,
        min_frequency: float = 0,
        list: Words = (),
        clean: bool = False,
        limit: int | None = None,
        all: bool = False,
        time_limit: float | None = None,
        stream: Callable[[list[str]], None] | None = None,
        ranked: bool = True,
    ) -> AnagramResult:
        """Words and phrases with exactly these letters; `?` is a blank. With `all`, unranked is much faster."""
        from wordindex.puzzles.anagram.rack import Question
        from wordindex.puzzles.anagram.solve import solve

        question = Question(
            letters, max_words=max_words, min_length=min_length, max_length=max_length, lengths=plain(lengths),
            include=plain(include), exclude=plain(exclude), partial=partial, ranked=ranked,
        )  # fmt: skip
        with self._index.words(choice_of(names, min_frequency, list, clean, phrases=phrases)) as lexicon:
            return solve(lexicon, question, Bounds(limit, all, time_limit, stream))

    @checked
    def grid(
        self,
        board: TypedBoard,
        *,
        qu: bool = False,
        min_length: int = 3,
        no_diagonals: bool = False,
        reuse_tiles: bool = False,
        scoring: PathLike = "boggle",
        names: bool = False,
        min_frequency: float = 0,
        list: Words = (),
        clean: bool = False,
        limit: int | None = None,
        all: bool = False,
        time_limit: float | None = None,
    ) -> GridResult:
        """Every word on a board, longest first. `board` is text, or a list of rows."""
        from wordindex.puzzles.grid.scoring import HouseRules
        from wordindex.puzzles.grid.solve import solve

        house = HouseRules(min_length, no_diagonals, reuse_tiles, plain(scoring))
        with self._index.words(choice_of(names, min_frequency, list, clean)) as lexicon:
            return solve(lexicon, board, house, Bounds(limit, all, time_limit), qu=qu)

    @checked
    def jumble(
        self,
        clues: Clues,
        answer: Slots | None = None,
        *,
        as_is: Words = (),
        caption: str | None = None,
        model: PathLike | None = None,
        caption_optional: bool = False,
        names: bool = False,
        min_frequency: float = 0,
        list: Words = (),
        clean: bool = False,
        limit: int | None = None,
        all: bool = False,
        time_limit: float | None = None,
    ) -> JumbleResult:
        """Unscramble clues such as `GHUDO:1,2,4`, and rank the answers that their circled letters make.

        With `caption_optional`, a missing caption model gives a `notice` instead of an error.
        """
        from wordindex.puzzles.jumble.solve import Question, solve

        question = Question(
            plain(clues),
            plain(answer),
            as_is=plain(as_is),
            caption=caption,
            model=plain(model),
            caption_optional=caption_optional,
        )
        with self._index.words(choice_of(names, min_frequency, list, clean)) as lexicon:
            return solve(lexicon, question, Bounds(limit, all, time_limit), self._notify)

    @checked
    def match(
        self,
        pattern: str,
        *,
        containing: str = "",
        without: str = "",
        only: str = "",
        min_length: int = 1,
        max_length: int | None = None,
        regex: bool = False,
        phrases: bool = False,
        names: bool = False,
        min_frequency: float = 0,
        list: Words = (),
        clean: bool = False,
        limit: int | None = None,
        all: bool = False,
        time_limit: float | None = None,
        stream: Callable[[str], None] | None = None,
        ranked: bool = True,
    ) -> MatchResult:
        """The words that fit a pattern such as `c?t`, commonest first. Unranked, memory stays bounded."""
        from wordindex.puzzles.pattern.solve import Question, solve

        question = Question(
            pattern,
            containing=containing,
            without=without,
            only=only,
            min_length=min_length,
            max_length=max_length,
            regex=regex,
            ranked=ranked,
        )
        with self._index.words(choice_of(names, min_frequency, list, clean, phrases=phrases)) as lexicon:
            return solve(lexicon, question, Bounds(limit, all, time_limit, stream))
