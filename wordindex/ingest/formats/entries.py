"""Cleaning one entry of a list, whatever the list's format."""

import re
import unicodedata

from wordindex.core.languages import ENGLISH, Language
from wordindex.core.letters import without_article

_QUOTES = {'"': '"', "'": "'", "“": "”"}
_NOTE = r"\s*[(\[].*[)\]]"  # colour (color), Bank(1)
_MARKS = "*•·†‡✓✔★☆¹²³"
# Fewer letters before signs are a symbol or a word with its letters starred out: R&, sh**.
_MARK = rf"\s+[{_MARKS}]+|(?<=[^\W\d]{{3}})(?:[{_MARKS}]+|[%&^])|(?<=[^\W\d]{{2}})[{_MARKS}]"
_AROUND = re.compile(rf"^[•☐] ?|(?<=\S)(?:{_MARK})?(?:{_NOTE})?(?:{_MARK})?$")
ENDING = r"""\s*(?:[¨"]?[-–~]\S*|¨\S*)\s*"""  # As a dictionary gives a plural: Katze, -n.
_LONGEST_ENDING, _SHORTEST_STEM = 2, 4  # After a slash, with no hyphen: amigo/a.


def tidy(text: str) -> str:
    """An entry without its quotes, with plain apostrophes and single spaces."""
    spelling = " ".join(unicodedata.normalize("NFC", text).replace("’", "'").replace("‘", "'").split())
    if spelling.startswith("'-"):  # An export puts the apostrophe there, lest a spreadsheet see a formula.
        return spelling[1:]
    if len(spelling) > 1 and _QUOTES.get(spelling[0]) == spelling[-1]:
        return spelling[1:-1].strip()
    return spelling


def spellings_in(text: str, language: Language) -> list[str]:
    """The entry without its notes and marks. `gray/grey` and `plow, plough` each hold two spellings."""
    entry = _bare(tidy(text))
    if "/" not in entry and "," not in entry:
        return [entry]
    first, *others = (_bare(part.strip()) for part in re.split("[/,]", entry))
    others = [part for part in others if not _belongs_to(first, part, "/" in entry, language)]
    are_words = all(part and " " not in without_article(part, language) for part in [first, *others])
    is_phrase = "/" not in entry and (len(others) > 1 or first in others)  # Ready, steady, go.
    return [first, *others] if not others or (are_words and not is_phrase) else [entry]


def with_its_article_first(text: str, language: Language) -> str:
    """`der Hund`, for a line that starts `Hund, der` or `Hund (der)`."""
    if language == ENGLISH or not language.articles:
        return text
    article = "|".join(language.articles.split())
    found = re.match(rf"(\w{{3,}})(?:, ?({article})(?= *(?:$|[-–—:=,;(\t]))| \(({article})\))", text)
    return f"{found[2] or found[3]} {found[1]}{text[found.end() :]}" if found else text


def _bare(text: str) -> str:
    return _AROUND.sub("", text)


def _belongs_to(word: str, part: str, after_slash: bool, language: Language) -> bool:
    """Whether a later part of an entry only says something about its word: an ending, or an article."""
    is_short_ending = after_slash and part.isalpha() and len(part) <= _LONGEST_ENDING and len(word) >= _SHORTEST_STEM
    is_article = len(word) > len(part) and part in language.articles.split()
    return is_short_ending or is_article or bool(re.fullmatch(ENDING, part))
