"""The kinds of puzzle. Each has a row here and, if it can be made, a base of `OnASheet`."""

from pathlib import Path
from typing import Any

from wordindex.core.errors import InputError
from wordindex.puzzles import anagram, chain, crossword, grid, jumble, ladder, pattern, scramble, search
from wordindex.puzzles.kind import Kind, MadeKind

# In the order in which a sheet prints them. One that builds on another comes after it.
MADE_KINDS: list[MadeKind[Any, Any]] = [
    ladder.Ladders(),
    grid.Grids(),
    jumble.Jumbles(),
    search.Searches(),
    scramble.Scrambles(),
    crossword.Crosswords(),
]
KINDS: list[Kind] = [*MADE_KINDS, anagram.Anagrams(), pattern.Patterns(), chain.Chains()]


class OnASheet(ladder.OnASheet, grid.OnASheet, jumble.OnASheet, search.OnASheet, scramble.OnASheet, crossword.OnASheet):
    """The options that the kinds give a sheet."""


def kind_named(name: object) -> MadeKind[Any, Any]:
    for kind in MADE_KINDS:
        if kind.name == name:
            return kind
    template = "There is no kind of puzzle {name:quoted}; the kinds are {known:and}."
    raise InputError.of("bad_kind", template, name=str(name), known=[kind.name for kind in MADE_KINDS])


def folder_of(kind: Kind) -> Path:
    return Path(__file__).with_name(kind.name)
