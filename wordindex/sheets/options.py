"""What may be asked of a sheet."""

import os
from typing import Annotated

from wordindex.core.arguments import Option, Rule
from wordindex.core.list_options import Force
from wordindex.core.options import SetterOptions
from wordindex.puzzles.kinds import OnASheet

DEFAULT_TITLE = "Word puzzles"
SMALL_PAPERS = ("a5", "6x9")
PAPERS = {"a4": (210.0, 297.0), "letter": (215.9, 279.4), "a5": (148.0, 210.0), "6x9": (152.4, 228.6)}  # Millimetres.


def _path_or_none(value: str | os.PathLike[str] | None) -> str | None:
    path = None if value is None else os.fspath(value)
    if not isinstance(path, str | None) or "\0" in (path or ""):
        raise TypeError
    return path


Output = Annotated[str | os.PathLike[str] | None, Rule(_path_or_none, "a path")]


class SheetOptions(OnASheet, SetterOptions, total=False):
    days: Annotated[int | None, Option("A sheet for each of N days. Any counts are for each day.", "N", least=1)]
    book: Annotated[bool, Option("A title page, each rule once, page numbers, and the keys at the back.")]
    title: Annotated[str, Option("The heading. A topic's name replaces the default.", "TEXT", DEFAULT_TITLE)]
    paper: Annotated[str, Option("The paper's size.", default="a4", choices=tuple(PAPERS))]
    large_print: Annotated[bool, Option("16 points or more throughout.")]
    force: Force
