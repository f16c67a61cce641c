"""Letter grids (Boggle): words spelled along paths of touching tiles."""

import math
from collections.abc import Mapping
from typing import TYPE_CHECKING, Annotated, Any, TypedDict

import lazy_loader

from wordindex.core.arguments import Label, Option
from wordindex.core.errors import InputError
from wordindex.puzzles.kind import Command, Copier, Drawing, Load, MadeKind, Sheet, SolverPage

if TYPE_CHECKING:
    from wordindex.making.setter import MakeResult, Setter
    from wordindex.player.tables import Game, Tables
    from wordindex.puzzles.grid import options as options
    from wordindex.puzzles.grid.options import MakeGrid
    from wordindex.puzzles.grid.puzzle import MadeGrid

__getattr__, *_ = lazy_loader.attach(__name__, ["options"])

_QUICK_TILES, _QUICK_TILES_TO_MAKE, _QUICK_WORDS_TO_MAKE = 400, 200, 500


class OnASheet(TypedDict, total=False):
    grids: Annotated[int | None, Option("Make N boards.", "N", least=0)]
    grid_size: Annotated[Label | None, Option("The rows and columns of a board.", "4x4")]


class Grids(MadeKind["MadeGrid", "MakeGrid"]):
    name, title, plural = "grid", "Letter grid", "grids"
    questions = ("grid", "make_grid", "check_grid", "hint_grid")
    page = SolverPage(
        "grid",
        "Grid",
        "Every word on a Boggle board or in a word search, or the cover of a Strands board.",
        example=("a 4 × 4 board", "board=eeyo%0Aditj%0Aourv%0Abwua"),
        controls={
            "board": "Board",
            "cover": "Strands",
            "find": "Words to find",
            "min_length": "Shortest word",
            "no_diagonals": "No diagonals",
            "qu": "Q is Qu",
            "reuse_tiles": "Reuse tiles",
            "scoring": "Scoring",
            "straight": "Word search",
        },
    )
    on_a_sheet, told_by, turn = 1, "board", 3

    def commands(self) -> Mapping[str, Command]:
        from wordindex.puzzles.grid.commands import COMMANDS

        return COMMANDS

    def puzzle_class(self) -> type["MadeGrid"]:
        from wordindex.puzzles.grid.puzzle import MadeGrid

        return MadeGrid

    def make_options(self) -> type["MakeGrid"]:
        from wordindex.puzzles.grid.options import MakeGrid

        return MakeGrid

    def make(self, setter: "Setter", options: "MakeGrid") -> "MakeResult[MadeGrid]":
        from wordindex.puzzles.grid.make import make

        return make(setter, options)

    def drawing(self) -> Drawing["MadeGrid"]:
        from wordindex.puzzles.grid import draw

        return draw

    def game(self, tables: "Tables", puzzle: "MadeGrid") -> "Game":
        from wordindex.puzzles.grid.play import game

        return game(tables, puzzle)

    def copiers(self) -> Mapping[str, Copier]:
        from wordindex.puzzles.grid.play import copied

        return {"grid": copied}

    def options_on(self, sheet: Sheet) -> Mapping[str, Any]:
        return {} if sheet["grid_size"] is None else {"size": sheet["grid_size"]}

    def smaller(self, puzzle: "MadeGrid", sheet: Sheet) -> Mapping[str, Any] | None:
        return None if sheet["grid_size"] else {}

    def load(self, question: str, given: Mapping[str, Any]) -> Load:
        from wordindex.core.typed_words import parse_size
        from wordindex.puzzles.grid.scoring import SCORINGS

        if given["scoring"] not in SCORINGS:  # Anything else would name a file.
            raise InputError.of("bad_option", "<scoring> is {known:or}.", "scoring", known=list(SCORINGS))
        if question == "make_grid":
            tiles = math.prod(parse_size(given["size"])) * given["count"]
            return Load(is_slow=tiles > _QUICK_TILES_TO_MAKE or (given["min_words"] or 0) > _QUICK_WORDS_TO_MAKE)
        if given.get("cover"):
            return Load(is_slow=True)
        is_large = sum(map(str.isalpha, given["board"])) > _QUICK_TILES or given["board"].count("?") > 1
        return Load(is_slow=is_large and question == "grid", lists_words=True, lists_all=True)
