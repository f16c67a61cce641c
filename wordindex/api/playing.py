"""The player's tables for an open index. The server asks for them; they are no part of the public interface."""

from collections.abc import Mapping
from typing import Any, Unpack

from wordindex.api.base import IndexMethods
from wordindex.core.arguments import Slots, SpacedWords, TypedBoard, checked, filled, plain
from wordindex.core.errors import OutOfTime
from wordindex.core.messages import Message
from wordindex.core.options import VocabularyOptions
from wordindex.player.games import Games, of_copied, of_made
from wordindex.player.tables import Game, Tables
from wordindex.puzzles.grid import play as grid
from wordindex.puzzles.grid.options import BoardRules
from wordindex.puzzles.grid.question import question_of
from wordindex.puzzles.jumble import play as jumble
from wordindex.puzzles.jumble.options import Captioned, PlayRules, SolveJumble
from wordindex.puzzles.ladder import play as ladder
from wordindex.puzzles.ladder.options import LadderRules
from wordindex.puzzles.saved import check_keys, saved_batches
from wordindex.puzzles.scramble import play as scramble
from wordindex.solving.budget import Clock


class PlayLadder(LadderRules, VocabularyOptions):
    pass


class PlayGrid(BoardRules, VocabularyOptions):
    pass


class PlayJumble(PlayRules, Captioned, VocabularyOptions):
    pass


def play_sheet(index: IndexMethods, sheet: Mapping[str, Any], time_limit: float) -> Games:
    """`sheet` is the JSON that `make` or `sheet` wrote."""
    clock = Clock(time_limit)
    with index._words({}) as lexicon:
        [saved] = saved_batches(sheet, lexicon.language, "made")
        options = filled(VocabularyOptions, {"age": saved.age})
        try:
            check_keys(saved.puzzles, lexicon.language, "made", clock.check)
            return of_made(lexicon, saved.puzzles, saved.title or "", saved.days, options, clock.check)
        except OutOfTime:
            return Games(reason=clock.ran_out())


@checked
def play_ladder(index: IndexMethods, start: str, end: str, **options: Unpack[PlayLadder]) -> Games:
    with index._words(options, any_age=True) as lexicon:
        return of_copied(lexicon, options, lambda tables: ladder.copied(tables, start, end, options))


@checked
def play_grid(index: IndexMethods, board: TypedBoard, **options: Unpack[PlayGrid]) -> Games:
    with index._words(options, any_age=True) as lexicon:
        question = question_of(board, options, lexicon.language)
        return of_copied(lexicon, options, lambda tables: grid.copied(tables, question))


@checked
def play_jumble(
    index: IndexMethods, clues: SpacedWords, answer: Slots | None = None, **options: Unpack[PlayJumble]
) -> Games:
    def game(tables: Tables) -> Game | Message:
        if options["solution"]:
            return jumble.with_solution(tables, plain(clues), options["solution"], options["caption"])
        return jumble.copied(tables, plain(clues), plain(answer), filled(SolveJumble, options, {"limit": 1}))

    with index._words(options, any_age=True) as lexicon:
        return of_copied(lexicon, options, game)


@checked
def play_scramble(index: IndexMethods, letters: str, **options: Unpack[VocabularyOptions]) -> Games:
    with index._words(options, any_age=True) as lexicon:
        return of_copied(lexicon, options, lambda tables: scramble.copied(tables, letters))
