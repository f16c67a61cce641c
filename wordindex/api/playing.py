"""The methods that check a player's answers and give hints."""

from __future__ import annotations

import os
from typing import TYPE_CHECKING

from wordindex.api.base import Clues, IndexMethods, PathLike, Slots, Words, choice_of
from wordindex.arguments import checked, plain
from wordindex.search.budget import Clock

if TYPE_CHECKING:
    from wordindex.puzzles.grid.check import GridCheck
    from wordindex.puzzles.grid.notation import TypedBoard
    from wordindex.puzzles.jumble.check import JumbleCheck
    from wordindex.puzzles.ladder.check import LadderCheck
    from wordindex.puzzles.playing import Hint, WordCheck


class Playing(IndexMethods):
    def __contains__(self, word: object) -> bool:
        return isinstance(word, str) and self.check_word(word).valid

    @checked
    def check_word(
        self, words: Words, *, names: bool = False, min_frequency: float = 0, list: Words = (), clean: bool = False
    ) -> WordCheck:
        """Whether each word counts, exactly as it is typed but for letter case and accents."""
        from wordindex.puzzles.playing import check_words

        with self._index.words(choice_of(names, min_frequency, list, clean)) as lexicon:
            return check_words(lexicon, plain(words))

    @checked
    def check_ladder(
        self,
        rungs: Clues,
        *,
        add_remove: bool = False,
        names: bool = False,
        min_frequency: float = 0,
        list: Words = (),
        clean: bool = False,
        time_limit: float | None = None,
    ) -> LadderCheck:
        """What is wrong with a ladder, and how it compares with the shortest."""
        from wordindex.puzzles.ladder.check import check

        with self._index.words(choice_of(names, min_frequency, list, clean)) as lexicon:
            return check(lexicon, plain(rungs), Clock(time_limit), add_remove=add_remove)

    @checked
    def check_grid(
        self,
        board: TypedBoard,
        words: Words = (),
        *,
        file: PathLike | None = None,
        qu: bool = False,
        min_length: int = 3,
        no_diagonals: bool = False,
        reuse_tiles: bool = False,
        scoring: PathLike = "boggle",
        names: bool = False,
        min_frequency: float = 0,
        list: Words = (),
        clean: bool = False,
        time_limit: float | None = None,
    ) -> GridCheck:
        """The path and score of each of a player's words, or why it does not count. `file` has more of them."""
        from wordindex.puzzles.grid.check import check, words_in
        from wordindex.puzzles.grid.notation import parse_board
        from wordindex.puzzles.grid.scoring import HouseRules

        with self._index.words(choice_of(names, min_frequency, list, clean)) as lexicon:
            rules = HouseRules(min_length, no_diagonals, reuse_tiles, os.fspath(scoring)).checked(lexicon.language)
            typed = [*words, *(words_in(os.fspath(file), lexicon) if file else ())]
            return check(lexicon, parse_board(board, lexicon.language, qu), typed, rules, Clock(time_limit))

    @checked
    def check_jumble(
        self,
        clues: Clues,
        guess: str,
        *,
        answer: Slots | None = None,
        solution: str | None = None,
        as_is: Words = (),
        names: bool = False,
        min_frequency: float = 0,
        list: Words = (),
        clean: bool = False,
        time_limit: float | None = None,
    ) -> JumbleCheck:
        """Whether a guess is words that use exactly the circled letters; with `solution`, whether it is that."""
        from wordindex.puzzles.jumble.check import Question, check

        question = Question(plain(clues), guess, answer=plain(answer), solution=solution, as_is=plain(as_is))
        with self._index.words(choice_of(names, min_frequency, list, clean)) as lexicon:
            return check(lexicon, question, Clock(time_limit))

    @checked
    def hint_ladder(
        self,
        rungs: Clues,
        end: str,
        *,
        level: int = 1,
        add_remove: bool = False,
        names: bool = False,
        min_frequency: float = 0,
        list: Words = (),
        clean: bool = False,
        time_limit: float | None = None,
    ) -> Hint:
        """A hint for the rung after the last of `rungs`."""
        from wordindex.puzzles.ladder.hint import hints
        from wordindex.puzzles.playing import hint_at

        with self._index.words(choice_of(names, min_frequency, list, clean)) as lexicon:
            return hint_at(level, hints(lexicon, plain(rungs), end, time_limit, add_remove=add_remove))

    @checked
    def hint_grid(
        self,
        board: TypedBoard,
        *,
        found: Words = (),
        level: int = 1,
        qu: bool = False,
        min_length: int = 3,
        no_diagonals: bool = False,
        reuse_tiles: bool = False,
        scoring: PathLike = "boggle",
        names: bool = False,
        min_frequency: float = 0,
        list: Words = (),
        clean: bool = False,
        time_limit: float | None = None,
    ) -> Hint:
        """A hint for a word that is not among those `found`."""
        from wordindex.puzzles.grid.hint import hints
        from wordindex.puzzles.grid.notation import parse_board
        from wordindex.puzzles.grid.scoring import HouseRules
        from wordindex.puzzles.playing import hint_at

        with self._index.words(choice_of(names, min_frequency, list, clean)) as lexicon:
            rules = HouseRules(min_length, no_diagonals, reuse_tiles, os.fspath(scoring)).checked(lexicon.language)
            parsed = parse_board(board, lexicon.language, qu)
            return hint_at(level, hints(lexicon, parsed, plain(found), rules, Clock(time_limit)))

    @checked
    def hint_jumble(
        self,
        clues: Clues,
        answer: Slots | None = None,
        *,
        found: Words = (),
        solution: str | None = None,
        level: int = 1,
        names: bool = False,
        min_frequency: float = 0,
        list: Words = (),
        clean: bool = False,
        time_limit: float | None = None,
    ) -> Hint:
        """A hint for the first clue whose word is not among those `found`, and then for the answer."""
        from wordindex.puzzles.jumble.hint import Question, hints
        from wordindex.puzzles.playing import hint_at

        question = Question(plain(clues), plain(answer), found=plain(found), solution=solution)
        with self._index.words(choice_of(names, min_frequency, list, clean)) as lexicon:
            return hint_at(level, hints(lexicon, question, time_limit))
