"""What may be asked of a sheet."""

import locale
import os
import re
from typing import Annotated

from wordindex.core import limits
from wordindex.core.arguments import Option, Rule, Words
from wordindex.core.list_options import Force
from wordindex.core.options import SetterOptions
from wordindex.puzzles.kinds import OnASheet

DEFAULT_TITLE = "Word puzzles"
FRONT_MATTER = ("subtitle", "author", "copyright")
SMALL_PAPERS = ("a5", "6x9")
PAPERS = {"a4": (210.0, 297.0), "letter": (215.9, 279.4), "a5": (148.0, 210.0), "6x9": (152.4, 228.6)}  # Millimetres.


def paper_of(options: "SheetOptions") -> str:
    """The one that was asked for, or else that of the system's locale. Windows names a country in full."""
    settings = (os.environ.get(name) for name in ("LC_ALL", "LC_PAPER", "LANG"))
    system = next(filter(None, settings), None) or locale.setlocale(locale.LC_CTYPE)
    return options["paper"] or ("letter" if re.search(r"[_-](US|CA|United States|Canada)\b", system) else "a4")


def check_lengths(options: "SheetOptions") -> None:
    for name in ("title", *FRONT_MATTER):
        most = limits.COPYRIGHT_CHARACTERS if name == "copyright" else limits.TITLE_CHARACTERS
        limits.check(len(str(options.get(name) or "")), most, f"The {name}", "characters", name)


def _path_or_none(value: str | os.PathLike[str] | None) -> str | None:
    path = None if value is None else os.fspath(value)
    if not isinstance(path, str | None) or "\0" in (path or ""):
        raise TypeError
    return path


Output = Annotated[str | os.PathLike[str] | None, Rule(_path_or_none, "a path")]


class SheetOptions(OnASheet, SetterOptions, total=False):
    days: Annotated[int | None, Option("A sheet for each of N days. Any counts are for each day.", "N", least=1)]
    book: Annotated[bool, Option("A paperback's inside: front pages, each rule once, and the keys at the back.")]
    title: Annotated[str, Option("The heading. A topic's name replaces the default.", "TEXT", DEFAULT_TITLE)]
    subtitle: Annotated[str | None, Option("For a book's title page.", "TEXT")]
    author: Annotated[str | None, Option("For a book's title page.", "TEXT")]
    copyright: Annotated[str | None, Option("For the back of a book's title page.", "TEXT")]
    leave_out: Annotated[Words, Option("Do without this word of the theme or topic. Repeatable.", "WORD")]
    clue: Annotated[Words, Option("Give a word of the theme or topic this clue. Repeatable.", "WORD:CLUE")]
    word_count: Annotated[int | None, Option("How many words in each puzzle that takes any list.", "N", least=1)]
    copies: Annotated[int | None, Option("N versions, with the same words laid out differently.", "N", least=1)]
    levels: Annotated[bool, Option("An easy, a medium and a hard version, on the same words.")]
    word_bank: Annotated[bool, Option("List the answers under each puzzle that has clues.")]
    lower_case: Annotated[bool, Option("Small letters in boxes, boards and word lists.")]
    paper: Annotated[str | None, Option("Default: letter in the US and Canada, and else a4.", choices=tuple(PAPERS))]
    large_print: Annotated[bool, Option("16 points or more throughout.")]
    force: Force
