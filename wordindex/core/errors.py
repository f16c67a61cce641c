"""What can go wrong, each with a stable code and one sentence for the user."""

from typing import Any, Self

from wordindex.core.messages import Message


class WordIndexError(Exception):
    """The base of every error that wordindex raises."""

    def __init__(self, code: str, message: str, field: str | None = None) -> None:
        super().__init__(code, message, field)
        self.code = code
        self.message = message
        self.field = field  # The argument at fault, so that a form can show the message beside it.

    @classmethod
    def of(cls, code: str, template: str, field: str | None = None, **values: Any) -> Self:
        """An error whose message is made from a template; see `wordindex.core.messages`."""
        return cls(code, Message(code, template, **values), field)

    def __str__(self) -> str:
        return str(self.message)


class InputError(WordIndexError):
    """A puzzle, an option or a word list cannot be used as given."""


class StoreError(WordIndexError):
    """The index file is missing, foreign, damaged, too new or cannot be written."""


class OutOfTime(Exception):
    """Unwinds a search at its deadline. Callers see `timed_out` in the result, never this."""
