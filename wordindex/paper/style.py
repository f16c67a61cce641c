"""The sizes and the wording of one sheet. Type is measured in points, and all else in millimetres."""

from collections.abc import Callable, Mapping
from typing import NamedTuple

from wordindex.core.languages import Language
from wordindex.core.letters import in_case, reads_from_right, with_article

GUTTER = 6.0
CLUE_WIDTH = 5.2  # Of a column of clues, for each point of the type's size: about 27 characters.


class Room(NamedTuple):
    """The most that something may take."""

    width: float
    height: float


class Style(NamedTuple):
    language: Language
    wording: Mapping[str, str]
    text: float
    least: float  # No type is smaller, even in a key's board.
    box: float  # To write a letter in.
    is_young: bool
    is_book: bool
    suitable: Callable[[list[str]], list[str]]  # Those of some words that these readers may be shown.
    has_word_bank: bool = False
    is_lower_case: bool = False

    @property
    def small(self) -> float:
        return max(self.text * 0.85, self.least)

    @property
    def heading(self) -> float:
        return self.text + 2

    @property
    def smallest_cell(self) -> float:
        """That holds a W."""
        return self.least * 0.41

    @property
    def from_right(self) -> bool:
        return reads_from_right(self.language.alphabet)

    def scaled(self, scale: float) -> "Style":
        """Type shrinks half as fast as boxes do, and never grows."""
        return self._replace(box=self.box * scale, text=max(self.text * min((1 + scale) / 2, 1), self.least))

    def say(self, phrase: str, **values: object) -> str:
        return self.wording[phrase].format(**values)

    def in_case(self, text: str) -> str:
        """A word or a letter as boxes, boards and lists of words show it."""
        return in_case(text, self.language, self.is_lower_case)

    def listed(self, word: str, article: str | None) -> str:
        return with_article(self.in_case(word), article)
