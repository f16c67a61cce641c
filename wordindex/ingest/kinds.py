"""Telling a word from a name, an abbreviation, a contraction or a phrase, by its spelling."""

import re

from wordindex.languages import Language
from wordindex.store import model


def kind_of(spelling: str, language: Language) -> str:
    if spelling.isalpha() and spelling.islower():
        return model.WORD
    if " " not in spelling and ("." in spelling or (spelling.isupper() and len(spelling) > 1 and "'" not in spelling)):
        return model.ABBREVIATION
    one_word = re.search("[ -]", spelling) is None
    if language.english_apostrophes and one_word and "'" in spelling and re.match("I'|[^A-Z]", spelling):
        return model.CONTRACTION
    if language.capital_marks_name and (spelling[0].isupper() or (one_word and spelling != spelling.lower())):
        return model.NAME
    return model.WORD if one_word else model.PHRASE
