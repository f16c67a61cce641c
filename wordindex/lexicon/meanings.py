"""What a word means: by the user's own lists first, and then, in English, by WordNet.

WordNet's definitions are not in the index but in a zip file, with one member for each first two letters. A line has
a word's letters, its spelling, its part of speech and its text, which for an irregular form points to the lemma.
"""

import re
import zipfile
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache

from wordindex import data
from wordindex.letters import fold, letters_of, lower
from wordindex.lexicon.absence import why_absent
from wordindex.lexicon.lexicon import Lexicon
from wordindex.messages import Message

SEE = ">"
_BY_WORDNET = "WordNet"
# Each regular ending, with what the lemma may have had in its place.
_PLURALS = {"s": "", "ses": "s", "xes": "x", "zes": "z", "ches": "ch", "shes": "sh", "oes": "o", "ies": "y"}
_ENDINGS = {
    "noun": [*_PLURALS.items(), ("men", "man")],
    "verb": [*_PLURALS.items(), ("ied", "y"), ("ed", "e"), ("ed", ""), ("ing", "e"), ("ing", "")],
    "adjective": [("ier", "y"), ("iest", "y"), ("er", "e"), ("er", ""), ("est", "e"), ("est", "")],
}


@dataclass(frozen=True)
class Definition:
    word: str  # The form that is defined: goose, for geese.
    part: str | None  # Of speech, if it is known.
    text: str
    source: str  # WordNet, or the name of one of the user's lists.


@dataclass(frozen=True)
class DefineResult:
    word: str
    definitions: list[Definition]
    reason: str | None


def define(lexicon: Lexicon, word: str) -> DefineResult:
    found = definitions(lexicon, word)
    return DefineResult(word, found, None if found else _why_none(lexicon, word))


def definitions(lexicon: Lexicon, word: str) -> list[Definition]:
    language = lexicon.language
    letters, typed = letters_of(word, language, "word"), word.strip()
    english = language.code == "en"
    lemmas = list(_lemmas(letters)) if english else []
    own = [
        Definition(*row)
        for form in dict.fromkeys([letters, *(lemma for lemma, _ in lemmas)])
        for row in lexicon.definitions(form)
    ]
    direct = _from_wordnet(letters) if english else []
    # `polish` is not Polish, nor `were` we're: other spellings of the letters count only if there is nothing else.
    alike = [each for each in direct if each.word in (typed, lower(typed, language))]
    inflected = [
        each
        for lemma, part in lemmas
        for each in _from_wordnet(fold(lemma, language))
        if each.part == part and each.word.islower() and (each.word.isalpha() or not typed.isalpha())
    ]
    alike.sort(key=lambda each: each.word != typed)
    return list(dict.fromkeys([*own, *([*alike, *inflected] or direct)]))


def member_for(letters: str) -> str:
    return letters[:2]


@lru_cache(maxsize=4)
def _member(name: str) -> str:
    with zipfile.ZipFile(data.DEFINITIONS) as archive:
        return archive.read(name).decode() if name in archive.namelist() else ""


def _rows(letters: str) -> list[tuple[str, str, str]]:
    return re.findall(rf"(?m)^{re.escape(letters)}\t(.*)\t(.*)\t(.*)$", _member(member_for(letters)))


def _from_wordnet(letters: str) -> list[Definition]:
    return [Definition(*row, _BY_WORDNET) for row in _rows(letters) if not row[2].startswith(SEE)]


def _lemmas(letters: str) -> Iterator[tuple[str, str]]:
    """The words of which this may be a form, each with its part of speech."""
    irregular = [(text.removeprefix(SEE), part) for _, part, text in _rows(letters) if text.startswith(SEE)]
    yield from irregular
    for part, endings in _ENDINGS.items():
        if letters.endswith("ss") or any(part == own for _, own in irregular):
            continue
        for ending, replacement in endings:
            stem = letters.removesuffix(ending) + replacement
            # A short vowel doubles its consonant, so `hoped` is not from hop. The doubled forms count as irregular.
            doubling = ending[0] in "ei" and not replacement and re.fullmatch("[^aeiou]*[aeiou][^aeiouwxy]", stem)
            if letters.endswith(ending) and len(stem) > 2 and not doubling:
                yield stem, part


def _why_none(lexicon: Lexicon, word: str) -> Message:
    if not lexicon.stored([fold(word, lexicon.language)]):
        return why_absent(word, lexicon)
    where = "WordNet or your lists" if lexicon.language.code == "en" else "your lists, and only English has its own"
    return Message("no_definition", "{word:quoted} is in the index, but has no definition in " + where + ".", word=word)
