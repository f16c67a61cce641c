"""The kinds of puzzle that can be made, checked, hinted, drawn and played. Each has a row here.

A kind named `ladder` has its rules in `puzzles/ladder/`, and a file of that name in each of `cli/puzzles/`,
`sheets/puzzles/`, `player/puzzles/`, `player/static/puzzles/` and `web/static/puzzles/`. Those are imported only when
they are wanted.
"""

from importlib import import_module
from types import ModuleType
from typing import TYPE_CHECKING, Any, NamedTuple

from wordindex.core.errors import InputError
from wordindex.puzzles.grid.options import MakeGrid
from wordindex.puzzles.jumble.options import MakeJumble
from wordindex.puzzles.ladder.options import MakeLadder
from wordindex.puzzles.scramble.options import MakeScramble
from wordindex.puzzles.search.options import MakeSearch

if TYPE_CHECKING:
    from wordindex.lexicon.lexicon import Lexicon
    from wordindex.making.setter import MakeResult
    from wordindex.solving.budget import Clock

# A made puzzle of any kind: a frozen dataclass, whose `kind` names its row. It has a `difficulty`, and `called_for()`
# gives the words that the setter put in it.
Puzzle = Any


class Kind(NamedTuple):
    name: str
    plural: str  # Which also names a sheet's option for how many.
    title: str
    made: str  # The class of its made puzzles.
    make_options: Any
    key: str | None  # What tells its JSON, if that has no `kind`.
    on_a_sheet: int  # By default.
    verbs: tuple[str, ...] = ("make", "check", "hint")

    def module(self, pattern: str) -> ModuleType:
        """This kind's part of one layer, as in `kind.module("sheets.puzzles.{}")`."""
        return import_module(f"wordindex.{pattern.format(self.name)}")

    def make(self, lexicon: "Lexicon", options: Any, clock: "Clock", *given: Any) -> "MakeResult[Puzzle]":
        """`options` is a whole record, whose `after` has been read."""
        from wordindex.making.setter import Setter

        made: MakeResult[Puzzle] = self.module("puzzles.{}.make").make(Setter(lexicon, options, clock), options, *given)
        return made

    def made_class(self) -> Any:
        return getattr(self.module("puzzles.{}.make"), self.made)


KINDS = {
    kind.name: kind
    for kind in (
        Kind("ladder", "ladders", "Word ladder", "MadeLadder", MakeLadder, "start", 3),
        Kind("grid", "grids", "Letter grid", "MadeGrid", MakeGrid, "board", 1),
        Kind("jumble", "jumbles", "Jumble", "MadeJumble", MakeJumble, "clue_words", 1),
        Kind("search", "searches", "Word search", "MadeSearch", MakeSearch, None, 0, ("make",)),
        Kind("scramble", "scrambles", "Word scramble", "MadeScramble", MakeScramble, None, 0),
    )
}


def kind_named(name: object) -> Kind:
    if not isinstance(name, str) or name not in KINDS:
        template = "There is no kind of puzzle {name:quoted}; the kinds are {known:and}."
        raise InputError.of("bad_kind", template, name=str(name), known=list(KINDS))
    return KINDS[name]
