"""Word ladders: cold, cord, card, ward, warm."""

from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, Annotated, Any, TypedDict

import lazy_loader

from wordindex.core.arguments import Option, Switch, Words
from wordindex.core.languages import Language
from wordindex.core.readers import OLDER_CHILD, is_at_most
from wordindex.puzzles.kind import Command, Copier, Drawing, Load, MadeKind, Sheet, SolverPage

if TYPE_CHECKING:
    from wordindex.making.setter import MakeResult, Setter
    from wordindex.player.tables import Game, Tables
    from wordindex.puzzles.ladder import options as options
    from wordindex.puzzles.ladder.options import MakeLadder
    from wordindex.puzzles.ladder.puzzle import MadeLadder

__getattr__, *_ = lazy_loader.attach(__name__, ["options"])


class OnASheet(TypedDict, total=False):
    ladders: Annotated[int | None, Option("Make N ladders.", "N", least=0)]
    ladder: Annotated[Words, Option("Make a ladder between two words, as in cold,warm. Repeatable.", "ENDS")]
    clued: Annotated[
        Switch, Option("Clues beside a ladder's rungs. Default: on up to age 11.", flags=("--clued/--no-clued",))
    ]
    length: Annotated[int | None, Option("Letters in a ladder's words.", "N", least=1)]
    steps: Annotated[int | None, Option("Steps in a ladder.", "N", least=1)]
    unique: Annotated[bool, Option("No other ladder is as short.")]
    add_remove: Annotated[bool, Option("A ladder's step may also add or remove a letter.")]


class Ladders(MadeKind["MadeLadder", "MakeLadder"]):
    name, title, plural = "ladder", "Word ladder", "ladders"
    questions = ("ladder", "neighbours", "make_ladder", "check_ladder", "hint_ladder")
    page = SolverPage(
        "ladder",
        "Ladder",
        "From one word to another, a letter at a time.",
        example=("a short ladder", "start=cold&end=warm"),
        controls={
            "add_remove": "Add or remove letters too",
            "allow_unknown": "Allow unknown end words",
            "avoid": "Avoid these words",
            "common": "Keep to familiar words",
            "end": "To",
            "ladder": "The first ladder's two ends",
            "length": "Letters in a rung",
            "start": "From",
            "steps": "Steps in a ladder",
        },
    )
    on_a_sheet, told_by, turn = 3, "start", 1

    def commands(self) -> Mapping[str, Command]:
        from wordindex.puzzles.ladder.commands import COMMANDS

        return COMMANDS

    def puzzle_class(self) -> type["MadeLadder"]:
        from wordindex.puzzles.ladder.puzzle import MadeLadder

        return MadeLadder

    def make_options(self) -> type["MakeLadder"]:
        from wordindex.puzzles.ladder.options import MakeLadder

        return MakeLadder

    def make(self, setter: "Setter", options: "MakeLadder") -> "MakeResult[MadeLadder]":
        from wordindex.puzzles.ladder.make import make

        return make(setter, options)

    def drawing(self) -> Drawing["MadeLadder"]:
        from wordindex.puzzles.ladder import draw

        return draw

    def game(self, tables: "Tables", puzzle: "MadeLadder") -> "Game":
        from wordindex.puzzles.ladder.play import game

        return game(tables, puzzle)

    def copiers(self) -> Mapping[str, Copier]:
        from wordindex.puzzles.ladder.play import copied

        return {"ladder": copied}

    def load(self, question: str, given: Mapping[str, Any]) -> Load:
        return Load(lists_words=True, lists_all=True) if question == "neighbours" else Load()

    def options_on(self, sheet: Sheet) -> Mapping[str, Any]:
        return {name: sheet[name] for name in OnASheet.__annotations__} | {"clued": _is_clued(sheet)}

    def answers_on(self, sheet: Sheet) -> Sequence[str]:
        return list(sheet["ladder"])

    def smaller(self, puzzle: "MadeLadder", sheet: Sheet) -> Mapping[str, Any] | None:
        return None if sheet["steps"] else {"steps": max(puzzle.steps - 1, 2), "difficulty": None}

    def count_in_a_day(self, sheet: Sheet, language: Language) -> int:
        """With no clues beside it, a ladder fills only half of the page's width."""
        return 1 if _is_clued(sheet) else 2


def _is_clued(sheet: Sheet) -> bool:
    return is_at_most(sheet["age"], OLDER_CHILD) if sheet["clued"] is None else sheet["clued"]
