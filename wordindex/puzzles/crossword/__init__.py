"""Crosswords: a list's words, joined as a criss-cross, each with a clue."""

from collections.abc import Mapping
from typing import TYPE_CHECKING, Annotated, Any, TypedDict

import lazy_loader

from wordindex.core.arguments import Label, Option
from wordindex.puzzles.kind import Carrying, Command, Drawing, MadeKind, Sheet

if TYPE_CHECKING:
    from wordindex.making.setter import MakeResult, Setter
    from wordindex.player.tables import Game, Tables
    from wordindex.puzzles.crossword import options as options
    from wordindex.puzzles.crossword.options import MakeCrossword
    from wordindex.puzzles.crossword.puzzle import MadeCrossword

__getattr__, *_ = lazy_loader.attach(__name__, ["options"])


class OnASheet(TypedDict, total=False):
    crosswords: Annotated[int | None, Option("Make N crosswords.", "N", least=0)]
    crossword_size: Annotated[Label | None, Option("The most rows and columns of a crossword.", "13x13")]


class Crosswords(MadeKind["MadeCrossword", "MakeCrossword"]):
    name, title, plural = "crossword", "Crossword", "crosswords"
    questions = ("make_crossword",)
    carrying = Carrying(usual=10, for_the_young=7, more_for_a_topic=1, most=(20, 9, 8, 4))

    def commands(self) -> Mapping[str, Command]:
        from wordindex.puzzles.crossword.commands import COMMANDS

        return COMMANDS

    def puzzle_class(self) -> type["MadeCrossword"]:
        from wordindex.puzzles.crossword.puzzle import MadeCrossword

        return MadeCrossword

    def make_options(self) -> type["MakeCrossword"]:
        from wordindex.puzzles.crossword.options import MakeCrossword

        return MakeCrossword

    def make(self, setter: "Setter", options: "MakeCrossword") -> "MakeResult[MadeCrossword]":
        from wordindex.puzzles.crossword.make import make

        return make(setter, options)

    def drawing(self) -> Drawing["MadeCrossword"]:
        from wordindex.puzzles.crossword import draw

        return draw

    def game(self, tables: "Tables", puzzle: "MadeCrossword") -> "Game":
        from wordindex.puzzles.crossword.play import game

        return game(tables, puzzle)

    def options_on(self, sheet: Sheet) -> Mapping[str, Any]:
        return {"size": sheet["crossword_size"]}
