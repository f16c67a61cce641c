"""A list of words or a size as the user types it, and a list as a message names it."""

import re
from collections.abc import Iterable

from wordindex.core import limits
from wordindex.core.errors import InputError
from wordindex.core.messages import quoted

_WORDS_NAMED = 8


def parted(typed: Iterable[str]) -> list[str]:
    """Each word or phrase, where several may have been pasted as one, with commas or line ends between."""
    return [" ".join(part.split()) for text in typed for part in re.split(r"[,;\t\r\n]", text) if part.strip()]


def named(spellings: Iterable[str]) -> list[str]:
    """Words for a message, which shows only the first few."""
    shown = list(map(quoted, spellings))
    return shown if len(shown) <= _WORDS_NAMED else [*shown[:_WORDS_NAMED], f"{len(shown) - _WORDS_NAMED:,} more"]


def parse_size(size: str) -> tuple[int, int]:
    """Rows and columns, from `4x5` or just `4`."""
    found = re.fullmatch(r"([0-9]{1,4})(?: ?[x×] ?([0-9]{1,4}))?", size.strip().lower())
    height, width = (int(found[1]), int(found[2] or found[1])) if found else (0, 0)
    if not height * width:
        raise InputError.of("bad_option", "{size:quoted} is not a size; write it as in 4x4.", "size", size=size)
    limits.check(height * width, limits.BOARD_TILES, "The board", "tiles", "size")
    return height, width
