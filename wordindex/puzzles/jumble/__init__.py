"""The newspaper Jumble: GHUDO and YADIS are dough and daisy, whose circled letters make `dog days`."""

from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, Annotated, Any, TypedDict

import lazy_loader

from wordindex.core.arguments import Option, Words
from wordindex.core.languages import Language
from wordindex.core.readers import YOUNG, is_at_most
from wordindex.puzzles.kind import Command, Copier, Drawing, Load, MadeKind, Sheet, SolverPage

if TYPE_CHECKING:
    from wordindex.making.setter import MakeResult, Setter
    from wordindex.player.tables import Game, Tables
    from wordindex.puzzles.jumble import options as options
    from wordindex.puzzles.jumble.options import MakeJumble
    from wordindex.puzzles.jumble.puzzle import MadeJumble

__getattr__, *_ = lazy_loader.attach(__name__, ["options"])


class OnASheet(TypedDict, total=False):
    jumbles: Annotated[int | None, Option("Make N Jumbles.", "N", least=0)]
    jumble: Annotated[Words, Option("Make a Jumble with this answer, or '' for any. Repeatable.", "PHRASE")]


class Jumbles(MadeKind["MadeJumble", "MakeJumble"]):
    name, title, plural = "jumble", "Scrambled riddle", "jumbles"
    questions = ("jumble", "make_jumble", "check_jumble", "hint_jumble")
    page = SolverPage(
        "jumble",
        "Jumble",
        "Unscramble the clues and rank the cartoon's answer.",
        example=("a solved Jumble", "clues=GHUDO:1,2,4&clues=YADIS:1,2,4,5&answer=3,4"),
        controls={
            "answer": "Answer lengths",
            "as_is": "Use as is",
            "caption": "Caption (optional)",
            "clues": "Clues",
        },
        back=("Change the puzzle", "unsolved=true"),
    )
    on_a_sheet, told_by, turn = 1, "clue_words", 2

    def commands(self) -> Mapping[str, Command]:
        from wordindex.puzzles.jumble.commands import COMMANDS

        return COMMANDS

    def puzzle_class(self) -> type["MadeJumble"]:
        from wordindex.puzzles.jumble.puzzle import MadeJumble

        return MadeJumble

    def make_options(self) -> type["MakeJumble"]:
        from wordindex.puzzles.jumble.options import MakeJumble

        return MakeJumble

    def make(self, setter: "Setter", options: "MakeJumble") -> "MakeResult[MadeJumble]":
        from wordindex.puzzles.jumble.make import make

        return make(setter, options)

    def drawing(self) -> Drawing["MadeJumble"]:
        from wordindex.puzzles.jumble import draw

        return draw

    def game(self, tables: "Tables", puzzle: "MadeJumble") -> "Game":
        from wordindex.puzzles.jumble.play import game

        return game(tables, puzzle)

    def copiers(self) -> Mapping[str, Copier]:
        from wordindex.puzzles.jumble.play import copied

        return {"jumble": copied}

    def load(self, question: str, given: Mapping[str, Any]) -> Load:
        return Load(is_slow=question == "jumble" and bool(given["caption"]))

    def answers_on(self, sheet: Sheet) -> Sequence[str]:
        return list(sheet["jumble"])

    def count_in_a_day(self, sheet: Sheet, language: Language) -> int:
        """A caption needs a word book, and beginners do not see a pun."""
        from wordindex.data import book

        return int(book.exists(language.code) and not is_at_most(sheet["age"], YOUNG - 1))
