"""What may be asked about an anagram."""

from typing import Annotated

from wordindex.core.arguments import Option, Slots, Words
from wordindex.core.options import ClueText, ListingOptions, SolverOptions


class SolveAnagram(ListingOptions, SolverOptions, total=False):
    clue: ClueText
    max_words: Annotated[int | None, Option("Use at most N words.", "N")]
    min_length: Annotated[int, Option("The shortest word allowed.", "N", 1)]
    max_length: Annotated[int | None, Option("The longest word allowed.", "N")]
    lengths: Annotated[
        Slots | None, Option("The words' lengths, in order; also (3,7), or h??,6 for known letters.", "4,5")
    ]
    include: Annotated[Words, Option("Use this word. Repeatable.", "WORD")]
    exclude: Annotated[Words, Option("Never use this word. Repeatable.", "WORD")]
    partial: Annotated[bool, Option("List words from some of the letters, longest first.")]
