"""Word searches: words hidden along straight lines. Solving, checking and hinting are the grid's."""

from collections.abc import Mapping
from typing import TYPE_CHECKING, Annotated, Any, TypedDict

import lazy_loader

from wordindex.core.arguments import Label, Option
from wordindex.puzzles.kind import Carrying, Command, Copier, Drawing, MadeKind, Sheet

if TYPE_CHECKING:
    from wordindex.making.setter import MakeResult, Setter
    from wordindex.player.tables import Game, Tables
    from wordindex.puzzles.search import options as options
    from wordindex.puzzles.search.options import MakeSearch
    from wordindex.puzzles.search.puzzle import MadeSearch

__getattr__, *_ = lazy_loader.attach(__name__, ["options"])


class OnASheet(TypedDict, total=False):
    searches: Annotated[int | None, Option("Make N word searches.", "N", least=0)]
    size: Annotated[Label | None, Option("The rows and columns of a word search.", "12x12")]


class Searches(MadeKind["MadeSearch", "MakeSearch"]):
    name, title, plural = "search", "Word search", "searches"
    questions = ("make_search",)
    carrying = Carrying(usual=14, for_the_young=10, more_for_a_topic=4, most=(20, 15, 12, 8), takes_every_word=True)

    def commands(self) -> Mapping[str, Command]:
        from wordindex.puzzles.search.commands import COMMANDS

        return COMMANDS

    def puzzle_class(self) -> type["MadeSearch"]:
        from wordindex.puzzles.search.puzzle import MadeSearch

        return MadeSearch

    def make_options(self) -> type["MakeSearch"]:
        from wordindex.puzzles.search.options import MakeSearch

        return MakeSearch

    def make(self, setter: "Setter", options: "MakeSearch") -> "MakeResult[MadeSearch]":
        from wordindex.puzzles.search.make import make

        return make(setter, options)

    def drawing(self) -> Drawing["MadeSearch"]:
        from wordindex.puzzles.search import draw

        return draw

    def game(self, tables: "Tables", puzzle: "MadeSearch") -> "Game":
        from wordindex.puzzles.search.play import game

        return game(tables, puzzle)

    def copiers(self) -> Mapping[str, Copier]:
        from wordindex.puzzles.search.play import copied

        return {"grid": copied}

    def options_on(self, sheet: Sheet) -> Mapping[str, Any]:
        return {"size": sheet["size"]}
