"""What may be asked about a word search."""

from typing import Annotated

from wordindex.core.arguments import Label, Option
from wordindex.core.options import WordSetOptions


class MakeSearch(WordSetOptions, total=False):
    size: Annotated[Label | None, Option("Rows and columns. Default: as many as the words need.", "12x12")]
