"""Finding a spelling in the word book, as a headword or as a form, and among the idioms."""

from collections import defaultdict
from functools import cache

from wordindex.core.languages import ENGLISH, Language
from wordindex.core.letters import fold
from wordindex.data import book
from wordindex.data.book import Headword
from wordindex.data.idioms import Idiom, idioms, variants


def own_line(word: str, language: Language = ENGLISH) -> Headword | None:
    """An irregular form, such as mice, has one too. Of papa and papá it is the one that is spelt most like the word."""
    letters = fold(word, language)
    lines = [line for line in _lines_with(letters, language) if fold(line.word, language) == letters]
    return min(lines, key=lambda line: _unlikeness(line.word, word), default=None)


def headwords_of(form: str, language: Language = ENGLISH) -> list[Headword]:
    """Those of which a word is a form, the earliest learnt first: do and then doe, for does."""
    letters = fold(form, language)
    lines = _lines_with(letters, language)
    found = [line for line in lines if form in line.forms]
    found = found or [line for line in lines if any(fold(each, language) == letters for each in line.forms)]
    own = own_line(form, language)
    # A form need not start as its headword does: went is not on the page of go.
    named = own_line(own.base, language) if own and own.base else None
    return sorted([named, *found] if named and named not in found else found, key=lambda line: line.age)


def lines_for(spelling: str, language: Language) -> tuple[Headword | None, list[Headword]]:
    """Its own line and its headwords. The form está is not the headword esta."""
    own, headwords = own_line(spelling, language), headwords_of(spelling, language)
    is_another_word = own and own.word != spelling and any(spelling in line.forms for line in headwords)
    return None if is_another_word else own, headwords


def singulars(word: str) -> list[str]:
    """What a word could be the plural of, whether or not the book has it. `means` has a meaning of its own."""
    if not word.endswith("s") or word.endswith("ss") or (own_line(word) and not headwords_of(word)):
        return []
    return [word[:-1], *([word[:-2], word[:-3] + "y"] if word.endswith("es") else [])]


def idiom(letters: str) -> Idiom | None:
    return _idioms_by_letters().get(letters)


def _unlikeness(written: str, typed: str) -> tuple[bool, bool]:
    return written != typed, written.lower() != typed.lower()


def _lines_with(letters: str, language: Language) -> list[Headword]:
    """Only the English book is long enough to be read a page at a time. In another, gelaufen is under laufen."""
    return _by_letters(language, letters[:1] if language == ENGLISH else None).get(letters, [])


@cache
def _by_letters(language: Language, page: str | None) -> dict[str, list[Headword]]:
    """A book of puzzles asks for thousands of clues, and a search of the page for each would take seconds."""
    found = defaultdict(list)
    for line in book.headwords(language.code) if page is None else book.page(language.code, page):
        for letters in set(fold("\n".join([line.word, *line.forms]), language).split()):
            found[letters].append(line)
    return found


@cache
def _idioms_by_letters() -> dict[str, Idiom]:
    written = {form: each for each in idioms() for form in each.forms}
    varied = {variant: each for form, each in written.items() for variant in variants(form)}
    return {fold(form, ENGLISH): each for form, each in (varied | written).items()}
