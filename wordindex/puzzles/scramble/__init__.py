"""Scrambles: a list of words, each with its letters mixed."""

from collections.abc import Mapping
from typing import TYPE_CHECKING, Annotated, TypedDict

import lazy_loader

from wordindex.core.arguments import Option
from wordindex.puzzles.kind import Carrying, Command, Copier, Drawing, MadeKind

if TYPE_CHECKING:
    from wordindex.making.setter import MakeResult, Setter
    from wordindex.player.tables import Game, Tables
    from wordindex.puzzles.scramble import options as options
    from wordindex.puzzles.scramble.options import MakeScramble
    from wordindex.puzzles.scramble.puzzle import MadeScramble

__getattr__, *_ = lazy_loader.attach(__name__, ["options"])


class OnASheet(TypedDict, total=False):
    scrambles: Annotated[int | None, Option("Make N sets of scrambled words.", "N", least=0)]


class Scrambles(MadeKind["MadeScramble", "MakeScramble"]):
    name, title, plural = "scramble", "Word scramble", "scrambles"
    questions = ("make_scramble", "check_scramble", "hint_scramble")
    carrying = Carrying(usual=8, for_the_young=6, more_for_a_topic=2, most=(14, 10, 8, 5))

    def commands(self) -> Mapping[str, Command]:
        from wordindex.puzzles.scramble.commands import COMMANDS

        return COMMANDS

    def puzzle_class(self) -> type["MadeScramble"]:
        from wordindex.puzzles.scramble.puzzle import MadeScramble

        return MadeScramble

    def make_options(self) -> type["MakeScramble"]:
        from wordindex.puzzles.scramble.options import MakeScramble

        return MakeScramble

    def make(self, setter: "Setter", options: "MakeScramble") -> "MakeResult[MadeScramble]":
        from wordindex.puzzles.scramble.make import make

        return make(setter, options)

    def drawing(self) -> Drawing["MadeScramble"]:
        from wordindex.puzzles.scramble import draw

        return draw

    def game(self, tables: "Tables", puzzle: "MadeScramble") -> "Game":
        from wordindex.puzzles.scramble.play import game

        return game(tables, puzzle)

    def copiers(self) -> Mapping[str, Copier]:
        from wordindex.puzzles.scramble.play import copied

        return {"anagram": copied}
