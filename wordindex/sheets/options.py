"""What may be asked of a sheet."""

import os
from typing import Annotated

from wordindex.core.arguments import Option, Rule, Words
from wordindex.core.options import Force, SetterOptions

DEFAULT_TITLE = "Word puzzles"
SMALL_PAPERS = ("a5", "6x9")
OLDER_CHILD = 11  # Years of age.
YOUNG = 8  # Readers of this age or less get large boxes, fewer words and a worked example.
PAPERS = {"a4": (210.0, 297.0), "letter": (215.9, 279.4), "a5": (148.0, 210.0), "6x9": (152.4, 228.6)}  # Millimetres.


def _on_or_off(value: object) -> bool:
    if value not in (True, False):
        raise TypeError
    return bool(value)


def _path_or_none(value: str | os.PathLike[str] | None) -> str | None:
    path = None if value is None else os.fspath(value)
    if not isinstance(path, str | None) or "\0" in (path or ""):
        raise TypeError
    return path


_Switch = Annotated[bool | None, Rule(_on_or_off, "true or false", bool)]  # None leaves it to the other options.
Output = Annotated[str | os.PathLike[str] | None, Rule(_path_or_none, "a path")]


class SheetOptions(SetterOptions, total=False):
    ladders: Annotated[int | None, Option("Make N ladders.", "N", least=0)]
    grids: Annotated[int | None, Option("Make N boards.", "N", least=0)]
    jumbles: Annotated[int | None, Option("Make N Jumbles.", "N", least=0)]
    searches: Annotated[int | None, Option("Make N word searches.", "N", least=0)]
    scrambles: Annotated[int | None, Option("Make N sets of scrambled words.", "N", least=0)]
    jumble: Annotated[Words, Option("Make a Jumble with this answer, or '' for any. Repeatable.", "PHRASE")]
    days: Annotated[int | None, Option("A sheet for each of N days. Any counts are for each day.", "N", least=1)]
    clued: Annotated[
        _Switch, Option("Clues beside a ladder's rungs. Default: on up to age 11.", flags=("--clued/--no-clued",))
    ]
    book: Annotated[bool, Option("A title page, each rule once, page numbers, and the keys at the back.")]
    title: Annotated[str, Option("The heading. A topic's name replaces the default.", "TEXT", DEFAULT_TITLE)]
    paper: Annotated[str, Option("The paper's size.", default="a4", choices=tuple(PAPERS))]
    large_print: Annotated[bool, Option("16 points or more throughout.")]
    force: Force
