"""The word book's headwords that mean something on their own: no small word, plural or other form."""

import re
from functools import cache

from wordindex.core.languages import Language
from wordindex.core.letters import fold
from wordindex.data import book

_CONTENT_LINE = re.compile(r"(?m)^(\w{3,}) *\|[^|]*\| *(?:noun|verb|adjective) *\|([^|]*)\|")
_HELPING_WORDS = frozenset("able can could get have let may might must ought own same shall should will would".split())


@cache
def content_headwords(language: Language) -> frozenset[str]:
    """Their letters. One search of each page takes a tenth of the time that parsing its lines would."""
    lines = [line for page in book.pages(language.code) for line in _CONTENT_LINE.findall(page)]
    forms = {form.partition(":")[0] for word, own in lines for form in own.split() if form != word}
    words = {word for word, _ in lines} - forms - _HELPING_WORDS
    return frozenset(fold("\n".join(words), language).split())
