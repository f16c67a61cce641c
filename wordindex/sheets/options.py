"""What may be asked of a sheet."""

from typing import Annotated

from wordindex.arguments import Option, Words
from wordindex.options import SetterOptions


class SheetOptions(SetterOptions, total=False):
    ladders: Annotated[int | None, Option("Make N ladders.", "N", least=0)]
    grids: Annotated[int | None, Option("Make N boards.", "N", least=0)]
    jumbles: Annotated[int | None, Option("Make N Jumbles.", "N", least=0)]
    jumble: Annotated[Words, Option("Make a Jumble with this answer, or '' for any. Repeatable.", "PHRASE")]
    title: Annotated[str, Option("The heading.", "TEXT", "Word puzzles")]
    paper: Annotated[str, Option("The paper's size.", "a4|letter", "a4")]
