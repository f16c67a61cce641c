"""Which English spellings the bundled data marks as rude."""

from functools import cache

from wordindex import data
from wordindex.letters import words_of
from wordindex.store.model import DECENT, RISKY, RUDE


@cache
def marks() -> dict[str, int]:
    levels = {"rude": RUDE, "risky": RISKY, "grim": DECENT}
    return {form: levels[heading] for word, heading in data.rude_words().items() for form in (word, word.lower())}


def rudeness(spelling: str) -> int:
    """A phrase is as rude as its rudest word. An apostrophe makes another word: `who're` is decent."""
    return max(marks().get(word, DECENT) for word in words_of(spelling))
