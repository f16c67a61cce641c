"""The word book's headwords that mean something on their own: no small word, plural or other form."""

import re
from functools import cache

from wordindex.data.book import BOOK

_CONTENT_LINE = re.compile(r"(?m)^([a-z]{3,}) *\|[^|]*\| *(?:noun|verb|adjective) *\|([^|]*)\|")
_HELPING_WORDS = frozenset("able can could get have let may might must ought own same shall should will would".split())


@cache
def content_headwords() -> frozenset[str]:
    """One search of each page, which takes a tenth of the time that parsing its lines would."""
    lines = [line for page in BOOK.glob("*.txt") for line in _CONTENT_LINE.findall(page.read_text(encoding="utf-8"))]
    forms = {form.partition(":")[0] for word, own in lines for form in own.split() if form != word}
    return frozenset(word for word, _ in lines) - forms - _HELPING_WORDS
