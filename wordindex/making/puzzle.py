"""What every made puzzle has, whatever its kind."""

from collections.abc import Sequence
from typing import Protocol, runtime_checkable

from wordindex.core.clock import Check
from wordindex.core.languages import Language
from wordindex.core.messages import Message


class Puzzle(Protocol):
    """A frozen dataclass, whose fields are its JSON. A field that older releases did not write needs a default."""

    @property
    def kind(self) -> str: ...

    @property
    def difficulty(self) -> str | None: ...

    def called_for(self) -> list[str]:
        """The words that the setter put in it."""

    def fault(self, language: Language, check: Check) -> Message | None:
        """How it breaks its kind's rules, since a saved one may have been edited. It needs no index."""


@runtime_checkable
class OnATopic(Protocol):
    """A puzzle whose words may all come from one written topic."""

    @property
    def topic(self) -> str | None: ...


@runtime_checkable
class Clued(Protocol):
    def without_clues(self) -> list[str]:
        """The words for which it would have printed a clue, if there had been one."""


class ListedWord(Protocol):
    """One of the words of a puzzle that takes any list."""

    @property
    def word(self) -> str: ...

    @property
    def article(self) -> str | None:
        """It is not played, but a key and a word bank show it."""


def articles_by_word(words: Sequence[ListedWord]) -> dict[str, str | None]:
    """As a word bank takes them."""
    return {each.word: each.article for each in words}


@runtime_checkable
class Carrier(OnATopic, Protocol):
    """A puzzle of a kind that takes any list, so that it can be made again from its own words."""

    @property
    def words(self) -> Sequence[ListedWord]: ...

    def clues_by_word(self) -> dict[str, str | None]: ...
