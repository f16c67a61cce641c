"""The words of an English clue or definition."""

import re
import unicodedata
from typing import NamedTuple

BLANK = "_"
# A clue's head comes before the first of these, as in "Piece of rodeo gear".
LINKING_WORDS = frozenset(
    "of for in on at to with from by that who which whose as about without after before into over under like or and"
    " when where near around".split()
)
# Words that tell nothing of a clue's subject. The last are the setter's ways of hedging.
FUNCTION_WORDS = frozenset(
    "a an the of for in on at to with from by that who which whose as into or and is are was were be been being it its"
    " it's they them their this these those he his him she her you your one's some someone something somebody may"
    " might can could has have had such etc esp especially usually often sometimes maybe perhaps say eg like"
    " kind sort".split()
)
_OPENINGS = frozenset("a an the to".split())
_HEDGES = frozenset("maybe perhaps say eg sometimes often informally slangily briefly".split())


def words_in(text: str) -> list[str]:
    """In small letters and without accents. A blank, however it is drawn, is one word."""
    plain = text.lower() if text.isascii() else _without_accents(text).lower()
    undotted = re.sub(r"\b([a-z])\.(?=[a-z]\.)", r"\1", plain)  # U.S.A. is one word.
    return [word if word[0].isalpha() else BLANK for word in re.findall(r"[a-z]+(?:'[a-z]+)?|_+|-{3,}", undotted)]


class Signs(NamedTuple):
    """What a clue's spelling and punctuation say of its answer."""

    has_a_name: bool
    is_said: bool
    is_short: bool
    is_an_affix: bool


def signs_in(text: str) -> Signs:
    return Signs(
        has_a_name=bool(re.search(r"(?<=.)\b[A-Z][a-z]|^[A-Z]\w+['’]s ", re.sub(r": \w+\.?$", "", text))),
        is_said=bool(re.fullmatch(r'["“][^"“”_]*["”]|.*\b(?:words|cry|reply|remark)\b.*|.*[!]', text, re.IGNORECASE)),
        is_short=bool(
            re.search(r"(?i:abbr|for short|briefly|in brief|initials|letters)|\w\.(?<!e\.g\.)(?: |$)|[A-Z]{2}", text)
        ),
        is_an_affix=bool(re.search(r"(?i)\b(?:prefix|suffix|ending|ender|starter|start|lead-in|combining)\b", text)),
    )


def head_of(words: list[str]) -> list[str]:
    """The clue without the words that only lead into it or hedge it."""
    return [word for at, word in enumerate(words) if word not in (_HEDGES if at else _OPENINGS)]


def _without_accents(text: str) -> str:
    parts = unicodedata.normalize("NFKD", text.replace("’", "'"))
    return "".join(part for part in parts if not unicodedata.combining(part))
