"""What may be asked about a pattern."""

from typing import Annotated

from wordindex.core.arguments import Option, Words
from wordindex.core.options import ClueText, ListingOptions, SolverOptions


class SolvePattern(ListingOptions, SolverOptions, total=False):
    clue: ClueText
    guess: Annotated[
        Words, Option("A Wordle row, as in speed:..y.g (g green, y yellow, . grey). Repeatable.", "WORD:COLOURS")
    ]
    bee: Annotated[str | None, Option("A Spelling Bee's seven letters, the centre first.", "LETTERS")]
    containing: Annotated[str, Option("Letters it must have; repeats count.", "LETTERS", "")]
    without: Annotated[str, Option("Letters it must not have.", "LETTERS", "")]
    only: Annotated[str, Option("It has no other letters.", "LETTERS", "")]
    min_length: Annotated[int, Option("The shortest word allowed.", "N", 1, least=1)]
    max_length: Annotated[int | None, Option("The longest word allowed.", "N", least=1)]
    regex: Annotated[bool, Option("The pattern is a regular expression.")]
