"""What may be asked about a scramble."""

from typing import Annotated, TypedDict

from wordindex.core.arguments import Option
from wordindex.core.options import HintOptions, TimedOptions, WordSetOptions


class MakeScramble(WordSetOptions):
    pass


class KnownSolution(TypedDict, total=False):
    solution: Annotated[str | None, Option("The setter's word, which need not be in the index.", "WORD")]


class CheckScramble(KnownSolution, TimedOptions):
    pass


class HintScramble(KnownSolution, HintOptions):
    pass
