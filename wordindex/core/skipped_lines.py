"""A line of a list that gave no word, and the reasons that there are."""

from dataclasses import dataclass

from wordindex.core import limits

TITLE = "title, header or total"
COMMENT = "comment"
LABEL = "label"
SENTENCE = "sentence"
FURTHER_COLUMN = "further column"
LATER_SHEET = "a later sheet; move it to the front to have it read"
NO_WORD = "nothing in the column of words"
EMPTY_LINE = "blank"
DUPLICATE = "duplicate"
POSSESSIVE = "possessive"
NOT_LETTERS = "digits or symbols"
TOO_LONG = f"over {limits.WORD_LETTERS} letters"


@dataclass(frozen=True)
class SkippedLine:
    line: int | None  # Counted from 1. JSON has none.
    text: str
    reason: str
