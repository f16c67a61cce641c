"""What the bundled data says of English spellings: which are rude, and who knows which."""

from collections import defaultdict
from functools import cache

from wordindex import data
from wordindex.data import book
from wordindex.letters import words_of
from wordindex.store.model import DECENT, RISKY, RUDE


@cache
def marks() -> dict[str, int]:
    levels = {"rude": RUDE, "risky": RISKY, "grim": DECENT}
    return {form: levels[heading] for word, heading in data.rude_words().items() for form in (word, word.lower())}


def rudeness(spelling: str) -> int:
    """A phrase is as rude as its rudest word. An apostrophe makes another word: `who're` is decent."""
    return max(marks().get(word, DECENT) for word in words_of(spelling))


@cache
def words_by_band() -> dict[tuple[int, str | None], list[str]]:
    """The book's words and forms under each age and country. One that is on several lines takes the youngest."""
    found: dict[str, tuple[int, str | None]] = {}
    for line in sorted(book.headwords(), key=lambda line: line.age):
        for word, country in {line.word.lower(): line.country, **line.forms}.items():
            age, earlier = found.get(word, (line.age, country))
            found[word] = age, country if country == earlier else None
    by_band = defaultdict(list)
    for word, band in found.items():
        by_band[band].append(word)
    return by_band
