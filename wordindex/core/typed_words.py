"""A list of words as the user gives it, and as a message names it."""

import re
from collections.abc import Iterable

from wordindex.core.messages import quoted

_WORDS_NAMED = 8


def parted(typed: Iterable[str]) -> list[str]:
    """Each word or phrase, where several may have been pasted as one, with commas or line ends between."""
    return [" ".join(part.split()) for text in typed for part in re.split(r"[,;\t\r\n]", text) if part.strip()]


def named(spellings: Iterable[str]) -> list[str]:
    """Words for a message, which shows only the first few."""
    shown = list(map(quoted, spellings))
    return shown if len(shown) <= _WORDS_NAMED else [*shown[:_WORDS_NAMED], f"{len(shown) - _WORDS_NAMED:,} more"]
