"""What spellings show: whether each is a word, a name or a phrase, and whether their letters suit the language."""

import re
from collections import Counter
from collections.abc import Sequence

from wordindex.core.languages import Language
from wordindex.core.letters import fold, lower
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


def strange_letters(sample: Sequence[str], language: Language) -> list[str]:
    """The letters that the language would fold away and does not use itself, if a good share of the words have one."""
    counts = Counter(letter for word in sample if not word.isascii() for letter in set(lower(word, language)))
    usual = language.accents + "".join(language.final_forms)
    strange = [
        letter
        for letter, _ in counts.most_common()
        if letter.isalpha() and letter not in usual and fold(letter, language) != letter
    ]
    return strange[:3] if sum(counts[letter] for letter in strange) >= max(len(sample) / 20, 2) else []
