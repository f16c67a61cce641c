"""What can go wrong, each with a stable code and one sentence for the user."""


class WordIndexError(Exception):
    """The base of every error that wordindex raises."""

    def __init__(self, code: str, message: str, field: str | None = None) -> None:
        super().__init__(code, message, field)
        self.code = code
        self.message = message
        self.field = field  # The argument at fault, so that a form can show the message beside it.

    def __str__(self) -> str:
        return self.message


class InputError(WordIndexError):
    """A puzzle, an option or a word list cannot be used as given."""


class StoreError(WordIndexError):
    """The index file is missing, foreign, damaged, too new or cannot be written."""


class OutOfTime(Exception):
    """Unwinds a search at its deadline. Callers see `timed_out` in the result, never this."""


def quoted(text: str, width: int = 40) -> str:
    """A user's text made fit for a message: short, on one line and free of control codes."""
    shown = text if len(text) <= width else text[: width - 3] + "..."
    return '"' + "".join(char if char.isprintable() else ascii(char)[1:-1] for char in shown) + '"'


def counted(count: int, noun: str) -> str:
    plural = noun[:-1] + "ies" if noun.endswith("ry") else noun + "s"
    return f"{count:,} {noun if count == 1 else plural}"
