"""A file of the words that a player found."""

import re

from wordindex.core import limits
from wordindex.core.languages import Language
from wordindex.ingest.formats.decoding import read_text


def words_in(file: str, language: Language) -> list[str]:
    """A player's words just as they were typed. A word list's reader would drop the repeats and the slips."""
    words: list[str] = []
    text = read_text(file, language)
    for line in text.lines():
        words += [] if line.startswith("#") else re.findall(r'[^\s,;"]+', line)
        limits.check(len(words), limits.WORDS_CHECKED, text.name, "words", "file")
    return words
