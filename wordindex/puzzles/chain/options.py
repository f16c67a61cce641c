"""What may be asked about a chain."""

from typing import Annotated

from wordindex.core.arguments import Option
from wordindex.core.options import SolverOptions


class SolveChain(SolverOptions, total=False):
    max_words: Annotated[int | None, Option("The most words. Default: one more than the fewest.", "N", least=1)]
