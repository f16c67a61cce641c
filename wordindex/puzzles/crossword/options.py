"""What may be asked about a crossword."""

from typing import Annotated

from wordindex.core.arguments import Label, Option
from wordindex.core.options import WordSetOptions


class MakeCrossword(WordSetOptions, total=False):
    size: Annotated[Label | None, Option("The most rows and columns. Default: as few as the words need.", "13x13")]
